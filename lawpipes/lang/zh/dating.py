"""Which charges existed when the facts happened, and which take the place of others."""

import re
from functools import cache, lru_cache

from lawpipes.lang.zh.statute import charges

# Facts without a date are taken to be today's.
TODAY = "9999-12"
# "May 2019": 2019年5月; a year alone may run to its end
DATE = re.compile(r"年(?<=([12１２][09０９]\d\d)年)(?:(\d{1,2})月)?")
# A sentence that opens with a year, or "in July of that year": 2、2019年, 同年7月
EPISODE = re.compile(r"。(?:（?[\d一二三四][）、.])?(?:\d{4}|同)年[^。]{0,40}被告")
# Conduct that Amendment XI took from older charges: the new charge, those charges, and what the facts tell.
CARVED_OUT = (
    (
        "袭警",
        ("妨害公务",),
        # "punched the officer": 拳打民警; "bit the officer": 将民警……咬伤
        re.compile(
            "[打踢踹咬撞扇砍捅刺摔掐击][^，。；]{0,10}(?:民警|警察|交警)"
            "|[将对朝向把致][^，。；]{0,8}(?:民警|警察|交警)[^，。；]{0,14}[打踢踹咬撞扇砍捅刺摔掐伤]"
        ),
    ),
    (
        "催收非法债务",
        ("寻衅滋事", "非法侵入住宅"),
        # "to collect a usurious loan": 为催收高利贷; "a gambling debt": 讨要赌债
        re.compile("[催索讨要逼][^。；]{0,10}(?:高利|赌债|非法债务)|(?:高利|赌债)[^。；]{0,20}[催索讨逼]"),
    ),
    (
        "高空抛物",
        ("以危险方法危害公共安全", "寻衅滋事", "故意伤害"),
        # "threw from the 12th floor", 从十二楼扔下, and hurt nobody (轻伤)
        re.compile(
            r"从[^。；]{0,16}(?:[\d一二三四五六七八九十][楼层]|阳台|高[楼空层])[^。；]{0,24}[抛扔丢](?!.{0,300}轻伤)"
        ),
    ),
    (
        "妨害安全驾驶",
        ("以危险方法危害公共安全",),
        # "on the bus ... grabbed the wheel": 公交车……抢夺方向盘
        re.compile(
            "(?:公交|客车|大巴)[^。]{0,60}(?:[抢拉拽][^，。]{0,6}方向盘|[打拽扯][^，。]{0,10}(?:司机|驾驶员))"
        ),
    ),
)
# The charge that the same conduct had before. Throwing things from a height was mostly no crime.
FORERUNNERS = {new: olds[0] for new, olds, _ in CARVED_OUT if new != "高空抛物"}
# With grave harm, the heavier and older charge stands.
GRAVE_HARM = re.compile("重伤|死亡")


def month_of(facts: str) -> str:
    """The latest date in the facts, as 2021-03."""
    dates = DATE.findall(facts)
    return max(map(_month, dates)) if dates else TODAY


@lru_cache(maxsize=1024)
def _month(date: tuple[str, str]) -> str:
    return f"{int(date[0])}-{int(date[1] or 12):02}"


def replaced_by_date(charge: str, facts: str, month: str) -> str | None:
    out_of_date, carved_out = _law_in(month)
    for new, told in carved_out.get(charge, ()):
        if told.search(facts) and not GRAVE_HARM.search(facts):
            return new
    return out_of_date.get(charge, charge)


@lru_cache(maxsize=1024)
def _law_in(month: str) -> tuple[dict[str, str | None], dict[str, list[tuple[str, re.Pattern[str]]]]]:
    """By charge: its successor if it is out of date, and the charges in force that took conduct from it."""
    carved_out: dict[str, list[tuple[str, re.Pattern[str]]]] = {}
    for new, olds, told in reversed(CARVED_OUT):
        for old in olds if month >= charges()[new].since else ():
            carved_out.setdefault(old, []).append((new, told))
    return _out_of_date(max(change for change in _changes() if change <= month)), carved_out


@cache
def _changes() -> set[str]:
    return {month for charge in charges().values() for month in (charge.since, charge.until)}


@cache
def _out_of_date(month: str) -> dict[str, str | None]:
    return {
        name: FORERUNNERS.get(name) if month < charge.since else charge.current_name
        for name, charge in charges().items()
        if month < charge.since or "" < charge.until <= month
    }


def has_episodes(facts: str) -> bool:
    return bool(EPISODE.search(facts))
