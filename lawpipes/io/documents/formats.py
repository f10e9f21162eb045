"""One document's bytes to its text. The content decides the format, since files are often misnamed."""

import re
from codecs import BOM_UTF8, BOM_UTF16_BE, BOM_UTF16_LE
from io import BytesIO
from pathlib import PurePath
from zipfile import ZipFile

from lawpipes.io.encodings import decode, is_utf8
from lawpipes.io.limits import MAX_FILE_SIZE, ReadError, limit_depth, limit_length, limit_size
from lawpipes.io.parsed import Parsed, Progress

HEAD_SIZE = 1024
ZIP = b"PK\x03\x04"
OLE = b"\xd0\xcf\x11\xe0"
PDF = b"%PDF-"
RTF = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?=\{\\rtf)")
PICTURE = re.compile(rb"\x89PNG|\xff\xd8\xff|II\*\0|MM\0\*|GIF8[79]a|BM....\0\0\0\0|RIFF....WEBP", re.DOTALL)
WEB_ARCHIVE = re.compile(
    rb"(?:\xef\xbb\xbf)?\s*(?:From|MIME-Version|Subject|Date|Content-Type|Message-ID):", re.I
)
WEB_ARCHIVE_TYPE = re.compile(rb"Content-Type: *(?:multipart/|text/html)", re.IGNORECASE)
WORD_XML = re.compile(rb'(?:\xef\xbb\xbf)?\s*<\?xml.{0,200}progid="Word\.Document"', re.DOTALL)
HTML_START = re.compile(
    r"\s*<(?:!doctype|\?xml|!--|(?:html|head|body|meta|title|style|div|p|pre|table|span|font|center|h\d)\b)",
    re.IGNORECASE,
)
HTML_SUFFIXES = (".html", ".htm", ".xhtml")
REFUSED_SUFFIXES = {
    **dict.fromkeys((".pages", ".jtd", ".wpd", ".xps"), "this format is not read; save it as .docx or PDF"),
    **dict.fromkeys((".rar", ".7z"), "this kind of archive is not read; unpack it, and give the folder"),
    **dict.fromkeys((".heic", ".avif"), "this kind of picture is not read; save it as JPEG"),
    ".numbers": "this format is not read; save it as .xlsx",
}
BINARY_SUFFIXES = (
    ".pdf",
    ".docx",
    ".odt",
    ".zip",
    ".parquet",
    ".xlsx",
    ".ods",
    ".png",
    ".jpg",
    ".jpeg",
    ".tif",
    ".tiff",
)


def is_binary(head: bytes) -> bool:
    return head.startswith((ZIP, OLE)) or PDF in head[:HEAD_SIZE] or bool(PICTURE.match(head))


def is_plain_text(data: bytes, suffix: str) -> bool:
    """Whether it surely needs only decoding, which neither hangs nor crashes."""
    head = data[:HEAD_SIZE]
    may_be_markup = b"<" in head or b"{" in head or WEB_ARCHIVE.match(head)
    return suffix in (".txt", "") and not is_binary(head) and not may_be_markup and is_utf8(data)


def text_of_file(
    data: bytes, suffix: str, encoding: str | None, progress: Progress, depth: int = 0
) -> Parsed:
    """Each reader is imported on first use, which keeps the first result quick."""
    if not data:
        raise ReadError("the file is empty")
    if suffix in REFUSED_SUFFIXES:
        raise ReadError(REFUSED_SUFFIXES[suffix])
    if data.startswith(OLE):
        return Parsed(_old_office_text(data, encoding))
    if data.startswith(ZIP):
        return Parsed(_office_text(ZipFile(BytesIO(data)), encoding, progress, depth))
    if PICTURE.match(data):
        from lawpipes.io.documents.ocr import picture_text

        return picture_text(data, progress)
    if PDF in data[:HEAD_SIZE]:
        from lawpipes.io.documents.pdf import pdf_text

        return pdf_text(data, progress)
    if suffix in BINARY_SUFFIXES:
        raise ReadError(f"the file is damaged, or is no {suffix} file")
    return Parsed(_written_text(data, suffix, encoding))


def _office_text(archive: ZipFile, encoding: str | None, progress: Progress, depth: int) -> str:
    if "mimetype" in archive.NameToInfo:
        from lawpipes.io.documents.opendocument import opendocument_text

        return opendocument_text(archive)
    from lawpipes.io.documents.word import word_text

    def embedded(data: bytes, name: str) -> str:
        limit_depth(depth + 1)
        return text_of_file(data, PurePath(name).suffix.lower(), encoding, progress, depth + 1).text

    return word_text(archive, embedded)


def _old_office_text(data: bytes, encoding: str | None) -> str:
    from olefile import OleFileIO

    from lawpipes.io.documents.word97 import MAIN_STREAM, SIGNATURE, word97_text

    container = OleFileIO(BytesIO(data))
    if container.exists("EncryptedPackage"):
        raise ReadError("the file is locked with a password")
    if not container.exists(MAIN_STREAM):
        raise ReadError("this is no Word document; save it as .docx")
    for name in container.listdir():  # a damaged file's chain of sectors may be a ring
        limit_size(container.get_size(name), MAX_FILE_SIZE, "the file")
    document = container.openstream(MAIN_STREAM).read()
    if document.startswith(SIGNATURE) and (container.exists("0Table") or container.exists("1Table")):
        return word97_text(container, document)
    if b"<" not in document[:8]:
        raise ReadError("this file is from Word 95 or earlier; save it as .docx")
    # China Judgments Online wraps a web page in this container.
    return _written_text(document.rstrip(b"\0"), ".html", encoding)


def _written_text(data: bytes, suffix: str, encoding: str | None) -> str:
    """The formats that are text themselves."""
    head = data[:HEAD_SIZE]
    if start := RTF.match(head):
        from lawpipes.io.documents.rtf import rtf_text

        return rtf_text(data[start.end() :], encoding)
    if WEB_ARCHIVE.match(head) and WEB_ARCHIVE_TYPE.search(head):
        from lawpipes.io.documents.html import web_archive_text

        return web_archive_text(data.removeprefix(BOM_UTF8).lstrip(), encoding)
    if WORD_XML.match(head):
        from lawpipes.io.documents.word import word_xml_text

        return word_xml_text(data.lstrip())
    # Without its zero bytes, the markup reads the same in any encoding.
    opening = head.replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xff\xfe").decode("latin-1")
    if data.startswith((BOM_UTF16_LE, BOM_UTF16_BE)) and opening.startswith("{\\rtf"):
        return _written_text(decode(data, "utf-16").encode(), suffix, None)
    if suffix in HTML_SUFFIXES or HTML_START.match(opening):
        from lawpipes.io.documents.html import declared_encoding, html_text

        return html_text(decode(data, encoding, declared_encoding(data)))
    text = decode(data, encoding)
    limit_length(len(text))
    return text.replace("\r\n", "\n").replace("\r", "\n")
