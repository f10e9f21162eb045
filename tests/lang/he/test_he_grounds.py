"""All texts are invented."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawpipes.grounds import Drug, Grounds
from lawpipes.lang.he.judgment import HebrewJudgment
from lawpipes.reading import read_judgment, read_judgments

CONVICTION = "הנאשם הורשע בעבירה של סחר בסם מסוכן."
PRECEDENT = "בע\"פ 9301/19 אלמוני נ' מדינת ישראל"
RANGE = "אני קובע כי מתחם העונש ההולם נע בין 10 ל-24 חודשי מאסר."


def decision(*paragraphs, opening=CONVICTION, months=12):
    return "\n".join(["גזר דין", opening, *paragraphs, f"אני גוזר על הנאשם {months} חודשי מאסר בפועל."])


def grounds(*paragraphs, **parts):
    (defendant,) = read_judgment(HebrewJudgment(decision(*paragraphs, **parts))).defendants
    return defendant.grounds


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("בין 6 ל-18 חודשי מאסר", [[6, 18]]),
        ("בין 18-6 חודשי מאסר", [[6, 18]]),
        ("בין 16 ו-36 חודשי מאסר", [[16, 36]]),
        ("החל בעשרה חודשי מאסר וכלה ב-24 חודשים", [[10, 24]]),
        ("בין 4 חודשי מאסר ברף התחתון, ו-12 חודשי מאסר ברף העליון", [[4, 12]]),
        ("בין מאסר על תנאי ופסילה ועד שנת מאסר", [[0, 12]]),
        ("בין שנה לשלוש שנות מאסר", [[12, 36]]),
        ("בין 2.5 ל-4 שנות מאסר", [[30, 48]]),
        ("בין 18 ל-4 שנות מאסר", [[18, 48]]),
        ("בין תשעה ועשרים וארבעה חודשי מאסר", [[9, 24]]),
        ("בין שבעה חודשי מאסר, שאפשר לרצותם בעבודות שירות, ועשרים חודשי מאסר", [[7, 20]]),
        ("בין שנתיים וארבע שנות מאסר", [[24, 48]]),
        ("על שישה חודשי מאסר, שניתן לרצות בעבודות שירות ועד 18 חודשים", [[6, 18]]),
        ("כך שתחילתו ב-5 חודשי מאסר וסופו ב-15 חודשים", [[5, 15]]),
        ("בין מאסר קצר לבין מספר חודשי מאסר", [[None, None]]),
        ("בין 2 ל-9 חודשים לאישום הראשון, ובין 2 ל-9 חודשים לאישום השני", [[2, 9], [2, 9]]),
        ("בין שמונה לשמונה-עשר חודשי מאסר", [[8, 18]]),
        ("בין מאסר על תנאי לבין 8 חודשי מאסר", [[0, 8]]),
        ('משל"צ ועד שנת מאסר', [[0, 12]]),
        ("בין מספר חודשי מאסר בעבודות שירות ועד 12 חודשים", [[None, 12]]),
        ("בין מאסר מותנה ועד מספר חודשי מאסר", [[0, None]]),
        ("בין 6 חודשי עבודות שירות ועד 14 חודשי מאסר, וקנס בין 1,000 ל-5,000 ₪", [[6, 14]]),
        ("בין 7 ל-18 חודשי מאסר, לצד פסילה לתקופה שבין 12 ל-24 חודשים", [[7, 18]]),
        ("באישום הראשון בין 6 ל-12 חודשים, ובאישום השני בין 3 ל-9 חודשים", [[6, 12], [3, 9]]),
        ("לכל אחד משלושת האירועים בין 4 ל-10 חודשי מאסר", [[4, 10]] * 3),
    ],
)
def test_reads_a_range(wording, expected):
    assert grounds(f"אני קובע כי מתחם העונש נע {wording}.", months=8).ranges == expected


@pytest.mark.parametrize(
    ("convicted_of", "events", "count", "is_doubted"),
    [
        ("בשלוש עבירות של סחר בסם מסוכן", "לכל אחת מהעבירות", 3, True),
        ("בסחר בסם מסוכן (4 עבירות) ובשתי עבירות של איומים", "לכל עסקה", 4, True),
        ("בשנים עשר אישומים של גניבה", "לכל אחד מן האישומים", 12, True),
        ("בשתי עבירות של גניבה ובעבירה של איומים", "לכל אחת מהעבירות", 3, True),
        ("בריבוי עבירות של סחר בסם מסוכן", "לכל אירוע", 1, True),
        ("בשלוש עבירות של גניבה", "לכל אחד מהאירועים באישום 1,2", 2, False),
        ("בשלוש עבירות של גניבה", "לאירוע הראשון והשני, לכל אחד מהם,", 2, False),
        ("בשלוש עבירות של גניבה", "לכל אירועי הגניבה יחד", 1, False),
    ],
)
def test_a_range_for_each_event_is_listed_that_many_times(convicted_of, events, count, is_doubted):
    found = grounds(
        f"אני קובע כי מתחם העונש {events} נע בין 5 ל-14 חודשי מאסר.", opening=f"הנאשם הורשע {convicted_of}."
    )
    assert (found.ranges, "ranges" in found.doubts) == ([[5, 14]] * count, is_doubted)


def test_for_each_holds_for_the_rest_of_its_sentence():
    found = grounds(
        "אני קובע כי המתחם לכל אירוע באישומים 1 ו-2 נע בין 5 ל-14 חודשי מאסר, "
        "ובאישומים 3 ו-4 בין 3 ל-7 חודשי מאסר."
    )
    assert found.ranges == [[5, 14], [5, 14], [3, 7], [3, 7]]


def test_a_span_that_the_court_sets_is_a_range():
    assert grounds("לדעתי נכון להעמיד את טווח הענישה על 11 עד 22 חודשי מאסר.").ranges == [[11, 22]]


def test_equal_ranges_for_different_acts_both_count():
    told = "מתחם העונש למעשים אלה נע בין 3 ל-13 חודשי מאסר."
    assert grounds("הנאשם גנב אופניים.", told, "הנאשם גם איים על שכנו.", told).ranges == [[3, 13]] * 2


def test_a_range_that_serves_further_counts_is_doubted():
    assert "ranges" in grounds(f"{RANGE} כך גם המתחם של יתר האישומים.").doubts


def test_a_conclusion_may_follow_a_run_in_heading():
    found = grounds(
        "מתחם הענישה - לפיכך, המתחם יעמוד על 2 עד 9 חודשי מאסר להחזקה; "
        "ואני סבור כי למכירות יאה מתחם שבין 7 ל-16 חודשי מאסר."
    )
    assert found.ranges == [[2, 9], [7, 16]]


@pytest.mark.parametrize(
    "remark",
    [
        "לא ברור לי מדוע עתרה המאשימה בענייננו למתחם שבין 30 ל-50 חודשי מאסר.",
        "בית משפט השלום בעכו קבע, כי בעבירה כזו יש להעמיד את המתחם בין 4 ל-9 חודשי מאסר.",
        "בענייננו לכאורה ניתן היה להסתפק במתחם שבין 4 ל-9 חודשי מאסר.",
    ],
)
def test_a_remark_on_another_range_is_not_the_courts_range(remark):
    assert grounds(remark, RANGE).ranges == [[10, 24]]


def test_each_range_is_its_speakers():
    found = grounds(
        'ב"כ המאשימה עמדה על חומרת המעשה.',
        "לשיטתה המתחם נע בין 20 ל-40 חודשי מאסר, ועתרה ל-30 חודשי מאסר ול-6 חודשי מאסר על תנאי.",
        "הסניגור ביקש להקל. המתחם נע בין 3 ל-9 חודשי מאסר.",
        f"{PRECEDENT} נדון סוחר צעיר. מתחם העונש היה בין 15 ל-30 חודשי מאסר.",
        'שם נאמר: "אני סבור כי המתחם נע בין 16 ל-32 חודשי מאסר".',
        "באותו מקרה מצאתי לקבוע מתחם שבין 17 ל-34 חודשי מאסר.",
        RANGE,
        "כאמור, המתחם נע בין 10 ל-24 חודשים.",
    )
    assert (found.ranges, found.requested_range, found.requested) == ([[10, 24]], [20, 40], [30, 30])
    assert not found.doubts


def test_lettered_items_are_in_the_voice_of_their_lead():
    found = grounds("המאשימה טענה כדלקמן:", "א. המעשה חמור.", "ב. המתחם נע בין 20 ל-40 חודשי מאסר.", RANGE)
    assert (found.requested_range, found.ranges) == ([20, 40], [[10, 24]])


def test_a_prosecutors_range_may_be_open():
    assert grounds("המאשימה טענה למתחם המתחיל ב-8 חודשי מאסר.").requested_range == [8, None]


def test_doubts_a_request_that_the_term_exceeds():
    request = "המאשימה עתרה ל-15 חודשי מאסר."
    assert ["requested" in grounds(request, months=months).doubts for months in (15, 16)] == [False, True]


def test_an_adopted_range_is_the_courts():
    found = grounds("המאשימה עתרה למתחם שבין 9 ל-20 חודשי מאסר.", "המתחם שהציעה המאשימה מקובל עלי.")
    assert found.ranges == [found.requested_range] == [[9, 20]]


@pytest.mark.parametrize(
    ("paragraph", "months"),
    [
        (RANGE, 30),
        ("אני קובע מתחם שבין 4 ל-14 חודשי מאסר לכל אישום.", 12),
        ("אני קובע מתחם שבין חודשים אלה לאחרים.", 12),
    ],
)
def test_doubts_ranges_that_may_be_incomplete(paragraph, months):
    assert "ranges" in grounds(paragraph, months=months).doubts


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("התובעת ביקשה להטיל עליו שלוש שנות מאסר.", [36, 36]),
        ("המאשימה עתרה למאסר שלא יפחת מ-20 חודשים.", [20, None]),
        ("המאשימה עתרה למאסר שבין 8 ל-12 חודשים.", [8, 12]),
        ("הוסכם כי המאשימה תגביל עצמה ל-9 חודשי עבודות שירות.", [9, 9]),
        ("התביעה עתרה למאסר עולם.", [math.inf, math.inf]),
        ("המאשימה טענה כי העונש המתאים הוא 14 חודשי מאסר.", [14, 14]),
        ("על פי הסדר הטיעון ירצה הנאשם 12 חודשי מאסר.", [12, 12]),
        ("המאשימה עתרה ל-6 חודשי מאסר על תנאי.", None),
        ("המאשימה ביקשה להפעיל מאסר מותנה בן 8 חודשים.", None),
        ("הסניגור ביקש להסתפק ב-4 חודשי מאסר.", None),
        (f"{PRECEDENT} עתרה המאשימה ל-50 חודשי מאסר.", None),
        (f"{PRECEDENT} נדונו שניים. לגבי הנאשם דנן עתרה המאשימה ל-50 חודשי מאסר.", None),
    ],
)
def test_reads_the_request(paragraph, expected):
    assert grounds(paragraph).requested == expected


@pytest.mark.parametrize(
    ("paragraph", "expected"),
    [
        ("לחובתו עבר פלילי.", True),
        ("לנאשם 4 הרשעות קודמות.", True),
        ("עברו הפלילי אינו מכביד.", True),
        ("אין לו עבר פלילי בעבירות סמים.", True),
        ("לא אוכל להתעלם מעברו הפלילי.", True),
        ("הוריו נעדרי עבר פלילי.", None),
        ("הנאשם נעדר עבר פלילי.", False),
        ("הסניגור הפנה לעברו הנקי.", False),
        ("הנאשם מעולם לא הסתבך בפלילים.", False),
        ("הנאשם נעדר עבר פלילי, למעט הרשעה ישנה בגניבה.", True),
        ("לנאשם אין עבר פלילי מלבד עבירה ישנה, וזו עבירת הנשק היחידה שלו.", True),
        ("זו הפעם הראשונה שהנאשם עומד לדין.", False),
        ("בעברו עבירות רכוש.", True),
        ("בעברו עבירות תעבורה.", None),
        ("אין לחובתו הרשעות קודמות. לאחיו עבר פלילי.", False),
        ("לשותפו של הנאשם עבר פלילי מכביד.", None),
        ("לאביו של הנאשם עבר פלילי, ואילו הנאשם נעדר עבר פלילי.", False),
        ("לא ניתן לומר כי הנאשם נעדר עבר פלילי.", None),
        (f"{PRECEDENT} היה לנאשם עבר פלילי.", None),
        ("יש לשקול את עברו הפלילי של הנאשם או העדרו.", None),
    ],
)
def test_reads_the_record(paragraph, expected):
    assert grounds(paragraph).prior_record is expected


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("הנאשם הורשע על פי הודאתו בכתב אישום מתוקן בגניבה.", "confession"),
        ("הנאשם הודה במסגרת הסדר טיעון. לא הייתה הסכמה לעניין העונש.", "confession guilty_plea"),
        (
            "הנאשם הודה בהסדר טיעון ללא הסכמה לעונש, אך המאשימה תגביל עצמה ל-14 חודשי מאסר.",
            "confession guilty_plea agreed_sentence",
        ),
        ("הוצג הסדר טיעון.\nהחלטתי לכבד את ההסדר.", "confession guilty_plea agreed_sentence"),
        ("הנאשם הורשע לאחר שמיעת ראיות בגניבה. שותפו לעבירה הורשע במסגרת הסדר טיעון.", ""),
        ("הנאשם הורשע בניסיון לשוד ובסיוע להצתה.", "accessory attempt"),
        (
            "הנאשם הסגיר את עצמו, פיצה את המתלונן ונערכה סולחה.",
            "confession surrender compensation forgiveness",
        ),
        ("הנאשם לא פיצה את המתלונן, וניסיונות לערוך סולחה כשלו.", ""),
        ("הנאשם היה קטין בעת ביצוע העבירה, והפליל את שותפיו.", "cooperation minor"),
    ],
)
def test_reads_the_factors(opening, expected):
    (defendant,) = read_judgment(HebrewJudgment(decision(opening=opening))).defendants
    assert defendant.grounds.factors == expected.split()
    assert defendant.plea_bargain is ("guilty_plea" in expected)


@pytest.mark.parametrize(
    ("paragraph", "months", "expected"),
    [
        ("מצאתי לחרוג מהמתחם משיקולי שיקום.", 4, True),
        ("לא מצאתי לחרוג מהמתחם משיקולי שיקום.", 10, False),
        ("הסניגור ביקש לחרוג מהמתחם משיקולי שיקום.", 10, False),
        ("מצאתי לחרוג מהמתחם בשל מחלתו.", 4, False),
    ],
)
def test_rehabilitation_is_the_courts_own_departure(paragraph, months, expected):
    assert ("rehabilitation" in grounds(RANGE, paragraph, months=months).factors) is expected


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ('הנאשם החזיק קנבוס במשקל 1.2 ק"ג ו-3.5 גרם קוקאין.', {"cannabis": 1200, "cocaine": 3.5}),
        ("הסוכן הזמין 50 גרם חשיש. הנאשם מכר לו חשיש במשקל 48.21 גרם נטו.", {"hashish": 48.21}),
        ("הנאשם מכר 2.25 גרם הרואין ועוד 3.25 גרם, ובסך הכל 5.5 גרם.", {"heroin": 5.5}),
        ("הנאשם החזיק 40 טבליות MDMA, ובכך גרם נזק.", {"mdma": None}),
    ],
)
def test_reads_the_drugs(facts, expected):
    found = grounds(facts, "טיעוני הצדדים", f"{PRECEDENT} דובר ב-700 גרם קוקאין.")
    assert found.drugs == [Drug(*drug) for drug in expected.items()]
    assert found.drug_grams == (sum(filter(None, expected.values())) or None)


def test_reads_a_whole_list_of_drugs_after_the_arguments():
    found = grounds("טיעוני הצדדים", "הנאשם החזיק בדירתו:", "קנבוס במשקל 40.25 גרם;", "חשיש במשקל 7.25 גרם.")
    assert found.drug_grams == 47.5


def test_reads_the_sum_taken_and_blood_alcohol():
    theft = grounds("הוא גנב אופניים בשווי 4,000 ₪ וגרם נזק בסך 300 ₪.", opening="הנאשם הורשע בגניבה.")
    driving = grounds('בדמו נמצאו 120 מ"ג אלכוהול ב-100 מ"ל דם.', opening="הנאשם הורשע בנהיגה בשכרות.")
    assert (theft.amount, driving.blood_alcohol) == (4000, 120)


def test_each_defendant_has_their_own():
    text = """גזר דין
