"""A trained layer without thinc, whose import, with spaCy's, takes longer than a thousand predictions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, TypeAlias

if TYPE_CHECKING:
    from thinc.api import Model

    Layer: TypeAlias = Model[Any, Any]
else:
    Layer = Any


@dataclass
class TrainedLayer:
    """As much of thinc's `Model` as the predictor's passes use when they are not training."""

    forward: Callable[..., Any]
    attrs: dict[str, Any]
    params: dict[str, Any]
    refs: dict[str, "TrainedLayer"] = field(default_factory=dict)
    layers: list["TrainedLayer"] = field(default_factory=list)

    def __call__(self, inputs: Any, is_train: bool) -> Any:
        return self.forward(self, inputs, is_train)

    def predict(self, inputs: Any) -> Any:
        return self(inputs, is_train=False)[0]

    def get_param(self, name: str) -> Any:
        return self.params[name]

    def get_ref(self, name: str) -> "TrainedLayer":
        return self.refs[name]
