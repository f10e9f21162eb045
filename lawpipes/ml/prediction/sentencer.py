"""The term, suspension and fine from a defendant's grounds: a network that can only respect their direction.

A term's logit is its shape, less its distance from the case's level. The grounds move the level alone, and
only through weights of a fixed sign. So a larger amount never gives less, nor a surrender more.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple, Self

import numpy as np

from lawpipes.ml.activations import sigmoid, softmax
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.perceptron import perceptron
from lawpipes.ml.prediction.terms import LOG_TERMS, TERMS, Doubles, TermScale, if_suspendable

# The version of the inputs that stored weights expect
LAYOUT = 2
WIDTH, MEMBERS = 32, 6
STEPS, BATCH, RATE, DECAY, DROPOUT = 2500, 128, 0.004, 0.25, 0.15
# From this distance between the logarithms of two terms, the penalty grows in a line: tails are heavy.
BEND = 0.25
# Rare classes count for a little more, or some would never be the answer.
RARITY = 0.2
# The outputs of the network that reads the grounds; each rises with the gravity of the case.
LEVEL, SERVED, LOG_FINE = range(3)
# The last outputs of the network that doesn't; before them come the logits of the classes and of the terms.
SHARPNESS, FINED = -2, -1
USUAL_LEVEL, USUAL_LOG_FINE = 2.8, 9.0


class Inputs(NamedTuple):
    context: Floats  # what has no direction: the charges, the wording, the defendant's standing
    gravity: Floats  # what can only make the sentence heavier; a mitigating ground is negative


class Sentences(NamedTuple):
    term_logits: Doubles  # over `TERMS`
    suspended: Doubles | None  # the chance, given a term that can be suspended
    fined: Doubles | None
    fines: Doubles | None  # the median, given a fine


@dataclass(frozen=True)
class Sentencer:
    arrays: Arrays
    scale: TermScale

    def __post_init__(self) -> None:
        if self.arrays.get("layout") != LAYOUT:
            raise ValueError(
                "this predictor's sentencer was trained on other inputs; train the pipeline again"
            )

    @cached_property
    def _weights(self) -> Arrays:
        """In double precision, so that a result doesn't depend on its neighbours in a batch."""
        return {name: array.astype(np.float64) for name, array in self.arrays.items()}

    @cached_property
    def _first_layer(self) -> tuple[Doubles, Doubles]:
        """Of both networks side by side, with the scaling of the inputs folded in."""
        weights = self._weights
        level, shape = weights["level.hidden"], weights["shape.hidden"]
        both = (
            np.hstack([level, np.pad(shape, [(0, len(level) - len(shape)), (0, 0)])])
            / weights["spreads"][:, None]
        )
        return both, np.hstack([weights["level.hidden_bias"], weights["shape.hidden_bias"]]) - weights[
            "centres"
        ] @ both

    @property
    def class_weights(self) -> Doubles:
        return self._weights["class_weights"]

    def sentenced(self, charges: Sequence[str]) -> list[str]:
        """Those of all the trained charges that a case with a term had. They are the first inputs."""
        return list(compress(charges, self.arrays["centres"]))

    def predict(self, inputs: Inputs) -> Sentences:
        weights = self._weights
        both = np.concatenate(inputs, axis=1)
        # Most inputs are charges that no case of the batch has.
        used = np.flatnonzero(both.any(axis=0))
        to_hidden, bias = self._first_layer
        hidden = np.maximum(both[:, used] @ to_hidden[used] + bias, 0)
        width = len(weights["level.output"])
        levels = hidden[:, :width] @ weights["level.output"] + weights["level.output_bias"]
        shapes = hidden[:, width:] @ weights["shape.output"] + weights["shape.output_bias"]
        knows_suspension, knows_fines = weights["knows"]
        return Sentences(
            _term_logits(self.scale, levels, shapes)[0],
            sigmoid(-levels[:, SERVED]) if knows_suspension else None,
            sigmoid(shapes[:, FINED]) if knows_fines else None,
            np.exp(levels[:, LOG_FINE] + USUAL_LOG_FINE) if knows_fines else None,
        )

    @classmethod
    def fit(cls, inputs: Inputs, outcomes: Sequence[Outcome], scale: TermScale, suspendable: float) -> Self:
        """Every outcome has months. `suspendable` is the longest term that can be suspended."""
        truths = _Truths.of(outcomes, scale, suspendable)
        both = np.hstack(inputs)
        # Flags keep their size, so that weight decay holds a rare charge's weights near zero.
        is_flag = np.isin(both, (-1, 0, 1)).all(axis=0)
        centres, spreads = both.mean(axis=0), np.where(is_flag, 1, both.std(axis=0).clip(min=0.1))
        both = ((both - centres) / spreads).astype(np.float32)
        members = [_train(both, inputs.context.shape[1], truths, scale) for _ in range(MEMBERS)]
        counts = 1 + np.bincount(scale.classes[truths.terms], minlength=scale.members.shape[1])
        arrays = {
            "layout": np.array(LAYOUT),
            "centres": centres,
            "spreads": spreads,
            "class_weights": counts**-RARITY,
            "knows": ~np.isnan([truths.served, truths.fined]).all(axis=1),
            **_averaged("level", [level for level, _ in members]),
            **_averaged("shape", [shape for _, shape in members]),
        }
        return cls(arrays, scale)


