"""What is said when there is no record, or no sure one. All the texts are invented."""

import re
import subprocess
import sys
from random import Random
from types import SimpleNamespace

import pytest
import spacy

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.ml.roles.excerpts import ragged, reduced
from lawpipes.reading import read_judgment

CAPTION = 'בית משפט השלום בנווה ארז\nת"פ 1111-01-20\nהמאשימה: מדינת ישראל\nנגד\nהנאשם: פלוני\n'
APPEAL = 'בבית המשפט העליון\nע"פ 1111/20\nהמערער: פלוני\nנגד\nהמשיבה: מדינת ישראל\nפסק דין\n'
APPEAL += "בית המשפט המחוזי גזר על המערער 30 חודשי מאסר בפועל וקנס בסך 9,000 ₪.\n"
CLOSING = "\nניתן היום, 4 מרץ 2021, במעמד הצדדים."
REASONS = (
    "גזר דין\nהנאשם הורשע במעשה מגונה.\nהתובעת עתרה ל-40 חודשי מאסר בפועל.\n"
    "בע\"פ 111/97 פלוני נ' מדינת ישראל אושר עונש של 5 שנות מאסר.\n"
    "מתחם העונש ההולם נע בין 10 ל-30 חודשי מאסר.\n"
)
LEAD = "אני גוזר על הנאשם את העונשים הבאים:\n"
ITEMS = "א. 14 חודשי מאסר בפועל, מיום 3.1.2004.\n"
ITEMS += "ב. 8 חודשי מאסר על תנאי, לבל יעבור עבירת מין.\nג. קנס בסך 2,000 ₪."
UNANNOUNCED = (
    REASONS + "הנאשם נדון ל-14 חודשי מאסר בפועל, מיום מעצרו.\n8 חודשי מאסר על תנאי, לבל יעבור עבירת מין."
)


def read(text):
    return read_judgment(JUDGMENT(text), details=())


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (CAPTION + "הכרעת דין\nנותר ספק, ולכן אני מזכה את הנאשם." + CLOSING, "acquittal"),
        (CAPTION + "הכרעת דין\nאני מזכה את הנאשם מאיומים ומרשיע אותו בגניבה." + CLOSING, "conviction_only"),
        (CAPTION + "החלטה\nאני מורה על ביטול כתב האישום." + CLOSING, "discontinued"),
        (CAPTION + "החלטה\nאני מורה על מעצר הנאשם עד תום ההליכים." + CLOSING, "procedural"),
        ("בית משפט השלום\nפסק דין\nאני מחייב את הנתבע לפצות את התובע בסך 9,000 ₪." + CLOSING, "civil"),
        (APPEAL + "הערעור נדחה, וגזר הדין יעמוד על כנו." + CLOSING, "upheld"),
        (APPEAL + "המערער חזר בו מהערעור." + CLOSING, "upheld"),
        (
            APPEAL + "אציע לדחות את הערעור, ומשכך המערער יישא בעונש מאסר עולם שגזר עליו בית המשפט." + CLOSING,
            "upheld",
        ),
        (APPEAL + "הערעור מתקבל, והתיק יוחזר לבית המשפט המחוזי." + CLOSING, "remanded"),
        (APPEAL + "הערעור מתקבל, ואנו מזכים את המערער." + CLOSING, "acquittal"),
        ("מחר ירד גשם בצפון הארץ.", "no_judgment"),
        ("התובעת עתרה ל-14 חודשי מאסר בפועל.", "no_judgment"),
        ("", "no_judgment"),
    ],
)
def test_no_punishment_has_a_reason(text, reason):
    assert read(text) == ("no_punishment", reason, [])


@pytest.mark.parametrize(
    "text",
    [
        CAPTION,
        CAPTION + REASONS,
        CAPTION + REASONS + LEAD,
        CAPTION + "פסק דין\nהנאשם הורשע בגניבה, ויבוא על עונשו." + CLOSING,
        APPEAL + "בעניין דומה נקבע כי דין הערעור להידחות, אולם",
        APPEAL + "הערעור מתקבל, והעונש יוקל כמפורט בנספח." + CLOSING,
    ],
)
def test_a_criminal_judgment_with_no_order_read_is_unread(text):
    assert read(text).status == "unread"


def test_wherever_a_decision_is_cut_its_record_is_right_or_doubted():
    opening = CAPTION + REASONS + "".join(f"עד {n} סיפר על אופיו הטוב של הנאשם.\n" for n in range(60))
    whole = opening + LEAD + ITEMS + CLOSING
    (expected,) = read(whole).defendants
    assert not expected.needs_review
    for end in range(len(opening), len(whole), 3):
        status, _, records = read(whole[:end])
        assert status != "no_punishment"
        for record in records:
            assert record.needs_review or (record.prison_months, record.fine) == (14, 2000), whole[:end][-40:]


