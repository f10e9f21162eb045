"""What users get back. docs/records.md says what each field means."""

import datetime
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self


class Status(StrEnum):
    OK = "ok"
    NO_PUNISHMENT = "no_punishment"
    UNREAD = "unread"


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


@dataclass(frozen=True)
class Defendant:
    name: str | None = None
    prison_months: float | None = 0
    total_months: float | None = 0
    custody_months: float | None = 0
    minimum_months: float | None = None
    service_work: bool = False
    suspended_months: list[float] = field(default_factory=list)
    suspension_period_months: float | None = None
    community_service_hours: float = 0
    supervision_months: float | None = None
    fine: float = 0
    restitution: float = 0
    currency: str | None = None
    life: bool = False
    death: bool = False
    death_reprieve: bool = False
    offences: list[Offence] = field(default_factory=list)
    plea_bargain: bool | None = None
    punishments: list[Punishment] = field(default_factory=list)
    needs_review: bool = False
    review_reason: str | None = None

    @property
    def offence_family(self) -> str | None:
        """The family of the main offence, which is listed first."""
        return self.offences[0].family if self.offences else None

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "offences": [dict(vars(offence)) for offence in self.offences],
            "punishments": [dict(vars(item)) for item in self.punishments],
        }

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        lists: dict[str, Any] = {
            "suspended_months": list(values.get("suspended_months", ())),
            "offences": [Offence(**offence) for offence in values.get("offences", ())],
            "punishments": [Punishment(**item) for item in values.get("punishments", ())],
        }
        return cls(**{**values, **lists})


@dataclass(frozen=True)
class CourtCase:
    court: str | None = None
    instance: str | None = None  # "trial", "appeal", "final_appeal" or "retrial"
    case_number: str | None = None
    date: datetime.date | None = None
    judges: list[str] | None = None
    outcome: str | None = None  # of an appeal: "dismissed", "reversed", "remanded" ...

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"date": self.date and self.date.isoformat()}

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        date = values.get("date")
        return cls(**{**values, "date": date and datetime.date.fromisoformat(date)})
