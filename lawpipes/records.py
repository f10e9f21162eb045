"""What users get back. docs/records.md says what each field means."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any, Self

from lawpipes.grounds import Grounds


class Status(StrEnum):
    OK = "ok"
    NO_PUNISHMENT = "no_punishment"
    UNREAD = "unread"


class Reason(StrEnum):
    """Why a text has no punishment."""

    ACQUITTAL = "acquittal"
    DISCONTINUED = "discontinued"  # the prosecution ended without a verdict: 免訴, 不受理, 终止审理
    UPHELD = "upheld"  # a criminal appeal was dismissed or withdrawn, so another court's decision stands
    APPROVED = "approved"  # another court's sentence was approved on review, as a death sentence must be
    REMANDED = "remanded"
    CONVICTION_ONLY = "conviction_only"  # a verdict, whose sentence is a later document
    PROCEDURAL = "procedural"  # any other criminal ruling: detention, bail, costs, commutation
    CIVIL = "civil"  # or administrative
    NO_JUDGMENT = "no_judgment"  # other text, or an excerpt that imposes nothing


class Kind(StrEnum):
    """What one item of an order does."""

    PRISON = "prison"
    LIFE = "life"
    DEATH = "death"
    SUSPENDED = "suspended"  # a conditional term of its own, beside any prison term
    SUSPENSION = "suspension"  # suspends the prison term: so many months, or with no quantity all of it
    SERVED_PART = "served_part"  # so many months of the prison term are served, and the rest is suspended
    ACTIVATED = "activated"  # an earlier term that must now be served too
    EXTENSION = "extension"  # an earlier suspended term stays suspended for longer
    TOTAL = "total"  # the court's own sum of the new and the earlier terms
    FINE = "fine"
    RESTITUTION = "restitution"
    COMMUNITY_SERVICE = "community_service"
    SUPERVISION = "supervision"
    LICENCE_BAN = "licence_ban"
    BOND = "bond"
    NO_PENALTY = "no_penalty"


class Family(StrEnum):
    """Offences that are alike enough to pool in statistics."""

    HOMICIDE = "homicide"
    SEXUAL = "sexual"
    DRUGS = "drugs"
    WEAPONS = "weapons"
    VIOLENCE = "violence"
    CORRUPTION = "corruption"
    FRAUD = "fraud"
    PROPERTY = "property"
    TRAFFIC = "traffic"
    IMMIGRATION = "immigration"
    PUBLIC_ORDER = "public_order"
    OTHER = "other"


@dataclass(frozen=True)
class Punishment:
    """One item of an order. `doc.text[start:end]` is its evidence."""

    kind: str
    quantity: float | None
    unit: str | None
    start: int
    end: int


@dataclass(frozen=True)
class Offence:
    name: str
    section: str | None
    family: str


class JsonRecord(dict[str, Any]):
    """A record that is also its own JSON, since `Doc.to_json` passes an extension's value on as it is."""

    def __post_init__(self) -> None:
        self.update(self.to_dict())

    def to_dict(self) -> dict[str, Any]:
        raise NotImplementedError


@dataclass(frozen=True)
class Defendant(JsonRecord):
    name: str | None = None
    prison_months: float | None = 0
    total_months: float | None = 0
    custody_months: float | None = 0
    minimum_months: float | None = None
    service_work: bool = False
    suspended_months: list[float] = field(default_factory=list)
    suspension_period_months: float | None = None
    community_service_hours: float | None = 0
    supervision_months: float | None = None
    fine: float | None = 0
    restitution: float | None = 0
    currency: str | None = None
    life: bool = False
    death: bool = False
    death_reprieve: bool = False
    offences: list[Offence] = field(default_factory=list)
    plea_bargain: bool | None = None
    punishments: list[Punishment] = field(default_factory=list)
    needs_review: bool = False
    review_reason: str | None = None
    convertible: bool = False
    partial: bool = False
    articles: list[str] = field(default_factory=list)
    grounds: Grounds = field(default_factory=Grounds)

    @property
    def offence_family(self) -> str | None:
        """The family of the main offence, which is listed first."""
        return self.offences[0].family if self.offences else None

    @property
    def position_in_range(self) -> float | None:
        """0 at the low bound of the court's one range, 1 at the high; beyond them outside it."""
        if len(self.grounds.ranges) != 1 or self.prison_months is None:
            return None
        low, high = self.grounds.ranges[0]
        if low is None or high is None or high <= low:
            return None
        return round((self.prison_months - low) / (high - low), 3)

    def shifted(self, by: int) -> Self:
        """With its evidence in the offsets of a text in which the judgment starts at `by`."""
        if not by:
            return self
        items = [replace(item, start=item.start + by, end=item.end + by) for item in self.punishments]
        evidence = [replace(item, start=item.start + by, end=item.end + by) for item in self.grounds.evidence]
        return replace(self, punishments=items, grounds=replace(self.grounds, evidence=evidence))

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "grounds": self.grounds.to_dict(),
            "offences": [dict(vars(offence)) for offence in self.offences],
            "punishments": [dict(vars(item)) for item in self.punishments],
        }

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        lists: dict[str, Any] = {
            "suspended_months": list(values.get("suspended_months", ())),
            "articles": list(values.get("articles", ())),
            "grounds": Grounds.from_dict(values.get("grounds", {})),
            "offences": [Offence(**offence) for offence in values.get("offences", ())],
            "punishments": [Punishment(**item) for item in values.get("punishments", ())],
        }
        return cls(**{**values, **lists})


@dataclass(frozen=True)
class CourtCase(JsonRecord):
    court: str | None = None
    instance: str | None = None  # "trial", "appeal", "final_appeal" or "retrial"
    case_number: str | None = None
    date: datetime.date | None = None
    judges: list[str] | None = None
    outcome: str | None = None  # of an appeal: "dismissed", "reversed", "remanded" ...
    court_name: str | None = None  # one spelling for each court
    court_level: str | None = None
    region: str | None = None

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"date": self.date and self.date.isoformat()}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        date = values.get("date")
        judges = values.get("judges")
        return cls(
            **{
                **values,
                "judges": judges and list(judges),
                "date": date and datetime.date.fromisoformat(date),
            }
        )
