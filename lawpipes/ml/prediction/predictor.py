"""From questions to predictions, with no `Doc`."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from lawpipes.collector import no_collections
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.judgment import Judgment
from lawpipes.ml.prediction.decoding import Decoder
from lawpipes.ml.prediction.hashing import forget_last_batch
from lawpipes.ml.prediction.layers import Layer
from lawpipes.ml.prediction.questions import Question, cases_of
from lawpipes.ml.threads import one_thread
from lawpipes.predictions import Prediction

# Enough to share out NumPy's overhead, and few enough that long texts fit in memory.
TEXTS_AT_ONCE = 64


class Predictor:
    def __init__(self, model: Layer, lang: str, follow_statute: bool, vocab: Any = None) -> None:
        self.model, self.vocab = model, vocab
        self.decoder = Decoder.of(model, criminal_law(lang), follow_statute)
        # Whether a sentencer reads the amounts and the surrender, so that the encoder need not
        self.weighs_grounds = bool(model.attrs.get("sentencer"))

    def answer(self, questions: Iterable[Question]) -> list[list[Prediction]]:
        """The predictions for each."""
        answers, left = [], iter(questions)
        with one_thread():
            while part := list(islice(left, TEXTS_AT_ONCE)):
                with no_collections():
                    answers += self._answer(part)
                    forget_last_batch()
        return answers

    def charge_chances(self, judgment: Judgment) -> dict[str, float]:
        """Every charge's chance, the largest over the defendants. A foreign text has none."""
        cases, _ = cases_of(Question(judgment), self.weighs_grounds, self.vocab)
        with one_thread():
            return self.decoder.charge_chances(cases, self.model.predict(cases)) if cases else {}

    def _answer(self, questions: Sequence[Question]) -> list[list[Prediction]]:
        asked = [cases_of(question, self.weighs_grounds, self.vocab) for question in questions]
        cases = [case for of_text, _ in asked for case in of_text]
        wordings = [known for of_text, known in asked for _ in of_text]
        found = iter(self.decoder.predictions(cases, self.model.predict(cases), wordings) if cases else ())
        return [list(islice(found, len(of_text))) for of_text, _ in asked]
