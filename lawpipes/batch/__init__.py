"""The commands' Python twins. Each gives the rows of its table as dicts, ready for `pandas.DataFrame`.

They take `paths` or `texts`. Their `options` are the fields of `Run`.
"""

import warnings
from collections.abc import Iterable
from typing import Any

from lawpipes.batch.runs import Run
from lawpipes.batch.tasks import Extract, Predict, Summarize, Task
from lawpipes.batch.texts import Texts, position_of
from lawpipes.io.files import Paths, expanded, listed
from lawpipes.io.rows import Row
from lawpipes.results import Result

__all__ = ["Extract", "Predict", "Result", "Run", "Summarize", "extract", "predict", "summarize"]


def extract(
    paths: Paths | None = None,
    *,
    texts: Texts | None = None,
    columns: str | Iterable[str] | None = None,
    corrections: Paths = (),
    **options: Any,
) -> list[Row]:
    """A row for each sentenced defendant, and one for each judgment that has none."""
    files = expanded(corrections)
    task = Extract(columns=None if columns is None else tuple(listed(columns)), corrected=bool(files))
    results = Run(task, **options).results(paths, files, texts=texts)
    if not files:
        return _rows(task, results, texts)
    from lawpipes.analysis.corrections import read_corrections

    reviews = read_corrections(*files)
    rows = _rows(task, map(reviews.apply, results), texts)
    if complaint := reviews.complaint:
        warnings.warn(complaint, stacklevel=2)
    return rows


def summarize(
    paths: Paths | None = None, *, texts: Texts | None = None, sentences: int | None = None, **options: Any
) -> list[Row]:
    """A row for each Japanese judgment, with its key sentences."""
    run = Run(Summarize(sentences), **options)
    return _rows(run.task, run.results(paths, texts=texts), texts)


def predict(
    paths: Paths | None = None,
    *,
    texts: Texts | None = None,
    accused: str | Iterable[str] = (),
    known_charges: str | Iterable[str] = (),
    **options: Any,
) -> list[Row]:
    """A row for each defendant in Chinese facts. It reflects past cases and decides none."""
    run = Run(Predict(tuple(listed(accused)), tuple(listed(known_charges))), **options)
    return _rows(run.task, run.results(paths, texts=texts), texts)


def _rows(task: Task, results: Iterable[Result], texts: Texts | None) -> list[Row]:
    layout = task.layout
    rows = [row for result in results for row in layout.rows(result)]
    return rows if texts is None else [row | {"source": position_of(row["source"])} for row in rows]
