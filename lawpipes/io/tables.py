"""Tells a table's format, and gives its rows one at a time."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from io import StringIO, TextIOWrapper
from itertools import chain, islice, pairwise
from typing import IO, TextIO

from lawpipes.io import grids
from lawpipes.io.columns import USUAL_NAMES, prose_size
from lawpipes.io.documents.formats import is_binary
from lawpipes.io.encodings import KEEP_BAD_BYTES, decode, detect_encoding, superset
from lawpipes.io.json_rows import json_rows
from lawpipes.io.limits import MAX_FILE_SIZE, MEGABYTE, PARSER_SECONDS, ReadError, is_panic, limit_size
from lawpipes.io.rows import NumberedRow, Row
from lawpipes.io.sheets import is_workbook, sheets

FORMATS = {**dict.fromkeys((".jsonl", ".ndjson", ".jl", ".json"), "json"), ".csv": "csv", ".tsv": "csv"}
PARQUET = b"PAR1"
PARQUET_BATCH = 128
JSON_START = re.compile(r'\s*(?:\[\s*)?\{\s*"')
DELIMITERS = ",;\t|"
DELIMITER = re.compile(f"[{DELIMITERS}]")
USUAL_TITLE_LINES = 8
OPENING_SIZE = 4096
SAMPLE_SIZE = MEGABYTE
MIN_REGULAR_ROWS = 0.7


def table_format(
    stream: IO[bytes], suffix: str, encoding: str | None = None, named: str | None = None
) -> str | None:
    """By the suffix, or by the content: tables are piped in, and saved as .txt. None for a document."""
    head = stream.read(OPENING_SIZE)
    stream.seek(0)
    if head.startswith(PARQUET):
        return "parquet"
    if not head or is_binary(head):
        return "sheets" if is_workbook(stream, head) else None
    if suffix in FORMATS:
        return FORMATS[suffix]
    try:
        opening = decode(head, encoding)
    except ReadError:
        opening = head.decode(errors="replace")
    if JSON_START.match(opening):
        return "json"
    if opening.lstrip().startswith(("<", "{")):
        if suffix == ".xls":
            raise ReadError(
                "this is a web page with the name of a spreadsheet; open it in Excel, and save it as .xlsx"
            )
        return None
    return "csv" if _may_be_table(opening, named) and _is_table(stream, encoding, named) else None


def _may_be_table(opening: str, named: str | None) -> bool:
    """A quick look, which nearly every judgment fails."""
    lines = opening.splitlines()[: grids.MAX_TITLE_LINES]
    folded = "".join(lines).casefold()
    if any(name.strip().casefold() in folded for name in ((named,) if named else USUAL_NAMES)):
        return True
    return any(
        grids.is_header(DELIMITER.split(line))
        and (below.count(found[0]) >= line.count(found[0]) or '"' in below)
        for line, below in pairwise(filter(None, lines[:USUAL_TITLE_LINES]))
        if (found := DELIMITER.search(line)) and ", " not in line  # as in a sentence
    )


def _is_table(stream: IO[bytes], encoding: str | None, named: str | None) -> bool:
    """A judgment has commas and tabs too, but not the same number on every line."""
    try:
        text = _text(stream, encoding)
    except ReadError:
        return False
    sample = text.read(SAMPLE_SIZE)
    text.detach()
    stream.seek(0)
    _, rows, header = _best_split(sample, named)
    if header is None or header.row < 0 or _regularity(rows, header) < MIN_REGULAR_ROWS:
        return False
    names, below = rows[header.row], [row for row in rows[header.row + 1 :] if any(row)]
    if header.is_named:
        return len(names) > 1 or (header.row == 0 and bool(named or names[0].isascii()))
    prose = sum(any(map(prose_size, row)) for row in below)
    return len(names) > 1 and grids.is_header(names) and prose >= max(2, len(below) / 2)


def tables_in(
    stream: IO[bytes],
    kind: str,
    encoding: str | None = None,
    named: str | None = None,
    seconds: float = PARSER_SECONDS,
) -> Iterator[tuple[str, Iterator[NumberedRow]]]:
    """The rows of each table in the file. A table has a name only where a workbook has several."""
    if kind == "sheets":
        for name, grid in sheets(stream, seconds):
            yield name, grids.grid_rows(grid, named)
    elif kind == "parquet":
        yield "", _parquet_rows(stream)
    else:
        text = _text(stream, encoding)
        yield "", json_rows(text) if kind == "json" else grids.grid_rows(_csv_grid(text, named), named)


def _text(stream: IO[bytes], encoding: str | None) -> TextIOWrapper:
    """Bytes that don't decode are kept as surrogates, so that they spoil one row only."""
    try:
        encoding = superset(encoding or detect_encoding(stream.read(SAMPLE_SIZE)))
    finally:
        stream.seek(0)
    return TextIOWrapper(stream, "utf-8-sig" if encoding == "utf-8" else encoding, errors=KEEP_BAD_BYTES)


