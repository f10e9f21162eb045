"""All texts and names are invented."""

import random
import re
import textwrap

import pytest

from lawpipes.lang.zh_tw.judgment import TaiwaneseJudgment
from lawpipes.reading import read_judgment

AS_SCHEDULED = "池遠舟犯如附表所示之罪，各處如附表「主文」欄所示之刑及沒收。"
PAID_OFF = "，如易科罰金，以新臺幣壹仟元折算壹日。"
HEAD = ["編號", "犯罪事實", "主文"]
ROWS = [
    ["1", "取走銅纜2次", f"池遠舟犯竊盜罪，處有期徒刑參月{PAID_OFF}"],
    ["2", "如事實欄二所載", f"池遠舟犯侵占罪，處有期徒刑肆月{PAID_OFF}"],
    ["3", "111年2月3日深夜", "池遠舟犯強制猥褻罪，處有期徒刑捌月，併科罰金新臺幣壹萬元。"],
]
STATUTE = "\n附錄本案論罪科刑法條：\n殺人者，處死刑、無期徒刑或十年以上有期徒刑。"


def framed(rows, width=9):
    def rule(left, middle, right):
        return left + middle.join(["─" * width] * len(rows[0])) + right + "\r\n"

    def lines(row):
        cells = [textwrap.wrap(cell, width) for cell in row]
        height = max(map(len, cells))
        columns = [[part.ljust(width) for part in cell + [""] * (height - len(cell))] for cell in cells]
        return "".join(f"│{'│'.join(parts)}│\r\n" for parts in zip(*columns, strict=True))

    return rule(*"┌┬┐") + rule(*"├┼┤").join(map(lines, rows)) + rule(*"└┴┘")


def unframed(rows):
    return "\n".join(cell for row in rows for cell in row)


def without_spaces(layout):
    return lambda rows: re.sub(r"\s", "", layout(rows))


LAYOUTS = pytest.mark.parametrize(
    "layout",
    [framed, without_spaces(framed), unframed, without_spaces(unframed)],
    ids=["framed", "framed-one-line", "unframed", "unframed-one-line"],
)


def read(order, schedules):
    text = (
        f"臺灣青禾地方法院刑事判決\n111年度易字第7號\n主文\n{order}\n理由\n一、如附表各編號所示。\n"
        f"中華民國111年6月17日\n刑事第一庭 法官 桑榆\n書記官 聞溪\n{schedules}{STATUTE}"
    )
    return read_judgment(TaiwaneseJudgment(text), ["offences"]).defendants


def summary(records):
    return [(r.name, r.prison_months, r.fine, r.review_reason) for r in records]


@LAYOUTS
@pytest.mark.parametrize(
    ("merger", "months"),
    [
        ("", 15),
        ("應執行有期徒刑壹年。", 12),
        (f"得易科罰金部分，應執行有期徒刑陸月{PAID_OFF}", 14),
        ("附表編號1、2所處之刑，應執行有期徒刑陸月。", 14),
        ("除附表編號3外，應執行有期徒刑陸月。", 14),
        ("附表編號二至三部分，應執行有期徒刑拾月。", 13),
    ],
)
def test_the_rows_that_no_merger_covers_add_up(layout, merger, months):
    records = read(AS_SCHEDULED + merger, f"附表：\n{layout([HEAD, *ROWS])}")
    assert summary(records) == [("池遠舟", months, 10000, None)]
    assert [offence.name for offence in records[0].offences] == ["強制猥褻罪", "侵占罪", "竊盜罪"]


@LAYOUTS
def test_each_defendant_gets_their_own_rows_of_the_cited_schedule(layout):
    order = "池遠舟、溫小滿犯如附表二所示之罪，各處如附表二所示之刑。"
    shared = ["2", "同上", "池遠舟、溫小滿共同犯賭博罪，各處拘役參拾日。"]
    schedules = f"附表一：\n{layout([HEAD, *ROWS])}\n附表二（民國）：\n{layout([HEAD, ROWS[0], shared])}"
    assert summary(read(order, schedules)) == [("池遠舟", 4, 0, None), ("溫小滿", 1, 0, None)]


@pytest.mark.parametrize("layout", [framed, unframed])
def test_on_appeal_only_this_courts_column_counts(layout):
    rows = [
        ["編號", "原判決主文", "本院主文"],
        ["1", "池遠舟犯竊盜罪，處有期徒刑玖月。", "池遠舟處有期徒刑柒月。"],
        ["2", "池遠舟犯竊盜罪，處有期徒刑拾月。", "上訴駁回。"],
    ]
    order = "原判決關於附表編號1之刑撤銷。池遠舟處如附表「本院主文」欄所示之刑。其他上訴駁回。"
    assert summary(read(order, f"附表：\n{layout(rows)}")) == [("池遠舟", 7, 0, None)]


