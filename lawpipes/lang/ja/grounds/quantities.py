"""Drugs, their weights, and alcohol."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from lawpipes.lang.ja.grounds.account import COUNT, People, in_first_sentence
from lawpipes.lang.ja.grounds.parts import Part, Tells
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.counts import Counts, drug_statements
from lawpipes.rules.figures import BLOOD_PER_BREATH, Concentration, Measure, find_figures
from lawpipes.rules.findings import Convicts
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.sums import Figure
from lawpipes.text.han_numerals import NUMERAL

WEIGHT = Measure(
    unit=re.compile("キログラム|ミリグラム|グラム|[kｋ][gｇ]|[gｇ](?![a-zａ-ｚ])|瓦"),
    pause_groups=True,
    in_all=re.compile("合計|総量|計約?$"),
    sizes={"キログラム": 1000, "kg": 1000, "ｋｇ": 1000, "ミリグラム": 0.001},
    # "what is left after analysis": 鑑定残量; "a gram": １グラム当たり
    excluded_before=re.compile("残量|につき$"),
    excluded_after=re.compile("当たり|あたり|につき|は[^、。]{0,8}残"),
)
DRUGS = Lexicon(
    {
        "methamphetamine": ["覚(?:せい|醒)剤(?!取締)", "フ[エェ]ニルメチルアミノプロパン"],
        "cannabis": ["大麻(?!取締)", "テトラヒドロカンナビノール"],
        "mdma": ["MDMA", "ＭＤＭＡ"],
        "cocaine": ["コカイン"],
        "heroin": ["ヘロイン", "ジアセチルモルヒネ"],
        "ketamine": ["ケタミン"],
        "morphine": ["モルヒネ"],
        "opium": ["あへん(?!法)", "阿片"],
        "lsd": ["LSD", "ＬＳＤ", "リゼルギン酸"],
        "other": ["指定薬物", "麻薬(?!及び|特例|取締|である)"],
    }
)
_MILLIGRAMS = rf"(?:につき|中に?|当たり|あたり)、?約?({NUMERAL})(?:ミリグラム|mg|ｍｇ)(?!以上)"
ALCOHOL = (
    # "0.3 mg in a litre of breath": 呼気１リットルにつき０．３ミリグラム; not the law's "or more" (以上)
    Concentration(re.compile(f"呼気[1１一](?:リ[ッツ]トル|㍑|[lLｌＬ]){_MILLIGRAMS}"), BLOOD_PER_BREATH),
    # "1.2 mg in a ml of blood": 血液１ミリリットルにつき１．２ミリグラム
    Concentration(re.compile(f"血[液中][1１一](?:ミリリ[ッツ]トル|ml|ｍｌ){_MILLIGRAMS}"), 100),
)


def find_drugs(
    attribution: Attribution, parts: Sequence[Part], people: People, convicts: Convicts
) -> Iterator[Statement]:
    text, wanted = attribution.text, convicts.with_drugs
    named = list(DRUGS.find(text, 0, len(text))) if wanted else []
    if not named:
        return
    figures: list[Figure] = []
    # If the facts have no weight, the first sentence of the reasons that has any outlines the case.
    for tellings in ((Tells.FACTS,), (Tells.SENTENCING, Tells.ANYTHING)):
        for start, end, tells in parts:
            if tells in tellings and (tells == Tells.FACTS or not figures):
                found = list(find_figures(attribution, WEIGHT, start, end, named))
                if tells != Tells.FACTS and convicts.families:
                    found = [replace(each, is_likely=False) for each in in_first_sentence(attribution, found)]
                figures += Counts(text, start, end, COUNT, people.doers).with_doers(found)
    yield from drug_statements(figures, named, wanted)
