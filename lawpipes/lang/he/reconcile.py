"""One defendant's items, with repetitions dropped and splits and totals tied to their terms."""

from dataclasses import replace
from itertools import accumulate

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he import wording
from lawpipes.lang.he.overlap import OPEN_OVERLAP
from lawpipes.lang.he.parties import EVERYONE, UNNAMED, Names, everyone
from lawpipes.lang.tally import TOLERANCE_MONTHS, months_served
from lawpipes.records import Kind

# The longest term that may be served as service work (Penal Law, section 51B), with room for activation.
LONGEST_SERVICE_WORK = 12
LIST_ENDINGS = (Kind.SUSPENDED, Kind.FINE, Kind.RESTITUTION, Kind.BOND, Kind.LICENCE_BAN, Kind.SERVED_PART)
PENALTIES = (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE, Kind.DEATH, Kind.TOTAL, Kind.FINE, Kind.COMMUNITY_SERVICE)


def reconcile(text: str, clauses: list[Clause]) -> list[Clause]:
    clauses = _tie_splits(text, clauses)
    clauses = _drop_repeats(text, clauses)
    clauses = _tie_total(clauses)
    for clause in clauses:
        if clause.service_work and (clause.quantity or 0) > LONGEST_SERVICE_WORK:
            clause.service_work = False
    return clauses


def _same(first: float | None, second: float | None) -> bool:
    return first is not None and second is not None and abs(first - second) <= TOLERANCE_MONTHS


def _without(clauses: list[Clause], *dropped: Clause) -> list[Clause]:
    return [clause for clause in clauses if not any(clause is other for other in dropped)]


def _tie_splits(text: str, clauses: list[Clause]) -> list[Clause]:
    """A split term names its parts up to three times: "48, of which 30 actual and the rest, 18, suspended"."""
    for served in [clause for clause in clauses if clause.kind == Kind.SERVED_PART]:
        index = next(i for i, clause in enumerate(clauses) if clause is served)
        whole = next((c for c in reversed(clauses[:index]) if c.kind == Kind.PRISON), None)
        if whole is None or whole.quantity is None or served.quantity is None:
            served.kind = Kind.PRISON
            continue
        rest = whole.quantity - served.quantity
        if clauses[index - 1].kind == Kind.SUSPENSION:
            clauses = _without(clauses, served)
            whole.doubt = whole.doubt if _same(rest, clauses[index - 1].quantity) else "the parts of the term do not add up"
            continue
        suspended = [clause for clause in clauses[index + 1 :] if clause.kind == Kind.SUSPENDED]
        sums = list(accumulate(clause.quantity or 0 for clause in suspended))
        whole.service_work |= served.service_work
        if suspended and (suspended[0].quantity is None or _same(rest, sums[0])):
            restated = suspended[:2] if suspended[0].quantity is None and len(sums) > 1 and _same(rest, sums[1]) and suspended[1].start <= suspended[0].end + 2 else suspended[:1]
            served.period = served.period or restated[-1].period
            served.end = max(served.end, restated[-1].end)
            clauses = _without(clauses, *restated)
        elif any(_same(rest, total) for total in sums) or (suspended and suspended[0].start <= served.end):
            served.kind = Kind.PRISON
            served.doubt = None if any(_same(rest, total) for total in sums) else "the parts of the term do not add up"
            clauses = _without(clauses, whole)
        else:
            # The parts are two ways of serving it: so long behind bars, the rest as service work.
            clauses = _without(clauses, served)
            if not whole.service_work and not _same(rest, 0):
                whole.doubt = "a part of the term is unexplained"
    return clauses


def _drop_repeats(text: str, clauses: list[Clause]) -> list[Clause]:
    """Orders say a term again when they tell where and when it is served."""
    kept: list[Clause] = []
    for clause in clauses:
        same_kind = [other for other in kept if other.kind == clause.kind]
        if clause.kind in (Kind.COMMUNITY_SERVICE, Kind.SUPERVISION, Kind.EXTENSION, Kind.LIFE) and same_kind:
            same_kind[0].quantity = same_kind[0].quantity or clause.quantity
        elif clause.kind == Kind.ACTIVATED and same_kind and None in (clause.quantity, same_kind[-1].quantity):
            known = same_kind[-1]
            known.quantity = known.quantity or clause.quantity
            known.concurrent = known.concurrent if clause.concurrent is None else clause.concurrent
        elif clause.kind == Kind.PRISON and same_kind:
            kept += _further_term(text, clause, same_kind, kept, any(c.kind == Kind.TOTAL for c in clauses))
        elif clause.kind != Kind.SUSPENDED or not (clause.quantity is None or _sums_up(text, clause, kept)):
            kept.append(clause)
    return kept


def _sums_up(text: str, suspended: Clause, kept: list[Clause]) -> bool:
    """"In all he shall serve 53 months, and 10 suspended" repeats a suspended term."""
    if not kept or kept[-1].kind != Kind.TOTAL or "\n" in text[kept[-1].start : suspended.start]:
        return False
    return any(c.kind == Kind.SERVED_PART or (c.kind == Kind.SUSPENDED and _same(c.quantity, suspended.quantity)) for c in kept)


def _is_per_count(text: str, term: Clause, earliest: int) -> bool:
    """Whether its line, or the heading above it, ties it to a charge or a case."""
    lead = text[max(earliest, term.start - 80) : term.start].replace(":\n", ": ").rpartition("\n")[2]
    return wording.PER_COUNT.search(lead + text[term.start : min(term.end, term.start + 60)]) is not None


