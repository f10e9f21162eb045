"""The court's sentencing ranges, the prosecution's range, and the term that it asks for."""

import math
import re
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.attribution import EVERYONE, OUTSIDER, Statement, Voice, Who
from lawpipes.lang.he.grounds.lengths import Length, Range, find_lengths, find_ranges, is_served, plain
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.lang.he.number_words import WORDS

MOST_LISTED = 20

# "range": מתחם; "ranges": מתחמי
RANGE_WORD = re.compile("מתח[םמ]")
# "months": חודשי; "years": שנות; "service work": עבודות
TIME_WORD = re.compile(r"חו?דש|חוד'|שנ(?:ה|ת|ים|ות)|עבודות|קצר")
# What any range holds: "between": בין; "up to": ועד; "6-12": 6-12
RANGE_SIGN = re.compile(r"בין|עד|\d ?-|- ?\d| ל-")
# A further range of a list, without the word itself.
# "for the second count": ביחס לאישום השני; "defendant 2": ב. לנאשם 2
NEXT_EVENT = re.compile(r"(?:\S{1,3} )?(?:\S+ ){0,3}?\S{0,3}(?:אישו[םמ]|אירוע|תיק|נאש[םמ]|עביר|ת\"פ)")
# "for each of the three events": לכל אחד משלושת האירועים
FOR_EACH = re.compile(r"כל אח[דת] מ(?:בין |-)?(\S+) ה?(?:אישומים|אירועים|עסקאות|עבירות|תיקים|מקרים)")
# "the second count": האישום השני; "the joined case": התיק המצורף
EVENT = re.compile(r"(?:אישום|אירוע|תיק|ת\"פ) (?:מס' )?(?:ה(?!אישום)[א-ת]{3,7}|\d+)|עביר(?:ת|ות) ה?[א-ת]+")
# "I accept the range that the prosecution proposed": מקובל עלי המתחם שהציעה המאשימה
ADOPTED = re.compile(
    r"(?<!אינו )(?<!לא )(?:מקובל(?:ת|ים)? עלי|אני (?:מקבל|מאמ[ץצ])|(?:מקבלת?|מאמ[ץצ]ת?) אני|[למא]אמץ את|הולם ו|(?:הוא|הינו) (?:מתחם )?(?:סביר|ראוי|הולם))"
)
# "the prosecution": המאשימה
PROSECUTION = re.compile("מאשימה|תביעה|תובע")
# "the State Attorney's guideline": הנחיית פרקליט המדינה
GUIDELINE = re.compile("הנחי(?:ית|ת|ה|יה|ות)")
# One pattern each, since a search that starts with a literal is fast.
ASKS = (
    # "petitioned": עתרה; "will petition": תעתור; "its petition": עתירתה
    re.compile("ע(?:תר|תור|ותר|תיר)"),
    # "asked": ביקשה; "asks": מבקשת
    re.compile("קש(?:(?<=ביקש)|(?<=בקש))"),
    # "will limit itself": תגביל עצמה
    re.compile("גביל"),
    # "to impose": להטיל; "shall be imposed": יוטל
    re.compile("ט(?:(?<=להט)יל|(?<=יוט)ל|(?<=תט)ען|(?<=להט)לת)"),
    # "to sentence": לגזור; "shall be sentenced": ייגזרו
    re.compile("גז(?:(?<=לגז)ור|(?<=יגז)ו?ר)"),
    # "to impose": להשית; "shall be imposed": יושתו
    re.compile("שית(?<=להשית)|ושת(?<=יושת)"),
    # "it was agreed": הוסכם; "the agreed sentence": העונש המוסכם
    re.compile("סכ(?:ם|ימו)"),
)
# "imprisonment": מאסר; "service work": עבודות שירות
PRISON = re.compile(r"""מאסר|עבודות|ע"ש|עב"ש|בפועל""")
# "of not less than": שלא יפחת מ-
AT_LEAST = re.compile(r"(?:[יתו]פחת|פחות|למעלה|העולה על|לפחות) ?(?:מ|מאשר)?[ -]{0,3}$")
# A term that is not the one asked for.
# "to activate": להפעיל את המאסר בן; "who served": ריצה; "his accomplice was sentenced": נדון
OTHER_TERM = re.compile(
    r"(?:הפעל|הפעיל|יופעל|ריצה|מרצה|ני?דון|נגזר|הוטל|הושת|תלוי|קבוע|מרבי|מירבי|מזערי|מינימ|בצד|לצד[הו])[^,;]{0,45}$"
)
# "life imprisonment": מאסר עולם
LIFE = re.compile("מאסר עולם")


