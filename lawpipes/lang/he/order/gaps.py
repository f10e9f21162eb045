"""The traces that an item leaves when the text has lost it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.records import Kind

LETTERS = "אבגדהוזחט"
# "c. A fine": \nג. קנס
ITEM_LETTER = re.compile(rf"\n\(?([{LETTERS}])[.)] ")
# Courts leave whole sentences out of a quotation, but don't break a line off.
# "the defendant was [...]": הנאשם היה\n[...]
OMISSION = re.compile(r"\[(?<=[^.:\]\"]\n\[)(?:\.\.\.|…)]|\[(?:\.\.\.|…)](?=\n[^\w\[(\"])")
LAST_ITEMS = (Kind.FINE, Kind.BOND, Kind.LICENCE_BAN)
LEAD = 600


def doubts_of_gaps(text: str, start: int, clauses: Sequence[Clause]) -> list[str]:
    """`start` is the order's, and `clauses` are its items in the order of the text."""
    doubts = []
    if _skips_letter(text, start, clauses):
        doubts.append("the order's items skip a letter")
    if OMISSION.search(text) or "[...]" in text[max(0, start - LEAD // 4) : clauses[-1].end]:
        doubts.append("a part of the text is left out")
    return doubts


def _skips_letter(text: str, start: int, clauses: Sequence[Clause]) -> bool:
    """Word's automatic letters are absent from many texts, so an item without one fills the gap."""
    ending = f"\n{text[start:]}"
    marks = [(start + mark.start() - 1, LETTERS.index(mark[1])) for mark in ITEM_LETTER.finditer(ending)]
    if marks and marks[0][1] == 1 and marks[0][0] < clauses[0].start:
        return "א." not in text[max(0, start - LEAD) : marks[0][0] + 1]
    # Judges skip letters too, most often among the lesser orders that come last.
    end = next((clause.start for clause in clauses if clause.kind in LAST_ITEMS), clauses[-1].end)
    letters = [letter for _, letter in marks]
    for (at, letter), (next_at, next_letter) in pairwise(marks):
        if next_letter == letter + 2 and letters.count(letter) <= letters.count(0) and next_at < end:
            line_end = text.find("\n", at + 1)
            if not any(line_end < clause.start < next_at for clause in clauses):
                return True
    return False
