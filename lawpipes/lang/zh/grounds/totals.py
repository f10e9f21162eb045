"""A defendant's total, of money or of drugs: the court's own, or else the sum of the acts."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lawpipes.lang.attribution import EVERYONE, Voice, Who
from lawpipes.lang.sums import Figure, addends, by_owner
from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.stages import DATE, Stage
from lawpipes.lang.zh.phrases import ITEM_NUMBER

# Lists the figures that count in an extent.
Finder = Callable[[int, int], Iterable[Figure]]

# A sentence that finds the offence: "his conduct constitutes theft", 其行为已构成盗窃罪;
# "a large sum", 数额较大
FINDS_OFFENCE = re.compile("构成[^，。；]{1,30}罪|数[额量](?:较|巨|特别巨)?大|触犯")
# "in sum": 综上; "took part in five thefts": 参与盗窃5起
SUMS_UP = re.compile(
    r"综上|(?:作案|盗窃|诈骗|抢劫|抢夺|参与|贩卖|贩毒|受贿|共计?"
    r"|先后)[^，。；]{0,6}?[\d二两三四五六七八九十]{1,3}余?[起次]"
)
# "the particulars are as follows": 具体事实如下
PARTICULARS = re.compile("(?:具体|分述|事实|分别|详情)[^，。；]{0,8}(?:如下|为：|是：)|其中：|分述")
# An event opens with its number or its date: 2.同年5月…
ACT = re.compile(rf"[。；：](?:{ITEM_NUMBER}|(?:[^，。；]{{0,14}}?[，于在])??{DATE})|，{DATE}")
# "of which": 其中
OF_WHICH = re.compile("其中|包括|含(?!有|量)")

# The stages that tell the facts, the most trusted first
TELLINGS = ((Stage.FACTS,), (Stage.FACTS_BELOW,), (Stage.CHARGE,), (Stage.OPENING,))
HOLDINGS = ((Stage.REASONS,), (Stage.REASONS_BELOW,))


class Total(NamedTuple):
    figures: Sequence[Figure]
    is_courts_own: bool


def find_totals(
    account: Account, find: Finder, round_unit: float, wanted: Sequence[str | None]
) -> dict[str | None, Total]:
    """The first source that gives a defendant a figure gives their total."""
    totals: dict[str | None, Total] = {}
    for figures, is_own in _sources(account, find):
        for name, own in by_owner(figures, account.defendants).items():
            if name not in totals and name in wanted:
                totals[name] = Total(addends(_narrowest(own) if is_own else own, round_unit), is_own)
        if len(totals) == len(wanted):
            break
    return totals


def _sources(account: Account, find: Finder) -> Iterator[tuple[list[Figure], bool]]:
    for index, stages in enumerate(TELLINGS):
        if index < len(HOLDINGS):
            yield list(_held(account, find, HOLDINGS[index])), True
        if (
            stages == (Stage.OPENING,)
            and account.stages & {Stage.FACTS, Stage.CHARGE, Stage.FACTS_BELOW}
            and account.has_reasons
        ):
            return
        summaries: list[Figure] = []
        acts: list[Figure] = []
        for start, end in account.extents(stages):
            _tell(account, list(find(start, end)), start, end, summaries, acts)
        yield summaries, True
        yield acts, False


def _held(account: Account, find: Finder, stages: Sequence[Stage]) -> Iterator[Figure]:
    text, attribution = account.text, account.attribution
    for start, end in account.extents(stages):
        for block, figures in groupby(find(start, end), lambda figure: attribution.block_at(figure.start)):
            if FINDS_OFFENCE.search(text, *block):
                said = [
                    f for f in figures if attribution.voice_at(f.start) in (Voice.COURT, Voice.LOWER_COURT)
                ]
                yield from _of_subjects(account, said, block[0])


def _of_subjects(account: Account, figures: Iterable[Figure], position: int) -> Iterator[Figure]:
    """Each with its owner, and without those that only break down the one before."""
    last: Figure | None = None
    for figure in figures:
        figure.who = account.attribution.owners(figure.start, figure.end)
        if last and last.who == figure.who and OF_WHICH.search(account.text, position, figure.start):
            if "；" not in account.text[position : figure.start]:
                continue
        last, position = figure, figure.end
        yield figure


def _tell(
    account: Account, figures: list[Figure], start: int, end: int, summaries: list[Figure], acts: list[Figure]
) -> None:
    """Sort one passage's figures into those that sum up a defendant's acts and those of single acts."""
    if not figures:
        return
    text, attribution = account.text, account.attribution
    bounds = iter([*(match.start() for match in ACT.finditer(text, start, end)), end])
    act_start, act_end, who = start, start, EVERYONE
    for (first, last), group in groupby(figures, lambda figure: attribution.block_at(figure.start)):
        own = list(group)
        is_lead = PARTICULARS.search(text, own[-1].end, min(end, last + 20))
        if is_lead or (
            SUMS_UP.search(text, first, own[0].start) and (account.has_reasons or "综上" in text[first:last])
        ):
            summaries += _of_subjects(account, own, first)
            continue
        previous: Figure | None = None
        for figure in own:
            while act_end <= figure.start:
                act_start, act_end = act_end, next(bounds)
                who = _participants(account, act_start, act_end) or who
            if previous and previous.act == act_start and OF_WHICH.search(text, previous.end, figure.start):
                continue
            figure.act, figure.who, previous = act_start, who, figure
            acts.append(figure)


def _participants(account: Account, start: int, end: int) -> Who:
    return tuple(
        dict.fromkeys(name for mention in account.names.named(start, end) for name in mention.who or ())
    )


def _narrowest(figures: list[Figure]) -> list[Figure]:
    """A share that the text gives to one defendant wins over the whole that it gives to several."""
    breadths = [len(figure.who) if figure.who else 1000 for figure in figures]
    least = min(breadths)
    is_share = max(f.value for f, b in zip(figures, breadths, strict=True) if b == least)
    return [
        f for f, b in zip(figures, breadths, strict=True) if b == least or f.value < is_share * 0
    ] or figures
