"""The parts of the predictor that are fitted once, before its head is trained. Its `attrs` hold them."""

from dataclasses import asdict

import numpy as np
from spacy.util import minibatch
from thinc.api import Model

from lawpipes.ml.arrays import arrays_to_bytes
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.familiarity import Familiarity
from lawpipes.ml.prediction.labels import Labels, Targets
from lawpipes.ml.prediction.sentencer import Sentencer
from lawpipes.ml.prediction.sentencing_inputs import position_of, sentencing_inputs
from lawpipes.ml.prediction.terms import TermScale


def fit_parts(
    model: Model, cases: list[Case], outcomes: list[Outcome], targets: Targets, apart: bool
) -> None:
    """With `apart`, the cases were read without their grounds, and a sentencer weighs those."""
    labels = targets.labels
    model.initialize(X=cases, Y=targets)
    crimes = {case.facts for case, outcome in zip(cases, outcomes, strict=True) if outcome.charges}
    familiarity = Familiarity.of({case.facts: case.facts in crimes for case in cases})
    model.attrs.update(
        temperatures=None,
        labels=asdict(labels),
        familiarity=familiarity.to_primitives(),
        no_crime=familiarity.no_crime and arrays_to_bytes(familiarity.no_crime.to_arrays("")),
        sentencer=arrays_to_bytes(_fit_sentencer(model, cases, outcomes, labels).arrays) if apart else None,
    )


def _fit_sentencer(model: Model, cases: list[Case], outcomes: list[Outcome], labels: Labels) -> Sentencer:
    law = cases[0].facts.law
    rows = [row for row, outcome in enumerate(outcomes) if outcome.charges and outcome.months is not None]
    cases, outcomes = [cases[row] for row in rows], [outcomes[row] for row in rows]
    positions = [position_of(case, o.charges) for case, o in zip(cases, outcomes, strict=True)]
    # In training, the encoder gives the opinions of models that had not seen the case.
    wording = np.vstack([model.begin_update(part)[0].wording for part in minibatch(cases, 512)])
    inputs = sentencing_inputs(cases, positions, wording, labels.charge_numbers)
    return Sentencer.fit(inputs, outcomes, TermScale(law), law.LONGEST_SUSPENDED)


def forget_parts(model: Model) -> None:
    """Loading replaces what the saved model has, and would leave what it lacks."""
    model.attrs.update(sentencer=None, no_crime=None)
