"""Invented orders among invented requests, ranges and precedents, as a keyword search leaves them."""

import json
from pathlib import Path
from random import Random

import pytest

from lawpipes.lang.cues import Role
from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.lang.second_reader import Scored
from lawpipes.ml.roles.excerpts import ragged
from lawpipes.reading import read_judgment

INVENTED = json.loads(Path(__file__).with_name("invented_excerpts.json").read_bytes())
ANNOUNCEMENT = "אני גוזר על הנאשם את העונשים הבאים:\n"


def read(text):
    return read_judgment(JUDGMENT(text), ()).defendants


def test_the_term_is_found_among_others_or_doubted():
    random, exact, silent = Random(0), 0, 0
    for months, order in INVENTED["orders"]:
        others = random.sample(INVENTED["others"], random.randint(4, 10))
        for record in read(ragged("\n".join([*others, order]), random))[:1]:
            exact += record.prison_months == months
            silent += record.prison_months != months and not record.needs_review
    assert exact >= 0.9 * len(INVENTED["orders"])
    assert silent <= 0.02 * len(INVENTED["orders"])


@pytest.mark.parametrize(
    ("text", "months", "total"),
    [
        (ANNOUNCEMENT + "1.42 חודשי מאסר בפועל.", 42, 42),
        (ANNOUNCEMENT + "9 שנות מאסר, שליש מהן על תנאי.", 72, 72),
        (ANNOUNCEMENT + "3 שנות מאסר, שני שלישים מהן בפועל והיתר על תנאי.", 24, 24),
        (ANNOUNCEMENT + "שבעה ועשרים חודשי מאסר בפועל.", 27, 27),
        (ANNOUNCEMENT + "1/2 4 שנות מאסר בפועל.", 54, 54),
        (ANNOUNCEMENT + "9 חודשי מאסר בפועל.\nהמאסר המותנה בן 6 החודשים לא יופעל, ויוארך בשנתיים.", 9, 9),
        (ANNOUNCEMENT + "1.5 שנות מאסר בפועל.", 18, 18),
        (ANNOUNCEMENT + "20 חודשי מאסר בפועל, כולל הפעלת מאסר מותנה בן 6 חודשים במצטבר.", 14, 20),
        (ANNOUNCEMENT + "30 חודשי מאסר, הכוללים את המאסר המותנה בן 8 חודשים, שמחציתו תופעל בחופף.", 26, 30),
        (ANNOUNCEMENT + "20 חודשי מאסר, מהם 5 לריצוי בפועל בעבודות שירות.", 5, 5),
        ("הסניגור ביקש 6 חודשי מאסר.נ\nחמש שנות מאסר בפועל.ב\nשנה מאסר על תנאי.", 60, 60),
        ("אנו דנים את הנאשם ל9- שנות מאסר, מתוכן 7 )שבע( שנים בפועל והיתרה על תנאי.", 84, 84),
        (ANNOUNCEMENT + "מאסר בפועל למשך 7.\n5 שנים, בניכוי ימי המאסר שריצה.", 90, 90),
        ("התובע מבקש כי נגזור עליו 9 שנות מאסר.\nאנו דנים את הנאשם ל-4 שנות מאסר בפועל.", 48, 48),
    ],
)
def test_term_and_total(text, months, total):
    assert [(record.prison_months, record.total_months) for record in read(text)] == [(months, total)]


@pytest.mark.parametrize("item", ["קנס בסך 1,50 ₪.", "שלוש שנות מאסר, רובן בפועל והיתר על תנאי."])
def test_an_item_that_is_not_understood_is_doubted(item):
    assert [record.needs_review for record in read(ANNOUNCEMENT + item)] == [True]


def test_victims_named_in_brackets_are_counted():
    item = "פיצוי לכל אחד מבעלי הדירות, בסך 2,000 ₪ (דן ארזי, גד ברקן, רות גלעד)."
    assert [record.restitution for record in read(ANNOUNCEMENT + item)] == [6000]


def test_a_term_commuted_on_appeal_does_not_stand():
    (record,) = read(
        "אנו מקבלים את הערעור, כך שחלף 60 ימי מאסר בפועל, המערער יבצע 200 שעות שירות לתועלת הציבור. "
        "יתר רכיבי גזר הדין יעמדו בעינם."
    )
    assert (record.prison_months, record.community_service_hours, record.fine) == (0, 200, None)


