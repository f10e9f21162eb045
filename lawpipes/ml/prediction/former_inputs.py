"""The inputs of the shipped sentencer, until it is trained again."""

from collections.abc import Mapping, Sequence

import numpy as np

from lawpipes.grounds import Factor
from lawpipes.lang.criminal_law import gravest
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.sentencer import USUAL_LEVEL, Inputs
from lawpipes.ml.prediction.sentencing_inputs import Position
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
FIRST_YEAR, LAST_YEAR = 2008, 2021  # beyond them, the training cases are too few to show a trend


def former_inputs(
    cases: Sequence[Case], positions: Sequence[Position], wording: Floats, numbers: Mapping[str, int]
) -> Inputs:
    """`wording` is what the encoder makes of each text. `numbers` numbers the charges of the training."""
    law, statute = cases[0].facts.law, cases[0].facts.law.charges()
    charged = np.zeros((len(cases), len(numbers)), dtype=np.float32)
    terms, sizes, grades, about = [], [], [], []
    for row, (case, (charges, grounds, measures, allowed)) in enumerate(zip(cases, positions, strict=True)):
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
