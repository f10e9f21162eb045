"""Many labelled wordings, searched for in one pass."""

import re
from collections.abc import Iterable
from typing import TypeVar

Label = TypeVar("Label")


def any_wording(
    labelled: Iterable[tuple[str, Label]], before: str = "", after_initial: str = "", after: str = ""
) -> tuple[re.Pattern[str], list[Label]]:
    """One pattern, and the label of each of its groups: a match's is `labels[match.lastindex - 1]`.

    A label's wordings stand between semicolons. Each opens with a plain letter and captures nothing. Those
    that share a first letter share a branch, which makes the search five times faster.
    """
    by_initial: dict[str, list[tuple[str, Label]]] = {}
    for wordings, label in labelled:
        for wording in wordings.split(";"):
            by_initial.setdefault(wording[0], []).append((f"{wording[1:]}{after}()", label))
    branches = "|".join(
        f"{initial}{after_initial}(?:{'|'.join(rest for rest, _ in group)})"
        for initial, group in by_initial.items()
    )
    return re.compile(f"{before}(?:{branches})"), [
        label for group in by_initial.values() for _, label in group
    ]
