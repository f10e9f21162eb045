"""A prediction's sentence: what the models expect, held to what the law allows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

import numpy as np

from lawpipes.lang.criminal_law import Allowed, TermRange
from lawpipes.ml.activations import softmax
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.labels import Labels
from lawpipes.ml.prediction.scores import Scores
from lawpipes.ml.prediction.sentencer import Sentencer, Sentences
from lawpipes.ml.prediction.sentencing_inputs import Position, sentencing_inputs
from lawpipes.ml.prediction.terms import TERMS, Answers, Doubles, TermScale

DIGITS = 4  # of a probability; later ones depend on the other texts of a batch
# What is cut from the lower and the upper end for an 80% interval, if the charges are certain and if they
# are a guess. scripts/fit_interval.py fits them.
SURE_TAILS, UNSURE_TAILS = (0.11, 0.114), (0.028, 0.000149)
# From this chance of a term in another tier, the range that is given is wrong two times in five.
OTHER_TIER = 0.3
# A tier that ends by this many months leaves little room to err, even with no case to go by.
NARROW_TIER = 36
FINE_DIGITS = 1  # significant ones: courts impose round sums


@dataclass(frozen=True)
class Sentencing:
    """Without a sentencer, the head's classes give the term."""

    labels: Labels
    scale: TermScale
    sentencer: Sentencer | None
    follow_statute: bool

    def sentences(
        self, cases: Sequence[Case], positions: Sequence[Position], scores: Scores, likelihoods: Doubles
    ) -> list[dict[str, Any]]:
        """The fields of `Prediction` that concern the sentence. `likelihoods` are those of all charges."""
        if sentencer := self.sentencer:
            inputs = sentencing_inputs(cases, positions, scores.wording, self.labels.charge_numbers)
            expected, weights = sentencer.predict(inputs), sentencer.class_weights
        else:
            logits = scores.logits.terms.astype(float)[:, self.scale.classes] + self._within_class
            expected, weights = Sentences(logits, None, None, None), np.ones(1)
        allowed = [position.allowed for position in positions]
        chances = possible = softmax(expected.term_logits)
        if self.follow_statute:
            chances, possible = _within_the_law(chances, allowed)
        answers = self.answers(chances, weights, possible, _certainties(cases, likelihoods))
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
        for row, position, up, own in zip(rows, positions, leans_up.tolist(), chances, strict=True):
            each = position.allowed
            tier = _tier_of(row["months"], each.tiers, up)
            row.update(
                statutory_range=(float(tier.low), float(tier.high)),
                provision=each.provision,
                range_basis=each.basis,
                mitigated_by=each.mitigating,
                unfamiliar_reason=_doubt_of_tier(own, tier, each.tiers)
                or self._doubt_of_term(position, tier),
            )
            if row["fine"] is not None:
                row.update(_fine(row["fine"], row["fine_probability"], each, tier, row["months"]))
        return rows

    def answers(self, lawful: Doubles, weights: Doubles, possible: Doubles, certainties: Doubles) -> Answers:
        return self.scale.answers(lawful, weights, possible, tails_of(certainties))

    def _doubt_of_term(self, position: Position, tier: TermRange) -> str | None:
        if tier.high > NARROW_TIER:
            for charge in position.charges:
                if charge in self._unsentenced:
                    return f"no training case had a sentence for {charge}"
        return None

    @cached_property
    def _unsentenced(self) -> set[str]:
        """The charges whose terms were never seen, under any of their names."""
        if not self.sentencer:
            return set()
        statute = self.scale.law.charges()
        seen = {statute[name].current_name for name in self.sentencer.sentenced(self.labels.charges)}
        return {name for name, charge in statute.items() if charge.current_name not in seen}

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
        favoured = expected.suspended * [each.suspension_odds for each in allowed]
        columns["suspension_probability"] = favoured / (favoured + 1 - expected.suspended) * suspendable
    if expected.fined is not None:
        fined = expected.fined * [each.fined for each in allowed]
        columns.update(fine_probability=fined, fine=_rounded(expected.fines))
    return columns


