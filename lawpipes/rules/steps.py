"""Small steps that every legal system's rules take."""

import datetime
import re
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import TypeVar

from lawpipes.lang.judgment import Section
from lawpipes.text.clean import CleanText

Label = TypeVar("Label")


def first_label(cues: Iterable[tuple[Label, re.Pattern[str]]], text: str) -> Label | None:
    """The label of the first of `cues` that `text` holds."""
    return next((label for label, cue in cues if cue.search(text)), None)


def calendar_date(year: int, month: int, day: int) -> datetime.date | None:
    """None if there is no such day."""
    try:
        return datetime.date(year, month, day)
    except (ValueError, OverflowError):
        return None


def consecutive_sections(starts: Sequence[tuple[int, str]], end: int) -> list[Section]:
    """Each labelled start runs up to the next, and the last to `end`. Empty sections are left out."""
    pairs = pairwise([*starts, (end, "")])
    return [Section(start, stop, label) for (start, label), (stop, _) in pairs if start < stop]


def as_written(clean: CleanText, words: str) -> str:
    """`words` of `clean.text` in the source's own characters, so that no look-alike alters a name."""
    start = clean.text.rfind(words)
    if start < 0:
        return words
    return clean.as_written(start, start + len(words))
