"""A trial court's order: which part of the text to read, and how far to trust what is found."""

from collections.abc import Sequence

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he.order.announcements import Force, find_announcements, find_bare_items
from lawpipes.lang.he.order.passages import (
    REACH_OF_ANNOUNCEMENT,
    TERMS,
    Passage,
    name_lists,
    operative,
    read_passages,
)
from lawpipes.lang.he.order.roster import PENALTIES, bound_by, settle
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.judgment import Extent
from lawpipes.records import Kind

# A text this short is an excerpt, which may be all order and have no announcement.
LONGEST_EXCERPT = 1_200
# One defendant's list nearly always starts this near the end, and then nothing before it counts.
USUAL_ENDING = 3_500
CUSTODY = (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL)
# "defendant 2", "the defendants"
SEVERAL_DEFENDANTS = cue(r"נאש(?:ם|מת) ?(?:מס\S{0,2} ?)?[2-9](?!\d)")
# A line that leads to the order without a verb: "In conclusion", "The result:"
CONCLUDES = cue("סוף[ -]דבר|תוצאה|סיכו[םמ]|לפיכך|אשר על כן|גזר הדין|גזירת|העונש|[:-]$")
# "by a majority", "the minority opinion"
BY_MAJORITY = cue("רוב דעות|דעת ה?(?:רוב|מיעוט)")
# "In addition", "Beside this punishment": something was imposed before
IN_ADDITION = cue("בנוסף|לצד עונש")
LEAD_OF_ORDER = 300
# "from his release", "shall report to serve"
SPEAKS_OF_CUSTODY = cue(
    "(?:מיום|ממועד|מעת) ה?שי?חרור|[ית]חל לרצות", r"[ית]תייצב (?:\S+ ){0,3}?ל(?:ריצוי|תחילת)"
)


def read_trial(
    text: str, sentences: Sequence[Extent], body_start: int, titled: bool
) -> tuple[Order, int | None]:
    """The order and where it starts. `titled` says that the document calls itself a sentence."""
    may_be_bare = titled or len(text) <= LONGEST_EXCERPT
    passages, is_announced = _find_passages(text, sentences, body_start, may_be_bare)
    name_lists(text, passages, body_start)
    passages = operative(passages)
    clauses = [clause for passage in passages for clause in passage.clauses]
    is_pronounced = any(passage.force >= Force.SENTENCE for passage in passages)
    is_civil = "נתבע" in text and "נאשם" not in text and "נאשמ" not in text
    is_substantial = not is_civil and any(
        clause.quantity or clause.kind != Kind.SUPERVISION for clause in clauses
    )
    if not (is_pronounced or (is_substantial and (may_be_bare or bound_by(clauses, TERMS)))):
        return Order(expected=titled or is_announced), None
    start = passages[0].start
    doubts = [doubt for passage in passages for doubt in passage.doubts]
    if not (is_pronounced or len(text) <= LONGEST_EXCERPT or _is_evident(text, passages)):
        doubts.append("no clear order: the court announces no sentence before these items")
    if all(passage.force <= Force.PROPOSAL for passage in passages) and BY_MAJORITY.search(text, start):
        doubts.append("the judges disagree, and this may be the minority's sentence")
    order = settle(text, clauses, doubts, body_start, start)
    if len(text) > LONGEST_EXCERPT:
        _doubt_missing_terms(text, order.clauses, start)
    return order, start


def _doubt_missing_terms(text: str, clauses: list[Clause], order_start: int) -> None:
    """Marks a defendant who has no prison term, where the words about them imply one."""
    jailed = bound_by(clauses, CUSTODY)
    for name in bound_by(clauses, PENALTIES) - jailed:
        own = [clause for clause in clauses if name in clause.who]
        start, end = own[0].start, own[-1].end
        line = text[max(0, start - LEAD_OF_ORDER) : start].rpartition("\n")[2]
        if not jailed:  # then all that surrounds the order is about them
            start, end = max(0, order_start - LEAD_OF_ORDER), end + REACH_OF_ANNOUNCEMENT
        is_addition = own[0].kind == Kind.SUSPENDED and IN_ADDITION.match(line)
        if is_addition or SPEAKS_OF_CUSTODY.search(text, start, end):
            own[0].doubt = own[0].doubt or "the order implies custody, but no prison term was read"


def _find_passages(
    text: str, sentences: Sequence[Extent], body_start: int, may_be_bare: bool
) -> tuple[list[Passage], bool]:
    """The passages, and whether the court says that it is imposing punishments."""
    ending = len(text) - USUAL_ENDING
    if (
        ending > body_start
        and text.count("נאשמים", body_start) < 2
        and not SEVERAL_DEFENDANTS.search(text, body_start)
    ):
        announcements = find_announcements(text, sentences, ending)
        passages = read_passages(text, sentences, announcements)
        if any(passage.force == Force.LIST and bound_by(passage.clauses, TERMS) for passage in passages):
            return passages, True
    announcements = find_announcements(text, sentences, body_start)
    passages = read_passages(text, sentences, announcements)
    has_list = any(
        passage.force == Force.LIST and bound_by(passage.clauses, PENALTIES) for passage in passages
    )
    if not has_list and (may_be_bare or passages):
        passages = read_passages(
            text, sentences, find_bare_items(text, sentences, body_start) | announcements
        )
    lists = (each.start for each in announcements.values() if each.force == Force.LIST)
    is_excerpt = len(text) <= LONGEST_EXCERPT and "מאסר" in text
    pronounces = is_excerpt and any(each.force >= Force.SENTENCE for each in announcements.values())
    return passages, pronounces or any("עונשים" in text[start : start + 80] for start in lists)


def _is_evident(text: str, passages: list[Passage]) -> bool:
    """Several items, after "I order" or a heading that concludes."""
    start = passages[0].start
    heading = text[max(0, start - 60) : start].rstrip().rpartition("\n")[2]
    is_led = any(passage.force > Force.ITEM for passage in passages) or CONCLUDES.search(heading)
    return bool(is_led) and sum(len(passage.clauses) for passage in passages) > 1
