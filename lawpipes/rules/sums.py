"""Sums of money and weights, where a text gives items, subtotals and repetitions side by side."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from lawpipes.rules.attribution import EVERYONE, Who

# Values are compared in thousandths, so that sums are exact.
SCALE = 1000
SLACK = 0.05


@dataclass(slots=True)
class Figure:
    start: int
    end: int
    value: float
    act: int = 0  # figures of one event share it
    who: Who = EVERYONE
    is_total: bool = False  # the text says "in all"
    sums_from: int | None = None  # it covers the figures of its act from here on, even if they do not add up
    is_likely: bool = True  # False where no wording marks it as what is counted
    is_excluded: bool = False  # its wording makes it no part of what is counted
    cue: str = ""  # the words that tell what it is
    is_listed: bool = False  # it goes on from the figure before it, so it repeats none
    is_parted: bool = False  # it may be only the end of a longer number
    kind: str | None = None  # of a drug
    parts: Sequence["Figure"] = field(default=())  # those that add up to it exactly

    def items(self) -> list["Figure"]:
        """The finest figures that it is known to consist of."""
        return [item for part in self.parts for item in part.items()] if self.parts else [self]


def by_owner(figures: Iterable[Figure], names: Sequence[str | None]) -> dict[str | None, list[Figure]]:
    owned: dict[str | None, list[Figure]] = {}
    for figure in figures:
        for name in names if figure.who is EVERYONE else figure.who or ():
            owned.setdefault(name, []).append(figure)
    return owned


def addends(figures: Sequence[Figure]) -> list[Figure]:
    """The figures that count once each: no repetition, and no item beside its total.

    Round numbers agree by chance too often, so they are matched only within an act or to a total.
    """
    if len(figures) < 2:
        return list(figures)
    values = [round(figure.value * SCALE) for figure in figures]
    running = list(accumulate(values, initial=0))
    index_at = {total: index for index, total in enumerate(running)}
    kept = _Kept()
    act_of: dict[int, int] = {}
    index = 0
    while index < len(figures):
        figure, value = figures[index], values[index]
        place, index = index, index + 1
        # Between other acts, a round total is more likely that of its own act.
        neighbours = {figures[place - 1].act, figures[index % len(figures)].act}
        stands_out = place in (0, len(figures) - 1) or figure.act in neighbours
        telling = (figure.is_total and stands_out) or not _is_round(value)
        may_recur = _is_round(value) and figure.is_likely and act_of.get(value) != figure.act
        if value in act_of and not figure.is_listed and not may_recur:
            continue
        act_of[value] = figure.act
        opens_list = index < len(figures) and figures[index].is_listed
        is_item = (figure.is_listed or opens_list) and not figure.is_total
        before = [] if is_item else kept.run_that_adds_to(value)
        last = 0 if is_item else index_at.get(running[index] + value, 0)
        first = index if is_item else index_at.get(running[place] - value, index)
        if len(before) > 1 and (telling or before[0].act == figure.act):
            figure.parts = kept.drop(len(before))
        elif first < place - 1 and telling:
            # One of its items had seemed a repetition.
            figure.parts = figures[first:place]
            kept.drop_from(first)
        elif last > index + 1 and (telling or figures[last - 1].act == figure.act):
            figure.parts, index = figures[index:last], last
        elif before and figure.is_total:
            continue
        elif figure.sums_from is not None:
            kept.drop_act(figure.act, figure.sums_from, value)
        kept.add(figure, value, place)
    return _without_rough_total(kept.figures)


def _is_round(thousandths: int) -> bool:
    """3,500 and 0.25 are; 3,650 and 1.25 are not."""
    return len(str(thousandths).rstrip("0")) <= 2


def _without_rough_total(figures: list[Figure]) -> list[Figure]:
    """A total that is rounded, or that lacks a small item, still stands for the rest."""
    if len(figures) < 3:
        return figures
    largest = max(figures, key=lambda figure: figure.value)
    rest = sum(figure.value for figure in figures) - largest.value
    is_at_edge = largest is figures[0] or largest is figures[-1]
    return (
        [largest]
        if largest.is_total and not largest.parts and is_at_edge and abs(rest / largest.value - 1) < SLACK
        else figures
    )


class _Kept:
    """Figures with their running totals."""

    def __init__(self) -> None:
        self.figures: list[Figure] = []
        self._places: list[int] = []
        self._running = [0]
        self._count_at = {0: 0}

    def add(self, figure: Figure, value: int, place: int) -> None:
        self._places.append(place)
        self.figures.append(figure)
        self._running.append(self._running[-1] + value)
        self._count_at[self._running[-1]] = len(self.figures)

    def run_that_adds_to(self, value: int) -> list[Figure]:
        return self.figures[self._count_at.get(self._running[-1] - value, len(self.figures)) :]

    def drop(self, count: int) -> list[Figure]:
        dropped = self.figures[len(self.figures) - count :]
        for _ in dropped:
            self.figures.pop()
            self._places.pop()
            self._count_at.pop(self._running.pop(), None)
        return dropped

    def drop_from(self, place: int) -> None:
        self.drop(len(self._places) - bisect_left(self._places, place))

    def drop_act(self, act: int, start: int, most: int) -> None:
        """The last figures of an act, as far as they fit into `most`."""
        floor = self._running[-1] - most
        while self.figures and self.figures[-1].act == act and self._running[-2] >= floor:
            if self.figures[-1].start < start:
                break
            self.drop(1)
