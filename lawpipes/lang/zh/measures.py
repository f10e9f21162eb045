"""What the thresholds of the law measure, beyond a defendant's grounds: harm, timber, tax, sales."""

import math
import re
from collections.abc import Sequence

from lawpipes.grounds import Grounds
from lawpipes.lang.criminal_law import Measured
from lawpipes.lang.zh.conduct import NUMBER, amounts, value_of
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.text.clean import CleanText

SLIGHT, LIGHT, GRAVE, DEATH = 1, 2, 3, 4
DRUNK = 80  # mg in 100 ml of blood
HARMS = {"轻微伤": SLIGHT, "轻伤": LIGHT, "重伤": GRAVE}
# The grades of injury; "died": 死亡, 身亡; "beat to death": 打死
HARM = re.compile("轻微伤|轻伤|重伤|死亡|身亡|致死|[打捅砍刺撞砸杀掐勒]死(?![你我他她])")
# "did not cause": 未造成; "does not amount to": 不构成; a threat, "said that he would": 扬言
NO_HARM = re.compile(
    "(?:[未没无]有?(?:造成|致|达|构成|人)|不构成|尚不|扬言|威胁|声称|[想要欲])[^，。；]{0,10}$"
)
# "killing two people": 致二人死亡, 2人当场死亡
DEATHS = re.compile(r"(?<![\d某])(\d{1,2}|[一二两三四五六七八九十])[人名](?:当场)?死(?:亡|(?=[\d一二两三]))")
# "12.5 cubic metres": 12.5立方米
TIMBER = re.compile(f"({NUMBER})(?:立方米|m³|m3)")
_SUM = f"[^，。；\\d]{{0,8}}?({NUMBER})元"
# "tax of": 税额……元; "duty evaded": 偷逃税款……元
TAX = re.compile(f"税[额款]{_SUM}")
# "sales of": 销售金额……元; "illegal turnover of": 非法经营数额……元
SALES = re.compile(f"(?:销售|经营)[金数]?额{_SUM}")
# CAIL2018 masks the lower end and the kind of a recommended term, so that it is no `requested` ground:
# "recommends ×× to one year", 建议判处××至一年
RECOMMENDATION = re.compile("建议[^。]{1,80}")
LENGTH = re.compile(
    r"(?<!缓刑)(?<![\d一二三十])(?:([一二两三四五六七八九十]{1,2}|\d\d?)年)?零?(?:([一二两三四五六七八九十]{1,2}|\d\d?)个月|(?<=年))"
)
# "broke into a home": 入户, 入室; "carrying a weapon": 携带凶器
BURGLARY = re.compile("入[户室]|家中|家里|凶器")
CIRCUMSTANCES = {
    # Robbery in a home or with a gun: 入户抢劫, 持枪抢劫; "more than twice": 多次抢劫
    "aggravated_robbery": re.compile("入户(?:实施)?抢劫|持枪抢劫|多次抢劫"),
    # "fled the scene": 逃逸, 逃离现场
    "flight": re.compile("逃逸|逃离|跑了"),
    # "raped in turn": 轮奸
    "gang_rape": re.compile("轮奸|轮流[^，。]{0,12}(?:强奸|性关系)"),
    # "with weapons": 持械
    "armed": re.compile("持械"),
}
# The grams of each drug that the law treats as one gram of heroin (Interpretation on drugs, 2016, art. 1)
AS_ONE_GRAM = {
    "heroin": 1,
    "methamphetamine": 1,
    "cocaine": 1,
    "mdma": 2,
    "amphetamine": 2,
    "morphine": 2,
    "methcathinone": 4,
    "ketamine": 10,
    "methadone": 20,
    "opium": 20,
    "cannabis": 3000,
    "caffeine": 4000,
}

# A measure that the facts don't give is absent.
Measures = dict[str, float]


def read_grounds(facts: str, accused: Sequence[str]) -> dict[str | None, Measured]:
    findings, shared = grounds_of_facts(CleanText(facts), accused), _of_facts(facts)
    names: Sequence[str | None] = accused or (None,)
    found = {name: findings.grounds(name) for name in names}
    return {name: Measured(own, shared | _of_defendant(facts, own)) for name, own in found.items()}


def _of_facts(text: str) -> Measures:
    """Those that all defendants share."""
    found: Measures = {name: float(bool(cue.search(text))) for name, cue in CIRCUMSTANCES.items()}
    harms = [
        HARMS.get(match[0], DEATH)
        for match in HARM.finditer(text)
        if not NO_HARM.search(text, max(0, match.start() - 14), match.start())
    ]
    found["largest_sum"] = max((value_of(number) for _, number in amounts(text) if number), default=0)
    if harms:
        found["harm"] = max(harms)
    if DEATH in harms:
        found["deaths"] = max(map(value_of, DEATHS.findall(text)), default=1)
    if recommended := RECOMMENDATION.search(text):
        lengths = [
            12 * value_of(years) + value_of(months) for years, months in LENGTH.findall(recommended[0])
        ]
        if any(lengths):
            found["recommended_most"] = max(lengths)
            found["recommended_least"] = min(filter(None, lengths))
    for name, pattern, cue in (("timber", TIMBER, "蓄积"), ("tax", TAX, "税"), ("sales", SALES, "额")):
        if cue in text and (figures := pattern.findall(text)):
            found[name] = max(map(value_of, figures))
    return found


def _of_defendant(text: str, grounds: Grounds) -> Measures:
    found: Measures = {}
    if grounds.amount:
        found["amount"] = grounds.amount
        found["burgled_amount"] = grounds.amount if BURGLARY.search(text) else 0
        if "透支" in text:
            found["overdraft"] = grounds.amount
    weighed = [(drug.grams, AS_ONE_GRAM.get(drug.kind)) for drug in grounds.drugs if drug.grams]
    if grams := sum(grams / as_one for grams, as_one in weighed if as_one):
        found["drugs"] = grams
    if grounds.requested and (ends := [end for end in grounds.requested if end and end < math.inf]):
        found |= {"recommended_least": ends[0], "recommended_most": ends[-1]}
    if grounds.blood_alcohol:
        found["excess_alcohol"] = max(1, grounds.blood_alcohol - DRUNK)
    return found
