"""What each term counts for, and how grave facts are. Fitted once for each legal system.

They don't depend on what an index holds, so a score means the same in any index.
"""

from functools import cache
from pathlib import Path

import numpy as np

from lawpipes.lang.facts import FactReader, fact_reader
from lawpipes.ml.arrays import Arrays, Floats, arrays_from_bytes
from lawpipes.search.gravity import Gravity
from lawpipes.search.profile import TERM_BITS, Profile, Terms

SHIPPED = Path(__file__).parent / "trained"


class Weights:
    def __init__(self, reader: FactReader, arrays: Arrays) -> None:
        self.importance: Floats = np.full(1 << TERM_BITS, arrays["unknown"], np.float32)
        self.importance[np.cumsum(arrays["steps"])] = arrays["importance"]
        self._gravity = Gravity(reader, arrays) if "phrase_gravity" in arrays else None

    def weightiest(self, terms: Terms, count: int) -> Terms:
        return terms[np.argsort(-self.importance[terms], kind="stable")[:count]]

    def gravities(self, profile: Profile) -> list[float | None]:
        """For each party. None in a system with too few terms to fit them on."""
        return [*self._gravity.of(profile)] if self._gravity else [None] * len(profile.parties)


@cache
def weights_of(lang: str) -> Weights:
    """In a system without weights, all terms count alike."""
    path = SHIPPED / f"{lang}.npz"
    none = np.empty(0, np.int64)
    alike: Arrays = {"steps": none, "importance": none, "unknown": np.array(1)}
    return Weights(fact_reader(lang), arrays_from_bytes(path.read_bytes()) if path.exists() else alike)
