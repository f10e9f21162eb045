"""The court, the case number, the bench and the date, from a judgment's header and tail."""

import datetime
import re

from lawpipes.lang.zh.courts import identify_court
from lawpipes.lang.zh.phrases import CASE_NUMBER
from lawpipes.records import CourtCase
from lawpipes.rules.steps import calendar_date, first_label
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import parse_ordinal

# "Hangzhou Intermediate People's Court": 浙江省杭州市中级人民法院, after any title that a publisher gave
COURT = re.compile(r"(?:(?![判裁][决定]书|[案号书罪])[一-鿿*×]){2,30}?法院(?:[一-鿿]{2,10}分院)?")
# The country, a province, a municipality or an autonomous region. What runs into it is the publisher's.
PROVINCE = re.compile("中华人民共和国|(?:黑龙江|..)省|(?:北京|天津|上海|重庆)市|内蒙古|广西|西藏|宁夏|新疆")
# "appeal to the X Intermediate People's Court": 向某某中级人民法院提出上诉
COURT_OF_APPEAL = re.compile("向([一-鿿]{2,24})[中高]级人民法院")
# A case number without its brackets, or its year, straight after the title: 判决书2017岚01刑初7号
BARE_CASE_NUMBER = re.compile(r"(?<=[判裁][决定]书)[\d一-鿿]{0,12}?刑[一-鿿]{1,5}\d{1,5}号")
# The case number tells the instance: 刑再 (retrial), 刑终 (appeal), 刑核 (review of a death sentence),
# 刑初 (trial), 刑重 (a trial held anew after a remand).
INSTANCES = (
    ("retrial", re.compile("再|[刑民]提")),
    ("appeal", re.compile("终")),
    ("final_appeal", re.compile("[刑一二三四五][核复]")),
    ("trial", re.compile("[初重]|刑自")),
)
# A prosecutor's protest (刑抗) is an appeal, unless it reopens a judgment "in force": 已发生法律效力
PROTEST = "抗"
REOPENED = re.compile("再审|审判监督|法律效力|生效")
# Each judge signs after a title: 审判长 (presiding), 审判员 (judge), 人民陪审员 (lay assessor).
JUDGE_TITLE = "(?:代理?|助理)?审判[长员]|裁判员|(?:人[民员])?陪[审判]员"
CLERK = "书记员"
# A database's labels, "trial court" and "date of decision": 审理法院, 裁判日期
COURT_LABEL = re.compile("(?:审理|裁判|受理)法院")
DATE_LABEL = re.compile("(?:裁判|判决)日期：?")
# A date that is not the judgment's, "served", "printed", "published": 送达日期：2021年7月15日
OTHER_DATE = re.compile("(?:送达|打印|印发|发布|校对|生效)(?:日期|时间).*")
ZEROS = str.maketrans("OoＯｏΟО", "〇" * 6)
# "3 March 2011": 二〇一一年三月三日
DATE = re.compile(
    r"([一二12１２][\d〇零○一二三四五六七八九]{3})年([\d一二三四五六七八九十元]{1,2})月"
    r"([\d一二三四五六七八九十廿]{1,3})日"
)
# A name, which an anonymiser may have masked in part, runs to the next title, the date or the clerk.
_NAME_LETTER = "[㐀-鿿\U00020000-\U0003ffff·×X*]"
LONGEST_USUAL_NAME = 4
# One spelling for the dot within a name, and for an anonymiser's mask
SPELLINGS = str.maketrans("•・‧．＊xＸ", "····*XX")
# Another title, the date, the clerk, or "this copy"
_AFTER_NAME = (
    f"{JUDGE_TITLE}|二[〇○零0０一]|一九[五六七八九]|人民|代理"
    "|(?:代|[见实]习)?书记员|速[录记]员|法官助理|[本此]件"
)
_NAME = f"(?!{_AFTER_NAME}){_NAME_LETTER}(?!{JUDGE_TITLE}){_NAME_LETTER}"
JUDGE = re.compile(
    rf"(?:{JUDGE_TITLE})++[：、]?((?:{_NAME}{_NAME_LETTER}?、){{0,3}}{_NAME}{_NAME_LETTER}{{0,10}}?)"
    rf"(?={_AFTER_NAME}|(?!{_NAME_LETTER}))"
)
# What a higher court does, the first that applies: 发回 (remand), 维持 and 撤销 (uphold and quash) ...
OUTCOMES = (
    ("remanded", re.compile("发回")),
    ("withdrawn", re.compile("准许.{0,40}撤回")),
    # One sentence that approves may repeat what the court below quashed.
    ("approved", re.compile("^核准[^。]*的刑事(?:附带民事)?(?:判决|裁定)。?$")),
    ("reversed", re.compile("撤[销消]|改判")),
    ("approved", re.compile("核准")),
    ("dismissed", re.compile("驳回|维持")),
)


