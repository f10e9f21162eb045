"""Fit `LIFE_WEIGHTS` in lang/zh/homicide.py: the chance of life or death for a death by violence."""

import math
from itertools import chain
from pathlib import Path

import numpy as np
import typer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.model_selection import GroupKFold, cross_val_predict

from lawpipes.lang.zh.harm import DEATH, harm_of
from lawpipes.lang.zh.homicide import signs_if_fatal
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.corpora import cail_cases, judgment_cases
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.ml.prediction.sentencing_inputs import position_of


def main(corpora: Path) -> None:
    """CORPORA/zh has cail_train and judgments_train."""
    folder, rows = corpora / "zh", []
    cases = chain(cail_cases(folder / "cail_train"), judgment_cases(folder / "judgments_train"))
    for number, (text, outcomes, whole) in enumerate(case for case in cases if harm_of(case.text) == DEATH):
        facts = read_facts(ChineseJudgment(text), [o.defendant for o in outcomes if o.defendant], whole, True)
        for outcome in outcomes:
            if outcome.months is not None and outcome.defendant in facts.grounds:
                names, _, measures, allowed = position_of(Case(facts, outcome.defendant), outcome.charges)
                if signs := signs_if_fatal(
                    names, facts.told, measures, allowed.tiers[0], allowed.grounds_for_less
                ):
                    rows.append((signs, outcome.months == math.inf, number))
    known, truths, groups = map(np.array, zip(*rows, strict=True))
    model = LogisticRegression()
    chances = cross_val_predict(model, known, truths, groups=groups, cv=GroupKFold(), method="predict_proba")
    print(
        f"{len(rows)} defendants, {truths.mean():.2f} for life; held-out loss {log_loss(truths, chances):.3f}"
    )
    model.fit(known, truths)
    print(
        "LIFE_BIAS, LIFE_WEIGHTS =",
        model.intercept_.round(2)[0],
        ",",
        tuple(model.coef_.round(2)[0].tolist()),
    )


if __name__ == "__main__":
    typer.run(main)
