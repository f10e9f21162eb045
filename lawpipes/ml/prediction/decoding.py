"""From the judgment head's scores to the records that users get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, islice

import numpy as np
from thinc.api import Model

from lawpipes.grounds import Evidence, Grounds
from lawpipes.lang.judgment import Extent
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.doubts import doubt
from lawpipes.ml.prediction.familiarity import Familiarity
from lawpipes.ml.prediction.head import Logits, Scores, charge_probabilities
from lawpipes.ml.prediction.labels import Labels
from lawpipes.ml.prediction.sentencing import DIGITS, Sentencing
from lawpipes.ml.prediction.sentencing_inputs import position_of
from lawpipes.predictions import Prediction

RANKED_CHARGES = 5
PASSAGES = 3


@dataclass(frozen=True)
class Decoder:
    model: Model
    labels: Labels
    familiarity: Familiarity
    sentencing: Sentencing

    def predictions(
        self, cases: Sequence[Case], scores: Scores, known_wordings: Sequence[Mapping[str, str | None]]
    ) -> list[Prediction]:
        logits, numbers, names = scores.logits, self.labels.charge_numbers, self.labels.charges
        if temperatures := self.model.attrs.get("temperatures"):
            logits = Logits(
                *(task / temperature for task, temperature in zip(logits, temperatures, strict=True))
            )
        likelihoods = charge_probabilities(self.model, logits.charges).astype(float).round(DIGITS)
        rankings = (-logits.charges).argsort(axis=1)[:, :RANKED_CHARGES].tolist()
        positions = [
            position_of(case, charges, [likelihoods.item(row, numbers[c]) for c in charges if c in numbers])
            for row, (case, charges) in enumerate(zip(cases, scores.charges, strict=True))
        ]
        sentences = self.sentencing.sentences(cases, positions, scores._replace(logits=logits), likelihoods)
        evidence = self._evidence(cases, [numbers.get(charges[0], 0) for charges in scores.charges])
        predictions = []
        for row, (case, charges) in enumerate(zip(cases, scores.charges, strict=True)):
            ranked = rankings[row] + [numbers[charge] for charge in charges if charge in numbers]
            chances = {names[number]: likelihoods.item(row, number) for number in ranked}
            reason = doubt(case, charges, chances, positions[row].allowed.caution, self.familiarity)
            named = [self._current(case, charge) for charge in charges]
            predictions.append(
                Prediction(
                    defendant=case.defendant,
                    charges=list(dict.fromkeys(named)),
                    charges_as_worded=[
                        known_wordings[row].get(charge) or self._wording(case, charge, logits.wordings[row])
                        for charge in dict.fromkeys(named)
                    ],
                    charge_probabilities={self._current(case, c): p for c, p in chances.items()},
                    articles=list(dict.fromkeys(self._article(case, c, logits.articles[row]) for c in named)),
                    evidence=evidence[row] if charges[0] in numbers else [],
                    unfamiliar=reason is not None,
                    unfamiliar_reason=reason,
                    grounds=_in_source(positions[row].grounds, case.facts),
                    **sentences[row],
                )
            )
        return predictions

    def _current(self, case: Case, charge: str) -> str:
        """The head moves a charge's chance to its successor, unless training lacked that."""
        successor = None if case.known_charges else case.facts.replaced.get(charge)
        return successor if successor and successor not in self.labels.charge_numbers else charge

    def _wording(self, case: Case, charge: str, logits: Floats) -> str:
        numbers = self.labels.wording_numbers.get(charge, {})
        learned = max(numbers, key=lambda wording: logits[numbers[wording]], default=None)
        return learned or case.facts.law.as_worded(charge, case.facts.text)

    def _article(self, case: Case, charge: str, logits: Floats) -> int:
        """The likeliest of the articles that agree with the charge."""
        if agreeing := self.labels.agreeing_articles.get(charge):
            return max(agreeing, key=lambda article: logits[self.labels.article_numbers[article]])
        return case.facts.law.charges()[charge].article

    def _evidence(self, cases: Sequence[Case], charges: Sequence[int]) -> list[list[Extent]]:
        """For each case, the clauses that the encoder weighed most for its charge."""
        encoder = self.model.get_ref("encoder")
        if "weigh" not in encoder.attrs:
            return [[] for _ in cases]
        offsets = accumulate((len(case.facts.text) for case in cases[:-1]), initial=0)
        starts = [
            at + start for case, at in zip(cases, offsets, strict=True) for start in case.facts.clause_starts
        ]
        clauses = iter(np.add.reduceat(encoder.attrs["weigh"](encoder, cases, charges), starts).tolist())
        found = []
        for case in cases:
            bounds = [*case.facts.clause_starts, len(case.facts.text)]
            weights = list(islice(clauses, len(bounds) - 1))
            best = sorted(range(len(weights)), key=weights.__getitem__, reverse=True)[:PASSAGES]
            found.append([case.facts.to_source(bounds[n], bounds[n + 1]) for n in best if weights[n] > 0])
        return found


def _in_source(grounds: Grounds, facts: Facts) -> Grounds:
    if not grounds.evidence:
        return grounds
    found = [Evidence(item.ground, *facts.told_to_source(item.start, item.end)) for item in grounds.evidence]
    return replace(grounds, evidence=found)
