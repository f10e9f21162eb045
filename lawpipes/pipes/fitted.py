"""A base for components whose model is fitted in one pass, as SVMs and trees are."""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Self

from spacy.language import Language
from spacy.training import Example

from lawpipes.ml.arrays import Arrays, arrays_from_bytes, arrays_to_bytes
from lawpipes.pipes.batched import BatchedComponent

WEIGHTS = "weights.npz"


def untrained(name: str) -> ValueError:
    return ValueError(f"{name} is untrained: train it, or add it with source=lawpipes.load(...)")


class FittedComponent(BatchedComponent):
    """It is fitted on the examples of `initialize`, so its config needs only `max_steps = 1`.

    The fitting waits until the weights are first used, since `spacy debug data` initializes too.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._weights: Arrays = {}
        self._get_examples: Callable[[], Iterable[Example]] | None = None

    @abstractmethod
    def fit(self, examples: Iterable[Example]) -> Arrays: ...

    @abstractmethod
    def check(self, examples: Iterable[Example]) -> None:
        """Raise, quickly, if nothing can be learnt from them."""

    @property
    def weights(self) -> Arrays:
        if self._get_examples:
            self.set_weights(self.fit(self._get_examples()))
        return self._weights

    def set_weights(self, weights: Arrays) -> None:
        """Override it to unpack the arrays once, not for each text."""
        self._weights, self._get_examples = weights, None

    def initialize(
        self, get_examples: Callable[[], Iterable[Example]], *, nlp: Language | None = None
    ) -> None:
        self.check(get_examples())
        self._get_examples = get_examples

    def to_bytes(self, *, exclude: Iterable[str] = ()) -> bytes:
        return arrays_to_bytes(self.weights)

    def from_bytes(self, data: bytes, *, exclude: Iterable[str] = ()) -> Self:
        self.set_weights(arrays_from_bytes(data))
        return self

    def to_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(parents=True, exist_ok=True)
        Path(path, WEIGHTS).write_bytes(self.to_bytes())

    def from_disk(self, path: str | Path, *, exclude: Iterable[str] = ()) -> Self:
        return self.from_bytes(Path(path, WEIGHTS).read_bytes())
