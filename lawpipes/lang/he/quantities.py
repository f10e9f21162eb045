"""Durations, hours and sums of money in Hebrew text, as months, hours and shekels."""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import compress, count

from lawpipes.lang.he.number_words import MONTHS, SHEKELS, WORDS, YEARS_OR_TWO, Role, Word
from lawpipes.lang.he.numbers import QUARTERS, TYPED_FRACTIONS, add_fraction, read_number, value_of_digits
from lawpipes.lang.judgment import Quantity

# Words, digits with their separators (a hyphen only in dockets), and marks that part numbers.
# "shekels": ש"ח; "a docket": 123-01-20; "a sum of 7,500": סך 7 500
TOKEN = re.compile(
    r"""([א-ת]+(?:(?:"|''?)[א-ת]+|(?<= ח)'|(?<=חו)'|(?<=חוד)'|(?<=שע)')?"""
    # Thousands are parted by a space only where no other reading is likely: "5, 000", "a sum of 7 500".
    r"""|(?=\d)(?:\d{1,3}(?=[, ]{1,2}0\d\d)|(?<=סך |של |ום |נס )\d{1,3})"""
    r"""(?:[, ]{1,2}\d{3})+(?![\d/]|[.,-]\d)"""
    r"""|\d+(?:-\d+){2,}|\d+(?:[.,/:]\d+)*|[₪½¼¾$€%(),.;:\n])"""
)
PADDING = [""] * 4

# After these a bare unit means one: "for a year", למשך שנה
LEADS_TO_LENGTH = {"למשך", "במשך", "משך", "ולמשך", "של", "בן", "בת", "תוך", "בתוך", "עוד", "ועוד"}
# And before these: "a month's imprisonment", חודש מאסר
FOLLOWS_LENGTH = {"מאסר", "פסילה", "פסילת", "מבחן", "ימים", "מהיום", "בפועל", "בחופף", "במצטבר", "עבודות"}
OF_WHICH = {"מתוכן", "מתוכם", "מהן", "מהם"}
# "to be served", "shall be": שנה לריצוי בפועל, ושנה תהיה על תנאי
FOLLOWS_LENGTH |= {"לריצוי", "לנשיאה", "תהיה", "תהא", "יהיו", "נוסף", "נוספת", *OF_WHICH}
# Nouns that may part a term: "3 years' imprisonment and 6 months", 3 שנות מאסר ו-6 חודשים
INSIDE_TERM = ("מאסר", "בפועל", "ממש")
# After these the second length is an item of its own: "... and 6 months suspended"
OWN_ITEM = {"מאסר", "פסילה", "על", "עת", 'ע"ת', "מותנה", "מותנים", "נוספים", "בחופף", "במצטבר"}
# "for", "within": the period of a condition, not a term
LEADS_TO_PERIOD = {"למשך", "במשך", "משך", "תוך", "בתוך"}
ONE = ("אחד", "אחת")
AND = ("ו", "ועוד", "בצירוף", "ובנוסף", "בתוספת")
# What a number that is only a name follows: section, case, defendant, page, date, hour, year ...
# "in section": בסעיף; "defendant": נאשמת; "criminal case": ת"פ
NAMES_A_NUMBER = re.compile(
    r"[ובלהמש]{0,2}(?:סעיף|סעיפים|סע|ס|תקנה|תיק|מס|מספר|נאשמ?[םת]|נאשמים|מערער|משיב|אישום|פסקה|פיסקה|עמ|עמוד"
    r'|יום|תאריך|שעה|שנת|יליד|ילידת|תיקון|טלפון|רחוב|רח|[א-ת]{1,4}"[א-ת])'
)
# "in March": במרץ; "of the month": לחודש
MONTH_NAME = re.compile(
    "[בל]?(?:ינואר|פברואר|מרץ|מרס|אפריל|מאי|יוני|יולי|אוגוסט|ספטמבר|אוקטובר|נובמבר|דצמבר|חודש)"
)
# No term has other decimals than halves and quarters.
# "item 1, 42 months": 1.42
GLUED_ITEM_NUMBER = re.compile(r"[1-9]\d?\.(?!(?:50?|[27]5)$)([1-9]\d{0,2})")
COUNTS_TERM = ("חודשי", "חדשי", "חודשים", "חדשים", "חודש", "שנות", "שנים", "(")
LONGEST_NUMBER_LIST = 12
MOST_NUMBERED_DEFENDANTS = 4


