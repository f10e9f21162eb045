"""A trial court's order: which part of the text to read, and how far to trust what is found."""

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.cues import Role
from lawpipes.lang.he.order.announcements import (
    DIVIDED,
    MINORITY,
    Announcement,
    Force,
    find_announcements,
    find_bare_items,
)
from lawpipes.lang.he.order.ending import STOPS_INSIDE, stops_inside
from lawpipes.lang.he.order.ledger import unkept
from lawpipes.lang.he.order.no_order import has_heading, is_civil, reason_without_order
from lawpipes.lang.he.order.passages import (
    REACH_OF_ANNOUNCEMENT,
    TERMS,
    Passage,
    name_lists,
    operative,
    read_passages,
)
from lawpipes.lang.he.order.roster import PENALTIES, bound_by, settle
from lawpipes.lang.he.order.second_opinion import SecondOpinion, holds_any
from lawpipes.lang.he.order.wording import cue, items
from lawpipes.lang.he.sections import FrontMatter
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.second_reader import TwiceRead, term_sentence
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# A text this short is an excerpt, which may be all order and have no announcement.
LONGEST_EXCERPT = 1_200
# One defendant's list nearly always starts this near the end, and then nothing before it counts.
USUAL_ENDING = 3_500
OPENING = 1_000
CUSTODY = (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL)
# "defendant 2": נאשם 2; "defendant no. 3": נאשמת מס' 3
SEVERAL_DEFENDANTS = cue(r"נאש(?:ם|מת) ?(?:מס\S{0,2} ?)?[2-9](?!\d)|נאש(?:מים|מות)")
# A line that leads to the order without a verb.
# "in conclusion": סוף דבר; "the result": התוצאה:
CONCLUDES = cue("סוף[ -]דבר|תוצאה|סיכו[םמ]|לפיכך|אשר על כן|גזר הדין|גזירת|העונש|[:-]$")
# Something was imposed before.
# "in addition": בנוסף; "beside this punishment": לצד עונש זה
IN_ADDITION = cue("בנוסף|לצד עונש|(?:כמו )?כן,? (?:אני|אנו|הנני)")
# "on the defendants the following punishments": על הנאשמים את העונשים הבאים; "as follows": את הנאשמים כדלקמן
ON_THE_DEFENDANTS = cue("(?:על|את|של) הנאשמים,? (?:את העונשים|לעונשים|כדלקמן|כלהלן)")
# "he shall report": יתייצב; "from 1.3.20": החל מיום 1.3.20
STARTS_ON = cue("[ית]תייצב|[ית]חל |החל מ|תחיל")
# "the possibility of serving": אפשרות ריצוי; "it shall be considered": הדבר יישקל
ONLY_POSSIBLE = cue("אפשרות (?:ל?ריצוי|ביצוע|לרצות)|י?ישקל")
# "to get the report": לשם קבלת חוות דעת; "if he is found fit": אם יימצא מתאים
AWAITS_REPORT = cue(
    ONLY_POSSIBLE.pattern,
    r"(?:לשם|לצורך) (?:קבלת|בחינת)|י(?:גיש|כין|י?תן) (?:\S+ )?חוות|שתוגש",
    "(?:במידה|ככל|אם|היה) ו?ש?(?:הנאשם )?י?ימצא",
)
LEAD_OF_ORDER = 300
# "from the day of his release": מיום שחרורו; "shall report to serve": יתייצב לריצוי
SPEAKS_OF_CUSTODY = cue(
    "(?:מיום|ממועד|מעת) ה?שי?חרור|[ית]חל לרצות", r"[ית]תייצב (?:\S+ ){0,3}?ל(?:ריצוי|תחילת)"
)


