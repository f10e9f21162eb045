"""The court, case number, date, judges and outcome, from the header, the order and the signatures."""

import datetime
import re

from lawpipes.lang.ja.courts import SUPREME_COURT, identify_court
from lawpipes.lang.ja.quantities import DATE, ERA, to_date
from lawpipes.lang.ja.sections import CLERKS_NOTE, JUDGE
from lawpipes.lang.ja.statements import without_asides
from lawpipes.records import CourtCase
from lawpipes.rules.steps import first_label
from lawpipes.text.han_numerals import NUMERAL

HEADER_LENGTH = 1000
TAIL_LENGTH = 600
# No other court discloses its vote, "unanimously, as in the order": 裁判官全員一致の意見で、主文のとおり
VOTE = re.compile("裁判官全員の?一致(?:の意見)?で、?主文|(?:反対|補足)意見がある(?:ほか|。)")
# "First Petty Bench", "Grand Bench"
BENCH = re.compile(r"第[一二三\d]小法廷|大法廷")
# "Tokyo District Court, Tachikawa Branch, Third Criminal Division": 東京地方裁判所立川支部刑事第３部
COURT = re.compile(
    r"最高裁判所|(?:さいたま|いわき|むつ|うきは|(?:(?![判決告渡席号件])[一-鿿ヶケ]){1,6})"
    r"(?:高等|地方|家庭|簡易)裁判所"
    r"(?:[一-鿿ヶケ]{1,4}支部|いわき支部)?(?:[刑民]事?第?[\d一-十]{0,3}部|第[\d一-十]{1,3}(?:[刑民]事)?部)?"
)
# A database's short forms: 東京地裁, 大阪高裁, 最高裁
IN_FULL = {"地": "地方", "高": "高等", "家": "家庭", "簡": "簡易", "最": "最高"}
ABBREVIATION = re.compile("(?:最高|[地高家簡])裁(?![判量決定])")
# What runs into a court's name once the white space is gone: a date's last character, or the label "court".
BEFORE_COURT = re.compile("^(?:裁判所名|日(?![立田向南光])|[裁所名]{1,2})")
# "No. 123 of 2024, kind wa": 令和６年(わ)第１２３号. The letters in brackets give the kind of proceeding;
# Tokyo puts a sub-kind before them: 合(わ).
CASE_NUMBER = re.compile(
    rf"(?:{ERA})(?:元|{NUMERAL})年?[刑合特]?\((?P<kind>[^()]{{1,3}})\)第?(?:{NUMERAL}号|\d{{1,6}})"
)
CAPTION = re.compile(rf"{CASE_NUMBER.pattern}[^。]{{0,200}}?事件[^。]{{0,30}}(?:判決|決定|宣告)")
INSTANCE_OF_KIND = {
    **dict.fromkeys(["わ", "刑わ", "合わ", "特わ", "ろ", "い", "ワ", "ハ", "行ウ"], "trial"),
    **dict.fromkeys(["う", "く", "ネ", "ラ", "レ", "行コ"], "appeal"),
    **dict.fromkeys(["た", "お", "き", "ほ", "カ", "ム", "ヤ"], "retrial"),
}
# From "the court below" or "first instance" on, a header speaks of another case: (原審・東京地方裁判所…)
# So do the words "pronounced by that court on that day": 令和５年１０月２日青森地方裁判所が言い渡した
CASE_BELOW = re.compile(
    r"\((?:原審|原判決|第[一１1]審)[^。]{0,200}|(?:原審|原判決)[^。]{0,200}"
    rf"|{DATE.pattern}[^。()]{{2,30}}?(?:が|の|で|において)、?(?:言い?渡|宣告)?(?:した|された)"
)
# The day of judgment stands by "pronounced" or a bench, unlike the day when argument closed (口頭弁論終結).
BEFORE_DAY_GIVEN = ("裁判年月日", "判決日", "宣告日", "言渡日", "宣告")
AFTER_DAY_GIVEN = re.compile(rf"(?:宣告|判決|決定|言渡)(?!日)|{BENCH.pattern}|[^。、\d]{{1,8}}裁判所")
# A name ends at a bracket or at a note such as "has retired and cannot sign": は退官のため署名押印できない
AFTER_NAME = re.compile(
    r"[()。＜〈㊞※]|は、?(?:退官|差し?支|出張|病気|転補|死亡|海外|填補)|[はが]、|別[紙表]|裁判員"
    f"|{CLERKS_NOTE}|(?<=...)印$"  # or at his seal
)
NEXT_NAME = re.compile("、同?")
LONGEST_NAME = 8

# "the appeal", "the judgment below", "quashes": 本件上告, 原判決, 破棄
ON_APPEAL = re.compile("上告|控訴|抗告|原判決|原決定|原略式命令|原審判|破[棄毀]")
# The first that the order holds is its outcome, so that an appeal that succeeds in part is "reversed".
OUTCOMES = (
    ("remanded", re.compile("差し?戻(?:す|し[、。]|しする)|移送する")),
    ("reversed", re.compile("破[棄毀]|取り?消(?:す|し(?![をの]))|変更する")),
    ("dismissed", re.compile("棄却|却下")),
)


def read_court_case(header: str, order: str, reasons: str, tail: str) -> CourtCase:
    header = CASE_BELOW.sub("", header[:HEADER_LENGTH])
    order = without_asides(order).text
    signed_at, *signatures = JUDGE.split(tail[:TAIL_LENGTH])
    court = _court(signed_at) or _court(header) or (SUPREME_COURT if tail and VOTE.search(reasons) else None)
    case_number = CASE_NUMBER.search(header)
    instance = _instance(court, case_number["kind"] if case_number else "", order)
    on_appeal = instance != "trial" and ON_APPEAL.search(order)
    name, level, region = identify_court(court)
    return CourtCase(
        court=court,
        court_name=name,
        court_level=level,
        region=region,
        instance=instance,
        case_number=case_number[0] if case_number else None,
        date=_day_given(header)
        or next(filter(None, map(to_date, reversed(list(DATE.finditer(signed_at))))), None),
        judges=_judges(signatures) or None,
        outcome=first_label(OUTCOMES, order) if on_appeal else None,
    )


def opening_caption(text: str) -> str:
    """The header of a text that has lost its headings, from its case number to the kind of ruling."""
    caption = CAPTION.match(text)
    return caption[0] if caption else ""


def _court(text: str) -> str | None:
    text = ABBREVIATION.sub(lambda short: f"{IN_FULL[short[0][0]]}裁判所", text)
    if bench := BENCH.search(text):
        return SUPREME_COURT + bench[0]
    court = COURT.search(text)
    return BEFORE_COURT.sub("", court[0]) if court else None


def _instance(court: str | None, kind: str, order: str) -> str | None:
    if kind in INSTANCE_OF_KIND:
        return INSTANCE_OF_KIND[kind]
    if SUPREME_COURT in (court or "") or "上告" in order:
        return "final_appeal"
    if ON_APPEAL.search(order):
        return "appeal" if court or "控訴" in order else None
    return "trial" if court and order else None


def _day_given(header: str) -> datetime.date | None:
    for match in DATE.finditer(header):
        if header.endswith(BEFORE_DAY_GIVEN, 0, match.start()) or AFTER_DAY_GIVEN.match(header, match.end()):
            return to_date(match)
    return None


def _judges(signatures: list[str]) -> list[str]:
    names = (name for text in signatures for name in NEXT_NAME.split(AFTER_NAME.split(text)[0]))
    return list(dict.fromkeys(name for name in names if 2 <= len(name) <= LONGEST_NAME))
