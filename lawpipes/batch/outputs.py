"""No output, report or progress file may replace an input, or any other judgments or corrections."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path

from lawpipes.io import is_own_output, read, read_rows
from lawpipes.io.files import AnyPath, InputFile, Paths, input_files
from lawpipes.io.own_files import CORRECTION_COLUMNS
from lawpipes.lang import detect_language


@contextmanager
def spared_inputs(
    paths: Paths, outputs: Sequence[Path], skipped: Sequence[AnyPath], columns: Collection[str]
) -> Iterator[list[InputFile]]:
    """The input files. An earlier run's output among them is passed over, and any other is refused."""
    foreign = [path for path in outputs if path.exists() and not is_own_output(path, columns)]
    with input_files(paths, [*skipped, *(path for path in outputs if path not in foreign)]) as files:
        for path in foreign:
            if any(os.path.exists(file.path) and path.samefile(file.path) for file in files):
                raise ValueError(
                    f"{path} is one of the inputs, and would be overwritten; write to another name"
                )
            if content := _precious_content(path):
                raise ValueError(f"{path} holds {content}, and would be overwritten; write to another name")
        yield files


def _precious_content(path: Path) -> str | None:
    """In `--report *.docx`, where the report's name was forgotten, the first judgment is no input."""
    with suppress(Exception):  # it is no table
        if CORRECTION_COLUMNS.issubset(next(read_rows(path))):
            return "corrections"
    first = next(read(path), None)
    return "judgments" if first and first.text and detect_language(first.text) else None
