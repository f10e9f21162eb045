"""One defendant's items, with repetitions dropped and splits and totals tied to their terms."""

from dataclasses import replace
from itertools import accumulate

from lawpipes.lang.clauses import WHOLLY, Clause
from lawpipes.lang.he.order.overlap import OPEN_OVERLAP
from lawpipes.lang.he.order.statement import NEAR
from lawpipes.lang.he.order.terms import FOR_EACH
from lawpipes.lang.he.order.voice import ONLY_MENTIONED
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.order.wording.earlier import DOCKET, OVERLAP
from lawpipes.lang.he.order.wording.items import PER_COUNT, SERVED_AS_WORK
from lawpipes.lang.he.order.wording.suspension import PART_BEFORE, SAYS_ACTUAL
from lawpipes.lang.tally import PARTS_DIFFER, TOLERANCE_MONTHS, months_served, of_kind
from lawpipes.records import Kind

# The longest term that may be served as service work (Penal Law, section 51B), with room for activation.
LONGEST_SERVICE_WORK = 12
LONGEST_SUSPENDED = 120
UNEXPLAINED_PART = "a part of the term is unexplained"
SECOND_TERM = "the order names a second prison term"
ONLY_TOTAL = "the order gives only a total that includes an activated term"
# "to sum up": לסיכום; "in conclusion": סוף דבר
IN_SUMMARY = cue("סיכו[םמ]|סוף דבר|התוצאה")
# "for each of the charges": בגין כל אחד מהאישומים; "for each offence": על כל עבירה
FOR_EACH_COUNT = cue(
    r"(?:בגין|בשל|(?<!עבור )(?<!עברו )על) כל "
    r"(?:אח[דת] מ\S* ?ה?(?:אישו|עביר|פרט|תיק)|אישום|עבירה(?= בנפרד|[.,]|$))"
)
# A sum that another of its kind simply follows.
# "2,000; to the second witness": 2,000 ₪; לעד השני
ONE_OF_LIST = cue('(?:₪|ש"ח)(?: ל[^:;,]{1,40})?;')
# "900 that was deposited": 900 ₪ שהופקד
DEPOSITED = cue(r"[\d,]+ \S+,? (?:ש|אשר )הו?פקי?ד")
# "a stop": מאסר. קנס
ENDS_SENTENCE = cue(r"\n|\. ")
# Before a further term. "and in addition": ובנוסף; "and also": וכן
ADDS = cue("בנוסף|וכן|ועוד")
SAID_ONCE = (Kind.COMMUNITY_SERVICE, Kind.SUPERVISION, Kind.EXTENSION, Kind.LIFE)


def reconcile(text: str, clauses: list[Clause]) -> list[Clause]:
    if any(clause.doubt == ONLY_MENTIONED for clause in clauses):
        clauses = _drop_mentioned(text, clauses, Kind.FINE)
        if not of_kind(clauses, Kind.SERVED_PART, Kind.ACTIVATED):
            clauses = _drop_mentioned(text, clauses, Kind.PRISON)
    _mark_unworded_split(clauses)
    parts = of_kind(clauses, Kind.SERVED_PART)
    for served in parts:
        clauses = _tie_split(text, clauses, served)
    if parts and len(of_kind(clauses, Kind.SERVED_PART)) > 1:
        clauses = _split_each(text, clauses)
    clauses = _drop_shares(text, _tie_total(_drop_repeats(text, clauses)))
    clauses = _drop_bracketed_whole(text, clauses)
    _doubt_quantity_for_each(text, clauses)
    sums = of_kind(clauses, Kind.RESTITUTION)
    if len(sums) > 1 and DEPOSITED.match(text, sums[0].start):
        sums[0].doubt = "a deposited sum may be a part of the restitution that follows it"
    for clause in clauses:
        clause.service_work &= (clause.quantity or 0) <= LONGEST_SERVICE_WORK
    return clauses


def _drop_mentioned(text: str, clauses: list[Clause], kind: Kind) -> list[Clause]:
    """Beside an item in the order's own voice, one that it may only mention leaves nothing but its doubt."""
    alike = of_kind(clauses, kind)
    imposed = next((item for item in alike if item.doubt != ONLY_MENTIONED), None)
    if len(alike) < 2 or not imposed:
        return clauses
    mentioned = [
        item
        for item in alike
        if item.doubt == ONLY_MENTIONED
        and not (item.quantity == imposed.quantity or item.service_work or is_per_count(text, item))
    ]
    imposed.doubt = imposed.doubt or (ONLY_MENTIONED if mentioned else None)
    return _without(clauses, *mentioned)


