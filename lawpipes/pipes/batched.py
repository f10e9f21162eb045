"""A base for components that `nlp.pipe` gives many Docs at once."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from spacy.tokens import Doc
from spacy.util import raise_error

from lawpipes.collector import no_collections

MOST_DOCS = 64
MOST_TOKENS = 100_000


class BatchedComponent(ABC):
    """Rules gain from a batch too, since their code and patterns stay in the processor's cache."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.error_handler: Callable[..., Any] = raise_error

    @abstractmethod
    def __call__(self, doc: Doc) -> Doc: ...

    def annotated(self, docs: list[Doc]) -> list[Doc]:
        """Override it where a model takes them all in one call."""
        return list(map(self, docs))

    def pipe(self, docs: Iterable[Doc], *, batch_size: int = MOST_DOCS) -> Iterator[Doc]:
        for batch in _batches(docs, min(batch_size, MOST_DOCS)):
            yield from self._without_failures(batch)

    def set_error_handler(self, error_handler: Callable[..., Any]) -> None:
        self.error_handler = error_handler

    def _without_failures(self, docs: list[Doc]) -> Iterator[Doc]:
        """A Doc that fails goes to the error handler alone."""
        try:
            with no_collections():
                done = self.annotated(docs)
        except Exception as error:
            if len(docs) == 1:
                self.error_handler(self.name, self, docs, error)
                return
        else:
            yield from done
            return
        for doc in docs:
            yield from self._without_failures([doc])


def _batches(docs: Iterable[Doc], most_docs: int) -> Iterator[list[Doc]]:
    batch, tokens = [], 0
    for doc in docs:
        batch.append(doc)
        tokens += len(doc)
        if len(batch) >= most_docs or tokens >= MOST_TOKENS:
            yield batch
            batch, tokens = [], 0
    if batch:
        yield batch
