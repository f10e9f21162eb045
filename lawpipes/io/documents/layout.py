"""From lines on pages to running text, without margin line numbers, page numbers and running heads."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from lawpipes.io.documents.lines import Line, Page
from lawpipes.io.hebrew import reading_order, without_line_numbers
from lawpipes.text.scripts import HEBREW

# Distances, in parts of the font size.
MARGIN_GAP = 0.6
PARAGRAPH_GAP = 2.6
LETTER_WIDTH = 0.6

SHORTEST_FULL_LINE = 40
MIN_NUMBERED_LINES = 3
LINE_NUMBER_STEPS = (1, 5)
MAX_LINES_IN_MARGIN = 0.2  # a header may reach into it
EDGE_DIGITS = re.compile("([0-9]{1,4}) *")
MAX_FURNITURE_LINES = 8  # at a page's head, and at its foot
MANY_PAGES = 3
SET_APART = 1.2  # times the page's usual distance between lines
SAME_PLACE = 3  # points
# 3   - 3 -   3/8   עמוד 3 מתוך 8 and Page 3 of 8   第3页 共8页 "page 3, 8 in all"
PAGE_NUMBER = re.compile(
    r"[-–—－]?(עמוד|Page|第)?(\d{1,4})[页頁]?(?:(?:מתוך|of|/|共)\d{1,4}[页頁]?)?[-–—－]?"
)
# The part of a running head that changes: 3/8   第3页 "page 3"
PAGE_IN_HEAD = re.compile(r"\d(?<![\d/]\d)\d{0,2} ?(?=/ ?\d{1,3}$|of \d|[页頁]|דומע)")
# A Hebrew line's full stop is printed at its left end.
SENTENCE_MARK = re.compile(r"[。，、；]|^[.,;]")
# 12.   ב.   (ג)   •
LIST_MARK = re.compile(r"\(?(?:\d{1,3}|[א-ת]{1,2})[.)] |[•\ufffd-] ")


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
    rest: tuple[int, int]  # the extent of the line without it


def _edge_number(line: Line, side: int) -> EdgeNumber | None:
    """A number that stands apart at the line's left (side 0) or right (side -1) end."""
    text, length = line.printed, len(line.printed)
    if not (found := EDGE_DIGITS.match(text if side == 0 else text[::-1])):
        return None
    count, taken = len(found[1]), found.end()
    start, end = (0, count) if side == 0 else (-count, 0)
    before, after = (count - 1, taken) if side == 0 else (-taken - 1, -count)
    if taken < length and line.left[after] - line.right[before] < MARGIN_GAP * line.size:
        return None
    rest = (taken, length) if side == 0 else (0, length - taken)
    return EdgeNumber(int(text[start : end or None]), line.left.item(start), line.right.item(end - 1), rest)


