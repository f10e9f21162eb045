"""Where each of many patterns may start, from one pass over a text.

`re` reads the whole text for each pattern. Here the letters that open their matches are found all at once.
"""

import re
import sys
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from ahocorasick_rs import BytesAhoCorasick, Implementation

from lawpipes.lang.he.sieve import low_bytes

DEEPEST_GROUP = 6
SHORTEST_OPENING, LONGEST_OPENING = 2, 7
LOOKS_AROUND = ("(?=", "(?!", "(?<=", "(?<!")
PLAIN_GROUP = "(?:"


def _atom(depth: int) -> str:
    group = rf"|\((?:{_atom(depth - 1)})*\)" if depth else ""
    return rf"\\.|\[(?:\\.|[^\]\\])*\]|[^\\\[()]{group}"


# A part of a pattern, and how often it repeats.
# "an optional group": (?:של )?
ATOM = re.compile(rf"({_atom(DEEPEST_GROUP)})([?*+]|\{{[\d,]+\}})?", re.DOTALL)
# What stands for itself.
# "one of these letters": [םמ]; "a comma": ,
LETTERS = re.compile(r"""[\w '",-]|\[\w+\]""")


def openings(pattern: re.Pattern[str]) -> list[str]:
    """Every match opens with one of these, and with no other of them."""
    found = set[str]().union(*_continued({""}, pattern.pattern))
    if min(map(len, found)) < SHORTEST_OPENING:
        raise ValueError(f"a pattern must open with plain letters: {pattern.pattern}")
    return sorted(word for word in found if found.isdisjoint(word[:end] for end in range(len(word))))


def _continued(leads: set[str], source: str) -> tuple[set[str], set[str]]:
    """The openings that run to the end of `source`, and those that stop within it."""
    whole: set[str] = set()
    stopped: set[str] = set()
    running = leads
    for atom, repeats in [*ATOM.findall(source), ("|", "")]:
        if atom == "|":
            whole, running = whole | running, leads
        elif running and not atom.startswith(LOOKS_AROUND):
            if repeats in ("", "?") and atom.startswith(PLAIN_GROUP):
                longer, ended = _continued(running, atom[len(PLAIN_GROUP) : -1])
            elif repeats in ("", "?") and LETTERS.fullmatch(atom):
                longer, ended = {word + letter for word in running for letter in atom.strip("[]")}, set()
            else:
                longer, ended = set(), running
            longer |= running if repeats == "?" else set()
            running = {word for word in longer if len(word) < LONGEST_OPENING}
            stopped |= ended | (longer - running)
    return whole, stopped


class Cues:
    """The patterns that a concordance knows. Those that open with rare letters gain the most."""

    def __init__(self, *patterns: re.Pattern[str]) -> None:
        self.patterns = patterns  # kept alive, so that their ids stay theirs
        wanted = [(id(pattern), word) for pattern in patterns for word in openings(pattern)]
        self._owners = [owner for owner, _ in wanted]
        words = [low_bytes(word) for _, word in wanted]
        self._matcher = BytesAhoCorasick(words, implementation=Implementation.DFA)
        self._nowhere: dict[int, Sequence[int]] = dict.fromkeys(self._owners, ())

    def starts(self, text: str) -> dict[int, Sequence[int]]:
        """In order, by the `id` of each pattern, since a pattern is slow to hash."""
        starts, owners = defaultdict(list), self._owners
        for word, start, _ in self._matcher.find_matches_as_indexes(low_bytes(text), overlapping=True):
            starts[owners[word]].append(start)
        for own in starts.values():
            own.sort()
        return self._nowhere | starts


class Concordance:
    """One text's matches of the `cues`, as the pattern's own methods of the same names give them."""

    def __init__(self, text: str, cues: Cues) -> None:
        self.text, self._starts = text, cues.starts(text)

    def finditer(self, cue: re.Pattern[str], start: int, end: int = sys.maxsize) -> Iterable[re.Match[str]]:
        starts = self._starts[id(cue)]
        return self._matches(cue, starts, start, end) if starts else ()

    def of_each(self, cues: Iterable[re.Pattern[str]], start: int) -> Iterator[re.Match[str]]:
        """The first cue's matches, then the second's."""
        for cue in cues:
            if starts := self._starts[id(cue)]:
                yield from self._matches(cue, starts, start, sys.maxsize)

    def search(self, cue: re.Pattern[str], start: int, end: int = sys.maxsize) -> re.Match[str] | None:
        starts = self._starts[id(cue)]
        first = bisect_left(starts, start)
        if first == len(starts) or starts[first] >= end:
            return None
        return next(self._matches(cue, starts, start, end), None)

    def _matches(
        self, cue: re.Pattern[str], starts: Sequence[int], start: int, end: int
    ) -> Iterator[re.Match[str]]:
        text = self.text
        for at in starts[bisect_left(starts, start) : bisect_left(starts, end)]:
            if at >= start and (match := cue.match(text, at, end)):
                start = match.end()
                yield match
