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

RANGE_WORDS = (
    # "range": מתחם; "ranges": מתחמי
    re.compile("מתח[םמ]"),
    # "the fitting sentence runs": העונש ההולם נע; "the span of punishment is between": טווח הענישה הוא בין
    re.compile(r"ענישה(?:(?<=רף הענישה)|(?<=טווח הענישה))(?! ה?מוסכ)(?=[^.\n]{0,60}בין)|עונש ההולם(?=[^.\n]{0,120} ש?נעה? )"),
)
# "months": חודשי; "years": שנות; "service work": עבודות
TIME_WORD = re.compile(r"חו?דש|חוד'|שנ(?:ה|ת|ים|ות)|עבודות|קצר")
# What any range holds: "between": בין; "up to": ועד; "6-12": 6-12
RANGE_SIGN = re.compile(r"בין|עד|יעלה|\d ?-|- ?\d| ל-")
# A further range of a list, without the word itself.
# "for the second count": ביחס לאישום השני; "defendant 2": ב. לנאשם 2
NEXT_EVENT = re.compile(r"(?:\S{1,3} )?(?:\S+ ){0,3}?\S{0,3}(?:אישו[םמ]|אירוע|תיק|נאש[םמ]|עביר|ת\"פ)")
# "for each of the three events": לכל אחד משלושת האירועים; "for every count": לכל אישום
FOR_EACH = re.compile(
    r"כל (?:אח[דת] (?:ואח[דת] )?מ(?:בין |-)?(?:(?P<count>\S+) )??ה?(?:אישומי|אירועי|עסקאות|עבירות|תיקי|מקרי|מעשי)|אישום|אירוע|עסקה|עבירה)"
)
# The counts that a range is for.
# "counts 1, 3 and 4": אישומים 1, 3 ו-4; "the first and the second counts": האישומים הראשון והשני
LISTED_EVENTS = re.compile(r"(?:אישומים|אירועים) (?:מס(?:פר|') )?((?:(?:\d\d?\b|ה(?:ראשון|שני|[א-ת]{3,4}י)\b)[, ו-]{0,5}){2,30})")
# "4": 4; "the second": השני; "2 to 5": 2-5
EVENT_NUMBER = re.compile(r"(\d+)-(\d+)|\d+|[א-ת]{4,}")
# "the facts of the third count": עובדות האישום השלישי
COUNT = re.compile(r"(?<!כתב ה)(?<!כתב )(?<!נמחק ה)אישום (?:מס' )?ה?(ראשון|שני|שלישי|רביעי|חמישי|שי?שי|שביעי|שמיני|\d\d?)\b(?! מכתב)")
OPENING = 4_000
FOR_HOW_MANY = "one range is set for each of several events, and their number is not stated"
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
# "had there been": אילו היה; "I would have set": הייתי קובע
UNREAL = re.compile(r"(?:אילו|לו|לולא|אלמלא) הי(?:ה|יתה|ו) [^.]*? היה |הייתי (?:קובע|שוקל|מעמיד)|היה (?:מקום|ראוי|צריך|נכון) ל(?:קבוע|העמיד)")
# One pattern each, since a search that starts with a literal is fast.
ASKS = (
    # "petitioned": עתרה; "will petition": תעתור; "its petition": עתירתה
    re.compile("ע(?:תר|תור|ותר|תיר)"),
    # "asked": ביקשה; "asks": מבקשת
    re.compile("קש(?:(?<=ביקש)|(?<=בקש))"),
    # "will limit itself": תגביל עצמה
    re.compile("גביל"),
    # "to set his sentence at": להעמיד את עונשו על
    re.compile("עמיד את (?:ה?עונש|תקופת)"),
    # "will be content with": תסתפק
    re.compile("סתפק"),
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
    r"(?:הפעל|הפעיל|יופעל|ריצה|מרצה|ני?דון|נשפט|נגזר|הוטל|הושת|תלוי|קבוע|מרבי|מירבי|מזערי|מינימ|החזיק|(?<!ל)העמיד את|בצד|לצד[הו])[^,;]{0,45}$"
)
# "if": אם התסקיר יהיה חיובי
IF = re.compile(r"(?<![א-ת])ו?(?:אם|במידה ו\S*|ככל ש\S*|היה ו\S*) ")
# Not the sum with an activated term.
# "an overall sentence": עונש כולל של
IN_ALL = re.compile(r"(?:עונש|מאסר)(?: \S+){0,2} כולל(?: \S+){0,4} ?\S{0,3}$")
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
        opening, stop = speakers.sentence_at(speakers.sentences[index][0])
        start = min(ranged.get(index, stop), asking.get(index, stop))
        unit = TIME_WORD.search(text, start, stop)
        may_range = unit and index in ranged and RANGE_SIGN.search(text, start, stop)
        if index in asking and (life := LIFE.search(text, asking[index], stop)):
            if speakers.voice_at(life.start()) == Voice.PROSECUTION:
                yield _request(speakers, *life.span(), [math.inf, math.inf], 1)
        if not unit or not (may_range or (index in asking and PRISON.search(text, start, stop))):
            continue
        voices = {speakers.voice_at(unit.start()), speakers.voice_at(stop - 1)}
        if Voice.PROSECUTION not in voices and not (may_range and voices - {Voice.LAW, Voice.DEFENCE}):
            continue
        lengths = find_lengths(text, start, stop)
        ranges = find_ranges(text, start, lengths)
        for found in ranges:
            voice = speakers.voice_at(found.start)
            voice = Voice.COURT if voice == Voice.WITNESS else voice  # the probation service sets no range
            if index in ranged and found.start > ranged[index]:
                statement = Statement("ranges", *found, who=_owners(speakers, *found[:2]))
                if voice in (Voice.COURT, Voice.PROSECUTION) and not UNREAL.search(text, opening, found.start):
                    statement.who = statement.who or EVERYONE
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
    starts = sorted(match.start() for word in RANGE_WORDS for match in word.finditer(text, speakers.body_start))
    for at in starts:
        index = speakers.sentence_index(at)
        if ranged.setdefault(index, at) != at:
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
        end = min(speakers.sentence_at(statement.start)[1], statement.end + len(" מאסר בפועל בגין כל אחד משלושת האישומים"))
        count = _count(text, start, end) if FOR_EACH.search(text, start, end) else 1
        times = count or (_counts_charged(speakers, start) if len(statements) == 1 else 1)
        value = [list(statement.value) for _ in range(times)]
        yield replace(statement, value=value, part=True, doubt=None if count else FOR_HOW_MANY)