def _reader(lines: Iterator[str], delimiter: str, strict: bool) -> "csv._reader":  # type: ignore[name-defined]
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_SIZE))
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict)


def _best_split(sample: str, named: str | None) -> tuple[str, list[list[str]], grids.Header | None]:
    """The delimiter that gives a header with a wanted name, and rows as wide as the header."""
    splits = []
    for delimiter in DELIMITERS:
        rows: list[list[str]] = []
        with suppress(csv.Error):
            rows += islice(_reader(StringIO(sample), delimiter, strict=False), grids.HEAD_ROWS)
        if len(sample) >= SAMPLE_SIZE and 1 < len(rows) < grids.HEAD_ROWS:
            rows.pop()  # the sample's end has cut it
        splits.append((delimiter, rows, grids.find_header(rows, named)))

    def merit(split: tuple[str, list[list[str]], grids.Header | None]) -> tuple[float, ...]:
        _, rows, header = split
        if header is None:
            return (-1, max(map(len, rows[:1]), default=0))
        width = len(rows[max(0, header.row)])
        return header.is_named, width > 1, header.row >= 0, _regularity(rows, header), width

    return max(splits, key=merit)


def _regularity(rows: list[list[str]], header: grids.Header) -> float:
    width = len(rows[max(0, header.row)])
    fits = [len(row) == width for row in rows[header.row + 1 :] if any(row)]
    return sum(fits) / len(fits) if fits else 1


def _csv_grid(text: TextIO, named: str | None) -> grids.Grid:
    def lines() -> Iterator[str]:
        while line := text.readline(MAX_FILE_SIZE + 1):
            limit_size(len(line), MAX_FILE_SIZE, "a row")
            yield line

    sample = text.read(SAMPLE_SIZE)
    delimiter, _, header = _best_split(sample, named)
    rest = lines()
    sample += next(rest, "")
    every_line = chain(StringIO(sample), rest)
    # A title is no CSV, and may have any quotation marks.
    titles = _reader(every_line, delimiter, strict=False)
    for _ in range(header.row if header else 0):
        yield titles.line_num + 1, next(titles)
    reader = _reader(every_line, delimiter, strict=True)
    number = titles.line_num + 1
    try:
        for cells in reader:
            yield number, cells
            number = titles.line_num + reader.line_num + 1
    except csv.Error as error:
        raise ReadError(f"the CSV is broken from line {number} on: {error}") from error


def _parquet_rows(stream: IO[bytes]) -> Iterator[NumberedRow]:
    from arro3.io import read_parquet

    def rows() -> Iterator[Row]:
        stream.seek(-len(PARQUET), 2)
        if stream.read() != PARQUET:  # or arro3 would print its own complaint
            raise ReadError("the Parquet file is cut short")
        for batch in read_parquet(stream, batch_size=PARQUET_BATCH):
            names = batch.column_names
            for cells in zip(*(column.to_pylist() for column in batch.columns), strict=True):
                yield dict(zip(names, cells, strict=True))

    try:
        yield from enumerate(rows(), 1)
    except BaseException as error:
        if not is_panic(error):
            raise
        raise ReadError("the Parquet file is damaged") from error
