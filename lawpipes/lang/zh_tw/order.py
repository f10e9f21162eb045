"""From one defendant's rulings to clauses: what each combined term replaces, and what is suspended."""

import math
from collections.abc import Sequence
from dataclasses import replace

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.counts import PARTLY_READ, UPHELD, reference
from lawpipes.lang.zh_tw.mentions import Sort
from lawpipes.lang.zh_tw.phrases import COUNT
from lawpipes.lang.zh_tw.references import EXCEPT
from lawpipes.lang.zh_tw.rulings import LONGEST_CONVERTIBLE, TERMS, Role, Ruling
from lawpipes.lang.zh_tw.schedules import cited_rows, is_cited
from lawpipes.records import Kind

# Articles 51, 33 and 74 of the Criminal Code, in months.
LONGEST_COMBINED = {Sort.IMPRISONMENT: 30 * 12, Sort.DETENTION: 4}
LONGEST_COUNT = 20 * 12
LONGEST_SUSPENDED_TERM = 24
ROUNDING = 0.01

KINDS = {
    Sort.IMPRISONMENT: Kind.PRISON,
    Sort.DETENTION: Kind.PRISON,
    Sort.SCHEDULE: Kind.PRISON,
    Sort.LIFE: Kind.LIFE,
    Sort.DEATH: Kind.DEATH,
    Sort.FINE: Kind.FINE,
    Sort.EXEMPTION: Kind.NO_PENALTY,
    Sort.SUPERVISION: Kind.SUPERVISION,
    Sort.SERVICE: Kind.COMMUNITY_SERVICE,
    Sort.PAYMENT: Kind.RESTITUTION,
}
CUSTODY = (*TERMS, Sort.LIFE, Sort.DEATH)
# "the terms that may not be paid off": 不得易科罰金部分; "nor served as social labour": 不得易服社會勞動
CONVERTIBLE = folded_pattern("(不)?得易科")
SOCIAL_LABOUR = folded_pattern("(不)?得易服社")
# "as to the rapes": 強制性交罪部分, but not as to a sort of penalty or what is quashed; "of which": 其中;
# "the first two counts": 前貳罪
SOME_COUNTS = folded_pattern(f"(?<![刑役金動銷判之])之?部[分份]|其中|[前後]{COUNT}罪")
# "as to the imprisonment": 有期徒刑部分
TERM_ALONE = folded_pattern("(?:徒刑|拘役)之?部[分份]")
# "as to ...", or "the imprisonment imposed": 部分, 所處有期徒刑
A_PART = folded_pattern("部[分份]|徒刑|拘役")
# Offences whose term comes with a fine: guns (槍枝, 子彈), laundering (洗錢), felling (森林法),
# sexual exploitation (性剝削, 性交易)
ALWAYS_FINED = folded_pattern("槍[枝砲]|手槍|子彈|洗錢|森林法|性剝削|性交易|併科")
# "the judgment below is quashed as to the fine", or "as to the imprisonment": 原判決關於併科罰金部分撤銷
QUASHES_FINE = folded_pattern("關於[^。]{0,40}(?<!易科)罰金[^。]{0,40}撤銷")
QUASHES_TERM_ALONE = folded_pattern("關於[^。罪刑及、]{0,12}(?:有期徒刑|拘役)之?部[分份]，?撤銷")
TOO_LONG = "the term is longer than the law allows"
SCHEDULE_MISSING = "the order leaves penalties to a schedule that was not found"
FINE_UNSEEN = "the schedule was not found, and may add a fine to the combined term"


