"""A plain second reading of an order: a number that is worded as an item must be some item's quantity.

The rules pass over warnings, reasons and asides, and an item that follows one in its sentence goes with it.
"""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.announcements import ITEM_OPENING
from lawpipes.lang.he.order.statement import NEAR
from lawpipes.lang.he.order.wording import after, asides, before, earlier, suspension
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

OVERLOOKED = "check a quantity that is worded as an item, and is in none"
# "9 months": 9 חודשים; "2,000 shekels": 2,000 ₪; "90 hours": 90 שעות
NUMBER = re.compile(
    r'([1-9](?<![\d.,/].)(?<!ם ו-.)[\d,]*+) (?:(?P<term>חו?דש(?:ים|י)?)|(?P<sum>₪|ש"ח)|(?P<hours>שעות))'
)
_OF = "(?: (?:של|בן|בסך|על סך|בסכום|בהיקף|לתקופה|למשך))+"
# The words before such a number, and after it.
WORDED_AS_ITEM = {
    # "a suspended term of": מאסר על תנאי בן\x20; "he shall serve": ירצה הנאשם\x20; "suspended":  מאסר על תנאי
    "term": (
        before(f"ו?מאסר (?:{suspension.CONDITIONAL}|בפועל){_OF}", "ש?[ית]רצה(?: הנאשמ?[םת])?"),
        after(f"מאסר {suspension.CONDITIONAL}"),
    ),
    # "a fine of": קנס בסך\x20; "as a fine":  כקנס
    "sum": (before(f"ו?(?:קנס|פיצוי)(?: כספי)?{_OF}"), after("כ(?:קנס|פיצוי)")),
    # "community service of": של"צ בהיקף\x20; "of community service":  של"צ
    "hours": (before(f'(?:ו?של"צ|הציבור){_OF}'), after('של"[צץ]|(?:שי?רות )?לתועלת')),
}
# With no bond, jail "otherwise" is a suspended term. "he shall refrain": הנאשם יימנע מכל עבירה
BIDS_REFRAIN = re.compile("(?!.*(?:תחייב|קנס|₪)).*מנע")
LEAD, TAIL = 900, 400


def overlooked(text: str, start: int, clauses: Sequence[Clause]) -> list[str]:
    """`start` is the order's. Before it count only an item's line, and a term with its condition."""
    known = {int(value) for clause in clauses for value in (clause.quantity, clause.period) if value}
    for number in NUMBER.finditer(text, max(0, start - LEAD), max(clause.end for clause in clauses) + TAIL):
        if int(number[1].replace(",", "")) not in known and _is_item(text, number, start, clauses):
            return [OVERLOOKED]
    return []


def _is_item(text: str, number: re.Match[str], order_start: int, clauses: Sequence[Clause]) -> bool:
    leads, follows = WORDED_AS_ITEM[number.lastgroup or ""]
    left = text[max(0, number.start() - NEAR) : number.start()]
    right = text[number.end() : number.end() + 2 * NEAR].partition("\n")[0]
    if not (leads.search(left) or follows.match(right)):
        return False
    line = text[max(0, number.start() - LEAD // 2) : number.start()].rpartition("\n")[2]
    if asides.REPORTED.search(line) or earlier.EARLIER_TERM.search(line):
        return False
    if (
        number["term"]
        and suspension.STATES_CONDITION.search(right)
        and not earlier.EARLIER_TERM.search(right)
    ):
        return True
    if number.start() < order_start and not (
        len(line) < NEAR and ITEM_OPENING.match(line + number[0] + right)
    ):
        return False
    if number["term"]:  # but for one that is extended, served in default, or a share of the term
        is_aside = asides.NO_TERM_AFTER.match(right) or (
            asides.IN_DEFAULT_BEFORE.search(left) and not BIDS_REFRAIN.match(line)
        )
        return not (is_aside or earlier.OVERLAP_AFTER.match(right) or of_kind(clauses, Kind.EXTENSION))
    if "התחייב" in line or suspension.IS_CONDITIONAL.match(right):  # a bond, or a suspended fine
        return False
    # Restitution is multiplied by its victims, or replaced by its total.
    sums = of_kind(clauses, Kind.RESTITUTION) if "פיצוי" in left else []
    return not any(clause.combined or "כל " in line + right for clause in sums)