def test_victims_are_counted_in_the_facts():
    facts = "הנאשם תקף את שלושת המתלוננים.\n"
    (record,) = read(f"{facts}{ANNOUNCEMENT}פיצוי לכל אחד מהמתלוננים בסך 2,000 ₪.")
    assert (record.restitution, record.needs_review) == (6000, False)


@pytest.mark.parametrize(
    ("items", "doubt"),
    [
        ("א. 9 חודשי מאסר בפועל.\nג. 4 חודשי מאסר על תנאי.", "skip a letter"),
        ("ב. 4 חודשי מאסר על תנאי.\nג. קנס בסך 900 ₪.", "skip a letter"),
        ("ג. 4 חודשי מאסר על תנאי.\nד. קנס בסך 900 ₪.", "skip a letter"),
        ("1. 9 חודשי מאסר בפועל.\n3. קנס בסך 900 ₪.", "skip a number"),
        ("2. 4 חודשי מאסר על תנאי.\n3. קנס בסך 900 ₪.", "skip a number"),
        ("4 חודשי מאסר על תנאי.\nהעונש יימנה מיום מעצרו.", "speaks of a term"),
        ("9 חודשי מאסר בפועל, החל\n[...]\nקנס בסך 900 ₪.", "left out"),
        ("9 חודשי מסר בפועל.\n4 חודשי מאר, לבל יעבור עבירה.\nקנס בסך 900 ₪.", "unexplained"),
        ("א. 3 חודש מאסר על תנאי.", "unexplained"),
        ("נואסר בפועל למשך 16 חודשים.\nקנס בסך 900 ₪.", "unexplained"),
        ("קנס בסך 7,00 ₪.", "lost a digit"),
        ("9 חודשי מאסר בפועל.\nהקנס ישולם בשני תשלומים.", "for the fine"),
        ("מאסר על תנאי של ששח חודשים למשך 3 שנים.", "may be its period"),
        ("שש שנות מאסר, רובן בפועל והחלק הנותר על תנאי.", "length was not read"),
    ],
)
def test_a_lost_item_is_doubted(items, doubt):
    (record,) = read(ANNOUNCEMENT + items)
    assert doubt in record.review_reason


REASONING = "בית המשפט שקל את נסיבותיו האישיות של הנאשם ואת הזמן שחלף מאז המעשה.\n" * 40
CLOSING = "\nזכות ערעור תוך 45 יום."


def test_a_long_text_needs_its_closing_though_its_heading_is_lost():
    text = f"{REASONING}{ANNOUNCEMENT}9 חודשי מאסר בפועל.\nקנס בסך 900 ₪."
    assert "stops before" in read(text)[0].review_reason
    assert not read(text + CLOSING)[0].needs_review


def test_one_item_after_several_are_announced_is_doubted():
    (record,) = read(f"{REASONING}{ANNOUNCEMENT}4 חודשי מאסר על תנאי.{CLOSING}")
    assert "several penalties are announced" in record.review_reason


def test_a_term_too_many_casts_doubt_on_the_co_defendant():
    records = read(
        "אני גוזר על הנאשמים את העונשים הבאים:\nנאשם 1:\n20 חודשי מאסר בפועל.\n14 חודשי מאסר בפועל.\n"
        "נאשם 2:\nקנס בסך 900 ₪."
    )
    assert [record.needs_review for record in records] == [True, True]


def test_a_term_that_the_court_declines_is_no_part_of_its_order():
    (record,) = read(
        "אין מקום לשלוח אותו לחודשיים מאסר, ויש להסתפק בקנס, וכך אני מורה.\n"
        + ANNOUNCEMENT
        + "קנס בסך 900 ₪."
    )
    assert (record.prison_months, record.fine) == (0, 900)


def test_a_company_is_not_jailed():
    (record,) = read("אני גוזר על הנאשם 2 שנת מאסר בפועל.\nאני מטיל על הנאשמת 2, חברת אלון, קנס בסך 900 ₪.")
    assert "a company" in record.review_reason


