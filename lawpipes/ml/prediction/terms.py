"""One coherent answer from a distribution over terms: a class, months within it, and an interval."""

import math
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.criminal_law import CriminalLaw

Doubles = NDArray[np.float64]
# The terms that courts pronounce, nearly: they round more as terms grow.
TERMS = np.array(
    [*range(19), *range(20, 36, 2), *range(36, 60, 3), *range(60, 181, 6), 204, 240, 300, math.inf]
)
# Life and death count as this wherever terms are measured.
LONGEST_MONTHS = 360
LOG_TERMS = np.log1p(TERMS.clip(max=LONGEST_MONTHS))
COVERAGE = 0.8


class Answers(NamedTuple):
    """A row for each case."""

    class_probabilities: Doubles
    classes: NDArray[np.intp]
    months: Doubles
    intervals: Doubles


@dataclass(frozen=True)
class TermScale:
    """`TERMS` in the classes of one legal system."""

    law: CriminalLaw

    @cached_property
    def classes(self) -> NDArray[np.intp]:
        return np.array([self.law.term_class(months) for months in TERMS])

    @cached_property
    def members(self) -> Doubles:
        """Terms by classes: 1 where the term is in the class."""
        return np.eye(self.law.TERM_CLASSES)[self.classes]

    def nearest(self, months: float) -> int:
        """The place in `TERMS` of the nearest term of the same class."""
        gaps = np.abs(LOG_TERMS - math.log1p(min(months, LONGEST_MONTHS)))
        return int(np.where(self.classes == self.law.term_class(months), gaps, math.inf).argmin())

    def answers(self, probabilities: Doubles, class_weights: Any, tail: float) -> Answers:
        """The months are the median, moved if need be into the class; `tail` is cut from each end.

        If one distribution is to another as a rising function of the term, none of its answers is less.
        """
        by_class = probabilities @ self.members
        classes = (by_class * class_weights).argmax(axis=1)
        low, median, high = quantiles(probabilities, [tail, 0.5, 1 - tail])
        possible = (self.classes == classes[:, None]) & (probabilities > 0)
        chosen = median.clip(possible.argmax(axis=1), len(TERMS) - 1 - possible[:, ::-1].argmax(axis=1))
        ends = np.column_stack([np.minimum(low, chosen), np.maximum(high, chosen)])
        return Answers(by_class, classes, TERMS[chosen], TERMS[ends])


def quantiles(probabilities: Doubles, shares: list[float]) -> list[NDArray[np.intp]]:
    """For each share, its place in `TERMS` in each row."""
    below = probabilities.cumsum(axis=1)
    return [(below < share).sum(axis=1) for share in shares]


def covering_tail(probabilities: Doubles, truths: NDArray[np.intp]) -> float:
    """The tail that gives `COVERAGE`. It is over a tenth, since an interval takes in both its ends."""

    def miss(tail: float) -> float:
        low, high = quantiles(probabilities, [tail, 1 - tail])
        return abs(float(((low <= truths) & (truths <= high)).mean()) - COVERAGE)

    return min(np.linspace(0.05, 0.2, 31).tolist(), key=miss)
