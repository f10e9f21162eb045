"""Invented decisions with several defendants, activated terms, later decisions or an appeal's change."""

import json
from pathlib import Path

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment
from lawpipes.records import Reason, Status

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
        assert is_doubted == ending.get("needlessly_doubted", False)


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


TWO_LISTS = "נאשם 1:\n9 חודשי מאסר בפועל.\nקנס בסך 700 ₪.\nנאשם 2:\n4 חודשי מאסר בפועל.\nקנס בסך 300 ₪.\n"
SIGNED = "ניתן היום.\nהחלטה\n"


@pytest.mark.parametrize(
    ("doubted", "plain", "reason"),
    [
        ("קנס זהה בגין התיק המצורף.", "הקנס ישולם מיד.", "by way of another"),
        ("לנאשם 2 פיצוי בסך 50 ₪ לחודש.", "לנאשם 2 פיצוי בסך 500 ₪.", "paid monthly"),
        ("רק הראשון יישא בעבודות שירות.", "התשלום הראשון מחר.", "does not call them by number"),
        ("ולבסוף, פיצוי בסך 900 ₪.", "נאשם 2 ישלם פיצוי בסך 900 ₪.", "restitution is meant for the others"),
        ("כך ייגזר גם דינו של נאשם 3.", "כך ייגזר דינו של נאשם 2.", "a further defendant"),
        (
            "הנאשמים ברקן ולוי ישלמו את הקנס מיד.",
            "הנאשמים ישלמו את הקנס מיד.",
            "does not call them by number",
        ),
        ("למתלונן יועברו 900 ₪.", "למדינה יועברו 900 ₪.", "a sum beside a victim"),
        ("גובה הפיצוי ייקבע בהמשך.", "מועד התשלום ייקבע בהמשך.", "leaves its size"),
        (SIGNED + "נאשם 1 יישא 7 חודשי מאסר.", SIGNED + "ביצוע המאסר יעוכב 3 חודשים.", "the later decision"),
    ],
)
def test_what_leans_on_another_part_is_doubted(doubted, plain, reason):
    def reasons(ending):
        text = f"{CAPTION}אני גוזר על הנאשמים את העונשים הבאים:\n{TWO_LISTS}{ending}\nניתן היום."
        return [each.review_reason or "" for each in read_judgment(JUDGMENT(text), ()).defendants]

    assert reason in reasons(doubted)[0]
    assert reasons(plain) == ["", ""]


@pytest.mark.parametrize("gap", ["\t", " | ", "\n"])
def test_a_table_is_read_however_its_cells_are_parted(gap):
    def records(second_row):
        rows = [
            ("הנאשם", "מאסר בפועל", "מאסר על תנאי", "קנס"),
            ("נאשם 1", "3 שנים", "שנתיים", "900 ₪"),
            second_row,
        ]
        table = "\n".join(map(gap.join, rows))
        text = f"{CAPTION}אני גוזר על הנאשמים את העונשים הבאים:\n{table}\nניתן היום."
        return read_judgment(JUDGMENT(text), ()).defendants

    read = records(("נאשם 2", "אין", "8 חודשים", "400 ₪"))
    assert [(each.prison_months, each.suspended_months, each.fine, each.needs_review) for each in read] == [
        (36, [24], 900, False),
        (0, [8], 400, False),
    ]
    assert "does not fit its column" in records(("נאשם 2", "8 חודשים", "400 ₪"))[1].review_reason


@pytest.mark.parametrize(
    ("leading", "months", "fine"),
    [
        ("אציע לקבל את הערעור ולהעמיד את העונש על 30 חודשי מאסר בפועל.", 30, None),
        ("אציע כי נעמיד את העונש על 30 חודשי מאסר. כמו כן אציע כי נעמיד את הקנס על 700 ₪.", 30, 700),
        ("לו דעתי תישמע, הערעור יידחה.", None, None),
    ],
)
def test_an_appeal_is_decided_by_the_opinion_that_the_panel_adopts(leading, months, fine):
    text = (
        "בבית המשפט העליון\nהמערער: דני ברקן\nנגד\nהמשיבה: מדינת ישראל\nפסק-דין\n"
        f"השופטת ר' אלמגור:\n{leading}\n"
        "השופט ג' שחרורי:\nאציע לקבל את הערעור ולהעמיד את העונש על 11 חודשי מאסר בפועל.\n"
        "הוחלט ברוב דעות כאמור בפסק דינה של השופטת ר' אלמגור.\nניתן היום."
    )
    status, _, records = read_judgment(JUDGMENT(text), ())
    assert [(each.prison_months, each.fine) for each in records] == [(months, fine)] * bool(months)
    assert status == (Status.OK if months else Status.NO_PUNISHMENT)


@pytest.mark.parametrize(
    ("text", "reason", "sign_of_sentence"),
    [
        ("המוצגים יושמדו.\n", Reason.NO_JUDGMENT, "זכות ערעור תוך 45 יום.\nדן ברקוני, שופט"),
        ("המוצגים יושמדו.\n", Reason.NO_JUDGMENT, "ניתן היום, 3 במרץ 2019, במעמד הצדדים."),
        (
            "בית משפט השלום\nהכרעת דין\nאני מרשיע את הנאשם בגניבה.\nניתן היום.\n",
            Reason.CONVICTION_ONLY,
            "זכות ערעור תוך 45 יום.",
        ),
        (
            "בית משפט השלום\nהחלטה\nהמוצגים יושמדו.\nניתן היום.\n",
            Reason.PROCEDURAL,
            "מתחם העונש ההולם רחב.\nניתן היום.",
        ),
    ],
)
def test_a_piece_of_a_sentence_is_unread(text, reason, sign_of_sentence):
    assert read_judgment(JUDGMENT(text), ()).reason == reason
    assert read_judgment(JUDGMENT(text + sign_of_sentence), ()).status == Status.UNREAD
