import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.text.han_numerals import DIGITS, MYRIADS, NUMERAL, UNITS, parse_numeral


@pytest.mark.parametrize(
    ("numeral", "value"),
    [
        ("十", 10),
        ("十二", 12),
        ("一二", 12),
        ("一〇", 10),
        ("廿五", 25),
        ("两", 2),
        ("二万五〇〇〇", 25_000),
        ("一、〇〇〇", 1000),
        ("１，２００万", 12_000_000),
        ("壱萬弐千参百", 12_300),
        ("拾五万", 150_000),
        ("壹仟零伍拾", 1050),
        ("一万零五百", 10_500),
        ("一百零八", 108),
        ("千万", 10_000_000),
        ("1億2000万", 120_000_000),
        ("三万亿", 3 * 10**12),
        ("1.5万", 15_000),
        ("一点五", 1.5),
        ("5千", 5000),
        ("十十", None),
        ("三五百", None),
        ("十二三", None),
        ("一万二万", None),
        ("1.2.3", None),
        ("", None),
        ("年", None),
    ],
)
def test_values(numeral, value):
    assert parse_numeral(numeral) == value


def test_a_comma_between_numbers_is_not_a_group_mark():
    assert re.findall(NUMERAL, "一、二、三、〇〇〇円、5，1000") == ["一", "二", "三、〇〇〇", "5", "1000"]


@given(st.integers(0, 10**12))
def test_digits_and_myriads(number):
    kanji = str.maketrans("0123456789,", "〇一二三四五六七八九、")
    assert parse_numeral(f"{number:,}".translate(kanji)) == number
    assert parse_numeral(f"{number // 10**4 + 1}万{number % 10**4}") == number + 10**4


@given(st.text([*DIGITS, *UNITS, *MYRIADS, *",.、"], max_size=12))
def test_any_run_of_signs_is_a_number_or_none(numeral):
    value = parse_numeral(numeral)
    assert value is None or value >= 0
