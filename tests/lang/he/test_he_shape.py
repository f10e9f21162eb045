"""Records of an unusual shape, runs of items in one sentence, and changes on appeal. All invented."""

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment

CAPTION = "בית משפט השלום בנווה ארז\nגזר דין\nהנאשם הורשע בגניבה.\n"
REASONS = "שקלתי את חומרת המעשים ואת נסיבותיו האישיות של הנאשם.\n" * 60
TERM = "8 חודשי מאסר בפועל.\n"
SUSPENDED = "5 חודשי מאסר על תנאי, לבל יעבור עבירת רכוש.\n"
ACTIVATED = "אני מפעיל מאסר מותנה בן 3 חודשים במצטבר.\nאני מפעיל מאסר מותנה בן 4 חודשים במצטבר.\n"
FINES = "קנס בסך 700 ₪{}.\nקנס בסך 300 ₪{}.\n"
ASIDE = "הנאשם יתאם את כניסתו עם ענף האבחון והמיון, " + "ויישמע להנחיות שיקבל שם, " * 40 + "בלא דיחוי.\n"


def record_of(text):
    (record,) = read_judgment(JUDGMENT(f"{text}\nניתן היום."), ()).defendants
    return record


def listed(items, reasons=REASONS):
    return record_of(f"{CAPTION}{reasons}אני גוזר על הנאשם את העונשים הבאים:\n{items}")


@pytest.mark.parametrize(
    ("odd", "usual", "reason"),
    [
        (TERM, TERM + SUSPENDED, "for a suspended term"),
        (TERM, "20 שנות מאסר בפועל.", "for a suspended term"),
        (
            SUSPENDED + FINES.format("", ""),
            SUSPENDED + FINES.format(" בתיק זה", " בתיק המצורף"),
            "several fines",
        ),
        (
            TERM + ACTIVATED + SUSPENDED,
            TERM + ACTIVATED + "בסך הכול ירצה 15 חודשי מאסר.\n" + SUSPENDED,
            "several activated terms",
        ),
        (
            "בגין השוד 8 חודשי מאסר.\nבגין הגניבה 3 חודשי מאסר.\n" + SUSPENDED,
            "בגין השוד 8 חודשי מאסר.\nבגין הגניבה 3 חודשי מאסר, במצטבר.\n" + SUSPENDED,
            "several prison terms",
        ),
        (
            "11 חודשי מאסר בעבודות שירות.\n" + SUSPENDED,
            "9 חודשי מאסר בעבודות שירות.\n" + SUSPENDED,
            "longer than the law allows",
        ),
        (SUSPENDED + "צו מבחן למשך 418 חודשים.", SUSPENDED + "צו מבחן למשך 18 חודשים.", "the period"),
        (TERM + ASIDE + SUSPENDED, TERM + SUSPENDED + ASIDE, "far from the others"),
    ],
)
def test_a_rare_shape_is_doubted(odd, usual, reason):
    assert reason in listed(odd).review_reason
    assert not listed(usual).needs_review


def test_a_short_text_needs_no_suspended_term():
    assert not listed(TERM, reasons="").needs_review


@pytest.mark.parametrize(
    ("restitution", "expected"),
    [
        ("הנאשם ישלם לשני המתלוננים פיצוי, 900 ₪ למתלונן.", 1800),
        ("פיצוי למתלונן בסך 900 ₪.\nהמאשימה תודיע למתלונן על פיצוי בסך 900 ₪ שנפסק לו.", 900),
        ("הנאשם יפצה את המתלונן ב-3,000 .", 3000),
        ("על הנאשם לשלם למתלונן את הסך של 4,000 m.", 4000),
        ("פיצוי בסך 1.275 מיליון ₪.", 1_275_000),
    ],
)
def test_restitution(restitution, expected):
    assert listed(TERM + SUSPENDED + restitution).restitution == expected


