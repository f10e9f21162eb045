"""What the defendants were convicted of, and whether under a plea bargain.

A sentencing decision opens with the conviction. Only that opening is read, since the record, the
arguments and the precedents that follow name other offences in the same words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.he.statutes import (
    BY_SECTION,
    CRIME_OF_GROUP,
    FAMILY_OF,
    LAW_TITLE,
    LAWS,
    PENAL,
    WORDING,
    Crime,
)
from lawpipes.records import Family, Offence

OPENING_LENGTH = 12_000
LOOK_BACK = 250
LONGEST_STATEMENT = 2500

# "was convicted", "I convict": הורשע, מרשיע
CONVICTED = re.compile("רש(?:(?<=הורש)ע|(?<=הרש)ע(?:תי|נו))|רשיע(?<=[מה]רשיע)")
# "was charged with", "attributes to him", "admitted": הואשם, מייחס לו, הודה. For "convicted as charged".
CHARGED = re.compile("הואש[םמ]|יוחס|ייחס|הודה|הודת[הו]|הועמד|עביר(?:ה|ות) (?:לפי|על|של|בניגוד)|סעיף")
# A heading or a sentence that leaves the conviction behind: תסקיר "probation report", טיעוני הצדדים
# "the parties' arguments", מתחם "sentencing range", דיון והכרעה "discussion and decision"
DISCUSSION = re.compile(r"\n[^\n]{0,25}?(?:תסקיר|טיעוני|טענות ה|ראיות לעונש|מתחם|דיון\b|עתר|טענה?\b)")
# A conviction in the past or of someone else: בעבר הורשע "was convicted in the past", לחובתו "on his
# record", בע"פ 123/20 "in CrimA 123/20", שותפו "his accomplice"
OTHER_CASE = re.compile(r'בעבר|עברו הפ|לחובת|בשנת|קודמ|ע"פ ?\d|עפ"ג|שותפ|האחר\b|לא הורשע')
# What was dropped: זוכה "was acquitted", במקור "originally", חלף "instead of", נמחקה "was deleted"
DROPPED = re.compile(r"זוכ[הו]\b|זוכתה|זיכית|לזכות[ו ]|מקורי?\b|מלכתחילה|חלף|במקום ה?עביר|נמחק|אין להרשיע")
# The facts, which name things that were not charged: בכך ש "in that", על פי עובדות "by the facts"
FACTS = re.compile(r"בכך ש|בכך,? כי")
SENTENCE_END = re.compile(r"\n|\.(?<![ .][א-ת]\.) (?![\d(])")
# A line that goes on with a list of offences cites a section, or is short.
SHORT_LINE = 70
# "by the facts of the indictment": על פי עובדות כתב האישום
NARRATIVE = re.compile(
    r"[\s\d.]{0,8}(?:(?:על.פי|עפ\"י|לפי|מ|כעולה מ|בהתאם ל) ?(?:ה?עובדות|כתב|האמור|המתואר)|ביום|בתאריך)"
)

# 144(ב2), 7(א) + 7(ג), 40א
_SECTION = r"\d{1,3}(?!\d) ?(?:[א-י]{1,2}(?![א-ת\"]))?'?(?: ?\( ?(?:[א-ת]{1,2} ?\d?|\d\d?) ?\)){0,3}"
SECTION = re.compile(rf"(?<![\d(])(?<!\([א-ת])({_SECTION})")
# "sections 13 and 19A of the Drugs Ordinance": סעיפים 13 ו-19א לפקודת הסמים
CITATION = re.compile(
    r"(?:סעי(?:ף|פים)|סע?'|תקנ(?:ה|ות))[ \t]{0,3}(?P<sections>\d"
    r"(?:[\d\s()+,'./-]|[א-ת]{1,2}\b|רישא|סיפא|י?חד עם|ביחד|בצי?רוף|בנסיבות|וכן|[ול]?סעי(?:ף|פים)){0,120}+)"
    r"(?:(?:ל|של |ב)?(?P<kind>חוק|פקוד[הת]|תקנות) ?)?"
)
# The title of a law that LAWS lacks runs up to its year: חוק הדיג, התשי"ז "the Fishing Law, 1957"
UNLISTED_TITLE = re.compile(
    r"([א-ת]{2,12}(?: [א-ת]{2,12}){0,5}?)(?: ?[(\[][^()\n]{1,40}[)\]])?,? {1,2}ה?תש[א-ת]?\""
)
# Penal Law sections below this are its general part: attempt, complicity, sentencing.
FIRST_PENAL_OFFENCE = 91
# "attempt to", "aiding", "soliciting", just before an offence's name: ניסיון ל, סיוע ל, שידול ל
DERIVED = re.compile(r"(ני?סיון|סיוע|שידול) (?:ל?ביצוע |ל?עביר(?:ה של|ת) ){0,2}[לה]{0,2}$")

# "defendant 2", "defendants 1 and 3", "defendants 1-4": נאשם 2, הנאשמים 1 ו-3, נאשמים 1-4
DEFENDANTS = re.compile(
    r"נאש(?:ם|מת|מים|מות)(?: ?(?:מס['.]?|מספר))? ?(\d\d?(?: ?(?:,|ו ?-?|-|עד|\+) ?\d\d?){0,9}\b)?"
)
NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?(?:-|עד) ?(\d+))?")

# "plea bargain", "procedural arrangement", "the parties reached an agreement":
# הסדר טיעון, עסקת טיעון, הסדר דיוני, הצדדים הגיעו להסכמה
ARRANGEMENT = re.compile(r"הסדר(?![התי])")
AGREEMENT = re.compile(r"הגיעו (?:[א-ת\"]{2,8} ){0,3}?ל?הסכמ|עי?סקת ה?טי?עון|הסכמ(?:ה|ות) דיוני")
PLEA = re.compile(r"[ -]{1,3}ה?(?:טי?עון|דיוני)")
NO_ARRANGEMENT = re.compile(r"(?:ללא|אין|בלא|מבלי|בהי?עדר|לא|שלא)\b[^.\n]{0,30}$")
BARGAIN_REACH = 3000


class Mention(NamedTuple):
    position: int
    crime: Crime
    family: Family
    section: str | None = None
    derived: str | None = None


def read_offences(body: str, defendant: str | None) -> list[Offence]:
    """The gravest offence first. `defendant` is a name such as "נאשם 2", or None for the only one."""
    number = defendant and NUMBER_OR_RANGE.search(defendant)
    for verb in (CONVICTED, CHARGED):
        if mentions := list(_convictions(body, verb, int(number[1]) if number else None)):
            return _merged(mentions)
    return read_offences(body, None) if number else []


def has_plea_bargain(body: str) -> bool:
    """Whether the conviction followed a bargain of any kind, even one that left the sentence open."""
    for match in ARRANGEMENT.finditer(body, 0, BARGAIN_REACH):
        if not NO_ARRANGEMENT.search(body, max(0, match.start() - 40), match.start()):
            return True
    return bool(AGREEMENT.search(body, 0, BARGAIN_REACH))


def _convictions(body: str, verb: re.Pattern[str], defendant: int | None) -> Iterator[Mention]:
    """The offences in each statement that holds `verb`, until the discussion begins."""
    position, limit, found = 0, OPENING_LENGTH, False
    while match := verb.search(body, position, limit):
        if found and DISCUSSION.search(body, position, match.start()):
            return
        start, position = _statement(body, match.start(), position)
        if OTHER_CASE.search(body, start, match.end() + 12):
            continue
        dropped = DROPPED.search(body, start, position)
        if dropped and dropped.start() < match.start():
            if verb is CHARGED:
                continue
            start, dropped = match.start(), DROPPED.search(body, match.end(), position)
        position = dropped.end() if dropped else position
        for mention in _mentions(body, start, position):
            if defendant is None or _concerns(defendant, body[start : mention.position]):
                found = True
                yield mention


def _statement(body: str, verb: int, earliest: int) -> tuple[int, int]:
    """The sentence around `verb`, with the list of offences that follows it."""
    start = max(earliest, verb - LOOK_BACK)
    start = max(start, body.rfind("\n", start, verb) + 1, body.rfind(". ", start, verb) + 1)
    limit = min(len(body), verb + LONGEST_STATEMENT)
    end = _sentence_end(body, verb, limit)
    is_list = body[start:end].rstrip().endswith((":", "-", ";"))
    while is_list and end < limit:
        following = _sentence_end(body, end + 1, limit)
        line = body[end:following]
        if NARRATIVE.match(line) or not (CITATION.search(line) or len(line) < SHORT_LINE):
            break
        end = following
    return start, end


def _sentence_end(body: str, start: int, limit: int) -> int:
    match = SENTENCE_END.search(body, start, limit)
    return match.start() + (match[0] != "\n") if match else limit


def _mentions(body: str, start: int, end: int) -> Iterator[Mention]:
    """Offences by their names and by their sections."""
    facts = FACTS.search(body, start, end)
    for match in WORDING.finditer(body, start, facts.start() if facts else end):
        crime = CRIME_OF_GROUP[(match.lastindex or 0) - 1]
        derived = DERIVED.search(body, max(start, match.start() - 28), match.start())
        yield Mention(match.start(), crime, FAMILY_OF[crime], derived=derived and derived[1])
    for citation in CITATION.finditer(body, start, end):
        yield from _cited(citation)


def _cited(citation: re.Match[str]) -> Iterator[Mention]:
    body, sections = citation.string, SECTION.findall(citation["sections"])
    title, family, gravity = PENAL, Family.OTHER, 0.0
    if citation["kind"] and (listed := LAW_TITLE.match(body, citation.end())):
        _, title, family, gravity = LAWS[(listed.lastindex or 0) - 1]
    elif citation["kind"] and (unlisted := UNLISTED_TITLE.match(body, citation.end())):
        title, gravity = f"{citation['kind']} {unlisted[1]}", 1
    cited = f"{' '.join(citation['sections'].split()).strip(' ,-.+')} ל{title}"
    crimes = [crime for section in sections if (crime := _defined_by(title, section))]
    for crime in crimes:
        yield Mention(citation.start(), crime, FAMILY_OF[crime], cited)
    if not crimes and (title != PENAL or any(_number(s) >= FIRST_PENAL_OFFENCE for s in sections[:1])):
        yield Mention(citation.start(), Crime(f"עבירה לפי {title}", gravity, "", law=title), family, cited)


def _defined_by(law: str, section: str) -> Crime | None:
    """The crime of the section's first subsection, or else of the whole section."""
    whole, *subsections = section.replace(" ", "").replace("'", "").split("(")
    return BY_SECTION.get((law, "(".join([whole, *subsections[:1]]))) or BY_SECTION.get((law, whole))


def _number(section: str) -> int:
    return int(re.split(r"\D", section, maxsplit=1)[0])


def _concerns(defendant: int, before: str) -> bool:
    """Whether the defendants last named in `before` include this one. Without a number, all are meant."""
    named = DEFENDANTS.findall(before)
    if not named or not named[-1]:
        return True
    bounds = ([int(first), int(last or first)] for first, last in NUMBER_OR_RANGE.findall(named[-1]))
    return any(min(pair) <= defendant <= max(pair) for pair in bounds)


def _merged(mentions: list[Mention]) -> list[Offence]:
    """One offence for each crime, with the section that is cited for it."""
    merged: dict[Crime, Mention] = {}
    previous = None
    for mention in sorted(mentions, key=lambda mention: mention.position):
        if mention.section and previous and not previous.section and previous.family == mention.family:
            mention = previous._replace(section=mention.section)  # a name and then its section
        known = merged.get(mention.crime)
        if not known or (mention.section and not known.section):
            merged[mention.crime] = mention
        previous = mention
    ranked = sorted(merged.values(), key=lambda mention: -mention.crime.gravity)
    return [
        Offence(m.crime.name + (f" ({m.derived})" if m.derived else ""), m.section, m.family.value)
        for m in ranked
    ]
