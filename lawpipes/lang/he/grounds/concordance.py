"""Where each of many patterns may start, from one pass over a text.

`re` reads the whole text for each pattern. Here the letters that open their matches are found all at once.
"""

import re
from collections.abc import Iterator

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
LETTERS = re.compile(r"""[\w '",]|\[\w+\]""")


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


def matches(
    pattern: re.Pattern[str], text: str, starts: list[int], start: int, end: int
) -> Iterator[re.Match[str]]:
    """The same as `pattern.finditer`, given where it may start."""
    for at in sorted(starts):
        if at >= start and (match := pattern.match(text, at, end)):
            start = match.end()
            yield match


class Concordance:
    def __init__(self, *patterns: re.Pattern[str]) -> None:
        self.patterns = patterns  # kept alive, so that their ids stay theirs
        self._ids = [id(pattern) for pattern in patterns]
        wanted = [(index, word) for index, pattern in enumerate(patterns) for word in openings(pattern)]
        self._owners = [index for index, _ in wanted]
        words = [low_bytes(word) for _, word in wanted]
        self._matcher = BytesAhoCorasick(words, implementation=Implementation.DFA)

    def starts(self, text: str) -> dict[int, list[int]]:
        """By the `id` of each pattern, since a pattern is slow to hash."""
        starts: list[list[int]] = [[] for _ in self._ids]
        owners = self._owners
        for word, start, _ in self._matcher.find_matches_as_indexes(low_bytes(text), overlapping=True):
            starts[owners[word]].append(start)
        return dict(zip(self._ids, starts, strict=True))
