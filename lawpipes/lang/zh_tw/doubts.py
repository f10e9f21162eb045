"""Signs that an order says more than was read."""

import datetime
from collections.abc import Iterable

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.court_case import signed_on
from lawpipes.lang.zh_tw.phrases import ASIDE
from lawpipes.records import Kind
from lawpipes.rules.leftovers import USED, leftover_doubts, leftovers
from lawpipes.text.han_numerals import NUMERAL, SIGNS

_CLAUSE = f"[^，。；{USED}]"
_SENTENCE = f"[^。{USED}]"
# A punishment word, or a number of years, months, days, hours or dollars
SUSPECT = folded_pattern(
    rf"徒刑|拘役|罰金|死刑|緩(?!起訴)刑?|義務勞務|應執行(?!{USED})|(?<=[罪犯]，)各?處(?!{USED})"
    rf"|{SIGNS}個?(?:[年月日]|元(?<![一二三四五六七八九]元)|小時)"
    # A number straight after a term, whose unit is garbled: 壹年陸目
    rf"|(?<={USED})[壹貳參肆伍陸柒捌玖拾\d]++(?![、.．）罪次])"
)
SET_ASIDE = {
    reason: folded_pattern(pattern)
    for reason, pattern in {
        # 褫奪公權伍年
        "loss of civil rights": rf"[褫遞禠]奪公權(?:期間)?[減為各]*{SIGNS}年",
        # 有期徒刑部分, 得易科罰金之罪, 所處之拘役, 罰金如……, 緩刑期間, 定應執行刑, 沒收部分應執行
        "a sort of penalty, with no amount": rf"易科罰金|(?:徒刑|拘役|罰金)(?=之?部[分份]"
        rf"|[，、及與如均得各之刑不]|{USED}|併執行|應執行|{ASIDE})"
        rf"|緩刑(?=之?期|中|內|前|之|部分|宣告|條件|負擔)|應執行(?=之?刑|部分|[各為：，]+{USED}|併科|如)",
        # 犯罪所得新臺幣壹仟元沒收, 追徵其價額新臺幣壹仟元
        "forfeiture": rf"(?:^|(?<=[。；{USED}]))(?=[^。；{USED}]*?(?:沒收|追[徵繳]|發還|扣案|犯罪所得))"
        rf"(?:(?![處科][有拘罰]|刑{SIGNS}年)[^。；{USED}])*+",
        # 令入相當處所，施以監護貳年; 強制工作參年; 施以治療，期間不得逾參年
        "a preventive measure": rf"(?:監護|禁戒|強制工作|治療|感化|保護管束){_SENTENCE}{{0,40}}+",
        # 於判決確定後壹年內, 110年度, 110年3月3日, 每月5日前
        "a deadline or a date": rf"{SIGNS}(?:個?[年月日]){{1,2}}(?:{SIGNS}個?月)?[之以]?[內前起止]"
        rf"|{SIGNS}年[度間]|{SIGNS}年{SIGNS}月(?:{SIGNS}日)?",
        # 向公庫支付新臺幣壹萬元
        "a payment to the treasury": rf"(?:[公國]庫|團體|機構){_CLAUSE}{{0,20}}?{NUMERAL}元"
        rf"|{SIGNS}元{_CLAUSE}{{0,4}}[公國]庫",
        # 接受法治教育陸小時
        "a course": rf"(?:教育|輔導|課程|講習){_CLAUSE}{{0,12}}小時"
        rf"|{SIGNS}個?小時{_CLAUSE}{{0,12}}(?:教育|輔導|課程|講習)"
        rf"|每[週次場]{_CLAUSE}{{0,6}}小時",
        # 給付方式：按月給付伍仟元
        "instalments": rf"(?:按[月期]|每[月期]|分期|付方[式法]|其中|餘款){_SENTENCE}*+",
        # 洗錢之財物未達新臺幣壹億元, 五年內再犯
        "the wording of a charge": rf"(?:未?達|逾|在){_CLAUSE}{{0,4}}{SIGNS}元",
        # 原判決關於緩刑部分撤銷
        "what is quashed": r"原審?判決[^。]{0,300}?撤銷",
    }.items()
}
# What only the facts or the reasons say: 基於竊盜之犯意 ("with intent"), 審酌 ("weighing"), 判決如主文
RUNS_INTO_BODY = folded_pattern("之犯意|審酌|據上論|判決如主文|如主文所示")
# An order's last words, and the heading "facts": 折算壹日。事實
INTO_FACTS = folded_pattern(
    "。(?:(?<=[壹參肆伍陸柒捌玖拾貳][年月日]。)|(?<=其價額。)|(?<=沒收。)|(?<=沒收之。))(?:犯罪)?事實(?![上欄足])"
)
# The reasons grant a suspension, or end with its article: 宣告緩刑貳年，以啟自新; 第74條第1項，判決如主文
SUSPENDS = [
    folded_pattern("緩刑(?:(?<=宣告..)|(?<=諭知..))[^。，]{0,3}年，?(?:以[啟勵資觀]|用[啟勵])"),
    folded_pattern("74條第1項[^。]{0,80}如主文"),
]
# "suspension", and an appeal's "the judgment below" and "dismisses"
MAY_SUSPEND = folded_pattern("緩刑|原判|駁回")
# Until then the Criminal Code set fines in silver yuan (銀元), each worth three New Taiwan dollars (新臺幣).
END_OF_SILVER = datetime.date(2006, 7, 1)
CURRENCY = folded_pattern("臺幣|銀[元圓]")


def order_doubts(order: str, used: Iterable[tuple[int, int]], unaccounted: bool) -> list[str]:
    """`unaccounted` says that it has nothing for some defendants whom the judgment lists."""
    doubts = leftover_doubts(leftovers(order, used, SUSPECT, SET_ASIDE))
    if RUNS_INTO_BODY.search(order):
        doubts.append("the end of the order was not found")
    if unaccounted:
        doubts.append("the judgment lists more defendants than were read in the order")
    return doubts


def suspension_doubts(order: str, reasons: str) -> list[str]:
    """An appeal's reasons may tell of the suspension that it quashes or upholds."""
    is_lost = not MAY_SUSPEND.search(order) and any(sign.search(reasons) for sign in SUSPENDS)
    return ["the reasons grant a suspension that the order lacks"] if is_lost else []


def silver_doubts(text: str, clauses: Iterable[Clause], tail: str) -> list[str]:
    fines = [
        text[clause.start : clause.end] for clause in clauses if clause.kind == Kind.FINE and clause.quantity
    ]
    date = signed_on(tail) if fines and not any(map(CURRENCY.search, fines)) else None
    return ["the fine names no currency, and may be in silver yuan"] if date and date < END_OF_SILVER else []