@dataclass(slots=True)
class _Reading:
    value: float
    unit: str | None
    end: int  # the token after it
    size: float = 1  # of the smallest unit used: 12 for years
    consistent: bool = True


def find_quantities(text: str, start: int = 0, end: int | None = None) -> list[Quantity]:
    """Each quantity of `text[start:end]`. A count without a unit has the unit None."""
    pieces = TOKEN.split(text[start:end])  # gap, token, gap ...
    tokens = pieces[1::2] + PADDING
    found = []
    resume, offset, measured = 0, start, 0

    def offset_of(piece: int) -> int:
        nonlocal offset, measured
        offset, measured = offset + sum(map(len, pieces[measured:piece])), piece
        return offset

    for index in compress(count(), map(_may_open, tokens)):
        if index < resume or not (reading := _compound(tokens, index)):
            continue
        resume = reading.end
        if reading.unit or not _is_label(tokens, index, resume):
            extent = offset_of(2 * index + 1), offset_of(2 * resume)
            found.append(Quantity(*extent, reading.value, reading.unit, reading.consistent))
    return found


@lru_cache(maxsize=50_000)
def _may_open(token: str) -> bool:
    """Dates, dockets and plural units open no quantity. The cache answers without running Python."""
    word = WORDS.get(token)
    if word is None:
        return value_of_digits(token) is not None
    return word.role is not Role.PLURAL or word.unit == SHEKELS or token.endswith(YEARS_OR_TWO)


def _compound(tokens: list[str], start: int) -> _Reading | None:
    """A quantity with its smaller parts and its repetition in brackets: שנה ו-6 חודשים (18 חודשים)."""
    reading = _with_parts(tokens, start)
    if reading is None or reading.unit is None:
        return reading
    if tokens[reading.end] == "(" and (again := _with_parts(tokens, reading.end + 1, is_part=True)):
        same = math.isclose(again.value, reading.value)
        if tokens[again.end] == ")" and again.unit in (reading.unit, None) and (same or again.unit):
            reading.end, reading.consistent = again.end + 1, reading.consistent and same
    return reading


def _with_parts(tokens: list[str], start: int, is_part: bool = False) -> _Reading | None:
    reading = _simple(tokens, start, is_part)
    while reading and reading.unit == MONTHS and (part := _smaller_part(tokens, start, reading)):
        reading = _Reading(reading.value + part.value, MONTHS, part.end, part.size, reading.consistent)
    return reading


def _smaller_part(tokens: list[str], start: int, whole: _Reading) -> _Reading | None:
    index = whole.end
    for noun in INSIDE_TERM:
        index += tokens[index] == noun
    parted = index > whole.end
    if parted and tokens[index] in ONE and whole.value == whole.size:  # "one year": שנת מאסר אחת
        return _Reading(0, MONTHS, index + 1, whole.size)
    if tokens[index] == "פחות" and (less := _simple(tokens, index + 1, is_part=True)) and less.unit == MONTHS:
        return _Reading(-less.value, MONTHS, less.end, less.size)  # "less a day"
    word = WORDS.get(tokens[index])
    if tokens[index] not in AND and not (word and word.prefix == "ו"):
        return None
    part = _simple(tokens, index + (tokens[index] in AND), is_part=True)
    if part and part.unit is None and word and word.role is Role.FRACTION:  # שנת מאסר וחצי
        return _Reading(part.value * whole.size, MONTHS, part.end, whole.size / 2)
    if part is None or part.unit != MONTHS or part.size >= whole.size:
        return None
    following = tokens[part.end]
    # The whole has its noun before it, so a noun after the part is the part's own.
    lead = tokens[max(0, start - 5) : start]
    is_named = following in ("מאסר", "פסילה") and "מאסר" in lead and OF_WHICH.isdisjoint(lead)
    is_own_item = following in OWN_ITEM and (parted or is_named or tokens[start - 1] in LEADS_TO_PERIOD)
    return None if is_own_item else part


