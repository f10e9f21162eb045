"""What each term counts for, and how grave it makes the facts. Fitted once for each legal system.

They don't depend on what an index holds, so a score means the same in any index.
"""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Arrays, Floats, arrays_from_bytes
from lawpipes.search.profile import TERM_BITS, Party, Profile, Terms, marks_of

SHIPPED = Path(__file__).parent / "trained"
MARK_BITS = 16
MARK_VALUE = 0.2  # beside the terms, whose weights are scaled to a length of 1


class Weights:
    def __init__(self, arrays: Arrays) -> None:
        known = np.cumsum(arrays["steps"])
        self.importance: Floats = np.full(1 << TERM_BITS, arrays["unknown"], np.float32)
        self.importance[known] = arrays["importance"]
        self._of_terms: Floats = np.zeros(1 << TERM_BITS, np.float32)
        self._of_marks = arrays.get("mark_gravity")
        if self._of_marks is not None:
            self._of_terms[known] = arrays["term_gravity"]
            self._intercept = float(arrays["intercept"])

    def unit(self, terms: Terms) -> Floats:
        importance = self.importance[terms]
        return importance / (np.linalg.norm(importance) or 1)

    def weightiest(self, terms: Terms, count: int) -> Terms:
        return terms[np.argsort(-self.importance[terms], kind="stable")[:count]]

    def gravities(self, profile: Profile) -> list[float | None]:
        """For each party, the square root of the months that such facts tend to bring. None if not fitted."""
        if self._of_marks is None:
            return [None] * len(profile.parties)
        of_words = self._intercept + float(self.unit(profile.terms) @ self._of_terms[profile.terms])
        of_marks = (
            self._of_marks[hashed_marks(profile, party)].sum(dtype=float) for party in profile.parties
        )
        return [round(of_words + MARK_VALUE * float(each), 2) for each in of_marks]


def hashed_marks(profile: Profile, party: Party) -> NDArray[np.int64]:
    hashes: Iterable[int] = {
        zlib.crc32(mark.encode()) % (1 << MARK_BITS) for mark in marks_of(profile, party)
    }
    return np.fromiter(hashes, np.int64)


@cache
def weights_of(lang: str) -> Weights:
    """In a system without weights, all terms count alike."""
    path = SHIPPED / f"{lang}.npz"
    none = np.empty(0, np.int64)
    alike: Arrays = {"steps": none, "importance": none, "unknown": np.array(1)}
    return Weights(arrays_from_bytes(path.read_bytes()) if path.exists() else alike)
