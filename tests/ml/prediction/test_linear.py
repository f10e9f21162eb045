import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge
from sklearn.preprocessing import normalize

from lawpipes.ml.prediction.hashing import Bags
from lawpipes.ml.prediction.linear import (
    START_SCORE,
    Table,
    commonest,
    fit_ridges,
    fit_softmax,
    fit_svms,
    most_telling,
)


def bags_of(counts):
    matrix = csr_array(counts)
    return Bags(matrix.indices.astype(np.uint32), matrix.data, matrix.indptr.astype(np.intp))


RANDOM = np.random.default_rng(0)
COUNTS = (RANDOM.random((300, 60)) < 0.2).astype(np.float32)
BAGS = bags_of(COUNTS)
FEATURES = csr_array(normalize(COUNTS))


def test_svms_learn_each_label_and_ignore_unknown_ones():
    truths, known = COUNTS[:, :2].copy(), np.ones((300, 2), dtype=np.float32)
    truths[:150, 1], known[:150, 1] = 1 - truths[:150, 1], 0
    scores = FEATURES @ fit_svms(FEATURES, truths, known, cost=5) + START_SCORE
    assert ((scores > 0) == COUNTS[:, :2]).mean() > 0.98


def test_softmax_learns_exclusive_labels():
    truths = np.column_stack([COUNTS[:, 0], 1 - COUNTS[:, 0]])
    assert ((FEATURES @ fit_softmax(FEATURES, truths)).argmax(axis=1)[COUNTS[:, 0] > 0] == 0).all()
    assert ((FEATURES @ fit_softmax(FEATURES, truths)).argmax(axis=1) == truths.argmax(axis=1)).mean() > 0.9


def test_ridges_agree_with_scikit_learn():
    targets = (FEATURES @ RANDOM.normal(size=(60, 2))).astype(np.float32)
    exact = Ridge(1.5, fit_intercept=False).fit(FEATURES, targets).predict(FEATURES)
    assert np.abs(FEATURES @ fit_ridges(FEATURES, targets, penalty=1.5) - exact).mean() < 0.05 * targets.std()


def test_ridges_ignore_unknown_targets():
    targets = (FEATURES @ RANDOM.normal(size=(60, 1))).astype(np.float32)
    exact = Ridge(1.5, fit_intercept=False).fit(FEATURES[:150], targets[:150, 0]).predict(FEATURES)
    targets[150:] = np.nan
    assert (
        np.abs((FEATURES @ fit_ridges(FEATURES, targets, penalty=1.5))[:, 0] - exact).mean()
        < 0.1 * exact.std()
    )


@pytest.mark.parametrize("width", [1, 3])
def test_a_stored_table_scores_as_the_fitted_weights_do(width):
    counts = COUNTS.copy()
    counts[[0, 7, -1]] = 0
    selection = commonest(BAGS.matrix(), 40)
    weights = RANDOM.normal(size=(40, width)).astype(np.float32)
    expected = selection.matrix(bags_of(counts).matrix()) @ weights
    np.testing.assert_allclose(Table.of(*selection, weights).apply(bags_of(counts)), expected, atol=0.08)


def test_selection_keeps_what_tells_labels_apart():
    assert most_telling(BAGS.matrix(), COUNTS[:, [7, 31]], 2, 0.5, 0.5).buckets.tolist() == [7, 31]


def test_no_ngram_of_only_two_texts_is_kept():
    counts = np.pad(COUNTS, [(0, 2), (0, 940)])
    counts[300:, 999] = 1
    bags, truths = bags_of(counts).matrix(), np.eye(2, dtype=np.float32)[[0] * 300 + [1, 1]]
    assert 999 not in {*commonest(bags, 100).buckets, *most_telling(bags, truths, 100, 1, 1).buckets}
