"""Rows to CSV, xlsx, JSON Lines and Parquet, one at a time. Users' text never becomes a formula."""

import codecs
import csv
import json
import os
import re
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Any, get_args, get_origin

from lawpipes.io.limits import MEGABYTE
from lawpipes.io.rows import Row

# Each column's type: str, float, int, bool, a list of one of these, or `object` for JSON.
Columns = Mapping[str, Any]
Writer = Callable[[IO[bytes], Columns, Iterable[Row]], None]

FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
SIGNED_NUMBER = re.compile(r"[+-]\d+(?:\.\d+)?")
LARGEST_EXACT_INTEGER = 2**53
SHEET_ROWS = 1_048_575
WIDEST_COLUMN = 100
PARQUET_GROUP = 5_000
LONGEST_STEM = 230  # a name has 255 bytes at most, and SQLite adds an ending to ours
BARE = frozenset({type(None), bool})  # most cells, which need no care
NESTED = (list, dict)


def companion(path: Path, ending: str) -> Path:
    """A hidden name beside the file that `path` leads to, the same by any link to it."""
    path = path.resolve()
    name = os.fsencode(path.name)
    stem = path.name if len(name) <= LONGEST_STEM else f"lawpipes-{sha256(name).hexdigest()[:12]}"
    return path.with_name(f".{stem}.{ending}")


@contextmanager
def replacing(path: Path, is_locked: bool = False) -> Iterator[Path]:
    """A temporary path, in a folder of its own, that takes the place of `path` only once it is whole.

    Where no other run can be writing `path`, the folder's name is fixed: what a killed run left is cleared.
    """
    path = path.resolve()
    folder = companion(path, "partial") if is_locked else path.with_name(f".lawpipes-{token_hex(6)}")
    temporary = folder / "new"  # a path on Windows has 260 characters at most
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    try:
        if path.exists():  # the new rows are no more open to others than the old
            temporary.touch(path.stat().st_mode | stat.S_IWUSR)
        yield temporary
        with temporary.open("r+b") as written:
            os.fsync(written.fileno())
        if path.exists():
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    finally:
        shutil.rmtree(folder, ignore_errors=True)


def column_types(rows: Iterable[Row]) -> dict[str, Any]:
    """The narrowest type that holds all of a column's values."""
    seen: dict[str, set[type]] = {}
    for row in rows:
        for name, value in row.items():
            seen.setdefault(name, set()).add(object if _is_huge(value) else type(value))
    types = {}
    for name, kinds in seen.items():
        kinds.discard(type(None))
        fitting = [kind for kind in (str, bool, int) if kinds <= {kind}]
        types[name] = fitting[0] if fitting else float if kinds <= {int, float} else object
    return types


def _is_huge(value: Any) -> bool:
    return isinstance(value, int) and abs(value) > LARGEST_EXACT_INTEGER


def cell(value: Any) -> str | float | bool | None:
    """One spreadsheet cell: a list is joined with semicolons, and anything deeper is JSON."""
    if isinstance(value, float):
        return int(value) if value.is_integer() and abs(value) < 1e15 else value
    if not isinstance(value, NESTED):
        return _json(value) if _is_huge(value) else value
    if isinstance(value, dict) or any(isinstance(item, NESTED) for item in value):
        return _json(value)
    if all(item is None for item in value):
        return None
    if len(value) == 1:
        return cell(value[0])
    return "; ".join(["" if item is None else str(cell(item)) for item in value])


def flattened(row: Row) -> Row:
    """As CSV and xlsx hold it."""
    return {name: cell(value) if isinstance(value, NESTED) else value for name, value in row.items()}


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False)


def _write_jsonl(stream: IO[bytes], columns: Columns, rows: Iterable[Row]) -> None:
    for row in rows:
        # Left as they are, these would end the line for `str.splitlines`.
        line = _json(row).replace("\x85", r"\u0085").replace("\u2028", r"\u2028").replace("\u2029", r"\u2029")
        stream.write(f"{line}\n".encode())


def _inert(value: Any) -> Any:
    is_formula = isinstance(value, str) and FORMULA.match(value) and not SIGNED_NUMBER.fullmatch(value)
    return f"'{value}" if is_formula else value


def _write_csv(stream: IO[bytes], columns: Columns, rows: Iterable[Row]) -> None:
    writer = csv.writer(codecs.getwriter("utf-8-sig")(stream))  # Excel knows UTF-8 only by its mark
    writer.writerow(map(_inert, columns))
    writer.writerows(
        [value if type(value) in BARE else _inert(cell(value)) for value in map(row.get, columns)]
        for row in rows
    )


