"""Which of the ranges that a decision states are the court's own, and which the prosecution proposes."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.he.grounds.counts import COUNTS, numbers_of
from lawpipes.lang.he.grounds.events import events_of_range
from lawpipes.lang.he.grounds.lengths import RANGE_SIGN, TIME_WORD, Range, ranges_in
from lawpipes.lang.he.grounds.overall import final_ranges
from lawpipes.lang.he.grounds.range_model import chance_of_court
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, Statement, Voice, Who

MOST_LISTED = 20
LABEL_REACH = 40
LIKEWISE_REACH = 120
ADOPTION_REACH = 200
NEAR_RANGES = 1_500
# The model's chance that a range is the court's. It overrules the rules below the first and above the last.
UNLIKELY, POSSIBLE, EVEN, LIKELY = 0.2, 0.35, 0.5, 0.7
# Below the first it drops even the only range, and above the last it takes one from a party.
HOPELESS, SURE = 0.05, 0.9

TOLD_TWICE = "the same range is told twice, and may be for two events"
SHARED = "a range seems to serve further events"
UNMARKED = "one of several ranges names no event, and may be a general remark"
UNSURE = "a range may be a party's or another case's"
PASSED_OVER = "a range that is not listed may be the court's"
WHOSE = "one of several ranges names no defendant, and may be another's"
UNSIGNED = "the text does not say who proposes this range"

RANGE_WORDS = re.compile(
    # "range": מתחם; "ranges": מתחמי
    "מתח(?:ם|מ|ת העונש)"
    # "the span of punishment is between": טווח הענישה הוא בין
    r"|(?:רף הענישה|טווח הענישה)(?! ה?מוסכ)(?=[^.\n]{0,60}בין)|להעמיד את טווח הענישה(?= על )"
    # "the fitting sentence runs": העונש ההולם נע בין
    r"|עונש ההולם(?=[^.\n]{0,120} (?:ש?נעה?|ה[וי]א בין) )|עונש העיקרי ייקבע"
)
# A further range of a list, without the word itself.
# "for the second count": ביחס לאישום השני; "defendant 2": ב. לנאשם 2
NEXT_EVENT = re.compile(r"(?:\S{1,3} )?(?:\S+ ){0,3}?\S{0,3}(?:אישו[םמ]|אירוע|תיק|נאש[םמ]|עביר|ת\"פ)|בגין ")
# "so that it will run between": כך שינוע בין; "it will be set": הוא ייקבע
RUNS = re.compile("ינוע|הוא יי?קבע")
# "b.": ב. לגבי; "(-)": (-) אישום
ITEM = re.compile(r"\(?[א-י\d-][.)] ")
# "the second count": האישום השני; "the joined case": התיק המצורף
EVENT = re.compile(
    r"(?:אישום|אירוע|תיק|ת\"פ) (?:מס' )?(?:ה(?!אישום)[א-ת]{3,7}|\d+)|עביר(?:ת|ות) (?!אות|בה[ןם]|שב)ה?[א-ת]+"
    r"|עבירה של [א-ת]+"
)
# "the eleventh count": האישום האחד עשר; "count 3": אישום מס' 3; "the first joined case": תיק הצירוף הראשון
# "a date in brackets": (15.4.15):
NUMBERED_EVENT = re.compile(
    r"(?:אישום|אירוע|תיק|ת\"פ)(?: הצירוף)? (?:מס' |מספר )?"
    r"(?:\d[\d/-]*|ה?(?:ראשון|שני|שלישי|רביעי|חמישי|שי?שי|שביעי|שמיני|תשיעי|עשירי|[א-ת]+[ -]עשר)\b)"
    r"|\([\d.]{6,10}\):"
)
# "the count": האישום; "the offence": עבירת; "the case": התיק
NAMES_EVENT = re.compile('אישו[םמ]|אירוע|תיק|עביר|ת"פ|מעש|בגין')
# "I accept the range that the prosecution proposed": מקובל עלי המתחם שהציעה המאשימה
ADOPTED = re.compile(
    r"(?<!אינו )(?<!לא )(?:מקובל(?:ת|ים)? עלי|[אנ]ני (?:מקבל|מאמ[ץצ])|(?:מקבלת?|מאמ[ץצ]ת?) אני|[למא]אמץ את"
    r"|אקבל את|מקבל את מתחם|אכן הולם|הולם ו|(?:הוא|הינו) (?:מתחם )?(?:סביר|ראוי|הולם))"
)
# "I shall adopt this range": . אאמץ מתחם זה
TAKES_UP = re.compile(r"\. (?:אאמץ|אני מאמ(?:ץ|צת)) (?:את )?ה?מתחם ה?זה[^.\n]*")
# "the prosecution": המאשימה
PROSECUTION = re.compile("מאשימה|תביעה|תובע")
# "the range that the prosecution asked for": המתחם לו עתרה המאשימה; "in its proposal to": בהצעתה לקבוע
AS_PROPOSED = re.compile(
    r"המתחם (?:\S+ ){0,2}(?:ש?לו|אליו) (?:עתר|עות|טע|טוע)|(?:בהצעת|את עתירת)[הו] ל|מדוע (?:עתר|עות|ביקש)"
)
# "on 3.5.19": ביום 3.5.19
DATED = re.compile(r"ביום \d[\d./]{4,8}\d")
# "as is known": כידוע; "this is not the case": זה לא המקרה
# "the district court held": בית המשפט המחוזי קבע, כי
COMMONPLACE = re.compile(
    r"כידוע|(?:לא|אינו) המקרה|הנהוגה [^.]{0,30}מלמדת כי|עיון בפסיקה|מתחמי (?:\S+ ){0,2}נעים"
    r"|כוללת מנעד|יש למקם|מתחם זה חושב|המתחם שנקבע ל|התבקש מתחם|נוהגים בתי"
    r"|לכאורה (?:אפשר|ניתן) היה|משפט ה(?:שלום|מחוזי|עליון) (?:\S+ ){0,3}קבע,? (?:כי|ש)"
)
# The court may say these in its own person.
# "in like cases I have set": במקרים דומים קבעתי; "as a rule": על דרך הכלל
# "the ranges that were set ran": שנקבעו נעו
OTHER_CASES = re.compile(
    r"(?:במקרים [^.]{0,150}קבעתי|\), בו \S+תי|דרך ה?כלל|באופן רגיל|\"ה?רגיל\"|(?<!ש)עולה מהפסיקה"
    r"|שבהם (?:נמצא|מצאו)"
    r"|שנקבעו נע|לא מצאתי הגיון|קנה מידה)(?:(?!אני |נני|ענייננו|דנן|מצאתי|סבור|אקבע|קובע|מקרה זה).)*$"
)
# "for these acts": למעשים אלה; "for this offence": לעבירה זו
THESE_ACTS = re.compile(r"(?:מעשים|עבירות) אל[הו]|(?:אישום|אירוע) זה|עבירה זו|עבירות [^,.]{0,30}שעניינן")
# "so too is the range of": כך גם המתחם של; "an identical range": מתחם זהה
LIKEWISE = re.compile(r"כך (?:הוא )?גם (?:המתחם|ביחס לאישום|לגבי האישום)|מתחם זהה")
# "the third count": \nהאישום השלישי - גניבה
EVENT_HEADING = re.compile(r"\n(?:\S{1,3} )?ה?(?:אישום|אירוע) (?:מס' )?(?:ה?(?:שני|[א-ת]{3,4}י)\b|\d|מיום)")
# "as said": כאמור
RETOLD = re.compile("כאמור|כזכור|קבעתי")
# "is fitting": מאסר, הולם; "to adopt": לאמץ
FITS = re.compile(" הולם את|, הולם|סביר|מקובל|[למא]אמ[ץצ]")
# "and sentenced him": וגזר על הנאשם; "a starting point": ישמש נקודת מוצא
THEN_SENTENCED = re.compile("(?<![א-ת])ו(?:נ?גזר|הושת|השית|הוטל|הטיל)[הו]? על|שמש כ?נקודת מוצא")
# "the State Attorney's guideline": הנחיית פרקליט המדינה
GUIDELINE = re.compile("הנחי(?:ית|ת|ה|יה|ות)")


def range_sentences(speakers: Speakers) -> dict[int, int]:
    """Where the talk of a range starts, by the index of its sentence."""
    text, sentences = speakers.text, speakers.sentences
    ranged: dict[int, int] = {}
    for at in map(re.Match.start, speakers.find(RANGE_WORDS)):
        index = speakers.sentence_index(at)
        if ranged.setdefault(index, at) != at:
            continue
        is_list, was_item = text[sentences[index][1] - 1] in ":-", False
        for following in range(index + 1, min(index + MOST_LISTED, len(sentences))):
            start, end = sentences[following]
            if following in ranged:
                break
            # An item may go on for some sentences.
            if is_list and was_item and text[start - 1] != "\n" and not ITEM.match(text, start):
                continue
            was_item = bool(ITEM.match(text, start))
            if not (is_list or NEXT_EVENT.match(text, start, end) or RUNS.search(text, start, end)):
                break
            if TIME_WORD.search(text, start, end) and RANGE_SIGN.search(text, start, end):
                ranged[following] = start - 1
            elif not (is_list and (text[end - 1] == ":" or ITEM.match(text, start))):
                break
    return ranged


def stated_ranges(speakers: Speakers, ranged: dict[int, int]) -> Iterator[Range]:
    """Every range of these sentences, whoever states it."""
    for index, word in sorted(ranged.items()):
        yield from ranges_in(speakers.text, word, speakers.sentence_at(speakers.sentences[index][0])[1])


def court_ranges(
    speakers: Speakers, own: list[Statement], proposed: list[Statement], ranged: dict[int, int]
) -> Iterator[Statement]:
    """`own` are those that are said in the court's voice."""
    indices = sorted(ranged)
    if speakers.is_appeal:  # which retells the lower court's ranges without saying so each time
        own = [statement for statement in own if speakers.speaks_in_person(statement.start)]
    meant = [s for s in own if _taken_up(speakers, s) or not _is_aside(speakers, s)]
    is_plain, meant = len(meant) == 1 and speakers.concludes(meant[0].start), meant or own
    if is_plain:
        kept = meant
    else:
        chances = {s.start: chance_of_court(speakers, indices, s.start, s.end) for s in meant}
        chances |= {s.start: 1.0 for s in meant if _taken_up(speakers, s)}
        kept = _agreed(speakers, meant, chances)
    if not kept and not speakers.is_appeal:
        kept = _adopted(speakers, proposed, ranged) or _overheard(speakers, ranged)
    elif kept and not speakers.is_appeal:
        kept = sorted([*kept, *_misheard(speakers, proposed, kept, indices)], key=lambda s: s.start)
    return _for_each_event(speakers, final_ranges(speakers, kept))


