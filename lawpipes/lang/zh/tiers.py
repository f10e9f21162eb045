"""The terms that the law allows for given charges and facts, with the provisions that say so."""

import math
import re
from collections.abc import Sequence
from functools import cache, lru_cache

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Allowed, Measures
from lawpipes.lang.zh.cautions import caution, is_unsure_total
from lawpipes.lang.zh.figures import largest_own_sum
from lawpipes.lang.zh.fines import fines_of, least_fine
from lawpipes.lang.zh.homicide import KILLING, chance_of_life, doubt_of_life, signs_if_fatal
from lawpipes.lang.zh.mitigation import JOINT, REMITTING, mitigating, seems_repeat_offender
from lawpipes.lang.zh.other_readings import doubt_of_short_account
from lawpipes.lang.zh.spoken import is_lay
from lawpipes.lang.zh.statute import Charge, TermRange, charges
from lawpipes.lang.zh.thresholds import (
    Standing,
    at_amount,
    claims_amount,
    former_tiers,
    standing,
    supposing,
    table,
)

LONGEST_FIXED = 180  # article 45
# Article 69: several terms are joined into at most 20 years, or 25 if they add up to 35.
JOINED, LONG_JOINED, LONG_SUM = 240, 300, 420
# Articles 72 and 74: no longer term is suspended, nor a repeat offender's or a ringleader's.
LONGEST_SUSPENDED = 36
# Detention (拘役) makes no repeat offender, and nor does negligence (过失), as in an accident (肇事, 事故).
LONGEST_DETENTION = 6
NEGLIGENT = re.compile("过失|肇事|事故|失火|玩忽|失职")
MAY_BE_ACCESSORY = (
    "; the interval may reach lower, since one of several offenders may be an accessory (art. 27)"
)
RATES = "by its lowest and highest rates since 1997 (from memory: check the day's rate)"
VAGUE = "the facts give the sum only roughly, and this is the least that it can be"
GROUNDS_OF_MEASURES = {"amount": "amount", "drugs": "drug_grams"}
FRAUD = "诈骗"
# Whole judgments are trained on without the recommendation, so its weight was counted apart. Terms of up to
# three years were suspended in 0.80 of the cases where it was for that, in 0.13 where it was not, and in
# 0.28 of all.
ODDS_IF_RECOMMENDED, ODDS_IF_NOT = 10, 0.4
# Above this many mg, the Opinion on drink driving (2023) art. 14 "generally" rules out suspension. That is
# from memory, and the odds are an assumption: no training case is so recent.
DRINK_DRIVING, VERY_DRUNK, VERY_DRUNK_SINCE, ODDS_IF_VERY_DRUNK = "危险驾驶", 180, "2024-01", 0.1
# Where the penalty is not in the article that defines the charge
PROVISIONS = {
    "贪污": "Criminal Law arts. 382 and 383",
    "受贿": "Criminal Law arts. 385, 386 and 383",
    "行贿": "Criminal Law arts. 389 and 390",
    "骗购外汇": "Decision on foreign exchange offences (1998) art. 1 (from memory: check it)",
} | dict.fromkeys(
    ["放火", "爆炸", "决水", "投放危险物质", "以危险方法危害公共安全"], "Criminal Law arts. 114 and 115"
)


@cache
def open_tier_notes() -> dict[str, str]:
    return {row["charge"]: row["note"] for row in table("open_tiers.csv")}


