"""A parser that hangs or crashes costs one document."""

from collections import defaultdict
from importlib import import_module

import pytest
from xlsxwriter import Workbook

from lawpipes import extract
from lawpipes.io import isolation
from lawpipes.io.inputs import Input
from lawpipes.io.time_limit import parse_in_time, parsed_ahead

MISBEHAVING = """
import os, re
from lawpipes.io.inputs import Input

class Hanging(Input):
    def parse(self, progress=None):
        re.match("(a+)+$", "a" * 99 + "b")  # it never lets another thread run

class Crashing(Input):
    def parse(self, progress=None):
        os._exit(9)

class Printing(Input):
    def parse(self, progress=None):
        os.write(1, b"noise")
        return super().parse()
"""
GOOD = Input("good.html", "主文".encode(), suffix=".html")


@pytest.fixture
def misbehaving(tmp_path, monkeypatch):
    (tmp_path / "misbehaving.py").write_text(MISBEHAVING)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(isolation, "_idle", defaultdict(list))
    return import_module("misbehaving")


@pytest.mark.parametrize(("kind", "cause"), [("Hanging", "more than the limit"), ("Crashing", "crashed")])
def test_the_other_files_are_read(misbehaving, kind, cause):
    before, bad, after = parse_in_time(
        [GOOD, getattr(misbehaving, kind)("bad.pdf", b"%PDF-", {"id": 1}), GOOD], 0.5
    )
    assert cause in bad.error and bad.columns == {"id": 1}
    assert before.text == after.text == "主文"


def test_what_a_library_prints_is_no_answer(misbehaving):
    (document,) = parse_in_time([misbehaving.Printing("a.html", GOOD.content, suffix=".html")], 15)
    assert document.text == "主文"


def test_a_batch_parsed_ahead_is_never_taken_for_another():
    def file(text):
        return Input("a.html", text.encode(), suffix=".html")

    ahead = parsed_ahead([[file(text)] for text in "一二三"], 15)
    assert next(ahead)[0].text == "一"
    assert parse_in_time([file("四")], 15)[0].text == "四"
    assert next(ahead)[0].text == "二"
    ahead.close()
    assert [parse_in_time([file(text)], 15)[0].text for text in "五六"] == ["五", "六"]


@pytest.mark.parametrize(
    ("content", "needs_parser"),
    [
        ("主文".encode(), False),
        ("主文".encode("cp932"), True),
        (b"{\\rtf1", True),
        (b" <p>", True),
        (b"%PDF-", True),
    ],
)
def test_only_plain_text_does_without_the_parser(content, needs_parser):
    assert Input("a.txt", content, suffix=".txt").needs_parser == needs_parser


def test_the_limit_reaches_a_workbook(tmp_path):
    with Workbook(tmp_path / "cases.xlsx") as book:
        book.add_worksheet().write_column(0, 0, ["text", *["主文"] * 20_000])
    (row,) = extract(tmp_path / "cases.xlsx", time_limit=1e-4)
    assert "--time-limit" in row["message"]
