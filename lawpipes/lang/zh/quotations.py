"""The stretches of an order that speak of another judgment, and so impose nothing.

A higher court repeats the sentences that it upholds or quashes in the very words of a new sentence:
撤销……第一项，即：一、被告人某某犯……，判处…… ("quashes item 1, namely: 1. Defendant X ... is sentenced to").
"""

import re
from bisect import bisect_right
from typing import NamedTuple

from lawpipes.lang.han_numerals import parse_numeral
from lawpipes.lang.zh.phrases import COMMITTED, ITEM_NUMBER, REVIEW, ROLE

REVIEW_VERB = re.compile(REVIEW)
# An item starts after punctuation, or else straight before its first word: ……止二、被告人
ITEM = re.compile(
    rf"(?:^|(?<=[。；：，）”“\"即])){ITEM_NUMBER}(?![一二三四五六七八九十\d]{{1,3}}[、项）]|项|（[一二三四五六七八九十\d])"
    rf"|(?<![第、一二三四五六七八九十\d]){ITEM_NUMBER}(?={ROLE}|{REVIEW})"
)
# "namely": 即
OPENS_QUOTATION = re.compile('[即既：“"]')
# "the suspension": ……的缓刑部分, 宣告缓刑二年的执行部分; "the parole": 假释
CONDITIONAL_RELEASE = re.compile(
    r"(?:缓刑(?![一二三四五六七八九十两\d考]|期[间内])|假释"
    r"|(?:宣告|适用)的?缓刑[^，。；]{2,6}(?:的|部分|(?=[。；])))[^，。；]{0,12}(?:，即[^。；]{0,100})?"
)
# "sentences instead": 改判
RESENTENCES = re.compile("改判")
NEW_SENTENCE = re.compile(rf"(?<=[。；，])(?:对?{ROLE})[^。；]{{1,60}}?(?:{COMMITTED}|判处|无罪)")
APPELLANT = re.compile("(?<=[。；”])(?:上诉人|原审被告人)")
MERGES = re.compile("(?<=[，；。])(?:与|连同|[数两二]罪并罚|决定|合并)")
LONGEST_QUOTATION = 20_000
LONGEST_REVOCATION = 250


class Quotation(NamedTuple):
    start: int
    end: int
    revokes: bool  # it takes back a suspension or a parole, so that an earlier term must be served


class Item(NamedTuple):
    start: int
    end: int
    style: str
    number: float | None


def find_quotations(order: str, on_review: bool) -> list[Quotation]:
    """In order. A court that is not `on_review` of a judgment quashes one only to revoke a suspension."""
    items = [_item(match) for match in ITEM.finditer(order)]
    starts = [item.start for item in items]
    quotations: list[Quotation] = []
    for verb in REVIEW_VERB.finditer(order):
        if quotations and verb.start() < quotations[-1].end:
            continue
        index = bisect_right(starts, verb.start())
        later = items[index : bisect_right(starts, verb.start() + LONGEST_QUOTATION)]
        following = _next_item(order, items[index - 1] if index else None, later)
        quotation = _quotation(order, verb, following.start if following else len(order), on_review)
        if quotation:
            quotations.append(quotation)
    return quotations


def _item(match: re.Match[str]) -> Item:
    numeral = match[0].strip("（）、，.．")
    style = ("（" if match[0].startswith("（") else "") + ("1" if numeral.isdigit() else "一")
    return Item(*match.span(), style, parse_numeral(numeral))


def _next_item(order: str, current: Item | None, later: list[Item]) -> Item | None:
    """The order's own next item. The items of a quoted order come between, with numbers of their own."""
    style, number = (current.style, current.number or 0) if current else ("一", 1)
    alike = [item for item in later if item.style == style]
    own = [item for item in alike if (item.number or 0) > number and not _opens_quotation(order, item)]
    if not own:
        return None
    if own[0] == alike[0]:
        return own[0]
    # Each number may now come twice. The order's own is the one that reviews again, or else the later.
    successors = [item for item in own if item.number == number + 1]
    reviews = [item for item in own if REVIEW_VERB.match(order, item.end) and item.number == number + 1]
    if reviews:
        return reviews[0]
    next_review = next((item.start for item in own if REVIEW_VERB.match(order, item.end)), len(order))
    return ([item for item in successors if item.start <= next_review] or own[:1])[-1]


def _opens_quotation(order: str, item: Item) -> bool:
    return bool(item.start and OPENS_QUOTATION.match(order, item.start - 1))


def _quotation(order: str, verb: re.Match[str], end: int, on_review: bool) -> Quotation | None:
    start = verb.start()
    if instead := RESENTENCES.search(order, start, end):
        end = instead.start()
    opener = OPENS_QUOTATION.search(order, start, end)
    if verb[0].startswith("撤"):
        sentence_end = order.find("。", start, end) % (end + 1)
        release = CONDITIONAL_RELEASE.search(order, start, min(sentence_end, start + LONGEST_REVOCATION))
        if release and not on_review:
            return Quotation(start, release.end(), True)
        if not on_review:
            stops = [m.start() for cue in (MERGES, NEW_SENTENCE) if (m := cue.search(order, start, end))]
            return Quotation(start, min([sentence_end, *stops]), True)
        if release and (merger := MERGES.match(order, release.end() + 1)):
            return Quotation(start, merger.start(), True)
    elif not on_review:
        return None
    fresh = NEW_SENTENCE.search(order, start, end)
    if (
        fresh
        and not (opener and opener.start() < fresh.start())
        and "判处" not in order[start : fresh.start()]
    ):
        end = fresh.start() if order[fresh.start() - 1] != "，" or end == len(order) else end
    return Quotation(start, end, False)
