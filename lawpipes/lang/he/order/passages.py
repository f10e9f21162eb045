"""The runs of items that follow announcements, and which of them stand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from lawpipes.lang.clauses import Clause
from lawpipes.lang.he.order.announcements import CLOSING, ITEM_OPENING, Announcement, Force
from lawpipes.lang.he.order.cast import Cast
from lawpipes.lang.he.order.parties import EVERYONE, UNNAMED, Names, is_joint, last_discussed
from lawpipes.lang.he.order.reader import OrderReader
from lawpipes.lang.he.order.roster import PENALTIES, bound_by
from lawpipes.lang.he.order.wording import WE, asides, cue
from lawpipes.lang.judgment import Extent
from lawpipes.lang.tally import of_kind
from lawpipes.records import Kind

# How far the reading goes on without meeting an item: after an announcement, and after an item.
REACH_OF_ANNOUNCEMENT = 500
REACH_OF_ITEM = 1_600
SENTENCES_FROM_HEADING = 3
LISTS = (Force.LIST, Force.PROPOSAL)
TERMS = (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE, Kind.DEATH)
# "in case 12": בתיק 12; "in criminal case 12": בת"פ 12
NAMES_CASE = cue("בתיק|תיקים", """ב?ת["'.]{1,2}פ""")
# Up to the first letter of a sentencing verb that opens a further item.
# "and in addition I": , ובנוסף אני מ; "; I": ; אני ג
LEADS_TO_VERB = cue(rf"(?:; [^;.]*|,? ו(?:כן|בנוסף|כמו כן|עוד|לצד \w+),? (?:{WE} )?|,? ו{WE} |, (?=ו)).$")
LONGEST_JOINT = 60
# No decision has more; it keeps the comparison of passages linear.
MOST_PASSAGES = 50


@dataclass
class Passage:
    start: int
    force: Force
    after_closing: bool  # in a later decision of the same record
    names_case: bool  # it is for one of several cases that were heard together
    clauses: list[Clause] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    promised: list[Clause] = field(default_factory=list)  # punishment words that got no quantity
    is_guessed: bool = False  # only the second reader takes it for the order


def read_passages(
    text: str, sentences: Sequence[Extent], announcements: dict[int, Announcement]
) -> list[Passage]:
    """Reads on from each announcement while items keep coming."""
    passages: list[Passage] = []
    cast = Cast(text)
    reader = OrderReader(cast)
    reach, closed = -1, False
    for index in range(min(announcements, default=len(sentences)), len(sentences)):
        start, end = sentences[index]
        announcement = announcements.get(index)
        if start <= reach and CLOSING.match(text, start):
            closed, reach = closed or bool(bound_by(reader.clauses, PENALTIES)), -1
        if announcement and (start > reach or _opens_passage(announcement, start, passages[-1])):
            if start > reach:
                reader = reader if closed else OrderReader(cast)
                reader.address(_heading_above(cast, sentences, index))
            if announcement.force in LISTS:
                reader.begin_list()
            names_case = NAMES_CASE.search(text, start, end) is not None
            passages.append(Passage(start, announcement.force, closed, names_case))
            reach = max(reach, end + REACH_OF_ANNOUNCEMENT * (announcement.force > Force.ORDER))
        if start <= reach and _read_into(passages[-1], reader, start, end, announcement):
            reach = end + REACH_OF_ITEM
    return [passage for passage in passages if passage.clauses]


def _heading_above(cast: Cast, sentences: Sequence[Extent], index: int) -> Names:
    """Whom the sentence before names as a heading, or else the line above the paragraph."""
    for above in reversed(range(max(0, index - SENTENCES_FROM_HEADING), index)):
        start, end = sentences[above]
        ends_line = cast.text.startswith("\n", end)
        names = cast.heading(start, end)
        if names and (above == index - 1 or (ends_line and not is_joint(names))):
            return names
        if ends_line:
            break
    return UNNAMED


def _opens_passage(announcement: Announcement, start: int, current: Passage) -> bool:
    """Each list is a passage of its own, and so is an announcement some way after a weak one."""
    overrules = current.force == Force.PROPOSAL and announcement.force == Force.SENTENCE
    is_far = not current.clauses or start - current.clauses[-1].end > REACH_OF_ANNOUNCEMENT
    supersedes = is_far and current.force < Force.SENTENCE and announcement.force >= Force.ORDER
    return announcement.force in LISTS or overrules or supersedes


def _read_into(
    passage: Passage, reader: OrderReader, start: int, end: int, announcement: Announcement | None
) -> bool:
    is_item = bool(passage.clauses) or ITEM_OPENING.match(reader.text, start, end) is not None
    if not (announcement or is_item or passage.force in LISTS):
        reader.read_heading(start, end)
        return False
    verb, force, vouched = announcement or (None, None, False)
    # What comes before "I sentence" is reasons; what comes before "I order", inside an item, is the item.
    if force is not None and force <= (Force.ORDER if is_item else Force.ITEM):
        verb = None
    reads = []
    if verb and (joint := _end_of_leading_item(reader.text, start, verb)):
        reads, start = [reader.read(start, joint.start())], joint.start() + 1
    reads.append(reader.read(start, end, verb, vouched))
    for clauses, doubts, promised in reads:
        passage.clauses += clauses
        passage.doubts += doubts
        passage.promised += promised
    if reads[-1].clauses and force:
        passage.force = max(passage.force, min(force, Force.SENTENCE))
    return any(read.clauses for read in reads)


