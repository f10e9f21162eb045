"""Where a command's table goes."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Sequence
from pathlib import Path

from lawpipes.io.rows import Row
from lawpipes.io.writers import WRITERS, Columns, check_writable, output_format, replacing, write_xlsx


def table_format(options: Namespace) -> str | None:
    """None stands for the readable view."""
    if options.output:
        return output_format(options.output, options.format)
    if options.format in ("xlsx", "parquet"):
        raise ValueError(f"{options.format} needs a file; give -o")
    return options.format


def checked_outputs(inputs: Iterable[Path], table: Path | None, report: Path | None = None) -> list[Path]:
    given = [path for path in (table, report) if path]
    taken = {path.resolve() for path in inputs}
    for path in given:
        check_writable(path)
        if path.resolve() in taken:
            raise ValueError(f"{path} is given twice, and would be overwritten")
        taken.add(path.resolve())
    if report and report.suffix.lower().removeprefix(".") in WRITERS:
        raise ValueError(f"a report is a web page, so end it in .html; for a table, give -o {report}")
    return given


def write_table(
    path: Path | None,
    kind: str,
    columns: Columns,
    rows: Iterable[Row],
    codebook: Sequence[Row] = (),
    is_locked: bool = False,
) -> None:
    if path is None:
        WRITERS[kind](sys.stdout.buffer, columns, rows)
        sys.stdout.flush()
        return
    with replacing(path, is_locked) as temporary, temporary.open("wb") as stream:
        if kind == "xlsx":
            write_xlsx(stream, columns, rows, codebook, temporary.parent)
        else:
            WRITERS[kind](stream, columns, rows)
