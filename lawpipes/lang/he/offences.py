"""What the defendants were convicted of, and whether under a plea bargain.

A sentencing decision opens with the conviction. Only that opening is read, since the record, the
arguments and the precedents that follow name other offences in the same words.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.he.citations import CITATION, NAME_REACH, Mention, cited_crimes, law_of_the_case
from lawpipes.lang.he.statutes import (
    CONSPIRACY,
    CRIME_OF_GROUP,
    ENDANGERING_TRAFFIC,
    FAMILY_OF,
    MORE_EXACT,
    WORDING,
    Crime,
)
from lawpipes.records import Family, Offence

OPENING_LENGTH = 12_000
LOOK_BACK = 250
LONGEST_STATEMENT = 2500

# "was convicted", "I convict", "stands to be sentenced for": הורשע, מרשיע, נותן את הדין בגין
# Or "admitted committing": הודה בביצוע
CONVICTED = re.compile(
    "רש(?:(?<=הורש)ע|(?<=הרש)ע(?:תי|נו)|(?<=[מה]רש)יע)|נותנ?[ןתים]{1,2} את הדין"
    r"|ד(?<=הוד)(?:ה|תה|ו) (?=[^.\n]{0,120}ביצוע)"
)
# "was charged with", "attributes to him", "admitted": הואשם, מייחס לו, הודה. For "convicted as charged".
CHARGED = re.compile(
    "[המ]ואש[םמ]|יוחס|ייחס|הודה|הודת[הו]|הועמד|עביר(?:ה|ות) (?:לפי|על|עפ|של|בניגוד)"
    "|לפי סעי|בניגוד לסעי|הוראות ה?חיקוק|עבר הנאשם"
)
# A heading or a sentence that leaves the conviction behind: תסקיר "probation report", טיעוני הצדדים
# "the parties' arguments", מתחם "sentencing range", דיון והכרעה "discussion and decision"
DISCUSSION = re.compile(
    r"\n[^\n]{0,25}?(?:תסקיר|טיעוני|טענות ה|ראיות (?:לעונש|לעניין)|מתחם|דיון\b|עתר|טענה?\b)"
)
# A conviction in the past or of someone else: בעבר הורשע "was convicted in the past", לחובתו "on his
# record", בע"פ 123/20 "in CrimA 123/20", שותפו "his accomplice"
# Or it is yet to happen: שלא יעבור "that he not commit", אם הורשע אדם "where a person is convicted"
OTHER_CASE = re.compile(
    r"""בעבר\b|עברו הפ|לחובת|שום ה?פלילי|רשם ה?פלילי|(?<!נולד )(?<!נולדה )בשנת|קודמ|ע"פ ?\d|עפ"ג| נ' """
    r"|שותפ|האחר\b|לא הורשע|[יתל]עבור|הורשע אדם"
)
# What was dropped: זוכה "was acquitted", במקור "originally", חלף "instead of", נמחקה "was deleted"
DROPPED = re.compile(
    r"זוכ[הו]\b|זוכתה|זיכית|לזכות[ו ]|מקור(?<!הודה בכתב האישום המקור)י?\b"
    r"|מלכתחילה|\bחלף\b|במקום ה?עביר|נמחק|תחילה,|אין להרשיע"
)
# A replaced charge, up to the new one: העבירה הומרה לעבירת "the charge was changed to the offence of"
REPLACED = re.compile(r"ה(?:ומר|מרת)[^.\n]{0,80}? [לב]עביר(?:ת|ה|ות)")
# The facts, which name things that were not charged: בכך ש "in that"
FACTS = re.compile(r"בכך ש|בכך,? כי")
SENTENCE_END = re.compile(r"\n|\.(?<![ .][א-ת]\.) (?![\d(]|[א-ת] )")
# A line that goes on with a list of offences cites a section, or is short.
SHORT_LINE = 70
# The next count, with no verb of its own: במסגרת אישום 2 - בעבירה של "on count 2, of the offence of"
NEXT_COUNT = re.compile(r"\s?ו?(?:(?:במסגרת |ב)?ה?אישום [^.\n]{1,20}? |כן |כמו כן,? )?ב?עביר(?:ה|ות) ")
NEXT_COUNT_REACH = 900
# "by the facts of the indictment": על פי עובדות כתב האישום
NARRATIVE = re.compile(
    r"[\s\d.]{0,8}(?:(?:על.פי|עפ\"י|לפי|מ|כעולה מ|בהתאם ל) ?(?:ה?עובדות|כתב|האמור|המתואר)|ביום|בתאריך)"
)

