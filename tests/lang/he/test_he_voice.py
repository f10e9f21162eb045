"""Invented texts that name a punishment without imposing it, and rewordings that must change no record."""

from pathlib import Path

import pytest

from lawpipes.lang.he.judgment import JUDGMENT
from lawpipes.reading import read_judgment
from lawpipes.records import Status

MENTIONS = Path(__file__).with_name("invented_mentions.txt").read_text(encoding="utf-8").splitlines()
CAPTION = "בית משפט השלום בנווה ארז\nהמאשימה: מדינת ישראל\nנגד\nהנאשם: דני ברקן\n"
ANNOUNCEMENT = f"{CAPTION}גזר דין\nאני גוזרת על הנאשם את העונשים הבאים:\n"
SUSPENDED = "7 חודשי מאסר על תנאי, שלא יעבור עבירת אלימות במשך 3 שנים."
APPEAL = (
    "בבית המשפט העליון\nהמערער: דני ברקן\nנגד\nהמשיבה: מדינת ישראל\nפסק דין\n"
    "בית המשפט המחוזי גזר על המערער 40 חודשי מאסר בפועל.\n"
)


def read(text):
    return read_judgment(JUDGMENT(f"{text}\nניתן היום."), ())


def sentence(record):
    fields = ("prison_months", "total_months", "suspended_months", "community_service_hours", "fine")
    return [getattr(record, field) for field in (*fields, "restitution")]


@pytest.mark.parametrize(("term", "months"), [("", 0), ("22 חודשי מאסר בפועל.\n", 22)])
def test_what_an_order_only_mentions_is_left_out_or_doubted(term, months):
    def is_silently_wrong(mention):
        record, *others = read(f"{ANNOUNCEMENT}{term}{SUSPENDED}\n{mention}").defendants
        return (others or sentence(record) != [months, months, [7], 0, 0, 0]) and not record.needs_review

    assert not [*filter(is_silently_wrong, MENTIONS)]


def test_the_imposed_term_wins_over_a_mentioned_one_before_it():
    (record,) = read(f"{ANNOUNCEMENT}אחיו נשלח ל-5 שנות מאסר.\n22 חודשי מאסר בפועל.\n{SUSPENDED}").defendants
    assert (record.prison_months, record.needs_review) == (22, True)


@pytest.mark.parametrize(
    ("ruling", "is_doubted"),
    [
        ("הקנס מבוטל.", True),
        ("הנאשם פטור מתשלום הקנס.", True),
        ('בהשמטה לא נכתב כי על הנאשם לבצע 90 שעות של"צ.', True),
        ("הקנס ייפרס ל-4 תשלומים.", False),
    ],
)
def test_a_later_ruling_that_changes_an_item_is_doubted(ruling, is_doubted):
    (record,) = read(f"{ANNOUNCEMENT}{SUSPENDED}\nקנס בסך 900 ₪.\nניתן היום.\nהחלטה\n{ruling}").defendants
    assert record.needs_review == is_doubted


@pytest.mark.parametrize(
    "document",
    [
        "פרוטוקול\nהתובעת: אבקש לגזור על הנאשם את העונשים הבאים: 18 חודשי מאסר בפועל וקנס בסך 900 ₪.",
        "פרוטוקול\nהסניגור: אני סבור שיש לגזור על הנאשם 6 חודשי מאסר בעבודות שירות.",
        "פרוטוקול\nהתובעת:\nיש להטיל על הנאשם 20 חודשי מאסר בפועל ו-6 חודשי מאסר על תנאי.",
        'תסקיר\nאנו ממליצים להטיל על הנאשם צו של"צ בהיקף 200 שעות.',
        "החלטה\nאני מטיל על העד קנס בסך 900 ₪.",
        "החלטה\nאני מורה על החזרת הקנס בסך 900 ₪ ששולם ביתר.",
        "הכרעת דין\nאני מזכה את הנאשם. אני מחייב את המדינה לשלם לו פיצוי בסך 900 ₪.",
    ],
)
def test_another_paper_of_the_case_gives_no_sure_record(document):
    assert all(record.needs_review for record in read(CAPTION + document).defendants)


