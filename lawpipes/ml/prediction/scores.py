"""The judgment head's pass from cases to scores. Running it needs neither spaCy nor thinc."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from lawpipes.lang.criminal_law import CriminalLaw, gravest
from lawpipes.ml.activations import sigmoid, softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.layers import Layer

# A further charge this likely raises the expected F1 between the sets of charges.
FURTHER_CHARGE = 0.4
MOST_CHARGES = 5
# Logits: of a charge that rounds to no chance, and of one that the date rules out
UNLIKELY, IMPOSSIBLE = -10.0, -30.0


class Logits(NamedTuple):
    charges: Floats
    wordings: Floats
    articles: Floats
    serious: Floats
    terms: Floats


class Scores(NamedTuple):
    logits: Logits
    charges: list[tuple[str, ...]]  # known or predicted: those that the term is for
    term_attention: Floats | None
    wording: Floats  # the encoder's vector, without any logits of labels


def score_cases(model: Layer, cases: list[Case], is_train: bool) -> tuple[Scores, Callable[[Logits], Any]]:
    encoder, names = model.get_ref("encoder"), model.attrs["charges"]
    encoded, backprop_encoder = encoder(cases, is_train)
    # An array on a GPU is fetched with `get`.
    vectors, given = encoded.get() if hasattr(encoded, "get") else encoded, model.attrs.get("given_labels")
    if given:
        labels = vectors[:, :given].copy()
        vectors[:, :given] = sigmoid(labels)
    else:
        labels, backprop_labels = model.get_ref("labels")(vectors, is_train)
    if not is_train:
        _follow_dates(model, cases, labels)
    articles, backprop_articles = model.get_ref("articles")(vectors, is_train)
    charges = _choose(model, cases, labels[:, : len(names)])
    (serious, terms, attention), backprop_sentence = _sentence(
        model, cases[0].facts.law, vectors, charges, is_train
    )

    def backprop(d_logits: Logits) -> Any:
        d_labels = np.concatenate([d_logits.charges, d_logits.wordings], axis=1)
        d_vectors = backprop_articles(d_logits.articles) + backprop_sentence(d_logits.serious, d_logits.terms)
        if given:
            # The encoder's logits answer for their own labels only, which keeps them calibrated.
            d_vectors[:, :given] = d_labels
        else:
            d_vectors += backprop_labels(d_labels)
        return backprop_encoder(encoder.ops.asarray2f(d_vectors))

    logits = Logits(labels[:, : len(names)], labels[:, len(names) :], articles, serious, terms)
    return Scores(logits, charges, attention, vectors[:, given:]), backprop


def _numbers(model: Layer) -> dict[str, int]:
    return dict(zip(model.attrs["charges"], count()))


def _follow_dates(model: Layer, cases: list[Case], logits: Floats) -> None:
    """Move the odds of a charge that doesn't fit the date of the facts to the one that took its place."""
    names = model.attrs["charges"]
    numbers, likely = _numbers(model), logits[:, : len(names)] > UNLIKELY
    for row, number in zip(*(axis.tolist() for axis in likely.nonzero()), strict=True):
        successor = cases[row].facts.fitting_charge(names[number])
        if successor != names[number] and (successor is None or successor in numbers):
            if successor:
                logits[row, numbers[successor]] = np.logaddexp(*logits[row, [number, numbers[successor]]])
            logits[row, number] = IMPOSSIBLE


def _choose(model: Layer, cases: list[Case], logits: Floats) -> list[tuple[str, ...]]:
    names = model.attrs["charges"]
    chosen = [
        case.known_charges or (names[n],)
        for case, n in zip(cases, logits.argmax(axis=1).tolist(), strict=True)
    ]
    likely = logits > np.log(FURTHER_CHARGE / (1 - FURTHER_CHARGE))
    for row in (likely.sum(axis=1) > 1).nonzero()[0].tolist() if model.attrs["several_charges"] else ():
        if not (case := cases[row]).known_charges:
            ranked = sorted(likely[row].nonzero()[0], key=logits[row].item, reverse=True)[:MOST_CHARGES]
            chosen[row] = case.facts.law.without_rivals([names[n] for n in ranked], case.facts.told)
    return chosen


def _sentence(
    model: Layer, law: CriminalLaw, vectors: Floats, charges: list[tuple[str, ...]], is_train: bool
) -> tuple[tuple[Floats, Floats, Floats | None], Callable[[Floats, Floats], Floats]]:
    """Seriousness, term and term attention, given each case's charges: equations 8 to 10."""
    numbers, width = _numbers(model), vectors.shape[1]
    chosen = np.zeros((len(charges), len(numbers)), dtype=np.float32)
    # A known charge that training lacked has no embedding.
    chosen.put(
        [row * len(numbers) + numbers[c] for row, found in enumerate(charges) for c in found if c in numbers],
        1,
    )
    inputs = np.concatenate([vectors, chosen @ model.get_param("charge_embeddings")], axis=1)
    fused, backprop_fused = model.get_ref("terms")(inputs, is_train)
    serious, backprop_serious = model.get_ref("serious")(inputs, is_train)
    attention, terms = None, fused
    if model.attrs["seriousness"]:
        graver = (serious[:, 1] > serious[:, 0]).tolist()
        ranges = np.array([_range_vector(law, *pair) for pair in zip(charges, graver, strict=True)])
        attention = softmax((chosen @ model.get_param("charge_terms") + 1) * ranges)
        # The factor only rescales the perceptron, so that even attention leaves its scores as they are.
        terms = fused * attention * fused.shape[1]

    def backprop(d_serious: Floats, d_terms: Floats) -> Floats:
        if attention is None:
            d_inputs = backprop_fused(d_terms)
        else:
            d_attention = d_terms * terms
            d_attention -= attention * d_attention.sum(axis=1, keepdims=True)
            model.inc_grad("charge_terms", chosen.T @ (d_attention * ranges))
            d_inputs = backprop_fused(d_terms * attention * fused.shape[1]) + backprop_serious(d_serious)
        model.inc_grad("charge_embeddings", chosen.T @ d_inputs[:, width:])
        return d_inputs[:, :width]

    return (serious, terms, attention), backprop


@lru_cache(maxsize=4096)
def _range_vector(law: CriminalLaw, charges: tuple[str, ...], serious: bool) -> Floats:
    return np.array(gravest(law, charges).term_range(serious).vector(), dtype=np.float32)


def charge_probabilities(model: Layer, logits: Floats) -> Floats:
    return sigmoid(logits) if model.attrs["several_charges"] else softmax(logits)
