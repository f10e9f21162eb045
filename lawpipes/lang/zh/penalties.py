"""The penalties that an order names, each with its amount."""

import re
from collections.abc import Iterator

from lawpipes.lang.clauses import Clause
from lawpipes.lang.zh.durations import MISSHAPEN, duration, months_in
from lawpipes.records import Kind
from lawpipes.text.han_numerals import NUMERAL, parse_numeral

DURATION = duration(joiners="又零另、，")
_FOREIGN = "(?:[美欧港日][元币金]|英镑|新?台币)"
PENALTY = re.compile(
    # "death, with a two-year reprieve": 死刑，缓期二年执行; "life imprisonment": 无期徒刑
    r"(?P<death>死刑|死缓)(?P<reprieve>(?<=缓)|[，、]?缓[期刑二两2][^，。；]{0,6})?|(?P<life>无期徒刑)"
    # "exempt from criminal punishment": 免予刑事处罚; or only "deportation", "loss of political rights"
    r"|(?P<exempt>免[予于除]?(?:刑事)?(?:处罚|处分|刑罚)|(?<=罪，)(?:予以|判处|单处)(?:驱逐出境"
    r"|剥夺政治权利))"
    # "fixed-term imprisonment", which typists shorten, "criminal detention", "surveillance", "suspended for"
    r"|(?:(?P<prison>(?:有期徒刑)?有期徒?刑?(?:徒刑)?|徒刑|拘役)|(?P<surveillance>管制)"
    r"|(?P<suspension>缓[刑期](?:执行)?|暂缓执行))"
    rf"(?:刑期|期限|[为刑期年：]|，?考验期限?为?){{0,2}}{DURATION}"
    # "a fine of RMB 5,000": 罚金人民币五千元; not "the fine within ten days", 罚金十日内, or dollars
    rf"|罚(?:金|(?<=[刑役年月]，罚)款)(?:人民币?|民币|RMB|CNY|[款为计各共：￥¥人币元]|合计|总额|\0{{1,8}}+){{0,4}}"
    rf"(?P<fine>{NUMERAL})(?![日天个年月次期]|元?{_FOREIGN})元*"
    # A term whose length is masked or garbled: 判处有期徒刑×年
    r"|(?<=判处)(?P<unknown_term>有期徒刑|拘役)(?=[^的部，。；、或以刑期\0])"
    # A fine in foreign money, or with no sum that can be read: 罚金三万元港币, 罚金××元, 罚金所得的二倍
    rf"|(?P<unknown_fine>罚金(?:人民币)?(?:[×X*某]{{1,8}}|(?:美[金元]|港[币元]){NUMERAL}"
    rf"|{NUMERAL}元?{_FOREIGN})|(?<=[并单判]处)罚金(?=[^的于限在自应已部，。；\0]))"
    # "and 5,000 yuan as a fine": 并处五千元罚金
    rf"|(?:(?<=[并单判]处)|(?<=[并单判]处以))罚?款?(?:人民币)?(?P<fine_first>{NUMERAL})元(?:的?罚金)?"
    # "confiscation of all personal property", which leaves nothing to fine: 没收个人全部财产
    r"|(?P<confiscation>没收其?(?:个人)?的?(?:全部|所有)(?:个人)?财产)"
    # "sentenced to three years", the kind of penalty left out: 判处三年; or put last: 判处三年有期徒刑;
    # "the terms add up to nine years": 总和刑期九年
    r"|(?P<bare>)(?:(?<=判处|执行|刑期|刑罚|余刑|期为|期是)(?=[一二三四五六七八九十两]{1,3}(?:年|个月))"
    r"|(?=[一二三四五六七八九十两][一二三四五六七八九十年零个月]{1,8}+(?<=[年月])(?:有期徒刑|拘役)[，。；]))"
)
BARE_TERM = re.compile(rf"{DURATION}(?P<surveillance>的?管制)?(?:的?(?:有期徒刑|拘役))?(?!以[上下内]|[后内])")
# A list after "respectively" need not repeat the kind of penalty: 分别判处有期徒刑三年、二年
LISTED_TERM = re.compile("[、和及]" + duration(joiners="又零另"))
LISTED_SUM = re.compile(f"[、和及](?:人民币)?(?P<sum>{NUMERAL})元")
LONGEST_LIST = 200
# "fifteen thousand", as spoken: 一万五
CLIPPED_AMOUNT = re.compile("[万千][一二三四五六七八九]$")


def find_penalties(text: str) -> Iterator[Clause]:
    """A confiscation of all property comes as a fine of 0."""
    for clause in _named_penalties(text, 0, len(text)):
        if not is_respective(text, clause.start):
            yield clause
            continue
        # Elsewhere 一年、十个月 is one term.
        comma = text.find("、", clause.start, clause.end)
        first = next(_named_penalties(text, clause.start, comma), clause) if comma >= 0 else clause
        yield first
        yield from _rest_of_list(text, first)


def is_respective(text: str, position: int) -> bool:
    """Whether the sentence has said "respectively" (分别) before `position`."""
    word = text.rfind("分别", max(0, position - LONGEST_LIST), position)
    return word >= 0 and not any(stop in text[word:position] for stop in "。；")


def _rest_of_list(text: str, last: Clause) -> Iterator[Clause]:
    while item := (LISTED_SUM if last.kind == Kind.FINE else LISTED_TERM).match(text, last.end):
        if item.end() == last.end + 1:
            return
        last = Clause(last.kind, last.end + 1, item.end())
        if last.kind == Kind.SUSPENSION:
            last.period = months_in(item)
        else:
            last.quantity = amount(item["sum"]) if last.kind == Kind.FINE else months_in(item)
        yield last


def _named_penalties(text: str, position: int, stop: int) -> Iterator[Clause]:
    for match in PENALTY.finditer(text, position, stop):
        start, end = match.span()
        if start < position:
            continue
        if match["death"]:
            yield Clause(Kind.DEATH, start, end, reprieve=match["reprieve"] is not None)
        elif match["life"]:
            yield Clause(Kind.LIFE, start, end)
        elif match["exempt"]:
            yield Clause(Kind.NO_PENALTY, start, end)
        elif fine := match["fine"] or match["fine_first"]:
            yield Clause(Kind.FINE, start, end, amount(fine) or None)
        elif match["unknown_fine"]:
            yield Clause(Kind.FINE, start, end)
        elif match["unknown_term"]:
            yield Clause(Kind.PRISON, start, end)
        elif match["confiscation"]:
            yield Clause(Kind.FINE, start, end, 0)
        elif match["suspension"]:
            yield Clause(Kind.SUSPENSION, start, end, period=months_in(match))
        elif term := (match if match["bare"] is None else BARE_TERM.match(text, start, stop)):
            kind = Kind.SUPERVISION if term["surveillance"] else Kind.PRISON
            yield Clause(kind, start, position := term.end(), months_in(term))


def amount(numeral: str) -> float | None:
    if MISSHAPEN.search(numeral):
        return None
    if CLIPPED_AMOUNT.search(numeral):
        numeral += "千" if numeral[-2] == "万" else "百"
    return parse_numeral(numeral)
