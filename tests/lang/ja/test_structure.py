"""Cleaning, sentences, sections and the court case, on invented judgments."""

import datetime
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.ja.judgment import JUDGMENT
from lawpipes.reading import read_judgment
from lawpipes.records import CourtCase

SAMPLES = Path(__file__).parents[3] / "assets" / "decisions"
TRIAL = (SAMPLES / "ja-fraud-two-defendants.txt").read_text(encoding="utf-8")
FINAL_APPEAL = (SAMPLES / "ja-stimulants-final-appeal.txt").read_text(encoding="utf-8")
LINE = "あ" * 35


def labels(text):
    return [f"{section.label} {section.detail}".strip() for section in JUDGMENT(text).sections]


@pytest.mark.parametrize(
    ("source", "cleaned"),
    [
        ("　主　　文\r\n懲役１\n- 12 -\n\f年", "主文懲役１年"),
        ("禁錮\n－ ３ －\n六月", "禁錮六月"),
        ("番地1-2-3\nに", "番地1-2-3に"),
        ("（甲，乙）を處する", "(甲、乙)を処する"),
        ("【要\n旨】あ", "【要旨】あ"),
        ("懲役１\n2\n\f年", "懲役１年"),
        (f"1\n{LINE * 3}\n2\n{LINE}", LINE * 4),
        ("懲役\n1\n年", "懲役1年"),
        ("懲役 5\n年", "懲役5年"),
        ("懲役１ 5\n年、罰金 10\n３万円 15\n", "懲役１年、罰金３万円"),
    ],
)
def test_cleaning(source, cleaned):
    assert JUDGMENT(source).text == cleaned


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("甲は「来た。見た。」と言っ\nた。乙は黙った。", ["甲は「来た。見た。」と言った。", "乙は黙った。"]),
        (
            "甲（以下「甲」という。）は来た。閉じない（括弧。次。",
            ["甲(以下「甲」という。)は来た。", "閉じない(括弧。", "次。"],
        ),
        ("主　文\n棄却する。\n理　由\n誤りはない。", ["主文", "棄却する。", "理由", "誤りはない。"]),
        ("弁護人の上告趣意について\n所論は当たらない。", ["弁護人の上告趣意について", "所論は当たらない。"]),
        ("弁護人の上告趣意について\nは判断しない。", ["弁護人の上告趣意については判断しない。"]),
        (f"理由\n第１　事案の概要\n{LINE}。", ["理由", "第１事案の概要", f"{LINE}。"]),
        ("理由\n１(1)　甲は来た。", ["理由", "１(1)甲は来た。"]),
        (" \n", []),
    ],
)
def test_sentences(text, expected):
    judgment = JUDGMENT(text)
    assert [judgment.text[start:end] for start, end in judgment.sentences] == expected


def test_sections_of_a_trial():
    assert labels(TRIAL) == [
        *("header", "order", "reasons", "facts", "item 第１", "item 第２", "evidence", "applicable_law"),
        *("sentencing_reasons", "item １", "item ２", "tail"),
    ]


