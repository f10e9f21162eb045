"""From a citation of an Israeli statute to the offence that it defines."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from lawpipes.lang.he.statutes import (
    BY_SECTION,
    DRUGS,
    FAMILY_OF,
    INCITEMENT,
    LAW_TITLE,
    LAWS,
    PENAL,
    PENAL_LAW,
)
from lawpipes.records import Family, Offence
from lawpipes.rules.crimes import Crime

# A section's number and its subsections.
# "340A": 340א; "144(a) and (b)": 144(א) ו-(ב)
SECTION = re.compile(
    r"(?<![\d(])(?<!\([א-ת])(\d{1,3})(?!\d) ?((?:[א-הז-י]|ו(?![ -]))[א-י]?(?![א-ת\"])\d?)?"
    r"((?:(?:[ '+,ו-]|ריש[אה]|סיי?פ[אה]){0,8}\([^()]{1,4}\)){0,4})"
)
# "(b2)": (ב2)
SUBSECTION = re.compile(r"\([^()]+\)")
# "first limb": רישה; "last limb": סייפא
LIMBS = {"רישא": re.compile("ריש[אה]"), "סיפא": re.compile("סיי?פ[אה]")}
# "sections 13 and 19A of the Drugs Ordinance": סעיפים 13 ו-19א לפקודת הסמים
CITATION = re.compile(
    r"(?:סעי(?:ף|פים)|סע?'|תקנ(?:ה|ות))[ \t]{0,3}(?P<sections>\d"
    r"(?:[\d\s()+,'./-]|(?!ל-)[א-ת]{1,2}\d?\b(?!\")"
    r"|ריש[אה]|סיי?פ[אה]|ב?יחד|בצי?רוף|בנסיבות(?: המנויות)?|וכן|[ולב]?סעי(?:ף|פים))"
    r"{0,120}+)(?:(?:ל-?|ב)?(?P<kind>חוק|פקוד[הת]|תקנות) ?)?"
)
# The title of a law that LAWS lacks runs up to its year.
# "of Fishing, 1957": הדיג, התשי"ז
UNLISTED_TITLE = re.compile(
    r"([א-ת]{2,12}(?: [א-ת]{2,12}){0,5}?)(?: ?[(\[][^()\n]{1,40}[)\]])?,? {1,2}ה?תש[א-ת]?\""
)
# Without its year, an ordinance is known by one word. "the companies": החברות
DEFINITE_WORD = re.compile(r"ה[א-ת]{3,12}")
# "under the Ordinance of": לפי פקודת הסמים
LAW_KIND = re.compile("חוק |פקודת ")
THE_ORDINANCE, ORDINANCE_OF = "פקודה", "פקודת "
ORDINANCE_REACH = 12_000
OFFENCE_UNDER = "עבירה לפי "  # "an offence under"
# "that he not commit an offence of violence": שלא יעבור כל עבירת אלימות
FORBIDDEN_KIND = re.compile(r"עבור [^.\n]{0,70}?עביר(?:ת|ות|ה) (?:של |כ?נגד )?ה?([א-ת]+)")
FAMILY_OF_KIND = {
    "סמים": Family.DRUGS,
    "נשק": Family.WEAPONS,
    "מין": Family.SEXUAL,
    "אלימות": Family.VIOLENCE,
    "רכוש": Family.PROPERTY,
    "מרמה": Family.FRAUD,
}
# Penal Law sections below this are its general part: attempt, complicity, sentencing.
FIRST_PENAL_OFFENCE = 91
# S. 144F doubles the penalty for a racist motive, and has nothing to do with weapons.
# "144F": 144ו; "144(f), a slip for it": 144(ו)
HATE_MOTIVE = re.compile(r"144(?: ?\(ו\)|ו(?![א-ת-]))")
# Other sexual offences borrow their aggravations from the section on rape.
# "in the circumstances of s. 345(b)": בנסיבות סעיף 345(ב)
AS_IN_RAPE = re.compile(r"בנסיבות[^\d]{0,20}345")
# S. 144B, incitement to racism, is also a common slip for s. 144(b), carrying a weapon.
# "racism": גזענות
RACISM = re.compile("גזענ")
RACISM_REACH = 150
# These define no offence, and only set the penalty for wounding and for dealing.
PENALTY_SECTIONS = {(PENAL, "335"), (DRUGS, "19")}
# The name of an offence that CRIMES lacks stands just before its section.
# "of the offence of contempt of court, against": בעבירה של זילות בית משפט, בניגוד ל
UNLISTED_NAME = re.compile(
    r"(?:עביר(?:ה|ות) של:?|עבירת|[;:.]) ו?+(?!ב?עביר|ל?כן)([א-ת]{2,12}(?: [א-ת]{2,12}){0,6}?)"
    r"[ ,-]{1,3}(?:עביר(?:ה|ות) )?(?:לפי |על[ -]פי |בניגוד ל)$"
)
NAME_REACH = 100


class Mention(NamedTuple):
    """An offence that the text names or cites at `position`."""

    position: int
    crime: Crime
    family: Family
    section: str | None = None
    derived: str | None = None  # the word for attempt, aiding, soliciting or conspiracy


def cited_crimes(citation: re.Match[str]) -> Iterator[Mention]:
    body = citation.string
    title, family, gravity = PENAL, Family.OTHER, 0.0
    if citation["kind"] and (listed := _listed_title(citation)):
        _, title, family, gravity = LAWS[(listed.lastindex or 0) - 1]
    elif citation["kind"] and (unlisted := UNLISTED_TITLE.match(body, citation.end())):
        title, gravity = f"{citation['kind']} {unlisted[1]}", 1
    elif citation["kind"] == ORDINANCE_OF.strip() and (word := DEFINITE_WORD.match(body, citation.end())):
        title, gravity = ORDINANCE_OF + word[0], 1
    cited, sections, crimes = _read_sections(citation["sections"], title)
    if INCITEMENT in crimes and not RACISM.search(
        body, max(0, citation.start() - RACISM_REACH), citation.end() + RACISM_REACH
    ):
        meant = BY_SECTION[PENAL, "144(ב)"] if ("144", "ב") in [s[:2] for s in sections] else INCITEMENT
        crimes = [*(crime for crime in crimes if crime is not INCITEMENT), meant]
    for crime in crimes:
        yield Mention(citation.start(), crime, FAMILY_OF[crime], cited)
    if crimes:
        return
    number = sections[0][0] if sections else "0"
    is_offence = title != PENAL or (citation["kind"] and int(number) >= FIRST_PENAL_OFFENCE)
    if is_offence and not PENALTY_SECTIONS.issuperset((title, each[0]) for each in sections):
        name = UNLISTED_NAME.search(body, max(0, citation.start() - NAME_REACH), citation.start())
        crime = Crime(name[1] if name else OFFENCE_UNDER + title, gravity, "", law=title)
        yield Mention(citation.start(), crime, family, cited)


@lru_cache(maxsize=2048)  # courts cite few sections, and in few ways
def _read_sections(written: str, title: str) -> tuple[str, Sequence[tuple[str, str, str]], Sequence[Crime]]:
    """The citation in one line; each section's number, letter and subsections; and what they define."""
    cited = f"{' '.join(written.split()).strip(' ,-.+(')} ל{title}"
    sections = SECTION.findall(AS_IN_RAPE.sub("", HATE_MOTIVE.sub("", written)))
    limbs = [limb for limb, spelling in LIMBS.items() if spelling.search(cited)]
    return cited, sections, [crime for section in sections for crime in _defined_by(title, limbs, *section)]


