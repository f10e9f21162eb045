"""The three sentence scorers of the Hebrew punishment-extraction paper, each choosing among several roles.

scikit-learn fits them. What is stored is plain arrays, which NumPy alone applies.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.roles.features import KeywordSentences
from lawpipes.ml.trees import leaf_values, tree_arrays


class RoleScorer(ABC):
    @abstractmethod
    def fit(self, sentences: KeywordSentences, labels: NDArray[np.int_], weights: Floats) -> Arrays:
        """The arrays for `probabilities`, whose columns follow the sorted labels."""

    @abstractmethod
    def probabilities(self, arrays: Arrays, sentences: KeywordSentences) -> Floats:
        """A row for each of one or more sentences."""


class CueLists(RoleScorer):
    """Each cue list in the sentence adds its weight. The paper set the weights by hand; we fit them."""

    def fit(self, sentences: KeywordSentences, labels: NDArray[np.int_], weights: Floats) -> Arrays:
        from sklearn.linear_model import LogisticRegression

        model = LogisticRegression(max_iter=1000).fit(sentences.own, labels, sample_weight=weights)
        coefficients, bias = _per_class(model)
        return {"coefficients": coefficients, "bias": bias}

    def probabilities(self, arrays: Arrays, sentences: KeywordSentences) -> Floats:
        return softmax(sentences.own @ arrays["coefficients"] + arrays["bias"])


class Svm(RoleScorer):
    """A linear SVM on the cues, the context and the sentence's hashed character n-grams."""

    NGRAM_SIZE = 4
    BITS = 15
    # An n-gram counts for less than a cue, as a sentence has a hundred of them.
    NGRAM_VALUE = 0.1
    REGULARIZATION = 0.02
    # Margins are at least 2 apart where the SVM is content; this makes that a probability near 0.99.
    SHARPNESS = 3.5

    def fit(self, sentences: KeywordSentences, labels: NDArray[np.int_], weights: Floats) -> Arrays:
        from scipy import sparse
        from sklearn.svm import LinearSVC

        buckets, starts = self._ngrams(sentences.texts)
        values = np.full(len(buckets), self.NGRAM_VALUE)
        ngrams = sparse.csr_matrix((values, buckets, [*starts, len(buckets)]), (len(labels), 2**self.BITS))
        ngrams.sum_duplicates()
        features = sparse.hstack([ngrams, _with_context(sentences)], format="csr")
        model = LinearSVC(C=self.REGULARIZATION, dual=True, max_iter=5000, tol=0.01, random_state=0)
        coefficients, bias = _per_class(model.fit(features, labels, sample_weight=weights), self.SHARPNESS)
        return {
            "ngrams": (coefficients[: 2**self.BITS] * self.NGRAM_VALUE).round(3),
            "coefficients": coefficients[2**self.BITS :],
            "bias": bias,
        }

    def probabilities(self, arrays: Arrays, sentences: KeywordSentences) -> Floats:
        buckets, starts = self._ngrams(sentences.texts)
        wording = np.add.reduceat(arrays["ngrams"].take(buckets, axis=0), starts)
        cues = _with_context(sentences)[:, : len(arrays["coefficients"])]  # fewer in weights from 0.1.0
        return softmax(wording + cues @ arrays["coefficients"] + arrays["bias"])

    def _ngrams(self, texts: Sequence[str]) -> tuple[NDArray[np.uint32], NDArray[np.int_]]:
        """All the texts' n-grams, and where each text's begin. Padding keeps one text out of the next."""
        padding = " " * (self.NGRAM_SIZE - 1)
        codes = code_points(padding + padding.join(texts) + padding)
        [buckets] = hashed_ngrams(codes, [self.NGRAM_SIZE], self.BITS)
        return buckets, np.cumsum([0, *(len(text) + len(padding) for text in texts[:-1])])


class Forest(RoleScorer):
    """A random forest on the cues and the context."""

    TREES = 40
    LEAVES = 600

    def fit(self, sentences: KeywordSentences, labels: NDArray[np.int_], weights: Floats) -> Arrays:
        from sklearn.ensemble import RandomForestClassifier

        model = RandomForestClassifier(
            self.TREES, max_leaf_nodes=self.LEAVES, max_features=0.2, random_state=0
        )
        return tree_arrays(model.fit(_with_context(sentences), labels, sample_weight=weights).estimators_)

    def probabilities(self, arrays: Arrays, sentences: KeywordSentences) -> Floats:
        return leaf_values(arrays, _with_context(sentences)).mean(axis=1)


SCORERS: dict[str, RoleScorer] = {"cues": CueLists(), "svm": Svm(), "forest": Forest()}


def _with_context(sentences: KeywordSentences) -> Floats:
    return np.concatenate([sentences.own, sentences.context], axis=1)


def _per_class(model: Any, scale: float = 1) -> tuple[Floats, Floats]:
    """A column of coefficients and a bias for each class. With two classes scikit-learn keeps only one."""
    table = np.vstack([model.coef_.T, model.intercept_]) * scale
    if table.shape[1] == 1:
        table = np.hstack([-table, table]) / 2
    table = np.ascontiguousarray(table, dtype=np.float32)
    return table[:-1], table[-1]