@pytest.mark.parametrize(
    ("items", "prison", "total", "suspended", "doubted"),
    [
        ("20 חודשי מאסר, מאסר על תנאי וקנס בסך 500 ₪", 20, 20, [], True),
        ("20 חודשי מאסר בפועל, שני מאסרים על תנאי וקנס בסך 500 ₪", 20, 20, [], True),
        ('6 חודשי עבודות שירות, מע"ת וקנס בסך 500 ₪', 6, 6, [], True),
        ("20 חודשי מאסר, ושנה של מאסר על תנאי", 20, 20, [12], False),
        ("20 חודשי מאסר, ו-4 חודשי מאסר על תנאי במצטבר", 20, 20, [4], True),
        ("9 חודשי מאסר והוא מוזהר כי עליו להתייצב, מאסר על תנאי למשך 6 חודשים", 9, 9, [6], False),
        ("5 חודשי מאסר, שיהיו מאסר על תנאי", 0, 0, [5], False),
        (
            "מאסר על תנאי בן 9 חודשים שלא יעבור פשע, מאסר על תנאי בן 4 חודשים שלא יעבור עוון",
            0,
            0,
            [9, 4],
            False,
        ),
        ("7 חודשי מאסר על תנאי (5 חודשי מאסר אם יעבור פשע, 2 חודשי מאסר אם יעבור עוון)", 0, 0, [5, 2], False),
        ("20 חודשי מאסר, פסילה על תנאי וקנס בסך 500 ₪", 20, 20, [], False),
        ("20 חודשי מאסר ו-9 חודשי מאסר על תנאי, ומפעיל במצטבר מאסר מותנה בן 6 חודשים", 20, 26, [9], False),
        ("20 חודשי מאסר, הפעלת מאסר מותנה בן 4 חודשים במצטבר, 7 חודשי מאסר על תנאי", 20, 24, [7], False),
        ("20 חודשי מאסר, וכן הופעל מאסר מותנה בן 4 חודשים במצטבר", 20, 24, [], False),
        (
            "20 חודשי מאסר, הפעלת מאסר מותנה בן 4 חודשים כך שירצה 24 חודשים, מאסר על תנאי בן 7 חודשים",
            20,
            24,
            [7],
            False,
        ),
        ("9 חודשי מאסר על תנאי למשך שנתיים, ומפעיל את ההתחייבות בסך 800 ₪", 0, 0, [9], False),
    ],
)
def test_a_run_of_items_in_one_sentence(items, prison, total, suspended, doubted):
    record = record_of(f"{CAPTION}אני גוזר על הנאשם {items}.")
    assert (record.prison_months, record.total_months, record.suspended_months) == (prison, total, suspended)
    # The second reader's dissent depends on its weights, and has tests of its own.
    doubts = [doubt for doubt in (record.review_reason or "").split("; ") if "second reader" not in doubt]
    assert any(doubts) == doubted


@pytest.mark.parametrize(
    ("change", "field", "value"),
    [
        ("המערער ירצה 6 חודשי מאסר נוספים", "prison_months", None),
        ("המערער ירצה 6 חודשי מאסר פחות מכפי שנגזר עליו", "prison_months", None),
        ("עונש המאסר יוחמר ב-12 חודשי מאסר", "prison_months", None),
        ("עונש המאסר יופחת ב-6 חודשים לאור הליך השיקום", "prison_months", None),
        ("הקנס יופחת ב-5,000 ₪", "fine", None),
        ("הקנס יופחת ל-5,000 ₪", "fine", 5000),
        ("עונש המאסר יופחת מ-40 חודשים ל-30 חודשי מאסר", "prison_months", 30),
    ],
)
def test_the_size_of_a_change_on_appeal_is_not_the_new_quantity(change, field, value):
    record = record_of(f"בבית המשפט העליון\nהמערער: פלוני\nפסק-דין\nהערעור מתקבל, כך ש{change}.")
    assert (getattr(record, field), record.needs_review) == (value, value is None)


@pytest.mark.parametrize(("years", "doubted"), [(5, True), (6, False)])
def test_an_excerpt_may_be_cut_at_a_decimal_point(years, doubted):
    record = record_of(f"אני גוזר על הנאשם עונש מאסר כמפורט להלן.\n{years} שנות מאסר בפועל.\n{SUSPENDED}")
    assert record.prison_months == 12 * years
    assert ("decimal point" in (record.review_reason or "")) == doubted


def test_a_total_that_its_one_sum_does_not_explain_is_doubted():
    restitution = TERM + SUSPENDED + "פיצוי {} בסך 400 ₪ (ובסך הכל 800 ₪)."
    assert "for all the defendants" in listed(restitution.format("למתלונן")).review_reason
    assert not listed(restitution.format("לכל מתלונן")).needs_review
