"""The court, the case number, the bench and the date, from a judgment's header and tail."""

import datetime
import re

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.phrases import CASE_NUMBER, DATE
from lawpipes.records import CourtCase
from lawpipes.rules.steps import calendar_date, first_label
from lawpipes.text.han_numerals import parse_ordinal

FIRST_YEAR_OF_THE_REPUBLIC = 1912
# The seat of each district court, and the city or county that it lies in.
REGIONS = {
    **{
        seat: f"{seat}市" for seat in ("臺北", "新北", "桃園", "臺中", "臺南", "高雄", "基隆", "新竹", "嘉義")
    },
    **{
        seat: f"{seat}縣"
        for seat in ("苗栗", "南投", "彰化", "雲林", "屏東", "臺東", "花蓮", "宜蘭", "澎湖", "金門", "連江")
    },
    "士林": "臺北市",
    "橋頭": "高雄市",
}
# Banqiao District Court was renamed in 2013.
SEATS = {folded(seat): seat for seat in REGIONS} | {folded("板橋"): "新北"}
OUTLYING_SEATS = ("金門", "連江")  # their courts are Fujian's
CAPITAL = "臺北市"
# "Taiwan Taipei District Court": 臺灣臺北地方法院; "Taiwan High Court, Tainan Branch": 臺灣高等法院臺南分院
COURT = folded_pattern(
    "(?:臺灣|福建)?(?:(?P<seat>..)(?P<kind>地方|少年及家事|少年)法院"
    "|(?P<high>高等)法院(?:(?P<branch>..)分院)?)"
    "|(?P<supreme>最高)法院|智慧財產(?:及商業)?法院"
)
NUMBER = folded_pattern(CASE_NUMBER)
# The case number tells the instance: 再 (retrial), 台上 and 台非 (to the Supreme Court), 上 (appeal), 抗
INSTANCES = (
    ("retrial", folded_pattern("再")),
    ("final_appeal", folded_pattern("臺[上非抗]")),
    ("appeal", folded_pattern("[上抗]")),
    ("trial", folded_pattern("字")),
)
SIGNED = folded_pattern(DATE)
# The court's database heads a judgment with "date of decision": 裁判日期：民國111年06月17日
LABELLED_DATE = folded_pattern(DATE.replace("中華民國", "裁判日期[：:]?(?:中華)?(?:民國)?"))
# A name runs to the next judge, or to "this copy is true": 以上正本證明與原本無異
JUDGE = folded_pattern(
    "(?<!國民)法官(?!助理)([㐀-鿿\ue000-\ufaff\U00020000-\U0003ffff○]{2,4}?)"
    "(?=(?:審判長|陪席|受命)?法官|以上|[上右下][列為開揭]|[上右]?正本|本[件判正裁]|如不服|如對|不得|中華"
    "|書記|附[錄表件]|得上訴|告訴人|因[公故差病調事]|[^㐀-鿿]|$)"
)
# What a higher court does, the first that applies: 發回 (remand), 撤銷 (quash), 駁回 (dismiss)
OUTCOMES = (
    ("remanded", folded_pattern("發[回交]")),
    ("reversed", folded_pattern("撤銷")),
    ("dismissed", folded_pattern("駁回")),
)


def read_court_case(header: str, order: str, tail: str) -> CourtCase:
    court, number = COURT.search(header), NUMBER.search(header)
    name, level, region = _court(**court.groupdict()) if court else (None, None, None)
    instance = first_label(INSTANCES, number[0]) if number else None
    instance = instance or {"high": "appeal", "supreme": "final_appeal"}.get(level or "")
    return CourtCase(
        court=court[0] if court else None,
        instance=instance,
        case_number=number[0] if number else None,
        date=signed_on(tail) or _date(LABELLED_DATE.search(header)),
        judges=list(dict.fromkeys(JUDGE.findall(tail.partition("。")[0]))) or None,
        outcome=None if instance in (None, "trial") else first_label(OUTCOMES, order),
        court_name=name,
        court_level=level,
        region=region,
    )


def _court(
    seat: str | None, kind: str | None, high: str | None, branch: str | None, supreme: str | None
) -> tuple[str | None, str, str | None]:
    """Its name today, its level and the region of its seat."""
    place = SEATS.get(seat or branch or "")
    province = "福建" if place in OUTLYING_SEATS else "臺灣"
    if supreme:
        return "最高法院", "supreme", CAPITAL
    if high and not branch:
        return "臺灣高等法院", "high", CAPITAL
    if high:
        return place and f"{province}高等法院{place}分院", "high", REGIONS.get(place or "")
    if seat:
        name = f"{province}{place}{'地方' if kind == '地方' else '少年及家事'}法院"
        return place and name, "district", REGIONS.get(place or "")
    return "智慧財產及商業法院", "high", "新北市"


def signed_on(tail: str) -> datetime.date | None:
    return _date(SIGNED.match(tail))


def _date(match: re.Match[str] | None) -> datetime.date | None:
    if not match:
        return None
    year, month, day = map(parse_ordinal, match.groups())
    return calendar_date(FIRST_YEAR_OF_THE_REPUBLIC - 1 + year, month, day) if year else None
