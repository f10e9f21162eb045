"""Which of the ranges that a decision states are the court's own."""

import re
from collections.abc import Iterator
from dataclasses import replace

from lawpipes.lang.he.grounds.overall import final_ranges
from lawpipes.lang.he.grounds.range_model import chance_of_court
from lawpipes.lang.he.grounds.range_talk import stated_ranges
from lawpipes.lang.he.grounds.tellings import EVENT, for_each_event, taken_up
from lawpipes.lang.he.grounds.voices import Speakers
from lawpipes.rules.attribution import EVERYONE, Statement

NEAR_RANGES = 1_500
# The model's chance that a range is the court's. It overrules the rules below the first and above the last.
UNLIKELY, POSSIBLE, EVEN, LIKELY = 0.2, 0.35, 0.5, 0.7
# Below the first it drops even the only range, and above the last it takes one from a party.
HOPELESS, SURE = 0.05, 0.9

UNSURE = "a range may be a party's or another case's"
PASSED_OVER = "a range that is not listed may be the court's"

# "I accept the range that the prosecution proposed": מקובל עלי המתחם שהציעה המאשימה
ADOPTED = re.compile(
    r"(?<!אינו )(?<!לא )(?:מקובל(?:ת|ים)? עלי|[אנ]ני (?:מקבל|מאמ[ץצ])|(?:מקבלת?|מאמ[ץצ]ת?) אני|[למא]אמץ את"
    r"|אקבל את|מקבל את מתחם|אכן הולם|הולם ו|(?:הוא|הינו) (?:מתחם )?(?:סביר|ראוי|הולם))"
)
# "the prosecution": המאשימה
PROSECUTION = re.compile("מאשימה|תביעה|תובע")
# "the range that the prosecution asked for": המתחם לו עתרה המאשימה; "in its proposal to": בהצעתה לקבוע
AS_PROPOSED = re.compile(
    r"המתחם (?:\S+ ){0,2}(?:ש?לו|אליו) (?:עתר|עות|טע|טוע)|(?:בהצעת|את עתירת)[הו] ל|מדוע (?:עתר|עות|ביקש)"
)
# "is fitting": מאסר, הולם; "to adopt": לאמץ
FITS = re.compile(" הולם את|, הולם|סביר|מקובל|[למא]אמ[ץצ]")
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
# "and sentenced him": וגזר על הנאשם; "a starting point": ישמש נקודת מוצא
THEN_SENTENCED = re.compile("(?<![א-ת])ו(?:נ?גזר|הושת|השית|הוטל|הטיל)[הו]? על|שמש כ?נקודת מוצא")


def court_ranges(
    speakers: Speakers, own: list[Statement], proposed: list[Statement], ranged: dict[int, int]
) -> Iterator[Statement]:
    """`own` are those that are said in the court's voice."""
    indices = sorted(ranged)
    if speakers.is_appeal:  # which retells the lower court's ranges without saying so each time
        own = [statement for statement in own if speakers.speaks_in_person(statement.start)]
    meant = [s for s in own if taken_up(speakers, s) or not _is_aside(speakers, s)]
    is_plain, meant = len(meant) == 1 and speakers.concludes(meant[0].start), meant or own
    if is_plain:
        kept = meant
    else:
        chances = {s.start: chance_of_court(speakers, indices, s.start, s.end) for s in meant}
        chances |= {s.start: 1.0 for s in meant if taken_up(speakers, s)}
        kept = _agreed(speakers, meant, chances)
    if not kept and not speakers.is_appeal:
        kept = _adopted(speakers, proposed, ranged) or _overheard(speakers, ranged)
    elif kept and not speakers.is_appeal:
        kept = sorted([*kept, *_misheard(speakers, proposed, kept, indices)], key=lambda s: s.start)
    return for_each_event(speakers, final_ranges(speakers, kept))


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


def _agreed(speakers: Speakers, own: list[Statement], chances: dict[int, float]) -> list[Statement]:
    """What the rules and the model settle on. Where they differ there is a doubt."""
    ruled = {statement.start for statement in _settled(speakers, own)}
    least = {start: HOPELESS if speakers.concludes(start) else UNLIKELY for start in ruled}
    kept = [s for s in own if chances[s.start] >= least.get(s.start, LIKELY)]
    kept = kept or [s for s in own if s.start in ruled and chances[s.start] > HOPELESS]
    starts, values = {s.start for s in kept}, {tuple(s.value) for s in kept}
    for statement in own:
        chance = chances[statement.start]
        if statement.start in starts and (chance < EVEN or statement.start not in ruled):
            statement.doubt = UNSURE
        elif (
            kept
            and tuple(statement.value) not in values
            and chance > (UNLIKELY / 2 if statement.start in ruled else POSSIBLE)
        ):
            kept[0].doubt = PASSED_OVER
    return kept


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


def _overheard(speakers: Speakers, ranged: dict[int, int]) -> list[Statement]:
    """Where the rules hear no range from the court, it may have spoken right after a party or a precedent."""
    indices = sorted(ranged)
    return [
        Statement("ranges", *found, who=speakers.addressee(found.start, found.end) or EVERYONE, doubt=UNSURE)
        for found in stated_ranges(speakers, ranged)
        if chance_of_court(speakers, indices, found.start, found.end) > LIKELY
    ]
