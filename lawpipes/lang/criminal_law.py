"""What the judgment predictor asks of a legal system. A folder's `criminal_law` module answers it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, Protocol

from lawpipes.lang import optional_module
from lawpipes.lang.judgment import Judgment
from lawpipes.text.clean import CleanText


class TermRange(Protocol):
    @property
    def low(self) -> float: ...
    @property
    def high(self) -> float: ...
    def vector(self) -> list[int]:
        """1 for each term class that the range covers."""


class Charge(Protocol):
    @property
    def article(self) -> int: ...
    def term_range(self, serious: bool) -> TermRange: ...
    def is_serious(self, months: float) -> bool: ...


class Narrative(NamedTuple):
    """What happened, without what the court made of it."""

    clean: CleanText  # of `Judgment.text`
    whole_judgment: bool
    parties: list[str]  # the accused as a whole judgment lists them


class CriminalLaw(Hashable, Protocol):
    TERM_CLASSES: int
    DEFENDANT: str  # the title before a defendant's name
    CLAUSE_ENDS: str
    SENTENCE_ENDS: str

    def charges(self) -> Mapping[str, Charge]:
        """The statute's charges by their full names."""

    def term_class(self, months: float) -> int: ...

    def resolve_charge(self, wording: str) -> tuple[str, str | None]:
        """The full name, and the wording if it is narrower. An unknown charge is a ValueError."""

    def as_worded(self, name: str, facts: str) -> str: ...

    def charges_named(self, facts: str) -> set[str]: ...

    def seems_civil(self, facts: str) -> bool: ...

    def narrative(self, judgment: Judgment) -> Narrative: ...

    def find_accused(self, text: str, known: Iterable[str] = ()) -> list[str]: ...

    def find_mentions(self, text: str, names: Iterable[str]) -> dict[str, list[tuple[int, int]]]: ...

    def quantities(self, facts: str) -> Sequence[float]:
        """Amounts that bear on the term: always as many, none negative."""


@cache
def criminal_law(lang: str) -> CriminalLaw:
    return optional_module(lang, "criminal_law", "has no statute table to predict from in")  # type: ignore[return-value]


def gravest(law: CriminalLaw, names: Iterable[str]) -> Charge:
    """Of several charges, the one whose range sets the scale of the term."""
    charges = law.charges()
    return max(
        (charges[name] for name in names),
        key=lambda charge: (charge.term_range(False).high, charge.term_range(True).high),
    )
