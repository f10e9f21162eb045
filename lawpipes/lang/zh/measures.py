"""What the thresholds of the law measure, beyond a defendant's grounds: harm, timber, tax, sales."""

import math
import re
from collections.abc import Sequence
from operator import itemgetter

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Measured
from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.amounts import NUMBER, amounts, value_of
from lawpipes.lang.zh.currencies import CONVERTED, ForeignSum, foreign_sums
from lawpipes.lang.zh.dating import month_of
from lawpipes.lang.zh.figures import figure_of
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.lang.zh.harm import DEATH, GRAVE, deaths_of, harm_of
from lawpipes.lang.zh.manners import MANNERS, shows_manner
from lawpipes.lang.zh.mitigation import age_of
from lawpipes.lang.zh.own_acts import separate_accounts, without_earlier_convictions
from lawpipes.lang.zh.thresholds import JUST_UNDER
from lawpipes.text.clean import CleanText

DRUNK = 80  # mg in 100 ml of blood
# A level with no unit, "the blood test gave 186": 抽血结果是186, 酒精含量60
SPOKEN_ALCOHOL = re.compile(
    r"(?:酒精|乙醇|抽血|血检|验血|吹了?气?)[^，。；\d]{0,6}(\d{2,3}(?:\.\d{1,2})?)多?(?=[，。；]|$)"
)
# CAIL2018 masks the lower end and the kind of a recommended term, so that it is no `requested` ground:
# "recommends ×× to one year", 建议判处××至一年
RECOMMENDATION = re.compile("建议[^。]{1,80}")
LENGTH = re.compile(
    r"(?<!缓刑)(?<![\d一二三十])(?:([一二两三四五六七八九十]{1,2}|\d\d?)年)?零?(?:([一二两三四五六七八九十]{1,2}|\d\d?)个月|(?<=年))"
)
# "sold it for": 卖了; "paid back": 退, 赔, but not "made the driver pay", 让司机赔;
# "at": 以, but not "on the pretext of", 以……名义; "his share": 分得; "fee": 好处费; "the balance was": 余额
NOT_TAKEN = re.compile(
    "(?:[卖退罚扣缴花]|赔(?<![让要找逼叫]..赔)(?<![让要找逼叫]...赔)(?<![让要找逼叫]....赔)"
    "|以(?![^，。；]*(?:名义|为[由名]|方式|手段))|还[了款]|[返归]还|销[赃得]|出售|分[得了到]|获利|得[了款]|赚|报酬|工资|余额|额度|谎称|承诺|每)[^，。；]*$"
)
# "a project of eighty million": 八千万的工程
DESCRIBED = ("的工程", "的项目", "的合同", "的生意", "的资产")
FEW_SUMS = 3
# "nearly 500,000" is below that threshold: 近50万, 不到50万
NEARLY = re.compile(f"(?:近(?<!附近)|不到|不足)(?:人民币)?({NUMBER})")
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
# Ketamine counted half as much before that interpretation, which holds from this month.
EARLIER_GRAMS, GRAMS_SINCE = AS_ONE_GRAM | {"ketamine": 20}, "2016-04"


class LazyMeasures(dict[str, float | None]):
    """One defendant's, each read when it is first asked for. What the facts don't give is None."""

    def __init__(self, facts: str, grounds: Grounds, shared: dict[str, float | None]) -> None:
        super().__init__(shared, **_of_grounds(facts, grounds, shared["spoken_amount"]))
        self.facts = facts
        if amount := self["amount"]:
            self["largest_sum"] = self["largest_sum"] or amount
            if any(value_of(number) == amount for number in NEARLY.findall(facts)):
                self.update(amount=amount - JUST_UNDER, nearly=True)
        if least := shared["foreign_least"]:
            self["amount"] = (self["amount"] or 0) + least
            self["largest_sum"] = max(self["largest_sum"] or 0, least)

    def __missing__(self, name: str) -> float | None:
        read = shows_manner if name in MANNERS else figure_of
        found = self[name] = read(name, self.facts, (self["accused"] or 0) > 1)
        return found


