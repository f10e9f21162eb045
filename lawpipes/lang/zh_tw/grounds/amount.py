"""The value of what a defendant took."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from lawpipes.lang.zh.traditional import folded, folded_pattern
from lawpipes.lang.zh_tw.grounds.account import COUNT, WORDING, Part, tellings
from lawpipes.lang.zh_tw.schedules import FRAME_END, HEADING, SENTENCES, framed_cells
from lawpipes.rules.attribution import Attribution, Statement
from lawpipes.rules.counts import Counts
from lawpipes.rules.figures import (
    ADDED_UP,
    SCHEDULED,
    UNMARKED,
    Measure,
    figure_statements,
    find_figures,
    is_listed,
    likeliest,
)
from lawpipes.rules.findings import Convicts
from lawpipes.rules.lexicon import Lexicon
from lawpipes.rules.names import Names
from lawpipes.rules.sums import Figure, addends, by_owner

FROM_SCHEDULE = "it is the sum of the figures in a schedule"
FROM_REASONS = "it is read from the reasons, not from a statement of facts"
CORRECTED = "the court corrects the indictment's figures"
BY_THE_PIECE = "a price may be for each of several things"

MONEY = Measure(
    unit=folded_pattern("元"),
    in_all=folded_pattern("(?:共(?![同犯乘])|合計|總)[^元、]{0,16}$"),
    # "worth": 價值; "cash": 現金; "stole": 竊得; "remitted": 匯款
    likely=folded_pattern(
        "價值|[約市共]值|價格[：為]|現金|市價|售價|[竊搶詐騙盜][得取奪走領]|侵占|匯[款入]|轉帳|內[有含裝]|零錢|[共合]計"
        "|總[價計值]|犯罪所得"
    ),
    # "sold for": 變賣; "compensated": 賠償; "fine": 罰金; "seized": 扣得; "of which": 其中; "some": 數十元;
    # "the indictment wrongly has": 起訴書誤載為
    excluded_before=folded_pattern(
        "(?:變賣|[販出]售|賣[得予給]|典當|得款|報酬|面額|[月日時]薪|薪水|月收入)(?:(?!價值|[約共]值|售價)[^，])*$|分得|賠償|罰金|扣得|查扣"
        "|[數幾]$|其中|其餘|花用|[剩尚]餘|(?:美[金元]|[港日]幣|人民幣)$|修[理復]|以(?:新臺幣)?(?:（下同）)?$|(?:誤[載繕認]|書[所記原]載)[^元]{0,12}$"
    ),
    excluded_after=folded_pattern(
        "[之的]?(?:代價|價格|報酬|債務|欠款)|折算|以[上下]|(?:硬幣|紙鈔|鈔票?)[共計\\d]"
    ),
)
# "stole", "robbed", "handed over", "worth"; and "sold", "seized", "shared", "gave back". After one of the
# second kind, sums are the loot again, until the next of the first.
_TAKES = (
    "竊[取得] 搶[奪得走] 強[盜取] 詐[得取騙] 侵占 取[走得] 拿[取走] 交付 匯 轉帳 盜[領刷]"
    " 提領 搬[取運] 售價 市價 價值"
)
_DISPOSES = "變賣 出賣 典當 扣得 查扣 查獲 朋分 分得 返還 交[與予還] 花用"
TURNS = Lexicon({True: folded(_TAKES).split(), False: folded(_DISPOSES).split()})
# Another time opens another act: 復於同月3日, 15時許
TIME = folded_pattern(r"於[^，。]{0,16}?\d[日時]")
# "the said": 上開現金
SAID_BEFORE = folded_pattern("(?:[上前][開揭述]|該|所[竊搶]得)[^，、]{0,20}$")
# "each": 每罐價值83元, 價值各約2000元; but not before a list of prices: 價值各為60元、46元
EACH = folded_pattern("每[^，、]{0,16}$|(?:價值?[各均]|各價值)[^，、]{0,12}$")
# Equal payments, and then their total: 分別匯款3,000元（合計6,000元）
BRACKETED_TOTAL = folded_pattern("（[合共總]?計?為?")
# "each time he stole": 均徒手竊取, 各竊取
EACH_TIME = folded_pattern("[均各](?:以?徒手)?竊[取得]")
# An offence of gain, by the words of the order. Forgery alone has no amount.
FORGES = folded_pattern("[偽變]造|登載不實")
OF_GAIN = folded_pattern("[竊盜搶詐贓賄貪]|侵占|取財|背信|得利|洗錢|犯如?附表|附表[^。]{0,12}之罪")
# A total of all that the act took, and not of one kind of goods: ，共計3000元; 損失總計
OF_ALL = folded_pattern("(?:，(?:以上|前[開揭]物品)?|損失)(?:[共合總]計|共|總?價值[共合總]計)[^，（]{0,12}$")
# Where sums are also asked for or owed: "demanded", "a promissory note", "a debt", "lied"
DEALINGS = folded_pattern("要求|索[取討賠]|本票|債|借[款貸據]|欠|佯|詐|偽造")
# "is corrected to": 更正為
CORRECTS = folded_pattern("(?:更正|補充)[^。]{0,200}元")
# Where the facts are only cited, the reasons may still value "what was stolen": 所竊得之皮夾（內含現金500元）
LOOT = folded_pattern(
    r"(?:[竊詐搶][得取奪]|所竊|犯罪所得)(?:[^，。；]|，(?=\d{3}|價值|內[有含])){0,60}元[^，。；]*"
)
# "we adopt", "as in": 引用起訴書, 與起訴書之記載相同
CITES = folded_pattern("引用|記載相同|如附件")
# "two packets (139 each)": 2包（售價每包139元）
PIECES = folded_pattern(r"(?<![\d.])(\d{1,3})(\D)[，（【]+[^，、（\d]{0,4}每\2[^，、\d]*$")
# Goods are valued where they are first told: 價值155元
VALUED = folded_pattern("價值|[售市]價")
# What became of one item, in brackets: （已遭花用）
ASIDE = folded_pattern("（[已業均][^）]*$")
LONGEST_RUN = 30
LONGEST_ACT = 400


def find_amounts(
    attribution: Attribution, parts: Sequence[Part], names: Names, convicts: Convicts
) -> Iterator[Statement]:
    text, wanted = attribution.text, convicts.with_amounts
    if not wanted:
        return
    orders = [part for part in parts if part.label == "order"]
    if orders and FORGES.search(text, *orders[0][:2]) and not OF_GAIN.search(text, *orders[0][:2]):
        return
    figures, doubt = _best_telling(attribution, parts, names)
    owned = by_owner(figures, wanted)
    for name in filter(owned.__contains__, wanted):
        own = owned[name]
        # Of an offence that is unknown, only the wording can tell that a figure is its measure.
        if convicts.families and not convicts.families[name] and not own[0].is_likely:
            continue
        doubted = doubt or _doubt(text, own, are_several=len(convicts.names) > 1)
        yield from figure_statements("amount", name, own, doubted)


def _best_telling(
    attribution: Attribution, parts: Sequence[Part], names: Names
) -> tuple[list[Figure], str | None]:
    text = attribution.text
    facts = tellings(text, parts)
    corrects = {part for part in facts if part.label != "indictment" and CORRECTS.search(text, *part[:2])}
    cites_schedule = any(text.find("附表", start, end) >= 0 for start, end, _ in facts)
    has_indictment = any(part.label == "indictment" for part in facts)
    # A court that adopts the indictment quotes only what it corrects.
    for part in sorted(facts, key=lambda part: has_indictment and part in corrects):
        if figures := _taken(attribution, part.start, part.end):
            counts = Counts(text, part.start, part.end, COUNT, names.participants)
            is_partial = text.find("附表", part.start, part.end) >= 0 and not _is_closed(text, figures)
            is_corrected = any(CITES.search(text, *other[:2]) for other in corrects)
            doubt = CORRECTED if is_corrected else SCHEDULED if is_partial else None
            return list(counts.with_doers(figures)), doubt
    if cites_schedule and (figures := list(_in_schedule(text, parts[0].end))):
        return figures, FROM_SCHEDULE
    loot = (m for start, end, label in parts if label != "order" for m in LOOT.finditer(text, start, end))
    return next(filter(None, (_taken(attribution, *match.span()) for match in loot)), []), FROM_REASONS


def _is_closed(text: str, figures: Sequence[Figure]) -> bool:
    """The facts give the whole of what the schedule lists: 如附表所示之物（價值共500元）"""
    return len(figures) == 1 and (
        figures[0].is_total or "附表" in text[max(0, figures[0].start - 50) : figures[0].start]
    )


def _taken(attribution: Attribution, start: int, end: int) -> list[Figure]:
    """Each sum once: no item beside its total."""
    text = attribution.text
    kept: list[Figure] = []
    figures = likeliest(find_figures(attribution, MONEY, start, end))
    for figure in _unrepeated(
        attribution, _in_acts(text, start, figures), bool(DEALINGS.search(text, start, end))
    ):
        if figure.is_total:
            del kept[len(kept) - _items_before(text, kept[-LONGEST_RUN:], figure) :]
        kept.append(figure)
    for figure in kept:
        if pieces := PIECES.search(text, max(0, figure.start - 40), figure.start):
            figure.value *= 1 if figure.is_total else int(pieces[1])
    return _without_later_items(kept)


def _in_acts(text: str, start: int, figures: Iterable[Figure]) -> Iterator[Figure]:
    """Those that are taken, each with the start of its act."""
    act, is_taking, read_to = start + 1, True, start
    for figure in figures:
        openings = [m.start() for opens in (TIME, COUNT) for m in opens.finditer(text, read_to, figure.start)]
        if openings:
            act = max(openings) + 1
        is_taking = is_taking or bool(COUNT.search(text, read_to, figure.start))
        for turn, at, _ in TURNS.find(text, read_to, figure.end + len("元交付")):
            if turn or not (at >= figure.end or ASIDE.search(text, max(0, at - 12), at)):
                is_taking = turn
        figure.act, figure.is_listed = act, is_listed(text, read_to, figure)
        read_to = figure.end
        if is_taking:
            yield figure


def _unrepeated(attribution: Attribution, figures: Iterable[Figure], has_dealings: bool) -> Iterator[Figure]:
    """Two thefts may take the same sum, but a dealing names its sum as it is asked for, and again as paid."""
    text = attribution.text
    seen: dict[float, Figure] = {}
    told: set[str] = set()
    for figure in figures:
        telling = text[max(figure.act, figure.end - LONGEST_ACT) : figure.end]
        earlier = seen.get(figure.value)
        seen[figure.value] = figure
        if earlier and not figure.is_listed:
            is_same_count = has_dealings and not COUNT.search(
                text, earlier.end, min(figure.start, earlier.end + LONGEST_ACT)
            )
            is_said = SAID_BEFORE.search(text, attribution.clause_start(figure.start), figure.start)
            is_valued = (
                VALUED.search(text, max(0, figure.start - 16), figure.start) and earlier.act != figure.act
            )
            if not is_valued and (
                is_said or (not figure.is_total and (earlier.act == figure.act or is_same_count))
            ):
                continue
        if telling not in told:
            told.add(telling)
            yield figure


def _items_before(text: str, kept: Sequence[Figure], total: Figure) -> int:
    """How many of the last figures a total stands for."""
    for count, running in enumerate(accumulate(figure.value for figure in reversed(kept)), 1):
        if running == total.value and (count > 1 or kept[-1].act == total.act):
            return count
    own = [figure for figure in kept if figure.act == total.act]
    if not own:
        return 0
    is_price = _is_each(text, own[-1]) or BRACKETED_TOTAL.fullmatch(text, own[-1].end, total.start)
    if is_price and total.value % own[-1].value == 0:
        return 1
    of_all = OF_ALL.search(text, max(0, total.start - 30), total.start)
    # After another total, a comma may as well lead to the total of the next goods.
    if not of_all or (of_all[0].startswith("，") and any(figure.is_total for figure in own)):
        return 0
    total.is_likely = False
    return len(own) if total.value > sum(figure.value for figure in own) else 0


def _without_later_items(figures: list[Figure]) -> list[Figure]:
    items = {
        item.start
        for total in addends(figures)
        for item in total.parts
        if total.is_total and item.start > total.start and item.act == total.act
    }
    return [figure for figure in figures if figure.start not in items]


def _is_each(text: str, figure: Figure) -> bool:
    is_listed_price = text.startswith("、", figure.end) and text[figure.end + 1 : figure.end + 2].isdigit()
    return (
        not figure.is_total
        and not is_listed_price
        and bool(EACH.search(text, max(0, figure.start - 24), figure.start))
    )


def _doubt(text: str, figures: Sequence[Figure], are_several: bool) -> str | None:
    """A list of thefts, each with its value, adds up safely. Dealings and shares do not."""
    if any(_is_each(text, figure) for figure in figures) or EACH_TIME.search(
        text, max(0, figures[0].start - 60), figures[0].start
    ):
        return BY_THE_PIECE
    if not all(figure.is_likely for figure in figures):
        return UNMARKED
    reach = (max(0, figures[0].start - 200), figures[-1].end + 20)
    if len(figures) > 1 and (are_several or DEALINGS.search(text, *reach)):
        return ADDED_UP
    return None


def _in_schedule(text: str, start: int) -> Iterator[Figure]:
    """Of the first framed schedule that has any. A frame scatters a cell's words, so each is read apart."""
    while heading := HEADING.search(text, start):
        found, start = False, heading.end()
        if not text.startswith("┌", start):
            continue
        start = closed.end() if (closed := FRAME_END.search(text, start)) else len(text)
        for _, cell in framed_cells(text, "", heading.end()):
            words = cell.words(text)
            if "元" in words and not SENTENCES.search(words):
                for figure in _taken(
                    Attribution(words, WORDING, lambda *_: (), has_several=False), 0, len(words)
                ):
                    figure.start, figure.end = cell.offsets[figure.start], cell.offsets[figure.end - 1] + 1
                    found = True
                    yield figure
        if found:
            return
