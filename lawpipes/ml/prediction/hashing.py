"""The n-grams and clauses of many facts, end to end, so that each step is one NumPy call for them all."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.prediction.cases import Case, Facts

if TYPE_CHECKING:
    from scipy.sparse import csr_array

Places = NDArray[np.intp]
NGRAM_SIZES = (1, 2)
BITS = 20
_ZERO = np.uint32(ord("0"))


def gathered(bounds: Places, rows: Any) -> tuple[Places, Places]:
    """The places within these rows of a ragged array, and the rows' bounds among those places."""
    starts = bounds.take(rows)
    counts = bounds[1:].take(rows) - starts
    new = np.zeros(len(counts) + 1, dtype=np.intp)
    counts.cumsum(out=new[1:])
    return np.arange(new[-1]) + (starts - new[:-1]).repeat(counts), new


def owners_of(bounds: Places, dtype: Any = np.intp) -> NDArray[Any]:
    """The row of each place."""
    return np.arange(len(bounds) - 1, dtype=dtype).repeat(bounds[1:] - bounds[:-1])


class Bags(NamedTuple):
    """Each text's buckets, ascending, and how much it has of each."""

    buckets: NDArray[np.uint32]
    values: Floats
    bounds: Places

    @classmethod
    def of_keys(cls, keys: NDArray[Any], values: Floats, count: int) -> Self:
        """A key has its text's number above the bucket, so that one sort serves all the bags."""
        bounds = keys.searchsorted(np.arange(count + 1, dtype=keys.dtype) << BITS)
        return cls((keys & (2**BITS - 1)).astype(np.uint32, copy=False), values, bounds)

    def take(self, rows: Any) -> "Bags":
        places, bounds = gathered(self.bounds, rows)
        return Bags(self.buckets.take(places), self.values.take(places), bounds)

    def matrix(self) -> "csr_array":
        from scipy.sparse import csr_array

        places = self.buckets.astype(np.int32), self.bounds.astype(np.int32)
        return csr_array((self.values, *places), (len(self.bounds) - 1, 2**BITS))


class Hashed(NamedTuple):
    rows: dict[Facts, int]
    bounds: Places  # of each text among the characters
    codes: NDArray[np.uint32]  # the characters, with every digit a zero: dates and amounts hardly ever recur
    singles: NDArray[np.uint32]  # the bucket of each character ...
    pairs: NDArray[np.uint32]  # ... and of the pair that it starts
    starts_pair: NDArray[np.bool_]  # the last of a text starts none
    bags: Bags
    clauses: Places  # the bounds of each clause among the characters
    text_clauses: Places  # the bounds of each text among the clauses

    @classmethod
    def of(cls, many: tuple[Facts, ...]) -> Self:
        """No text is empty."""
        bounds = np.array([0, *accumulate([len(facts.text) for facts in many])])
        codes = code_points("".join([facts.text for facts in many]) + " ")
        codes = np.where(codes - _ZERO < 10, _ZERO, codes)
        singles, pairs = hashed_ngrams(codes, NGRAM_SIZES, BITS)
        codes, singles = codes[:-1], singles[:-1]
        starts_pair = np.ones(len(codes), dtype=bool)
        starts_pair[bounds[1:] - 1] = False

        owners = owners_of(bounds, np.min_scalar_type(len(many) << BITS)) << BITS
        keys = np.concatenate([owners | singles, (owners | pairs)[starts_pair]])
        keys.sort()
        runs = np.concatenate([[True], keys[1:] != keys[:-1], [True]]).nonzero()[0]
        bags = Bags.of_keys(
            keys.take(runs[:-1]), 1 + np.log(runs[1:] - runs[:-1], dtype=np.float32), len(many)
        )

        ends = (codes == code_points(many[0].law.CLAUSE_ENDS)[:, None]).any(axis=0) >= starts_pair
        clauses = np.concatenate([[True], ends]).nonzero()[0]
        rows = {facts: row for row, facts in enumerate(many)}
        return cls(
            rows, bounds, codes, singles, pairs, starts_pair, bags, clauses, clauses.searchsorted(bounds)
        )


_last_batch = lru_cache(maxsize=1)(Hashed.of)
forget_last_batch = _last_batch.cache_clear


def hashed_for(cases: Sequence[Case]) -> tuple[Hashed, Places]:
    """The facts of the cases, and each case's row in them. The encoder and the decoder ask in turn."""
    hashed = _last_batch(tuple(dict.fromkeys([case.facts for case in cases])))
    return hashed, np.array([hashed.rows[case.facts] for case in cases])