def _listed_title(citation: re.Match[str]) -> re.Match[str] | None:
    """A bare "the Ordinance" is the one last named, or else the next."""
    body, end = citation.string, citation.end()
    if citation["kind"] != THE_ORDINANCE:
        return LAW_TITLE.match(body, end)
    earlier = body.rfind(ORDINANCE_OF, max(0, end - ORDINANCE_REACH), end)
    at = earlier if earlier >= 0 else body.find(ORDINANCE_OF, end, end + ORDINANCE_REACH)
    return LAW_TITLE.match(body, at + len(ORDINANCE_OF)) if at >= 0 else None


def _defined_by(law: str, limbs: list[str], number: str, letter: str, subsections: str) -> list[Crime]:
    """The crimes of the cited parts of a section, or else of the whole section."""
    parts = SUBSECTION.findall(subsections.replace(" ", "")) + limbs
    for keys in ([number + letter + part for part in parts], [number + letter]):
        if crimes := [BY_SECTION[law, key] for key in keys if (law, key) in BY_SECTION]:
            return crimes
    return []


def law_of_the_case(body: str) -> list[Offence]:
    """Where no offence is named: the kind that the first suspension forbids, or the law cited most."""
    if (condition := FORBIDDEN_KIND.search(body)) and (kind := condition[1]) in FAMILY_OF_KIND:
        return [Offence(f"עבירת {kind}", None, FAMILY_OF_KIND[kind].value)]
    titles = (LAW_TITLE.match(body, word.end()) for word in LAW_KIND.finditer(body))
    laws = Counter(LAWS[(title.lastindex or 0) - 1] for title in titles if title)
    laws.pop(PENAL_LAW, None)
    return [Offence(OFFENCE_UNDER + law.title, None, law.family.value) for law, _ in laws.most_common(1)]
