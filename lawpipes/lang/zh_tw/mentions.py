"""The penalties and directions that an order names, each with its amount."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from lawpipes.lang.zh.durations import MISSHAPEN, duration, months_in
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.phrases import ASIDE, COUNT
from lawpipes.rules.leftovers import overwritten
from lawpipes.text.cjk_sentences import enclosures
from lawpipes.text.han_numerals import NUMERAL, SIGN, SIGNS, parse_numeral, parse_ordinal

MOST_COUNTS = 1000
DOLLARS_IN_A_SILVER_YUAN = 3


class Sort(Enum):
    IMPRISONMENT = auto()  # 有期徒刑
    DETENTION = auto()  # 拘役
    LIFE = auto()
    DEATH = auto()
    FINE = auto()
    EXEMPTION = auto()  # 免刑
    SCHEDULE = auto()  # the penalties that a schedule gives
    CONVERSION = auto()  # 易科罰金
    LABOUR_IN_DEFAULT = auto()  # 易服勞役
    SUSPENSION = auto()
    SUPERVISION = auto()  # 保護管束
    SERVICE = auto()  # 義務勞務
    PAYMENT = auto()  # to a victim, as a condition of a suspension


# Those that come with a length or a sum
MEASURED = (Sort.IMPRISONMENT, Sort.DETENTION, Sort.SUSPENSION, Sort.FINE)


class Mention(NamedTuple):
    sort: Sort
    start: int
    end: int
    quantity: float | None = None
    times: int | None = None  # the number of counts, where it follows the amount
    listed: bool = False  # it goes on with a list: the 參月 of 有期徒刑肆月、參月


_HAS_LENGTH = rf"(?=[為各：{ASIDE}]*+(?:半|{SIGN}))"
_DOLLARS = rf"(?:新?臺幣|NT\$?|[為各：{ASIDE}])*+"
_RATE = r"[^。；處執]{0,60}?折[算抵](?:[壹一1１][日天])?"
# The sort of penalty may go without saying: 拘役部分應執行肆拾日
_AFTER_VERB = "(?:(?<=應執行)|(?<=減為)|(?<=[罪犯]，處)|(?<=，各處))"
_IN_CLAUSE = "[^，。；]"
MENTIONS = {
    # "if paid off, at NT$1,000 a day": 如易科罰金，以新臺幣壹仟元折算壹日
    Sort.CONVERSION: rf"易科(?!罰金(?:之|部[分份]|者)){_RATE}|易科罰金(?<=[如，均]易科罰金)"
    rf"|易科罰金(?<=[，均]得易科罰金)(?=[。；]|$)",
    Sort.LABOUR_IN_DEFAULT: rf"[易如]服勞役?{_RATE}",
    Sort.IMPRISONMENT: rf"(?:(?:有期徒刑)?有期徒?刑?|徒刑){_HAS_LENGTH}"
    rf"|{_AFTER_VERB}(?={SIGNS}個?[年月](?![以內]))",
    Sort.DETENTION: rf"(?:有|有期徒刑|拘役)?拘役?{_HAS_LENGTH}|{_AFTER_VERB}(?={SIGNS}日(?![以內]))",
    # Not the choice that a statute gives: 處死刑、無期徒刑或……
    Sort.LIFE: "無期徒刑(?![、，或]{1,2}.{1,3}年以上)",
    Sort.DEATH: "死刑(?![、，或]{1,2}無期)",
    # "a fine of NT$5,000": 罰金新臺幣伍仟元, or the sum first: 併科新臺幣伍仟元
    Sort.FINE: rf"罰金(?={_DOLLARS}(?:銀[元圓]|美金|人民幣|港幣)?{SIGN})|(?<=[科處行])(?=新臺幣{SIGN})",
    Sort.EXEMPTION: "免刑|免除其刑(?!之執行)",
    # "sentenced as schedule 1 shows": 各處如附表一所示之刑
    Sort.SCHEDULE: r"(?:處|科|執行|宣告|諭知)(?:刑|以|之刑)?[各均]?(?:如|詳如)?"
    r"(?:各|[上前][開揭])?(?:[本該同原](?:院|判決)?)*"
    r"(?:附[表件]|[該同](?:表|欄|編號|附表))"
    r"[^。；處]{0,80}?(?:處[^。；處]{0,20}?)??(?:(?:所[示載列處]|[欄之])[^。；，]{0,8}?刑(?![欄及]?.?所示)"
    r"|所[示載](?=[，。；]))"
    # Or the penalty is the subject, "the sentences are as the schedule shows": 所處之刑及沒收如附表所示
    rf"|(?:所處之?刑|主刑|宣告刑|處罰|[及與、]刑)(?:[及與暨、]{_IN_CLAUSE}{{1,6}}?)?，?[各均詳]*+如附表"
    r"[^。；處]{0,40}?(?:所[示載]|(?=[，。；]))(?=[，。；]|$)",
    Sort.SUSPENSION: rf"緩刑(?:期間(?=為?{SIGNS}年[，。；]))?{_HAS_LENGTH}",
    Sort.SUPERVISION: "付保護管束",
    # "80 hours of unpaid work": 提供捌拾小時之義務勞務, 義務勞務捌拾小時
    Sort.SERVICE: rf"(?:提供各?|義務勞[務動](?:時數|[各共計為])*)(?={SIGNS}個?小時)"
    rf"|(?={SIGNS}個?小時之?義務勞)",
    # "pays the victim": 向被害人支付, 給付告訴人; "keeps to the settlement": 依調解筆錄履行
    Sort.PAYMENT: rf"向(?![公國]庫|{_IN_CLAUSE}{{0,30}}(?:公庫|團體|機構)){_IN_CLAUSE}{{2,40}}?(?:支付|給付"
    rf"|賠償)|(?:支付|給付|賠償)予?(?:被害人|告訴人)|(?<=[應前內，])(?:給付|賠償)(?![方期])"
    rf"|[調和]解{_IN_CLAUSE}{{0,30}}?(?:履行|給付款)(?!{_IN_CLAUSE}{{0,12}}元)"
    rf"|履行{_IN_CLAUSE}{{0,40}}?(?:[調和]解|附[表件])|損害賠償",
}
# The first characters of all of those, which lets the scan skip the rest.
_OPENERS = rf"(?=[易如有徒拘無死罰新免處科執宣諭所主及與、緩付提義向支給賠調和履損]|{SIGN})"
MENTION = folded_pattern(_OPENERS + "(?:" + "|".join(f"(?P<{s.name}>{p})" for s, p in MENTIONS.items()) + ")")
LENGTH = folded_pattern(rf"[為各：{ASIDE}]*+{duration('又零另')}")
# "10,000 silver yuan, that is NT$30,000": 銀元壹萬元即新臺幣參萬元
SUM = folded_pattern(
    rf"(?:銀[元圓]{NUMERAL}元[，{ASIDE}]*+(?:即|折合))?{_DOLLARS}(?P<silver>銀[元圓])?(?P<sum>{NUMERAL})"
    rf"(?:[元圓]整?(?:之?罰金(?!如|部|總))?|(?=[，。；]|$))"
)
# "80 hours of unpaid work": 捌拾小時之義務勞務
HOURS = folded_pattern(rf"({NUMERAL})個?小時(?:之?義務勞[務動役])?")
# The payee, and a sum that is no instalment: 甲女新臺幣拾萬元
PAID = folded_pattern(rf"(?:(?![各每按期]){_IN_CLAUSE}){{0,20}}?(?:新臺幣{ASIDE}*+)?(?P<sum>{NUMERAL})元")
# "three counts": 共參罪, （3罪）, 3次, 共貳次
TIMES = rf"(?:[共計]{{1,2}})?({COUNT})個?[罪次](?![刑名])"
TIMES_AFTER = folded_pattern(rf"[，（]?{TIMES}）?(?=[，。；、及{ASIDE}]|$)")
LIST_GOES_ON = folded_pattern(rf"{ASIDE}*+[、及與]")
# Brackets hold remarks, but for a number or a count of offences: （一）, （共貳罪）
NO_ASIDE = folded_pattern(rf"（(?:{COUNT}|{TIMES})）")


def without_asides(order: str) -> str:
    """Brackets and quotation marks hold the names of columns, things and laws."""
    pairs = enclosures(order, 0, len(order))
    return overwritten(order, (pair for pair in pairs if not NO_ASIDE.fullmatch(order, *pair)), ASIDE)


def find_mentions(text: str) -> Iterator[Mention]:
    position = 0
    while match := MENTION.search(text, position):
        sort = Sort[match.lastgroup or ""]
        if sort in MEASURED:
            found = list(_amounts(sort, text, *match.span()))
        elif sort == Sort.SERVICE and (hours := HOURS.match(text, match.end())):
            found = [Mention(sort, match.start(), hours.end(), parse_numeral(hours[1]))]
        elif sort == Sort.PAYMENT and (paid := PAID.match(text, match.end())):
            found = [Mention(sort, match.start(), paid.end(), parse_numeral(paid["sum"]))]
        else:
            found = [Mention(sort, *match.span())]
        yield from found
        position = max(found[-1].end, match.start() + 1)


def times_in(numeral: str) -> int:
    return min(parse_ordinal(numeral), MOST_COUNTS) or 1


def _amounts(sort: Sort, text: str, start: int, position: int) -> Iterator[Mention]:
    pattern = SUM if sort == Sort.FINE else LENGTH
    amount = pattern.match(text, position)
    if not amount:
        yield Mention(sort, start, position)
    listed = False
    while amount:
        times = TIMES_AFTER.match(text, amount.end())
        end = (times or amount).end()
        quantity = _dollars(amount) if sort == Sort.FINE else months_in(amount)
        yield Mention(sort, start, end, quantity, times_in(times[1]) if times else None, listed)
        goes_on = LIST_GOES_ON.match(text, end)
        amount = pattern.match(text, goes_on.end()) if goes_on else None
        if amount and amount.end() == amount.start():
            return
        start, listed = amount.start() if amount else end, True


def _dollars(match: re.Match[str]) -> float | None:
    value = None if MISSHAPEN.search(match["sum"]) else parse_numeral(match["sum"])
    return value * DOLLARS_IN_A_SILVER_YUAN if value and match["silver"] else value or None
