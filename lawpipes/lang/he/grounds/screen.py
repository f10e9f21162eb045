"""Which of many patterns a text cannot match, found in one pass. Most cues are absent from most decisions."""

import re

import re2

from lawpipes.lang.he.sieve import NARROWING

# One byte a letter.
ENCODING = "cp1255"
# Counted repeats would multiply RE2's states.
# "up to 70": {0,70}
COUNTED = re.compile(r"\{\d+,\d+\}")


class Screen:
    def __init__(self, *patterns: re.Pattern[str]) -> None:
        options = re2.Options()
        options.encoding = re2.Options.Encoding.LATIN1
        self._patterns = patterns
        self._loose = re2.Set.SearchSet(options)
        for pattern in patterns:
            loose = COUNTED.sub("*", NARROWING.sub("", pattern.pattern)).replace(r"\w", r"\S")
            self._loose.Add(loose.encode(ENCODING))
        self._loose.Compile()

    def absent(self, text: str) -> set[int]:
        """The `id` of each such pattern, since a pattern is slow to hash."""
        present = self._loose.Match(text.encode(ENCODING, "replace")) or ()
        return set(map(id, self._patterns)) - {id(self._patterns[index]) for index in present}
