"""The seam between a legal system's rules and the sentence classifier that checks them."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from typing import NamedTuple, Protocol

from lawpipes.lang.cues import Role
from lawpipes.lang.judgment import Judgment


class Scored(NamedTuple):
    """A sentence about a punishment. The offsets are into `Judgment.text`."""

    start: int
    end: int
    role: Role
    score: float  # that it imposes something
    states_term: float  # that it states the first defendant's prison term


class SecondReader(Protocol):
    identity: Hashable  # equal for readers that give the same results

    def read(self, judgment: Judgment) -> list[Scored]: ...


def term_sentence(sentences: Iterable[Scored]) -> Scored | None:
    """The one that most likely states the prison term."""
    actual = (sentence for sentence in sentences if sentence.role == Role.ACTUAL)
    return max(actual, key=lambda sentence: sentence.states_term, default=None)


class TwiceRead(Judgment):
    """A judgment whose rules ask a second reader where they are unsure: the shipped one, or the user's."""

    _reader: SecondReader | None = None

    def read_with(self, reader: SecondReader) -> None:
        """Forgets what was worked out with the help of another reader."""
        if self._reader and self._reader.identity != reader.identity:
            for name in [n for n in vars(self) if isinstance(getattr(type(self), n, None), cached_property)]:
                delattr(self, name)
        self._reader = reader

    @cached_property
    def punishment_sentences(self) -> list[Scored]:
        if self._reader is None:
            # Most texts never get here, and NumPy is slow to import.
            from lawpipes.ml.roles.classifier import shipped_classifier

            self._reader = shipped_classifier(self.lang)
        return self._reader.read(self)
