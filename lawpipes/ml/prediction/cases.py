"""What an encoder of the judgment predictor reads."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.criminal_law import CriminalLaw, Measured
from lawpipes.lang.judgment import Extent
from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.text.clean import CleanText

NGRAM_SIZES = (1, 2)
BITS = 20
TEXTS_HASHED_AT_ONCE = 256  # their numbers must fit in the 12 bits above a bucket
_ZERO = np.uint32(ord("0"))


class Bag(NamedTuple):
    buckets: NDArray[np.uint32]
    values: Floats


class Hashed(NamedTuple):
    codes: NDArray[np.uint32]  # the characters, with every digit a zero: dates and amounts hardly ever recur
    ngrams: list[NDArray[np.uint32]]
    bag: Bag
    clause_starts: list[int]


@dataclass(frozen=True, eq=False)
class Facts:
    """The part of a judgment that tells what happened, cleaned. All its defendants share one.

    Encoders read `text`, the conduct. The grounds are read from `told`, which also has the asides.
    """

    vocab: Any  # the pipeline's, for an encoder that reads word vectors
    law: CriminalLaw
    text: str
    mentions: dict[str, list[Extent]]  # each defendant's name, and where `text` has it
    whole_judgment: bool = False  # whether the facts were cut from one
    cleanings: tuple[CleanText, ...] = ()  # the steps from the source to `text`; the last starts from `told`
    spellings: dict[str, str] = field(default_factory=dict)  # of names, where the text's is not the user's

    def to_source(self, start: int, end: int) -> Extent:
        """The extent of the user's text behind `text[start:end]`."""
        return (
            self.told_to_source(*self.cleanings[-1].to_source(start, end)) if self.cleanings else (start, end)
        )

    def told_to_source(self, start: int, end: int) -> Extent:
        for cleaning in reversed(self.cleanings[:-1]):
            start, end = cleaning.to_source(start, end)
        return start, end

    @property
    def told(self) -> str:
        return self.cleanings[-1].source if self.cleanings else self.text

    @cached_property
    def month(self) -> str:
        return self.law.month_of(self.text)

    @cached_property
    def replaced(self) -> Mapping[str, str | None]:
        return self.law.charges_replaced(self.told, self.month)

    @cached_property
    def grounds(self) -> dict[str | None, Measured]:
        spelt = {name: self.spellings.get(name, name) for name in self.mentions}
        found = self.law.read_grounds(self.told, list(dict.fromkeys(spelt.values())))
        return {name: found[spelling] for name, spelling in spelt.items()} or found

    @cached_property
    def hashed(self) -> Hashed:
        return _hashed([self])[0]

    @property
    def ngrams(self) -> list[NDArray[np.uint32]]:
        return self.hashed.ngrams

    @property
    def bag(self) -> Bag:
        return self.hashed.bag

    @property
    def clause_starts(self) -> list[int]:
        return self.hashed.clause_starts


def hash_together(many: Iterable[Facts]) -> None:
    """Work out `hashed` for them all, at a third of its cost one by one."""
    left = [facts for facts in many if "hashed" not in vars(facts)]
    for start in range(0, len(left), TEXTS_HASHED_AT_ONCE):
        part = left[start : start + TEXTS_HASHED_AT_ONCE]
        for facts, hashed in zip(part, _hashed(part), strict=True):
            vars(facts)["hashed"] = hashed


def _hashed(many: Sequence[Facts]) -> list[Hashed]:
    lengths = [len(facts.text) for facts in many]
    codes = code_points("".join([facts.text for facts in many]))
    codes = np.where(codes - _ZERO < 10, _ZERO, codes)
    singles, pairs = hashed_ngrams(codes, NGRAM_SIZES, BITS)

    # With its text's number above each bucket, one sort serves all the bags.
    firsts = np.arange(len(many) + 1, dtype=np.uint32) << BITS
    owners = firsts[:-1].repeat(lengths)
    keys = np.concatenate([owners | singles, (owners[1:] | pairs)[owners[1:] == owners[:-1]]])
    keys.sort()
    runs = np.concatenate([[True], keys[1:] != keys[:-1], [len(keys) > 0]]).nonzero()[0]
    keys = keys.take(runs[:-1])
    buckets, values = keys & (2**BITS - 1), 1 + np.log(runs[1:] - runs[:-1], dtype=np.float32)

    bounds = [0, *accumulate(lengths)]
    ends = (codes == code_points(many[0].law.CLAUSE_ENDS)[:, None]).any(axis=0).nonzero()[0]
    bags, clauses = keys.searchsorted(firsts).tolist(), ends.searchsorted(bounds).tolist()
    after = (ends + 1).tolist()
    return [
        Hashed(
            codes[start:end],
            [singles[start:end], pairs[start : max(start, end - 1)]],
            Bag(buckets[bags[n] : bags[n + 1]], values[bags[n] : bags[n + 1]]),
            [0, *[at - start for at in after[clauses[n] : clauses[n + 1]] if at < end]],
        )
        for n, (start, end) in enumerate(pairwise(bounds))
    ]


@dataclass(frozen=True, eq=False)
class Case:
    """One defendant in one set of facts. An encoder turns a list of these into one row each."""

    facts: Facts
    defendant: str | None
    known_charges: tuple[str, ...] = ()  # full names; only the head reads them

    @property
    def mentions(self) -> list[Extent]:
        return self.facts.mentions.get(self.defendant or "", [])
