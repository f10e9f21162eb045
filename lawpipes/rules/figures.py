"""Sums of money, weights and concentrations in the prose of judgments that are written in Han characters."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lawpipes.grounds import Drug
from lawpipes.rules.attribution import NEVER, Attribution, Statement
from lawpipes.rules.sums import Figure
from lawpipes.text.han_numerals import DIGIT, MYRIADS, UNITS, parse_numeral

LONGEST_NUMBER = 24
_SIGNS = "".join([*UNITS, *MYRIADS])
# "over 30,000": 3万余, 三万多, 30余万; "3,000": 3，000. It reads the text backwards.
_BACKWARDS = re.compile(
    rf"(?:{DIGIT}|[{_SIGNS}余餘多]|[.．点・](?={DIGIT})|(?<={DIGIT}{{3}})(?<!{DIGIT}{{4}})(?:[，,＋]|、(?=[\d〇一-九]{{1,3}}(?![.．\d])))(?={DIGIT}))+"
)
ROUGHLY = str.maketrans("＋", "，", "余餘多")
HAS_DIGIT = re.compile(f"{DIGIT}|[十拾]")
# The end of a word, or a longer number before a comma, runs into the number: 之一500元, 2018，500元
RUN_IN = re.compile(r"^(?:[^\d]+(?=\d)|\d{4,}[，、])")
# In Chinese 、 parts two numbers: an item's and its sum (1、500元), or a rough figure's ends (5、600元).
UP_TO_PAUSE = re.compile(r"^(?!\d(?:、\d{3}){2,}$).*\d、(?=[1-9１-９])")  # but not in 1、234、567
# Unless the first opens an item or goes on with a list, it may yet be typed for the comma of 12,500.
AFTER_THOUSANDS = re.compile(r"(?<![\d.、。；：\n])\d{1,3}、\d{3}(?![\d万萬、])")
PARTED = "、 was read as parting two numbers, and may mark thousands"
# What stands between two items: 500元、手机一部（价值500元）
LISTED = re.compile("[^，。；（]{0,12}[、和及][^，。；]{0,24}")
ADDED_UP = "it is the sum of several figures, and the court gives no total"
UNMARKED = "the wording does not mark this figure as the one that counts"
SCHEDULED = "a schedule may hold further figures"
FROM_BREATH = "it is converted from a breath test"
# Japan and Taiwan both set 0.25 mg in a litre of breath equal to 50 mg in 100 ml of blood.
BLOOD_PER_BREATH = 200
UNKNOWN_DRUG = "other"
KIND_REACH = 80
NUMBERED_NAME = re.compile(r"[1-9](?:[1-9]|0\.)")
NAME_REACH = 1500
ITEM_END = re.compile("[。；]")

Named = Sequence[tuple[str, int, int]]  # each drug that the text names: its kind, start and end


@dataclass(frozen=True)
class Measure:
    """How a language words one quantity. The patterns that look back are searched in the clause."""

    unit: re.Pattern[str]
    in_all: re.Pattern[str]
    sizes: Mapping[str, float] = field(default_factory=dict)  # of each unit that is not the plain one
    likely: re.Pattern[str] | None = None  # where some figures have it, the others are dropped
    unlikely: re.Pattern[str] = NEVER
    excluded_before: re.Pattern[str] = NEVER
    excluded_after: re.Pattern[str] = NEVER
    pause_groups: bool = False  # whether 、 marks thousands, as in Japanese


class Concentration(NamedTuple):
    pattern: re.Pattern[str]  # its group is the number
    size: float  # in mg in 100 ml of blood


def number_before(
    text: str, end: int, parse: Callable[[str], float | None] = parse_numeral, pause_groups: bool = False
) -> tuple[int, float] | None:
    """The start and the value of the number that ends at `end`. Units are rare, and digits are not."""
    match = _BACKWARDS.match(text[end - LONGEST_NUMBER if end > LONGEST_NUMBER else 0 : end][::-1])
    if not match:
        return (
            (end - 1, 0.5) if text.endswith("半", 0, end) and text.startswith(("斤", "公斤"), end) else None
        )
    numeral = match[0][::-1]
    if "、" in numeral and not pause_groups:
        numeral = UP_TO_PAUSE.sub("", numeral)
    if text[end - len(numeral) - 1] == "某" and _ends_a_name(text, end - len(numeral), numeral):
        numeral = numeral[1:]
    if numeral.isascii() and numeral.count(".") < 2 and "," not in numeral:
        value: float | None = float(numeral)
    else:
        numeral = RUN_IN.sub("", numeral).lstrip("余餘多")
        value = parse(numeral.translate(ROUGHLY)) if HAS_DIGIT.search(numeral) else None
    return (end - len(numeral), value) if value else None


def is_parted(text: str, start: int) -> bool:
    """Whether the number that starts here may be the last group of a longer one."""
    return text.endswith("、", 0, start) and bool(AFTER_THOUSANDS.search(text, max(0, start - 4), start + 4))


def _ends_a_name(text: str, start: int, numeral: str) -> bool:
    """Publishers number the names that they mask, so 王某15000元 may be 王某1 and 5,000 yuan."""
    if start < 2 or not NUMBERED_NAME.match(numeral):
        return False
    around = text[max(0, start - NAME_REACH) : start + NAME_REACH]
    return any(
        not rest[:1].isdigit() and rest[:1] not in ".万"
        for rest in around.split(text[start - 2 : start + 1])[1:]
    )


def find_figures(
    attribution: Attribution, measure: Measure, start: int, end: int, named: Named = ()
) -> Iterator[Figure]:
    text = attribution.text
    for unit in measure.unit.finditer(text, start, end):
        number = number_before(text, unit.start(), pause_groups=measure.pause_groups)
        if not number or measure.excluded_after.match(text, unit.end()):
            continue
        first, value = number
        clause = attribution.clause_start(first)
        if not measure.excluded_before.search(text, clause, first):
            is_marked = not measure.likely or measure.likely.search(text, clause, unit.end() + 12)
            yield Figure(
                first,
                unit.end(),
                float(value * measure.sizes.get(unit[0], 1)),
                is_total=bool(measure.in_all.search(text, clause, first)),
                is_likely=bool(is_marked and not measure.unlikely.search(text, clause, unit.end() + 2)),
                is_parted=is_parted(text, first),
                kind=_kind(text, named, clause, first, unit.end()),
            )


def _kind(text: str, named: Named, clause: int, start: int, end: int) -> str | None:
    """The drug named just after the weight, else before it in its clause, else the nearest."""
    index = bisect_left(named, end, key=lambda drug: drug[1])
    before, after = named[max(0, index - 1) : index], named[index : index + 1]
    if after and after[0][1] <= end + 3 and not (before and before[0][2] >= start - 3):
        return after[0][0]
    # An item of a list names its own drug, even in an earlier clause.
    ends_item = before and text.startswith("；", end) and not ITEM_END.search(text, before[0][2], start)
    if before and (before[0][1] >= clause or ends_item or not after or after[0][1] > end + KIND_REACH):
        return before[0][0]
    return after[0][0] if after else None


def is_listed(text: str, last_end: int, figure: Figure) -> bool:
    """Whether it is the next item of a list, after the figure that ends at `last_end`."""
    return not figure.is_total and bool(LISTED.fullmatch(text, last_end, figure.start))


def likeliest(figures: Iterable[Figure]) -> list[Figure]:
    listed = list(figures)
    return [figure for figure in listed if figure.is_likely] or listed


def total_statements(ground: str, name: str | None, figures: Sequence[Figure]) -> Iterator[Statement]:
    """`ground` is "amount" or "drugs"."""
    doubt = ADDED_UP if len(figures) > 1 else None
    if not doubt and not all(figure.is_likely for figure in figures):
        doubt = UNMARKED
    return figure_statements(ground, name, figures, doubt)


def figure_statements(
    ground: str, name: str | None, figures: Sequence[Figure], doubt: str | None
) -> Iterator[Statement]:
    for figure in figures:
        value: object = figure.value
        if ground == "drugs":
            value = [Drug(item.kind or UNKNOWN_DRUG, item.value) for item in figure.items()]
        doubted = PARTED if figure.is_parted else doubt
        yield Statement(ground, figure.start, figure.end, value, who=(name,), part=True, doubt=doubted)


def unweighed(named: Named, names: Iterable[str | None]) -> Iterator[Statement]:
    """The drug of those for whom no weight is given."""
    if named and (who := tuple(names)):
        kind, start, end = named[0]
        yield Statement("drugs", start, end, [Drug(kind, None)], who=who)


def find_concentrations(
    attribution: Attribution, wordings: Iterable[Concentration], end: int
) -> Iterator[Statement]:
    """A test of the blood wins over one of the breath."""
    for pattern, size in wordings:
        is_breath = size == BLOOD_PER_BREATH
        for match in pattern.finditer(attribution.text, 0, end):
            if value := parse_numeral(match[1]):
                who = attribution.owners(*match.span())
                doubt = FROM_BREATH if is_breath else None
                yield Statement(
                    "blood_alcohol",
                    *match.span(),
                    round(value * size, 3),
                    who=who,
                    rank=-is_breath,
                    doubt=doubt,
                )
