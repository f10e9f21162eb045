"""What the thresholds of the law measure, beyond a defendant's grounds: harm, timber, tax, sales."""

import math
import re
from collections.abc import Sequence
from operator import itemgetter

from lawpipes.grounds import Drug, Factor, Grounds
from lawpipes.lang.criminal_law import Measured
from lawpipes.lang.zh.amounts import EITHER, NUMBER, amounts, value_of
from lawpipes.lang.zh.currencies import CONVERTED, ForeignSum, foreign_sums
from lawpipes.lang.zh.dating import month_of
from lawpipes.lang.zh.figures import figure_of
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.lang.zh.harm import DEATH, GRAVE, deaths_of, harm_of
from lawpipes.lang.zh.hints import WEIGHED, grams_of
from lawpipes.lang.zh.manners import MANNERS, shows_manner
from lawpipes.lang.zh.mitigation import age_of
from lawpipes.lang.zh.own_acts import separate_accounts, without_earlier_convictions, without_others_drugs
from lawpipes.lang.zh.spoken import (
    FEW_SUMS,
    Sums,
    converted,
    is_lay,
    multiplied,
    net_amount,
    spoken_alcohol,
    spoken_amount,
    without_backdrop,
)
from lawpipes.lang.zh.thresholds import JUST_UNDER
from lawpipes.text.clean import CleanText

DRUNK = 80  # mg in 100 ml of blood
# CAIL2018 masks the lower end and the kind of a recommended term, so that it is no `requested` ground:
# "recommends ×× to one year", 建议判处××至一年
RECOMMENDATION = re.compile("建议[^。]{1,80}")
LENGTH = re.compile(
    r"(?<!缓刑)(?<![\d一二三十])(?:([一二两三四五六七八九十]{1,2}|\d\d?)年)?零?(?:([一二两三四五六七八九十]{1,2}|\d\d?)个月|(?<=年))"
)
# "nearly 500,000" is below that threshold: 近50万, 不到50万
NEARLY = re.compile(f"(?:近(?<!附近)|不到|不足)(?:人民币)?({NUMBER})")
# "several hundred thousand" is from twice to ten times its number: 几十万, 数百万
SEVERAL = re.compile(f"[几数](?<![十百]几)(?=[十百千万亿])({NUMBER})")
FEWEST, MOST = 2, 10
# "from 400,000 to 600,000", where both ends share the unit: 40到60万, 四十至六十万
BETWEEN = re.compile(f"({NUMBER})元?[到至~～－—-]({NUMBER})")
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
# The measures that are not read on demand, where the facts give none
UNKNOWN: dict[str, float | None] = dict.fromkeys(
    ["amount", "nearly", "vague_by", "largest_sum", "foreign_least", "foreign_most", "drugs",
     "amount_at_most", "drugs_at_most", "blood_alcohol", "excess_alcohol", "deaths",
     "recommended_least", "recommended_most"]
)  # fmt: skip


class LazyMeasures(dict[str, float | None]):
    """One defendant's. Manners and figures are read on demand. What the facts don't give is None."""

    facts: str

    def __missing__(self, name: str) -> float | None:
        read = shows_manner if name in MANNERS else figure_of
        found = self[name] = read(name, self.facts, (self["accused"] or 0) > 1)
        return found


def read_grounds(facts: str, accused: Sequence[str]) -> dict[str | None, Measured]:
    facts = without_backdrop(without_earlier_convictions(facts))
    found: dict[str | None, Grounds]
    if accounts := separate_accounts(facts, accused):
        found = {
            name: grounds_of_facts(CleanText(own), accused).grounds(name) for name, own in accounts.items()
        }
    else:
        findings = grounds_of_facts(CleanText(facts), accused)
        names: Sequence[str | None] = accused or (None,)
        found = {name: findings.grounds(name) for name in names}
        if len(accused) > 1 and any(own.drugs for own in found.values()):
            for name, text in without_others_drugs(facts, accused).items():
                found[name] = grounds_of_facts(CleanText(text), accused).grounds(name)
    sums = [(extent, value_of(number)) for extent, number in amounts(facts) if number]
    if foreign := foreign_sums(facts):
        sums = [each for each in sums if not any(a <= each[0][0] < b for (a, b), _, _ in foreign)]
    shared = _of_facts(facts, sums, foreign)
    shared["accused"], shared["age"] = len(accused), age_of(facts) if len(accused) < 2 else None
    shared["roles_known"] = bool(accounts) or any(Factor.ACCESSORY in own.factors for own in found.values())
    return {name: Measured(own, _measures(facts, own, sums, shared)) for name, own in found.items()}


