"""The readable view of each command's rows. Users' text is never taken for markup or a terminal's codes."""

import re
import sys
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from lawpipes.io.tables import Row
from lawpipes.io.writers import cell

CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
PAGE_ROWS = 200  # a table is laid out whole, so a long one is printed in pages
UNLIMITED_WIDTH = 1_000


def say(message: str) -> None:
    print(_safe(message), file=sys.stderr)


def show_table(rows: Iterable[Row]) -> None:
    """Columns that are empty throughout are left out."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    console = Console(width=None if sys.stdout.isatty() else UNLIMITED_WIDTH)
    remaining = iter(rows)
    while page := list(islice(remaining, PAGE_ROWS)):
        names = list(dict.fromkeys(name for row in page for name in row))
        names = [name for name in names if any(_safe(row.get(name)) for row in page)]
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for name in names:
            table.add_column(Text(_safe(name)), overflow="fold")
        for row in page:
            table.add_row(*(Text(_safe(row.get(name))) for name in names))
        console.print(table)


def show_defendants(rows: Iterable[Row]) -> None:
    show_table(
        {
            "source": row["source"],
            "defendant": row["name"] or row["defendant_number"],
            "offence": row["offence_family"],
            "prison": _prison(row) if row["defendant_number"] else None,
            "suspended": " + ".join(map(_months, row["suspended_months"] or ())),
            "fine": _money(row["fine"], row["currency"]),
            "other": ", ".join(_other_punishments(row)),
            "note": _note(row, row["needs_review"] and f"review: {row['review_reason']}"),
        }
        for row in rows
    )


def show_predictions(rows: Iterable[Row]) -> None:
    show_table(
        {
            "source": row["source"],
            "defendant": row["defendant"],
            "charges": [f"{name} {_probability(row, name)}".strip() for name in row["charges"] or ()],
            "articles": row["articles"],
            "term": row["charges"] and _months(row["months"]),
            "statute": row["charges"] and _range(row["range_low_months"], row["range_high_months"]),
            "note": _note(row, row["unfamiliar"] and "unlike the cases that it learned from"),
        }
        for row in rows
    )


def show_summaries(rows: Iterable[Row]) -> None:
    for row in rows:
        print(_safe(" | ".join(filter(None, (row["source"], row["outcome"], _note(row, None))))))
        for sentence, by_court in zip(
            (row["summary"] or "").split("\n"), row["by_court"] or (), strict=False
        ):
            print(f"  {_safe(sentence)}" + (" [marked by the court]" if by_court else ""))
        print()


def _safe(value: Any) -> str:
    shown = cell(round(value, 3) if isinstance(value, float) else value)
    return "" if shown is None else CONTROL.sub(" ", str(shown))


def _note(row: Row, warning: str | None) -> str | None:
    if row["status"] == "ok":
        return warning or row.get("review")
    return ": ".join(filter(None, (row["status"].replace("_", " "), row["message"])))


def _months(months: float | None) -> str:
    return "life or death" if months is None else f"{round(months, 2):g} mo"


def _range(low: float | None, high: float | None) -> str:
    if low is None:
        return _months(low)
    return f"{low:g} mo to life or death" if high is None else f"{low:g} to {high:g} mo"


def _money(amount: float | None, currency: str | None) -> str | None:
    return f"{cell(amount):,} {currency or ''}".strip() if amount else None


def _probability(row: Row, charge: str) -> str:
    return f"{row['charge_probabilities'][charge]:.0%}" if charge in row["charge_probabilities"] else ""


def _prison(row: Row) -> str:
    if row["death"]:
        return "death, with reprieve" if row["death_reprieve"] else "death"
    if row["life"]:
        return "life"
    if row["prison_months"] is None:
        return "length not given"
    term = _months(row["prison_months"]) + (", as service work" if row["service_work"] else "")
    total = row["total_months"]
    return term if total in (None, row["prison_months"]) else f"{term} ({_months(total)} in all)"


def _other_punishments(row: Row) -> Iterator[str]:
    if row["restitution"]:
        yield f"{_money(row['restitution'], row['currency'])} restitution"
    if row["community_service_hours"]:
        yield f"{row['community_service_hours']:g} h community service"
    if row["supervision_months"]:
        yield f"{_months(row['supervision_months'])} supervision"
