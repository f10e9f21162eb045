"""Whose a figure in a statement of facts is."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator
from itertools import groupby

from lawpipes.lang.ja.grounds.account import People
from lawpipes.rules.attribution import EVERYONE
from lawpipes.rules.sums import Figure

# A count opens with its number, 第２, but not where it is cited: 前記第１の, 判示第２記載. Or a sentence ends.
COUNT = re.compile(
    r"第(?<![記示び]第)(?:\d{1,2}+|[一二三四五六七八九十]{1,3}+)(?![条項号回審の記種期次事級]|ないし|及び)"
    "|。(?![)」])|[①-⑳]"
)


def count_edges(text: str, start: int, end: int) -> list[int]:
    return [start, *(match.start() for match in COUNT.finditer(text, start, end)), end]


def with_doers(figures: Iterable[Figure], edges: list[int], people: People) -> Iterator[Figure]:
    """A count that names no doer goes on from the last that does."""
    who, read_to = EVERYONE, 1
    for count, group in groupby(figures, lambda figure: bisect(edges, figure.start)):
        doers = (people.doers(edges[at - 1], edges[at]) for at in range(count, read_to - 1, -1))
        who, read_to = next(filter(None, doers), who), count + 1
        for figure in group:
            figure.who = who
            yield figure
