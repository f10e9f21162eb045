"""What the judgment predictor gives back. docs/prediction.md says what each field means."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Self

from lawpipes.grounds import Grounds


@dataclass(frozen=True)
class Prediction:
    """What similar facts led to in past cases, for one defendant. It decides no case.

    Terms are in months, and `math.inf` stands for life or death. Lists over the term classes run from
    0 (life or death) to 10 (no custody).
    """

    defendant: str | None
    charges: list[str]
    charges_as_worded: list[str]
    charge_probabilities: dict[str, float]  # of `charges` and the runners-up, best first
    articles: list[int]
    serious: bool | None  # None from a head without the seriousness task
    serious_probability: float | None
    statutory_range: tuple[float, float]
    term_class: int
    months: float
    term_probabilities: list[float]
    term_attention: list[float] | None
    evidence: list[tuple[int, int]]  # offsets into `doc.text`, the weightiest passage first
    unfamiliar: bool
    unfamiliar_reason: str | None = None
    months_interval: tuple[float, float] | None = None  # holds the true term in four cases of five
    provision: str | None = None  # that sets `statutory_range`
    range_basis: str | None = None  # what decides the range, or why it is only predicted
    mitigated_by: list[str] = field(default_factory=list)  # the grounds that allow less than the range
    suspension_probability: float | None = None
    fine_probability: float | None = None
    fine: float | None = None
    grounds: Grounds = field(default_factory=Grounds)

    @classmethod
    def from_dict(cls, values: Mapping[str, Any]) -> Self:
        # Saving a Doc turns lists into tuples, and JSON turns tuples into lists.
        fields: dict[str, Any] = {
            name: list(value) if isinstance(value, tuple | list) else value for name, value in values.items()
        }
        fields["charge_probabilities"] = dict(values["charge_probabilities"])
        fields["statutory_range"] = tuple(values["statutory_range"])
        fields["months_interval"] = tuple(values.get("months_interval") or ()) or None
        fields["evidence"] = [tuple(extent) for extent in values["evidence"]]
        fields["grounds"] = Grounds.from_dict(values.get("grounds", {}))
        return cls(**fields)

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"grounds": self.grounds.to_dict()}
