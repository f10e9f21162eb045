"""The court, the case number, the bench and the date, from a judgment's header and tail."""

import datetime
import re

from lawpipes.lang.han_numerals import parse_ordinal
from lawpipes.lang.reading import calendar_date, first_label
from lawpipes.lang.zh.phrases import CASE_NUMBER
from lawpipes.records import CourtCase

# "Hangzhou Intermediate People's Court": 浙江省杭州市中级人民法院, after any title that a publisher gave
COURT = re.compile(r"(?:(?![判裁][决定]书|[案号书罪])[一-鿿]){2,30}?法院")
# The case number tells the instance: 刑再 (retrial), 刑终 (appeal), 刑核 (review of a death sentence),
# 刑初 (trial), 刑重 (a trial held anew after a remand).
INSTANCES = (
    ("retrial", re.compile("再|[刑民][提抗]")),
    ("appeal", re.compile("终")),
    ("final_appeal", re.compile("[刑一二三四五][核复]")),
    ("trial", re.compile("[初重]")),
)
# Each judge signs after a title: 审判长 (presiding), 审判员 (judge), 人民陪审员 (lay assessor).
JUDGE_TITLE = "(?:代理?|助理)?审判[长员]|(?:人民)?陪审员"
ZEROS = str.maketrans("OoＯｏΟО", "〇" * 6)
# "3 March 2011": 二〇一一年三月三日
DATE = re.compile(
    r"([一二12][\d〇零○一二三四五六七八九]{3})年([\d一二三四五六七八九十元]{1,2})月([\d一二三四五六七八九十廿]{1,3})日"
)
JUDGE = re.compile(
    rf"(?:{JUDGE_TITLE})：?([一-鿿·×]{{2,12}}?)(?={JUDGE_TITLE}|二[〇○零0一]|人民|代理|书记员|法官助理|[本此]件|[^一-鿿·×]|$)"
)
# What a higher court does, the first that applies: 发回 (remand), 维持 and 撤销 (uphold and quash) ...
OUTCOMES = (
    ("remanded", re.compile("发回")),
    ("withdrawn", re.compile("准许.{0,40}撤回")),
    ("reversed", re.compile("撤[销消]|改判")),
    ("approved", re.compile("核准")),
    ("dismissed", re.compile("驳回|维持")),
)


def read_court_case(header: str, order: str, tail: str) -> CourtCase:
    court = COURT.search(header)
    number = CASE_NUMBER.search(header)
    instance = first_label(INSTANCES, number[0]) if number else None
    if instance is None and court and court[0].endswith("最高人民法院") and "核准" in order:
        instance = "final_appeal"
    tail = tail.translate(ZEROS)
    judges = list(JUDGE.finditer(tail))
    return CourtCase(
        court=court[0] if court else None,
        instance=instance,
        case_number=number[0] if number else None,
        date=_date(tail, judges[0].end()) if judges else None,
        judges=[judge[1] for judge in judges] or None,
        outcome=None if instance in (None, "trial") else first_label(OUTCOMES, order),
    )


def _date(tail: str, start: int) -> datetime.date | None:
    match = DATE.search(tail, start)
    return calendar_date(*map(parse_ordinal, match.groups())) if match else None