def test_a_defendant_whose_list_is_missing_is_a_doubt():
    order = "נאשם 1 ונאשם 2 הורשעו בשוד.\nאני גוזר על הנאשמים את העונשים הבאים:\nעל נאשם 1:\n" + ITEMS
    (record,) = read(order).defendants
    assert "only one" in record.review_reason


def test_what_an_appeal_leaves_standing_is_unknown():
    order = "הערעור מתקבל, במובן זה שהקנס יעמוד על 4,000 ₪. יתר רכיבי גזר הדין יעמדו בעינם."
    (record,) = read(APPEAL + order + CLOSING).defendants
    assert (record.fine, record.prison_months, record.restitution, record.partial) == (4000, None, None, True)


@pytest.mark.parametrize(
    ("item", "reason"),
    [
        ("ג. קנס בסך חמשתאלפים.", "the fine that the order names"),
        ("ג. פיצוי למתלוננת כפי שהוסכם.", "the restitution that the order names"),
        ("ג. הנאשם ישלם 4,000 ₪.", "a sum in the order is unexplained"),
        ("ג. מאסר על תנאי למשך, שלא יעבור עבירת רכוש.", "a suspended term has no stated length"),
        ("ג. *2 חודשי מאסר על תנאי.", "a number in the order is broken"),
        ("ג. 60 ימיא מאסר על תנאי.", "a number in the order is unexplained"),
        ("ג. קנס בסך 500 ₪ ופיצוי בסך 5,0000 ₪.", "a unit in the order has no number"),
        ("ג. הנאשם יעבוד 140 שעות בבית אבות.", "a number of hours"),
    ],
)
def test_an_item_that_was_not_understood_is_a_doubt(item, reason):
    (record,) = read(LEAD + ITEMS.rpartition("\n")[0] + "\n" + item).defendants
    assert reason in record.review_reason


@pytest.mark.parametrize("length", ["36 ח", "36 ח ''", "36 חוד", "36"])
def test_a_term_with_an_unknown_unit_is_a_doubt(length):
    (record,) = read(f"{LEAD}א. {length} מאסר בפועל.\nב. 12 חודשי מאסר על תנאי.").defendants
    assert re.search("the prison term that the order names|without its unit", record.review_reason)


def test_a_list_that_has_lost_its_start_is_a_doubt():
    (record,) = read(ITEMS.partition("\n")[2]).defendants
    assert record.review_reason == "the order's items skip a letter"


def test_a_split_that_breaks_off_is_a_doubt():
    (record,) = read("אנו גוזרים על הנאשם 15 שנות מאסר, מתוכן 12.").defendants
    assert record.review_reason == "a number in the order is unexplained"


@pytest.mark.parametrize("seed", range(10))
def test_a_decision_reduced_to_its_keyword_sentences_keeps_its_term(seed):
    random = Random(seed)
    (record,) = read(ragged(reduced(CAPTION + REASONS + LEAD + ITEMS + CLOSING, random), random)).defendants
    assert (record.prison_months, record.suspended_months) == (14, [8])


def test_the_second_reader_finds_a_term_that_the_rules_miss(he):
    (record,) = read(UNANNOUNCED).defendants
    assert (record.prison_months, record.review_reason) == (14, "only the second reader found the term")
    alone = spacy.blank("he")
    alone.add_pipe("lawpipes_punishments")
    assert he(UNANNOUNCED)._.defendants == alone(UNANNOUNCED)._.defendants
    assert he(UNANNOUNCED)._.defendants == read_judgment(JUDGMENT(UNANNOUNCED)).defendants


def test_another_reader_replaces_the_shipped_one_even_after_a_reading():
    judgment = JUDGMENT(UNANNOUNCED)
    assert read_judgment(judgment).defendants[0].prison_months == 14
    judgment.read_with(SimpleNamespace(identity="sees nothing", read=lambda judgment: []))
    assert read_judgment(judgment).defendants[0].prison_months == 0


def test_the_second_reader_needs_no_spacy():
    program = (
        "import sys; from lawpipes.lang.he.judgment import JUDGMENT;"
        f"assert JUDGMENT({UNANNOUNCED!a}).order.clauses;"
        "assert 'numpy' in sys.modules and not {'spacy', 'thinc', 'sklearn'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
