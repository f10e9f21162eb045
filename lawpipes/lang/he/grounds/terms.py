"""The prison terms that a decision discusses: its ranges, and what the prosecution asks for."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.grounds.bounds import LONGEST_BOUND, RANGE_SIGN, find_ranges, open_range
from lawpipes.lang.he.grounds.events import FOR_EACH
from lawpipes.lang.he.grounds.holders import is_for_another
from lawpipes.lang.he.grounds.lengths import TIME_WORD, find_lengths
from lawpipes.lang.he.grounds.proposals import proposed_ranges, unsigned_proposal
from lawpipes.lang.he.grounds.range_talk import range_sentences
from lawpipes.lang.he.grounds.ranges import court_ranges
from lawpipes.lang.he.grounds.requests import (
    ASKED,
    IMPOSES,
    PRISON,
    asking_sentences,
    life_requests,
    request,
    term_requests,
)
from lawpipes.lang.he.grounds.tellings import LABEL_REACH
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, OUTSIDER, Statement, Voice

# "had it been so, it would be": אילו היה כך, המתחם היה נמוך; "I would have set": הייתי קובע
UNREAL = re.compile(
    r"(?:אילו|לו|לולא|אלמלא|באם) הי(?:ה|יתה|ו) [^.]*? היה |הייתי (?:קובע|שוקל|מעמיד)"
    r"|היה (?:מקום|ראוי|צריך|נכון) ל(?:קבוע|העמיד)"
)
# "I set a range": אני קובע מתחם; "the range runs": מתחם העונש נע בין
SETS_RANGE = re.compile(r"(?:אני קובעת?|קובעת? אני|אנו קובעים)[^.]{0,20}מתחם|מתחם[^.]{0,90} י?נו?ע ")
# "I shall adopt the range": אאמץ את המתחם
ADOPTS_RANGE = re.compile("א(?:אמץ|ני מאמץ|ני מאמצת) את ה?מתחם")
UNREAD = "the court seems to set a range that was not read"
# The probation service sets no range, so one that follows its mention is the court's.
GROUND_OF_VOICE = {Voice.COURT: "ranges", Voice.WITNESS: "ranges", Voice.PROSECUTION: "requested_range"}


def sentencing_terms(speakers: Speakers, order_start: int) -> Iterator[Statement]:
    ranged, asking = range_sentences(speakers), asking_sentences(speakers, order_start)
    own: list[Statement] = []
    proposed: list[Statement] = []
    yield from life_requests(speakers, asking)
    for index in sorted({*ranged, *asking}):
        for statement in _read_sentence(speakers, index, ranged.get(index), asking.get(index)):
            if statement.ground == "requested_range":
                proposed.append(statement)
            elif statement.ground == "ranges" and statement.value:
                own.append(statement)
            else:
                yield statement
    settled = list(court_ranges(speakers, own, proposed, ranged))
    yield from settled
    if not settled and (adoption := speakers.words.search(ADOPTS_RANGE, speakers.body_start)):
        yield Statement("ranges", *adoption.span(), None, rank=-1, doubt=UNREAD)
    yield from proposed_ranges(speakers, proposed or unsigned_proposal(speakers, own, settled))


def _read_sentence(
    speakers: Speakers, index: int, range_word: int | None, verb: int | None
) -> Iterator[Statement]:
    """Numbers are dear to read, so the voice comes first: most such sentences are precedents'."""
    text = speakers.text
    opening, end = speakers.sentence_at(speakers.sentences[index][0])
    start = min(end if range_word is None else range_word, end if verb is None else verb, end)
    if speakers.is_case_note(end - 1) or not (unit := TIME_WORD.search(text, start, end)):
        return
    may_range = range_word is not None and RANGE_SIGN.search(text, start, end)
    if not (may_range or (verb is not None and PRISON.search(text, start, end))):
        return
    heeded = GROUND_OF_VOICE if may_range else (Voice.PROSECUTION,)
    if speakers.voice_at(unit.start()) not in heeded and speakers.voice_at(end - 1) not in heeded:
        return
    lengths = find_lengths(text, start, end)
    ranges = find_ranges(text, start, lengths)
    half = open_range(text, start, lengths) if may_range and not ranges else None
    # A court that names one bound gives the other in another sentence, and a prosecutor may not.
    if half and (half.bounds[0] is None or speakers.voice_at(half.start) == Voice.PROSECUTION):
        ranges = [half]
    is_unread = may_range and not ranges and SETS_RANGE.search(text, opening, end)
    if is_unread and Voice.COURT in map(speakers.voice_at, (unit.start(), end - 1)):
        yield Statement("ranges", opening, end, None, rank=-1, doubt=UNREAD)
    for found in ranges:
        voice = speakers.voice_at(found.start)
        if range_word is None or found.start <= range_word:
            if voice == Voice.PROSECUTION:
                yield request(speakers, *found, 0)
        elif voice == Voice.PROSECUTION and _is_term(text, range_word, found.start, found.end):
            yield request(speakers, *found, ASKED)
        elif voice in GROUND_OF_VOICE and not UNREAL.search(text, opening, found.start):
            who = speakers.addressee(found.start, found.end)
            # A court may recall the range of someone who is not before it, but sets none.
            lead = text[opening : found.start]
            if not (is_for_another(lead) or (who == OUTSIDER and "קבעתי" in lead)):
                yield Statement(GROUND_OF_VOICE[voice], *found, who=who or EVERYONE)
    if verb is not None:
        yield from term_requests(speakers, verb, lengths, ranges)


def _is_term(text: str, range_word: int, start: int, end: int) -> bool:
    """Whether two bounds give the term that is asked for, though the sentence has spoken of a range."""
    is_for_each = FOR_EACH.search(text, end, end + LABEL_REACH)
    return not is_for_each and bool(IMPOSES.search(text, max(range_word, start - LONGEST_BOUND), start))
