"""Tells the prison terms of one sentence apart: actual, suspended, activated, extended or a total."""

import re
from dataclasses import replace
from operator import attrgetter

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.lengths import ADJACENT, PARTS, USUAL_PERIODS, Lengths
from lawpipes.lang.he.order.statement import NEAR, Measure, Noun, Statement
from lawpipes.lang.he.order.wording import asides, earlier, items, suspension
from lawpipes.records import Kind

# "unless he offends": אלא אם יעבור
UNLESS_OR_IF = re.compile("אלא|אם ")
# A length that shares the noun before it. "of 8 and": בני 8 ו-
SECOND_LENGTH = re.compile(r"(?:\d ו ?-? ?| ו(?:של|בן) )$")
# "and another 4": חודשים ועוד 4; "and a suspended term": בפועל, ומאסר מותנה
NEXT_TERM = re.compile(" ועוד |[,;] ו?(?:עונש )?ה?מאסר ")
# A condition after these is not the term's. "and activated": והפעיל; "beside a penalty": לצד עונש\x20
OTHER_PENALTY = re.compile("הו?פעל|[המא]פעיל|, פסילה $|(?:, | ו|צד |וכן )(?:עונש|עונשים|ענישה) $")
START, TAKEN = attrgetter("start"), attrgetter("taken")
FOR_EACH = "an item is for each of several, and the order gives no total"
# An actual term's words reach no further than this to a condition that is its own.
REACH_OF_CONDITION = 25


def read_terms(lengths: Lengths) -> list[Clause]:
    """The sentence's items other than money, each running to the next one."""
    statement = lengths.statement
    found = lengths.clauses + _without_length(lengths)
    if not found:
        return []
    found.sort(key=START)
    openings = [*map(START, found)]
    openings += [
        n.start for n in statement.nouns if not (n.taken or n.definite) and statement.is_further_item(n)
    ]
    openings += [statement.activation.start()] if statement.activation and _own_object(statement) else []
    if statement.tells_overlap:  # "..., and the suspended term shall be added to it"
        openings += [n.start for n in statement.nouns if n.definite and n.is_joined and n.topic == "prison"]
    clauses: list[Clause] = []
    for item in found:
        length_end = item.end
        item.end = min((start for start in openings if start >= length_end), default=statement.end)
        if item not in lengths.terms:
            clauses.append(item)
            continue
        measure = next((each for each in lengths.periods if item.start < each.start < item.end), None)
        period = measure.value if measure else None
        if item.kind in PARTS:
            clauses += _with_rest(statement, item, length_end, period)
        else:
            is_closed = _is_closed(statement, clauses, item)
            is_totalled = found[-1] is not item and any(_is_later_total(each, item) for each in found)
            read = _classify(statement, item, length_end, period, is_closed, is_totalled)
            clauses += read
            lengths.unexplained |= lengths.pronounces and not (read or statement.extension)
            if measure and item.kind == Kind.SUSPENDED and _has_period_first(item, measure):
                item.quantity, item.period = item.period, item.quantity
    return clauses


def _is_later_total(total: Clause, term: Clause) -> bool:
    return (
        total.kind == Kind.TOTAL and total.start > term.start and (total.quantity or 0) > (term.quantity or 0)
    )


def _is_closed(statement: Statement, before: list[Clause], term: Clause) -> bool:
    """A total closes the activation, as does a comma in a run of items. A conditional term is then new."""
    if len(before) < 2:
        return False
    is_in_run = (
        before[0].kind == Kind.PRISON
        and before[-1].kind == Kind.ACTIVATED
        and statement.text.endswith((", ", "; "), 0, term.start)
        and not earlier.OVERLAP.search(statement.text, term.start, term.end)
    )
    return is_in_run or any(clause.kind == Kind.TOTAL for clause in before[1:])


def _own_object(statement: Statement) -> Noun | None:
    """As in "..., and activate the bond": the verb opens a further item, and leaves those before it alone."""
    verb = statement.activation
    if verb is None or not statement.goes_on_to_activate:
        return None
    noun = next((each for each in statement.nouns if verb.end() < each.start < verb.end() + ADJACENT), None)
    return noun if noun and (noun.taken or noun.topic != "prison") else None


def _has_period_first(term: Clause, second: Measure) -> bool:
    """As in "a suspended term for three years, of six months"."""
    is_length = second.value < min(USUAL_PERIODS) or second.left.endswith((", של ", " בן "))
    return is_length and term.quantity in USUAL_PERIODS[1:]


