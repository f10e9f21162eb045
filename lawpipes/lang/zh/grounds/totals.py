"""A defendant's total, of money or of drugs: the court's own, or else the sum of the acts."""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from math import inf
from typing import NamedTuple

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.holdings import OF_WHICH, Finder, find_held, of_subjects
from lawpipes.lang.zh.grounds.stages import DATE, EVENT_NUMBER, NUMBERED, Stage
from lawpipes.rules.attribution import EVERYONE
from lawpipes.rules.figures import is_listed, likeliest
from lawpipes.rules.findings import OF_AMOUNTS, OF_DRUGS
from lawpipes.rules.sums import SCALE, Figure, addends, by_owner

# "in sum": 综上; "took part in five thefts": 参与盗窃5起
SUMS_UP = re.compile(
    r"综上|以上被告人|即[两二三]次|(?:作案|参与|共计?(?:盗窃|诈骗|抢劫|抢夺|贩卖"
    r"|实施))[^，。；]{0,6}?[\d二两三四五六七八九十]{1,3}余?[起次]"
)
# "all the above come to": 以上共计; "the sum stolen": 盗窃数额
ALL_ABOVE = re.compile("以上[共合总]计|(?:盗窃|诈骗|受贿|犯罪|涉案|贪污)总?[数金]额")
SUMMARY_REACH = 150
# The particulars begin: "as follows", 具体事实如下; or the first numbered event, ：1.2018年…
PARTICULARS = re.compile(
    rf"(?:具体|分述|事实|分别|详情)[^，。；]{{0,8}}(?:如下|为：|是：)|具体[^，。；]{{0,8}}：|其中：|分述"
    r"|[。：]"
    rf"(?:1[、.．]|（[1一]）、?|一、)(?={DATE})"
)
# "2. The thefts": 二、盗窃罪, （二）诈骗事实
HEADING = re.compile(
    r"[。；：，](?:[一二三四五六]、|（[一二三四五六]）)"
    rf"(?:[^，。\d]{{2,24}}?(?:罪|事实|部分)|[^，。\d被]{{2,8}}?(?=：?(?:{DATE}|1[、.．]|（[1一]）)))"
)
# A last summary that is this much more than the acts under its heading is of all offences.
WIDER = 1.3
# An event opens with its number or its date: 2.同年5月…
ACT = re.compile(
    rf"[。；：](?:{EVENT_NUMBER}|(?:[^，。；]{{0,14}}?[，于在])??{DATE})"
    rf"(?![^。]{{0,40}}(?:鉴定|检验|称[量重]))|，{DATE}"
)
# "proves", "testimony": 证实, 证言
PROVES = re.compile("[，：]证[实明]|证实[，：]|证言|的(?:供述|陈述)")
# The parts of a figure follow it. "of which": 。其中; "namely": ，分别是
BROKEN_DOWN = re.compile("[^，。；]{0,12}[，。（](?:其中|分别[是为]|具体[是为])")
# "seized", "found in a search": a dealer also answers for his stock.
SEIZED = re.compile("[查缴搜起][获出]|扣押")

# Where a court sums up and where the facts are told, the most trusted first
SOURCES = (
    (Stage.REASONS, Stage.FACTS),
    (Stage.REASONS_BELOW, Stage.FACTS_BELOW),
    (Stage.CHARGE_REASONS, Stage.CHARGE),
    (None, Stage.OPENING),
)


class Total(NamedTuple):
    figures: Sequence[Figure]
    is_courts_own: bool


class Telling(NamedTuple):
    """The figures of a statement of facts."""

    leads: list[Figure]  # totals that the particulars follow
    acts: list[Figure]
    summaries: list[Figure]  # totals that follow the particulars
    headings: list[int]  # where the facts of each offence start


def find_totals(
    account: Account, find: Finder, wanted: Sequence[str | None], of_drugs: bool = False
) -> dict[str | None, Total]:
    """The first source that gives a defendant a figure gives their total."""
    totals: dict[str | None, Total] = {}
    missing = set(wanted)
    for telling in _sources(account, find, of_drugs):
        leads, acts, summaries = (by_owner(figures, account.defendants) for figures in telling[:3])
        for name in missing & {*leads, *acts, *summaries}:
            own = (_narrowest(leads.get(name, [])), acts.get(name, []), _narrowest(summaries.get(name, [])))
            totals[name] = _total(Telling(*own, telling.headings), of_drugs)
        missing -= totals.keys()
        if not missing:
            break
    return totals


def _total(telling: Telling, of_drugs: bool) -> Total:
    """A lead stands for the acts after it, and a summary for all before it, as far as its heading reaches."""
    leads, acts, summaries, headings = telling
    if not leads and not summaries:
        return Total(addends(acts), False)

    if of_drugs and not summaries and not headings and (beyond := _beyond_lead(leads, acts)):
        return Total([*addends(leads), *addends(beyond)], False)

    def section(figure: Figure) -> int:
        return bisect(headings, figure.start)

    if leads and headings and not section(leads[0]) and not summaries:
        return Total(addends([lead for lead in leads if not section(lead)]), True)
    first_lead = {section(lead): lead.start for lead in reversed(leads)}
    last_summary = {section(summary): summary.start for summary in summaries}
    if headings and len(last_summary) == 1 and len(headings) in last_summary:
        own = sum(act.value for act in acts if section(act) == len(headings))
        if sum(summary.value for summary in summaries) > own * WIDER:
            return Total(addends(summaries), True)
    leads = [lead for lead in leads if section(lead) not in last_summary]
    acts = [
        act
        for act in acts
        if last_summary.get(section(act), -1) < act.start < first_lead.get(section(act), inf)
    ]
    if not headings and summaries:
        acts = []
    figures = sorted([*leads, *acts, *summaries], key=lambda figure: figure.start)
    return Total(addends(figures), not acts)


