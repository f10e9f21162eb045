"""No output, report or progress file may replace an input."""

import os
from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from lawpipes.io import is_own_output
from lawpipes.io.files import AnyPath, InputFile, Paths, input_files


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
        yield files
