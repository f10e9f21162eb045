"""The least and the most that a compulsory fine may be."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from lawpipes.lang.criminal_law import Measures
from lawpipes.lang.zh.statute import parse_tiers
from lawpipes.lang.zh.thresholds import Standing, table

Bounds = tuple[float, float]


class Fine(NamedTuple):
    """A row of fines.csv, which explains the fields."""

    since: str
    bounds: Sequence[Bounds]
    measure: str
    times: Sequence[Bounds]  # one, if there is a measure


@cache
def fine_rules() -> dict[str, Fine]:
    return {
        row["charge"]: Fine(
            row["since"], parse_tiers(row["bounds"]), row["measure"], parse_tiers(row["times"])
        )
        for row in table("fines.csv")
    }


def _rule(read: Standing, month: str) -> Fine | None:
    rule = fine_rules().get(read.charge.current_name)
    return rule if rule and month >= rule.since else None


def fines_of(read: Standing, month: str, measures: Measures) -> Sequence[Bounds]:
    """For each open tier. Co-defendants share a multiple, so it binds only a sole one."""
    if not (rule := _rule(read, month)):
        return ()
    bounds = rule.bounds[read.lowest : read.highest + 1]
    if not rule.measure or (measures["accused"] or 0) > 1 or not (figure := measures[rule.measure]):
        return bounds
    fewest, most_times = rule.times[0]
    return [
        (max(least, fewest * figure), max(least, min(most, most_times * figure))) for least, most in bounds
    ]


def least_fine(read: Standing, month: str) -> float:
    """That of the lightest tier, which holds for a term below its own."""
    rule = _rule(read, month)
    return rule.bounds[0][0] if rule else 0