@pytest.mark.parametrize(
    ("items", "expected"),
    [
        (
            '6 חודשי מאסר בפועל. הנאשם מוזהר מפני איחור; 7 חודשי מאסר על תנאי; הנאשם יבצע 90 שעות של"צ.',
            [6, 6, [7], 90, 0, 0],
        ),
        ("12.1 מאסר בפועל למשך 18 חודשים.\n12.2 מאסר בתנאי של 7 חודשים.", [18, 18, [7], 0, 0, 0]),
        ("שנה ו-8 חודשים מאסר, מתוכם שנה וחודשיים מאסר בפועל והיתרה על תנאי.", [14, 14, [6], 0, 0, 0]),
        (
            "בגין האישום הראשון חמש שנות מאסר, ובגין האישום השני שלוש שנות מאסר, מהן שנה אחת בחופף.\n"
            f"סך הכל ירצה הנאשם שבע שנות מאסר.\n{SUSPENDED}",
            [84, 84, [7], 0, 0, 0],
        ),
    ],
)
def test_semicolons_paragraph_numbers_and_lengths_in_words(items, expected):
    (record,) = read(ANNOUNCEMENT + items).defendants
    assert (sentence(record), record.review_reason) == (expected, None)


def test_the_panel_overrules_its_judges():
    (record,) = read(
        f"{CAPTION}גזר דין\nאני סבורה שיש לגזור על הנאשם 5 שנות מאסר בפועל ושנה על תנאי.\n"
        "הוחלט ברוב דעות לגזור על הנאשם 3 שנות מאסר בפועל ושנת מאסר על תנאי."
    ).defendants
    assert (record.prison_months, record.suspended_months) == (36, [12])


@pytest.mark.parametrize(
    ("conclusion", "months"),
    [
        ("החלטנו לקבל את הערעור ולהפחית את עונשו ל-30 חודשי מאסר בפועל.", 30),
        ("הערעור מתקבל, ועונש המאסר בפועל מופחת בזה ל-30 חודשים.", 30),
        ("ערעור המדינה מתקבל. אנו מחמירים את העונש לחמש שנות מאסר בפועל.", 60),
        ("לפיכך אנו מעלים את עונש המאסר בפועל מ-40 חודשים ל-60 חודשים.", 60),
        ("הערעור על ההרשעה נדחה. אשר לעונש, נפחית אותו לשלוש שנות מאסר.", 36),
        ("אנו מקצרים את המאסר לשנתיים וחצי. בכל שאר העניינים הערעור נדחה.", 30),
        ("ערעור המדינה מתקבל. המשיב ירצה 48 חודשי מאסר בפועל.\nהערעור שכנגד נדחה.", 48),
        ("אנו מעמידים את עונשו על 54 חודשי מאסר בפועל. ממילא נדחה ערעורו של הנאשם.", 54),
        ("אנו מעמידים את עונש המאסר על 55 חודשים, ודוחים את ערעורו של הנאשם.", 55),
        ("משיקולי שיקום נורה על קיצור עונש המאסר ל-28 חודשים.", 28),
        ("אנו נעתרים לערעור, ומפחיתים את תקופת מאסרו ל-32 חודשים.", 32),
    ],
)
def test_an_appeal_sets_a_new_term(conclusion, months):
    assert [record.prison_months for record in read(APPEAL + conclusion).defendants] == [months]


@pytest.mark.parametrize(
    ("conclusion", "status"),
    [
        ("העונש יופחת כמוסכם בפרוטוקול. יתר חלקי הערעור נדחים.", Status.UNREAD),
        ("המערער מבקש להפחית את עונשו ל-30 חודשי מאסר. הערעור נדחה.", Status.NO_PUNISHMENT),
        ("אנו דוחים את הערעור. לפיכך ירצה המערער 40 חודשי מאסר, כפי שנגזר עליו.", Status.NO_PUNISHMENT),
        ("אין מקום להעמיד את העונש על 30 חודשי מאסר, ולכן החלטנו לדחות את הערעור.", Status.NO_PUNISHMENT),
        ("העונש אינו חריג, ואין מקום להתערבותנו.", Status.NO_PUNISHMENT),
        ("ערעור על חומרת העונש מתקבל רק במקרים חריגים. הערעור נדחה.", Status.NO_PUNISHMENT),
    ],
)
def test_only_a_whole_dismissal_upholds(conclusion, status):
    assert read(APPEAL + conclusion).status == status


@pytest.mark.parametrize(("term", "is_doubted"), [("שנות מאסר", True), ("שנות מאסר בפועל", False)])
def test_a_bare_term_in_an_excerpt_may_have_lost_its_suspended_part(term, is_doubted):
    excerpt = f"התובעת עתרה ל-6 שנות מאסר.\nאנו דנים את הנאשם לשלוש {term}."
    assert [each.needs_review for each in read_judgment(JUDGMENT(excerpt), ()).defendants] == [is_doubted]
