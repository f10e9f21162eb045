"""Where in a trial court's decision the order is."""

from lawpipes.lang.he.order.announcements import (
    Announcement,
    Force,
    find_announcements,
    find_bare_items,
    first_firm_announcement,
)
from lawpipes.lang.he.order.no_order import reason_without_order
from lawpipes.lang.he.order.passages import (
    Passage,
    clauses_of,
    read_passages,
)
from lawpipes.lang.he.order.roster import CUSTODY, PENALTIES, bound_by
from lawpipes.lang.he.order.second_opinion import SecondOpinion
from lawpipes.lang.he.order.wording import cue
from lawpipes.lang.he.sections import FrontMatter
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.second_reader import TwiceRead
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# One defendant's list nearly always starts this near the end, and then nothing before it counts.
USUAL_ENDING = 3_500
OPENING = 1_000
# "defendant 2": נאשם 2; "the defendants": הנאשמים
SEVERAL_DEFENDANTS = cue(r"נאש(?:ם|מת) ?(?:מס\S{0,2} ?)?[2-9](?!\d)|נאש(?:מים|מות)")


def usual_ending(text: str, body_start: int) -> list[Passage]:
    """The passages of the ending alone, if it holds the list of a sole defendant."""
    # Between the conviction and the order, other defendants are the precedents'.
    if SEVERAL_DEFENDANTS.search(text, body_start, body_start + OPENING):
        return []
    ending = max(body_start, text.rfind("\n", 0, max(0, len(text) - USUAL_ENDING)) + 1)
    passages = _read_from_verb(text, ending)
    is_sole = len({clause.who for clause in clauses_of(passages)}) == 1
    return passages if is_sole and _has_list(passages, PENALTIES) else []


def _read_from_verb(text: str, start: int) -> list[Passage]:
    """From the first firm announcement on, since a list overrules the weaker ones before it."""
    first = first_firm_announcement(text, start)
    if first is None:
        return []
    line = text.rfind("\n", 0, first) + 1
    sentences = split_sentences(text, text.rfind("\n", 0, max(0, line - 1)) + 1)
    return read_passages(text, sentences, find_announcements(text, sentences, max(start, line)))


def _has_list(passages: list[Passage], kinds: tuple[Kind, ...]) -> bool:
    return any(passage.force == Force.LIST and bound_by(passage.clauses, kinds) for passage in passages)


def find_passages(
    judgment: TwiceRead, front: FrontMatter, announcements: dict[int, Announcement], is_whole: bool
) -> list[Passage]:
    """Without an announced list, bare items count too, and the second reader has its say."""
    text, sentences = judgment.text, judgment.sentences
    passages = read_passages(text, sentences, announcements)
    if _has_list(passages, PENALTIES):
        return passages
    imposes_nothing = not passages and reason_without_order(text, front)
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
