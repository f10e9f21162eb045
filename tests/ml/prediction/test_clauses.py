"""All names and texts are invented."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.ml.prediction import defendant_view
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.clause_network import ClauseNetwork
from lawpipes.ml.prediction.defendant_view import Tellings, tellings_of
from lawpipes.ml.prediction.hashing import Hashed, hashed_for
from lawpipes.ml.prediction.hidden_layer import adversarial_gradient
from lawpipes.ml.prediction.linear import Selection

NAMES = ["岑某", "蒲某"]
PIECES = [*NAMES, "被告人", "、", "（", "）", "指使", "民警", "窃得", "手机", "7", "，", "。", "😀"]
TEXTS = st.lists(
    st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join), min_size=1, max_size=5
)


def facts_of(text):
    return Facts(None, criminal_law("zh"), text, find_mentions(text, NAMES))


@settings(max_examples=60, derandomize=True)
@given(TEXTS)
def test_texts_hashed_together_are_as_each_alone(texts):
    together = Hashed.of(tuple(map(facts_of, texts)))
    for number, text in enumerate(texts):
        alone = Hashed.of((facts_of(text),))
        np.testing.assert_equal(tuple(together.bags.take([number])), tuple(alone.bags))
        first, last = together.text_clauses[number : number + 2]
        assert (
            together.clauses[first : last + 1] - together.bounds[number]
        ).tolist() == alone.clauses.tolist()


def test_bags_stay_apart_among_more_texts_than_a_short_key_can_number():
    hashed = Hashed.of(tuple(facts_of("岑某窃得" if n % 2 else "手机") for n in range(5000)))
    assert np.diff(hashed.bags.bounds).tolist() == [3, 7] * 2500


def views_of(cases):
    return Tellings(cases, hashed_for(cases)[0], position=True).views()


@settings(max_examples=60, derandomize=True)
@given(TEXTS)
def test_a_defendants_view_does_not_depend_on_its_batch(texts):
    cases = [Case(facts, name) for facts in map(facts_of, texts) for name in NAMES]
    bags = views_of(cases).bags(np.ones(len(cases), dtype=bool))
    for number, case in enumerate(cases):
        alone = views_of([case]).bags(np.ones(1, dtype=bool))
        np.testing.assert_equal(tuple(bags.take([number])), tuple(alone))


def test_long_facts_are_viewed_in_parts(monkeypatch):
    monkeypatch.setattr(defendant_view, "CHARACTERS_AT_ONCE", 10)
    cases = [Case(facts_of("岑某窃得手机。"), "岑某") for _ in range(5)]
    assert [len(cases[part]) for part, _ in tellings_of(cases, hashed_for(cases)[0], True)] == [2, 2, 1]


def test_closeness_follows_the_names():
    facts = facts_of("岑某撬锁，窃得手机。天亮后，蒲某向岑某收购。")  # Cen steals; at dawn, Pu buys from Cen
    closeness = views_of([Case(facts, name) for name in NAMES]).closeness
    assert closeness.tolist() == pytest.approx([1, 1, 0.3, 0.35, 0, 0, 0, 1])


def test_one_who_is_only_spoken_of_does_not_take_over_the_story():
    facts = facts_of("蒲某回家，明知岑某在逃，仍提供住处。")  # Pu, knowing that Cen is wanted, gives shelter
    closeness = views_of([Case(facts, name) for name in NAMES]).closeness
    assert closeness.tolist() == pytest.approx([0, 0.35, 0, 1, 1, 1])


def test_the_order_within_a_list_makes_no_difference():
    facts = facts_of("被告人岑某、蒲某撬锁，窃得手机。")
    first, second = (views_of([Case(facts, name)]) for name in NAMES)
    np.testing.assert_equal(tuple(first), tuple(second))
    assert first.closeness.tolist() == pytest.approx([0.7, 0.7])


def test_the_network_learns_whose_clause_it_is():
    random, acts = np.random.default_rng(0), ["撬锁窃得手机", "低价收购赃物"]  # stealing, and receiving
    cases, roles = [], []
    for _ in range(300):
        order = random.permutation(2)
        facts = facts_of("".join(f"{name}下车，{acts[n]}。" for name, n in zip(NAMES, order, strict=True)))
        cases += [Case(facts, name) for name in NAMES]
        roles += order.tolist()
    views = views_of(cases)
    buckets = np.unique(views.ngrams)
    truths, ones = np.eye(2, dtype=np.float32)[roles], np.ones(len(cases), dtype=np.float32)
    selection = Selection(buckets, np.ones(len(buckets), dtype=np.float32))
    fitted = ClauseNetwork.fit([views], selection, truths, truths[:, 1:], ones)
    scores = ClauseNetwork.from_arrays(fitted.to_arrays("net"), "net").apply(views)
    assert scores[:, :2].argmax(axis=1).tolist() == roles
    assert np.abs(scores[:, 2] - roles).mean() < 0.2


def test_each_case_is_moved_the_same_distance_up_its_loss():
    sums, seen = np.array([[3, 0], [0, 4], [0, -2], [0, 0]], dtype=np.float32), []

    def backprop(at, learns):  # of half the squared length
        seen.append(learns)
        return at

    gradient = adversarial_gradient(backprop, sums, np.array([0, 0, 1, 2]), reach=0.5)
    assert np.allclose(gradient, [[3.3, 0], [0, 4.4], [0, -2.5], [0, 0]])
    assert seen == [False, True]
