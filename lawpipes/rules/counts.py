"""Whose a figure is, in a statement of facts that numbers its counts, as in Japan and Taiwan."""

import re
from bisect import bisect
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from lawpipes.rules.attribution import EVERYONE, Statement, Who
from lawpipes.rules.figures import Named, total_statements, unweighed
from lawpipes.rules.sums import Figure, addends, by_owner


class Counts:
    """Of `text[start:end]`. `doers(start, end)` gives those who did the act of one."""

    def __init__(
        self, text: str, start: int, end: int, opens: re.Pattern[str], doers: Callable[[int, int], Who]
    ) -> None:
        self._edges = [start, *(match.start() for match in opens.finditer(text, start, end)), end]
        self._doers = doers

    def start_of(self, figure: Figure) -> int:
        return self._edges[bisect(self._edges, figure.start) - 1]

    def with_doers(self, figures: Iterable[Figure]) -> Iterator[Figure]:
        """A count that names no doer goes on from the last that does."""
        edges, who, read_to = self._edges, EVERYONE, 1
        for count, group in groupby(figures, lambda figure: bisect(edges, figure.start)):
            doers = (self._doers(edges[at - 1], edges[at]) for at in range(count, read_to - 1, -1))
            who, read_to = next(filter(None, doers), who), count + 1
            for figure in group:
                figure.who, figure.act = who, figure.act or edges[count - 1]
                yield figure


def drug_statements(
    weights: Iterable[Figure], named: Named, names: Sequence[str | None]
) -> Iterator[Statement]:
    owned = by_owner(weights, names)
    for name in filter(owned.__contains__, names):
        yield from total_statements("drugs", name, addends(owned[name]))
    yield from unweighed(named, (name for name in names if name not in owned))
