"""Whether a text is like the training texts, by the share of its character pairs that they had."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.prediction.cases import BITS, Facts

# A pair is known once this many texts have it.
FEWEST_TEXTS = 3
# So many of the training texts would be flagged as too strange, and so many as too short.
FLAGGED_SHARE = 0.005


@dataclass(frozen=True)
class Familiarity:
    known: NDArray[np.bool_]
    least_share: float
    least_length: int

    @classmethod
    def of(cls, texts: Sequence[Facts]) -> Self:
        pairs = [facts.ngrams[-1] for facts in texts if len(facts.text) > 1]
        counts = np.bincount(np.concatenate([np.unique(found) for found in pairs]), minlength=2**BITS)
        # A new text doesn't count towards its own pairs, so neither does a training text.
        shares = [(counts[found] > FEWEST_TEXTS).mean() for found in pairs]
        shortest = np.quantile([len(facts.text) for facts in texts], FLAGGED_SHARE)
        return cls(counts >= FEWEST_TEXTS, float(np.quantile(shares, FLAGGED_SHARE)), int(shortest))

    def is_unfamiliar(self, facts: Facts) -> bool:
        known = self.known.take(facts.ngrams[-1])
        return len(facts.text) < self.least_length or bool(
            np.count_nonzero(known) < self.least_share * len(known)
        )

    def to_primitives(self) -> tuple[bytes, float, int]:
        return np.packbits(self.known).tobytes(), self.least_share, self.least_length

    @classmethod
    def from_primitives(cls, known: bytes, least_share: float, least_length: int) -> Self:
        return cls(np.unpackbits(np.frombuffer(known, dtype=np.uint8)).view(bool), least_share, least_length)
