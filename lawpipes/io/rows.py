"""A table's row, whatever its format."""

import datetime
import math
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice
from typing import Any, TypeVar

from lawpipes.io.encodings import ADVICE, has_surrogates
from lawpipes.io.limits import ReadError

Row = dict[str, Any]
# A row's line (in Parquet and whole JSON, its position), and its cells or what is wrong with it.
NumberedRow = tuple[int, Row | ReadError]


Item = TypeVar("Item")


def peek(items: Iterator[Item], count: int) -> tuple[list[Item], Iterator[Item]]:
    """The first few, and the rest. An error waits its turn, so that the rows before it are kept."""

    def failing(error: Exception) -> Iterator[Item]:
        yield from ()
        raise error

    first: list[Item] = []
    try:
        first.extend(islice(items, count))
    except Exception as error:
        return first, failing(error)
    return first, items


def checked(row: Row, raw: str) -> Row | ReadError:
    if has_surrogates(raw):
        return ReadError(f"this row is in another encoding than the file's start; {ADVICE}")
    return row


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
