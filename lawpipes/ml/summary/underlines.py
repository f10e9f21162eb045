"""Read what a court underlined in a PDF. An underline is a thin path just below the baseline."""

import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from pypdfium2 import PdfPage
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

from lawpipes.io.documents.lines import Line
from lawpipes.io.documents.pdf.library import opened
from lawpipes.io.documents.pdf.pages import printed_pages

# Distances, in parts of the font size.
THICKEST = 0.2
DEEPEST = 0.35
OVERHANG = 1.5  # a rule that reaches further past the line's text is the border of a table


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float


def pdf_underlines(path: Path, text: str) -> list[tuple[int, int]]:
    """The underlined extents of `text`, which is that PDF's text as `lawpipes.io.read` gives it."""
    printed = list(_printed_lines(path))
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    # The text has lost page numbers and running heads, so the two lists of lines are matched up.
    matcher = SequenceMatcher(
        None, [_key(line) for line, _ in printed], list(map(_key, lines)), autojunk=False
    )
    extents: list[tuple[int, int]] = []
    for first_printed, first_line, count in matcher.get_matching_blocks():
        for (_, flags), row in zip(
            printed[first_printed:][:count], range(first_line, len(lines)), strict=False
        ):
            offsets = [starts[row] + column for column, char in enumerate(lines[row]) if not char.isspace()]
            for offset in (offset for offset, flag in zip(offsets, flags, strict=False) if flag):
                runs_on = extents and not text[extents[-1][1] : offset].strip()
                extents.append((extents.pop()[0] if runs_on else offset, offset + 1))
    return extents


def _key(line: str) -> str:
    return "".join(unicodedata.normalize("NFKC", line).split())


def _printed_lines(path: Path) -> Iterator[tuple[str, list[bool]]]:
    """Each line, and whether each of its characters other than spaces is underlined."""
    with opened(path.read_bytes()) as document:
        for page, printed in zip(document, printed_pages(document, abridge=False), strict=True):
            paths = list(_paths(page))
            for line in printed.lines:
                rules = [rule for rule in paths if _underlines(rule, line)]
                middles = zip(line.printed, (line.left + line.right) / 2, strict=True)
                flags = [
                    any(rule.left <= x <= rule.right for rule in rules) for char, x in middles if char.strip()
                ]
                yield line.printed, flags


def _paths(page: PdfPage) -> Iterator[Box]:
    for item in page.get_objects([FPDF_PAGEOBJ_PATH]):
        bounds = item.get_bounds()
        while item := item.container:
            bounds = item.get_matrix().on_rect(*bounds)
        yield Box(*bounds)


def _underlines(rule: Box, line: Line) -> bool:
    return bool(
        rule.top - rule.bottom <= THICKEST * line.size
        and 0 <= -line.baseline - (rule.top + rule.bottom) / 2 <= DEEPEST * line.size
        and line.left[0] - OVERHANG * line.size <= rule.left
        and rule.right <= line.right[-1] + OVERHANG * line.size
    )