def _simple(tokens: list[str], start: int, is_part: bool = False) -> _Reading | None:
    number = read_number(tokens, start)
    if number is None:
        word = WORDS.get(tokens[start])
        return _bare_unit(tokens, start, word, is_part) if word and word.unit else None
    value, end = number
    consistent = True
    glued = GLUED_ITEM_NUMBER.fullmatch(tokens[start]) if tokens[start - 1] in ("", "\n", ":", ".") else None
    if glued and tokens[end] in COUNTS_TERM:
        value = float(glued[1])
    # Digits repeated in words, or the reverse: 12 (שנים עשר) חודשים
    if tokens[end] == "(" and (again := read_number(tokens, end + 1)):
        if tokens[again[1]] == ")":
            consistent, end = math.isclose(value, again[0]), again[1] + 1
        elif tokens[again[1] + 1] == ")" and value == again[0] and (unit := WORDS.get(tokens[again[1]])):
            return _Reading(value * unit.value, unit.unit, again[1] + 2, unit.value)  # 10 (עשר שנים)
    elif tokens[end] == ")" and (again := read_number(tokens, end + 1)) and value == again[0]:
        end = again[1]  # (18) שמונה עשר
    elif tokens[end].isdigit() and tokens[start].isalpha() and value_of_digits(tokens[end]) == value:
        end += 1  # שמונה עשר 18
    if tokens[end] == "ו" and tokens[end + 1] in TYPED_FRACTIONS:  # 12 ו-1/2 חודשים
        value, end = value + TYPED_FRACTIONS[tokens[end + 1]], end + 2
    # The bookkeeper's "2,500.- ₪"
    end += tokens[end] == "." and tokens[end + 1] in ("₪", 'ש"ח')
    unit = WORDS.get(tokens[end])
    # In נאשם 3 שנים עשר חודשים, defendant 3 gets twelve months.
    starts_twelve = tokens[end : end + 2] == [YEARS_OR_TWO, "עשר"] and tokens[start][0].isdigit()
    if unit and unit.unit and tokens[end + 1] == "ים":  # a form's "month/s": חודש/ים
        return _Reading(value * unit.value, unit.unit, end + 2, unit.value, consistent)
    if unit is None or starts_twelve or not _counts(value, unit, tokens[start - 1] in LEADS_TO_LENGTH):
        return _Reading(value, None, end) if consistent else _Reading(value, None, number[1])
    return _with_unit(value, unit, tokens, end, consistent)


def _counts(value: float, unit: Word, is_led: bool) -> bool:
    """Hebrew counts a singular only from eleven up, so in נאשם 2 שנת מאסר the 2 is the defendant's."""
    if unit.unit is None or unit.prefix not in ("", "ה"):
        return False
    if unit.role is Role.DUAL:  # a slip for the plural: 7 חודשיים
        return value > MOST_NUMBERED_DEFENDANTS and unit.value == 1 and value == int(value)
    if unit.role is Role.SINGULAR:
        return value * 4 == int(value * 4) and (  # 12.1 is a paragraph's number
            value > 10
            or (is_led and unit.value == 1)
            or value < 1
            or (not unit.prefix and (value <= 1 or value != int(value) or unit.value < 1))
        )
    return True


