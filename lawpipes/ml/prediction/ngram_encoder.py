"""The judgment predictor's default encoder: simple models over character n-grams, and a small network.

The simple models are fitted while initializing. On their own training cases they are overconfident, so the
network and the head are trained on scores from models that had not seen the case (stacking). The network is
shared by all labels, and weighs the clues to each: what it learns from thefts holds for rare charges.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import Any

import numpy as np
from spacy.util import minibatch, registry
from thinc.api import Model, deserialize_attr, serialize_attr
from thinc.types import Floats2d

from lawpipes.ml.arrays import Floats, arrays_from_bytes, arrays_to_bytes
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.clues import Clues, Reader
from lawpipes.ml.prediction.defendant_view import ALONE, closeness
from lawpipes.ml.prediction.experts import ExpertTrainer, Settings
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.perceptron import perceptron

# The logit of a label that is no candidate
NO_CHANCE = -12.0
# The last clues to a case are its source and the defendant's standing.
KIND_OF_CASE = 1 + len(ALONE)
# How fast the two networks learn beside the head. Every label of every case teaches the first, but a rare
# label's prior has few cases to go by.
CLUE_PACE, PRIOR_PACE = 5.0, 0.1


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
        "weigh": _weigh,
    }
    layers = [perceptron(width), perceptron(width)]  # of a label's clues, and of the kind of case
    return Model("ngram_encoder", _forward, init=_init, dims={"nO": None}, layers=layers, attrs=attrs)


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
        }
    )
    for fold in np.unique(trainer.folds).tolist():
        experts = trainer.fit(held_out=fold)
        for cases in minibatch((X[row] for row in (trainer.folds == fold).nonzero()[0]), 512):
            clues = reader.clues(cases, experts, position).split()
            reader.held_out |= zip(map(_key, cases), clues, strict=True)
    of_cases = np.concatenate([clues.cases for clues in reader.held_out.values()])
    reader.arrays |= {"centres": of_cases.mean(axis=0), "spreads": of_cases.std(axis=0).clip(min=0.05)}
    reader.arrays |= trainer.fit().to_arrays()
    model.attrs["reader"] = reader

    sample = next(iter(reader.held_out.values()))
    model.layers[0].initialize(sample.labels, np.zeros((1, 1)))
    model.layers[1].initialize(_setting(reader, sample, sample.cases), trainer.truths)
    model.set_dim("nO", len(of_labels) + sample.cases.size, force=True)


def _key(case: Case) -> tuple[str, str | None]:
    return case.facts.text, case.defendant


def _forward(model: Model, cases: list[Case], is_train: bool) -> tuple[Any, Callable[[Any], list[Case]]]:
    reader: Reader = model.attrs["reader"]
    if is_train:
        unseen = [case for case in cases if _key(case) not in reader.held_out]
        fresh = iter(reader.clues(unseen, reader.experts, model.attrs["position"]).split() if unseen else ())
        clues = Clues.joined([reader.held_out.get(_key(case)) or next(fresh) for case in cases])
    else:
        clues = reader.clues(cases, reader.experts, model.attrs["position"])
    width = len(reader.arrays["commonness"])
    places, of_labels = clues.rows * width + clues.candidates, clues.labels
    of_cases: Any = (clues.cases - reader.arrays["centres"]) / reader.arrays["spreads"]
    weigh_clues, shift_priors = model.layers
    weigh_clues.attrs["dropout_rate"] = 0  # it has few weights, and many labels a case to learn from
    weighed, backprop_clues = weigh_clues(of_labels, is_train)
    priors, backprop_priors = shift_priors(_setting(reader, clues, of_cases), is_train)
    logits = np.full((len(cases), width), NO_CHANCE, dtype=np.float32)
    # Four times an SVM's score is roughly a logit, which leaves the network little to learn.
    logits.put(places, 4 * of_labels[:, 0] + CLUE_PACE * weighed[:, 0] + PRIOR_PACE * priors.take(places))

    def backprop(d_vectors: Floats) -> list[Case]:
        d_candidates, d_priors = d_vectors[:, :width].take(places), np.zeros_like(priors)
        d_priors.put(places, PRIOR_PACE * d_candidates)
        backprop_clues(CLUE_PACE * d_candidates[:, None])
        backprop_priors(d_priors)
        return []

    return np.concatenate([logits, of_cases], axis=1), backprop


def _setting(reader: Reader, clues: Clues, of_cases: Floats) -> Floats:
    """What shifts each label's prior: the kind of case, and the rival charges.

    Beside a likely assault, a little evidence of harbouring means more than it does alone.
    """
    kinds = of_cases[:, -KIND_OF_CASE:]
    if reader.experts.clauses is None:
        return kinds
    chances = np.zeros((len(kinds), len(reader.arrays["commonness"])), dtype=np.float32)
    chances[clues.rows, clues.candidates] = np.sqrt(clues.labels[:, -1])
    return np.concatenate([kinds, chances[:, : len(reader.charge_numbers)]], axis=1)


def _weigh(model: Model, cases: Sequence[Case], charges: Sequence[int]) -> Floats:
    """What the n-grams that start at each character add to the score of each case's charge."""
    table, lengths = model.attrs["reader"].experts.facts, [len(case.facts.text) for case in cases]
    outputs = np.repeat(charges, lengths)
    weights = table.contributions(np.concatenate([case.facts.ngrams[0] for case in cases]), outputs)
    starts_pair = np.ones(len(weights), dtype=bool)
    starts_pair[np.cumsum(lengths) - 1] = False
    pairs = np.concatenate([case.facts.ngrams[1] for case in cases])
    weights[starts_pair] += table.contributions(pairs, outputs[starts_pair])
    for case, end, length in zip(cases, accumulate(lengths), lengths, strict=True):
        if model.attrs["position"] and len(case.facts.mentions) > 1:
            sizes = np.diff([*case.facts.clause_starts, length])
            weights[end - length : end] *= 0.2 + np.repeat(closeness(case), sizes)
    return weights
