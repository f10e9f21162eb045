from dataclasses import replace

import numpy as np
import pytest

from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.summary import read_candidates
from lawpipes.ml.summary import features as sentence_features
from lawpipes.ml.summary.ensemble import SentenceEnsemble
from lawpipes.ml.summary.features import FIELDS, features_of, windows_of
from lawpipes.ml.summary.lemma_svm import LemmaSvm
from lawpipes.ml.summary.network import forward, initial_parameters
from lawpipes.ml.summary.scorer import SummaryScore, underlined

LENGTHS = [3, 1, 4]


def networks(count):
    random = np.random.default_rng(0)
    each = [initial_parameters(5, 3, random) for _ in range(count)]
    joined = {name: np.vstack([one[name] for one in each]).astype(float) for name in each[0]}
    return each, joined, random.normal(size=(count, sum(LENGTHS), 5))


def candidates_of(text):
    return read_candidates(JapaneseJudgment(text))


def test_gradients_match_finite_differences():
    _, parameters, inputs = networks(2)
    random = np.random.default_rng(1)
    d_logits = random.normal(size=inputs.shape[:2])

    def run():
        same_masks = np.random.default_rng(2)
        return forward(parameters, inputs, LENGTHS, lambda shape: 2.0 * (same_masks.random(shape) > 0.3))

    d_inputs, gradients = run()[1](d_logits)
    for array, gradient in [
        (inputs, d_inputs),
        *((parameters[name], gradients[name]) for name in parameters),
    ]:
        nudge, before = random.normal(size=array.shape) * 1e-7, run()[0]
        array += nudge
        assert ((run()[0] - before) * d_logits).sum() == pytest.approx((gradient * nudge).sum(), rel=1e-3)


def test_networks_and_judgments_in_one_pass_stay_apart():
    each, joined, inputs = networks(2)
    alone = forward(each[1], inputs[1:, 4:], [4])[0]
    assert forward(joined, inputs, LENGTHS)[0][1:, 4:] == pytest.approx(alone)


def test_a_sentence_has_the_same_bags_among_any_neighbours():
    alone = features_of(windows_of(candidates_of("鐘は鳴らない。")))
    among = features_of(windows_of(candidates_of("舟が出る。鐘は鳴らない。雪が降る。")))
    bags = np.split(among.buckets, among.bag_sizes.cumsum())[len(FIELDS) : 2 * len(FIELDS)]
    assert np.concatenate(bags).tolist() == alone.buckets.tolist()


def test_a_judgment_has_the_same_features_among_any_others():
    texts = [
        "しかし、舟が出る。論旨は理由がある。",
        "鐘は鳴らない。したがって、雪が降る。舟は出ない。",
        "なお、所論は採用できない。",
    ]
    windows = [window for text in texts for window in windows_of(candidates_of(text))]
    each = [features_of([window]).dense for window in windows]
    assert features_of(windows).dense == pytest.approx(np.vstack(each))


def test_long_reasons_are_read_in_even_windows(monkeypatch):
    monkeypatch.setattr(sentence_features, "WINDOW", 3)
    assert [window.length for window in windows_of(candidates_of("舟が出る。" * 7))] == [3, 2, 2]


@pytest.mark.parametrize(
    ("scorer", "importances", "rows"),
    [
        (SentenceEnsemble(), [0.01, 0.05, 0.02], [1]),
        (SentenceEnsemble(), [0.9, 0.3, 0.5], [0, 2]),
        (SentenceEnsemble(), [0.4, 0.3, 0.1], [0, 1]),
        (LemmaSvm(list), [0.6, 0.4, 0.3], [0]),
        (LemmaSvm(list), [0.3, 0.1, 0.4], [0, 2]),
        (LemmaSvm(list, fallback_count=0), [0.3, 0.1, 0.4], []),
    ],
)
def test_selection(scorer, importances, rows):
    assert scorer.select(np.array(importances)) == rows


def test_the_svm_ignores_rare_lemmas_and_each_sentence_s_commonest():
    svm = LemmaSvm(list, min_count=1, kept_share=0.5, judgment_features=False)
    candidates = replace(candidates_of("あ。い。う。え。"), texts=["ax", "ax", "bx", "bxz"])
    weights = svm.fit([(candidates, np.array([True, True, False, False]))])
    assert len(weights["vocabulary"]) == 3  # no z
    assert np.sign(weights["coefficients"][-3:]).tolist() == [1, -1, 0]  # a, b, x


def test_twenty_characters_or_half_make_a_sentence_important():
    sentences = [(0, 100), (100, 200), (200, 210), (210, 220)]
    assert underlined(sentences, [(80, 119), (205, 214)]).tolist() == [True, False, True, False]


def test_summary_score():
    score, sentences = SummaryScore(), [(0, 10), (10, 20), (20, 30)]
    score.add(sentences, np.array([True, True, False]), [(20, 30), (5, 14)])
    score.add(sentences, np.array([False, True, False]), [(10, 20)])
    score.add(sentences, np.array([True, False, False]), [])
    assert score.to_dict() == pytest.approx({"p": 2 / 3, "r": 2 / 4, "f": 4 / 7, "top1": 1 / 3})
