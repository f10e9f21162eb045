"""All names and texts are invented."""

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.lang.zh.narrative import charges_named, narrative, without_outcomes
from lawpipes.lang.zh.quantities import ALCOHOL, MONEY, WEIGHT, quantities

OPENING = (
    "青崖县人民法院刑事判决书（2019）青0101刑初7号公诉机关青崖县人民检察院。被告人岑望舒，男。"
    "青崖县人民检察院指控被告人岑望舒犯盗窃罪，向本院提起公诉。现已审理终结。"
)
DEED = (
    "2019年3月2日夜，被告人岑望舒翻窗进入柳溪镇一家面馆，趁店主熟睡之机，"
    "窃得柜台内的现金3000元和手机一部，次日被抓获。"
)
PROOF = "上述事实，有证人证言证实。"
CLOSING = "本院认为，被告人岑望舒构成盗窃罪。判决如下：被告人岑望舒犯盗窃罪，判处有期徒刑八个月。审判员蔺晚舟"


@pytest.mark.parametrize(
    ("middle", "facts"),
    [
        (f"公诉机关指控：岑望舒行窃。经审理查明，{DEED}{PROOF}", f"经审理查明，{DEED}"),
        (f"公诉机关指控：{DEED}{PROOF}经审理查明的事实与指控一致。", f"公诉机关指控：{DEED}"),
        (f"经审理查明，{DEED}{PROOF}另查明，赃款已退还。", f"经审理查明，{DEED}另查明，赃款已退还。"),
        (f"公诉机关指控：{DEED}公诉机关认为，应予严惩。", f"公诉机关指控：{DEED}"),
        (f"公诉机关指控：{DEED}其构成盗窃罪，建议判处拘役五个月。", f"公诉机关指控：{DEED}其构成，。"),
    ],
)
def test_a_whole_judgment_gives_only_its_findings(middle, facts):
    found = narrative(ChineseJudgment(OPENING + middle + CLOSING))
    assert (found.clean.text, found.whole_judgment, found.parties) == (facts, True, ["岑望舒"])


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (DEED, DEED),
        ("被告人岑××的行为构成××罪，曾被处以××。", "被告人岑××的行为构成罪，曾被处以。"),
        (f"{DEED}本院认为，其构成盗窃罪。", DEED),
        ("被告人岑某犯盗窃罪，判处有期徒刑八个月。", ""),
        ("", ""),
    ],
)
def test_excerpts(text, facts):
    assert narrative(ChineseJudgment(text)).clean.text == facts


def test_a_past_sentence_is_a_fact_and_stays():
    assert without_outcomes("曾因犯诈骗罪被判处有期徒刑一年。") == "曾因犯被判处有期徒刑一年。"


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("应以合同诈骗罪、容留卖淫罪论处", {"合同诈骗", "引诱、容留、介绍卖淫"}),
        ("其实施盗窃犯罪，当庭认罪", set()),
        ("罪罪罪", set()),
    ],
)
def test_charges_named(text, names):
    assert charges_named(text) == names


@pytest.mark.parametrize(
    ("text", "kind", "largest"),
    [
        ("骗得300元和1.2万余元", MONEY, 12_000),
        ("价值12，500.5元", MONEY, 12_500.5),
        ("车牌号为8821，50元被盗", MONEY, 50),
        ("海洛因1.5千克、冰毒20克", WEIGHT, 1500),
        ("乙醇含量为183.2mg/100ml", ALCOHOL, 183.2),
        ("没有数额", MONEY, 0),
    ],
)
def test_quantities(text, kind, largest):
    assert quantities(text)[kind] == largest
