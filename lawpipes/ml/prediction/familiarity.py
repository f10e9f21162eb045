"""Whether a text is like the training texts, and whether it tells of a crime at all."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.prediction.cases import Facts
from lawpipes.ml.prediction.hashing import BITS, Hashed, owners_of
from lawpipes.ml.prediction.linear import Table, commonest, fit_svms

# A pair of characters is known once this many texts have it.
FEWEST_TEXTS = 3
# So many of the training texts would be flagged as too strange.
FLAGGED_SHARE = 0.005
# A short text's share of known pairs is mostly chance, so each text counts as having these known ones too.
GRACE = 20
NO_CRIME_NGRAMS, NO_CRIME_COST = 40_000, 1.0
# Of the linear model's score, which is 0 for a usual crime and up to 1.8 for a text that shows none
NO_CRIME_SCORE = 0.3


class Impression(NamedTuple):
    is_strange: bool
    no_crime: float

    def shows_no_crime(self, charge_probability: float) -> bool:
        """The surer the charge, the more it takes."""
        return self.no_crime > max(NO_CRIME_SCORE, charge_probability)


@dataclass(frozen=True)
class Familiarity:
    known: NDArray[np.bool_]
    least_share: float
    no_crime: Table | None  # None if every training text told of a crime

    @classmethod
    def of(cls, is_crime: Mapping[Facts, bool]) -> Self:
        hashed = Hashed.of(tuple(is_crime))
        keys = np.sort((owners_of(hashed.bounds) << BITS | hashed.pairs)[hashed.starts_pair])
        counts = np.bincount(keys[np.diff(keys, prepend=-1) > 0] % 2**BITS, minlength=2**BITS)
        # A new text doesn't count towards its own pairs, so neither does a training text.
        shares = _shares(counts > FEWEST_TEXTS, hashed)
        no_crime = None if all(is_crime.values()) else _fit_no_crime(hashed, list(is_crime.values()))
        return cls(counts >= FEWEST_TEXTS, float(np.quantile(shares, FLAGGED_SHARE)), no_crime)

    def impressions(self, hashed: Hashed) -> list[Impression]:
        strange = (_shares(self.known, hashed) < self.least_share).tolist()
        scores = self.no_crime.apply(hashed.bags)[:, 0].tolist() if self.no_crime else [0.0] * len(strange)
        return list(map(Impression, strange, scores))

    def to_primitives(self) -> tuple[bytes, float]:
        return np.packbits(self.known).tobytes(), self.least_share

    @classmethod
    def from_primitives(cls, known: bytes, least_share: float, no_crime: Table | None) -> Self:
        return cls(np.unpackbits(np.frombuffer(known, dtype=np.uint8)).view(bool), least_share, no_crime)


def _shares(known: NDArray[np.bool_], hashed: Hashed) -> NDArray[Any]:
    found = np.add.reduceat(known.take(hashed.pairs) & hashed.starts_pair, hashed.bounds[:-1], dtype=np.intp)
    return (found + GRACE) / (hashed.bounds[1:] - hashed.bounds[:-1] - 1 + GRACE)


def _fit_no_crime(hashed: Hashed, is_crime: list[bool]) -> Table:
    bags, truths = hashed.bags.matrix(), 1 - np.array(is_crime, dtype=np.float32)[:, None]
    selection = commonest(bags, NO_CRIME_NGRAMS)
    return Table.of(*selection, fit_svms(selection.matrix(bags), truths, np.ones_like(truths), NO_CRIME_COST))
