"""The text of a PDF, rebuilt from where each glyph is printed.

The order in which a PDF stores Hebrew says little, and libraries that trust it swap words and numbers.
"""

import cmath
import logging
import math
import re
import unicodedata
import zlib
from collections import defaultdict
from functools import lru_cache
from io import BytesIO
from typing import Any

from pdfminer.pdfdevice import PDFTextDevice, PDFTextSeq
from pdfminer.pdfdocument import PDFDocument, PDFEncryptionError
from pdfminer.pdffont import PDFFont, PDFUnicodeNotDefined
from pdfminer.pdfinterp import LITERAL_IMAGE, PDFPageInterpreter, PDFResourceManager, PDFTextState
from pdfminer.pdfpage import PDFPage
from pdfminer.pdfparser import PDFParser
from pdfminer.pdftypes import LITERALS_FLATE_DECODE, PDFStream
from pdfminer.utils import Matrix

from lawpipes.io.layout import Glyph, lines_of, running_text
from lawpipes.io.limits import MAX_UNPACKED_SIZE, ReadError, limit_length, limit_size
from lawpipes.text.scripts import KANA

# It warns of each harmless flaw.
logging.getLogger("pdfminer").addHandler(logging.NullHandler())

UNKNOWN = "\ufffd"
MAX_UNKNOWN_SHARE = 0.002
UNKNOWN_IN_NUMBER = re.compile(rf"\d[.,]?{UNKNOWN}|{UNKNOWN}[.,]?\d")
# A symbol font's bullet, or a page number in a font without a table of characters.
UNKNOWN_ORNAMENT = re.compile(rf"^{UNKNOWN} |^[ {UNKNOWN}]+$", re.MULTILINE)
# A radical that shares its glyph with a character is often stored in its place: 人⺠币 for 人民币, "yuan".
# NFKC restores the Kangxi radicals, but not these.
RADICALS = dict(
    zip(
        "⺎⺒⺓⺟⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻱⻲",
        "兀巳幺母民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙龜亀",
        strict=True,
    )
)
DIRECTION_STEP = math.pi / 12
MAX_LETTER_SPACING = 0.5  # of the font size; more is a gap between words
# A scanned page is mostly picture. Any text on it is a stamp or a browser's footer.
MIN_SCAN_AREA = 0.3
MAX_STAMP_LETTERS = 100


def pdf_text(data: bytes) -> str:
    try:
        document = _BoundedDocument(PDFParser(BytesIO(data)))
    except PDFEncryptionError as error:
        raise ReadError("the PDF is locked with a password") from error
    printer = _Printer(PDFResourceManager())
    interpreter = PDFPageInterpreter(printer.rsrcmgr, printer)
    pages, scanned = [], 0
    for page in PDFPage.create_pages(document):
        interpreter.process_page(page)
        pages.append(lines_of(printer.glyphs))
        scanned += printer.is_scan(page)
    if not pages:
        raise ReadError("the PDF is damaged: it has no pages")
    if scanned or not any(pages):
        count = scanned or len(pages)
        raise ReadError(f"the PDF is a scan and needs OCR: {count} of its {len(pages)} pages have no text")
    text = UNKNOWN_ORNAMENT.sub("", running_text(pages))
    unknown = text.count(UNKNOWN)
    if not text.strip() or unknown > MAX_UNKNOWN_SHARE * len(text) or UNKNOWN_IN_NUMBER.search(text):
        raise ReadError("the PDF's font has lost letters or digits; get the Word file, or run OCR on the PDF")
    # The radical "door" stands for each country's own form of the character.
    return text.replace("戶", "戸" if KANA.search(text) else "户")


