"""The facts as they concern one defendant: the n-gram encoder's position feature."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import log
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.criminal_law import Role
from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.hashing import BITS, NGRAM_SIZES, Bags, Hashed, Places, gathered, owners_of

# Private-use characters that stand for the names, so that "hired THIS" differs from "THIS hired".
# They are for other people, for this defendant alone, and for a list that includes them.
MARKS = np.array([0xE001, 0xE000, 0xE002])
# How much a clause concerns the defendant: a row for each mark, and a column for each `Role`
CONCERN = np.outer([0, 1, 0.7], [1, 0.8, 0.35])
# What is left of that in each further sentence
NEW_SENTENCE = 0.3
# The `standing` of a sole defendant
ALONE = np.zeros(5, dtype=np.float32)
# Bounds the memory that long facts with many defendants take.
CHARACTERS_AT_ONCE = 60_000


class Views(NamedTuple):
    """The facts of several cases, end to end, with each name or list of names shrunk to one mark."""

    ngrams: NDArray[np.uint32]  # those of each character in turn
    clauses: Places  # the bounds of each clause in `ngrams`
    closeness: Floats  # of each clause
    cases: Places  # the bounds of each case among the clauses

    def bags(self, wanted: NDArray[np.bool_]) -> Bags:
        """Each case's n-grams by their closeness. The bags of the cases that are not `wanted` are empty."""
        owners = owners_of(self.cases)
        close = ((self.closeness > 0.01) & wanted.take(owners)).nonzero()[0]
        places, bounds = gathered(self.clauses, close)
        clauses, buckets = close.take(owners_of(bounds)), self.ngrams.take(places)
        # With the clause below the key, a plain sort brings each n-gram's closeness along.
        below = len(owners).bit_length()
        keys = ((owners.take(clauses) << BITS | buckets) << below | clauses)[buckets > 0]
        keys.sort()
        weights, keys = self.closeness.take(keys & (2**below - 1)), keys >> below
        firsts = np.diff(keys, prepend=-1).nonzero()[0]
        return Bags.of_keys(keys.take(firsts), np.log1p(2 * np.add.reduceat(weights, firsts)), len(wanted))


class Tellings:
    """A copy of its facts for each case, end to end, and where they name the defendants.

    Without `position`, no name is marked and every clause concerns everyone.
    """

    def __init__(self, cases: Sequence[Case], hashed: Hashed, position: bool) -> None:
        self.cases, self.position = cases, position
        texts = np.array([hashed.rows[case.facts] for case in cases])
        self.places, self.bounds = gathered(hashed.bounds, texts)
        self.codes = hashed.codes.take(self.places)
        clauses, self.case_clauses = gathered(hashed.text_clauses, texts)
        self.owners = owners_of(self.case_clauses)
        shifts = self.bounds[:-1] - hashed.bounds.take(texts)
        self.clause_starts = hashed.clauses.take(clauses) + shifts.take(self.owners)

    @cached_property
    def _namings(self) -> Places:
        """Rows, in text order: where each starts and ends, the number of its mark, and its role."""
        found: list[int] = []
        for case, at in zip(self.cases, self.bounds.tolist(), strict=False) if self.position else ():
            for start, end, names, role in case.facts.namings:
                found += at + start, at + end, case.defendant in names and 1 + (len(names) > 1), role
        return np.array(found, dtype=np.intp).reshape(-1, 4).T

    def closeness(self) -> Floats:
        """From 0 to 1, how much each clause concerns its case's defendant."""
        count = len(self.owners)
        if not self.position:
            return np.ones(count, dtype=np.float32)
        starts, _, marks, roles = self._namings
        clauses = self.clause_starts.searchsorted(starts, "right") - 1
        told = np.zeros(count)
        np.maximum.at(told, clauses, CONCERN[marks, roles])

        # Other clauses go on about those who last acted.
        turns = clauses[(roles == Role.ACTS) | ((roles == Role.JOINS) & (marks > 0))]
        last = np.zeros(count, dtype=np.intp)
        last[turns], last[self.case_clauses[:-1]] = turns, self.case_clauses[:-1]
        np.maximum.accumulate(last, out=last)
        sentence_ends = code_points(self.cases[0].facts.law.SENTENCE_ENDS)[:, None]
        sentences = (self.codes.take(self.clause_starts - 1) == sentence_ends).any(axis=0).cumsum()
        weights = np.maximum(told, told.take(last) * NEW_SENTENCE ** (sentences - sentences.take(last)))
        unnamed_alone = np.array([len(case.facts.mentions) < 2 and not case.mentions for case in self.cases])
        return (weights + unnamed_alone.take(self.owners)).astype(np.float32)

    def views(self) -> Views:
        namings = self._namings
        firsts, ends, marks, _ = namings[:, namings[1] > namings[0]]
        codes, kept = self.codes.copy(), np.ones(len(self.codes), dtype=bool)
        codes[ends - 1] = MARKS.take(marks)
        extents = np.column_stack([firsts, ends - 1]).ravel()
        kept[gathered(extents, np.arange(0, len(extents), 2))[0]] = False
        places = kept.nonzero()[0]
        clauses = places.searchsorted(np.append(self.clause_starts, len(codes)))
        ngrams = np.zeros((len(places), len(NGRAM_SIZES)), dtype=np.uint32)
        ngrams[:, 0], ngrams[:-1, 1] = hashed_ngrams(codes.take(places), NGRAM_SIZES, BITS)
        ngrams[clauses.take(self.case_clauses[1:]) - 1, 1] = 0  # no pair spans two cases
        return Views(ngrams.ravel(), len(NGRAM_SIZES) * clauses, self.closeness(), self.case_clauses)


def tellings_of(cases: Sequence[Case], hashed: Hashed, position: bool) -> Iterator[tuple[slice, Tellings]]:
    """Part by part."""
    start = size = 0
    for end, case in enumerate(cases, 1):
        size += len(case.facts.text)
        if size > CHARACTERS_AT_ONCE or end == len(cases):
            yield slice(start, end), Tellings(cases[start:end], hashed, position)
            start, size = end, 0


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
    return [1, *map(log, [count, share, 1 + before, 1 + after])]
