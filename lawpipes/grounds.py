"""What a sentence rested on. docs/grounds.md says what each field means."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, Self

# Low and high, in months. A bound without a number is None.
Bounds = list[float | None]
# How a request for life or death is stored, since JSON has no infinity.
LIFE_OR_DEATH = "life_or_death"


class Factor(StrEnum):
    CONFESSION = "confession"
    SURRENDER = "surrender"
    GUILTY_PLEA = "guilty_plea"
    AGREED_SENTENCE = "agreed_sentence"
    RECIDIVIST = "recidivist"
    ACCESSORY = "accessory"
    ATTEMPT = "attempt"
    COMPENSATION = "compensation"
    FORGIVENESS = "forgiveness"
    COOPERATION = "cooperation"
    MINOR = "minor"
    REHABILITATION = "rehabilitation"


@dataclass(frozen=True)
class Drug:
    kind: str  # in English, such as "cannabis"
    grams: float | None


@dataclass(frozen=True)
class Evidence:
    """`doc.text[start:end]` states `ground`, which is a field of `Grounds` or a factor."""

    ground: str
    start: int
    end: int


@dataclass(frozen=True)
class Grounds:
    ranges: list[Bounds] = field(default_factory=list)
    requested: Bounds | None = None
    requested_range: Bounds | None = None
    prior_record: bool | None = None
    factors: list[str] = field(default_factory=list)
    amount: float | None = None
    drug_grams: float | None = None
    drugs: list[Drug] = field(default_factory=list)
    blood_alcohol: float | None = None
    sex: str | None = None
    birth_year: int | None = None
    evidence: list[Evidence] = field(default_factory=list)
    doubts: dict[str, str] = field(default_factory=dict)  # why to check a ground, by its name

    def to_dict(self) -> dict[str, Any]:
        requested = [LIFE_OR_DEATH if at == math.inf else at for at in self.requested or ()]
        return vars(self) | {
            "requested": requested or None,
            "drugs": [dict(vars(drug)) for drug in self.drugs],
            "evidence": [dict(vars(item)) for item in self.evidence],
        }

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        """It takes tuples for lists, as a DocBin gives them."""
        requested, proposed = values.get("requested"), values.get("requested_range")
        lists: dict[str, Any] = {
            "ranges": [list(bounds) for bounds in values.get("ranges", ())],
            "requested": requested and [math.inf if at == LIFE_OR_DEATH else at for at in requested],
            "requested_range": proposed and list(proposed),
            "factors": list(values.get("factors", ())),
            "drugs": [Drug(**drug) for drug in values.get("drugs", ())],
            "evidence": [Evidence(**item) for item in values.get("evidence", ())],
        }
        return cls(**{**values, **lists})