def read_trial(judgment: TwiceRead, front: FrontMatter) -> tuple[Order, int | None]:
    """The order and where it starts."""
    text, is_whole = judgment.text, has_heading(judgment.text, front)
    passages = _usual_ending(text, front.body_start)
    announcements: dict[int, Announcement] = {}
    if not passages:
        announcements = find_announcements(text, judgment.sentences, front.body_start)
        passages = _find_passages(judgment, front, announcements, is_whole)
    name_lists(text, passages, front.body_start)
    first_named = [name for p in passages if p.force >= Force.SENTENCE for c in p.clauses for name in c.who]
    passages = operative(passages)
    clauses = _clauses(passages)
    is_pronounced = any(passage.force >= Force.SENTENCE for passage in passages)
    if not (is_pronounced or _stands_unannounced(text, front, clauses, is_whole)):
        is_announced = any(_promises_punishment(text, each) for each in announcements.values())
        return Order(reason=None if is_announced else reason_without_order(text, front)), None
    start = passages[0].start
    doubts = [doubt for passage in passages for doubt in passage.doubts]
    doubts += unkept((topic for passage in passages for topic in passage.promised), clauses)
    if stops_inside(text, clauses[-1].start, is_whole):
        doubts.append(STOPS_INSIDE)
    if not any(passage.force == Force.LIST for passage in passages):
        doubts += _doubts_without_list(judgment, passages, is_whole)
    order = settle(text, clauses, doubts, front.body_start, start)
    _doubt_pending_service_work(text, order.clauses, start)
    if all(clause.who[0] in first_named for clause in order.clauses):  # not as a summary lists them
        order.clauses.sort(key=lambda clause: first_named.index(clause.who[0]))
    if len({clause.who for clause in order.clauses}) == 1 and any(
        _addresses_several(text, p) for p in passages
    ):
        order.doubts.append("the court sentences several defendants, but only one's items were read")
    _doubt_missing_terms(judgment, order.clauses, start)
    return order, start


def _clauses(passages: list[Passage]) -> list[Clause]:
    return [clause for passage in passages for clause in passage.clauses]


def _addresses_several(text: str, passage: Passage) -> bool:
    is_numbered = any(name and name[-1].isdigit() for name in passage.clauses[0].who)
    return is_numbered and ON_THE_DEFENDANTS.search(text, passage.start, passage.clauses[0].start) is not None


def _stands_unannounced(text: str, front: FrontMatter, clauses: list[Clause], is_whole: bool) -> bool:
    """Other decisions than sentences also order payments and supervision."""
    is_substantial = any(clause.quantity or clause.kind != Kind.SUPERVISION for clause in clauses)
    may_be_bare = (
        front.is_sentence or not is_whole or len(text) <= LONGEST_EXCERPT or bound_by(clauses, TERMS)
    )
    return bool(is_substantial and may_be_bare) and not is_civil(text)


def _promises_punishment(text: str, announcement: Announcement) -> bool:
    words = text[announcement.start : announcement.start + 80]
    if announcement.force == Force.LIST:
        return "עונשים" in words or "גוזר" in words
    return announcement.force >= Force.PROPOSAL and ("מאסר" in words or "נאש" in words)


def _doubts_without_list(judgment: TwiceRead, passages: list[Passage], is_whole: bool) -> list[str]:
    text, start, doubts = judgment.text, passages[0].start, []
    force = max(passage.force for passage in passages)
    term, terms = term_sentence(judgment.punishment_sentences), of_kind(_clauses(passages), *CUSTODY)
    if term and not holds_any(term, terms) and (term.states_term > 0.5 or not terms):
        doubts.append("the second reader finds the prison term in another sentence")
    elif terms and not term and force < Force.SENTENCE:
        doubts.append("the second reader finds no prison term")
    if any(passage.is_guessed for passage in passages):
        doubts.append("only the second reader found the term")
    elif force < Force.SENTENCE and not _is_evident(text, passages, is_whole):
        doubts.append("no clear order: the court announces no sentence before these items")
    if all(passage.force <= Force.PROPOSAL for passage in passages) and DIVIDED.search(text, start):
        doubts.append(MINORITY)
    return doubts


def _doubt_pending_service_work(text: str, clauses: list[Clause], order_start: int) -> None:
    """Service work needs the supervisor's report. Until a start is set, the term may be served in prison."""
    in_service = [clause for clause in clauses if clause.service_work]
    if not in_service or STARTS_ON.search(text, order_start) or not AWAITS_REPORT.search(text, order_start):
        return
    is_open = ONLY_POSSIBLE.search(text, order_start) is not None
    for clause in in_service:
        clause.service_work = not is_open
        clause.doubt = clause.doubt or "whether the term is served as service work awaits a report"


