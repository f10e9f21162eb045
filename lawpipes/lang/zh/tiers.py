"""The terms that the law allows for given charges and facts, with the provisions that say so."""

import csv
import math
import re
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Allowed
from lawpipes.lang.zh.measures import HARMS
from lawpipes.lang.zh.statute import Charge, TermRange, charges

THRESHOLDS = Path(__file__).with_name("thresholds.csv")
OPEN_TIERS = Path(__file__).with_name("open_tiers.csv")
# Article 63 lets a court go one tier lower on each of these; the articles are 67, 27, 23, 68 and 17.
MITIGATING = (Factor.SURRENDER, Factor.ACCESSORY, Factor.ATTEMPT, Factor.COOPERATION, Factor.MINOR)
# Those that a defendant's grounds don't list, or that facts tell of in plain words
OTHER_MITIGATING = {
    "attempt": "未[果逞]|[未没]能?(?:成功|得手)",  # article 23: "to no avail", "did not succeed"
    "abandonment": "犯罪中止|自动放弃",  # article 24: "gave up of his own accord"
    "preparation": "犯罪预备",  # article 22
    "excessive_defence": "防卫过当",  # article 20
    "diminished_responsibility": "限[制定](?:刑事)?责任能力|部分刑事责任能力",  # article 18
    "deaf_or_blind": "聋哑|又聋又哑|系盲人",  # article 19
}
ANY_OTHER_MITIGATING = re.compile("|".join(OTHER_MITIGATING.values()))
# On these a court may remit the punishment altogether.
REMITTING = {"accessory", "abandonment", "preparation", "excessive_defence", "deaf_or_blind"}
LONGEST_FIXED = 180  # article 45
# Article 69: several terms are joined into at most 20 years, or 25 if they add up to 35.
JOINED, LONG_JOINED, LONG_SUM = 240, 300, 420
# Articles 72 and 74: no longer term is suspended, and none of a repeat offender.
LONGEST_SUSPENDED = 36
# Where the penalty is not in the article that defines the charge
PROVISIONS = {
    "贪污": "Criminal Law arts. 382 and 383",
    "受贿": "Criminal Law arts. 385, 386 and 383",
    "行贿": "Criminal Law arts. 389 and 390",
    "骗购外汇": "Decision on foreign exchange offences (1998) art. 1",
} | dict.fromkeys(
    ["放火", "爆炸", "决水", "投放危险物质", "以危险方法危害公共安全"], "Criminal Law arts. 114 and 115"
)
HARM_NAMES = dict(
    zip([*HARMS.values(), 4], ["slight injury", "minor injury", "serious injury", "a death"], strict=True)
)
# How each measure is told, and the unit of its thresholds
TOLD = {
    "amount": ("an amount of {}", "yuan"),
    "overdraft": ("an overdraft of {}", "yuan"),
    "tax": ("tax of {}", "yuan"),
    "sales": ("sales of {}", "yuan"),
    "drugs": ("drugs that count as {} of heroin", "g"),
    "timber": ("{} of timber", "m³"),
    "deaths": ("{}", "dead"),
    "deaths_at_fault": ("{}", "dead"),
    "seriously_injured": ("{}", "seriously injured"),
    "aggravated_robbery": (
        "robbery in a home, a bank or public transport, with a gun, as police or repeated",
        "",
    ),
    "fatal_flight": ("flight from a fatal accident", ""),
    "death_by_flight": ("a death caused by flight", ""),
    "repeated_dealing": ("dealing repeatedly or to many", ""),
    "tobacco_sales": ("tobacco sales of {}", "yuan"),
    "loss": ("a loss of {}", "yuan"),
    "gains": ("unlawful gains of {}", "yuan"),
    "hazardous_waste": ("{} of hazardous waste", "t"),
    "firearms": ("{}", "firearms"),
    "records_sold": ("the sale of {}", "records"),
    "poppies": ("{}", "poppy plants"),
    "gang_rape": ("rape by several", ""),
    "armed": ("fighting with weapons", ""),
}
GAPS = {
    "province": "each province sets the next tier's threshold between {} and {}",
    "circumstances": "the next tier starts at {1}, or at {0} with aggravating circumstances",
}


class Threshold(NamedTuple):
    measure: str
    may: float
    must: float
    gap: str
    since: str
    source: str


class Standing(NamedTuple):
    """The tiers that the facts leave open to one charge."""

    charge: Charge
    lowest: int
    highest: int
    basis: str
    source: str

    def tier(self, steps_up: int) -> TermRange:
        return self.charge.tiers[min(self.lowest + steps_up, self.highest)]


@cache
def thresholds() -> dict[str, dict[int, list[Threshold]]]:
    """By charge and tier. A tier's first threshold is the usual one."""
    table: dict[str, dict[int, list[Threshold]]] = {}
    for row in _rows(THRESHOLDS):
        limits = float(row["may"]), float(row["must"] or math.inf)
        threshold = Threshold(row["measure"], *limits, row["gap"], row["since"], row["source"])
        for name in row["charges"].split():
            table.setdefault(name, {}).setdefault(int(row["tier"]), []).append(threshold)
    return table


@cache
def open_tier_notes() -> dict[str, str]:
    return {name: row["note"] for row in _rows(OPEN_TIERS) for name in row["charges"].split()}


