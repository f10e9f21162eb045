"""Item numbers that would run into the quantity after them, put in the usual form: "1. "."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lawpipes.text.clean import Edit

_UNIT = "(?:חו?דשי|שנות|ימי|יום|שעות)"
# "a stop on the wrong side": \n.1 מאסר; "no stop": \n2 9 חודשי; "no space": \n1.5 חודשי; "none": \n2.קנס
ODD_NUMBER = re.compile(
    rf"\n(?:\.(?P<turned>\d\d?)(?= )|(?P<bare>[1-9])(?= (?!{_UNIT}|שנים))"
    rf"|(?P<glued>[1-9])\.(?=[א-ת]|\d{{1,3}} {_UNIT}))"
)
LONGEST_ITEM = 1_200


def item_number_edits(text: str, start: int) -> Iterator[Edit]:
    """Only a neighbour with the next number tells "1.5 months" from item 1, of 5 months."""
    marks = list(ODD_NUMBER.finditer(text, start))
    listed = {mark for mark in marks if mark["turned"]}
    for first, second in pairwise(marks):
        style = first.lastgroup or ""
        is_next = style == second.lastgroup and int(first[style]) + 1 == int(second[style])
        are_halves = all(text.startswith(".5 ", mark.end() - 1) for mark in (first, second))
        is_in_run = first in listed or first[style] == "1"
        if is_next and is_in_run and not are_halves and second.start() - first.end() < LONGEST_ITEM:
            listed |= {first, second}
    for mark in marks:
        if mark in listed:
            yield mark.start() + 1, mark.end(), f"{mark[mark.lastgroup or '']}.{' ' * bool(mark['glued'])}"
