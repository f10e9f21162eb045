"""Where this court's order lies in a judgment, or in an excerpt that has lost its opening words."""

import re

from lawpipes.lang.zh.phrases import ITEM_NUMBER, LOWER_COURT, REASONS, REVIEW, ROLE
from lawpipes.lang.zh.quotations import REVOCATION

LONGEST_PREAMBLE = 1000
LONGEST_CLAUSE = 100

# "adjudges as follows:": 判决如下：; "rules: the appeal is dismissed": 裁定：驳回上诉
ORDER = re.compile(
    "如下(?:(?<=判决..|裁定..|判处..|裁判..|裁断..)[：，。；]?|(?:判决|裁定)：)|：(?<=裁定：)(?=驳回)"
)
# "under these provisions, adjudges:": 依照……之规定，判决：
TERSE_ORDER = re.compile("规定，?(?:(?:判决|裁定)[：，]?|：)|[条款项]，判决：?")
# The row "result" of the fast track's form: 判决结果
FORM_ROW = re.compile(f"判决结果：?(?={ITEM_NUMBER}?{ROLE}[^，。；]{{2,30}}犯)")
# "presiding judge", "judge": 审判长, 审判员
BENCH = re.compile("审判[长员]|代理审判员|助理审判员")
# "appended: the provisions applied": 附：相关法律条文
APPENDED = re.compile("附(?<=[。）]附)(?!带|加)[^。，]{0,12}法[律条第》]")
# "if you do not accept this judgment": 如不服本判决; "this judgment is final": 本判决为终审判决;
# not a deadline, "within ten days of this judgment's service": 于本判决送达后十日内
TAIL = re.compile(
    f"如不服|不服本[判裁]|{APPENDED.pattern}|{BENCH.pattern}"
    "|本(?<![于在自从限]本)(?:判决|裁定)书?(?:(?:为|系|是|即为)终审|自?(?:宣告|送达))"
)
# What comes after a lower court's order: "after it was pronounced" (宣判后), "appeals, saying" (上诉称),
# "the court holds" (法院认为)
AFTERMATH = re.compile(
    "宣判后|一审宣判后|不服一审判决|上诉称|抗诉称|本院认为|(?:法院|再审|二审)经?(?:审理|复核)?后?认为"
)

# "is sentenced to", "is only fined", "shall serve", "is exempt", "is instead sentenced", "and also"
VERB = re.compile("判处|单处|决定执行|决定合并执行|免[予于除]|改判|并处|处(?<=罪，处)")
# An excerpt opens as an order does: 一、被告人某某犯盗窃罪，判处 ("1. Defendant X is guilty of theft, and is
# sentenced to"), or with the verb alone.
PRONOUNCES = re.compile(
    rf"(?:^|(?<=[。；：）])|(?<=规定，)){ITEM_NUMBER}?"
    rf"(?:(?:[^，。；：]{{0,80}}[犯以]|对?{ROLE})[^，。；：]{{2,50}}，?[^，。；：]{{0,3}}?|数罪并罚，|^(?:本院)?(?:依法)?)"
    rf"(?:{VERB.pattern})[^（。；与撤]{{0,60}}"
)
# Or it opens with the judgment that it upholds or quashes, or the appeal that it dismisses: 驳回……上诉
REVIEWS = re.compile(
    rf"{ITEM_NUMBER}?(?:{REVIEW}[^。；]{{0,80}}(?:判决|裁定|原判|缓刑|假释)|驳回[^。；]{{0,60}}[上抗]诉)"
)
# A record says "was sentenced" (被判处), "because" (因犯) or when and where. A party "proposes" (建议) a
# term or a range (以上, 至). Reasons say what "may" (可) be, and a statute cites "the above" (前款).
NOT_PRONOUNCED = re.compile(
    r"(?:[被已应可]|曾经?|可以|应当)(?:判|免)|[曾因][犯于因被本涉]|如果|\d{4}年|法院"
    "|建议|请求|提出|意见|指控|情节|前[两三]?款|单位犯(?<!被告单位犯)|犯罪分子|本[条章节法]|以[上下]|[年月][至到]"
)
# What an order never says before its first sentence: "established" (查明), "the court" (法院), "at 9" (9时).
NARRATIVE = re.compile(r"查明|指控|认定|法院|(?<!本院)判决：|原判|[原一]审判|建议|意见|前科|曾[因于被]|\d时")


def find_order(text: str) -> tuple[int, int] | None:
    cues = list(ORDER.finditer(text))
    start = _own_order(text, cues)
    if start is None and (reasons := list(REASONS.finditer(text))):
        start = _own_order(text, list(TERSE_ORDER.finditer(text, reasons[-1].end())))
    if start is None and not cues:
        start = _own_order(text, list(FORM_ROW.finditer(text))) or _excerpt(text)
    if start is None:
        return None
    tail = TAIL.search(text, start)
    end = tail.start() if tail else len(text)
    aftermath = AFTERMATH.search(text, start, end)
    end = aftermath.start() if aftermath else end
    return None if not tail and len(cues) == 1 and _is_lower_courts(text, start) else (start, end)


def _is_lower_courts(text: str, start: int) -> bool:
    """Whether the order at `start` belongs to an account of the judgment below."""
    before = text[:start]
    if not LOWER_COURT.search(before) or REASONS.search(before) or "宣判后" in before:
        return False
    return not REVIEWS.match(text, start) or bool(REVOCATION.search(text, start, start + LONGEST_PREAMBLE))


def _own_order(text: str, cues: list[re.Match[str]]) -> int | None:
    """An appeal first quotes the lower court's order, and then gives its reasons and its own."""
    start = None
    for index, cue in enumerate(cues, 1):
        end = cues[index].start() if index < len(cues) else len(text)
        reasons = REASONS.search(text, cue.end(), end)
        if BENCH.search(text, cue.end(), reasons.start() if reasons else end):
            return start or cue.end()
        is_quoted = reasons or (
            index < len(cues) and (AFTERMATH.search(text, cue.end(), end) or _is_judgment_in_ruling(cue))
        )
        start = None if is_quoted else start or cue.end()
    return start


def _is_judgment_in_ruling(cue: re.Match[str]) -> bool:
    title = cue.string[:LONGEST_CLAUSE]
    return cue.string.endswith("判决", 0, cue.start()) and "裁定书" in title and "判决书" not in title


def _excerpt(text: str) -> int | None:
    if not VERB.search(text, 0, LONGEST_PREAMBLE):
        return None
    if REVIEWS.match(text):
        return 0
    narrative = NARRATIVE.search(text, 0, LONGEST_PREAMBLE)
    match = PRONOUNCES.search(text, 0, narrative.end() + LONGEST_CLAUSE if narrative else LONGEST_PREAMBLE)
    if not match or (narrative and narrative.start() < match.start()) or NOT_PRONOUNCED.search(match[0]):
        return None
    return match.start()