def _of_facts(text: str, sums: Sums, foreign: Sequence[ForeignSum]) -> dict[str, float | None]:
    """Those that every prediction reads, and all defendants share."""
    harm = harm_of(text)
    found = UNKNOWN | {"grave_harm": harm >= GRAVE, "death": harm == DEATH, "harm": harm or None}
    if harm == DEATH:
        found["deaths"] = deaths_of(text)
    if recommended := RECOMMENDATION.search(text):
        lengths = [
            12 * value_of(years) + value_of(months) for years, months in LENGTH.findall(recommended[0])
        ]
        found["recommended_least"] = min(filter(None, lengths), default=None)
        found["recommended_most"] = max(lengths, default=0) or None
    if sums:
        found["largest_sum"] = max(map(itemgetter(1), sums))
    if 0 < len(foreign) <= FEW_SUMS and not CONVERTED.search(text):
        found["foreign_least"], found["foreign_most"] = converted(text, foreign)
    return found


def _measures(facts: str, grounds: Grounds, sums: Sums, shared: dict[str, float | None]) -> LazyMeasures:
    found = LazyMeasures(shared)
    found.facts = facts
    yuan_of_items, grams_of_items = multiplied(facts)
    stated = net_amount(facts, sums) or grounds.amount or (sums and spoken_amount(facts, sums))
    if amount := max(stated or 0, yuan_of_items):
        found["nearly"] = amount in map(value_of, NEARLY.findall(facts))
        found["amount"] = amount - JUST_UNDER if found["nearly"] else amount
        if amount in map(value_of, SEVERAL.findall(facts)):
            found["amount"], found["vague_by"] = FEWEST * amount, (MOST - FEWEST) * amount - JUST_UNDER
        elif is_lay(facts) and (ends := _ends_of(amount, facts)):
            found["amount"], found["vague_by"] = ends[0], ends[1] - ends[0]
        found["largest_sum"] = found["largest_sum"] or amount
    if least := found["foreign_least"]:
        found["amount"] = (found["amount"] or 0) + least
        found["largest_sum"] = max(found["largest_sum"] or 0, least)
    if grounds.drugs:
        found["drugs"] = _as_heroin(grounds.drugs, grams_of_items, month_of(facts))
    if "amount" in grounds.doubts:
        found["amount_at_most"] = sum(set(map(itemgetter(1), sums)))
    if found["drugs"] and "drug_grams" in grounds.doubts:
        share = found["drugs"] / max(grams_of_items, sum(drug.grams or 0 for drug in grounds.drugs))
        found["drugs_at_most"] = share * sum(set(map(grams_of, WEIGHED.finditer(facts))))
    if alcohol := grounds.blood_alcohol or ("酒" in facts and spoken_alcohol(facts)):
        found["blood_alcohol"], found["excess_alcohol"] = alcohol, max(1, alcohol - DRUNK)
    if grounds.requested and (asked := [end for end in grounds.requested if end and end < math.inf]):
        found["recommended_least"], found["recommended_most"] = asked[0], asked[-1]
    return found


def _ends_of(amount: float, facts: str) -> tuple[float, float] | None:
    """The least and the most, if the amount is one end of a range."""
    ranges = [(value_of(n), value_of(EITHER.sub(r"\2", n))) for _, n in amounts(facts) if EITHER.search(n)]
    for low, high in BETWEEN.findall(facts):
        unit = high[-1] if high[-1] in "万亿" and low[-1] not in "万亿" else ""
        least, most = value_of(low + unit), value_of(high)
        ranges.append((least if least < most else value_of(low), most))
    return next((ends for ends in ranges if amount in ends and ends[1] / MOST <= ends[0] < ends[1]), None)


def _as_heroin(drugs: Sequence[Drug], grams_of_items: float, month: str) -> float | None:
    as_one = EARLIER_GRAMS if month < GRAMS_SINCE else AS_ONE_GRAM
    if len(drugs) == 1 and grams_of_items > (drugs[0].grams or 0):
        drugs = [Drug(drugs[0].kind, grams_of_items)]
    return sum(drug.grams / as_one[drug.kind] for drug in drugs if drug.grams and drug.kind in as_one) or None