@pytest.mark.parametrize("misread", range(3))
def test_a_roll_of_defendants_is_read_though_the_classifier_rejects_one_line(misread):
    class Reader:
        identity = None

        def read(self, judgment):
            return [
                Scored(*line, Role.PRECEDENT, 0.05, 0.01)
                if n == misread
                else Scored(*line, Role.ACTUAL, 0.8, 0.7)
                for n, line in enumerate(judgment.sentences)
            ]

    judgment = JUDGMENT("\n".join(f"הנאשם {n} - {10 + n} חודשי מאסר בפועל." for n in (1, 2, 3)))
    judgment.read_with(Reader())
    assert [record.prison_months for record in read_judgment(judgment, ()).defendants] == [11, 12, 13]


@pytest.mark.parametrize(
    ("order", "doubt"),
    [
        (
            f"{ANNOUNCEMENT}12 חודשי מאסר בפועל.\nשחרורו המוקדם מבוטל, והוא ירצה את 8 החודשים שנותרו במצטבר.",
            "runs consecutively",
        ),
        (f"{ANNOUNCEMENT}6 חודשי מאסר על תנאי.\nועל הנאשמת:\nקנס בסך 900 ₪.", "a further defendant"),
        (
            "אני גוזר על כל אחד מהנאשמים 1 ו-2 את העונשים הבאים:\n6 חודשי מאסר בפועל."
            " נאשם 1 ירצה את עונשו בעבודות שירות, ונאשם 2 בבית הסוהר.",
            "only some of the defendants",
        ),
    ],
)
def test_what_the_items_leave_out_is_doubted(order, doubt):
    assert doubt in read(order)[-1].review_reason


@pytest.mark.parametrize("item", ["אני מפקיע את רישיון האסיר שלו.", "השחרור על תנאי מבוטל."])
def test_a_revoked_release_is_doubted(item):
    (record,) = read(f"{ANNOUNCEMENT}12 חודשי מאסר בפועל.\n{item}")
    assert "revokes a release" in record.review_reason


PRECEDENTS = 'בע"פ 12/03 נגזרו על המערער 9 שנות מאסר, והערעור נדחה. באותו עניין הושתו על שותפו 4 שנות מאסר. '
CONDITIONAL = "שנה מאסר על תנאי, שלא יעבור עבירה שבה הורשע בתיק זה."


@pytest.mark.parametrize(
    ("text", "months"),
    [
        (f"{PRECEDENTS}11 שנות מאסר, במצטבר לעונש המאסר שהוא מרצה כיום. {CONDITIONAL}", 132),
        (f"{ANNOUNCEMENT}20 חודשי מאסר בפועל. {CONDITIONAL} 14 חודשי מאסר בפועל. {CONDITIONAL}", 20),
        (f"{ANNOUNCEMENT}{CONDITIONAL}\n900 ₪ בשלושה תשלומים, או 4 ימי מאסר לכל תשלום.", 0),
        (f"{ANNOUNCEMENT}20 חודשי מאסר בפועל.\n2019 או חודשיים מאסר נוספים תמורתו.", 20),
    ],
)
def test_pieces_that_share_a_line(text, months):
    assert read(text)[0].prison_months == months


def test_a_served_part_may_be_cut_at_its_decimal_point():
    (record,) = read(f"{ANNOUNCEMENT}15 חודשי מאסר.5 חודשים לריצוי בפועל, והיתרה על תנאי.")
    assert "decimal point" in record.review_reason


def test_wrapped_pieces_are_joined_though_some_lines_hold_two():
    line = "התובעת עמדה על חומרת המעשים ועל הנזק שנגרם, וביקשה להטיל עליו מאסר ממושך"
    text = f"{line}\nוקנס. {line[:-6]}. {line}\nוקנס. אני גוזר עליו 12\nחודשי מאסר\nשיהיו על תנאי."
    assert "\n" not in JUDGMENT(text).text


@pytest.mark.parametrize(
    "gap", ["\n\n", "\n---\nסוף עמוד  3 ---\n", "\n--- סוף\nעמוד  3 ---\n", "\n--- סוף עמוד  3\n---\n"]
)
def test_a_page_may_end_inside_a_term_and_its_mark_be_wrapped(gap):
    (record,) = read(f"{ANNOUNCEMENT}14{gap}חודשי מאסר בפועל.\n6 חודשי מאסר{gap}על תנאי.")
    assert (record.prison_months, record.suspended_months, record.needs_review) == (14, [6], False)