def sentencing_terms(speakers: Speakers, end: int) -> Iterator[Statement]:
    """Each sentence that speaks of a range or a request is read once, for both."""
    text = speakers.text
    ranged = _range_sentences(speakers)
    asking: dict[int, int] = {}
    for cue in ASKS:
        for match in cue.finditer(text, speakers.body_start, end):
            index = speakers.sentence_index(match.start())
            asking[index] = min(match.start(), asking.get(index, end))
    for index in [index for index in asking if text[speakers.sentences[index][1] - 1] == ":"]:
        for following in range(index + 1, min(index + MOST_LISTED, len(speakers.sentences))):
            if not PRISON.search(text, *speakers.sentences[following]) and following > index + 1:
                break
            asking.setdefault(following, speakers.sentences[following][0])
    own: list[Statement] = []
    proposed: list[Statement] = []
    for index in sorted({*ranged, *asking}):
        start, stop = speakers.sentence_at(speakers.sentences[index][0])
        start = min(ranged.get(index, stop), asking.get(index, stop))
        unit = TIME_WORD.search(text, start, stop)
        may_range = unit and index in ranged and RANGE_SIGN.search(text, start, stop)
        if index in asking and (life := LIFE.search(text, asking[index], stop)):
            if speakers.voice_at(life.start()) == Voice.PROSECUTION:
                yield _request(speakers, *life.span(), [math.inf, math.inf], 1)
        if not unit or not (may_range or (index in asking and PRISON.search(text, start, stop))):
            continue
        voices = {speakers.voice_at(unit.start()), speakers.voice_at(stop - 1)}
        if Voice.PROSECUTION not in voices and not (may_range and Voice.COURT in voices):
            continue
        lengths = find_lengths(text, start, stop)
        ranges = find_ranges(text, start, lengths)
        for found in ranges:
            voice = speakers.voice_at(found.start)
            if index in ranged and found.start > ranged[index]:
                statement = Statement("ranges", *found, who=_owners(speakers, *found[:2]))
                if voice in (Voice.COURT, Voice.PROSECUTION):
                    (own if voice == Voice.COURT else proposed).append(statement)
            elif voice == Voice.PROSECUTION:
                yield _request(speakers, *found, 0)
        if index in asking:
            yield from _requests(speakers, asking[index], lengths, ranges)
    yield from _court_ranges(speakers, _settled(speakers, own) or _adopted(speakers, proposed, ranged))
    for statement in _shared_if_alone(speakers, proposed):
        is_guideline = GUIDELINE.search(text, speakers.sentence_at(statement.start)[0], statement.start)
        is_guideline = is_guideline and not speakers.concludes(statement.start)
        yield replace(statement, ground="requested_range", rank=0 if is_guideline else 1)


def _range_sentences(speakers: Speakers) -> dict[int, int]:
    """Where the talk of a range starts, by the index of its sentence."""
    text, sentences = speakers.text, speakers.sentences
    ranged: dict[int, int] = {}
    for match in RANGE_WORD.finditer(text, speakers.body_start):
        index = speakers.sentence_index(match.start())
        if ranged.setdefault(index, match.start()) != match.start():
            continue
        is_list = text[sentences[index][1] - 1] in ":-"
        for following in range(index + 1, min(index + MOST_LISTED, len(sentences))):
            start, end = sentences[following]
            if not (is_list or NEXT_EVENT.match(text, start, end)) or following in ranged:
                break
            if not (RANGE_SIGN.search(text, start, end) and TIME_WORD.search(text, start, end)):
                if is_list and text[end - 1] == ":":
                    continue
                break
            ranged[following] = start - 1
    return ranged


