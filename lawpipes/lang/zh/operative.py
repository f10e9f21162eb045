"""The words of an order that impose something: all but its asides and its quotations."""

import re
from typing import NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.penalties import find_penalties
from lawpipes.lang.zh.phrases import SMALL_NUMBER
from lawpipes.lang.zh.quotations import REVOCATION, find_quotations
from lawpipes.text.cjk_sentences import enclosures

# What is not to be read is overwritten with these, so that offsets stay as they are.
ASIDE, QUOTED, REVOKED = "\x00", "\x01", "\x02"
RUN_OF_MARKS = re.compile(f"([{QUOTED}{REVOKED}])\\1+")
# Brackets say how a term is reckoned and a fine paid. These hold more: the suspension, （缓刑二年）, or,
# where a bracket was left open and pairs with a stray one, the next defendant's sentence.
NO_ASIDE = re.compile(f"^.缓刑{SMALL_NUMBER}|[。；].{{0,5}}被告人.{{2,40}}罪，判处")
# "(the earlier offence)", "(already sentenced)", which mark a count as another case's
EARLIER_OFFENCE = re.compile("（前罪）|(?<=罪)（已判[决刑处]?）")
# "together with that court's judgment “...”": 与某法院判决书“……”
MERGES_QUOTED = re.compile("[，；。](?:与|连同)[^。；“]*$")
LONGEST_CITATION = 80


class Operative(NamedTuple):
    text: str
    revocations: list[tuple[int, str]]  # where each starts, and its words
    on_review: bool
    penalties: list[Clause]


def find_operative(order: str, on_review: bool) -> Operative:
    text = list(order)
    asides = []
    for start, end in enclosures(order, 0, len(order)):
        # CAIL2018 brackets the choices within a charge: 犯[走私、贩卖]毒品罪
        in_charge = order[start - 1 : start + 1] == "犯["
        if order[start] in "（［[【〔" and not in_charge and not NO_ASIDE.search(order[start:end]):
            asides.append((start, end))
        elif order[start] == "“" and MERGES_QUOTED.search(order, max(0, start - LONGEST_CITATION), start):
            text[start:end] = QUOTED * (end - start)
    # Quotations are found with the brackets still in place, and with the numbers of items: （一）
    for start, end in asides:
        if end - start > len("（二十一）"):
            text[start + 1 : end - 1] = ASIDE * (end - start - 2)
    quotations = find_quotations("".join(text), on_review)
    for start, end in asides:
        text[start:end] = (REVOKED if EARLIER_OFFENCE.fullmatch(order, start, end) else ASIDE) * (end - start)
    revocations = []
    for start, end, revokes in quotations:
        text[start:end] = (REVOKED if revokes else QUOTED) * (end - start)
        if revokes:
            revocations.append((start, order[start:end]))
        elif order.startswith("维持", start):
            # The revocation below stands, so the new term merges with the earlier one again.
            revocations += [(match.start(), match[0]) for match in REVOCATION.finditer(order, start, end)]
    operative = "".join(text)
    return Operative(operative, revocations, on_review, list(find_penalties(operative)))


def squeezed(words: str) -> str:
    """Operative words without their asides, and with one mark for each quotation."""
    return RUN_OF_MARKS.sub(r"\1", words.replace(ASIDE, ""))
