"""What the sentencer reads of a case: its charges, its grounds, and the terms that the law allows."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from math import log1p
from typing import NamedTuple

import numpy as np

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Allowed, CriminalLaw, Measures, gravest
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.sentencer import USUAL_LEVEL, Inputs
from lawpipes.ml.prediction.terms import LONGEST_MONTHS

# Stored weights depend on these lists and on the order of the inputs: a change needs a new `LAYOUT`.
# Each measure with its usual size
MEASURES = {"amount": 3000, "drugs": 0.3, "excess_alcohol": 200, "deaths": 1, "largest_sum": 3000}
CIRCUMSTANCES = ("assessed_for_probation", "fine_prepaid", "repaid_in_full")
LENIENT = (
    Factor.CONFESSION,
    Factor.SURRENDER,
    Factor.GUILTY_PLEA,
    Factor.ACCESSORY,
    Factor.ATTEMPT,
    Factor.COMPENSATION,
    Factor.FORGIVENESS,
    Factor.COOPERATION,
    Factor.MINOR,
)
HARMS = (1, 2, 3, 4)
FIRST_YEAR, LAST_YEAR = 2008, 2021  # beyond them, the training cases are too few to show a trend
# A further charge that is less likely is listed, but neither widens the range nor adds to the term.
SURE_CHARGE = 0.7


class Position(NamedTuple):
    """One defendant before the law."""

    charges: tuple[str, ...]
    grounds: Grounds
    measures: Measures
    allowed: Allowed


def position_of(case: Case, charges: Sequence[str], chances: Sequence[float] = ()) -> Position:
    """`chances` are those of predicted charges. A doubtful further one doesn't count for the sentence."""
    facts, doubtful = case.facts, []
    if chances and not case.known_charges:
        doubtful = [
            name for name, chance in zip(charges[1:], chances[1:], strict=True) if chance < SURE_CHARGE
        ]
        charges = [name for name in charges if name not in doubtful]
    grounds, measures = facts.grounds[case.defendant]
    allowed = facts.law.allowed(charges, facts.told, facts.month, measures, grounds)
    if doubtful:
        allowed = allowed._replace(
            basis=f"{allowed.basis}; without the doubtful charge {' and '.join(doubtful)}"
        )
    return Position(tuple(charges), grounds, measures, allowed)


def sentencing_inputs(
    cases: Sequence[Case], positions: Sequence[Position], wording: Floats, numbers: Mapping[str, int]
) -> Inputs:
    """`wording` is what the encoder makes of each text. `numbers` numbers the charges of the training."""
    statute = cases[0].facts.law.charges()
    charged = np.zeros((len(cases), len(numbers)), dtype=np.float32)
    for row, position in enumerate(positions):
        for name in position.charges:
            for known in (name, statute[name].current_name):
                if known in numbers:
                    charged[row, numbers[known]] = 1
    context = np.array(list(map(_context, cases, positions)), dtype=np.float32)
    return Inputs(
        np.concatenate([charged, wording, context], axis=1, dtype=np.float32),
        np.array(list(map(_gravity, positions)), dtype=np.float32),
    )


def _context(case: Case, position: Position) -> list[float]:
    charges, _, measures, allowed = position
    least, most = measures["recommended_least"], measures["recommended_most"]
    return [
        *_scale_of(case.facts.law, charges),
        *[bool(measures[name]) for name in (*MEASURES, *CIRCUMSTANCES)],
        *[measures["harm"] == harm for harm in HARMS],
        allowed.reach is not None,
        allowed.fined,
        len(charges),
        min(max(int(case.facts.month[:4]), FIRST_YEAR), LAST_YEAR),
        bool(least),
        # As distances from the usual term, so that none at all is zero and no outlier.
        log1p(least) - USUAL_LEVEL if least else 0,
        log1p(most) - USUAL_LEVEL if most else 0,
    ]


def _gravity(position: Position) -> list[float]:
    _, grounds, measures, allowed = position
    reach, factors = allowed.reach or 0, {*grounds.factors, *allowed.grounds_for_less}
    low, high = _likely_tier(allowed)
    return [
        low,
        high,
        _log_term(allowed.lowest) if allowed.grounds_for_less else low,
        _log_term(allowed.highest),
        *[log1p((measures[name] or 0) / usual) for name, usual in MEASURES.items()],
        reach,
        max(reach, 0),
        measures["harm"] or 0,
        Factor.RECIDIVIST in factors,
        bool(grounds.prior_record),
        *[-(factor in factors) for factor in LENIENT],
        -min(len(allowed.grounds_for_less), 2),
    ]


def _likely_tier(allowed: Allowed) -> tuple[float, float]:
    """As logarithms. Within a band of local thresholds, it lies between the tier below and the tier above."""
    tier, share = allowed.tiers[0], allowed.toward_next
    low, high = _log_term(tier.low), _log_term(tier.high)
    if not share:
        return low, high
    above = allowed.tiers[1]
    return low + share * (_log_term(above.low) - low), high + share * (_log_term(above.high) - high)


@lru_cache(maxsize=4096)
def _scale_of(law: CriminalLaw, charges: tuple[str, ...]) -> list[float]:
    lightest, heavier = (gravest(law, charges).term_range(serious) for serious in (False, True))
    return [_log_term(months) for months in (lightest.low, lightest.high, heavier.high)]


def _log_term(months: float) -> float:
    return log1p(min(months, LONGEST_MONTHS))
