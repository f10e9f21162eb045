"""A pretrained transformer, read through spacy-transformers, with the defendant's relative position on top.

The position enters after the transformer, so facts are read once however many defendants they have.
"""

import re
from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from spacy.tokens import Doc
from spacy_transformers.layers import TransformerModel, split_trf_batch, trfs2arrays
from spacy_transformers.span_getters import configure_strided_spans
from thinc.api import ArgsKwargs, Linear, Model, chain, reduce_mean, torch2xp, with_array, xp2torch
from thinc.types import Floats2d
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.neural.layers import Attention, wrap
from lawpipes.ml.prediction.neural.positions import relative_positions
from lawpipes.text.cjk_sentences import split_sentences

# The layer in a parameter's name: encoder.layer.3.output.dense.weight
LAYER_NUMBER = re.compile(r"\blayers?\.(\d+)\.")

# The last prediction's attention, so that asking for evidence does not run the transformer again.
_attention: WeakKeyDictionary[Case, NDArray[np.float32]] = WeakKeyDictionary()
_readings: WeakKeyDictionary[Facts, dict[int, Any]] = WeakKeyDictionary()  # by the id of the model


class Batch(NamedTuple):
    states: list[Floats2d]  # for each set of facts, a row for each character
    facts_of_case: list[int]
    positions: list[NDArray[np.int64]]  # for each case


class Standardize(nn.BatchNorm1d):
    """Pooled vectors are nearly alike. Without their common part, the head sees how the cases differ."""

    def forward(self, input: Tensor) -> Tensor:
        self.train(torch.is_grad_enabled() and len(input) > 1)  # one row has no spread of its own
        return super().forward(input)


class DefendantPooling(nn.Module):
    """As in the hierarchical encoder, the position is part of the input and of the attention."""

    def __init__(self, width: int, position_width: int, blank_position: int, standardize: bool) -> None:
        super().__init__()
        self.standardize = Standardize(width) if standardize else nn.Identity()
        self.embed_position = nn.Embedding(blank_position + 1, position_width)
        self.mix = nn.Sequential(nn.Linear(width + position_width, width), nn.GELU())
        self.attention = Attention(width, position_width)

    def forward(self, states: list[Tensor], facts_of_case: list[int], positions: list[Tensor]) -> Tensor:
        return self.read(states, facts_of_case, positions)[0]

    def read(
        self, states: list[Tensor], facts_of_case: list[int], positions: list[Tensor]
    ) -> tuple[Tensor, Tensor]:
        embedded = self.embed_position(pad_sequence(positions, batch_first=True))
        inputs = torch.cat([pad_sequence(states, batch_first=True)[facts_of_case], embedded], dim=-1)
        lengths = torch.tensor([len(row) for row in positions], device=inputs.device)
        pooled, weights = self.attention(self.mix(inputs), lengths, embedded)
        return self.standardize(pooled), weights


def pretrained_characters(
    name: str, layers: int | None, frozen_layers: int, window: int, width: int, pace: float
) -> Model[list[Doc], list[Floats2d]]:
    """A row of `width` for each token. `name` is fetched when training starts, never on loading."""
    settings = {} if layers is None else {"num_hidden_layers": layers}
    transformer = TransformerModel(name, configure_strided_spans(window, window), {}, settings)
    model: Model = chain(
        transformer, split_trf_batch(), trfs2arrays(reduce_mean(), 1.0), with_array(Linear(width))
    )
    model.set_ref("transformer", transformer)
    model.attrs["frozen_layers"] = frozen_layers
    transformer.layers[0].attrs["pace"] = pace
    return model


def transformer_encoder(
    characters: Model[list[Doc], list[Floats2d]],
    pooling: DefendantPooling,
    width: int,
    max_length: int,
    max_distance: int,
) -> Model[list[Case], Floats2d]:
    return Model(
        "transformer_encoder",
        _forward,
        init=_initialize,
        layers=[characters, wrap(pooling, _convert_inputs)],
        dims={"nO": width},
        attrs={"max_length": max_length, "max_distance": max_distance, "weigh": _weigh},
    )


def _initialize(model: Model, X: list[Case], Y: Any = None) -> None:
    model.layers[0].initialize(X=[_character_doc(model, X[0].facts)])


