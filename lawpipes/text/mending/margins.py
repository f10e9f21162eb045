"""The numbers in a page's margin, which count its lines."""

import re
from collections.abc import Sequence
from itertools import pairwise
from operator import itemgetter

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.lines import BLANKS, line_starts

Numbered = tuple[int, re.Match[str]]  # a row, and the number at its edge
# A number in the margin, before the line or after it
LEADING_NUMBER = re.compile(r"[ \u3000\f]*+([0-9]{1,4})(?:[:|]? +|\u3000+|$|(?=[^\x00-\x7f]))")
TRAILING_NUMBER = re.compile(r" ?(?<![0-9])([0-9]{1,4})[ \u3000]*+$")
# A program's labels for the first two lines: "1. ", "[1] ", "L1: ", "case.txt:1:"
FIRST_LABELS = re.compile(r"(?P<before>[ -~¶]{0,30}?)1(?P<after>[.):\]] ?| ).*\n+(?P=before)2(?P=after)")
# Either way of numbering has the fifth line, which is quick to look for.
LEADING_FIFTH = re.compile(r"\n[ \u3000\f]*+0*+5(?![!-9;-{])")
TRAILING_FIFTH = re.compile(r"5(?<![1-9./-]5)[ \u3000]*+(?:\n|\Z)")
MARGIN_STEP = 5
# A number between spaces, in a text that has lost its line breaks: 01 主文 02 被告
LOOSE_NUMBER = re.compile(r"(?<!\S)\d{1,3}(?!\S)")
# It takes the first three lines to tell such a text.
FIRST_LOOSE_NUMBERS = re.compile(r"\s*+0?1\s.{0,140}?\s0?2\s.{0,140}?\s0?3\s")
# A number that a record may hang on: after "defendant", or before a unit
TELLING_NUMBER = re.compile(r"(?<=אשם )|(?<=אשמת )|\d+ (?:[(₪年月日个万千元円]|חו?דש|ש[נע\"]|ימי|יום|אל[ףפ])")
LONGEST_ORDER = 4000
WIDEST_LINE = 140
FEWEST_LINES_ON_PAGE = 15
RUN_IN_NUMBERS = "line numbers have run into the text"


