"""How far each unit of the facts is from the defendant (Xu et al. 2020, figure 3)."""

from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.judgment import Extent


def relative_positions(starts: Sequence[int], mentions: Iterable[Extent], blank: int) -> NDArray[np.int64]:
    """For the units of one sentence, given by where they start, the steps to the nearest unit of a mention.

    Distances stop at `blank - 1`. A sentence that does not name the defendant is `blank` throughout.
    """
    offsets = np.asarray(starts)
    named = np.zeros(len(offsets), dtype=bool)
    for start, end in mentions:
        named |= (start <= offsets) & (offsets < end)
    if not named.any():
        return np.full(len(offsets), blank, dtype=np.int64)
    distances = np.abs(np.arange(len(offsets))[:, None] - np.flatnonzero(named)).min(axis=1)
    return np.minimum(distances, blank - 1)
