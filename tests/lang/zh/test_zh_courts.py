"""The places are real; the cases and the people are invented."""

import datetime

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment


def case(court, number="", prosecutor="某检察院", tail=""):
    text = f"{court}刑事判决书{number}公诉机关{prosecutor}。被告人池远，男。判决如下：被告人池远无罪。{tail}"
    return ChineseJudgment(text).court_case


@pytest.mark.parametrize(
    ("spellings", "expected"),
    [
        (
            "浙江省杭州市富阳区人民法院 杭州市富阳区人民法院 富阳市人民法院 浙江富阳区法院 "
            "中华人民共和国浙江省富阳市人民法院",
            ("浙江省杭州市富阳区人民法院", "basic", "浙江省"),
        ),
        ("郏县人民法院 平顶山市郏县人民法院", ("河南省郏县人民法院", "basic", "河南省")),
        (
            "吉林市中级人民法院 吉林省吉林市中级人民法院",
            ("吉林省吉林市中级人民法院", "intermediate", "吉林省"),
        ),
        ("广西高级人民法院", ("广西壮族自治区高级人民法院", "high", "广西壮族自治区")),
        ("云南省大理州中级人民法院", ("云南省大理白族自治州中级人民法院", "intermediate", "云南省")),
        ("长沙县人民法院", ("湖南省长沙县人民法院", "basic", "湖南省")),
        ("东莞市第二人民法院", ("广东省东莞市第二人民法院", "basic", "广东省")),
        ("北京市第一中级人民法院", ("北京市第一中级人民法院", "intermediate", "北京市")),
        ("上海铁路运输法院", ("上海铁路运输法院", "basic", "上海市")),
        (
            "苏州工业园区人民法院 江苏省苏州工业园区人民法院",
            ("江苏省苏州工业园区人民法院", "basic", "江苏省"),
        ),
        ("中华人民共和国最高人民法院", ("最高人民法院", "supreme", "北京市")),
        ("**省**市**区人民法院 鼓楼区人民法院", (None, "basic", None)),
    ],
)
def test_one_spelling_for_each_court(spellings, expected):
    for court in spellings.split():
        found = case(court)
        assert (found.court, (found.court_name, found.court_level, found.region)) == (court, expected)


@pytest.mark.parametrize(
    "context",
    [
        {"number": "（2021）苏0302刑初9号"},
        {"prosecutor": "徐州市鼓楼区人民检察院"},
        {"tail": "如不服本判决，可向江苏省徐州市中级人民法院提出上诉。"},
    ],
)
def test_like_named_districts_are_told_apart(context):
    assert case("鼓楼区人民法院", **context).court_name == "江苏省徐州市鼓楼区人民法院"


def test_a_civil_court_is_found():
    text = "青禾县人民法院\n民事判决书\n（2019）岚0121民特8号\n申请人温满，女。"
    assert ChineseJudgment(text).court_case.court == "青禾县人民法院"


@pytest.mark.parametrize(
    ("signatures", "judges"),
    [
        ("审判员 桑 榆", ["桑榆"]),
        ("审判员桑*甲", ["桑*甲"]),
        ("审判长岑望秋岑望秋人民陪判员桑榆", ["岑望秋", "桑榆"]),
        ("审判长、岑望秋、审判员、阿岚•木青、", ["岑望秋", "阿岚·木青"]),
        ("如不服本判决，可以上诉。", None),
    ],
)
def test_signatures(signatures, judges):
    found = case("青禾县人民法院", tail=f"{signatures}二０二一年六月八日书记员路知白")
    assert (found.judges, found.date) == (judges, datetime.date(2021, 6, 8))
