"""Drugs, their weights, and alcohol."""

from collections.abc import Iterator, Sequence

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.grounds.account import COUNT, Part, tellings
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.counts import Counts, drug_statements
from lawpipes.rules.figures import BLOOD_PER_BREATH, Concentration, Measure, find_figures, likeliest
from lawpipes.rules.findings import Convicts
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.names import Names
from lawpipes.rules.sums import Figure
from lawpipes.text.han_numerals import NUMERAL

WEIGHT = Measure(
    unit=folded_pattern("公克|公斤"),
    in_all=folded_pattern("共(?![同犯乘])|合計|總"),
    sizes={"公斤": 1000},
    # "gross weight": 毛重; "left after the test": 驗餘; "pure": 純質
    unlikely=folded_pattern("(?:毛重|含袋|驗餘|驗後|純質)[^，、]*.{0,2}$"),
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
# Not the law's limit: "exceeds" (逾), "or more" (以上), "the standard" (標準), "whoever" (者)
_NO_LIMIT = "(?!以上|者|[^，。]{0,10}標準)"
ALCOHOL = (
    # "0.45 mg in a litre of breath": 每公升0.45毫克
    Concentration(
        folded_pattern(f"每公升(?<![逾過]每公升)(?:高?達|為)?({NUMERAL})毫克{_NO_LIMIT}"), BLOOD_PER_BREATH
    ),
    Concentration(
        folded_pattern(rf"(?<![\d.])(\d\.\d{{1,4}})(?i:mg|毫克)[/／](?i:l|公升){_NO_LIMIT}"), BLOOD_PER_BREATH
    ),
    # The litre may come first, or be understood: 測得其每公升呼氣酒精濃度達0.58毫克
    Concentration(
        folded_pattern(rf"酒精濃度(?:測定)?值?仍?高?[達為](\d\.\d{{1,4}})毫克(?![/／]){_NO_LIMIT}"),
        BLOOD_PER_BREATH,
    ),
    # "180 mg in 100 ml of blood": 180mg/dl; "0.18 per cent": 百分之0.18
    Concentration(
        folded_pattern(rf"(?<![\d.])(\d{{1,3}}(?:\.\d{{1,3}})?)(?i:mg|毫克)[/／](?i:dl|分升){_NO_LIMIT}"), 1
    ),
    Concentration(folded_pattern(rf"血[液中][^，。]{{0,12}}?百分之(0\.\d{{1,4}}+){_NO_LIMIT}"), 1000),
    Concentration(
        folded_pattern(rf"血[液中][^，。]{{0,12}}?(0\.\d{{1,4}}+)(?:[%％]|(?i:g[/／]dl)){_NO_LIMIT}"), 1000
    ),
)


def find_drugs(
    attribution: Attribution, parts: Sequence[Part], names: Names, convicts: Convicts
) -> Iterator[Statement]:
    text, wanted = attribution.text, convicts.with_drugs
    named = list(DRUGS.find(text, 0, len(text))) if wanted else []
    if not named:
        return
    weights: list[Figure] = []
    for start, end, _ in tellings(text, parts):
        if found := likeliest(find_figures(attribution, WEIGHT, start, end, named)):
            weights += Counts(text, start, end, COUNT, names.participants).with_doers(found)
            break
    yield from drug_statements(weights, named, wanted)
