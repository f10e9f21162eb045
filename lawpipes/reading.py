"""From a text to its records. The components and the commands both come here, and no `Doc` is needed."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.tally import MONEY, rounded, tally
from lawpipes.records import Defendant, Kind, Punishment, Reason, Status

# The fields of a record that are read outside the order, and so cost time of their own.
DETAILS = ("offences", "articles", "plea_bargain", "grounds")


class Reading(NamedTuple):
    status: Status
    reason: Reason | None  # why there is no punishment
    defendants: list[Defendant]


def read_judgment(judgment: Judgment, details: Collection[str] = DETAILS) -> Reading:
    """One record for each defendant, in the order that the clauses name them."""
    order = judgment.order
    clauses_of: dict[str | None, list[Clause]] = {}
    for clause in order.clauses:
        for name in clause.who:
            clauses_of.setdefault(name, []).append(clause)
    if clauses_of:
        records = [_record(judgment, order, name, own, details) for name, own in clauses_of.items()]
        return Reading(Status.OK, None, records)
    if order.reason and not judgment.text_doubts:
        return Reading(Status.NO_PUNISHMENT, order.reason, [])
    return Reading(Status.UNREAD, None, [])


def _record(
    judgment: Judgment, order: Order, name: str | None, clauses: Sequence[Clause], details: Collection[str]
) -> Defendant:
    fields: dict[str, Any]
    fields, doubts = tally(clauses, judgment.longest_term)
    reason = "; ".join(dict.fromkeys([*judgment.text_doubts, *order.doubts, *doubts]))
    return Defendant(
        name=name,
        **fields,
        **{detail: getattr(judgment, detail)(name) for detail in details},
        currency=judgment.currency,
        punishments=[_item(clause, judgment) for clause in clauses],
        needs_review=bool(reason),
        review_reason=reason or None,
    )


def _item(clause: Clause, judgment: Judgment) -> Punishment:
    unit = judgment.currency if clause.kind in MONEY else "months"
    unit = "hours" if clause.kind == Kind.COMMUNITY_SERVICE else unit
    return Punishment(
        clause.kind.value,
        rounded(clause.quantity),
        None if clause.quantity is None else unit,
        *judgment.clean.to_source(clause.start, clause.end),
    )
