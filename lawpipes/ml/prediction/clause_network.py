"""A network that reads each clause alone, and keeps the strongest sign of each kind that any clause gives.

A bag of n-grams drowns the one clause that tells "knowing it to be stolen" in a long story of a theft.
This network keeps it, and knows whether it is about this defendant.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import pairwise
from typing import TYPE_CHECKING, Self

import numpy as np

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.prediction.defendant_view import Views
from lawpipes.ml.prediction.hashing import Places, gathered, owners_of
from lawpipes.ml.prediction.hidden_layer import (
    SCALE,
    OutputLayer,
    SparseLayer,
    adversarial_gradient,
    shuffled_batches,
)
from lawpipes.ml.prediction.linear import Selection, Table, softmax_targets

if TYPE_CHECKING:
    from scipy.sparse import csr_array

WIDTH, POOL_DROPOUT, FIGURE_RATE, REACH = 128, 0.2, 0.01, 1.0
# Added to the square of a clause's length, so that a clause of two words is no louder than a full one.
PADDING = 5.0
INPUT_SCALE = 0.5


@dataclass(frozen=True)
class ClauseNetwork:
    table: Table
    output: Floats  # to the scores of the charges, and then the figures

    @cached_property
    def _weights(self) -> Floats:
        return self.table.weights.astype(np.float32)

    def apply(self, views: Views) -> Floats:
        units = np.maximum(_inputs(views, self.table) @ self._weights, 0)
        return _pooled(units, views.closeness, views.cases.tolist())[1] @ self.output

    def to_arrays(self, prefix: str) -> Arrays:
        return self.table.to_arrays(prefix) | {f"{prefix}.output": self.output}

    @classmethod
    def from_arrays(cls, arrays: Arrays, prefix: str) -> Self:
        return cls(Table.from_arrays(arrays, prefix), arrays[f"{prefix}.output"])

    @classmethod
    def fit(
        cls, parts: Sequence[Views], selection: Selection, truths: Floats, figures: Floats, weights: Floats
    ) -> Self:
        """Each case has its true charges, `figures` to regress on (NaN where unknown), and a weight."""
        from scipy.sparse import vstack

        plain = Table.of(*selection, np.zeros((len(selection.buckets), 0), dtype=np.float32))
        plain.steps[:] = INPUT_SCALE
        inputs = vstack([_inputs(views, plain) for views in parts], format="csr")
        closeness = np.concatenate([views.closeness for views in parts])
        cases = np.concatenate([[0], *(np.diff(views.cases) for views in parts)]).cumsum()

        random = np.random.default_rng(0)
        hidden = SparseLayer(inputs.shape[1], WIDTH, random)
        to_charges = OutputLayer(
            0.05 * random.standard_normal((2 * WIDTH, truths.shape[1]), dtype=np.float32)
        )
        to_figures = OutputLayer(np.zeros((2 * WIDTH, figures.shape[1]), dtype=np.float32), FIGURE_RATE)
        shares, priors, labelled = softmax_targets(truths * (weights > 0)[:, None])

        def backprop(rows: Places, near: Floats, bounds: Places, sums: Floats, learns: bool) -> Floats:
            units, pooled = _pooled(np.maximum(sums, 0), near, bounds.tolist())
            mask = (random.random(pooled.shape) > POOL_DROPOUT) / np.float32(1 - POOL_DROPOUT)
            kept, weight, owners = pooled * mask, weights[rows, None], owners_of(bounds)
            errors = labelled[rows] * softmax(kept @ to_charges.weights + priors) - shares[rows]
            misses = np.nan_to_num(kept @ to_figures.weights - figures[rows]).clip(-1, 1)
            d_pooled = to_charges.backprop(kept, weight * errors, learns)
            d_pooled += to_figures.backprop(kept, weight * misses, learns)
            d_units = (d_pooled * mask * (pooled > 0))[owners] * (units == pooled[owners])
            return d_units[:, :WIDTH] + d_units[:, WIDTH:] * near[:, None]

        for rows in shuffled_batches(weights.nonzero()[0], random):
            clauses, bounds = gathered(cases, rows)
            sums, learn = hidden(inputs[clauses])
            of_batch = partial(backprop, rows, closeness[clauses], bounds)
            learn(adversarial_gradient(of_batch, sums, owners_of(bounds), REACH))
        table = Table.of(*selection, INPUT_SCALE * hidden.weights[1:])
        return cls(table, np.hstack([to_charges.weights / SCALE, to_figures.weights]))


def _inputs(views: Views, table: Table) -> "csr_array":
    from scipy.sparse import csr_array

    rows, values, starts = table.scaled(views.ngrams, None, views.clauses, PADDING)
    return csr_array((values, rows, starts), (len(views.closeness), len(table.steps)))


def _pooled(units: Floats, closeness: Floats, bounds: Sequence[int]) -> tuple[Floats, Floats]:
    """The units beside themselves weighed by closeness, and the largest of each over a case's clauses."""
    both = np.empty((len(units), 2 * WIDTH), dtype=np.float32)
    both[:, :WIDTH] = units
    np.multiply(units, closeness[:, None], out=both[:, WIDTH:])
    return both, np.array([np.maximum.reduce(both[start:end]) for start, end in pairwise(bounds)])
