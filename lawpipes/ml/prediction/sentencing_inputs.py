"""What the sentencer reads of a case: its charges, its grounds, and the terms that the law allows."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.criminal_law import Allowed, Measures, gravest
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.sentencer import USUAL_LEVEL, Inputs
from lawpipes.ml.prediction.terms import LONGEST_MONTHS

# Each measure with its usual size. Stored weights depend on the order of these lists.
MEASURES = {
    "amount": 3000,
    "drugs": 0.3,
    "excess_alcohol": 200,
    "tax": 30_000,
    "sales": 30_000,
    "timber": 5,
    "deaths": 1,
    "largest_sum": 3000,
}
GRADES = ("harm", "flight", "armed", "gang_rape", "aggravated_robbery")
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
RECOMMENDED = ("recommended_least", "recommended_most")
SURE_CHARGE = 0.7
FIRST_YEAR, LAST_YEAR = 2008, 2021  # beyond them, the training cases are too few to show a trend


class Position(NamedTuple):
    """One defendant before the law."""

    charges: tuple[str, ...]
    grounds: Grounds
    measures: Measures
    allowed: Allowed
    certainty: float  # the chance that the first charge is right


def position_of(case: Case, charges: Sequence[str], chances: Sequence[float] = ()) -> Position:
    """`chances` are those of predicted charges. A doubtful further one doesn't count for the sentence."""
    facts, certainty, doubtful = case.facts, 1.0, []
    if chances and not case.known_charges:
        certainty = chances[0]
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
    return Position(tuple(charges), grounds, measures, allowed, certainty)


def sentencing_inputs(
    cases: Sequence[Case], positions: Sequence[Position], wording: Floats, numbers: Mapping[str, int]
) -> Inputs:
    """`wording` is what the encoder makes of each text. `numbers` numbers the charges of the training."""
    law, statute = cases[0].facts.law, cases[0].facts.law.charges()
    charged = np.zeros((len(cases), len(numbers)), dtype=np.float32)
    terms, sizes, grades, about = [], [], [], []
    for row, (case, (charges, grounds, measures, allowed, _)) in enumerate(
        zip(cases, positions, strict=True)
    ):
        for name in charges:
            for known in {name, statute[name].current_name} & numbers.keys():
                charged[row, numbers[known]] = 1
        lightest, heavier = (gravest(law, charges).term_range(serious) for serious in (False, True))
        tier = allowed.tiers[0]
        terms.append([lightest.low, lightest.high, heavier.high, tier.low, tier.high, allowed.lowest])
        sizes.append([measures[name] or 0 for name in MEASURES])
        factors = grounds.factors
        grades.append(
            [
                *[measures[name] or 0 for name in GRADES],
                (measures["harm"] or 0) >= law.GRAVE_HARM,
                Factor.RECIDIVIST in factors,
                bool(grounds.prior_record),
                *[-(factor in factors) for factor in LENIENT],
            ]
        )
        year = min(max(int(case.facts.month[:4]), FIRST_YEAR), LAST_YEAR)
        about.append([len(charges), year, allowed.fined, *[measures[name] or 0 for name in RECOMMENDED]])
    log_terms = np.log1p(np.minimum(terms, LONGEST_MONTHS))
    size, told = np.array(sizes), np.array(about)
    recommended = told[:, -len(RECOMMENDED) :]
    # As distances from the usual term, so that none at all is zero and no outlier.
    advice = [recommended[:, :1] > 0, (recommended > 0) * (np.log1p(recommended) - USUAL_LEVEL)]
    return Inputs(
        np.hstack(
            [charged, wording, log_terms[:, :3], size > 0, told[:, : -len(RECOMMENDED)], *advice],
            dtype=np.float32,
        ),
        np.hstack([log_terms[:, 3:], np.log1p(size / list(MEASURES.values())), grades], dtype=np.float32),
    )
