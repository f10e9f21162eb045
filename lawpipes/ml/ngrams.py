"""Hashed character n-grams, computed for a whole text at once. Hashes keep names out of the weights."""

from collections.abc import Collection

import numpy as np
from numpy.typing import NDArray

# Stored weights depend on these two odd numbers.
_STEP = np.uint32(0x01000193)
_MIX = np.uint32(0x9E3779B1)


def code_points(text: str) -> NDArray[np.uint32]:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), dtype=np.uint32)


def hashed_ngrams(codes: NDArray[np.uint32], sizes: Collection[int], bits: int) -> list[NDArray[np.uint32]]:
    """For each size, ascending, the bucket below 2**bits of the n-gram that starts at each position."""
    buckets = []
    state = np.full(len(codes) + 1, _STEP)
    for size in range(1, max(sizes) + 1):
        state = (state[:-1] ^ codes[size - 1 :]) * _MIX
        state ^= state >> np.uint32(15)
        if size in sizes:
            buckets.append((state * _MIX) >> np.uint32(32 - bits))
    return buckets
