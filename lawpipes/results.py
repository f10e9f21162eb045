"""What a run knows of one judgment. Tables and the report are both made from this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from hashlib import sha256
from typing import Any, Self

from lawpipes.records import CourtCase, Defendant, Status

ERROR = "error"


def text_id_of(text: str) -> str:
    return sha256(text.encode(errors="surrogatepass")).hexdigest()


def quotes(text: str, extents: Iterable[tuple[int, int]]) -> list[str]:
    """Each passage once, on one line."""
    return [" ".join(text[start:end].split()) for start, end in dict.fromkeys(extents)]


@dataclass(frozen=True)
class Result:
    source: str
    status: str  # a `Status` for extract; else "ok" or "empty"; or ERROR, with the cause in `message`
    message: str | None = None
    columns: dict[str, Any] = field(default_factory=dict)  # passed through from an input table
    judgment_number: int | None = None  # its place in a document that may hold several
    start: int = 0  # where it starts in that document's text
    doubt: str | None = None  # why the text may differ from the document, as after OCR
    language: str | None = None
    jurisdiction: str | None = None
    no_punishment_reason: str | None = None  # a `Reason`
    pipeline: str | None = None  # its name and version
    text: str | None = None  # kept only for a report; every offset points into it
    text_id: str | None = None  # a digest of the text, which outlives renaming the file
    review: str | None = None  # "confirmed" or "corrected", by a corrections file
    reviewed_at: str | None = None  # in ISO 8601; None for a corrections file of format 1
    case: CourtCase = field(default_factory=CourtCase)
    defendants: list[Defendant] = field(default_factory=list)
    evidence: list[list[str]] = field(default_factory=list)  # the words behind each record or prediction
    key_sentences: list[dict[str, Any]] = field(default_factory=list)
    entry: Any = None  # for an index
    predictions: list[dict[str, Any]] = field(default_factory=list)  # as `Prediction.to_dict` gives

    @property
    def failed(self) -> bool:
        return self.status == ERROR

    @property
    def flagged(self) -> bool:
        """Whether someone should read the order before using its records."""
        is_doubted = self.doubt is not None and self.review is None
        return (
            is_doubted or self.status == Status.UNREAD or any(each.needs_review for each in self.defendants)
        )

    def doubted(self) -> Self:
        """With the doubt about its text in the message, and on each record."""
        if self.doubt is None:
            return self

        def with_doubt(reason: str | None) -> str:
            return "; ".join(filter(None, (self.doubt, reason)))

        records = [
            replace(d, needs_review=True, review_reason=with_doubt(d.review_reason)) for d in self.defendants
        ]
        return replace(self, message=with_doubt(self.message), defendants=records)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "case": self.case.to_dict(),
            "defendants": [defendant.to_dict() for defendant in self.defendants],
        }

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        records: dict[str, Any] = {
            "case": CourtCase.from_dict(values["case"]),
            "defendants": [Defendant.from_dict(defendant) for defendant in values["defendants"]],
        }
        return cls(**{**values, **records})
