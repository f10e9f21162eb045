"""What an encoder of the judgment predictor reads."""

from dataclasses import dataclass

from spacy.tokens import Doc

Extent = tuple[int, int]


@dataclass(frozen=True, eq=False)
class Facts:
    """The part of a Doc that tells what happened. All its defendants share one."""

    doc: Doc
    start: int  # where `text` begins in `doc.text`
    text: str
    mentions: dict[str, list[Extent]]  # each defendant's name, and where `text` has it


@dataclass(frozen=True, eq=False)
class Case:
    """One defendant in one set of facts. An encoder turns a list of these into one row each."""

    facts: Facts
    defendant: str | None
    known_charges: tuple[int, ...] = ()  # label numbers; training gives the true charges here

    @property
    def mentions(self) -> list[Extent]:
        return self.facts.mentions.get(self.defendant or "", [])
