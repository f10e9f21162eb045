"""From clauses to records: the arithmetic of counts, splits, activation and totals."""

from collections.abc import Iterable, Sequence
from typing import Any

from lawpipes.lang.clauses import Clause
from lawpipes.records import Kind

TERMS = (Kind.PRISON, Kind.LIFE, Kind.DEATH)
PART_OF_TERM = (Kind.SUSPENSION, Kind.SERVED_PART)
MONEY = (Kind.FINE, Kind.RESTITUTION, Kind.BOND)
SUMMED = (Kind.FINE, Kind.RESTITUTION, Kind.COMMUNITY_SERVICE)
PARTS = {
    (*TERMS, Kind.NO_PENALTY): ("prison_months", "total_months", "custody_months"),
    (Kind.COMMUNITY_SERVICE,): ("community_service_hours",),
    (Kind.FINE,): ("fine",),
    (Kind.RESTITUTION,): ("restitution",),
}
# Courts drop the odd day when they add terms up.
TOLERANCE_MONTHS = 0.1
LONGEST_PLAUSIBLE_MONTHS = 50 * 12
TOTAL_BELOW_TERM = "the total is less than the term"
PARTS_DIFFER = "the parts of the term do not add up"


def tally(
    clauses: Sequence[Clause], longest_term: float = LONGEST_PLAUSIBLE_MONTHS
) -> tuple[dict[str, Any], list[str]]:
    """The sentence fields of one defendant's record, and the reasons to doubt them."""
    doubts = [clause.doubt for clause in clauses if clause.doubt]
    doubts += [
        f"no amount was read for the {clause.kind.replace('_', ' ')}"
        for clause in clauses
        if clause.kind in SUMMED and clause.quantity is None and not clause.unstated
    ]
    doubts += [
        f"the {clause.kind} was read as 0"
        for clause in of_kind(clauses, *MONEY)
        if clause.quantity == 0 and not clause.combined
    ]
    if any(clause.combined for clause in clauses):
        clauses = _in_force(_in_force(clauses, TERMS, PART_OF_TERM), (Kind.FINE,))
    terms = of_kind(clauses, Kind.PRISON)
    death = of_kind(clauses, Kind.DEATH)
    life = not death and bool(of_kind(clauses, Kind.LIFE))
    prison, suspended = _split(clauses, doubts)
    total = _total(prison, clauses, doubts)
    if death or life:
        prison = total = None
    elif prison is None:
        doubts.append("the prison term has no stated length")
    elif max(prison, total or 0, *suspended) > LONGEST_PLAUSIBLE_MONTHS:
        doubts.append("the term is implausibly long")
    elif prison > longest_term:
        doubts.append("the term is longer than the law allows")
    elif total is not None and total < prison - TOLERANCE_MONTHS:
        doubts.append(TOTAL_BELOW_TERM)
    in_service = [term for term in terms if term.service_work]
    service_work = any(clause.service_work for clause in clauses)
    custody = prison
    if service_work and prison:
        behind_bars = months_served([term for term in terms if not term.service_work]) if in_service else 0
        custody = behind_bars and min(behind_bars, prison)
    fields = {
        "prison_months": rounded(prison),
        "total_months": rounded(total),
        "custody_months": rounded(custody),
        "minimum_months": rounded(sum(term.minimum or 0 for term in terms) or None),
        "service_work": service_work,
        "suspended_months": [rounded(months) for months in suspended],
        "suspension_period_months": _longest(
            c.period for c in of_kind(clauses, Kind.SUSPENDED, *PART_OF_TERM)
        ),
        "community_service_hours": _sum(clauses, Kind.COMMUNITY_SERVICE),
        "supervision_months": _longest(clause.quantity for clause in of_kind(clauses, Kind.SUPERVISION)),
        "fine": _sum(clauses, Kind.FINE),
        "restitution": _sum(clauses, Kind.RESTITUTION),
        "life": life,
        "death": bool(death),
        "death_reprieve": bool(death) and all(clause.reprieve for clause in death),
        "convertible": bool(terms) and all(term.convertible for term in terms),
        "partial": any(clause.rest_stands for clause in clauses),
    }
    return fields | _left_standing(clauses) if fields["partial"] else fields, doubts


def _left_standing(clauses: Sequence[Clause]) -> dict[str, None]:
    """The fields that an appeal's order doesn't speak of, which only the old sentence tells."""
    return {name: None for kinds, names in PARTS.items() if not of_kind(clauses, *kinds) for name in names}


def _in_force(
    clauses: Sequence[Clause], kinds: Sequence[Kind], dependents: Sequence[Kind] = ()
) -> list[Clause]:
    """Without the clauses of `kinds`, and their `dependents`, that a later combined one replaces."""
    merger = max((i for i, c in enumerate(clauses) if c.combined and c.kind in kinds), default=0)
    return [c for i, c in enumerate(clauses) if i >= merger or c.kind not in (*kinds, *dependents)]


def _split(clauses: Sequence[Clause], doubts: list[str]) -> tuple[float | None, list[float]]:
    """The months to serve for this case, and each suspended term."""
    prison = months_served(of_kind(clauses, Kind.PRISON))
    suspended = []
    for clause in of_kind(clauses, Kind.SUSPENDED, *PART_OF_TERM):
        months = clause.quantity
        if clause.kind in PART_OF_TERM:
            if not prison or (months or 0) > prison + TOLERANCE_MONTHS:
                doubts.append(PARTS_DIFFER)
                continue
            months = prison if months is None else min(months, prison)
            months = prison - months if clause.kind == Kind.SERVED_PART else months
            prison -= months
        if months is None:
            doubts.append("a suspended term has no stated length")
        elif months:
            suspended.append(months)
    return prison, suspended


def _total(prison: float | None, clauses: Sequence[Clause], doubts: list[str]) -> float | None:
    """The court's own total, checked against the parts; or else the parts added up."""
    activated = of_kind(clauses, Kind.ACTIVATED)
    added = None if prison is None else months_served(activated, prison)
    stated = [clause.quantity for clause in of_kind(clauses, Kind.TOTAL)]
    if not stated:
        if added is None and prison is not None:
            doubts.append("an activated term has no stated length")
        return added
    total = stated[-1]
    if total is not None and prison is not None:
        overlap_is_open = added is None or any(clause.concurrent is None for clause in activated)
        least = prison if overlap_is_open or added is None else added
        if total < least - TOLERANCE_MONTHS or (added is not None and total > added + TOLERANCE_MONTHS):
            doubts.append("the stated total differs from the sum of its parts")
    return total


def months_served(terms: Iterable[Clause], months: float = 0) -> float | None:
    """`months` and then each term, less the overlaps. None if a term has no length."""
    for term in terms:
        if term.quantity is None:
            return None
        months += term.quantity - min(term.concurrent or 0, term.quantity, months)
    return months


def of_kind(clauses: Iterable[Clause], *kinds: Kind) -> list[Clause]:
    return [clause for clause in clauses if clause.kind in kinds]


def _sum(clauses: Iterable[Clause], kind: Kind) -> float | None:
    """None where the order has the item, but no amount of it was read."""
    amounts = [clause.quantity for clause in of_kind(clauses, kind)]
    return None if set(amounts) == {None} else rounded(sum(filter(None, amounts)))


def _longest(months: Iterable[float | None]) -> float | None:
    return rounded(max(filter(None, months), default=None))


def rounded(value: float | None) -> float | None:
    """Two decimals show a day in months. Whole numbers print without any."""
    if value is None:
        return None
    value = round(value, 2)
    return int(value) if value == int(value) else value
