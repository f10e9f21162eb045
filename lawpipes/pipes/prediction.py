"""The component that predicts each defendant's charges, articles and term from the facts of a case."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, Self

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Corpus, Example, validate_examples, validate_get_examples
from spacy.util import minibatch, registry
from thinc.api import Model, Optimizer, set_dropout_rate

from lawpipes.collector import no_collections
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.arrays import FORMAT_VERSION, check_format
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.calibration import fit_temperatures
from lawpipes.ml.prediction.fitting import fit_parts, forget_parts
from lawpipes.ml.prediction.head import cross_entropy
from lawpipes.ml.prediction.labels import Labels, Targets
from lawpipes.ml.prediction.predictor import TEXTS_AT_ONCE, Predictor
from lawpipes.ml.prediction.questions import Question
from lawpipes.ml.prediction.scorer import score_predictions
from lawpipes.ml.prediction.scores import Logits
from lawpipes.pipes.annotations import judgment_of, predicted, store
from lawpipes.pipes.fitted import untrained
from lawpipes.pipes.outcomes import Gold, Labelled, gold_of, outcomes_of, set_outcomes
from lawpipes.predictions import Prediction

__all__ = ["JudgmentPredictor", "make_predictor", "outcomes_of", "set_outcomes"]

KEY = "judgment_predictions"
NO_OUTCOMES = "no example has outcomes; make the corpus with lawpipes.corpus.zh_cases or set_outcomes"

DEFAULT_MODEL = {
    "@architectures": "lawpipes.JudgmentHead.v1",
    "encoder": {"@architectures": "lawpipes.NgramEncoder.v1"},
    "width": 96,
    "charge_width": 16,
}


@Language.factory(
    "lawpipes_predictor",
    assigns=["doc._.judgment_predictions"],
    default_config={
        "model": DEFAULT_MODEL,
        "lighter_is_serious": False,
        "known_share": 0.5,
        "follow_statute": True,
    },
    default_score_weights={
        f"{task}_{measure}": weight
        for task in ("charge", "article", "term")
        for measure, weight in (("accuracy", 0.0), ("macro_f", 1 / 3))
    },
)
def make_predictor(
    nlp: Language, name: str, model: Model, lighter_is_serious: bool, known_share: float, follow_statute: bool
) -> "JudgmentPredictor":
    return JudgmentPredictor(nlp, model, name, lighter_is_serious, known_share, follow_statute)


class JudgmentPredictor(TrainablePipe):
    def __init__(
        self,
        nlp: Language,
        model: Model,
        name: str,
        lighter_is_serious: bool,
        known_share: float,
        follow_statute: bool,
    ) -> None:
        self.vocab, self.model, self.name = nlp.vocab, model, name
        self.cfg = {"format_version": FORMAT_VERSION}
        self.lang = nlp.lang or ""
        self.lighter_is_serious, self.known_share = lighter_is_serious, known_share
        self.follow_statute = follow_statute
        self._unfitted: tuple[list[Labelled], Mapping[str, str]] | None = None
        self._predictor: tuple[Any, Predictor] | None = None
        criminal_law(self.lang)  # a language without a statute table fails at `add_pipe`

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.model.attrs.get("charges", ()))

    @property
    def predictor(self) -> Predictor:
        """Built from what is saved with the model, and again once that is replaced."""
        self._fit()
        if (saved := self.model.attrs.get("labels")) is None:
            raise untrained(self.name)
        if self._predictor is None or self._predictor[0] is not saved:
            self._predictor = saved, Predictor(self.model, self.lang, self.follow_statute, self.vocab)
        return self._predictor[1]

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        self._fit()
        super().to_disk(path, exclude=exclude)

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        self._fit()
        return super().to_bytes(exclude=exclude)

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        self._forget()
        super().from_disk(path, exclude=exclude)
        check_format(self.cfg["format_version"])
        return self

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self._forget()
        super().from_bytes(data, exclude=exclude)
        check_format(self.cfg["format_version"])
        return self

    def _forget(self) -> None:
        self._unfitted = None
        forget_parts(self.model)

    def predict(self, docs: Iterable[Doc]) -> list[list[dict[str, Any]]]:
        """As primitives, so that the records are gone before the collector looks."""
        self._fit()
        questions = [
            Question(judgment_of(doc), _names(doc, "accused"), _names(doc, "known_charges")) for doc in docs
        ]
        with no_collections():
            return [[prediction.to_dict() for prediction in found] for found in self.answer(questions)]

    def answer(self, questions: Iterable[Question]) -> list[list[Prediction]]:
        """The predictions for each, with no need of a `Doc`."""
        return self.predictor.answer(questions)

    def set_annotations(self, docs: Iterable[Doc], predictions: Iterable[list[dict[str, Any]]]) -> None:
        for doc, found in zip(docs, predictions, strict=True):
            store(doc, KEY, predictions=found)

    def initialize(
        self,
        get_examples: Callable[[], Iterable[Example]],
        *,
        nlp: Language | None = None,
        definitions: Mapping[str, str] | str | None = None,
    ) -> None:
        """`definitions`, or the JSON file of them, gives the statute's text as a further example of a charge.

        The fitting waits until the model is first used, since `spacy debug data` initializes too.
        """
        validate_get_examples(get_examples, "JudgmentPredictor.initialize")
        examples = list(map(Labelled.of, get_examples()))
        charges = {c for example in examples for o in example.outcomes for c in o.charges}
        if not charges:
            raise ValueError(NO_OUTCOMES)
        self.model.attrs["charges"] = sorted(charges)
        texts: Any = srsly.read_json(definitions) if isinstance(definitions, str) else definitions
        self._unfitted = examples, texts or {}

    def _fit(self) -> None:
        if not self._unfitted:
            return
        (examples, definitions), self._unfitted = self._unfitted, None
        law, encoder = criminal_law(self.lang), self.model.get_ref("encoder")
        has_terms = any(o.charges and o.months is not None for e in examples for o in e.outcomes)
        apart = has_terms and self.follow_statute and "weighs_wording" in encoder.attrs
        cases, outcomes = Gold.joined(example.gold(apart) for example in examples)
        if not any(outcome.charges for outcome in outcomes):
            raise ValueError(NO_OUTCOMES)
        targets = self._targets(outcomes, Labels.of(outcomes, law))
        targets.definitions = definitions
        fit_parts(self.model, cases, outcomes, targets, apart)

    def update(
        self,
        examples: Iterable[Example],
        *,
        drop: float = 0.0,
        sgd: Optimizer | None = None,
        losses: dict[str, float] | None = None,
    ) -> dict[str, float]:
        losses = {} if losses is None else losses
        losses.setdefault(self.name, 0.0)
        validate_examples(examples, "JudgmentPredictor.update")
        self._fit()
        cases, outcomes = gold_of(examples, self.predictor.weighs_grounds)
        if cases:
            set_dropout_rate(self.model, drop)
            told = np.random.random(len(cases)) < self.known_share
            cases = [
                replace(case, known_charges=tuple(outcome.charges)) if known else case
                for case, outcome, known in zip(cases, outcomes, told, strict=True)
            ]
            scores, backprop = self.model.begin_update(cases)
            loss, gradient = cross_entropy(
                self.model, scores.logits, self._targets(outcomes, self.predictor.decoder.labels)
            )
            backprop(gradient)
            losses[self.name] += loss
            if sgd:
                self.finish_update(sgd)
        return losses

    def finish_update(self, sgd: Optimizer) -> None:
        """A torch layer with a `pace` learns at that share of the rate, as pretrained weights must."""
        paces = {shim.id: node.attrs.get("pace", 1.0) for node in self.model.walk() for shim in node.shims}

        def step(key: tuple[int, str], weights: Any, gradient: Any) -> Any:
            return sgd(key, weights, gradient, lr_scale=paces.get(key[0], 1.0))

        self.model.finish_update(step)  # type: ignore[arg-type]

    def calibrate(self, examples: Iterable[Example]) -> None:
        """Scale the probabilities to fit examples that training has not seen."""
        self._fit()
        cases, outcomes = gold_of(examples, self.predictor.weighs_grounds)
        if not cases:
            raise ValueError(NO_OUTCOMES)
        by_task = zip(
            *(self.model.predict(part).logits for part in minibatch(cases, TEXTS_AT_ONCE)), strict=True
        )
        targets = self._targets(outcomes, self.predictor.decoder.labels)
        self.model.attrs["temperatures"] = fit_temperatures(
            self.model, Logits(*map(np.vstack, by_task)), targets
        )

    def _targets(self, outcomes: Sequence[Outcome], labels: Labels) -> Targets:
        return Targets.of(outcomes, labels, criminal_law(self.lang), self.lighter_is_serious)

    def score(self, examples: Iterable[Example], **kwargs: Any) -> dict[str, Any]:
        """A corpus reader can't set `accused`, so true defendants that were not found are predicted here."""
        pairs: list[tuple[Outcome, Prediction | None]] = []
        for example in examples:
            outcomes = [outcome for outcome in outcomes_of(example.reference) if outcome.charges]
            found = judgment_predictions(example.predicted)
            names = [outcome.defendant for outcome in outcomes if outcome.defendant]
            if names and set(names) != {prediction.defendant for prediction in found}:
                (found,) = self.answer([Question(judgment_of(example.predicted), names)])
            for outcome in outcomes:
                pairs.append(
                    (outcome, next((p for p in found if outcome.defendant in (None, p.defendant)), None))
                )
        return score_predictions(pairs, criminal_law(self.lang), self.lighter_is_serious)


@registry.callbacks("lawpipes.Calibrate.v1")
def calibration_callback(path: Path, component: str = "predictor") -> Callable[[Language], Language]:
    """For `[training.before_to_disk]`: calibrate each saved pipeline on the DocBins at `path`."""

    def calibrate(nlp: Language) -> Language:
        nlp.get_pipe(component).calibrate(Corpus(path)(nlp))  # type: ignore[attr-defined]
        return nlp

    return calibrate


def _names(doc: Doc, extension: str) -> Sequence[str]:
    names = doc._.get(extension) or ()
    if isinstance(names, str):
        return [names]
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(f"doc._.{extension} takes a list of names, not {names!r}")
    return list(names)


def judgment_predictions(doc: Doc) -> list[Prediction]:
    return [Prediction.from_dict(values) for values in predicted(doc, KEY).get("predictions", ())]


Doc.set_extension("judgment_predictions", getter=judgment_predictions, force=True)
Doc.set_extension("accused", default=None, force=True)
Doc.set_extension("known_charges", default=None, force=True)
