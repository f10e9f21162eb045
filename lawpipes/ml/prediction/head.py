"""The multi-task judgment head of Xu et al. (2020), section 3.4, over any encoder.

"Multi-task Legal Judgement Prediction Combining a Subtask of the Seriousness of Charges". One perceptron
a task reads the encoder's vector. The term's also reads an embedding of the charges, and its scores are
multiplied by an attention over the statutory range of that charge and seriousness.
"""

from typing import Any

import numpy as np
from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d

from lawpipes.ml.activations import sigmoid, softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.perceptron import perceptron
from lawpipes.ml.prediction.scores import Logits, Scores, score_cases

# Sigmoids alone rank rare charges worse, so a sole charge must also win a softmax. Its logits are scaled
# down, since rivals' sigmoid logits move apart in both directions.
SOFTMAX_WEIGHT, SOFTMAX_SCALE = 6.0, 0.65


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
        score_cases,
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
