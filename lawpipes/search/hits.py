"""The cases found, as rows, and the spread of their sentences."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from lawpipes.batch.rows import DEFENDANTS
from lawpipes.batch.texts import position_of
from lawpipes.columns import Codebook, Column
from lawpipes.io.rows import Row
from lawpipes.lang.facts import Fact
from lawpipes.results import Result, quotes
from lawpipes.search.comparison import Point

# Below this score, two cases share little but the language of courts.
CLOSE = 0.3
FEWEST_FOR_QUARTILES = 4

HIT: Codebook = {
    "score": Column(float, "How alike the cases are, from 0 to 1."),
    "close": Column(bool, f"The score is at least {CLOSE}."),
    "alike": Column(list[str], "What the case has in common with yours."),
    "differs": Column(
        list[str], "Where it differs. Where two things are set against each other, yours comes first."
    ),
    "passage": Column(str, "The sentence of its facts that matches best."),
    "passage_offsets": Column(list[int], "Where that starts and ends."),
    "copies": Column(list[str], "Other sources of the same judgment, which are not listed again."),
}
CODEBOOK: Codebook = {"source": DEFENDANTS.codebook["source"], **HIT, **DEFENDANTS.codebook}


@dataclass(frozen=True)
class Hit:
    result: Result
    party: int  # the defendant most like the query's, from 0
    score: float
    points: list[Point]
    passage: Fact | None
    is_numbered: bool  # its source is the position of a text in memory
    copies: list[str]

    def row(self) -> Row:
        result, extents = self.result, [self.passage[1:]] if self.passage else []
        own = {
            "source": position_of(result.source) if self.is_numbered else result.source,
            "score": self.score,
            "close": self.score >= CLOSE,
            "alike": [point.words for point in self.points if point.is_alike],
            "differs": [point.words for point in self.points if not point.is_alike],
            "passage": next(iter(quotes(result.text or "", extents)), None),
            "passage_offsets": [result.start + at for extent in extents for at in extent] or None,
            "copies": self.copies,
        }
        record = LAYOUT.rows(result)[self.party]
        return record | own


LAYOUT = replace(DEFENDANTS, codebook=CODEBOOK)


class Spread(NamedTuple):
    """Life and death are `math.inf`, and so rank above every term."""

    counted: int
    left_out: int  # hits with no sentence, or one in doubt
    not_imprisoned: int
    months: list[float]  # the least, the lower quartile, the median, the upper quartile and the most
    suspended: list[float]  # the suspended terms of those not imprisoned, the shortest first
    service_work: int

    def __str__(self) -> str:
        if not self.counted:
            return "None of these cases has a prison term that was read without doubt."
        least, lower, median, upper, most = (
            "life or death" if m == math.inf else f"{m:g}" for m in self.months
        )
        middle = f" middle half {lower} to {upper}," if self.counted >= FEWEST_FOR_QUARTILES else ""
        terms = least if least == most else f"median {median},{middle} all {least} to {most}"
        parts = [
            f"Months of unsuspended imprisonment in {self.counted} of {self.counted + self.left_out} cases:"
            f" {terms}.",
            self.service_work and f"Served as service work: {self.service_work}.",
            self.not_imprisoned and f"Not imprisoned: {self.not_imprisoned}.",
            self.suspended
            and f"Of those, {len(self.suspended)} had a suspended term:"
            f" median {_quantile(self.suspended, 0.5):g} months.",
            self.left_out and f"Left out, for a sentence that is missing or in doubt: {self.left_out}.",
        ]
        return " ".join(part for part in parts if isinstance(part, str))


def spread(rows: Iterable[Row]) -> Spread:
    """Of the unsuspended terms."""
    found = [(term_of(row), row) for row in rows]
    terms = sorted(months for months, _ in found if months is not None)
    quantiles = [_quantile(terms, quarter / 4) for quarter in range(5)] if terms else []
    suspended = sorted(filter(None, (row["suspended_total_months"] for months, row in found if months == 0)))
    service_work = sum(bool(months and row["service_work"]) for months, row in found)
    return Spread(len(terms), len(found) - len(terms), terms.count(0), quantiles, suspended, service_work)


def term_of(row: Row) -> float | None:
    """None where it is missing or in doubt."""
    if row["needs_review"]:
        return None
    return math.inf if row["life"] or row["death"] else row["prison_months"]


def _quantile(terms: Sequence[float], share: float) -> float:
    """NumPy's would be NaN beside an infinite term."""
    place = share * (len(terms) - 1)
    below, above = terms[math.floor(place)], terms[math.ceil(place)]
    return below if below == above else round(below + (above - below) * (place % 1), 2)
