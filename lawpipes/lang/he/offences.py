"""What the defendants were convicted of.

A sentencing decision opens with the conviction. Only that opening is read, since the record, the
arguments and the precedents that follow name other offences in the same words.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from lawpipes.lang.he.citations import CITATION, NAME_REACH, Mention, cited_crimes, law_of_the_case
from lawpipes.lang.he.deeds import told_deeds
from lawpipes.lang.he.statutes import (
    CONSPIRACY,
    CRIME_OF_GROUP,
    ENDANGERING_TRAFFIC,
    FAMILY_OF,
    MORE_EXACT,
    WORDING,
)
from lawpipes.records import Family, Offence
from lawpipes.rules.crimes import Crime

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
    "[המ]ואש[םמ]|יוחס|ייחס|הודה|הודת[הו]|הועמד|עביר(?:ה|ות) (?:לפי|על|עפ|של|בניגוד)"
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
    r"""בעבר\b|עברו הפ|לחובת|שום ה?פלילי|רשם ה?פלילי|(?<!נולד )(?<!נולדה )בשנת|קודמ|ע"פ ?\d|עפ"ג| נ' """
    r"|שותפ|האחר\b|לא הורשע|[יתל]עבור|הורשע אדם"
)
# To admit the original indictment (הודה בכתב האישום המקורי) drops nothing.
# "was acquitted": זוכה; "originally": במקור; "instead of": חלף; "was deleted": נמחקה
DROPPED = re.compile(
    r"זוכ[הו]\b|זוכתה|זיכית|לזכות[ו ]|מקור(?<!הודה בכתב האישום המקור)י?\b"
    r"|מלכתחילה|\bחלף\b|במקום ה?עביר|נמחק|יוסר|הוסר|יימחק|תחילה,|אין להרשיע"
)
# "except for the murder, of which he was acquitted": למעט עבירת הרצח, ממנה זוכה
EXCEPT = re.compile("למעט|פרט ל|מלבד|להוציא")
# A replaced charge, up to the new one.
# "the charge was changed to the offence of": העבירה הומרה לעבירת
REPLACED = re.compile(r"ה(?:ומר|מרת)[^.\n]{0,80}? [לב]עביר(?:ת|ה|ות)")
# The facts, which name things that were not charged.
# "in that he held": בכך שהחזיק
FACTS = re.compile(r"בכך ש|בכך,? כי")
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

# Attempt, aiding, conspiracy and aiding after the fact are less grave than the offence itself.
GRAVITY_SHARE = {"ניסיון": 0.95, "סיוע": 0.7, "קשר": 0.35, "סיוע לאחר מעשה": 0.1}
# Before an offence's name.
# "attempt to": ניסיון ל; "aiding the offence of": סיוע לעבירה של ה
DERIVED = re.compile(
    r"(ני?סיון|סיוע לאחר מעשה|סיוע|שידול|קשר) "
    r"(?:ל?ביצוע |לבצע |ל?פשע |של |[לב]?עביר(?:ה של|ת) ){0,3}(?:ל?קבלת )?[(\[להאי]{0,3}$"
)
# "attempt": ניסיון
DERIVED_WORD = re.compile("ני?סיון|סיוע לאחר מעשה|סיוע|שידול|קשר")
DERIVED_REACH = 35
# "together with s. 25, on attempts": 144 יחד עם סעיף 25
DERIVING_SECTION = re.compile(r"\b(?:25|3[01]|499)\b")
TO_MURDER = "רצוח"  # an offence only after one of these words; otherwise someone's plan
# In a conviction, whatever the offence.
# "of the offence of attempting to": בעבירה של ניסיון ל; "together with s. 25": בצירוף סעיף 25 לחוק
ANY_DERIVED = re.compile(
    r"עביר(?:ה|ות|ת) (?:אחת )?(?:של )?(ני?סיון|סיוע)(?! לאחר)|(?:בצירוף|יחד עם) סעיף (25|31)(?= לחוק| ו)"
)
DERIVED_OF_SECTION = {"25": "ניסיון", "31": "סיוע"}

# After עם "together with" and הודאת "the plea of", they are not the sentence's subject.
# "defendant 2": נאשם 2; "defendants 1 and 3": הנאשמים 1 ו-3
DEFENDANTS = re.compile(
    r"נאש(?<!עם נאש)(?<!עם הנאש)(?<!הודאת נאש)(?:ם|מת|מים|מות)"
    r"(?: ?(?:מס['.]?|מספר))? ?(\d\d?(?: ?(?:,|ו ?-?|-|עד|\+) ?\d\d?){0,9}\b)?"
)
# "Defendant 2, on the line above": נאשם 2:\n
DEFENDANTS_HEADING = re.compile(r"(?<![^\nה])נאשמ?[םת] (?:מס' )?\d\d? ?:?\n\Z")
# "(hereafter: defendant 2)": (להלן: "נאשם 2")
DEFINITION = re.compile(r"\(להלן[^()]{0,80}\)")
WAS_CONVICTED, WERE_CONVICTED = "הורשע", "הורשעו"
# "1 to 4": 1 עד 4
NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?(?:-|עד) ?(\d+))?")