def _freeze(characters: Model) -> None:
    """Freeze the lowest layers, and with them the embeddings."""
    if count := characters.attrs["frozen_layers"]:
        for name, weights in _pretrained(characters).named_parameters():
            layer = LAYER_NUMBER.search(name)
            weights.requires_grad_(int(layer[1]) >= count if layer else "embed" not in name)


def _pretrained(characters: Model) -> Any:
    return characters.get_ref("transformer").transformer  # type: ignore[attr-defined]


def _frozen_reading(model: Model, facts: Facts) -> Floats2d:
    """What a wholly frozen transformer makes of the facts. It is the same in every epoch, so it is kept."""
    readings = _readings.setdefault(facts, {})
    if model.id not in readings:
        states: Any = [_character_doc(model, facts)]
        for layer in model.layers[0].layers[:-1]:
            states = layer.predict(states)
        readings[model.id] = states[0].astype("float16")
    return readings[model.id].astype("float32")


def _text_read(model: Model, facts: Facts) -> str:
    """Never empty, since pooling needs a row, and without lone surrogates, which tokenizers refuse."""
    return facts.text[: model.attrs["max_length"]].encode(errors="replace").decode() or "。"


def _character_doc(model: Model, facts: Facts) -> Doc:
    """One token a character, so that offsets index the rows whatever tokenizer the pipeline has."""
    text = _text_read(model, facts)
    return Doc(facts.vocab, words=list(text), spaces=[False] * len(text))


def _positions(model: Model, case: Case) -> NDArray[np.int64]:
    text, blank = _text_read(model, case.facts), model.attrs["max_distance"]
    positions = np.full(len(text), blank, dtype=np.int64)
    for start, end in split_sentences(text):
        positions[start:end] = relative_positions(range(start, end), case.mentions, blank)
    return positions


def _read(model: Model, cases: list[Case], is_train: bool) -> tuple[Batch, Callable]:
    numbers = {facts: n for n, facts in enumerate(dict.fromkeys(case.facts for case in cases))}
    characters = model.layers[0]
    if characters.attrs["frozen_layers"] >= _pretrained(characters).config.num_hidden_layers:
        states, backprop = characters.layers[-1]([_frozen_reading(model, f) for f in numbers], is_train)
    else:
        states, backprop = characters([_character_doc(model, facts) for facts in numbers], is_train)
    positions = [_positions(model, case) for case in cases]
    return Batch(states, [numbers[case.facts] for case in cases], positions), backprop


def _predict(model: Model, cases: list[Case]) -> Floats2d:
    pooling = model.layers[1]
    inputs, _ = _convert_inputs(pooling, _read(model, cases, False)[0], False)
    with torch.no_grad():
        encoded, weights = pooling.shims[0]._model.read(*inputs.args)
    _attention.update(zip(cases, weights.cpu().numpy(), strict=True))
    return torch2xp(encoded)  # type: ignore[return-value]


def _forward(model: Model, cases: list[Case], is_train: bool) -> tuple[Floats2d, Callable]:
    characters, pooling = model.layers
    if not is_train:
        return _predict(model, cases), lambda _: []

    _freeze(characters)  # here, since a reloaded transformer forgets what was frozen
    batch, backprop_characters = _read(model, cases, True)
    encoded, backprop_pooling = pooling(batch, True)

    def backprop(d_encoded: Floats2d) -> list:
        backprop_characters(backprop_pooling(d_encoded))
        return []

    return encoded, backprop


def _convert_inputs(model: Model, batch: Batch, is_train: bool) -> tuple[ArgsKwargs, Callable]:
    device = model.shims[0].device  # type: ignore[attr-defined]
    states = [xp2torch(rows, requires_grad=is_train, device=device) for rows in batch.states]
    positions = [torch.as_tensor(row, device=device) for row in batch.positions]
    inputs = ArgsKwargs((states, batch.facts_of_case, positions), {})
    return inputs, lambda gradients: [torch2xp(d_rows) for d_rows in gradients.args[0]]


def _weigh(model: Model, cases: list[Case], charges: list[int]) -> NDArray[np.float32]:
    """Each character's share of the attention. It is the same for every charge."""
    return np.concatenate([_attention_to(model, case) for case in cases])


def _attention_to(model: Model, case: Case) -> NDArray[np.float32]:
    if case not in _attention:
        _predict(model, [case])
    weights = _attention.pop(case)[: len(case.facts.text)]
    return np.pad(weights, (0, len(case.facts.text) - len(weights)))