נאשם 1, יליד 1980, ונאשמת 2, ילידת 3.4.91, הורשעו על פי הודאתם בגניבה מקטין יליד 2010.
המאשימה עתרה להטיל על נאשם 1 עונש של 20 חודשי מאסר, ועל נאשמת 2 עונש של 9 חודשי מאסר.
לנאשם 1 עבר פלילי. נאשמת 2 נעדרת עבר פלילי.
אני קובע כי המתחם לנאשם 1 נע בין 10 ל-24 חודשי מאסר, ובין 3 ל-12 חודשי מאסר בעניין נאשמת 2.
אני גוזר על נאשם 1 14 חודשי מאסר בפועל.
אני גוזר על נאשמת 2 5 חודשי מאסר בפועל."""
    found = [defendant.grounds for defendant in read_judgment(HebrewJudgment(text)).defendants]
    assert [(g.sex, g.birth_year, g.prior_record, g.requested, g.ranges, g.factors) for g in found] == [
        ("male", 1980, True, [20, 20], [[10, 24]], ["confession"]),
        ("female", 1991, False, [9, 9], [[3, 12]], ["confession"]),
    ]


@pytest.mark.parametrize(
    ("wording", "year"),
    [
        ("יליד חיפה משנת 1975", 1975),
        ("יליד שנת 85", 1985),
        ("דן ארזי, ת.ז. 000000000, יליד 1985", 1985),
        ("שלפניי אדם צעיר, יליד 1999", 1999),
        ('דרס את גד אלמוני ז"ל, יליד 1940', None),
        ('וגד אלמוני (יליד 1990) ז"ל היו חברים', None),
        ("יליד 3.2.20", None),
        ("טען, באמצעות עו\"ד נ' ארזי, כי הנאשם יליד 1994", 1994),
        ("נהג במהירות רבה בכביש הראשי. אותה עת עמד על המדרכה דן ארזי, יליד 1950", None),
        ("תקף שני נערים, ילידי 2005", None),
        ("יליד 15 במרץ 1985", 1985),
        ("יליד 15 במרץ", None),
        ("יליד אתיופיה, בן 45, נשוי", None),
        ("יליד הארץ, כבן 30", None),
        ("יליד צרפת ובגיל 18 עלה לארץ", None),
        ("יליד צרפת, בשנת 1991 עלה לארץ", None),
    ],
)
def test_an_age_a_day_or_a_later_year_is_no_year_of_birth(wording, year):
    assert grounds(f"הנאשם {wording}.").birth_year == year


def test_defendants_may_share_a_year_of_birth():
    text = """גזר דין
