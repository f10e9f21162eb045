"""Several events and several defendants. All texts are invented."""

import pytest

from lawpipes.lang.he.judgment import HebrewJudgment
from lawpipes.reading import read_judgment

ONE = "אני גוזר על הנאשם 12 חודשי מאסר בפועל."
TWO = "אני גוזר על נאשם 1 מאסר בפועל של 14 חודשים.\nאני גוזר על נאשם 2 מאסר בפועל של 7 חודשים."
THEFT = "הנאשמים הורשעו בגניבה."


def records(*paragraphs):
    return read_judgment(HebrewJudgment("\n".join(["גזר דין", *paragraphs]))).defendants


def ranges(*paragraphs):
    return [defendant.grounds.ranges for defendant in records(*paragraphs)]


def sets(event, low, high):
    return f"אני קובע כי מתחם העונש {event} נע בין {low} ל-{high} חודשי מאסר."


FIRST, SECOND = sets("לאישום הראשון", 8, 20), sets("לאישום השני", 3, 9)


@pytest.mark.parametrize(
    ("paragraphs", "expected", "is_doubted"),
    [
        ([FIRST, SECOND], [[8, 20], [3, 9]], False),
        ([FIRST, SECOND, sets("לכלל העבירות", 10, 26)], [[10, 26]], True),
        ([FIRST, sets("לכלל העבירות בתיק המצורף", 10, 26)], [[8, 20], [10, 26]], False),
        (
            [sets("בענייננו", 14, 30), "עם זאת, בשל מחדלי החקירה " + sets("בענייננו", 10, 25)],
            [[10, 25]],
            True,
        ),
        (["במקרים דומים קבעתי כי המתחם נע בין 4 ל-11 חודשי מאסר.", FIRST], [[8, 20]], False),
        ([FIRST, sets("לכל אחד מהאישומים", 3, 9)], [[8, 20], *[[3, 9]] * 3], True),
        ([sets("לכל אחד מהאישומים 1-2 ו-4", 5, 13)], [[5, 13]] * 3, False),
        ([sets("לכל אחד מהאישומים השני עד הרביעי", 5, 13)], [[5, 13]] * 3, False),
    ],
)
def test_ranges_of_several_events(paragraphs, expected, is_doubted):
    (defendant,) = records("הנאשם הורשע בארבעה אישומים של גניבה.", *paragraphs, ONE)
    assert (defendant.grounds.ranges, "ranges" in defendant.grounds.doubts) == (expected, is_doubted)


def test_each_joined_case_gets_its_range():
    opening = "הנאשם הורשע בגניבה, וצירף שני תיקים נוספים."
    found = ranges(opening, sets("בתיק העיקרי", 8, 20), sets("לכל אחד מהתיקים המצורפים", 1, 5), ONE)
    assert found == [[[8, 20], [1, 5], [1, 5]]]


@pytest.mark.parametrize(
    "paragraphs",
    [
        ["אני קובע כי המתחם בעניינו של נאשם 1 הוא 9 עד 22 חודשי מאסר ובעניינו של נאשם 2 הוא 4 עד 11 חודשים."],
        [sets("לנאשם 1", 9, 22), sets("לנאשם 2, בהתחשב בעונש שנגזר על נאשם 1,", 4, 11)],
        ["נאשם 1", sets("בענייננו", 9, 22), "נאשם 2", "חלקו קטן משל נאשם 1.", sets("בענייננו", 4, 11)],
    ],
)
def test_a_range_is_not_for_one_who_is_named_in_passing(paragraphs):
    assert ranges(THEFT, *paragraphs, TWO) == [[[9, 22]], [[4, 11]]]


def test_a_counts_range_is_for_the_parties_to_it():
    facts = [
        "לפי האישום הראשון, נאשם 1 גנב אופניים.",
        "לפי האישום השני, הנאשמים גנבו כלי עבודה.",
        "לפי האישום השלישי, נאשם 1 גנב מחשב.",
        "טיעוני הצדדים",
    ]
    found = ranges(THEFT, *facts, FIRST, sets("לכל אחד מהאישומים 2 ו-3", 3, 9), TWO)
    assert found == [[[8, 20], [3, 9], [3, 9]], [[3, 9]]]


def test_a_company_has_nothing_of_its_owners():
    company, owner = (
        defendant.grounds
        for defendant in records(
            "הנאשמים הורשעו בעבירות מס. נאשמת 1 היא חברה פרטית, ונאשם 2 ניהל אותה.",
            "הנאשמים לא הסירו את המחדל. הנאשם יליד 1966, ולחובתו עבר פלילי.",
            sets("למעשי הנאשמים", 4, 11),
            "אני גוזר על נאשמת 1 קנס בסך 9,000 ₪.\nאני גוזר על נאשם 2 7 חודשי מאסר בפועל.",
        )
    )
    assert (company.birth_year, company.prior_record, company.ranges) == (None, None, [])
    assert (owner.birth_year, owner.prior_record, owner.ranges) == (1966, True, [[4, 11]])


@pytest.mark.parametrize(
    ("wording", "years"),
    [
        ("הנאשמים הם דן, יליד 1977, וגד, יליד 1984.", [1977, 1984]),
        ("הנאשמים צעירים, ואחד מהם יליד 1999.", [None, None]),
        ('נאשם 1 הכיר את רן אלמוני, יליד 1950 (להלן: "המתלונן").', [None, None]),
    ],
)
def test_one_birth_is_one_defendants(wording, years):
    assert [defendant.grounds.birth_year for defendant in records(THEFT, wording, TWO)] == years


def test_offences_under_each_defendants_heading():
    found = records(
        "נאשם 1:\n1. הורשע בעבירה של גניבה.",
        "נאשם 2:\n2. הורשע בעבירה של סיוע לעבירות בנשק, לפי סעיף 144(א) לחוק העונשין.",
        TWO,
    )
    assert [[offence.name for offence in d.offences] for d in found] == [["גניבה"], ["החזקת נשק (סיוע)"]]
