"""What the judgment predictor asks of a legal system. A folder's `criminal_law` module answers it."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from enum import IntEnum
from functools import cache
from typing import NamedTuple, Protocol

from lawpipes.grounds import Grounds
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
    @property
    def chapter(self) -> int: ...
    @property
    def current_name(self) -> str: ...
    def term_range(self, serious: bool) -> TermRange: ...
    def is_serious(self, months: float) -> bool: ...


class Narrative(NamedTuple):
    """What happened, without what the court made of it."""

    clean: CleanText  # of `Judgment.text`
    whole_judgment: bool
    parties: list[str]  # the accused as a whole judgment lists them


class Role(IntEnum):
    """Of those whom a clause names."""

    ACTS = 0
    JOINS = 1  # is hired or brought in, and then acts too
    OBJECT = 2  # is only spoken of


class Naming(NamedTuple):
    """Where the facts name a defendant, or a list of them, with any title."""

    start: int
    end: int
    names: tuple[str, ...]
    role: Role = Role.ACTS


class Measures(Protocol):
    """What thresholds are set on."""

    def __getitem__(self, name: str, /) -> float | None:
        """None if the facts don't give it."""


class Measured(NamedTuple):
    grounds: Grounds
    measures: Measures


class Allowed(NamedTuple):
    """The terms that the law allows one defendant."""

    tiers: Sequence[TermRange]  # those that the facts leave open, the lightest first
    lowest: float  # below the first of them only on `mitigating` grounds
    lowest_possible: float  # on a ground that such facts often leave out
    highest: float
    longest_fixed: float  # short of life
    life_chance: float | None  # where the facts are too short for their wording to tell it
    provision: str
    basis: str  # what decides the tier, or why it stays open
    grounds_for_less: list[str]
    longest_suspended: float
    suspension_odds: float  # the factor by which the prosecution's recommendation moves them
    fined: bool
    fines: Sequence[tuple[float, float]]  # the least and the most in each of `tiers`, if one is compulsory
    least_fine: float  # for a term below them
    lightest_ends: float  # the top of the gravest charge's lightest tier, whether open or not
    reach: float | None  # the logarithm of the deciding figure over the threshold of the first heavier tier
    toward_next: (
        float  # from 0 to 1, through the band in which local thresholds for the second of `tiers` lie
    )
    caution: str | None  # why the first charge may not lie in law, such as too small a sum

    @property
    def mitigating(self) -> list[str]:
        """The grounds for less, if there is a least term to go below."""
        return self.grounds_for_less if self.tiers[0].low else []


class CriminalLaw(Hashable, Protocol):
    TERM_CLASSES: int
    LONGEST_SUSPENDED: int
    CLAUSE_ENDS: str
    SENTENCE_ENDS: str

    def charges(self) -> Mapping[str, Charge]:
        """The statute's charges by their full names."""

    def term_class(self, months: float) -> int: ...

    def resolve_charge(self, wording: str) -> tuple[str, str | None]:
        """The full name, and the wording if it is narrower. An unknown charge is a ValueError."""

    def as_worded(self, name: str, facts: str) -> str: ...

    def charges_named(self, facts: str) -> set[str]: ...

    def elements_told(self, charge: str, facts: str) -> tuple[int, int, int]:
        """How many of its elements are told, how many are not, and whether anything speaks against it."""

    def without_rivals(self, names: Sequence[str], facts: str) -> tuple[str, ...]:
        """Of charges that can only be other names for one act, the first."""

    def seems_civil(self, facts: str) -> bool: ...

    def narrative(self, judgment: Judgment) -> Narrative: ...

    def find_accused(self, text: str, known: Iterable[str] = ()) -> list[str]: ...

    def names_anyone(self, facts: str) -> bool:
        """Other than a victim, with or without a defendant's title."""

    def find_mentions(self, text: str, names: Iterable[str]) -> dict[str, list[tuple[int, int]]]: ...

    def namings(self, facts: str, mentions: Mapping[str, Sequence[tuple[int, int]]]) -> list[Naming]: ...

    def asides(self, facts: str, with_grounds: bool) -> list[tuple[int, int]]:
        """What is not the conduct, in order: earlier convictions, and if asked, amounts and surrender."""

    def month_of(self, facts: str) -> str:
        """When the facts happened, as 2021-03."""

    def fitting_charge(self, charge: str, facts: str, month: str) -> str | None:
        """The charge if it fits the date and the deed, or else the one that takes its place, if any."""

    def has_episodes(self, facts: str) -> bool:
        """Whether a later sentence opens with a date, as the account of another deed does."""

    def is_lay(self, facts: str) -> bool:
        """Whether they are a few lines or a consultation, and no court's or prosecutor's full account."""

    def read_grounds(self, facts: str, accused: Sequence[str]) -> dict[str | None, Measured]:
        """Of each of the accused, or of None if there are none."""

    def allowed(
        self, names: Sequence[str], facts: str, month: str, measures: Measures, grounds: Grounds
    ) -> Allowed: ...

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
