"""The component that predicts each defendant's charges, articles and term from the facts of a case."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import asdict, replace
from itertools import islice
from pathlib import Path
from typing import Any, NamedTuple, Self
from weakref import WeakKeyDictionary

import numpy as np
import srsly
from spacy.language import Language
from spacy.pipeline import TrainablePipe
from spacy.tokens import Doc
from spacy.training import Corpus, Example, validate_examples, validate_get_examples
from spacy.util import minibatch, registry
from thinc.api import Model, Optimizer, set_dropout_rate

from lawpipes.lang import detect_language, judgment_class
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.arrays import FORMAT_VERSION, arrays_from_bytes, arrays_to_bytes, check_format
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.calibration import fit_temperatures
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.decoding import Decoder
from lawpipes.ml.prediction.familiarity import Familiarity
from lawpipes.ml.prediction.head import Logits, cross_entropy
from lawpipes.ml.prediction.labels import Labels, Targets
from lawpipes.ml.prediction.linear import Table
from lawpipes.ml.prediction.scorer import score_predictions
from lawpipes.ml.prediction.sentencer import Sentencer
from lawpipes.ml.prediction.sentencing import Sentencing
from lawpipes.ml.prediction.sentencing_inputs import position_of, sentencing_inputs
from lawpipes.ml.prediction.terms import TermScale
from lawpipes.ml.threads import one_thread
from lawpipes.pipes.annotations import judgment_of, predicted, store, stored
from lawpipes.pipes.fitted import untrained
from lawpipes.predictions import Prediction
from lawpipes.text.clean import CleanText

KEY = "judgment_predictions"
GOLD_KEY = "judgment_outcomes"
# Work grows with length times defendants. One set of facts in a thousand is longer.
LONGEST_FACTS = 20_000
SCRIPT_SAMPLE = 40
# Enough to share out NumPy's overhead, and few enough that long texts fit in memory.
DOCS_AT_ONCE = 32
NO_OUTCOMES = "no example has outcomes; make the corpus with lawpipes.corpus.zh_cases or set_outcomes"

DEFAULT_MODEL = {
    "@architectures": "lawpipes.JudgmentHead.v1",
    "encoder": {"@architectures": "lawpipes.NgramEncoder.v1"},
    "width": 96,
    "charge_width": 16,
}


class Gold(NamedTuple):
    cases: list[Case]
    outcomes: list[Outcome]


# By the reference Doc, since every epoch asks again.
_golds: WeakKeyDictionary[Doc, dict[bool, Gold]] = WeakKeyDictionary()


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
        self._unfitted: tuple[list[Example], Mapping[str, str]] | None = None
        self._decoder: tuple[Any, Decoder] | None = None
        criminal_law(self.lang)  # a language without a statute table fails at `add_pipe`

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(self.model.attrs.get("charges", ()))

    @property
    def decoder(self) -> Decoder:
        """Built from what is saved with the model, and again once that is replaced."""
        self._fit()
        attrs = self.model.attrs
        if (saved := attrs.get("labels")) is None:
            raise untrained(self.name)
        if self._decoder is None or self._decoder[0] is not saved:
            labels, scale = Labels(**saved), TermScale(criminal_law(self.lang))
            no_crime = attrs.get("no_crime") and Table.from_arrays(arrays_from_bytes(attrs["no_crime"]), "")
            known, least_share, *_ = attrs["familiarity"]  # 0.1.0 also stored a least length
            familiarity = Familiarity.from_primitives(known, least_share, no_crime)
            sentencer = attrs.get("sentencer") and Sentencer(arrays_from_bytes(attrs["sentencer"]), scale)
            sentencing = Sentencing(labels, scale, sentencer, self.follow_statute)
            self._decoder = saved, Decoder(self.model, labels, familiarity, sentencing)
        return self._decoder[1]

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
        """Loading replaces what the saved model has, and would leave what it lacks."""
        self._unfitted = None
        self.model.attrs.update(sentencer=None, no_crime=None)

    def predict(self, docs: Iterable[Doc]) -> list[list[Prediction]]:
        asked = ((doc, _names(doc, "accused"), _names(doc, "known_charges")) for doc in docs)
        with one_thread():
            return [found for part in minibatch(asked, DOCS_AT_ONCE) for found in self._predict(part)]

    def _predict(self, asked: Sequence[tuple[Doc, Sequence[str], Sequence[str]]]) -> list[list[Prediction]]:
        """For each Doc, with its accused and its known charges."""
        self._fit()
        cases: list[Case] = []
        wordings, counts = [], []
        for doc, accused, known_charges in asked:
            known = dict(map(criminal_law(self.lang).resolve_charge, known_charges))
            facts = read_facts(doc, accused, apart=self._weighs_grounds)
            is_ours = any(
                detect_language(text) == self.lang for text in (facts.text[:SCRIPT_SAMPLE], facts.text)
            )
            names = list(dict.fromkeys(accused) or facts.mentions or [None]) if is_ours else []
            cases += [Case(facts, name, tuple(known)) for name in names]
            wordings += [known] * len(names)
            counts.append(len(names))
        found = iter(self.decoder.predictions(cases, self.model.predict(cases), wordings) if cases else ())
        return [list(islice(found, count)) for count in counts]

    @property
    def _weighs_grounds(self) -> bool:
        """Whether a sentencer reads the amounts and the surrender, so that the encoder need not."""
        return bool(self.model.attrs.get("sentencer"))

    def set_annotations(self, docs: Iterable[Doc], predictions: Iterable[list[Prediction]]) -> None:
        for doc, found in zip(docs, predictions, strict=True):
            store(doc, KEY, predictions=[prediction.to_dict() for prediction in found])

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
        examples = list(get_examples())
        charges = {c for example in examples for o in outcomes_of(example.reference) for c in o.charges}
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
        has_terms = any(
            o.charges and o.months is not None for e in examples for o in outcomes_of(e.reference)
        )
        apart = has_terms and self.follow_statute and "weighs_wording" in encoder.attrs
        cases, outcomes = _joined(_gold_of(example, apart) for example in examples)
        if not any(outcome.charges for outcome in outcomes):
            raise ValueError(NO_OUTCOMES)
        labels = Labels.of(outcomes, law)
        targets = self._targets(outcomes, labels)
        targets.definitions = definitions
        self.model.initialize(X=cases, Y=targets)
        crimes = {case.facts for case, outcome in zip(cases, outcomes, strict=True) if outcome.charges}
        familiarity = Familiarity.of({case.facts: case.facts in crimes for case in cases})
        self.model.attrs.update(
            temperatures=None,
            labels=asdict(labels),
            familiarity=familiarity.to_primitives(),
            no_crime=familiarity.no_crime and arrays_to_bytes(familiarity.no_crime.to_arrays("")),
            sentencer=arrays_to_bytes(self._fit_sentencer(cases, outcomes, labels).arrays) if apart else None,
        )

    def _fit_sentencer(self, cases: list[Case], outcomes: list[Outcome], labels: Labels) -> Sentencer:
        law = criminal_law(self.lang)
        rows = [row for row, outcome in enumerate(outcomes) if outcome.charges and outcome.months is not None]
        cases, outcomes = [cases[row] for row in rows], [outcomes[row] for row in rows]
        positions = [position_of(case, o.charges) for case, o in zip(cases, outcomes, strict=True)]
        # In training, the encoder gives the opinions of models that had not seen the case.
        wording = np.vstack([self.model.begin_update(part)[0].wording for part in minibatch(cases, 512)])
        inputs = sentencing_inputs(cases, positions, wording, labels.charge_numbers)
        return Sentencer.fit(inputs, outcomes, TermScale(law), law.LONGEST_SUSPENDED)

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
        cases, outcomes = _joined(_gold_of(example, self._weighs_grounds) for example in examples)
        if cases:
            set_dropout_rate(self.model, drop)
            told = np.random.random(len(cases)) < self.known_share
            cases = [
                replace(case, known_charges=tuple(outcome.charges)) if known else case
                for case, outcome, known in zip(cases, outcomes, told, strict=True)
            ]
            scores, backprop = self.model.begin_update(cases)
            loss, gradient = cross_entropy(
                self.model, scores.logits, self._targets(outcomes, self.decoder.labels)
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
        golds = [gold for example in examples if (gold := _gold_of(example, self._weighs_grounds)).cases]
        if not golds:
            raise ValueError(NO_OUTCOMES)
        by_task = zip(*(self.model.predict(gold.cases).logits for gold in golds), strict=True)
        targets = self._targets(_joined(golds).outcomes, self.decoder.labels)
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
                (found,) = self._predict([(example.predicted, names, ())])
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


def read_facts(
    doc: Doc, accused: Sequence[str] = (), whole_judgment: bool = False, apart: bool = False
) -> Facts:
    """The facts with all their defendants, so that one's prediction is the same whoever else is asked for.

    `apart` leaves the amounts and the surrender out of the text that encoders read.
    """
    law, judgment = criminal_law(doc.lang_), judgment_of(doc)
    narrative = law.narrative(judgment)
    told = narrative.clean.text[:LONGEST_FACTS]
    conduct = CleanText(told, law.asides(told, apart))
    if not conduct.text:
        conduct = CleanText(told)
    # Names are matched as the cleaned text spells them, and reported as the user did.
    spellings = {name: judgment_class(doc.lang_).clean_up(name).text or name for name in accused}
    known = list(dict.fromkeys([*spellings.values(), *narrative.parties]))
    names = known if narrative.parties else law.find_accused(told, known)
    found = law.find_mentions(conduct.text, names)
    mentions = {name: found.get(spelling, []) for name, spelling in spellings.items()}
    mentions |= {name: extents for name, extents in found.items() if name not in spellings.values()}
    whole_judgment |= narrative.whole_judgment
    cleanings = (judgment.clean, narrative.clean, conduct)
    return Facts(doc, law, conduct.text, mentions, whole_judgment, cleanings, spellings)


def _names(doc: Doc, extension: str) -> Sequence[str]:
    names = doc._.get(extension) or ()
    if isinstance(names, str):
        return [names]
    if not all(isinstance(name, str) and name.strip() for name in names):
        raise ValueError(f"doc._.{extension} takes a list of names, not {names!r}")
    return list(names)


def set_outcomes(doc: Doc, outcomes: Iterable[Outcome], whole_judgment: bool = False) -> None:
    """Make `doc` a training reference. `whole_judgment` says that its text was cut from one."""
    outcomes = list(outcomes)
    law = criminal_law(doc.lang_)
    for outcome in outcomes:
        if not set(outcome.charges) <= law.charges().keys():
            raise ValueError(f"an outcome needs charges by their full names, not {outcome.charges!r}")
    _golds.pop(doc, None)
    store(doc, GOLD_KEY, outcomes=[list(outcome) for outcome in outcomes], whole_judgment=whole_judgment)


def outcomes_of(doc: Doc) -> list[Outcome]:
    return [Outcome(*values) for values in stored(doc, GOLD_KEY).get("outcomes", ())]


def _gold_of(example: Example, apart: bool) -> Gold:
    reference = example.reference
    golds = _golds.setdefault(reference, {})
    if apart not in golds:
        outcomes = outcomes_of(reference)
        names = [outcome.defendant for outcome in outcomes if outcome.defendant]
        whole_judgment = stored(reference, GOLD_KEY).get("whole_judgment", False)
        facts = read_facts(example.predicted, names, whole_judgment, apart)
        first = next(iter(facts.mentions), None)
        outcomes = outcomes if facts.text else []
        golds[apart] = Gold([Case(facts, outcome.defendant or first) for outcome in outcomes], outcomes)
    return golds[apart]


def _joined(golds: Iterable[Gold]) -> Gold:
    joined = Gold([], [])
    for gold in golds:
        joined.cases.extend(gold.cases)
        joined.outcomes.extend(gold.outcomes)
    return joined


def judgment_predictions(doc: Doc) -> list[Prediction]:
    return [Prediction.from_dict(values) for values in predicted(doc, KEY).get("predictions", ())]


Doc.set_extension("judgment_predictions", getter=judgment_predictions, force=True)
Doc.set_extension("accused", default=None, force=True)
Doc.set_extension("known_charges", default=None, force=True)
