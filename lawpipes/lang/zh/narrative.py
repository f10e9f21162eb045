"""The facts of a case, cut free of whatever gives the outcome away."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations, product

from lawpipes.lang.criminal_law import Narrative
from lawpipes.lang.judgment import Extent, Judgment, Section
from lawpipes.lang.zh.accused import SURNAMES
from lawpipes.lang.zh.judgment import PARTY
from lawpipes.lang.zh.musings import musings
from lawpipes.lang.zh.selective import join_parts, selective_charges
from lawpipes.lang.zh.statute import charges
from lawpipes.text.clean import CleanText

# Findings shorter than this only refer to the indictment.
SHORTEST_FINDINGS = 60
# "the facts found are those alleged": 查明的事实与指控一致
AS_ALLEGED = re.compile("(?:指控|起诉书|[原一]审|原判)[^。]{0,30}(?:一致|相同|属实|无异|清楚)")
# "the above is proved by the following": 上述事实，有下列证据证实; "to support the charge": 为支持上述指控
EVIDENCE = re.compile(
    "(?<=[。；，])(?:(?:公诉机关)?(?:为|针?对于?|就)?(?:认定|证[实明]|支持|指控的?)?)[上以前][述上](?:[^，。]{0,5}事实|指控)"
)
# After the evidence: "it was also established" (另查明), or the next count (（二）)
FURTHER_FACTS = re.compile(
    "[另又还再]经?查明?|同时查明|(?<=[。；])(?:（[二三四五六七八九十]）|[二三四五六七八九十]、|案发后)"
)
# "the court below held": 原判认为; "the prosecution holds": 公诉机关认为; "the defence submits": 辩护人提出
OPINION = re.compile(
    "(?:原判决?|[原一]审(?:判决|法院)?|法院|公诉机关|检察院|据此)(?:审理)?认为|辩护人(?:提出|认为|辩称|的辩护)"
)
# A clause on the sentence: "proposes a term of one year", 建议判处有期徒刑一年. Not a past one: 被判处
PROPOSAL = re.compile(
    "(?:建议|提请|请求|量刑|[判并单]处|缓刑)[^，。；]{0,60}|[^，。；]{0,8}(?:徒刑|拘役|管制|死刑)[^，。；]{0,40}"
)
PAST_SENTENCE = re.compile("(?:被|法院|本院)[^，。；]{0,30}$")
# The "crime of" that closes a charge's name: 盗窃罪. Not "a crime" (犯罪) or "pleads guilty" (认罪).
CRIME_OF = re.compile("罪(?<![犯认悔的罪]罪)")
LONGEST_NAME = 40
# CAIL2018 writes ×× for charges and penalties. After a surname it masks a name: 张××. 构成 is "constitutes".
CAIL_MASK = re.compile(f"×(?:(?<![{SURNAMES}×]×)|(?<=[构造]成×))×*")


def narrative(judgment: Judgment) -> Narrative:
    """Bare facts without musings; of a whole judgment, its findings without evidence, charges and terms."""
    text = judgment.text
    sections = {section.label: section for section in judgment.sections}
    end = min(
        (sections[label].start for label in ("reasons", "order") if label in sections), default=len(text)
    )
    noise = [match.span() for match in CAIL_MASK.finditer(text, 0, end)]
    if "header" not in sections and "order" not in sections:
        return Narrative(CleanText(text, sorted([*noise, *musings(text), (end, len(text))])), False, [])

    start, end = _findings(text, sections, end)
    noise += [(0, start), *_asides(text, start, end), *_outcomes(text, start, end), (end, len(text))]
    clean = CleanText(text, sorted(noise))
    parties = sections.get("parties")
    listed = PARTY.findall(text[parties.start : parties.end]) if parties else []
    return Narrative(clean, True, [name for name in dict.fromkeys(listed) if name in clean.text])


def _findings(text: str, sections: dict[str, Section], end: int) -> Extent:
    """This court's findings, or the account that they adopt."""
    own = sections.get("facts")
    adopted = sections.get("lower_court") or sections.get("prosecution")
    if own and adopted:
        evidence = EVIDENCE.search(text, own.start, own.end)
        opening = min(own.end, own.start + SHORTEST_FINDINGS)
        told = (evidence.start() if evidence else own.end) - own.start
        if told < SHORTEST_FINDINGS or AS_ALLEGED.search(text, own.start, opening):
            own = None
    if chosen := own or adopted:
        return chosen.start, chosen.end
    opening_parts = [
        sections[label].start for label in ("header", "parties", "procedure") if label in sections
    ]
    return (text.find("。", max(opening_parts), end) + 1 or end) if opening_parts else 0, end


def _asides(text: str, start: int, end: int) -> Iterator[Extent]:
    """Lists of evidence, and everything from the first legal opinion."""
    if opinion := OPINION.search(text, start + SHORTEST_FINDINGS // 2, end):
        yield opinion.start(), end
        end = opinion.start()
    while evidence := EVIDENCE.search(text, start + SHORTEST_FINDINGS // 2, end):
        further = FURTHER_FACTS.search(text, evidence.end(), end)
        start = further.start() if further else end
        yield evidence.start(), start


def _outcomes(text: str, start: int, end: int) -> Iterator[Extent]:
    yield from ((first, last) for first, last, _ in _charge_names(text, start, end))
    for match in PROPOSAL.finditer(text, start, end):
        if not PAST_SENTENCE.search(text, max(start, match.start() - 32), match.start() + 9):
            yield match.span()


def _charge_names(text: str, start: int, end: int) -> Iterator[tuple[int, int, str]]:
    wordings = _wordings()
    for match in CRIME_OF.finditer(text, start, end):
        last = match.start()
        for first in range(max(start, last - LONGEST_NAME), last - 1):
            if name := wordings.get(text[first:last]):
                yield first, match.end(), name
                break


@cache
def _wordings() -> dict[str, str]:
    """The full name behind every choice of a charge's parts, in the statute's order."""
    wordings: dict[str, str] = {}
    for name, slots in reversed(selective_charges().items()):
        choices = [
            [chosen for size in range(len(parts)) for chosen in combinations(parts, size + 1)]
            for parts, _ in slots
        ]
        wordings |= dict.fromkeys(map(join_parts, product(*choices)), name)
    return wordings | {name: name for name in charges()}


def charges_named(facts: str) -> set[str]:
    """The full names of the charges that the text itself names, as an indictment does: 构成盗窃罪."""
    return {name for _, _, name in _charge_names(facts, 0, len(facts))}


def seems_civil(facts: str) -> bool:
    """A plaintiff (原告), but no criminal defendant (被告人) or prosecutor (公诉)."""
    return "原告" in facts and "被告人" not in facts and "公诉" not in facts


def without_outcomes(facts: str) -> str:
    """The text with its charge names and proposed terms cut out."""
    return CleanText(facts, sorted(_outcomes(facts, 0, len(facts)))).text
