"""Lengths of time, sums of money and dates."""

import datetime
import re

from lawpipes.lang.clauses import MONTHS_IN
from lawpipes.rules.steps import calendar_date
from lawpipes.text.han_numerals import NUMERAL, add_up, parse_ordinal

_COUNTER = "[かカヵケヶ箇個]?"
_YEAR, _MONTH = f"{_COUNTER}年", f"{_COUNTER}月"
# "a year and six months", "a year and a half", "20 days", "half a year": １年６月, 一年半, ２０日, 半年
DURATION = rf"(?:{NUMERAL}(?:{_YEAR}(?:半|と?{NUMERAL}{_MONTH})?|{_MONTH})(?:{NUMERAL}日)?|{NUMERAL}日|半年)"
DURATION_PART = re.compile(rf"({NUMERAL})(?:(?P<year>{_YEAR})|(?P<month>{_MONTH})|(?P<day>日))")
# "50,000 yen", "12 yen 50 sen": 金五万円, 一二円五〇銭
MONEY = rf"(?:金?{NUMERAL}円(?:{NUMERAL}銭)?)"
MONEY_PART = re.compile(rf"({NUMERAL})([円銭])")
YEN_IN = {"円": 1, "銭": 0.01}

FIRST_YEAR_OF = {"明治": 1868, "大正": 1912, "昭和": 1926, "平成": 1989, "令和": 2019}
ERA = "|".join(FIRST_YEAR_OF)
# "1 May of the first year of Reiwa": 令和元年５月１日, 令和元年(2019年)５月１日
DATE = re.compile(rf"({ERA})?(元|{NUMERAL})年(?:\((?:西暦)?\d{{4}}年?\))?({NUMERAL})月({NUMERAL})日")


def months(duration: str) -> float | None:
    """None if a numeral is garbled."""
    parts = [(part[1], MONTHS_IN[str(part.lastgroup)]) for part in DURATION_PART.finditer(duration)]
    return add_up([*parts, ("半", MONTHS_IN["year"])] if "半" in duration else parts)


def yen(money: str) -> float | None:
    """None if a numeral is garbled."""
    return add_up((numeral, YEN_IN[unit]) for numeral, unit in MONEY_PART.findall(money))


def to_date(match: re.Match[str]) -> datetime.date | None:
    """The day that a match of `DATE` names; None if there is no such day."""
    era, *numerals = match.groups()
    year, month, day = map(parse_ordinal, numerals)
    if not year or (not era and year < FIRST_YEAR_OF["明治"]):
        return None
    return calendar_date(year + (FIRST_YEAR_OF[era] - 1 if era else 0), month, day)
