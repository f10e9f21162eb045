import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.he.judgment import HebrewJudgment
from lawpipes.lang.he.offences import Convictions
from lawpipes.lang.he.statutes import FAMILY_OF
from lawpipes.records import Offence


def read_offences(body, defendant):
    return Convictions(body).offences(defendant)


def names(body, defendant=None):
    return [offence.name for offence in read_offences(body, defendant)]


@pytest.mark.parametrize(
    ("wording", "family"),
    [
        ("ברצח באדישות", "homicide"),
        ("בגרימת מוות ברשלנות ובנהיגה בשכרות", "homicide"),
        ("באיומים ובאינוס", "sexual"),
        ("בריבוי מעשים מגונים בקטינה", "sexual"),
        ("בעבירה לפי סעיף 351(ג)(2) לחוק העונשין", "sexual"),
        ("בעבירה לפי סעיף 3(א)(3) לחוק למניעת הטרדה מינית", "sexual"),
        ("בקשירת קשר לפשע ובייבוא סם מסוכן", "drugs"),
        ("בעבירה לפי סעיף 144(ב2) לחוק", "weapons"),
        ("בהחזקת נשק ובחבלה בכוונה מחמירה", "violence"),
        ("בלקיחת שוחד ובהלבנת הון", "corruption"),
        ("בקבלת דבר במרמה ובזיוף", "fraud"),
        ('בעבירה לפי סעיף 117(ב)(3) לחוק מע"מ', "fraud"),
        ("בנשיאת נשק ובשוד", "property"),
        ("בהחזקת סם לצריכה עצמית ובנהיגה בזמן פסילה", "traffic"),
        ("בעבירה לפי סעיף 12(1) לחוק הכניסה לישראל", "immigration"),
        ("בקשירת קשר לפשע. הוא הציע נשק, צילם אקדח ותמחר רובה", "weapons"),
        ("בסיכון חיי אדם בנתיב תחבורה", "violence"),
        ("בסיכון חיי אדם בנתיב תחבורה ובנהיגה בשכרות", "traffic"),
        ("בהחזקת נשק ובהחזקת נכס חשוד", "weapons"),
        ("במגע עם סוכן חוץ", "other"),
        ("בהפרעה לשוטר", "public_order"),
        ('בעבירה לפי סעיף 4 לחוק גידול הדבורים, התש"ם-1980', "other"),
    ],
)
def test_the_gravest_offence_comes_first(wording, family):
    assert read_offences(f"הנאשם הורשע {wording}.", None)[0].family == family


def test_names_take_their_sections():
    body = (
        "הנאשם הורשע בעבירות הבאות:\n"
        "א. זילות בית משפט, לפי סעיף 255 לחוק העונשין.\n"
        "ב. ניסיון לשוד - עבירה לפי סעיף 402(א) לחוק.\n"
        "ג. החזקת סם, לפי סעיפים 7(א) ו-7(ג) סיפא לפקודת הסמים.\n"
        "על פי עובדות כתב האישום הוא חשב גם על הצתה."
    )
    assert read_offences(body, None) == [
        Offence("שוד (ניסיון)", "402(א) לחוק העונשין", "property"),
        Offence("החזקת סם לצריכה עצמית", "7(א) ו-7(ג) סיפא לפקודת הסמים המסוכנים", "drugs"),
        Offence("זילות בית משפט", "255 לחוק העונשין", "other"),
    ]


@pytest.mark.parametrize(
    "body",
    [
        pytest.param("הנאשם הורשע בגניבה. בעבר הורשע בשוד.", id="record"),
        pytest.param('הנאשם הורשע בגניבה. בע"פ 9301/19 הורשע אדם בשוד.', id="precedent"),
        pytest.param("הנאשם הורשע בגניבה.\nטיעוני הצדדים\nמי שהורשע בשוד נענש בחומרה.", id="discussion"),
        pytest.param("הנאשם זוכה משוד והורשע בגניבה.", id="acquitted first"),
        pytest.param("הנאשם הורשע בגניבה וזוכה משוד.", id="acquitted after"),
        pytest.param("בכתב האישום המקורי יוחס לנאשם שוד. הוא הורשע בגניבה.", id="original charge"),
        pytest.param("הנאשם הורשע בגניבה בכך שלקח ארנק מזירת שוד.", id="facts"),
        pytest.param("לנאשם יוחסה עבירה של גניבה. הוא הורשע כמיוחס לו.", id="as charged"),
        pytest.param("הנאשמת הורשעה בגניבה. היא לא הורשעה בשוד.", id="denied"),
        pytest.param("נאשם 2 הורשע בגניבה. יוער כי נאשם 1 הורשע בשוד.", id="tried with another"),
        pytest.param("לנאשם יוחס שוד, ובהסדר הומרה העבירה לעבירת גניבה.", id="replaced charge"),
        pytest.param("הנאשם הואשם בשוד. בסוף הורשע כמיוחס לו. הוא הורשע בגניבה.", id="story of the charge"),
        pytest.param("הנאשם נותן את הדין בגין גניבה. המאסר יופעל אם יעבור עבירה של שוד.", id="condition"),
        pytest.param("הנאשמת, שנולדה בשנת 1990, הורשעה בעברות של גניבה ליד המחלף.", id="look-alike words"),
    ],
)
def test_only_the_conviction_counts(body):
    assert names(body) == ["גניבה"]


