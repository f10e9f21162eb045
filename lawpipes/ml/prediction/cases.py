"""What an encoder of the judgment predictor reads."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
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
_ZERO = np.uint32(ord("0"))


class Bag(NamedTuple):
    buckets: NDArray[np.uint32]
    values: Floats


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
    def codes(self) -> NDArray[np.uint32]:
        """The characters, with every digit a zero: dates and amounts hardly ever recur."""
        codes = code_points(self.text)
        return np.where(codes - _ZERO < 10, _ZERO, codes)

    @cached_property
    def ngrams(self) -> list[NDArray[np.uint32]]:
        return hashed_ngrams(self.codes, NGRAM_SIZES, BITS)

    @cached_property
    def bag(self) -> Bag:
        buckets = np.concatenate(self.ngrams)
        buckets.sort()
        # np.unique gives the same, at several times the cost for so few.
        bounds = np.concatenate([[True], buckets[1:] != buckets[:-1], [len(buckets) > 0]]).nonzero()[0]
        return Bag(buckets.take(bounds[:-1]), 1 + np.log(bounds[1:] - bounds[:-1], dtype=np.float32))

    @cached_property
    def clause_starts(self) -> NDArray[np.intp]:
        ends = (self.codes[:-1] == code_points(self.law.CLAUSE_ENDS)[:, None]).any(axis=0)
        return np.concatenate([[0], ends.nonzero()[0] + 1])


@dataclass(frozen=True, eq=False)
class Case:
    """One defendant in one set of facts. An encoder turns a list of these into one row each."""

    facts: Facts
    defendant: str | None
    known_charges: tuple[str, ...] = ()  # full names; only the head reads them

    @property
    def mentions(self) -> list[Extent]:
        return self.facts.mentions.get(self.defendant or "", [])