def clauses_of(name: str | None, rulings: Sequence[Ruling], text: str, order: str) -> list[Clause]:
    doubts: list[str] = []
    penalties = [ruling for ruling in rulings if ruling.role != Role.CONDITION]
    if any(r.role == Role.COUNT and r.sort in TERMS and _months(r) > LONGEST_COUNT for r in penalties):
        doubts.append(TOO_LONG)
    # An appeal may only combine the counts that it upholds.
    only_combines = all(ruling.role == Role.MERGER for ruling in penalties) and UPHELD.search(order)
    replaced, in_force = ([], penalties) if only_combines else _merged(penalties, text, doubts)
    doubts += [ruling.doubt for ruling in in_force if ruling.doubt]
    # A row that was not read may lie outside a merger of some counts.
    if any(r.role == Role.MERGER and A_PART.search(r.words) for r in in_force):
        doubts += [PARTLY_READ for ruling in replaced if ruling.doubt == PARTLY_READ]
    if any(_repeats(in_force[0], later) for later in in_force[1:]):
        doubts.append("one verdict stands twice in the order")
    clauses = [_clause(ruling) for ruling in replaced]
    first_of_kind = {Kind.FINE, Kind.PRISON}
    # The tally drops what stands before a combined clause, so only the first in force is marked.
    for ruling in in_force:
        clause = _clause(ruling)
        group = Kind.PRISON if ruling.sort in (*CUSTODY, Sort.SCHEDULE) else clause.kind
        clause.combined = bool(replaced) and group in first_of_kind
        first_of_kind.discard(group)
        clauses.append(clause)
    # Nor is the fine known, where the schedule is missing.
    clauses += [replace(_clause(r), kind=Kind.FINE) for r in in_force if r.sort == Sort.SCHEDULE][:1]
    conditions = [ruling for ruling in rulings if ruling.role == Role.CONDITION]
    suspensions = [ruling for ruling in conditions if ruling.sort == Sort.SUSPENSION]
    if suspensions:
        clauses = _suspended(clauses, in_force, suspensions, doubts)
    elif _may_lack_fine(penalties, text):
        doubts.append(FINE_UNSEEN)
    clauses += _duties(conditions, suspensions[0].mention.quantity if suspensions else None)
    rest_stands = _changes_a_part(penalties, order)
    for clause in clauses:
        clause.rest_stands |= rest_stands
        clause.who, clause.doubt = (name,), doubts[0] if doubts else None
    return clauses


def gravity(count: Ruling) -> tuple[bool, float, float]:
    amount = count.mention.quantity or 0
    return count.sort == Sort.DEATH, _months(count) if count.sort in CUSTODY else 0, amount


def _clause(ruling: Ruling) -> Clause:
    """Like counts make one clause."""
    _, start, end, quantity, *_ = ruling.mention
    quantity = quantity and quantity * (ruling.times if ruling.role == Role.COUNT else 1)
    return Clause(
        KINDS[ruling.sort], start, end, quantity, convertible=ruling.convertible and ruling.sort != Sort.FINE
    )


def _changes_a_part(penalties: Sequence[Ruling], order: str) -> bool:
    """Whether an appeal leaves the term standing, or the fine, or adds only a duty."""
    if any(ruling.sort != Sort.FINE for ruling in penalties):
        return bool(QUASHES_TERM_ALONE.search(order))
    return bool(QUASHES_FINE.search(order)) if penalties else bool(UPHELD.search(order))


def _may_lack_fine(penalties: Sequence[Ruling], text: str) -> bool:
    """An order combines several fines, but need not repeat a schedule's only one."""
    sorts = {ruling.sort for ruling in penalties}
    if Sort.SCHEDULE not in sorts or Sort.FINE in sorts:
        return False
    is_a_part = any(ruling.role == Role.MERGER and A_PART.search(ruling.words) for ruling in penalties)
    return is_a_part or bool(ALWAYS_FINED.search(text))


def _repeats(first: Ruling, later: Ruling) -> bool:
    """A real second count would open with "also" (又). The terms of one list share their words."""
    is_copy = first.words == later.words and first.words is not later.words and not later.row
    return is_copy and later.role == Role.COUNT and first.mention.quantity == later.mention.quantity