def _without_length(lengths: Lengths) -> list[Clause]:
    statement = lengths.statement
    if (
        statement.nouns
        and not (statement.activation or statement.extension)
        and all(map(TAKEN, statement.nouns))
    ):
        return []
    clauses = [
        Clause(Kind(noun.topic), noun.start, noun.end)
        for noun in statement.nouns
        if not (noun.definite or noun.taken)
        and (_is_life_or_death(statement, noun) or statement.text.endswith("צו מבחן", 0, noun.end))
    ]
    prison = next((noun for noun in statement.nouns if noun.topic == "prison"), None)
    is_about_terms = prison or (not statement.nouns and "תנאי" in statement.words)
    if is_about_terms and statement.extension:
        clauses.append(Clause(Kind.EXTENSION, *statement.extension.span()))
    elif (noun := _own_object(statement)) and noun.topic == "bond":
        pass
    elif is_about_terms and statement.activation:
        is_known = lengths.previous is not None and lengths.previous.kind == Kind.ACTIVATED
        is_conditional = "תנאי" in statement.words or suspension.SAYS_CONDITIONAL.search(statement.words)
        has_length = any(_is_activated(statement, term, term.end) for term in lengths.terms)
        if (
            is_conditional or (lengths.shares and lengths.shares[0].start > statement.activation.end())
        ) and not (is_known or has_length):
            clauses.append(Clause(Kind.ACTIVATED, *statement.activation.span()))
    elif (
        prison
        and not (prison.taken or prison.definite or lengths.previous)
        and _is_unmeasured(statement, prison)
    ):
        clauses.append(Clause(Kind.PRISON, prison.start, prison.end))
    elif not (statement.nouns or statement.measures or lengths.previous) and (
        held := items.CONTENT_WITH_DETENTION.search(statement.text, statement.start, statement.stop)
    ):
        clauses.append(Clause(Kind.PRISON, *held.span()))
    return clauses


def _is_life_or_death(statement: Statement, noun: Noun) -> bool:
    """Not what an offence carries, nor a sentence that is being served already."""
    if noun.topic not in ("life", "death"):
        return False
    text, stem = statement.text, noun.start + len(noun.prefix)
    left = text[max(statement.start, stem - NEAR) : stem]
    leads = (asides.CARRIES, asides.RUNS_WITH, asides.UNDERGOES)
    return not (any(lead.search(left) for lead in leads) or asides.IMPOSED_EARLIER.match(text, noun.end))


def _is_unmeasured(statement: Statement, prison: Noun) -> bool:
    """A term as long as the detention, or one whose number the text has lost."""
    phrase = statement.text[prison.end : min(statement.stop, prison.end + 2 * NEAR)].split("על תנאי")[0]
    as_detained = items.AS_DETAINED.search(phrase) and not asides.DEDUCTS.search(phrase)
    return bool(as_detained or items.UNIT_ALONE.search(statement.text, statement.start, prison.start))