def margin_numbers(text: str, lines: Sequence[str]) -> list[Edit]:
    """The numbers of every line, or of every fifth."""
    if len(lines) >= 2 * MARGIN_STEP and (labels := _labels(text, lines)):
        return labels
    margins = ((LEADING_FIFTH, LEADING_NUMBER.match), (TRAILING_FIFTH, _trailing_number))
    # A program numbers paragraphs too, but only a page's lines have their numbers after them.
    is_wrapped = max(map(len, lines[len(lines) // 2 :][: 2 * MARGIN_STEP])) <= 2 * WIDEST_LINE
    for sign, find in margins[: 1 + is_wrapped]:
        if sign.search(text):
            found = [(row, number) for row, line in enumerate(lines) if (number := find(line))]
            if len(found) > 1 and (margin := _in_margin(found, sum(map(bool, map(str.strip, lines))))):
                starts = line_starts(lines)
                return [(starts[row] + n.start(), starts[row] + n.end(), "") for row, n in margin]
    return []


def _labels(text: str, lines: Sequence[str]) -> list[Edit]:
    """The labels of the lines, if every line has the next one."""
    if not (first := FIRST_LABELS.match(text)):
        return []
    starts = [start for start, line in zip(line_starts(lines), lines, strict=False) if line]
    labels = [f"{first['before']}{count}{first['after']}" for count in range(1, len(starts) + 1)]
    if not all(map(text.startswith, labels, starts)):
        return []
    return [(start, start + len(label), "") for start, label in zip(starts, labels, strict=True)]


def _trailing_number(line: str) -> re.Match[str] | None:
    words = line.rstrip(BLANKS)
    return TRAILING_NUMBER.search(line, max(0, len(words) - 5)) if words[-1:].isdigit() else None


def _in_margin(found: list[Numbered], lines: int) -> list[Numbered]:
    counting = sum(int(later[1]) == int(number[1]) + 1 for (_, number), (_, later) in pairwise(found))
    if counting >= max(4, 0.6 * lines):
        return found
    fifths = [(row, number) for row, number in found if int(number[1]) % MARGIN_STEP == 0]
    links = _fifth_links(fifths)
    rising = [(first, second) for first, second in links if int(second[1][1]) > MARGIN_STEP]
    is_short = lines < 3 * MARGIN_STEP and all(second[0] - first[0] > 2 for first, second in rising)
    # Paragraphs that are numbered without a point have their fifths too.
    if len(rising) < max(1 if is_short else 2, lines / 15, counting / 2):
        return []
    linked = {row for link in links for row, _ in link}
    return [(row, number) for row, number in fifths if row in linked]


def _fifth_links(fifths: list[Numbered]) -> list[tuple[Numbered, Numbered]]:
    """Numbers that follow each other in a margin. Of rivals, the two most nearly five lines apart win."""
    pairs = [
        (abs(second[0] - first[0] - MARGIN_STEP), first, second)
        for at, first in enumerate(fifths)
        for second in fifths[at + 1 : at + MARGIN_STEP]
        if second[0] - first[0] <= 2 * MARGIN_STEP
        and int(second[1][1])
        in (int(first[1][1]) + MARGIN_STEP, MARGIN_STEP * (int(first[1][1]) >= 20) or None)
    ]
    links, firsts, seconds = [], set(), set()
    for _, first, second in sorted(pairs, key=itemgetter(0)):
        if first[0] not in firsts and second[0] not in seconds:
            links.append((first, second))
            firsts.add(first[0])
            seconds.add(second[0])
    return links


def strip_run_in_numbers(draft: Draft) -> None:
    """The numbers of every line, once the lines were joined."""
    if not FIRST_LOOSE_NUMBERS.match(draft.text):
        return
    numbers = list(LOOSE_NUMBER.finditer(draft.text))
    # A margin that starts with 01 has no single digits.
    numbers = [number for number in numbers if len(number[0]) >= len(numbers[0][0])]
    margin = _longest_count(numbers)
    if len(margin) >= 2 * MARGIN_STEP:
        if len(draft.text) - numbers[margin[-1]].end() > WIDEST_LINE or _has_rival(numbers, margin):
            draft.doubts.append(RUN_IN_NUMBERS)
        draft.rewrite((max(0, numbers[at].start() - 1), numbers[at].end(), "") for at in margin)


def _longest_count(numbers: Sequence[re.Match[str]]) -> list[int]:
    """The most numbers that count on from the first, anew on each page. Of equals, the most evenly spaced."""
    best = {0: (1, 0, 0)}  # for a count that ends there: its length, its evenness, and the number before
    reached = [0]
    for at, number in enumerate(numbers[1:], 1):
        reached = [last for last in reached if number.start() - numbers[last].end() <= WIDEST_LINE]
        value = int(number[0])
        ways = [
            (best[last][0] + 1, best[last][1] - (number.start() - numbers[last].start()) ** 2, last)
            for last in reached
            if (before := int(numbers[last][0])) == value - 1
            or (value == 1 and before >= FEWEST_LINES_ON_PAGE)
        ]
        if ways:
            best[at] = max(ways)
            reached.append(at)
    margin = [max(best, key=best.__getitem__)]
    while margin[-1]:
        margin.append(best[margin[-1]][2])
    return margin[::-1]


def _has_rival(numbers: Sequence[re.Match[str]], margin: Sequence[int]) -> bool:
    """Whether a telling number could be the line's instead, and the lines still fit the page."""
    width = max(numbers[later].start() - numbers[at].end() for at, later in pairwise(margin))
    text = numbers[0].string
    # A Hebrew order closes its decision.
    earliest = min(len(text) * 2 // 3, len(text) - LONGEST_ORDER) if "ה" in text else 0
    for before, at, after in zip(margin, margin[1:], [*margin[2:], len(numbers)], strict=False):
        own, end = numbers[at], numbers[after].start() if after < len(numbers) else len(text)
        for rival in numbers[before + 1 : after]:
            is_apart = rival[0] == own[0] and abs(rival.start() - own.start()) > len(own[0]) + 1
            fits = is_apart and max(rival.start() - numbers[before].end(), end - rival.end()) <= width
            if (
                fits
                and own.start() >= earliest
                and any(TELLING_NUMBER.match(text, each.start()) for each in (own, rival))
            ):
                return True
    return False
