"""What an encoder of the judgment predictor reads."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from lawpipes.lang.criminal_law import CriminalLaw, Measured, Naming
from lawpipes.lang.judgment import Extent
from lawpipes.text.clean import CleanText


@dataclass(frozen=True, eq=False)
class Facts:
    """The part of a judgment that tells what happened, cleaned. All its defendants share one.

    Encoders read `text`, the conduct. The grounds are read from `told`, which also has the asides.
    """

    vocab: Any  # the pipeline's, for an encoder that reads word vectors
    law: CriminalLaw
    text: str
    mentions: dict[str, list[Extent]]  # each defendant's name, and where `text` has it
    whole_judgment: bool = False  # whether the facts were cut from one, by us or by the user
    cleanings: tuple[CleanText, ...] = ()  # the steps from the source to `text`; the last starts from `told`
    spellings: dict[str, str] = field(default_factory=dict)  # of names, where the text's is not the user's

    def to_source(self, start: int, end: int) -> Extent:
        """The extent of the user's text behind `text[start:end]`."""
        return (
            self.told_to_source(*self.cleanings[-1].to_source(start, end)) if self.cleanings else (start, end)
        )

    def told_to_source(self, start: int, end: int) -> Extent:
        for cleaning in self.ways_back:
            start, end = cleaning.to_source(start, end)
        return start, end

    @cached_property
    def ways_back(self) -> list[CleanText]:
        """The steps from `told` back to the source that moved any offset."""
        return [step for step in self.cleanings[-2::-1] if step.cuts or step.mended != step.source]

    @property
    def told(self) -> str:
        return self.cleanings[-1].source if self.cleanings else self.text

    @cached_property
    def namings(self) -> list[Naming]:
        return self.law.namings(self.text, self.mentions)

    @cached_property
    def month(self) -> str:
        return self.law.month_of(self.text)

    def fitting_charge(self, charge: str) -> str | None:
        return self.law.fitting_charge(charge, self.told, self.month)

    @cached_property
    def grounds(self) -> dict[str | None, Measured]:
        spelt = {name: self.spellings.get(name, name) for name in self.mentions}
        found = self.law.read_grounds(self.told, list(dict.fromkeys(spelt.values())))
        return {name: found[spelling] for name, spelling in spelt.items()} or found


@dataclass(frozen=True, eq=False)
class Case:
    """One defendant in one set of facts. An encoder turns a list of these into one row each."""

    facts: Facts
    defendant: str | None
    known_charges: tuple[str, ...] = ()  # full names; only the head reads them

    @property
    def mentions(self) -> list[Extent]:
        return self.facts.mentions.get(self.defendant or "", [])
