"""The commands' Python twins. Each gives the rows of its table as dicts, ready for `pandas.DataFrame`.

Their `options` are the fields of `Run`.
"""

from collections.abc import Iterable
from typing import Any

from lawpipes.batch.runs import Run
from lawpipes.batch.tasks import Extract, Predict, Summarize, Task
from lawpipes.io.files import Paths, listed
from lawpipes.io.tables import Row
from lawpipes.results import Result

__all__ = ["Extract", "Predict", "Result", "Run", "Summarize", "extract", "predict", "summarize"]


def extract(paths: Paths, *, corrections: Paths = (), **options: Any) -> list[Row]:
    """A row for each sentenced defendant, and one for each document that has none."""
    from lawpipes.analysis.corrections import read_corrections

    run, files = Run(Extract(), **options), listed(corrections)
    return _rows(run.task, map(read_corrections(*files).apply, run.results(paths, skipped=files)))


def summarize(paths: Paths, *, sentences: int | None = None, **options: Any) -> list[Row]:
    """A row for each Japanese judgment, with its key sentences."""
    run = Run(Summarize(sentences), **options)
    return _rows(run.task, run.results(paths))


def predict(
    paths: Paths,
    *,
    accused: str | Iterable[str] = (),
    known_charges: str | Iterable[str] = (),
    **options: Any,
) -> list[Row]:
    """A row for each defendant in Chinese facts. It reflects past cases and decides none."""
    run = Run(Predict(tuple(listed(accused)), tuple(listed(known_charges))), **options)
    return _rows(run.task, run.results(paths))


def _rows(task: Task, results: Iterable[Result]) -> list[Row]:
    return [row for result in results for row in task.layout.rows(result)]
