"""One quick pass over a text for where any of some slow patterns may match."""

import re
from collections.abc import Iterator

import re2

from lawpipes.lang.judgment import Extent

# RE2 has no look-arounds, and its \w is ASCII. Without them and the anchors, a pattern only matches more.
# "not after a letter", "at the end": (?<![א-ת])קנס$
NARROWING = re.compile(r"\(\?<?[=!](?:\\.|[^()\\]|\((?:\\.|[^()\\])*\))*\)|(?<![\\\[])[$^]")


def _low_bytes(text: str) -> bytes:
    """One byte a character, so that RE2's offsets are the text's. Hebrew's don't collide with ASCII."""
    return text.encode("utf-32-le", "surrogatepass")[::4]


class Sieve:
    def __init__(self, *patterns: re.Pattern[str]) -> None:
        options = re2.Options()
        options.encoding, options.never_capture = re2.Options.Encoding.LATIN1, True
        loose = "|".join(NARROWING.sub("", pattern.pattern).replace(r"\w", r"\S") for pattern in patterns)
        self._loose = re2.compile(_low_bytes(loose), options)

    def extents(self, text: str, start: int = 0) -> Iterator[Extent]:
        """Every match of the patterns in `text[start:]` overlaps one of these."""
        for match in self._loose.finditer(_low_bytes(text[start:])):
            first, last = match.span()
            yield start + first, start + last
