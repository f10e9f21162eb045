"""Tells the prison terms of one sentence apart: actual, suspended, activated, extended or a total."""

import re

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he import wording
from lawpipes.lang.he.lengths import PARTS, Lengths
from lawpipes.lang.he.statement import NEAR, Noun, Statement
from lawpipes.records import Kind

SHORTEST_PERIOD = 12  # a condition runs one to three years (Penal Law, section 52)
# An actual term's words reach no further than this to a condition that is its own.
REACH_OF_CONDITION = 25


def read_terms(lengths: Lengths) -> list[Clause]:
    """The sentence's items other than money, each running to the next one."""
    statement = lengths.statement
    items = sorted([*lengths.clauses, *_without_length(lengths)], key=lambda clause: clause.start)
    openings = sorted(
        [*(item.start for item in items), *(noun.start for noun in statement.nouns if _opens_item(statement, noun))]
    )
    clauses = []
    for item in items:
        length_end = item.end
        item.end = next((start for start in openings if start >= length_end), statement.end)
        if any(item is term for term in lengths.terms):
            periods = [period.value for period in lengths.periods if item.start < period.start < item.end]
            clauses += _classify(statement, item, length_end, periods[0] if periods else None)
        else:
            clauses.append(item)
    return clauses


def _opens_item(statement: Statement, noun: Noun) -> bool:
    """ "... and a suspended term", "... and a fine": an item without a length still ends the one before."""
    lead = statement.text[max(noun.start - 6, 0) : noun.start]
    joined = statement.text[noun.start] == "ו" or lead.endswith(("וכן ", "לצד ", "בצד ", "ועונש "))
    return joined and not (noun.taken or noun.definite)


def _without_length(lengths: Lengths) -> list[Clause]:
    statement = lengths.statement
    clauses = [
        Clause(Kind(noun.topic), noun.start, noun.end)
        for noun in statement.nouns
        if not (noun.definite or noun.taken)
        and (noun.topic in ("life", "death") or statement.text[noun.start : noun.end].endswith("צו מבחן"))
    ]
    prison = next((noun for noun in statement.nouns if noun.topic == "prison"), None)
    about_terms = prison or (not statement.nouns and "תנאי" in statement.words)
    if about_terms and statement.extension:
        clauses.append(Clause(Kind.EXTENSION, *statement.extension.span()))
    elif about_terms and (activation := statement.activation):
        is_known = lengths.previous is not None and lengths.previous.kind == Kind.ACTIVATED
        is_conditional = "תנאי" in statement.words or wording.SAYS_CONDITIONAL.search(statement.words)
        has_length = any(_is_activated(statement, term, term.end, activation) for term in lengths.terms)
        if is_conditional and not (is_known or has_length):
            clauses.append(Clause(Kind.ACTIVATED, *activation.span()))
    elif prison and not (prison.taken or prison.definite or lengths.previous):
        phrase = statement.text[prison.end : min(statement.stop, prison.end + 2 * NEAR)].split("על תנאי")[0]
        lost_its_number = wording.UNIT_ALONE.search(statement.text, statement.start, prison.start)
        if lost_its_number or (wording.AS_DETAINED.search(phrase) and not wording.LESS_DETENTION.search(phrase)):
            clauses.append(Clause(Kind.PRISON, prison.start, prison.end))
    return clauses


def _is_activated(statement: Statement, term: Clause, length_end: int, activation: re.Match[str]) -> bool:
    """A term after "I activate", or a conditional one before "shall be activated"."""
    if term.kind != Kind.PRISON:
        return False
    if length_end > activation.start():
        return True
    words = statement.text[term.start : activation.start()]
    is_earlier = wording.SAYS_CONDITIONAL.search(words) or wording.EARLIER_TERM.search(words)
    return bool(is_earlier) and "בפועל" not in words and not wording.STATES_CONDITION.search(words)


def _classify(statement: Statement, term: Clause, length_end: int, period: float | None) -> list[Clause]:
    words = statement.text[term.start : term.end]
    if term.kind in PARTS:
        term.period = period
        rest = wording.REST_SUSPENDED.search(statement.text, length_end, min(statement.end, term.end + NEAR))
        marks_rest = rest and term.kind == Kind.SERVED_PART and rest.start() <= term.end
        return [term, Clause(Kind.SUSPENDED, rest.start(), max(term.end, rest.end()))] if rest and marks_rest else [term]
    condition = _own_condition(words, length_end - term.start)
    is_earlier = wording.EARLIER_TERM.search(words)
    is_new = condition and wording.STATES_CONDITION.search(words) and not is_earlier
    if is_new:
        term.kind = Kind.PRISON
    elif term.kind == Kind.TOTAL or wording.INCLUDES.search(statement.text, length_end, min(statement.stop, term.end + NEAR)):
        term.kind = Kind.TOTAL
        return [term]
    elif statement.activation and _is_activated(statement, term, length_end, statement.activation):
        term.kind = Kind.ACTIVATED
        return [term]
    if statement.extension and (condition or length_end > statement.extension.start()):
        if not is_new or term.start < statement.extension.end() + NEAR:
            return []
    if term.quantity and wording.HALF_SUSPENDED.search(words):
        return [term, Clause(Kind.SUSPENSION, term.start, term.end, term.quantity / 2, period=period)]
    if not condition:
        return [term]
    term.kind, term.period = Kind.SUSPENDED, period
    # The period came first: "a suspended term for three years, of six months".
    if period and period < SHORTEST_PERIOD and term.quantity in (24, 36):
        term.quantity, term.period = period, term.quantity
    return [] if is_earlier and not wording.STATES_CONDITION.search(words) else [term]


def _own_condition(words: str, length_end: int) -> bool:
    """Not where an actual term's sentence goes on to another: "... consecutive to the suspended term"."""
    cue = wording.SUSPENDED.search(words)
    if cue is None:
        return False
    between = words[length_end : cue.start()]
    is_distant = "בפועל" in words[: cue.start()] and len(between) > REACH_OF_CONDITION and not re.search("אלא|אם ", between[:45])
    return not (is_distant or wording.OVERLAP.search(between) or "הפעל" in between)
