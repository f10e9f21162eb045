"""The figures that add up to a defendant's total of money or of drugs, by the rules."""

import re
from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from math import inf
from typing import NamedTuple

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.holdings import OF_WHICH, find_held, of_subjects
from lawpipes.lang.zh.grounds.ledger import Ledger
from lawpipes.lang.zh.grounds.stages import DATE, EVENT_NUMBER, NUMBERED, Stage
from lawpipes.rules.attribution import EVERYONE
from lawpipes.rules.figures import is_listed, likeliest
from lawpipes.rules.sums import SCALE, Figure, addends, by_owner

_TIMES = r"[^，。；]{0,6}?[\d二两三四五六七八九十]{1,3}余?[起次]"
# "in sum": 综上; "took part in five thefts": 参与盗窃5起
SUMS_UP = re.compile(
    f"综上|以上(?:[共合总]计，?)?被告人|即[两二三]次|作案{_TIMES}|参与{_TIMES}"
    f"|参与[^，。；]{{0,6}}[金数]额[合共]计|共计?(?:盗窃|诈骗|抢劫|抢夺|贩卖|实施){_TIMES}"
)
# "all the above come to": 以上共计; "the sum stolen": 盗窃数额
ALL_ABOVE = re.compile(
    "以上(?:[两二三四五各][项笔起次])?(?:[金数]额)?[共合总]计|"
    + "|".join(f"{word}总?[数金]额" for word in ("盗窃", "诈骗", "受贿", "犯罪", "涉案", "贪污"))
)
SUMMARY_REACH = 150
# Each branch of these patterns opens with a plain character, which lets the scan skip all others.
_FIRST_EVENT = f"(?:1[、.．]|（[1一]）、?|一、)(?={DATE})"
# The particulars begin: "as follows", 具体事实如下; or the first numbered event, ：1.2018年…
PARTICULARS = re.compile(
    "|".join(f"{word}[^，。；]{{0,8}}(?:如下|为：|是：)" for word in ("具体", "分述", "事实", "分别", "详情"))
    + f"|具体[^，。；]{{0,8}}：|其中：|分述|。{_FIRST_EVENT}|：{_FIRST_EVENT}"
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
    rf"[。；：，](?:(?<=，){DATE}|(?<!，)(?:{EVENT_NUMBER}|(?:[^，。；]{{0,14}}?[，于在])??{DATE})"
    rf"(?![^。]{{0,40}}(?:鉴定|检验|称[量重])))"
)
# "proves", "testimony": 证实, 证言
PROVES = re.compile("，证[实明]|：证[实明]|证实[，：]|证言|的(?:供述|陈述)")
# The parts of a figure follow it. "of which": 。其中; "namely": ，分别是
BROKEN_DOWN = re.compile("[^，。；]{0,12}[，。（](?:其中|分别[是为]|具体[是为])")
# "besides", "on his own": 另, 还, 单独; then his figure adds to the joint one before it
BESIDES = re.compile("(?:另(?!案)|[还又](?:单独|伙同|盗|骗|贩|收)|单独(?!或))")
# "seized", "found in a search": a dealer also answers for his stock.
SEIZED = re.compile("[查缴搜起][获出]|扣押")

# Where a court sums up and where the facts are told, the most trusted first
SOURCES = (
    (None, Stage.FACTS),
    (Stage.REASONS_BELOW, Stage.FACTS_BELOW),
    (Stage.CHARGE_REASONS, Stage.CHARGE),
    (None, Stage.OPENING),
)


class Telling(NamedTuple):
    """The figures of a statement of facts."""

    leads: list[Figure]  # totals that the particulars follow
    acts: list[Figure]
    summaries: list[Figure]  # totals that follow the particulars
    headings: list[int]  # where the facts of each offence start


def held_totals(ledger: Ledger, wanted: Sequence[str | None]) -> dict[str | None, list[Figure]]:
    """The figures of each total that the court states in its reasons."""
    return _totals(ledger, [_holding(ledger, Stage.REASONS)], wanted) if ledger.account.has_reasons else {}


def told_totals(ledger: Ledger, wanted: Sequence[str | None]) -> dict[str | None, list[Figure]]:
    """The figures that add up to each total by the rest of the text."""
    return _totals(ledger, _sources(ledger), wanted)


def _totals(
    ledger: Ledger, sources: Iterable[Telling], wanted: Sequence[str | None]
) -> dict[str | None, list[Figure]]:
    """The first source that gives a defendant a figure gives their total."""
    account, of_drugs = ledger.account, ledger.quantity.ground == "drugs"
    totals: dict[str | None, list[Figure]] = {}
    missing = set(wanted)
    for telling in sources:
        leads, acts, summaries = [
            by_owner(figures, account.defendants) if figures else {} for figures in telling[:3]
        ]
        for name in filter(missing.__contains__, {**leads, **acts, **summaries}):
            own_leads, own_summaries = (
                _narrowest(account, each.get(name, [])) for each in (leads, summaries)
            )
            totals[name] = _total(
                Telling(own_leads, acts.get(name, []), own_summaries, telling.headings), of_drugs
            )
        missing -= totals.keys()
        if not missing:
            break
    return totals


def _holding(ledger: Ledger, stage: Stage) -> Telling:
    return Telling([], [], find_held(ledger, stage), [])


