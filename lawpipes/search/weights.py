"""What each term counts for, and how grave facts are. Fitted once for each legal system.

They don't depend on what an index holds, so a score means the same in any index.
"""

import zlib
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
        offences, shares = (arrays.get(name, np.empty(0)).tolist() for name in ("offences", "offence_shares"))
        self._shares = dict(zip(offences, shares, strict=True))

    def share_of(self, offence: str) -> float:
        """Of judgments that convict of it; 0 for a rare one."""
        return self._shares.get(offence_hash(offence), 0)

    def weightiest(self, terms: Terms, count: int) -> Terms:
        if len(terms) <= count:
            return terms
        # The bits of a positive float sort as it does, and the term below them settles a tie.
        ranks = self.importance.take(terms).view(np.uint32).astype(np.int64) << TERM_BITS | terms
        return terms[ranks.argpartition(-count)[-count:]]

    def gravities(self, profile: Profile) -> list[float | None]:
        """For each party. None in a system with too few terms to fit them on."""
        return self._gravity.of(profile) if self._gravity else [None] * len(profile.parties)


def offence_hash(offence: str) -> int:
    return zlib.crc32(offence.encode(errors="replace"))


@cache
def weights_of(lang: str) -> Weights:
    """In a system without weights, all terms count alike."""
    path = SHIPPED / f"{lang}.npz"
    none = np.empty(0, np.int64)
    alike: Arrays = {"steps": none, "importance": none, "unknown": np.array(1)}
    return Weights(fact_reader(lang), arrays_from_bytes(path.read_bytes()) if path.exists() else alike)
