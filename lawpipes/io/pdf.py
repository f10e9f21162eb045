"""The text of a PDF, rebuilt from where each glyph is printed.

The order in which a PDF stores Hebrew says little, and libraries that trust it swap words and numbers.
"""

import logging
import re
import unicodedata
import zlib
from collections.abc import Iterator
from functools import lru_cache

import playa
from playa.exceptions import PDFEncryptionError
from playa.pdftypes import LITERALS_FLATE_DECODE, ContentStream, literal_name

from lawpipes.io.layout import Glyph, Line, lines_of, running_text
from lawpipes.io.limits import MAX_UNPACKED_SIZE, ReadError, limit_length, limit_size

logging.getLogger("playa").addHandler(logging.NullHandler())

UNKNOWN = "\ufffd"
MAX_UNKNOWN_SHARE = 0.002
UNKNOWN_IN_NUMBER = re.compile(rf"\d[.,]?{UNKNOWN}|{UNKNOWN}[.,]?\d")
# A symbol font's bullet, or a page number in a font without a table of characters.
UNKNOWN_ORNAMENT = re.compile(rf"^{UNKNOWN} |^[ {UNKNOWN}]+$", re.MULTILINE)
MAX_SLANT = 0.1
# A scanned page is mostly picture. Any text on it is a stamp or a browser's footer.
MIN_SCAN_AREA = 0.3
MAX_STAMP_LETTERS = 100


def pdf_text(data: bytes) -> str:
    try:
        document = playa.parse(data)
    except PDFEncryptionError as error:
        raise ReadError("the PDF is locked with a password") from error
    _limit_streams(document)
    pages, scanned, characters = [], [], 0
    for number, page in enumerate(document.pages, 1):
        pages.append(page_lines(page))
        characters += sum(len(line.glyphs) for line in pages[-1])
        limit_length(characters)
        if _is_scan(page, pages[-1]):
            scanned.append(number)
    if not pages:
        raise ReadError("the PDF is damaged: it has no pages")
    if scanned or not characters:
        count = len(scanned) or len(pages)
        raise ReadError(f"the PDF is a scan and needs OCR: {count} of its {len(pages)} pages have no text")
    text = UNKNOWN_ORNAMENT.sub("", running_text(pages))
    if (
        not text.strip()
        or text.count(UNKNOWN) > MAX_UNKNOWN_SHARE * len(text)
        or UNKNOWN_IN_NUMBER.search(text)
    ):
        raise ReadError("the PDF's font has lost letters or digits; get the Word file, or run OCR on the PDF")
    return text


def page_lines(page: playa.Page) -> list[Line]:
    """The page's lines from the top, with y growing downwards."""
    return lines_of(_glyphs(page))


def _glyphs(page: playa.Page) -> Iterator[Glyph]:
    count = 0
    for run in page.texts:
        if run.gstate.font and run.gstate.font.vertical:
            raise ReadError("the PDF is set in vertical columns, which lawpipes cannot read; save it as text")
        for glyph in run:
            limit_length(count := count + 1)
            width, rise, _, height, x, y = glyph.matrix
            if abs(rise) < MAX_SLANT * abs(width):  # else a watermark, or a stamp along the margin
                left, right = sorted((x, x + glyph.displacement[0]))
                yield Glyph(left, right, y, abs(height), _characters(glyph.text))


@lru_cache(maxsize=10_000)
def _characters(text: str | None) -> str:
    """What a glyph stands for, without vowel points, which print on no place of their own."""
    if not text or unicodedata.category(text[0]) in ("Cc", "Co", "Cs"):
        return " " if text in ("\t", "\r", "\n") else UNKNOWN
    # Hebrew presentation forms, and the Kangxi radicals that some writers put for the same kanji
    if "\ufb00" <= text <= "\ufb4f" or "\u2f00" <= text <= "\u2fdf" or text == "\xa0":
        text = unicodedata.normalize("NFKC", text)
    text = text.replace("\xad", "-")
    return "".join(char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))


def _is_scan(page: playa.Page, lines: list[Line]) -> bool:
    if sum(glyph.text.isalpha() for line in lines for glyph in line.glyphs) > MAX_STAMP_LETTERS:
        return False
    boxes = (image.bbox for image in page.images)
    area = sum((right - left) * (bottom - top) for left, top, right, bottom in boxes)
    return area > MIN_SCAN_AREA * page.width * page.height


def _limit_streams(document: playa.Document) -> None:
    """Measure what playa would unpack with no bound. It never unpacks pictures for us."""
    size = 0
    for item in document.objects:
        stream = item.obj
        if (
            not isinstance(stream, ContentStream)
            or literal_name(stream.get("Subtype", playa.parser.LIT(""))) == "Image"
        ):
            continue
        data = stream.rawdata
        if stream.decipher:
            data = stream.decipher(item.objid, item.genno, data, stream.attrs)
        for name in stream.filters:
            if name in LITERALS_FLATE_DECODE:
                try:
                    data = zlib.decompressobj().decompress(data, MAX_UNPACKED_SIZE + 1)
                except zlib.error:  # playa mends what it can
                    break
        size += len(data)
        limit_size(size, MAX_UNPACKED_SIZE, "the unpacked PDF")
