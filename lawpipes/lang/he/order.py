"""Finds the passage in which a trial court pronounces sentence, among those that only foretell or recall it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.he import wording
from lawpipes.lang.he.announcements import CLOSING, ITEM_OPENING, ORDERS, PRONOUNCES, Announcement, Extent, Force, find_announcements, find_bare_items
from lawpipes.lang.he.parties import EVERYONE, UNNAMED, heading_names, last_discussed
from lawpipes.lang.he.reader import OrderReader
from lawpipes.lang.he.reconcile import PENALTIES, settle
from lawpipes.records import Kind

# How far the reading goes on without meeting an item: after the announcement of a list, and after an item.
REACH_OF_LIST = 500
REACH_OF_ITEM = 1_600
# A text this short is an excerpt, which may be all order and have no announcement.
LONGEST_EXCERPT = 1_200
LISTS = (Force.LIST, Force.PROPOSED_LIST)
TERMS = (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE, Kind.DEATH)
# A line that leads to the order without a verb: "In conclusion", "The result:"
SERVED = (Kind.PRISON, Kind.LIFE, Kind.DEATH, Kind.ACTIVATED, Kind.TOTAL)
# "from his release", "shall report to serve"
SPEAKS_OF_CUSTODY = re.compile(r"(?:מיום|ממועד|מעת) ה?שי?חרור|[ית]תייצב (?:\S+ ){0,3}?ל(?:ריצוי|תחילת)|יתרת \d+ החודשים")
CONCLUDES = re.compile(r"סוף[ -]דבר|תוצאה|סיכום|סיכומו|לפיכך|אשר על כן|גזר הדין|גזירת|העונש|[:-]$")


@dataclass
class Passage:
    start: int
    force: Force
    clauses: list[Clause]
    doubts: list[str]
    after_closing: bool  # in a later decision of the same record


def read_order(text: str, sentences: Sequence[Extent], body_start: int, titled: bool) -> tuple[Order, int | None]:
    """The order and where it starts. `titled` says that the document calls itself a sentence."""
    announcements = find_announcements(text, sentences, body_start)
    passages = _read_passages(text, sentences, announcements)
    is_excerpt = len(text) <= LONGEST_EXCERPT
    if not any(p.force == Force.LIST and _names(p.clauses, PENALTIES) for p in passages) and (titled or is_excerpt or passages):
        passages = _read_passages(text, sentences, find_bare_items(text, sentences, body_start) | announcements)
    _name_lists(text, passages, body_start)
    passages = _operative(passages)
    expected = titled or any(cue.force == Force.LIST and "עונשים" in text[cue.start : cue.start + 80] for cue in announcements.values())
    clauses = [clause for passage in passages for clause in passage.clauses]
    force = max((passage.force for passage in passages), default=Force.ITEM)
    if not any(clause.quantity or force >= Force.SENTENCE or clause.kind != Kind.SUPERVISION for clause in clauses) or (force < Force.SENTENCE and not (titled or is_excerpt) and not _names(clauses, TERMS)):
        return Order(expected=expected), None
    start = passages[0].start
    doubts = [doubt for passage in passages for doubt in passage.doubts]
    lead = text[max(0, start - 60) : start].rstrip().rpartition("\n")[2]
    is_full_list = len(clauses) > 1 and (force > Force.ITEM or CONCLUDES.search(lead))
    if force < Force.SENTENCE and not is_excerpt and not is_full_list:
        doubts.append("no clear order: the court announces no sentence before these items")
    if not _names(clauses, SERVED) and SPEAKS_OF_CUSTODY.search(text, start, clauses[-1].end + REACH_OF_LIST):
        doubts.append("the order speaks of custody, but no prison term was read")
    return settle(text, clauses, doubts, body_start, start), start


def _read_passages(text: str, sentences: Sequence[Extent], announcements: dict[int, Announcement]) -> list[Passage]:
    """Reads on from each announcement while items keep coming."""
    passages: list[Passage] = []
    reader = OrderReader(text)
    index, reach, closed = min(announcements, default=len(sentences)), -1, False
    waiting = sorted(announcements, reverse=True)
    while index < len(sentences):
        start, end = sentences[index]
        cue = announcements.get(index)
        if CLOSING.match(text, start):
            closed, reach = closed or bool(_names(reader.clauses, PENALTIES)), -1
        if start > reach and cue is None:
            while waiting and waiting[-1] <= index:
                waiting.pop()
            index = waiting[-1] if waiting else len(sentences)
            continue
        if cue and _opens_passage(cue, start, passages[-1] if start <= reach else None):
            cue = _confirmed(text, sentences, index, cue)
            if start > reach:
                reader = reader if closed else OrderReader(text)
                reader.address((index and heading_names(text, *sentences[index - 1])) or UNNAMED)
            if cue.force in LISTS:
                reader.begin_list()
            passages.append(Passage(start, cue.force, [], [], closed))
            reach = max(reach, end + REACH_OF_LIST * (cue.force > Force.ORDER))
        passage = passages[-1]
        # Inside a list, what comes before "I order" is part of the item.
        is_whole = cue is None or cue.force == Force.ITEM or (bool(passage.clauses) and cue.force == Force.ORDER)
        is_whole |= ITEM_OPENING.match(text, start, end) is not None and cue is not None and cue.force == Force.ORDER
        if not (cue or passage.clauses or passage.force in LISTS or ITEM_OPENING.match(text, start, end)):
            reader.read_heading(start, end)
            index += 1
            continue
        clauses, doubts = reader.read(start, end, None if cue is None or is_whole else cue.start)
        passage.clauses += clauses
        passage.doubts += doubts
        if clauses:
            reach = end + REACH_OF_ITEM
            passage.force = max(passage.force, min(cue.force, Force.SENTENCE) if cue else Force.ITEM)
        index += 1
    return [passage for passage in passages if passage.clauses]


def _opens_passage(cue: Announcement, start: int, current: Passage | None) -> bool:
    """Each list is a passage of its own, and so is "I sentence" some way after a weaker cue."""
    if current is None or cue.force in LISTS:
        return True
    is_far = not current.clauses or start - current.clauses[-1].end > REACH_OF_LIST
    overrules = current.force == Force.PROPOSED_LIST and cue.force == Force.SENTENCE
    return overrules or (is_far and current.force < Force.SENTENCE and cue.force >= Force.ORDER)


def _confirmed(text: str, sentences: Sequence[Extent], index: int, cue: Announcement) -> Announcement:
    """Courts announce lists of reasons, statutes and precedents in the same words; those hold no items."""
    if cue.force != Force.LIST or PRONOUNCES.match(text, cue.start):
        return cue
    opening = [(cue.start, sentences[index][1]), *sentences[index + 1 : index + 4]]
    has_item = any(
        (ITEM_OPENING.match(text, *sentence) or PRONOUNCES.search(text, *sentence) or ORDERS.search(text, *sentence))
        and not wording.REPORTED.search(text, sentence[0], min(sentence[1], sentence[0] + 40))
        for sentence in opening[1:]
    )
    return cue if has_item else cue._replace(force=Force.ORDER)


def _names(clauses: list[Clause], kinds: Sequence[Kind]) -> set[str | None]:
    return {name for clause in clauses if clause.kind in kinds for name in clause.who}


def _name_lists(text: str, passages: list[Passage], body_start: int) -> None:
    """Where each defendant has a chapter with its own list, "the defendant" is the one that the chapter is about."""
    lists = [p for p in passages if p.force == Force.LIST and _names(p.clauses, TERMS) and not p.after_closing]
    chapter_starts = [body_start, *(passage.clauses[-1].end for passage in lists)]
    for passage, chapter_start in zip(lists, chapter_starts, strict=False):
        if len(lists) > 1 and (names := last_discussed(text, chapter_start, passage.clauses[0].start)):
            for clause in passage.clauses:
                clause.who = names if clause.who == UNNAMED else clause.who


def _operative(passages: list[Passage]) -> list[Passage]:
    """What the reasons foretold gives way to the passage that pronounces it."""
    kept: list[Passage] = []
    for passage in passages:
        sentenced = _names([clause for earlier in kept for clause in earlier.clauses], PENALTIES)
        if passage.after_closing and passage.force < Force.LIST:
            # A later decision recalls the sentence; only one on another defendant adds to it.
            passage.clauses = [c for c in passage.clauses if sentenced.isdisjoint({*c.who, None}) and None not in c.who]
        else:
            for earlier in kept:
                _give_way(earlier, passage)
        kept = [each for each in (*kept[-50:], passage) if each.clauses]
    return kept


def _give_way(earlier: Passage, later: Passage) -> None:
    sentenced = _names(later.clauses, PENALTIES)
    if not sentenced:
        return
    if later.force < earlier.force and earlier.force >= Force.SENTENCE:
        restated = {(name, clause.kind) for clause in earlier.clauses for name in (*clause.who, None)}
        later.clauses = [c for c in later.clauses if not any((name, c.kind) in restated for name in c.who)]
        return
    if earlier.force < Force.SENTENCE <= later.force:
        earlier.clauses = []
        return
    is_own_list = earlier.force == Force.LIST
    vague = {None} if is_own_list else {None, EVERYONE}
    if is_own_list and None not in sentenced and _names(earlier.clauses, TERMS):
        vague = set()
    same = [c for c in earlier.clauses if set(c.who) <= sentenced | vague or (sentenced & {None, EVERYONE} and not is_own_list)]
    restated_kinds = {clause.kind for clause in later.clauses}
    dropped = [c for c in same if c.kind in restated_kinds or (not is_own_list and later.force == Force.LIST and c.kind != Kind.PRISON)]
    old, new = ({c.quantity for c in clauses if c.kind == Kind.PRISON} for clauses in (dropped, later.clauses))
    if is_own_list and old and not old <= new:
        later.doubts.append("the text pronounces two different prison terms")
    earlier.clauses = [c for c in earlier.clauses if not any(c is other for other in dropped)]
