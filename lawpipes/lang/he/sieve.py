"""One quick pass over a text for where, or whether, each of some slow patterns may match."""

import re
from collections.abc import Iterator

import re2

from lawpipes.lang.judgment import Extent

# RE2 has no look-arounds, and its \w is ASCII. Without them and the anchors, a pattern only matches more.
# "not after a letter", "at the end": (?<![א-ת])קנס$
NARROWING = re.compile(r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)|(?<![\\\[])[$^]")
# Counted repeats would multiply the states of a set of patterns.
# "up to 70": {0,70}
COUNTED = re.compile(r"\{\d+,\d+\}")


def _low_bytes(text: str) -> bytes:
    """One byte a character, so that RE2's offsets are the text's. Hebrew's don't collide with ASCII."""
    return text.encode("utf-32-le", "surrogatepass")[::4]


def _loosened(pattern: re.Pattern[str]) -> str:
    return NARROWING.sub("", pattern.pattern).replace(r"\w", r"\S")


def _options() -> re2.Options:
    options = re2.Options()
    options.encoding, options.never_capture = re2.Options.Encoding.LATIN1, True
    return options


class Screen:
    """Which patterns a text cannot match. Most cues are absent from most decisions."""

    def __init__(self, *patterns: re.Pattern[str]) -> None:
        self._ids = [id(pattern) for pattern in patterns]
        self._patterns = patterns  # kept alive, so that their ids stay theirs
        self._loose = re2.Set.SearchSet(_options())
        for pattern in patterns:
            self._loose.Add(_low_bytes(COUNTED.sub("*", _loosened(pattern))))
        self._loose.Compile()

    def absent(self, text: str) -> set[int]:
        """The `id` of each such pattern, since a pattern is slow to hash."""
        present = self._loose.Match(_low_bytes(text)) or ()
        return set(self._ids).difference(map(self._ids.__getitem__, present))


class Sieve:
    def __init__(self, *patterns: re.Pattern[str]) -> None:
        self._loose = re2.compile(_low_bytes("|".join(map(_loosened, patterns))), _options())

    def extents(self, text: str, start: int = 0) -> Iterator[Extent]:
        """Every match of the patterns in `text[start:]` overlaps one of these."""
        for match in self._loose.finditer(_low_bytes(text[start:])):
            first, last = match.span()
            yield start + first, start + last
