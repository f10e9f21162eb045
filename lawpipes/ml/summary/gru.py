"""A stack of gated recurrent units (Cho et al., 2014) that share each step's NumPy calls.

A step over a few sentences costs its overhead and little else, so both directions of all the networks
of an ensemble advance together. thinc's LSTM would run them one by one.
"""

from collections.abc import Callable

import numpy as np

from lawpipes.ml.activations import sigmoid
from lawpipes.ml.arrays import Floats


def gru(inputs: Floats, weights: Floats) -> tuple[Floats, Callable[[Floats], tuple[Floats, Floats]]]:
    """The states after each step, and a callback from their gradient to those of both arguments.

    `inputs` is (steps, units, batch, 3 * width), already projected for the reset gate, the update gate
    and the proposal. `weights` is (units, width, 3 * width).
    """
    width = weights.shape[1]
    states = np.zeros((len(inputs) + 1, *inputs.shape[1:-1], width), dtype=inputs.dtype)
    steps = []
    for step, projected in enumerate(inputs):
        recalled = states[step] @ weights
        gates = sigmoid(projected[..., : 2 * width] + recalled[..., : 2 * width])
        reset, update, memory = gates[..., :width], gates[..., width:], recalled[..., 2 * width :]
        proposal = np.tanh(projected[..., 2 * width :] + reset * memory)
        states[step + 1] = proposal + update * (states[step] - proposal)
        steps.append((reset, update, memory, proposal))

    def backprop(d_states: Floats) -> tuple[Floats, Floats]:
        d_inputs, d_recalled = np.empty_like(inputs), np.empty_like(inputs)
        d_state = np.zeros_like(states[0])
        for step, (reset, update, memory, proposal) in reversed(list(enumerate(steps))):
            d_state += d_states[step]
            d_proposal = d_state * (1 - update) * (1 - proposal * proposal)
            d_reset = d_proposal * memory * reset * (1 - reset)
            d_update = d_state * (states[step] - proposal) * update * (1 - update)
            d_inputs[step] = np.concatenate([d_reset, d_update, d_proposal], axis=-1)
            d_recalled[step] = np.concatenate([d_reset, d_update, d_proposal * reset], axis=-1)
            d_state = d_state * update + d_recalled[step] @ weights.swapaxes(1, 2)
        return d_inputs, np.einsum("subi,subo->uio", states[:-1], d_recalled, optimize=True)

    return states[1:], backprop
