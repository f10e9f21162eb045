"""The readable view of each command's rows."""

import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from typing import Any
from unicodedata import east_asian_width

from lawpipes.cli.printable import printable
from lawpipes.io.rows import Row
from lawpipes.io.writers import cell

PAGE_ROWS = 200  # columns fit their widest cell, so a long table is laid out in pages
INDENT = "  "


def say(message: str) -> None:
    sys.stdout.flush()
    print(_safe(message), file=sys.stderr)


def show_table(rows: Sequence[Row]) -> None:
    print(*_aligned(rows), sep="\n")


def show_defendants(rows: Iterable[Row]) -> None:
    _show_by_document(rows, _defendant_cells, lambda row: row["review_reason"] or row["review"])


def show_predictions(rows: Iterable[Row]) -> None:
    _show_by_document(
        rows,
        _prediction_cells,
        lambda row: row["unfamiliar"] and (row["unfamiliar_reason"] or "unlike the training cases"),
    )


def show_summaries(rows: Iterable[Row]) -> None:
    for row in rows:
        print(_safe(row["source"] + (f" ({row['outcome']})" if row["outcome"] else "")))
        if row["status"] != "ok":
            print(INDENT + _status(row))
            continue
        for sentence, by_court, kind in zip(
            row["summary"].split("\n"), row["by_court"], row["kind"], strict=False
        ):
            note = "marked by the court" if by_court else kind
            print(INDENT + _safe(sentence) + (f" [{note}]" if note else ""))


def show_hits(rows: Iterable[Row]) -> None:
    for rank, row in enumerate(rows, 1):
        print(f"\n{rank}. {_safe(row['source'])}  (score {row['score']:.2f})")
        lines = {
            "case": [row["case_number"], row["court_name"] or row["court"], row["date"]],
            "offences": row["offences"] or [],
            "defendant": [row["name"]],
            "sentence": [sentence_in_words(row)],
            "doubt": [row["review_reason"], row["grounds_review_reason"]],
            "alike": row["alike"],
            "differs": row["differs"],
            "passage": [row["passage"]],
            "copies": row["copies"],
        }
        for name, parts in lines.items():
            if shown := _safe(list(filter(None, parts))):
                print(f"{INDENT}{name:11}{shown}")


def sentence_in_words(row: Row) -> str:
    if row["status"] != "ok":
        return _status(row)
    suspended, fine = row["suspended_months"], _money(row["fine"], row["currency"])
    parts = [
        "no unsuspended term" if row["prison_months"] == 0 else _prison(row),
        *_of_the_term(row),
        suspended and f"{_months(*suspended)} suspended",
        fine and f"{fine} fine",
        *_other_punishments(row),
    ]
    return ", ".join(filter(None, parts))


def _show_by_document(
    rows: Iterable[Row], cells: Callable[[Row], Row], remark: Callable[[Row], str | None]
) -> None:
    """Sources and remarks get lines of their own, so that the table fits 80 columns."""
    remaining, source = iter(rows), None
    while page := list(islice(remaining, PAGE_ROWS)):
        lines = _aligned([cells(row) for row in page if row["status"] == "ok"])
        for heading in islice(lines, 2):
            print(INDENT + heading)
        for row in page:
            if row["source"] != source:
                print(_safe(source := row["source"]))
            print(INDENT + (next(lines) if row["status"] == "ok" else _status(row)))
            if note := remark(row):
                print(f"{INDENT}! {_safe(note)}")


def _aligned(rows: Sequence[Row]) -> Iterator[str]:
    """A heading, a rule, and a line for each row. Columns that are empty throughout are left out."""
    if not rows:
        return
    columns = [[name, *(_safe(row[name]) for row in rows)] for name in rows[0]]
    padded = []
    for name, *cells in filter(lambda column: any(column[1:]), columns):
        width = max(map(_width, (name, *cells)))
        padded.append([text + " " * (width - _width(text)) for text in (name, "-" * width, *cells)])
    for line in zip(*padded, strict=True):
        yield "  ".join(line).rstrip()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(char) in "WF" else 1 for char in text)


def _safe(value: Any) -> str:
    shown = cell(round(value, 3) if isinstance(value, float) else value)
    return "" if shown is None else printable(str(shown))


def _status(row: Row) -> str:
    parts = row["status"], row.get("no_punishment_reason")
    return _safe(
        ": ".join(filter(None, (*(part and part.replace("_", " ") for part in parts), row["message"])))
    )


def _defendant_cells(row: Row) -> Row:
    return {
        "defendant": row["name"] or row["defendant_number"],
        # Never empty: a terminal would pull the term into a Hebrew name's direction.
        "offence": row["offence_family"] or "unknown",
        "prison": _prison(row),
        "suspended": row["suspended_months"] and _months(*row["suspended_months"]),
        "fine": _money(row["fine"], row["currency"]),
        "also": ", ".join([*_of_the_term(row), *_other_punishments(row)]),
    }


def _prediction_cells(row: Row) -> Row:
    chances = row["charge_probabilities"]
    return {
        "defendant": row["defendant"] or "unnamed",
        "term": _months(row["months"]),
        "80% of cases": _between(row["interval_low_months"], row["interval_high_months"])
        if row["interval_low_months"] is not None
        else None,
        "statute": _between(row["range_low_months"], row["range_high_months"]),
        "articles": row["articles"],
        "charges": [f"{name} {chances[name]:.0%}" if name in chances else name for name in row["charges"]],
    }


def _between(low: float | None, high: float | None) -> str:
    return _months(low) if low == high else f"{_months(low).removesuffix(' mo')} to {_months(high)}"


def _months(*terms: float | None) -> str:
    lengths = [f"{round(months, 2):g}" for months in terms if months is not None]
    return f"{' + '.join(lengths)} mo" if lengths else "life or death"


def _money(amount: float | None, currency: str | None) -> str | None:
    return f"{cell(amount):,} {currency or ''}".strip() if amount else None


def _prison(row: Row) -> str:
    if row["death"] or row["life"]:
        return "death" if row["death"] else "life"
    return "unknown" if row["prison_months"] is None else _months(row["prison_months"])


def _of_the_term(row: Row) -> Iterator[str]:
    if row["death_reprieve"]:
        yield "with reprieve"
    if row["service_work"]:
        custody = row["custody_months"]
        yield (
            f"{_months(custody)} of it in custody, the rest as service work" if custody else "as service work"
        )
    if row["convertible"]:
        yield "may be paid off"
    if row["total_months"] not in (None, row["prison_months"]):
        yield f"{_months(row['total_months'])} in all"


def _other_punishments(row: Row) -> Iterator[str]:
    if row["partial"]:
        yield "the rest stands"
    if row["restitution"]:
        yield f"{_money(row['restitution'], row['currency'])} restitution"
    if row["community_service_hours"]:
        yield f"{row['community_service_hours']:g} h community service"
    if row["supervision_months"]:
        yield f"{_months(row['supervision_months'])} supervision"
