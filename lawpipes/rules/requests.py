"""A request that a judgment gives only as "the term in the order"."""

import math
from collections.abc import Iterator

from lawpipes.lang.clauses import Order
from lawpipes.records import Kind
from lawpipes.rules.attribution import Statement, Voice


def imposed_terms(order: Order) -> dict[str | None, float]:
    """Each one's months, to serve or suspended. A combined term replaces those before it."""
    terms: dict[str | None, float] = {}
    for clause in order.clauses:
        term = math.inf if clause.kind in (Kind.LIFE, Kind.DEATH) else clause.quantity
        if term and clause.kind in (Kind.PRISON, Kind.SUSPENDED, Kind.LIFE, Kind.DEATH):
            for name in clause.who:
                terms[name] = term + (0 if clause.combined else terms.get(name, 0))
    return terms


def as_ordered(order: Order, start: int, end: int, rank: int = 0) -> Iterator[Statement]:
    for name, term in imposed_terms(order).items():
        yield Statement("requested", start, end, [term, term], Voice.PROSECUTION, (name,), rank=rank)
