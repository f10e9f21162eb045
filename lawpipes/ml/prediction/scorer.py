"""The measures of Xu et al. (2020) for each task: accuracy, and macro precision, recall and F1."""

from collections.abc import Sequence
from typing import Any

from lawpipes.lang.criminal_law import CriminalLaw
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.labels import is_serious
from lawpipes.predictions import Prediction

MEASURES = ("accuracy", "macro_p", "macro_r", "macro_f")


def score_predictions(
    pairs: Sequence[tuple[Outcome, Prediction | None]], law: CriminalLaw, lighter_is_serious: bool
) -> dict[str, float | None]:
    """The first charge and article against defendants who have only one. No prediction is a wrong one."""
    tasks: dict[str, list[tuple[Any, Any]]] = {"charge": [], "article": [], "term": [], "serious": []}
    for outcome, found in pairs:
        if len(outcome.charges) == 1:
            tasks["charge"].append((outcome.charges[0], found and found.charges[0]))
        if len(outcome.articles) == 1:
            tasks["article"].append((outcome.articles[0], found and found.articles[0]))
        if outcome.months is not None:
            tasks["term"].append((law.term_class(outcome.months), found and found.term_class))
            if not found or found.serious is not None:
                serious = is_serious(outcome.charges, outcome.months, law, lighter_is_serious)
                tasks["serious"].append((serious, found and found.serious))
    return {
        f"{task}_{name}": value for task, found in tasks.items() for name, value in measures(found).items()
    }


def measures(pairs: Sequence[tuple[Any, Any]]) -> dict[str, float | None]:
    """Of pairs of a true and a predicted label. Macro averages run over the labels that are ever true."""
    from sklearn.metrics import accuracy_score, precision_recall_fscore_support

    if not pairs:
        return dict.fromkeys(MEASURES)
    true, predicted = ([str(label) for label in side] for side in zip(*pairs, strict=True))
    macro = precision_recall_fscore_support(
        true, predicted, labels=sorted(set(true)), average="macro", zero_division=0
    )
    return dict(zip(MEASURES, map(float, (accuracy_score(true, predicted), *macro[:3])), strict=True))
