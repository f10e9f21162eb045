"""What the thresholds of the law measure, beyond a defendant's grounds: harm, timber, tax, sales."""

import math
import re
from collections.abc import Sequence

from lawpipes.grounds import Grounds
from lawpipes.lang.criminal_law import Measured
from lawpipes.lang.zh.aggravations import aggravations
from lawpipes.lang.zh.conduct import amounts, value_of
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.lang.zh.own_acts import separate_accounts, without_earlier_convictions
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
EQUAL_FAULT = "同等责任"  # of the parties to a traffic accident
# CAIL2018 masks the lower end and the kind of a recommended term, so that it is no `requested` ground:
# "recommends ×× to one year", 建议判处××至一年
RECOMMENDATION = re.compile("建议[^。]{1,80}")
LENGTH = re.compile(
    r"(?<!缓刑)(?<![\d一二三十])(?:([一二两三四五六七八九十]{1,2}|\d\d?)年)?零?(?:([一二两三四五六七八九十]{1,2}|\d\d?)个月|(?<=年))"
)
# "broke into a home": 入户, 入室; "carrying a weapon": 携带凶器
BURGLARY = re.compile("入[户室]|家中|家里|凶器")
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
    facts = without_earlier_convictions(facts)
    shared = _of_facts(facts) | aggravations(facts, len(accused) > 1)
    found: dict[str | None, Grounds]
    if accounts := separate_accounts(facts, accused):
        found = {
            name: grounds_of_facts(CleanText(own), accused).grounds(name) for name, own in accounts.items()
        }
    else:
        findings = grounds_of_facts(CleanText(facts), accused)
        names: Sequence[str | None] = accused or (None,)
        found = {name: findings.grounds(name) for name in names}
    return {name: Measured(own, shared | _of_defendant(facts, own)) for name, own in found.items()}


def _of_facts(text: str) -> Measures:
    """Those that all defendants share."""
    found: Measures = {}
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
        if EQUAL_FAULT not in text:
            found["deaths_at_fault"] = found["deaths"]
    if recommended := RECOMMENDATION.search(text):
        lengths = [
            12 * value_of(years) + value_of(months) for years, months in LENGTH.findall(recommended[0])
        ]
        if any(lengths):
            found["recommended_most"] = max(lengths)
            found["recommended_least"] = min(filter(None, lengths))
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
