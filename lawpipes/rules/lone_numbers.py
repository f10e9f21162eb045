"""A number that stands alone on a line among the penalties may be a page's, which cleaning could not tell."""

import re

from lawpipes.lang.judgment import Judgment
from lawpipes.text.clean import CleanText

PAGE_IN_ORDER = "a page's number may have run into the order"
# A line of digits alone, in emphasis or a table's cell too
LONE_NUMBER = re.compile(r"\n[ \t\u3000*_|]*+([1-9１-９]\d{0,2})[ \t\u3000*_|\r]*+(?=\n)")
# The number may have broken an item that was then not read, just outside those that were.
AROUND = 200
# No page is this short, so another lone number this near shows that the text sets its numbers apart.
NEAR = 300


def lone_number_doubts(judgment: Judgment) -> list[str]:
    """A doubt if the order is as sound without the number, and then says something else."""
    clean, clauses = judgment.clean, judgment.order.clauses
    start, end = clean.to_source(min(each.start for each in clauses), max(each.end for each in clauses))
    lines = LONE_NUMBER.finditer(clean.source, max(0, start - AROUND), end + AROUND)
    if not (line := next((line for line in lines if _may_be_page(clean, line.start(1))), None)):
        return []
    other = type(judgment)(clean.source[: line.start()] + clean.source[line.end() :])
    if other.order.doubts or any(each.doubt or each.quantity == 0 for each in other.order.clauses):
        return []
    read, without = _imposed(judgment), _imposed(other)
    return [PAGE_IN_ORDER] if without and without != read and _amounts(without) >= _amounts(read) else []


def _imposed(judgment: Judgment) -> list[tuple[str, float | None]]:
    return [(clause.kind, clause.quantity) for clause in judgment.order.clauses]


def _amounts(imposed: list[tuple[str, float | None]]) -> int:
    return sum(quantity is not None for _, quantity in imposed)


def _may_be_page(clean: CleanText, at: int) -> bool:
    offset = clean.from_source(at)
    is_kept = clean.text[offset : offset + 1].isdigit() and clean.to_source(offset, offset + 1)[0] == at
    return is_kept and len(LONE_NUMBER.findall(clean.source, max(0, at - NEAR), at + NEAR)) == 1
