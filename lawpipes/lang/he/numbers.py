"""One Hebrew number, in digits or words, read from a list of tokens."""

import math
import re
from functools import lru_cache

from lawpipes.lang.he.number_words import WORDS, YEARS_OR_TWO, Role, Word

# "twelve thousand five hundred": 12,500; "with a stray space": 5, 000
GROUPED = re.compile(r"[1-9]\d{0,2}(?:[, ]{1,2}\d{3}){1,4}(?:\.\d\d?)?")
# No sum or term has three decimals.
# "ten thousand shekels": 10.000 ₪
GROUPED_BY_DOTS = re.compile(r"[1-9]\d{0,2}(?:\.\d{3}){1,4}")
# "four and a half": 4.5
PLAIN = re.compile(r"\d{1,12}(?:[.,]\d\d?)?")
TYPED_FRACTIONS = {"1/2": 0.5, "1/4": 0.25, "3/4": 0.75}
FRACTION_SIGNS = {*TYPED_FRACTIONS, "½", "¼", "¾"}
QUARTERS = ("רבעי", "רבעים")
TWO = WORDS["שניים"]
# A word may follow only a larger one: "twenty and three", but not "three twenty".
RANK = {Role.HUNDRED: 3, Role.TENS: 2, Role.TEN: 1, Role.ONES: 1}


def read_number(tokens: list[str], start: int) -> tuple[float, int] | None:
    """The value of the number that begins at `tokens[start]`, and the index after it.

    `tokens` ends with empty strings, so that looking ahead is safe.
    """
    value = value_of_digits(tokens[start])
    if value is None:
        value, end = _spelled(tokens, start)
    else:
        end = start + 1
        # "3 1/2", "3½"
        if value >= 1 and tokens[end] in FRACTION_SIGNS:
            value, end = value + (value_of_digits(tokens[end]) or WORDS[tokens[end]].value), end + 1
    if end == start:
        return None
    if tokens[end] not in WORDS and tokens[start] not in FRACTION_SIGNS:
        return value, end
    # Right-to-left text may store "2½" as "½2".
    if tokens[start] in FRACTION_SIGNS and (whole := value_of_digits(tokens[end])):
        value, end = value + whole, end + 1
    value, end = add_fraction(value, 1, tokens, end)
    # "1.5 מיליון", "חצי מיליון"
    scale = WORDS.get(tokens[end])
    if scale and scale.role is Role.SCALE and not scale.prefix:
        if tokens[start].count(".") == 1 and GROUPED_BY_DOTS.fullmatch(tokens[start]):
            value /= 1000  # before "million", 1.425 is a decimal
        if value < 1000:
            return add_fraction(value * scale.value, scale.value, tokens, end + 1)
    return value, end


def add_fraction(value: float, whole: float, tokens: list[str], index: int) -> tuple[float, int]:
    """Adds a following "and a half" (וחצי, ומחצה) or "and three quarters" of `whole`."""
    word = WORDS.get(tokens[index])
    if word and word.prefix == "ו":
        if word.role is Role.FRACTION:
            return value + word.value * whole, index + 1
        if word.role is Role.ONES and tokens[index + 1] in QUARTERS:
            return value + word.value / 4 * whole, index + 2
    return value, index


@lru_cache(maxsize=10_000)
def value_of_digits(token: str) -> float | None:
    """None for a date, a time or a docket number."""
    if not token[:1].isdigit():
        return None
    if len(token) < 4 and token.isdecimal():
        return float(token)
    if GROUPED.fullmatch(token):
        return float(token.replace(",", "").replace(" ", ""))
    if GROUPED_BY_DOTS.fullmatch(token):
        return float(token.replace(".", ""))
    return float(token.replace(",", ".")) if PLAIN.fullmatch(token) else TYPED_FRACTIONS.get(token)


def _spelled(tokens: list[str], start: int) -> tuple[float, int]:
    total = group = 0.0
    rank, last_scale = math.inf, math.inf
    index = start
    while (word := _number_word(tokens, index, start)) and (index == start or word.prefix in ("", "ו")):
        following = WORDS.get(tokens[index + 1])
        joined = following.role if following and not following.prefix else None
        if word.role is Role.FRACTION:
            return (word.value, index + 1) if index == start else (total + group, index)
        if word.role is Role.SCALE:
            if word.value >= last_scale:
                break
            if word.prefix == "ו" and group:
                break
            fraction, index = (0.0, index + 1) if group else add_fraction(0, 1, tokens, index + 1)
            total += ((group or 1) + fraction) * word.value
            group, rank, last_scale = 0, math.inf, word.value
            continue
        value, word_rank, length = word.value, RANK.get(word.role, math.inf), 1
        if word.role is Role.ONES and following:
            if index > start and tokens[index + 1] in QUARTERS:
                break
            if joined is Role.TEN:
                value, length = value + 10, 2
            elif joined is Role.HUNDREDS:
                value, word_rank, length = value * 100, RANK[Role.HUNDRED], 2
            elif index == start and tokens[index + 1] in QUARTERS:  # "three quarters of"
                return value * following.value, index + 2
        is_classical = word.role is Role.TENS and word.prefix == "ו" and 0 < group < 10  # "seven and twenty"
        if word_rank >= rank and not is_classical:
            break
        group, rank, index = group + value, word_rank, index + length
    return total + group, index


def _number_word(tokens: list[str], index: int, start: int) -> Word | None:
    word = WORDS.get(tokens[index])
    if word is None or word.unit is None:
        return word
    if tokens[index].removeprefix(word.prefix) != YEARS_OR_TWO:
        return None
    # "two" in שנים עשר (twelve) and עשרים ושנים (twenty-two); "years" in שלוש שנים.
    teen = tokens[index + 1] == "עשר" and (index == start or not _is_count(tokens[index - 1]))
    return TWO._replace(prefix=word.prefix) if teen or (index > start and word.prefix == "ו") else None


def _is_count(token: str) -> bool:
    word = WORDS.get(token)
    return word is not None and word.role in (Role.ONES, Role.TEN, Role.TENS)
