"""The offences that a passage names or cites, each once."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.citations import CITATION, NAME_REACH, Mention, cited_crimes
from lawpipes.lang.he.statutes import CONSPIRACY, CRIME_OF_GROUP, FAMILY_OF, MORE_EXACT, WORDING
from lawpipes.rules.crimes import Crime

# The facts, which name things that were not charged.
# "in that he held": בכך שהחזיק
FACTS = re.compile(r"בכך ש|בכך,? כי")
# The words of a list of offences that open with ש, which otherwise opens a relative clause.
_NO_CLAUSE = (
    "ל|ו|י[מבדנרכ]|היי|היה ב|הושג|ת[ייל]|ני|ש|ב[עלוה]|מונה|קר|טר|כר|ע[הת]\\b|עניי?נ"
    "|אי[ןנ]+[וה] [דמל][יקצ]|העבריין"
)
# Up to the list's next item, a subordinate clause tells of circumstances or of another charge.
# "that he made at a murder trial": שמסר במשפט רצח; "and not of robbery": ולא בשוד; "instead of": תחת עבירת
# "the count of robbery was quashed": עבירת השוד בוטלה
ASIDE = re.compile(
    rf"(?<![א-ת])(?:(?<!כך )כ?ש(?!{_NO_CLAUSE})[א-ת]{{2}}|בעוד |בהיות|משלא |במשפט|בחקירת|להבדיל|ולא ב"
    r"|(?:תחת|במקום) ה?עביר|חזרה בה|ו?עביר(?:ת|ה של) (?=[^,;\n]{0,40}(?:בוטל|נמחק|הוסר|התיישנ)))"
    r"(?:(?!וכן |(?<!ולא )בעביר|סעי[ףפ])[^,;:\n]){0,200}"
)
# Words of one item, up to a preposition. "a complaint of robbery": בשל תלונה על שוד
LEADS_ON = re.compile(r"[א-ת]*(?: (?!ו|הורשע)[א-ת]+){0,6} (?:על |לשם |[בל]ה?)")
# Attempt, aiding, conspiracy and aiding after the fact are less grave than the offence itself.
GRAVITY_SHARE = {"ניסיון": 0.95, "סיוע": 0.7, "קשר": 0.35, "סיוע לאחר מעשה": 0.1}
# Before an offence's name.
# "attempt to": ניסיון ל; "aiding the offence of": סיוע לעבירה של ה
DERIVED = re.compile(
    r"(ני?סיון|סיוע לאחר מעשה|סיוע|שידול|קשר) "
    r"(?:ל?ביצוע |לבצע |ל?פשע |של |[לב]?עביר(?:ה של|ת) ){0,3}(?:ל?קבלת )?[(\[להאי]{0,3}$"
)
DERIVED_REACH = 35
# "together with s. 25, on attempts": 144 יחד עם סעיף 25
DERIVING_SECTION = re.compile(r"\b(?:25|3[01]|499)\b")
TO_MURDER = "רצוח"  # an offence only after one of these words; otherwise someone's plan


def find_offences(body: str, start: int, end: int) -> Iterator[Mention]:
    """Offences by their names and by their sections."""
    facts = FACTS.search(body, start, end)
    named = list(WORDING.finditer(body, start, end))
    citations = list(CITATION.finditer(body, start, end))
    before_facts = [name for name in named if not facts or name.start() < facts.start()]
    for match in _listed(before_facts, citations) if before_facts else named:
        crime = _crime_of(match)
        derived = DERIVED.search(body, max(start, match.start() - DERIVED_REACH), match.start())
        if derived or not body.startswith(TO_MURDER, match.start()):
            word = derived and in_full_spelling(derived[1])
            yield Mention(match.start(), crime, FAMILY_OF[crime], derived=word)
    for citation in citations:
        yield from cited_crimes(citation)


def _crime_of(name: re.Match[str]) -> Crime:
    return CRIME_OF_GROUP[(name.lastindex or 0) - 1]


def _listed(named: list[re.Match[str]], citations: list[re.Match[str]]) -> list[re.Match[str]]:
    """Without the names that only describe the offence before them, as in "threats of murder"."""
    first = min(match.end() for match in (named[0], *citations[:1]))
    if first > named[-1].start():
        return named
    asides = [range(*aside.span()) for aside in ASIDE.finditer(named[0].string, first, named[0].endpos)]
    kept: list[re.Match[str]] = []
    for name in named:
        if not (any(name.start() in aside for aside in asides) or (kept and _describes(name, kept[-1]))):
            kept.append(name)
    return kept


def _describes(name: re.Match[str], head: re.Match[str]) -> bool:
    crime = _crime_of(head)
    is_other_kind = crime is not CONSPIRACY and FAMILY_OF[crime] != FAMILY_OF[_crime_of(name)]
    return is_other_kind and bool(LEADS_ON.fullmatch(name.string, head.end(), name.start()))


def in_full_spelling(derived: str) -> str:
    return derived.replace("נסיון", "ניסיון")


def each_once(mentions: list[Mention]) -> list[Mention]:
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