@pytest.mark.parametrize(
    ("defendant", "expected"),
    [("נאשם 1", ["שוד", "איומים"]), ("נאשמת 2", ["גניבה", "איומים"]), ("נאשם 4", ["גניבה", "איומים"])],
)
def test_each_defendant_has_their_own(defendant, expected):
    body = 'הנאשמים (להלן: "נאשם 1", "נאשם 4") הורשעו באיומים. נאשם 1 הורשע גם בשוד, ונאשמים 2-4 בגניבה.'
    assert names(body, defendant) == expected


@pytest.mark.parametrize(
    ("body", "second"),
    [
        ("אלמוגי הורשע בשוד. ברקני הורשע בגניבה.", ["גניבה"]),
        ("נאשם 2 (להלן: גיל) הודה. אלמוגי הורשע בשוד. גיל הורשע בגניבה.", ["גניבה"]),
        ("אלמוגי וברקני הורשעו בשוד.", ["שוד"]),
        ("נאשם 1 הורשע בשוד. נאשם 2 הורשע, יחד עם אלמוגי, בגניבה.", ["גניבה"]),
        ("נאשם 1 הורשע בשוד. נאשם 2 הורשע בסיוע לנאשם 1 בעבירה לפי סעיף 384 לחוק.", ["גניבה"]),
    ],
    ids=["surnames", "a defined name", "both", "a number wins", "the one who was aided"],
)
def test_defendants_may_be_convicted_by_name(body, second):
    caption = "המאשימה\nנגד\nהנאשמים\n1. רון אלמוגי\n2. גיל ברקני\nגזר דין\n"
    convictions = Convictions(caption + body, len(caption))
    assert [[each.name for each in convictions.offences(f"נאשם {n}")] for n in (1, 2)] == [["שוד"], second]


def test_a_plural_verb_convicts_everyone_named_before_it():
    body = "נאשם 2, יליד 1999, ונאשם 3, יליד 2001, הורשעו בשוד. נאשם 3 הורשע גם באיומים."
    assert [names(body, f"נאשם {number}") for number in (1, 2, 3)] == [[], ["שוד"], ["שוד", "איומים"]]


def test_later_counts_need_no_verb():
    assert names("הנאשם הורשע באישום 1 בגניבה. במסגרת אישום 2 - בעבירה של הצתה.") == ["הצתה", "גניבה"]


def test_an_order_alone_gives_the_kind_that_it_forbids():
    assert read_offences("מאסר על תנאי, שלא יעבור עבירת מין.", None) == [Offence("עבירת מין", None, "sexual")]


def test_an_order_alone_gives_the_law_that_it_cites():
    body = "6 חודשי מאסר על תנאי, שלא יעבור עבירה על פקודת הסמים."
    assert read_offences(body, None) == [Offence("עבירה לפי פקודת הסמים המסוכנים", None, "drugs")]


@pytest.mark.parametrize("body", ["", "Convicted of theft.", "אני גוזר על הנאשם שנת מאסר."])
def test_no_offence_is_guessed(body):
    assert read_offences(body, None) == []


@pytest.mark.parametrize(
    "crime", [crime for crime in FAMILY_OF if crime.sections], ids=lambda crime: crime.sections
)
def test_each_section_leads_to_its_crime(crime):
    section = crime.sections.split()[0].replace("סיפא", " סיפא").replace("רישא", " רישא")
    assert names(f"הנאשם הורשע בעבירה לפי סעיף {section} ל{crime.law}, על רקע גזעני.") == [crime.name]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("הנאשם הודה במסגרת הסדר טיעון שלא כלל הסכמה לעונש.", True),
        ("הצדדים הגיעו להסדר דיוני.", True),
        ("הוצג הסדר לפיו יתוקן כתב האישום.", True),
        ("הנאשם הודה ללא הסדר טיעון.", False),
        ("הצדדים לא הגיעו להסכמה.", False),
        ("המעשה פגע בסדר הציבורי, והנאשם הגיע להסדר תשלומים.", False),
        ("רקע. " * 600 + '\nבע"פ 9301/19 נדון המערער במסגרת הסדר טיעון.', False),
        ("רקע. " * 600 + "\nהנאשם הודה במסגרת הסדר טיעון.", True),
        ("", False),
    ],
    ids=range(9),
)
def test_plea_bargain(body, expected):
    assert HebrewJudgment(body).plea_bargain(None) is expected


