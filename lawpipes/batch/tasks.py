"""What each command asks of a pipeline, and what it keeps of the reading."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from operator import or_
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from lawpipes.batch.rows import COSTLY_PARTS, DEFENDANTS, PREDICTIONS, SUMMARIES, Layout
from lawpipes.io.rows import Row
from lawpipes.io.writers import flattened
from lawpipes.lang.judgment import Judgment
from lawpipes.reading import DETAILS, Reading, read_judgments
from lawpipes.records import CourtCase, Reason, Status
from lawpipes.results import Result, quotes

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

    from lawpipes.ml.summary.shipped import ShippedSummarizer

PUNISHMENTS, KEY_SENTENCES, JUDGMENT_PREDICTIONS = "defendants", "key_sentences", "judgment_predictions"
# The name of the component that fills each, in our configs.
PIPES = {PUNISHMENTS: "punishments", KEY_SENTENCES: "summary", JUDGMENT_PREDICTIONS: "predictor"}
UNREAD = "no order was read, nor a reason why there is none"


class Tabled(NamedTuple):
    """A result as a command's table and its count need it."""

    rows: list[Row]
    flagged: bool
    failure: str | None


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

    @property
    def identifies_text(self) -> bool:
        """Whether its results have a `text_id`."""
        return True

    def make_doc(self, nlp: "Language", text: str) -> "Doc":
        return nlp.make_doc(text)

    @property
    def needs_trial(self) -> bool:
        """Whether it has options that would fail on every document, if wrong."""
        return False

    @abstractmethod
    def findings(self, judgment: Judgment, doc: "Doc") -> dict[str, Any]:
        """Fields of a `Result`."""

    @abstractmethod
    def findings_without_docs(self, judgments: Sequence[Judgment]) -> Iterator[dict[str, Any]]:
        """The same for each, as a shipped pipeline would find them."""

    def flags(self, result: Result) -> bool:
        return result.flagged

    def tabled(self, result: Result) -> Tabled:
        failure = f"{result.source}: {result.message}" if result.failed else None
        return Tabled(self.layout.rows(result), self.flags(result), failure)

    def tabled_flat(self, result: Result) -> Tabled:
        """For CSV and xlsx. The one process that writes is then spared each list."""
        rows, flagged, failure = self.tabled(result)
        return Tabled(list(map(flattened, rows)), flagged, failure)


@dataclass(frozen=True)
class Extract(Task):
    for_report: bool = False  # a report also shows the text, its summary and the predictions
    columns: tuple[str, ...] | None = None  # the table's; no others are worked out, unless for a report
    corrected: bool = False  # corrections find their judgment by its text

    product = PUNISHMENTS
    refusal = "reads no punishments"

    def __post_init__(self) -> None:
        self.layout  # noqa: B018 (it refuses an unknown column)

    @cached_property
    def layout(self) -> Layout:  # type: ignore[override]
        return DEFENDANTS if self.columns is None else DEFENDANTS.only(self.columns)

    @property
    def products(self) -> tuple[str, ...]:
        return tuple(PIPES) if self.for_report else (self.product,)

    @property
    def keeps_text(self) -> bool:
        return self.for_report or self.corrected

    @property
    def identifies_text(self) -> bool:
        return self.keeps_text or self.columns is None

    @cached_property
    def _parts(self) -> list[str]:
        wanted = (DEFENDANTS if self.for_report else self.layout).columns
        return [part for part, columns in COSTLY_PARTS.items() if not wanted.keys().isdisjoint(columns)]

    def findings(self, judgment: Judgment, doc: "Doc") -> dict[str, Any]:
        # A user's pipeline may have changed the records.
        reading = Reading(doc._.punishment_status, doc._.no_punishment_reason, doc._.defendants)
        found = self.described(judgment, reading) | {"case": doc._.court_case}
        if self.for_report:
            found |= {"key_sentences": _key_sentences(doc, None), "predictions": _predictions(doc)}
        return found

    def findings_without_docs(self, judgments: Sequence[Judgment]) -> Iterator[dict[str, Any]]:
        readings = read_judgments(judgments, [part for part in self._parts if part in DETAILS])
        cases = [{"case": each.court_case} if "case" in self._parts else {} for each in judgments]
        return map(or_, map(self.described, judgments, readings), cases)

    def described(self, judgment: Judgment, reading: Reading) -> dict[str, Any]:
        status, reason, defendants = reading
        found: dict[str, Any] = {}
        if "evidence" in self._parts:
            text = judgment.clean.source
            found["evidence"] = [quotes(text, ((p.start, p.end) for p in d.punishments)) for d in defendants]
        if status == Status.UNREAD:
            found["message"] = "; ".join(
                dict.fromkeys([UNREAD, *judgment.text_doubts, *judgment.order.doubts])
            )
        return found | {
            "status": str(status),
            "no_punishment_reason": reason and str(reason),
            "defendants": defendants,
        }


