"""The totals that a court states as it finds the offence, and whose they are."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from lawpipes.lang.zh.grounds.account import Account
from lawpipes.lang.zh.grounds.ledger import Ledger
from lawpipes.lang.zh.grounds.stages import VOICES, Stage
from lawpipes.rules.attribution import DENIAL_REACH, Voice, Who
from lawpipes.rules.figures import is_listed, likeliest
from lawpipes.rules.sums import Figure

# A sentence that finds the offence: "his conduct constitutes theft", 其行为已构成盗窃罪; "a large sum",
# 数额较大; "the charge is made out", 罪名成立; "for gain", 以非法占有为目的; "took part in five", 参与盗窃5起
FINDS_OFFENCE = re.compile(
    "构成[^，。；]{1,30}罪|数[额量](?:较|巨|特别巨)?大|触犯|罪名[^。；]{0,8}成立|罪成立|符合[^，。；]{2,16}罪"
    "|为目的|违反国家|无视国|参与[^，。；]{0,6}[\\d二两三四五六七八九十][起次]"
)
# A passage that answers a party quotes figures of single acts, and of others' making.
# "argues": 辩称; "on examination": 经查; "as to": 关于; "the defendant says": 被告人某某称
ANSWERS = re.compile(
    "辩[称解护]|经(?:庭审)?查|所提|上诉(?:理由|意见)|关于(?<!国家关于)(?![^《，。]{0,60}》)"
    "|[告诉]人[^，。；]{2,4}称|供[认述]|指控的?第|一节|单笔|该笔"
)
# The court begins anew, perhaps with no full stop before: 本院认为; "in sum": 综上
ANEW = re.compile("(?<![，：])本院(?:再审)?认为|综上")
# "constitutes theft": 构成盗窃罪; or "does not", "is not upheld", "is not proved": 不构成, 不予支持, 证据不足
VERDICT = re.compile(
    "(?P<denied>不(?:必然)?(?:构成|符合)[^，。；]{1,16}罪|不[予能应](?:认定|支持|证明)|证据不足|不计入|有误|不当(?!利)|[应予]予?以?变更)"
    "|构成了?(?P<offence>(?:[^，。；罪]|犯罪){2,30}罪)(?P<more>[、和及])?"
)
# What a court says next of the sum that it finds: ……元，数额较大，其行为……
WEIGHED = re.compile("[^，。；]{0,12}，(?:均?[属系已]?于?[犯罪]{0,2}数[额量]|其行为|情节)")
# "his sum is to be found as": 犯罪数额应认定为, which corrects the charge; unless it is of "that count", 该起
CORRECTS = re.compile(
    "(?:(?:[数金总]额|数量)(?:应当?(?:认定)?|认定)为|认定[^，。；]{0,12}(?:[数金总]额|数量)应?为)(?:人民币)?$"
)
OF_ONE_COUNT = re.compile("[该此本][两二三]?[起笔节次项部宗]|第[^，。；]{1,5}[起笔节次项宗]")
# "counts towards": 计入, said of a figure after the offence is found
COUNTS_TOO = re.compile("(?<!不)计入")
# "together with": 伙同; "accomplice": 共犯; "the company": 单位
JOINTLY = re.compile("伙同|共同|共犯|共谋|单位|[帮协]助")
# "causing a loss of": 造成损失, which is a part of the sum that was taken
LOSS = re.compile("损失")
# "of which one attempt": 其中……，属未遂
ATTEMPTED_PART = re.compile("其中[^。；]*未遂")
# "on retrial this court holds", after it has told what it held before
RETRIAL = "本院再审认为"
RESPECTIVELY = "分别"
RESPECTIVELY_REACH = 20
# "of which": 其中
OF_WHICH = re.compile("其中|包括|含(?!有|量|[^，。；]{0,12}成[分份])")
SENTENCE_REACH = 600


class Holding(NamedTuple):
    """One sentence's figures for one offence, if it names one."""

    start: int
    offence: str | None
    figures: list[Figure]
    corrects: bool = False


def is_weighed(text: str, end: int) -> bool:
    return bool(WEIGHED.match(text, end))


def find_held(ledger: Ledger, stage: Stage) -> list[Figure]:
    """From the sentences that find an offence which the quantity measures."""
    account, text = ledger.account, ledger.account.text
    holdings = [
        holding
        for start, end in account.extents(stage)
        for holding in _holdings(
            account, ledger.counted(max(start, text.rfind(RETRIAL, start, end)), end), stage
        )
        if not holding.offence or account.may_be_of(holding.offence, ledger.quantity.families)
    ]
    if not holdings:
        return []
    by_owners: dict[Who, list[Holding]] = {}
    for holding in holdings:
        for who, figures in groupby(_owned(account, holding), lambda figure: figure.who):
            by_owners.setdefault(who, []).append(holding._replace(figures=list(figures)))
    kept = [holding for own in by_owners.values() for holding in _one_for_each_offence(text, own)]
    held = sorted((figure for holding in kept for figure in holding.figures), key=lambda figure: figure.start)
    _share_with_partners(account, held, len(kept))
    return held


