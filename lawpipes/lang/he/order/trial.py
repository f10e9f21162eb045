"""A trial court's order, or why it has none."""

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.order.announcements import (
    Announcement,
    Force,
    find_announcements,
)
from lawpipes.lang.he.order.borrowed import activated_before, same_as_another
from lawpipes.lang.he.order.doubts import (
    LEAD_OF_ORDER,
    LONGEST_EXCERPT,
    doubt_co_defendants,
    doubt_correction,
    doubt_cut_terms,
    doubt_lost_activation,
    doubt_missing_defendants,
    doubt_missing_terms,
    doubt_pending_service_work,
    doubt_term_before_list,
    doubts_without_list,
)
from lawpipes.lang.he.order.ending import STOPS_INSIDE, stops_inside
from lawpipes.lang.he.order.gaps import doubts_of_gaps, echo_doubts
from lawpipes.lang.he.order.ledger import unkept
from lawpipes.lang.he.order.no_order import has_heading, is_civil, reason_without_order
from lawpipes.lang.he.order.overlooked import overlooked
from lawpipes.lang.he.order.passages import (
    TERMS,
    clauses_of,
    name_lists,
    operative,
)
from lawpipes.lang.he.order.roster import PENALTIES, bound_by, settle
from lawpipes.lang.he.order.search import find_passages, find_plain_order
from lawpipes.lang.he.order.shape import doubt_shapes
from lawpipes.lang.he.order.unheeded import unheeded
from lawpipes.lang.he.sections import FrontMatter
from lawpipes.lang.he.tears import tear_doubts
from lawpipes.lang.second_reader import TwiceRead
from lawpipes.records import Kind
from lawpipes.rules.tears import repeat_doubts


def read_trial(judgment: TwiceRead, front: FrontMatter) -> tuple[Order, int | None]:
    """The order and where it starts."""
    text, is_whole = judgment.text, has_heading(judgment.text, front)
    passages = find_plain_order(text, front.body_start, is_whole)
    announcements: dict[int, Announcement] = {}
    if not passages:
        announcements = find_announcements(text, judgment.sentences, front.body_start)
        passages = find_passages(judgment, front, announcements, is_whole)
    name_lists(text, passages, front.body_start)
    first_named = [
        name
        for p in passages
        if p.force >= Force.SENTENCE and bound_by(p.clauses, PENALTIES)
        for c in p.clauses
        for name in c.who
    ]
    passages = operative(passages)
    clauses = clauses_of(passages)
    is_pronounced = any(passage.force >= Force.SENTENCE for passage in passages)
    if not (is_pronounced or _stands_unannounced(text, front, clauses, is_whole)):
        is_announced = any(_promises_punishment(text, each) for each in announcements.values())
        return Order(reason=None if is_announced else reason_without_order(text, front)), None
    start = passages[0].start
    doubts = [doubt for passage in passages for doubt in passage.doubts]
    imposed = clauses + same_as_another(text, clauses) + activated_before(text, clauses, start)
    missing = unkept((item for passage in passages for item in passage.promised), imposed)
    doubts += [item.doubt for item in missing if item.doubt]
    doubts += overlooked(text, start, imposed)
    doubts += doubts_of_gaps(text, start, clauses)
    doubts += tear_doubts(text, start, clauses[-1].end + LEAD_OF_ORDER) + repeat_doubts(text, clauses)
    doubts += echo_doubts(text, start, imposed)
    if front.title in ("decision", "verdict") and not (front.is_sentence or bound_by(clauses, TERMS)):
        doubts.append(
            "check that this ruling sentences the defendant: it has another title, and names no term"
        )
    if stops_inside(text, clauses[-1].start, is_whole):
        doubts.append(STOPS_INSIDE)
    if not any(passage.force == Force.LIST for passage in passages):
        doubts += doubts_without_list(judgment, passages, is_whole)
    doubt_term_before_list(passages)
    order = settle(text, imposed + missing, doubts, front.body_start, start)
    doubt_pending_service_work(text, order.clauses, start)
    if all(clause.who[0] in first_named for clause in order.clauses):  # not as a summary lists them
        order.clauses.sort(key=lambda clause: first_named.index(clause.who[0]))
    doubt_missing_defendants(text, passages, order)
    doubt_missing_terms(judgment, order.clauses, start)
    doubt_co_defendants(order)
    doubt_lost_activation(text, order, start)
    doubt_correction(text, order)
    if not is_whole:
        doubt_cut_terms(text, order.clauses, start)
    doubt_shapes(text, order, is_whole)
    order.doubts += unheeded(text, order.clauses) if order.clauses else ()
    return order, start


def _stands_unannounced(text: str, front: FrontMatter, clauses: list[Clause], is_whole: bool) -> bool:
    """Other decisions than sentences also order payments and supervision."""
    is_substantial = any(clause.quantity or clause.kind != Kind.SUPERVISION for clause in clauses)
    may_be_bare = (
        front.is_sentence or not is_whole or len(text) <= LONGEST_EXCERPT or bound_by(clauses, TERMS)
    )
    return bool(is_substantial and may_be_bare) and (front.is_sentence or not is_civil(text))


def _promises_punishment(text: str, announcement: Announcement) -> bool:
    words = text[announcement.start : announcement.start + 80]
    if announcement.force == Force.LIST:
        return "עונשים" in words or "גוזר" in words
    return announcement.force >= Force.PROPOSAL and ("מאסר" in words or "נאש" in words)
