"""What the page knows of each document before its text is opened."""

import json
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from lawpipes.analysis.corrections import AMOUNTS, FLAGS, TERMS
from lawpipes.records import Family
from lawpipes.results import Result

Case = dict[str, Any]

MAX_CELL_LENGTH = 200
# An anonymous report is built from these lists, so a new field stays out of it until it is added here.
SHARED_OF_CASE = ("status", "language", "review", "original", "instance", "year")
SHARED_OF_DEFENDANT = (
    *TERMS,
    *AMOUNTS,
    *FLAGS,
    "suspended_months",
    "supervision_months",
    "currency",
    "plea_bargain",
    "needs_review",
)
# A court's name is cut from the text. If few judgments have it, it may hold more, or point to one case.
MIN_JUDGMENTS_OF_SHARED_COURT = 5
OTHER_COURTS = "Other courts"


def case_of(result: Result, original: int) -> Case:
    """`original` is the number of the first document with the same judgment."""
    cells = {str(name): _cell(value) for name, value in result.columns.items()}
    return {
        "source": result.source,
        "status": result.status,
        "message": result.message,
        "language": result.language,
        "pipeline": result.pipeline,
        "text_id": result.text_id if result.text is not None else None,  # no text, no review
        "review": result.review,
        "original": original,
        **result.case.to_dict(),
        "year": result.case.date and result.case.date.year,
        "columns": [(name, cell) for name, cell in cells.items() if cell],
        "defendants": [defendant.to_dict() for defendant in result.defendants],
        "gist": _gist(result),
    }


def anonymised(cases: Sequence[Case], keep_columns: Collection[str]) -> list[Case]:
    """The cases with only what the figures need."""
    judgments = Counter(case["court"] for number, case in enumerate(cases) if case["original"] == number)
    courts = {court: court for court, count in judgments.items() if count >= MIN_JUDGMENTS_OF_SHARED_COURT}
    return [
        {
            **{name: case[name] for name in SHARED_OF_CASE},
            "court": case["court"] and courts.get(case["court"], OTHER_COURTS),
            "columns": [(name, cell) for name, cell in case["columns"] if name in keep_columns],
            "defendants": [_anonymous_defendant(defendant) for defendant in case["defendants"]],
        }
        for case in cases
    ]


def _anonymous_defendant(defendant: Mapping[str, Any]) -> dict[str, Any]:
    families = [offence["family"] for offence in defendant["offences"][:1]]
    return {
        **{name: defendant[name] for name in SHARED_OF_DEFENDANT},
        "offences": [{"family": family if family in list(Family) else Family.OTHER} for family in families],
    }


def _cell(value: Any) -> str:
    if value is None or value != value:  # NaN
        return ""
    return _cut(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str))


def _gist(result: Result) -> str | None:
    """What the table shows of a summary or a prediction."""
    if result.key_sentences:
        return _cut(max(result.key_sentences, key=lambda sentence: sentence["importance"])["text"])
    charges = (charge for prediction in result.predictions for charge in prediction["charges_as_worded"])
    return _cut(", ".join(dict.fromkeys(charges))) or None


def _cut(text: str) -> str:
    return text if len(text) <= MAX_CELL_LENGTH else text[:MAX_CELL_LENGTH] + "…"
