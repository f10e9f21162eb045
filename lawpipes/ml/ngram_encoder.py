"""The judgment predictor's default encoder: linear models over character n-grams, and a small network.

The linear models are fitted while initializing. On their own training cases they are overconfident, so the
network and the head are trained on scores from models that had not seen the case (stacking). The network is
shared by all labels, and weighs the clues to each: what it learns from thefts holds for rare charges.
"""

from collections.abc import Callable
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from spacy.util import registry
from thinc.api import Model, deserialize_attr, serialize_attr
from thinc.types import Floats2d

from lawpipes.ml.arrays import Arrays, arrays_from_bytes, arrays_to_bytes
from lawpipes.ml.cases import BITS, NGRAM_SIZES, Case, Facts
from lawpipes.ml.defendant_view import closeness, standing
from lawpipes.ml.experts import EMPTY_BAG, Experts, ExpertTrainer, Settings, facts_bag, fold_of, own_bag
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.outcomes import Floats, Targets
from lawpipes.ml.perceptron import perceptron

# An SVM's score times this, less 3, is roughly a logit, which leaves the network little to learn.
SCORE_TO_LOGIT = 4.0


class Clues(NamedTuple):
    labels: Floats  # a column for each charge and wording; the first row is the score for the whole facts
    case: Floats


class Reader:
    """The fitted part of the encoder."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.held_out: dict[tuple[str, str | None], Clues] = {}  # of the training cases; never saved

    @cached_property
    def experts(self) -> Experts:
        return Experts.from_arrays(self.arrays)

    @cached_property
    def charge_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.arrays["charges"].tolist())}

    @cached_property
    def name_pairs(self) -> tuple[np.ndarray, Floats]:
        """Each bucket's row in a matrix of the share that a character pair has in each charge's name."""
        pairs = [hashed_ngrams(code_points(name), NGRAM_SIZES, BITS)[-1] for name in self.charge_numbers]
        buckets = np.unique(np.concatenate(pairs))
        rows = np.zeros(2**BITS, dtype=np.uint16)
        rows[buckets] = np.arange(1, len(buckets) + 1)
        shares = np.zeros((len(buckets) + 1, len(self.arrays["commonness"])), dtype=np.float32)
        for number, found in enumerate(pairs):
            shares[rows[found], number] = 1 / len(set(found))
        return rows, shares

    def clues(self, facts: Facts, experts: Experts, position: bool) -> dict[str | None, Clues]:
        """For every defendant of the facts, and under None for one whom they don't name."""
        cases = [Case(facts, name) for name in facts.mentions or [None]]
        whole = facts_bag(facts)
        several = position and len(cases) > 1
        opinions = experts.opinions(whole, [own_bag(case) for case in cases] if several else [EMPTY_BAG])
        count = len(self.charge_numbers)

        common = np.zeros((14, len(opinions[0].facts)), dtype=np.float32)
        common[0] = opinions[0].facts
        common[1] = common[0] - common[0, :count].max()
        rows, shares = self.name_pairs
        found = rows.take(whole.buckets)
        common[2] = shares.take(found[found > 0], axis=0).sum(axis=0)
        for name in facts.law.charges_named(facts.text) & self.charge_numbers.keys():
            common[3, self.charge_numbers[name]] = 1
        common[4] = self.arrays["commonness"]
        common[5, count:] = 1
        amounts = [*facts.law.quantities(facts.text), len(facts.text)]
        told = np.log1p(np.array([*amounts, facts.whole_judgment], dtype=np.float32))
        if not several:
            alike = Clues(common, np.concatenate([opinions[0].term, told, np.zeros(5, dtype=np.float32)]))
            return dict.fromkeys((case.defendant for case in cases), alike)

        everyone = sum(opinion.own for opinion in opinions)
        clues = {}
        for case, opinion in zip(cases, opinions, strict=True):
            labels, place = common.copy(), np.array(standing(case), dtype=np.float32)
            labels[6] = opinion.shared + opinion.own
            labels[7] = labels[6] - labels[6, :count].max()
            labels[8] = opinion.own
            labels[9] = opinion.own - (everyone - opinion.own) / (len(cases) - 1)
            labels[10:] = place[:4, None]
            clues[case.defendant] = Clues(labels, np.concatenate([opinion.term, told, place]))
        return clues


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
    width: int = 32,
    position: bool = True,
) -> Model[list[Case], Floats2d]:
    """Without `position`, all defendants of one set of facts get the same vector."""
    attrs = {
        "settings": Settings(ngrams, term_ngrams, cost, penalty, folds),
        "position": position,
        "reader": Reader({}),
        "scores_labels": True,
        "weigh": _weigh,
    }
    return Model(
        "ngram_encoder", _forward, init=_init, dims={"nO": None}, layers=[perceptron(width)], attrs=attrs
    )