def _owners(speakers: Speakers, start: int, end: int) -> Who:
    """An accomplice who was named sentences ago has no claim to a range."""
    who = speakers.owners(start, end)
    if who == OUTSIDER and speakers.owners(*[speakers.sentence_at(start)[0]] * 2) == OUTSIDER:
        return EVERYONE
    return who


def _shared_if_alone(speakers: Speakers, statements: list[Statement]) -> list[Statement]:
    """A text's one range is everyone's, unless its own sentence says whose."""
    if len(statements) == 1 and statements[0].who:
        start, end = speakers.sentence_at(statements[0].start)
        if (
            speakers.owners(start, start) == speakers.owners(end, end)
            and "נאשם " not in speakers.text[start:end]
        ):
            return [replace(statements[0], who=EVERYONE)]
    return statements


def _settled(speakers: Speakers, statements: list[Statement]) -> list[Statement]:
    """Before the court's conclusion, a range of no named event is a remark on what is usual."""
    last = max(
        (statement.start for statement in statements if speakers.concludes(statement.start)), default=0
    )
    return [
        statement
        for statement in statements
        if statement.start >= last
        or speakers.concludes(statement.start)
        or (
            not speakers.follows_precedent(statement.start)
            and (
                statement.who
                or EVENT.search(speakers.text, speakers.sentence_at(statement.start)[0], statement.start)
            )
        )
    ]


def _court_ranges(speakers: Speakers, statements: list[Statement]) -> Iterator[Statement]:
    """A range that is told again counts once, unless it is for another event."""
    text = speakers.text
    seen: dict[tuple[Who, tuple[float | None, ...]], set[str]] = {}
    previous_end = 0
    for statement in _shared_if_alone(speakers, statements):
        start = max(previous_end, speakers.sentence_at(statement.start)[0])
        previous_end = statement.end
        events = set(EVENT.findall(text, start, statement.start))
        key = statement.who, tuple(statement.value)
        if key in seen and (not events or not seen[key] or events & seen[key]):
            continue
        seen.setdefault(key, set()).update(events)
        each = FOR_EACH.search(text, start, statement.start)
        yield replace(statement, value=[list(statement.value) for _ in range(_count(each))], part=True)


def _count(each: re.Match[str] | None) -> int:
    if not each:
        return 1
    word = WORDS.get(each[1])
    count = int(each[1]) if each[1].isdecimal() else int(word.value) if word and not word.unit else 1
    return count if 0 < count <= MOST_LISTED else 1


def _adopted(speakers: Speakers, proposed: list[Statement], ranged: dict[int, int]) -> list[Statement]:
    for index in ranged if proposed else ():
        extent = speakers.sentence_at(speakers.sentences[index][0])
        adoption = PROSECUTION.search(speakers.text, *extent) and ADOPTED.search(speakers.text, *extent)
        if adoption and speakers.speaks_in_person(adoption.start()):
            return proposed
    return []


def _requests(
    speakers: Speakers, verb: int, lengths: list[Length], ranges: list[Range]
) -> Iterator[Statement]:
    text = speakers.text
    for length in lengths:
        if length.kind != "months" or length.start < verb or not is_served(text, length):
            continue
        if any(found.start <= length.start < found.end for found in ranges):
            continue
        lead = max(verb, length.start - 60)
        if OTHER_TERM.search(text, lead, length.start) or not PRISON.search(text, lead, length.end + 20):
            continue
        if speakers.voice_at(length.start) == Voice.PROSECUTION:
            months = plain(length.value)
            is_open = AT_LEAST.search(text, lead, length.start)
            yield _request(speakers, length.start, length.end, [months, None if is_open else months], 1)


def _request(speakers: Speakers, start: int, end: int, bounds: list[float | None], rank: int) -> Statement:
    return Statement("requested", start, end, bounds, who=_owners(speakers, start, end), rank=rank)