@pytest.mark.parametrize("conviction", ["לאחר שמיעת ראיות", "על פי הודאתו"])
@pytest.mark.parametrize(
    "sentence",
    [
        "בתחילה הודה הנאשם במסגרת הסדר טיעון, אך הותר לו לחזור בו מהודאתו.",
        "עד המדינה הורשע על פי הודאתו בהסדר טיעון.",
        "בתיק קודם הורשע הנאשם על פי הודאתו במסגרת הסדר טיעון.",
        "בת זוגו של הנאשם הודתה והורשעה במסגרת הסדר טיעון.",
        "הפסיקה שהגישו הצדדים עניינה בהסדרי טיעון.",
    ],
    ids=["withdrawn", "a witness's", "an earlier case's", "a partner's", "in general"],
)
def test_a_bargain_that_did_not_lead_to_the_conviction_does_not_count(conviction, sentence):
    assert HebrewJudgment(f"הנאשם הורשע {conviction} בשוד. {sentence}").plea_bargain(None) is False


@pytest.mark.parametrize(
    "sentence",
    [
        "הצדדים הגיעו להסדר טיעון, ובמסגרתו צירף הנאשם תיק אחר.",
        "הוא הודה במסגרת הסדר טיעון.",
        "רקע. " * 600 + "לפי הסדר הטיעון נשלח הנאשם לתסקיר.",
    ],
    ids=range(3),
)
def test_a_bargain_may_be_told_after_the_conviction(sentence):
    assert HebrewJudgment(f"הנאשם הורשע על פי הודאתו בשוד. {sentence}").plea_bargain(None) is True


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("הואשם ברצח, אך הורשע בהריגה", ["הריגה"]),
        ("המרצה עונש בגין רצח הורשע בתקיפת סוהר", ["תקיפה"]),
        ("הורשע בגניבה ולא בשוד", ["גניבה"]),
        ("הורשע בגניבה, תחת עבירת השוד, וכן באיומים", ["איומים", "גניבה"]),
        ("הורשע באיומים ברצח", ["איומים"]),
        ("הורשע בתקיפת שוטר שבא לשמוע תלונה על אינוס", ["תקיפת שוטר או עובד ציבור"]),
        ("הורשע בעבירה לפי סעיף 257 לחוק העונשין, בעת שהיה עצור בחשד לשוד", ["בריחה ממשמורת"]),
        ("הורשע בקבלת רכוש גנוב שמקורו בשוד", ["קבלת רכוש גנוב"]),
        ("הורשע בתקיפה ממניע גזעני לפי סעיפים 379 ו-144ו לחוק העונשין", ["תקיפה"]),
        ("הורשע בעבירות לפי סעיף 348(ב) בנסיבות סעיף 345(ב)(1) לחוק העונשין", ["מעשה מגונה"]),
        ("הורשע בעבירה לפי סעיף 300 לפקודת החברות", ["עבירה לפי פקודת החברות"]),
        ("הורשע בזיוף, שימוש ברכב ללא רשות", ["זיוף", "שימוש ברכב ללא רשות"]),
        ("נעצר בחשד לרצח, ולבסוף הורשע בהחזקת סכין", ["החזקת סכין"]),
        ("הורשע בהחזקת סכין. אחיו הורשע ברצח", ["החזקת סכין"]),
        ("הורשע במעשה מגונה, שאינו מגיע כדי אינוס", ["מעשה מגונה"]),
        ("הורשע בגניבה, ועבירת השוד בוטלה", ["גניבה"]),
        ("הורשע בסחיטה באיומים", ["סחיטה"]),
        ("הורשע בפריצה לבניין שאינו דירה ובגניבה", ["גניבה", "התפרצות"]),
    ],
    ids=range(18),
)
def test_an_offence_that_only_describes_the_conviction_is_not_listed(wording, expected):
    assert sorted(names(f"הנאשם {wording}.")) == expected


