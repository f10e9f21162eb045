"""The schedules (附表) to which an order leaves its counts: which rows it cites, and what their cells say."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from unicodedata import numeric

from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.phrases import ASIDE, COUNT, INDICTMENT
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import parse_ordinal

MOST_ROWS = 2000
LONGEST_TITLE = 120

_NUMBER = rf"(?:（?{COUNT}）?|[㈠-㈩①-⒛])"
_LABEL = rf"(?:{_NUMBER}(?:之{COUNT})?|[甲乙丙丁A-D])"
_ROW = rf"{_NUMBER}(?:[之\-－]{COUNT})?"
_TO = "至到~～"
# "schedules 1 and 2", "schedule 1, rows 1 to 3 and 5": 附表一、二, 附表一編號1至3、5
CITATION = folded_pattern(
    rf"附表(?P<labels>{_LABEL}(?:[、及與{_TO}]{_LABEL})*+)?[{ASIDE}之各\ue000-\uf8ff]*+"
    rf"(?:編號(?P<rows>{_ROW}(?:號?{ASIDE}*+[、及與，和{_TO}](?:編號)?{_ROW}(?![罪次]))*+))?"
)
# One of a list, or the end of a run: 編號3, 至5; and the parts of its number: 二之一
LISTED = folded_pattern(rf"([{_TO}]?)(?:編號)?({_LABEL}(?:[\-－]{COUNT})?)")
PART = folded_pattern(rf"{COUNT}|[㈠-㈩①-⒛甲乙丙丁A-D]")
# A schedule's heading, up to its frame or its first column: 附表一：┌, 附表（民國）：編號犯罪事實
# It may be called an annex (附件).
HEADING = folded_pattern(
    rf"(?:(?<![如即見詳及、於之決書])|(?=附表.{{0,3}}[：┌]))附(?:表|件(?=：?(?:┌|編號(?!{_NUMBER}))))"
    rf"(?P<label>{_LABEL})?(?![所之編]?[示載]|編號{_NUMBER})"
    rf"(?:(?:(?!附表)[^┌│。]){{0,{LONGEST_TITLE}}}(?=┌)"
    rf"|(?:（[^（）。]{{0,40}}）)?(?:(?!附表)[^。，]){{0,40}}?(?=(?:編號|項次|序號)(?!{_NUMBER}|[所之欄「各]))|】?：)"
)
# What follows the schedules: statutes (附錄), the indictment (起訴書), or the judgment below with its own
AFTER_SCHEDULE = folded_pattern(rf"附錄|(?:論罪|所犯)[^。]{{0,4}}法條(?:全文)?：|中華民國刑法第|{INDICTMENT}")
# "... Court, criminal judgment": 法院刑事判決
JUDGMENT_BELOW = folded_pattern("法院刑事(?:簡易)?判決")
# A row's number: 1. or 一、
ROW_NUMBER = folded_pattern(rf"{_NUMBER}[.、]?")
# A number where a row may have ended: after a full stop, a term (參月), a rate (折算1日) or a forfeiture
AFTER_ROW = folded_pattern(
    "(?:(?<=。)|(?<=[壹貳參肆伍陸柒捌玖拾][年月日])|(?<=算1日)|(?<=沒收|價額))"
    r"(?:\d+|[一二三四五六七八九十]{1,3}|[㈠-㈩①-⒛])"
)
# The corners and bars of a frame, by the directions in which their lines go
UP, DOWN, RIGHT = "│├┼┤└┴┘", "│├┼┤┌┬┐", "├┼┬┌└┴"
GLYPH = re.compile("[│├┼┤└┴┘┌┬┐]")
# A frame may go on overleaf: ┘（續上頁）┌
FRAME_END = re.compile("┘(?![^┘。附]{0,12}┌)")
# A cell that sentences: 處拘役, 有期徒刑參月
SENTENCES = folded_pattern("徒刑|拘役|罰金|死刑|免刑")
# The column of this court's order, beside that of the court below: 本院主文, 原判決主文
THIS_COURT, COURT_BELOW = folded_pattern("本院"), folded_pattern("原審|原判決|第一審")
# Where the columns' titles have ended: at "is guilty of" (犯), but not "the facts" (犯罪事實, 犯行)
FIRST_VERDICT = folded_pattern("(?<!所)犯(?![罪行])|。")


@dataclass
class Cell:
    schedule: str
    row: str | None
    offsets: list[int] = field(default_factory=list)  # of its characters, which a frame scatters
    has_older_twin: bool = False  # it runs on from the sentence of the court below

    def words(self, text: str) -> str:
        return "".join([text[offset] for offset in self.offsets])


def cited_rows(words: str) -> dict[str, set[str] | None]:
    """The rows that `words` cite, by their schedule's label. None is all of them."""
    cited: dict[str, set[str] | None] = {}
    for citation in CITATION.finditer(words):
        for label in _expanded(citation["labels"] or "") or [""]:
            if citation["rows"]:
                cited[label] = (cited.get(label) or set()) | set(_expanded(citation["rows"]))
            else:
                cited.setdefault(label, None)
    return cited