def _taken_up(speakers: Speakers, statement: Statement) -> re.Match[str] | None:
    """The words with which the court next makes a range its own."""
    return TAKES_UP.search(speakers.text, statement.end, statement.end + ADOPTION_REACH)


def _agreed(speakers: Speakers, own: list[Statement], chances: dict[int, float]) -> list[Statement]:
    """What the rules and the model settle on. Where they differ there is a doubt."""
    ruled = {statement.start for statement in _settled(speakers, own)}
    least = {start: HOPELESS if speakers.concludes(start) else UNLIKELY for start in ruled}
    kept = [s for s in own if chances[s.start] >= least.get(s.start, LIKELY)]
    kept = kept or [s for s in own if s.start in ruled and chances[s.start] > HOPELESS]
    values = [statement.value for statement in kept]
    for statement in own:
        chance = chances[statement.start]
        if statement in kept and (chance < EVEN or statement.start not in ruled):
            statement.doubt = UNSURE
        elif (
            kept
            and statement.value not in values
            and chance > (UNLIKELY / 2 if statement.start in ruled else POSSIBLE)
        ):
            kept[0].doubt = PASSED_OVER
    return kept


def _misheard(
    speakers: Speakers, proposed: list[Statement], kept: list[Statement], indices: list[int]
) -> Iterator[Statement]:
    """In its discussion, the court may mention the prosecutor while it sets a further range."""
    opening = min(kept[0].start - NEAR_RANGES, speakers.discussion_start or kept[0].start)
    values = {tuple(s.value) for s in kept}
    for s in proposed[1:]:
        is_new = s.start > opening and tuple(s.value) not in values
        if is_new and chance_of_court(speakers, indices, s.start, s.end) > SURE:
            yield replace(s, ground="ranges", doubt=UNSURE)


