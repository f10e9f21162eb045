"""A prediction's sentence: what the models expect, held to what the law allows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from lawpipes.lang.criminal_law import Allowed, TermRange
from lawpipes.ml.activations import softmax
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.head import Scores
from lawpipes.ml.prediction.labels import Labels
from lawpipes.ml.prediction.sentencer import Sentencer, Sentences
from lawpipes.ml.prediction.sentencing_inputs import Position, sentencing_inputs
from lawpipes.ml.prediction.terms import COVERAGE, TERMS, Doubles, TermScale

DIGITS = 4  # of a probability; later ones depend on the other texts of a batch
FINE_DIGITS = 2  # significant ones


@dataclass(frozen=True)
class Sentencing:
    """Without a sentencer, the head's classes give the term."""

    labels: Labels
    scale: TermScale
    sentencer: Sentencer | None
    follow_statute: bool

    def sentences(
        self, cases: Sequence[Case], positions: Sequence[Position], scores: Scores
    ) -> list[dict[str, Any]]:
        """The fields of `Prediction` that concern the sentence."""
        if sentencer := self.sentencer:
            inputs = sentencing_inputs(cases, positions, scores.wording, self.labels.charge_numbers)
            expected, weights, tail = sentencer.predict(inputs), sentencer.class_weights, sentencer.tail
        else:
            logits = scores.logits.terms.astype(float)[:, self.scale.classes] + self._within_class
            expected, weights, tail = Sentences(logits, None, None, None), np.ones(1), (1 - COVERAGE) / 2
        allowed = [position.allowed for position in positions]
        lawful = _lawful(allowed) if self.follow_statute else True
        chances = softmax(np.where(lawful, expected.term_logits, -math.inf))
        answers = self.scale.answers(chances, weights, tail)
        columns = {
            "term_class": answers.classes,
            "months": answers.months,
            "months_interval": answers.intervals,
            "term_probabilities": answers.class_probabilities,
            "term_attention": scores.term_attention,
            **self._seriousness(positions, scores, chances, answers.months),
            **_suspension_and_fine(expected, chances, allowed),
        }
        listed = zip(*(_listed(column, len(cases)) for column in columns.values()), strict=True)
        rows = [dict(zip(columns, row, strict=True)) for row in listed]
        months = answers.months[:, None]
        leans_up = chances.sum(axis=1, where=months < TERMS) > chances.sum(axis=1, where=months > TERMS)
        for row, each, up in zip(rows, allowed, leans_up.tolist(), strict=True):
            tier = _tier_of(row["months"], each.tiers, up)
            row.update(
                statutory_range=(float(tier.low), float(tier.high)),
                provision=each.provision,
                range_basis=each.basis,
                mitigated_by=each.mitigating,
            )
        return rows

    def _seriousness(
        self, positions: Sequence[Position], scores: Scores, chances: Doubles, months: Doubles
    ) -> dict[str, Any]:
        if scores.term_attention is None:
            return {"serious": None, "serious_probability": None}
        if not self.follow_statute:
            chance = softmax(scores.logits.serious)[:, 1]
            return {"serious": chance > 0.5, "serious_probability": chance}
        lighter = np.array([each.allowed.lightest_ends for each in positions])
        return {"serious": months > lighter, "serious_probability": _mass(chances, lighter, math.inf)}

    @cached_property
    def _within_class(self) -> Doubles:
        """The logarithm of each term's share of its class, in the training cases."""
        found = [self.scale.nearest(months) for row in self.labels.term_quantiles for months in row]
        counts = np.bincount(found, minlength=len(TERMS)) + 0.1
        return np.log(counts / (counts @ self.scale.members)[self.scale.classes])


def _suspension_and_fine(expected: Sentences, chances: Doubles, allowed: Sequence[Allowed]) -> dict[str, Any]:
    columns: dict[str, Any] = dict.fromkeys(["suspension_probability", "fine_probability", "fine"])
    if expected.suspended is not None:
        suspendable = _mass(chances, 0, [each.longest_suspended for each in allowed])
        columns["suspension_probability"] = expected.suspended * suspendable
    if expected.fined is not None:
        fined = expected.fined * [each.fined for each in allowed]
        columns.update(fine_probability=fined, fine=_rounded(expected.fines) * (fined > 0.5))
    return columns


def _lawful(allowed: Sequence[Allowed]) -> Any:
    lowest, highest, fixed = np.array([(a.lowest, a.highest, a.longest_fixed) for a in allowed]).T[..., None]
    return (lowest <= TERMS) & (highest >= TERMS) & ((fixed >= TERMS) | np.isinf(TERMS))


def _mass(chances: Doubles, above: Any, up_to: Any) -> Doubles:
    return (chances * ((np.reshape(above, (-1, 1)) < TERMS) & (np.reshape(up_to, (-1, 1)) >= TERMS))).sum(1)


def _tier_of(months: float, tiers: Sequence[TermRange], leans_up: bool) -> TermRange:
    """Three years ends one tier and starts the next, so there the rest of the distribution decides."""
    holding = [tier for tier in tiers if tier.low <= months <= tier.high]
    if not holding:
        return next((tier for tier in tiers if months < tier.low), tiers[-1])
    starting = [tier for tier in holding if tier.low == months == holding[0].high]
    return starting[0] if starting and leans_up else holding[0]


def _rounded(fines: Any) -> Doubles:
    unit = 10 ** (np.floor(np.log10(fines)) + 1 - FINE_DIGITS)
    return (fines / unit).round() * unit


def _listed(column: Any, count: int) -> list[Any]:
    if column is None:
        return [None] * count
    return (column.astype(float).round(DIGITS) if column.dtype.kind == "f" else column).tolist()
