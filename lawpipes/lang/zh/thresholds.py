"""Which tiers of one charge the facts leave open, and why."""

import csv
import math
from collections import ChainMap
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lawpipes.lang.criminal_law import Measures
from lawpipes.lang.zh.figures import FIGURES
from lawpipes.lang.zh.manners import MANNERS
from lawpipes.lang.zh.statute import Charge, TermRange, charges, parse_tiers

HARM_NAMES = ("", "slight injury", "minor injury", "serious injury", "a death")
# How each measure is told, and the unit of its thresholds
TOLD = (
    {
        "amount": ("an amount of {}", "yuan"),
        "largest_sum": ("a sum of {}", "yuan"),
        "drugs": ("drugs that count as {} of heroin", "g"),
        "blood_alcohol": ("blood alcohol of {}", "mg in 100 ml"),
        "harm": ("{}", ""),
        "deaths": ("{}", "dead"),
        "grave_harm": ("serious injury or a death", ""),
        "death": ("a death", ""),
    }
    | {name: (figure.wording.told, figure.unit) for name, figure in FIGURES.items()}
    | {name: (manner.told, "") for name, manner in MANNERS.items()}
)
GAPS = {
    "province": "each province sets the next tier's threshold between {} and {}",
    "circumstances": "the next tier starts at {1}, or at {0} with aggravating circumstances",
    "practice": "no national figure: local courts start the next tier between about {} and {}",
}
CAVEATS = {"recalled": " (from memory: check it)"}
# "Nearly 500,000 yuan" is below that threshold, so it counts as this much less.
JUST_UNDER = 1
NOT_READ = "none was read from the facts"
# A measure this far below or above its threshold, as a logarithm, says no more about the term.
FARTHEST = 6


class Threshold(NamedTuple):
    """A row of thresholds.csv, which explains the fields."""

    measure: str
    when: str
    may: float
    must: float
    gap: str
    since: str
    until: str
    before: float | None
    source: str
    is_figure: bool  # a sum or a count, and no manner or grade of harm

    def holds(self, month: str, measures: Measures) -> bool:
        if (month < self.since and self.before is None) or "" < self.until <= month:
            return False
        if self.when[:1] == "!":
            return not measures[self.when[1:]]
        return not self.when or bool(measures[self.when])

    def least(self, month: str) -> float:
        return self.may if month >= self.since else self.before or 0


class Standing(NamedTuple):
    charge: Charge
    tiers: tuple[TermRange, ...]  # all that it had at the time
    lowest: int
    highest: int
    reach: float | None = None
    shortfall: str | None = None  # how the facts fall short of any crime
    basis: str = ""
    source: str = ""
    measure: str = ""  # that the basis tells of
    toward_next: float = 0

    def tier(self, steps_up: int) -> TermRange:
        return self.tiers[min(self.lowest + steps_up, self.highest)]


def table(name: str) -> list[dict[str, str]]:
    """A row for each charge that a line of the file lists."""
    with Path(__file__).with_name(name).open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(line for line in lines if not line.startswith("#"))
        return [row | {"charge": charge} for row in rows for charge in row["charges"].split()]


@cache
def thresholds() -> dict[str, dict[int, list[Threshold]]]:
    """By charge and tier."""
    found: dict[str, dict[int, list[Threshold]]] = {}
    for row in table("thresholds.csv"):
        since, _, until = row["since"].partition("/")
        threshold = Threshold(
            measure=row["measure"],
            when=row["when"],
            may=float(row["may"]),
            must=float(row["must"] or math.inf),
            gap=row["gap"],
            since=since,
            until=until,
            before=float(row["before"]) if row["before"] else None,
            source=row["source"] + CAVEATS.get(row["evidence"], ""),
            is_figure=bool(TOLD[row["measure"]][1]),
        )
        found.setdefault(row["charge"], {}).setdefault(int(row["tier"]), []).append(threshold)
    return found


@cache
def former_tiers() -> dict[str, tuple[str, tuple[TermRange, ...]]]:
    return {row["charge"]: (row["until"], parse_tiers(row["tiers"])) for row in table("former_tiers.csv")}


def standing(charge: Charge, month: str, measures: Measures) -> Standing:
    until, tiers = former_tiers().get(charge.current_name, ("", ()))
    tiers = tiers if month < until else charge.tiers
    if not (own := thresholds().get(charge.current_name)):
        return Standing(charge, tiers, 0, len(tiers) - 1)
    lowest = highest = 0
    reached = ahead = reach = None
    for number in range(1, len(tiers)):
        rows = [row for row in own.get(number, ()) if row.holds(month, measures)]
        given = [(row, value) for row in rows if (value := measures[row.measure]) is not None]
        if reach is None and given:
            reach = _reach(given)
        for row, value in given:
            if value >= row.must:
                lowest, highest, reached, ahead = number, number, row, None
                break
            if not ahead and (row.is_figure or (row.measure == "harm" and row.may)):
                ahead = row
        else:
            if highest == number - 1 and _is_open(rows, given, month):
                highest = number
    shortfall = None if lowest else _shortfall(own.get(0, []), month, measures)
    if not (deciding := reached or ahead):
        return Standing(charge, tiers, lowest, highest, reach, shortfall, _lacking(own, month, measures))
    basis = _basis(deciding, reached, ahead, month, measures)
    toward = _through_band(ahead, measures) if ahead else 0
    return Standing(
        charge, tiers, lowest, highest, reach, shortfall, basis, deciding.source, deciding.measure, toward
    )


