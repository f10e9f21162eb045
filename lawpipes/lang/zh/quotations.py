"""The stretches of an order that speak of another judgment, and so impose nothing.

A higher court repeats the sentences that it upholds or quashes in the very words of a new sentence:
撤销……第一项，即：一、被告人某某犯……，判处…… ("quashes item 1, namely: 1. Defendant X ... is sentenced to").
"""

import re
from bisect import bisect_right
from itertools import islice
from typing import NamedTuple

from lawpipes.lang.zh.phrases import COMMITTED, ITEM_NUMBER, REVIEW, ROLE, SMALL_NUMBER
from lawpipes.text.han_numerals import parse_ordinal

MOST_QUOTED_ITEMS = 100
LONGEST_CITATION = 250

# Not the warning that a suspension "will be revoked": 将依法撤销缓刑
REVIEW_VERB = re.compile(f"{REVIEW}(?<!将..)(?<!将依法..)(?<!应当..)")
# An item starts after punctuation, or else straight before its first word: ……止二、被告人.
# A list of items is none: 第一、二、三项 ("items 1, 2 and 3").
ITEM = re.compile(
    rf"(?:^|(?<=[。；：，）”“\"即])){ITEM_NUMBER}(?!(?:{SMALL_NUMBER}{{1,3}}，){{0,9}}{SMALL_NUMBER}{{1,3}}[、项）]"
    rf"|项|（{SMALL_NUMBER}{{1,3}}）)"
    rf"|(?<![第、])(?<!{SMALL_NUMBER}){ITEM_NUMBER}(?={ROLE}|{REVIEW})"
)
# "namely": 即, often misspelt 既
OPENER = re.compile('[即既：“"]')
# "the suspension": ……的缓刑部分, 宣告缓刑二年的执行部分; "the parole": 假释
RELEASE = rf"(?:缓刑(?!{SMALL_NUMBER}|考|期[间内])|假释|(?:宣告|适用)的?缓刑[^，。；]{{2,6}}(?:的|部分))"
REVOCATION = re.compile(
    rf"撤[^。]{{0,{LONGEST_CITATION}}}?{RELEASE}[^，。；]{{0,12}}(?:，即[^。；]{{0,100}})?"
)
# Words that only a court of review uses, for an excerpt that has no case number.
ON_REVIEW = re.compile(f"维持|核准|改判|上诉人|原审被告|(?!{REVOCATION.pattern})撤[销消]")
# "sentences instead": 改判
RESENTENCES = re.compile("改判")
# "Defendant X is guilty of ...": 被告人某某犯……
# Or the verb comes first, "for theft, sentences X": 以盗窃罪判处被告人某某
SENTENCE = re.compile(
    rf"(?<=[。；，”\"])(?:(?P<verb>(?:以[^，。；]{{2,30}}罪)?判处)|对)?(?P<role>{ROLE})"
    rf"(?(verb)|[^。；]{{1,60}}?(?:{COMMITTED}|判处|无罪))"
)
ANY_ROLE = re.compile(ROLE)
CONVICTS = re.compile(COMMITTED)
# "together with the earlier offence": 与前罪; "decides": 决定
MERGER = re.compile("(?<=[，；。])(?:与|连同|[数两二]罪并罚|决定|合并)")
# In an order without numbers, the next step: "; quashes judgment no. ...": ；撤销……判决
NEXT_STEP = re.compile(f"(?<=[。；]){REVIEW}[^。；，]{{0,60}}(?:判决|裁定)")
# A quotation closes with its quote mark, or with "that judgment", "that part": ……的判决；……部分。
CLOSER = re.compile('(?:[”"]|的(?:刑事)?判决|部分)[。；]?$')
LONGEST_CLOSER = 8
# "upholds the conviction, and quashes the sentence", with nothing quoted yet: 维持……定罪部分，撤销量刑部分
GOES_ON_TO_QUASH = re.compile(f'[^即既：“"处]{{1,{LONGEST_CITATION}}}?[，；](?=撤[销消])')
# "upholds X's conviction, namely that he is guilty of theft;": 维持……定罪部分，即某某犯盗窃罪；
CONVICTION_ALONE = re.compile(
    f"(?:(?!量刑|[和及]对|项)[^。；]){{1,{LONGEST_CITATION}}}的定罪(?:部分)?(?:，即[^。；处]{{1,80}}罪)?[。；]"
)


class Quotation(NamedTuple):
    start: int
    end: int
    revokes: bool  # it takes back a suspension or a parole, so that an earlier term must be served


class Item(NamedTuple):
    start: int
    end: int
    style: str
    number: int


