"""All texts and names are invented."""

import datetime
import random
import re
from pathlib import Path

import pytest

import lawpipes
from lawpipes.lang import detect_language, judgment_class
from lawpipes.lang.zh_tw.judgment import TaiwaneseJudgment
from lawpipes.reading import read_judgment
from lawpipes.records import CourtCase

TRIAL = (Path(__file__).parents[3] / "assets/decisions/zh_tw-theft-schedule.txt").read_text("utf-8")
TAIWANESE = [
    TRIAL,
    "甲○○犯強制性交罪，處有期徒刑參年。",
    "池远舟犯窃盗罪，处拘役二十日，如易科罚金，以新台币一千元折算一日。",
    "最高法院刑事判決\n110年度台上字第7號\n主文\n上訴駁回。\n理由\n一、略。",
]
MAINLAND = [
    "被告人池遠舟犯盜竊罪，判處有期徒刑三年，並處罰金人民幣兩萬元。",
    "福建省青禾市人民法院刑事判決書（2021）閩01刑初9號被告人池遠舟，男，曾經臺灣青禾地方法院判處拘役，得易科罰金。",
]
NEITHER = [
    "香港特別行政區區域法院刑事案件2021年第7號。被告池遠舟承認盜竊罪，判處監禁8個月。",
    "澳門特別行政區中級法院合議庭裁判。嫌犯池遠舟觸犯一項盜竊罪，判處七個月實際徒刑。",
    "嫌犯池遠舟觸犯一項盜竊罪，判處罰金澳門幣六千元。",
]


def openings(text):
    judgment = TaiwaneseJudgment(text)
    return [
        f"{part.label} {judgment.clean.as_written(part.start, part.start + 2)}" for part in judgment.sections
    ]


@pytest.mark.parametrize("text", [TRIAL, re.sub(r"\s", "", TRIAL)], ids=["wrapped", "one line"])
def test_sections_and_court_case(text):
    assert openings(text) == [
        "header 臺灣",
        "parties 公訴",
        "procedure 上列",
        "order 池遠",
        "facts 事實",
        "reasons 理由",
        "tail 中華",
        "appendix 附表",
    ]
    court, judges = "臺灣臺南地方法院", ["岑望秋", "路知白", "桑榆"]
    assert TaiwaneseJudgment(text).court_case == CourtCase(
        court,
        "trial",
        "111年度易字第9907號",
        datetime.date(2022, 6, 17),
        judges,
        None,
        court,
        "district",
        "臺南市",
    )


def test_the_facts_of_an_appended_indictment():
    text = (
        "主文池遠舟竊盜，處拘役拾日。事實及理由一、本件均引用附件。中華民國一一一年六月一日法官桑榆書記官聞溪"
        "附件：臺灣青禾地方檢察署檢察官聲請簡易判決處刑書犯罪事實一、池遠舟取走銅纜。證據並所犯法條一、略。"
    )
    assert openings(text)[1:] == [
        "reasons 事實",
        "tail 中華",
        "appendix 附件",
        "indictment 犯罪",
        "appendix 證據",
    ]


@pytest.mark.parametrize(
    ("header", "expected"),
    [
        ("台灣板橋地方法院刑事簡易判決99年度簡字第7號", ("臺灣新北地方法院", "district", "新北市", "trial")),
        ("臺灣士林地方法院刑事判決110年度簡上字第7號", ("臺灣士林地方法院", "district", "臺北市", "appeal")),
        ("福建金門地方法院刑事判決110年度再字第7號", ("福建金門地方法院", "district", "金門縣", "retrial")),
        (
            "臺灣高等法院花蓮分院刑事判決九十年度上更（一）字第七號",
            ("臺灣高等法院花蓮分院", "high", "花蓮縣", "appeal"),
        ),
        ("最高法院刑事判決110年度台上字第7號", ("最高法院", "supreme", "臺北市", "final_appeal")),
    ],
)
def test_courts(header, expected):
    case = TaiwaneseJudgment(f"{header}主文上訴駁回。").court_case
    assert (case.court_name, case.court_level, case.region, case.instance) == expected


def test_a_judgment_cut_anywhere_before_its_facts_is_unread_or_flagged():
    for end in random.Random(0).sample(range(TRIAL.index("111"), TRIAL.index("事  實")), 120):
        status, _, records = read_judgment(TaiwaneseJudgment(TRIAL[:end]), [])
        assert status == "unread" or (records and all(record.needs_review for record in records)), end


def test_the_wording_tells_the_legal_system_and_not_the_script():
    assert set(map(detect_language, [*TAIWANESE, "池遠舟基於竊盜之犯意，在超商取走飲料兩瓶。"])) == {"zh_tw"}
    assert set(map(detect_language, MAINLAND + NEITHER)) == {"zh"}


@pytest.mark.parametrize(("lang", "texts"), [("zh", TAIWANESE + NEITHER), ("zh_tw", MAINLAND + NEITHER)])
def test_another_systems_judgment_is_unread(lang, texts):
    assert {read_judgment(judgment_class(lang)(text)).status for text in texts} == {"unread"}


def test_the_shipped_pipeline():
    doc = lawpipes.load("zh_tw")(TRIAL)
    assert [(d.name, d.prison_months, d.suspended_months) for d in doc._.defendants] == [
        ("池遠舟", 13, []),
        ("溫小滿", 0, [1.5]),
    ]
    assert "有期徒刑伍月" in [span.text for span in doc.spans["punishments"]]
