"""What the page knows of each document before its text is opened."""

import json
from typing import Any

from lawpipes.results import Result

Case = dict[str, Any]

MAX_CELL_LENGTH = 200


def case_of(result: Result, original: int) -> Case:
    """`original` is the number of the first document with the same judgment."""
    cells = {str(name): _cell(value) for name, value in result.columns.items()}
    return {
        "source": result.source,
        "status": result.status,
        "message": result.message,
        "no_punishment_reason": result.no_punishment_reason,
        "jurisdiction": result.jurisdiction,
        "language": result.language,
        "pipeline": result.pipeline,
        "text_id": result.text_id if result.text is not None else None,  # no text, no review
        "flagged": result.flagged,
        "review": result.review,
        "reviewed_at": result.reviewed_at,
        "original": original,
        "case": result.case.to_dict(),
        "columns": [(name, cell) for name, cell in cells.items() if cell],
        "defendants": [defendant.to_dict() for defendant in result.defendants],
        "gist": _gist(result),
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