def _counts_charged(speakers: Speakers, end: int) -> int:
    """How many counts the opening tells of."""
    end = min(end, speakers.body_start + OPENING)
    return min(len(set(COUNT.findall(speakers.text, speakers.body_start, end))), MOST_LISTED) or 1


def _count(text: str, start: int, end: int) -> int | None:
    """Of the events that get a range each."""
    each = FOR_EACH.search(text, start, end)
    number = (each and each["count"]) or ""
    word = WORDS.get(number)
    count = int(number) if number.isdecimal() else int(word.value) if word and not word.unit else 0
    if not count and (listed := LISTED_EVENTS.search(text, start, end)):
        count = sum(abs(int(last) - int(first)) + 1 if last else 1 for first, last in EVENT_NUMBER.findall(listed[1]))
    return count if 0 < count <= MOST_LISTED else None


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
            is_conditional = IF.search(text, speakers.sentence_at(verb)[0], length.start)
            rank = 0 if is_conditional else 2 if IN_ALL.search(text, lead, length.start) else 1
            yield _request(speakers, length.start, length.end, [months, None if is_open else months], rank)


def _request(speakers: Speakers, start: int, end: int, bounds: list[float | None], rank: int) -> Statement:
    return Statement("requested", start, end, bounds, who=_owners(speakers, start, end), rank=rank)
