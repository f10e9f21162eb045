"""What the summary component asks of a model, and how its choice is measured."""

from abc import ABC, abstractmethod
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import ClassVar

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.judgment import Extent
from lawpipes.lang.summary import Candidates
from lawpipes.ml.arrays import Arrays

Labelled = tuple[Candidates, NDArray[np.bool_]]

# A sentence is important when this many of its characters, or half of them, are underlined.
ENOUGH_UNDERLINED = 20


class SentenceScorer(ABC):
    reads_opinions: ClassVar[bool] = False

    @abstractmethod
    def fit(self, judgments: Iterable[Labelled]) -> Arrays: ...

    @abstractmethod
    def load(self, weights: Arrays) -> None: ...

    @abstractmethod
    def importances(self, judgments: Sequence[Candidates]) -> list[NDArray[np.float64]]:
        """From 0 to 1, for each judgment's candidates, of which it has at least one."""

    @abstractmethod
    def select(self, importances: NDArray[np.float64]) -> list[int]:
        """The rows of the summary, in order."""


def overlaps(sentences: Sequence[Extent], extents: Iterable[Extent]) -> NDArray[np.int64]:
    """How many characters of each sentence the extents cover. The sentences are in text order."""
    starts, ends = [start for start, _ in sentences], [end for _, end in sentences]
    covered = np.zeros(len(sentences), dtype=np.int64)
    for start, end in extents:
        for row in range(bisect_right(ends, start), bisect_left(starts, end)):
            covered[row] += min(end, ends[row]) - max(start, starts[row])
    return covered


def underlined(sentences: Sequence[Extent], underlines: Iterable[Extent]) -> NDArray[np.bool_]:
    return overlaps(sentences, underlines) >= np.minimum(ENOUGH_UNDERLINED, _halves(sentences))


def covered(sentences: Sequence[Extent], extents: Iterable[Extent]) -> NDArray[np.bool_]:
    return overlaps(sentences, extents) >= _halves(sentences)


def _halves(sentences: Sequence[Extent]) -> NDArray[np.float64]:
    return np.array([(end - start) / 2 for start, end in sentences])


@dataclass
class SummaryScore:
    """Precision, recall and F1 over the sentences of all judgments, and how often the best one is right."""

    hits: int = 0
    chosen: int = 0
    wanted: int = 0
    best_hits: int = 0
    judgments: int = 0

    def add(self, sentences: Sequence[Extent], gold: NDArray[np.bool_], ranked: Sequence[Extent]) -> None:
        """`ranked` is the summary, best first. A gold sentence counts as chosen when it covers half of it."""
        chosen = covered(sentences, ranked)
        self.hits += int(gold[chosen].sum())
        self.chosen += int(chosen.sum())
        self.wanted += int(gold.sum())
        self.best_hits += bool(ranked and gold[overlaps(sentences, ranked[:1]).argmax()])
        self.judgments += 1

    def to_dict(self) -> dict[str, float]:
        return {
            "p": self.hits / max(1, self.chosen),
            "r": self.hits / max(1, self.wanted),
            "f": 2 * self.hits / max(1, self.chosen + self.wanted),
            "top1": self.best_hits / max(1, self.judgments),
        }