def read_court_case(header: str, parties: str, procedure: str, order: str, tail: str) -> CourtCase:
    court = _court(header)
    number = CASE_NUMBER.search(header) or BARE_CASE_NUMBER.search(header)
    instance = _instance(court or "", number[0] if number else "", procedure, order)
    tail = tail.translate(ZEROS | SPELLINGS)
    judges = list(JUDGE.finditer(tail))
    context = parties.partition("。")[0] + "".join(COURT_OF_APPEAL.findall(tail))
    name, level, region = (
        identify_court(court, number[0] if number else "", context) if court else (None,) * 3
    )
    return CourtCase(
        court=court,
        instance=instance,
        case_number=number[0] if number else None,
        date=_signed_on(tail, judges[0].start() if judges else max(0, tail.find(CLERK))) or _labelled(header),
        judges=list(dict.fromkeys(_once(name) for judge in judges for name in judge[1].split("、"))) or None,
        outcome=None if instance in (None, "trial") else first_label(OUTCOMES, order),
        court_name=name,
        court_level=level,
        region=region,
    )


def names_signed(signature: str, clean: CleanText) -> list[str]:
    """One too long for a name may have run into the next line, or into another name under the same title."""
    if len(signature) <= LONGEST_USUAL_NAME or (start := clean.text.rfind(signature)) < 0:
        return [signature]
    gaps = {at: gap for at in range(1, len(signature)) if (gap := clean.gap_at(start + at))}
    cut = next((at for at in (3, 2) if at in gaps and (len(gaps) == 1 or "\n" in gaps[at])), None)
    if not cut or "·" in signature:
        return [signature]
    name, rest = signature[:cut], signature[cut:]
    return [name, rest] if len(rest) < LONGEST_USUAL_NAME else [name]


def _once(name: str) -> str:
    """A signature may repeat the printed name."""
    half = name[: len(name) // 2]
    return half if len(half) > 1 and name == half * 2 else name


def _court(header: str) -> str | None:
    if not (court := COURT.search(COURT_LABEL.sub("：", header))):
        return None
    place = PROVINCE.search(court[0])
    return court[0][place.start() if place else 0 :]


def _instance(court: str, number: str, procedure: str, order: str) -> str | None:
    if instance := first_label(INSTANCES, number):
        return instance
    if PROTEST in number:
        return "retrial" if REOPENED.search(procedure) else "appeal"
    return "final_appeal" if court.endswith("最高人民法院") and "核准" in order else None


def _signed_on(tail: str, signature: int) -> datetime.date | None:
    """It stands in the block of signatures, which has no full stop, and mostly below them."""
    below, above = tail[signature:].partition("。")[0], tail[:signature].rpartition("。")[2]
    return _date(DATE.search(OTHER_DATE.sub("", below)) or DATE.search(above))


def _labelled(header: str) -> datetime.date | None:
    label = DATE_LABEL.search(header)
    return _date(label and DATE.match(header, label.end()))


def _date(match: re.Match[str] | None) -> datetime.date | None:
    return calendar_date(*map(parse_ordinal, match.groups())) if match else None
