"""The rows of JSON Lines, CSV and Parquet files, one at a time."""

import csv
import datetime
import json
import math
import re
from collections.abc import Iterator, Sequence
from decimal import Decimal
from io import TextIOWrapper
from itertools import chain, islice
from typing import IO, Any

from lawpipes.io.encodings import ADVICE, detect_encoding, has_surrogates
from lawpipes.io.limits import MAX_FILE_SIZE, MEGABYTE, ReadError, limit_size

Row = dict[str, Any]
# A row's line (in Parquet, its position), and its cells or what is wrong with it.
NumberedRow = tuple[int, Row | ReadError]

FORMATS = {".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".csv": "csv", ".tsv": "csv"}
PARQUET = b"PAR1"
JSON_OBJECT = re.compile(rb'(?:\xef\xbb\xbf)?\s*\{\s*"')
DELIMITERS = ",;\t|"
MAX_TITLE_LINES = 20
MAX_HEADER_LENGTH = 100_000
PARQUET_BATCH = 128


def table_format(head: bytes, suffix: str, text_columns: Sequence[str] = ()) -> str | None:
    """By the suffix; or, for standard input and files that have none, by the first line."""
    if head.startswith(PARQUET):
        return "parquet"
    if suffix in FORMATS:
        return FORMATS[suffix]
    if suffix in ("", ".txt") and JSON_OBJECT.match(head):
        return "jsonl"
    if suffix in ("", ".txt") and text_columns:
        first_line = head.decode("utf-8-sig", "replace").splitlines()[:1]
        return "csv" if _find_header(first_line, text_columns) else None
    return None


def table_rows(
    stream: IO[bytes], kind: str, encoding: str | None = None, text_columns: Sequence[str] = ()
) -> Iterator[NumberedRow]:
    if kind == "parquet":
        return _parquet_rows(stream)
    lines = _lines(stream, encoding)
    return _json_rows(lines) if kind == "jsonl" else _csv_rows(lines, text_columns)


def find_column(names: Sequence[str], wanted: Sequence[str]) -> str | None:
    folded = {name.strip().casefold(): name for name in reversed(names)}
    return next((folded[name.casefold()] for name in wanted if name.casefold() in folded), None)


def no_text_column(wanted: Sequence[str]) -> ReadError:
    return ReadError(f"there is no column called {' or '.join(wanted)}; name yours with --text-column")


def _lines(stream: IO[bytes], encoding: str | None) -> Iterator[str]:
    """Bytes that don't decode are kept as surrogates, so that they spoil one row only."""
    if not encoding:
        encoding = detect_encoding(stream.read(MEGABYTE))
        stream.seek(0)
    text = TextIOWrapper(stream, encoding, errors="surrogateescape")
    line = text.readline(MAX_FILE_SIZE + 1).removeprefix("\ufeff")
    while line:
        limit_size(len(line), MAX_FILE_SIZE, "a row")
        yield line
        line = text.readline(MAX_FILE_SIZE + 1)


def _checked(row: Row, raw: str) -> Row | ReadError:
    if has_surrogates(raw):
        return ReadError(f"this row is in another encoding than the file's start; {ADVICE}")
    return row


def _json_rows(lines: Iterator[str]) -> Iterator[NumberedRow]:
    for number, line in enumerate(lines, 1):
        if line.isspace():
            continue
        if number == 1 and (line.lstrip().startswith("[") or line.strip() == "{"):
            raise ReadError("this is JSON, not JSON Lines; write one object on each line")
        try:
            row = json.loads(line, strict=False)
        except (ValueError, RecursionError) as error:
            yield number, ReadError(f"this line is not valid JSON: {getattr(error, 'msg', error)}")
        else:
            yield (
                number,
                _checked(row, line) if isinstance(row, dict) else ReadError("this line is no JSON object"),
            )


def _find_header(lines: Sequence[str], wanted: Sequence[str]) -> tuple[int, str] | None:
    """The line and the delimiter that give a wanted column; with none wanted, several columns."""
    for index, line in enumerate(lines):
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            names = next(
                csv.reader([line[:MAX_HEADER_LENGTH]], delimiter=delimiter, skipinitialspace=True), []
            )
            if find_column(names, wanted) if wanted else sum(map(bool, names)) > 1:
                return index, delimiter
    return None


def _csv_rows(lines: Iterator[str], wanted: Sequence[str]) -> Iterator[NumberedRow]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_FILE_SIZE))
    head = list(islice(lines, MAX_TITLE_LINES))
    if (found := _find_header(head, wanted)) is None:
        raise no_text_column(wanted) if wanted else ReadError("the file has no header row")
    titles, delimiter = found
    reader = csv.reader(chain(head[titles:], lines), delimiter=delimiter, skipinitialspace=True, strict=True)
    header = [name.strip() for name in next(reader)]
    names = [
        name if name and name not in header[:index] else f"{name or 'column'}_{index + 1}"
        for index, name in enumerate(header)
    ]
    number = titles + reader.line_num + 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells[len(names) :]):
                yield (
                    number,
                    ReadError(f"this row has {len(cells)} cells for {len(names)} columns; quote its text"),
                )
            elif any(cell.strip() for cell in cells) and [cell.strip() for cell in cells] != header:
                padded = zip(names, header, chain(cells, [""] * len(names)), strict=False)
                row = {name: cell or None for name, title, cell in padded if title or cell}
                yield number, _checked(row, "".join(cells))
            number = titles + reader.line_num + 1
    except csv.Error as error:
        raise ReadError(f"the CSV is broken from line {number} on: {error}") from error


def _parquet_rows(stream: IO[bytes]) -> Iterator[NumberedRow]:
    from pyarrow.parquet import ParquetFile

    batches = ParquetFile(stream, buffer_size=MEGABYTE, pre_buffer=False).iter_batches(
        PARQUET_BATCH, use_threads=False
    )
    return enumerate(chain.from_iterable(batch.to_pylist() for batch in batches), 1)


def plain(value: Any) -> Any:
    """`value` in the types that JSON has, so that every output format can hold it."""
    match value:
        case str():
            return value.encode(errors="backslashreplace").decode()
        case float():
            return value if math.isfinite(value) else None
        case None | int():
            return value
        case Decimal():
            return plain(float(value))
        case list() | tuple():
            return [plain(item) for item in value]
        case dict():
            return {plain(str(key)): plain(item) for key, item in value.items()}
        case datetime.date() | datetime.time():
            return value.isoformat()
        case bytes():
            return value.hex()
    return str(value)