def _beyond_lead(leads: list[Figure], acts: list[Figure]) -> list[Figure]:
    """The figures that are left when the particulars have added up to their lead."""
    left = sum(lead.value for lead in addends(leads))
    for index, act in enumerate(acts, 1):
        left -= act.value
        if abs(left) < 1 / SCALE:
            return [later for later in acts[index:] if all(later.value != lead.value for lead in leads)]
    return []


def _sources(account: Account, find: Finder, of_drugs: bool) -> Iterator[Telling]:
    """Facts in which no wording marks a figure come last."""
    unlikely = []
    for holding, stage in SOURCES:
        if holding and holding in account.stages:
            yield Telling([], [], find_held(account, find, holding, OF_DRUGS if of_drugs else OF_AMOUNTS), [])
        if stage not in account.stages:
            continue
        telling = Telling([], [], [], [])
        for start, end in account.extents([stage]):
            _tell(account, list(find(start, end)), start, end, telling)
        if of_drugs and telling.acts:
            told = {figure.value for figures in telling[:3] for figure in figures}
            for start, end in account.extents([Stage.FURTHER_FACTS]):
                if start > telling.acts[0].start and SEIZED.search(account.text, start, end):
                    _tell(account, [f for f in find(start, end) if f.value not in told], start, end, telling)
        if any(figure.is_likely for figures in telling[:3] for figure in figures):
            yield telling
        elif any(telling[:3]):
            # With nothing else to go by, the first total is the safest guess.
            first_total = [figure for figure in telling.acts[:1] if figure.is_total and not telling.headings]
            unlikely.append(telling._replace(acts=first_total or telling.acts))
    yield from unlikely


def _tell(account: Account, figures: list[Figure], start: int, end: int, telling: Telling) -> None:
    """Sort one passage's figures into `telling`."""
    if not figures:
        return
    text, attribution = account.text, account.attribution
    telling.headings.extend(match.start() for match in HEADING.finditer(text, max(0, start - 1), end))
    # A list of exhibits may follow the facts with no words that announce it.
    figures = [
        f
        for f in figures
        if not PROVES.search(text, max(attribution.block_at(f.start)[0], f.start - SUMMARY_REACH), f.start)
    ]
    items = [match.start() for match in NUMBERED.finditer(text, start, end)]
    figures = [f for _, item in groupby(figures, lambda f: bisect(items, f.start)) for f in likeliest(item)]
    lead_ends = [match.start() for match in PARTICULARS.finditer(text, start, end)]
    # A lone figure of a sole defendant needs no act.
    acts = ACT.finditer(text, start, end) if len(figures) > 1 or account.names.are_several else ()
    bounds = chain(map(re.Match.start, acts), [end])
    act_start, act_end, who = start, start, EVERYONE
    whole: re.Match[str] | None = None
    left = 0.0

    def sentence_and_place(figure: Figure) -> tuple[int, str]:
        sentence, item = attribution.block_at(figure.start)[0], bisect(items, figure.start)
        following = bisect(lead_ends, figure.start)
        is_in_event = item and not HEADING.match(text, items[item - 1])
        if not is_in_event and following < len(lead_ends) and bisect(items, lead_ends[following] - 1) == item:
            return sentence, "leads"
        reach = max(sentence, figure.start - SUMMARY_REACH)
        is_last = not items and figures[-1].start < attribution.block_at(figure.start)[1]
        if SUMS_UP.search(text, sentence, min(figure.start, sentence + SUMMARY_REACH)) or (
            is_last and ALL_ABOVE.search(text, reach, figure.start)
        ):
            return sentence, "summaries"
        return sentence, "acts"

    for (first, place), group in groupby(figures, sentence_and_place):
        own = list(group)
        if place != "acts":
            getattr(telling, place).extend(of_subjects(account, own, first))
            continue
        previous: Figure | None = None
        for figure in own:
            while act_end <= figure.start:
                act_start, act_end = act_end, next(bounds)
                who = account.names.participants(act_start, act_end) or who
            if previous and previous.act == act_start and OF_WHICH.search(text, previous.end, figure.start):
                continue
            if whole and figure.value <= left:
                left -= figure.value
                continue
            whole, left = BROKEN_DOWN.match(text, figure.end), figure.value + 1 / SCALE
            figure.is_listed = bool(previous and is_listed(text, previous.end, figure))
            figure.act, figure.who, previous = act_start, who or EVERYONE, figure
            telling.acts.append(figure)


def _narrowest(figures: list[Figure]) -> list[Figure]:
    """A share that the text gives to one defendant wins over the whole that it gives to several."""
    breadths = [len(figure.who) if figure.who else inf for figure in figures]
    least = min(breadths, default=inf)
    return [figure for figure, breadth in zip(figures, breadths, strict=True) if breadth == least]
