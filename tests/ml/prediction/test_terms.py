import numpy as np
import pytest

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.activations import softmax
from lawpipes.ml.prediction.sentencer import Sentencer
from lawpipes.ml.prediction.sentencing import tails_of
from lawpipes.ml.prediction.terms import LOG_TERMS, TERMS, TermScale
from scripts.fit_interval import fit_tails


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


@pytest.mark.parametrize(("life", "months"), [(0.45, 144), (0.55, np.inf)])
def test_life_is_the_answer_only_if_likelier_than_not(life, months):
    chances = np.array([life * np.isinf(TERMS) + (1 - life) * (0.7 * (TERMS == 144) + 0.3 * (TERMS == 96))])
    assert TermScale(criminal_law("zh")).answers(chances, 1, chances, np.zeros((1, 2))).months == [months]


def test_fitted_tails_make_up_for_a_model_that_is_too_sure():
    scale, random = TermScale(criminal_law("zh")), np.random.default_rng(0)
    levels, certainties = random.uniform(2, 3.5, 600), random.random(600)
    chances = softmax(-3 * np.abs(LOG_TERMS - levels[:, None]))
    truths = levels + random.laplace(0, 0.7 - 0.4 * certainties)
    months = TERMS[np.abs(LOG_TERMS - truths[:, None]).argmin(axis=1)]
    sure, unsure = fit_tails(scale, chances, chances, certainties, months)
    low, high = scale.answers(chances, 1, chances, tails_of(certainties, sure, unsure)).intervals.T
    assert np.mean((low <= months) & (months <= high)) == pytest.approx(0.8, abs=0.03)
    assert (unsure < sure).all()
