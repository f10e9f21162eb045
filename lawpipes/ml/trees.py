"""scikit-learn's decision trees as plain arrays, applied with NumPy alone."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Arrays


def tree_arrays(estimators: Iterable[Any]) -> Arrays:
    """Fitted trees in one table of nodes. A leaf is its own child, so every walk can take `depth` steps."""
    trees = [estimator.tree_ for estimator in estimators]
    roots = np.cumsum([0, *(tree.node_count for tree in trees[:-1])])
    children = np.concatenate([np.column_stack([tree.children_left, tree.children_right]) for tree in trees])
    offsets = np.repeat(roots, [tree.node_count for tree in trees])[:, None]
    is_leaf = children < 0
    values = np.concatenate([tree.value[:, 0] for tree in trees])
    return {
        "roots": roots.astype(np.int32),
        "children": np.where(is_leaf, np.arange(len(children))[:, None], children + offsets).astype(np.int32),
        "features": np.concatenate([tree.feature for tree in trees]).clip(0).astype(np.int32),
        "thresholds": np.concatenate([tree.threshold for tree in trees]),
        "values": (values * is_leaf[:, :1]).astype(np.float32),
        "depth": np.array(max(tree.max_depth for tree in trees)),
    }


def leaf_values(trees: Arrays, features: NDArray[np.float32]) -> NDArray[np.float32]:
    """What each tree says of each row: an array of rows by trees by outputs."""
    rows = np.arange(len(features))[:, None]
    nodes = np.tile(trees["roots"], (len(features), 1))
    for _ in range(int(trees["depth"])):
        goes_right = features[rows, trees["features"][nodes]] > trees["thresholds"][nodes]
        nodes = trees["children"][nodes, goes_right.view(np.int8)]
    return trees["values"][nodes]