def read_grounds(facts: str, accused: Sequence[str]) -> dict[str | None, Measured]:
    facts = without_earlier_convictions(facts)
    shared = _of_facts(facts) | {"accused": len(accused), "age": age_of(facts) if len(accused) < 2 else None}
    found: dict[str | None, Grounds]
    if accounts := separate_accounts(facts, accused):
        found = {
            name: grounds_of_facts(CleanText(own), accused).grounds(name) for name, own in accounts.items()
        }
    else:
        findings = grounds_of_facts(CleanText(facts), accused)
        names: Sequence[str | None] = accused or (None,)
        found = {name: findings.grounds(name) for name in names}
    shared["roles_known"] = bool(accounts) or any(Factor.ACCESSORY in own.factors for own in found.values())
    return {name: Measured(own, LazyMeasures(facts, own, shared)) for name, own in found.items()}


def _of_facts(text: str) -> dict[str, float | None]:
    """Those that every prediction reads, and all defendants share."""
    harm = harm_of(text)
    lengths = []
    if recommended := RECOMMENDATION.search(text):
        lengths = [
            12 * value_of(years) + value_of(months) for years, months in LENGTH.findall(recommended[0])
        ]
    sums = [(extent, value_of(number)) for extent, number in amounts(text) if number]
    if foreign := foreign_sums(text):
        sums = [each for each in sums if not any(a <= each[0][0] < b for (a, b), _, _ in foreign)]
    return {
        **_converted(text, foreign),
        "nearly": False,
        "spoken_amount": _spoken_amount(text, sums),
        "largest_sum": max((value for _, value in sums), default=None),
        "harm": harm or None,
        "grave_harm": harm >= GRAVE,
        "death": harm == DEATH,
        "deaths": deaths_of(text) if harm == DEATH else None,
        "recommended_least": min(filter(None, lengths), default=None),
        "recommended_most": max(lengths, default=0) or None,
    }


def _spoken_amount(text: str, sums: Sequence[tuple[Extent, float]]) -> float | None:
    """A short account names few sums, and in any words: the largest is the amount, unless it is none."""
    if len(sums) > FEW_SUMS:
        return None
    return max((value for extent, value in sums if _is_taken(text, *extent)), default=None)


def _is_taken(text: str, start: int, end: int) -> bool:
    return not (NOT_TAKEN.search(text, max(0, start - 16), start) or text.startswith(DESCRIBED, end))


def _converted(text: str, sums: Sequence[ForeignSum]) -> dict[str, float | None]:
    """In yuan, the largest sum in each currency of a short account that converts none itself."""
    largest = {}
    if 0 < len(sums) <= FEW_SUMS and not CONVERTED.search(text):
        largest = {
            currency: value
            for extent, value, currency in sorted(sums, key=itemgetter(1))
            if _is_taken(text, *extent)
        }
    return {
        "foreign_least": sum(value * currency.least for currency, value in largest.items()),
        "foreign_most": sum(value * currency.most for currency, value in largest.items()),
    }


def _of_grounds(facts: str, grounds: Grounds, spoken_amount: float | None) -> dict[str, float | None]:
    equivalents = EARLIER_GRAMS if grounds.drug_grams and month_of(facts) < GRAMS_SINCE else AS_ONE_GRAM
    weighed = [(drug.grams, equivalents.get(drug.kind)) for drug in grounds.drugs if drug.grams]
    alcohol = grounds.blood_alcohol
    if not alcohol and "酒" in facts and (spoken := SPOKEN_ALCOHOL.findall(facts)):
        alcohol = float(spoken[-1])
    found = {
        "amount": grounds.amount or spoken_amount or None,
        "drugs": sum(grams / as_one for grams, as_one in weighed if as_one) or None,
        "blood_alcohol": alcohol,
        "excess_alcohol": alcohol and max(1, alcohol - DRUNK),
    }
    if grounds.requested and (ends := [end for end in grounds.requested if end and end < math.inf]):
        found |= {"recommended_least": ends[0], "recommended_most": ends[-1]}
    return found
