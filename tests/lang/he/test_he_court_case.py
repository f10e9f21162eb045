from dataclasses import replace
from datetime import date

import pytest

from lawpipes.lang.he.court_case import read_court_case
from lawpipes.records import CourtCase

APPEAL = """בבית המשפט העליון בשבתו כבית משפט לערעורים פליליים
ע"פ 9301/19
לפני:
כבוד הנשיאה נ' ארבלי
כבוד השופט ש' דורות
ערעור על גזר דינו של בית המשפט המחוזי בת"פ 30577-11-18 שניתן על ידי כבוד השופט א' גלבועי ביום 2.1.2019
פסק דין
{}
ניתן היום, ב' בחשון התשפ"א (20.10.2020).
"""


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        pytest.param(
            "בית משפט השלום בנוף הרים\nת\"פ 48213-03-23 מדינת ישראל נ' אלמוגי\nבפני\n"
            "כב' השופט ד\"ר אבנר גלבועי, סגן הנשיאה\nגזר דין\nניתן היום, 01 יוני 2023, במעמד הצדדים.",
            CourtCase(
                "בית משפט השלום בנוף הרים", "trial", 'ת"פ 48213-03-23', date(2023, 6, 1), ["אבנר גלבועי"]
            ),
            id="trial",
        ),
        pytest.param(
            "בתי המשפט\nבית משפט מחוזי עמק הארזים\nפח 000914/98\nבפני:\nהרכב כב' השופטים:\nנ. ארבלי [אב\"ד]\n"
            "ש. דורות\nתאריך:\n09/10/99\nגזר דין\nהנאשם הודה.",
            CourtCase(
                "בית משפט מחוזי עמק הארזים", "trial", "פח 914/98", date(1999, 10, 9), ["נ' ארבלי", "ש' דורות"]
            ),
            id="old caption, dated only there",
        ),
        pytest.param(
            APPEAL.format("הערעור נדחה."),
            CourtCase(
                "בית המשפט העליון",
                "final_appeal",
                'ע"פ 9301/19',
                date(2020, 10, 20),
                ["נ' ארבלי", "ש' דורות"],
                "dismissed",
            ),
            id="appeal, without the lower court's details",
        ),
        pytest.param("", CourtCase(), id="empty"),
        pytest.param("Decided on 1.2.2020 in case 123/20.", CourtCase(), id="foreign"),
        pytest.param(
            "בע\"פ 9301/19 קבע כב' השופט דורות ביום 1.2.2020 כי יש להחמיר.", CourtCase(), id="excerpt"
        ),
        pytest.param(
            "בית המשפט המחוזי גזר עליו 12 חודשי מאסר.", CourtCase(), id="excerpt that opens with a court"
        ),
        pytest.param("ניתן היום, 31.2.2020.", CourtCase(), id="impossible date"),
    ],
)
def test_reads_the_caption_and_the_closing_formula(text, expected):
    assert replace(read_court_case(text), court_name=None, court_level=None, region=None) == expected


def test_a_transcript_is_dated_by_its_last_decision():
    text = "ניתנה והודעה היום 03/01/2011.\nגזר דין\nניתנה והודעה היום 17/02/2011."
    assert read_court_case(text).date == date(2011, 2, 17)


@pytest.mark.parametrize(
    ("ruling", "outcome"),
    [
        ("אציע לחבריי לדחות את הערעורים.", "dismissed"),
        ("אין בידינו לקבל את הערעור. הערעור נדחה.", "dismissed"),
        ("הערעור מתקבל בחלקו.", "reversed"),
        ("הערעור על ההרשעה נדחה, והערעור על העונש מתקבל.", "reversed"),
        ("אנו מקבלים את הערעור. התיק יוחזר לבית המשפט המחוזי.", "remanded"),
        ("לבקשת הסנגור, הערעור נמחק.", "withdrawn"),
        ("לדעתי יש לקבל את הערעור.\nהוחלט ברוב דעות לדחות את הערעור.", "dismissed"),
        ("לדעתי יש לקבל את הערעור.\nהוחלט ברוב דעות כאמור בפסק דינה של הנשיאה.", None),
        ("הדיון יידחה לחודש הבא.", None),
    ],
)
def test_outcome(ruling, outcome):
    assert read_court_case(APPEAL.format(ruling)).outcome == outcome