# What the facts of a bare conspiracy speak of.
# "pistol": אקדח; "drug": סם
SUBJECTS = {Family.WEAPONS: re.compile("נשק|אקדח|רובה|רימון"), Family.DRUGS: re.compile(r"סמים|סם\b")}
FEWEST_SUBJECT_WORDS = 3

# "I sentence": אני גוזר; "that he not commit": שלא יעבור
ORDER_OR_CONDITION = re.compile("גוזר|מטיל|על תנאי|[ית]עבור")
# "of the offence of hunting, against the Law": הורשע בעבירה של ציד חיית בר בניגוד לחוק
UNLISTED = re.compile(r"הורשע[^.\n]{0,60}? בעביר(?:ה|ות) של ([א-ת ]{3,50}?),? (?:לפי |בניגוד ל)(?:חוק|פקוד)")
# So early in the text, a conviction is this case's own.
CONVICTION_REACH = 2500


class Statement(NamedTuple):
    start: int
    end: int
    mentions: list[Mention]


class Convictions:
    """The opening is read once, for all defendants. A name is such as "נאשם 2", or None for the only one."""

    def __init__(self, body: str) -> None:
        self.body = body
        self._convicted = list(_statements(body, CONVICTED))
        self._mentions: dict[str | None, list[Mention]] = {}
        self._offences: dict[str | None, list[Offence]] = {}

    @property
    def start(self) -> int:
        """Of the first statement of a conviction in the opening."""
        return next((start for start, _, _ in self._convicted if start < CONVICTION_REACH), 0)

    @cached_property
    def sole_number(self) -> int | None:
        """What the opening numbers the one who is sentenced, where others were tried with them."""
        verb = CONVICTED.search(self.body, 0, CONVICTION_REACH)
        numbers = set(DEFENDANTS.findall(self.body, 0, verb.start() if verb else 0)) - {""}
        return int(min(numbers)) if len(numbers) == 1 and min(numbers).isdecimal() else None

    def offences(self, defendant: str | None) -> list[Offence]:
        """The gravest first."""
        if defendant not in self._offences:
            merged = _merged(self._mentions_of(defendant))
            self._offences[defendant] = [
                Offence(
                    m.crime.name + (f" ({m.derived})" if m.derived else ""),
                    m.section,
                    _family(m, merged, self.body).value,
                )
                for m in merged
            ] or self._unnamed
        return list(self._offences[defendant])

    def derived(self, defendant: str | None) -> Iterator[tuple[str, int, int]]:
        """Each word for attempt, aiding and the like that qualifies an offence, with its extent."""
        for mention in self._mentions_of(defendant):
            at = mention.position
            earliest = max(0, at - DERIVED_REACH) if mention.derived else at
            for word in DERIVED_WORD.finditer(self.body, earliest, at + len("ניסיון")):
                yield _in_full_spelling(word[0]), *word.span()
        number = self._number(defendant)
        for start, end, _ in self._convicted[:1]:
            for word in ANY_DERIVED.finditer(self.body, start, end):
                if number is None or _concerns(number, self.body[start : word.start()]):
                    yield DERIVED_OF_SECTION.get(word[2]) or _in_full_spelling(word[1]), *word.span()

    def _number(self, defendant: str | None) -> int | None:
        digits = NUMBER_OR_RANGE.search(defendant or "")
        return int(digits[1]) if digits else self.sole_number

    def _mentions_of(self, defendant: str | None) -> list[Mention]:
        if defendant not in self._mentions:
            number = self._number(defendant)
            mentions = self._own(self._convicted, number)
            first = self._convicted[0] if mentions else None
            # Otherwise the conviction was "as charged", or was not told at the start.
            if not (first and first.start < CONVICTION_REACH and any(m.section for m in first.mentions)):
                mentions += self._own(self._charged, number)
            self._mentions[defendant] = mentions
        return self._mentions[defendant]

    def _own(self, statements: list[Statement], number: int | None) -> list[Mention]:
        return [
            mention
            for start, _, found in statements
            for mention in found
            if number is None or _concerns(number, self.body[start : mention.position])
        ]

    @cached_property
    def _charged(self) -> list[Statement]:
        """Beside a conviction, a charge that cites no section is the story of how the indictment changed."""
        convicted = any(found for start, _, found in self._convicted if start < CONVICTION_REACH * 2)
        charges = _statements(self.body, CHARGED)
        return [s for s in charges if not convicted or any(m.section for m in s.mentions)]

    @cached_property
    def _unnamed(self) -> list[Offence]:
        """Where no statement names an offence: what the opening's facts tell, or the law of the case."""
        if any(found for _, _, found in self._convicted + self._charged):
            return []
        order = ORDER_OR_CONDITION.search(self.body, 0, CONVICTION_REACH)
        end = min(_discussion(self.body, 0), order.start() if order else CONVICTION_REACH)
        is_excerpt = len(self.body) < CONVICTION_REACH and not self._convicted
        told = [*(_mentions(self.body, 0, end) if is_excerpt else ()), *told_deeds(self.body, end)]
        merged = _merged(told)
        offences = [Offence(m.crime.name, m.section, _family(m, merged, self.body).value) for m in merged]
        unlisted = UNLISTED.search(self.body, 0, end)
        other = [Offence(unlisted[1], None, Family.OTHER.value)] if unlisted else []
        return offences or law_of_the_case(self.body) or other