def _merged(rulings: Sequence[Ruling], text: str, doubts: list[str]) -> tuple[list[Ruling], list[Ruling]]:
    """The penalties that a merger replaces, and those in force. Terms that are left uncombined add up."""
    replaced: list[Ruling] = []
    in_force: list[Ruling] = []
    mergers = [ruling for ruling in rulings if ruling.role == Role.MERGER]
    unseen = [ruling for ruling in rulings if ruling.sort == Sort.SCHEDULE and ruling.role == Role.COUNT]
    two_sorts = any(merger.convertible for merger in mergers)
    for ruling in rulings:
        if ruling.role == Role.MERGER:
            covered = _covered(ruling, in_force, two_sorts, bool(unseen))
            if doubt := _merger_doubt(ruling, covered, bool(unseen)):
                doubts.append(doubt)
            elif not unseen and _leaves_out_nothing(ruling, covered, rulings):
                doubts.append("the order combines only some counts, and it is unclear which")
            if covered and not unseen and all(count.convertible for count in covered):
                ruling = replace(ruling, convertible=not UPHELD.search(ruling.words) or ruling.convertible)
            taken = set(map(id, covered))
            replaced, in_force = replaced + covered, [each for each in in_force if id(each) not in taken]
        if ruling.sort != Sort.SCHEDULE or ruling.role == Role.MERGER or not mergers:
            in_force.append(replace(ruling, times=1) if ruling.role == Role.MERGER else ruling)
    if any(r.sort == Sort.SCHEDULE for r in in_force) or not all(
        _is_merged(r, mergers, text) for r in unseen
    ):
        doubts.append(SCHEDULE_MISSING)
    return replaced, in_force


def _covered(merger: Ruling, earlier: Sequence[Ruling], two_sorts: bool, unseen: bool) -> list[Ruling]:
    with_upheld = UPHELD.search(merger.words)
    counts = [ruling for ruling in earlier if ruling.role == Role.COUNT or with_upheld or ruling.row]
    if merger.sort in (Sort.LIFE, Sort.DEATH):
        return [count for count in counts if count.sort in CUSTODY]
    alike = [count for count in counts if count.sort == merger.sort]
    if not alike and merger.sort in TERMS and not unseen and not with_upheld:
        alike = [count for count in counts if count.sort in TERMS]  # a slip: 有期徒刑 for 拘役
    cited = {} if with_upheld else cited_rows(merger.words)
    if cited and any(count.row for count in alike):
        wanted = not EXCEPT.search(merger.words)
        alike = [count for count in alike if bool(count.row and is_cited(count.row, cited)) == wanted]
    if merger.sort == Sort.FINE:
        return alike
    if labour := SOCIAL_LABOUR.search(merger.words):
        alike = [count for count in alike if (_months(count) > LONGEST_CONVERTIBLE) == bool(labour[1])]
    if stated := CONVERTIBLE.search(merger.words):
        return [count for count in alike if count.convertible != bool(stated[1])] or alike
    if merger.convertible:
        return [count for count in alike if count.convertible or _months(count) <= LONGEST_CONVERTIBLE]
    # Article 50 keeps terms that may be paid off apart from those that may not.
    is_partial = two_sorts or (
        not with_upheld and not any(cited.values()) and SOME_COUNTS.search(merger.words)
    )
    return [count for count in alike if not (is_partial and count.convertible)] or alike


def _merger_doubt(merger: Ruling, covered: Sequence[Ruling], unseen: bool) -> str | None:
    term = _months(merger)
    if term > LONGEST_COMBINED.get(merger.sort, math.inf) + ROUNDING:
        return TOO_LONG
    if any(term < _months(count) - ROUNDING for count in covered) and merger.mention.quantity:
        return "the combined penalty is less than one of the counts"
    if any(count.row and not count.row[1] for count in covered) and any(cited_rows(merger.words).values()):
        return "the order combines some rows of a schedule whose rows were not told apart"
    is_open = unseen or UPHELD.search(merger.words)
    if not is_open and term > sum(_months(count) * count.times for count in covered) + ROUNDING:
        return "the combined penalty is more than the counts that were read"
    return None


def _leaves_out_nothing(merger: Ruling, covered: Sequence[Ruling], rulings: Sequence[Ruling]) -> bool:
    """Whether words that limit a merger to some counts were without effect."""
    is_limited = SOME_COUNTS.search(merger.words) and not UPHELD.search(merger.words)
    return bool(is_limited) and 2 < len(covered) == sum(ruling.role == Role.COUNT for ruling in rulings)


