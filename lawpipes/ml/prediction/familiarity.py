"""Whether a text is like the training texts, and whether it tells of a crime at all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.prediction.cases import BITS, Facts
from lawpipes.ml.prediction.linear import Table, commonest, fit_svms, stack

# A pair of characters is known once this many texts have it.
FEWEST_TEXTS = 3
# So many of the training texts would be flagged as too strange.
FLAGGED_SHARE = 0.005
# A short text's share of known pairs is mostly chance, so each text counts as having these known ones too.
GRACE = 20
NO_CRIME_NGRAMS, NO_CRIME_COST = 40_000, 1.0
# Of the linear model's score, which is 0 for a usual crime and up to 1.8 for a text that shows none
NO_CRIME_SCORE = 0.3


@dataclass(frozen=True)
class Familiarity:
    known: NDArray[np.bool_]
    least_share: float
    no_crime: Table | None  # None if every training text told of a crime

    @classmethod
    def of(cls, is_crime: Mapping[Facts, bool]) -> Self:
        pairs = [facts.ngrams[-1] for facts in is_crime]
        counts = np.bincount(np.concatenate([np.unique(found) for found in pairs]), minlength=2**BITS)
        # A new text doesn't count towards its own pairs, so neither does a training text.
        shares = [_share(counts[found] > FEWEST_TEXTS) for found in pairs]
        no_crime = None if all(is_crime.values()) else _fit_no_crime(is_crime)
        return cls(counts >= FEWEST_TEXTS, float(np.quantile(shares, FLAGGED_SHARE)), no_crime)

    def is_strange(self, facts: Facts) -> bool:
        return _share(self.known.take(facts.ngrams[-1])) < self.least_share

    def shows_no_crime(self, facts: Facts, charge_probability: float) -> bool:
        """The surer the charge, the more it takes."""
        least = max(NO_CRIME_SCORE, charge_probability)
        return self.no_crime is not None and self.no_crime.apply(facts.bag).item() > least

    def to_primitives(self) -> tuple[bytes, float]:
        return np.packbits(self.known).tobytes(), self.least_share

    @classmethod
    def from_primitives(cls, known: bytes, least_share: float, no_crime: Table | None) -> Self:
        return cls(np.unpackbits(np.frombuffer(known, dtype=np.uint8)).view(bool), least_share, no_crime)


def _share(known: NDArray[np.bool_]) -> float:
    return (np.count_nonzero(known) + GRACE) / (len(known) + GRACE)


def _fit_no_crime(is_crime: Mapping[Facts, bool]) -> Table:
    bags = stack([facts.bag for facts in is_crime])
    truths = 1 - np.array(list(is_crime.values()), dtype=np.float32)[:, None]
    selection = commonest(bags, NO_CRIME_NGRAMS)
    return Table.of(*selection, fit_svms(selection.matrix(bags), truths, np.ones_like(truths), NO_CRIME_COST))
