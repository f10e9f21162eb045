"""What a format's reader gives."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

# Called before each step of OCR, which may take far longer than any other reading.
Progress = Callable[[], object]


class Parsed(NamedTuple):
    text: str
    doubt: str | None = None  # why the text may differ from the document


def page_list(indices: Sequence[int]) -> str:
    """[0, 1, 2, 6] is "pages 1-3, 7"."""
    runs = ([index + 1 for _, index in run] for _, run in groupby(enumerate(indices), lambda p: p[1] - p[0]))
    listed = ", ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
    return f"page{'s' * (len(indices) > 1)} {listed}"
