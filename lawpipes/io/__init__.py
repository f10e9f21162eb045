"""Files to text, and rows to tables. docs/files.md describes the formats."""

import gzip
from collections.abc import Collection, Iterator
from itertools import islice
from pathlib import Path
from typing import IO, cast

from lawpipes.io import own_files
from lawpipes.io.columns import SAMPLE_ROWS
from lawpipes.io.encodings import decode
from lawpipes.io.files import AnyPath, Paths, input_files
from lawpipes.io.inputs import Document, Reader
from lawpipes.io.limits import ReadError
from lawpipes.io.rows import Row
from lawpipes.io.tables import table_format, tables_in
from lawpipes.io.time_limit import parse_in_time

__all__ = ["Document", "ReadError", "decode", "is_own_output", "read", "read_rows"]


def read(paths: Paths, *, encoding: str | None = None, text_column: str | None = None) -> Iterator[Document]:
    """Each document in these files, folders, archives and tables. A bad one has an `error` and no `text`."""
    reader = Reader(encoding, text_column)
    with input_files(paths) as files:
        for file in files:
            for item in reader.inputs(file):
                yield from parse_in_time([item], reader.time_limit)


def read_rows(path: AnyPath) -> Iterator[Row]:
    """The rows of a table, gzipped or not; of a workbook, its first sheet's. A bad row raises `ReadError`."""
    name = Path(path).name.lower()
    with cast(IO[bytes], (gzip.open if name.endswith(".gz") else open)(path, "rb")) as stream:
        kind = table_format(stream, Path(name.removesuffix(".gz")).suffix)
        if kind is None:
            raise ReadError(f"{path} is not JSON, CSV, Parquet or a spreadsheet")
        _, rows = next(tables_in(stream, kind))
        for number, row in rows:
            if isinstance(row, ReadError):
                raise ReadError(f"{path}:{number}: {row}")
            yield row


def is_own_output(path: AnyPath, our_columns: Collection[str] = ()) -> bool:
    """Whether replacing this file loses nothing: it is empty, or our results, report or progress file.

    Results to which someone has added a column of judgments are theirs. `our_columns` may hold prose.
    """
    try:
        with open(path, "rb") as stream:
            head = stream.read(own_files.MARK_SIZE)
        if not head or own_files.is_report(head) or own_files.is_progress_file(head):
            return True
        rows = list(islice(read_rows(path), SAMPLE_ROWS))
    except Exception:  # whatever cannot be read is not known to be ours
        return False
    return bool(rows) and own_files.are_results(rows, our_columns)
