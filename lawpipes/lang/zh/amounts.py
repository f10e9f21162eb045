"""Numbers with their units, as courts write them and as people speak them."""

import re
from functools import lru_cache

from lawpipes.lang.judgment import Extent
from lawpipes.text.han_numerals import parse_numeral

_HAN = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
# "3,000,000", "1.2万余", "三百万"
NUMBER = (
    rf"[\d{_HAN}](?:[\d{_HAN}余多]|[来个]多?(?=[万亿])|几(?<=[十百]几)(?=[万亿])"
    rf"|[.．点](?=[\d{_HAN}])|(?<=\d)，(?=\d{{3}}(?!\d))){{0,24}}+"
)
# Money that has no rate here, "roubles", "bitcoins": 卢布, 比特币
OTHER_MONEY = "卢[布比]|泰铢|法郎|[越缅新]币|比特币|泰达币|USDT"
# "yuan": 元, 块钱; "grams": 克, 公斤; "milligrams in 100 ml": mg/100ml, 毫克/100毫升
# In speech a sum may end at its myriads, "42,000": 四万二; unless it counts something else: 三万条.
# 千万 is "by all means".
_SPOKEN_END = (
    f"(?<![^\\d{_HAN}]千万)(?:[一二三四五六七八九1-9]千?)?+[多余]?+"
    f"(?![\\d{_HAN}元块克毫吨斤条株棵名张件支只头亩份次个册米粒美港欧]"
    f"|公[斤里顷]|人(?!民币)|[立平]方|日元|股(?![权份])|{OTHER_MONEY})"
)
# Each choice opens with a plain character, so that the search can skip to it.
# 一块 alone is "a piece of". A sum may end at its thousands only with its clause, "4,500": 四千五。
UNIT = re.compile(
    f"元|块钱|块(?<![^十百千万][一两二三四五]块)(?<!^[一两二三四五]块)|克|公斤|斤|mg|毫克|KG|kg(?![a-z])|g(?![a-z])|万{_SPOKEN_END}|亿{_SPOKEN_END}"
    "|千(?:[一二三四五六七八九1-9]百?)?多?(?=[，。；就才给]|$)"
)
# Or it has no unit at all, "cheated me of 50,000": 骗了我50000。
BARE = re.compile(r"(?:[了值走]|共计?|损失|定损)(?:[我他她]们?|人家|别人)?(\d{3,10})多?(?=[，。；]|$)")
_PER_VOLUME = re.compile("[/／每](?:100|百)?(?:m[lL]|毫升)|人民币")
_NUMBER_BEFORE = re.compile(f"(?:人民币)?({NUMBER})$")
_OF_AMOUNTS = f"0123456789０１２３４５６７８９{_HAN}余多来个几.．点，人民币"
# "more than", "about": 十多万, 十来万, 十几万
_PLAIN = str.maketrans("", "", "余多来个几")
# Speech drops the last unit: 四万二 and 4万2 are 42,000.
_NEXT_UNIT = {"万": "千", "千": "百", "百": "十"}
# "two or three hundred thousand": 两三十万; "fifteen or sixteen": 十五六万
EITHER = re.compile("(?<![点零〇])([一二两三四五六七八])([二两三四五六七八九])(?=[十百千万亿])")
LONGEST_AMOUNT = 24
# Whoever cuts a text's asides out soon reads them too.
TEXTS_AT_ONCE = 64


def value_of(number: str) -> float:
    """Of a match of `NUMBER`; 0 if it is garbled, and the lesser if it says "either"."""
    if number.isdecimal():
        return float(number)
    number = EITHER.sub(r"\1", number)
    if len(number) > 2 and number[-1] in "一二三四五六七八九123456789":
        number += _NEXT_UNIT.get(number[-2], "")
    return parse_numeral(number.translate(_PLAIN)) or 0


def number_ending(facts: str, end: int) -> re.Match[str] | None:
    # Back to the first character that no amount has, so that the pattern is tried only once.
    first = max(0, end - LONGEST_AMOUNT)
    first += len(facts[first:end].rstrip(_OF_AMOUNTS))
    return _NUMBER_BEFORE.search(facts, first, end)


@lru_cache(maxsize=TEXTS_AT_ONCE)
def amounts(facts: str) -> tuple[tuple[Extent, str], ...]:
    """Each sum, weight and concentration with its unit; and its number, if it is money."""
    found = []
    for unit in UNIT.finditer(facts):
        last = unit.end() if unit[0][0] in "万亿千" else unit.start()
        if (number := number_ending(facts, last)) and number.start(1) < unit.start():
            end = (_PER_VOLUME.match(facts, unit.end()) or unit).end()
            found.append(((number.start(), end), number[1] if unit[0][0] in "元块万亿千" else ""))
    if not found:
        return tuple((match.span(1), match[1]) for match in BARE.finditer(facts))
    return tuple(found)
