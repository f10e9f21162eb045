"""What each command asks of a pipeline, and what it keeps of the `Doc`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar

from lawpipes.batch.rows import DEFENDANTS, PREDICTIONS, SUMMARIES, Layout
from lawpipes.results import Result, quotes

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

PUNISHMENTS, KEY_SENTENCES, JUDGMENT_PREDICTIONS = "defendants", "key_sentences", "judgment_predictions"
# The name of the component that fills each, in our configs.
PIPES = {PUNISHMENTS: "punishments", KEY_SENTENCES: "summary", JUDGMENT_PREDICTIONS: "predictor"}


class Task(ABC):
    product: ClassVar[str]  # the `Doc` extension that a pipeline must fill
    layout: ClassVar[Layout]
    refusal: ClassVar[str]  # for a language whose pipeline doesn't

    @property
    def products(self) -> tuple[str, ...]:
        """The components that fill other products are left out of the run."""
        return (self.product,)

    @property
    def keeps_text(self) -> bool:
        return False

    def make_doc(self, nlp: "Language", text: str) -> "Doc":
        return nlp.make_doc(text)

    def check(self, nlp: "Language") -> None:  # noqa: B027
        """Raise for options that would fail on every document."""

    @abstractmethod
    def findings(self, doc: "Doc", text: str) -> dict[str, Any]:
        """Fields of a `Result`."""

    def flags(self, result: Result) -> bool:
        return result.flagged


@dataclass(frozen=True)
class Extract(Task):
    for_report: bool = False  # a report also shows the text, its summary and the predictions

    product = PUNISHMENTS
    layout = DEFENDANTS
    refusal = "reads no punishments"

    @property
    def products(self) -> tuple[str, ...]:
        return tuple(PIPES) if self.for_report else (self.product,)

    @property
    def keeps_text(self) -> bool:
        return self.for_report

    def findings(self, doc: "Doc", text: str) -> dict[str, Any]:
        defendants, status = doc._.defendants, doc._.punishment_status
        found = {
            "status": status,
            "message": "it seems to sentence someone, but no order was read" if status == "unread" else None,
            "no_punishment_reason": doc._.no_punishment_reason,
            "defendants": defendants,
            "evidence": [quotes(text, ((p.start, p.end) for p in d.punishments)) for d in defendants],
        }
        if self.for_report:
            found |= {"key_sentences": _key_sentences(doc, None), "predictions": _predictions(doc)}
        return found


@dataclass(frozen=True)
class Summarize(Task):
    sentences: int | None = None

    product = KEY_SENTENCES
    layout = SUMMARIES
    refusal = "makes no summaries; the shipped one for Japanese does"

    def __post_init__(self) -> None:
        if self.sentences is not None and self.sentences < 1:
            raise ValueError("a summary has at least 1 sentence")

    def findings(self, doc: "Doc", text: str) -> dict[str, Any]:
        sentences = _key_sentences(doc, self.sentences)
        return {"status": "ok" if sentences else "empty", "key_sentences": sentences}


@dataclass(frozen=True)
class Predict(Task):
    accused: tuple[str, ...] = ()
    known_charges: tuple[str, ...] = ()

    product = JUDGMENT_PREDICTIONS
    layout = PREDICTIONS
    refusal = "makes no predictions; the shipped one for Chinese does"

    def make_doc(self, nlp: "Language", text: str) -> "Doc":
        doc = nlp.make_doc(text)
        if self.accused:
            doc._.accused = list(self.accused)
        if self.known_charges:
            doc._.known_charges = list(self.known_charges)
        return doc

    def check(self, nlp: "Language") -> None:
        if self.known_charges:
            nlp(self.make_doc(nlp, ""))

    def findings(self, doc: "Doc", text: str) -> dict[str, Any]:
        predictions = _predictions(doc)
        return {
            "status": "ok" if predictions else "empty",
            "predictions": predictions,
            "evidence": [quotes(text, prediction["evidence"]) for prediction in predictions],
        }

    def flags(self, result: Result) -> bool:
        return any(prediction["unfamiliar"] for prediction in result.predictions)


def _key_sentences(doc: "Doc", count: int | None) -> list[dict[str, Any]]:
    if count is None:
        spans = getattr(doc._, KEY_SENTENCES, None) or ()
    else:
        from lawpipes.pipes.summary import top_sentences

        spans = top_sentences(doc, count)
    return [
        {
            "start": span.start_char,
            "end": span.end_char,
            "text": span._.clean_text,
            "importance": round(float(span._.importance), 4),
            "by_court": span._.marked_by_court,
        }
        for span in spans
    ]


def _predictions(doc: "Doc") -> list[dict[str, Any]]:
    return [prediction.to_dict() for prediction in getattr(doc._, JUDGMENT_PREDICTIONS, None) or ()]
