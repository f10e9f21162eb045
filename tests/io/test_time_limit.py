"""A parser that hangs or crashes costs one document."""

from importlib import import_module

import pytest

from lawpipes.io import isolation
from lawpipes.io.inputs import Input
from lawpipes.io.time_limit import parse_in_time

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
GOOD = Input("good.txt", "主文".encode(), suffix=".txt")


@pytest.fixture
def misbehaving(tmp_path, monkeypatch):
    (tmp_path / "misbehaving.py").write_text(MISBEHAVING)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(isolation, "_parsers", {})
    return import_module("misbehaving")


@pytest.mark.parametrize(("kind", "cause"), [("Hanging", "more than the limit"), ("Crashing", "crashed")])
def test_the_next_file_is_read(misbehaving, kind, cause):
    document = parse_in_time(getattr(misbehaving, kind)("bad.pdf", b"x", {"id": 1}), 0.2)
    assert cause in document.error and document.columns == {"id": 1}
    assert parse_in_time(GOOD).text == "主文"


def test_what_a_library_prints_is_no_answer(misbehaving):
    assert parse_in_time(misbehaving.Printing("a.txt", GOOD.content, suffix=".txt")).text == "主文"
