"""The hits as one offline page, which opens each judgment with its evidence."""

import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

from lawpipes.analysis.report.cases import case_of
from lawpipes.analysis.report.page import write_page
from lawpipes.analysis.report.texts import TextStore
from lawpipes.columns import GROUNDS
from lawpipes.io.rows import Row
from lawpipes.search.hits import Hit, term_of

FOLDER = Path(__file__).parent
RANGES = {"range": "court's range", "requested": "requested", "requested_range": "prosecution's range"}


def write_hits(
    path: Path,
    facts: str,
    hits: Sequence[Hit],
    summary: str,
    sentences: Sequence[str],
    filters: Mapping[str, Any],
) -> None:
    """`sentences` are the hits' in words."""
    shown = [_shown(hit, number) | {"sentence": sentences[number]} for number, hit in enumerate(hits)]
    limits = {name: values for name, values in filters.items() if values}
    with TemporaryFile() as spool:
        texts = TextStore(spool)
        for hit in hits:
            texts.add(hit.result)
        write_page(
            path,
            title="Similar cases",
            script=FOLDER / "similar.js",
            styles=[FOLDER / "similar.css"],
            data={"facts": facts, "summary": summary, "filters": limits, "hits": shown},
            texts=texts,
        )


def _shown(hit: Hit, number: int) -> dict[str, Any]:
    row = hit.row()
    months = term_of(row)
    return case_of(hit.result, number) | {
        **{name: row[name] for name in ("score", "alike", "differs", "passage", "copies")},
        **{name: row[name] for name in ("name", "offences", "review_reason", "grounds_review_reason")},
        "party": hit.party,
        "passage_offsets": hit.passage and hit.passage[1:],
        "months": None if months == math.inf else months,
        "life_or_death": months == math.inf,
        "suspended": row["suspended_total_months"],
        "grounds": _grounds(row),
    }


def _grounds(row: Row) -> dict[str, Any]:
    """Those that are stated, by their titles. A clean record is."""
    ranges = {title: _range(row, name) for name, title in RANGES.items()}
    others = {name: row[name] for name in GROUNDS if not name.endswith("_months") and name != "range_count"}
    return {
        name: value
        for name, value in (ranges | others).items()
        if value not in (None, []) and (value is not False or name == "prior_record")
    }


def _range(row: Row, name: str) -> str | None:
    bounds = [row[f"{name}_{end}_months"] for end in ("low", "high")]
    if bounds == [None, None]:
        return None
    return " to ".join(dict.fromkeys("?" if at is None else f"{at:g}" for at in bounds)) + " months"
