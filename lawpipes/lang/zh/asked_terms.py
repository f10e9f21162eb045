"""The term that a party asks for, as the mainland and Taiwan both write it: one length, or a range."""

import math
import re

from lawpipes.grounds import Bounds
from lawpipes.lang.zh.penalties import find_penalties
from lawpipes.text.han_numerals import NUMERAL

LONGEST_MONTHS = 360
UNCOMBINED = "the prosecution asks a term for each count, and none for all"
_LENGTH = (
    rf"(?:{NUMERAL}年(?:半|[又零]?{NUMERAL}(?:个?月|个))?|{NUMERAL}个?半?月|半年)(?:[又零]?{NUMERAL}[日天])?"
)
_PRISON = "(?:有期徒?刑?|徒刑|拘役)"
TERM = re.compile(
    # "life imprisonment", "death": 无期徒刑, 死刑
    "(?P<life>无期徒刑|死刑)"
    # "three to five years": 有期徒刑三至五年, 三年以上五年以下有期徒刑; "up to a year": 一年以下
    rf"|(?P<prison>{_PRISON}[为在：]?)?(?:(?P<low>{_LENGTH}|{NUMERAL})"
    rf"(?:{_PRISON}?(?:以上[，、]?[至到]?|[至到\-—－–~～―]{{1,2}}|或者?){_PRISON}?))?"
    rf"(?P<term>{_LENGTH}|(?<=拘役){NUMERAL}日)"
    rf"(?P<after>的?{_PRISON})?(?P<open>以[上下内])?(?:之间|左右)?(?P<last>的?{_PRISON})?"
)


def names_prison(match: re.Match[str]) -> bool:
    """Whether a match of `TERM` says what kind of penalty it is."""
    return bool(match["life"] or match["prison"] or match["after"] or match["last"] or "徒刑" in match[0])


def bounds_of(match: re.Match[str]) -> Bounds | None:
    """Of a match of `TERM`, in months."""
    if match["life"]:
        return [math.inf, math.inf]
    term, low = _months(match["term"]), match["low"]
    if term is None:
        return None
    if low:
        # The unit is written once: 三至五年
        unit = "" if low[-1] in "年月半日天" else "年" if "年" in match["term"] else "个月"
        lower = _months(low + unit)
        if lower and lower > term and unit == "年":
            lower = _months(low + "个月")
        return [lower, term]
    if match["open"] == "以上":
        return [term, None]
    return [None if match["open"] else term, term]


def _months(length: str) -> float | None:
    months = next(
        (clause.quantity for clause in find_penalties("徒刑" + length + "月" * length.endswith("个"))), None
    )
    return months if months and months <= LONGEST_MONTHS else None
