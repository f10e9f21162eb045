"""Inside an order, each numeral and punishment word is used, set aside for a reason, or raises a doubt."""

from collections.abc import Iterable, Sequence

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.number_words import HOURS, MONTHS, SHEKELS
from lawpipes.lang.he.order.lengths import FEWEST_COMMUNITY_HOURS, USUAL_PERIODS, Lengths
from lawpipes.lang.he.order.parties import EVERYONE, UNNAMED, is_joint
from lawpipes.lang.he.order.statement import NEAR, Measure, Noun, Statement
from lawpipes.lang.he.order.wording import asides, cue, earlier, items, suspension
from lawpipes.lang.judgment import Quantity
from lawpipes.records import Kind

# What a punishment word leads us to expect, somewhere in the order.
PROMISED = {
    Kind.FINE: (Kind.FINE,),
    Kind.RESTITUTION: (Kind.RESTITUTION,),
    Kind.COMMUNITY_SERVICE: (Kind.COMMUNITY_SERVICE,),
    Kind.SUSPENDED: (Kind.SUSPENDED, Kind.SUSPENSION, Kind.SERVED_PART, Kind.ACTIVATED, Kind.EXTENSION),
    Kind.ACTIVATED: (Kind.ACTIVATED, Kind.TOTAL, Kind.EXTENSION),
    Kind.PRISON: (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL),
}
SMALLEST_SPELT_SUM = 1_000
# "but for defendant 4": למעט נאשם 4; "the other defendants": יתר הנאשמים; "half that sum": מחצית מסכום זה
BY_WAY_OF_ANOTHER = cue("(?:למעט |חוץ מ|פרט ל|יתר |שאר )ה?נאש", r"(?:מחצית|כפל) (?:\S+ )?(?:זה|הסכום)")
# Why a sum is declined. "he has paid": כבר שילם; "that was deposited": שהופקד
WAS_PAID = cue("שיל[םמ]|(?<!י)שול[םמ]|הו?פקי?ד")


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
    if statement.counts and any(_is_stray(statement, count, bool(found)) for count in statement.counts):
        doubts.append("a number in the order is unexplained")
    if found and any(_is_fragment(statement.text, measure) for measure in statement.measures):
        doubts.append("a number in the order is broken")
    if _has_bare_unit(statement) and all(clause.quantity is not None for clause in found):
        doubts.append("a unit in the order has no number")
    if "split" in statement.cues and _has_unread_rest(statement, lengths, found):
        doubts.append("a part of the term is suspended, but its length was not read")
    if "condition" not in statement.cues:
        return doubts
    if any(_may_be_period(statement, clause) for clause in found):
        doubts.append("a suspended term's length may be its period")
    if not found and _is_suspended_term(statement):
        doubts.append("a suspended term has no stated length")
    return doubts


def doubts_of_scope(statement: Statement) -> list[str]:
    """For a sentence that has items and names defendants."""
    return ["an item is worded by way of another defendant's"] * bool(
        BY_WAY_OF_ANOTHER.search(statement.words)
    )


def _has_unread_rest(statement: Statement, lengths: Lengths, found: Sequence[Clause]) -> bool:
    """A term is split, in words that were not understood."""
    last = next(reversed(found), lengths.previous)
    if last is None or last.kind != Kind.PRISON or any(clause.kind != Kind.PRISON for clause in found):
        return False
    start = last.start if found else statement.start
    return suspension.SPLITS.search(statement.text, start, statement.stop) is not None


def _may_be_period(statement: Statement, term: Clause) -> bool:
    """ "Suspended for three years", with no other length, has lost the term's own."""
    if term.kind != Kind.SUSPENDED or term.period or term.quantity not in USUAL_PERIODS[1:]:
        return False
    length = next((m for m in statement.measures if term.start <= m.start < term.end), None)
    return bool(length and length.start > term.start and suspension.FOR_PERIOD_AFTER_GAP.search(length.lead))


