"""The component that finds the sentences about punishment and says what role each plays."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
from spacy.language import Language
from spacy.scorer import PRFScore
from spacy.tokens import Doc, Span
from spacy.training import Example

from lawpipes.lang.cues import IMPOSING, Role, cues_of
from lawpipes.lang.judgment import Judgment
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.roles.features import KeywordSentences, find_candidates
from lawpipes.ml.roles.models import SCORERS
from lawpipes.pipes.annotations import judgment_of, source_span, store, stored
from lawpipes.pipes.fitted import FittedComponent, untrained

KEY = "punishment_sentences"
# Training hides the sections of some texts, or the scorer would fail wherever the rules miss the order.
HIDE_SECTIONS_EVERY = 3
# The scorers' classes are the roles, and one more for the sentence that states the first defendant's term.
TERM = "term"
CLASSES = (TERM, *(role.value for role in Role))


class GoldSentence(NamedTuple):
    """A gold sentence. `label` is one of `CLASSES`; the offsets are into the source text."""

    start: int
    end: int
    label: str
    weight: float = 1


class Scored(NamedTuple):
    """A candidate sentence. The offsets are into the source text."""

    start: int
    end: int
    role: str
    score: float


@Language.factory(
    "lawpipes_punishment_sentences",
    assigns=["doc.spans", "doc._.punishment_sentence", "span._.punishment_score"],
    default_config={"method": "svm", "threshold": 0.5},
    default_score_weights={f"{KEY}_f": 1.0, f"{KEY}_p": 0.0, f"{KEY}_r": 0.0},
)
class PunishmentSentenceClassifier(FittedComponent):
    """A keyword filter and then two stages: the sentences above `threshold`, and the best in the text."""

    def __init__(self, nlp: Language, name: str, method: str, threshold: float) -> None:
        super().__init__(name)
        if method not in SCORERS:
            raise ValueError(f"method must be one of {', '.join(SCORERS)}, not {method!r}")
        if not 0 < threshold < 1:
            raise ValueError(f"threshold must be between 0 and 1, not {threshold}")
        self.cues = cues_of(nlp.lang or "")
        self.method = method
        self.threshold = threshold

    def __call__(self, doc: Doc) -> Doc:
        sentences, best = self.predict(judgment_of(doc))
        spans = [source_span(doc, start, end, role) for start, end, role, _ in sentences]
        scores = [sentence.score for sentence, span in zip(sentences, spans, strict=True) if span is not None]
        store(doc, KEY, spans, scores=scores, best=best and [best.start, best.end])
        return doc

    def predict(self, judgment: Judgment) -> tuple[list[Scored], Scored | None]:
        """Each candidate with its role and score, and the one that most likely states the prison term."""
        if not self.weights:
            raise untrained(self.name)
        candidates = find_candidates(judgment, self.cues)
        if not candidates.extents:
            return [], None
        table = np.zeros((len(candidates.extents), len(CLASSES)))
        table[:, self.weights["classes"]] = SCORERS[self.method].probabilities(self.weights, candidates)
        term, roles = table[:, 0], table[:, 1:]
        roles[:, 0] += term
        imposing, mentioning = roles[:, : len(IMPOSING)], roles[:, len(IMPOSING) :]
        scores = imposing.sum(axis=1)
        chosen = np.where(scores >= self.threshold, imposing.argmax(1), len(IMPOSING) + mentioning.argmax(1))
        sentences = [
            Scored(*judgment.clean.to_source(*extent), CLASSES[1 + role], score)
            for extent, role, score in zip(
                candidates.extents, chosen.tolist(), scores.round(3).tolist(), strict=True
            )
        ]
        actual = chosen == 0
        return sentences, sentences[np.where(actual, term, -1).argmax()] if actual.any() else None

    def set_weights(self, weights: Arrays) -> None:
        if weights and (trained := str(weights["method"])) != self.method:
            raise ValueError(f"{self.name} was trained with method {trained!r}, not {self.method!r}")
        super().set_weights(weights)

    def fit(self, examples: Iterable[Example]) -> Arrays:
        return self.fit_judgments((judgment_of(eg.reference), gold_of(eg.reference)) for eg in examples)

    def fit_judgments(self, labelled: Iterable[tuple[Judgment, Sequence[GoldSentence]]]) -> Arrays:
        """KeywordSentences that no gold sentence covers are left out, so a text may be labelled in part."""
        parts = []
        gold: list[GoldSentence] = []
        for number, (judgment, sentences) in enumerate(labelled, 1):
            candidates = find_candidates(judgment, self.cues, with_sections=number % HIDE_SECTIONS_EVERY > 0)
            extents = [judgment.clean.to_source(*extent) for extent in candidates.extents]
            matches = dict(match_gold(extents, sentences))
            parts.append(candidates.select(list(matches)))
            gold += matches.values()
        labels = np.array([CLASSES.index(sentence.label) for sentence in gold])
        if len(set(labels)) < 2:
            raise ValueError(f"{self.name} needs sentences of at least two roles in doc.spans[{KEY!r}]")
        weights = np.array([sentence.weight for sentence in gold], dtype=np.float32)
        arrays = SCORERS[self.method].fit(KeywordSentences.joined(parts), labels, weights)
        return arrays | {"classes": np.unique(labels), "method": np.array(self.method)}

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


def match_gold(
    extents: Sequence[tuple[int, int]], gold: Sequence[GoldSentence]
) -> Iterator[tuple[int, GoldSentence]]:
    """The index of each extent whose middle lies in a gold sentence, with that sentence."""
    for index, (start, end) in enumerate(extents):
        for sentence in gold:
            if sentence.start <= (start + end) // 2 < sentence.end:
                yield index, sentence
                break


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
    extent = stored(doc, KEY).get("best")
    return extent and source_span(doc, extent[0], extent[1], Role.ACTUAL.value)


def punishment_score(span: Span) -> float | None:
    """None for a span that is no candidate."""
    scores = stored(span.doc, KEY).get("scores", ())
    for candidate, score in zip(span.doc.spans.get(KEY, ()), scores, strict=False):
        if (candidate.start, candidate.end) == (span.start, span.end):
            return score
    return None


Doc.set_extension("punishment_sentence", getter=best_sentence, force=True)
Span.set_extension("punishment_score", getter=punishment_score, force=True)
