"""The parts of a Chinese judgment. They have no headings, but each opens with a set phrase."""

import re
from itertools import pairwise

from lawpipes.lang.judgment import Section
from lawpipes.lang.zh.phrases import COMMITTED, ITEM_NUMBER, REVIEW, ROLE

HEADER_LENGTH = 400
LONGEST_LEAD_IN = 60

# "criminal judgment": 刑事判决书
TITLE = re.compile("(?:刑事|民事|行政)(?:判决|裁定|调解)书(?![^，。]{0,6}(?:证实|证明|认定|判处))")
# "(2019) Zhejiang 0102, criminal, first instance, no. 7": （2019）浙0102刑初7号
CASE_NUMBER = re.compile(
    r"[（〔［\[【﹝][12１２]\d{3}[）〕］\]】﹞][^，。；：、]{1,25}?\d号(?:之[一二三四五])?"
)
# "prosecuting authority": 公诉机关
FIRST_PARTY = re.compile(f"原?(?:公诉|抗诉)机关|公诉人|自诉人|原告|申诉人|罪犯|{ROLE}")
# "brought the prosecution before this court": 向本院提起公诉; "the case of ...": ……一案
PROCEDURE = re.compile("提起公诉|起诉书|提起[控自]诉|一案|作出（")
# "the hearing is now closed": 现已审理终结
HEARING_CLOSED = re.compile("(?:审理|复核|审查)(?:终结|完毕)。?")
# "the prosecution alleges:": 公诉机关指控：
PROSECUTION = re.compile("(?:指控|诉称)称?[，：]|(?:公诉机关|检察院)指控")
# "the judgment under appeal found": 原判认定
LOWER_COURT = re.compile("(?:原判决?|[原一]审(?:判决|(?:人民)?法院)?|法院判决)(?:经?审理)?(?:认定|查明)")
# "the trial established": 经审理查明
FACTS = re.compile("(?:审理|复核|[二再庭]审|本院|审查)(?:查明|确认[，：])")
# "this court holds": 本院认为
REASONS = re.compile("本院(?:经?(?:审理|审查|再审|二审|复核)后?)?认为")
# "adjudges as follows:": 判决如下： or "under article 264, adjudges:": 依照……之规定，判决：
ORDER = re.compile("(?:判决|裁定|判处|裁判|裁断)如下[：，。；]?|如下(?:判决|裁定)：")
TERSE_ORDER = re.compile("规定，?(?:判决|裁定)?：|规定，?(?:判决|裁定)[，]?")
# "if you do not accept this judgment": 如不服本判决; "this judgment is final": 本判决为终审判决
NOTICE = "如?不服本(?:判决|裁定)|本(?:判决|裁定)书?(?:为|系|是|即为)终审|本(?:判决|裁定)书?自?(?:宣告|送达)"
# "presiding judge": 审判长
BENCH = re.compile("审判长|(?:代理|助理)?审判员")
TAIL = re.compile(f"{NOTICE}|{BENCH.pattern}")
# "after the judgment was pronounced": 宣判后, which opens what a report or a higher court says next
AFTERMATH = re.compile(
    "(?:一审|原审)?(?:判决)?宣判后|本院认为|(?:法院|[再二]审)经?(?:审理|复核)?后?认为|[抗上]诉称"
)
# "clerk": 书记员, who signs last; then "appended: the provisions applied": 附：相关法律条文
CLERK = re.compile("书记员|速录员|法官助理")
APPENDIX = re.compile("附|本案|本判决|本裁定|相关法|法律|判决书?[援引所]|《|【")

# An excerpt opens as an order does: "1. Defendant X is guilty of theft, and is sentenced to":
# 一、被告人某某犯盗窃罪，判处. Records say "was sentenced" (被判处), and prosecutors "propose" (建议).
SENTENCE_VERB = re.compile("判处|单处|决定(?:合并)?执行|免[予于除]|改判|并处|无罪")
PLAIN_WORDS = r"(?:(?!建议|请求|曾|因|[被已应可]判|法院|指控|应当|\d年)[^，。；：])"
EXCERPT = re.compile(
    rf"(?:^|(?<=[。；：）])){ITEM_NUMBER}?(?:"
    rf"{REVIEW}[^。；]{{0,80}}(?:判决|裁定|缓刑|假释)"
    rf"|(?:{PLAIN_WORDS}{{0,60}}{COMMITTED}{PLAIN_WORDS}{{2,50}}，?|对?{ROLE}{PLAIN_WORDS}{{2,40}}|数罪并罚，|^)"
    rf"(?<![被应可])(?:{SENTENCE_VERB.pattern}))"
)
# What an order never says before its first sentence: "established" (查明), "the court" (法院), "at 9" (9时).
NARRATIVE = re.compile(r"查明|指控|认定|法院|判决：|原判|[原一]审判|建议|意见|前科|曾|\d时")


