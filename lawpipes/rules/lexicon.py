"""Many labelled patterns, found in one pass."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

Label = TypeVar("Label")


class Lexicon(Generic[Label]):
    """Each pattern opens with a plain character, which lets the scan skip all others, and has no group.

    Of two patterns that match at one place, the one listed first counts.
    """

    def __init__(self, patterns: Mapping[Label, Sequence[str]]) -> None:
        self._labels = [label for label, listed in patterns.items() for _ in listed]
        self.pattern = re.compile("|".join(f"{each}()" for listed in patterns.values() for each in listed))
        if self.pattern.groups != len(self._labels):
            raise ValueError("a pattern of a lexicon has a group of its own")

    def find(self, text: str, start: int, end: int) -> Iterator[tuple[Label, int, int]]:
        """Each match's label, start and end."""
        for match in self.pattern.finditer(text, start, end):
            yield self._labels[(match.lastindex or 0) - 1], match.start(), match.end()

    def label(self, match: re.Match[str]) -> Label:
        """Of a match of `pattern`."""
        return self._labels[(match.lastindex or 0) - 1]
