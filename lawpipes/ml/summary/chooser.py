"""From judgments to their summaries, with no `Doc`: the component and the commands both call it."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.judgment import Judgment
from lawpipes.lang.summary import Candidates, Choice, candidate_reader, rule_summarizer
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.summary.alignment import court_rows
from lawpipes.ml.summary.scorer import Labelled, SentenceScorer
from lawpipes.ml.threads import one_thread

# Only the court's own marks reach 1.
MOST_IMPORTANCE = 0.9999
# Among the weights: the model has not learnt the courts that the rules are for. Those of 0.1.0 don't say.
NEEDS_RULES = "needs_rules"
ENOUGH_TO_LEARN = 0.05  # those courts' share of the training judgments


class Chooser:
    """The court's own marks come first, then the rules for courts that the model doesn't know."""

    def __init__(self, lang: str, scorer: SentenceScorer) -> None:
        self.read_candidates = candidate_reader(lang)
        self.summarize_by_rules = rule_summarizer(lang)
        self.scorer = scorer
        self.needs_rules = False

    def candidates(self, judgment: Judgment) -> Candidates:
        return self.read_candidates(judgment, self.scorer.reads_opinions)

    def fit(self, judgments: Iterable[tuple[Judgment, Labelled]]) -> Arrays:
        within_rules = []

        def lessons() -> Iterator[Labelled]:
            for judgment, labelled in judgments:
                within_rules.append(self.summarize_by_rules(judgment) is not None)
                yield labelled

        with one_thread():
            weights = self.scorer.fit(lessons())
        return weights | {NEEDS_RULES: np.array(np.mean(within_rules) < ENOUGH_TO_LEARN)}

    def load(self, weights: Arrays) -> None:
        self.scorer.load(weights)
        self.needs_rules = bool(weights.get(NEEDS_RULES))

    def choose(self, judgments: Sequence[Judgment]) -> list[tuple[Candidates, Choice]]:
        readings = list(map(self.candidates, judgments))
        marks = list(map(court_rows, readings))
        choices = list(map(self._without_model, judgments, readings, marks))
        left = [candidates for candidates, choice in zip(readings, choices, strict=True) if not choice]
        with one_thread():
            scores = iter(self.scorer.importances(left))
        return [
            (candidates, choice or self._selected(candidates, next(scores), marked))
            for candidates, choice, marked in zip(readings, choices, marks, strict=True)
        ]

    def _without_model(self, judgment: Judgment, candidates: Candidates, marked: list[int]) -> Choice | None:
        if not candidates.extents:
            return Choice([], [], {})
        return self.summarize_by_rules(judgment) if self.needs_rules and not marked else None

    def _selected(self, candidates: Candidates, scores: NDArray[np.float64], marked: list[int]) -> Choice:
        importances = MOST_IMPORTANCE * scores
        chosen = marked or self.scorer.select(importances)
        importances[marked] = 1
        return Choice(candidates.extents, importances.tolist(), dict.fromkeys(chosen, ""))


def most_important(importances: Sequence[float], count: int) -> list[int]:
    """The rows of the `count` best, in order."""
    return sorted(sorted(range(len(importances)), key=lambda row: -importances[row])[:count])
