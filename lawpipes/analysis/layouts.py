"""Know a text again in another layout, as when a newer release reads the same file with other line breaks."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from lawpipes.records import Defendant
from lawpipes.results import text_id_of

# Letters and digits, and the separators inside a number, which tell 1.5 from 15.
WORDING = re.compile(r"[^\W_]+(?:(?<=\d)[.,](?=\d))?")


def wording_id(text: str) -> str:
    """The same for texts that differ only in white space, punctuation and marks; empty without wording."""
    wording = "".join(WORDING.findall(text))
    return wording and text_id_of(wording)


def moved(defendants: Iterable[Defendant], old: str, new: str) -> list[Defendant]:
    """With their evidence in the offsets of `new`, which has the wording of `old`."""
    before, after = (
        [at for run in WORDING.finditer(text) for at in range(*run.span())] for text in (old, new)
    )

    def extent(start: int, end: int) -> dict[str, Any]:
        inside = after[bisect_left(before, start) : bisect_left(before, end)]
        return {"start": inside[0], "end": inside[-1] + 1} if inside else {"start": 0, "end": 0}

    return [
        replace(
            defendant,
            punishments=[replace(item, **extent(item.start, item.end)) for item in defendant.punishments],
            grounds=replace(
                defendant.grounds,
                evidence=[
                    replace(item, **extent(item.start, item.end)) for item in defendant.grounds.evidence
                ],
            ),
        )
        for defendant in defendants
    ]
