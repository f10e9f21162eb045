"""A perceptron with one hidden layer, as a single thinc layer.

`Relu >> Dropout >> Linear` computes the same, but on one row its overhead is several times the arithmetic.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import numpy as np

from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.layers import Layer

if TYPE_CHECKING:
    from thinc.api import Model


def perceptron(width: int) -> "Model[Any, Any]":
    """Initialize it with a sample input and output. It starts out giving zeros."""
    from thinc.api import Model

    params = dict.fromkeys(["hidden", "hidden_bias", "output", "output_bias"])
    return Model(
        "perceptron", perceive, init=_init, params=params, attrs={"width": width, "dropout_rate": 0.0}
    )


def _init(model: Layer, X: Floats, Y: Floats) -> None:
    from thinc.api import glorot_uniform_init

    width = model.attrs["width"]
    model.set_param("hidden", glorot_uniform_init(model.ops, (X.shape[1], width)))
    model.set_param("hidden_bias", model.ops.alloc1f(width))
    model.set_param("output", model.ops.alloc2f(width, Y.shape[1]))
    model.set_param("output_bias", model.ops.alloc1f(Y.shape[1]))


def perceive(model: Layer, inputs: Any, is_train: bool) -> tuple[Any, Callable[[Any], Any]]:
    to_hidden, to_output = model.get_param("hidden"), model.get_param("output")
    hidden = inputs @ to_hidden
    hidden += model.get_param("hidden_bias")
    np.maximum(hidden, 0, out=hidden)
    kept = 1 - model.attrs["dropout_rate"] if is_train else 1
    if kept < 1:
        hidden *= model.ops.get_dropout_mask(hidden.shape, 1 - kept)

    def backprop(d_outputs: Any) -> Any:
        model.inc_grad("output", hidden.T @ d_outputs)
        model.inc_grad("output_bias", d_outputs.sum(axis=0))
        d_hidden = d_outputs.dot(to_output.T / kept)
        d_hidden *= hidden > 0
        model.inc_grad("hidden", inputs.T @ d_hidden)
        model.inc_grad("hidden_bias", d_hidden.sum(axis=0))
        return d_hidden @ to_hidden.T

    return hidden @ to_output + model.get_param("output_bias"), backprop
