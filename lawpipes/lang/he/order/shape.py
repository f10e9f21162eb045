"""Records of a shape that courts seldom give. They never change a value.

However an order is worded, a misreading tends to leave an item too many, or one too few.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.order.lengths import ADJACENT, PARTS
from lawpipes.lang.he.order.reconcile import is_per_count
from lawpipes.lang.he.order.roster import bound_by
from lawpipes.lang.he.order.statement import NEAR
from lawpipes.lang.he.order.wording import cue, word
from lawpipes.lang.he.order.wording.suspension import SAYS_ACTUAL
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

SUSPENDS = (Kind.SUSPENDED, *PARTS, Kind.EXTENSION)
CONDITIONED = (*SUSPENDS, Kind.ACTIVATED, Kind.LICENCE_BAN)
COUNTED = (Kind.PRISON, Kind.SUSPENDED, Kind.FINE, Kind.RESTITUTION)
ADDED = {Kind.PRISON: "prison terms", Kind.FINE: "fines", Kind.ACTIVATED: "activated terms"}
# Longer terms often stand alone, and so does the one item that an excerpt quotes.
LONGEST_WITH_SUSPENDED = 84
SHORTEST_WHOLE_DECISION = 3_000
LONGEST_SERVICE_WORK = 9  # Penal Law, section 51B
LONGEST_PERIOD = 60  # of a condition or of probation, with room for an extension
WIDEST_GAP = 900
# "8 months each": 8 חודשים כל אחד; "and seven for felonies": , ושבעה לעבירות פשע
SEVERAL_TERMS = cue(
    '(?:חודשים|שנה|שנים) (?:כל אח[דת](?! מ)|כ"א)',
    r", ו-? ?(?:\d\d?|שלושה|ארבעה|חמישה|שישה|שבעה|שמונה|תשעה|עשרה) (?:ל|בגין |על )עביר",
)
# It runs consecutively, as the law presumes. "more": נוספים; "after he ends": לאחר שיסיים
FOLLOWS = cue("נוספים|[ית]צטרפ|בתום ה?מאסר|לאחר שיסיי")
# "suspended": על תנאי; "the period of the condition": תקופת התנאי
CONDITION = cue("(?<!פסילה )(?<!מאסר )על[ -]תנאי|מותנה ב|תקופת התנאי")
# "if": אם יחזור לסורו; "should he": במידה שיחזור
ON_CONDITION = cue(word("(?:ב?אם|ככל|במיד[הת]|היה ו|בתנאי|יורשע)") + "(?= |[ית])")


def doubt_shapes(text: str, order: Order, is_whole: bool) -> None:
    """Each clause of `order` has been given to its one defendant."""
    is_usual = is_whole and len(text) >= SHORTEST_WHOLE_DECISION
    expects_suspended = is_usual or bool(bound_by(order.clauses, SUSPENDS))
    for own in order.by_defendant().values():
        for clause, doubt in _oddities(text, own, expects_suspended):
            clause.doubt = clause.doubt or doubt


def _oddities(text: str, own: Sequence[Clause], expects_suspended: bool) -> Iterator[tuple[Clause, str]]:
    kinds = {clause.kind for clause in own}
    for death in of_kind(own, Kind.DEATH):
        yield death, "check the death sentence: Israeli courts hardly ever impose one"
    if life := of_kind(own, Kind.LIFE):
        if any(term.start < life[0].start for term in of_kind(own, Kind.PRISON, Kind.SUSPENDED)):
            yield life[0], "check the life sentence: it is named only after a lesser term"
        return  # no other term changes the record
    for kind, name in ADDED.items() if len(kinds) < len(own) else ():
        parts = of_kind(own, kind)
        if len(parts) > 1 and _is_unconfirmed(text, parts, kinds):
            yield parts[-1], f"check the total: several {name} were added up, and the order states none"
    if Kind.ACTIVATED in kinds and Kind.PRISON in kinds and Kind.TOTAL not in kinds:
        for term in of_kind(own, Kind.ACTIVATED):
            near = max(0, term.start - ADJACENT), term.end + 2 * ADJACENT
            if term.concurrent is None and not FOLLOWS.search(text, *near):
                yield term, "check the total: the order states none, nor how the activated term runs"
    for term in of_kind(own, Kind.SUSPENDED):
        if SEVERAL_TERMS.search(text, term.start, term.end):
            yield term, "check the suspended term: its item may hold a second one"
    for term in of_kind(own, Kind.PRISON):
        months = term.quantity or 0
        if kinds.isdisjoint(PARTS) and not _is_actual(text, term):
            if ON_CONDITION.search(text, term.start, term.end):
                yield term, "check the prison term: it may be served only on a condition"
            elif any(due.start < term.start for due in of_kind(own, Kind.FINE, Kind.BOND)):
                yield term, "check the prison term: it may be served only in default of the sum before it"
        if expects_suspended and months <= LONGEST_WITH_SUSPENDED and kinds.isdisjoint(SUSPENDS):
            yield term, "check for a suspended term: none was read beside the prison term"
        elif kinds.isdisjoint(CONDITIONED) and CONDITION.search(text, term.start, term.end + 3 * NEAR):
            yield term, "check for a suspended term: the order speaks of a condition, and none was read"
        if term.service_work and months > LONGEST_SERVICE_WORK and kinds.isdisjoint(PARTS):
            yield term, "check the service work: it is longer than the law allows"
    for clause in own:
        period = clause.quantity if clause.kind == Kind.SUPERVISION else clause.period
        if period and period > LONGEST_PERIOD:
            yield clause, "check the period: it is longer than the law allows"
    # Service work comes with long instructions.
    for first, second in pairwise(own):
        is_far = second.start - first.end > WIDEST_GAP and second.kind in COUNTED
        if is_far and not any(clause.service_work for clause in own):
            yield second, "check an item that stands far from the others"


def _is_actual(text: str, term: Clause) -> bool:
    return bool(term.service_work or SAYS_ACTUAL.search(text, term.start, min(term.end, term.start + NEAR)))


def _is_unconfirmed(text: str, parts: Sequence[Clause], kinds: set[Kind]) -> bool:
    """The court neither adds them up itself, nor gives each its count and says how the terms run."""
    if parts[0].kind == Kind.ACTIVATED:
        return Kind.TOTAL not in kinds
    if any(part.combined for part in parts):
        return False
    is_plain = parts[0].kind == Kind.FINE or (
        Kind.SERVED_PART not in kinds and any(part.concurrent is not None for part in parts)
    )
    return not (is_plain and all(is_per_count(text, part) for part in parts))
