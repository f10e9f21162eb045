"""All texts and names are invented."""

import datetime
import json
import textwrap
from pathlib import Path

import pytest
import spacy

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.reading import read_judgment
from lawpipes.records import CourtCase

ASSETS = Path(__file__).parents[3] / "assets"
TRIAL = (ASSETS / "decisions/zh-theft-revoked-suspension.txt").read_text("utf-8")
APPEAL = (ASSETS / "decisions/zh-fraud-appeal.txt").read_text("utf-8")


def openings(text):
    judgment = ChineseJudgment(text)
    return [f"{section.label} {judgment.text[section.start :][:4]}" for section in judgment.sections]


def test_sections_of_a_trial():
    assert openings(TRIAL) == [
        "header 临岚省青",
        "parties 公诉机关",
        "procedure 青禾市云",
        "prosecution 公诉机关",
        "facts 经审理查",
        "reasons 本院认为",
        "order 一、撤销",
        "tail 如不服本",
        "appendix 附：本案",
    ]


def test_an_appeal_keeps_the_order_below_out_of_its_own():
    assert openings(APPEAL)[3:] == [
        "lower_court 原判认定",
        "facts 经二审审",
        "reasons 本院认为",
        "order 一、维持",
        "tail 本判决为",
    ]


def test_bare_facts_have_no_header():
    assert openings("经审理查明，被告人池远窃取手机一部。") == ["facts 经审理查"]
    assert openings("被告人池远窃取手机一部。") == []


def test_court_case():
    assert ChineseJudgment(TRIAL).court_case == CourtCase(
        "临岚省青禾市云渡区人民法院",
        "trial",
        "（2021）岚0102刑初318号",
        datetime.date(2021, 6, 18),
        ["岑望秋", "路知白", "桑榆"],
        court_name="临岚省青禾市云渡区人民法院",
        court_level="basic",
        region="临岚省",
    )
    appeal = ChineseJudgment(APPEAL).court_case
    assert (appeal.instance, appeal.outcome) == ("appeal", "reversed")
    assert ChineseJudgment("被告人池远窃取手机一部。").court_case == CourtCase()


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("二O二一年十二月三十一日", datetime.date(2021, 12, 31)),
        ("二零二一年元月二十日", datetime.date(2021, 1, 20)),
        ("2021年6月8日", datetime.date(2021, 6, 8)),
        ("二〇二一年二月三十日", None),
        ("二〇二一年六月××日", None),
    ],
)
def test_dates(written, date):
    case = ChineseJudgment(TRIAL.replace("二〇二一年六月十八日", written)).court_case
    assert (case.date, case.judges[-1]) == (date, "桑榆")


@pytest.mark.parametrize(
    "title",
    ["池远舟盗窃，温小满销赃一审刑事判决书 ", "文书内容", "（2021）岚0102刑初318号被告人池远舟盗窃判决书"],
)
def test_a_publishers_title_is_not_the_court(title):
    assert ChineseJudgment(title + TRIAL).court_case.court == "临岚省青禾市云渡区人民法院"


@pytest.mark.parametrize(
    ("number", "history", "instance"),
    [
        ("（2021）岚01刑初7、8号", "", "trial"),
        ("2021岚01刑终7号", "", "appeal"),
        ("（2021）岚刑抗字第7号", "", "appeal"),
        ("（2021）岚刑抗字第7号", "判决已发生法律效力。", "retrial"),
    ],
)
def test_case_numbers(number, history, instance):
    text = f"青禾市人民法院刑事判决书{number}被告人池远，男。池远盗窃一案，{history}现已审理终结。"
    case = ChineseJudgment(text).court_case
    assert (case.case_number, case.instance) == (number, instance)


def test_masked_and_repeated_signatures():
    bench = "审判长岑望秋审判员路XX二〇二一年六月八日书记员桑榆"
    case = ChineseJudgment(f"判决如下：被告人池远无罪。{bench}{bench}").court_case
    assert (case.judges, case.date) == (["岑望秋", "路XX"], datetime.date(2021, 6, 8))


def test_an_approval_may_repeat_a_revocation():
    text = (
        "最高人民法院刑事裁定书被告人池远，男。本院认为，有罪。裁定如下："
        "核准某法院以抢劫罪判处被告人池远死刑；撤销缓刑，决定执行死刑的刑事裁定。"
    )
    assert ChineseJudgment(text).court_case.outcome == "approved"


@pytest.mark.parametrize("width", [7, 19, 31])
@pytest.mark.parametrize("text", [TRIAL, APPEAL], ids=["trial", "appeal"])
def test_wraps_and_page_numbers_change_nothing(text, width):
    lines = textwrap.wrap(text, width, break_on_hyphens=False)
    wrapped = "".join(f"{line}\n" + (f"- {i // 5} -\n" if i % 5 == 4 else "") for i, line in enumerate(lines))
    assert ChineseJudgment(wrapped).text == ChineseJudgment(text).text


def test_the_invented_corpus_is_read_as_labelled():
    for line in (ASSETS / "corpora/zh/punishments_dev.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        records = read_judgment(ChineseJudgment(row["text"])).defendants
        found = [{field: getattr(record, field) for field in row["defendants"][0]} for record in records]
        assert found == row["defendants"]


def test_components_in_a_blank_pipeline():
    nlp = spacy.blank("zh")
    for name in ("sentences", "sections", "court_case", "punishments"):
        nlp.add_pipe(f"lawpipes_{name}")
    doc = nlp(TRIAL)
    assert doc._.punishment_months == 18
    assert doc.spans["punishments"][0].text == "有期徒刑一年六个月"
    assert any("来路不正。别多问。”之后" in sentence.text for sentence in doc.sents)
