"""Numbers with a unit, found from the unit backwards, since units are rare and digits are not."""

import re

from lawpipes.lang.zh.penalties import amount
from lawpipes.text.han_numerals import DIGIT, MYRIADS, UNITS

LONGEST_NUMBER = 24
_SIGNS = "".join([*UNITS, *MYRIADS])
# "over 30,000": 3万余, 三万多, 30余万. It reads the text backwards.
_BACKWARDS = re.compile(
    rf"(?:{DIGIT}|[{_SIGNS}余多]|[.．点](?={DIGIT})|(?<={DIGIT}{{3}})(?<!{DIGIT}{{4}})[，＋](?={DIGIT}))+"
)
# "and more": 余, 多
ROUGHLY = re.compile("[余多]")
HAS_DIGIT = re.compile(f"{DIGIT}|十")
# A serial that ends a masked name, or a year, runs into the number: 张某1，500元
MIXED = re.compile(r"^(?:[^\d]+(?=\d)|\d{4,}，)")


def number_before(text: str, end: int) -> tuple[int, float] | None:
    """The start and the value of the number that ends at `end`."""
    match = _BACKWARDS.match(text[max(0, end - LONGEST_NUMBER) : end][::-1])
    if not match:
        return None
    numeral = match[0][::-1].replace("＋", "，")
    if numeral.isascii() and numeral.count(".") < 2:
        return end - len(numeral), float(numeral)
    numeral = MIXED.sub("", numeral).lstrip("余多")
    value = amount(ROUGHLY.sub("", numeral)) if HAS_DIGIT.search(numeral) else None
    return (end - len(numeral), value) if value else None