def _statements(body: str, verb: re.Pattern[str]) -> Iterator[Statement]:
    """Each statement of this case that holds `verb`, until the discussion begins."""
    position, found = 0, False
    read_to = None  # the end of the last statement that named an offence
    while match := verb.search(body, position, _discussion(body, position) if found else OPENING_LENGTH):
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
        mentions = list(_mentions(body, start, excepted.start() if excepted else position))
        # A further count follows closely or cites its section. Anything else is a passing mention.
        if read_to and start > read_to + NEXT_COUNT_REACH and not any(m.section for m in mentions):
            continue
        read_to = position if mentions else read_to
        found = found or bool(mentions) or verb is CONVICTED
        yield Statement(start, position, mentions)


def _discussion(body: str, position: int) -> int:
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


def _mentions(body: str, start: int, end: int) -> Iterator[Mention]:
    """Offences by their names and by their sections."""
    facts = FACTS.search(body, start, end)
    named = list(WORDING.finditer(body, start, end))
    for match in [name for name in named if facts and name.start() < facts.start()] or named:
        crime = CRIME_OF_GROUP[(match.lastindex or 0) - 1]
        derived = DERIVED.search(body, max(start, match.start() - DERIVED_REACH), match.start())
        if derived or not body.startswith(TO_MURDER, match.start()):
            word = derived and _in_full_spelling(derived[1])
            yield Mention(match.start(), crime, FAMILY_OF[crime], derived=word)
    for citation in CITATION.finditer(body, start, end):
        yield from cited_crimes(citation)


def _in_full_spelling(derived: str) -> str:
    return derived.replace("נסיון", "ניסיון")


def _concerns(defendant: int, before: str) -> bool:
    """Whether the defendants last named in `before` include this one. Without a number, all are meant."""
    before = DEFINITION.sub("", before)
    named = DEFENDANTS.findall(before)[-1:]
    subject, plural, rest = before.rpartition(WERE_CONVICTED)
    if plural and not DEFENDANTS.search(rest):  # "defendant 2, Cohen, and defendant 3, Levi, were convicted"
        named = DEFENDANTS.findall(subject.rpartition(WAS_CONVICTED)[2])
    bounds = ([int(first), int(last or first)] for first, last in NUMBER_OR_RANGE.findall(" ".join(named)))
    return not (named and all(named)) or any(min(pair) <= defendant <= max(pair) for pair in bounds)


def _merged(mentions: list[Mention]) -> list[Mention]:
    """One mention of each crime, with the section that is cited for it, the gravest first."""
    merged: dict[Crime, Mention] = {}
    uncited: list[Mention] = []  # the names since the last citation
    named_at = earlier = None
    for mention in sorted(mentions, key=lambda mention: mention.position):
        if mention.section is None:
            uncited.append(mention)
            merged.setdefault(mention.crime, mention)
            continue
        names = [name for name in uncited if name.family == mention.family]
        if mention.crime not in FAMILY_OF:  # a section that is unlisted, or mistyped, is the last name's
            names = [name for name in uncited[-1:] if mention.position - name.position < NAME_REACH // 2]
        # One count of the offence itself outweighs one of aiding it.
        is_whole = not (any(name.derived for name in names) or DERIVING_SECTION.search(mention.section))
        for name in names:
            if not merged[name.crime].section or (is_whole and merged[name.crime].derived):
                merged[name.crime] = name._replace(section=mention.section)
        # "Aiding a weapons offence, under s. 144(b)" is aiding what that section defines.
        if len(set(names)) == 1 and names[0].crime in MORE_EXACT:
            mention = mention._replace(derived=names[0].derived)
        if any(name.crime not in MORE_EXACT for name in names):
            named_at = (mention.position, mention.family)
        # A name says more than its section does: s. 13 covers both dealing in a drug and importing it.
        if earlier and earlier.position == mention.position:
            mention = mention._replace(derived=earlier.derived)
        earlier = mention
        if named_at != (mention.position, mention.family):
            merged.setdefault(mention.crime, mention)
        uncited = []
    kept = [m for m in merged.values() if merged.keys().isdisjoint(MORE_EXACT.get(m.crime, ()))]
    kept.sort(key=lambda mention: -mention.crime.gravity * GRAVITY_SHARE.get(mention.derived or "", 1))
    return kept


def _family(mention: Mention, mentions: list[Mention], body: str) -> Family:
    if mention.crime is ENDANGERING_TRAFFIC and any(other.family == Family.TRAFFIC for other in mentions):
        return Family.TRAFFIC
    if mention.crime is CONSPIRACY and len(mentions) == 1:
        count, family = max((len(cue.findall(body, 0, CONVICTION_REACH)), f) for f, cue in SUBJECTS.items())
        return family if count >= FEWEST_SUBJECT_WORDS else mention.family
    return mention.family
