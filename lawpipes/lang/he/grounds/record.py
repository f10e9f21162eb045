"""Whether a defendant has earlier convictions."""

import re
from collections.abc import Iterator

from lawpipes.lang.attribution import Statement, Voice, Who
from lawpipes.lang.he.grounds.voices import Speakers

RECORD_WORDS = (
    # "a criminal past": עבר פלילי; "his criminal record": רישומו הפלילי; "his first entanglement": הסתבכותו הראשונה בפלילים
    re.compile(
        r"פלילי(?:(?<=עבר פלילי)|(?<=עבר[והם] הפלילי)|(?<=העבר הפלילי)|(?<=רישום פלילי)|(?<=ישו[םמ]. הפלילי)|(?<=שום הפלילי)|(?<=ראשונה בפלילי))"
    ),
    # "previous convictions": הרשעות קודמות; "has 4 convictions": לחובתו 4 הרשעות
    re.compile(
        r"רשע(?:ה|ות|ותיו|ותיה|תו) (?:פליליו?ת )?ה?(?:קודמ|ראשונה|יחידה|אחת|רבות)|רשעות(?<=\d הרשעות)|רשע(?<=חובתו הרשע)"
    ),
    # "his clean past": עברו הנקי; "was convicted in the past": הורשע בעבר; "he served terms in the past": ריצה בעבר
    re.compile(
        r"עבר(?:[והם]? (?:ה?נקי|ה?מכביד|ללא רבב)|(?<=הורשע בעבר)|(?<=ריצה בעבר)|(?<=נדון בעבר)|(?<=בעבר)ו? (?:\S+ )?(?:הורשע|ריצה|נדון|הרשע))"
    ),
)
# After the record is named.
# "... is clean": הפלילי הוא נקי
CLEAN = re.compile(r"\S* (?:של ה?נאשמ?[םת] (?:\d )?)?(?:(?:הוא|הינו|הנו|היה|-) )?(?:ה?נקי|ללא רבב)")
# "first": ראשונה
FIRST = re.compile("ראשונה")
# The statute's formula, and a record of a certain kind, say nothing of the record as a whole.
# "... or its absence": הפלילי או העדרו; "... in traffic": קודמות בתעבורה
NOT_THE_RECORD = re.compile(r"\S* (?:של הנאשם )?(?:או|ו) ?הי?עדר|\S* (?:ב?תעבור|בעבירות תעבור|בתחום התעבור)")
# "no record in drugs" and "no heavy record" allow that there is one.
# "... that is relevant": פלילי רלוונטי; "... in offences of": קודמות בעבירות
QUALIFIED = re.compile(
    r"\S* (?:\S+ )?(?:מכביד|רלו|משמעותי|עשיר|בעבירות|בתחום|דומ|ממשי|מסוג|בגין|נוספ|כבד|מאז)"
)
# "traffic": תעבורתי
TRAFFIC = re.compile("תעבור")
# "he has": לחובתו; "4 convictions": 4 הרשעות
AFFIRMS = re.compile(r"חובת|בעל |לנאשמ?[םת]|יש ל|בעברו|צבר|כולל|\d הרש|מכביד|עשיר|ריצה|הורשע")
# Of people in general: "those who": מי ש; "even if they": אף אם
GENERAL = re.compile(
    r"(?:מי ש|אף אם|גם אם|גם כאשר|גם כש|נאשמים (?:\S+ )?(?:נעדרי|ללא|בעלי)|אדם ש)[^.]{0,40}$"
)
REACH = 45


def prior_records(speakers: Speakers) -> Iterator[Statement]:
    """The weight of the statements decides, since a slip in one of many should not."""
    text = speakers.text
    votes: dict[Who, dict[bool, list[tuple[int, Statement]]]] = {}
    for cue in RECORD_WORDS:
        for match in cue.finditer(text, speakers.body_start):
            start = max(text.rfind(" ", 0, match.start()), text.rfind("\n", 0, match.start())) + 1
            if match[0] == "פלילי":
                start = max(text.rfind(" ", 0, start - 1), text.rfind("\n", 0, start - 1)) + 1
            start = max(start, match.start() - REACH)
            if not (vote := _vote(speakers, start, match)) or speakers.voice_at(start) == Voice.LAW:
                continue
            has_record, weight = vote
            statement = Statement(
                "prior_record", start, match.end(), has_record, who=speakers.owners(start, match.end())
            )
            for who in [(name,) for name in statement.who] if statement.who else [statement.who]:
                votes.setdefault(who, {True: [], False: []})[has_record].append((weight, statement))
    for who, sides in votes.items():
        weights = {side: sum(weight for weight, _ in cast) for side, cast in sides.items()}
        winner = weights[True] > weights[False]
        _, best = max(sides[winner], key=lambda vote: vote[0])
        is_close = weights[not winner] * 2 > weights[winner]
        doubt = "the text speaks both of a record and of none" if is_close else None
        yield Statement("prior_record", best.start, best.end, winner, who=who, doubt=doubt)


def _vote(speakers: Speakers, start: int, match: re.Match[str]) -> tuple[bool, int] | None:
    """Whether there is a record, and how plainly the words say so."""
    text, end = speakers.text, match.end()
    clause_start = speakers.clause_start(start, REACH)
    is_heading = end - start < REACH and text[start - 1 : start] == "\n" == text[end : end + 1]
    if is_heading or NOT_THE_RECORD.match(text, end - 1) or TRAFFIC.search(text, clause_start, start):
        return None
    if GENERAL.search(text, max(0, start - REACH), end):
        return None
    if speakers.is_denied(start, end):
        if "נקי" in match[0]:
            return True, 2
        if "ראשונה" in text[start:end]:
            return True, 1
        return (
            (True, 1)
            if QUALIFIED.match(text, end - 1)
            else None
            if "בעבר" in text[start:end] and "הורשע" not in text[start:end]
            else (False, 3)
        )
    if CLEAN.match(text, end - 1) or "נקי" in match[0] or "רבב" in match[0]:
        return False, 3
    if FIRST.search(text, start, end):
        return False, 2
    return True, 3 if AFFIRMS.search(text, clause_start, end + 12) else 1