@LAYOUTS
@pytest.mark.parametrize(
    "order",
    [
        "池遠舟犯如附表所示之罪，所處之刑及沒收如附表所示。",
        "池遠舟犯如附表所示之罪，各處如各該編號所示之刑。",
    ],
)
def test_rows_without_names_or_full_stops(layout, order):
    rows = [
        ["編號", "事實", "罪名", "宣告刑"],
        ["1", "前經判處有期徒刑3月確定，仍取走銅纜", "竊盜罪", "處有期徒刑柒月"],
        ["2", "同上", "侵占罪", "處有期徒刑玖月"],
    ]
    assert summary(read(order, f"附表：\n{layout(rows)}")) == [("池遠舟", 16, 0, None)]


@LAYOUTS
def test_on_appeal_this_courts_column_may_hold_a_bare_term(layout):
    rows = [
        ["編號", "犯罪事實", "原審宣告刑", "本院宣告刑"],
        ["1", "同上", "池遠舟犯竊盜罪，處有期徒刑玖月。", "有期徒刑柒月。"],
        ["2", "同上", "池遠舟犯竊盜罪，處有期徒刑拾月", "有期徒刑捌月"],
    ]
    order = "原判決關於刑之部分撤銷。池遠舟各處如附表「本院宣告刑」欄所示之刑。"
    assert summary(read(order, f"附表：\n{layout(rows)}")) == [("池遠舟", 15, 0, None)]


@LAYOUTS
@pytest.mark.parametrize(
    ("order", "cell", "doubt"),
    [
        ("池遠舟犯竊盜罪，共肆罪，各處如附表所示之刑。", "無。", "number of counts"),
        (AS_SCHEDULED, "無。桑榆犯賭博罪，處拘役伍日。", "no defendant's"),
        (AS_SCHEDULED, "池遠舟犯賭博罪，應受拘役伍日。", "no defendant's"),
    ],
)
def test_a_schedule_that_may_be_partly_read_is_a_doubt(layout, order, cell, doubt):
    schedule = f"附表：\n{layout([HEAD, *ROWS, ['4', '同上', cell]])}"
    assert doubt in read(order, schedule)[0].review_reason


def test_a_frame_that_goes_on_overleaf():
    schedule = f"附表：\n{framed([HEAD, ROWS[0]])}（續上頁）\n{framed([ROWS[1]])}"
    assert summary(read(AS_SCHEDULED, schedule)) == [("池遠舟", 7, 0, None)]


@LAYOUTS
@pytest.mark.parametrize("heading", ["附件：", "附表（日期為民國，金額為新臺幣）"])
def test_other_headings(layout, heading):
    order = AS_SCHEDULED.replace("附表", heading[:2])
    assert summary(read(order, f"{heading}\n{layout([HEAD, *ROWS[:2]])}")) == [("池遠舟", 7, 0, None)]


@LAYOUTS
def test_a_schedule_before_the_signatures(layout):
    reasons = f"{AS_SCHEDULED}\n理由\n一、判決如主文。\n附表：\n{layout([HEAD, *ROWS[:2]])}"
    assert summary(read(reasons, "")) == [("池遠舟", 7, 0, None)]


def test_a_cell_that_spans_rows():
    frame = """附表：
    ┌──┬────┬────────┐
    │編號│被害人  │宣告刑          │
    ├──┼────┼────────┤
    │1   │溫小滿  │池遠舟犯詐欺取財│
    │    ├────┤罪，處有期徒刑  │
    │    │路知白  │柒月。          │
    ├──┼────┴────────┤
    │2   │有期徒刑捌月              │
    └──┴─────────────┘"""
    assert summary(read(AS_SCHEDULED, frame)) == [("池遠舟", 15, 0, None)]


@LAYOUTS
def test_many_like_rows_all_count(layout):
    terms = random.Random(0).choices([7, 8], k=30)
    rows = [[str(n), "同上", f"池遠舟犯詐欺取財罪，處有期徒刑{term}月。"] for n, term in enumerate(terms, 1)]
    assert read(AS_SCHEDULED, f"附表：\n{layout([HEAD, *rows])}")[0].prison_months == sum(terms)


@pytest.mark.parametrize(
    ("merger", "months", "is_flagged"),
    [
        ("", None, True),
        ("應執行拘役陸拾日。", 2, False),
        ("不得易科罰金部分，應執行有期徒刑壹年。", 12, True),
        ("有期徒刑部分，應執行有期徒刑壹年。", 12, True),
        ("有期徒刑部分，應執行有期徒刑壹年；罰金部分，應執行罰金新臺幣伍仟元。", 12, False),
    ],
)
def test_a_schedule_that_the_text_lacks(merger, months, is_flagged):
    (record,) = read(AS_SCHEDULED + merger, "")
    assert (record.prison_months, record.needs_review) == (months, is_flagged)