def find_quotations(order: str, on_review: bool) -> list[Quotation]:
    """In order. A court that is not `on_review` of a judgment quashes one only to revoke a suspension."""
    verb = REVIEW_VERB.search(order)
    if not verb:
        return []
    items = [_item(match) for match in ITEM.finditer(order)]
    steps, resentences = (
        [match.start() for match in cue.finditer(order)] for cue in (NEXT_STEP, RESENTENCES)
    )
    quotations: list[Quotation] = []
    position = 0
    while verb:
        start = verb.start()
        index = bisect_right(items, start, key=lambda item: item.start)
        current = items[index - 1] if index else None
        following = _next_item(order, current, items[index : index + MOST_QUOTED_ITEMS])
        end = following.start if following else len(order)
        # An approval is one sentence, which may repeat a revocation: 核准……；撤销……的刑事裁定
        if current is None and verb[0] != "核准":
            end = _next_start(steps, start, end)
        reach = max(current.start if current else 0, position, start - LONGEST_CITATION)
        quotation = _revocation(
            order, start, end, certain=not on_review or bool(CONVICTS.search(order, reach, start))
        )
        if not quotation and on_review:
            find_end = _end_of_upholding_item if current and verb[0][0] != "撤" else _end_of_review
            quotation = Quotation(start, find_end(order, start, _next_start(resentences, start, end)), False)
        if quotation:
            quotations.append(quotation)
            position = quotation.end
        verb = REVIEW_VERB.search(order, max(verb.end(), position))
    return quotations


def _next_start(starts: list[int], position: int, end: int) -> int:
    index = bisect_right(starts, position)
    return min([end, *starts[index : index + 1]])


def _item(match: re.Match[str]) -> Item:
    numeral = match[0].strip("（）、，.．")
    style = ("（" if match[0].startswith("（") else "") + ("1" if numeral.isdigit() else "一")
    return Item(*match.span(), style, parse_ordinal(numeral))


def _next_item(order: str, current: Item | None, later: list[Item]) -> Item | None:
    """The order's own next item. The items of a quoted order come between, with numbers of their own."""
    style, number = (current.style, current.number) if current else ("一", 1)
    alike = [item for item in later if item.style == style]
    own = [item for item in alike if item.number > number and not OPENER.match(order, item.start - 1)]
    if not own or own[0] == alike[0]:
        return own[0] if own else None
    # The next number may now come twice. The order's own is the later, unless a new review comes first.
    next_review = next((item.start for item in own if REVIEW_VERB.match(order, item.end)), len(order))
    successors = [item for item in own if item.number == number + 1 and item.start <= next_review]
    return successors[-1] if successors else own[0]


def _revocation(order: str, start: int, end: int, certain: bool) -> Quotation | None:
    """A higher court also quashes suspensions, but no new sentence or merger follows in that item."""
    if not order.startswith("撤", start):
        return None
    if release := REVOCATION.match(order, start, end):
        goes_on = MERGER.match(order, release.end() + 1, end) or SENTENCE.match(order, release.end() + 1, end)
        return Quotation(start, release.end(), True) if certain or goes_on else None
    if not certain:
        return None
    end = min(end, start + LONGEST_CITATION)
    stops = [match.start() for cue in (MERGER, SENTENCE) if (match := cue.search(order, start, end))]
    return Quotation(start, min([start + len(order[start:end].partition("。")[0]), *stops]), True)


def _end_of_upholding_item(order: str, start: int, end: int) -> int:
    """A numbered item that upholds seldom does more, and what it repeats looks like more.

    So only a sure sign ends it before its `end`: it goes on to quash, its quotation is closed, or it has
    upheld a conviction alone.
    """
    if quashes := GOES_ON_TO_QUASH.match(order, start, end):
        return quashes.end()
    if CLOSER.search(order, max(start, end - LONGEST_CLOSER), end):
        return end
    for sentence in islice(SENTENCE.finditer(order, start, end), MOST_QUOTED_ITEMS):
        before = order[start : sentence.start()]
        is_closed = "判处" in before and CLOSER.search(before[-LONGEST_CLOSER:])
        goes_on = sentence["verb"] or _in_own_words(sentence)
        if not _in_quotes(before) and (is_closed or (goes_on and CONVICTION_ALONE.fullmatch(before))):
            return sentence.start()
    return end


def _in_own_words(sentence: re.Match[str]) -> bool:
    """The court below said "defendant"; only this court says "appellant" or "defendant below"."""
    return sentence["role"] not in ("被告人", "被告单位")


def _in_quotes(before: str) -> bool:
    return before.count("“") > before.count("”") or before.count('"') % 2 == 1


def _end_of_review(order: str, start: int, end: int) -> int:
    """Where a new sentence begins inside the item that upholds or quashes, or else the item's `end`."""
    reach = min(end, start + LONGEST_CITATION)
    opener = OPENER.search(order, start, reach)
    first_role = ANY_ROLE.search(order, opener.end() if opener else start, reach)
    quashes_defendant = order.startswith("撤", start) and first_role and first_role[0] == "被告人"
    for sentence in islice(SENTENCE.finditer(order, start, end), MOST_QUOTED_ITEMS):
        before = order[start : sentence.start()]
        quotes_nothing = not OPENER.search(before) and "判处" not in before
        in_own_words = _in_own_words(sentence)
        stands_apart = not before.endswith("，") or end == len(order) or (sentence["verb"] and in_own_words)
        if not _in_quotes(before) and (
            CLOSER.search(before[-LONGEST_CLOSER:])
            or (quotes_nothing and stands_apart)
            or (quashes_defendant and in_own_words)
        ):
            return sentence.start()
    return end
