"""A judgment's sentences as arrays: bags of hashed n-grams, and where each stands among the others."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.summary import Candidates
from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams

# Longer reasons are read in equal parts, since comparing sentences takes time quadratic in their number.
WINDOW = 500
COMPARISON_BITS = 12
FARTHEST_CUE = 30


class Field(NamedTuple):
    """A part of each sentence that has a bag of n-grams to itself."""

    characters: slice
    sizes: tuple[int, ...]
    bits: int


FIELDS = (
    Field(slice(None), (2, 3), 16),
    Field(slice(None, 16), (1, 2, 3, 4), 14),
    Field(slice(-16, None), (1, 2, 3, 4, 6), 14),
)
BUCKETS = sum(1 << field.bits for field in FIELDS)


class Features(NamedTuple):
    """Sentence `i` has the bags `i * len(FIELDS)` and onwards, one for each field."""

    buckets: NDArray[np.int32]  # of all the bags, one after another
    bag_sizes: NDArray[np.int64]
    dense: Floats


def windows_of(candidates: Candidates) -> Iterator[Features]:
    count = len(candidates.wordings)
    if not count:
        return
    _, opinion_buckets = _ngrams([candidates.opinions], (2,), COMPARISON_BITS)
    opinions = np.log1p(np.bincount(opinion_buckets, minlength=1 << COMPARISON_BITS), dtype=np.float32)
    for rows in np.array_split(np.arange(count), -(-count // WINDOW)):
        texts, cues = candidates.wordings[rows[0] : rows[-1] + 1], candidates.cues[rows]
        counts = np.column_stack([candidates.traits[rows], _places(texts), _cue_distances(cues)])
        dense = np.column_stack([np.log1p(counts), cues, _likenesses(texts, cues, opinions)])
        yield Features(*_bags(texts), dense.astype(np.float32))


def _ngrams(texts: Sequence[str], sizes: tuple[int, ...], bits: int) -> tuple[NDArray, NDArray]:
    """The row and the bucket of each n-gram. Marks at both ends of a text tell its first and last ones."""
    rows = np.repeat(np.arange(len(texts)), [len(text) + 2 for text in texts])
    hashes = hashed_ngrams(code_points("\2" + "\3\2".join(texts) + "\3"), sizes, bits)
    starts = [np.flatnonzero(rows[: len(found)] == rows[len(rows) - len(found) :]) for found in hashes]
    buckets = [found[inside] for found, inside in zip(hashes, starts, strict=True)]
    return rows[np.concatenate(starts)], np.concatenate(buckets)


def _bags(texts: Sequence[str]) -> tuple[NDArray[np.int32], NDArray[np.int64]]:
    keys, first_bucket = [], 0
    for index, field in enumerate(FIELDS):
        rows, buckets = _ngrams([text[field.characters] for text in texts], field.sizes, field.bits)
        keys.append((rows * len(FIELDS) + index) * BUCKETS + first_bucket + buckets)
        first_bucket += 1 << field.bits
    ordered = np.sort(np.concatenate(keys).astype(np.int32))
    bags, buckets = np.divmod(ordered[np.diff(ordered, prepend=-1) > 0], BUCKETS)
    return buckets.astype(np.int32), np.bincount(bags, minlength=len(texts) * len(FIELDS))


def _places(texts: Sequence[str]) -> NDArray:
    lengths, rows = np.array([len(text) for text in texts]), np.arange(len(texts))
    whole = [np.full(len(texts), value) for value in (len(texts), lengths.sum())]
    return np.column_stack(
        [rows, rows[::-1], rows / len(texts), lengths, lengths / int(lengths.max()), *whole]
    )


def _cue_distances(cues: NDArray[np.bool_]) -> NDArray:
    """How many sentences since each cue, and until it."""
    rows = np.arange(len(cues))[:, None]

    def since(found: NDArray[np.bool_]) -> NDArray:
        return rows - np.maximum.accumulate(np.where(found, rows, -FARTHEST_CUE))

    return np.minimum(np.hstack([since(cues), since(cues[::-1])[::-1]]), FARTHEST_CUE)


def _likenesses(texts: Sequence[str], cues: NDArray[np.bool_], opinions: Floats) -> NDArray:
    """A holding repeats the words of the issue, of the court below and of the separate opinions."""
    vectors = np.zeros((len(texts), 1 << COMPARISON_BITS), dtype=np.float32)
    vectors[_ngrams(texts, (2,), COMPARISON_BITS)] = 1
    vectors /= np.sqrt(np.einsum("ij,ij->i", vectors, vectors))[:, None]
    cosines = vectors @ vectors.T
    np.fill_diagonal(cosines, 0)
    earlier, later = np.tril(cosines), np.triu(cosines)
    return np.column_stack(
        [
            cosines.mean(axis=1),
            *(side.max(axis=1) for side in (earlier, later)),
            np.pad(cosines.diagonal(1), (1, 0)),
            np.pad(cosines.diagonal(1), (0, 1)),
            vectors @ opinions / np.maximum(1, np.linalg.norm(opinions)),
            cosines @ cues / np.maximum(1, cues.sum(axis=0) - cues),
        ]
    )
