"""The component that finds a judgment's key sentences: those that a court would underline."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray
from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from lawpipes.lang.judgment import Extent
from lawpipes.lang.summary import Candidates, Choice, candidate_reader, rule_summarizer
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.summary.alignment import court_rows
from lawpipes.ml.summary.scorer import Labelled, SentenceScorer, SummaryScore, underlined
from lawpipes.ml.threads import one_thread
from lawpipes.pipes.annotations import judgment_of, predicted, source_span, store
from lawpipes.pipes.fitted import FittedComponent, untrained

KEY = "key_sentences"
GOLD_KEY = "underlines"
# Only the court's own marks reach 1.
MOST_IMPORTANCE = 0.9999
# Among the weights: the model has not learnt the courts that the rules are for. Those of 0.1.0 don't say.
NEEDS_RULES = "needs_rules"
ENOUGH_TO_LEARN = 0.05  # those courts' share of the training judgments
MOST_DOCS = 64
MOST_TOKENS = 100_000


@Language.factory(
    "lawpipes_summary",
    assigns=["doc.spans", "doc._.key_sentences", "span._.importance", "span._.marked_by_court"],
    default_config={"model": {"@misc": "lawpipes.SentenceEnsemble.v1"}},
    default_score_weights={"summary_f": 1.0, "summary_p": 0.0, "summary_r": 0.0, "summary_top1": 0.0},
)
class Summarizer(FittedComponent):
    """It learns from `doc.spans["underlines"]`."""

    def __init__(self, nlp: Language, name: str, model: SentenceScorer) -> None:
        super().__init__(name)
        self.read_candidates = candidate_reader(nlp.lang or "")
        self.summarize_by_rules = rule_summarizer(nlp.lang or "")
        self.sentence_scorer = model

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = MOST_DOCS) -> Iterator[Doc]:
        for batch in _batches(docs, min(batch_size, MOST_DOCS)):
            if not self.weights:
                raise untrained(self.name)
            readings = [self.candidates(doc) for doc in batch]
            for doc, candidates, choice in zip(batch, readings, self.predict(batch, readings), strict=True):
                _annotate(doc, candidates, choice)
            yield from batch

    def candidates(self, doc: Doc) -> Candidates:
        return self.read_candidates(judgment_of(doc), self.sentence_scorer.reads_opinions)

    def predict(self, docs: Sequence[Doc], readings: Sequence[Candidates]) -> list[Choice]:
        """The court's own marks come first, then the rules for the courts that the model doesn't know."""
        marks = [court_rows(candidates) for candidates in readings]
        choices = [
            self._without_model(doc, candidates) if not marked else None
            for doc, candidates, marked in zip(docs, readings, marks, strict=True)
        ]
        with one_thread():
            left = [candidates for candidates, choice in zip(readings, choices, strict=True) if not choice]
            scores = iter(self.sentence_scorer.importances(left))
        return [
            choice or self._selected(candidates, next(scores), marked)
            for candidates, choice, marked in zip(readings, choices, marks, strict=True)
        ]

    def _without_model(self, doc: Doc, candidates: Candidates) -> Choice | None:
        if not candidates.extents:
            return Choice([], [], {})
        return self.summarize_by_rules(judgment_of(doc)) if self.weights.get(NEEDS_RULES) else None

    def _selected(self, candidates: Candidates, scores: NDArray[np.float64], marked: list[int]) -> Choice:
        importances = MOST_IMPORTANCE * scores
        chosen = marked or self.sentence_scorer.select(importances)
        importances[marked] = 1
        return Choice(candidates.extents, importances.tolist(), dict.fromkeys(chosen, ""))

    def set_weights(self, weights: Arrays) -> None:
        super().set_weights(weights)
        if weights:
            self.sentence_scorer.load(weights)

    def check(self, examples: Iterable[Example]) -> None:
        next(self._labelled(examples))

    def fit(self, examples: Iterable[Example]) -> Arrays:
        within_rules = []

        def judgments() -> Iterator[Labelled]:
            for doc, labelled in self._labelled(examples):
                within_rules.append(self.summarize_by_rules(judgment_of(doc)) is not None)
                yield labelled

        with one_thread():
            weights = self.sentence_scorer.fit(judgments())
        return weights | {NEEDS_RULES: np.array(np.mean(within_rules) < ENOUGH_TO_LEARN)}

    def _labelled(self, examples: Iterable[Example]) -> Iterator[tuple[Doc, Labelled]]:
        """A judgment with no underline was never annotated, so it says nothing of its sentences."""
        is_empty = True
        for example in examples:
            candidates = self.candidates(example.reference)
            labels = underlined(candidates.extents, _extents(example.reference.spans.get(GOLD_KEY, ())))
            if labels.any():
                is_empty = False
                yield example.reference, (candidates, labels)
        if is_empty:
            raise ValueError(
                f"{self.name} needs judgments with their key passages in doc.spans[{GOLD_KEY!r}]"
            )

    def score(self, examples: Iterable[Example], **settings: Any) -> dict[str, float]:
        score = SummaryScore()
        for example in examples:
            if underlines := _extents(example.reference.spans.get(GOLD_KEY, ())):
                judgment = judgment_of(example.reference)
                sentences = [judgment.clean.to_source(*sentence) for sentence in judgment.sentences]
                score.add(sentences, underlined(sentences, underlines), ranked_summary(example.predicted))
        return {f"summary_{name}": value for name, value in score.to_dict().items()}


def _batches(docs: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    batch, tokens = [], 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= most_docs or tokens >= MOST_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch


def _annotate(doc: Doc, candidates: Candidates, choice: Choice) -> None:
    store(
        doc,
        KEY,
        (source_span(doc, *choice.extents[row], label) for row, label in choice.chosen.items()),
        starts=[start for start, _ in choice.extents],
        ends=[end for _, end in choice.extents],
        importances=choice.importances,
    )
    store(doc, "passages", (source_span(doc, *passage) for passage in candidates.passages()))


def _extents(spans: Iterable[Span]) -> list[Extent]:
    return [(span.start_char, span.end_char) for span in spans]


def key_sentences(doc: Doc) -> list[Span]:
    return list(doc.spans.get(KEY, ()))


def ranked_summary(doc: Doc) -> list[Extent]:
    """The offsets of the key sentences, best first."""
    return _extents(sorted(key_sentences(doc), key=lambda span: -(importance(span) or 0)))


def top_sentences(doc: Doc, count: int) -> list[Span]:
    """The `count` most important sentences of the court's reasons, or all there are, in text order."""
    if count < 0:
        raise ValueError(f"count must not be negative, not {count}")
    found = predicted(doc, KEY)
    importances = found.get("importances", ())
    best = sorted(range(len(importances)), key=lambda row: -importances[row])[:count]
    spans = (source_span(doc, found["starts"][row], found["ends"][row]) for row in sorted(best))
    return [span for span in spans if span is not None]


def importance(span: Span) -> float | None:
    """Of the sentence that holds the span, or the best that the span holds; 0 outside the court's reasons."""
    found = predicted(span.doc, KEY)
    if not found:
        return None
    starts, ends, first, last = found["starts"], found["ends"], span.start_char, span.end_char
    return max(
        (
            found["importances"][row]
            for row in range(bisect_right(ends, first), bisect_left(starts, last))
            # A token may reach a little way into the next sentence.
            if 2 * (min(last, ends[row]) - max(first, starts[row]))
            >= min(last - first, ends[row] - starts[row])
        ),
        default=0.0,
    )


def clean_text(span: Span) -> str:
    """The span in the user's own characters, without wraps and page numbers."""
    clean = judgment_of(span.doc).clean
    return clean.as_written(clean.from_source(span.start_char), clean.from_source(span.end_char))


Doc.set_extension("key_sentences", getter=key_sentences, force=True)
Span.set_extension("importance", getter=importance, force=True)
Span.set_extension("marked_by_court", getter=lambda span: importance(span) == 1, force=True)
Span.set_extension("clean_text", getter=clean_text, force=True)
