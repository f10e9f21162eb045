"""The figures of one quantity in one text, each passage read once."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.records import Family
from lawpipes.rules.sums import Figure

Limits = Mapping[str | None, tuple[float, float]]  # what each defendant's total must lie between


class Quantity(NamedTuple):
    ground: str  # "amount" or "drugs"
    families: Collection[Family]  # of the offences that it measures
    find: Callable[[int, int], Iterable[Figure]]  # in an extent; with those that are excluded


class Ledger:
    def __init__(self, account: Account, quantity: Quantity) -> None:
        self.account, self.quantity = account, quantity
        self._read: dict[tuple[int, int], list[Figure]] = {}

    def figures(self, start: int, end: int) -> list[Figure]:
        if (start, end) not in self._read:
            self._read[start, end] = list(self.quantity.find(start, end))
        return self._read[start, end]

    def counted(self, start: int, end: int) -> list[Figure]:
        return [figure for figure in self.figures(start, end) if not figure.is_excluded]
