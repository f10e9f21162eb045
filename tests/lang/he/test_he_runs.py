"""Orders of one sentence that activate a term, or name what they replace. All invented."""

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment

CAPTION = "בית משפט השלום בנווה ארז\nגזר דין\nהנאשם הורשע בגניבה.\n"
TERM = "17 חודשי מאסר בפועל"


def record_of(items):
    text = f"{CAPTION}אני גוזר על הנאשם {items}.\nניתן היום."
    (record,) = read_judgment(JUDGMENT(text), ()).defendants
    return record


@pytest.mark.parametrize(
    ("rest", "total", "suspended"),
    [
        (" (23 חודשים כולל הפעלת המאסר המותנה)", 23, []),
        (" (23 כולל הפעלת המאסר המותנה)", 23, []),
        (', ויחד עם הפעלת המאסר המותנה, סה"כ 23 חודשים', 23, []),
        (", ועם הפעלת המאסר המותנה 23 חודשי מאסר", 23, []),
        (" ומפעיל מאסר מותנה בן 6 חודשים במצטבר, כך שירוצו 23 חודשי מאסר", 23, []),
        (", ומפעיל את המאסר המותנה כך שירצה 6 חודשי מאסר נוספים", 23, []),
        (", ומאסר מותנה בן 6 חודשים הופעל במצטבר", 23, []),
        (", לא כולל הפעלת מאסר מותנה בן 6 חודשים במצטבר", 23, []),
        (" ומפעיל במצטבר מאסר מותנה בן 6 חודשים שהיה תלוי נגדו", 23, []),
        (" ומפעיל 8 חודשי מאסר מותנה, מחציתם במצטבר", 21, []),
        (", מפעיל מאסר מותנה בן 6 חודשים בחופף, ופסילה בת 5 חודשים במצטבר לכל פסילה", 17, []),
        (", מפעיל מאסר מותנה בן 6 חודשים במצטבר ומטיל 9 חודשי מאסר על תנאי", 23, [9]),
        (", הפעלת מאסר מותנה בן 6 חודשים במצטבר ושנת מאסר על תנאי", 23, [12]),
        (", ומאסר מותנה בן 9 חודשים בעבירות פשע ו-4 חודשים בעבירות עוון", 17, [9, 4]),
        (", ומאסר מותנה בן 9 חודשים בעבירות רכוש ולמשך 3 שנים", 17, [9]),
        (' ולמע"ת בן 9 חודשים', 17, [9]),
    ],
)
def test_what_follows_a_term_leaves_it_alone(rest, total, suspended):
    record = record_of(TERM + rest)
    assert (record.prison_months, record.total_months, record.suspended_months) == (17, total, suspended)
    assert not record.needs_review


@pytest.mark.parametrize("joint", [" במצטבר ומטיל ", " בחופף, ", ", ", " ו-"])
def test_an_activation_without_a_length_does_not_take_the_next_item(joint):
    record = record_of(f"{TERM}, הפעלת המאסר המותנה{joint}9 חודשי מאסר על תנאי")
    assert (record.prison_months, record.total_months, record.suspended_months) == (17, None, [9])
    assert record.needs_review


def test_a_term_is_split_before_an_activation():
    record = record_of("5 שנות מאסר, מהן 3 שנים בפועל והיתרה על תנאי, ומפעיל במצטבר מאסר מותנה בן 4 חודשים")
    assert (record.prison_months, record.total_months, record.suspended_months) == (36, 40, [24])


@pytest.mark.parametrize(
    ("items", "reason"),
    [
        (f"{TERM} (11 חודשים בתיק זה + הפעלת מאסר מותנה בן 9 חודשים)", "only a total"),
        (f"{TERM}, לאחר הפעלה במצטבר של מאסר מותנה בן 6 חודשים", "or added to it"),
        (f"{TERM} ומפעיל מאסר מותנה בן 6 חודשים, רובו בחופף", "overlap in part"),
        (f"{TERM}, והמאסר על תנאי בן 6 חודשים שהוטל עליו יצטבר אליו", "seems to be activated"),
        (f"{TERM}, קנס בסך 700 ₪ וכן תשלום 900 ₪ לעירייה", "a further sum"),
        ("עונש של 17 חודשים, מאסר על תנאי וקנס בסך 700 ₪", "an actual term's"),
        ("מאסר בעבודות שירות ופיצוי בסך 700 ₪", "for the prison term"),
    ],
)
def test_what_may_be_read_two_ways_is_doubted(items, reason):
    assert reason in record_of(items).review_reason


