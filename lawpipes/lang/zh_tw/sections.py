"""The parts of a Taiwanese judgment. The order comes first, and each later part has a heading."""

from bisect import bisect_left
from collections.abc import Iterator

from lawpipes.lang.judgment import Section
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.mentions import without_asides
from lawpipes.lang.zh_tw.phrases import COUNT, DATE, INDICTMENT
from lawpipes.rules.steps import consecutive_sections
from lawpipes.text.clean import CleanText

HEADER_LENGTH = 200
LONGEST_VERDICT = 300

# "order": 主文, as a heading. Not "as in the order" (如主文), a column (主文欄) or another court's.
ORDER = folded_pattern(
    "主文(?<![如「之依於]主文)(?![欄所第」及之、]|(?:一、)?本[件案](?:犯罪|事實|證據|除))】?：?"
)
# "prosecutor": 公訴人; "applicant": 聲請人; "appellant": 上訴人; "private prosecutor": 自訴人;
# "defendant": 被告
FIRST_PARTY = folded_pattern("公訴人|聲請人|上訴人|自訴人|抗告人|原告|被告|受刑人")
# "the defendant above, for theft": 上列被告因竊盜案件
PROCEDURE = folded_pattern("[上右]列?(?:上訴人|被告|聲請人|抗告人|受刑人|當事人)")
# "facts": 事實, 犯罪事實; "reasons": 理由; both: 事實及理由; "the gist of the facts": 二、犯罪事實要旨
HEADING = folded_pattern(
    "(?:(?P<both>(?:犯罪)?事實(?:[及與暨、]證據)?[及與暨、]?理由|理由[及與]事實)"
    "|(?P<facts>(?:犯罪)?事實(?:[及與]證據)?)|理由)(?:要旨)?"
)
# The first item under a heading: 一、 or 壹、
FIRST_ITEM = folded_pattern("[：】]|[一壹甲1][、，.．](?![二2三3])")
# An order that cites a part: 犯罪事實一部分 ("as to fact 1"), 事實欄所示 ("shown under the facts")
CITES_PART = folded_pattern("欄|[^，。（]{0,10}(?:部[分份]|所[示載])")
ITEM_BEFORE = folded_pattern(f"{COUNT}、$|【$")
# The date, and then the bench: 中華民國110年3月3日刑事第一庭法官……
SIGNED = folded_pattern(rf"{DATE}(?=[^，。]{{0,50}}法官)")
CLERK = folded_pattern("書記官")
# "appended: the provisions" (附錄), "schedule" (附表), "annex" (附件), which is often the indictment
APPENDIX = folded_pattern(r"【?附[錄表件記註]|(?:本案)?論罪(?:科刑)?之?法條|所犯法條|┌")
# An appended indictment's facts, up to "the evidence and the provisions": 犯罪事實一、…… 證據並所犯法條
INDICTMENT_HEADING = folded_pattern(INDICTMENT)
CHARGED_FACTS = folded_pattern("犯罪事實(?![及並與暨、]{0,2}證據)")
EVIDENCE = folded_pattern("證據(?:[並及暨]所犯法條|清單)|所犯法條|此致")
# Under "facts and reasons", a first item that tells the facts: 一、某某基於竊盜之犯意……。二、
TELLS_FACTS = folded_pattern(
    "：?[一壹]、(?!本[件案][^。]{0,80}(?:引用|附件))[^。]{0,600}?(?:基於|意圖|明知|犯意)"
)
SECOND_ITEM = folded_pattern("(?<=。)[二貳]、")
# A schedule's own heading: 附表一： or 附表┌ or 附表編號……, after a full stop
SCHEDULE = folded_pattern(rf"(?<=[。】])【?附表(?:{COUNT}|[甲乙丙])?】?(?:：|┌|編號(?!{COUNT}))")
# An excerpt opens as an order does: ……，處拘役 ("is sentenced to"), 上訴駁回 ("the appeal is dismissed"),
# 無罪
PRONOUNCES = folded_pattern(
    "[處科](?:有期徒刑|拘役|罰金|無期徒刑|死刑|如?附表)|應執行[有拘罰無]"
    "|(?:上訴均?駁回|撤銷|免刑|免除其刑|無罪|不受理|免訴)(?:。|$)"
)
# What no order says before that: a record (前因, 經某法院), a request (求處), a statute (者，處),
# reasons (審酌)
NARRATIVE = folded_pattern(
    r"[前曾]於?因|案件|法院|判處|[請聲]求|[求請]量?[處科]|請|檢察官|者，[處科]|審酌|民國|\d年\d"
    r"|原審(?!判決[^。]*撤銷)|法定"
)


