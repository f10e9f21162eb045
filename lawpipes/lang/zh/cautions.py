"""Why the law may not bear out the first charge, or the tier that was read for it."""

import re
from functools import cache

from lawpipes.grounds import Grounds
from lawpipes.lang.criminal_law import Measures
from lawpipes.lang.zh.homicide import ABSORBING, KILLING, VIOLENT, doubt_of_intent
from lawpipes.lang.zh.mitigation import too_young
from lawpipes.lang.zh.spoken import is_lay
from lawpipes.lang.zh.thresholds import NOT_READ, Standing, at_amount, claims_amount, table
from lawpipes.rules.figures import AFTER_THOUSANDS

OF_PRISONERS = ("脱逃", "破坏监管秩序")
OF_PROPERTY, BY_FORCE = 5, ("抢劫", "抢夺")  # a chapter, and its robbery and snatching
LARGE_SUM = 10_000
VAST_SUM = 500_000  # yuan; a theft's heaviest tier in every province
FIRST_MONTH = "1997-10"  # of the Criminal Law
# A sum, weight or extent, and no list of rooms or reports: 120、500元, 1、200立方米
PARTED_FIGURE = re.compile(
    rf"{AFTER_THOUSANDS.pattern}(?:\.\d+)?[余多]?(?:[美港欧日]?元|块|[千毫]?克|公?斤|吨|[立平]方米?|亩|[株棵]|[mk]?g)"
)


@cache
def open_on_amount() -> set[str]:
    """The charges with a tier that turns on an amount for which the law gives no figure."""
    return {row["charge"] for row in table("open_tiers.csv") if row["turns_on"] == "amount"}


def caution(first: Standing, facts: str, month: str, measures: Measures, grounds: Grounds) -> str | None:
    if month < FIRST_MONTH:
        return "the facts are older than the Criminal Law of 1997"
    if first.charge.name == "交通肇事" and measures["lesser_fault"]:
        return "little or no blame is no crime (Interpretation on traffic accidents (2000) art. 2)"
    if first.charge.name in OF_PRISONERS or measures["in_prison"]:
        return "for a prisoner, what is left of the earlier term is joined to this one (Criminal Law art. 71)"
    if "、" in facts and (parted := PARTED_FIGURE.search(facts)):
        return f"“{parted[0]}” may be one number or two, and the term may depend on which"
    is_unconverted = first.measure != "amount" if measures["foreign_least"] else not measures["amount"]
    if is_unconverted and claims_amount(first.charge.name) and measures["foreign_currency"]:
        return "the sum is in a foreign currency, and was not converted"
    if _is_vast_and_open(first, measures):
        return (
            "the sum is very large, and no national figure gives its tier, so the term may be far too light"
        )
    if NOT_READ in first.basis and ((measures["largest_sum"] or 0) >= LARGE_SUM or measures["unread_figure"]):
        return "the facts tell of a value or weight that may decide the tier, but it was not understood"
    if is_lay(facts) and (of_death := _of_death(first, facts, measures)):
        return of_death
    if is_unsure_total(first, measures, grounds):
        return "the facts state no total, so the sums were added up, and the tier depends on that"
    if _has_larger_sum(first, month, measures) and not is_lay(facts):
        return f"the facts also have a sum of {measures['largest_sum']:,.0f} yuan, which would raise the tier"
    return (
        too_young(first.charge.current_name, measures["age"], bool(measures["grave_harm"])) or first.shortfall
    )


def _of_death(first: Standing, facts: str, measures: Measures) -> str | None:
    charge = first.charge
    if charge.name == KILLING and not measures["harm"]:
        return "the tier turns on whether the victim died, and that was not read from the facts"
    if not measures["death"]:
        return None
    if charge.name == KILLING and measures["provoked_killing"]:
        return "a court may find this killing minor, and then the tier is 3 to 10 years"
    if charge.chapter == OF_PROPERTY and charge.name not in BY_FORCE and measures["killed"]:
        return "the facts tell of a killing, for which the first charge does not answer"
    if (measures["deaths"] or 0) < 2:
        return doubt_of_intent(charge.name, facts)
    if charge.name in VIOLENT - {KILLING, *ABSORBING}:
        return "few training cases of this charge have several dead, so a fixed term may be far too light"
    return None


def _is_vast_and_open(first: Standing, measures: Measures) -> bool:
    turns_on_amount = first.charge.current_name in open_on_amount()
    return turns_on_amount and first.lowest < first.highest and (measures["largest_sum"] or 0) >= VAST_SUM


def is_unsure_total(read: Standing, measures: Measures, grounds: Grounds) -> bool:
    """Whether a doubted sum of several figures raised the tier. Courts then find a lower one time in four."""
    if not (read.lowest and read.measure == "amount" and "amount" in grounds.doubts):
        return False
    return (
        measures["amount"] == grounds.amount and sum(item.ground == "amount" for item in grounds.evidence) > 1
    )


def _has_larger_sum(read: Standing, month: str, measures: Measures) -> bool:
    """Of several defendants, it may well be another's."""
    largest, amount = measures["largest_sum"] or 0, measures["amount"] or 0
    if read.measure != "amount" or largest <= amount or (measures["accused"] or 0) > 1:
        return False
    return at_amount(largest, read.charge, month, measures).lowest > read.highest