def _fine(median: float, chance: float, allowed: Allowed, tier: TermRange, months: float) -> dict[str, float]:
    if allowed.fines:
        # Life comes with confiscation in the fine's place.
        chance = 1.0 if months < math.inf else chance
        if months >= tier.low:
            least, most = allowed.fines[allowed.tiers.index(tier)]
            median, chance = min(max(median, least), most), chance if most else 0.0
        else:
            median = max(median, allowed.least_fine)
    return {"fine": median if chance > 0.5 else 0.0, "fine_probability": chance}


def _within_the_law(chances: Doubles, allowed: Sequence[Allowed]) -> tuple[Doubles, Doubles]:
    """Given the grounds that the facts show, and given any that they may leave out."""
    terms = np.array([_terms_of(a.lowest, a.lowest_possible, a.highest, a.longest_fixed) for a in allowed])
    lawful, possible = chances * terms[:, 0], chances * terms[:, 1]
    # A court that would give less gives the least that it may, so the interval must reach that.
    floors = np.arange(len(chances)), terms[:, 1].argmax(axis=1)
    possible[floors] = chances.cumsum(axis=1)[floors]
    # Life keeps its own chance: what a floor rules out makes the fixed terms likelier, and not life.
    for row in np.flatnonzero(lawful[:, -1] * lawful[:, :-1].sum(axis=1)).tolist():
        life = allowed[row].life_chance or chances[row, -1]
        for each in (lawful[row], possible[row]):
            each[:-1] *= (1 - life) / each[:-1].sum()
            each[-1] = life
    return lawful / lawful.sum(axis=1, keepdims=True), possible / possible.sum(axis=1, keepdims=True)


@lru_cache(maxsize=1024)
def _terms_of(lowest: float, lowest_possible: float, highest: float, longest_fixed: float) -> Doubles:
    capped = (highest >= TERMS) & ((longest_fixed >= TERMS) | np.isinf(TERMS))
    return np.array([capped & (least <= TERMS) for least in (lowest, lowest_possible)], dtype=float)


def _certainties(cases: Sequence[Case], likelihoods: Doubles) -> Doubles:
    """Between the chance that no charge is wrong or missing, and that of the first."""
    all_right = np.maximum(likelihoods, 1 - likelihoods).prod(axis=1)
    known = [bool(case.known_charges) for case in cases]
    return np.where(known, 1, (all_right + likelihoods.max(axis=1)) / 2)


def tails_of(certainties: Doubles, sure: Any = SURE_TAILS, unsure: Any = UNSURE_TAILS) -> Doubles:
    return unsure * np.divide(sure, unsure) ** certainties[:, None]


def _mass(chances: Doubles, above: Any, up_to: Any) -> Doubles:
    return (chances * ((np.reshape(above, (-1, 1)) < TERMS) & (np.reshape(up_to, (-1, 1)) >= TERMS))).sum(1)


def _tier_of(months: float, tiers: Sequence[TermRange], leans_up: bool) -> TermRange:
    """Three years ends one tier and starts the next, so there the rest of the distribution decides."""
    holding = [tier for tier in tiers if tier.low <= months <= tier.high]
    if not holding:
        return next((tier for tier in tiers if months < tier.low), tiers[-1])
    starting = [tier for tier in holding if tier.low == months == holding[0].high]
    return starting[0] if starting and leans_up else holding[0]


def _doubt_of_tier(chances: Doubles, tier: TermRange, tiers: Sequence[TermRange]) -> str | None:
    """A term below all the open tiers is mitigated, and says nothing against the tier."""
    if len(tiers) == 1:
        return None
    outside = (tier.high < TERMS) | ((tier.low > TERMS) & (tiers[0].low <= TERMS))
    return (
        "the facts leave the tier open, and another is likely too" if chances @ outside > OTHER_TIER else None
    )


def _rounded(fines: Any) -> Doubles:
    unit = 10 ** (np.floor(np.log10(fines)) + 1 - FINE_DIGITS)
    return (fines / unit).round() * unit


def _listed(column: Any, count: int) -> list[Any]:
    if column is None:
        return [None] * count
    return (column.astype(float).round(DIGITS) if column.dtype.kind == "f" else column).tolist()
