"""All samples are invented."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes import extract
from lawpipes.io import ReadError
from lawpipes.io.hebrew import reading_order, refuse_scrambled, without_line_numbers

# "I sentence the defendant to 12 months' actual imprisonment, and a fine of 25,000 shekels."
ORDER = "אני גוזר על הנאשם 12 חודשי מאסר בפועל וקנס בסך 25,000 שקלים כאמור ."
NUMBERED_HEADINGS = "".join(f"נאשם {number}\n" for number in range(1, 10))


@pytest.mark.parametrize(
    ("printed", "read"),
    [
        ("םימי 200 וא ₪ 250,000 סנק .ב", "ב. קנס 250,000 ₪ או 200 ימים"),
        ("םישדוח 12-ל .3", "3. ל-12 חודשים"),
        ("31164-02-10 קית ,01.07.2012", "01.07.2012, תיק 31164-02-10"),
        ("50% לש", "של 50%"),
        ("ןייע State v. Doe ןיינע", "עניין State v. Doe עיין"),
        ("(2)(ב)144 ףיעס", "סעיף 144(ב)(2)"),
        (")2()ב(144 ףיעס", "סעיף 144(ב)(2)"),
        (".(רשע) 10", "10 (עשר)."),
    ],
)
def test_reading_order(printed, read):
    assert reading_order(printed) == read


@given(st.lists(st.integers(0, 10**8).map("{:,}".format) | st.sampled_from(["קנס", "או", "₪"]), min_size=1))
def test_numbers_keep_their_digits_and_their_place(words):
    printed = " ".join(word if word[0].isdigit() else word[::-1] for word in reversed(words))
    assert reading_order(printed) == " ".join(words)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (ORDER[::-1], "letters are stored in reverse"),
        (" ".join(word[::-1] for word in ORDER.split()), "letters are stored in reverse"),
        (" ".join(reversed(ORDER.split())), "words are stored in reverse"),
        (re.sub(r"[\d,]+", lambda number: number[0][::-1], ORDER), "digits are stored in reverse"),
        (re.sub("[ךםןףץ]", "", ORDER), "lost its Hebrew final letters"),
    ],
)
def test_scrambled_text_is_refused(error_of, text, cause):
    assert cause in error_of("a.txt", text)
    with pytest.raises(ReadError):
        refuse_scrambled(text)


@pytest.mark.parametrize(
    "text", [ORDER, f"{ORDER} הנאש ישלם םכום", "12 חודשי מאסר", "被告人 000,1", NUMBERED_HEADINGS]
)
def test_sound_text_and_typing_slips_pass(text_of, text):
    assert text_of("a.txt", text) == text


def test_a_page_s_line_numbers_go_before_its_lines_are_joined():
    lines = [f"בית המשפט שקל את טענות הצדדים בעניין {topic} ואת נסיבות" for topic in "אבגדהוזח"]
    numbered = [f"{line} {number}" for number, line in enumerate(lines, 1)]
    assert without_line_numbers(numbered) == lines
    with pytest.raises(ReadError, match="line numbers"):
        without_line_numbers([*numbered, *lines, *lines])


def test_line_numbers_copied_with_the_text_are_mended():
    reasons = [f"בית המשפט שקל את טענות הצדדים בעניין {topic} ואת נסיבות" for topic in "אבגדהוזח"]
    order = [
        "המקרה. לאחר ששקלתי את כל האמור לעיל, אני גוזר על הנאשם",
        "12 חודשי מאסר בפועל, וקנס בסך 25,000 שקלים.",
    ]
    (row,) = extract(texts="".join(f"{line} {number}\n" for number, line in enumerate(reasons + order, 1)))
    assert (row["prison_months"], row["fine"]) == (12, 25_000)
