"""From a Chinese order's convictions to clauses, and the reasons to doubt them."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.convictions import Conviction, Role, Ruling
from lawpipes.records import Kind

CUSTODY = (Kind.PRISON, Kind.LIFE, Kind.DEATH)
# Articles 69 and 72 of the Criminal Law.
LONGEST_TERM = 25 * 12
LONGEST_SUSPENDED_TERM = 3 * 12


def by_defendant(convictions: Sequence[Conviction], listed: Counter[str]) -> dict[str | None, Conviction]:
    """One conviction for each defendant. `listed` counts the names among the parties.

    Anonymised names collide (two 张某). A second 张某 who is sentenced afresh becomes 张某（2）.
    """
    merged: dict[str | None, Conviction] = {}
    latest: dict[str | None, str | None] = {}
    seen: Counter[str | None] = Counter()
    for conviction in convictions:
        for name in conviction.names:
            if name not in latest or (name and _is_namesake(merged[latest[name]], conviction, listed[name])):
                seen[name] += 1
                latest[name] = name if seen[name] == 1 else f"{name}（{seen[name]}）"
                merged[latest[name]] = Conviction((latest[name],))
            whole = merged[latest[name]]
            whole.rulings += conviction.rulings
            whole.merges_earlier |= conviction.merges_earlier
    return merged


def _is_namesake(first: Conviction, second: Conviction, times_listed: int) -> bool:
    opening = second.rulings[0]
    if opening.role != Role.COUNT or not opening.charge:
        return False
    return times_listed > 1 or any(ruling.charge == opening.charge for ruling in _with(first, Role.COUNT))


def clauses_of(conviction: Conviction, offset: int) -> list[Clause]:
    """One defendant's clauses, where the order starts at `offset`."""
    counts = _with(conviction, Role.COUNT)
    merger = (_with(conviction, Role.COMBINED) or _with(conviction, Role.SUM))[-1:]
    clauses = [clause for ruling in counts for clause in ruling.clauses]
    final = [clause for ruling in _with(conviction, Role.COMBINED) or merger for clause in ruling.clauses]
    last_term = next(
        (r for r in reversed(_with(conviction, Role.COMBINED) or merger) if r.has(*CUSTODY)), None
    )
    terms = [clause for clause in last_term.clauses if clause.kind in CUSTODY] if last_term else []
    others = [replace(c, combined=c.kind == Kind.FINE) for c in final if c.kind not in CUSTODY]
    suspended = any(clause.kind == Kind.SUSPENSION for clause in others)
    if conviction.merges_earlier and terms and terms[0].kind == Kind.PRISON and counts and not suspended:
        clauses = _with_earlier_term(conviction, clauses, terms)
    elif terms:
        clauses += [replace(terms[0], combined=True), *terms[1:]]
    clauses += others
    doubt = _doubt(conviction, counts, terms, clauses)
    return [
        replace(c, start=c.start + offset, end=c.end + offset, who=conviction.names, doubt=c.doubt or doubt)
        for c in clauses
    ]


def _with_earlier_term(conviction: Conviction, own: list[Clause], terms: list[Clause]) -> list[Clause]:
    """The court's combined term is the total, and this case's own term stays beside it."""
    total = replace(terms[0], kind=Kind.TOTAL, end=terms[-1].end, quantity=_months(terms))
    earlier = [
        c for ruling in _with(conviction, Role.EARLIER) for c in ruling.clauses if c.kind == Kind.PRISON
    ]
    activated = replace(earlier[-1] if len(earlier) == 1 else total, kind=Kind.ACTIVATED)
    if len(earlier) != 1:
        activated.quantity = None
    own = [clause for clause in own if clause.kind != Kind.SUSPENSION]
    own_terms = [clause for clause in own if clause.kind == Kind.PRISON]
    if len(own_terms) > 1:
        total.doubt = (
            "several counts are merged with an earlier term, so this case's own term is an upper bound"
        )
        if _months(own_terms) > _months(terms):
            own.append(replace(total, kind=Kind.PRISON, combined=True))
    return [*own, activated, total]


def _doubt(
    conviction: Conviction, counts: list[Ruling], merged: list[Clause], clauses: list[Clause]
) -> str | None:
    parts = [clause for ruling in counts for clause in ruling.clauses if clause.kind in CUSTODY]
    term = _months(merged or parts)
    if not merged and len(parts) > 1:
        return "several terms are imposed, and no combined term was read"
    if (
        not merged
        and _with(conviction, Role.EARLIER)
        and any(r.has(*CUSTODY) for r in _with(conviction, Role.EARLIER))
    ):
        return "an earlier term is named, and no combined term was read"
    if merged and parts and not conviction.merges_earlier:
        if not max(_months([part]) for part in parts) <= term <= _months(parts) + 0.01:
            return "the combined term is not between the longest count and the sum of the counts"
    if LONGEST_TERM < term < math.inf:
        return "the term is longer than the law allows"
    if term > LONGEST_SUSPENDED_TERM and clauses[-1].kind == Kind.SUSPENSION:
        return "the term is too long to be suspended"
    return None


def gravity(ruling: Ruling) -> tuple[bool, float]:
    return ruling.has(Kind.DEATH), _months([clause for clause in ruling.clauses if clause.kind in CUSTODY])


def _with(conviction: Conviction, role: Role) -> list[Ruling]:
    return [ruling for ruling in conviction.rulings if ruling.role == role]


def _months(terms: Sequence[Clause]) -> float:
    return sum((term.quantity or 0) if term.kind == Kind.PRISON else math.inf for term in terms)