def _doubt_quantity_for_each(text: str, clauses: list[Clause]) -> None:
    """One quantity for each of several counts is the whole only if they run together."""
    if any(clause.combined or clause.kind == Kind.TOTAL for clause in clauses):
        return
    for item in of_kind(clauses, Kind.PRISON, Kind.FINE):
        if FOR_EACH_COUNT.search(text, max(0, item.start - NEAR), item.end):
            overlaps = OVERLAP.finditer(text, item.start, item.end + 4 * NEAR)
            if item.kind == Kind.FINE or not any(overlap["concurrent"] for overlap in overlaps):
                item.doubt = item.doubt or FOR_EACH


def is_per_count(text: str, term: Clause, earliest: int = 0) -> bool:
    """Whether its line, or the heading above it, ties a term to a charge or a case."""
    lead = text[max(earliest, term.start - 80) : term.start].replace(":\n", ": ").rpartition("\n")[2]
    return PER_COUNT.search(lead + text[term.start : min(term.end, term.start + NEAR)]) is not None


def _same(first: float | None, *others: float | None) -> bool:
    return first is not None and any(o is not None and abs(first - o) <= TOLERANCE_MONTHS for o in others)


def _without(clauses: list[Clause], *dropped: Clause) -> list[Clause]:
    return [clause for clause in clauses if clause not in dropped]


def _mark_unworded_split(clauses: list[Clause]) -> None:
    """Only the sum shows it: "6 years: 4 actual and 2 suspended"."""
    for whole, served, rest in zip(clauses, clauses[1:], clauses[2:], strict=False):
        kinds = (whole.kind, served.kind, rest.kind) == (Kind.PRISON, Kind.PRISON, Kind.SUSPENDED)
        if kinds and rest.quantity and _same(whole.quantity, (served.quantity or 0) + rest.quantity):
            served.kind = Kind.SERVED_PART if whole.end >= served.start - len(".\n") else served.kind


