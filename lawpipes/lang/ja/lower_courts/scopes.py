"""How far each title of a lower court's reasons holds."""

import re
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lower_courts.titles import Title, Topic

# An outline number in digits: 第２, (3)
IN_DIGITS = re.compile(r"([第(]?)(\d{1,2})(?![\d万円年月日時名回条])")
# These have titles of their own, which change nothing: 第１ 事案の概要, within the reasons for the sentence
CLOSED = (Topic.SENTENCING, Topic.LISTS)


class Scope(NamedTuple):
    start: int
    topic: Topic
    issue: int  # where the title of its issue starts


def scopes_of(judgment: JapaneseJudgment, titles: list[Title], first: Topic) -> Iterator[Scope]:
    """In order. A numbered title holds to the end of its item, and any other until the next title."""
    ends, whole = _item_ends(judgment, titles), len(judgment.text)
    stack, is_numbered, issue = [(whole + 1, first)], True, 0  # the end and the topic of each open title
    yield Scope(0, first, issue)
    for title in [*titles, Title(whole, whole, "", "", None)]:
        while stack[-1][0] <= title.start:
            yield Scope(stack.pop()[0], stack[-1][1], issue)
        end, around = stack[-1]
        is_nested = len(stack) > 1
        topic = _within(title, around, is_nested and title.start in ends)
        if around in CLOSED and title.number and (is_nested or not is_numbered) and topic not in CLOSED:
            continue
        if topic is None or (topic == Topic.ISSUES and title.number[:1] in ("", "第")):
            issue = title.start
        if topic and topic != Topic.ISSUES and title.start in ends:
            stack.append((min(end, ends[title.start]), topic))
        elif topic == Topic.BACKGROUND and is_nested:
            stack.append((end, topic))
        elif topic:
            stack, is_numbered = [(whole + 1, topic)], bool(title.number)
        yield Scope(title.start, stack[-1][1], issue)


def _within(title: Title, around: Topic, is_inner_item: bool) -> Topic | None:
    """What a title announces where it stands."""
    if (
        around in (Topic.ACTS, Topic.LISTS)
        and not title.number
        and (not title.topic or "主張" in title.words)
    ):
        return Topic.ISSUES  # （弁護人の主張） "counsel's argument" comes with its answer
    if title.topic == Topic.ISSUES and is_inner_item and "当裁判所" not in title.words:
        return None  # 審査会の判断 "the board's view", among the facts
    return title.topic


def _item_ends(judgment: JapaneseJudgment, titles: list[Title]) -> dict[int, int]:
    """By their starts. Where a table has broken the outline, an item ends at the next number."""
    ends = {item.start: item.end for item in judgment.sections if item.label == "item"}
    starts: defaultdict[tuple[str, int], list[int]] = defaultdict(list)
    for start in sorted({*(start for start, _ in judgment.sentences), *(title.start for title in titles)}):
        if number := IN_DIGITS.match(judgment.text, start):
            starts[number[1], int(number[2])].append(start)
    for title in titles:
        if title.start not in ends and (number := IN_DIGITS.match(title.number)):
            following = starts[number[1], int(number[2]) + 1]
            if (index := bisect_right(following, title.start)) < len(following):
                ends[title.start] = following[index]
    return ends