def _overheard(speakers: Speakers, ranged: dict[int, int]) -> list[Statement]:
    """Where the rules hear no range from the court, it may have spoken right after a party or a precedent."""
    indices = sorted(ranged)
    return [
        Statement("ranges", *found, who=speakers.addressee(found.start, found.end) or EVERYONE, doubt=UNSURE)
        for found in stated_ranges(speakers, ranged)
        if chance_of_court(speakers, indices, found.start, found.end) > LIKELY
    ]


def unsigned_proposal(speakers: Speakers, own: list[Statement], settled: list[Statement]) -> list[Statement]:
    """A first range that names no speaker and is not the court's goes on with the prosecutor's argument."""
    if not (own and settled) or own[0].start >= settled[0].start or speakers.follows_precedent(own[0].start):
        return []
    is_prosecutors = speakers.last_party(speakers.sentence_index(own[0].start)) == Voice.PROSECUTION
    was_set = "נקבע" in speakers.text[speakers.sentence_at(own[0].start)[0] : own[0].start]
    return [replace(own[0], doubt=UNSIGNED)] if is_prosecutors and not was_set else []


def proposed_ranges(speakers: Speakers, proposed: list[Statement]) -> Iterator[Statement]:
    """The State Attorney's guideline counts only where the prosecutor proposes nothing for this case."""
    for statement in _shared_if_alone(speakers, proposed):
        is_guideline = GUIDELINE.search(
            speakers.text, speakers.sentence_at(statement.start)[0], statement.start
        )
        is_guideline = is_guideline if not speakers.concludes(statement.start) else None
        is_weak = is_guideline or (statement.value[1] is None and statement.value[0] != 0)
        # The first paragraph wins, and within it a range that names its defendant.
        rank = -speakers.block_at(statement.start)[0] - (len(speakers.text) if is_weak else 0)
        yield replace(statement, ground="requested_range", rank=rank)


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