def _init(model: Model, X: list[Case], Y: Targets) -> None:
    settings, position = Settings(*model.attrs["settings"]), model.attrs["position"]
    trainer = ExpertTrainer(X, Y, settings, position)
    commonness = np.log1p(trainer.truths.sum(axis=0)) / 4
    reader = Reader({"charges": np.array(Y.labels.charges), "commonness": commonness})
    for fold in range(settings.folds):
        experts = trainer.fit(held_out=fold)
        for facts in dict.fromkeys(case.facts for case in X if fold_of(case.facts, settings.folds) == fold):
            clues = reader.clues(facts, experts, position)
            reader.held_out |= {(facts.text, name): found for name, found in clues.items()}
    of_cases = np.array([clues.case for clues in reader.held_out.values()])
    reader.arrays |= {"centres": of_cases.mean(axis=0), "spreads": of_cases.std(axis=0).clip(min=0.05)}
    reader.arrays |= trainer.fit().to_arrays()
    model.attrs["reader"] = reader

    sample = next(iter(reader.held_out.values()))
    model.layers[0].initialize(sample.labels.T, np.zeros((1, 1)))
    model.set_dim("nO", sample.labels.shape[1] + len(sample.case), force=True)


def _forward(model: Model, cases: list[Case], is_train: bool) -> tuple[Any, Callable[[Any], list[Case]]]:
    reader: Reader = model.attrs["reader"]
    clues: list[Clues] = []
    for facts, group in groupby(cases, key=lambda case: case.facts):
        names = [case.defendant for case in group]
        if is_train and all((facts.text, name) in reader.held_out for name in names):
            clues += [reader.held_out[facts.text, name] for name in names]
        else:
            by_name = reader.clues(facts, reader.experts, model.attrs["position"])
            clues += [by_name[name] for name in names]
    of_labels = np.concatenate([found.labels for found in clues], axis=1).T
    model.layers[0].attrs["dropout_rate"] = 0  # it has few weights and sees every label of every case
    corrections, backprop_corrections = model.layers[0](of_labels, is_train)
    logits = (corrections[:, 0] + SCORE_TO_LOGIT * of_labels[:, 0] - 3).reshape(len(cases), -1)
    of_cases = (np.array([found.case for found in clues]) - reader.arrays["centres"]) / reader.arrays[
        "spreads"
    ]

    def backprop(d_vectors: Floats) -> list[Case]:
        backprop_corrections(d_vectors[:, : logits.shape[1]].reshape(-1, 1))
        return []

    return np.concatenate([logits, of_cases], axis=1), backprop


def _weigh(model: Model, case: Case, charge: int) -> Floats:
    """What the n-grams that start at each character add to the charge's score."""
    table = model.attrs["reader"].experts.facts
    weights = table.contributions(np.concatenate(case.facts.ngrams), charge)
    length = len(case.facts.text)
    weights[: length - 1] += weights[length:]
    if model.attrs["position"] and len(case.facts.mentions) > 1:
        return weights[:length] * (0.2 + closeness(case))
    return weights[:length]