def _rows(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as lines:
        return list(csv.DictReader(line for line in lines if not line.startswith("#")))


def allowed(
    names: Sequence[str], facts: str, month: str, measures: Mapping[str, float], grounds: Grounds
) -> Allowed:
    if sum("amount" in _measured_by(name) for name in names) > 1:
        # One total can't be shared out among the charges.
        measures = {name: value for name, value in measures.items() if name != "amount"}
    standings = [_standing(charges()[name], month, measures) for name in names]
    gravest = max(standings, key=lambda standing: standing.tier(0))
    steps = range(1 + max(standing.highest - standing.lowest for standing in standings))
    tiers = [_joined([standing.tier(step) for standing in standings]) for step in steps]
    mitigating = _mitigating(facts, grounds) if tiers[0].low else []
    lowest = tiers[0].low
    if mitigating:
        below = gravest.lowest - len(mitigating)
        lowest = gravest.charge.tiers[below].low if below >= 0 and REMITTING.isdisjoint(mitigating) else 0
    provisions = [_provision(standing.charge) for standing in standings]
    provisions += [gravest.source, "Criminal Law art. 69" if len(names) > 1 else ""]
    return Allowed(
        tiers=tiers,
        lowest=lowest,
        highest=max(tier.high for tier in tiers),
        longest_fixed=LONG_JOINED if len(names) > 1 else LONGEST_FIXED,
        provision="; ".join(dict.fromkeys(filter(None, provisions))),
        basis=_explained(gravest, grounds, len(tiers) > 1),
        mitigating=mitigating,
        longest_suspended=0 if Factor.RECIDIVIST in grounds.factors else LONGEST_SUSPENDED,
        fined=any(standing.charge.fined for standing in standings),
    )


def _explained(standing: Standing, grounds: Grounds, is_open: bool) -> str:
    parts = [standing.basis]
    if standing.basis and grounds.doubts.keys() & {"amount", "drug_grams"}:
        parts.append("check the figure, which was added up from the facts")
    if standing.lowest < standing.highest:
        parts.append(open_tier_notes().get(standing.charge.current_name, ""))
    if is_open:
        parts.append("several tiers are open, and this one is only predicted")
    if explained := "; ".join(filter(None, parts)):
        return explained
    return (
        "the charge has one tier"
        if len(standing.charge.tiers) == 1
        else "the facts show no ground for a heavier tier"
    )


@cache
def _measured_by(name: str) -> set[str]:
    """Fraud by contract and its like have no national thresholds, yet claim their part of an amount."""
    charge = charges()[name]
    measures = {t.measure for tier in thresholds().get(charge.current_name, {}).values() for t in tier}
    return measures | {"amount"} if charge.chapter in (3, 5, 8) else measures


def _standing(charge: Charge, month: str, measures: Mapping[str, float]) -> Standing:
    by_tier = thresholds().get(charge.current_name)
    if not by_tier:
        return Standing(charge, 0, len(charge.tiers) - 1, "", "")
    lowest = highest = 0
    reached = None
    for number in range(1, len(charge.tiers)):
        own = by_tier.get(number, [])
        if met := [t for t in own if measures.get(t.measure, 0) >= t.must and (t.may or month >= t.since)]:
            lowest, highest, reached = number, number, met[0]
        elif highest == number - 1 and (
            not own
            or own[0].measure not in measures
            or month < own[0].since
            or any(measures.get(t.measure, 0) >= t.may for t in own)
        ):
            highest = number
    ahead = next((by_tier[number][0] for number in sorted(by_tier) if number > lowest), None)
    if ahead and not (ahead.measure in measures and ahead.may and ahead.must < math.inf):
        ahead = None
    if not (deciding := reached or ahead):
        return Standing(charge, lowest, highest, "", "")
    return Standing(charge, lowest, highest, _basis(reached, ahead, month, measures), deciding.source)


def _basis(
    reached: Threshold | None, ahead: Threshold | None, month: str, measures: Mapping[str, float]
) -> str:
    measure = next(threshold.measure for threshold in (reached, ahead) if threshold)
    if measure == "harm":
        return HARM_NAMES[int(measures[measure])]
    told, unit = TOLD[measure]

    def shown(value: float) -> str:
        return f"{value:,.2f}".rstrip("0").rstrip(".") + f" {unit}"

    parts = [told.format(shown(measures[measure]))]
    if reached and unit:
        everywhere = " in every province" if reached.gap == "province" else ""
        parts.append(f"the tier applies from {shown(reached.must)}{everywhere}")
    if ahead and ahead.measure == measure:
        parts.append(
            GAPS.get(ahead.gap, "a heavier tier starts at {}").format(shown(ahead.may), shown(ahead.must))
        )
        if month < ahead.since:
            parts.append(f"lower thresholds held before {ahead.since}")
    return "; ".join(parts)


def _joined(tiers: Sequence[TermRange]) -> TermRange:
    if len(tiers) == 1:
        return tiers[0]
    total = sum(tier.high for tier in tiers)
    limit = total if total == math.inf else LONG_JOINED if total >= LONG_SUM else JOINED
    return TermRange(max(tier.low for tier in tiers), min(total, limit))


def _mitigating(facts: str, grounds: Grounds) -> list[str]:
    found = [factor.value for factor in MITIGATING if factor in grounds.factors]
    if ANY_OTHER_MITIGATING.search(facts):
        found += [name for name, cue in OTHER_MITIGATING.items() if re.search(cue, facts)]
    return list(dict.fromkeys(found))


def _provision(charge: Charge) -> str:
    inserted = f"-{charge.insertion}" if charge.insertion else ""
    return PROVISIONS.get(charge.current_name) or f"Criminal Law art. {charge.article}{inserted}"