def allowed(names: Sequence[str], facts: str, month: str, measures: Measures, grounds: Grounds) -> Allowed:
    if len(names) == 1:
        first = gravest = _between_bounds(charges()[names[0]], month, measures)
        tiers: Sequence[TermRange] = first.tiers[first.lowest : first.highest + 1]
        lightest_ends, reach = first.tiers[0].high, first.reach
    else:
        standings = _standings(names, facts, month, measures)
        first, gravest = standings[0], max(standings, key=lambda each: each.tier(0))
        steps = range(1 + max(each.highest - each.lowest for each in standings))
        tiers = [_joined([each.tier(step) for each in standings]) for step in steps]
        lightest_ends = max(each.tiers[0].high for each in standings)
        reach = max((each.reach for each in standings if each.reach is not None), default=None)
    lowest, is_alone = tiers[0].low, (measures["accused"] or 0) < 2
    grounds_for_less = mitigating(facts, grounds, measures["age"], is_alone)
    if gravest.charge.name == KILLING and measures["harm"] and not measures["death"]:
        grounds_for_less = list(dict.fromkeys([*grounds_for_less, Factor.ATTEMPT.value]))
    if lowest and grounds_for_less:
        below = gravest.lowest - len(grounds_for_less)
        lowest = gravest.tiers[below].low if below >= 0 and REMITTING.isdisjoint(grounds_for_less) else 0
    # Facts seldom say who was an accessory, yet courts find one co-defendant in three to be so.
    is_joint = lowest and not measures["roles_known"] and (not is_alone or JOINT.search(facts))
    lowest_possible = 0 if is_joint else lowest
    if is_unsure_total(gravest, measures, grounds):
        lowest_possible = min(lowest_possible, gravest.tiers[gravest.lowest - 1].low)
    provision, fined = _of_statute(tuple(names), gravest.source)
    signs = signs_if_fatal(names, facts, measures, tiers[0], grounds_for_less) if is_lay(facts) else None
    life_chance = chance_of_life(signs)
    return Allowed(
        tiers=tiers,
        lowest=lowest,
        lowest_possible=lowest_possible,
        highest=max([tier.high for tier in tiers]),
        longest_fixed=LONG_JOINED if len(names) > 1 else LONGEST_FIXED,
        life_chance=life_chance,
        provision=provision,
        basis=_explained(gravest, grounds, len(tiers) > 1) + (MAY_BE_ACCESSORY if is_joint else ""),
        grounds_for_less=grounds_for_less,
        longest_suspended=_longest_suspended(names, facts, month, measures, grounds),
        suspension_odds=_suspension_odds(names, month, measures),
        fines=fines_of(gravest, month, measures) if len(names) == 1 else (),
        least_fine=least_fine(gravest, month) if len(names) == 1 else 0,
        fined=fined,
        lightest_ends=lightest_ends,
        reach=reach,
        toward_next=gravest.toward_next if len(tiers) > 1 else 0,
        caution=caution(first, facts, month, measures, grounds)
        or doubt_of_short_account(first.charge, facts, month, measures, grounds, grounds_for_less)
        or doubt_of_life(life_chance),
    )


def _standings(names: Sequence[str], facts: str, month: str, measures: Measures) -> list[Standing]:
    if sum(map(claims_amount, names)) > 1:
        return [_with_own_sum(charges()[name], facts, month, measures) for name in names]
    return [_between_bounds(charges()[name], month, measures) for name in names]


@lru_cache(maxsize=4096)
def _of_statute(names: tuple[str, ...], source: str) -> tuple[str, bool]:
    """The provisions, with the `source` of the deciding threshold; and whether any charge carries a fine."""
    own = [charges()[name] for name in names]
    provisions = [*map(_provision, own), source, "Criminal Law art. 69" if len(names) > 1 else ""]
    return "; ".join(dict.fromkeys(filter(None, provisions))), any(charge.fined for charge in own)


def _with_own_sum(charge: Charge, facts: str, month: str, measures: Measures) -> Standing:
    """One total can't be shared out among charges. A charge's largest own sum is only the least it has."""
    least = at_amount(largest_own_sum(charge.current_name, facts), charge, month, measures)
    return least._replace(highest=at_amount(None, charge, month, measures).highest, shortfall=None)


