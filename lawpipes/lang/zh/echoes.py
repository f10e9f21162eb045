"""An order says most things twice. Where the two differ, it has a slip or has lost words."""

import math
import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lawpipes.lang.clauses import Clause
from lawpipes.lang.tally import TERMS, of_kind
from lawpipes.lang.zh.operative import QUOTED, Operative
from lawpipes.lang.zh.phrases import COMMITTED, ROLE
from lawpipes.records import Kind
from lawpipes.text.han_numerals import parse_ordinal

# "from 5 March 2020 to 4 March 2021": 自2020年3月5日起至2021年3月4日止
SERVED = re.compile(r"(\d{4})年(\d\d?)月(\d\d?)日起?，?[至到](\d{4})年(\d\d?)月(\d\d?)日止")
SHORTEST_MONTH = 28
# Time on bail "puts off" the last day: 取保候审的，顺延
PUT_OFF = re.compile("顺延|取保|监视居住")
# "the term runs from the day that the judgment is carried out": 刑期从判决执行之日起计算
RECKONING = re.compile("刑期[从自]判决执行之日")
# "the fine is to be paid within ...": 罚金于……内缴纳
FINE_DUE = re.compile("罚金(?:[于限在自应已]|.{0,20}缴)")
# "the probation period runs from ...": 缓刑考验期限从……起计算
PROBATION_RUNS = re.compile("缓刑的?考验期")
# "Defendant X is guilty of theft," as a sentence opens: 被告人某某犯盗窃罪，
VERDICT = re.compile(
    f"{ROLE}(?<![^。；：、\0]被告人)[^，。；\0-\2]{{2,12}}{COMMITTED}[^，。；\0-\2]{{2,30}}罪[，；]"
)
LONGEST_TO_PENALTY = 30
# Any other item: 。二、
OTHER_ITEM = re.compile("[。；）][一二三四五六七八九十]{1,3}[、，.．]")
# An item with a verdict: 二、被告人某某犯
ITEM = re.compile(
    f"(?<![第、十])([一二三四五六七八九]|[二三四]?十[一二三四五六七八九]?)、(?={ROLE}[^，。；]{{2,12}}犯)"
)


def echo_doubts(order: str, operative: Operative, clauses: Sequence[Clause]) -> Iterator[str]:
    """The offsets of `clauses` are into `order`. What an appeal quotes has echoes of its own."""
    if _dates_differ(order, operative.text, clauses):
        yield "the term is shorter than the dates that the order gives for it"
    if operative.on_review or operative.revocations:
        return
    if not of_kind(clauses, Kind.SUSPENSION) and PROBATION_RUNS.search(order):
        yield "the order speaks of a probation period, and no suspension was read"
    # Courts leave that sentence in from a template, too, but then its brackets are whole.
    if order.count("（") != order.count("）") and not of_kind(clauses, Kind.FINE) and FINE_DUE.search(order):
        yield "the order says when to pay a fine, and none was read"
    if len(RECKONING.findall(order)) > len(of_kind(clauses, *TERMS, Kind.SUPERVISION)):
        yield "the order reckons more terms than were read"
    if _has_bare_verdict(operative):
        yield "a verdict has no penalty"
    if _skips_item(order):
        yield "the order's numbering skips an item"


def _dates_differ(order: str, operative: str, clauses: Sequence[Clause]) -> bool:
    """Credit shortens the dates, and bail lengthens them by odd days. Whole months more are another term."""
    terms = sorted((term.end, term.quantity or math.inf) for term in of_kind(clauses, *TERMS, Kind.TOTAL))
    lengths = {length for clause in clauses for length in (clause.quantity, clause.period)}
    for dates in SERVED.finditer(order):
        year, month, day, last_year, last_month, last_day = map(int, dates.groups())
        if day == 1 and last_day >= SHORTEST_MONTH:
            last_month, last_day = last_month + 1, 0
        months = 12 * (last_year - year) + last_month - month
        before = bisect(terms, (dates.start(),))
        if last_day == day - 1 and months not in lengths and before and terms[before - 1][1] + 1 <= months:
            return QUOTED not in operative and not PUT_OFF.search(order)
    return False


def _has_bare_verdict(operative: Operative) -> bool:
    ends = {penalty.start for penalty in operative.penalties}
    return any(
        ends.isdisjoint(range(verdict.end(), verdict.end() + LONGEST_TO_PENALTY))
        for verdict in VERDICT.finditer(operative.text)
    )


def _skips_item(order: str) -> bool:
    """The verdicts come first, so each has the number after the one before, unless that is another item's."""
    return any(
        parse_ordinal(later[1]) > parse_ordinal(item[1]) + 1
        and not OTHER_ITEM.search(order, item.end(), later.start())
        for item, later in pairwise(ITEM.finditer(order))
    )
