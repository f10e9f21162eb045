"""The facts as they concern one defendant: the n-gram encoder's position feature."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import hashed_ngrams
from lawpipes.ml.prediction.cases import BITS, NGRAM_SIZES, Bag, Case

# Private-use characters that stand for the names, so that "hired THIS" differs from "THIS hired".
THIS, OTHER = 0xE000, 0xE001
# How much a clause concerns a defendant who is its first name, or a later one, beside others
LEADING, FOLLOWING = 0.7, 0.35
# A clause that names nobody goes on about the last one's people; less so in a new sentence.
NEW_SENTENCE = 0.3
# The `standing` of a sole defendant
ALONE = np.zeros(5, dtype=np.float32)
EMPTY_BAG = Bag(np.zeros(0, dtype=np.uint32), np.zeros(0, dtype=np.float32))
# Bounds the memory that long facts with many defendants take.
CHARACTERS_AT_ONCE = 60_000


class Views(NamedTuple):
    """The facts of several cases, end to end, with each name and its title shrunk to one mark."""

    ngrams: NDArray[np.uint32]  # those of each character in turn
    clauses: NDArray[np.intp]  # the bounds of each clause in `ngrams`
    closeness: Floats  # of each clause
    cases: list[int]  # the bounds of each case among the clauses

    def bag(self, number: int) -> Bag:
        """One case's n-grams by their closeness."""
        first, last = self.cases[number : number + 2]
        bounds = self.clauses[first : last + 1]
        counts = self.closeness[first:last].repeat(bounds[1:] - bounds[:-1])[:-1]
        close = counts > 0.01
        buckets, numbers = np.unique(self.ngrams[bounds[0] : bounds[-1] - 1][close], return_inverse=True)
        return Bag(buckets, np.log1p(2 * np.bincount(numbers, counts[close]), dtype=np.float32))


def views_of(cases: Sequence[Case], position: bool) -> Iterator[tuple[Sequence[Case], Views]]:
    """Part by part. Without `position`, no name is marked and every clause concerns everyone."""
    start = size = 0
    for end, case in enumerate(cases, 1):
        size += len(case.facts.text)
        if size > CHARACTERS_AT_ONCE or end == len(cases):
            yield cases[start:end], _views(cases[start:end], position)
            start, size = end, 0


def _views(cases: Sequence[Case], position: bool) -> Views:
    codes = np.concatenate([case.facts.hashed.codes for case in cases])
    kept = np.ones(len(codes), dtype=bool)
    starts: list[int] = []
    weights: list[float] = []
    offset = 0
    for case in cases:
        facts, title = case.facts, case.facts.law.DEFENDANT
        for name, found in facts.mentions.items() if position else ():
            for start, end in found:
                kept[
                    offset + start - len(title) * facts.text.endswith(title, 0, start) : offset + end - 1
                ] = False
                codes[offset + end - 1] = THIS if name == case.defendant else OTHER
        starts += [offset + start for start in facts.clause_starts]
        weights += closeness(case) if position else [1] * len(facts.clause_starts)
        offset += len(facts.text)
    places = kept.nonzero()[0]
    clauses = places.searchsorted([*starts, offset])
    bounds = [0, *accumulate(len(case.facts.clause_starts) for case in cases)]
    ngrams = np.zeros((len(places), len(NGRAM_SIZES)), dtype=np.uint32)
    ngrams[:, 0], ngrams[:-1, 1] = hashed_ngrams(codes.take(places), NGRAM_SIZES, BITS)
    ngrams[clauses.take(bounds[1:]) - 1, 1] = 0  # no pair spans two cases
    return Views(ngrams.ravel(), len(NGRAM_SIZES) * clauses, np.array(weights, dtype=np.float32), bounds)


def closeness(case: Case) -> list[float]:
    """From 0 to 1, how much each clause concerns the defendant."""
    facts = case.facts
    starts, text, sentence_ends = facts.clause_starts, facts.text, facts.law.SENTENCE_ENDS
    if not case.mentions:
        return [float(len(facts.mentions) < 2)] * len(starts)
    named: dict[int, list[bool]] = {}
    for start, name in sorted(
        [(start, name) for name, found in facts.mentions.items() for start, _ in found]
    ):
        named.setdefault(starts[bisect_right(starts, start) - 1], []).append(name == case.defendant)
    weights, weight = [], 0.0
    for start in starts:
        if start in named:
            own = named[start]
            weight = 1 if all(own) else LEADING if own[0] else FOLLOWING * any(own)
        elif text[start - 1] in sentence_ends:
            weight *= NEW_SENTENCE
        weights.append(weight)
    return weights


def standing(case: Case) -> list[float]:
    """How many defendants there are, and how early, late and often the facts name this one."""
    others = [
        start for name, found in case.facts.mentions.items() if name != case.defendant for start, _ in found
    ]
    count = len(case.facts.mentions)
    if count < 2:
        return ALONE.tolist()
    first, last = (case.mentions[0][0], case.mentions[-1][0]) if case.mentions else (len(case.facts.text), 0)
    share = (len(case.mentions) + 0.5) / (len(others) / (count - 1) + 0.5)
    before, after = sum(start < first for start in others), sum(start > last for start in others)
    return [1, *np.log([count, share, 1 + before, 1 + after])]