def _further_term(text: str, clause: Clause, terms: list[Clause], kept: list[Clause], totalled: bool) -> list[Clause]:
    per_count = _is_per_count(text, clause, terms[-1].end) or clause.concurrent is not None
    if totalled and not any(other.kind == Kind.TOTAL for other in kept):
        return [clause]
    if terms[-1].quantity is None:
        terms[-1].quantity = clause.quantity
        return []
    activated = [other for other in kept if other.kind == Kind.ACTIVATED]
    served = months_served(terms)
    stated = [other.quantity for other in kept if other.kind in (Kind.TOTAL, Kind.SERVED_PART)]
    if any(_same(clause.quantity, months) for months in stated) or (
        not per_count and any(_same(clause.quantity, months) for months in (terms[-1].quantity, served)) and not activated
    ):
        terms[-1].service_work |= clause.service_work
        return []
    if activated and not stated and (clause.quantity or 0) >= (served or 0):
        return [replace(clause, kind=Kind.TOTAL)]
    if len(terms) > 1 and _same(clause.quantity, served):
        return []
    if per_count and not stated:
        return [clause]
    if not (clause.service_work and (clause.quantity or 0) < (served or 0)):
        terms[0].doubt = "the order names a second prison term"
    terms[-1].service_work |= clause.service_work
    return []


def _tie_total(clauses: list[Clause]) -> list[Clause]:
    totals = [clause for clause in clauses if clause.kind == Kind.TOTAL]
    if not totals:
        return clauses
    total = totals[-1]
    for clause in clauses:
        clause.doubt = None if clause.doubt == OPEN_OVERLAP else clause.doubt
    terms = [clause for clause in clauses if clause.kind == Kind.PRISON]
    activated = [clause for clause in clauses if clause.kind == Kind.ACTIVATED]
    for term in terms:
        term.service_work |= total.service_work
    added = sum((c.quantity or 0) - min(c.concurrent or 0, c.quantity or 0) for c in activated)
    if activated and len(terms) > 1:
        # Several counts and an activation: the counts' total is stated too, or is what the activation leaves.
        months = totals[-2].quantity if len(totals) > 1 else (total.quantity or 0) - added
        longest = max(term.quantity or 0 for term in terms)
        if months and longest <= months <= sum(term.quantity or 0 for term in terms):
            merged = replace(totals[-2 if len(totals) > 1 else -1], kind=Kind.PRISON, quantity=months, combined=True)
            return [*_without(clauses, *totals), merged, total]
    if activated and (terms or _same(months_served(activated), total.quantity)):
        return clauses
    if activated:
        # Only the total is given: this case's term is what the activated ones leave of it.
        own = replace(total, kind=Kind.PRISON, quantity=max(0, (total.quantity or 0) - added))
        own.doubt = "the order gives only a total that includes an activated term"
        return [own, *clauses]
    if len(terms) == 1 and not _same(terms[0].quantity, total.quantity):
        return _without(clauses, *totals) if any(c.kind in (Kind.SERVED_PART, Kind.SUSPENSION) for c in clauses) else clauses
    if len(terms) == 1:
        return _without(clauses, *totals)
    total.kind, total.combined = Kind.PRISON, True
    total.service_work |= any(term.service_work for term in terms)
    return _without(clauses, *totals[:-1])


def _part_unheaded_lists(text: str, clauses: list[Clause], role: str) -> bool:
    """Under "I sentence the defendants", a list that starts again with a prison term is the next one's."""
    joint = [clause for clause in clauses if clause.who == (EVERYONE,) or len(clause.who) > 1]
    starts = [
        index
        for index, clause in enumerate(joint)
        if clause.kind == Kind.PRISON and not _is_per_count(text, clause, 0) and (not index or joint[index - 1].kind in LIST_ENDINGS)
    ]
    if len(starts) < 2 or len({joint[index].quantity for index in starts}) < 2:
        return False
    group = joint[0].who
    names = group if len(group) == len(starts) else [f"{role} {number + 1}" for number in range(len(starts))]
    for name, start, end in zip(names, [0, *starts[1:]], [*starts[1:], len(joint)], strict=True):
        for clause in joint[start:end]:
            clause.who = (name,)
    return True


def settle(
    text: str, clauses: list[Clause], doubts: list[str], body_start: int, order_start: int, role: str = "נאשם"
) -> Order:
    """Settles whom "the defendant" and "the defendants" mean, and reconciles each one's items."""
    if _part_unheaded_lists(text, clauses, role):
        doubts.append("the order's lists do not say clearly whose they are")
    named = list(dict.fromkeys(name for clause in clauses for name in clause.who if name not in (None, EVERYONE)))
    punished = {name for clause in clauses if clause.kind in PENALTIES for name in clause.who}
    names: Names = tuple(named) or UNNAMED
    if EVERYONE in punished and not (len(named) > 1 and punished >= set(named)):
        roster, sure = everyone(text, body_start, order_start, role)
        names = tuple(dict.fromkeys([*roster, *named])) or UNNAMED
        if not sure and len(names) > 1:
            doubts.append("the order does not say how many defendants it sentences")
    meant: dict[Names, Names] = {(EVERYONE,): names, UNNAMED: names}
    unnamed_kinds, named_kinds = ({c.kind for c in clauses if (c.who == UNNAMED) == side} for side in (True, False))
    if named and None in punished and (len(named) > 1 or unnamed_kinds & named_kinds & set(PENALTIES)):
        # "The defendant" beside numbered ones is one more, if the numbered have sentences of their own.
        meant[UNNAMED] = UNNAMED if punished >= set(named) else names
        doubts.append("it is unclear whom some items bind")
    items: dict[str | None, list[Clause]] = {}
    for clause in clauses:
        for name in meant.get(clause.who, clause.who):
            items.setdefault(name, []).append(replace(clause, who=(name,)))
    return Order([clause for own in items.values() for clause in reconcile(text, own)], doubts, True)
