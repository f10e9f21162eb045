"""What an Israeli decision says of someone else, or only mentions, is no ground. All texts are invented."""

import pytest

from lawpipes.lang.he.judgment import HebrewJudgment
from lawpipes.reading import read_judgment

CONVICTION = "הנאשם הורשע בעבירה של גניבה."


def grounds(sentence):
    text = "\n".join(["גזר דין", CONVICTION, sentence, "אני גוזר על הנאשם 6 חודשי מאסר בפועל."])
    (defendant,) = read_judgment(HebrewJudgment(text)).defendants
    return defendant.grounds


@pytest.mark.parametrize(
    ("sentence", "year"),
    [
        ("הנאשם, יליד 1988, נשוי.", 1988),
        ("הנאשם הוא אב לשניים, יליד 1988.", 1988),
        ("אביו של הנאשם, יליד 1950, חולה.", None),
        ("הנאשם סועד את אמו, ילידת 1946.", None),
        ("לנאשם אח, יליד 2004, הסמוך על שולחנו.", None),
        ("הנאשם פגע ברוכב אופניים יליד 1961.", None),
        ("השותף, יליד 1979, נמלט. הנאשם יליד 1993.", 1993),
    ],
)
def test_whose_birth(sentence, year):
    assert grounds(sentence).birth_year == year


@pytest.mark.parametrize(
    ("sentence", "has_record"),
    [
        ("לאביו של הנאשם עבר פלילי מכביד.", None),
        ("הנאשם גדל אצל דוד, ולדודו הרשעות קודמות.", None),
        ("המתלונן בעל עבר פלילי.", None),
        ("עברו הפלילי של השותף מכביד.", None),
        ("לבעל המוסך אין עבר פלילי.", None),
        ("לאחיו עבר פלילי, ואילו הנאשם נעדר עבר פלילי.", False),
        ("שקלתי את גילו של הנאשם, עברו הנקי, התסקיר החיובי של קצינת המבחן.", False),
        ("אילו היה לנאשם עבר פלילי, הייתי מחמיר.", None),
        ("רישום פלילי עלול לפגוע בעבודתו.", None),
        ("הנאשם אינו נעדר עבר פלילי.", True),
        ("אין מדובר באדם נעדר עבר פלילי.", True),
        ("הנאשם, שאביו חולה, בעל עבר פלילי.", True),
    ],
)
def test_whose_record(sentence, has_record):
    assert grounds(sentence).prior_record is has_record


@pytest.mark.parametrize(
    ("sentence", "factors"),
    [
        ("הנאשם הסגיר את עצמו למשטרה.", ["confession", "surrender"]),
        ("שותפו הסגיר את עצמו למשטרה.", []),
        ("אחיו של הנאשם הסגיר את עצמו.", []),
        ("השותף פיצה את המתלונן.", []),
        ("הפיצוי שולם על ידי המבטחת.", []),
        ("אביו של הנאשם פיצה את המתלונן.", ["compensation"]),
        ("הנאשם לא נמלט ופיצה את המתלונן.", ["compensation"]),
        ("לנאשם לא היה סנגור והוא הודה בהזדמנות הראשונה.", ["confession"]),
        ("בין המשפחות נערכה סולחה.", ["forgiveness"]),
        ("המשפחות מקוות להגיע לסולחה.", []),
        ("דודו חבר בוועדת הסולחה.", []),
        ("הסולחה שתוכננה לא נערכה.", []),
        ("ההרשעה הקודמת היא מהתקופה שבה הנאשם היה קטין.", []),
        ("התברר כי ר.ש, שהיה קטין בעת ביצוע העבירה, נדון לשירות לתועלת הציבור.", []),
    ],
)
def test_whose_factor(sentence, factors):
    assert grounds(sentence).factors == factors


@pytest.mark.parametrize(
    ("sentence", "months"),
    [
        ("בעניינו של השותף עתרה המאשימה ל-20 חודשי מאסר.", None),
        ("בתיק הקודם עתרה המאשימה ל-20 חודשי מאסר.", None),
        ("לאור העונש בעניינו של השותף עתרה המאשימה ל-9 חודשי מאסר.", 9),
        ("תחילה עתרה המאשימה ל-20 חודשי מאסר. כיום עותרת המאשימה ל-9 חודשי מאסר.", 9),
        ("המאשימה עתרה ל-20 חודשי מאסר. לאחר התסקיר שינתה המאשימה את עמדתה ועתרה ל-9 חודשי מאסר.", 9),
    ],
)
def test_whose_request(sentence, months):
    assert grounds(sentence).requested == (months and [months, months])


def test_an_accomplices_range_is_not_listed():
    assert not grounds("מתחם העונש שנקבע לשותפו נע בין 10 ל-24 חודשי מאסר.").ranges
