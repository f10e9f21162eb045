"""The multi-task judgment head of Xu et al. (2020), section 3.4, over any encoder.

"Multi-task Legal Judgement Prediction Combining a Subtask of the Seriousness of Charges". One perceptron
a task reads the encoder's vector. The term's also reads an embedding of the charges, and its scores are
multiplied by an attention over the statutory range of that charge and seriousness.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np
from spacy.util import registry
from thinc.api import Model, to_numpy
from thinc.types import Floats2d

from lawpipes.lang.criminal_law import CriminalLaw, gravest
from lawpipes.ml.activations import sigmoid, softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.perceptron import perceptron

# A further charge this likely raises the expected F1 between the sets of charges.
FURTHER_CHARGE = 0.4
MOST_CHARGES = 5
# Logits: of a charge that rounds to no chance, and of one that the date rules out
UNLIKELY, IMPOSSIBLE = -10.0, -30.0
# Sigmoids alone rank rare charges worse, so a sole charge must also win a softmax. Its logits are scaled
# down, since rivals' sigmoid logits move apart in both directions.
SOFTMAX_WEIGHT, SOFTMAX_SCALE = 6.0, 0.65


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


@registry.architectures("lawpipes.JudgmentHead.v1")
def build_judgment_head(
    encoder: Model[list[Case], Floats2d],
    width: int = 256,
    charge_width: int = 32,
    seriousness: bool = True,
    several_charges: bool = True,
) -> Model[list[Case], Scores]:
    """`several_charges=False` is the paper's softmax over charges; otherwise each has its own sigmoid.

    An encoder whose `scores_labels` attribute is true starts its vector with a logit for each charge and
    wording. The head takes those as they are, and the other tasks read them as probabilities.
    """
    own_labels = [] if encoder.attrs.get("scores_labels") else ["labels"]
    tasks = {task: perceptron(width) for task in (*own_labels, "articles", "serious", "terms")}
    return Model(
        "judgment_head",
        _forward,
        init=_init,
        layers=[encoder, *tasks.values()],
        refs={"encoder": encoder, **tasks},
        params={"charge_embeddings": None, "charge_terms": None},
        attrs={"charge_width": charge_width, "seriousness": seriousness, "several_charges": several_charges},
    )


def _init(model: Model, X: list[Case], Y: Targets) -> None:
    encoder = model.get_ref("encoder").initialize(X=X, Y=Y)
    model.attrs["charges"] = Y.labels.charges
    vector = np.zeros((1, encoder.get_dim("nO")), dtype=np.float32)
    count, width = len(Y.labels.charges), model.attrs["charge_width"]
    labels = np.hstack([Y.charges[:1], Y.wordings[:1]])
    if model.has_ref("labels"):
        model.get_ref("labels").initialize(vector, labels)
    else:
        model.attrs["given_labels"] = labels.size
    model.get_ref("articles").initialize(vector, Y.articles)
    model.get_ref("serious").initialize(np.zeros((1, vector.size + width)), Y.serious)
    model.get_ref("terms").initialize(np.zeros((1, vector.size + width)), Y.terms)
    embeddings: Any = np.random.normal(0, 0.1, (count, width)).astype(np.float32)
    model.set_param("charge_embeddings", embeddings)
    model.set_param("charge_terms", model.ops.alloc2f(count, Y.terms.shape[1]))


def _forward(model: Model, cases: list[Case], is_train: bool) -> tuple[Scores, Callable[[Logits], Any]]:
    encoder, names = model.get_ref("encoder"), model.attrs["charges"]
    encoded, backprop_encoder = encoder(cases, is_train)
    vectors, given = to_numpy(encoded), model.attrs.get("given_labels")
    if given:
        labels = vectors[:, :given].copy()
        vectors[:, :given] = sigmoid(labels)
    else:
        labels, backprop_labels = model.get_ref("labels")(vectors, is_train)
    if not is_train:
        _follow_dates(model, cases, labels)
    articles, backprop_articles = model.get_ref("articles")(vectors, is_train)
    charges = [
        case.known_charges or _choose(model, case, row[: len(names)])
        for case, row in zip(cases, labels, strict=True)
    ]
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


def _follow_dates(model: Model, cases: list[Case], logits: Floats) -> None:
    """Move the odds of a charge that doesn't fit the date of the facts to the one that took its place."""
    numbers = {name: number for number, name in enumerate(model.attrs["charges"])}
    names, likely = model.attrs["charges"], logits[:, : len(numbers)] > UNLIKELY
    for row, number in zip(*(axis.tolist() for axis in likely.nonzero()), strict=True):
        successor = cases[row].facts.replaced.get(names[number], names[number])
        if successor != names[number] and (successor is None or successor in numbers):
            if successor:
                logits[row, numbers[successor]] = np.logaddexp(*logits[row, [number, numbers[successor]]])
            logits[row, number] = IMPOSSIBLE


