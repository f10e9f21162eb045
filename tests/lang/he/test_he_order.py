"""Invented orders. In invented_orders.jsonl a record lists only the fields that differ from an empty one."""

import json
import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words

from lawpipes.analysis.accuracy import FIELDS
from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

ORDERS = list(map(json.loads, Path(__file__).with_name("invented_orders.jsonl").read_bytes().splitlines()))
READABLE = [order for order in ORDERS if not order.get("too_hard")]
# The wording of the 1990s, panels, long terms and typing slips. Each gives only some fields.
OLDER = list(
    map(json.loads, Path(__file__).with_name("invented_older_orders.jsonl").read_bytes().splitlines())
)
ANNOUNCEMENT = "אני גוזר על הנאשם את העונשים הבאים:\n"
REASONS = (
    "גזר דין\n"
    "הנאשם הורשע על פי הודאתו בעבירה של גניבה, לפי סעיף 384 לחוק העונשין.\n"
    "המאשימה עתרה ל-30 חודשי מאסר בפועל ולקנס בסך 9,000 ₪.\n"
    "בע\"פ 111/09 פלוני נ' מדינת ישראל נגזרו על המערער 40 חודשי מאסר בפועל.\n"
    "לחובת הנאשם הרשעה שבגינה ריצה 7 חודשי מאסר.\n"
    "מתחם העונש ההולם נע בין 6 ל-24 חודשי מאסר בפועל.\n"
)


def read(text):
    return read_judgment(JUDGMENT(text)).defendants


def scored(records):
    return [{field: getattr(record, field) for field in FIELDS} for record in records]


def gold(order):
    return scored(map(Defendant.from_dict, order["defendants"]))


@pytest.mark.parametrize("order", READABLE, ids=range(len(READABLE)))
def test_invented_order(order):
    assert scored(read(order["text"])) == gold(order)


@pytest.mark.parametrize("order", OLDER, ids=range(len(OLDER)))
def test_older_order(order):
    (record,) = read(order["text"])
    found = {field: getattr(record, field) for field in order["record"]}
    assert record.needs_review if order.get("too_hard") else found == order["record"]


@pytest.mark.parametrize("order", [order for order in ORDERS if order.get("too_hard")])
def test_an_order_that_is_too_hard_is_not_stated_with_confidence(order):
    judgment = JUDGMENT(order["text"])
    assert judgment.order.reason is None
    assert all(record.needs_review for record in read_judgment(judgment).defendants)


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace('"', "״").replace("-", "־"),
        lambda text: re.sub(r"(\d[\d,.]*\d|\d)", "\u200e\\1\u200f", text),
        lambda text: text.replace("מאסר", "מַאֲסָר"),
        lambda text: text.replace(" ", "\xa0 "),
        lambda text: text.replace("חודשי ", "חודשי 5129371"),
    ],
    ids=["line ends", "Hebrew marks", "direction marks", "niqqud", "spaces", "watermark"],
)
def test_typography_changes_nothing(rewrite):
    assert [scored(read(rewrite(order["text"]))) for order in READABLE] == list(map(gold, READABLE))


def test_hard_wraps_change_nothing():
    text = REASONS + ANNOUNCEMENT + "א. 14 חודשי מאסר בפועל, אשר יימנו מיום מעצרו של הנאשם בתיק זה.\n"
    text += "ב. שמונה חודשי מאסר, אשר לא ירוצו אלא אם יעבור הנאשם עבירת רכוש בתוך שלוש שנים מיום שחרורו."
    wrapped = "\n".join(textwrap.fill(line, 45) for line in text.split("\n"))
    assert [(r.prison_months, r.suspended_months) for r in read(wrapped)] == [(14, [8])]


