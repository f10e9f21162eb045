"""From one defendant's rulings to clauses, and the reasons to doubt them."""

import math
from collections.abc import Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.tally import TERMS
from lawpipes.lang.zh.convictions import Conviction, Role, Ruling
from lawpipes.lang.zh.dispositions import PRINCIPAL
from lawpipes.records import Kind

# Articles 69 and 72 of the Criminal Law.
LONGEST_TERM = 25 * 12
LONGEST_SUSPENDED_TERM = 3 * 12
# The least is 1,000 yuan, or 500 for a minor, but courts go below that.
LEAST_FINE = 100


def clauses_of(conviction: Conviction, on_review: bool) -> list[Clause]:
    counts = conviction.in_role(Role.COUNT)
    mergers = _mergers(conviction)
    terms = [ruling for ruling in mergers if ruling.of(*TERMS)]
    clauses = [clause for ruling in counts for clause in ruling.clauses if clause.quantity != 0]
    if terms and conviction.merges_earlier and counts and _is_served_term(terms[-1]):
        clauses = _with_earlier_term(conviction, clauses, terms)
    elif terms:
        clauses += _combined(terms[-1])
    clauses += [clause for ruling in mergers[-1:] for clause in ruling.of(Kind.SUPERVISION, Kind.NO_PENALTY)]
    clauses += _combined_fine(mergers, clauses)
    doubt = conviction.doubt or _doubt(conviction, terms, on_review)
    return [replace(clause, who=(conviction.name,), doubt=clause.doubt or doubt) for clause in clauses]


def gravity(count: Ruling) -> tuple[bool, float]:
    return bool(count.of(Kind.DEATH)), _months(count.of(*TERMS))


def _mergers(conviction: Conviction) -> list[Ruling]:
    """What the court decides after the last count; or else the bare sum, where it decides nothing more."""
    last_count = max(
        (i for i, ruling in enumerate(conviction.rulings) if ruling.role == Role.COUNT), default=-1
    )
    later = conviction.rulings[last_count + 1 :]
    return [r for r in later if r.role == Role.COMBINED] or [r for r in later if r.role == Role.SUM]


def _is_served_term(ruling: Ruling) -> bool:
    return not ruling.of(Kind.SUSPENSION, Kind.LIFE, Kind.DEATH)


def _combined(ruling: Ruling) -> list[Clause]:
    first, *others = ruling.of(*TERMS)
    return [replace(first, combined=True), *others, *ruling.of(Kind.SUSPENSION)]


def _combined_fine(mergers: Sequence[Ruling], clauses: Sequence[Clause]) -> list[Clause]:
    """The last fine that the court decides on. A confiscation of everything absorbs the counts' fines."""
    fines = next((ruling.of(Kind.FINE) for ruling in reversed(mergers) if ruling.of(Kind.FINE)), [])
    stated = [fine for fine in fines if fine.quantity != 0]
    absorbing = fines if any(clause.kind == Kind.FINE for clause in clauses) else []
    return [replace(fine, combined=True) for fine in (stated or absorbing)[:1]]


def _with_earlier_term(conviction: Conviction, own: list[Clause], mergers: list[Ruling]) -> list[Clause]:
    """The last combined term is the total, and this case's own term stays beside it."""
    terms = mergers[-1].of(Kind.PRISON)
    unknown = any(term.quantity is None for term in terms)
    total = replace(
        terms[0], kind=Kind.TOTAL, end=terms[-1].end, quantity=None if unknown else _months(terms)
    )
    earlier = [clause for ruling in conviction.in_role(Role.EARLIER) for clause in ruling.of(Kind.PRISON)]
    activated = earlier[0] if len(earlier) == 1 else replace(total, quantity=None)
    own_terms = [clause for clause in own if clause.kind == Kind.PRISON]
    if len(own_terms) > 1 and len(mergers) > 1 and not mergers[0].follows_earlier:
        own = own + _combined(mergers[0])
    elif len(own_terms) > 1:
        total.doubt = (
            "several counts are merged with an earlier term, so this case's own term is an upper bound"
        )
        if _months(own_terms) > _months(terms):
            own = [*own, replace(total, kind=Kind.PRISON, combined=True)]
    return [*(c for c in own if c.kind != Kind.SUSPENSION), replace(activated, kind=Kind.ACTIVATED), total]


def _doubt(conviction: Conviction, mergers: list[Ruling], on_review: bool) -> str | None:
    counts = conviction.in_role(Role.COUNT)
    parts = [clause for ruling in counts for clause in ruling.of(*TERMS)]
    final = mergers[-1:] or counts
    term = _months([clause for ruling in final for clause in ruling.of(*TERMS)])
    if not counts and conviction.merges_earlier:
        return "an earlier term is merged, and no term was read for this case"
    if not mergers and len(parts) > 1:
        return "several terms are imposed, and no combined term was read"
    if len(counts) == len(conviction.rulings) > 1 and not counts[0].of(*PRINCIPAL):
        return "a fine and another penalty are imposed apart, and no combined sentence was read"
    if any(count.of(*TERMS) and not count.is_plain for count in counts[1:]) and counts[0].charge:
        return "a term may be another case's"
    if not mergers and conviction.merges_earlier and term < math.inf:
        return "an earlier term is named, and no combined term was read"
    if mergers and parts and term < max(_months([part]) for part in parts):
        return "the combined term is shorter than one of the counts"
    # A higher court may combine its new term with counts that it upheld.
    if mergers and parts and not conviction.merges_earlier and not on_review and term > _months(parts) + 0.01:
        return "the combined term is longer than the counts together"
    if any(0 < (fine.quantity or 0) < LEAST_FINE for ruling in counts for fine in ruling.of(Kind.FINE)):
        return "the fine is implausibly small"
    own, combined = _fines(conviction, Role.COUNT), _fines(conviction, Role.COMBINED)
    if own and combined and combined[-1] < max(own):
        return "the combined fine is less than one of the counts'"
    if own and combined and not conviction.merges_earlier and not on_review and combined[-1] > sum(own) + 1:
        return "the combined fine is more than the counts' together"
    if LONGEST_TERM < term < math.inf:
        return "the term is longer than the law allows"
    periods = [suspension.period or term for ruling in final for suspension in ruling.of(Kind.SUSPENSION)]
    if periods and term > LONGEST_SUSPENDED_TERM:
        return "the term is too long to be suspended"
    if periods and periods[-1] < term:
        return "the probation period is shorter than the term"
    return None


def _fines(conviction: Conviction, role: Role) -> list[float]:
    fines = (fine.quantity for ruling in conviction.in_role(role) for fine in ruling.of(Kind.FINE))
    return list(filter(None, fines))


def _months(terms: Sequence[Clause]) -> float:
    return sum((term.quantity or 0) if term.kind == Kind.PRISON else math.inf for term in terms)