def find_sections(clean: CleanText) -> list[Section]:
    text = clean.text
    heading = ORDER.search(text)
    if heading and SCHEDULE.search(text, 0, heading.start()):
        heading = None
    if heading:
        starts, position = [*_opening(text, heading.start()), (heading.end(), "order")], heading.end()
    elif _opens_as_order(text):
        starts, position = [(0, "order")], 0
    else:
        starts, position = _opening(text, len(text)), 0
    closing = _closing(text, position)
    end = closing[0][0] if closing else len(text)
    if starts:
        starts += _body(clean, max(position, starts[-1][0]), end)
    return consecutive_sections([*starts, *closing], len(text))


def _opens_as_order(text: str) -> bool:
    verdict = PRONOUNCES.search(text, 0, LONGEST_VERDICT)
    return bool(verdict and not NARRATIVE.search(without_asides(text[: verdict.end()])))


def _opening(text: str, end: int) -> list[tuple[int, str]]:
    court = text.find("法院", 0, min(end, HEADER_LENGTH))
    if court < 0 or "。" in text[:court]:
        return []
    starts = [(0, "header")]
    if party := FIRST_PARTY.search(text, court, min(end, court + HEADER_LENGTH)):
        starts.append((party.start(), "parties"))
    if procedure := PROCEDURE.search(text, party.end() if party else court, end):
        starts.append((procedure.start(), "procedure"))
    return starts


def _body(clean: CleanText, start: int, end: int) -> Iterator[tuple[int, str]]:
    has_facts = False
    for heading in HEADING.finditer(clean.text, start, end):
        item = ITEM_BEFORE.search(clean.text, heading.start() - 2, heading.start())
        if (heading["facts"] and has_facts) or not _is_heading(
            clean, (item or heading).start(), heading.end()
        ):
            continue
        second = (
            heading["both"]
            and TELLS_FACTS.match(clean.text, heading.end(), end)
            and SECOND_ITEM.search(clean.text, heading.end(), end)
        )
        if second and not has_facts:
            yield from ((heading.start(), "facts"), (second.start(), "reasons"))
        else:
            yield (item or heading).start(), "facts" if heading["facts"] else "reasons"
        if not heading["facts"]:
            return
        has_facts = True


def _is_heading(clean: CleanText, start: int, end: int) -> bool:
    """It stands alone on its line, or follows a full stop or a forfeiture (沒收), or opens its first item."""
    text = clean.text
    if text[start - 1] in folded("如即就於之開揭「（"):
        return False
    if _is_cut(clean, start) and _is_cut(clean, end):
        return True
    if FIRST_ITEM.match(text, end):
        return True
    return (text[start - 1] in "。）收") and not CITES_PART.match(text, end)


def _is_cut(clean: CleanText, position: int) -> bool:
    index = bisect_left(clean.cuts, position)
    return clean.cuts[index : index + 1] == [position]


def _closing(text: str, start: int) -> list[tuple[int, str]]:
    signed = SIGNED.search(text, start)
    if not signed:
        schedule = SCHEDULE.search(text, start)
        return [(schedule.start(), "appendix")] if schedule else []
    clerk = CLERK.search(text, signed.end())
    appendix = APPENDIX.search(text, (clerk or signed).end())
    indictment = INDICTMENT_HEADING.search(text, (clerk or signed).end())
    opening = min((match.start() for match in (appendix, indictment) if match), default=None)
    starts = [(signed.start(), "tail"), *([(opening, "appendix")] if opening else [])]
    if facts := indictment and CHARGED_FACTS.search(text, indictment.end()):
        evidence = EVIDENCE.search(text, facts.end())
        starts += [(facts.start(), "indictment"), *([(evidence.start(), "appendix")] if evidence else [])]
    return starts
