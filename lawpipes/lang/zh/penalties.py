"""The penalties that an order names, each with its amount."""

import re
from collections.abc import Iterator

from lawpipes.lang.clauses import MONTHS_IN, Clause
from lawpipes.lang.han_numerals import NUMERAL, parse_numeral
from lawpipes.records import Kind

# "two years and six months": 二年零六个月, 二年又六个月, 两年半; "fifteen days": 十五日
DURATION = (
    rf"(?=半|{NUMERAL}个?半?[年月日天])(?:(?P<year>{NUMERAL}|半)个?年+(?P<half_year>半)?)?"
    rf"(?:[又零、，]?(?P<month>{NUMERAL}|半)个*(?P<half_month>半)?月(?!内))?"
    rf"(?:[又零]?(?P<day>{NUMERAL})[日天](?!内))?"
)
# "RMB 5,000 yuan": 人民币5000元
MONEY = rf"(?P<money>{NUMERAL})"
PENALTY = re.compile(
    # "death, with a two-year reprieve": 死刑，缓期二年执行
    r"(?P<death>死刑)(?P<reprieve>[，、]?(?:缓[期刑]|缓[二两2]年)[^，。；]{0,6})?|(?P<life>无期徒刑)"
    # "exempt from criminal punishment": 免予刑事处罚
    r"|(?P<exempt>免[予于除]?(?:刑事)?(?:处罚|处分|刑罚))"
    # "fixed-term imprisonment", "criminal detention", "public surveillance", "suspended for"
    r"|(?:(?P<prison>有?期?徒刑|拘役)|(?P<surveillance>管制)|(?P<suspension>缓[刑期](?:执行)?))"
    rf"(?:刑期|期限|[为刑期年：]|考验期限?为?){{0,2}}{DURATION}"
    # "a fine of": 罚金人民币五千元
    rf"|(?P<fine>罚金)(?:人民币?|民币|[款为计各共：￥¥人币]|合计|总额){{0,4}}{MONEY}(?P<yuan>[元圆])?"
    # "sentenced to three years", the kind of penalty left out: 判处三年; or put last: 判处三年有期徒刑
    r"|(?<=判处|执行)(?P<bare>)(?=[一二三四五六七八九十两]{1,3}(?:年|个月))"
)
BARE_TERM = re.compile(rf"{DURATION}(?P<surveillance>的?管制)?(?:的?(?:有期徒刑|拘役))?")
# "fifteen thousand", spoken: 一万五
CLIPPED_AMOUNT = re.compile("[万千][一二三四五六七八九]$")


def find_penalties(text: str) -> Iterator[Clause]:
    for match in PENALTY.finditer(text):
        start, end = match.span()
        if match["death"]:
            yield Clause(Kind.DEATH, start, end, reprieve=bool(match["reprieve"]))
        elif match["life"]:
            yield Clause(Kind.LIFE, start, end)
        elif match["exempt"]:
            yield Clause(Kind.NO_PENALTY, start, end)
        elif match["fine"]:
            yield Clause(Kind.FINE, start, end, amount(match["money"]))
        elif match["suspension"]:
            yield Clause(Kind.SUSPENSION, start, end, period=_months(match))
        elif term := (match if match["bare"] is None else BARE_TERM.match(text, start)):
            kind = Kind.SUPERVISION if term["surveillance"] else Kind.PRISON
            yield Clause(kind, start, term.end(), _months(term))


def amount(numeral: str) -> float | None:
    if CLIPPED_AMOUNT.search(numeral):
        numeral += "千" if numeral[-2] == "万" else "百"
    return parse_numeral(numeral)


def _months(match: re.Match[str]) -> float | None:
    months = 0.5 * (bool(match["half_year"]) * MONTHS_IN["year"] + bool(match["half_month"]))
    for unit in ("year", "month", "day"):
        if numeral := match[unit]:
            count = 0.5 if numeral == "半" else parse_numeral(numeral)
            if count is None:
                return None
            months += count * MONTHS_IN[unit]
    return months or None