def _total(telling: Telling, of_drugs: bool) -> list[Figure]:
    """A lead stands for the acts after it, and a summary for all before it, as far as its heading reaches."""
    leads, acts, summaries, headings = telling
    if not leads and not summaries:
        return addends(acts)
    if of_drugs and not summaries and not headings and (beyond := _beyond_lead(leads, acts)):
        return [*addends(leads), *addends(beyond)]

    def section(figure: Figure) -> int:
        return bisect(headings, figure.start)

    if leads and headings and not section(leads[0]) and not summaries:
        return addends([lead for lead in leads if not section(lead)])
    first_lead = {section(lead): lead.start for lead in reversed(leads)}
    last_summary = {section(summary): summary.start for summary in summaries}
    if headings and len(last_summary) == 1 and len(headings) in last_summary:
        own = sum(act.value for act in acts if section(act) == len(headings))
        if sum(summary.value for summary in summaries) > own * WIDER:
            return addends(summaries)
    leads = [lead for lead in leads if section(lead) not in last_summary]
    acts = [
        act
        for act in acts
        if last_summary.get(section(act), -1) < act.start < first_lead.get(section(act), inf)
    ]
    if not headings and summaries:
        acts = []
    figures = sorted([*leads, *acts, *summaries], key=lambda figure: figure.start)
    return addends(figures)


def _beyond_lead(leads: list[Figure], acts: list[Figure]) -> list[Figure]:
    """The figures that are left when the particulars have added up to their lead."""
    left = sum(lead.value for lead in addends(leads))
    for index, act in enumerate(acts, 1):
        left -= act.value
        if abs(left) < 1 / SCALE:
            return [later for later in acts[index:] if all(later.value != lead.value for lead in leads)]
    return []


def _sources(ledger: Ledger) -> Iterator[Telling]:
    """Facts in which no wording marks a figure come last."""
    account = ledger.account
    unlikely = []
    for holding, stage in SOURCES:
        if holding and holding in account.stages and (held := _holding(ledger, holding)).summaries:
            yield held
        if stage not in account.stages:
            continue
        telling = Telling([], [], [], [])
        extents = account.extents(stage)
        for start, end in extents:
            _tell(account, ledger.counted(start, end), start, end, telling, len(extents) == 1)
        if ledger.quantity.ground == "drugs" and telling.acts:
            told = {figure.value for figures in telling[:3] for figure in figures}
            for start, end in account.extents(Stage.FURTHER_FACTS):
                if start > telling.acts[0].start and SEIZED.search(account.text, start, end):
                    further = [figure for figure in ledger.counted(start, end) if figure.value not in told]
                    _tell(account, further, start, end, telling)
        if any(figure.is_likely for figure in chain(telling.acts, telling.leads, telling.summaries)):
            yield telling
        elif any(telling[:3]):
            # With nothing else to go by, the first total is the safest guess.
            first_total = [figure for figure in telling.acts[:1] if figure.is_total and not telling.headings]
            unlikely.append(telling._replace(acts=first_total or telling.acts))
    yield from unlikely


def _tell(
    account: Account, figures: list[Figure], start: int, end: int, telling: Telling, is_whole: bool = False
) -> None:
    """Sort one passage's figures into `telling`. If it `is_whole`, no other passage adds to them."""
    if not figures:
        return
    text, attribution = account.text, account.attribution
    telling.headings.extend(map(re.Match.start, HEADING.finditer(text, max(0, start - 1), end)))
    # A list of exhibits may follow the facts with no words that announce it.
    figures = [
        f
        for f in figures
        if not PROVES.search(text, max(attribution.block_at(f.start)[0], f.start - SUMMARY_REACH), f.start)
    ]
    if len(figures) == 1 and not account.names.are_several and is_whole:
        telling.acts.extend(figures)
        return
    items = [*map(re.Match.start, NUMBERED.finditer(text, start, end))]
    if not all(figure.is_likely for figure in figures):
        figures = [
            f for _, item in groupby(figures, lambda f: bisect(items, f.start)) for f in likeliest(item)
        ]
    lead_ends = [*map(re.Match.start, PARTICULARS.finditer(text, start, end))]
    # A lone figure of a sole defendant needs no act.
    acts = ACT.finditer(text, start, end) if len(figures) > 1 or account.names.are_several else ()
    bounds = chain(map(re.Match.start, acts), [end])
    act_start, act_end, who = start, start, EVERYONE
    whole: re.Match[str] | None = None
    left = 0.0

    def sentence_and_place(figure: Figure) -> tuple[int, str]:
        (sentence, sentence_end), item = attribution.block_at(figure.start), bisect(items, figure.start)
        following = bisect(lead_ends, figure.start)
        is_in_event = item and not HEADING.match(text, items[item - 1])
        if not is_in_event and following < len(lead_ends) and bisect(items, lead_ends[following] - 1) == item:
            return sentence, "leads"
        reach = max(sentence, figure.start - SUMMARY_REACH)
        is_last = not items and figures[-1].start < sentence_end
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


def _narrowest(account: Account, figures: list[Figure]) -> list[Figure]:
    """A share that the text gives to one defendant wins over the whole that it gives to several."""
    if len(figures) < 2:
        return figures
    breadths = [len(figure.who) if figure.who else inf for figure in figures]
    least = min(breadths, default=inf)
    own = [figure for figure, breadth in zip(figures, breadths, strict=True) if breadth == least]
    if len(own) < len(figures) and own[0] is not figures[0]:
        before = figures[figures.index(own[0]) - 1]
        between = account.text[max(before.end, own[0].start - SUMMARY_REACH) : own[0].start]
        if BESIDES.search(between) and not OF_WHICH.search(between):
            return figures
    return own
