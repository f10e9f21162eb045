"""From the glyphs on a page to its printed lines. A page has thousands, so this works on arrays."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

Numbers = NDArray[np.float64]

# Distances, in parts of the font size.
SAME_LINE = 0.45
OVERPRINT = 0.15
WORD_GAP = 0.2
DIGIT_GAP = 0.6  # spaced-out type must not turn 12 into 2
WIDE_SCRIPT_GAP = 0.9  # justified Japanese and Chinese spread their characters
FOOT_GAP = 1.5

SPACE = ord(" ")
FIRST_WIDE_CHARACTER = 0x2E80
MAX_OVERPRINT_ROUNDS = 4


class Glyphs(NamedTuple):
    """One character each, turned so that lines run from left to right."""

    codes: NDArray[np.uint32]
    left: Numbers
    right: Numbers
    baseline: Numbers  # grows down the page
    size: Numbers
    page: NDArray[np.intp]

    def take(self, chosen: NDArray[np.intp] | NDArray[np.bool_] | slice) -> "Glyphs":
        return Glyphs(*(column[chosen] for column in self))  # type: ignore[arg-type]


@dataclass(slots=True)
class Line:
    printed: str  # from left to right, neither starting nor ending with a plain space
    left: Numbers  # of each glyph; in mid-line, one may stand for a run of Japanese or Chinese
    right: Numbers
    baseline: float
    size: float

    def part(self, start: int, end: int) -> list[Self]:
        """One line, or none where nothing is printed."""
        text = self.printed[start:end]
        if not text.strip():
            return []
        start += len(text) - len(text.lstrip(" "))
        text = text.strip(" ")
        kept = slice(start, start + len(text) + len(self.left) - len(self.printed))
        return [type(self)(text, self.left[kept], self.right[kept], self.baseline, self.size)]


Page = list[Line]


def codes_of(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), "<u4")


def within_columns(glyphs: Glyphs) -> NDArray[np.bool_]:
    """Under a page's vertical columns, its number would be read as the end of one."""
    wide = glyphs.take(glyphs.codes >= FIRST_WIDE_CHARACTER)
    return glyphs.left < (wide.right.max() + FOOT_GAP * np.median(wide.size) if len(wide.codes) else np.inf)


def lines_of(glyphs: Glyphs) -> Page:
    """Of a single page."""
    return pages_of(*in_rows(glyphs), 1)[0]


def in_rows(glyphs: Glyphs) -> tuple[Glyphs, NDArray[np.intp]]:
    """In the order of print, and the number of each one's row."""
    rows = np.zeros(len(glyphs.codes), np.intp)
    if not len(rows):
        return glyphs, rows
    downwards = np.lexsort((glyphs.baseline, glyphs.page))
    sizes = glyphs.size[downwards]
    is_below = np.diff(glyphs.baseline[downwards]) > SAME_LINE * np.minimum(sizes[1:], sizes[:-1])
    rows[downwards[1:]] = np.cumsum(is_below | (np.diff(glyphs.page[downwards]) > 0))
    order = np.argsort(rows * (np.ptp(glyphs.left) + 1) + glyphs.left, kind="stable")
    return glyphs.take(order), rows[order]


def pages_of(glyphs: Glyphs, rows: NDArray[np.intp], count: int) -> list[Page]:
    """The lines of `count` pages, from what `in_rows` gives."""
    pages: list[Page] = [[] for _ in range(count)]
    if not len(rows):
        return pages
    for _ in range(MAX_OVERPRINT_ROUNDS):
        if not (hidden := _overprinted(glyphs, rows)).any():
            break
        glyphs, rows = glyphs.take(~hidden), rows[~hidden]
    # A gap becomes a space, in the place of the glyph after it.
    is_gap = np.append(False, _gaps(glyphs) & (rows[1:] == rows[:-1]))
    copies = np.repeat(np.arange(len(rows)), 1 + is_gap)
    (codes, left, right, baseline, size, page), rows = glyphs.take(copies), rows[copies]
    codes[:-1][copies[1:] == copies[:-1]] = SPACE
    text = codes.astype("<u4").tobytes().decode("utf-32-le", "replace")
    starts = [0, *(np.flatnonzero(np.diff(rows)) + 1).tolist()]
    # A line has the baseline and size of its first glyph that is no space.
    inked = np.append(np.flatnonzero(codes != SPACE), len(codes) - 1)
    firsts = inked[np.searchsorted(inked, starts)]
    styles = (column[firsts].tolist() for column in (baseline, size))
    for start, end, number, *style in zip(
        starts, [*starts[1:], len(text)], page[starts].tolist(), *styles, strict=True
    ):
        pages[number] += Line(text, left, right, *style).part(start, end)
    return pages


def _overprinted(glyphs: Glyphs, rows: NDArray[np.intp]) -> NDArray[np.bool_]:
    """Bold may be a glyph printed twice, and some writers leave spaces underneath letters."""
    codes, left, right, baseline, size, _ = glyphs
    overlaps = (rows[1:] == rows[:-1]) & (left[1:] < (left[:-1] + right[:-1]) / 2)
    hidden = np.zeros(len(rows), bool)
    if overlaps.any():
        shift = np.maximum(np.diff(left), abs(np.diff(baseline))) / size[1:]
        is_copy = (codes[1:] == codes[:-1]) & (shift < OVERPRINT)
        hidden[1:] = overlaps & (is_copy | (codes[1:] == SPACE))
        hidden[:-1] |= (
            overlaps & ~hidden[1:] & (codes[:-1] == SPACE) & (np.diff(left) < WORD_GAP * size[1:] / 2)
        )
    return hidden


def _gaps(glyphs: Glyphs) -> NDArray[np.bool_]:
    codes, left, right, _, size, _ = glyphs
    is_digit = ((codes >= ord("0")) & (codes <= ord("9"))) | ((codes >= ord("０")) & (codes <= ord("９")))
    is_wide = np.maximum(codes[1:], codes[:-1]) >= FIRST_WIDE_CHARACTER
    least = np.where(is_digit[1:] & is_digit[:-1], DIGIT_GAP, np.where(is_wide, WIDE_SCRIPT_GAP, WORD_GAP))
    return (left[1:] - right[:-1] > least * size[1:]) & (codes[1:] != SPACE) & (codes[:-1] != SPACE)
