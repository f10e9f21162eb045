"""A network with one hidden layer over n-grams. It errs differently from the linear models beside it."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.linear import softmax_targets

if TYPE_CHECKING:
    from scipy.sparse import csr_array

WIDTH, EPOCHS, BATCH = 160, 8, 64
RATE, OUTPUT_RATE, DROPOUT = 0.25, 0.05, 0.3
BIAS, REACH = 0.1, 0.8
# Its logits are about this many times an SVM's scores.
SCALE = 6


class SparseLayer:
    """Weights over n-grams, trained by AdaGrad with dropout. A step touches only its batch's rows."""

    def __init__(self, count: int, width: int, random: np.random.Generator) -> None:
        self.weights: Floats = 0.05 * random.standard_normal((count, width), dtype=np.float32)
        self.squares, self.random = np.full(count, 1e-3, np.float32), random

    def __call__(self, batch: "csr_array") -> tuple[Floats, Callable[[Floats], None]]:
        """The sums, and a function that learns from their gradient."""
        from scipy.sparse import csr_array

        kept = (self.random.random(batch.nnz, dtype=np.float32) > DROPOUT).nonzero()[0]
        indices, used = batch.indices.take(kept), np.zeros(len(self.weights), dtype=bool)
        used[indices] = True
        columns, places = used.nonzero()[0], used.cumsum().take(indices) - 1
        values = batch.data.take(kept) / np.float32(1 - DROPOUT)
        inputs = csr_array((values, places, kept.searchsorted(batch.indptr)), (batch.shape[0], len(columns)))
        weights = self.weights.take(columns, axis=0)

        def learn(d_sums: Floats) -> None:
            gradient = inputs.T @ d_sums
            self.squares[columns] += np.einsum("ij,ij->i", gradient, gradient) / gradient.shape[1]
            gradient *= (RATE / np.sqrt(self.squares[columns]))[:, None]
            self.weights[columns] = weights - gradient

        return inputs @ weights, learn


class OutputLayer:
    """Dense weights, trained by AdaGrad."""

    def __init__(self, weights: Floats, rate: float = OUTPUT_RATE) -> None:
        self.weights, self.squares, self.rate = weights, np.full_like(weights, 1e-4), rate

    def backprop(self, units: NDArray[Any], errors: NDArray[Any], learns: bool) -> NDArray[Any]:
        """Returns the gradient of the units."""
        d_units = errors @ self.weights.T
        if learns:
            gradient = units.T @ errors
            self.squares += gradient**2
            self.weights -= self.rate * gradient / np.sqrt(self.squares)
        return d_units


def adversarial_gradient(
    backprop: Callable[[Floats, bool], Floats], sums: Floats, owners: NDArray[np.intp], reach: float
) -> Floats:
    """Learns as if each case's sums had moved by `reach` in the worst direction (Miyato et al., 2017).

    That keeps a network from resting a charge on a few chance n-grams. `owners` has the case of each row.
    """
    worst = backprop(sums, False)
    lengths = np.sqrt(np.bincount(owners, np.einsum("ij,ij->i", worst, worst)), dtype=np.float32) + 1e-9
    return backprop(sums + reach * worst / lengths[owners, None], True)


def shuffled_batches(rows: NDArray[np.intp], random: np.random.Generator) -> Iterator[NDArray[np.intp]]:
    for _ in range(EPOCHS if len(rows) else 0):
        yield from np.array_split(random.permutation(rows), 1 + len(rows) // BATCH)


def hidden_scores(sums: Floats, output: Floats) -> Floats:
    return np.maximum(sums + BIAS, 0).dot(output)


def fit_hidden_layer(features: "csr_array", truths: Floats) -> tuple[Floats, Floats]:
    """The weights into the layer and out of it. As in `fit_softmax`, the priors are fixed."""
    random = np.random.default_rng(0)
    hidden = SparseLayer(features.shape[1], WIDTH, random)
    output = OutputLayer(0.1 * random.standard_normal((WIDTH, truths.shape[1]), dtype=np.float32))
    shares, priors, labelled = softmax_targets(truths)

    def backprop(rows: NDArray[np.intp], sums: Floats, learns: bool) -> Floats:
        units = np.maximum(sums + BIAS, 0)
        errors = labelled[rows] * softmax(units @ output.weights + priors) - shares[rows]
        return output.backprop(units, errors, learns) * (units > 0)

    for rows in shuffled_batches(np.arange(len(truths)), random):
        sums, learn = hidden(features[rows])
        learn(adversarial_gradient(partial(backprop, rows), sums, np.arange(len(rows)), REACH))
    return hidden.weights, output.weights / np.float32(SCALE)
