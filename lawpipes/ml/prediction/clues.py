"""What the n-gram encoder's network is told of each likely label, for a batch of cases at once."""

from collections.abc import Sequence
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.activations import softmax
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.experts import Experts, kind_of
from lawpipes.ml.prediction.hashing import BITS, NGRAM_SIZES, Bags, hashed_for, owners_of
from lawpipes.ml.prediction.opinions import Opinions

CANDIDATES = 16
# The sum of the models' scores, times this, is roughly a logit.
SHARPNESS = 2.0
# Only the charges with this rough chance have their elements looked for: about three a case.
WORTH_READING = 0.002
# Long facts tell of most elements in passing, or of someone else. At this many characters they count half.
HALF_TELLING = 600


class Clues(NamedTuple):
    """Of a list of cases."""

    rows: NDArray[np.intp]  # the case of each candidate, ascending
    candidates: NDArray[np.intp]  # numbers of charges and wordings
    labels: Floats  # a row for each candidate, which starts with the score of the facts as a whole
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
    def name_pairs(self) -> tuple[np.ndarray, np.ndarray, Floats]:
        """The number of each bucket among the character pairs of the charges' names, from 1; each label's
        numbers, padded with zeros; and one pair's share of each label's name."""
        pairs = [
            set(hashed_ngrams(code_points(n), NGRAM_SIZES, BITS)[-1].tolist()) for n in self.charge_numbers
        ]
        buckets = sorted(set().union(*pairs))
        numbers = np.zeros(2**BITS, dtype=np.uint16)
        numbers[buckets] = np.arange(1, len(buckets) + 1)
        of_labels = np.zeros((len(self.arrays["commonness"]), max(map(len, pairs))), dtype=np.intp)
        for row, found in zip(of_labels, pairs, strict=False):
            row[: len(found)] = numbers[sorted(found)]
        return numbers, of_labels, 1 / np.count_nonzero(of_labels, axis=1).clip(min=1).astype(np.float32)

    def clues(self, cases: Sequence[Case], experts: Experts, position: bool) -> Clues:
        hashed, _ = hashed_for(cases)
        many, found, count = list(hashed.rows), Opinions(hashed, experts, position), len(self.charge_numbers)
        named = self._named(many)[found.texts]
        overall = (found.facts + found.defendant + named)[:, :count]
        if found.clauses is not None:
            overall += found.clauses + found.contrast[:, :count]

        asked = np.array([found.row_of(case) for case in cases])
        chances = overall[asked]
        kept = chances >= np.sort(chances)[:, -min(count, CANDIDATES), None]
        rows, candidates = kept.take(self.arrays["charge_of_label"], axis=1).nonzero()
        at = asked[rows], candidates
        labels = [
            found.facts[at],
            _leads(found.facts, count, at),
            self._name_shares(hashed.bags, found.texts[at[0]], candidates),
            named[at],
            self.arrays["commonness"][candidates],
            candidates >= count,
            found.defendant[at],
            _leads(found.defendant, count, at),
            found.own[at],
            found.own_lead[at],
            *found.places[at[0], :-1].T,
        ]
        told = np.log1p([[*f.law.quantities(f.text), len(f.text), f.whole_judgment] for f in many])
        of_cases = [found.terms, told[found.texts], found.places]
        if experts.by_kind is not None:
            kinds = np.array([kind_of(case.facts, position) for case in cases])[rows]
            labels += [experts.by_kind[kinds, candidates], kinds % 2, found.contrast[at]]
            charges = self.arrays["charge_of_label"][candidates]
            *joint, rough = _joint(found, overall, (at[0], charges))
            if "reads_elements" in self.arrays:
                labels += self._elements(many, found.texts[at[0]], charges, rough > WORTH_READING)
            labels += [*joint, rough]
            of_cases.insert(0, found.figures[:, :-1])
        return Clues(
            rows, candidates, np.array(labels, np.float32).T, np.hstack(of_cases, dtype=np.float32)[asked]
        )

    def _named(self, many: Sequence[Facts]) -> Floats:
        """1 for each charge that the facts name."""
        named = np.zeros((len(many), len(self.arrays["commonness"])), dtype=np.float32)
        for row, facts in enumerate(many):
            for name in facts.law.charges_named(facts.text) & self.charge_numbers.keys():
                named[row, self.charge_numbers[name]] = 1
        return named

    def _elements(
        self, many: Sequence[Facts], texts: np.ndarray, charges: np.ndarray, wanted: np.ndarray
    ) -> list[Floats]:
        """What each text tells of its charge's elements, and how long it is."""
        names, tell = list(self.charge_numbers), many[0].law.elements_told
        pairs = list(zip(texts[wanted].tolist(), charges[wanted].tolist(), strict=True))
        found = {(text, charge): tell(names[charge], many[text].text) for text, charge in set(pairs)}
        clues = np.zeros((len(texts), 3), dtype=np.float32)
        clues[wanted] = np.reshape([found[pair] for pair in pairs], (-1, 3))
        told, missing, against = clues.T
        lengths = np.array([len(facts.text) for facts in many], dtype=np.float32).take(texts)
        trust = 1 / (1 + (lengths / HALF_TELLING) ** 2)
        return [*trust * [told, missing, against, np.sign(told) * (missing == 0)], np.log1p(lengths)]

    def _name_shares(self, bags: Bags, texts: np.ndarray, labels: np.ndarray) -> Floats:
        """The share of the character pairs of each label's name that its text has."""
        numbers, of_labels, shares = self.name_pairs
        present = np.zeros((len(bags.bounds) - 1, of_labels.max(initial=0) + 1), dtype=bool)
        present.put(owners_of(bags.bounds) * present.shape[1] + numbers.take(bags.buckets), True)
        present[:, 0] = False
        places = of_labels.take(labels, axis=0) + (texts * present.shape[1])[:, None]
        return np.count_nonzero(present.take(places), axis=1) * shares.take(labels)


def _joint(found: Opinions, overall: Floats, at: tuple[Any, Any]) -> list[Floats]:
    """The clause network's view of these charges, and what all the models make of the co-defendants.

    The last clue is the charge's rough chance.
    """
    count = overall.shape[1]
    chances = softmax(SHARPNESS * overall)
    partners, bond = found.of_partners(chances)
    return [
        _leads(found.clauses, count, at),
        found.clauses[at] - found.clauses.mean(axis=1)[at[0]],
        _leads(overall, count, at),
        _leads(found.of_others(overall), count, at),
        found.of_others(chances)[at],
        partners[at],
        bond[at[0]],
        found.figures[at[0], -1] * found.places[at[0], 0],
        chances[at],
    ]


def _leads(scores: Floats, charges: int, at: tuple[Any, Any]) -> Floats:
    """How far each score at these places is above that of the best other charge."""
    ranked, own = np.sort(scores[:, :charges]), scores[at]
    best, runner_up = ranked[:, -1].take(at[0]), ranked[:, -min(2, charges)].take(at[0])
    return own - np.where(own == best, runner_up, best)
