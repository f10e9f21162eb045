"""The component that finds the sentences about punishment and says what role each plays."""

from collections.abc import Iterable, Sequence
from typing import Any

from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span
from spacy.training import Example

from lawpipes.lang.cues import IMPOSING, Role, cues_of
from lawpipes.lang.second_reader import TwiceRead, term_sentence
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.roles.classifier import (
    CLASSES,
    TERM,
    THRESHOLD,
    GoldSentence,
    RoleClassifier,
    fit_roles,
    match_gold,
)
from lawpipes.ml.roles.models import SCORERS
from lawpipes.pipes.annotations import clean_span, judgment_of, predicted, source_span, store, stored
from lawpipes.pipes.fitted import FittedComponent, untrained

KEY = "punishment_sentences"


@Language.factory(
    "lawpipes_punishment_sentences",
    assigns=["doc.spans", "doc._.punishment_sentence", "span._.punishment_score"],
    default_config={"method": "svm", "threshold": THRESHOLD},
    default_score_weights={f"{KEY}_f": 1.0, f"{KEY}_p": 0.0, f"{KEY}_r": 0.0},
)
class PunishmentSentenceClassifier(FittedComponent):
    """A keyword filter and then two stages: the sentences above `threshold`, and the best in the text.

    It becomes the second reader of the components after it, in place of the shipped one.
    """

    def __init__(self, nlp: Language, name: str, method: str, threshold: float) -> None:
        super().__init__(name)
        if method not in SCORERS:
            raise ValueError(f"method must be one of {', '.join(SCORERS)}, not {method!r}")
        if not 0 < threshold < 1:
            raise ValueError(f"threshold must be between 0 and 1, not {threshold}")
        self.lang = nlp.lang or ""
        cues_of(self.lang)  # refuses a language that has none
        self.method = method
        self.threshold = threshold

    def __call__(self, doc: Doc) -> Doc:
        if not self.weights:
            raise untrained(self.name)
        judgment = judgment_of(doc)
        assert isinstance(judgment, TwiceRead)
        judgment.read_with(self.classifier)
        sentences = judgment.punishment_sentences
        spans = [clean_span(doc, each.start, each.end, each.role.value) for each in sentences]
        scores = [sentence.score for sentence, span in zip(sentences, spans, strict=True) if span is not None]
        best = term_sentence(sentences)
        store(doc, KEY, spans, scores=scores, best=best and [*judgment.clean.to_source(best.start, best.end)])
        return doc

    def set_weights(self, weights: Arrays) -> None:
        if weights and (trained := str(weights["method"])) != self.method:
            raise ValueError(f"{self.name} was trained with method {trained!r}, not {self.method!r}")
        super().set_weights(weights)
        self.classifier = RoleClassifier(self.lang, weights, self.threshold)

    def check(self, examples: Iterable[Example]) -> None:
        labels: set[str] = set()
        for example in examples:
            labels.update(sentence.label for sentence in gold_of(example.reference))
            if len(labels) > 1:
                return
        raise ValueError(f"{self.name} needs sentences of at least two roles in doc.spans[{KEY!r}]")

    def fit(self, examples: Iterable[Example]) -> Arrays:
        labelled = ((judgment_of(each.reference), gold_of(each.reference)) for each in examples)
        return fit_roles(self.lang, self.method, labelled)

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, float]:
        """Stage one, on the gold sentences."""
        counts = PRFScore()
        for example in examples:
            spans = example.predicted.spans[KEY]
            gold = gold_of(example.reference)
            matches = list(match_gold([(span.start_char, span.end_char) for span in spans], gold))
            counts.score_set(
                {sentence for index, sentence in matches if spans[index].label_ in IMPOSING},
                {sentence for sentence in gold if sentence.label in (TERM, *IMPOSING)},
            )
        return {f"{KEY}_p": counts.precision, f"{KEY}_r": counts.recall, f"{KEY}_f": counts.fscore}


def set_gold(doc: Doc, gold: Sequence[GoldSentence]) -> None:
    spans = [source_span(doc, start, end, label) for start, end, label, _ in gold]
    store(doc, KEY, spans, weights=[sentence.weight for sentence in gold])


def gold_of(doc: Doc) -> list[GoldSentence]:
    spans = doc.spans.get(KEY, [])
    weights = stored(doc, KEY).get("weights") or [1] * len(spans)
    if unknown := {span.label_ for span in spans} - set(CLASSES):
        raise ValueError(f"unknown roles {sorted(unknown)}; use {', '.join(CLASSES)}")
    return [GoldSentence(s.start_char, s.end_char, s.label_, w) for s, w in zip(spans, weights, strict=True)]


def best_sentence(doc: Doc) -> Span | None:
    extent = predicted(doc, KEY).get("best")
    return extent and source_span(doc, extent[0], extent[1], Role.ACTUAL.value)


def punishment_score(span: Span) -> float | None:
    """None for a span that is no candidate."""
    scores = predicted(span.doc, KEY).get("scores", ())
    for candidate, score in zip(span.doc.spans.get(KEY, ()), scores, strict=False):
        if (candidate.start, candidate.end) == (span.start, span.end):
            return score
    return None


Doc.set_extension("punishment_sentence", getter=best_sentence, force=True)
Span.set_extension("punishment_score", getter=punishment_score, force=True)