def supposing(changed: Measures, charge: Charge, month: str, measures: Measures) -> Standing:
    return standing(charge, month, ChainMap(changed, measures))  # type: ignore[arg-type]


def at_amount(amount: float | None, charge: Charge, month: str, measures: Measures) -> Standing:
    return supposing({"amount": amount}, charge, month, measures)


@cache
def claims_amount(name: str) -> bool:
    """Economic, property and corruption offences do, even those without thresholds."""
    charge = charges()[name]
    rows = (row for tier in thresholds().get(charge.current_name, {}).values() for row in tier)
    return charge.chapter in (3, 5, 8) or any(row.measure == "amount" for row in rows)


def _through_band(row: Threshold, measures: Measures) -> float:
    """From 0 where the first province starts the tier to 1 where the last does, by the logarithm."""
    value = measures[row.measure] or 0
    if row.gap not in ("province", "practice") or value <= row.may:
        return 0
    return math.log(value / row.may) / math.log(row.must / row.may)


def _is_open(rows: list[Threshold], given: list[tuple[Threshold, float]], month: str) -> bool:
    """Only its usual measure can close a tier, or another of which the law gives a band in its place."""
    is_closed = False
    for row, value in given:
        if value >= row.least(month):
            return True
        is_closed = is_closed or row is rows[0] or row.gap == "province"
    return not is_closed


def _reach(given: list[tuple[Threshold, float]]) -> float | None:
    """The logarithm of how many times over the facts meet a tier's figure."""
    ratios = [
        value / (row.must if row.must < math.inf else row.may)
        for row, value in given
        if value and row.is_figure
    ]
    return min(max(math.log(max(ratios)), -FARTHEST), FARTHEST) if ratios else None


def _shown(measure: str, value: float) -> str:
    if measure == "harm":
        return HARM_NAMES[int(value)]
    return f"{value:,.{2 if value >= 1 else 4}f}".rstrip("0").rstrip(".") + f" {TOLD[measure][1]}"


def _told(measure: str, measures: Measures) -> str:
    value = measures[measure] or 0
    if measure == "amount" and measures["nearly"]:
        return f"an amount of just under {_shown(measure, value + JUST_UNDER)}"
    return TOLD[measure][0].format(_shown(measure, value))


def _lacking(own: dict[int, list[Threshold]], month: str, measures: Measures) -> str:
    """Says so if a deciding sum or weight is missing: the tier then predicted is mostly the lightest."""
    for row in (row for tier, rows in own.items() if tier for row in rows):
        if row.may and TOLD[row.measure][1] in ("yuan", "g") and row.holds(month, measures):
            told = (
                TOLD[row.measure][0].partition(" of {}")[0] if row.measure != "drugs" else "the drugs' weight"
            )
            return f"the tier turns on {told}, and {NOT_READ}" if measures[row.measure] is None else ""
    return ""


def _shortfall(rows: list[Threshold], month: str, measures: Measures) -> str | None:
    for row in rows:
        if (value := measures[row.measure]) is None or value >= row.may:
            continue
        # A larger sum elsewhere in the facts may be the true amount.
        may_be_more = row.measure == "amount" and (measures["largest_sum"] or 0) >= row.may
        if not may_be_more and row.holds(month, measures):
            needs = f"the charge needs {_shown(row.measure, row.may)} or more"
            source = f" ({row.source})" if row.source else ""
            return f"{_told(row.measure, measures)} may be no crime: {needs}{source}"
    return None


def _basis(
    deciding: Threshold, reached: Threshold | None, ahead: Threshold | None, month: str, measures: Measures
) -> str:
    measure = deciding.measure
    told = _told(measure, measures)
    if deciding.when in MANNERS and MANNERS[deciding.when].told:
        told = f"{MANNERS[deciding.when].told}, with {told}"
    if not deciding.is_figure:
        return told
    return told + _thresholds_told(measure, reached, ahead, bool(ahead and month < ahead.since))


@cache
def _thresholds_told(
    measure: str, reached: Threshold | None, ahead: Threshold | None, were_lower: bool
) -> str:
    parts = [""]
    if reached:
        where = {"province": " in every province", "practice": " in courts' practice"}.get(reached.gap, "")
        parts.append(f"the tier applies from {_shown(measure, reached.must)}{where}")
    if ahead and ahead.measure == measure:
        if ahead.must == math.inf:
            parts.append(f"a heavier tier can apply from {_shown(measure, ahead.may)}")
        else:
            bounds = _shown(measure, ahead.may), _shown(measure, ahead.must)
            parts.append(GAPS.get(ahead.gap, "a heavier tier starts at {1}").format(*bounds))
        if were_lower:
            parts.append(f"lower thresholds held before {ahead.since}")
    return "; ".join(parts)
