"""A detail is this court's own, and not a neighbour's. All texts and names are invented."""

import pytest

from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment

DAY = {"ja": "2024-03-04", "zh": "2021-07-09", "zh_tw": "2022-06-17"}
BODY = {
    "ja": "主文\n本件控訴を棄却する。\n理由\n論旨は理由がない。",
    "zh": "公诉机关青禾县人民检察院。\n被告人蓝岫，男。\n本院认为，其行为已构成盗窃罪，判决如下：\n"
    "被告人蓝岫犯盗窃罪，判处有期徒刑一年。\n如不服本判决，可在十日内提出上诉。",
    "zh_tw": "主文\n藍岫犯竊盜罪，處有期徒刑柒月。\n理由\n一、略。",
}
JA_SIGNED = "令和６年３月４日\n仙台高等裁判所\n裁判官　桐野　澪"
ZH_HEADER = "青禾县人民法院\n刑事判决书\n（2021）岚0106刑初77号"
TW_HEADER = "臺灣臺中地方法院刑事判決\n111年度訴字第12號"


def case(lang, header, tail):
    return judgment_class(lang)(f"{header}\n{BODY[lang]}\n{tail}").court_case.to_dict()


@pytest.mark.parametrize(
    ("lang", "header", "tail", "is_dated"),
    [
        ("ja", "令和５年１０月２日青森地方裁判所が言い渡した判決に対し、控訴があった。", JA_SIGNED, True),
        ("ja", "原判決　令和５年１０月２日宣告", "", False),
        ("ja", "起訴日　令和５年６月１日\n判決日　令和６年３月４日", "", True),
        ("ja", "", f"（公判期日　令和６年２月１日）\n{JA_SIGNED}", True),
        ("ja", "", f"{JA_SIGNED}\nこれは謄本である。\n令和６年３月１１日", True),
        ("zh", ZH_HEADER, "审判员　柏青禾\n书记员　闻溪\n送达日期：2021年7月15日", False),
        ("zh", ZH_HEADER, "二〇二一年七月九日\n审判员　柏青禾", True),
        ("zh", ZH_HEADER, "审判员　柏青禾\n２０２１年７月９日", True),
        ("zh", f"裁判日期：2021年7月9日\n{ZH_HEADER}", "", True),
        ("zh_tw", f"裁判日期：民國 111 年 06 月 17 日\n{TW_HEADER}", "", True),
    ],
)
def test_the_date_is_that_of_the_judgment(lang, header, tail, is_dated):
    assert case(lang, header, tail)["date"] == (DAY[lang] if is_dated else None)


@pytest.mark.parametrize(
    ("lang", "tail", "judges"),
    [
        ("ja", f"{JA_SIGNED}　印", "桐野澪"),
        ("ja", f"{JA_SIGNED}\n裁判員　６名", "桐野澪"),
        ("ja", "八戸簡易裁判所\n簡易裁判所判事　桐野　澪", "桐野澪"),
        ("zh", "审判员　柏青禾\n速录员　岑望", "柏青禾"),
        ("zh", "审判员　柏青禾\n校对人　岑望", "柏青禾"),
        ("zh", "审判长　柏青禾\n人民陪审员　路知白、桑榆", "柏青禾 路知白 桑榆"),
        ("zh", "审判长柏青禾、审判员桑榆、法官助理岑望、书记员闻溪", "柏青禾 桑榆"),
        ("zh", "审判长柏青禾、审判员桑榆、一九九八年九月二十九日、书记员闻溪", "柏青禾 桑榆"),
        ("zh", "审判长　柏\n审判员　桑榆", "桑榆"),
        ("zh", "审判长　那仁其木格\n人民陪审员　路知白　桑榆", "那仁其木格 路知白 桑榆"),
        ("zh_tw", "中華民國111年6月17日\n法官　柏青禾\n法官桑榆因公差不能簽名。", "柏青禾 桑榆"),
    ],
)
def test_a_judges_name_ends_where_it_should(lang, tail, judges):
    assert case(lang, {"zh": ZH_HEADER, "zh_tw": TW_HEADER}.get(lang, ""), tail)["judges"] == judges.split()


def test_neither_the_court_below_nor_a_label_is_the_court():
    assert case("ja", "令和５年１０月２日青森地方裁判所が言い渡した判決に対する控訴", "")["court"] is None
    assert case("zh", f"审理法院：{ZH_HEADER}", "")["court"] == "青禾县人民法院"


def offences(lang, text):
    (record,) = read_judgment(judgment_class(lang)(text)).defendants
    return [f"{each.name} {each.section} {each.family}" for each in record.offences]


@pytest.mark.parametrize(
    ("verdict", "expected"),
    [
        ("幫助犯詐欺取財罪", "幫助詐欺取財罪 339 fraud"),
        ("被訴傷害部分公訴不受理，犯恐嚇危害安全罪", "恐嚇危害安全罪 305 violence"),
        ("犯重傷害罪", "重傷害罪 278 violence"),
        ("犯強盜致人於死罪", "強盜致人於死罪 328 homicide"),
        ("犯意圖營利聚眾賭博罪", "意圖營利聚眾賭博罪 268 public_order"),
        ("犯損壞屍體罪", "損壞屍體罪 247 other"),
        ("犯刑法第227條第3項之罪", "刑法第227條第3項之罪 227 sexual"),
    ],
)
def test_a_taiwanese_charge(verdict, expected):
    assert offences("zh_tw", f"主文\n藍岫{verdict}，處有期徒刑柒年。") == [expected]


def test_the_prosecutions_charge_is_not_the_courts():
    reasons = (
        "公訴意旨認被告係犯刑法第328條第1項之強盜罪，容有誤會。核被告所為，係犯刑法第320條第1項之竊盜罪。"
    )
    assert offences("zh_tw", f"主文\n藍岫處有期徒刑柒月。\n理由\n一、{reasons}") == ["竊盜罪 320 property"]


@pytest.mark.parametrize(("cited", "section"), [("一百一十四", "114"), ("一百一十五", "115")])
def test_arson_has_the_article_that_the_court_applies(cited, section):
    reasons = f"本院认为，依照《中华人民共和国刑法》第{cited}条之规定，判决如下："
    assert offences("zh", f"{reasons}被告人蓝岫犯放火罪，判处有期徒刑十年。") == [
        f"放火罪 {section} property"
    ]


def test_a_conviction_that_is_upheld_names_the_offence():
    order = (
        "判决如下：一、维持原判对上诉人蓝岫犯抢劫罪的定罪部分，撤销量刑部分；二、判处上诉人蓝岫有期徒刑三年。"
    )
    assert offences("zh", order) == ["抢劫罪 263 property"]


@pytest.mark.parametrize(
    "reasons",
    [
        "公诉机关援引刑法第二百六十三条，定性不当。依照刑法第二百六十四条",
        "依照刑法第二百六十四条、刑诉法第十五条",
        "依照刑法第二百六十四条和最高人民法院关于适用财产刑若干问题的规定第二条",
    ],
)
def test_articles_of_others_are_left_out(reasons):
    text = f"本院认为，{reasons}之规定，判决如下：被告人蓝岫犯盗窃罪，判处有期徒刑一年。"
    assert judgment_class("zh")(text).articles("蓝岫") == ["264"]