@pytest.mark.parametrize(
    ("items", "service_work"),
    [
        ("7 חודשי מאסר בפועל במקום 5 חודשי עבודות שירות", False),
        ("7 חודשי מאסר בפועל במקום עבודות שירות", False),
        ("7 חודשי מאסר (חלף עונש המאסר בעבודות שירות)", False),
        ("7 חודשי מאסר בעבדות שירות", True),
        ("7 חודשי מאסר בעבודות שירות חלף 9 חודשי מאסר בפועל", True),
    ],
)
def test_service_work_that_is_replaced_is_not_ordered(items, service_work):
    record = record_of(items)
    assert (record.prison_months, record.service_work) == (7, service_work)


def test_a_conditional_penalty_is_no_death_penalty():
    record = record_of(f"{TERM}, לצד עונש מותנה")  # מותנה begins like מות, "death"
    assert (record.prison_months, record.death) == (17, False)


def test_a_lethal_thing_is_no_death_penalty():
    record = record_of(f"{TERM}, ו-6 חודשי מאסר על תנאי לבל יחזיק תכולה ממיתה")
    assert (record.prison_months, record.death) == (17, False)


def test_a_name_that_opens_like_i_fine_is_no_fine():
    record = record_of(f"{TERM}. הנאשם יפצה את המתלונן קונסטנטין פלוני בסך 5,000 ₪")
    assert (record.fine, record.restitution) == (0, 5000)


@pytest.mark.parametrize(
    "mention",
    [
        ", ו-6 חודשי מאסר על תנאי לבל יעבור עבירה שדינה עונש מוות או מאסר עולם",
        ", שירוצו בחופף למאסר עולם שהוא מרצה",
        ", במצטבר לעונש מאסר עולם שנגזר עליו בעבר",
        " בגין גרימת מיתה ברשלנות",
        ". הנאשם, אסיר המרצה מאסר עולם, ישלם קנס בסך 500 ₪",
    ],
)
def test_life_or_death_that_is_only_mentioned_is_not_imposed(mention):
    record = record_of(TERM + mention)
    assert (record.prison_months, record.life, record.death) == (17, False, False)


@pytest.mark.parametrize(
    ("items", "doubted"),
    [
        ("מאסר עולם, ו-5 שנות מאסר בחופף", False),
        ("5 שנות מאסר, אף שהחוק מתיר מאסר עולם", True),
        ("עונש מוות", True),
    ],
)
def test_death_and_life_after_a_lesser_term_are_doubted(items, doubted):
    record = record_of(items)
    assert record.life or record.death
    assert record.needs_review == doubted


@pytest.mark.parametrize(
    ("rest", "doubt"),
    [
        ("פיצוי למתלונן בסך 5,000 ₪, אף שהמתלונן הפסיד 80,000 ₪", "a further sum"),
        ("פיצוי למתלונן בסך 5,000 ₪ (המתלונן ביקש 50,000 ₪)", "a further sum"),
        ("הקנס בסך 1,000 ₪ שהוטל בתיק הקודם יעמוד בעינו", "only mention"),
        ('צו השל"צ בהיקף 200 שעות שהוטל בעבר מבוטל', "only mention"),
    ],
)
def test_a_sum_that_may_be_only_mentioned_is_doubted(rest, doubt):
    assert doubt in record_of(f"{TERM}. {rest}").review_reason


@pytest.mark.parametrize(
    ("mention", "fine"),
    [
        (". בקשת ההגנה לריצוי בעבודות שירות נדחית", 0),
        (", לאחר שעבודות השירות הופקעו", 0),
        (", אף שהסנגור עתר לעבודות שירות", 0),
        (". קנס בסך 500 ₪ בגין סם ששוויו 30,000 ₪", 500),
        (". המתלונן רשאי לתבוע פיצוי של 20,000 ₪ בהליך אזרחי", 0),
    ],
)
def test_what_is_refused_valued_or_allowed_is_not_ordered(mention, fine):
    record = record_of(TERM + mention)
    assert (record.prison_months, record.service_work, record.fine, record.restitution) == (
        17,
        False,
        fine,
        0,
    )