class _Printer(PDFTextDevice):
    """Collects a page's glyphs and measures its pictures, at half the cost of pdfminer's layout objects."""

    printed = 0

    def begin_page(self, page: PDFPage, ctm: Matrix) -> None:
        self.directions: defaultdict[complex, list[Glyph]] = defaultdict(list)
        self.picture_area = 0.0
        self.outer_matrices: list[Matrix | None] = []

    def begin_figure(self, *_: Any) -> None:
        self.outer_matrices.append(self.ctm)

    def end_figure(self, *_: Any) -> None:
        self.ctm = self.outer_matrices.pop()

    def render_image(self, *_: Any) -> None:
        if self.ctm:
            a, b, c, d, _x, _y = self.ctm
            self.picture_area += abs(a * d - b * c)

    def render_string(self, state: PDFTextState, parts: PDFTextSeq, *rest: Any) -> None:
        if state.font and state.font.is_vertical():
            raise ReadError("the PDF is set in vertical columns, which lawpipes cannot read; save it as text")
        self.spacing = state.charspace if abs(state.charspace) < MAX_LETTER_SPACING * state.fontsize else 0
        is_wide = bool(state.font and state.font.is_multibyte())
        self.printed += sum(len(part) for part in parts if isinstance(part, bytes)) // (1 + is_wide)
        limit_length(self.printed)
        super().render_string(state, parts, *rest)

    def render_char(  # type: ignore[override]
        self, matrix: Matrix, font: PDFFont, size: float, scaling: float, rise: float, cid: int, *_: Any
    ) -> float:
        try:
            text = _characters(font.to_unichr(cid))
        except PDFUnicodeNotDefined:
            text = UNKNOWN
        advance = font.char_width(cid) * size * scaling
        # As complex numbers, a glyph is turned upright by dividing by its direction.
        forward, upward, place = complex(*matrix[:2]), complex(*matrix[2:4]), complex(*matrix[4:])
        if forward and upward and size:
            direction = _direction(forward * size)
            upright, width = (
                place / direction,
                (advance + self.spacing * scaling) * (forward / direction).real,
            )
            left, right = sorted((upright.real, upright.real + width))
            self.directions[direction].append(Glyph(left, right, -upright.imag, abs(size * upward), text))
        return advance

    @property
    def glyphs(self) -> list[Glyph]:
        """Those in the page's main direction. The rest are a watermark, or a stamp along the margin."""
        return max(self.directions.values(), key=len, default=[])

    def is_scan(self, page: PDFPage) -> bool:
        left, bottom, right, top = page.mediabox
        return (
            self.picture_area > MIN_SCAN_AREA * abs((right - left) * (top - bottom))
            and sum(glyph.text.isalpha() for glyph in self.glyphs) <= MAX_STAMP_LETTERS
        )


@lru_cache(maxsize=100)
def _direction(forward: complex) -> complex:
    """Rounded, since the lines of a page that went through OCR are not quite parallel."""
    steps = round(cmath.phase(forward) / DIRECTION_STEP) % round(math.tau / DIRECTION_STEP)
    return cmath.rect(1, steps * DIRECTION_STEP)


@lru_cache(maxsize=10_000)
def _characters(text: str) -> str:
    """What a glyph stands for, without vowel points, which print on no place of their own."""
    if not text or unicodedata.category(text[0]) in ("Cc", "Co", "Cs"):
        return " " if text in ("\t", "\r", "\n") else UNKNOWN
    # Ligatures and Hebrew presentation forms; Kangxi radicals
    if "\ufb00" <= text <= "\ufb4f" or "\u2f00" <= text <= "\u2fdf" or text == "\xa0":
        text = unicodedata.normalize("NFKC", text)
    text = RADICALS.get(text, text).replace("\xad", "-")
    return "".join(char for char in text if unicodedata.category(char) not in ("Mn", "Cf"))


class _BoundedDocument(PDFDocument):
    """Measures each stream before pdfminer unpacks it with no bound. Pictures are never unpacked."""

    def __init__(self, parser: PDFParser) -> None:
        self.measured: set[int] = set()
        self.unpacked = 0
        super().__init__(parser)

    def getobj(self, objid: int) -> object:
        stream = super().getobj(objid)
        if isinstance(stream, PDFStream) and objid not in self.measured:
            self.measured.add(objid)
            if stream.get("Subtype") is not LITERAL_IMAGE:
                self.unpacked += _unpacked_size(stream)
                limit_size(self.unpacked, MAX_UNPACKED_SIZE, "the unpacked PDF")
        return stream


def _unpacked_size(stream: PDFStream) -> int:
    data = stream.rawdata or b""
    if stream.decipher:
        data = stream.decipher(stream.objid or 0, stream.genno or 0, data, stream.attrs)
    for name, _ in stream.get_filters():
        if name in LITERALS_FLATE_DECODE and len(data) <= MAX_UNPACKED_SIZE:
            try:
                data = zlib.decompressobj().decompress(data, MAX_UNPACKED_SIZE + 1)
            except zlib.error:  # pdfminer mends what it can
                break
    return len(data)
