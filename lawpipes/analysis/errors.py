"""Sorts wrong prison terms by what was taken for the term, as the Hebrew paper's error table does."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from spacy.tokens import Doc

from lawpipes.analysis.accuracy import agree
from lawpipes.lang.cues import Role
from lawpipes.lang.tally import TERMS
from lawpipes.pipes.punishment_sentences import KEY as CANDIDATES
from lawpipes.records import Defendant


class Cause(StrEnum):
    SUSPENDED_TERM = "suspended_term"
    EARLIER_CASE = "earlier_case"
    FINE = "fine"
    PROCEDURE = "procedure"
    OTHER = "other"


CAUSE_OF_ROLE: dict[str, Cause] = {
    Role.SUSPENDED: Cause.SUSPENDED_TERM,
    Role.RECORD: Cause.EARLIER_CASE,
    Role.PRECEDENT: Cause.EARLIER_CASE,
    Role.FINE: Cause.FINE,
    Role.PROCEDURE: Cause.PROCEDURE,
}


class WrongTerm(NamedTuple):
    id: str
    defendant: int  # counted from 1
    found: float | None
    gold: float | None
    evidence: str


def error_table(scored: Iterable[tuple[str, Doc, Sequence[Defendant]]]) -> dict[Cause, list[WrongTerm]]:
    """The wrong terms behind each cause, from each document's id, result and gold records."""
    table: dict[Cause, list[WrongTerm]] = {cause: [] for cause in Cause}
    for document_id, doc, gold_records in scored:
        records = doc._.defendants
        for number, gold in enumerate(gold_records, 1):
            if number > len(records):
                table[Cause.OTHER].append(WrongTerm(document_id, number, None, gold.prison_months, ""))
            elif not agree((found := records[number - 1]).prison_months, gold.prison_months):
                terms = [item for item in found.punishments if item.kind in TERMS]
                evidence = " … ".join(doc.text[item.start : item.end] for item in terms)
                roles = [
                    span.label_
                    for span in doc.spans.get(CANDIDATES, ())
                    if any(span.start_char <= item.start < span.end_char for item in terms)
                ]
                wrong = WrongTerm(document_id, number, found.prison_months, gold.prison_months, evidence)
                table[cause_of(found, gold, roles)].append(wrong)
    return table


def cause_of(found: Defendant, gold: Defendant, roles: Iterable[str]) -> Cause:
    """By the numbers where they tell; else by the `roles` of the sentences that hold the evidence."""
    excess = (found.prison_months or 0) - (gold.prison_months or 0)
    if any(agree(term, found.prison_months) or agree(term, excess) for term in gold.suspended_months):
        return Cause.SUSPENDED_TERM
    if any(agree(term, -excess) for term in found.suspended_months):
        return Cause.SUSPENDED_TERM
    if gold.total_months and agree(found.prison_months, gold.total_months):
        return Cause.EARLIER_CASE
    return next((CAUSE_OF_ROLE[role] for role in roles if role in CAUSE_OF_ROLE), Cause.OTHER)
