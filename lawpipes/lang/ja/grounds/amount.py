"""The sum that a defendant took, gave as a bribe or evaded.

A statement of facts also holds debts, prices, lies and demands. So a sum counts only where the verb that
governs it is one of taking, and the total is checked against the one in the reasons for the sentence.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from lawpipes.lang.ja.grounds.account import COUNT, People, in_first_sentence
from lawpipes.lang.ja.grounds.parts import Part, Tells
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.counts import Counts
from lawpipes.rules.figures import ADDED_UP, SCHEDULED, Measure, figure_statements, find_figures, is_listed
from lawpipes.rules.findings import Convicts
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.sums import Figure, addends, by_owner

OTHER_TOTAL = "the court also gives another total"
NOT_READ = "the court names sums, but none was read as this defendant's"
FROM_OUTLINE = "it is read from the court's outline of the case, not from a statement of facts"

# Of one count's sums, only those with the highest kind of verb count.
NOT_TAKEN, GIVEN, DAMAGED, MOVED, TAKEN, BRIBED = range(6)
_VERBS = {
    # "gave", "received", of a bribe: 供与, 収受
    BRIBED: "供与 収受 賄賂を",
    # "stole", "robbed", "swindled", "extorted", "embezzled", "evaded", "had them hand over", "pay in"
    TAKEN: "窃取 盗[みんむも] 万引 持ち[去出] 抜き取 ひったく 強[取奪] 奪[いっつうお] 詐取 騙取 だまし取"
    " 騙し取 喝取 脅し取 横領 着服 免れ ほ脱 脱税 交付(?:させ|を受け) 不正に?受給 入金(?:させ|を受け)"
    " 送金(?:させ|を受け) 振り?込(?:ませ|みを受け|を受け) 支払わせ 財産上の損害 利益を得"
    " 提供(?:させ|を受け) 還付(?:させ|を受け(?!ることと))",
    # "withdrew", "remitted", "spent", "lent", "borrowed", "caused a loss", "received"
    MOVED: "引き?出し 払い?戻し 振り込[みん] 入金し 送金し 振替 費消 流用 支出 貸し付け 借り受け"
    " 損害を(?:加|与|被|負) 受け取[りっ] 受領 買い受け 譲り受け",
    # "handed over", "entertained": a bribe, if the count says so
    GIVEN: "交付し 手渡し 接待 贈[与っり] 負担",
    # A lie, a demand or a plan: "saying", "demanded", "in order to"; or any other predicate, or the end
    NOT_TAKEN: "旨 など?と うそ 嘘 要求 請求(?!書) 申請し であ[るりっ] とする にもかかわらず のうち 。 」"
    " もって(?![^。]{0,20}賄賂) よって し(?<![出戻渡]し)[、た] した させ され(?![たて]) なった 考え 企て",
}
VERBS = Lexicon({kind: verbs.split() for kind, verbs in _VERBS.items()})
VERB_REACH = 300
# "and gained the same sum": 同額の財産上不法の利益を得た
SAME_SUM = re.compile("[^。円]*?同額(?:相当)?の財産上")
# "and so gave a bribe": もって賄賂を供与した
BRIBE = re.compile("[^。]*?賄賂を")
# "the damage, estimated at": 損害見積額合計
DAMAGE = re.compile("(?:損害|被害|修理)[^、円]*$")
# "tried to", "in order to": だまし取ろうと, 交付させようと, 窃取する目的で
ONLY_TRIED = re.compile("(?:[しせ]?よ|[ろおそ])?うと|する(?:目的|ため|こと)")
# "of which": うち１２００万円を着服し
OF_WHICH = re.compile("(?<![(の])(?:その)?うち[^、円]{0,8}$")
# "the said": 前記現金; "thereby": もって
SAID_BEFORE = re.compile("(?:[前上]記|同|その|もって)[^、]{0,24}$")
# "and the declared tax": the sum is one side of a difference, 正規の税額３００万円と申告税額との差額
SUBTRACTED = re.compile("[)]?と(?!とも|共に|[^、。]{0,20}(?:時価|相当))")
MONEY = Measure(
    unit=re.compile("円"),
    pause_groups=True,
    # "in all": 合計
    in_all=re.compile("(?:合計|総額|総計|計)[^円]{0,14}$"),
    # "a head": １人当たり; "(of which": (うち; "a balance of": 残高; "as a reward", "for a price of"
    excluded_before=re.compile("(?:当たり|あたり|単価|残高|限度額|月額|１口)[約金]?$|[(](?:その)?うち[^)]*$"),
    # "or more", "note", "coin", "each"
    excluded_after=re.compile("以[上下]|札|硬貨|紙幣|玉|券|ずつ"),
)
# "This is a case in which": only there is a sum the crime's, where the offence is not one of property
OUTLINE = re.compile("本件は、|事実の要旨は")
SCHEDULE = re.compile("別[表紙]|一覧表")
# "the loss", "the sum taken", "the tax evaded", "the bribe": what a court calls the whole
WHOLE = re.compile(
    "(?:被害|損害|詐取|横領|着服|窃取|ほ脱|脱|賄賂|収賄|贈賄|供与|受給|補助金|給付金)の?(?:金|税|総|合計){0,2}額"
    "(?:の?合計|の?総額)?[はがも]?[、]?[^、。円]{0,14}$|被害[はがも]、?(?:合計|総額)[^、。円]{0,6}$"
)
# Of only some counts or some of the loss: 判示第１の被害額, 現金だけでも, 未回復の
PARTIAL = re.compile("第[0-9０-９一-九]|だけ|のみ|限っ|うち|未回復|残る|実質|[①-⑳]|同種|量刑傾向")
# "over", "nearly": ５０万円余り, ５０万円近く
ROUNDED = re.compile("余|以上|近[くい]|[をに]?(?:超|上回)|弱|強|程度|もの")
ROUNDING = 0.005


class Sums:
    """Those of the facts, and those that the reasons for the sentence name."""

    def __init__(
        self, attribution: Attribution, parts: Sequence[Part], people: People, convicts: Convicts
    ) -> None:
        self.text = text = attribution.text
        self.convicts = convicts
        facts = [part for part in parts if part.tells == Tells.FACTS]
        weighing = [part for part in parts if part.tells in (Tells.SENTENCING, Tells.ANYTHING)]
        wording = "".join(text[start:end] for start, end, _ in facts)
        self.has_schedule, self.was_tried = bool(SCHEDULE.search(wording)), "遂げ" in wording
        least = DAMAGED if convicts.with_amounts else TAKEN
        taken = [figure for part in facts for figure in _taken(attribution, part, people, least)]
        self.is_from_facts = bool(taken)
        if not taken and (self.has_schedule or "円" not in wording):
            told = next(filter(None, (_taken(attribution, part, people, TAKEN) for part in weighing)), [])
            told = in_first_sentence(attribution, told) if convicts.families else told
            if told and (convicts.with_amounts or OUTLINE.search(text, *attribution.block_at(told[0].start))):
                taken = told
        if not (taken or convicts.with_amounts):
            weighing = []
        said = [
            figure for start, end, _ in weighing for figure in find_figures(attribution, MONEY, start, end)
        ]
        self.wholes = by_owner(_wholes(attribution, said), convicts.names)
        self.owned = by_owner(taken, convicts.names)
        self.checks = said
        self.has_any = bool(taken or self.wholes or ("円" in wording and not self.was_tried))

    def of(self, name: str | None) -> tuple[list[Figure], str | None]:
        """The figures that add up to the amount, and any doubt."""
        figures = addends(self.owned.get(name, ()))
        whole = max(self.wholes.get(name, ()), key=lambda figure: figure.value, default=None)
        if not figures:
            if name not in self.convicts.with_amounts or not self.has_any:
                return [], None
            return ([whole], FROM_OUTLINE) if whole and not self.was_tried else ([], NOT_READ)
        total = sum(figure.value for figure in figures)
        if self.is_from_facts and any(_rounds_to(self.text, figure, total) for figure in self.checks):
            return figures, None
        if whole and not _rounds_to(self.text, whole, total):
            may_lack_some = self.has_schedule or not self.is_from_facts
            is_of_more = may_lack_some and whole.value > total and len(self.owned) == 1
            return [whole] if is_of_more else figures, OTHER_TOTAL
        if not self.is_from_facts and self.convicts.families:
            return figures, FROM_OUTLINE
        if len(figures) > 1:
            return figures, ADDED_UP
        return figures, SCHEDULED if self.has_schedule and not figures[0].is_total else None


def find_amounts(
    attribution: Attribution, parts: Sequence[Part], people: People, convicts: Convicts
) -> Iterator[Statement]:
    if "円" not in attribution.text:
        return
    sums = Sums(attribution, parts, people, convicts)
    for name in convicts.names:
        figures, doubt = sums.of(name)
        yield from figure_statements("amount", name, figures, doubt)
        if doubt and not figures:
            yield Statement("amount", 0, 0, None, who=(name,), doubt=doubt)


def _taken(attribution: Attribution, part: Part, people: People, least: int) -> list[Figure]:
    text = attribution.text
    counts = Counts(text, part.start, part.end, COUNT, people.doers)
    figures = find_figures(attribution, MONEY, part.start, part.end)
    by_kind: dict[int, list[Figure]] = {}
    for _, group in groupby(figures, counts.start_of):
        governed = list(_governed(text, list(group), part.end))
        best = max((kind for kind, _ in governed), default=NOT_TAKEN)
        by_kind.setdefault(best, []).extend(figure for kind, figure in governed if kind == best)
    kinds = [kind for kind in by_kind if kind >= max(least, MOVED)] or [DAMAGED] * (least == DAMAGED)
    taken = sorted((f for kind in kinds for f in by_kind.get(kind, ())), key=lambda figure: figure.start)
    return list(counts.with_doers(_new(text, taken)))


def _governed(text: str, figures: list[Figure], end: int) -> Iterator[tuple[int, Figure]]:
    """Each sum of one count with the kind of its verb. Those of one verb are one act."""
    for figure, following in zip(figures, [*figures[1:], None], strict=True):
        reach = min(end, figure.end + VERB_REACH)
        kind, figure.act, last = _verb(text, figure.end, reach)
        is_means = kind == MOVED and _verb(text, last, min(reach, last + 12))[0] == TAKEN  # 引き出して窃取
        if is_means or SAME_SUM.match(text, figure.end, reach):
            kind = TAKEN
        elif kind in (GIVEN, MOVED) and BRIBE.match(text, last, reach):
            kind = BRIBED
        elif (
            DAMAGE.search(text, max(0, figure.start - 12), figure.start)
            and "損壊" in text[figure.end : reach]
        ):
            kind = DAMAGED
        is_split = following and OF_WHICH.search(text, figure.end, following.start)
        if kind and not (is_split or ONLY_TRIED.match(text, last) or SUBTRACTED.match(text, figure.end)):
            yield kind, figure


def _verb(text: str, start: int, end: int) -> tuple[int, int, int]:
    """The next verb that is not in a later bracket or part of a noun: 不正に受給した給付金"""
    for kind, first, last in VERBS.find(text, start, end):
        if text.count("(", start, first) <= text.count(")", start, first):
            return kind, first, last
    return NOT_TAKEN, start, start


def _new(text: str, figures: list[Figure]) -> Iterator[Figure]:
    seen: set[float] = set()
    last = None
    for figure in figures:
        if figure.value in seen and SAID_BEFORE.search(text, max(0, figure.start - 30), figure.start):
            continue
        figure.is_listed = last is not None and last.act == figure.act and is_listed(text, last.end, figure)
        seen.add(figure.value)
        last = figure
        yield figure


def _wholes(attribution: Attribution, said: Sequence[Figure]) -> Iterator[Figure]:
    text, last_end = attribution.text, 0
    for figure in said:
        reach = max(attribution.block_at(figure.start)[0], figure.start - 40)
        # One sentence may go on to another defendant's: 被害額は、Ａの分が合計５万円、Ｂの分が合計９万円
        goes_on = figure.is_total and last_end > reach
        is_whole = WHOLE.search(text, reach, figure.start) or (
            goes_on and "被告" in text[last_end : figure.start]
        )
        if is_whole and not PARTIAL.search(text, reach, figure.start):
            last_end = figure.end
            if attribution.names_owner(figure.start, figure.end):
                figure.who = attribution.owners(figure.start, figure.end)
            yield figure


def _rounds_to(text: str, figure: Figure, total: float) -> bool:
    """約３５０万円 stands for 3,498,000, and ５０万円余り for 560,000."""
    is_rough = text.endswith("約", 0, figure.start) or ROUNDED.match(text, figure.end)
    digits = str(int(figure.value))
    last_place = 10 ** (len(digits) - len(digits.rstrip("0")))
    slack = min(last_place, figure.value / 5) if is_rough else 0
    return abs(figure.value - total) <= max(slack, ROUNDING * total)