def test_sections_of_a_final_appeal(ja):
    doc = ja(FINAL_APPEAL)
    spans = doc.spans["sections"]
    assert [(span.label_, span.id_) for span in spans] == [
        *[("order", ""), ("reasons", ""), ("item", "一"), ("item", "二")],
        *[("dissenting_opinion", "星川澄夫"), ("tail", "")],
    ]
    assert spans[4].text.startswith("裁判官星川")
    assert spans[4].text.endswith("棄却すべきである。")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "判示事項\n時効の成否\n【裁判要旨】完成しない。\n参照法条　民法１条\n"
            "主文\n棄却する。\n理由\nない。",
            ["issues", "headnote", "references", "order", "reasons"],
        ),
        ("主文 請求を棄却する。事実及び理由 請求には理由がない。", ["order", "reasons"]),
        ("よって、\n主文のとおり判決する。その\n理由は次のとおりである。", []),
        (
            "理由\n第１　概要\n１　甲は来た。\n(1)　朝である。\nア　晴れ。\nイ　雨。\n⑵　夜である。\n"
            "２　乙も来た。\n第２　結論",
            [
                "reasons",
                *["item 第１", "item 第１ １", "item 第１ １ (1)", "item 第１ １ (1) ア"],
                *["item 第１ １ (1) イ", "item 第１ １ ⑵", "item 第１ ２", "item 第２"],
            ],
        ),
        (
            "理由\n１　事情は、\n(1)　甲が来た、\n(2)　乙が来たことである。\n３　飛ぶ。",
            ["reasons", "item １"],
        ),
        (
            "裁判官青葉一郎、同若草司の補足意見は、次のとおりである。賛成する。",
            ["supplementary_opinion 青葉一郎、若草司"],
        ),
        ("判決する。\n裁判官青葉一郎の意見は次のとおりである。", ["concurring_opinion 青葉一郎"]),
        ("第二点についての青葉裁判官の少数意見は左の通りである。", ["dissenting_opinion 青葉"]),
        ("鑑定人の意見は、次のとおりである。", []),
        ("判決する。\n（裁判長裁判官　青葉一郎　裁判官　若草司）\n（別紙）\n物件目録", ["tail", "appendix"]),
    ],
)
def test_sections(text, expected):
    assert labels(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            TRIAL,
            CourtCase(
                "架空地方裁判所刑事第２部",
                "trial",
                "令和７年(わ)第４１２号",
                datetime.date(2025, 10, 15),
                ["青葉一郎", "若草みのり", "朝霧司"],
            ),
        ),
        (
            FINAL_APPEAL,
            CourtCase(
                "最高裁判所第二小法廷",
                "final_appeal",
                None,
                datetime.date(1975, 3, 14),
                ["雲井正道", "星川澄夫", "霞野清"],
                "reversed",
            ),
        ),
        (
            "令和元年（受）第９号　損害賠償請求事件\n令和元年５月７日　第一小法廷判決\n"
            "主文\n原判決を破棄する。"
            "本件を架空高等裁判所に差し戻す。\n理由\n誤りがある。",
            CourtCase(
                "最高裁判所第一小法廷",
                "final_appeal",
                "令和元年(受)第９号",
                datetime.date(2019, 5, 7),
                None,
                "remanded",
            ),
        ),
        (
            "口頭弁論終結日　平成３０年１月９日\n平成３０年３月２日判決言渡\n"
            "平成２９年（ネ）第７号　貸金請求控訴事件"
            "（原審・架空地方裁判所平成２８年（ワ）第３号）\n"
            "主文\n本件控訴を棄却する。\n理由\n誤りはない。\n"
            "架空高等裁判所第１民事部\n裁判官　青葉一郎\n裁判官若草司は、転補のため署名押印できない。",
            CourtCase(
                "架空高等裁判所第１民事部",
                "appeal",
                "平成２９年(ネ)第７号",
                datetime.date(2018, 3, 2),
                ["青葉一郎", "若草司"],
                "dismissed",
            ),
        ),
        (
            "令和５年合（わ）第３号\n主文\n被告人は無罪。\n理由\n証明がない。\n"
            "架空地方裁判所\n裁判官　青葉のぞみ",
            CourtCase("架空地方裁判所", "trial", "令和５年合(わ)第３号", None, ["青葉のぞみ"]),
        ),
        (
            "主文\n本件上告を棄却する。原判決に「取り消す。」とあるのを更正する。\n理　曲\n"
            "裁判官全員の一致で、判決する\n最高裁判所第一小法廷\n裁判長裁判官　雲井萬里",
            CourtCase("最高裁判所第一小法廷", "final_appeal", None, None, ["雲井萬里"], "dismissed"),
        ),
        ("令和６年２月３０日宣告\n主文\n被告人は無罪。", CourtCase()),
        ("最高裁昭和４０年（オ）第１号同４１年２月３日第一小法廷判決を参照する。", CourtCase()),
        ("", CourtCase()),
    ],
)
def test_court_case(text, expected):
    assert replace(JUDGMENT(text).court_case, court_name=None, court_level=None, region=None) == expected


def test_a_misread_heading_still_opens_the_reasons():
    sections = JUDGMENT("主　文\n本件上告を棄却する。\n埋　由\n論旨は採用できない。").sections
    assert [section.label for section in sections] == ["order", "reasons"]


def test_a_judgment_past_the_byte_limit_of_sudachi(ja):
    text = TRIAL.replace("　省略\n", "　証人の供述がある。\n" * 3000)
    doc = ja(text)
    assert len(text.encode()) > 65_535
    assert doc.text == text
    assert doc._.punishment_months == 54


FRAGMENTS = (
    "主文 理由 \n \n 。 、 （ ） 「 」 被告人 被告会社 Ａ 同Ｂ 両名 ら を に "
    "に対し 各 懲役 罰金 死刑 １ 十 〇 年 月 円 間 以上 "
    "処する 処し その刑の執行を猶予する 一部 保護観察に付する 刑を免除する 判示第１の罪につき "
    "裁判長裁判官 青葉 "
    "の反対意見は次のとおり （法令の適用） 刑法 同法 ２３５条 令和 日"
)


@given(st.lists(st.sampled_from([*FRAGMENTS.split(" "), "　"]), max_size=40).map("".join))
def test_any_jumble_is_read_within_bounds(text):
    judgment = JUDGMENT(text)
    assert "".join(judgment.text[start:end] for start, end in judgment.sentences) == judgment.text
    starts = [section.start for section in judgment.sections]
    assert starts == sorted(starts)
    assert judgment.court_case.judges != []
    for record in read_judgment(judgment).defendants:
        assert all(0 <= item.start < item.end <= len(text) for item in record.punishments)


def test_a_title_ends_at_its_line_after_a_page_number():
    text = "主文\n本件上告を棄却する。\n- 1 -\n理由\n第１　事案の概要\n　本件は、貸金の事案である。"
    judgment = JUDGMENT(text)
    assert "第１事案の概要" in [judgment.text[start:end] for start, end in judgment.sentences]