def _end_of_leading_item(text: str, start: int, verb: int) -> re.Match[str] | None:
    """As in "he shall serve a year, and I also impose ..."."""
    joint = LEADS_TO_VERB.search(text, max(start, verb - LONGEST_JOINT), verb + 1)
    is_item = (
        joint and ITEM_OPENING.match(text, start, verb) and not asides.REPORTED.search(text, start, verb)
    )
    return joint if is_item else None


def clauses_of(passages: list[Passage]) -> list[Clause]:
    return [clause for passage in passages for clause in passage.clauses]


def name_lists(text: str, passages: list[Passage], body_start: int) -> None:
    """Where each defendant has a chapter that ends in a list, "the defendant" is the chapter's."""
    lists = [
        p for p in passages if p.force == Force.LIST and bound_by(p.clauses, TERMS) and not p.after_closing
    ]
    if len(lists) < 2:
        return
    chapter_starts = [body_start, *(passage.clauses[-1].end for passage in lists)]
    for passage, chapter_start in zip(lists, chapter_starts, strict=False):
        is_open = any(clause.who == UNNAMED for clause in passage.clauses)
        sentenced = bound_by(clauses_of(lists), TERMS)
        if is_open and (names := last_discussed(text, chapter_start, passage.clauses[0].start, sentenced)):
            for clause in passage.clauses:
                clause.who = names if clause.who == UNNAMED else clause.who


def operative(passages: list[Passage]) -> list[Passage]:
    """Without what only foretells the sentence, or recalls it."""
    kept: list[Passage] = []
    for passage in passages:
        if passage.after_closing and passage.force < Force.LIST:
            # A later decision adds only what it imposes on another defendant.
            sentenced = {None}.union(*(bound_by(earlier.clauses, PENALTIES) for earlier in kept))
            is_sole = any(None in bound_by(earlier.clauses, PENALTIES) for earlier in kept)
            said = passage.clauses
            passage.clauses = [c for c in said if not is_sole and sentenced.isdisjoint(c.who)]
            _amend(clauses_of(kept), [clause for clause in said if clause not in passage.clauses])
        elif bound_by(passage.clauses, PENALTIES):
            for earlier in kept:
                _give_way(earlier, passage)
        kept = [each for each in (*kept[-MOST_PASSAGES:], passage) if each.clauses]
    return kept


def _amend(order: list[Clause], later: list[Clause]) -> None:
    """A later decision may let the term be served as service work."""
    for clause in later:
        terms = [term for term in of_kind(order, Kind.PRISON) if clause.who in (UNNAMED, term.who)]
        if clause.service_work and [term.quantity for term in terms] == [clause.quantity]:
            terms[0].service_work = True


def _give_way(earlier: Passage, later: Passage) -> None:
    if earlier.force < Force.SENTENCE <= later.force:
        if _is_anothers(earlier, later):
            later.doubts.append("what is ordered for another defendant before the sentence was left out")
        earlier.clauses = []
    elif earlier.force >= Force.SENTENCE and later.force < earlier.force:
        said = {(name, clause.kind) for clause in earlier.clauses for name in (*clause.who, None)}
        later.clauses = [c for c in later.clauses if not any((name, c.kind) in said for name in c.who)]
    elif earlier.force == Force.LIST:
        _replace_list(earlier, later)
    else:
        sentenced = bound_by(later.clauses, PENALTIES) | {None, EVERYONE}
        is_general = not bound_by(later.clauses, PENALTIES).isdisjoint({None, EVERYONE})
        is_far = bool(earlier.clauses) and later.start - earlier.clauses[-1].end > REACH_OF_ITEM
        restated = {clause.kind for clause in later.clauses}
        earlier.clauses = [
            clause
            for clause in earlier.clauses
            if not (is_general or sentenced.issuperset(clause.who))
            or not (
                clause.kind in restated
                or (later.force == Force.LIST and (is_far or clause.kind != Kind.PRISON))
            )
        ]


def _is_anothers(earlier: Passage, later: Passage) -> bool:
    """Whether "I order" punishes one defendant just before "I sentence" turns to the others."""
    if (
        earlier.force != Force.ORDER
        or not earlier.clauses
        or later.start - earlier.clauses[-1].end > REACH_OF_ITEM
    ):
        return False
    sentenced, unknown = bound_by(later.clauses, PENALTIES), {None, EVERYONE}
    return sentenced.isdisjoint(unknown) and bool(bound_by(earlier.clauses, PENALTIES) - sentenced - unknown)


def _replace_list(earlier: Passage, later: Passage) -> None:
    """Of two lists for one defendant, the later stands wherever they name the same kind of item."""
    sentenced = bound_by(later.clauses, PENALTIES)
    if later.names_case and not bound_by(later.clauses, (Kind.PRISON,)):
        return
    if not bound_by(earlier.clauses, TERMS):
        sentenced.add(None)
    restated = {clause.kind for clause in later.clauses}
    dropped = [c for c in earlier.clauses if sentenced.issuperset(c.who) and c.kind in restated]
    old, new = (
        {c.quantity for c in clauses if c.kind == Kind.PRISON} for clauses in (dropped, later.clauses)
    )
    if not old <= new:
        later.doubts.append("the text pronounces two different prison terms")
    earlier.clauses = [clause for clause in earlier.clauses if clause not in dropped]