PIECES = [
    "הורשע ",
    "זוכה ",
    "סעיף ",
    "144",
    "(",
    ")",
    "ב",
    " לחוק ",
    "נאשם 1",
    "שוד ",
    ":\n",
    ". ",
    "תקנה 1",
    "-",
]


@given(st.lists(st.sampled_from(PIECES)).map("".join), st.sampled_from([None, "נאשם 1", "פלוני"]))
def test_any_text_gives_distinct_offences(body, defendant):
    offences = read_offences(body, defendant)
    assert len(set(offences)) == len(offences)


@pytest.mark.parametrize(
    ("wording", "name"),
    [
        ("בהסתה לגזענות, לפי סעיף 144ב לחוק העונשין", "הסתה לאלימות או לגזענות"),
        ("בעבירה לפי סעיף 144ד2 לחוק העונשין", "הסתה לאלימות או לגזענות"),
        ("בעבירה לפי סעיף 144ב לחוק העונשין, בשל אקדח", "נשיאה או הובלה של נשק"),
        ("בעבירות מין בתוך המשפחה", "עבירות מין במשפחה"),
        ("בעבירות מין, ובהן מעשי סדום", "מעשה סדום"),
        ("בשורת עבירות מין", "עבירות מין"),
        ("בעבירה לפי סעיף 203ג לחוק העונשין", "קבלת שירות מיני מקטין"),
        ("בעבירה לפי סעיף 377א(א)(5) לחוק העונשין", "סחר בבני אדם"),
        ("באונס, לפי סעיף 152(1) לפקודת החוק הפלילי, 1936", "אינוס"),
    ],
)
def test_lettered_sections_sexual_offences_and_the_old_code(wording, name):
    assert names(f"הנאשם הורשע {wording}.") == [name]


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("הנאשם פרץ לדירה וגנב תכשיטים.", ["התפרצות", "גניבה"]),
        ("בחיפוש בביתו נמצא אקדח טעון.", ["החזקת נשק"]),
        ("רימיתי את הבנק", ["קבלת דבר במרמה"]),
        ("פרצו לי לדירה", ["התפרצות"]),
        ("נהגתי בלי רישיון", ["נהיגה ללא רישיון"]),
        ("כתב אישום: שוד, לפי סעיף 402 לחוק העונשין.", ["שוד"]),
    ],
)
def test_facts_without_a_conviction_name_their_offences(facts, expected):
    assert names(facts) == expected


def test_each_act_takes_its_nearest_object():
    assert names("הנאשם הורשע בהחזקת נשק ותחמושת, החזקת סמים ובניסיון לייצור נשק.") == [
        "ייצור נשק (ניסיון)",
        "החזקת נשק",
        "החזקת סם מסוכן",
    ]


@pytest.mark.parametrize(
    ("conviction", "expected"),
    [
        ("בהריגה לפי סעיף 298 לחוק, למעט עבירת הרצח ממנה זוכה", ["הריגה"]),
        ("בשוד, לאחר שידע כי חברו מתכנן לרצוח את השומר", ["שוד"]),
        ("בניסיון ליצוא, יבוא, מסחר והספקה של סם מסוכן", ["סחר בסם מסוכן (ניסיון)"]),
        ("בייבוא סם לפי סעיף 13 לפקודת הסמים ביחד עם סעיף 19א לפקודה", ["ייבוא או ייצוא של סם מסוכן"]),
        ("בסיוע לשוד לפי סעיפים 402 ו-31 לחוק, ובשוד לפי סעיף 402 לחוק", ["שוד"]),
        ("בסיוע לנשיאה והובלה של נשק לפי סעיף 144(ב) לחוק", ["נשיאה או הובלה של נשק (סיוע)"]),
    ],
)
def test_an_offence_is_named_as_it_was_committed(conviction, expected):
    assert names(f"הנאשם הורשע {conviction}.") == expected


def test_the_ordinance_is_the_one_last_named():
    body = "הנאשם הורשע בעבירה לפי סעיף 7(ג) סיפה לפקודת הסמים המסוכנים, ובעבירה לפי סעיף 6 לפקודה."
    assert [(offence.name, offence.section[0]) for offence in read_offences(body, None)] == [
        ("גידול או ייצור של סם מסוכן", "6"),
        ("החזקת סם לצריכה עצמית", "7"),
    ]


def test_an_attempt_counts_where_the_table_lacks_the_offence():
    body = "הנאשם הורשע בעבירה של ניסיון לציד חיית בר, בניגוד לחוק להגנת חיית הבר."
    assert [word for word, _, _ in Convictions(body).derived(None)] == ["ניסיון"]
