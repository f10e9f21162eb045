"""Inside an order, each numeral and punishment word is used, set aside for a reason, or raises a doubt."""

from collections.abc import Iterable, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import HOURS, MONTHS, SHEKELS
from lawpipes.lang.he.order.lengths import FEWEST_COMMUNITY_HOURS, Lengths
from lawpipes.lang.he.order.statement import NEAR, Measure, Noun, Statement
from lawpipes.lang.he.order.wording import asides, items, suspension
from lawpipes.lang.judgment import Quantity
from lawpipes.records import Kind

# What a punishment word leads us to expect, somewhere in the order.
PROMISED = {
    "fine": (Kind.FINE,),
    "restitution": (Kind.RESTITUTION,),
    "community_service": (Kind.COMMUNITY_SERVICE,),
    "suspended term": (Kind.SUSPENDED, Kind.SUSPENSION, Kind.SERVED_PART, Kind.ACTIVATED, Kind.EXTENSION),
    "prison term": (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL),
}


def unexplained(statement: Statement, lengths: Lengths, found: Sequence[Clause]) -> list[str]:
    """The doubts that one operative sentence raises by itself."""
    doubts = ["a length of time in the order is unexplained"] * lengths.unexplained
    for measure in statement.measures:
        if measure.unit == MONTHS or any(clause.start <= measure.start < clause.end for clause in found):
            continue
        if measure.unit == SHEKELS and _may_be_payment(statement):
            doubts.append("a sum in the order is unexplained")
        elif measure.unit == HOURS and _may_be_service(measure):
            doubts.append("a number of hours in the order is unexplained")
    if any(_is_stray(statement, count, bool(found)) for count in statement.counts):
        doubts.append("a number in the order is unexplained")
    if found and any(_is_fragment(statement.text, measure) for measure in statement.measures):
        doubts.append("a number in the order is broken")
    if _has_bare_unit(statement) and all(clause.quantity is not None for clause in found):
        doubts.append("a unit in the order has no number")
    if not found and _is_suspended_term(statement):
        doubts.append("a suspended term has no stated length")
    return doubts


def _is_suspended_term(statement: Statement) -> bool:
    opening = next((noun for noun in statement.nouns if noun.start < statement.start + NEAR // 4), None)
    is_item = (
        opening and opening.topic == "prison" and not (opening.definite or opening.prefix or opening.is_verb)
    )
    refers_back = statement.extension or items.THIS_TERM.search(statement.words, 0, NEAR)
    return bool(is_item and not refers_back and suspension.STATES_CONDITION.search(statement.words))


def _may_be_payment(statement: Statement) -> bool:
    """Not costs, bail, forfeiture, an instalment, an item's sum said again, or what a breach will cost."""
    words = statement.words
    if statement.topics & {*items.MONEY, "other_money"} or items.INSTALMENT.search(words):
        return False
    return items.PAYS.search(words) is not None and not suspension.STATES_CONDITION.search(words)


def _may_be_service(hours: Measure) -> bool:
    return hours.value > 4 * FEWEST_COMMUNITY_HOURS and not asides.DEADLINE.search(hours.left)


def _is_fragment(text: str, measure: Measure) -> bool:
    """What is left of a number that was partly masked, misread or parted by an odd mark."""
    if text[measure.start].isdigit():
        return items.BROKEN_NUMBER.search(text, max(0, measure.start - 2), measure.end + 2) is not None
    return text.startswith("וחצי שנות", measure.start)


def _has_bare_unit(statement: Statement) -> bool:
    units = items.NEEDS_NUMBER.finditer(statement.text, statement.start, statement.stop)
    return not all(any(m.start <= unit.start() <= m.end + 1 for m in statement.measures) for unit in units)


def _is_stray(statement: Statement, count: Quantity, in_item: bool) -> bool:
    """Other bare numbers count instalments, offences or victims. These are a piece of a term or a sum."""
    text = statement.text
    if items.MISSPELT_UNIT.match(text, count.end):
        return True
    if not (in_item and text[count.start].isdigit()):
        return False
    is_split = text[count.end : count.end + 1] == " " and text[count.end + 1 : count.end + 2].isdigit()
    if is_split and any(measure.start == count.end + 1 for measure in statement.measures):
        return True
    return suspension.OF_WHICH_BEFORE.search(text, max(0, count.start - NEAR), count.start) is not None


def promises(statement: Statement, found: Sequence[Clause]) -> list[str]:
    """The keys of `PROMISED` for the words that open an item and got no quantity."""
    loose = [
        noun
        for noun in statement.nouns
        if not (noun.taken or noun.definite or noun.is_verb)
        and (
            (found and noun.is_joined)
            or items.OPENS_ITEM.fullmatch(statement.text, statement.start, noun.start)
        )
    ]
    if not loose or asides.DECLINES.search(statement.words) or "קנסות" in statement.words:
        return []
    return [topic for noun in loose if (topic := _promise(statement, noun))]


def _promise(statement: Statement, noun: Noun) -> str | None:
    following = statement.text[noun.end : min(statement.stop, noun.end + 2 * NEAR)]
    if noun.topic != "prison":
        return noun.topic if noun.topic in PROMISED and not suspension.SUSPENDED.search(following) else None
    if suspension.IS_CONDITIONAL.match(following):
        return "suspended term"
    return "prison term" if suspension.IS_ACTUAL.match(following) else None


def unkept(promised: Iterable[str], clauses: Sequence[Clause]) -> list[str]:
    kinds = {clause.kind for clause in clauses}
    return [
        f"no quantity was read for the {topic.replace('_', ' ')} that the order names"
        for topic in promised
        if kinds.isdisjoint(PROMISED[topic])
    ]
