"""From glyphs on pages to running text, without margin line numbers, page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, takewhile
from typing import NamedTuple

from lawpipes.io.hebrew import reading_order, refuse_line_numbers
from lawpipes.text.scripts import HEBREW

# Distances, in parts of the font size.
SAME_LINE = 0.45
WORD_GAP = 0.2
WIDE_SCRIPT_GAP = 0.9  # justified Japanese and Chinese spread their characters
MARGIN_GAP = 0.6
PARAGRAPH_GAP = 2.6
LETTER_WIDTH = 0.6

FIRST_WIDE_CHARACTER = "\u2e80"
SHORTEST_FULL_LINE = 40
MIN_NUMBERED_LINES = 3
LINE_NUMBER_STEPS = (1, 5)
MAX_LINES_IN_MARGIN = 0.2  # a header may reach into it
# 3   - 3 -   3/8   עמוד 3 מתוך 8 and Page 3 of 8   第3页 共8页 "page 3, 8 in all"
PAGE_NUMBER = re.compile(r"[-–—－]?(?:עמוד|Page|第)?\d{1,4}[页頁]?(?:(?:מתוך|of|/|共)\d{1,4}页?)?[-–—－]?")
# 12.   ב.   (ג)   •
LIST_MARK = re.compile(r"\(?(?:\d{1,3}|[א-ת]{1,2})[.)] |[•\ufffd-] ")


class Glyph(NamedTuple):
    left: float
    right: float
    baseline: float  # grows down the page
    size: float
    text: str


@dataclass
class Line:
    glyphs: list[Glyph]  # from left to right, neither starting nor ending with a plain space

    @cached_property
    def printed(self) -> str:
        return self.glyphs[0].text + "".join(
            " " + glyph.text if _is_gap(last, glyph) else glyph.text for last, glyph in pairwise(self.glyphs)
        )

    @property
    def baseline(self) -> float:
        return self.glyphs[0].baseline


Page = list[Line]


def lines_of(glyphs: Iterable[Glyph]) -> Page:
    rows: list[list[Glyph]] = []
    for glyph in sorted(glyphs, key=lambda glyph: glyph.baseline):
        last = rows[-1][-1] if rows else None
        if not last or glyph.baseline - last.baseline > SAME_LINE * min(glyph.size, last.size):
            rows.append([])
        rows[-1].append(glyph)
    return [line for row in rows for line in _line(_without_overprint(sorted(row)))]


def _line(glyphs: list[Glyph]) -> Page:
    """One line, or none where nothing is printed."""
    inked = [index for index, glyph in enumerate(glyphs) if glyph.text != " "]
    return [Line(glyphs[inked[0] : inked[-1] + 1])] if "".join(g.text for g in glyphs).strip() else []


def _without_overprint(row: list[Glyph]) -> list[Glyph]:
    """Bold may be a glyph printed twice, and some writers leave spaces underneath letters."""
    kept: list[Glyph] = []
    for glyph in row:
        if kept and glyph.left < (kept[-1].left + kept[-1].right) / 2:
            if glyph.text in (" ", kept[-1].text):
                continue
            if kept[-1].text == " " and glyph.left - kept[-1].left < WORD_GAP * glyph.size / 2:
                kept.pop()
        if glyph.text:
            kept.append(glyph)
    return kept


def _is_gap(last: Glyph, glyph: Glyph) -> bool:
    gap = glyph.left - last.right
    if gap < WORD_GAP * glyph.size or " " in (last.text, glyph.text):
        return False
    if last.text.isdigit() and glyph.text.isdigit():  # spaced-out type must not turn 12 into 2
        return gap > MARGIN_GAP * glyph.size
    return max(last.text, glyph.text) < FIRST_WIDE_CHARACTER or gap > WIDE_SCRIPT_GAP * glyph.size


def running_text(pages: list[Page]) -> str:
    for side in (0, -1):
        pages = _without_line_numbers(pages, side)
    lines = list(_without_furniture(pages))
    if sum(bool(HEBREW.search(line.printed)) for line in lines) > len(lines) / 3:
        return "".join(_hebrew_paragraphs(lines))
    return "\n".join(line.printed for line in lines)


class EdgeNumber(NamedTuple):
    value: int
    left: float
    right: float
    rest: list[Glyph]


def _edge_number(line: Line, side: int) -> EdgeNumber | None:
    """A number that stands apart at the line's left (side 0) or right (side -1) end."""
    direction = 1 if side == 0 else -1
    inwards = line.glyphs[::direction]
    count = 0
    for glyph in inwards[:4]:
        if not "0" <= glyph.text <= "9" or (count and _distance(inwards[count - 1], glyph) > WORD_GAP):
            break
        count += 1
    neighbour = next((glyph for glyph in inwards[count:] if glyph.text != " "), None)
    if not count or (neighbour and _distance(inwards[count - 1], neighbour) < MARGIN_GAP):
        return None
    digits = inwards[:count][::direction]
    value = int("".join(glyph.text[0] for glyph in digits))
    return EdgeNumber(value, digits[0].left, digits[-1].right, inwards[count:][::direction])


