import numpy as np
import pytest

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.activations import softmax
from lawpipes.ml.prediction.sentencer import Sentencer
from lawpipes.ml.prediction.terms import LOG_TERMS, TERMS, TermScale


@pytest.mark.parametrize("levels", [(0, 1.5), (1.5, 2.5), (3, 5)], ids=["shortest", "short", "long"])
def test_an_interval_holds_four_fifths_of_short_terms_and_of_long(levels):
    gaps = LOG_TERMS - np.linspace(*levels, 200)[:, None]
    chances = softmax(-2.5 * np.abs(gaps))
    answers = TermScale(criminal_law("zh")).answers(chances, 1, chances, np.full((200, 2), 0.1))
    low, high = answers.intervals.T[..., None]
    assert (chances * ((low <= TERMS) & (high >= TERMS))).sum(axis=1).mean() == pytest.approx(0.8, abs=0.03)


def test_weights_for_other_inputs_are_refused():
    with pytest.raises(ValueError, match="train the pipeline again"):
        Sentencer({"centres": np.zeros(3)}, TermScale(criminal_law("zh")))
