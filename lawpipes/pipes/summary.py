"""The component that finds a judgment's key sentences: those that a court would underline."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from typing import Any

from spacy.language import Language
from spacy.tokens import Doc, Span
from spacy.training import Example

from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.lang.summary import Candidates, Choice, unwrapped
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.summary.chooser import Chooser, most_important
from lawpipes.ml.summary.scorer import Labelled, SentenceScorer, SummaryScore, underlined
from lawpipes.pipes.annotations import judgment_of, predicted, source_span, store
from lawpipes.pipes.fitted import FittedComponent, untrained

KEY = "key_sentences"
GOLD_KEY = "underlines"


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
        self.chooser = Chooser(nlp.lang or "", model)

    def __call__(self, doc: Doc) -> Doc:
        return self.annotated([doc])[0]

    def annotated(self, docs: list[Doc]) -> list[Doc]:
        if not self.weights:
            raise untrained(self.name)
        for doc, (candidates, choice) in zip(
            docs, self.chooser.choose(list(map(judgment_of, docs))), strict=True
        ):
            _annotate(doc, candidates, choice)
        return docs

    def set_weights(self, weights: Arrays) -> None:
        super().set_weights(weights)
        if weights:
            self.chooser.load(weights)

    def check(self, examples: Iterable[Example]) -> None:
        next(self._labelled(examples))

    def fit(self, examples: Iterable[Example]) -> Arrays:
        return self.chooser.fit(self._labelled(examples))

    def _labelled(self, examples: Iterable[Example]) -> Iterator[tuple[Judgment, Labelled]]:
        """A judgment with no underline was never annotated, so it says nothing of its sentences."""
        is_empty = True
        for example in examples:
            judgment = judgment_of(example.reference)
            candidates = self.chooser.candidates(judgment)
            labels = underlined(candidates.extents, _extents(example.reference.spans.get(GOLD_KEY, ())))
            if labels.any():
                is_empty = False
                yield judgment, (candidates, labels)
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
    best = most_important(found.get("importances", ()), count)
    spans = (source_span(doc, found["starts"][row], found["ends"][row]) for row in best)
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
    return unwrapped(judgment_of(span.doc), span.start_char, span.end_char)


Doc.set_extension("key_sentences", getter=key_sentences, force=True)
Span.set_extension("importance", getter=importance, force=True)
Span.set_extension("marked_by_court", getter=lambda span: importance(span) == 1, force=True)
Span.set_extension("clean_text", getter=clean_text, force=True)
