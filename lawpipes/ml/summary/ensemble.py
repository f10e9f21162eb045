"""The default summary model: several sentence networks, trained apart, whose logits are averaged."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.summary import Candidates
from lawpipes.ml.activations import sigmoid
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.summary.features import BUCKETS, FIELDS, Features, Window, features_of, windows_of
from lawpipes.ml.summary.network import Parameters, forward, initial_parameters
from lawpipes.ml.summary.scorer import Labelled, SentenceScorer

if TYPE_CHECKING:
    from scipy.sparse import csr_array

LAYERS = ("encode", "project", "recur", "combine", "output")
SENTENCES_AT_ONCE = 256
NGRAMS_AT_ONCE = 4096
# BLAS's last digits depend on a matrix's shape. Rounded away, they leave a score the same in any batch.
LOGIT_STEP = 2**-8
BATCH_SIZE = 16
MIN_STEPS = 150  # so that a handful of judgments is learnt too
WARM_UP_STEPS = 50
LEARN_RATE = 0.003
WEIGHT_DECAY = 0.05
GRADIENT_CLIP = 5.0
EMBEDDING_RATE = 0.02
EMBEDDING_DAMPING = 1e-3  # keeps an n-gram's first sighting from taking a full step
EMBEDDING_DROPOUT = 0.3
# Embeddings are stored as whole multiples of this, which compress well.
EMBEDDING_STEP = 0.01
MIN_FEATURE_SCALE = 0.1


class Lesson(NamedTuple):
    features: Features
    labels: NDArray[np.bool_]


@dataclass
class SentenceEnsemble(SentenceScorer):
    """An entry point registers it, so that it imports no spaCy. docs/summaries.md explains the settings."""

    networks: int = 8
    embedding_width: int = 16
    width: int = 48
    epochs: int = 6
    dropout: float = 0.15
    ngram_dropout: float = 0.7
    ranking_weight: float = 0.5
    floor: float = 0.075
    share_of_best: float = 0.375
    seed: int = 0

    def load(self, weights: Arrays) -> None:
        self.embeddings = np.pad(weights["embeddings"], ((0, 1), (0, 0)))  # the last row pads a bag
        self.layers = {name: weights[name].astype(np.float32) for name in LAYERS}
        self.mean, self.scale = weights["mean"], weights["scale"]

    def importances(self, judgments: Sequence[Candidates]) -> list[NDArray[np.float64]]:
        windows = [windows_of(candidates) for candidates in judgments]
        flat = list(chain.from_iterable(windows))
        logits: dict[int, Floats] = {}
        for group in _groups([window.length for window in flat], SENTENCES_AT_ONCE):
            logits.update(zip(group, self.logits([flat[index] for index in group]), strict=True))
        in_order = (logits[index] for index in range(len(flat)))
        return [
            sigmoid(np.concatenate(list(islice(in_order, len(own))), dtype=np.float64)) for own in windows
        ]

    def logits(self, windows: Sequence[Window]) -> list[Floats]:
        features, lengths = features_of(windows), [window.length for window in windows]
        count, networks = len(features.dense), len(self.layers["output"])
        embedded = _embedded(features, self.embeddings).reshape(count, len(FIELDS), networks, -1)
        dense = np.broadcast_to((features.dense - self.mean) / self.scale, (networks, *features.dense.shape))
        inputs = np.dstack([embedded.transpose(2, 0, 1, 3).reshape(networks, count, -1), dense])
        logits = forward(self.layers, inputs, lengths)[0].mean(axis=0)
        return np.split((logits / LOGIT_STEP).round() * LOGIT_STEP, np.cumsum(lengths)[:-1])

    def select(self, importances: NDArray[np.float64]) -> list[int]:
        """F1 is best at a threshold near half its own value. A judgment has a holding, so the best is in."""
        best = importances.max()
        return np.flatnonzero(importances >= min(best, self.floor + self.share_of_best * best)).tolist()

    def fit(self, judgments: Iterable[Labelled]) -> Arrays:
        return self.fit_windows([window for judgment in judgments for window in _windows(*judgment)])

    def fit_windows(self, windows: Sequence[Lesson]) -> Arrays:
        dense = np.vstack([window.features.dense for window in windows])
        self.mean, self.scale = dense.mean(axis=0), np.maximum(dense.std(axis=0), MIN_FEATURE_SCALE)
        trained = [
            self._train(windows, random) for random in np.random.default_rng(self.seed).spawn(self.networks)
        ]
        embeddings = np.hstack([table for table, _ in trained]) / EMBEDDING_STEP
        return {
            "embeddings": embeddings.round().clip(-127, 127).astype(np.int8),
            "mean": self.mean,
            "scale": self.scale,
            **{
                name: np.vstack([layers[name] for _, layers in trained]).astype(np.float16) for name in LAYERS
            },
        }

    def _train(self, windows: Sequence[Lesson], random: np.random.Generator) -> tuple[Floats, Parameters]:
        """Adam for the layers. AdaGrad for the embeddings, of which a step touches few."""
        from thinc.api import Adam

        embedded_width = len(FIELDS) * self.embedding_width
        layers = initial_parameters(embedded_width + len(self.mean), self.width, random)
        table = np.zeros((BUCKETS, self.embedding_width), dtype=np.float32)
        squares = np.full(BUCKETS, EMBEDDING_DAMPING, dtype=np.float32)
        optimizer = Adam(LEARN_RATE, L2=WEIGHT_DECAY, grad_clip=GRADIENT_CLIP, use_averages=False)

        def mask(shape: tuple[int, ...], rate: float = self.dropout) -> Floats:
            return np.divide(random.random(shape, dtype=np.float32) >= rate, 1 - rate, dtype=np.float32)

        batches = _batches(windows, self.epochs, random)
        for step, batch in enumerate(batches):
            features = Features(
                *map(np.concatenate, zip(*(window.features for window in batch), strict=True))
            )
            buckets, bags = _sampled_bags(features, self.ngram_dropout, random)
            embedded_mask = mask((len(features.dense), embedded_width), EMBEDDING_DROPOUT)
            embedded = (bags @ table[buckets]).reshape(embedded_mask.shape) * embedded_mask
            dense = (features.dense - self.mean) / self.scale * mask(features.dense.shape)
            labels = [window.labels for window in batch]
            logits, backprop = forward(
                layers, np.hstack([embedded, dense])[None], list(map(len, labels)), mask
            )
            d_inputs, gradients = backprop(loss_gradient(logits[0], labels, self.ranking_weight)[None])

            pace = min(1, (step + 1) / WARM_UP_STEPS) * (1 - step / len(batches))
            optimizer.learn_rate = LEARN_RATE * pace
            for name, gradient in gradients.items():
                updated, _ = optimizer((0, name), layers[name].ravel(), gradient.ravel())
                layers[name] = updated.reshape(gradient.shape)
            d_rows = bags.T @ (d_inputs[0, :, :embedded_width] * embedded_mask).reshape(
                -1, self.embedding_width
            )
            squares[buckets] += np.einsum("ij,ij->i", d_rows, d_rows) / self.embedding_width
            table[buckets] -= d_rows * (EMBEDDING_RATE * pace / np.sqrt(squares[buckets]))[:, None]
        return table, layers


def loss_gradient(logits: Floats, labels: Sequence[NDArray[np.bool_]], ranking_weight: float) -> Floats:
    """Of each sentence's cross-entropy, plus that of a softmax over its judgment, which teaches ranking."""
    gradients = []
    for own, gold in zip(np.split(logits, np.cumsum(list(map(len, labels)))[:-1]), labels, strict=True):
        odds = np.exp(own - own.max())
        ranking = odds / odds.sum() - gold / gold.sum() if gold.any() else 0
        gradients.append(sigmoid(own) - gold + ranking_weight * ranking)
    return (np.concatenate(gradients) / BATCH_SIZE).astype(np.float32)


