"""The text of a PDF, rebuilt from where each glyph is printed, and by OCR where that fails.

The order in which a PDF stores Hebrew says little, and libraries that trust it swap words and numbers.
"""

import re
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from lawpipes.io.documents import ocr
from lawpipes.io.documents.layout import running_text
from lawpipes.io.documents.lines import Page
from lawpipes.io.documents.pdf.bounds import limit_expansion
from lawpipes.io.documents.pdf.codes import UNKNOWN
from lawpipes.io.documents.pdf.library import opened
from lawpipes.io.documents.pdf.pages import PrintedPage, Trait, printed_pages
from lawpipes.io.hebrew import refuse_scrambled
from lawpipes.io.limits import ReadError
from lawpipes.io.parsed import Parsed, Progress, page_list
from lawpipes.text.scripts import HEBREW, KANA

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_UNKNOWN_SHARE = 0.002
UNKNOWN_IN_NUMBER = re.compile(rf"\d[.,]?{UNKNOWN}|{UNKNOWN}[.,]?\d")
# A symbol font's bullet, or a page number in a font without a table of characters.
UNKNOWN_ORNAMENT = re.compile(rf"^{UNKNOWN} |^[ {UNKNOWN}]{{1,12}}$", re.MULTILINE)
LOST_LETTERS = "the PDF's font has lost letters or digits"
NOTES = {
    Trait.DAMAGED: "damaged and not read",
    Trait.OCR_LAYER: "read from another program's OCR, which may mistake digits",
    Trait.STRUCK: "text with a line through it was left out",
}


def pdf_text(data: bytes, progress: Progress) -> Parsed:
    limit_expansion(data)
    with opened(data) as document:
        pages = list(printed_pages(document))
    if not any(page.lines for page in pages):
        if _having(pages, Trait.DAMAGED):
            raise ReadError("the PDF is damaged")
        pages = [PrintedPage([], Trait.SCAN)] * len(pages)
    is_hebrew = partial(_is_hebrew, [page.lines for page in pages])
    try:
        text = _checked_text([page.lines for page in pages])
    except ReadError as error:
        for index, page in enumerate(pages):
            if _has_unknown(page.lines) if str(error) == LOST_LETTERS else page.trait != Trait.DAMAGED:
                pages[index] = PrintedPage([], Trait.SCAN)
        ocr.require_extra(cause := str(error).partition(";")[0], is_hebrew())
        return _with_ocr(data, pages, progress, cause)
    if not (scanned := _having(pages, Trait.SCAN)):
        return _noted(text, pages)
    cause = f"the PDF is a scan: {len(scanned)} of its {len(pages)} pages have no text"
    try:
        ocr.require_extra(cause, is_hebrew())
    except ocr.MissingExtraError as missing:
        if len(scanned) > len(pages) / 2:
            raise
        return _noted(text, pages, f"scanned and not read: {page_list(scanned)}; {missing.remedy}")
    return _with_ocr(data, pages, progress, cause)


def _is_hebrew(pages: list[Page]) -> bool:
    printed = "".join(line.printed for lines in pages for line in lines)
    return len(HEBREW.sub("", printed)) < len(printed) / 2


def _having(pages: list[PrintedPage], trait: Trait) -> list[int]:
    return [index for index, page in enumerate(pages) if page.trait == trait]


def _has_unknown(lines: Page) -> bool:
    return any(UNKNOWN in line.printed for line in lines)


def _noted(text: str, pages: list[PrintedPage], doubt: str | None = None) -> Parsed:
    notes = (
        f"{note}: {page_list(found)}" for trait, note in NOTES.items() if (found := _having(pages, trait))
    )
    return Parsed(text, "; ".join(filter(None, (doubt, *notes))) or None)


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


def _with_ocr(data: bytes, layer: list[PrintedPage], progress: Progress, cause: str) -> Parsed:
    wanted = _having(layer, Trait.SCAN)
    read, doubt = ocr.read_pages(_pictures(data, wanted), wanted, progress)
    if not any(read.get(index, page.lines) for index, page in enumerate(layer)):
        raise ReadError(f"{cause}; {doubt}")
    pages = [read.get(index) or page.lines for index, page in enumerate(layer)]
    return _noted(_native_forms(running_text(pages)), layer, doubt)


def _pictures(data: bytes, wanted: list[int]) -> Iterator["Image"]:
    for index in wanted:
        with opened(data, to_draw=True) as document:
            page = document[index]
            scale = ocr.LONGEST_SIDE / max(page.get_size())
            picture = page.render(scale, grayscale=True).to_pil().copy()
        yield picture
