"""One quick pass over a text for where, or whether, each of some slow patterns may match."""

import re
from collections.abc import Iterator, Sequence

import re2

from lawpipes.lang.judgment import Extent

# RE2 has no look-arounds, and its \w is ASCII. Without them and the anchors, a pattern only matches more.
# "not after a letter", "at the end": (?<![א-ת])קנס$
NARROWING = re.compile(r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)|(?<![\\\[])[$^]")
# "at the start of a word": (?<![א-ת])קנס
LEADING_START = re.compile(r"^\(\?<!\[א-ת\]\)")
# Counted repeats would multiply the states of a set of patterns.
# "up to 70": {0,70}
COUNTED = re.compile(r"\{\d+,\d+\}")


def low_bytes(text: str) -> bytes:
    """One byte a character, so that RE2's offsets are the text's. Hebrew's don't collide with ASCII."""
    return text.encode("utf-32-le", "surrogatepass")[::4]


def _loosened(pattern: str) -> str:
    return NARROWING.sub("", pattern).replace(r"\w", r"\S")


def _options() -> re2.Options:
    options = re2.Options()
    options.encoding, options.never_capture = re2.Options.Encoding.LATIN1, True
    return options


class Screen:
    """Which of some named patterns a text may match. Most cues are absent from most sentences."""

    def __init__(self, **named: Sequence[re.Pattern[str]]) -> None:
        self._names = list(named)
        self._loose = re2.Set.SearchSet(_options())
        for patterns in named.values():
            self._loose.Add(
                low_bytes(COUNTED.sub("*", "|".join(_loosened(each.pattern) for each in patterns)))
            )
        self._loose.Compile()

    def present(self, text: str) -> set[str]:
        return set(map(self._names.__getitem__, self._loose.Match(low_bytes(text)) or ()))


class Sieve:
    """For patterns that are searched within sentences, where "$" follows no full stop."""

    def __init__(self, *patterns: re.Pattern[str]) -> None:
        # RE2 can't look around, so it takes in the character before a word, and the break after a line.
        bounded = (LEADING_START.sub("[^א-ת]", each.pattern).replace("$", r"\s*\n") for each in patterns)
        self._loose = re2.compile(low_bytes("|".join(map(_loosened, bounded))), _options())

    def extents(self, text: str, start: int = 0) -> Iterator[Extent]:
        """Every match of the patterns in `text[start:]` overlaps one of these."""
        for match in self._loose.finditer(low_bytes(f" {text[start:]}\n")):
            first, last = match.span()
            yield start + first - 1, start + last - 1
