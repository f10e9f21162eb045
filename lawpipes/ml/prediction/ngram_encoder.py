"""The judgment predictor's default encoder: simple models over character n-grams, and a small network.

The simple models are fitted while initializing. On their own training cases they are overconfident, so the
network and the head are trained on scores from models that had not seen the case (stacking). The network is
shared by all labels, and weighs the clues to each: what it learns from thefts holds for rare charges.
"""

from typing import Any

import numpy as np
from spacy.util import minibatch, registry
from thinc.api import Model, deserialize_attr, serialize_attr
from thinc.types import Floats2d

from lawpipes.ml.arrays import arrays_from_bytes, arrays_to_bytes
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.clues import Clues, Reader
from lawpipes.ml.prediction.experts import ExpertTrainer, Settings
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.perceptron import perceptron
from lawpipes.ml.prediction.reranking import encode, key_of, setting_of, weigh


@serialize_attr.register(Reader)
def _reader_to_bytes(_: Any, reader: Reader, name: str, model: Model) -> bytes:
    return arrays_to_bytes(reader.arrays)


@deserialize_attr.register(Reader)
def _reader_from_bytes(_: Any, data: bytes, name: str, model: Model) -> Reader:
    return Reader(arrays_from_bytes(data))


@registry.architectures("lawpipes.NgramEncoder.v1")
def build_ngram_encoder(
    ngrams: int = 30_000,
    term_ngrams: int = 60_000,
    cost: float = 0.5,
    penalty: float = 1.5,
    folds: int = 5,
    width: int = 64,
    position: bool = True,
) -> Model[list[Case], Floats2d]:
    """Without `position`, all defendants of one set of facts get the same vector."""
    attrs = {
        "settings": Settings(ngrams, term_ngrams, cost, penalty, folds),
        "position": position,
        "reader": Reader({}),
        "scores_labels": True,
        "weighs_wording": True,
        "weigh": weigh,
    }
    layers = [perceptron(width), perceptron(width)]  # of a label's clues, and of the kind of case
    return Model("ngram_encoder", encode, init=_init, dims={"nO": None}, layers=layers, attrs=attrs)


def _init(model: Model, X: list[Case], Y: Targets) -> None:
    settings, position = Settings(*model.attrs["settings"]), model.attrs["position"]
    trainer = ExpertTrainer(X, Y, settings, position)
    labels = Y.labels
    of_labels = [*labels.charges, *(charge for charge, _ in labels.wordings)]
    reader = Reader(
        {
            "charges": np.array(labels.charges),
            "charge_of_label": np.array([labels.charge_numbers[charge] for charge in of_labels]),
            "commonness": np.log1p(trainer.truths.sum(axis=0)) / 4,
            "reads_elements": np.array(True),
        }
    )
    for fold in np.unique(trainer.folds).tolist():
        experts = trainer.fit(held_out=fold)
        for cases in minibatch((X[row] for row in (trainer.folds == fold).nonzero()[0]), 512):
            clues = reader.clues(cases, experts, position).split()
            reader.held_out |= zip(map(key_of, cases), clues, strict=True)
    held_out = Clues.joined(list(reader.held_out.values()))
    for prefix, rows in (("", held_out.cases), ("label_", held_out.labels)):
        reader.arrays[f"{prefix}centres"] = rows.mean(axis=0, dtype=float).astype(np.float32)
        reader.arrays[f"{prefix}spreads"] = rows.std(axis=0, dtype=float).clip(min=0.05).astype(np.float32)
    reader.arrays |= trainer.fit().to_arrays()
    model.attrs["reader"] = reader

    sample = next(iter(reader.held_out.values()))
    model.layers[0].initialize(sample.labels, np.zeros((1, 1)))
    model.layers[1].initialize(setting_of(reader, sample, sample.cases), trainer.truths)
    model.set_dim("nO", len(of_labels) + sample.cases.size, force=True)
