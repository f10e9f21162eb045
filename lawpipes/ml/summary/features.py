"""A judgment's sentences as arrays: bags of hashed n-grams, and where each stands among the others."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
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


class Window(NamedTuple):
    """Sentences of one judgment that are read together."""

    candidates: Candidates
    rows: slice

    @property
    def texts(self) -> list[str]:
        return self.candidates.wordings[self.rows]

    @property
    def length(self) -> int:
        return self.rows.stop - self.rows.start


def windows_of(candidates: Candidates) -> list[Window]:
    count = len(candidates.wordings)
    parts = -(-count // WINDOW)
    edges = [-(-count * part // parts) for part in range(1, parts + 1)]
    return [Window(candidates, slice(*rows)) for rows in pairwise([0, *edges])]


def features_of(windows: Sequence[Window]) -> Features:
    """Of the windows' sentences, in a row. Only their likenesses are worked out window by window."""
    texts = [text for window in windows for text in window.texts]
    lengths = np.array([window.length for window in windows])
    cues = np.vstack([window.candidates.cues[window.rows] for window in windows])
    traits = np.vstack([window.candidates.traits[window.rows] for window in windows])
    counts = np.hstack([traits, _places(texts, lengths), _cue_distances(cues, lengths)], dtype=np.float32)
    dense = np.hstack([np.log1p(counts), cues, _likenesses(texts, windows)], dtype=np.float32)
    return Features(*_bags(texts), dense)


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


def _places(texts: Sequence[str], lengths: NDArray[np.int64]) -> NDArray:
    starts, sizes = lengths.cumsum() - lengths, np.array([len(text) for text in texts])
    of_window = [starts, lengths, np.maximum.reduceat(sizes, starts), np.add.reduceat(sizes, starts)]
    start, count, longest, total = np.repeat(of_window, lengths, axis=1)
    rows = np.arange(len(texts)) - start
    return np.column_stack([rows, count - 1 - rows, rows / count, sizes, sizes / longest, count, total])


def _cue_distances(cues: NDArray[np.bool_], lengths: NDArray[np.int64]) -> NDArray:
    """How many sentences since each cue, and until it. Windows are set too far apart to see each other."""
    gaps = np.repeat(np.arange(len(lengths)) * FARTHEST_CUE, lengths)
    rows = (np.arange(len(cues)) + gaps).astype(np.int32)[:, None]
    since = rows - np.maximum.accumulate(np.where(cues, rows, -FARTHEST_CUE))
    until = np.minimum.accumulate(np.where(cues, rows, rows[-1] + FARTHEST_CUE)[::-1])[::-1] - rows
    return np.minimum(np.hstack([since, until]), FARTHEST_CUE)


def _likenesses(texts: Sequence[str], windows: Sequence[Window]) -> Floats:
    """A holding repeats the words of the issue, of the court below and of the separate opinions."""
    rows, buckets = _ngrams(texts, (2,), COMPARISON_BITS)
    starts = np.cumsum([0, *(window.length for window in windows)])
    tables = []
    for window, start, (first, last) in zip(
        windows, starts, pairwise(rows.searchsorted(starts)), strict=False
    ):
        vectors = np.zeros((window.length, 1 << COMPARISON_BITS), dtype=np.float32)
        vectors[rows[first:last] - start, buckets[first:last]] = 1
        tables.append(_compared(vectors, window))
    return np.vstack(tables)


def _compared(vectors: Floats, window: Window) -> Floats:
    cues = window.candidates.cues[window.rows].astype(np.float32)
    cosines = vectors @ vectors.T
    norms = np.sqrt(cosines.diagonal())
    cosines /= norms * norms[:, None]
    np.fill_diagonal(cosines, 0)
    earlier = np.tril(cosines)
    table = np.zeros((len(cues), 6), dtype=np.float32)
    table[:, 0] = cosines.sum(axis=1) / len(cues)
    table[:, 1], table[:, 2] = earlier.max(axis=1), earlier.max(axis=0)  # before it, and after it
    table[1:, 3] = table[:-1, 4] = cosines.diagonal(1)  # its two neighbours
    if window.candidates.opinions:
        table[:, 5] = vectors @ _opinion_vector(window.candidates.opinions) / norms
    return np.hstack([table, cosines @ cues / np.maximum(1, cues.sum(axis=0) - cues)])


@lru_cache(maxsize=1)  # the windows of a long judgment share it
def _opinion_vector(opinions: str) -> Floats:
    _, buckets = _ngrams([opinions], (2,), COMPARISON_BITS)
    counts = np.log1p(np.bincount(buckets, minlength=1 << COMPARISON_BITS), dtype=np.float32)
    return counts / max(1, np.linalg.norm(counts))
