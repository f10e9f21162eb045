"""What an encoder of the judgment predictor reads."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray
from spacy.tokens import Doc

from lawpipes.lang.criminal_law import CriminalLaw
from lawpipes.lang.judgment import Extent
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.text.clean import CleanText

NGRAM_SIZES = (1, 2)
BITS = 20
_ZERO = np.uint32(ord("0"))


@dataclass(frozen=True, eq=False)
class Facts:
    """The part of a Doc that tells what happened, cleaned. All its defendants share one."""

    doc: Doc
    law: CriminalLaw
    text: str
    mentions: dict[str, list[Extent]]  # each defendant's name, and where `text` has it
    whole_judgment: bool = False  # whether the facts were cut from one
    cleanings: tuple[CleanText, ...] = ()  # the steps from `doc.text` to `text`

    def to_source(self, start: int, end: int) -> Extent:
        """The extent of `doc.text` behind `text[start:end]`."""
        for cleaning in reversed(self.cleanings):
            start, end = cleaning.to_source(start, end)
        return start, end

    @cached_property
    def codes(self) -> NDArray[np.uint32]:
        """The characters, with every digit a zero: dates and amounts hardly ever recur."""
        codes = code_points(self.text)
        return np.where(codes - _ZERO < 10, _ZERO, codes)

    @cached_property
    def ngrams(self) -> list[NDArray[np.uint32]]:
        return hashed_ngrams(self.codes, NGRAM_SIZES, BITS)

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
