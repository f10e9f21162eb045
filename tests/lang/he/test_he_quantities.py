import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from num2words import num2words
from spacy.tokens import Doc

from lawpipes.lang.he.judgment import JUDGMENT


def quantities(text):
    return [(round(each.value, 2), each.unit) for each in JUDGMENT(text).quantities]


@pytest.mark.parametrize(
    ("text", "months"),
    [
        ("18 חודשי מאסר", 18),
        ("שמונה-עשר חודשים", 18),
        ("שנים עשר חודשים", 12),
        ("שתים עשרה שנים", 144),
        ("שתי שנות מאסר", 24),
        ("שני חודשי מאסר", 2),
        ("ששה חדשים", 6),
        ("שִׁשָּׁה חֳדָשִׁים", 6),
        ("שלושת חודשי המאסר", 3),
        ("שנתיים", 24),
        ("חודשיים וחצי", 2.5),
        ("שנת מאסר", 12),
        ("חצי שנה", 6),
        ("שנה ורבע", 15),
        ("3.5 שנים", 42),
        ("שלוש שנים וארבעה חודשים", 40),
        ("שישה חודשים ויום", 6.03),
        ("45 ימי מאסר", 1.5),
        ("ל־12 חודשים", 12),
        ("ולעשרים ושישה חודשים", 26),
        ("\u200f9\u200e חודשים", 9),
        ("24 (עשרים וארבעה) חודשים", 24),
        ("שנה וחצי (18 חודשים)", 18),
    ],
)
def test_durations(text, months):
    assert quantities(text) == [(months, "months")]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2,500 ₪", (2_500, "ILS")),
        ("7,000 ש״ח", (7_000, "ILS")),
        ("אלפיים שקלים", (2_000, "ILS")),
        ('חצי מיליון ש"ח', (500_000, "ILS")),
        ("1.2 מיליון ₪", (1_200_000, "ILS")),
        ("מאתיים וחמישים שעות", (250, "hours")),
        ("שלושה עדים", (3, None)),
    ],
)
def test_sums_hours_and_counts(text, expected):
    assert quantities(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "ביום 12.3.2019",
        "ב-4 במרץ 2019",
        'ת"פ 12345-06-18',
        'ע"פ 111/09',
        "לפי סעיף 144(ב) לחוק",
        "סעיפים 13, 14 ו-19",
        "בשעה 08:30",
        "נאשם 2",
        "שנים רבות",
        "",
    ],
)
def test_names_and_dates_are_no_quantities(text):
    assert quantities(text) == []


def test_digits_that_differ_from_their_words_are_marked():
    assert [each.consistent for each in JUDGMENT("12 (ארבעה עשר) חודשים").quantities] == [False]


@given(
    st.integers(3, 999) | st.integers(3, 999_999_999), st.sampled_from("mf"), st.sampled_from(["", "ל", "ו"])
)
def test_agrees_with_an_independent_speller(number, gender, prefix):
    words = prefix + num2words(number, lang="he", gender=gender)
    noun, unit = ("שקלים", "ILS") if gender == "m" else ("שעות", "hours")
    assert quantities(f"{words} {noun}") == [(number, unit)]


@given(st.lists(st.sampled_from([*"0123456789,./-() ₪½", "שנה ", "חצי ", "אלף ", "עשר ", "ו", "חודשים "])))
def test_quantities_never_overlap(parts):
    judgment = JUDGMENT("".join(parts))
    edges = [edge for each in judgment.quantities for edge in (each.start, each.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(judgment.text) for edge in edges)


def test_the_component_alone():
    nlp = spacy.blank("he")
    nlp.add_pipe("lawpipes_quantities")
    doc = Doc(nlp.vocab).from_bytes(nlp("נדון לשנתיים וחצי ולקנס של 900 ₪").to_bytes())
    found = [(span.text, span._.quantity, span.label_) for span in doc.spans["quantities"]]
    assert found == [("לשנתיים וחצי", 30, "months"), ("900 ₪", 900, "ILS")]
    assert doc[:1]._.quantity is None


def test_the_component_refuses_a_language_without_a_normalizer():
    with pytest.raises(ValueError, match="no quantities for 'zh'"):
        spacy.blank("zh").add_pipe("lawpipes_quantities")