def _is_aside(speakers: Speakers, statement: Statement) -> bool:
    """In brackets, or retold from another case or from the prosecutor's argument."""
    text, (start, end) = speakers.text, speakers.sentence_at(statement.start)
    if text.count("(", start, statement.start) > text.count(")", start, statement.start):
        return True
    is_proposed = AS_PROPOSED.search(text, start, statement.start) and not FITS.search(text, start, end)
    is_commonplace = OTHER_CASES.search(text, max(start, statement.start - 250), statement.start) or (
        COMMONPLACE.search(text, start, statement.start) and not speakers.speaks_in_person(start)
    )
    return bool(is_proposed or is_commonplace or THEN_SENTENCED.search(text, statement.end, end))


def _settled(speakers: Speakers, statements: list[Statement]) -> list[Statement]:
    """Before the court's conclusion, a range is a remark on what is usual, unless each has its event."""

    def is_particular(statement: Statement) -> bool:
        start = speakers.sentence_at(statement.start)[0]
        return bool(statement.who or EVENT.search(speakers.text, start, statement.start))

    concluding = [statement for statement in statements if speakers.concludes(statement.start)]
    if not concluding:
        return statements
    last = concluding[-1]
    later = [s for s in statements if s.start > last.start or (is_particular(last) and is_particular(s))]
    return concluding + [s for s in later if not speakers.follows_precedent(s.start)]


