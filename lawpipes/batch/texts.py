"""Texts that are already in memory, as a run's inputs."""

from collections.abc import Iterable, Mapping
from typing import Any

from lawpipes.io.columns import SAMPLE_ROWS, choose_text_column
from lawpipes.io.inputs import Input
from lawpipes.io.limits import ReadError
from lawpipes.io.tables import plain

# One text, a list or pandas Series of them, a DataFrame, or a list of its rows as dicts.
Texts = str | Iterable[Any]


def text_inputs(texts: Texts, text_column: str | None) -> list[Input]:
    """Each one's source is its position. A table's other columns pass through."""
    if isinstance(texts, Mapping):
        raise ValueError("texts is a dict; give its values, or a list of rows")
    items = _items(texts)
    if not (items and all(isinstance(item, Mapping) for item in items)):
        return [_input(position, item, {}) for position, item in enumerate(items)]
    column = choose_text_column(items[:SAMPLE_ROWS], text_column)
    return [
        _input(position, row.get(column), {name: cell for name, cell in row.items() if name != column})
        for position, row in enumerate(items)
    ]


def position_of(source: str) -> int:
    """A text keeps its position for each judgment in it; `judgment_number` tells those apart."""
    return int(source.partition("#")[0])


def _items(texts: Any) -> list[Any]:
    if isinstance(texts, str | bytes):
        return [texts]
    if hasattr(texts, "notna"):  # pandas has several kinds of missing value
        texts = texts.astype(object).where(texts.notna(), None)
    return texts.to_dict("records") if hasattr(texts, "columns") else list(texts)


def _input(position: int, text: Any, columns: dict[str, Any]) -> Input:
    if not isinstance(text, str | bytes):
        text = "" if plain(text) is None else ReadError(f"this is no text but {type(text).__name__}")
    return Input(str(position), text, plain(columns))
