"""Drugs with their weights, and alcohol in the blood."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.choice import find_totals
from lawpipes.lang.zh.grounds.ledger import Ledger, Quantity
from lawpipes.lang.zh.grounds.stages import VOICES, Stage
from lawpipes.lang.zh.grounds.weights import find_weights
from lawpipes.rules.attribution import Statement, Voice
from lawpipes.rules.figures import Named, number_before, unweighed
from lawpipes.rules.findings import OF_DRUGS
from lawpipes.rules.lexicon import Lexicon

DRUGS = Lexicon(
    {
        "mdma": [
            "二亚甲基?双氧[^，。]{0,2}(?:安非他明|苯丙胺)",
            "亚甲基?二氧[^，。]{0,3}苯丙胺",
            "摇头丸",
            "MDMA",
        ],
        "methamphetamine": [
            "甲基苯丙胺",
            "甲基安非他[明命]",
            "冰毒",
            "冰(?<=克冰)(?![糖块冻鲜片淇激])",
            "麻[古果]",
        ],
        "heroin": ["海洛[因英]", "二乙酰吗啡", "白粉"],
        "ketamine": ["氯胺酮", "K粉", "k粉"],
        "cannabis": ["大麻(?!素)", "四氢大麻酚"],
        "synthetic_cannabinoid": ["合成大麻素"],
        "cocaine": ["可卡因", "古柯碱"],
        "opium": ["鸦片", "罂粟"],
        "codeine": ["可待因"],
        "morphine": ["吗啡"],
        "methadone": ["美沙酮"],
        "methcathinone": ["甲卡西酮"],
        "amphetamine": ["苯丙胺"],
        "caffeine": ["咖啡因(?<![和及、与]咖啡因)"],
    }
)

# "120 mg in 100 ml": 120mg/100ml, 120毫克／100毫升; "1.2 mg in a ml": 1.2mg/ml
ALCOHOL = re.compile(
    "(?:mg|毫克|㎎|ｍｇ)(?:乙醇)?(?:[/／∕╱＼每](100|１００|百|一百)?(?:m[l1]|毫升|ｍｌ)|[/／]dl)",
    re.IGNORECASE,
)
# "in every 100 ml of blood there were 120 mg": 每100毫升血液中含乙醇120毫克
ALCOHOL_PER = re.compile("每(?:100|一?百)(?:毫升|ml)[^，。；]{0,16}?(?=毫克|mg)", re.IGNORECASE)
# "breath test": 呼气, 吹气
BREATH = re.compile("呼[气吸]|吹气|测试仪")
# "drew blood", "sample", "expert's analysis": 抽血, 血样, 鉴定
BLOOD_SAMPLE = re.compile("抽|血样|静脉|鉴定|送检|血液?检")
VICTIM = "被害人"
# The least trusted first
SPEAKERS = (Voice.WITNESS, Voice.PROSECUTION, Voice.LOWER_COURT, Voice.COURT)
FROM_BREATH = "it is from a breath test"
# In mg in 100 ml. A court that means mg in a ml may write the other unit.
LOWEST_LIKELY, HIGHEST_LIKELY = 10, 600
# A comma typed for the decimal point: 128、38
AFTER_DIGITS = re.compile(r"(?<=\d\d[、，])")
UNLIKELY_LEVEL = "the figure or its unit seems misprinted"
# "the threshold of": 超过, 大于, 达到……以上
THRESHOLD = re.compile("以上|的?(?:醉酒|标准|临界|界)")
TEST_REACH = 80
OVER = ("大于", "超过", "≥", "＞", ">", "等于", "高于", "标准", "临界值", "阈值")


def named_drugs(account: Account) -> Named:
    return list(DRUGS.find(account.text, 0, account.end))


def drugs_ledger(account: Account, named: Named) -> Ledger:
    return Ledger(account, Quantity("drugs", OF_DRUGS, partial(find_weights, account, named)))


def find_drugs(account: Account, wanted: Sequence[str | None]) -> Iterator[Statement]:
    named = named_drugs(account)
    if not named and "毒品" not in account.text:
        return
    statements = list(find_totals(drugs_ledger(account, named), wanted, {}))
    yield from statements
    weighed = {name for statement in statements for name in statement.who or ()}
    yield from unweighed(named, (name for name in wanted if name not in weighed))


def find_alcohol(account: Account) -> Iterator[Statement]:
    """A test of the blood wins over one of the breath, and then the court's figure over the others."""
    text = account.text
    if "酒" not in text and "乙醇" not in text:
        return
    for start, end, size in _alcohol_units(text, account.end):
        number = number_before(text, start)
        if number and text.endswith("±", 0, number[0]):
            number = number_before(text, number[0] - 1)
        if not number or THRESHOLD.match(text, end) or text.endswith(OVER, 0, number[0]):
            continue
        first, value = number
        stage = account.passage_at(first).stage
        if stage is Stage.DEFENCE or VICTIM in text[account.attribution.clause_start(first) : first]:
            continue
        is_breath = _is_breath(text[max(account.attribution.block_at(first)[0], first - TEST_REACH) : first])
        rank = SPEAKERS.index(VOICES.get(stage, Voice.COURT)) + (0 if is_breath else len(SPEAKERS))
        who, doubt = account.attribution.owners(first, end), FROM_BREATH if is_breath else None
        if not LOWEST_LIKELY <= value * size <= HIGHEST_LIKELY or AFTER_DIGITS.match(text, first):
            doubt = UNLIKELY_LEVEL
        yield Statement("blood_alcohol", first, end, round(value * size, 3), who=who, rank=rank, doubt=doubt)


def _alcohol_units(text: str, end: int) -> Iterator[tuple[int, int, int]]:
    """Each unit's start and end, and its size in mg in 100 ml."""
    for unit in ALCOHOL.finditer(text, 0, end):
        yield *unit.span(), 1 if unit[1] or "d" in unit[0].lower() else 100
    for lead in ALCOHOL_PER.finditer(text, 0, end):
        yield lead.end(), lead.end() + len("毫克"), 1


def _is_breath(lead: str) -> bool:
    """A breath tester also reports "alcohol in the blood", so only a sample shows a test of the blood."""
    breath = max((match.end() for match in BREATH.finditer(lead)), default=0)
    return bool(breath) and not BLOOD_SAMPLE.search(lead, breath)
