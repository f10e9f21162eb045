import numpy as np
from sklearn.ensemble import RandomForestClassifier

from lawpipes.ml.trees import leaf_values, tree_arrays


def test_arrays_agree_with_scikit_learn():
    random = np.random.default_rng(0)
    features, unseen = random.random((2, 200, 6), dtype=np.float32)
    forest = RandomForestClassifier(5, min_samples_leaf=3, random_state=0).fit(
        features, random.integers(3, size=200)
    )
    found = leaf_values(tree_arrays(forest.estimators_), unseen).mean(axis=1)
    np.testing.assert_allclose(found, forest.predict_proba(unseen), atol=1e-6)
