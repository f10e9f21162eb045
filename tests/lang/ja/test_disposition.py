"""Invented orders that sentence no one, stop early or change only a part; and courts."""

import datetime

import pytest

from lawpipes.lang.ja.courts import identify_court
from lawpipes.lang.ja.disposition import CUT_IN_ORDER, START_LOST
from lawpipes.lang.ja.judgment import JUDGMENT
from lawpipes.reading import read_judgment

CAPTION = "令和７年（わ）第１号　窃盗被告事件\n"


def read(order, reasons="弁護人の所論を検討する。"):
    return read_judgment(JUDGMENT(f"主文\n{order}\n理由\n{reasons}"))


@pytest.mark.parametrize(
    ("order", "reason"),
    [
        ("被告人は無罪。", "acquittal"),
        ("原判決を破棄する。被告人を免訴する。", "discontinued"),
        ("本件公訴を棄却する。", "discontinued"),
        ("本件控訴を棄却する。", "upheld"),
        ("原判決を破棄する。本件控訴を棄却する。", "upheld"),
        ("原判決を破棄する。本件を架空地方裁判所に差し戻す。", "remanded"),
        ("本件抗告を棄却する。", "procedural"),
        ("本件上告を棄却する。上告費用は上告人の負担とする。", "civil"),
        ("原判決を破棄する。", None),
        ("原判決を破棄する。被告人Ｂの本件上告を棄却する。", None),
    ],
)
def test_reasons(order, reason):
    reading = read(order)
    assert (reading.status, reading.reason) == ("no_punishment" if reason else "unread", reason)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("明日は晴れるでしょう。", "no_judgment"),
        ("本件上告を棄却する。\n弁護人の上告趣意は理由がない。", "upheld"),
        (CAPTION, None),
        (f"{CAPTION}主文\n被告人を懲", None),
        ("被告人の責任は重い。よって、主文のとおり判決する。", None),
    ],
)
def test_texts_without_a_whole_order(text, reason):
    reading = read_judgment(JUDGMENT(text))
    assert (reading.status, reading.reason) == ("no_punishment" if reason else "unread", reason)


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (f"{CAPTION}主文\n被告人を懲役２年に処する。", CUT_IN_ORDER),
        ("主文\n被告人を懲役２年に処する。この裁判が確定した日", CUT_IN_ORDER),
        ("主文\n被告人を懲役２年に処する。", None),
        ("年に、被告人Ｂを懲役２年に処する。\n理由\n略。", START_LOST),
    ],
)
def test_an_order_that_is_not_all_there(text, doubt):
    (record,) = read_judgment(JUDGMENT(text)).defendants
    assert record.review_reason == doubt


@pytest.mark.parametrize(
    ("order", "leftover"),
    [
        ("被告人を懲没１年及び罰金５万円に処する。", "１年"),
        ("被告人を懲役２年に処する。３年間その刑の執行を猶与する。", "３年"),
    ],
)
def test_a_quantity_that_nothing_uses_is_doubted(order, leftover):
    assert leftover in read(order).defendants[0].review_reason


def test_an_appeal_that_changes_only_the_fine_leaves_the_term_unknown():
    (record,) = read("原判決中罰金刑に関する部分を破棄する。被告人を罰金５万円に処する。").defendants
    assert (record.prison_months, record.fine, record.partial) == (None, 50_000, True)


def test_half_a_year():
    assert read("被告人を懲役半年に処する。").defendants[0].prison_months == 6


@pytest.mark.parametrize("day", ["㋿元年７月９日", "令和元年（2019年）７月９日", "令和元年７月９日"])
def test_dates(day):
    assert JUDGMENT(f"{day}宣告\n主文\n被告人は無罪。").court_case.date == datetime.date(2019, 7, 9)


@pytest.mark.parametrize(
    ("court", "expected"),
    [
        ("最高裁判所第二小法廷", ("最高裁判所", "supreme", "東京都")),
        ("仙台高等裁判所秋田支部", ("仙台高等裁判所", "high", "秋田県")),
        ("福岡地方裁判所小倉支部第１刑事部", ("福岡地方裁判所", "district", "福岡県")),
        ("橫濱家庭裁判所", ("横浜家庭裁判所", "family", "神奈川県")),
        ("浦和地方裁判所", ("さいたま地方裁判所", "district", "埼玉県")),
        ("羽曳野簡易裁判所", ("羽曳野簡易裁判所", "summary", "大阪府")),
        ("架空地方裁判所", ("架空地方裁判所", "district", None)),
        (None, (None, None, None)),
    ],
)
def test_courts(court, expected):
    assert identify_court(court) == expected


def test_a_courts_short_name():
    case = JUDGMENT("令和７年１月９日　京都地裁\n主文\n被告人は無罪。").court_case
    assert (case.court_name, case.court_level, case.region) == ("京都地方裁判所", "district", "京都府")


def test_an_unlisted_town_is_not_taken_for_one_that_ends_its_name():
    assert identify_court("今津簡易裁判所") == ("今津簡易裁判所", "summary", None)
    assert identify_court("原審津簡易裁判所") == ("津簡易裁判所", "summary", "三重県")


def test_an_acquittal_in_part_is_no_reason_where_a_sentence_was_misread():
    reading = read(
        "被告人を微没１年に拠する。この裁判確定の日から３年間その刑の執行を猶予する。詐欺の点は無罪。"
    )
    assert (reading.status, reading.reason) == ("unread", None)