@dataclass(frozen=True)
class Summarize(Task):
    sentences: int | None = None

    product = KEY_SENTENCES
    layout = SUMMARIES
    refusal = "makes no summaries; the shipped one for Japanese does"

    def __post_init__(self) -> None:
        if self.sentences is not None and self.sentences < 1:
            raise ValueError("a summary has at least 1 sentence")

    def findings(self, judgment: Judgment, doc: "Doc") -> dict[str, Any]:
        return _summary(judgment, _key_sentences(doc, self.sentences), doc._.court_case)

    def findings_without_docs(self, judgments: Sequence[Judgment]) -> Iterator[dict[str, Any]]:
        summaries = _summarizer(judgments[0].lang).key_sentences(judgments, self.sentences)
        return map(_summary, judgments, summaries, (judgment.court_case for judgment in judgments))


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

    @property
    def needs_trial(self) -> bool:
        return bool(self.known_charges)

    def findings(self, judgment: Judgment, doc: "Doc") -> dict[str, Any]:
        return _prediction(judgment, _predictions(doc))

    def findings_without_docs(self, judgments: Sequence[Judgment]) -> Iterator[dict[str, Any]]:
        from lawpipes.ml.prediction.questions import Question
        from lawpipes.ml.prediction.shipped import shipped_predictor

        questions = (Question(judgment, self.accused, self.known_charges) for judgment in judgments)
        answers = shipped_predictor(judgments[0].lang).answer(questions)
        for judgment, found in zip(judgments, answers, strict=True):
            yield _prediction(judgment, [prediction.to_dict() for prediction in found])

    def flags(self, result: Result) -> bool:
        return result.flagged or any(prediction["unfamiliar"] for prediction in result.predictions)


@cache
def _summarizer(lang: str) -> "ShippedSummarizer":
    from lawpipes.ml.summary.shipped import ShippedSummarizer

    return ShippedSummarizer(lang)


def _prediction(judgment: Judgment, predictions: list[dict[str, Any]]) -> dict[str, Any]:
    evidence = [quotes(judgment.clean.source, prediction["evidence"]) for prediction in predictions]
    return {"status": "ok" if predictions else "empty", "predictions": predictions, "evidence": evidence}


def _summary(judgment: Judgment, sentences: list[dict[str, Any]], case: CourtCase) -> dict[str, Any]:
    if sentences:
        return {"status": "ok", "key_sentences": sentences, "case": case}
    message = "the text is no judgment" if judgment.order.reason == Reason.NO_JUDGMENT else None
    return {"status": "empty", "message": message, "case": case}


def _key_sentences(doc: "Doc", count: int | None) -> list[dict[str, Any]]:
    spans = getattr(doc._, KEY_SENTENCES, None) or ()
    kinds = {(span.start, span.end): span.label_ for span in spans}
    if count is not None:
        from lawpipes.pipes.summary import top_sentences

        spans = top_sentences(doc, count)
    return [
        {
            "start": span.start_char,
            "end": span.end_char,
            "text": span._.clean_text,
            "importance": round(float(span._.importance), 4),
            "by_court": span._.marked_by_court,
            "kind": kinds.get((span.start, span.end)) or None,
        }
        for span in spans
    ]


def _predictions(doc: "Doc") -> list[dict[str, Any]]:
    return [prediction.to_dict() for prediction in getattr(doc._, JUDGMENT_PREDICTIONS, None) or ()]
