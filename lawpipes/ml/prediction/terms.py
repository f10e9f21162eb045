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

    def answers(self, lawful: Doubles, class_weights: Any, possible: Doubles, tails: Doubles) -> Answers:
        """The months are the median of `lawful`, moved if need be into the class.

        The interval starts after the lower of `tails` in `possible`, and ends before the upper in `lawful`.
        If one distribution is to another as a rising function of the term, none of its answers is less.
        """
        by_class = lawful @ self.members
        weighed = by_class * class_weights
        # Life is one class against several of fixed terms, and would win though a fixed term is likelier.
        weighed[lawful[:, -1] < 0.5, self.classes[-1]] = 0
        classes = weighed.argmax(axis=1)
        median = (lawful.cumsum(axis=1) < 0.5).sum(axis=1)
        first, last = _ends((self.classes == classes[:, None]) & (lawful > 0))
        chosen = np.minimum(np.maximum(median, first), last)
        below, lawful_below = _below(possible), _below(lawful)
        # Nothing lies below no custody, so what can't be cut there is cut at the top.
        lower, upper = tails[:, :1], tails[:, 1:] + np.minimum(tails[:, :1], lawful_below[:, :1])
        low, _ = _ends((below >= lower) & (possible > 0))
        _, high = _ends((lawful_below <= 1 - upper) & (lawful > 0))
        ends = np.array([np.minimum(low, chosen), np.maximum(high, chosen)]).T
        return Answers(by_class, classes, TERMS[chosen], TERMS[ends])


def if_suspendable(values: Any, months: Any, longest: float) -> Any:
    """NaN where there is no term to suspend, or it is too long for that."""
    return np.where((months == 0) | (months > longest), np.nan, values)


def _below(chances: Doubles) -> Doubles:
    """Half of a term's own chance counts as below it.

    Else a usual term at an end, such as six months, would be taken in whole, and intervals around short
    terms would hold too much.
    """
    return chances.cumsum(axis=1) - chances / 2


def _ends(marked: NDArray[np.bool_]) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
    """The first and the last marked place of each row."""
    return marked.argmax(axis=1), len(TERMS) - 1 - marked[:, ::-1].argmax(axis=1)
