"""Each command's table. docs/cli.md describes the columns."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import zip_longest

from lawpipes.io.tables import Row, plain
from lawpipes.io.writers import Columns
from lawpipes.results import Result

OPENING: Columns = {"source": str, "status": str, "message": str}
CLOSING: Columns = {"jurisdiction": str, "language": str, "pipeline": str}
CASE: Columns = {
    "court": str,
    "instance": str,
    "case_number": str,
    "date": str,
    "judges": list[str],
    "outcome": str,
    "court_name": str,
    "court_level": str,
    "region": str,
}


@dataclass(frozen=True)
class Layout:
    """A document has a row for each of its `records`, and one row if it has none."""

    columns: Columns
    records: Callable[[Result], Iterator[Row]]

    def rows(self, result: Result) -> list[Row]:
        shared, passed = vars(result) | result.case.to_dict(), self.passed_through(result)
        records = [shared | record for record in self.records(result)] or [shared | {"evidence": None}]
        return [{name: record.get(name) for name in self.columns} | passed for record in records]

    def passed_through(self, result: Result) -> Row:
        """An input column with the name of one of ours becomes `input_NAME`."""
        renamed = {}
        for name, value in result.columns.items():
            if name in self.columns:
                while name in self.columns or name in result.columns:
                    name = f"input_{name}"
            renamed[name] = value
        return renamed


def _defendants(result: Result) -> Iterator[Row]:
    for number, (defendant, quotes) in enumerate(zip_longest(result.defendants, result.evidence), 1):
        yield plain(defendant.to_dict()) | {
            "defendant_number": number,
            "offences": [offence.name for offence in defendant.offences],
            "offence_sections": [offence.section for offence in defendant.offences],
            "offence_family": defendant.offence_family,
            "evidence": quotes or [],
        }


def _summary(result: Result) -> Iterator[Row]:
    if sentences := result.key_sentences:
        yield {
            "summary": "\n".join(sentence["text"] for sentence in sentences),
            "importance": [sentence["importance"] for sentence in sentences],
            "by_court": [sentence["by_court"] for sentence in sentences],
            "offsets": [[sentence["start"], sentence["end"]] for sentence in sentences],
        }


def _predictions(result: Result) -> Iterator[Row]:
    for prediction, quotes in zip(result.predictions, result.evidence, strict=True):
        low, high = prediction["statutory_range"]
        yield plain(prediction) | {
            "life_or_death": math.isinf(prediction["months"]),
            "range_low_months": plain(low),
            "range_high_months": plain(high),
            "evidence": quotes,
        }


DEFENDANTS = Layout(
    {
        **OPENING,
        "no_punishment_reason": str,
        "defendant_number": int,
        "name": str,
        "prison_months": float,
        "total_months": float,
        "custody_months": float,
        "minimum_months": float,
        "service_work": bool,
        "suspended_months": list[float],
        "suspension_period_months": float,
        "community_service_hours": float,
        "supervision_months": float,
        "fine": float,
        "restitution": float,
        "currency": str,
        "life": bool,
        "death": bool,
        "death_reprieve": bool,
        "convertible": bool,
        "partial": bool,
        "offence_family": str,
        "offences": list[str],
        "offence_sections": list[str],
        "articles": list[str],
        "plea_bargain": bool,
        "grounds": object,
        "needs_review": bool,
        "review_reason": str,
        "review": str,
        **CASE,
        "evidence": list[str],
        "punishments": object,
        **CLOSING,
    },
    _defendants,
)
SUMMARIES = Layout(
    {
        **OPENING,
        "summary": str,
        "importance": list[float],
        "by_court": list[bool],
        "offsets": object,
        **CASE,
        **CLOSING,
    },
    _summary,
)
PREDICTIONS = Layout(
    {
        **OPENING,
        "defendant": str,
        "charges": list[str],
        "charges_as_worded": list[str],
        "charge_probabilities": object,
        "articles": list[int],
        "serious": bool,
        "serious_probability": float,
        "term_class": int,
        "months": float,
        "life_or_death": bool,
        "range_low_months": float,
        "range_high_months": float,
        "term_probabilities": list[float],
        "unfamiliar": bool,
        "evidence": list[str],
        **CLOSING,
    },
    _predictions,
)