# Attempt, aiding, conspiracy and aiding after the fact are less grave than the offence itself.
GRAVITY_SHARE = {"ניסיון": 0.95, "סיוע": 0.7, "קשר": 0.35, "סיוע לאחר מעשה": 0.1}
# "attempt to", "aiding", "soliciting", "conspiracy to", before a name: ניסיון ל, סיוע ל, שידול ל, קשר ל
DERIVED = re.compile(
    r"(ני?סיון|סיוע לאחר מעשה|סיוע|שידול|קשר) (?:ל?ביצוע |ל?פשע |של |[לב]?עביר(?:ה של|ת) ){0,3}[(לה]{0,2}$"
)
DERIVED_REACH = 35

# "defendant 2", "defendants 1 and 3", "defendants 1-4": נאשם 2, הנאשמים 1 ו-3, נאשמים 1-4
# After עם "together with", they are not the sentence's subject.
DEFENDANTS = re.compile(
    r"נאש(?<!עם נאש)(?<!עם הנאש)(?:ם|מת|מים|מות)"
    r"(?: ?(?:מס['.]?|מספר))? ?(\d\d?(?: ?(?:,|ו ?-?|-|עד|\+) ?\d\d?){0,9}\b)?"
)
# "(hereafter: defendant 2)": (להלן: "נאשם 2")
DEFINITION = re.compile(r"\(להלן[^()]{0,80}\)")
WAS_CONVICTED, WERE_CONVICTED = "הורשע", "הורשעו"
NUMBER_OR_RANGE = re.compile(r"(\d+)(?: ?(?:-|עד) ?(\d+))?")

# What the facts of a bare conspiracy speak of: נשק "weapon", אקדח "pistol", סם "drug"
SUBJECTS = {Family.WEAPONS: re.compile("נשק|אקדח|רובה|רימון"), Family.DRUGS: re.compile(r"סמים|סם\b")}
FEWEST_SUBJECT_WORDS = 3

# "plea bargain", "procedural arrangement", "as part of an arrangement", "the parties reached an agreement":
# הסדר טיעון, הסדר דיוני, במסגרת הסדר, הצדדים הגיעו להסכמה. Not הסדר הציבורי "public order".
BARGAIN = (
    re.compile(
        r"הסדר(?:י?[ -]{1,3}ה?(?:טי?עון|דיוני)|(?<=במסגרת הסדר)|(?<=במסגרת ההסדר)"
        r"|,? (?:לפיו|ולפיו|במסגרתו|ש?בין הצדדים|ש?אליו|ה[וי]א סביר|שה[וצ]"
        r"|זה בין|(?:לא |אינו )?כו?לל))"
    ),
    re.compile(r"הגיעו (?:[א-ת\"]{2,8} ){0,4}?[לכ]?(?:הסדר|הסכמ|הבנ)(?![א-ת]{0,2} (?:תשלומ|סולח))"),
    re.compile(r"סקת ה?טי?עון|סכמ(?:ה|ות) דיוני"),
)
# "without", "there is no", "not": ללא, אין, לא
DENIED = re.compile(r"\b[וש]?(?:ללא|אין|בלא|מבלי|בהי?עדר|לא)\b[^.,\n]{0,25}$")
# Precedents are told with their docket number, or of המערער "the appellant" and המשיב "the respondent".
# נדון "was sentenced" and its synonyms tell of a case that is over.
PRECEDENT = re.compile(r"מערער|משיב|מבקש |ני?דון|נגזר|הושת|\d/\d\d\b(?!/)|\d-\d\d-\d\d")
VERSUS = " נ' "  # "v.", in a case's name
PRECEDENT_REACH = 300
# Later in the text, this case's bargain comes with its parties or its plea: הצדדים, הודה "admitted"
PLEA = re.compile(r"צדדים|הודה|הודא|הודי|מאשימה")
PLEA_REACH = 70
# So early in the text, a conviction or a bargain is this case's own.
CONVICTION_REACH = 2500


