"""Linear models with many outputs over hashed n-grams: how they are fitted, stored and applied."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from functools import cached_property
from itertools import pairwise
from typing import TYPE_CHECKING, Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.prediction.hashing import BITS, Bags

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# An n-gram in fewer examples than this is noise, or somebody's name.
FEWEST_TEXTS = 3
# Most labels are false, so scores start near the negative margin.
START_SCORE = -0.8
EPOCHS = 4
# Skipping smaller steps leaves most labels untouched by most rows, which is what makes fitting quick.
SMALLEST_STEP = 0.003
LEVELS = 31  # of a stored weight on each side of zero; finer ones only compress worse


@dataclass(frozen=True)
class Table:
    """The weights of the n-grams that were kept. Row 0 is all zeros, and stands for the others."""

    buckets: NDArray[np.uint32]
    importances: Floats  # multiply a bag's values, which are then scaled to unit length
    weights: NDArray[np.int8]
    steps: Floats  # what 1 is worth in each row of `weights`

    @classmethod
    def of(cls, buckets: NDArray[Any], importances: Floats, weights: Floats) -> Self:
        steps = np.abs(weights).max(axis=1, initial=1e-9) / LEVELS
        rounded = np.rint(weights / steps[:, None]).astype(np.int8)
        padded = np.ascontiguousarray(np.pad(rounded, ((1, 0), (0, 0))))
        return cls(buckets.astype(np.uint32), np.pad(importances, (1, 0)), padded, np.pad(steps, (1, 0)))

    def to_arrays(self, prefix: str) -> Arrays:
        return {f"{prefix}.{part.name}": getattr(self, part.name) for part in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: Arrays, prefix: str) -> Self:
        return cls(*(arrays[f"{prefix}.{part.name}"] for part in fields(cls)))

    @cached_property
    def rows(self) -> NDArray[np.uint16]:
        rows = np.zeros(2**BITS, dtype=np.min_scalar_type(len(self.buckets)))
        rows[self.buckets] = np.arange(1, len(self.buckets) + 1)
        return rows

    def apply(self, bags: Bags, counted: bool = True) -> Floats:
        """Unless `counted`, only the presence of an n-gram matters."""
        rows, values, starts = self.scaled(bags.buckets, bags.values if counted else None, bags.bounds)
        if self.weights.shape[1] == 1:
            return _sums(values * self.weights.take(rows), starts)[:, None]
        scores = np.empty((len(starts) - 1, self.weights.shape[1]), dtype=np.float32)
        # The weights stay bytes until needed: as floats, far fewer would fit in the processor's cache.
        for row, (start, end) in zip(scores, pairwise(starts.tolist()), strict=True):
            values[start:end].dot(self.weights.take(rows[start:end], axis=0).astype(np.float32), out=row)
        return scores

    def scaled(
        self, buckets: NDArray[np.uint32], values: Floats | None, bounds: Any, padding: float = 1e-12
    ) -> tuple[NDArray[np.intp], Floats, NDArray[np.intp]]:
        """Of the bags between `bounds`: the kept n-grams' rows, what multiplies each, and the new bounds.

        `padding` is added to the square of each bag's length.
        """
        every = self.rows.take(buckets)
        kept = (every > 0).nonzero()[0]
        rows, starts = every.take(kept).astype(np.intp), kept.searchsorted(bounds)
        found = self.importances.take(rows)
        if values is not None:
            found *= values.take(kept)
        lengths = np.sqrt(_sums(found * found, starts) + padding)
        found *= self.steps.take(rows)
        found /= lengths.repeat(starts[1:] - starts[:-1])
        return rows, found, starts

    def contributions(self, buckets: NDArray[np.uint32], outputs: NDArray[np.intp]) -> Floats:
        """What each n-gram adds to its output, up to a common factor."""
        rows = self.rows.take(buckets).astype(np.intp)
        weights = self.weights.take(rows * self.weights.shape[1] + outputs)
        return weights * self._worth.take(rows)

    @cached_property
    def _worth(self) -> Floats:
        return self.steps * self.importances


def _sums(values: Floats, bounds: NDArray[np.intp]) -> Floats:
    # The last zero lets the last runs be empty. NumPy's sum of an empty run is the next value.
    return np.add.reduceat(np.append(values, np.float32(0)), bounds)[:-1] * (bounds[1:] > bounds[:-1])


class Selection(NamedTuple):
    """The n-grams that a model reads, and how much each counts."""

    buckets: NDArray[np.intp]
    importances: Floats

    def matrix(self, bags: "csr_array") -> "csr_array":
        from sklearn.preprocessing import normalize

        kept = bags[:, self.buckets]
        kept.data *= self.importances[kept.indices]
        return normalize(kept) if min(kept.shape) else kept

    def __or__(self, other: "Selection") -> "Selection":
        """Both sets of n-grams, each with a mean importance of 1. Where they meet, this one's counts."""
        buckets, firsts = np.unique(np.concatenate([self.buckets, other.buckets]), return_index=True)
        scaled = [
            part.importances * len(part.buckets) / (part.importances.sum() or 1) for part in (self, other)
        ]
        return Selection(buckets, np.concatenate(scaled, dtype=np.float32)[firsts])


