"""A PDF's pages as printed lines. Several are read at once, and share NumPy's overhead and their fonts."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from pypdfium2 import PdfDocument, PdfiumError, PdfPage, PdfTextPage

from lawpipes.io.documents.lines import Page, in_rows, pages_of
from lawpipes.io.documents.pdf.drawings import Drawings
from lawpipes.io.documents.pdf.glyphs import measured_glyphs
from lawpipes.io.documents.pdf.library import Characters
from lawpipes.io.documents.pdf.struck import strokes_through, without_struck
from lawpipes.io.limits import limit_length

PAGES_AT_ONCE = 12
MAX_STAMP_LETTERS = 100  # any text on a scan is a stamp or a browser's footer


class Trait(Enum):
    DAMAGED = auto()
    SCAN = auto()
    OCR_LAYER = auto()
    STRUCK = auto()


class PrintedPage(NamedTuple):
    lines: Page
    trait: Trait | None = None


class _Open(NamedTuple):
    page: PdfPage
    drawings: Drawings
    text: PdfTextPage


def printed_pages(document: PdfDocument, abridge: bool = True) -> Iterator[PrintedPage]:
    """Without `abridge`, a line has the place of each of its characters."""
    length = 0
    for first in range(0, len(document), PAGES_AT_ONCE):
        group = []
        for index in range(first, min(first + PAGES_AT_ONCE, len(document))):
            group.append(each := _open(document, index))
            limit_length(length := length + (each.text.count_chars() if each else 0))
        sound = list(filter(None, group))
        printed = iter(_printed(sound, abridge))
        yield from [next(printed) if each else PrintedPage([], Trait.DAMAGED) for each in group]
        for each in sound:
            each.page.close()


def _open(document: PdfDocument, index: int) -> _Open | None:
    try:
        page = document[index]
    except PdfiumError:
        return None
    return _Open(page, Drawings(page), page.get_textpage())


def _printed(group: Sequence[_Open], abridge: bool) -> list[PrintedPage]:
    if not group:
        return []
    glyphs, settings, runs = measured_glyphs(Characters([each.text for each in group]), abridge)
    glyphs, rows = in_rows(glyphs)
    unsure, printed = runs.unsure_pages(glyphs, rows), {}
    for number, lines in enumerate(pages_of(glyphs, rows, len(group))):
        drawings, strokes = group[number].drawings, {}
        if drawings.rules:
            own = slice(*glyphs.page.searchsorted([number, number + 1]))
            strokes = strokes_through(glyphs.take(own), rows[own], drawings, settings[number])
        if runs.letters:
            if strokes or number in unsure:
                continue
            for line in lines:
                line.printed = line.printed.translate(runs.letters)
        kept = without_struck(lines, strokes) if strokes else lines
        printed[number] = PrintedPage(kept, _trait(drawings, lines, kept))
    again = [number for number in range(len(group)) if number not in printed]
    printed.update(zip(again, _printed([group[number] for number in again], abridge=False), strict=True))
    return [printed[number] for number in range(len(group))]


def _trait(drawings: Drawings, lines: Page, kept: Page) -> Trait | None:
    if _is_stamp(lines) and drawings.may_be_scan:
        return Trait.SCAN
    if drawings.has_ocr_layer:
        return Trait.OCR_LAYER
    is_struck = kept is not lines and [line.printed for line in kept] != [line.printed for line in lines]
    return Trait.STRUCK if is_struck else None


def _is_stamp(lines: Page) -> bool:
    letters = 0
    for line in lines:
        letters += sum(map(str.isalpha, line.printed))
        if letters > MAX_STAMP_LETTERS:
            return False
    return True
