"""The text of a PDF, rebuilt from where each glyph is printed, and by OCR where that fails.

The order in which a PDF stores Hebrew says little, and libraries that trust it swap words and numbers.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

import pypdfium2.raw as pdfium
from pypdfium2 import PdfiumError, PdfPage

from lawpipes.io.documents import ocr
from lawpipes.io.documents.layout import running_text
from lawpipes.io.documents.lines import Page, lines_of
from lawpipes.io.documents.pdf.bounds import limit_expansion
from lawpipes.io.documents.pdf.glyphs import UNKNOWN, opened, page_glyphs
from lawpipes.io.hebrew import refuse_scrambled
from lawpipes.io.limits import ReadError, limit_length
from lawpipes.io.parsed import Parsed, Progress, page_list
from lawpipes.text.scripts import KANA

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_UNKNOWN_SHARE = 0.002
UNKNOWN_IN_NUMBER = re.compile(rf"\d[.,]?{UNKNOWN}|{UNKNOWN}[.,]?\d")
# A symbol font's bullet, or a page number in a font without a table of characters.
UNKNOWN_ORNAMENT = re.compile(rf"^{UNKNOWN} |^[ {UNKNOWN}]{{1,12}}$", re.MULTILINE)
LOST_LETTERS = "the PDF's font has lost letters or digits"
# A scanned page is mostly picture. Any text on it is a stamp or a browser's footer.
MIN_SCAN_AREA = 0.3
MAX_STAMP_LETTERS = 100
MIN_OUTLINED_LETTERS = 100  # a printer driver may draw each letter as a shape


def pdf_text(data: bytes, progress: Progress) -> Parsed:
    limit_expansion(data)
    pages: list[Page] = []
    scanned, damaged, length = [], [], 0
    with opened(data) as document:
        for index in range(len(document)):
            try:
                page = document[index]
            except PdfiumError:
                pages.append([])
                damaged.append(index)
                continue
            glyphs = page_glyphs(page)
            limit_length(length := length + len(glyphs.codes))
            pages.append(lines_of(glyphs))
            if _is_scan(page, pages[-1]):
                scanned.append(index)
            page.close()
    if not any(pages):
        if damaged:
            raise ReadError("the PDF is damaged")
        scanned = list(range(len(pages)))
    text, doubt = _read(data, pages, scanned, progress)
    doubts = (doubt, f"damaged and not read: {page_list(damaged)}" if damaged else None)
    return Parsed(text, "; ".join(filter(None, doubts)) or None)


def _read(data: bytes, pages: list[Page], scanned: list[int], progress: Progress) -> Parsed:
    try:
        text = _checked_text(pages)
    except ReadError as error:
        lost = [index for index, page in enumerate(pages) if any(UNKNOWN in line.printed for line in page)]
        broken = set(lost if str(error) == LOST_LETTERS else range(len(pages)))
        sound = [[] if index in broken else page for index, page in enumerate(pages)]
        return _with_ocr(data, sound, sorted(broken.union(scanned)), progress, str(error).partition(";")[0])
    if not scanned:
        return Parsed(text)
    cause = f"the PDF is a scan: {len(scanned)} of its {len(pages)} pages have no text"
    try:
        return _with_ocr(data, pages, scanned, progress, cause)
    except ocr.MissingExtraError:
        if len(scanned) > len(pages) / 2:
            raise
        return Parsed(text, f"scanned and not read: {page_list(scanned)}; {ocr.INSTALL}")


def _checked_text(pages: list[Page]) -> str:
    text = running_text(pages)
    if UNKNOWN in text:
        text = UNKNOWN_ORNAMENT.sub("", text)
        if (
            not text.strip()
            or text.count(UNKNOWN) > MAX_UNKNOWN_SHARE * len(text)
            or UNKNOWN_IN_NUMBER.search(text)
        ):
            raise ReadError(LOST_LETTERS)
    refuse_scrambled(text)
    return _native_forms(text)


def _native_forms(text: str) -> str:
    """The radical "door" stands for each country's own form of the character, which in Taiwan it is."""
    if "戶" not in text or (not KANA.search(text) and "國" in text):
        return text
    return text.replace("戶", "戸" if KANA.search(text) else "户")


def _is_scan(page: PdfPage, lines: Page) -> bool:
    letters = 0
    for line in lines:
        letters += sum(map(str.isalpha, line.printed))
        if letters > MAX_STAMP_LETTERS:
            return False
    area, outlines = 0.0, 0
    for item in page.get_objects((pdfium.FPDF_PAGEOBJ_IMAGE, pdfium.FPDF_PAGEOBJ_PATH)):
        if item.type == pdfium.FPDF_PAGEOBJ_PATH:
            outlines += pdfium.FPDFPath_CountSegments(item) > 10
            continue
        scale = 1.0
        while item:
            matrix, item = item.get_matrix(), item.container
            scale *= abs(matrix.a * matrix.d - matrix.b * matrix.c)
        area += scale
    return area > MIN_SCAN_AREA * page.get_width() * page.get_height() or outlines > MIN_OUTLINED_LETTERS


def _with_ocr(data: bytes, layer: list[Page], wanted: list[int], progress: Progress, cause: str) -> Parsed:
    ocr.require_extra(cause)
    read, doubt = ocr.read_pages(_pictures(data, wanted), wanted, progress)
    pages = [read.get(index) or page for index, page in enumerate(layer)]
    if not any(read.get(index, page) for index, page in enumerate(layer)):
        raise ReadError(f"{cause}; {doubt}")
    return Parsed(_native_forms(running_text(pages)), doubt)


def _pictures(data: bytes, wanted: list[int]) -> Iterator["Image"]:
    for index in wanted:
        with opened(data, to_draw=True) as document:
            page = document[index]
            scale = ocr.LONGEST_SIDE / max(page.get_size())
            picture = page.render(scale, grayscale=True).to_pil().copy()
        yield picture