@given(st.integers(3, 200), st.integers(3, 18), st.integers(100, 900_000), st.booleans())
def test_only_the_order_is_read(prison, suspended, fine, in_words):
    def spelled(number):
        return num2words(number, lang="he", gender="m") if in_words else f"{number:,}"

    text = (
        f"{REASONS}{ANNOUNCEMENT}א. {spelled(prison)} חודשי מאסר בפועל.\n"
        f"ב. {spelled(suspended)} חודשי מאסר על תנאי למשך שלוש שנים.\n"
        f"ג. קנס בסך {spelled(fine)} ₪ או 30 ימי מאסר תמורתו."
    )
    (record,) = read(text)
    assert (record.prison_months, record.suspended_months, record.fine) == (prison, [suspended], fine)
    assert record.suspension_period_months == 36
    assert not record.needs_review
    assert spelled(prison) in text[record.punishments[0].start : record.punishments[0].end]


def test_reasons_without_an_order_are_unread():
    judgment = JUDGMENT(REASONS)
    assert read_judgment(judgment).defendants == []
    assert judgment.order.reason is None


def test_a_headnote_is_not_the_order():
    headnote = "מיני-רציו:\nבית המשפט גזר על הנאשם 50 חודשי מאסר בפועל.\n"
    judgment = JUDGMENT(f"בית משפט השלום\n{headnote}{REASONS}{ANNOUNCEMENT}5 חודשי מאסר בפועל.")
    assert [record.prison_months for record in read_judgment(judgment).defendants] == [5]
    assert [section.label for section in judgment.sections] == ["header", "headnote", "body", "order"]


def test_orders_that_are_no_term_are_listed_as_items():
    (record,) = read(
        f"{ANNOUNCEMENT}א. צו מבחן למשך שנה.\nב. פסילת רישיון נהיגה למשך 4 חודשים.\n"
        "ג. הנאשם יחתום על התחייבות בסך 3,000 ₪ שלא לעבור עבירה."
    )
    items = [(item.kind, item.quantity, item.unit) for item in record.punishments]
    assert items == [("supervision", 12, "months"), ("licence_ban", 4, "months"), ("bond", 3000, "ILS")]
    assert (record.prison_months, record.fine, record.supervision_months) == (0, 0, 12)


def test_service_work_is_imprisonment_but_no_custody():
    (record,) = read(f"{ANNOUNCEMENT}6 חודשי מאסר שירוצו בעבודות שירות.")
    assert (record.prison_months, record.custody_months, record.service_work) == (6, 0, True)


@pytest.mark.parametrize(
    ("items", "reason"),
    [
        ("12 (ארבעה עשר) חודשי מאסר בפועל.", "repetition in words"),
        ("30 חודשי מאסר, מהם 20 חודשים לריצוי בפועל ו-6 חודשים על תנאי.", "do not add up"),
        (
            "א. 10 חודשי מאסר בפועל.\nב. אני מפעיל מאסר על תנאי בן 6 חודשים, במצטבר.\n"
            "סך הכל ירצה הנאשם 20 חודשי מאסר בפועל.",
            "stated total differs",
        ),
        ("קנס בסך 5,000 דולר.", "another currency"),
        ("מאסר בפועל כמניין ימי מעצרו.", "no stated length"),
    ],
)
def test_a_doubtful_reading_gives_its_reason(items, reason):
    (record,) = read(ANNOUNCEMENT + items)
    assert record.needs_review
    assert reason in record.review_reason


def test_a_missing_term_is_doubted_where_the_order_implies_one():
    order = "בנוסף אני גוזר על הנאשם 5 חודשי מאסר על תנאי."
    (record,) = read(REASONS + "הנאשם הביע חרטה כנה על מעשיו.\n" * 40 + order)
    assert record.review_reason == "the order implies custody, but no prison term was read"


WORDS = sorted({word for order in ORDERS for word in order["text"].split(" ")})
FRAGMENTS = sorted({part for order in ORDERS for part in re.split("(?<=[,.:])", order["text"])})


@given(st.lists(st.sampled_from(WORDS) | st.sampled_from(FRAGMENTS), max_size=25), st.booleans())
def test_shuffled_orders_give_sound_records(parts, is_announced):
    text = ANNOUNCEMENT * is_announced + " ".join(parts)
    for record in read(text):
        amounts = [record.prison_months, record.total_months, record.fine, *record.suspended_months]
        assert all(amount is None or amount >= 0 for amount in amounts)
        assert record.punishments
        assert all(0 <= item.start < item.end <= len(text) for item in record.punishments)
