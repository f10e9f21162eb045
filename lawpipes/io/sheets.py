"""The cells of .xlsx, .xls and .ods workbooks. calamine loads a whole sheet, so its size is checked."""

import re
from collections.abc import Iterator
from functools import partial
from io import BytesIO
from typing import IO, Any
from zipfile import ZipFile

from lawpipes.io.documents.formats import OLE, ZIP
from lawpipes.io.grids import Grid
from lawpipes.io.isolation import isolated
from lawpipes.io.limits import MAX_CELLS, MAX_WORKBOOK_SIZE, MEGABYTE, ReadError, limit_packing, limit_size
from lawpipes.io.parsed import Progress

SHEET_TYPE = b"application/vnd.oasis.opendocument.spreadsheet"
FILLED_CELL = re.compile(rb'c r="([A-Z]{1,3})(\d{1,7})"[^<>/]{0,200}>')
LONGEST_TAG = 256


def is_workbook(stream: IO[bytes], head: bytes) -> bool:
    try:
        if head.startswith(OLE):
            from olefile import OleFileIO

            return any(map(OleFileIO(stream).exists, ("Workbook", "Book")))
        if not head.startswith(ZIP):
            return False
        archive = ZipFile(stream)
        if "mimetype" in archive.NameToInfo:
            return archive.open("mimetype").read(len(SHEET_TYPE)) == SHEET_TYPE
        return any(name in archive.NameToInfo for name in ("xl/workbook.xml", "xl/workbook.bin"))
    finally:
        stream.seek(0)


def sheets(stream: IO[bytes], seconds: float) -> Iterator[tuple[str, Grid]]:
    """The name is empty where there is only one."""
    _limit_workbook(stream)
    stream.seek(0)
    data = stream.read()
    book = isolated(partial(_cells, data), len(data), seconds)  # a damaged file can crash calamine
    for name, rows in book.items():
        yield name * (len(book) > 1), iter(rows)


def _cells(data: bytes, progress: Progress) -> dict[str, list[tuple[int, list[Any]]]]:
    from python_calamine import CalamineWorkbook, PasswordError

    try:
        book = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError as error:
        raise ReadError("the workbook is locked with a password") from error
    found = {}
    for name in book.sheet_names:
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        _limit_cells(sheet.width * sheet.height)
        rows = enumerate(sheet.iter_rows() if sheet.height else (), 1)
        found[name] = [(number, list(map(_value, cells))) for number, cells in rows if any(cells)]
    return found


def _value(cell: Any) -> Any:
    """Every number is stored as a float, and a line may end as in Windows."""
    if isinstance(cell, str):
        return cell.replace("\r\n", "\n")
    return int(cell) if isinstance(cell, float) and cell.is_integer() else cell


def _limit_workbook(stream: IO[bytes]) -> None:
    is_packed, size = stream.read(len(ZIP)) == ZIP, stream.seek(0, 2)
    limit_size(size, MAX_WORKBOOK_SIZE, "the workbook")
    if not is_packed:
        return
    archive = ZipFile(stream)
    unpacked = sum(member.file_size for member in archive.infolist())
    limit_size(unpacked, MAX_WORKBOOK_SIZE, "the unpacked workbook")
    limit_packing(size, unpacked)
    for member in archive.infolist():
        # Python checks the stated sizes as it reads; calamine does not.
        with archive.open(member) as part:
            width, height, tail = 0, 0, b""
            while chunk := part.read(MEGABYTE):
                if "worksheets/" in member.filename and (cells := FILLED_CELL.findall(tail + chunk)):
                    columns, rows = zip(*cells, strict=True)
                    width, height = (
                        max(width, *map(_column_number, set(columns))),
                        max(height, *map(int, rows)),
                    )
                tail = chunk[-LONGEST_TAG:]
        _limit_cells(width * height)


def _limit_cells(count: int) -> None:
    if count > MAX_CELLS:
        raise ReadError(f"a sheet spans more than the limit of {MAX_CELLS:,} cells; delete any stray one")


def _column_number(letters: bytes) -> int:
    return sum((letter - ord("A") + 1) * 26**place for place, letter in enumerate(reversed(letters)))
