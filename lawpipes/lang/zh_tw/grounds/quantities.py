"""Drugs, their weights, and alcohol."""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.grounds.account import COUNT, Part, tellings
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.counts import Counts, drug_statements
from lawpipes.rules.figures import BLOOD_PER_BREATH, Concentration, Measure, Named, find_figures
from lawpipes.rules.findings import Convicts
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.names import Names
from lawpipes.rules.sums import Figure
from lawpipes.text.han_numerals import NUMERAL

WEIGHT = Measure(
    unit=folded_pattern("公克|公斤"),
    in_all=folded_pattern("共(?![同犯乘])|合計|總"),
    sizes={"公斤": 1000},
    # "under", "each", "the sample", "the wrapping", "used up in the test": 未達, 每, 取樣, 包裝, 鑑驗用罄
    excluded_before=folded_pattern(
        "(?:未[達滿]|逾|每|取樣?|取用|(?:包裝|空)袋?[總共合計]*重?|用[罄磬畢]|[耗使]用)約?$"
    ),
    excluded_after=folded_pattern("以[上下]"),
)
# One lot is weighed several ways. The net weight counts; else what was left after the test (驗餘), the gross
# weight (毛重) or the pure one (純質).
LESSER_WEIGHINGS = [
    folded_pattern(f"(?:{words})[^，、；]*$") for words in ("驗[餘後]", "毛重|含袋|含包裝", "純質")
]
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
        if found := list(_by_lot(text, find_figures(attribution, WEIGHT, start, end, named), named)):
            weights += Counts(text, start, end, COUNT, names.participants).with_doers(found)
            break
    yield from drug_statements(weights, named, wanted)


def _by_lot(text: str, weights: Iterable[Figure], named: Named) -> Iterator[Figure]:
    """A lot's weights follow its drug's name."""
    starts = [start for _, start, _ in named]
    for count, group in groupby(weights, lambda weight: bisect(starts, weight.start)):
        lot, ranks, read_to = list(group), [0], 0
        for weight in lot:
            reach = max(read_to, weight.start - 20)
            lesser = [
                rank
                for rank, words in enumerate(LESSER_WEIGHINGS, 1)
                if words.search(text, reach, weight.start)
            ]
            # A weight with no word of its own is one more of the same: 毛重分別為1公克、2公克
            is_bare = "重" not in text[reach : weight.start]
            ranks.append(max(lesser, default=ranks[-1] if is_bare else 0))
            read_to = weight.end
        best = min(ranks[1:])
        for weight, rank in zip(lot, ranks[1:], strict=True):
            if rank == best:
                weight.act, weight.is_likely = lot[0].start + 1, not rank
                if count and "（" in text[max(named[count - 1][2], weight.start - 80) : weight.start]:
                    weight.kind = named[count - 1][0]
                yield weight