def _margin(page: Page, side: int) -> tuple[float, float] | None:
    """The strip where the page counts its lines: numbers in even steps, with no text above or below."""
    numbers = [number for line in page if line.printed[side] <= "9" and (number := _edge_number(line, side))]
    if len(numbers) < MIN_NUMBERED_LINES:
        return None
    middle = sorted(numbers, key=lambda number: number.left)[len(numbers) // 2]
    column = [number for number in numbers if number.left < middle.right and number.right > middle.left]
    steps = [after.value - before.value for before, after in pairwise(column)]
    if max(map(steps.count, LINE_NUMBER_STEPS)) < max(MIN_NUMBERED_LINES - 1, len(steps) / 2):
        return None
    left, right = min(number.left for number in column), max(number.right for number in column)
    reaching = sum(line.left[0] < right if side == 0 else line.right[-1] > left for line in page)
    return (left, right) if reaching - len(column) <= max(2, MAX_LINES_IN_MARGIN * len(page)) else None


def _without_line_numbers(pages: list[Page], side: int) -> list[Page]:
    """A page too short to show its margin, such as the last, has that of the page before."""
    margins = [_margin(page, side) for page in pages]
    if not (margin := next(filter(None, margins), None)):
        return pages
    cleared = []
    for page, own in zip(pages, margins, strict=True):
        margin = own or margin
        cleared.append([kept for line in page for kept in _outside(line, side, margin)])
    return cleared


def _outside(line: Line, side: int, margin: tuple[float, float]) -> Page:
    number = _edge_number(line, side)
    if number and number.left < margin[1] and number.right > margin[0]:
        return line.part(*number.rest)
    return [line]


def _without_furniture(pages: list[Page]) -> Iterator[Line]:
    """Running heads stay on the first page, since they name the court and the case."""
    furniture = _Furniture(pages)
    for index, page in enumerate(pages):
        head, foot = furniture.count(page, repeats=index > 0), furniture.count(page[::-1], repeats=True)
        yield from page[head : len(page) - foot]


class _Furniture:
    """Co-defendants' orders repeat too, and may fall in the same place on two pages."""

    def __init__(self, pages: list[Page]) -> None:
        self.pages = len(pages)
        edges = (
            page[:MAX_FURNITURE_LINES] + page[MAX_FURNITURE_LINES:][-MAX_FURNITURE_LINES:] for page in pages
        )
        self.places = Counter(self._place(line) for edge in edges for line in edge)

    @staticmethod
    def _place(line: Line) -> tuple[str, int]:
        return PAGE_IN_HEAD.sub("", line.printed), round(line.baseline / SAME_PLACE)

    def _copies(self, line: Line) -> int:
        text, place = self._place(line)
        return sum(self.places[text, near] for near in (place - 1, place, place + 1))

    def count(self, inwards: Page, repeats: bool) -> int:
        """How many lines at this end of a page are its number or, with `repeats`, a running head.

        They show two of three signs: they stand apart, hold no sentence, and are on many pages.
        """
        gaps = [abs(one.baseline - other.baseline) for one, other in pairwise(inwards)]
        usual = min(median(gaps), PARAGRAPH_GAP * inwards[len(gaps) // 2].size) if gaps else 0
        count, is_label, is_frequent = 0, True, True
        for index, line in enumerate(inwards[:MAX_FURNITURE_LINES]):
            number, copies = _page_number(line), self._copies(line)
            if number:
                is_frequent &= bool(number[1]) or int(number[2]) <= self.pages or not number[0].isdigit()
            elif repeats and copies >= max(2, self.pages / 2):
                is_label &= not SENTENCE_MARK.search(line.printed)
                is_frequent &= copies >= MANY_PAGES
            else:
                break
            is_apart = gaps[index] > SET_APART * usual if index < len(gaps) else bool(number)
            if is_apart + is_label + is_frequent >= 2:
                count = index + 1
        return count


def _page_number(line: Line) -> re.Match[str] | None:
    if len(line.printed) > SHORTEST_FULL_LINE:
        return None
    text = reading_order(line.printed) if HEBREW.search(line.printed) else line.printed
    return PAGE_NUMBER.fullmatch("".join(text.split()))


def _hebrew_paragraphs(lines: list[Line]) -> Iterator[str]:
    """Joins a line to the next where that one's first word had no room on it, as in a Word file."""
    texts = [" ".join(reading_order(line.printed).split()) for line in lines]
    texts = without_line_numbers(texts)  # any that stood too close to the text to be told from it
    margin = sorted(line.left[0] for line in lines)[len(lines) // 5]
    for (line, text), (below, next_text) in pairwise(zip(lines, texts, strict=True)):
        next_word = (len(next_text.partition(" ")[0]) + 2) * LETTER_WIDTH * line.size
        has_room = line.left[0] - margin > next_word or len(text) < SHORTEST_FULL_LINE
        is_apart = below.baseline - line.baseline > PARAGRAPH_GAP * line.size
        ends = has_room or is_apart or text.endswith((".", ":", ";")) or LIST_MARK.match(next_text)
        yield text + ("\n" if ends else " ")
    yield texts[-1]
