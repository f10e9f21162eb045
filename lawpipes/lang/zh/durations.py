"""The length of a term, as the mainland and Taiwan both write it."""

import re

from lawpipes.lang.clauses import MONTHS_IN
from lawpipes.text.han_numerals import NUMERAL, add_up

PARTS = ("year", "half_year", "month", "half_month", "day")
# No Chinese court writes a term or a sum with two bare digits, 二二年, or opens one with a unit, 罚金千元.
_DIGIT = "[一二两三四五六七八九壹贰叁参肆伍陆柒捌玖]"
MISSHAPEN = re.compile(f"(?<!{_DIGIT})(?<![〇零○]){_DIGIT}{{2}}(?=[个年月日十百千万拾佰仟])|^[百千万佰仟]")


def duration(joiners: str) -> str:
    """A pattern for `months_in`. `joiners` may stand between the years and the months.

    "two years and six months": 二年零六个月, 貳年陸月, 两年半; "fifteen days": 十五日
    """
    return (
        rf"(?=半|{NUMERAL}个?半?[年月日天])(?:(?P<year>{NUMERAL}|半)个?年+(?P<half_year>半(?!个?月))?)?"
        rf"(?:[{joiners}]?(?P<month>{NUMERAL}|半)个{{0,2}}(?P<half_month>半)?月(?!内))?"
        rf"(?:[又零另]?(?P<day>{NUMERAL})[日天](?!内))?"
        # A number that is left over belongs to a garbled term: 一年六 ("one year six")
        rf"(?P<garbled>{NUMERAL}个?(?=[，。；\0]|$))?"
    )


def months_in(match: re.Match[str]) -> float | None:
    if MISSHAPEN.search(match[0]):
        return None
    parts = [(match[group], MONTHS_IN[group.removeprefix("half_")]) for group in PARTS if match[group]]
    return None if match["garbled"] else add_up(parts) or None
