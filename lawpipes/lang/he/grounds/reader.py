"""Joins the statements of an Israeli decision into each defendant's grounds."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from lawpipes.grounds import Factor
from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.grounds import facts
from lawpipes.lang.he.grounds.concordance import Concordance, Cues
from lawpipes.lang.he.grounds.conduct import CONDUCT, DEPARTS, conduct, departure
from lawpipes.lang.he.grounds.dock import OTHER_PERSON, Dock
from lawpipes.lang.he.grounds.people import BIRTH, SHE, WAS_BORN, birth_years, sexes
from lawpipes.lang.he.grounds.plea import ADMITS, AGREED, BARGAIN, LIMITS, THE_BARGAIN, pleas
from lawpipes.lang.he.grounds.range_talk import RANGE_WORDS, RUNS
from lawpipes.lang.he.grounds.record import RECORD_WORDS, prior_records
from lawpipes.lang.he.grounds.requests import ASKS, LIFE
from lawpipes.lang.he.grounds.terms import ADOPTS_RANGE, sentencing_terms
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.offences import Convictions
from lawpipes.lang.he.order.appeal import is_appeal
from lawpipes.lang.judgment import Extent
from lawpipes.records import Family, Kind
from lawpipes.rules.attribution import EVERYONE, Statement, Who
from lawpipes.rules.findings import Findings, Rule
from lawpipes.text.clean import CleanText

FIRST = Rule(last_wins=False)
FIRST_IS_SURE = Rule(last_wins=False, conflict_is_doubt=False)
RULES = {
    "requested": FIRST_IS_SURE,
    "requested_range": FIRST_IS_SURE,
    "birth_year": FIRST,
    "blood_alcohol": FIRST,
    Factor.AGREED_SENTENCE: FIRST_IS_SURE,
}
FACTOR_OF_DERIVED = {"ניסיון": Factor.ATTEMPT, "סיוע": Factor.ACCESSORY}
OTHERS_ONLY = "a range was read only for other defendants"
ABOVE = "the term is above the ranges that were read"
EXCEEDED = "the term is above the request that was read"
CUES = Cues(
    *(OTHER_PERSON, RUNS, SHE, facts.UNIT_LEFT_OUT),
    *(ASKS, LIFE, RANGE_WORDS, ADOPTS_RANGE, *RECORD_WORDS, BIRTH, WAS_BORN, DEPARTS),
    *(ADMITS, THE_BARGAIN, *BARGAIN, *LIMITS, *AGREED, *(cue for _, cue in CONDUCT)),
)
GAINFUL = (Family.PROPERTY, Family.FRAUD, Family.CORRUPTION)


class Decision:
    """One decision while its grounds are read. It has at least one sentence."""

    def __init__(
        self,
        clean: CleanText,
        sentences: Sequence[Extent],
        body_start: int,
        order: Order,
        order_start: int | None,
        convictions: Convictions,
    ) -> None:
        text = clean.text
        self.clean, self.convictions = clean, convictions
        self.order_start = len(text) if order_start is None else order_start
        self.clauses_of = order.by_defendant() or {None: []}
        dock = Dock(Concordance(text, CUES), list(self.clauses_of), body_start, convictions.sole_number)
        self.speakers = Speakers(sentences, dock, is_appeal(text, body_start))
        self.terms: list[Statement] = []

    def read_terms(self) -> list[Statement]:
        self.terms += sentencing_terms(self.speakers, self.order_start)
        return self.terms

    def read_figures(self) -> Iterator[Statement]:
        speakers, convictions = self.speakers, self.convictions
        offences = [convictions.offences(name) for name in self.clauses_of]
        families = {offence.family for own in offences for offence in own}
        end = facts.facts_end(speakers, speakers.body_start + convictions.start, self.order_start)
        may_be_drugs = families == {Family.OTHER} and speakers.text.find("פקודת הסמים", 0, end) >= 0
        if Family.DRUGS in families or not families or may_be_drugs:
            yield from facts.drugs(speakers, end, self.order_start)
        if any(own[0].family in GAINFUL for own in offences if own):
            yield from facts.amounts(speakers, end)
        yield from facts.blood_alcohol(speakers, end)

    def read_outcome(self) -> Iterator[Statement]:
        """What each one's offences and sentence show. It follows `read_terms`."""
        speakers, offset = self.speakers, self.speakers.body_start
        for name, clauses in self.clauses_of.items():
            who = (name,) if speakers.dock.is_shared else EVERYONE
            for derived, start, end in self.convictions.derived(name):
                if factor := FACTOR_OF_DERIVED.get(derived):
                    yield Statement(factor, offset + start, offset + end, who=who)
            yield from _from_order(speakers, clauses, self.terms, who)


STEPS: tuple[Callable[[Decision], Iterable[Statement | None]], ...] = (
    Decision.read_terms,
    lambda decision: sexes(decision.speakers.dock, decision.speakers.is_appeal),
    lambda decision: birth_years(decision.speakers),
    lambda decision: prior_records(decision.speakers),
    lambda decision: pleas(decision.speakers),
    lambda decision: conduct(decision.speakers),
    Decision.read_figures,
    Decision.read_outcome,
)


def read_grounds(decisions: Sequence[Decision]) -> list[Findings]:
    """Each step is taken in all of them before the next, so that its rules stay in the processor's cache."""
    found = [[list(step(decision)) for decision in decisions] for step in STEPS]
    return [
        Findings(decision.clean, chain(*statements), RULES)
        for decision, *statements in zip(decisions, *found, strict=True)
    ]


def _doubt_low_requests(clauses: list[Clause], terms: list[Statement], who: Who) -> None:
    """Courts seldom exceed a request, so such a one is often another's, or is for one count."""
    if any(clause.kind in (Kind.SERVED_PART, Kind.SUSPENSION) for clause in clauses):
        return
    term = max((clause.quantity or 0 for clause in clauses if clause.kind == Kind.PRISON), default=0)
    for statement in terms:
        is_own = statement.ground == "requested" and (not who or who == statement.who)
        if is_own and term > (statement.value[1] or term):
            statement.doubt = EXCEEDED


def _from_order(
    speakers: Speakers, clauses: list[Clause], terms: list[Statement], who: Who
) -> Iterator[Statement]:
    """An earlier suspended term proves a record, and a term below the range a departure."""
    for clause in clauses:
        if clause.kind in (Kind.ACTIVATED, Kind.EXTENSION):
            yield Statement("prior_record", clause.start, clause.end, who=who, rank=1)
    _doubt_low_requests(clauses, terms, who)
    all_ranges = [statement for statement in terms if statement.ground == "ranges" and statement.value]
    ranges = [s for s in all_ranges if not who or not s.who or who[0] in s.who]
    if all_ranges and not ranges:
        yield replace(all_ranges[0], value=None, who=who, part=False, doubt=OTHERS_ONLY)
    if not ranges:
        return
    lows = [low for statement in ranges for low, _ in statement.value]
    term = sum(clause.quantity or 0 for clause in clauses if clause.kind == Kind.PRISON)
    highs = [high for statement in ranges for _, high in statement.value]
    if None not in highs and term > sum(highs):
        ranges[0].doubt = ABOVE
    is_below = any(term < low if low is not None else not term for low in lows)
    term = next((clause.quantity or 0 for clause in clauses if clause.kind == Kind.SERVED_PART), term)
    may_be_below = any(low is None or 0 < low >= term for low in lows)
    if may_be_below and (statement := departure(speakers, ranges[0].start, is_below)):
        yield replace(statement, who=who)