def _is_suspended_term(statement: Statement) -> bool:
    opening = next((noun for noun in statement.nouns if noun.start < statement.start + NEAR // 4), None)
    is_item = (
        opening and opening.topic == "prison" and not (opening.definite or opening.prefix or opening.is_verb)
    )
    refers_back = statement.extension or items.THIS_TERM.search(statement.words, 0, NEAR)
    return bool(is_item and not refers_back and suspension.STATES_CONDITION.search(statement.words))


def _may_be_payment(statement: Statement) -> bool:
    """Not costs, bail, forfeiture, an instalment, an item's sum said again, or what a breach will cost."""
    words, lead = statement.words, statement.measures[0].lead
    if (
        statement.topics & {*items.MONEY, "other_money"}
        or items.INSTALMENT.search(lead)
        or earlier.TOTAL.search(lead)
    ):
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
    """Whether one stands between the measures."""
    start = statement.start
    for measure in statement.measures:
        if items.NEEDS_NUMBER.search(statement.text, start, measure.start):
            return True
        start = measure.end + 2
    return items.NEEDS_NUMBER.search(statement.text, start, statement.stop) is not None


def _is_stray(statement: Statement, count: Quantity, in_item: bool) -> bool:
    """Other bare numbers count instalments, offences or victims. These are a piece of a term or a sum."""
    text = statement.text
    if items.MISSPELT_UNIT.match(text, count.end):
        return True
    if not (in_item and text[count.start].isdigit()):
        return (
            in_item and count.value >= SMALLEST_SPELT_SUM and "(" not in text[count.start - 2 : count.start]
        )
    following = next((measure for measure in statement.measures if measure.start == count.end + 1), None)
    if following and text[count.end] == " " and (text[following.start].isdigit() or following.value == 1):
        return True
    return suspension.OF_WHICH_BEFORE.search(text, max(0, count.start - NEAR), count.start) is not None


def passed_over(statement: Statement) -> list[Clause]:
    """A measured fine, restitution or earlier term in a sentence of the order from which nothing was read."""
    words, topics, units = statement.words, statement.topics, {each.unit for each in statement.measures}
    kinds = []
    if SHEKELS in units and "bond" not in topics and "condition" not in statement.cues:
        nouns = [] if WAS_PAID.search(words) and asides.DECLINES.search(words) else statement.nouns
        topics = {noun.topic for noun in statement.undeclined(nouns)}
        kinds = sorted(map(Kind, topics & {"fine", "restitution"}))
    elif MONTHS in units and topics == {"prison"} and "condition" in statement.cues:
        is_earlier = earlier.EARLIER_TERM.search(words) and suspension.SAYS_CONDITIONAL.search(words)
        stays = earlier.STAYS_SUSPENDED.search(words) or asides.DECLINES.search(words)
        kinds = [Kind.ACTIVATED] if is_earlier and not stays else []
    return [Clause(kind, statement.start, statement.stop) for kind in kinds]


def promises(statement: Statement, found: Sequence[Clause]) -> list[Clause]:
    """An item with no quantity for each word that opens one and got none."""
    if (
        statement.activation
        and statement.tells_overlap
        and not (found or statement.measures)
        and statement.topics <= {"prison"}
    ):
        return [
            Clause(Kind.ACTIVATED, *statement.activation.span())
        ]  # "both shall be activated concurrently"
    loose = [
        noun
        for noun in statement.nouns
        if not (noun.taken or noun.definite or noun.is_verb)
        and (
            (
                found
                and (
                    statement.is_further_item(noun)
                    or "וכן " in statement.text[max(0, noun.start - NEAR // 3) : noun.start]
                )
            )
            or items.OPENS_ITEM.fullmatch(statement.text, statement.start, noun.start)
        )
    ]
    if not loose or asides.DECLINES.search(statement.words) or "קנסות" in statement.words:
        return []
    return [Clause(kind, noun.start, noun.end) for noun in loose if (kind := _promise(statement, noun))]


def _promise(statement: Statement, noun: Noun) -> Kind | None:
    following = statement.text[noun.end : min(statement.stop, noun.end + 2 * NEAR)]
    if noun.topic != "prison":
        return (
            Kind(noun.topic)
            if noun.topic in PROMISED and not suspension.SUSPENDED.search(following)
            else None
        )
    is_short = statement.text.endswith('מע"ת', 0, noun.end)
    if is_short or suspension.IS_CONDITIONAL.match(following.removeprefix(" ופסילה")):
        return Kind.SUSPENDED
    is_work = "community_service" not in statement.topics and items.AS_WORK.match(
        statement.text, noun.start + len(noun.prefix)
    )
    return Kind.PRISON if is_work or suspension.IS_ACTUAL.match(following) else None


def unkept(promised: Iterable[Clause], clauses: Sequence[Clause]) -> list[Clause]:
    """The promised items of a kind that the order never measures. They make its field unknown, not 0."""
    missing = {(item.kind, item.who): item for item in promised if not _is_kept(item, clauses)}
    for (kind, _), item in missing.items():
        name = (
            f"{kind} term"
            if kind in (Kind.PRISON, Kind.SUSPENDED, Kind.ACTIVATED)
            else kind.replace("_", " ")
        )
        item.doubt = f"no quantity was read for the {name} that the order names"
    return list(missing.values())


def _is_kept(item: Clause, clauses: Sequence[Clause]) -> bool:
    bound = {name for clause in clauses if clause.kind in PROMISED[item.kind] for name in clause.who}
    if is_joint(item.who) or item.who == UNNAMED:
        return bool(bound)
    return not bound.isdisjoint((*item.who, EVERYONE, None))
