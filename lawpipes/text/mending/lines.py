"""Edits to a text that was split into lines."""

from collections.abc import Sequence
from itertools import accumulate, count, takewhile
from operator import add

from lawpipes.text.clean import Edit

BLANKS = " \u3000\f"


def line_starts(lines: Sequence[str]) -> list[int]:
    return list(map(add, accumulate(map(len, lines), initial=0), count()))


def squeezed(text: str) -> str:
    return "".join(text.split())


def shared_start(texts: Sequence[str]) -> str:
    columns = takewhile(lambda column: len(set(column)) == 1, zip(*texts, strict=False))
    return "".join(column[0] for column in columns)


def without_rows(lines: Sequence[str], rows: set[int]) -> list[Edit]:
    """The blank lines around them go too."""
    rows = set(rows)
    for row in list(rows):
        for step in (-1, 1):
            beside = row + step
            while 0 <= beside < len(lines) and beside not in rows and not lines[beside].strip():
                rows.add(beside)
                beside += step
    starts = line_starts(lines) if rows else []
    return [(starts[row], min(starts[row + 1], starts[-1] - 1), "") for row in sorted(rows)]
