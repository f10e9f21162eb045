"""Lines whose edge a scan or a crop cut off, or whose digits went to the edge.

The text is its own dictionary: a phrase that a line break parts often stands whole elsewhere, and in a
clipped text it is longer there.
"""

import re
from collections.abc import Sequence
from itertools import islice, pairwise

from lawpipes.text.places import places

CLIPPED_LINES = "characters are missing at the edges of the lines"
MOVED_NUMBERS = "the numbers have left their places in the lines"
# An extractor may read the digits, which have a font of their own, after the rest of the line: 年 月 日
BARE_DATE = re.compile("年 {1,3}月 {1,3}日")
NUMBERED_YEAR = re.compile(r"年 ?\d+ ?月")
LOST_PARAGRAPHS = "the numbers of the paragraphs skip, so that pages may be missing"
PARAGRAPH_NUMBER = re.compile(r"(\d\d?)\.\s")
MOST_ON_PAGE = 9
NARROWEST_PAGE, WIDEST_PAGE = 15, 130
FULL_LINE = 0.7
# Where a database or a spreadsheet cuts each cell off
CELL_WIDTHS = (254, 255, 256)
MOST_CLIPPED = 2  # characters of a line
MOST_PHRASES, MOST_PLACES = 80, 40
# The characters on each side of a line break that make a phrase
HAN_REACH, HEBREW_REACH = 2, 4
# What each phrase adds to the evidence, and the sums that settle it
WHOLE, UNIQUE, LONGER = -2.0, -0.15, 3.0
INNER_FORMS = tuple("מנצכ")
FEWEST_WIDTHS, RAREST_CUT = 2, 40
SOUND, CLIPPED = -4.0, 6.5


def edge_doubts(lines: Sequence[str]) -> list[str]:
    width = max(map(len, lines))
    if width in CELL_WIDTHS and len({line for line in lines if len(line) == width}) > 1:
        return [CLIPPED_LINES]
    if not NARROWEST_PAGE <= width <= WIDEST_PAGE:
        return []
    rows = list(filter(None, map(str.strip, lines)))
    glue, reach = (" ", HEBREW_REACH) if "ה" in "".join(rows[-9:]) else ("", HAN_REACH)
    text = glue.join(rows)
    if not glue and len(BARE_DATE.findall(text)) > 1 and not NUMBERED_YEAR.search(text):
        return [MOVED_NUMBERS]
    full = max(NARROWEST_PAGE, FULL_LINE * sorted(map(len, rows))[len(rows) * 3 // 4] if rows else 0)
    if glue and _has_cut_words(rows, text):
        return [CLIPPED_LINES]
    if glue and _skips_paragraphs(rows):
        return [LOST_PARAGRAPHS]
    evidence, seen = 0.0, set()
    for row, following in pairwise(rows):
        if len(row) < full:
            continue
        left, right = row[-reach:], following[:reach]
        phrase = left + right
        if len(right) == reach and phrase.replace(glue, "").isalpha() and phrase not in seen:
            seen.add(phrase)
            evidence += _evidence(left, glue, right, text)
            if not SOUND < evidence < CLIPPED or len(seen) == MOST_PHRASES:
                break
    return [CLIPPED_LINES] if evidence >= CLIPPED else []


def _has_cut_words(rows: Sequence[str], text: str) -> bool:
    """Hebrew words end in final forms. Where lines are cut at one column, nothing is lost."""
    cut = [len(row) for row in rows if row.endswith(INNER_FORMS) and row[-2:].isalpha()]
    return len(set(cut)) > FEWEST_WIDTHS and len(cut) * RAREST_CUT > len(rows) and "ם" in text


def _skips_paragraphs(rows: Sequence[str]) -> bool:
    """Judges skip one number, and quote paragraphs by theirs, but seldom skip several again and again."""
    numbers = [int(number[1]) for number in map(PARAGRAPH_NUMBER.match, rows) if number]
    steps = [later - number for number, later in pairwise(numbers)]
    return sum(2 < step <= MOST_ON_PAGE for step in steps) > 1 + sum(step < 0 for step in steps) // 2


def _evidence(left: str, glue: str, right: str, text: str) -> float:
    whole, found = 0, UNIQUE
    for at in islice(places(text, left), MOST_PLACES):
        start = at + len(left + glue)
        gap = text.find(right, start, start + MOST_CLIPPED + len(right)) - start
        # The phrase at the line break is one of them.
        if gap == 0 and (whole := whole + 1) > 1:
            return WHOLE
        # A doubled letter is no lost one.
        if gap > 0 and text[start] not in (left[-1], right[0]):
            found = LONGER
    return found