def case(court="בית משפט השלום בחיפה", bench="", ending=""):
    return read_court_case(
        f'{court}\nת"פ 1111/05\n{bench}\nהמאשימה מדינת ישראל\nגזר דין\nהנאשם הודה.\n{ending}'
    )


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (
            ["בית-המשפט המחוזי בתל-אביב - יפו", "בית משפט מחוזי תל אביב", 'בית המשפט המחוזי בת"א'],
            ("בית המשפט המחוזי בתל אביב-יפו", "district", "תל אביב"),
        ),
        (
            ["בית המשפט המחוזי ב ב א ר - ש ב ע", "בבית המשפט המחוזי\nבבאר-שבע"],
            ("בית המשפט המחוזי בבאר שבע", "district", "דרום"),
        ),
        (
            ["בית המשפט המחוזי מרכז-לוד", "בית המשפט המחוזי מרכז"],
            ("בית המשפט המחוזי מרכז", "district", "מרכז"),
        ),
        (
            ["בית משפט השלום קרית גת", "בית משפט השלום בקריית-גת"],
            ("בית משפט השלום בקריית גת", "magistrates", "דרום"),
        ),
        (['בית משפט השלום בפ"ת', 'בית משפט השלום פ"ת'], ("בית משפט השלום בפתח תקווה", "magistrates", "מרכז")),
        (['בית משפט השלום בראשל"צ'], ("בית משפט השלום בראשון לציון", "magistrates", "מרכז")),
        (['בית משפט השלום בכפ"ס'], ("בית משפט השלום בכפר סבא", "magistrates", "מרכז")),
        (["בית משפט השלום (לתעבורה) בעכו"], ("בית משפט השלום לתעבורה בעכו", "traffic", "חיפה")),
        (["בית משפט השלום בנווה ארז"], ("בית משפט השלום בנווה ארז", "magistrates", None)),
        (["בית משפט השלום"], (None, "magistrates", None)),
    ],
)
def test_a_court_has_one_name(spellings, expected):
    assert {(found.court_name, found.court_level, found.region) for found in map(case, spellings)} == {
        expected
    }


def test_a_spaced_out_name_is_closed_up():
    assert case("בית המשפט המחוזי ב ב א ר - ש ב ע").court == "בית המשפט המחוזי בבאר שבע"


@pytest.mark.parametrize(
    ("bench", "ending", "expected"),
    [
        ("בפני כבוד השופט עמית לוינסקי", "", ["עמית לוינסקי"]),
        ("בפני כבוד השופט עמית משה לוינסקי", "", ["משה לוינסקי"]),
        ("בפני כבוד השופטת עמיתה נעה לוינסקי", "", ["נעה לוינסקי"]),
        ("בפני כבוד השופט העמית דן לוינסקי 3.4.15", "", ["דן לוינסקי"]),
        ("בפני כב' השופטת בר-ארבלי רות, סגנית נשיא", "", ["רות בר ארבלי"]),
        (
            'לפני הרכב כבוד השופטים:\nדן לוינסקי, [אב"ד]\nרות ברקוני,\nגד אלמוני',
            "",
            ["דן לוינסקי", "רות ברקוני", "גד אלמוני"],
        ),
        ("", "דן לוינסקי, שופט", ["דן לוינסקי"]),
        ("בפני כב' השופט ד. לוינסקי", "דן לוינסקי, שופט", ["דן לוינסקי"]),
        ("בפני כב' השופט ד. לוינסקי", "גד לוינסקי, שופט", ["ד' לוינסקי"]),
        ("בפני כב' השופט לוינסקי", "דן לוינסקי, שופט\nגד לוינסקי, שופט", ["לוינסקי"]),
        ("", "\nדן לוינסקי\nנוסח מסמך זה כפוף לשינויים", ["דן לוינסקי"]),
        ("", "", None),
    ],
)
def test_a_judge_has_one_spelling_and_is_never_guessed(bench, ending, expected):
    assert case(bench=bench, ending=ending).judges == expected


@pytest.mark.parametrize(
    ("caption", "ending", "expected"),
    [
        (
            "פלוני יליד 11.7.84",
            "ניתן והודע בפומבי בנוכחות התובעת והנאשם, היום 19.06.2006.",
            date(2006, 6, 19),
        ),
        ("פלוני יליד 11.7.84", "", None),
        ("", "ניתן ביום 3.3.22 בנוכחות הצדדים.", date(2022, 3, 3)),
        ("", "גזר דינו של האחר ניתן ביום 3.3.22.", None),
        ("", "ניתן בחיפה, היום 3 לחודש מרץ שנת 2022.", date(2022, 3, 3)),
        ("תאריך: 17/05/2007", "ניתן היום 17 במאי, 20;07 במעמד הצדדים.", date(2007, 5, 17)),
        ("", 'ניתן היום, כ"ה באדר ה\'תשפ"א, במעמד הצדדים.', date(2021, 3, 9)),
        ("", "ניתן היום, ח' אדר ב' תשע\"ד.", date(2014, 3, 10)),
        ("", "ניתן היום, ל' באייר תשע\"ד.", None),
    ],
)
def test_the_date_is_the_decisions(caption, ending, expected):
    assert case(bench=caption, ending=ending).date == expected


@pytest.mark.parametrize(
    "bench",
    [
        'כבוד השופט גד דורות\nכבוד השופטת נעה רון-ארבלי תפ"ח 9301-01-20',
        "כבוד השופט גד דורות כבוד השופטת נעה רוןארבלי המערער:",
    ],
)
def test_a_bench_is_read_from_lines_that_ran_together(bench):
    text = f"בית המשפט המחוזי בחיפה\nלפני {bench}\nגזר דין\nהנאשם הורשע."
    assert read_court_case(text).judges == ["גד דורות", "נעה רון ארבלי"]
