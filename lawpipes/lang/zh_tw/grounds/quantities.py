"""The request, and the wording of sums, weights and alcohol."""

import math
from collections.abc import Iterator

from lawpipes.grounds import Bounds
from lawpipes.lang.zh.durations import duration, months_in
from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.rules.attribution import Attribution, Statement, Voice
from lawpipes.rules.figures import BLOOD_PER_BREATH, Concentration, Measure
from lawpipes.rules.lexicon import Lexicon
from lawpipes.text.han_numerals import NUMERAL

# "asks for": 具體求刑, 求處; in an indictment "please impose": 請量處
ASKS = folded_pattern("求[刑處]|求為?[量判科]處|請[^，。]{0,6}?(?:[量判科]處|處以)")
PROSECUTOR = folded_pattern("檢察官|公訴|起訴書|聲請人")
ANOTHER_PARTY = folded_pattern("辯護人|告訴人|被害人|被告(?=[^，。]{0,6}(?:表示|請求|求))")
PRISON = folded_pattern("(?P<life>無期徒刑|死刑)|徒刑|拘役")
LENGTH = folded_pattern(f"為?{duration('又零')}")
# "from ... to": 6月至1年, 6月以上1年以下
UP_TO = folded_pattern("(?:以上，?|[至到~～])(?:有期徒刑)?")
# "in all": 應執行
COMBINED = folded("執行")
# What the court then says of the request, or does: "too heavy", "fitting", "therefore"
REQUEST_END = folded_pattern("[。；]|[尚稍略容誠核][屬嫌有]|過[重輕]|適當|惟|然|本院|爰|等語")
UNCOMBINED = "the prosecution asks a term for each count, and none for all"
SPEAKER_REACH = 60

IN_ALL = folded_pattern("共(?![同犯乘])|合計|總")
MONEY = Measure(
    unit=folded_pattern("元"),
    in_all=IN_ALL,
    # "worth": 價值; "cash": 現金; "stole": 竊得; "remitted": 匯款
    likely=folded_pattern(
        "價值|現金|市價|售價|[竊搶詐騙盜][得取奪走領]|侵占|匯[款入]|轉帳|內[有含裝]|零錢|[共合]計|總[價計值]"
    ),
    # "sold for": 變賣; "compensated": 賠償; "fine": 罰金; "seized": 扣得; "of which": 其中; "some": 數十元
    excluded_before=folded_pattern(
        "(?:變賣|[販出]售|賣[得予給]|典當|得款|報酬|面額|每)(?:(?!價值)[^，])*$|分得|賠償|罰金|扣得|發還"
        "|[數幾]$|其中|花用|剩餘|修[理復]|以(?:新臺幣)?(?:（下同）)?$"
    ),
    schedule=folded_pattern("附表"),
    excluded_after=folded_pattern("[之的]?(?:代價|價格|報酬)|折算|以[上下]|硬幣|紙鈔|鈔"),
)
WEIGHT = Measure(
    unit=folded_pattern("公克|公斤"),
    in_all=IN_ALL,
    sizes={"公斤": 1000},
    # "gross weight": 毛重; "left after the test": 驗餘; "pure": 純質
    unlikely=folded_pattern("(?:毛重|含袋|驗餘|驗後|純質)[^，、]*$"),
    excluded_before=folded_pattern("(?:未[達滿]|逾|每|取樣|取)$"),
    excluded_after=folded_pattern("以[上下]"),
)
_DRUGS = {
    "methamphetamine": ["甲基安非他命"],
    "amphetamine": ["安非他命"],
    "heroin": ["海洛因"],
    "ketamine": ["愷他命", "K他命", "Ｋ他命"],
    "cannabis": ["大麻"],
    "mdma": ["MDMA", "搖頭丸"],
    "cocaine": ["古柯鹼"],
    "morphine": ["嗎啡"],
    "cathinone": ["卡西酮", "喵喵"],
    "etomidate": ["依托咪酯"],
    "benzodiazepine": ["硝甲西泮", "硝西泮", "一粒眠", "FM2"],
}
DRUGS = Lexicon({kind: [folded(name) for name in names] for kind, names in _DRUGS.items()})
# A count opens with its number: ㈡, （二）, 二、
COUNT = folded_pattern(
    "[㈠-㈩⑴-⑽①-⑩]|（[一二三四五六七八九十]{1,2}）|(?<=[。：；])[一二三四五六七八九十]{1,2}、"
)
# Not the law's limit: "exceeds" (逾), "or more" (以上), "the standard" (標準)
_NO_LIMIT = "(?!以上|[^，。]{0,10}標準)"
ALCOHOL = (
    # "0.45 mg in a litre of breath": 每公升0.45毫克
    Concentration(
        folded_pattern(f"每公升(?<![逾過]每公升)(?:高?達|為)?({NUMERAL})毫克{_NO_LIMIT}"), BLOOD_PER_BREATH
    ),
    Concentration(
        folded_pattern(rf"(?<![\d.])(\d\.\d{{1,4}})(?i:mg|毫克)[/／](?i:l|公升){_NO_LIMIT}"), BLOOD_PER_BREATH
    ),
    # "180 mg in 100 ml of blood": 180mg/dl; "0.18 per cent": 百分之0.18
    Concentration(
        folded_pattern(rf"(?<![\d.])(\d{{1,3}}(?:\.\d{{1,3}})?)(?i:mg|毫克)[/／](?i:dl|分升){_NO_LIMIT}"), 1
    ),
    Concentration(folded_pattern(rf"血[液中][^，。]{{0,12}}?百分之(0\.\d{{1,4}}+){_NO_LIMIT}"), 1000),
)


def find_requests(attribution: Attribution, start: int, end: int, is_indictment: bool) -> Iterator[Statement]:
    text = attribution.text
    for cue in ASKS.finditer(text, start, end):
        reach = max(attribution.block_at(cue.start())[0], cue.start() - SPEAKER_REACH)
        prosecutor = max((m.end() for m in PROSECUTOR.finditer(text, reach, cue.start())), default=None)
        if is_indictment or (prosecutor and not ANOTHER_PARTY.search(text, prosecutor, cue.end())):
            stop = min(end, cue.end() + SPEAKER_REACH * 3)
            closed = REQUEST_END.search(text, cue.end(), stop)
            yield from _asked(attribution, cue.end(), closed.start() if closed else stop)


def _asked(attribution: Attribution, start: int, end: int) -> Iterator[Statement]:
    text = attribution.text
    asked: dict[object, Statement] = {}
    for penalty in PRISON.finditer(text, start, end):
        if penalty.start() < start or not (term := _term(text, penalty.end(), bool(penalty["life"]))):
            continue
        who = attribution.owners(*penalty.span())
        statement = Statement("requested", penalty.start(), term[1], term[0], Voice.PROSECUTION, who)
        if COMBINED not in text[start : penalty.start()] and (who in asked or text.startswith("、", term[1])):
            statement.value, statement.doubt = None, UNCOMBINED
        asked[who], start = statement, term[1]
    yield from asked.values()


def _term(text: str, start: int, is_life: bool) -> tuple[Bounds, int] | None:
    """The bounds, and where their words end."""
    if is_life:
        return [math.inf, math.inf], start
    length = LENGTH.match(text, start)
    if not length or not (low := months_in(length)):
        return None
    if (to := UP_TO.match(text, length.end())) and (upper := LENGTH.match(text, to.end())):
        return [low, months_in(upper)], upper.end()
    open_ended: dict[str, Bounds] = {"以上": [low, None], "以下": [None, low]}
    return open_ended.get(text[length.end() : length.end() + 2], [low, low]), length.end()