def _bare_unit(tokens: list[str], start: int, unit: Word, is_part: bool) -> _Reading | None:
    """A dual, a singular that means one, or a shekel sign before its sum."""
    following = tokens[start + 1]
    if unit.unit == SHEKELS:
        number = read_number(tokens, start + 1) if following[:1].isdigit() else None
        return number and _Reading(number[0], SHEKELS, number[1])
    if unit.role is Role.DUAL:
        # חודשיים is also "monthly", as in "10 monthly payments".
        is_adjective = tokens[start - 1].endswith(("תשלומים", "שיעורים", "שווים", "רצופים", "שעורים"))
        return None if is_adjective else _with_unit(2, unit, tokens, start)
    if unit.role is Role.PLURAL or unit.prefix not in (
        "",
        "ו",
        "ל",
        "ול",
        "כ",
        *(["ב", "וב"] if following == "מאסר" else []),
        *(["ש"] if following in ONE else []),
    ):
        return None
    if MONTH_NAME.fullmatch(following) or (len(following) >= 4 and following[0].isdigit()):
        return None
    if tokens[start - 1] == "של" and tokens[start - 2].endswith("סופו"):  # "at the end of the day"
        return None
    reading = _with_unit(1, unit, tokens, start)
    means_one = (
        is_part
        or reading.end > start + 1
        or tokens[start - 1] in LEADS_TO_LENGTH
        or following in FOLLOWS_LENGTH
        or (following, tokens[start + 2]) == ("(", "1")
        or (following, tokens[start + 2]) in (("על", "תנאי"), ("של", "מאסר"))
        or (tokens[start - 1] in ("מאסר", "בפועל", "תנאי", "מבחן") and unit.value >= 1)
        or _smaller_part(tokens, start, reading)
    )
    return reading if means_one else None


def _with_unit(value: float, unit: Word, tokens: list[str], index: int, consistent: bool = True) -> _Reading:
    end = index + 1
    end += value == 1 and tokens[end] in ONE
    # "a year of days", "two-years years"
    end += unit.unit == MONTHS and unit.role is not Role.PLURAL and tokens[end] in ("ימים", "שנים")
    if tokens[end] in WORDS and not _starts_length(tokens, end):
        value, end = add_fraction(value, 1, tokens, end)
    return _Reading(value * unit.value, unit.unit, end, unit.value, consistent)


def _starts_length(tokens: list[str], index: int) -> bool:
    """Whether a fraction has a unit of its own: "... and half a year", וחצי שנה."""
    unit = WORDS.get(tokens[index + 1 + (tokens[index + 1] in QUARTERS)])
    return unit is not None and unit.role is Role.SINGULAR and not unit.prefix


def _is_label(tokens: list[str], start: int, end: int) -> bool:
    """Whether a number without a unit names something: a section, a case, a date, a list item."""
    if not tokens[start][0].isdigit():
        word = WORDS[tokens[start]]
        # "each one", "the second", the city of Beer Sheva
        return end == start + 1 and (
            word.value == 1 or word.prefix == "ה" or tokens[start - 1].endswith("באר")
        )
    opens_line = tokens[start - 1 - (tokens[start - 1] == "(")] in ("", "\n")
    if opens_line and tokens[end] in (".", ")") and tokens[end + 1]:
        return True
    if (MONTH_NAME.fullmatch(tokens[end]) and tokens[end] != "חודש") or MONTH_NAME.fullmatch(
        tokens[start - 1]
    ):
        return True
    index = start - 1
    # Back over a list or an abbreviation's stop: סעיפים 13, 14 ו-19
    while index > max(-1, start - LONGEST_NUMBER_LIST) and (
        len(tokens[index]) == 1 or tokens[index][:1].isdigit()
    ):
        if tokens[index] in ("₪", "\n", ";", "ס"):
            break
        index -= 1
    return NAMES_A_NUMBER.fullmatch(tokens[index]) is not None and tokens[index] != 'ש"ח'
