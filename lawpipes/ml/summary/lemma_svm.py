"""The published summary model that ours is measured against: a linear SVM over binary lemma features.

Its paper trained it on 574 judgments of the Supreme Court of Japan, with ChaSen and SVM-light.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import ceil

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from spacy.strings import get_string_id
from spacy.util import registry

from lawpipes.lang.summary import Candidates
from lawpipes.ml.activations import sigmoid
from lawpipes.ml.arrays import Arrays
from lawpipes.ml.summary.scorer import Labelled, SentenceScorer

Lemmatizer = Callable[[str], list[str]]

JUDGMENT_TYPES = ("dismissed", "reversed", "remanded", None)
JUDGMENT_FEATURES = len(JUDGMENT_TYPES) + 2


@registry.misc("lawpipes.LemmaSvm.v1")
@dataclass
class LemmaSvm(SentenceScorer):
    lemmatizer: Lemmatizer
    min_count: int = 20  # the paper's K: a lemma must occur more often than this
    kept_share: float = 0.67  # its C: the share of a sentence's lemmas that is kept, rarest first
    fallback_count: int = 2  # its M: how many sentences are taken when none is positive
    judgment_features: bool = True  # the type of judgment, and main text against separate opinions
    cost: float = 0.05  # the SVM's penalty for errors, which the paper doesn't give

    reads_opinions = True

    def fit(self, judgments: Iterable[Labelled]) -> Arrays:
        from sklearn.svm import LinearSVC

        lemmas, contexts, labels = [], [], []
        for candidates, gold in judgments:
            lemmas += self._lemmas(candidates)
            contexts += self._contexts(candidates)
            labels += gold.tolist()
        counts = Counter(lemma for sentence in lemmas for lemma in sentence)
        sentence_counts = Counter(lemma for sentence in lemmas for lemma in set(sentence))
        # Inverse sentence frequency, log(N / sf) + 1, falls as sf rises. So this is the order of its rank.
        frequent = [lemma for lemma, count in counts.items() if count > self.min_count]
        vocabulary = np.array(sorted(frequent, key=sentence_counts.__getitem__), dtype=np.uint64)
        self._index(vocabulary)
        svm = LinearSVC(C=self.cost, random_state=0).fit(self._matrix(lemmas, contexts), labels)
        return {"vocabulary": vocabulary, "coefficients": svm.coef_[0], "intercept": svm.intercept_}

    def load(self, weights: Arrays) -> None:
        self._index(weights["vocabulary"])
        self.coefficients, self.intercept = weights["coefficients"], weights["intercept"]

    def importances(self, judgments: Sequence[Candidates]) -> list[NDArray[np.float64]]:
        """The margin, squashed so that the SVM's boundary is at one half. It is no probability."""
        matrices = (self._matrix(self._lemmas(each), self._contexts(each)) for each in judgments)
        return [sigmoid(matrix @ self.coefficients + self.intercept) for matrix in matrices]

    def select(self, importances: NDArray[np.float64]) -> list[int]:
        positive = np.flatnonzero(importances > 0.5).tolist()
        return positive or sorted(np.argsort(-importances)[: self.fallback_count].tolist())

    def _index(self, vocabulary: NDArray[np.uint64]) -> None:
        self.columns = {lemma: JUDGMENT_FEATURES + rank for rank, lemma in enumerate(vocabulary.tolist())}

    def _lemmas(self, candidates: Candidates) -> list[list[int]]:
        return [list(map(get_string_id, self.lemmatizer(text))) for text in candidates.texts]

    def _contexts(self, candidates: Candidates) -> list[list[int]]:
        """Each sentence's columns among the judgment features."""
        kind = JUDGMENT_TYPES.index(candidates.outcome if candidates.outcome in JUDGMENT_TYPES else None)
        return [
            [kind, len(JUDGMENT_TYPES) + in_opinion] if self.judgment_features else []
            for in_opinion in candidates.in_opinion
        ]

    def _matrix(self, lemmas: Sequence[list[int]], contexts: Sequence[list[int]]) -> csr_array:
        columns: list[int] = []
        starts = [0]
        for sentence, context in zip(lemmas, contexts, strict=True):
            known = sorted({self.columns[lemma] for lemma in sentence if lemma in self.columns})
            columns += context + known[: ceil(self.kept_share * len(known))]
            starts.append(len(columns))
        entries = (np.ones(len(columns)), np.array(columns, dtype=np.int32), np.array(starts, dtype=np.int32))
        return csr_array(entries, shape=(len(lemmas), JUDGMENT_FEATURES + len(self.columns)))
