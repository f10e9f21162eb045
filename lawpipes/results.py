"""What a run knows of one document. Tables and the report are both made from this."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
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
    language: str | None = None
    jurisdiction: str | None = None
    no_punishment_reason: str | None = None  # a `Reason`
    pipeline: str | None = None  # its name and version
    text: str | None = None  # kept only for a report; every offset points into it
    text_id: str | None = None  # a digest of the text, which outlives renaming the file
    review: str | None = None  # "confirmed" or "corrected", by a corrections file
    case: CourtCase = field(default_factory=CourtCase)
    defendants: list[Defendant] = field(default_factory=list)
    evidence: list[list[str]] = field(default_factory=list)  # the words behind each record or prediction
    key_sentences: list[dict[str, Any]] = field(default_factory=list)
    predictions: list[dict[str, Any]] = field(default_factory=list)  # as `Prediction.to_dict` gives

    @property
    def failed(self) -> bool:
        return self.status == ERROR

    @property
    def flagged(self) -> bool:
        """Whether someone should read the order before using its records."""
        return self.status == Status.UNREAD or any(defendant.needs_review for defendant in self.defendants)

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