def _for_each_event(speakers: Speakers, statements: list[Statement]) -> Iterator[Statement]:
    text = speakers.text
    told = _once_each(speakers, statements)
    before = None
    for start, statement in told:
        end = min(
            speakers.sentence_at(statement.start)[1],
            statement.end + len(" מאסר בפועל בגין כל אחד משלושת האישומים"),
        )
        count, doubt = events_of_range(speakers, start, statement.start, end, len(told) - 1)
        if count == 1 and (adoption := _taken_up(speakers, statement)):
            count, doubt = events_of_range(
                speakers, adoption.start(), adoption.end(), adoption.end(), len(told)
            )
        # "For each count, 6 to 12 for the first defendant and 4 to 9 for the second."
        if before and before.who != statement.who and start == before.end and count == 1:
            count, doubt = len(before.value), before.doubt
        if LIKEWISE.search(text, statement.end, statement.end + LIKEWISE_REACH):
            doubt = doubt or SHARED
        is_marked = (
            statement.who or speakers.concludes(statement.start) or NAMES_EVENT.search(text, start, end)
        )
        if len(told) > 1 and not is_marked:
            doubt = doubt or UNMARKED
        if len(told) > 1 and speakers.dock.is_shared and not speakers.dock.mentions(start, end):
            doubt = doubt or WHOSE
        value = [list(statement.value) for _ in range(count)]
        before = replace(statement, value=value, part=True, doubt=doubt or statement.doubt)
        counts = numbers_of(COUNTS.search(text, start, end)) if speakers.dock.is_shared else set()
        if 1 < count == len(counts):
            for name in before.who or speakers.dock.names:
                if own := len(speakers.counts_of(name, counts)):
                    yield replace(before, value=value[:own], who=(name,))
        else:
            yield before


def _once_each(speakers: Speakers, statements: list[Statement]) -> list[tuple[int, Statement]]:
    """A range that is told again counts once, unless it is for another event. Gives where each is told."""
    text = speakers.text
    seen: dict[tuple[Who, tuple[float | None, ...]], set[str]] = {}
    labels: dict[tuple[Who, tuple[float | None, ...]], set[str]] = {}
    told: list[tuple[int, Statement]] = []
    previous_end = 0
    for statement in _shared_if_alone(speakers, statements):
        start = max(previous_end, speakers.sentence_at(statement.start)[0])
        is_listed = start == previous_end and EVENT.search(text, statement.end, statement.end + LABEL_REACH)
        is_retold = RETOLD.search(text, start, statement.start)
        paragraph = max(previous_end, speakers.block_at(start)[0])
        label = NUMBERED_EVENT.search(text, start, statement.start) or NUMBERED_EVENT.search(
            text, paragraph, min(start, paragraph + LABEL_REACH)
        )
        key = statement.who, tuple(statement.value)
        key = (EVERYONE, key[1]) if is_retold and (EVERYONE, key[1]) in seen else key
        earlier = labels.setdefault(key, set())
        is_anew = not is_retold and (
            (label and earlier and label[0] not in earlier)
            or EVENT_HEADING.search(text, previous_end, start)
            or (THESE_ACTS.search(text, start, statement.start) and "\n" in text[previous_end:start])
        )
        previous_end = statement.end
        events = {*EVENT.findall(text, start, statement.start), *DATED.findall(text, start, statement.start)}
        earlier.update([label[0]] if label else ())
        if key in seen and not (is_listed or is_anew) and (not events or not seen[key] or events & seen[key]):
            if not is_retold and (events or seen[key]) and not events & seen[key]:
                told[-1][1].doubt = TOLD_TWICE
            continue
        seen.setdefault(key, set()).update(events)
        told.append((start, statement))
    return told


def _adopted(speakers: Speakers, proposed: list[Statement], ranged: dict[int, int]) -> list[Statement]:
    after_proposals = {speakers.sentence_index(statement.start) + 1 for statement in proposed}
    for index in ranged if proposed else ():
        extent = speakers.sentence_at(speakers.sentences[index][0])
        is_meant = PROSECUTION.search(speakers.text, *extent) or (
            index in after_proposals and speakers.text.startswith("מתחם זה", extent[0])
        )
        adoption = is_meant and ADOPTED.search(speakers.text, *extent)
        if adoption and (
            adoption[0].startswith(("מאמץ", "אקבל", "מקבל את", "אכן"))
            or speakers.speaks_in_person(adoption.start())
        ):
            return [replace(statement, ground="ranges") for statement in proposed if statement.value[1]]
    return []
