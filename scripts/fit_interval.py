"""Fit the tails of the 80% interval, `SURE_TAILS` and `UNSURE_TAILS` in ml/prediction/sentencing.py."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import typer
from sklearn.linear_model import QuantileRegressor

import lawpipes
from lawpipes.ml.prediction.corpora import rows_of
from lawpipes.ml.prediction.sentencing import Sentencing, tails_of
from lawpipes.ml.prediction.terms import Answers, Doubles, TermScale
from scripts.evaluate_sentences import Pair, cail_pairs, judgment_pairs, untrained_candidates

# The shares of terms to leave below and above. Many terms are the lightest allowed, and none can lie below.
BELOW, ABOVE = 0.08, 0.12
TRIED_TAILS = np.geomspace(1e-4, 0.45, 90)


@dataclass(frozen=True)
class Recording(Sentencing):
    """Keeps what the intervals of the latest text were made from, by defendant."""

    latest: dict[str | None, tuple[Doubles, Doubles, float]] = field(default_factory=dict)
    rows: list[tuple[Doubles, Doubles, float]] = field(default_factory=list)

    def answers(self, lawful: Doubles, weights: Doubles, possible: Doubles, certainties: Doubles) -> Answers:
        self.rows[:] = zip(lawful, possible, certainties, strict=True)
        return super().answers(lawful, weights, possible, certainties)

    def sentences(self, cases: Any, *others: Any) -> list[dict[str, Any]]:
        found = super().sentences(cases, *others)
        self.latest.update(zip([case.defendant for case in cases], self.rows, strict=True))
        return found

    def with_truths(self, cases: Iterable[list[Pair]]) -> Iterator[tuple[Doubles, Doubles, float, float]]:
        """Each of `cases` must be predicted only when it is asked for."""
        for outcome, prediction in chain.from_iterable(cases):
            if outcome.months is not None:
                yield *self.latest[prediction.defendant], outcome.months


def fit_tails(
    scale: TermScale, lawful: Doubles, possible: Doubles, certainties: Doubles, months: Doubles
) -> Doubles:
    """The sure tails and the unsure. The lower is fitted first, since the upper takes what it can't cut."""

    def intervals(lower: Any, upper: Any) -> Doubles:
        tails = np.column_stack(np.broadcast_arrays(lower, upper, months)[:2])
        return scale.answers(lawful, 1, possible, tails).intervals

    def fit(holds: Callable[[float], Any], missed: float) -> Doubles:
        largest = np.max([np.where(holds(tail), tail, TRIED_TAILS[0]) for tail in TRIED_TAILS], axis=0)
        line = QuantileRegressor(quantile=missed, alpha=0).fit(certainties[:, None], np.log(largest))
        return np.exp(line.predict([[1], [0]]))

    lower = fit(lambda tail: intervals(tail, 0)[:, 0] <= months, BELOW)
    cut = tails_of(certainties, *lower)[:, 0]
    upper = fit(lambda tail: intervals(cut, tail)[:, 1] >= months, ABOVE)
    return np.column_stack([lower, upper])


def main(pipeline: str, corpora: Path) -> None:
    """PIPELINE is what `lawpipes.load` takes. CORPORA/zh has cail_dev, similar_dev and judgments_train."""
    nlp, folder = lawpipes.load(pipeline), corpora / "zh"
    predictor = nlp.get_pipe("predictor").predictor  # type: ignore[attr-defined]
    usual = predictor.decoder.sentencing
    recording = Recording(usual.labels, usual.scale, usual.sentencer, usual.follow_statute)
    predictor.decoder = replace(predictor.decoder, sentencing=recording)
    cases = chain(
        cail_pairs(nlp, rows_of(folder / "cail_dev")), judgment_pairs(nlp, untrained_candidates(folder))
    )
    tails = fit_tails(usual.scale, *map(np.array, zip(*recording.with_truths(cases), strict=True)))
    print("SURE_TAILS, UNSURE_TAILS = ({:.3g}, {:.3g}), ({:.3g}, {:.3g})".format(*tails.flat))


if __name__ == "__main__":
    typer.run(main)
