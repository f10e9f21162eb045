"""The judgment predictor's default encoder: linear models over character n-grams, and a small network.

The linear models are fitted while initializing. On their own training cases they are overconfident, so the
network and the head are trained on scores from models that had not seen the case (stacking). The network is
shared by all labels, and weighs the clues to each: what it learns from thefts holds for rare charges.
"""

from collections.abc import Callable
from enum import IntEnum
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from spacy.util import registry
from thinc.api import Model, deserialize_attr, serialize_attr
from thinc.types import Floats2d

from lawpipes.ml.arrays import Arrays, Floats, arrays_from_bytes, arrays_to_bytes
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.prediction.cases import BITS, NGRAM_SIZES, Bag, Case, Facts
from lawpipes.ml.prediction.defendant_view import ALONE, closeness, standing
from lawpipes.ml.prediction.experts import (
    EMPTY_BAG,
    Experts,
    ExpertTrainer,
    Settings,
    fold_of,
    own_bag,
)
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.perceptron import perceptron

CANDIDATES = 16
# The logit of a label that is no candidate
NO_CHANCE = -12.0
# The last clues to a case, its source and the defendant's standing, shift each label's prior.
KIND_OF_CASE = 1 + len(ALONE)
# How fast the two networks learn beside the head. Every label of every case teaches the first, but a rare
# label's prior has few cases to go by.
CLUE_PACE, PRIOR_PACE = 5.0, 0.1


class Clue(IntEnum):
    """What the network is told of one label. The defendant's standing follows these."""

    FACTS = 0  # the score of the facts as a whole ...
    FACTS_LEAD = 1  # ... and its lead over the best other charge's
    NAME_SHARE = 2  # of the character pairs of the charge's name, in the facts
    NAMED = 3
    COMMONNESS = 4
    IS_WORDING = 5
    DEFENDANT = 6
    DEFENDANT_LEAD = 7
    OWN_CLAUSES = 8
    OWN_LEAD = 9  # over the other defendants' clauses


class Clues(NamedTuple):
    candidates: NDArray[np.intp]  # numbers of charges and wordings
    labels: Floats  # a row for each candidate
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
        """For every defendant of the facts, or under None if they name nobody."""
        cases = [Case(facts, name) for name in facts.mentions or [None]]
        whole, count = facts.bag, len(self.charge_numbers)
        several = position and len(cases) > 1
        opinions = experts.opinions(whole, [own_bag(case) for case in cases] if several else [EMPTY_BAG])
        labels = self._clues_to_labels(facts, whole, opinions[0].facts)
        amounts = [*facts.law.quantities(facts.text), len(facts.text), facts.whole_judgment]
        told = np.log1p(np.array(amounts, dtype=np.float32))
        if not several:
            alike = self._of_candidates(labels, np.concatenate([opinions[0].term, told, ALONE]))
            return dict.fromkeys((case.defendant for case in cases), alike)

        everyone = sum(opinion.own for opinion in opinions)
        clues = {}
        for case, opinion in zip(cases, opinions, strict=True):
            place = np.array(standing(case), dtype=np.float32)
            labels[Clue.DEFENDANT] = score = opinion.shared + opinion.own
            labels[Clue.DEFENDANT_LEAD] = _leads(score, count)
            labels[Clue.OWN_CLAUSES] = opinion.own
            labels[Clue.OWN_LEAD] = opinion.own - (everyone - opinion.own) / (len(cases) - 1)
            labels[len(Clue) :] = place[:-1, None]
            clues[case.defendant] = self._of_candidates(labels, np.concatenate([opinion.term, told, place]))
        return clues

    def _clues_to_labels(self, facts: Facts, whole: Bag, scores: Floats) -> Floats:
        """Those that all defendants share, with room for the others."""
        count = len(self.charge_numbers)
        labels = np.zeros((len(Clue) + len(ALONE) - 1, len(scores)), dtype=np.float32)
        labels[Clue.FACTS] = scores
        labels[Clue.FACTS_LEAD] = _leads(scores, count)
        rows, shares = self.name_pairs
        found = rows.take(whole.buckets)
        labels[Clue.NAME_SHARE] = shares.take(found[found > 0], axis=0).sum(axis=0)
        for name in facts.law.charges_named(facts.text) & self.charge_numbers.keys():
            labels[Clue.NAMED, self.charge_numbers[name]] = 1
        labels[Clue.COMMONNESS] = self.arrays["commonness"]
        labels[Clue.IS_WORDING, count:] = 1
        return labels

    def _of_candidates(self, labels: Floats, of_case: Floats) -> Clues:
        """Keep the charges that stand a chance, and their wordings."""
        count = len(self.charge_numbers)
        chances = labels[Clue.FACTS, :count] + labels[Clue.DEFENDANT, :count] + labels[Clue.NAMED, :count]
        kept = chances >= np.sort(chances)[-min(count, CANDIDATES)]
        numbers = kept.take(self.arrays["charge_of_label"]).nonzero()[0]
        return Clues(numbers, labels.T[numbers], of_case)


def _leads(scores: Floats, charges: int) -> Floats:
    """How far each score is above that of the best other charge."""
    *runner_up, best = np.sort(scores[:charges])[-2:]
    return np.where(scores == best, best - max(runner_up, default=best), scores - best)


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
    model.layers[0].initialize(sample.labels, np.zeros((1, 1)))
    model.layers[1].initialize(np.zeros((1, KIND_OF_CASE)), trainer.truths)
    model.set_dim("nO", len(of_labels) + len(sample.case), force=True)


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
    width = len(reader.arrays["commonness"])
    places = np.concatenate([found.candidates + row * width for row, found in enumerate(clues)])
    of_labels = np.concatenate([found.labels for found in clues])
    of_cases = np.array([found.case for found in clues])
    of_cases = (of_cases - reader.arrays["centres"]) / reader.arrays["spreads"]
    weigh_clues, shift_priors = model.layers
    weigh_clues.attrs["dropout_rate"] = 0  # it has few weights, and many labels a case to learn from
    weighed, backprop_clues = weigh_clues(of_labels, is_train)
    priors, backprop_priors = shift_priors(of_cases[:, -KIND_OF_CASE:], is_train)
    logits = np.full((len(cases), width), NO_CHANCE, dtype=np.float32)
    # Four times an SVM's score is roughly a logit, which leaves the network little to learn.
    logits.put(
        places, 4 * of_labels[:, Clue.FACTS] + CLUE_PACE * weighed[:, 0] + PRIOR_PACE * priors.take(places)
    )

    def backprop(d_vectors: Floats) -> list[Case]:
        d_candidates, d_priors = d_vectors[:, :width].take(places), np.zeros_like(priors)
        d_priors.put(places, PRIOR_PACE * d_candidates)
        backprop_clues(CLUE_PACE * d_candidates[:, None])
        backprop_priors(d_priors)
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
