"""Texts that are already in memory, as a run's inputs."""

import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

from lawpipes.io.columns import SAMPLE_ROWS, choose_text_column
from lawpipes.io.files import Paths, listed, with_home
from lawpipes.io.inputs import Input
from lawpipes.io.limits import ReadError
from lawpipes.io.rows import plain

# One text, a list or pandas Series of them, a DataFrame, or a list of its rows as dicts.
Texts = str | Iterable[Any]
PROSE = re.compile("[\n。]")


def text_inputs(texts: Texts, text_column: str | None) -> list[Input]:
    """Each one's source is its position. A table's other columns pass through."""
    if isinstance(texts, Mapping):
        raise ValueError("texts is a dict; give its values, or a list of rows")
    items = _items(texts)
    if not any(isinstance(item, Mapping) for item in items):
        return [_input(position, item, {}) for position, item in enumerate(items)]
    rows = [item if isinstance(item, Mapping) else {} for item in items]
    # pandas numbers the columns that have no name.
    column = choose_text_column(rows[:SAMPLE_ROWS], None if text_column is None else str(text_column))
    return [
        _input(position, row.get(column), {name: cell for name, cell in row.items() if name != column})
        for position, row in enumerate(rows)
    ]


def checked_paths(paths: Paths) -> list[str]:
    """Texts in place of paths would only give a row of errors each."""
    with suppress(TypeError):  # as for a missing text among them
        names = list(map(with_home, listed(paths)))
        if not hasattr(paths, "columns") and not any(
            PROSE.search(name) and not os.path.lexists(name) for name in names
        ):
            return names
    raise ValueError("these are texts, not paths; save them in a file, or in Python give them as texts=...")


def position_of(source: str) -> int:
    """A text keeps its position for each judgment in it; `judgment_number` tells those apart."""
    return int(source.partition("#")[0])


def _items(texts: Any) -> list[Any]:
    if isinstance(texts, str | bytes):
        return [texts]
    if is_table := hasattr(texts, "columns"):
        if not texts.columns.is_unique:  # pandas would keep only the last of them
            raise ValueError(f"texts has two columns called {texts.columns[texts.columns.duplicated()][0]!r}")
        if keys := [name for name in texts.index.names if name is not None and name not in texts.columns]:
            texts = texts.reset_index(keys)
    if hasattr(texts, "notna"):  # pandas has several kinds of missing value
        texts = texts.astype(object).where(texts.notna(), None)
    return texts.to_dict("records") if is_table else list(texts)


def _input(position: int, text: Any, columns: dict[str, Any]) -> Input:
    if not isinstance(text, str | bytes):
        text = "" if plain(text) is None else ReadError(f"this is no text but {type(text).__name__}")
    return Input(str(position), text, plain(columns))