def _doubt_missing_terms(judgment: TwiceRead, clauses: list[Clause], order_start: int) -> None:
    """Marks a defendant who has no prison term, where the words about them imply one."""
    text, jailed = judgment.text, bound_by(clauses, CUSTODY)
    for name in bound_by(clauses, PENALTIES) - jailed:
        own = [clause for clause in clauses if name in clause.who]
        start, end = own[0].start, own[-1].end
        line = text[max(0, start - LEAD_OF_ORDER) : start].replace(". ", "\n").rpartition("\n")[2]
        if not jailed:  # then all that surrounds the order is about them
            start, end = max(0, order_start - LEAD_OF_ORDER), end + REACH_OF_ANNOUNCEMENT
        is_addition = own[0].kind == Kind.SUSPENDED and IN_ADDITION.match(line)
        # Judges also write "from his release" by habit, so the second reader must see a term as well.
        is_implied = SPEAKS_OF_CUSTODY.search(text, start, end) and (
            jailed or any(each.role == Role.ACTUAL for each in judgment.punishment_sentences)
        )
        if is_addition or is_implied:
            own[0].doubt = own[0].doubt or "the order implies custody, but no prison term was read"


def _usual_ending(text: str, body_start: int) -> list[Passage]:
    """The passages of the ending alone, if it holds the list of a sole defendant."""
    ending = text.rfind("\n", 0, max(0, len(text) - USUAL_ENDING)) + 1
    if ending <= body_start:
        return []
    # Between the conviction and the ending, other defendants are the precedents'.
    if any(
        SEVERAL_DEFENDANTS.search(text, *part)
        for part in ((body_start, body_start + OPENING), (ending, len(text)))
    ):
        return []
    sentences = split_sentences(text, ending)
    passages = read_passages(text, sentences, find_announcements(text, sentences, ending))
    return passages if _has_list(passages, TERMS) else []


def _has_list(passages: list[Passage], kinds: tuple[Kind, ...]) -> bool:
    return any(passage.force == Force.LIST and bound_by(passage.clauses, kinds) for passage in passages)


def _find_passages(
    judgment: TwiceRead, front: FrontMatter, announcements: dict[int, Announcement], is_whole: bool
) -> list[Passage]:
    """Without an announced list, bare items count too, and the second reader has its say."""
    text, sentences = judgment.text, judgment.sentences
    passages = read_passages(text, sentences, announcements)
    if _has_list(passages, PENALTIES) or not (
        passages or front.is_sentence or not is_whole or len(text) <= LONGEST_EXCERPT
    ):
        return passages
    scored = [each for each in judgment.punishment_sentences if each.start >= front.body_start]
    opinion = SecondOpinion(text, sentences, scored)
    pronounced = [p for p in passages if p.force >= Force.PROPOSAL and bound_by(p.clauses, CUSTODY)]
    announcements = find_bare_items(text, sentences, front.body_start) | announcements
    if pronounced and not opinion.rejects(of_kind(pronounced[-1].clauses, *CUSTODY)[0]):
        verbs = (each.start for each in announcements.values() if each.force > Force.ORDER)
        start = min((verb for verb in verbs if verb >= pronounced[0].start), default=0)
        return read_passages(text, sentences, opinion.without_strays(announcements, start))
    passages = read_passages(text, sentences, announcements)
    if not passages and reason_without_order(text, front):
        return []
    revised = read_passages(text, sentences, opinion.order(announcements, not is_whole))
    first, second = ([c.start for c in of_kind(_clauses(each), *CUSTODY)][:1] for each in (passages, revised))
    for passage in revised:
        passage.is_guessed = first != second or not passages
    return revised or passages


def _is_evident(text: str, passages: list[Passage], is_whole: bool) -> bool:
    """A short text with no earlier term; or several items, after "I order" or a heading that concludes."""
    start = passages[0].start
    if len(text) <= LONGEST_EXCERPT and not items.TERM_WITH_LENGTH.search(text, 0, start):
        return True
    heading = text[max(0, start - 60) : start].rstrip().rpartition("\n")[2]
    is_led = any(passage.force > Force.ITEM for passage in passages) or CONCLUDES.search(heading)
    return bool(is_whole and is_led) and sum(len(passage.clauses) for passage in passages) > 1
