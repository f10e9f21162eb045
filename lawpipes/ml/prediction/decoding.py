"""From the judgment head's scores to the records that users get."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from thinc.api import Model

from lawpipes.lang.criminal_law import gravest
from lawpipes.lang.judgment import Extent
from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.familiarity import Familiarity
from lawpipes.ml.prediction.head import Logits, Scores, charge_probabilities
from lawpipes.ml.prediction.labels import Labels
from lawpipes.predictions import Prediction

RANKED_CHARGES = 5
PASSAGES = 3
# When no charge is this likely, the text tells of no crime that the model knows.
LEAST_LIKELY_CHARGE = 0.1


@dataclass(frozen=True)
class Decoder:
    model: Model
    labels: Labels
    familiarity: Familiarity

    def predictions(
        self, cases: Sequence[Case], scores: Scores, known_wordings: Mapping[str, str | None]
    ) -> list[Prediction]:
        """For the defendants of one set of facts."""
        facts, logits, numbers = cases[0].facts, scores.logits, self.labels.charge_numbers
        if temperatures := self.model.attrs.get("temperatures"):
            logits = Logits(
                *(task / temperature for task, temperature in zip(logits, temperatures, strict=True))
            )
        strange = self.familiarity.is_unfamiliar(facts) or facts.law.seems_civil(facts.text)
        likelihoods, terms = charge_probabilities(self.model, logits.charges), softmax(logits.terms)
        predictions = []
        for row, (case, charges) in enumerate(zip(cases, scores.charges, strict=True)):
            ranked = (-logits.charges[row]).argsort()[:RANKED_CHARGES].tolist()
            ranked += [numbers[charge] for charge in charges if charge in numbers]
            attention, serious, serious_probability = None, None, None
            if scores.term_attention is not None:
                attention = scores.term_attention[row].tolist()
                serious_probability = float(softmax(logits.serious[row])[1])
                serious = serious_probability > 0.5
            statute = gravest(facts.law, charges)
            ranges = [statute.term_range(graver) for graver in (False, True) if serious in (None, graver)]
            unseen = any(charge not in numbers for charge in charges)
            unlikely = not case.known_charges and float(likelihoods[row, ranked[0]]) < LEAST_LIKELY_CHARGE
            unnamed = case.defendant is not None and not case.mentions and len(facts.mentions) > 1
            predictions.append(
                Prediction(
                    defendant=case.defendant,
                    charges=list(charges),
                    charges_as_worded=[
                        known_wordings.get(charge) or self._wording(case, charge, logits.wordings[row])
                        for charge in charges
                    ],
                    charge_probabilities={self.labels.charges[n]: float(likelihoods[row, n]) for n in ranked},
                    articles=list(
                        dict.fromkeys(self._article(case, c, logits.articles[row]) for c in charges)
                    ),
                    serious=serious,
                    serious_probability=serious_probability,
                    statutory_range=(min(r.low for r in ranges), max(r.high for r in ranges)),
                    term_class=int(terms[row].argmax()),
                    months=self.labels.median_months(terms[row].tolist()),
                    term_probabilities=terms[row].tolist(),
                    term_attention=attention,
                    evidence=self._evidence(case, numbers[charges[0]]) if charges[0] in numbers else [],
                    unfamiliar=strange or unseen or unlikely or unnamed,
                )
            )
        return predictions

    def _wording(self, case: Case, charge: str, logits: Floats) -> str:
        numbers = self.labels.wording_numbers.get(charge, {})
        learned = max(numbers, key=lambda wording: logits[numbers[wording]], default=None)
        return learned or case.facts.law.as_worded(charge, case.facts.text)

    def _article(self, case: Case, charge: str, logits: Floats) -> int:
        """The likeliest of the articles that agree with the charge."""
        if agreeing := self.labels.agreeing_articles.get(charge):
            return max(agreeing, key=lambda article: logits[self.labels.article_numbers[article]])
        return case.facts.law.charges()[charge].article

    def _evidence(self, case: Case, charge: int) -> list[Extent]:
        """The clauses that the encoder weighed most for the charge."""
        encoder, facts = self.model.get_ref("encoder"), case.facts
        if "weigh" not in encoder.attrs:
            return []
        weights = np.add.reduceat(encoder.attrs["weigh"](encoder, case, charge), facts.clause_starts)
        bounds = [*facts.clause_starts.tolist(), len(facts.text)]
        best = (-weights).argsort()[:PASSAGES].tolist()
        return [facts.to_source(bounds[n], bounds[n + 1]) for n in best if weights[n] > 0]
