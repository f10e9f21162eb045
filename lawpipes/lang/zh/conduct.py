"""What to cut from the facts so that only the conduct is left.

An earlier conviction is not the charge. Amounts and a surrender are weighed as grounds, so that their
wording can't sway a prediction.
"""

import re
from collections.abc import Iterator
from functools import lru_cache

from lawpipes.lang.judgment import Extent
from lawpipes.text.han_numerals import parse_numeral

_HAN = "零〇一二两三四五六七八九十百千万亿壹贰叁肆伍陆柒捌玖拾佰仟"
# "3,000,000", "1.2万余", "三百万"
NUMBER = (
    rf"[\d{_HAN}](?:[\d{_HAN}余多]|[来个]多?(?=[万亿])"
    rf"|[.．点](?=[\d{_HAN}])|(?<=\d)，(?=\d{{3}}(?!\d))){{0,24}}+"
)
# "yuan": 元, 块钱; "grams": 克, 公斤; "milligrams in 100 ml": mg/100ml, 毫克/100毫升
# In speech a sum may end at its myriads, "42,000": 四万二; unless it counts something else: 三万条.
# 千万 is "by all means".
_SPOKEN_END = (
    f"(?<![^\\d{_HAN}]千万)(?:[一二三四五六七八九]千?)?+[多余]?+"
    f"(?![\\d{_HAN}元块克毫吨斤条株棵名张件支只头亩份次个册米粒美港欧]"
    "|公[斤里顷]|人(?!民币)|[立平]方|日元|股(?![权份]))"
)
# Each choice opens with a plain character, so that the search can skip to it.
UNIT = re.compile(f"元|块钱?|克|公斤|斤|mg|毫克|kg(?![a-z])|g(?![a-z])|万{_SPOKEN_END}|亿{_SPOKEN_END}")
_PER_VOLUME = re.compile("[/／每](?:100|百)?(?:m[lL]|毫升)|人民币")
_NUMBER_BEFORE = re.compile(f"(?:人民币)?({NUMBER})$")
_OF_AMOUNTS = f"0123456789０１２３４５６７８９{_HAN}余多来个.．点，人民币"
# "more than", "about": 十多万, 十来万
_PLAIN = str.maketrans("", "", "余多来个")
# Speech drops the last unit: 四万二 is 42,000.
_NEXT_UNIT = {"万": "千", "千": "百", "百": "十"}
LONGEST_AMOUNT = 24
# Whoever cuts a text's asides out soon reads them too.
TEXTS_AT_ONCE = 64

# "sentenced to": 判处; "did time": 坐过牢
SENTENCED = re.compile("判[处刑了过决]|过(?<=[坐蹲]过)[^，。]{0,4}[牢监]|前科|被关过")
# "was once sentenced for theft": 曾因犯盗窃罪，于2015年被判处; "has a record of theft": 有盗窃前科
EARLIER_CONVICTION = re.compile(
    "(?:曾经?|以前|之前)?(?:因为?(?![本此])|犯(?=[^，。；]{1,20}罪))[^。；，]{1,30}(?:，[^。；，]{0,30})?"
    "(?:被[^。；，]{0,30}判[处刑了决][^。；，]{0,30}|被?判过[^。；，]{0,4}[刑年]|被关过|[坐蹲]过[^。；，]{0,4}(?:牢|监狱))|有[^。；，证]{1,8}前科"
)
# "gave himself up": 投案, 自首; "confessed": 如实供述; "was arrested", if not in the act: 被抓获
CAME_TO_JUSTICE = re.compile(
    "投案|自首|[到归]案|如实(?:供述|交[代待])|供认不讳|认罪|坦白|抓获(?<!当场抓获)(?=[，。；]|$)"
    "|(?:主动|自己)[到去][^，。]{0,8}(?:派出所|公安)"
)
# A clause that only says when: "after the crime" (案发后), "on 20 May that year" (同年5月20日)
WHEN = re.compile(r"(?:案发后|事发后|作案后|事后|随后|后来|[同当次]?[\d年月日天]{1,11}(?:\d{1,2}时许?)?)，$")
CLAUSE_END = re.compile("[，。；]|$")
# A longer clause tells of more than how the defendant came to justice.
LONGEST_ASIDE = 45


def value_of(number: str) -> float:
    """Of a match of `NUMBER`; 0 if it is garbled."""
    if number.isdecimal():
        return float(number)
    if len(number) > 2 and number[-1] in "一二三四五六七八九":
        number += _NEXT_UNIT.get(number[-2], "")
    return parse_numeral(number.translate(_PLAIN)) or 0


def asides(facts: str, with_grounds: bool) -> list[Extent]:
    found = list(_earlier_convictions(facts))
    if with_grounds:
        found += [*(extent for extent, _ in amounts(facts)), *_aftermath(facts)]
    return sorted(found)


@lru_cache(maxsize=TEXTS_AT_ONCE)
def _earlier_convictions(facts: str) -> tuple[Extent, ...]:
    return (
        tuple(match.span() for match in EARLIER_CONVICTION.finditer(facts)) if SENTENCED.search(facts) else ()
    )


@lru_cache(maxsize=TEXTS_AT_ONCE)
def amounts(facts: str) -> tuple[tuple[Extent, str], ...]:
    """Each sum, weight and concentration with its unit; and its number, if it is money."""
    found = []
    for unit in UNIT.finditer(facts):
        last = unit.end() if unit[0][0] in "万亿" else unit.start()
        # Back to the first character that no amount has, so that the pattern is tried only once.
        first = max(0, last - LONGEST_AMOUNT)
        first += len(facts[first:last].rstrip(_OF_AMOUNTS))
        if (number := _NUMBER_BEFORE.search(facts, first, last)) and number.start(1) < unit.start():
            end = (_PER_VOLUME.match(facts, unit.end()) or unit).end()
            found.append(((number.start(), end), number[1] if unit[0][0] in "元块万亿" else ""))
    return tuple(found)


def _aftermath(facts: str) -> Iterator[Extent]:
    """The clauses on arrest, surrender and confession, with those that date them."""
    end = 0
    for cue in CAME_TO_JUSTICE.finditer(facts):
        if cue.start() < end:
            continue
        reach = max(0, cue.start() - LONGEST_ASIDE)
        start = max(reach - 1, *(facts.rfind(mark, reach, cue.start()) for mark in "，。；")) + 1
        closing = CLAUSE_END.search(facts, cue.end(), cue.end() + LONGEST_ASIDE)
        end = closing.end() if closing else cue.end()
        if end - start <= LONGEST_ASIDE:
            while lead := WHEN.search(facts, max(0, start - 20), start):
                start = lead.start()
            yield start, end
