"""The n-gram encoder's pass: from the clues to each label's logit. It needs neither spaCy nor thinc."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.clues import Clues, Reader
from lawpipes.ml.prediction.defendant_view import ALONE, tellings_of
from lawpipes.ml.prediction.hashing import gathered, hashed_for
from lawpipes.ml.prediction.layers import Layer

# The logit of a label that is no candidate
NO_CHANCE = -12.0
# The last clues to a case are its source and the defendant's standing.
KIND_OF_CASE = 1 + len(ALONE)
# How fast the two networks learn beside the head. Every label of every case teaches the first, but a rare
# label's prior has few cases to go by.
CLUE_PACE, PRIOR_PACE = 5.0, 0.1


def key_of(case: Case) -> tuple[str, str | None]:
    return case.facts.text, case.defendant


def encode(model: Layer, cases: list[Case], is_train: bool) -> tuple[Any, Callable[[Any], list[Case]]]:
    reader: Reader = model.attrs["reader"]
    if is_train:
        unseen = [case for case in cases if key_of(case) not in reader.held_out]
        fresh = iter(reader.clues(unseen, reader.experts, model.attrs["position"]).split() if unseen else ())
        clues = Clues.joined([reader.held_out.get(key_of(case)) or next(fresh) for case in cases])
    else:
        clues = reader.clues(cases, reader.experts, model.attrs["position"])
    width = len(reader.arrays["commonness"])
    places, of_labels = clues.rows * width + clues.candidates, clues.labels
    of_cases: Any = (clues.cases - reader.arrays["centres"]) / reader.arrays["spreads"]
    weigh_clues, shift_priors = model.layers
    weigh_clues.attrs["dropout_rate"] = 0  # it has few weights, and many labels a case to learn from
    weighed, backprop_clues = weigh_clues(_standardized(reader, of_labels), is_train)
    priors, backprop_priors = shift_priors(setting_of(reader, clues, of_cases), is_train)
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


def _standardized(reader: Reader, of_labels: Floats) -> Floats:
    if "label_centres" not in reader.arrays:
        return of_labels
    return (of_labels - reader.arrays["label_centres"]) / (2 * reader.arrays["label_spreads"])


def setting_of(reader: Reader, clues: Clues, of_cases: Floats) -> Floats:
    """What shifts each label's prior: the kind of case, and the rival charges.

    Beside a likely assault, a little evidence of harbouring means more than it does alone.
    """
    kinds = of_cases[:, -KIND_OF_CASE:]
    if reader.experts.clauses is None:
        return kinds
    chances = np.zeros((len(kinds), len(reader.arrays["commonness"])), dtype=np.float32)
    chances[clues.rows, clues.candidates] = np.sqrt(clues.labels[:, -1])
    return np.concatenate([kinds, chances[:, : len(reader.charge_numbers)]], axis=1)


def weigh(model: Layer, cases: Sequence[Case], charges: Sequence[int]) -> Floats:
    """What the n-grams that start at each character add to the score of each case's charge."""
    table, (hashed, texts) = model.attrs["reader"].experts.facts, hashed_for(cases)
    places, bounds = gathered(hashed.bounds, texts)
    outputs = np.repeat(charges, bounds[1:] - bounds[:-1])
    weights = table.contributions(hashed.singles.take(places), outputs)
    weights += table.contributions(hashed.pairs.take(places), outputs) * hashed.starts_pair.take(places)
    several = [
        row for row, case in enumerate(cases) if model.attrs["position"] and len(case.facts.mentions) > 1
    ]
    for part, tellings in tellings_of([cases[row] for row in several], hashed, position=True):
        sizes = np.diff(tellings.clause_starts, append=len(tellings.codes))
        weights[gathered(bounds, several[part])[0]] *= 0.2 + tellings.closeness().repeat(sizes)
    return weights
