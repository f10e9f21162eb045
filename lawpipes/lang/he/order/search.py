"""Where in a trial court's decision the order is."""

from lawpipes.lang.he.order.announcements import (
    ITEM_OPENING,
    PRONOUNCES,
    Announcement,
    Force,
    find_announcements,
    find_bare_items,
    first_firm_line,
)
from lawpipes.lang.he.order.no_order import reason_without_order
from lawpipes.lang.he.order.passages import (
    REACH_OF_ITEM,
    Passage,
    clauses_of,
    read_passages,
)
from lawpipes.lang.he.order.roster import CUSTODY, PENALTIES, bound_by
from lawpipes.lang.he.order.second_opinion import SecondOpinion
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.sections import FrontMatter
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.judgment import Extent
from lawpipes.lang.second_reader import TwiceRead
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# One defendant's list nearly always starts this near the end, and then nothing before it counts.
USUAL_ENDING = 3_500
OPENING = 1_000
# "defendant 2": נאשם 2; "the defendants": הנאשמים
SEVERAL_DEFENDANTS = cue(r"נאש(?:ם|מת) ?(?:מס\S{0,2} ?)?[2-9](?!\d)|נאש(?:מים|מות)")


def find_plain_order(text: str, body_start: int, is_whole: bool) -> list[Passage]:
    """The passages, where they need no second reader. The ending alone settles a sole defendant's."""
    # Between the conviction and the order, other defendants are the precedents'.
    if not SEVERAL_DEFENDANTS.search(text, body_start, body_start + OPENING):
        ending = max(body_start, text.rfind("\n", 0, max(0, len(text) - USUAL_ENDING)) + 1)
        passages = _read_from_firm_line(text, ending, Force.SENTENCE if is_whole else Force.LIST)
        is_plain = _has_list(passages) or (is_whole and _opens_with_term(text, passages))
        names = {clause.who for clause in clauses_of(passages)}
        is_sole = len(names) == 1 and not any(SEVERAL_DEFENDANTS.match(name or "") for name in min(names))
        if is_plain and (ending == body_start or is_sole):
            return passages
    passages = _read_from_firm_line(text, body_start, Force.LIST, lead=REACH_OF_ITEM)
    return passages if _has_list(passages) else []


def _read_from_firm_line(text: str, start: int, needed: Force, lead: int = 0) -> list[Passage]:
    """A firm announcement overrules the weaker ones before it. The line above may be a heading.

    Those within `lead` of it are read all the same, since they may be for another defendant.
    """
    line = first_firm_line(text, start)
    if line is None:
        return []
    line = max(start, text.rfind("\n", 0, max(0, line - lead)) + 1)
    sentences = split_sentences(text, text.rfind("\n", 0, max(0, line - 1)) + 1)
    return _read_if_announced(text, sentences, find_announcements(text, sentences, line), needed)


def _read_if_announced(
    text: str, sentences: list[Extent], announcements: dict[int, Announcement], needed: Force
) -> list[Passage]:
    is_announced = any(each.force >= needed for each in announcements.values())
    return read_passages(text, sentences, announcements) if is_announced else []


def _has_list(passages: list[Passage]) -> bool:
    return any(passage.force == Force.LIST and bound_by(passage.clauses, PENALTIES) for passage in passages)


def _opens_with_term(text: str, passages: list[Passage]) -> bool:
    """One "I sentence" that leads with the prison term, and no item just before it."""
    if len(passages) != 1 or passages[0].force != Force.SENTENCE:
        return False
    start, term = passages[0].start, passages[0].clauses[0]
    if term.kind != Kind.PRISON or not PRONOUNCES.search(text, start, term.start):
        return False
    before = split_sentences(text[:start], text.rfind("\n", 0, max(0, start - REACH_OF_ITEM)) + 1)
    return not any(ITEM_OPENING.match(text, *sentence) for sentence in before)


def find_passages(
    judgment: TwiceRead, front: FrontMatter, announcements: dict[int, Announcement], is_whole: bool
) -> list[Passage]:
    """Without an announced list, bare items count too, and the second reader has its say."""
    text, sentences = judgment.text, judgment.sentences
    if _has_list(passages := _read_if_announced(text, sentences, announcements, Force.LIST)):
        return passages
    imposes_nothing = reason_without_order(text, front) and not read_passages(text, sentences, announcements)
    if imposes_nothing and is_whole:
        return []
    scored = [each for each in judgment.punishment_sentences if each.start >= front.body_start]
    opinion = SecondOpinion(text, sentences, scored)
    verbs = {index: each for index, each in announcements.items() if each.force > Force.ORDER}
    pronounced = [each for each in read_passages(text, sentences, verbs) if bound_by(each.clauses, CUSTODY)]
    announcements = find_bare_items(text, sentences, front.body_start) | announcements
    if pronounced and not opinion.rejects(of_kind(pronounced[-1].clauses, *CUSTODY)[0]):
        return read_passages(text, sentences, opinion.without_strays(announcements, pronounced[0].start))
    passages = read_passages(text, sentences, announcements)
    if imposes_nothing and not passages:
        return []
    revised = read_passages(text, sentences, opinion.order(announcements, not is_whole))
    first, second = (
        [c.start for c in of_kind(clauses_of(each), *CUSTODY)][:1] for each in (passages, revised)
    )
    for passage in revised:
        passage.is_guessed = first != second or not passages
    return revised or passages
