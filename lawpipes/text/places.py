"""Where a text has a word or a character, found more quickly than a pattern finds it."""

import re
from collections.abc import Iterator

# Where a sign comes more often, a search is quicker than a look at each.
RARE = 8


def places(text: str, words: str, start: int = 0, end: int | None = None) -> Iterator[int]:
    """`find` skips further the longer the words are, and is quickest of all for one rare character."""
    while (at := text.find(words, start, end)) >= 0:
        yield at
        start = at + len(words)


def matches_at(sign: str, pattern: re.Pattern[str], text: str) -> bool:
    """Whether `pattern` matches at one of the places of `sign`, with which it starts."""
    at = text.find(sign)
    for _ in range(RARE):
        if at < 0 or pattern.match(text, at):
            return at >= 0
        at = text.find(sign, at + 1)
    return at >= 0 and bool(pattern.search(text, at))