def commonest(bags: "csr_array", count: int) -> Selection:
    texts = np.bincount(bags.indices, minlength=2**BITS)
    buckets = np.sort(np.argsort(-texts, kind="stable")[: min(count, (texts >= FEWEST_TEXTS).sum())])
    return Selection(buckets, np.sqrt(np.log1p(bags.shape[0] / texts[buckets]), dtype=np.float32))


def most_telling(bags: "csr_array", truths: Floats, count: int, rarity: float, emphasis: float) -> Selection:
    """The n-grams most bound to some label, weighted by that bond and by inverse frequency.

    The bond is the n-gram's part of the mutual information. From 0 to 1, `rarity` says how far rare labels
    are put on a par with common ones, and `emphasis` how much the bond counts in the weight.
    """
    from scipy.sparse import csr_array

    texts = np.bincount(bags.indices, minlength=2**BITS)
    together = (bags.sign().T @ csr_array(truths)).tocoo()
    label_texts = truths.sum(axis=0)[together.col]
    lift = together.data * len(truths) / (texts[together.row] * label_texts)
    bonds = np.zeros(2**BITS)
    np.maximum.at(
        bonds, together.row, together.data * np.log(lift) * (together.data > 1) / label_texts**rarity
    )
    candidates = (texts >= FEWEST_TEXTS).nonzero()[0]
    buckets = np.sort(candidates[np.argsort(-bonds[candidates], kind="stable")[:count]])
    importances = (1 + np.log(len(truths) / texts[buckets])) * (bonds[buckets] + 0.05) ** emphasis
    return Selection(buckets, importances.astype(np.float32))


def fit_svms(features: "csr_array", truths: Floats, known: Floats, cost: float) -> Floats:
    """A squared-hinge SVM for each label, by dual coordinate descent (Hsieh et al., 2008).

    All labels share each pass over a row, which is several times faster than liblinear's one run a label.
    Errors on a rare label cost more, and those where `known` is 0 nothing.
    """
    signs = 2 * truths - 1
    rarity = np.maximum(1, 300 / truths.sum(axis=0).clip(min=1)) ** 0.7
    slack = (0.5 / (cost * np.where(truths, rarity, 1))).astype(np.float32)
    weights, duals = np.zeros((features.shape[1], truths.shape[1]), dtype=np.float32), np.zeros_like(truths)
    for _, row, columns, values in _shuffled_rows(features):
        margins = signs[row] * (values.dot(weights.take(columns, axis=0)) + START_SCORE)
        steps = (1 - margins - slack[row] * duals[row]) / (values.dot(values) + slack[row])
        steps = np.maximum(-duals[row], steps) * known[row]
        moved = (np.abs(steps) > SMALLEST_STEP).nonzero()[0]
        duals[row, moved] += steps[moved]
        weights[columns[:, None], moved] += values[:, None] * (steps[moved] * signs[row, moved])
    return weights


def softmax_targets(truths: Floats) -> tuple[Floats, Floats, Floats]:
    """Each row's shares of its labels, the logarithms of their priors, and 1 for a row that has any."""
    counts = truths.sum(axis=1, keepdims=True)
    return truths / counts.clip(min=1), np.log1p(truths.sum(axis=0)), np.sign(counts)


def fit_softmax(features: "csr_array", truths: Floats) -> Floats:
    """Logistic regression between all labels, by stochastic descent, on the scale of an SVM's scores.

    The labels' frequencies are given as fixed priors, so the weights favour no common label.
    """
    shares, priors, labelled = softmax_targets(truths)
    weights = np.zeros((features.shape[1], truths.shape[1]), dtype=np.float32)
    for epoch, row, columns, values in _shuffled_rows(features):
        errors = shares[row] - labelled[row] * softmax(values.dot(weights.take(columns, axis=0)) + priors)
        moved = (np.abs(errors) > SMALLEST_STEP).nonzero()[0]
        weights[columns[:, None], moved] += values[:, None] * (errors[moved] * 8 / (2 + epoch))
    weights /= 6
    return weights


def fit_ridges(features: "csr_array", targets: Floats, penalty: float) -> Floats:
    """A ridge regression for each column of centred targets, by the same descent. NaN is an unknown one."""
    known, targets = ~np.isnan(targets), np.nan_to_num(targets)
    weights, duals = np.zeros((features.shape[1], targets.shape[1]), dtype=np.float32), np.zeros_like(targets)
    for epoch, row, columns, values in _shuffled_rows(features):
        current = weights.take(columns, axis=0)
        steps = (targets[row] - values.dot(current) - penalty * duals[row]) / (values.dot(values) + penalty)
        # Shorter steps keep the last rows from swaying the weights that all rows share.
        steps *= known[row] * 0.9 / (1 + 0.3 * epoch)
        duals[row] += steps
        weights[columns] = current + values[:, None] * steps
    return weights


def _shuffled_rows(features: "csr_array") -> Iterator[tuple[int, int, NDArray[np.intp], Floats]]:
    random, columns = np.random.default_rng(0), features.indices.astype(np.intp)
    for epoch in range(EPOCHS):
        for row in random.permutation(features.shape[0]):
            start, end = features.indptr[row : row + 2]
            yield epoch, row, columns[start:end], features.data[start:end]
