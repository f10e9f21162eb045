"""From a text to its records. The components and the commands both come here, and no `Doc` is needed."""

from collections.abc import Collection, Mapping, Sequence
from itertools import compress, groupby
from typing import Any, NamedTuple

from lawpipes.lang.clauses import Clause
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.tally import MONEY, rounded, tally
from lawpipes.records import Defendant, Kind, Punishment, Reason, Status
from lawpipes.rules.lone_numbers import lone_number_doubts

# The fields of a record that are read outside the order, and so cost time of their own.
DETAILS = ("offences", "articles", "plea_bargain", "grounds")


class Reading(NamedTuple):
    status: Status
    reason: Reason | None  # why there is no punishment
    defendants: list[Defendant]


def read_judgment(judgment: Judgment, details: Collection[str] = DETAILS) -> Reading:
    """One record for each defendant, in the order that the clauses name them."""
    return read_judgments([judgment], details)[0]


def read_judgments(judgments: Sequence[Judgment], details: Collection[str] = DETAILS) -> list[Reading]:
    """Each part is read in all of them before the next, so that its rules stay in the processor's cache."""
    clauses = [judgment.order.by_defendant() for judgment in judgments]
    defendants = [(judgment, name) for judgment, own in zip(judgments, clauses, strict=True) for name in own]
    for system, alike in groupby(compress(judgments, clauses), lambda judgment: type(judgment)):
        system.read_ahead(list(alike), details)
    found = {detail: iter([getattr(each, detail)(name) for each, name in defendants]) for detail in details}
    readings = []
    for judgment, clauses_of in zip(judgments, clauses, strict=True):
        doubts = _shared_doubts(judgment) if clauses_of else []
        records = [
            _record(judgment, name, own, doubts, {detail: next(values) for detail, values in found.items()})
            for name, own in clauses_of.items()
        ]
        readings.append(Reading(Status.OK, None, records) if records else _without_records(judgment))
    return readings


def _shared_doubts(judgment: Judgment) -> list[str]:
    return [*judgment.text_doubts, *judgment.order.doubts] or lone_number_doubts(judgment)


def _without_records(judgment: Judgment) -> Reading:
    if judgment.order.reason and not judgment.text_doubts:
        return Reading(Status.NO_PUNISHMENT, judgment.order.reason, [])
    return Reading(Status.UNREAD, None, [])


def _record(
    judgment: Judgment,
    name: str | None,
    clauses: Sequence[Clause],
    shared_doubts: Sequence[str],
    details: Mapping[str, Any],
) -> Defendant:
    fields: dict[str, Any]
    fields, doubts = tally(clauses, judgment.longest_term)
    reason = "; ".join(dict.fromkeys([*shared_doubts, *doubts]))
    return Defendant(
        name=name,
        **fields,
        **details,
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