def _windows(candidates: Candidates, labels: NDArray[np.bool_]) -> Iterator[Lesson]:
    return (Lesson(features_of([window]), labels[window.rows]) for window in windows_of(candidates))


def _groups(lengths: Sequence[int], most: int) -> Iterator[list[int]]:
    """Items of about one length, so that little is padding, and few enough to stay in the cache."""
    group: list[int] = []
    for index in sorted(range(len(lengths)), key=lengths.__getitem__):
        if group and (len(group) + 1) * lengths[index] > most:
            yield group
            group = []
        group.append(index)
    if group:
        yield group


def _batches(windows: Sequence[Lesson], epochs: int, random: np.random.Generator) -> list[list[Lesson]]:
    """Judgments of about one length go together, so that little is padding."""
    lengths = np.array([len(window.labels) for window in windows])
    batches: list[list[Lesson]] = []
    while len(batches) < max(MIN_STEPS, epochs * len(windows) / BATCH_SIZE):
        order = np.argsort(lengths * random.lognormal(sigma=0.2, size=len(windows)))
        starts = random.permutation(np.arange(0, len(windows), BATCH_SIZE))
        batches += [[windows[index] for index in order[start : start + BATCH_SIZE]] for start in starts]
    return batches


def _bag_weights(sizes: NDArray[np.int64]) -> Floats:
    return (np.maximum(sizes, 1) ** -0.5).astype(np.float32)


def _embedded(features: Features, table: NDArray[np.int8]) -> Floats:
    """Summing the stored integers is quicker than a sparse product, and spares SciPy's import."""
    sizes = features.bag_sizes
    starts = sizes.cumsum() - sizes
    sums = np.empty((len(sizes), table.shape[1]), dtype=np.float32)
    for bags in map(np.array, _groups(sizes.tolist(), NGRAMS_AT_ONCE)):
        places = np.arange(sizes[bags[-1]])[:, None]
        buckets = features.buckets.take(starts[bags] + places, mode="clip")
        sums[bags] = table.take(np.where(places < sizes[bags], buckets, -1), 0).sum(0, dtype=np.int32)
    sums *= (_bag_weights(sizes) * np.float32(EMBEDDING_STEP))[:, None]
    return sums


def _sampled_bags(
    features: Features, dropout: float, random: np.random.Generator
) -> tuple[NDArray, "csr_array"]:
    """The buckets left after dropout, and a matrix of bags by those buckets alone."""
    from scipy.sparse import csr_array

    kept = np.flatnonzero(random.random(len(features.buckets), dtype=np.float32) >= dropout)
    sizes = np.diff(np.searchsorted(kept, features.bag_sizes.cumsum()), prepend=0)
    is_seen = np.zeros(BUCKETS, dtype=bool)
    is_seen[features.buckets[kept]] = True
    seen = np.flatnonzero(is_seen)
    columns = np.empty(BUCKETS, dtype=np.int32)
    columns[seen] = np.arange(len(seen))
    weights = _bag_weights(features.bag_sizes) / (1 - dropout)
    cells = np.repeat(weights, sizes), columns[features.buckets[kept]]
    return seen, csr_array((*cells, np.append(0, sizes.cumsum()).astype(np.int32)), (len(sizes), len(seen)))