def is_cited(row: tuple[str, str | None], cited: dict[str, set[str] | None]) -> bool:
    """An order that says only "the schedule" means any."""
    label = row[0] if row[0] in cited else ""
    rows = cited.get(label)
    return label in cited and (
        rows is None or row[1] is None or bool({row[1], row[1].partition("-")[0]} & rows)
    )


def find_cells(clean: CleanText, start: int) -> list[Cell]:
    """The cells that sentence, in all the schedules after `start`."""
    text = clean.text
    below = JUDGMENT_BELOW.search(text, start)
    stop = below.start() if below else len(text)
    headings = list(HEADING.finditer(text, start, stop))
    cells: list[Cell] = []
    frame_end = 0
    for heading, end in zip(headings, [*(each.start() for each in headings[1:]), stop], strict=False):
        label = _normal(heading["label"] or "")
        if text.startswith("┌", heading.end()):
            # A frame that was never closed takes in those after it.
            if heading.end() < frame_end:
                continue
            frame_end = closed.end() if (closed := FRAME_END.search(text, heading.end())) else len(text)
            found = _own_column(text, list(framed_cells(text, label, heading.end())))
        else:
            found = list(_unframed(clean, label, heading.end(), end))
        cells += [cell for cell in found if SENTENCES.search(cell.words(text))]
    return cells


def _normal(number: str) -> str:
    """ "2-1" for 二之一, "3" for ㈢."""
    parts = PART.findall(number)
    return "-".join(str(parse_ordinal(part) or int(numeric(part[0], 0)) or part) for part in parts)


def _expanded(listed: str) -> list[str]:
    numbers: list[str] = []
    for to, number in LISTED.findall(listed):
        last = _normal(number)
        if to and numbers and numbers[-1].isdigit() and last.isdigit():
            numbers += map(str, range(int(numbers[-1]) + 1, min(int(last), MOST_ROWS)))
        numbers.append(last)
    return numbers


def framed_cells(text: str, label: str, start: int) -> Iterator[tuple[int, Cell]]:
    """Each cell of a frame, with its column.

    Line ends may be lost. But a line has a bar going up for each that went down from the line above.
    """
    above: list[Cell] = []
    line: list[Cell] = []
    cells: list[tuple[int, Cell, Cell]] = []
    bars = 0
    end = FRAME_END.search(text, start)
    for glyph, following in pairwise(GLYPH.finditer(text, start, end.end() if end else len(text))):
        bars += glyph[0] in UP
        if glyph[0] == "┐" or (above and bars > len(above)):
            above, line, bars = line, [], 0
        elif glyph[0] in DOWN and (glyph[0] in RIGHT or not 0 < bars <= len(above)):
            line.append(Cell(label, None))
            cells.append((len(line) - 1, line[-1], line[0]))
        elif glyph[0] in DOWN:
            line.append(above[bars - 1])
            line[-1].offsets += range(glyph.end(), following.start())
    for column, cell, first in cells:
        cell.row = _normal(first.words(text)) or None
        yield column, cell


def _own_column(text: str, cells: Sequence[tuple[int, Cell]]) -> list[Cell]:
    titles = {column: cell.words(text) for column, cell in reversed(cells)}
    own = [column for column, title in titles.items() if THIS_COURT.search(title)]
    below = [
        column for column, title in titles.items() if own and COURT_BELOW.search(title) and column not in own
    ]
    return [cell for column, cell in cells if column not in below]


def _unframed(clean: CleanText, label: str, start: int, end: int) -> Iterator[Cell]:
    """A row opens with the next number: between spaces, or where there are none, after a verdict."""
    text = clean.text
    after = AFTER_SCHEDULE.search(text, start, end)
    end = after.start() if after else end
    cuts = clean.cuts[bisect_left(clean.cuts, start) : bisect_left(clean.cuts, end)]
    starts = _in_sequence(text, (pair for pair in pairwise(cuts) if ROW_NUMBER.fullmatch(text, *pair)), [])
    if len(starts) < 2:
        starts = _in_sequence(text, (match.span() for match in AFTER_ROW.finditer(text, start, end)), [start])
        starts = starts if len(starts) > 1 else []
    title = FIRST_VERDICT.split(text[start : start + LONGEST_TITLE])[0] + text[start : (starts or [start])[0]]
    has_twins = bool(THIS_COURT.search(title) and COURT_BELOW.search(title))
    for number, (first, last) in enumerate(pairwise([*(starts or [start]), end]), 1):
        yield Cell(label, str(number) if starts else None, list(range(first, last)), has_twins)


def _in_sequence(text: str, numbers: Iterable[tuple[int, int]], starts: list[int]) -> list[int]:
    """A date may run into the row's number: 2110年 is row 2."""
    for start, end in numbers:
        wanted = str(len(starts) + 1)
        if _normal(text[start:end]) == wanted or (
            text.startswith(wanted, start) and end - start > len(wanted) + 1
        ):
            starts.append(start)
    return starts
