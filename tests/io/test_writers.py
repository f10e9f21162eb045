import csv
import errno
import io
import json
from io import BytesIO

import openpyxl
import pyarrow.parquet as pq
import pytest

from lawpipes.io import writers
from lawpipes.io.writers import WRITERS, column_types, replacing

COLUMNS = {"name": str, "months": float, "life": bool, "suspended": list[float], "items": object}
ROWS = [
    {
        "name": "נאשם\u20281",
        "months": 12.0,
        "life": False,
        "suspended": [6.0, 2.5],
        "items": [{"kind": "fine"}],
    },
    {"name": "张某", "months": None, "life": True, "suspended": [], "items": None},
]
FORMULAS = [
    "=1+1",
    "+A1",
    "-A1",
    "@SUM(A1)",
    " =1",
    "\t=1",
    "{=1}",
    "<r><t>a</t></r></is><f>1+1</f><is><r></r>",
]


def written(kind, columns=COLUMNS, rows=ROWS):
    stream = io.BytesIO()
    WRITERS[kind](stream, columns, iter(rows))
    stream.seek(0)
    return stream


def csv_cells(stream):
    return list(csv.reader(io.TextIOWrapper(stream, "utf-8-sig", newline="")))


def test_csv_has_the_mark_that_excel_needs():
    assert written("csv").read(3) == b"\xef\xbb\xbf"
    assert csv_cells(written("csv")) == [
        list(COLUMNS),
        ["נאשם\u20281", "12", "False", "6; 2.5", '[{"kind": "fine"}]'],
        ["张某", "", "True", "", ""],
    ]


def test_a_list_of_unknowns_is_an_empty_cell():
    assert [writers.cell(items) for items in ([None, None], [None, "235"])] == [None, "; 235"]


def test_jsonl():
    assert list(map(json.loads, written("jsonl").read().decode().splitlines())) == ROWS


def test_parquet_keeps_types():
    assert pq.read_table(written("parquet")).to_pylist() == [
        ROWS[0] | {"items": '[{"kind": "fine"}]'},
        ROWS[1],
    ]


def test_parquet_takes_an_absurd_fine():
    assert pq.read_table(written("parquet", {"fine": float}, [{"fine": 10**30}]))["fine"].to_pylist() == [
        1e30
    ]


def test_xlsx_keeps_types_and_goes_on_in_a_new_sheet(monkeypatch):
    monkeypatch.setattr(writers, "SHEET_ROWS", 1)
    first, second = (list(sheet.values) for sheet in openpyxl.load_workbook(written("xlsx")))
    assert first == [tuple(COLUMNS), ("נאשם\u20281", 12, False, "6; 2.5", '[{"kind": "fine"}]')]
    assert second == [tuple(COLUMNS), ("张某", None, True, None, None)]


@pytest.mark.parametrize("text", FORMULAS)
def test_text_never_becomes_a_formula(text):
    columns, rows = {text: str}, [{text: text}, {text: [text]}]
    for (cell,) in openpyxl.load_workbook(written("xlsx", columns, rows)).active:
        assert (cell.data_type, cell.value.strip()) == ("s", text.strip())
    for (cell,) in csv_cells(written("csv", columns, rows)):
        assert cell.removeprefix("'") == text
        assert cell.lstrip()[0] not in "=+-@"


def test_negative_numbers_stay_numbers():
    assert csv_cells(written("csv", {"a": object}, [{"a": -5}, {"a": "-2.5"}]))[1:] == [["-5"], ["-2.5"]]


@pytest.mark.parametrize(
    ("values", "kind", "stored"),
    [
        ([1, None], int, [1, None]),
        ([1, 2.5], float, [1.0, 2.5]),
        ([None], str, [None]),
        ([1, "a", True], object, ["1", "a", "true"]),
        ([10**20], object, [str(10**20)]),
    ],
)
def test_a_passed_through_column_gets_a_type_that_holds_it(values, kind, stored):
    rows = [{"a": value} for value in values]
    assert column_types(rows) == {"a": kind}
    assert pq.read_table(written("parquet", {"a": kind}, rows))["a"].to_pylist() == stored


def test_an_interrupted_write_leaves_the_earlier_file_whole(tmp_path):
    path = tmp_path / "results.csv"
    path.write_text("earlier")
    with pytest.raises(KeyboardInterrupt), replacing(path) as temporary:
        temporary.write_text("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in tmp_path.iterdir()] == ["earlier"]


def test_a_codebook_has_its_own_sheet():
    codebook = [{"column": "fine", "meaning": "=the amount"}]
    writers.write_xlsx(buffer := BytesIO(), {"fine": float}, [{"fine": 5}], codebook)
    results, meanings = (list(sheet.values) for sheet in openpyxl.load_workbook(buffer))
    assert (results, meanings) == ([("fine",), (5,)], [("column", "meaning"), ("fine", "=the amount")])


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
@pytest.mark.parametrize("kind", writers.WRITERS)
def test_a_full_disk_is_a_plain_os_error(kind):
    class Full(BytesIO):
        def write(self, data):
            raise OSError(errno.ENOSPC, "No space left on device")

    with pytest.raises(OSError, match="No space left"):
        writers.WRITERS[kind](Full(), {"a": str}, [{"a": "b"}])


def test_a_file_that_excel_holds_is_found_before_the_run(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError

    (path := tmp_path / "a.xlsx").touch()
    writers.check_writable(path)
    monkeypatch.setattr(type(path), "open", locked)
    with pytest.raises(ValueError, match="open in Excel"):
        writers.check_writable(path)
    assert list(tmp_path.iterdir()) == [path]
