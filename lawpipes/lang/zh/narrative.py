"""The facts of a case, cut free of whatever gives the outcome away."""

import re
from collections.abc import Iterator

from lawpipes.lang.cleaning import CleanText
from lawpipes.lang.criminal_law import Narrative
from lawpipes.lang.judgment import Judgment, Section
from lawpipes.lang.zh.accused import SURNAMES
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.judgment import PARTY

Extent = tuple[int, int]

# Findings shorter than this only refer to the indictment.
SHORTEST_FINDINGS = 60
# "the facts found are those alleged": 查明的事实与指控一致
AS_ALLEGED = re.compile("(?:指控|起诉书|[原一]审|原判)[^。]{0,30}(?:一致|相同|属实|无异|清楚)")
# "the above is proved by the following": 上述事实，有下列证据证实
EVIDENCE = re.compile("(?:上述|以上|前述)(?:犯罪|指控的?)?事实|(?:针对|就|为证[实明])(?:上述|以上|指控)")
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
# "constitutes theft", 构成盗窃罪; "is to be tried for fraud and forgery", 以诈骗罪、伪造公司印章罪
NAMED_CHARGE = re.compile(
    "(?:构成了?|涉嫌犯?|犯有?|以|[（][一二三四五]）|[一二三四五]、)((?:[^，。；：以犯罪]|犯罪|罪、|(?<=侵)犯|以危险){2,60})罪"
)
# CAIL2018 writes ×× for charges and penalties. After a surname it masks a name: 张××. 构成 is "constitutes".
CAIL_MASK = re.compile(f"×(?:(?<![{SURNAMES}×]×)|(?<=[构造]成×))×*")


def narrative(judgment: Judgment) -> Narrative:
    """Bare facts as they are; of a whole judgment, its findings without evidence, charges and terms."""
    text = judgment.text
    sections = {section.label: section for section in judgment.sections}
    end = min(
        (sections[label].start for label in ("reasons", "order") if label in sections), default=len(text)
    )
    noise = [match.span() for match in CAIL_MASK.finditer(text, 0, end)]
    if "header" not in sections and not {"reasons", "order"} <= sections.keys():
        return Narrative(CleanText(text, [*noise, (end, len(text))]), False, [])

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
    for match in NAMED_CHARGE.finditer(text, start, end):
        position = match.start(1)
        for wording in match[1].split("罪、"):
            if name := full_name(wording):
                yield position, min(match.end(), position + len(wording) + 1), name
            position += len(wording) + len("罪、")


def charges_named(facts: str) -> set[str]:
    """The full names of the charges that the text itself names, as an indictment does: 构成盗窃罪."""
    return {name for _, _, name in _charge_names(facts, 0, len(facts))}