def _one_for_each_offence(text: str, holdings: list[Holding]) -> list[Holding]:
    """A later sentence on the same offence speaks of a part, or repeats the whole."""
    weighing = [each for each in holdings if any(is_weighed(text, figure.end) for figure in each.figures)]
    if not weighing and (corrections := [each for each in holdings if each.corrects]):
        return corrections[-1:]
    sentences: dict[str | None, int] = {}
    for each in [*weighing, *holdings]:
        if each.offence:
            sentences.setdefault(each.offence, each.start)
    starts = set(sentences.values())
    if not starts or (weighing and not weighing[0].offence and len(starts) == 1):
        starts = {each.start for each in weighing or holdings[:1]}
    return [
        each
        for each in holdings
        if each.start in starts
        and (
            each.offence
            or each.start not in sentences.values()
            or COUNTS_TOO.search(text, each.figures[0].end, each.figures[-1].end + 40)
        )
    ]


def _holdings(account: Account, figures: Iterable[Figure], stage: Stage) -> Iterator[Holding]:
    text, attribution = account.text, account.attribution
    voice = VOICES.get(stage, Voice.COURT)
    for (start, end), group in groupby(figures, lambda figure: attribution.block_at(figure.start)):
        finds_offence = FINDS_OFFENCE.search(text, start, end)
        holding = None
        for figure in group:
            if attribution.voice_at(figure.start) is not voice:
                continue
            reach, limit = max(start, figure.start - SENTENCE_REACH), min(end, figure.end + SENTENCE_REACH)
            reach = max((anew.end() for anew in ANEW.finditer(text, reach, figure.start)), default=reach)
            verdict = VERDICT.search(text, figure.end, limit)
            if verdict and verdict["denied"] and verdict.start() - figure.end < DENIAL_REACH:
                continue
            clause = attribution.clause_start(figure.start)
            if CORRECTS.search(text, clause, figure.start) and not OF_ONE_COUNT.search(
                text, reach, figure.start
            ):
                yield Holding(start, None, [figure], corrects=True)
            elif (
                finds_offence
                and not ANSWERS.search(text, reach, figure.start)
                and (holding or not ATTEMPTED_PART.match(text, start, attribution.clause_end(figure.end + 2)))
            ):
                offence = verdict["offence"] if verdict and not verdict["more"] else None
                if not holding or holding.offence != offence:
                    yield (holding := Holding(start, offence, []))
                holding.figures.append(figure)


def _owned(account: Account, holding: Holding) -> Iterator[Figure]:
    text, clause_start = account.text, account.attribution.clause_start
    for _, group in groupby(of_subjects(account, holding.figures, holding.start), lambda figure: figure.who):
        first, *rest = likeliest(group)
        yield first
        yield from (f for f in rest if not LOSS.search(text, clause_start(f.start), f.end + len("的损失")))


def _share_with_partners(account: Account, held: Sequence[Figure], holdings: int) -> None:
    """The one total of a joint offence is also that of the accomplice, and of a company's manager."""
    if holdings != 1 or not held or not held[0].who or any(figure.who != held[0].who for figure in held):
        return
    text, (start, end) = account.text, account.attribution.block_at(held[0].start)
    owner = max((named.start for named in account.names.subjects(start, held[0].start)), default=start)
    offences = {verdict["offence"] for verdict in VERDICT.finditer(text, start, end)}
    if len(offences) == 1 and JOINTLY.search(text, start, end) and not OF_WHICH.search(text, start, end):
        # One who is named before the total's owner has a part of his own, unless it is the company.
        first = start if "单位" in text[start:owner] else owner
        who = tuple(dict.fromkeys([*held[0].who, *(account.names.participants(first, end) or ())]))
        for figure in held:
            figure.who = who


def of_subjects(account: Account, figures: Iterable[Figure], position: int) -> Iterator[Figure]:
    """Each with its owner. Those that are given "respectively" go to the owners in turn."""
    for who, group in groupby(_with_owners(account, figures, position), lambda figure: figure.who):
        own = list(group)
        reach = max(0, own[0].start - RESPECTIVELY_REACH)
        if len(own) > 1 and RESPECTIVELY in account.text[reach : own[0].start]:
            owners = who if who and len(who) == len(own) else _first_listed(account, own[0].start)
            for name, figure in zip(owners, own, strict=False) if len(owners) == len(own) else ():
                figure.who = (name,)
        yield from own


def _first_listed(account: Account, position: int) -> Sequence[str | None]:
    """Those whom the sentence names, in its order."""
    return account.names.participants(account.attribution.block_at(position)[0], position) or ()


def _with_owners(account: Account, figures: Iterable[Figure], position: int) -> Iterator[Figure]:
    """Without those that only break down the one before."""
    last: Figure | None = None
    for figure in figures:
        figure.who = account.attribution.owners(figure.start, figure.end)
        between = account.text[position : figure.start]
        if last and last.who == figure.who and OF_WHICH.search(between) and "；" not in between:
            continue
        is_other_drug = bool(last and last.kind != figure.kind)
        figure.is_listed = bool(last and (is_other_drug or is_listed(account.text, last.end, figure)))
        last, position = figure, figure.end
        yield figure
