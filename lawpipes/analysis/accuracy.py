"""How often a pipeline's records agree with gold ones."""

import math
from collections.abc import Iterable, Sequence
from itertools import chain, repeat
from statistics import fmean
from typing import NamedTuple

from lawpipes.records import Defendant, Status

TOLERANCE = 0.05
FIELDS = (
    "prison_months",
    "total_months",
    "service_work",
    "suspended_months",
    "community_service_hours",
    "fine",
    "restitution",
    "life",
    "death",
)
# Only the Hebrew gold records restitution.
RESTITUTION_SCORED_IN = "he"
# A life or death term that is wrong counts as this many months in the mean error.
LONGEST_MONTHS = 360

Scores = dict[str, float | None]


class Comparison(NamedTuple):
    """One document's records, each in the order that the court names the defendants."""

    found: Sequence[Defendant]
    gold: Sequence[Defendant]
    status: str

    def agreements(self, field: str) -> list[bool]:
        """One for each gold defendant; False for those who were not found."""
        pairs = zip(self.found, self.gold, strict=False)
        right = [agree(getattr(found, field), getattr(gold, field)) for found, gold in pairs]
        return right + [False] * (len(self.gold) - len(right))

    def is_whole(self, fields: Iterable[str]) -> bool:
        return len(self.found) == len(self.gold) and all(all(self.agreements(field)) for field in fields)

    def terms(self) -> list[tuple[float | None, float]]:
        """The found and the gold prison months of each gold defendant who has a number."""
        found = chain((record.prison_months for record in self.found), repeat(None))
        pairs = zip(found, (record.prison_months for record in self.gold), strict=False)
        return [(months, gold) for months, gold in pairs if gold is not None]

    def unflagged_terms(self) -> list[bool]:
        """Whether each term given without doubt is right. A defendant missed without doubt is wrong too."""
        right = self.agreements("prison_months") + [False] * (len(self.found) - len(self.gold))
        flags = [record.needs_review for record in self.found]
        flags += [self.status == Status.UNREAD or any(flags)] * (len(right) - len(flags))
        return [is_right for is_right, flagged in zip(right, flags, strict=True) if not flagged]


def scored_fields(lang: str) -> list[str]:
    return [field for field in FIELDS if field != "restitution" or lang == RESTITUTION_SCORED_IN]


def agree(found: object, gold: object) -> bool:
    if isinstance(found, list) and isinstance(gold, list):
        return len(found) == len(gold) and all(map(agree, sorted(found), sorted(gold)))
    if isinstance(found, int | float) and isinstance(gold, int | float):
        return math.isclose(found, gold, rel_tol=0, abs_tol=TOLERANCE)
    return found == gold


def share(values: Iterable[float]) -> float | None:
    values = list(values)
    return round(fmean(values), 4) if values else None


def score_records(comparisons: Sequence[Comparison], fields: Sequence[str] = FIELDS) -> Scores:
    """The share of whole documents, and of gold defendants with each field right."""
    return {
        "whole": share(each.is_whole(fields) for each in comparisons),
        **{
            field: share(right for each in comparisons for right in each.agreements(field))
            for field in fields
        },
        "mean_error": score_terms([pair for each in comparisons for pair in each.terms()])["mean_error"],
        "flagged": share(record.needs_review for each in comparisons for record in each.found),
        "unflagged_prison_months": share(right for each in comparisons for right in each.unflagged_terms()),
    }


def score_prf(comparisons: Sequence[Comparison], fields: Sequence[str]) -> dict[str, float]:
    """Precision, recall and F1 over defendants, of whom one is right when all of `fields` are."""
    right = sum(
        all(checks) for each in comparisons for checks in zip(*map(each.agreements, fields), strict=True)
    )
    found, gold = sum(len(each.found) for each in comparisons), sum(len(each.gold) for each in comparisons)
    return {"p": right / (found or 1), "r": right / (gold or 1), "f": 2 * right / (found + gold or 1)}


def score_terms(pairs: Sequence[tuple[float | None, float]]) -> Scores:
    """For pairs of found and gold months. No answer counts as 0 months in the error."""
    return {
        "exact_term": share(agree(found, gold) for found, gold in pairs),
        "mean_error": share(abs(min(found or 0, LONGEST_MONTHS) - gold) for found, gold in pairs),
    }