הנאשמים הורשעו בגניבה. הנאשמים 1 ו-3 הם ילידי 1990. נאשם 2 יליד 1988.
אני גוזר על נאשם 1 שנת מאסר בפועל.
אני גוזר על נאשם 2 שנתיים מאסר בפועל.
אני גוזר על נאשם 3 שנת מאסר בפועל."""
    found = read_judgment(HebrewJudgment(text)).defendants
    assert [defendant.grounds.birth_year for defendant in found] == [1990, 1988, 1990]


def test_a_company_has_no_sex():
    text = "גזר דין\nהנאשמת היא חברה פרטית, והורשעה בעבירות מס.\nאני גוזר על הנאשמת קנס בסך 9,000 ₪."
    assert HebrewJudgment(text).grounds(None).sex is None


def test_facts_alone_have_offences_and_grounds():
    judgment = HebrewJudgment("הנאשם מכר לסוכן משטרתי 12.4 גרם קוקאין, ואיים עליו.")
    assert [offence.family for offence in judgment.offences(None)] == ["drugs", "violence"]
    assert judgment.grounds(None).drugs == [Drug("cocaine", 12.4)]


def test_evidence_points_into_the_users_text():
    text = decision("5129371הנאשם   נעדר\u200f עבר פלילי.", RANGE)
    evidence = {e.ground: text[e.start : e.end] for e in HebrewJudgment(text).grounds(None).evidence}
    assert (evidence["prior_record"], evidence["ranges"]) == ("עבר פלילי", "10 ל-24 חודשי")


PIECES = [
    *f"{RANGE} {PRECEDENT} {CONVICTION}".split(),
    *"המאשימה עתרה הסניגור ועד שנה תנאי 0 3.5 גרם יליד 1990 נאשם נאשמת 2 הסדר טיעון עבר פלילי לא".split(),  # noqa: SIM905
    *["\n", ":\n", '"', "(", ")", "-", "אני גוזר על נאשם 1 6 חודשי מאסר."],
]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=60).map(" ".join))
def test_any_jumble_gives_sound_grounds(text):
    judgment = HebrewJudgment(text)
    for found in [
        judgment.grounds(None),
        *(defendant.grounds for defendant in read_judgment(judgment).defendants),
    ]:
        assert Grounds.from_dict(found.to_dict()) == found
        assert all(0 <= item.start < item.end <= len(text) for item in found.evidence)
        assert all(low <= high for low, high in found.ranges if None not in (low, high))


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (["אני קובע כי המתחם נע בין חודשים ספורים לבין שנתיים."], [[None, 24]]),
        (["אני קובע מתחם החל ממאסר מותנה וכלה בשנת מאסר."], [[0, 12]]),
        (["אני קובע כי המתחם נע בין 16 חודשי מאסר לבין מספר חודשי מאסר בעבודות שירות."], [[None, 16]]),
        (["גם נוכח עמדת המאשימה, יש לקבוע מתחם שבין 7 ל-19 חודשי מאסר."], [[7, 19]]),
        (["הנאשם הציע למכור אופניים גנובים. המתחם עומד על 5 עד 15 חודשי מאסר."], [[5, 15]]),
        (["התובע ביקש שאקבע מתחם שבין 20 ל-40 חודשי מאסר.", RANGE], [[10, 24]]),
        (["סבורני שהמדינה הגזימה בהצעתה לקבוע מתחם של 4-7 שנות מאסר.", RANGE], [[10, 24]]),
        (["האישום הראשון", RANGE, "האישום השני", RANGE], [[10, 24], [10, 24]]),
        (
            ["אני קובע כי מתחם הגניבה כולל מאסר וקנס. המתחם נע בין 4 ל-14 חודשי מאסר.", RANGE],
            [[4, 14], [10, 24]],
        ),
    ],
)
def test_the_courts_ranges_among_other_talk(paragraphs, expected):
    assert grounds(*paragraphs).ranges == expected


@pytest.mark.parametrize(
    ("argument", "requested", "proposed"),
    [
        ("טענה למתחם שבין 12 ל-40 חודשי מאסר, וביקשה לגזור בין 20 ל-26 חודשי מאסר", [20, 26], [12, 40]),
        ("טענה כי המתחם שראוי להטיל נע בין 12 ל-40 חודשי מאסר", None, [12, 40]),
        ("ביקשה להטיל על המשיב 17 חודשי מאסר", [17, 17], None),
        ("ביקשה לגזור על הנאשם 22 חודשים", [22, 22], None),
        ("עתרה למאסר ממושך בן 50 חודשים", [50, 50], None),
        ("טענה שהמעשה מחייב הטלת מאסר של 14 חודשים", [14, 14], None),
    ],
)
def test_a_request_is_told_from_a_proposed_range(argument, requested, proposed):
    found = grounds(f"המאשימה {argument}.")
    assert (found.requested, found.requested_range) == (requested, proposed)


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("שקלתי את עברו הכמעט נקי.", True),
        ("הנאשם נעדר עבר פלילי של ממש.", True),
        ("הנאשם צעיר ואין לחובתו עבירות קודמות.", False),
        ("שם דובר בנהג ללא עבר פלילי.", None),
    ],
)
def test_a_record_that_is_slight_or_anothers(wording, expected):
    assert grounds(wording).prior_record is expected


@pytest.mark.parametrize(
    ("wording", "is_minor"),
    [
        ("בעת ביצוע העבירה היה הנאשם כבן 16.", True),
        ("הנאשמת הייתה בת 17 וחצי במועד האירוע.", True),
        ("הנאשם היה בן 19 בעת ביצוע העבירה.", False),
        ("הנאשם פגע במתלונן, אשר בעת ביצוע העבירה היה בן 15.", False),
    ],
)
def test_an_age_under_18_at_the_time_makes_a_minor(wording, is_minor):
    assert ("minor" in grounds(wording).factors) is is_minor


def test_equal_ranges_under_their_own_headings_are_all_listed():
    same = "המתחם ייקבע בין 2 ל-7 חודשי מאסר."
    assert grounds("אירוע מיום 3.3.20:", same, "אירוע מיום 9.9.20:", same).ranges == [[2, 7], [2, 7]]


def test_a_range_told_as_a_floor_and_a_reach():
    wording = "מתחם העונש כולל מאסר של לא פחות מ-8 חודשים, ועשוי להגיע לכדי שנתיים."
    assert grounds(wording).ranges == [[8, 24]]


def test_a_range_adopted_without_its_bounds_is_a_doubt():
    found = grounds(f"{PRECEDENT} נקבע מתחם שבין 9 ל-30 חודשי מאסר.", "אאמץ את המתחם שנקבע שם.")
    assert (found.ranges, list(found.doubts)) == ([], ["ranges"])


def test_equal_ranges_for_events_of_different_days_are_both_listed():
    events = [f"לגבי המעשה ביום {day}.2.21 יש לקבוע מתחם שבין 1 ל-5 חודשי מאסר." for day in (3, 8)]
    assert grounds(*events).ranges == [[1, 5], [1, 5]]


def test_a_survey_of_precedents_sets_no_range():
    survey = "עיון בפסיקה מראה כי בעבירת הסחר המתחם נע בין 3 ל-15 חודשי מאסר."
    assert grounds(RANGE, survey).ranges == [[10, 24]]


def test_an_entry_without_a_conviction_is_no_record():
    assert grounds("לנאשם רישום פלילי ללא הרשעה.").prior_record is not True


def test_the_court_may_conclude_right_after_a_party():
    found = grounds(
        "הסנגור עמד על גילו של הנאשם. בהתחשב בנסיבות ביצוע העבירה ובמדיניות הענישה הנוהגת, "
        "ייקבע מתחם העונש ההולם בין 7 לבין 19 חודשי מאסר בפועל.",
        "נסיבות שאינן קשורות בביצוע העבירה",
    )
    assert found.ranges == [[7, 19]]


def test_a_range_accepted_in_the_next_sentence_is_the_courts():
    found = grounds("המאשימה טענה כי מתחם העונש נע בין 5 ל-14 חודשי מאסר. מתחם זה מקובל עליי.")
    assert found.ranges == [found.requested_range] == [[5, 14]]


def test_equal_ranges_for_numbered_counts_are_all_listed():
    found = grounds("אני קובע מתחמים אלה:", "אישום ראשון: 4-9 חודשי מאסר.", "אישום שני: 4-9 חודשי מאסר.")
    assert found.ranges == [[4, 9], [4, 9]]


def test_each_count_is_one_of_those_that_open_the_paragraph():
    found = grounds(
        "באישומים 2, 3 ו-4 מדובר בכמות קטנה. אני קובע כי המתחם לכל אחד מהאישומים נע בין 4 ל-9 חודשי מאסר."
    )
    assert found.ranges == [[4, 9]] * 3


@pytest.mark.parametrize(
    ("wording", "is_doubted"),
    [
        ("11 חודשי מאסר, ואילו ההגנה תבקש 5 חודשי מאסר", False),
        ("11 חודשי מאסר ולהפעיל את התנאי, ובסך הכל 17 חודשי מאסר", False),
        ("11 חודשי מאסר בגין האישום הראשון", True),
    ],
)
def test_doubts_a_request_only_where_it_may_be_partial(wording, is_doubted):
    found = grounds(f"המאשימה עתרה להשית על הנאשם {wording}.", months=8)
    assert (found.requested, "requested" in found.doubts) == ([11, 11], is_doubted)


@pytest.mark.parametrize(
    ("more", "grams"),
    [
        ("למחרת מכר לקונה אחר חשיש במשקל 3.25 גרם.", 6.5),
        ("הנאשם אמר לסוכן שיוכל להשיג 50 גרם.", 3.25),
        ("הרשעתו האחרונה היא בהחזקת חשיש במשקל 1.75 גרם.", 3.25),
    ],
)
def test_only_what_was_dealt_in_this_case_is_weighed(more, grams):
    assert grounds("הנאשם מכר לסוכן חשיש במשקל 3.25 גרם.", more).drug_grams == grams


@pytest.mark.parametrize(
    ("facts", "grams"),
    [
        ("הנאשם החזיק חשיש במשקל 80.25 גרם. הוא כפר תחילה, בטענה שמדובר ב-31.25 גרם.", 80.25),
        ("בכתב האישום המקורי דובר בחשיש במשקל 80.25 גרם. הוא הורשע בהחזקת 31.25 גרם.", 31.25),
        ("כתב האישום ייחס לו חשיש במשקל 80.25 גרם. בהכרעת הדין קבעתי כי החזיק רק 31.25 גרם.", 31.25),
        ("הוכח כי החזיק חשיש במשקל 31.25 גרם, ולא 80.25 גרם.", 31.25),
    ],
)
def test_a_disputed_weight_is_left_out_and_doubted(facts, grams):
    found = grounds(facts)
    assert (found.drug_grams, "disputed" in found.doubts["drug_grams"]) == (grams, True)


def test_with_no_heading_an_alleged_weight_counts_and_a_precedents_does_not():
    found = grounds(
        "הנאשם החזיק חשיש במשקל 80.25 גרם. עוד נטען כי החזיק ברכבו 2.25 גרם.",
        f"{PRECEDENT} דובר בחשיש במשקל 700.25 גרם.",
    )
    assert (found.drug_grams, "drug_grams" in found.doubts) == (82.5, False)


def test_refusing_to_surrender_is_no_surrender():
    assert "surrender" not in grounds("הנאשם סירב להסגיר עצמו למשטרה.").factors


def test_a_list_by_count_is_in_the_voice_of_its_lead():
    found = grounds(
        "התביעה עתרה למתחם נפרד לכל אישום, כדלקמן:",
        "אישום ראשון מ-5 ועד 14 חודשי מאסר.",
        "אישום שני מ-3 ועד 9 חודשי מאסר.",
        "דיון",
        "מתחם העונש לאירוע כולו נע בין 7 ל-16 חודשי מאסר.",
    )
    assert (found.ranges, found.requested_range) == ([[7, 16]], [5, 14])


@pytest.mark.parametrize(
    ("paragraphs", "expected"),
    [
        (["מתחם הענישה נע בין 11 ח' מאסר ל-27 ח'."], [[11, 27]]),
        (["אשר למתחם הענישה, הוא נע ממאסר בעבודות שירות למאסר של שנה."], [[None, 12]]),
        (
            ["עיון בפסיקה מעלה כי המתחם הוא בין 5 ל-13 חודשי מאסר. אאמץ מתחם זה.", RANGE],
            [[5, 13], [10, 24]],
        ),
        (
            [
                "המתחם לעבירה של איומים נע בין 2 ל-7 חודשי מאסר.",
                "המתחם לעבירה של גניבה נע בין 2 ל-7 חודשי מאסר.",
            ],
            [[2, 7], [2, 7]],
        ),
    ],
)
def test_reads_the_courts_range_in_rarer_words(paragraphs, expected):
    assert grounds(*paragraphs, months=8).ranges == expected


def test_a_summary_by_kind_adds_no_weight():
    found = grounds(
        "בחדר נמצאו חשיש במשקל 1.21 גרם, קנבוס במשקל 7.13 גרם, חשיש במשקל 2.42 גרם וקנבוס במשקל 3.34 גרם.",
        "הנאשם החזיק אפוא קנבוס במשקל 10.47 גרם וחשיש במשקל 3.63 גרם.",
    )
    assert found.drug_grams == pytest.approx(14.1)


def test_for_each_holds_for_the_next_defendants_range():
    text = (
        "גזר דין\nהנאשמים הורשעו בשתי עבירות של שוד.\n"
        "אני קובע כי המתחם לכל אחד משני האישומים בעניינו של נאשם 1 נע בין 20 ל-40 חודשי מאסר,"
        " ובין 15 ל-30 חודשי מאסר בעניינו של נאשם 2.\n"
        "אני גוזר על נאשם 1 36 חודשי מאסר בפועל.\nאני גוזר על נאשם 2 24 חודשי מאסר בפועל."
    )
    assert [each.grounds.ranges for each in read_judgment(HebrewJudgment(text)).defendants] == [
        [[20, 40]] * 2,
        [[15, 30]] * 2,
    ]


def test_decisions_are_read_together_as_they_are_alone():
    texts = [decision(RANGE), "", decision("לנאשם עבר פלילי."), CONVICTION, decision("הנאשם הודה.")]
    together = read_judgments([HebrewJudgment(text) for text in texts])
    assert together == [read_judgment(HebrewJudgment(text)) for text in texts]
    found = [reading.defendants[0].grounds for reading in together[::2]]
    assert (found[0].ranges, found[1].prior_record, found[2].factors) == ([[10, 24]], True, ["confession"])