def write_xlsx(
    stream: IO[bytes],
    columns: Columns,
    rows: Iterable[Row],
    codebook: Sequence[Row] = (),
    folder: Path | None = None,
) -> None:
    """The rows of `codebook`, which explain the columns, get a sheet of their own after the results.

    The rows wait in `folder`, or else in the system's temporary one.
    """
    from xlsxwriter import Workbook
    from xlsxwriter.exceptions import FileCreateError

    def write(sheet: Any, line: int, values: Iterable[Any], style: Any = None) -> None:
        for index, value in enumerate(values):
            if isinstance(value, str):
                # XlsxWriter would take "<r>...</r>" for its own markup, and write it unescaped.
                sheet.write_string(line, index, f" {value}" if value.startswith("<r>") else value, style)
            elif value is not None:
                sheet.write(line, index, value)

    def add_sheet() -> Any:
        sheet = book.add_worksheet()
        for index, (name, kind) in enumerate(columns.items()):
            sheet.set_column(index, index, max(len(name) + 4, 24 if kind in (str, list[str]) else 0))
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, SHEET_ROWS, len(columns) - 1)
        write(sheet, 0, columns, book.add_format({"bold": True}))
        return sheet

    def add_codebook() -> None:
        sheet, names = book.add_worksheet("codebook"), list(codebook[0])
        wrapped = book.add_format({"text_wrap": True, "valign": "top"})
        for index, name in enumerate(names):
            longest = max(len(str(entry.get(name) or name)) for entry in codebook)
            sheet.set_column(index, index, min(longest + 2, WIDEST_COLUMN), wrapped)
        sheet.freeze_panes(1, 0)
        write(sheet, 0, names, book.add_format({"bold": True}))
        for line, entry in enumerate(codebook, 1):
            write(sheet, line, (cell(entry.get(name)) for name in names))

    # XlsxWriter cleans up after no failure, so it gets a folder of its own and a stream that stays open.
    with TemporaryDirectory(prefix="lawpipes-", dir=folder, ignore_cleanup_errors=True) as scratch:
        target = _Detachable(stream)
        book = Workbook(target, {"constant_memory": True, "use_zip64": True, "tmpdir": scratch})
        try:
            sheet = add_sheet()
            for index, row in enumerate(rows):
                if index and index % SHEET_ROWS == 0:
                    sheet = add_sheet()
                write(sheet, index % SHEET_ROWS + 1, (cell(row.get(name)) for name in columns))
            if codebook:
                add_codebook()
            book.close()
        except FileCreateError as error:
            raise error.args[0] from None
        finally:
            target.stream = BytesIO()
            for sheet in book.worksheets():
                with suppress(OSError):
                    sheet.row_data_fh.close()


class _Detachable:
    """An abandoned zip archive writes its end when it is collected, and prints a traceback if it cannot."""

    def __init__(self, stream: IO[bytes]) -> None:
        self.stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self.stream, name)


def _write_parquet(stream: IO[bytes], columns: Columns, rows: Iterable[Row]) -> None:
    """By way of files: arro3 streams from no Python iterator, and hides the cause of a failed write."""
    from arro3.core import DataType, Field, Schema
    from arro3.io import read_json, write_parquet

    scalars = {str: DataType.string, object: DataType.string, float: DataType.float64}
    scalars |= {int: DataType.int64, bool: DataType.bool}

    def field(name: str, kind: Any) -> Field:
        is_list = get_origin(kind) is list
        return Field(
            name,
            DataType.list(field("element", get_args(kind)[0])) if is_list else scalars[kind](),
            nullable=True,
        )

    schema = Schema([field(name, kind) for name, kind in columns.items()])
    with TemporaryFile() as lines, TemporaryFile() as table:
        _write_jsonl(
            lines,
            columns,
            ({name: _as(kind, row.get(name)) for name, kind in columns.items()} for row in rows),
        )
        lines.seek(0)
        try:
            write_parquet(
                read_json(lines, schema), table, compression="snappy", max_row_group_size=PARQUET_GROUP
            )
        except Exception:
            table.write(bytes(MEGABYTE))  # raises if the disk is full
            raise
        table.seek(0)
        shutil.copyfileobj(table, stream)


def _as(kind: Any, value: Any) -> Any:
    return _json(value) if kind is object and not isinstance(value, str | None) else value


WRITERS: dict[str, Writer] = {
    "csv": _write_csv,
    "xlsx": write_xlsx,
    "jsonl": _write_jsonl,
    "parquet": _write_parquet,
}


def output_format(path: Path, chosen: str | None = None) -> str:
    kind = chosen or path.suffix.lower().removeprefix(".")
    if kind not in WRITERS:
        raise ValueError(
            f"cannot tell the format of {path}: end it in .{', .'.join(WRITERS)}, or give --format"
        )
    return kind


def check_writable(path: Path) -> None:
    """Called before a run, so that hours of work don't end at a missing folder or a locked file."""
    if path.exists() and not path.is_file():
        raise ValueError(f"{path} is not a regular file")
    try:
        path.open("r+b").close()
    except (FileNotFoundError, NotADirectoryError):
        pass
    except PermissionError as error:
        raise ValueError(
            f"cannot write {path}: it is read-only, or open in Excel or another program; close it"
        ) from error
    trial = path.resolve().with_name(f".lawpipes-{token_hex(6)}")
    try:  # Windows tells what may be written only to one who tries
        trial.touch()
        trial.unlink()
    except (FileNotFoundError, NotADirectoryError, PermissionError) as error:
        raise ValueError(f"cannot write {path}: its folder is missing or read-only") from error