def _is_activated(statement: Statement, term: Clause, length_end: int) -> bool:
    """A term after "I activate", or a conditional one before "shall be activated"."""
    activation = statement.activation
    if activation is None or term.kind != Kind.PRISON:
        return False
    if any(each.end == length_end and statement.leaves_activation(each) for each in statement.measures):
        return False
    if length_end > activation.start() or earlier.INCLUDES.search(
        statement.text, statement.start, term.start
    ):
        return True
    if _own_object(statement):
        return False
    is_second = SECOND_LENGTH.search(statement.text, max(0, term.start - NEAR // 4), term.start)
    words = statement.text[statement.start if is_second else term.start : activation.start()]
    words = NEXT_TERM.split(words)[0]
    is_earlier = suspension.SAYS_CONDITIONAL.search(words) or earlier.EARLIER_TERM.search(words)
    return bool(is_earlier) and "בפועל" not in words and not suspension.STATES_CONDITION.search(words)


def _with_rest(statement: Statement, part: Clause, length_end: int, period: float | None) -> list[Clause]:
    """A part of a split term, and after a served part the words "the rest is suspended" as a clause."""
    part.period = period
    rest = suspension.REST_SUSPENDED.search(statement.text, length_end, min(statement.end, part.end + NEAR))
    if rest and part.kind == Kind.SERVED_PART and rest.start() <= part.end:
        return [part, Clause(Kind.SUSPENDED, rest.start(), max(part.end, rest.end()))]
    return [part]


def _classify(
    statement: Statement,
    term: Clause,
    length_end: int,
    period: float | None,
    is_closed: bool,
    is_totalled: bool,
) -> list[Clause]:
    words = statement.text[term.start : term.end]
    is_conditional = "condition" in statement.cues and _is_conditional(words, length_end - term.start)
    is_earlier = is_conditional and (
        earlier.EARLIER_TERM.search(words)
        or earlier.HANGS_OVER.search(statement.text, statement.start, term.start)
    )
    states_condition = is_conditional and suspension.STATES_CONDITION.search(words)
    is_new = (states_condition or (is_conditional and is_closed)) and not is_earlier
    may_include = "inclusion" in statement.cues or statement.activation
    includes = _inclusion(statement, term, length_end) if may_include and not is_totalled else None
    if not is_new and (term.kind == Kind.TOTAL or includes or _is_activated(statement, term, length_end)):
        if (
            includes
            and statement.activation
            and term.kind == Kind.PRISON
            and earlier.MAY_ADD.match(includes[0])
        ):
            term.doubt = "an activated term may be a part of the prison term, or added to it"
        term.kind = Kind.TOTAL if term.kind == Kind.TOTAL or includes else Kind.ACTIVATED
        return [term] if term.kind == Kind.TOTAL else _one_for_each_case(statement, term, length_end)
    extension = statement.extension
    is_extended = extension and (is_conditional or length_end > extension.start())
    if is_earlier and not (states_condition or extension) and statement.tells_overlap:
        term.kind, term.doubt = Kind.ACTIVATED, "an earlier suspended term seems to be activated"
        return [term]
    if (is_earlier and not states_condition) or (
        extension and is_extended and not (is_new and term.start > extension.end() + NEAR)
    ):
        return []
    may_be_split = "split" in statement.cues
    if may_be_split and term.quantity and (share := suspended_share(words)):
        return [term, Clause(Kind.SUSPENSION, term.start, term.end, term.quantity * share, period=period)]
    if is_conditional:
        rest = may_be_split and suspension.REST_SUSPENDED.search(words)
        if rest and (
            suspension.PART_BEFORE.search(words) or not suspension.SUSPENDED.search(words, 0, rest.start())
        ):
            term.doubt = "a part of the term is unexplained"
        if statement.tells_overlap and not states_condition and earlier.OVERLAP.search(words):
            term.doubt = "a suspended term that runs with another may be an activated one"
        if not (states_condition or period) and suspension.LISTED_NEXT.match(statement.text, length_end):
            term.doubt = "the length before a suspended term may be an actual term's"
        term.kind, term.period = Kind.SUSPENDED, period
    return [term]


def _inclusion(statement: Statement, term: Clause, length_end: int) -> re.Match[str] | None:
    """The words that make a term the total: "including the activated term"."""
    text = statement.text
    return (
        earlier.INCLUDES.search(text, length_end, min(statement.stop, term.end + NEAR))
        or earlier.ITEMISED.search(text, term.start, term.end)
        or earlier.SUM_IN_BRACKETS.match(text, length_end)
    )


def _one_for_each_case(statement: Statement, term: Clause, length_end: int) -> list[Clause]:
    """As in "terms of 6 months each, from cases 1 and 2"."""
    if not earlier.EACH_TERM.match(statement.text, length_end):
        return [term]
    cases = len({*earlier.DOCKET.findall(statement.words)})
    if cases < 2 or sum(measure.start < term.start for measure in statement.measures):
        term.doubt = FOR_EACH
        return [term]
    return [replace(term) for _ in range(cases)]


def suspended_share(words: str) -> float | None:
    if suspension.HALF_SUSPENDED.search(words):
        return 1 / 2
    thirds = suspension.THIRDS.search(words)
    return thirds and (2 / 3 if bool(thirds["two"]) == bool(thirds["suspended"]) else 1 / 3)


def _is_conditional(words: str, length_end: int) -> bool:
    """Not where an actual term's sentence goes on to another: "... consecutive to the suspended term"."""
    condition = suspension.SUSPENDED.search(words)
    if condition is None:
        return False
    between = words[length_end : condition.start()]
    is_actual = "בפועל" in words[: condition.start()] and not UNLESS_OR_IF.search(between, 0, NEAR)
    is_distant = is_actual and len(between) > REACH_OF_CONDITION
    return not (is_distant or OTHER_PENALTY.search(between) or earlier.OVERLAP.search(between))
