"""Word 97, OpenDocument and spreadsheets. The samples are invented, and saved by LibreOffice."""

from io import BytesIO
from pathlib import Path

import olefile
import openpyxl
import pytest

from lawpipes.io import sheets

SAMPLES = Path(__file__).with_name("samples")
ORDER = "被告人李某犯诈骗罪，判处拘役三个月。"


def sample(name):
    return (SAMPLES / name).read_bytes()


def workbook(*grids, **cells):
    book, buffer = openpyxl.Workbook(), BytesIO()
    for index, rows in enumerate(grids):
        sheet = book.create_sheet() if index else book.active
        for row in rows:
            sheet.append(row)
    for place, value in cells.items():
        book.active[place] = value
    book.save(buffer)
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "numbers"), [("judgment.doc", ("", "")), ("judgment.odt", ("1.\t", "2.\t"))]
)
def test_only_what_is_shown(text_of, name, numbers):
    """Around the 9 stand a deleted 6, a struck 1 and 3, and a hidden 2. 禁錮 has a reading over it."""
    assert text_of(name, sample(name)).split("\n") == [
        'ת"פ 1234-05-20',
        "גזר דין",
        f"{numbers[0]}אני גוזר על הנאשם 9 חודשי מאסר בפועל.",
        f"{numbers[1]}被告人を禁錮２年に処する。",
        "12",
        "500",
    ]


def test_a_web_page_in_a_word_container(text_of):
    data = sample("judgment.doc")
    page = f"<html><body><div>{ORDER * 9}</div><!--".encode("gbk").ljust(20_000)
    with olefile.OleFileIO(buffer := BytesIO(data), write_mode=True) as container:
        container.write_stream("WordDocument", page[: container.get_size("WordDocument")])
        assert text_of("a.doc", buffer.getvalue()) == ORDER * 9


def test_a_locked_word_file(error_of):
    data = bytearray(sample("judgment.doc"))
    data[data.index(b"\xec\xa5\x01") + 0x0B] |= 1
    assert "password" in error_of("a.doc", data)


@pytest.mark.parametrize("name", ["cases.xlsx", "cases.xls", "cases.ods"])
def test_sheets_with_titles_among_sheets_of_notes(read_bytes, name):
    first, second = read_bytes("no suffix", sample(name))
    assert first.source.endswith("no suffix/2020:4") and second.source.endswith("/2021:4")
    assert (first.columns, second.columns) == ({"编号": 7, "日期": "2020-01-02"}, {"id": 8.5})
    assert (first.text[:6], second.text) == ("判决如下：\n", ORDER)


def test_an_ambiguous_sheet_does_not_cost_the_others(read_bytes):
    bad, good = read_bytes("a.xlsx", workbook([["a", "b"], [ORDER, ORDER]], [["c"], [ORDER]]))
    assert "could be in a, b" in bad.error and good.text == ORDER


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (workbook([["id", "court"], [1, "x"]]), "no column holds judgments"),
        (workbook([["text"], ["刑" * 32_767]]), "Excel has cut"),
        (workbook([["text"], [ORDER]], XFD1048576="stray"), "limit of 10,000,000 cells"),
        (workbook([]), "empty"),
        (b"<html><table><tr><td>text</td></tr></table></html>", "save it as .xlsx"),
    ],
    ids=["no judgments", "cut", "stray cell", "empty", "web page"],
)
def test_a_bad_workbook_is_one_error(error_of, content, cause):
    assert cause in error_of("a.xls", content)


def test_a_workbook_is_limited(error_of, monkeypatch):
    monkeypatch.setattr(sheets, "MAX_WORKBOOK_SIZE", 10_000)
    assert "the unpacked workbook is larger" in error_of("a.xlsx", sample("cases.xlsx"))
