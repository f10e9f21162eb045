"""The rows of JSON Lines, of a JSON array of any length, and of objects spread over many lines."""

import json
import re
from collections.abc import Iterator
from io import StringIO
from itertools import chain
from typing import Any, TextIO

from lawpipes.io.columns import USUAL_NAMES, find_column, prose_size
from lawpipes.io.limits import MAX_FILE_SIZE, MEGABYTE, ReadError, limit_size
from lawpipes.io.rows import NumberedRow, Row, checked

CHUNK = MEGABYTE
# An array, or an object whose first line leaves it open.
SPREAD = re.compile(r'\s*(?:\[|\{[^\n]*+(?<![}\s])[ \t]*+\n\s*+["}]|\{[ \t]*\n)')
# A comment, or the fence around code that was copied from a page.
REMARKS = ("```", "//", "#")
OPENING_REMARKS = re.compile(rf"(?:\s*+(?:{'|'.join(REMARKS)})[^\n]*\n)++")
BETWEEN_VALUES = re.compile(r"[\s,]*(?:```\s*)?")
NO_OBJECT = "this row is no JSON object"


def json_rows(text: TextIO) -> Iterator[NumberedRow]:
    opening = text.read(CHUNK)
    if remarks := OPENING_REMARKS.match(opening):
        opening = "\n" * remarks[0].count("\n") + opening[remarks.end() :]
    return _spread_rows(opening, text) if SPREAD.match(opening) else _line_rows(opening, text)


def _line_rows(opening: str, text: TextIO) -> Iterator[NumberedRow]:
    lines = iter(lambda: text.readline(MAX_FILE_SIZE + 1), "")
    for number, line in enumerate(chain(StringIO(opening + next(lines, "")), lines), 1):
        limit_size(len(line), MAX_FILE_SIZE, "a row")
        if line.isspace() or line.startswith(REMARKS):
            continue
        try:
            row = json.loads(
                line.removeprefix("\ufeff").rstrip().removesuffix(","), strict=False
            )  # files may have been joined
        except (ValueError, RecursionError) as error:
            yield number, ReadError(f"this line is not valid JSON: {getattr(error, 'msg', error)}")
        else:
            yield number, checked(row, line) if isinstance(row, dict) else ReadError(NO_OBJECT)


def _spread_rows(buffer: str, text: TextIO) -> Iterator[NumberedRow]:
    decoder = json.JSONDecoder(strict=False)
    position, number, is_in_array = 0, 1, False
    while True:
        position = BETWEEN_VALUES.match(buffer, position).end()  # type: ignore[union-attr]
        if buffer.startswith("]" if is_in_array else "[", position):
            position, is_in_array = position + 1, not is_in_array
            continue
        try:
            value, end = decoder.raw_decode(buffer, position)
        except json.JSONDecodeError as error:
            buffer, position = buffer[position:], 0
            if len(buffer) <= MAX_FILE_SIZE and (more := text.read(max(CHUNK, len(buffer)))):
                buffer += more
                continue
            if not buffer and not is_in_array:
                return
            limit_size(len(buffer), MAX_FILE_SIZE, f"row {number} is not valid JSON, or")
            raise ReadError(f"the JSON is broken or cut short from row {number} on: {error.msg}") from error
        row = {"text": value} if isinstance(value, str) else value
        yield number, checked(row, buffer[position:end]) if isinstance(row, dict) else ReadError(NO_OBJECT)
        position, number = end, number + 1


def wrapped_rows(whole: Row, named: str | None) -> list[Row]:
    """A file's only object may be the table itself, as web services and pandas write it."""
    wanted = find_column(whole, (named,) if named else USUAL_NAMES)
    if isinstance(whole.get(wanted), str):
        return []
    if isinstance(whole.get("columns"), list) and isinstance(whole.get("data"), list):
        return [dict(zip(whole["columns"], cells, strict=True)) for cells in whole["data"]]
    values = list(whole.values())
    if values and all(isinstance(value, dict) for value in values):
        if wanted is None and not all(key.isdigit() for key in values[0]):
            return [{"key": key} | row for key, row in whole.items()]
        return [
            {name: column.get(key) for name, column in whole.items()} for key in whole.get(wanted, values[0])
        ]
    are_columns = all(isinstance(value, list) and len(value) == len(values[0]) for value in values)
    if are_columns and not any(map(_are_rows, values)):
        return [dict(zip(whole, cells, strict=True)) for cells in zip(*values, strict=True)]
    lists = list(filter(_are_rows, values))
    has_prose = any(isinstance(value, str) and prose_size(value) for value in values)
    return lists[0] if len(lists) == 1 and not has_prose else []


def _are_rows(value: Any) -> bool:
    return isinstance(value, list) and bool(value) and all(isinstance(item, dict) for item in value)
