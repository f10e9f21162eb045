"""The weights that count as a defendant's drugs."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import groupby

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.repeats import times_before
from lawpipes.lang.zh.grounds.stages import DATE, IN_ALL, NUMBERED
from lawpipes.rules.figures import Measure, Named, find_figures
from lawpipes.rules.sums import Figure

# The market's units, the catty (斤) and the tael (两), count only beside a drug's name.
_DRUG = "的?(?:冰毒|海洛|毒品|大麻|K粉)"
WEIGHT = Measure(
    unit=re.compile(
        f"千克|毫克|克(?!拉)|公斤|KG|吨(?={_DRUG})"
        f"|斤(?:(?={_DRUG})|(?<=[毒因麻粉][\\d半一两二三四五六七八九十]斤))|两(?={_DRUG})|[kKm]?g(?![a-zA-Z/／])|ｇ"
    ),
    in_all=IN_ALL,
    sizes={
        "千克": 1000,
        "公斤": 1000,
        "斤": 500,
        "两": 50,
        "kg": 1000,
        "Kg": 1000,
        "KG": 1000,
        "吨": 1_000_000,
        "毫克": 0.001,
        "mg": 0.001,
    },
    # "bought": 购得; "agreed on": 约定; "promised": 承诺; the same drugs are then sold or seized
    unlikely=re.compile("购[得买进]|买[了来得]|约定|商定|承诺|谈[好妥]"),
    # "less than": 不满; "a gram": 每克; "gross weight": 毛重, 含包装; "a sample": 取样; "asked to buy": 求购
    excluded_before=re.compile(
        "(?:不满|不足|每(?!次)[^，]{0,4}|超过)$"
        "|(?:毛重|[含带连](?:同|外|塑料)?[包袋]|上缴|留存|剩余(?![^，]*重)|取样|含量|折[合算]|求购|欲购|提出)[^，净]*$"
    ),
    # "or more": 以上; "at the price of": 的价格
    excluded_after=re.compile("以[上下]|[/／]|的?价格|\\d+元"),
)
# "was (not) detected": 检出, 未检出; "holds no": 不含
ASSAY = re.compile("(?P<negative>未能?|没有)?(?:检[测验]?[出见到]|鉴定出)|(?P<none>不含|非毒品)")
ASSAY_REACH = 40
# "of which", "the rest": an assay that says so gives anew the part of a seizure that is a drug.
SORTS_OUT = re.compile("其中|其余|中有|未检")
# "helped to catch", "informed on", "gave a lead": what follows is another's case.
INFORMS = re.compile("协助[^。；]{0,12}抓[获捕]|检举|揭发|提供[^。；，]{0,6}线索|配合[^。；，]{0,8}抓[获捕]")
# "on weighing", "net weight": 经称量, 净重
ON_SCALES = re.compile("称[量重]|净重|鉴定|检验|查获|缴获|俱获")
# "on 5 May he sold": 5月5日……贩卖
NEW_SALE = re.compile(f"{DATE}.*[卖售]")
SENTENCE_REACH = 200
# How far a weight that is spoken of in round figures may be from that on the scales
ROUGHNESS = 0.15
# "the above": 上述; 以上
ABOVE = re.compile("上述|以上|[合总]计")


def find_weights(account: Account, named: Named, start: int, end: int) -> list[Figure]:
    text, block_at = account.text, account.attribution.block_at
    figures = list(find_figures(account.attribution, WEIGHT, start, end, named))
    for figure in figures:
        figure.value *= times_before(text, figure.start)
    if len(figures) < 2:
        return figures
    of_the_case = [
        f
        for f in figures
        if not INFORMS.search(text, max(block_at(f.start)[0], f.start - SENTENCE_REACH), f.start)
    ]
    no_drugs = _no_drugs(text, of_the_case)
    events = [match.start() for match in NUMBERED.finditer(text, start, end)]
    counted: set[int] = set()
    for _, event in groupby(of_the_case, lambda figure: bisect(events, figure.start)):
        own = _as_assayed(account, list(event))
        counted.update(f.start for f in _as_weighed(account, [f for f in own if f.value not in no_drugs]))
    for figure in figures:
        figure.is_excluded = figure.start not in counted
    return figures


def _no_drugs(text: str, figures: Sequence[Figure]) -> set[float]:
    """The weights in which an assay found nothing."""
    values: set[float] = set()
    following: Figure | None = None
    for figure in reversed(figures):
        reach = min(following.start if following else len(text), figure.end + ASSAY_REACH)
        words = text[figure.end : reach].partition("。")[0].partition("；")[0]
        if assay := ASSAY.search(words):
            if assay.lastgroup:
                values.add(figure.value)
        elif following and following.value in values and words in ("、", "和", "及"):
            values.add(figure.value)
        following = figure
    return values


def _as_assayed(account: Account, figures: list[Figure]) -> list[Figure]:
    """A last sentence that sorts the drugs out of what was seized replaces the weights before it."""
    text, (start, end) = account.text, account.attribution.block_at(figures[-1].start)
    assayed = [figure for figure in figures if figure.start >= start]
    earlier = sum(figure.value for figure in figures if figure.start < start)
    is_assay = any(not found.lastgroup for found in ASSAY.finditer(text, assayed[0].end, end))
    if is_assay and SORTS_OUT.search(text, start, end) and earlier > sum(figure.value for figure in assayed):
        return assayed
    return figures


def _is_on_scales(account: Account, figure: Figure) -> bool:
    """Unless it is of another sale, on another day."""
    start, end = account.attribution.block_at(figure.start)
    start, end = max(start, figure.start - SENTENCE_REACH), min(end, figure.end + SENTENCE_REACH)
    is_exact = not figure.value.is_integer() and bool(ON_SCALES.search(account.text, start, end))
    return is_exact and not NEW_SALE.match(account.text, start, figure.start)


def _as_weighed(account: Account, figures: list[Figure]) -> Iterator[Figure]:
    """Without the round weights that the scales then give exactly."""
    text = account.text
    exact = sorted((figure.value, figure.start) for figure in figures if _is_on_scales(account, figure))
    for figure in figures:
        if figure.is_total and ABOVE.search(
            text, account.attribution.clause_start(figure.start), figure.start
        ):
            figure.sums_from = 0
        place = bisect(exact, (figure.value, 0))
        is_rough = figure.value.is_integer() and any(
            start > figure.start and abs(value / figure.value - 1) < ROUGHNESS
            for value, start in exact[max(0, place - 1) : place + 1]
        )
        if not is_rough:
            yield figure
