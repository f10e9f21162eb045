"""Invented decisions with several defendants, activated terms, later decisions or an appeal's change."""

import json
from pathlib import Path

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment
from lawpipes.records import Status

ENDINGS = [*map(json.loads, Path(__file__).with_name("invented_endings.jsonl").read_bytes().splitlines())]
CAPTION = "בית משפט השלום\nמדינת ישראל\nנגד\nהנאשמים\n1. דני ברקן (עציר)\n2. גד ברקן\nגזר דין\n"


def is_right(records, gold):
    return len(records) == len(gold) and all(
        getattr(record, name) == value
        for record, fields in zip(records, gold, strict=True)
        for name, value in fields.items()
    )


@pytest.mark.parametrize("ending", ENDINGS)
def test_an_ending_is_read_or_doubted(ending):
    status, _, records = read_judgment(JUDGMENT(ending["text"]), ())
    is_doubted = status == Status.UNREAD or any(record.needs_review for record in records)
    if ending.get("doubted"):
        assert is_doubted or is_right(records, ending["defendants"])
    else:
        assert is_right(records, ending["defendants"])
        assert not is_doubted


def test_a_name_stands_for_its_number_and_a_victim_who_shares_one_does_not():
    order = (
        "אני גוזר על הנאשמים את העונשים הבאים:\nגד ברקן:\n9 חודשי מאסר בפועל.\nפיצוי למתלוננים:\n"
        "דני לוי - 500 ₪.\nדני:\n4 חודשי מאסר בפועל.\nניתן היום."
    )
    records = read_judgment(JUDGMENT(CAPTION + order), ()).defendants
    assert [(each.name, each.prison_months, each.restitution) for each in records] == [
        ("נאשם 2", 9, 500),
        ("נאשם 1", 4, 0),
    ]


def test_a_verdict_with_a_part_left_out_is_unread():
    verdict = "בית משפט השלום\nהכרעת דין\nאני מרשיע את הנאשם בגניבה.\n{}ניתן היום."
    assert read_judgment(JUDGMENT(verdict.format("")), ()).status == Status.NO_PUNISHMENT
    assert (
        read_judgment(JUDGMENT(verdict.format("הנאשם היה\n[...]\nשל הצדדים.\n")), ()).status == Status.UNREAD
    )