def _tie_split(text: str, clauses: list[Clause], served: Clause) -> list[Clause]:
    """A split names its parts up to three times: "48, of which 30 actual and the rest, 18, suspended"."""
    index = clauses.index(served)
    wholes = of_kind(clauses[:index], Kind.PRISON)
    if not wholes or wholes[-1].quantity is None:
        served.kind = Kind.PRISON
        return clauses
    whole, rest = wholes[-1], wholes[-1].quantity - (served.quantity or 0)
    whole.service_work |= served.service_work
    served.doubt = "the suspended part is implausibly long" if rest > LONGEST_SUSPENDED else served.doubt
    if clauses[index - 1].kind == Kind.SUSPENSION:  # the suspended part came first
        whole.doubt = whole.doubt if _same(rest, clauses[index - 1].quantity) else PARTS_DIFFER
        return _without(clauses, served)
    suspended = of_kind(clauses[index + 1 :], Kind.SUSPENDED)
    if restated := _restated_rest(text, suspended, rest):
        served.period = served.period or restated[-1].period
        served.end = max(served.end, restated[-1].end)
        return _without(clauses, *restated)
    adds_up = _same(rest, *accumulate(clause.quantity or 0 for clause in suspended))
    if adds_up or (suspended and suspended[0].start <= served.end):  # the parts stand in for the whole
        served.kind, served.doubt = Kind.PRISON, None if adds_up else PARTS_DIFFER
        return _without(clauses, whole)
    other = next(iter(of_kind(clauses[index + 1 : index + 2], Kind.PRISON)), None)
    if other and _same(rest, other.quantity):  # one part is served in prison, and the other as service work
        served.kind, other.concurrent = Kind.PRISON, 0
        served.service_work = SERVED_AS_WORK.search(text, served.start, served.end) is not None
        return _without(clauses, whole)
    if whole.service_work and rest + (served.quantity or 0) <= LONGEST_SERVICE_WORK:  # likewise
        return _without(clauses, served)
    lead = max(whole.start, served.start - NEAR // 4)
    whole_words = PART_BEFORE.split(text[whole.start : served.start])[0]
    if SAYS_ACTUAL.search(text, lead, served.end) and "בפועל" not in whole_words:
        # The rest is suspended, though the text leaves it unsaid.
        served.doubt = served.doubt or (UNEXPLAINED_PART if suspended else None)
        return clauses
    whole.doubt = UNEXPLAINED_PART
    return _without(clauses, served)


def _split_each(text: str, clauses: list[Clause]) -> list[Clause]:
    """Several counts, each with its own served part; or one split said twice."""
    splits: list[tuple[float | None, float | None]] = []
    for part in of_kind(clauses, Kind.SERVED_PART):
        whole = of_kind(clauses[: clauses.index(part)], Kind.PRISON)[-1]
        if (whole.quantity, part.quantity) in splits and not is_per_count(text, whole):
            clauses = _without(clauses, whole, part)
        splits.append((whole.quantity, part.quantity))
        rest = max(0, (whole.quantity or 0) - (part.quantity or 0))
        whole.quantity, part.quantity, part.kind = part.quantity, rest, Kind.SUSPENDED
    return clauses


def _restated_rest(text: str, suspended: list[Clause], rest: float) -> list[Clause]:
    """The clauses that only say "the rest is suspended", or its length, or both."""
    marker = [clause for clause in suspended[:1] if clause.quantity is None]
    length = [clause for clause in suspended[len(marker) :][:1] if _same(rest, clause.quantity)]
    is_own_item = (
        marker
        and length
        and (length[0].start > marker[0].end + 2 or "\n" in text[marker[0].end : length[0].start])
    )
    return marker if is_own_item else marker + length


def _drop_repeats(text: str, clauses: list[Clause]) -> list[Clause]:
    """Orders say a term again when they tell where and when it is served."""
    kept: list[Clause] = []
    last_total = max((index for index, clause in enumerate(clauses) if clause.kind == Kind.TOTAL), default=-1)
    in_summary = False  # the prison term has been said again, and so may the other items be
    for index, clause in enumerate(clauses):
        known = next(reversed(of_kind(kept, clause.kind)), None)
        fills_in = (
            known
            and clause.kind in (Kind.ACTIVATED, Kind.PRISON)
            and None in (clause.quantity, known.quantity)
        )
        if known and clause.kind == Kind.PRISON and _opens_summary(text, clause, known):
            in_summary = True
            known.service_work |= clause.service_work
        elif known and (clause.kind in SAID_ONCE or fills_in):
            known.quantity = known.quantity or clause.quantity
            is_other = clause.quantity not in (None, known.quantity)
            if clause.kind == Kind.COMMUNITY_SERVICE and is_other and is_per_count(text, clause):
                known.doubt = "the order names a second number of hours"
            known.concurrent = known.concurrent if clause.concurrent is None else clause.concurrent
        elif clause.kind == Kind.ACTIVATED and (named := _activated_again(text, clause, kept)):
            named.concurrent = clause.concurrent
        elif in_summary and _same(clause.quantity, *(c.quantity for c in of_kind(kept, clause.kind))):
            continue
        elif known and clause.kind == Kind.PRISON and index > last_total:
            kept += _further_term(text, clause, kept)
        elif clause.kind != Kind.SUSPENDED or not (clause.quantity is None or _sums_up(text, clause, kept)):
            kept.append(clause)
    return kept


def _activated_again(text: str, term: Clause, kept: list[Clause]) -> Clause | None:
    """A term that was activated with its case, and is called by its length alone to say how it runs."""
    if term.concurrent is None or DOCKET.search(text, max(0, term.start - NEAR), term.end):
        return None
    alike = [each for each in of_kind(kept, Kind.ACTIVATED) if each.quantity == term.quantity]
    is_named = len(alike) == 1 and DOCKET.search(text, alike[0].start, min(alike[0].end, term.start))
    return alike[0] if is_named and text.startswith("המאסר", term.start) else None


def _opens_summary(text: str, term: Clause, known: Clause) -> bool:
    is_again = term.quantity == known.quantity and not is_per_count(text, term, known.end)
    return (
        is_again and IN_SUMMARY.search(text, max(known.start, term.start - 3 * NEAR), term.start) is not None
    )


def _sums_up(text: str, suspended: Clause, kept: list[Clause]) -> bool:
    """Whether a suspended term is said again: "in all he shall serve 53 months, and 10 suspended"."""
    if not kept or kept[-1].kind != Kind.TOTAL or ENDS_SENTENCE.search(text, kept[-1].start, suspended.start):
        return False
    lengths = (clause.quantity for clause in of_kind(kept, Kind.SUSPENDED))
    return bool(of_kind(kept, Kind.SERVED_PART)) or _same(suspended.quantity, *lengths)


def _further_term(text: str, clause: Clause, kept: list[Clause]) -> list[Clause]:
    """A second prison term is the first said again, a total, another count's, or a reason to doubt."""
    terms, activated = of_kind(kept, Kind.PRISON), of_kind(kept, Kind.ACTIVATED)
    months, served = clause.quantity or 0, months_served(terms) or 0
    stated = [other.quantity for other in of_kind(kept, Kind.TOTAL, Kind.SERVED_PART)]
    per_count = is_per_count(text, clause, kept[-1].end) or clause.concurrent is not None
    is_repeat = _same(months, *stated) or (not (per_count or activated) and _same(months, terms[-1].quantity))
    parts = of_kind(kept, Kind.SERVED_PART)
    if (
        not is_repeat
        and activated
        and len(stated) == len(parts)
        and months >= (months_served(parts) or served)
    ):
        return [replace(clause, kind=Kind.TOTAL)]
    is_repeat |= len(terms) > 1 and _same(months, served)
    if per_count and not (is_repeat or stated):
        return [clause]
    is_added = ADDS.search(text, max(terms[-1].start, clause.start - NEAR // 4), clause.start)
    if not (is_repeat or (clause.service_work and months < served and not is_added)):
        terms[0].doubt = SECOND_TERM
    terms[-1].service_work |= clause.service_work
    return []


def _drop_shares(text: str, clauses: list[Clause]) -> list[Clause]:
    """Restitution is often stated whole, and then shared out in the same sentence or in a list."""
    sums = of_kind(clauses, Kind.RESTITUTION)
    if len(sums) < 3 or sums[0].quantity != sum(share.quantity or 0 for share in sums[1:]):
        return clauses
    whole, *shares = sums
    is_listed = ONE_OF_LIST.search(text, whole.start, whole.end)
    is_shared_out = (whole.end == shares[0].start and not is_listed) or text.endswith(":", 0, whole.end)
    return _without(clauses, *shares) if is_shared_out else clauses


def _drop_bracketed_whole(text: str, clauses: list[Clause]) -> list[Clause]:
    """As in "10 months suspended (6 for a felony, 4 for a misdemeanour)"."""
    terms = of_kind(clauses, Kind.SUSPENDED)
    is_itemised = len(terms) > 2 and text.endswith("(", 0, terms[1].start)
    if is_itemised and _same(terms[0].quantity, sum(term.quantity or 0 for term in terms[1:])):
        return _without(clauses, terms[0])
    return clauses


def _tie_total(clauses: list[Clause]) -> list[Clause]:
    """A total adds activated terms to this case's; without any, it merges the counts."""
    totals, terms = of_kind(clauses, Kind.TOTAL), of_kind(clauses, Kind.PRISON)
    if not totals:
        return clauses
    total = totals[-1]
    for clause in clauses:
        clause.doubt = None if clause.doubt in (OPEN_OVERLAP, FOR_EACH) else clause.doubt
    for term in terms:
        term.service_work |= total.service_work
    if activated := of_kind(clauses, Kind.ACTIVATED):
        return _with_own_term(clauses, terms, activated, totals)
    if len(terms) == 1 and terms[0].start < total.start:
        is_split = of_kind(clauses, Kind.SERVED_PART, Kind.SUSPENSION)
        return _without(clauses, *totals) if is_split or _same(total.quantity, terms[0].quantity) else clauses
    total.kind, total.combined = Kind.PRISON, True
    total.service_work |= any(term.service_work for term in terms)
    return [*_without(_unsplit(clauses), *totals), total]


def _unsplit(clauses: list[Clause]) -> list[Clause]:
    """A total replaces the counts' served parts, but what was suspended stays so."""
    whole, kept = 0.0, []
    for clause in clauses:
        if clause.kind == Kind.SERVED_PART:
            clause = replace(clause, kind=Kind.SUSPENDED, quantity=max(0, whole - (clause.quantity or 0)))
        elif clause.kind == Kind.PRISON:
            whole = clause.quantity or 0
        kept.append(clause)
    return kept


def _with_own_term(
    clauses: list[Clause], terms: list[Clause], activated: list[Clause], totals: list[Clause]
) -> list[Clause]:
    """Where the order gives no one term for this case, it is what the activated terms leave of the total."""
    total = totals[-1]
    left = (total.quantity or 0) - sum(max(0, (c.quantity or 0) - (c.concurrent or 0)) for c in activated)
    if not terms and not _same(months_served(activated), total.quantity):
        is_exact = left > 0 and all(c.quantity and c.concurrent not in (None, WHOLLY) for c in activated)
        own = replace(total, kind=Kind.PRISON, quantity=max(0, left), doubt=None if is_exact else ONLY_TOTAL)
        return [own, *clauses]
    lengths = [term.quantity or 0 for term in terms]
    stated = of_kind(clauses[: clauses.index(activated[0])], Kind.TOTAL) if len(totals) > 1 else []
    own = replace(stated[-1]) if stated else replace(total, quantity=left)
    is_open = not stated and any(clause.concurrent is None for clause in activated)
    is_more = (own.quantity or 0) > sum(lengths)
    merges_counts = len(terms) > 1 and max(lengths) <= (own.quantity or 0) and bool(stated or not is_more)
    if merges_counts and not (is_open and all(term.concurrent is not None for term in terms[1:])):
        own.kind, own.combined = Kind.PRISON, True
        is_borne_out = _same(own.quantity, months_served(terms)) and all(c.quantity for c in activated)
        if is_open or not (stated or is_borne_out):
            own.doubt = ONLY_TOTAL
        elif is_more:
            own.doubt = "the total of the counts is more than their sum"
        return [*_without(clauses, *totals), own, total]
    return clauses