class Statement(NamedTuple):
    start: int
    mentions: list[Mention]


def read_offences(body: str, defendant: str | None) -> list[Offence]:
    """The gravest offence first. `defendant` is a name such as "נאשם 2", or None for the only one."""
    number = NUMBER_OR_RANGE.search(defendant or _sole_defendant(body))
    statements: list[Statement] = []
    for verb in (CONVICTED, CHARGED):
        # Beside a conviction, a charge that cites no section is the story of how the indictment changed.
        convicted = any(found for start, found in statements if start < CONVICTION_REACH * 2)
        statements += [
            s for s in _statements(body, verb) if not convicted or any(m.section for m in s.mentions)
        ]
        mentions = [
            mention
            for start, found in statements
            for mention in found
            if not number or _concerns(int(number[1]), body[start : mention.position])
        ]
        # Otherwise the conviction was "as charged", or was not told at the start.
        if (
            mentions
            and any(m.section for m in statements[0].mentions)
            and statements[0].start < CONVICTION_REACH
        ):
            break
    if not any(found for _, found in statements):
        return law_of_the_case(body)
    merged = _merged(mentions)
    return [
        Offence(
            m.crime.name + (f" ({m.derived})" if m.derived else ""), m.section, _family(m, merged, body).value
        )
        for m in merged
    ]


def has_plea_bargain(body: str) -> bool:
    """Whether the conviction followed a bargain of any kind, even one that left the sentence open."""
    for cue in BARGAIN:
        for match in cue.finditer(body):
            at = match.start()
            earliest = max(0, at - PRECEDENT_REACH)
            line_start = max(earliest, body.rfind("\n", earliest, at))
            if DENIED.search(body, max(line_start, at - 35), at):
                continue
            if VERSUS in body[earliest:at]:
                continue
            passage = body[line_start : at + PLEA_REACH]
            if at < CONVICTION_REACH or (PLEA.search(passage) and not PRECEDENT.search(passage)):
                return True
    return False


def _sole_defendant(body: str) -> str:
    """The number by which the opening calls the one who is sentenced, where others were tried with them."""
    verb = CONVICTED.search(body, 0, CONVICTION_REACH)
    numbers = set(DEFENDANTS.findall(body, 0, verb.start() if verb else 0)) - {""}
    return numbers.pop() if len(numbers) == 1 and min(numbers).isdigit() else ""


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
        mentions = list(_mentions(body, start, position))
        # A further count follows closely or cites its section. Anything else is a passing mention.
        if read_to and start > read_to + NEXT_COUNT_REACH and not any(m.section for m in mentions):
            continue
        read_to = position if mentions else read_to
        found = found or bool(mentions) or verb is CONVICTED
        yield Statement(start, mentions)


def _discussion(body: str, position: int) -> int:
    match = DISCUSSION.search(body, position, OPENING_LENGTH)
    return match.end() if match else OPENING_LENGTH


def _statement(body: str, verb: int, earliest: int) -> tuple[int, int]:
    """The sentence around `verb`, with the list of offences that follows it."""
    start = max(earliest, verb - LOOK_BACK)
    start = max(start, body.rfind("\n", start, verb) + 1, body.rfind(". ", start, verb) + 1)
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
        yield Mention(
            match.start(), crime, FAMILY_OF[crime], derived=derived and derived[1].replace("נסיון", "ניסיון")
        )
    for citation in CITATION.finditer(body, start, end):
        yield from cited_crimes(citation)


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
    named_at = None
    for mention in sorted(mentions, key=lambda mention: mention.position):
        if mention.section is None:
            uncited.append(mention)
            merged.setdefault(mention.crime, mention)
            continue
        names = [name for name in uncited if name.family == mention.family]
        if mention.crime not in FAMILY_OF:  # a section that is unlisted, or mistyped, is the last name's
            names = [name for name in uncited[-1:] if mention.position - name.position < NAME_REACH // 2]
        for name in names:
            if not merged[name.crime].section:
                merged[name.crime] = name._replace(section=mention.section)
        if any(name.crime not in MORE_EXACT for name in names):
            named_at = (mention.position, mention.family)
        # A name says more than its section does: s. 13 covers both dealing in a drug and importing it.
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
