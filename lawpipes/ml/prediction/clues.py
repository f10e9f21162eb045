"""What the n-gram encoder's network is told of each likely label, for a batch of cases at once."""

from collections.abc import Sequence
from enum import IntEnum
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.prediction.cases import BITS, NGRAM_SIZES, Case, Facts
from lawpipes.ml.prediction.defendant_view import ALONE, standing
from lawpipes.ml.prediction.experts import Experts, own_bag, presence

CANDIDATES = 16


class Clue(IntEnum):
    """The defendant's standing follows these."""

    FACTS = 0  # the score of the facts as a whole ...
    FACTS_LEAD = 1  # ... and its lead over the best other charge's
    NAME_SHARE = 2  # of the character pairs of the charge's name, in the facts
    NAMED = 3
    COMMONNESS = 4
    IS_WORDING = 5
    DEFENDANT = 6
    DEFENDANT_LEAD = 7
    OWN_CLAUSES = 8
    OWN_LEAD = 9  # over the other defendants' clauses


class Clues(NamedTuple):
    """Of a list of cases."""

    rows: NDArray[np.intp]  # the case of each candidate, ascending
    candidates: NDArray[np.intp]  # numbers of charges and wordings
    labels: Floats  # a row for each candidate
    cases: Floats  # a row for each case

    def split(self) -> list["Clues"]:
        bounds = np.searchsorted(self.rows, range(len(self.cases) + 1)).tolist()
        parts = map(slice, bounds, bounds[1:])
        return [
            Clues(0 * self.rows[part], self.candidates[part], self.labels[part], self.cases[row : row + 1])
            for row, part in enumerate(parts)
        ]

    @classmethod
    def joined(cls, singles: Sequence["Clues"]) -> "Clues":
        rows, *others = zip(*singles, strict=True)
        return cls(np.repeat(range(len(rows)), list(map(len, rows))), *map(np.concatenate, others))


class Reader:
    """The fitted part of the encoder."""

    def __init__(self, arrays: Arrays) -> None:
        self.arrays = arrays
        self.held_out: dict[tuple[str, str | None], Clues] = {}  # of the training cases; never saved

    @cached_property
    def experts(self) -> Experts:
        return Experts.from_arrays(self.arrays)

    @cached_property
    def charge_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.arrays["charges"].tolist())}

    @cached_property
    def name_pairs(self) -> tuple[np.ndarray, Floats]:
        """Each bucket's row in a matrix of the share that a character pair has in each charge's name."""
        pairs = [hashed_ngrams(code_points(name), NGRAM_SIZES, BITS)[-1] for name in self.charge_numbers]
        buckets = np.unique(np.concatenate(pairs))
        rows = np.zeros(2**BITS, dtype=np.uint16)
        rows[buckets] = np.arange(1, len(buckets) + 1)
        shares = np.zeros((len(buckets) + 1, len(self.arrays["commonness"])), dtype=np.float32)
        for number, found in enumerate(pairs):
            shares[rows[found], number] = 1 / len(set(found))
        return rows, shares

    def clues(self, cases: Sequence[Case], experts: Experts, position: bool) -> Clues:
        count = len(self.charge_numbers)
        numbers = {facts: n for n, facts in enumerate(dict.fromkeys(case.facts for case in cases))}
        texts = np.array([numbers[case.facts] for case in cases])
        scores, name_shares, named, terms, told = (
            np.array(part, dtype=np.float32)[texts]
            for part in zip(*(self._of_facts(facts, experts) for facts in numbers), strict=True)
        )
        defendant, own, own_lead = np.zeros((3, *scores.shape), dtype=np.float32)
        places = np.tile(ALONE, (len(cases), 1))
        several = {f: _of_defendants(f, experts) for f in numbers if position and len(f.mentions) > 1}
        for row, case in enumerate(cases):
            if case.facts in several:
                defendant[row], own[row], own_lead[row], term = several[case.facts][case.defendant]
                terms[row] += term
                places[row] = standing(case)

        chances = (scores + defendant + named)[:, :count]
        kept = chances >= np.sort(chances)[:, -min(count, CANDIDATES), None]
        at = rows, candidates = kept.take(self.arrays["charge_of_label"], axis=1).nonzero()
        labels = np.empty((len(rows), len(Clue) + len(ALONE) - 1), dtype=np.float32)
        labels[:, Clue.FACTS] = scores[at]
        labels[:, Clue.FACTS_LEAD] = _leads(scores, count, at)
        labels[:, Clue.NAME_SHARE] = name_shares[at]
        labels[:, Clue.NAMED] = named[at]
        labels[:, Clue.COMMONNESS] = self.arrays["commonness"][candidates]
        labels[:, Clue.IS_WORDING] = candidates >= count
        labels[:, Clue.DEFENDANT] = defendant[at]
        labels[:, Clue.DEFENDANT_LEAD] = _leads(defendant, count, at)
        labels[:, Clue.OWN_CLAUSES] = own[at]
        labels[:, Clue.OWN_LEAD] = own_lead[at]
        labels[:, len(Clue) :] = places[rows, :-1]
        return Clues(rows, candidates, labels, np.hstack([terms, np.log1p(told), places]))

    def _of_facts(self, facts: Facts, experts: Experts) -> tuple[Any, ...]:
        """The clues that all its defendants share."""
        rows, shares = self.name_pairs
        found = rows.take(facts.bag.buckets)
        named = np.zeros(shares.shape[1], dtype=np.float32)
        for name in facts.law.charges_named(facts.text) & self.charge_numbers.keys():
            named[self.charge_numbers[name]] = 1
        return (
            experts.of_facts(facts.bag),
            shares.take(found[found > 0], axis=0).sum(axis=0),
            named,
            experts.term.apply(presence(facts.bag)),
            [*facts.law.quantities(facts.text), len(facts.text), facts.whole_judgment],
        )


def _of_defendants(facts: Facts, experts: Experts) -> dict[str | None, tuple[Any, ...]]:
    """Each one's score, the part of it from their own clauses, its lead over the others', and their term."""
    bags = [own_bag(Case(facts, name)) for name in facts.mentions]
    shared, owns = experts.shared.apply(facts.bag), [experts.own.apply(bag) for bag in bags]
    everyone = sum(owns)
    return {
        name: (shared + own, own, own - (everyone - own) / (len(bags) - 1), experts.own_term.apply(bag))
        for name, own, bag in zip(facts.mentions, owns, bags, strict=True)
    }


def _leads(scores: Floats, charges: int, at: tuple[Any, Any]) -> Floats:
    """How far each score at these places is above that of the best other charge."""
    ranked = np.sort(scores[:, :charges])
    best, runner_up = ranked[at[0], -1], ranked[at[0], -min(2, charges)]
    return scores[at] - np.where(scores[at] == best, runner_up, best)
