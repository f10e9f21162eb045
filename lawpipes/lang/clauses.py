"""The terms into which every legal system turns the wording of its orders."""

import math
from dataclasses import dataclass, field

from lawpipes.records import Kind, Reason

MONTHS_IN = {"year": 12, "month": 1, "week": 7 / 30, "day": 1 / 30}
WHOLLY = math.inf


@dataclass(slots=True, eq=False)
class Clause:
    """One item of an order. `start` and `end` bound its evidence in `Judgment.text`."""

    kind: Kind
    start: int
    end: int
    quantity: float | None = None  # months, hours or money; None where the text gives none
    who: tuple[str | None, ...] = (None,)  # each of them gets the whole quantity; None is the one, unnamed
    combined: bool = False  # the court's merger of counts: it replaces the terms, or the fines, before it
    concurrent: float | None = None  # months that overlap the terms before it, up to WHOLLY; None if unsaid
    minimum: float | None = None  # the lower bound of an indeterminate term
    period: float | None = None  # how long the condition of a suspension runs
    service_work: bool = False
    reprieve: bool = False
    convertible: bool = False  # the term may be paid off
    unstated: bool = False  # the order gives no amount, so none was missed
    rest_stands: bool = False  # an appeal changes this part, and leaves the others as they were
    doubt: str | None = None  # why a person should check these defendants' records


@dataclass(slots=True)
class Order:
    """What this court imposes in this document."""

    clauses: list[Clause] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # why a person should check every record
    reason: Reason | None = None  # why it imposes nothing; with neither clauses nor a reason, it is unread

    def by_defendant(self) -> dict[str | None, list[Clause]]:
        """In the order that the clauses name them."""
        clauses_of: dict[str | None, list[Clause]] = {}
        for clause in self.clauses:
            for name in clause.who:
                clauses_of.setdefault(name, []).append(clause)
        return clauses_of