def _distance(one: Glyph, other: Glyph) -> float:
    return max(one.left - other.right, other.left - one.right) / one.size


def _margin(page: Page, side: int) -> tuple[float, float] | None:
    """The strip where the page counts its lines: numbers in even steps, with no text above or below."""
    numbers = [number for line in page if (number := _edge_number(line, side))]
    if len(numbers) < MIN_NUMBERED_LINES:
        return None
    middle = sorted(numbers, key=lambda number: number.left)[len(numbers) // 2]
    column = [number for number in numbers if number.left < middle.right and number.right > middle.left]
    steps = [after.value - before.value for before, after in pairwise(column)]
    if max(map(steps.count, LINE_NUMBER_STEPS)) < max(MIN_NUMBERED_LINES - 1, len(steps) / 2):
        return None
    left, right = min(number.left for number in column), max(number.right for number in column)
    reaching = sum(
        line.glyphs[0].left < right if side == 0 else line.glyphs[-1].right > left for line in page
    )
    return (left, right) if reaching - len(column) <= max(2, MAX_LINES_IN_MARGIN * len(page)) else None


def _without_line_numbers(pages: list[Page], side: int) -> list[Page]:
    """A page too short to show its margin, such as the last, has that of the page before."""
    margins = [_margin(page, side) for page in pages]
    margin = next(filter(None, margins), None)
    cleared = []
    for page, own in zip(pages, margins, strict=True):
        margin = own or margin
        cleared.append([kept for line in page for kept in _outside(line, side, margin)])
    return cleared


def _outside(line: Line, side: int, margin: tuple[float, float] | None) -> Page:
    number = _edge_number(line, side)
    if margin and number and number.left < margin[1] and number.right > margin[0]:
        return _line(number.rest)
    return [line]


def _without_furniture(pages: list[Page]) -> Iterator[Line]:
    """Running heads stay on the first page, since they name the court and the case."""
    places = Counter((line.printed, round(line.baseline)) for page in pages for line in page)

    def is_page_number(line: Line) -> bool:
        text = reading_order(line.printed) if HEBREW.search(line.printed) else line.printed
        return bool(PAGE_NUMBER.fullmatch("".join(text.split())))

    def is_furniture(line: Line) -> bool:
        return places[line.printed, round(line.baseline)] >= max(2, len(pages) / 2) or is_page_number(line)

    for index, page in enumerate(pages):
        head = len(list(takewhile(is_furniture if index else is_page_number, page)))
        foot = len(list(takewhile(is_furniture, reversed(page))))
        yield from page[head : len(page) - foot]


def _hebrew_paragraphs(lines: list[Line]) -> Iterator[str]:
    """Joins a line to the next where that one's first word had no room on it, as in a Word file."""
    texts = [" ".join(reading_order(line.printed).split()) for line in lines]
    refuse_line_numbers("\n".join(texts))  # any that stood too close to the text to be told from it
    margin = sorted(line.glyphs[0].left for line in lines)[len(lines) // 5]
    for (line, text), (below, next_text) in pairwise(zip(lines, texts, strict=True)):
        first = line.glyphs[0]
        next_word = (len(next_text.partition(" ")[0]) + 2) * LETTER_WIDTH * first.size
        has_room = first.left - margin > next_word or len(text) < SHORTEST_FULL_LINE
        is_apart = below.baseline - line.baseline > PARAGRAPH_GAP * first.size
        ends = has_room or is_apart or text.endswith((".", ":", ";")) or LIST_MARK.match(next_text)
        yield text + ("\n" if ends else " ")
    yield texts[-1]
