"""Where the facts tell of an earlier conviction, and not of the one that is feared or asked about."""

import re
from functools import lru_cache

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.amounts import TEXTS_AT_ONCE
from lawpipes.lang.zh.spoken import is_lay

# "sentenced to": 判处; "did time": 坐过牢
SENTENCED = re.compile("判[处刑了过决]|过(?<=[坐蹲]过)[^，。]{0,4}[牢监]|前科|被关过")
# The sentence ends where the story goes on: "after his release" (释放后), "again" (又)
_UP_TO_SEQUEL = "(?:[^。；，又](?<![放狱来满]后)){0,30}"
# "was once sentenced for theft": 曾因犯盗窃罪，于2015年被判处; "has a record of theft": 有盗窃前科
EARLIER_CONVICTION = re.compile(
    "(?=[曾以之因犯有])(?:(?P<past>曾经?|以前|之前)?(?:因为?(?![本此])|犯(?=[^，。；]{1,20}罪))"
    "(?P<offence>[^。；，]{1,30}(?:，[^。；，]{0,30})?)"
    f"(?P<sentenced>被[^。；，]{{0,30}}判[处刑了决]{_UP_TO_SEQUEL}|被?判过[^。；，]{{0,4}}[刑年]|被关过|[坐蹲]过[^。；，]{{0,4}}(?:牢|监狱))"
    "|有(?<![持藏占没]有)[^。；，证没无]{1,8}前科)"
    # In speech, without the passive, "last year he got probation for theft": 去年因盗窃判了缓刑
    "|因(?<=[年前经曾]因)[^。；，]{1,12}判了[^。；，]{1,8}(?=[，。；][^。；]{0,12}又)"
)
# Just before "be sentenced": "will he" (会), "may" (可能), "has never" (从没).
# Or it is a remark on an accomplice, "(already sentenced)": （已被判刑）
NOT_HIS = re.compile("(?:[会要将能该怕否没未]|没有|[不未]曾|（[^）]*)$")
# What follows an earlier conviction: "again" (又), "this time" (这次), "released" (释放), "in prison" (服刑)
SEQUEL = re.compile("[又再]|[这本此][次回]|今年|释放|出[狱来]|刑满|服刑|狱|[缓假][刑释]期|考验期")
# An offence is named in this many characters, apart from a date. A deed takes more.
LONGEST_NAME = 8
DATE = re.compile(r"[于在]?\d{4}年[\d月日]*|，")


@lru_cache(maxsize=TEXTS_AT_ONCE)
def earlier_convictions(facts: str) -> tuple[Extent, ...]:
    found = EARLIER_CONVICTION.finditer(facts) if SENTENCED.search(facts) else ()
    return tuple(match.span() for match in found if _is_earlier(match, facts))


def _is_earlier(match: re.Match[str], facts: str) -> bool:
    if not (offence := match["offence"]):
        return True
    if NOT_HIS.search(offence):
        return False
    is_named = "罪" in offence or len(DATE.sub("", offence)) <= LONGEST_NAME
    return bool(
        match["past"] or is_named or not is_lay(facts) or SEQUEL.search(facts, match.start("sentenced"))
    )
