"""The traces that an item leaves when the text has lost it."""

import re
from bisect import bisect, bisect_left
from collections.abc import Sequence
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.ending import SHORTEST_WHOLE_DECISION
from lawpipes.lang.tally import TERMS
from lawpipes.records import Kind

LETTERS = "אבגדהוזחט"
# "c. A fine": \nג. קנס
ITEM_LETTER = re.compile(rf"\n\(?([{LETTERS}])[.)] ")
# Courts leave whole sentences out of a quotation, but don't break a line off.
# "the defendant was [...]": הנאשם היה\n[...]
OMISSION = re.compile(r"\[(?<=[^.:\]\"]\n\[)(?:\.\.\.|…)]|\[(?:\.\.\.|…)](?=\n[^\w\[(\"])")
# "2. A fine": \n2. קנס
ITEM_NUMBER = re.compile(r"\n\(?(\d\d?)[.)] ")
# "1. Imprisonment": \n1. מאסר
FIRST_NUMBER = re.compile(r"(?<!\d)1 ?[.)]")
# What an order says only of an item that it has, with the kinds of that item.
# "the rest of the fine": יתרת הקנס; "the public service": צו השל"צ
# A stock notice of how to pay "the fine" follows orders that have none.
# "the compensation shall be paid": הפיצוי ישולם; "from his release from prison": מיום שחרורו ממאסר
# "less the days of detention": בניכוי ימי מעצרו; "the officer for service work": הממונה על עבודות השירות
ECHOES = {
    "a fine": (re.compile("הקנס(?<!יהיה לשלם את הקנס)"), (Kind.FINE,)),
    "compensation": (re.compile("הפיצוי (?:ישול[םמ]|יופקד)|סכום הפיצוי"), (Kind.RESTITUTION,)),
    "public service": (re.compile('השל"[צץ]'), (Kind.COMMUNITY_SERVICE,)),
    "a term": (
        re.compile("שחרורו מה?(?:מאסר|כלא)|בניכוי ימי|הממונה על עבודות|מנה מיום מעצר"),
        (*TERMS, Kind.ACTIVATED, Kind.TOTAL),
    ),
}
LAST_ITEMS = (Kind.FINE, Kind.BOND, Kind.LICENCE_BAN)
LEAD, ECHO_REACH = 600, 400


def doubts_of_gaps(text: str, start: int, clauses: Sequence[Clause]) -> list[str]:
    """`start` is the order's, and `clauses` are its items in the order of the text."""
    doubts = []
    if _skips_letter(text, start, clauses):
        doubts.append("the order's items skip a letter")
    if _skips_number(text, start, clauses):
        doubts.append("the order's items skip a number")
    if len(clauses) == 1 and len(text) > SHORTEST_WHOLE_DECISION and _announces_several(text, clauses[0]):
        doubts.append("several penalties are announced, and one was read")
    if OMISSION.search(text) or "[...]" in text[max(0, start - LEAD // 4) : clauses[-1].end]:
        doubts.append("a part of the text is left out")
    return doubts


def _announces_several(text: str, first: Clause) -> bool:
    """A term that stands alone is judged by its length, in `shape.py`."""
    lead = text[max(0, first.start - LEAD // 4) : first.start]
    return first.kind not in (*TERMS, Kind.EXTENSION) and "עונשים" in lead  # "penalties"


def _skips_letter(text: str, start: int, clauses: Sequence[Clause]) -> bool:
    marks = [(at, LETTERS.index(letter)) for at, letter in _marks(ITEM_LETTER, text, start)]
    if marks and marks[0][1] and marks[0][0] < clauses[0].start:
        return f"{LETTERS[marks[0][1] - 1]}." not in text[max(0, start - LEAD) : marks[0][0] + 1]
    # Judges skip letters too, most often among the lesser orders that come last.
    end = next((clause.start for clause in clauses if clause.kind in LAST_ITEMS), clauses[-1].end)
    letters = [letter for _, letter in marks]
    return any(
        letters.count(letter) <= letters.count(0) for letter in _before_gaps(text, marks, end, clauses)
    )


def _skips_number(text: str, start: int, clauses: Sequence[Clause]) -> bool:
    """A list may go on from the numbers of the paragraphs, so its first item is sought in all the text."""
    marks = [(at, int(number)) for at, number in _marks(ITEM_NUMBER, text, start)]
    if marks and marks[0][1] == 2 and start <= marks[0][0] < clauses[0].start:
        return not FIRST_NUMBER.search(text, 0, marks[0][0])
    return bool(_before_gaps(text, marks, clauses[-1].end, clauses))


def _marks(mark: re.Pattern[str], text: str, start: int) -> list[tuple[int, str]]:
    return [(start + found.start() - 1, found[1]) for found in mark.finditer(f"\n{text[start:]}")]


def _before_gaps(
    text: str, marks: Sequence[tuple[int, int]], end: int, clauses: Sequence[Clause]
) -> list[int]:
    """Word's automatic marks are absent from many texts, so an item without one fills the gap."""
    gaps = (
        (mark, text.find("\n", at + 1), next_at)
        for (at, mark), (next_at, following) in pairwise(marks)
        if following == mark + 2 and next_at < end
    )
    starts = sorted(clause.start for clause in clauses)
    return [mark for mark, after, before in gaps if bisect(starts, after) == bisect_left(starts, before)]


def echo_doubts(text: str, start: int, clauses: Sequence[Clause]) -> list[str]:
    """An item that was lost or not read, where the order goes on to speak of it."""
    kinds, end = {clause.kind for clause in clauses}, clauses[-1].end + ECHO_REACH
    return [
        f"the order speaks of {item}, and none was read"
        for item, (echo, own) in ECHOES.items()
        if kinds.isdisjoint(own) and echo.search(text, start, end)
    ]
