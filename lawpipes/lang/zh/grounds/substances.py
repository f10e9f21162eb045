"""Drugs with their weights, and alcohol in the blood."""

import re
from collections.abc import Iterator, Sequence
from functools import partial

from lawpipes.lang.attribution import Statement, Voice
from lawpipes.lang.figures import Measure, find_figures, number_before, total_statements, unweighed
from lawpipes.lang.lexicon import Lexicon
from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.stages import VOICES, Stage
from lawpipes.lang.zh.grounds.totals import IN_ALL, find_totals

DRUGS = Lexicon(
    {
        "mdma": [
            "二亚甲基?双氧[^，。]{0,2}(?:安非他明|苯丙胺)",
            "亚甲基?二氧[^，。]{0,3}苯丙胺",
            "摇头丸",
            "MDMA",
        ],
        "methamphetamine": ["甲基苯丙胺", "甲基安非他[明命]", "冰毒", "麻[古果]"],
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
WEIGHT = Measure(
    unit=re.compile("千克|毫克|克(?!拉)|公斤|[kKm]?g(?![a-zA-Z/])|ｇ"),
    in_all=IN_ALL,
    sizes={"千克": 1000, "公斤": 1000, "kg": 1000, "Kg": 1000, "毫克": 0.001, "mg": 0.001},
    # "bought": 购得; "agreed on": 约定; the same drugs are then sold or seized
    unlikely=re.compile("购[得买进]|买[了来得]|约定|商定"),
    # "less than": 不满; "a gram": 每克; "gross weight": 毛重; "a sample": 取样; "asked to buy": 求购
    excluded_before=re.compile(
        "(?:不满|不足|每[^，]{0,4}|超过)$|(?:毛重|上缴|留存|剩余|取样|含量|折[合算]|求购|欲购|提出)[^，净]*$"
    ),
    # "or more": 以上; "at the price of": 的价格
    excluded_after=re.compile("以[上下]|[/／]|的?价格|\\d+元"),
)

# "120 mg in 100 ml": 120mg/100ml, 120毫克／100毫升; "1.2 mg in a ml": 1.2mg/ml
ALCOHOL = re.compile(
    "(?:mg|毫克|㎎|ｍｇ)(?:乙醇)?(?:[/／∕╱＼每](100|１００|百|一百)?(?:m[l1]|毫升|ｍｌ)|[/／]dl)",
    re.IGNORECASE,
)
# "in every 100 ml of blood there were 120 mg": 每100毫升血液中含乙醇120毫克
ALCOHOL_PER = re.compile("每(?:100|一?百)(?:毫升|ml)[^，。；]{0,16}?(?=毫克|mg)", re.IGNORECASE)
# "breath test": 呼气, 吹气; "blood": 血
BREATH_OR_BLOOD = re.compile("呼[气吸]|吹气|测试仪|血")
# "the threshold of": 超过, 大于, 达到……以上
THRESHOLD = re.compile("以上|的?(?:醉酒|标准|临界|界)")
TEST_REACH = 80
OVER = ("大于", "超过", "≥", "＞", ">", "等于", "高于", "标准", "临界值", "阈值")


def find_drugs(account: Account, wanted: Sequence[str | None]) -> Iterator[Statement]:
    named = list(DRUGS.find(account.text, 0, account.end))
    if not named and "毒品" not in account.text:
        return
    totals = find_totals(account, partial(find_figures, account.attribution, WEIGHT, named=named), wanted)
    for name, total in totals.items():
        yield from total_statements("drugs", name, *total)
    yield from unweighed(named, (name for name in wanted if name not in totals))


def find_alcohol(account: Account) -> Iterator[Statement]:
    text = account.text
    if "酒" not in text and "乙醇" not in text:
        return
    units = [
        (m.start(), m.end(), 1 if m[1] or "d" in m[0].lower() else 100)
        for m in ALCOHOL.finditer(text, 0, account.end)
    ]
    units += [(m.end(), m.end() + 2, 1) for m in ALCOHOL_PER.finditer(text, 0, account.end)]
    for start, end, size in units:
        number = number_before(text, start)
        if not number or THRESHOLD.match(text, end) or text.endswith(OVER, 0, number[0]):
            continue
        first, value = number
        sentence = max(account.attribution.block_at(first)[0], first - TEST_REACH)
        tests = BREATH_OR_BLOOD.findall(text, sentence, first)
        is_breath = bool(tests) and (
            tests[-1] != "血"
            or (len(tests) > 1 and "抽" not in text[sentence:first] and "鉴定" not in text[sentence:first])
        )
        if "被害人" in text[account.attribution.clause_start(first) : first]:
            continue
        stage = account.passage_at(first).stage
        voice = Voice.DEFENCE if stage is Stage.DEFENCE else Voice.COURT
        rank = (0 if is_breath else 3) + (0 if stage is Stage.EVIDENCE else 1 if stage in VOICES else 2)
        doubt = "it is from a breath test" if is_breath else None
        who = account.attribution.owners(first, end)
        yield Statement(
            "blood_alcohol", first, end, round(value * size, 3), voice, who, rank=rank, doubt=doubt
        )