def _between_bounds(charge: Charge, month: str, measures: Measures) -> Standing:
    """A vague sum and foreign money are in the amount at their least. Tiers up to their most stay open."""
    low = _open_if_doubted(_net_of_repayment(charge, month, measures), month, measures)
    least, most = measures["foreign_least"] or 0, measures["foreign_most"] or 0
    if not (more := most - least + (measures["vague_by"] or 0)) or low.measure != "amount":
        return low
    high = at_amount((measures["amount"] or 0) + more, charge, month, measures)
    told = f"foreign money counts as {least:,.0f} to {most:,.0f} yuan, {RATES}" if least else VAGUE
    highest = max(low.highest, high.highest)
    return low._replace(highest=highest, basis=f"{low.basis}; {told}", shortfall=high.shortfall)


def _open_if_doubted(read: Standing, month: str, measures: Measures) -> Standing:
    """A doubted figure may be only a part, so it closes no tier that all the figures together reach."""
    if read.measure not in GROUNDS_OF_MEASURES or not (most := measures[f"{read.measure}_at_most"]):
        return read
    whole = supposing({read.measure: most}, read.charge, month, measures)
    return read._replace(highest=max(read.highest, whole.lowest))


def _net_of_repayment(charge: Charge, month: str, measures: Measures) -> Standing:
    """What a cheat gave back before the case broke doesn't count, but the amount may be net already."""
    gross, amount = standing(charge, month, measures), measures["amount"]
    repaid = measures["repaid_earlier"] if amount and FRAUD in charge.name else None
    if not (amount and repaid and repaid < amount) or measures["largest_sum"] == amount + repaid:
        return gross
    net = at_amount(amount - repaid, charge, month, measures)
    told = f"{net.basis}; {repaid:,.0f} yuan repaid before the case broke are deducted".removeprefix("; ")
    return net._replace(highest=gross.highest, basis=told, shortfall=None)


def _longest_suspended(
    names: Sequence[str], facts: str, month: str, measures: Measures, grounds: Grounds
) -> float:
    if Factor.RECIDIVIST in grounds.factors or measures["ringleader"]:
        return 0
    if (
        (measures["accused"] or 0) < 2
        and seems_repeat_offender(facts, month)
        and not all(map(NEGLIGENT.search, names))
    ):
        return LONGEST_DETENTION
    return LONGEST_SUSPENDED


def _suspension_odds(names: Sequence[str], month: str, measures: Measures) -> float:
    if measures["suspension_recommended"]:
        return ODDS_IF_RECOMMENDED
    if DRINK_DRIVING in names and month >= VERY_DRUNK_SINCE and (measures["blood_alcohol"] or 0) > VERY_DRUNK:
        return ODDS_IF_VERY_DRUNK
    return ODDS_IF_NOT if measures["recommended_most"] else 1


def _is_doubted(standing: Standing, grounds: Grounds) -> bool:
    return GROUNDS_OF_MEASURES.get(standing.measure) in grounds.doubts


def _explained(standing: Standing, grounds: Grounds, is_open: bool) -> str:
    name, parts = standing.charge.current_name, [standing.basis]
    if _is_doubted(standing, grounds):
        parts.append("check the figure, which may be misread")
    if standing.tiers is not standing.charge.tiers:
        parts.append(f"the penalties are those from before {former_tiers()[name][0]} (Criminal Law art. 12)")
    if standing.lowest < standing.highest:
        parts.append(open_tier_notes().get(name, ""))
    if is_open:
        parts.append("several tiers are open, and this one is only predicted")
    if explained := "; ".join(filter(None, parts)):
        return explained
    return (
        "the charge has one tier"
        if len(standing.tiers) == 1
        else "the facts show no ground for a heavier tier"
    )


def _joined(tiers: Sequence[TermRange]) -> TermRange:
    total = sum(tier.high for tier in tiers)
    limit = total if total == math.inf else LONG_JOINED if total >= LONG_SUM else JOINED
    return TermRange(max(tier.low for tier in tiers), min(total, limit))


def _provision(charge: Charge) -> str:
    inserted = f"-{charge.insertion}" if charge.insertion else ""
    return PROVISIONS.get(charge.current_name) or f"Criminal Law art. {charge.article}{inserted}"
