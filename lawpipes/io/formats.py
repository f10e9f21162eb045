"""One document's bytes to its text. The content decides the format, since files are often misnamed."""

import re
from io import BytesIO
from zipfile import ZipFile

from lawpipes.io.encodings import decode
from lawpipes.io.limits import MAX_RTF_SIZE, ReadError, limit_length, limit_size, limit_tags

HEAD_SIZE = 1024
ZIP = b"PK\x03\x04"
OLD_OFFICE = b"\xd0\xcf\x11\xe0"
HTML_START = re.compile(r"\s*<(?:!doctype|\?xml|!--|html|head|body|meta|div|p\b)", re.IGNORECASE)
HTML_SUFFIXES = (".html", ".htm", ".xhtml")
RTF_PICTURE_DATA = re.compile(r"(?<=[\s}])[0-9a-fA-F]{64,}")
PICTURE = "a picture has no text and needs OCR"
SPREADSHEET = "spreadsheets are not read; save it as CSV"
REFUSED_SUFFIXES = {
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff"), PICTURE),
    **dict.fromkeys((".xlsx", ".xls", ".ods"), SPREADSHEET),
    **dict.fromkeys((".odt", ".pages", ".mht", ".mhtml"), "this format is not read; save it as .docx"),
}
BINARY_SUFFIXES = (".pdf", ".docx", ".zip", ".parquet")


def text_of_file(data: bytes, suffix: str, encoding: str | None) -> str:
    """Each reader is imported on first use, which keeps the first result quick."""
    if not data:
        raise ReadError("the file is empty")
    if suffix in REFUSED_SUFFIXES:
        raise ReadError(REFUSED_SUFFIXES[suffix])
    if data.startswith(OLD_OFFICE):
        raise ReadError("this is an old .doc file, or a Word file locked with a password; save it as .docx")
    if data.startswith(ZIP):
        from lawpipes.io.word import word_text

        return word_text(ZipFile(BytesIO(data)))
    if b"%PDF-" in data[:HEAD_SIZE]:
        from lawpipes.io.pdf import pdf_text

        return pdf_text(data)
    if suffix in BINARY_SUFFIXES:
        raise ReadError(f"the file is damaged, or is no {suffix} file")
    text = decode(data, encoding)
    if text[:HEAD_SIZE].lstrip().startswith("{\\rtf"):
        return _rtf_text(text)
    if suffix in HTML_SUFFIXES or HTML_START.match(text[:HEAD_SIZE]):
        return _html_text(text)
    limit_length(len(text))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _rtf_text(rtf: str) -> str:
    from striprtf.striprtf import rtf_to_text

    rtf = RTF_PICTURE_DATA.sub("", rtf)
    limit_size(len(rtf), MAX_RTF_SIZE, "the RTF file without its pictures")
    return rtf_to_text(rtf)


def _html_text(html: str) -> str:
    from inscriptis.css_profiles import CSS_PROFILES
    from inscriptis.html_engine import Inscriptis
    from inscriptis.model.config import ParserConfig
    from lxml.html import HTMLParser, document_fromstring

    tree = document_fromstring(limit_tags(html.encode()), HTMLParser(encoding="utf-8", huge_tree=True))
    # Drawn side by side, cells of several lines would interleave.
    for element in tree.iter("table", "tr", "td", "th"):
        element.tag = "div"
    for reading in list(tree.iter("rt", "rp")):
        reading.drop_tree()
    return Inscriptis(tree, ParserConfig(css=CSS_PROFILES["strict"])).get_text()
