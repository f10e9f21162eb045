"""Numbers as Japanese and Chinese courts write them: 二万五〇〇〇, 壹仟零伍拾, １，０００, 1.5万."""

import re
from collections.abc import Iterable
from functools import lru_cache

DIGITS = {
    digit: value
    for value, forms in enumerate(
        (
            "0０〇零○◯",
            "1１一壱壹",
            "2２二弐弍貳贰貮两兩",
            "3３三参參叁叄弎",
            "4４四肆",
            "5５五伍",
            "6６六陆陸",
            "7７七柒",
            "8８八捌",
            "9９九玖",
        )
    )
    for digit in forms
}
# Units multiply the digits before them; a myriad multiplies everything back to a larger myriad.
UNITS = {"十": 10, "拾": 10, "廿": 20, "卅": 30, "百": 100, "佰": 100, "千": 1000, "仟": 1000, "阡": 1000}
MYRIADS = {"万": 10**4, "萬": 10**4, "億": 10**8, "亿": 10**8, "兆": 10**12}
LONGEST_NUMERAL = 32

DIGIT = f"[{''.join(DIGITS)}]"
SIGN = f"[{''.join([*DIGITS, *UNITS, *MYRIADS])}]"
# A comma belongs to a number only before a group of three: 一、〇〇〇 (1,000), but not 一、二 (1 and 2).
_GROUP_MARK = rf"(?<={DIGIT})[,，、](?={DIGIT}{{3}}(?!{DIGIT}))"
_POINT = rf"(?<={DIGIT})[.．・点](?={DIGIT})"
# For use inside other patterns: it has no groups, is bounded and never gives back part of a number.
NUMERAL = rf"(?:{SIGN}(?:{SIGN}|{_GROUP_MARK}|{_POINT}){{0,{LONGEST_NUMERAL}}}+)"
# For patterns that only notice a number. It is several times quicker to compile.
SIGNS = rf"(?:{SIGN}{{1,{LONGEST_NUMERAL}}}+)"

_WHOLE = re.compile(NUMERAL)
# The number of a line or an item that has run into a numeral: 5.貳萬
# Or one that opens with zeros, or mixes digits with numerals: 00万, 0.9八千
_STRAY_POINT = re.compile(rf"\d[.．]\D|^[0０]+[万千百]|\d[.．]\d+(?!\d){DIGIT}")
_PLAIN = str.maketrans(
    {digit: str(value) for digit, value in DIGITS.items()}
    | dict.fromkeys(",，、", "")
    | dict.fromkeys("．・点", ".")
)
_TERM = re.compile(r"(\d+(?:\.\d+)?)?(\D?)")


@lru_cache(maxsize=4096)
def parse_numeral(numeral: str) -> float | None:
    """The value of a match of `NUMERAL`, as an int where it is whole. None if it is no one number (十十)."""
    if not _WHOLE.fullmatch(numeral) or _STRAY_POINT.search(numeral):
        return None
    myriads: list[tuple[float, int]] = []
    group, last_unit = 0.0, 10**4
    for digits, sign in _TERM.findall(numeral.translate(_PLAIN)):
        count = float(digits) if digits else None
        if sign in UNITS:
            # 三五百 is "three to five hundred".
            if UNITS[sign] >= last_unit or (count or 0) >= 10:
                return None
            last_unit = UNITS[sign]
            group += (count or 1) * last_unit
        elif sign in MYRIADS:
            myriad = MYRIADS[sign]
            group += count or 0
            while myriads and myriads[-1][1] < myriad:
                group += myriads.pop()[0]
            if myriads and myriads[-1][1] == myriad:
                return None
            myriads.append(((group or 1) * myriad, myriad))
            group, last_unit = 0.0, 10**4
        elif sign or (group and (count or 0) >= last_unit):
            return None
        else:
            group += count or 0
    value = round(group + sum(part for part, _ in myriads), 6)
    return int(value) if value.is_integer() else value


def parse_ordinal(numeral: str) -> int:
    """The number of an item, a year or a month, where 元 is the first. 0 if it is garbled."""
    return int(parse_numeral(numeral.replace("元", "1")) or 0)


def add_up(parts: Iterable[tuple[str, float]]) -> float | None:
    """The sum of numerals, each times the size of its unit; 半 is a half. None if one is garbled."""
    total = 0.0
    for numeral, size in parts:
        count = 0.5 if numeral == "半" else parse_numeral(numeral)
        if count is None:
            return None
        total += count * size
    return total
