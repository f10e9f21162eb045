"""Many labelled patterns, found in one pass."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

Label = TypeVar("Label")

# "one of these characters", at a pattern's start: [缴交]纳
OPENING_CHOICE = re.compile(r"\[(\w+)\](?![?*+{])")


class Lexicon(Generic[Label]):
    """Each pattern opens with a plain character or a choice of some, and has no group.

    Of two patterns that match at one place, the one listed first counts.
    """

    def __init__(self, patterns: Mapping[Label, Sequence[str]]) -> None:
        branches = [(label, b) for label, listed in patterns.items() for each in listed for b in _plain(each)]
        self._labels = [label for label, _ in branches]
        self.pattern = re.compile("|".join(f"{branch}()" for _, branch in branches))
        if self.pattern.groups != len(self._labels):
            raise ValueError("a pattern of a lexicon has a group of its own")

    def find(self, text: str, start: int, end: int) -> Iterator[tuple[Label, int, int]]:
        """Each match's label, start and end."""
        for match in self.pattern.finditer(text, start, end):
            yield self._labels[(match.lastindex or 0) - 1], match.start(), match.end()

    def label(self, match: re.Match[str]) -> Label:
        """Of a match of `pattern`."""
        return self._labels[(match.lastindex or 0) - 1]


def _plain(pattern: str) -> list[str]:
    """Only if every branch opens with a plain character does `re` skip all others, five times as fast."""
    choice = OPENING_CHOICE.match(pattern)
    return [first + pattern[choice.end() :] for first in choice[1]] if choice else [pattern]
