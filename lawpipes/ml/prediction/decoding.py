"""From the judgment head's scores to the records that users get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from lawpipes.lang.criminal_law import CriminalLaw
from lawpipes.lang.judgment import Extent
from lawpipes.ml.arrays import Floats, arrays_from_bytes
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.doubts import doubt
from lawpipes.ml.prediction.evidence import in_source, weightiest_clauses
from lawpipes.ml.prediction.familiarity import Familiarity
from lawpipes.ml.prediction.hashing import hashed_for
from lawpipes.ml.prediction.labels import Labels
from lawpipes.ml.prediction.layers import Layer
from lawpipes.ml.prediction.linear import Table
from lawpipes.ml.prediction.scores import Logits, Scores, charge_probabilities
from lawpipes.ml.prediction.sentencer import Sentencer
from lawpipes.ml.prediction.sentencing import DIGITS, Sentencing
from lawpipes.ml.prediction.sentencing_inputs import position_of
from lawpipes.ml.prediction.terms import TermScale
from lawpipes.predictions import Prediction

RANKED_CHARGES = 5


@dataclass(frozen=True)
class Decoder:
    model: Layer
    labels: Labels
    familiarity: Familiarity
    sentencing: Sentencing

    @classmethod
    def of(cls, model: Layer, law: CriminalLaw, follow_statute: bool) -> Self:
        attrs = model.attrs
        labels, scale = Labels(**attrs["labels"]), TermScale(law)
        no_crime = attrs.get("no_crime") and Table.from_arrays(arrays_from_bytes(attrs["no_crime"]), "")
        known, least_share, *_ = attrs["familiarity"]  # 0.1.0 also stored a least length
        familiarity = Familiarity.from_primitives(known, least_share, no_crime)
        sentencer = attrs.get("sentencer") and Sentencer(arrays_from_bytes(attrs["sentencer"]), scale)
        sentencing = Sentencing(labels, scale, sentencer, follow_statute)
        return cls(model, labels, familiarity, sentencing)

    def _calibrated(self, logits: Logits) -> Logits:
        if temperatures := self.model.attrs.get("temperatures"):
            return Logits(
                *(task / temperature for task, temperature in zip(logits, temperatures, strict=True))
            )
        return logits

    def charge_chances(self, cases: Sequence[Case], scores: Scores) -> dict[str, float]:
        """Of every charge, the largest over these defendants of one set of facts."""
        largest = charge_probabilities(self.model, self._calibrated(scores.logits).charges).max(axis=0)
        chances: dict[str, float] = {}
        for charge, chance in zip(self.labels.charges, largest.tolist(), strict=True):
            name = self._current(cases[0], charge)
            chances[name] = max(chance, chances.get(name, 0))
        return chances

    def predictions(
        self, cases: Sequence[Case], scores: Scores, known_wordings: Sequence[Mapping[str, str | None]]
    ) -> list[Prediction]:
        logits, numbers, names = (
            self._calibrated(scores.logits),
            self.labels.charge_numbers,
            self.labels.charges,
        )
        likelihoods = charge_probabilities(self.model, logits.charges).astype(float).round(DIGITS)
        rankings = (-logits.charges).argsort(axis=1)[:, :RANKED_CHARGES].tolist()
        for case in cases:  # one stage for all the texts is kinder to the processor's caches
            _ = case.facts.grounds
        positions = [
            position_of(case, charges, [likelihoods.item(row, numbers[c]) for c in charges if c in numbers])
            for row, (case, charges) in enumerate(zip(cases, scores.charges, strict=True))
        ]
        sentences = self.sentencing.sentences(cases, positions, scores._replace(logits=logits), likelihoods)
        evidence = self._evidence(cases, [numbers.get(charges[0], 0) for charges in scores.charges])
        hashed, _ = hashed_for(cases)
        impressions, predictions = (
            dict(zip(hashed.rows, self.familiarity.impressions(hashed), strict=True)),
            [],
        )
        for row, (case, charges) in enumerate(zip(cases, scores.charges, strict=True)):
            ranked = rankings[row] + [numbers[charge] for charge in charges if charge in numbers]
            chances = {names[number]: likelihoods.item(row, number) for number in ranked}
            reason = doubt(case, charges, chances, positions[row].allowed.caution, impressions[case.facts])
            sentence = sentences[row]
            sentence["unfamiliar_reason"] = reason = reason or sentence["unfamiliar_reason"]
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
                    grounds=in_source(positions[row].grounds, case.facts),
                    **sentence,
                )
            )
        return predictions

    def _current(self, case: Case, charge: str) -> str:
        """The head moves a charge's chance to its successor, unless training lacked that."""
        successor = None if case.known_charges else case.facts.fitting_charge(charge)
        return successor if successor and successor not in self.labels.charge_numbers else charge

    def _wording(self, case: Case, charge: str, logits: Floats) -> str:
        numbers = self.labels.wording_numbers.get(charge, {})
        learned = max(numbers, key=lambda wording: logits[numbers[wording]], default=None)
        return learned or case.facts.law.as_worded(charge, case.facts.text)

    def _article(self, case: Case, charge: str, logits: Floats) -> int:
        """The likeliest of the articles that agree with the charge."""
        if len(agreeing := self.labels.agreeing_articles.get(charge, ())) > 1:
            return max(agreeing, key=lambda article: logits[self.labels.article_numbers[article]])
        return case.facts.law.charges()[charge].article

    def _evidence(self, cases: Sequence[Case], charges: Sequence[int]) -> list[list[Extent]]:
        """For each case, the clauses that the encoder weighed most for its charge."""
        encoder = self.model.get_ref("encoder")
        if "weigh" not in encoder.attrs:
            return [[] for _ in cases]
        return weightiest_clauses(cases, encoder.attrs["weigh"](encoder, cases, charges))
