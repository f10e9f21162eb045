"""The statements in which a decision says what was charged, and what the defendants were convicted of.

A sentencing decision opens with the conviction. Only that opening is read, since the record, the
arguments and the precedents that follow name other offences in the same words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.he.citations import CITATION, Mention
from lawpipes.lang.he.offence_names import find_offences
from lawpipes.lang.he.persons import Person, any_of

OPENING_LENGTH = 12_000
LOOK_BACK = 250
LONGEST_STATEMENT = 2500

# "was convicted": הורשע; "stands to be sentenced": נותן את הדין; "admitted committing": הודה בביצוע
CONVICTED = re.compile(
    "רש(?:(?<=הורש)ע|(?<=הרש)ע(?:תי|נו)|(?<=[מה]רש)יע)|נותנ?[ןתים]{1,2} את הדין"
    r"|ד(?<=הוד)(?:ה|תה|ו) (?=[^.\n]{0,120}ביצוע)"
)
# For "convicted as charged".
# "was charged with": הואשם; "attributes to him": מייחס לו; "admitted": הודה
CHARGED = re.compile(
    "הואש[םמ]|מואש[םמ]|יוחס|ייחס|הודה|הודת[הו]|הועמד|עביר(?:ה|ות) (?:לפי|על|עפ|של|בניגוד)"
    "|לפי סעי|בניגוד לסעי|הוראות ה?חיקוק"
)
# A heading or a sentence that leaves the conviction behind.
# "probation report": \nתסקיר; "the parties' arguments": \nטיעוני הצדדים; "sentencing range": \nמתחם העונש
DISCUSSION = re.compile(
    r"\n[^\n]{0,25}?(?:תסקיר|טיעוני|טענות ה|ראיות (?:לעונש|לעניין)|מתחם|דיון\b|עתר|טענה?\b)"
)
# A conviction that is past, someone else's, or yet to happen.
# "was convicted in the past": בעבר הורשע; "his accomplice": שותפו; "that he not commit": שלא יעבור
OTHER_CASE = re.compile(
    r"בעבר\b|עברו הפ|לחובת|שום ה?פלילי|רשם ה?פלילי|בשנת(?<!נולד בשנת)(?<!נולדה בשנת)|קודמ"
    r"""|ע"פ ?\d|עפ"ג|נ'(?<= נ') """
    r"|שותפ|האחר\b|לא הורשע|יעבור|תעבור|לעבור|הורשע אדם"
    rf"|\b(?:{any_of(*Person)})(?: עצמו)? הורשע|מיעוט"
)
# To admit the original indictment (הודה בכתב האישום המקורי) drops nothing.
# "was acquitted": זוכה; "originally": במקור; "instead of": חלף; "was deleted": נמחקה
DROPPED = re.compile(
    r"זוכ[הו]\b|זוכתה|זיכית|לזכות[ו ]|מקור(?<!הודה בכתב האישום המקור)י?\b"
    r"|מלכתחילה|חלף(?<!\wחלף)\b|במקום ה?עביר|נמחק|יוסר|הוסר|יימחק|תחילה,|אין להרשיע"
)
# Offences before the verb of a conviction are a charge or an earlier case, unless they are its object.
# "admitted": הודה; "of the offence of robbery he was convicted": בעבירת שוד הורשע
OBJECT_FIRST = re.compile("הוד[האתוי]|(?<![א-ת] )בעביר")
# "except for the murder, of which he was acquitted": למעט עבירת הרצח, ממנה זוכה
EXCEPT = re.compile("למעט|פרט ל|מלבד|להוציא")
# A replaced charge, up to the new one.
# "the charge was changed to the offence of": העבירה הומרה לעבירת
REPLACED = re.compile(r"ה(?:ומר|מרת)[^.\n]{0,80}? [לב]עביר(?:ת|ה|ות)")
# "was convicted. The": הורשע. הנאשם
SENTENCE_END = re.compile(r"\n|\.(?<![ .][א-ת]\.) (?![\d(]|[א-ת] )")
# A line that goes on with a list of offences cites a section, or is short.
SHORT_LINE = 70
# The next count, with no verb of its own.
# "on count 2, of the offence of": במסגרת אישום 2 - בעבירה של
NEXT_COUNT = re.compile(r"\s?ו?(?:(?:במסגרת |ב)?ה?אישום [^.\n]{1,20}? |כן |כמו כן,? )?ב?עביר(?:ה|ות) ")
NEXT_COUNT_REACH = 900
# "by the facts of the indictment": על פי עובדות כתב האישום
NARRATIVE = re.compile(
    r"[\s\d.]{0,8}(?:(?:על.פי|עפ\"י|לפי|מ|כעולה מ|בהתאם ל) ?(?:ה?עובדות|כתב|האמור|המתואר)|ביום|בתאריך)"
)
# "Defendant 2, on the line above": נאשם 2:\n
DEFENDANTS_HEADING = re.compile(r"נאש(?<![^\nה]נאש)מ?[םת] (?:מס' )?\d\d? ?:?\n\Z")


class Statement(NamedTuple):
    start: int
    end: int
    mentions: list[Mention]


def find_statements(body: str, verb: re.Pattern[str]) -> Iterator[Statement]:
    """Each statement of this case that holds `verb`, until the discussion begins."""
    position, found = 0, False
    read_to = None  # the end of the last statement that named an offence
    while match := verb.search(body, position, discussion_start(body, position) if found else OPENING_LENGTH):
        start, position = _statement(body, match.start(), position)
        if OTHER_CASE.search(body, start, match.end() + len("ה בעבר ")):
            continue
        if replaced := REPLACED.search(body, start, position):
            start = replaced.end()
        dropped = DROPPED.search(body, start, position)
        if dropped and verb is CHARGED:
            continue
        if dropped and dropped.start() < match.start():
            start, dropped = match.start(), DROPPED.search(body, match.end(), position)
        position = dropped.end() if dropped else position
        excepted = dropped and EXCEPT.search(body, match.end(), position)
        mentions = list(find_offences(body, start, excepted.start() if excepted else position))
        if verb is CONVICTED and not OBJECT_FIRST.search(body, start, match.start()):
            mentions = [mention for mention in mentions if mention.position > match.start()] or mentions
        # A further count follows closely or cites its section. Anything else is a passing mention.
        if read_to and start > read_to + NEXT_COUNT_REACH and not any(m.section for m in mentions):
            continue
        read_to = position if mentions else read_to
        found = found or bool(mentions) or verb is CONVICTED
        yield Statement(start, position, mentions)


def discussion_start(body: str, position: int) -> int:
    match = DISCUSSION.search(body, position, OPENING_LENGTH)
    return match.end() if match else OPENING_LENGTH


def _statement(body: str, verb: int, earliest: int) -> tuple[int, int]:
    """The sentence around `verb`, with the list of offences that follows it."""
    start = max(earliest, verb - LOOK_BACK)
    lead = DEFENDANTS_HEADING.search(body, start, body.rfind("\n", start, verb) + 1)
    start = max(start, body.rfind("\n", start, verb) + 1, body.rfind(". ", start, verb) + 1)
    start = lead.start() if lead else start
    limit = min(len(body), verb + LONGEST_STATEMENT)
    end = _sentence_end(body, verb, limit)
    is_list = body[start:end].rstrip().endswith((":", "-", ";"))
    while end < limit:
        following = _sentence_end(body, end + 1, limit)
        line = body[end:following]
        goes_on = (CITATION.search(line) or len(line) < SHORT_LINE) if is_list else NEXT_COUNT.match(line)
        if not goes_on or NARRATIVE.match(line):
            break
        end = following
    return start, end


def _sentence_end(body: str, start: int, limit: int) -> int:
    match = SENTENCE_END.search(body, start, limit)
    return match.start() + (match[0] != "\n") if match else limit
