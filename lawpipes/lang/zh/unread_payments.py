"""Sums that an order has someone pay to a victim, and that no restitution accounts for."""

import re
from collections.abc import Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.debts import SUM_OF_MONEY
from lawpipes.lang.zh.restitution import IN_A_NAME, SEIZED
from lawpipes.records import Kind
from lawpipes.rules.leftovers import USED, overwritten

UNREAD_PAYMENT = "the order has a payment to a victim that was not read"
# "compensates" (赔偿, 退赔); "returns" or "pays" (返还, 支付) to "the victim" or "the plaintiff"
PAYS_VICTIM = re.compile(
    "(?<![已未所])(?:赔偿|退赔|赔付|(?:退还|返还|支付|给付)(?=[^，]{0,30}(?:被害|原告)))(?![的款金])"
)
# The money is seized, recovered (追缴), forfeited (没收, 国库), a court fee (受理费), refused (驳回, 不予)
# or paid (已, 退缴的); or an insurer (保险), a company (公司) or a civil defendant (诉讼被告) pays it.
NO_CONVICTS_DEBT = re.compile(
    f"{SEIZED}|追缴|没收|国库|受理费|驳回|不予|已|退[缴出交赔][的在]|保险|公司.{{0,30}}赔|诉讼被告"
)
DENIES_LIABILITY = "不承担"
SENTENCE, PART = re.compile("[^。]+"), re.compile("[^；]+")


def payment_doubts(text: str, clauses: Sequence[Clause]) -> list[str]:
    """`text` is the operative text. An unknown or denied liability may be for any sum before it."""
    if not PAYS_VICTIM.search(text):
        return []
    duties = [clause for clause in clauses if clause.kind == Kind.RESTITUTION]
    read = overwritten(text, ((duty.start, duty.end) for duty in duties))
    settled_until = max([text.rfind(DENIES_LIABILITY), *(d.end for d in duties if d.quantity is None)])
    left = overwritten(text, ((clause.start, clause.end) for clause in clauses))
    for start, end in map(re.Match.span, SENTENCE.finditer(text)):
        verb = PAYS_VICTIM.search(text, start, end)
        if not verb or start < settled_until:
            continue
        # Beside a duty that was read, each part of the sentence speaks for itself.
        for part in (PART if USED in read[start:end] else SENTENCE).finditer(text, start, end):
            sums = SUM_OF_MONEY.finditer(left, max(part.start(), verb.end()), part.end())
            if not NO_CONVICTS_DEBT.search(part[0]) and not all(IN_A_NAME.fullmatch(s[0]) for s in sums):
                return [UNREAD_PAYMENT]
    return []