def find_sections(text: str) -> list[Section]:
    """The parts that the text has, in order. Each runs to the start of the next."""
    order = _order(text)
    starts = _narrative(text, order[0] if order else len(text))
    if order:
        starts.append((order[0], "order"))
        starts += _closing(text, order[1])
    pairs = pairwise([*starts, (len(text), "")])
    return [Section(start, end, label) for (start, label), (end, _) in pairs if start < end]


def _order(text: str) -> tuple[int, int] | None:
    cues = list(ORDER.finditer(text))
    start = _own_order(text, cues)
    if start is None and (reasons := list(REASONS.finditer(text))):
        start = _own_order(text, list(TERSE_ORDER.finditer(text, reasons[-1].end())))
    if start is None and not cues:
        start = _excerpt(text)
    if start is None:
        return None
    ends = [match.start() for cue in (TAIL, AFTERMATH) if (match := cue.search(text, start))]
    return start, min(ends, default=len(text))


def _own_order(text: str, cues: list[re.Match[str]]) -> int | None:
    """Where this court's order starts. An appeal first quotes the lower court's, and then gives its reasons."""
    start = None
    for cue, end in zip(cues, [*(cue.start() for cue in cues[1:]), len(text)], strict=False):
        reasons = REASONS.search(text, cue.end(), end)
        if BENCH.search(text, cue.end(), reasons.start() if reasons else end):
            return start or cue.end()
        if reasons or (end < len(text) and AFTERMATH.search(text, cue.end(), end)):
            start = None
        else:
            start = start or cue.end()
    return start


def _excerpt(text: str) -> int | None:
    verb = SENTENCE_VERB.search(text)
    match = verb and EXCERPT.search(text, 0, verb.end())
    return match.start() if match and not NARRATIVE.search(text, 0, match.start()) else None


def _narrative(text: str, end: int) -> list[tuple[int, str]]:
    """Where each part before the order starts."""
    starts = _opening(text, end)
    position = starts[-1][0] if starts else 0
    if starts and (closed := HEARING_CLOSED.search(text, position, end)):
        position = closed.end()
    elif starts:
        position = text.find("。", position, end) + 1 or position
    own_reasons = REASONS.search(text, position, end)
    for label, cue in (("lower_court", LOWER_COURT), ("prosecution", PROSECUTION), ("facts", FACTS)):
        if label == "prosecution" and starts and starts[-1][1] == "lower_court":
            continue
        match = cue.search(text, position, own_reasons.start() if own_reasons else end)
        if match:
            starts.append((_sentence_start(text, position, match.start()), label))
            position = match.end() + len("查明")
    if own_reasons:
        starts.append((own_reasons.start(), "reasons"))
    return starts


def _opening(text: str, end: int) -> list[tuple[int, str]]:
    """The header, the parties and the history of the proceedings, in a text that has a header."""
    reach = min(end, HEADER_LENGTH)
    first_clause = text.find("，", 0, reach) % (reach + 1)
    heading = CASE_NUMBER.search(text, 0, first_clause) or TITLE.search(text, 0, first_clause)
    party = heading and FIRST_PARTY.search(text, heading.end(), reach)
    if not party:
        return []
    starts = [(0, "header"), (party.start(), "parties")]
    if procedure := PROCEDURE.search(text, party.end(), end):
        starts.append((_sentence_start(text, party.end(), procedure.start(), len(text)), "procedure"))
    return starts


def _closing(text: str, start: int) -> list[tuple[int, str]]:
    clerk = CLERK.search(text, start)
    appendix = clerk and APPENDIX.search(text, clerk.end())
    return [(start, "tail"), *([(appendix.start(), "appendix")] if appendix else [])]


def _sentence_start(text: str, earliest: int, position: int, reach: int = LONGEST_LEAD_IN) -> int:
    stop = text.rfind("。", max(earliest, position - reach), position)
    return stop + 1 if stop >= 0 else earliest if position - earliest <= reach else position