def _is_merged(schedule: Ruling, mergers: Sequence[Ruling], text: str) -> bool:
    """Whether the mergers take in every row of a schedule that the text lacks."""
    limits = [(cited_rows(merger.words), CONVERTIBLE.search(merger.words)) for merger in mergers]
    if any(not any(cited.values()) and not stated for cited, stated in limits):
        return True
    if len({stated[1] for _, stated in limits if stated}) > 1:
        return True
    wanted = [(label, row) for label, rows in reference(schedule, text).items() for row in rows or ["all"]]
    return all(any(is_cited(row, cited) for cited, _ in limits) for row in wanted)


def _suspended(
    clauses: list[Clause], in_force: Sequence[Ruling], suspensions: Sequence[Ruling], doubts: list[str]
) -> list[Clause]:
    """A suspension takes in the fine too, unless it speaks of the term alone."""
    _, start, end, period, *_ = suspensions[0].mention
    if not in_force:
        return [Clause(Kind.SUSPENDED, start, end, period=period, rest_stands=True)]
    if any(UPHELD.search(each.words) for each in suspensions) and in_force[-1].role != Role.MERGER:
        doubts.append("a suspension is for a term that the appeal leaves standing")
    terms = [ruling for ruling in in_force if ruling.sort in (*CUSTODY, Sort.SCHEDULE)]
    is_limited = all(A_PART.search(each.words) and not TERM_ALONE.search(each.words) for each in suspensions)
    if is_limited and len(suspensions) < len(terms):
        doubts.append("it is unclear which penalty is suspended")
    served = _not_suspended(terms, suspensions)
    if served or any(_months(term) > LONGEST_SUSPENDED_TERM for term in terms):
        doubts.append("not every term can be suspended")
    if served:
        months = sum(
            _months(term) * term.times for term in terms if term not in served and term.sort in TERMS
        )
        return [
            *clauses,
            Clause(Kind.SUSPENSION if months else Kind.SUSPENDED, start, end, months, period=period),
        ]
    clauses = [replace(clause, convertible=False) for clause in clauses]
    has_fine = any(clause.kind == Kind.FINE for clause in clauses)
    if any(not _months(term) for term in terms):
        clauses = [c for c in clauses if c.kind != Kind.PRISON] + [
            Clause(Kind.SUSPENDED, start, end, period=period)
        ]
    else:
        clauses.append(
            Clause(
                Kind.SUSPENSION if terms else Kind.SUSPENDED, start, end, None if terms else 0, period=period
            )
        )
    last = suspensions[-1].mention.start
    if any(r.sort == Sort.FINE and not r.row and r.mention.start > last for r in in_force):
        doubts.append("it is unclear whether the fine is suspended too")
    elif has_fine and not TERM_ALONE.search(suspensions[0].words):
        clauses.append(Clause(Kind.FINE, start, end, 0, combined=True))
    return clauses


def _not_suspended(terms: Sequence[Ruling], suspensions: Sequence[Ruling]) -> list[Ruling]:
    """The terms after the suspension, of a sort that it omits, or too long for it while others are not."""
    parts = [TERM_ALONE.findall(suspension.words) for suspension in suspensions]
    sorts = {Sort.DETENTION if "拘役" in part else Sort.IMPRISONMENT for named in parts for part in named}
    later = [term for term in terms if not term.row and term.mention.start > suspensions[-1].mention.start]
    later = later or [term for term in terms if all(parts) and term.sort in set(TERMS) - sorts]
    too_long = [term for term in terms if _months(term) > LONGEST_SUSPENDED_TERM]
    return later or (too_long if len(too_long) < len(terms) or math.inf in map(_months, terms) else [])


def _duties(conditions: Sequence[Ruling], period: float | None) -> list[Clause]:
    """An order that names a sum for the victim goes on to say how to pay it."""
    duties = [_clause(ruling) for ruling in conditions if ruling.sort != Sort.SUSPENSION]
    payments = [duty for duty in duties if duty.kind == Kind.RESTITUTION]
    others = [
        replace(d, quantity=period) if d.kind == Kind.SUPERVISION else d
        for d in duties
        if d.kind != Kind.RESTITUTION
    ]
    stated = [payment for payment in payments if payment.quantity]
    return others + (stated or [replace(payment, unstated=True) for payment in payments[:1]])


def _months(ruling: Ruling) -> float:
    return math.inf if ruling.sort in (Sort.LIFE, Sort.DEATH) else ruling.mention.quantity or 0
