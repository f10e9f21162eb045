"""The network that scores a judgment's sentences, each in the light of those before and after it.

    bags of n-grams, embedded + dense features -> dense layer -> GRUs, both ways -> dense layer -> logit

Every parameter has a leading axis of networks, so one pass runs a whole ensemble.
"""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Floats
from lawpipes.ml.summary.gru import gru

Parameters = dict[str, Floats]
Dropout = Callable[[tuple[int, ...]], Floats | float]

DIRECTIONS = 2
GATES = 3
PRIOR_LOGIT = -2.0


def initial_parameters(inputs: int, width: int, random: np.random.Generator) -> Parameters:
    """Of one network. The last row of a dense layer's matrix is its bias."""
    shapes = {
        "encode": (1, inputs + 1, 2 * width),
        "project": (1, 2 * width + 1, DIRECTIONS * GATES * width),
        "recur": (DIRECTIONS, width, GATES * width),
        "combine": (1, (2 + DIRECTIONS) * width + 1, width),
        "output": (1, width + 1, 1),
    }
    parameters = {
        name: (random.uniform(-1, 1, shape) / np.sqrt(shape[1])).astype(np.float32)
        for name, shape in shapes.items()
    }
    parameters["output"][:, -1] = PRIOR_LOGIT
    return parameters


def forward(
    parameters: Parameters, inputs: Floats, lengths: Sequence[int], dropout: Dropout = lambda shape: 1.0
) -> tuple[Floats, Callable[[Floats], tuple[Floats, Parameters]]]:
    """Logits by network and sentence, and a callback from their gradient to the inputs' and parameters'.

    `inputs` is (networks, sentences, features): the sentences of judgments of these `lengths`, in a row.
    """
    encoded, back_encode = _dense(parameters["encode"], inputs)
    encoded_mask = (encoded > 0).astype(inputs.dtype) * dropout(encoded.shape)
    encoded *= encoded_mask
    projected, back_project = _dense(parameters["project"], encoded)
    context, back_recur = _both_ways(parameters["recur"], projected, lengths)
    context_mask = dropout(context.shape)
    combined, back_combine = _dense(parameters["combine"], np.dstack([encoded, context * context_mask]))
    logits, back_output = _dense(parameters["output"], np.maximum(combined, 0))

    def backprop(d_logits: Floats) -> tuple[Floats, Parameters]:
        gradients = {}
        d_combined, gradients["output"] = back_output(d_logits[..., None])
        d_joined, gradients["combine"] = back_combine(d_combined * (combined > 0))
        d_encoded, d_context = np.dsplit(d_joined, [encoded.shape[-1]])
        d_projected, gradients["recur"] = back_recur(d_context * context_mask)
        d_through_context, gradients["project"] = back_project(d_projected)
        d_inputs, gradients["encode"] = back_encode((d_encoded + d_through_context) * encoded_mask)
        return d_inputs, gradients

    return logits[..., 0], backprop


Layer = tuple[Floats, Callable[[Floats], tuple[Floats, Floats]]]


def _dense(weights: Floats, inputs: Floats) -> Layer:
    def backprop(d_outputs: Floats) -> tuple[Floats, Floats]:
        d_weights = np.hstack([inputs.swapaxes(1, 2) @ d_outputs, d_outputs.sum(axis=1, keepdims=True)])
        return d_outputs @ weights[:, :-1].swapaxes(1, 2), d_weights

    return inputs @ weights[:, :-1] + weights[:, -1:], backprop


def _both_ways(weights: Floats, projected: Floats, lengths: Sequence[int]) -> Layer:
    """Runs one GRU from each judgment's first sentence and one from its last."""
    networks, count, _ = projected.shape
    judgments = np.repeat(np.arange(len(lengths)), lengths)
    forwards = np.concatenate([np.arange(length) for length in lengths])
    steps = np.column_stack([forwards, np.asarray(lengths)[judgments] - 1 - forwards])
    # Where each network's view of each sentence, in each direction, lies among the GRUs' padded steps.
    units = DIRECTIONS * np.arange(networks)[:, None, None] + np.arange(DIRECTIONS)
    places: tuple[NDArray, ...] = (steps, units, judgments[:, None])

    def padded(rows: Floats) -> Floats:
        shape = (max(lengths), networks * DIRECTIONS, len(lengths), rows.shape[-1] // DIRECTIONS)
        table = np.zeros(shape, dtype=rows.dtype)
        table[places] = rows.reshape(networks, count, DIRECTIONS, -1)
        return table

    states, back_gru = gru(padded(projected), weights)

    def backprop(d_context: Floats) -> tuple[Floats, Floats]:
        d_padded, d_weights = back_gru(padded(d_context))
        return d_padded[places].reshape(projected.shape), d_weights

    return states[places].reshape(networks, count, -1), backprop
