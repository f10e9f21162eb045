"""A network with one hidden layer over n-grams. It errs differently from the linear models beside it."""

from typing import TYPE_CHECKING

import numpy as np

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.linear import softmax_targets

if TYPE_CHECKING:
    from scipy.sparse import csr_array

WIDTH, EPOCHS, BATCH = 160, 4, 64
RATE, OUTPUT_RATE, DROPOUT = 0.25, 0.05, 0.3
BIAS = 0.1
# Its logits are about this many times an SVM's scores.
SCALE = 6


def hidden_scores(sums: Floats, output: Floats) -> Floats:
    return np.maximum(sums + BIAS, 0).dot(output)


def fit_hidden_layer(features: "csr_array", truths: Floats) -> tuple[Floats, Floats]:
    """The weights into the layer and out of it, by AdaGrad. As in `fit_softmax`, the priors are fixed."""
    from scipy.sparse import csr_array

    random = np.random.default_rng(0)
    hidden = 0.05 * random.standard_normal((features.shape[1], WIDTH), dtype=np.float32)
    output = 0.1 * random.standard_normal((WIDTH, truths.shape[1]), dtype=np.float32)
    hidden_squares, output_squares = np.full(len(hidden), 1e-3, np.float32), np.full_like(output, 1e-4)
    shares, priors, labelled = softmax_targets(truths)
    for _ in range(EPOCHS):
        for rows in np.array_split(random.permutation(len(truths)), 1 + len(truths) // BATCH):
            batch = features[rows]
            columns, places = np.unique(batch.indices, return_inverse=True)
            values = batch.data * (random.random(batch.nnz) > DROPOUT) / np.float32(1 - DROPOUT)
            inputs = csr_array((values, places, batch.indptr), (len(rows), len(columns)))
            weights = hidden.take(columns, axis=0)
            units = np.maximum(inputs @ weights + BIAS, 0)
            errors = labelled[rows] * softmax(units @ output + priors) - shares[rows]
            d_hidden, d_output = inputs.T @ ((errors @ output.T) * (units > 0)), units.T @ errors
            output_squares += d_output**2
            output -= OUTPUT_RATE * d_output / np.sqrt(output_squares)
            hidden_squares[columns] += np.einsum("ij,ij->i", d_hidden, d_hidden) / WIDTH
            d_hidden *= (RATE / np.sqrt(hidden_squares[columns]))[:, None]
            hidden[columns] = weights - d_hidden
    return hidden, output / SCALE
