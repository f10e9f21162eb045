"""The position-aware hierarchical attention network of Xu et al. (2020), section 3.2."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary

import numpy as np
import torch
from numpy.typing import NDArray
from thinc.api import ArgsKwargs, Model, xp2torch
from thinc.types import Floats2d
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from lawpipes.lang.judgment import Extent
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.neural.layers import Attention, BiGRU, wrap
from lawpipes.ml.prediction.neural.positions import relative_positions
from lawpipes.ml.prediction.neural.words import words
from lawpipes.text.cjk_sentences import split_sentences

# Sentences of like length are read together, so that little time goes to padding.
SENTENCES_AT_ONCE = 64


@dataclass
class Sentence:
    """Not a tuple, which thinc would search through for tensors at every step."""

    vectors: Tensor
    positions: Tensor
    words: list[Extent]


class Segmented(NamedTuple):
    sentences: list[list[Extent]]
    rows: Any  # of each word in the pipeline's static vectors; -1 for an unknown one
    positions: NDArray[np.int64]


# Every epoch asks again. The inner key is the most sentences and words.
_segmented: WeakKeyDictionary[Case, dict[tuple[int, int], Segmented]] = WeakKeyDictionary()


class HierarchicalAttention(nn.Module):
    def __init__(
        self,
        vector_width: int,
        position_width: int,
        width: int,
        blank_position: int,
        position_in_input: bool,
        position_in_attention: bool,
    ) -> None:
        super().__init__()
        self.position_in_input = position_in_input
        self.embed_position = nn.Embedding(blank_position + 1, position_width)
        self.word_gru = BiGRU(vector_width + position_width * position_in_input, width)
        self.word_attention = Attention(width, position_width * position_in_attention)
        self.sentence_gru = BiGRU(width, width)
        self.sentence_attention = Attention(width)

    def forward(self, cases: list[list[Sentence]]) -> Tensor:
        return self.read(cases)[0]

    def read(self, cases: list[list[Sentence]]) -> tuple[Tensor, Tensor, list[Tensor]]:
        """A vector for each case, the weights of its sentences, and those of each sentence's words."""
        flat = [sentence for case in cases for sentence in case]
        order = torch.tensor([len(sentence.vectors) for sentence in flat]).argsort()
        groups = [self.read_words([flat[n] for n in group]) for group in order.split(SENTENCES_AT_ONCE)]
        restore = order.argsort()
        encoded = torch.cat([vectors for vectors, _ in groups])[restore]
        word_weights = [row for _, weights in groups for row in weights.detach()]

        counts = [len(case) for case in cases]
        lengths = torch.tensor(counts, device=encoded.device)
        states = self.sentence_gru(pad_sequence(list(encoded.split(counts)), batch_first=True), lengths)
        vectors, sentence_weights = self.sentence_attention(states, lengths)
        return vectors, sentence_weights, [word_weights[n] for n in restore]

    def read_words(self, group: list[Sentence]) -> tuple[Tensor, Tensor]:
        inputs = pad_sequence([sentence.vectors for sentence in group], batch_first=True)
        positions = self.embed_position(
            pad_sequence([sentence.positions for sentence in group], batch_first=True)
        )
        lengths = torch.tensor([len(sentence.vectors) for sentence in group], device=inputs.device)
        if self.position_in_input:
            inputs = torch.cat([inputs, positions], dim=-1)
        return self.word_attention(self.word_gru(inputs, lengths), lengths, positions)


def hierarchical_encoder(
    network: HierarchicalAttention, vector_width: int, width: int, max_words: int, max_sentences: int
) -> Model[list[Case], Floats2d]:
    model = wrap(network, _convert_inputs)
    model.attrs.update(
        vector_width=vector_width, max_words=max_words, max_sentences=max_sentences, weigh=_weigh
    )
    model.set_dim("nO", width)
    return model


def _convert_inputs(
    model: Model, cases: list[Case], is_train: bool
) -> tuple[ArgsKwargs, Callable[[Any], list]]:
    return ArgsKwargs(([_sentences_of(model, case) for case in cases],), {}), lambda _: []


def _sentences_of(model: Model, case: Case) -> list[Sentence]:
    """At least one sentence of at least one word, since attention over nothing is undefined."""
    vocab, device = case.facts.vocab, model.shims[0].device  # type: ignore[attr-defined]
    if vocab.vectors_length != model.attrs["vector_width"]:
        raise ValueError(
            f"the hierarchical encoder needs word vectors of width {model.attrs['vector_width']}, and the "
            f"pipeline's have {vocab.vectors_length}; set paths.vectors (see scripts/train_vectors.py)"
        )
    limits, known = (model.attrs["max_sentences"], model.attrs["max_words"]), _segmented.setdefault(case, {})
    if limits not in known:
        known[limits] = _segment(case, *limits)
    sentences, rows, positions = known[limits]
    vectors = xp2torch(vocab.vectors.data[rows] * (rows >= 0)[:, None], device=device)
    lengths = list(map(len, sentences))
    steps = torch.as_tensor(positions, device=device)
    return list(map(Sentence, vectors.split(lengths), steps.split(lengths), sentences))


def _segment(case: Case, max_sentences: int, max_words: int) -> Segmented:
    facts = case.facts
    extents = split_sentences(facts.text)[:max_sentences] or [(0, 0)]
    sentences = [words(facts, sentence)[:max_words] or [sentence] for sentence in extents]
    texts = [facts.text[start:end].encode(errors="replace").decode() for start, end in chain(*sentences)]
    positions = [
        relative_positions([start for start, _ in sentence], case.mentions, blank=max_words)
        for sentence in sentences
    ]
    return Segmented(sentences, facts.vocab.vectors.find(keys=texts), np.concatenate(positions))


def _weigh(model: Model, cases: Sequence[Case], charges: Sequence[int]) -> NDArray[np.float32]:
    """Each word's share of the attention, spread over its characters. It is the same for every charge."""
    read = [_sentences_of(model, case) for case in cases]
    with torch.no_grad():
        _, sentence_weights, word_weights = model.shims[0]._model.read(read)
    found, rows = [np.zeros(len(case.facts.text), dtype=np.float32) for case in cases], iter(word_weights)
    for weights, sentences, shares in zip(found, read, sentence_weights.tolist(), strict=True):
        for sentence, share in zip(sentences, shares, strict=False):  # both kinds of row are padded
            for (start, end), weight in zip(sentence.words, next(rows).tolist(), strict=False):
                weights[start:end] = share * weight / max(1, end - start)
    return np.concatenate(found)
