"""Japanese text without white space or page numbers, so that no wrap or spaced heading hides a word."""

import re
from collections.abc import Iterator
from heapq import merge

from lawpipes.text.clean import CleanText

_BLANK = r"[\s\x00-\x1f\u200b\ufeff\ufffd]"
_DASH = "[-－‐−―]"
_LINE_END = r"(?=[ \t　]*+(?:[\r\n\f]|\Z))"
# A page number between dashes, on a line of its own: - 12 -
_PAGE_NUMBER = rf"(?<![^\r\n\f])[ \t　]{{0,80}}+{_DASH}[ 　]?\d{{1,4}}[ 　]?{_DASH}{_LINE_END}"
NOISE = re.compile(rf"(?=[\s\x00-\x1f\u200b\ufeff\ufffd\-－‐−―])(?:{_PAGE_NUMBER}|[\r\n\f]|{_BLANK})++")
# A narrow number that ends a line, apart from its words: a page's number, or a line's in the margin.
STRAY_NUMBER = re.compile(rf"[0-9](?<!\S[0-9])[0-9]{{0,2}}{_LINE_END}")
MARGIN_NUMBERS = ("5", "10", "15", "20", "25")
SHORTEST_PAGE = 100

# Half-width marks, and the old forms of the characters in an order: 處 is 処, 圓 is 円.
LOOKALIKES = dict(zip("，,､｡（）｢｣處圓豫萬", "、、、。()「」処円予万", strict=True))
# Scanners' slips for "penal servitude", "fine", "suspend" and the formal numeral two
LOOKALIKES |= {"徴役": "懲役", "罸金": "罰金", "猶子": "猶予", "拾式": "拾弐", "役式": "役弐"}
# Some typists end a sentence with a point, which after a verb is never a decimal one: 処する．
LOOKALIKES |= {verb_end + point: f"{verb_end}。" for verb_end in "るたい" for point in "．."}


def clean_up(source: str) -> CleanText:
    noise = (match.span() for match in NOISE.finditer(source))
    numbers = sorted(_page_and_line_numbers(source))
    return CleanText(source, merge(noise, numbers) if numbers else noise, LOOKALIKES)


def _page_and_line_numbers(source: str) -> Iterator[tuple[int, int]]:
    """A bare number is noise only where it counts pages or, with its fellows, every fifth line."""
    numbers = list(STRAY_NUMBER.finditer(source))
    has_margin = {number[0] for number in numbers}.issuperset(MARGIN_NUMBERS[:3])
    page, page_start = 0, -SHORTEST_PAGE
    for number in numbers:
        start, end = number.span()
        before = source[max(0, start - 80) : start].rstrip(" \t　")[-2:]
        at_page_break = "\f" in before + source[end : end + 3]
        is_next_page = int(number[0]) == page + 1 and start - page_start >= SHORTEST_PAGE
        at_edge = not before or start >= SHORTEST_PAGE
        if before[-1:] in "\r\n\f" and (at_page_break or (is_next_page and at_edge)):
            page, page_start = int(number[0]), start
            yield start, end
        elif has_margin and number[0] in MARGIN_NUMBERS:
            yield start, end


def gap_at(clean: CleanText, offset: int) -> str:
    """What was cut just before `clean.text[offset]`."""
    start = clean.to_source(0, offset)[1] if offset else 0
    return clean.source[start : clean.to_source(offset, offset)[0]]


def starts_line(clean: CleanText, offset: int) -> bool:
    """The two ends of the text count too."""
    return offset in (0, len(clean.text)) or any(map(gap_at(clean, offset).__contains__, "\n\r\f"))