class _Truths(NamedTuple):
    """NaN where unknown."""

    terms: Any
    served: Any
    fined: Any
    log_fines: Any

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], scale: TermScale, suspendable: float) -> Self:
        months, suspended, fines = np.array(
            [(o.months, o.suspended, o.fine) for o in outcomes], dtype=float
        ).T
        return cls(
            np.array([scale.nearest(term) for term in months]),
            if_suspendable(1 - suspended, months, suspendable),
            np.sign(fines),
            np.log(np.where(fines > 0, fines, np.nan)) - USUAL_LOG_FINE,
        )


def _term_logits(scale: TermScale, levels: Any, shapes: Any) -> tuple[Any, Any, Any]:
    """With their derivatives by the level and by the sharpness."""
    gaps = LOG_TERMS - (levels[:, LEVEL, None] + USUAL_LEVEL)
    sharpness, distances = 3 * np.exp(shapes[:, SHARPNESS, None].clip(-3, 3)), np.sqrt(gaps**2 + BEND**2)
    penalties = sharpness * distances
    of_terms = shapes[:, scale.members.shape[1] : SHARPNESS]
    return shapes[:, scale.classes] + of_terms - penalties, sharpness * gaps / distances, -penalties


def _train(both: Floats, context: int, truths: _Truths, scale: TermScale) -> tuple[Any, Any]:
    from thinc.api import Adam

    level, shape = perceptron(WIDTH), perceptron(WIDTH)
    level.initialize(both[:1], np.zeros((1, 3)))
    shape.initialize(both[:1, :context], np.zeros((1, scale.members.shape[1] + len(TERMS) + 2)))
    level.attrs["dropout_rate"] = shape.attrs["dropout_rate"] = DROPOUT
    optimizer, steps = Adam(RATE, L2=DECAY), min(STEPS, 100 + len(both) // 5)
    for step in range(steps):
        optimizer.learn_rate = RATE * (1 - step / steps)
        rows = np.random.randint(len(both), size=BATCH)
        levels, backprop_level = level(both[rows], True)
        shapes, backprop_shape = shape(both[rows, :context], True)
        d_levels, d_shapes = _gradients(scale, levels, shapes, _Truths(*(truth[rows] for truth in truths)))
        backprop_level(d_levels)
        backprop_shape(d_shapes)
        level.finish_update(optimizer)
        shape.finish_update(optimizer)
        _keep_monotone(level, context)
    return level, shape


def _gradients(scale: TermScale, levels: Any, shapes: Any, truths: _Truths) -> tuple[Any, Any]:
    logits, by_level, by_sharpness = _term_logits(scale, levels, shapes)
    d_terms = softmax(logits)
    d_terms[np.arange(len(d_terms)), truths.terms] -= 1
    d_levels = [
        (d_terms * by_level).sum(axis=1),
        sigmoid(levels[:, SERVED]) - truths.served,
        0.5 * np.tanh(2 * (levels[:, LOG_FINE] - truths.log_fines)),  # nearly the median's loss
    ]
    d_fined = sigmoid(shapes[:, FINED]) - truths.fined
    d_shapes = [d_terms @ scale.members, d_terms, (d_terms * by_sharpness).sum(axis=1), d_fined]
    d_level, d_shape = (np.nan_to_num(np.column_stack(d)) / BATCH for d in (d_levels, d_shapes))
    return d_level.astype(np.float32), d_shape.astype(np.float32)


def _keep_monotone(level: Any, context: int) -> None:
    """Half the hidden units rise with each ground and raise the outputs; the others fall and lower them."""
    for weights in (level.get_param("hidden")[context:], level.get_param("output").T):
        rising, falling = weights[:, : WIDTH // 2], weights[:, WIDTH // 2 :]
        np.maximum(rising, 0, out=rising)
        np.minimum(falling, 0, out=falling)


def _averaged(name: str, members: Sequence[Any]) -> Arrays:
    """One wide perceptron that gives the mean of the members' outputs."""

    def parts(param: str) -> list[Any]:
        return [member.get_param(param) for member in members]

    return {
        f"{name}.hidden": np.hstack(parts("hidden")),
        f"{name}.hidden_bias": np.hstack(parts("hidden_bias")),
        f"{name}.output": np.vstack(parts("output")) / len(members),
        f"{name}.output_bias": np.mean(parts("output_bias"), axis=0),
    }