def _choose(model: Model, case: Case, logits: Floats) -> tuple[str, ...]:
    best = logits.argmax()
    likely = (logits > np.log(FURTHER_CHARGE / (1 - FURTHER_CHARGE))).nonzero()[0]
    if len(likely) < 2 or not model.attrs["several_charges"]:
        return (model.attrs["charges"][best],)
    ranked = [model.attrs["charges"][n] for n in sorted(likely, key=lambda n: -logits[n])[:MOST_CHARGES]]
    return case.facts.law.without_rivals(ranked, case.facts.told)


def _sentence(
    model: Model, law: CriminalLaw, vectors: Floats, charges: list[tuple[str, ...]], is_train: bool
) -> tuple[tuple[Floats, Floats, Floats | None], Callable[[Floats, Floats], Floats]]:
    """Seriousness, term and term attention, given each case's charges: equations 8 to 10."""
    names, width = model.attrs["charges"], vectors.shape[1]
    chosen = np.zeros((len(charges), len(names)), dtype=np.float32)
    for row, found in enumerate(charges):
        # A known charge that training lacked has no embedding.
        chosen[row, [names.index(name) for name in found if name in names]] = 1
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


def charge_probabilities(model: Model, logits: Floats) -> Floats:
    return sigmoid(logits) if model.attrs["several_charges"] else softmax(logits)


def cross_entropy(model: Model, logits: Logits, targets: Targets) -> tuple[float, Logits]:
    """The sum of the tasks' mean losses (equation 12), and its gradient."""
    tasks, count = task_losses(model, logits, targets), np.float32(len(targets.charges))
    return sum(loss for loss, _ in tasks) / int(count), Logits(*(gradient / count for _, gradient in tasks))


def task_losses(model: Model, logits: Logits, targets: Targets) -> list[tuple[float, Floats]]:
    """The loss and the gradient for each field of `logits`. Missing labels add nothing."""
    if model.attrs["several_charges"]:
        loss, gradient = _independent(logits.charges, targets.charges, np.ones_like(targets.charges))
        sole = targets.charges * (targets.charges.sum(axis=1, keepdims=True) == 1)
        sole_loss, sole_gradient = _exclusive(SOFTMAX_SCALE * logits.charges, sole)
        charges = loss + SOFTMAX_WEIGHT * sole_loss, gradient + SOFTMAX_WEIGHT * SOFTMAX_SCALE * sole_gradient
    else:
        charges = _exclusive(logits.charges, targets.charges)
    return [
        charges,
        _independent(logits.wordings, targets.wordings, targets.wordings_known),
        _exclusive(logits.articles, targets.articles),
        _exclusive(logits.serious, targets.serious * model.attrs["seriousness"]),
        _exclusive(logits.terms, targets.terms),
    ]


def _independent(logits: Floats, truths: Floats, known: Floats) -> tuple[float, Floats]:
    loss = (np.logaddexp(0, logits) - truths * logits) * known
    return float(loss.sum()), (sigmoid(logits) - truths) * known


def _exclusive(logits: Floats, truths: Floats) -> tuple[float, Floats]:
    shares = truths / truths.sum(axis=1, keepdims=True).clip(min=1)
    probabilities = softmax(logits)
    loss = -shares * np.log(probabilities.clip(min=1e-12))
    return float(loss.sum()), probabilities * shares.sum(axis=1, keepdims=True) - shares
