"""All facts and names are invented."""

import math

import pytest

from lawpipes.lang.zh.conduct import asides
from lawpipes.lang.zh.dating import TODAY, charges_replaced, month_of
from lawpipes.lang.zh.measures import read_grounds
from lawpipes.lang.zh.statute import charges
from lawpipes.lang.zh.tiers import TOLD, allowed, thresholds
from lawpipes.text.clean import CleanText

LIFE = math.inf
DRUGS = "走私、贩卖、运输、制造毒品"


def allowed_for(names, facts):
    grounds, measures = read_grounds(facts, [])[None]
    return allowed(names.split(), facts, month_of(facts), measures, grounds)


@pytest.mark.parametrize(
    ("charge", "facts", "lowest", "highest"),
    [
        ("盗窃", "窃得现金2000元。", 0, 36),
        ("盗窃", "窃得现金5万元。", 0, 120),  # provinces differ
        ("盗窃", "入户窃得现金2万元。", 0, 120),  # half the threshold is enough for a burglary
        ("盗窃", "窃得现金10万元。", 36, 120),
        ("盗窃", "窃得现金三百万元。", 120, LIFE),
        ("盗窃", "窃得手机一部。", 0, LIFE),  # no amount, so no tier
        ("受贿", "收受贿赂25万元。", 36, 120),
        ("受贿", "2012年，收受贿赂5万元。", 0, LIFE),  # before today's thresholds
        (DRUGS, "贩卖海洛因0.5克。", 0, 84),
        (DRUGS, "贩卖甲基苯丙胺1200克。", 180, LIFE),
        (DRUGS, "贩卖氯胺酮120克。", 84, 180),  # a tenth as grave as heroin
        ("故意伤害", "致其轻伤二级。", 0, 36),
        ("故意伤害", "致其轻伤，尚不构成重伤。", 0, 36),
        ("故意伤害", "致其重伤二级。", 36, LIFE),
        ("故意伤害", "致其死亡。", 120, LIFE),
        ("交通肇事", "造成一人死亡。", 0, 84),
        ("交通肇事", "造成三人死亡。", 36, 84),
        ("抢劫", "持枪抢劫现金300元。", 120, LIFE),
        ("滥伐林木", "立木蓄积150立方米。", 36, 84),
        ("危险驾驶 妨害公务", "醉酒驾车。", 0, 42),
        ("盗窃 诈骗", "窃得现金2000元，又骗取60万元。", 0, LIFE),  # one total for two charges decides neither
    ],
)
def test_the_facts_decide_the_tiers(charge, facts, lowest, highest):
    found = allowed_for(charge, facts)
    assert (found.lowest, found.highest, found.mitigating) == (lowest, highest, [])


@pytest.mark.parametrize(
    ("more", "lowest", "named"),
    [
        ("后主动投案自首。", 36, ["surrender"]),
        ("因被人发现而未得逞，后投案自首。", 0, ["surrender", "attempt"]),
        ("其系从犯。", 0, ["accessory"]),
        ("到案后如实供述，取得谅解。", 120, []),
    ],
)
def test_only_a_named_ground_allows_less(more, lowest, named):
    found = allowed_for("盗窃", "窃得现金80万元。" + more)
    assert (found.tiers[0], found.lowest, found.mitigating) == ((120, LIFE), lowest, named)


def test_the_provision_and_the_provinces_are_told():
    found = allowed_for("盗窃", "窃得现金5万元。")
    assert found.provision == "Criminal Law art. 264; Interpretation on theft (2013) art. 1"
    assert "province sets the next tier's threshold between 30,000 yuan and 100,000 yuan" in found.basis


def test_every_threshold_fits_the_statute():
    for name, by_tier in thresholds().items():
        assert max(by_tier) < len(charges()[name].tiers) and charges()[name].current_name == name
        for tier in by_tier.values():
            assert all(t.may <= t.must and (t.must == LIFE or t.measure in {*TOLD, "harm"}) for t in tier)


@pytest.mark.parametrize(
    ("facts", "month"), [("2019年5月至2020年11月", "2020-11"), ("2021年，", "2021-12"), ("三年前", TODAY)]
)
def test_the_latest_date_counts(facts, month):
    assert month_of(facts) == month


@pytest.mark.parametrize(
    ("facts", "charge", "replacement"),
    [
        ("2020年5月，拳打民警。", "袭警", None),
        ("2020年5月，拳打民警。", "妨害公务", "妨害公务"),
        ("2021年5月，拳打民警。", "妨害公务", "袭警"),
        ("2021年5月，拳打城管队员。", "妨害公务", "妨害公务"),
        ("2014年5月", "非法获取公民个人信息", "非法获取公民个人信息"),
        ("2016年5月", "非法获取公民个人信息", "侵犯公民个人信息"),
    ],
)
def test_charges_follow_the_date(facts, charge, replacement):
    assert charges_replaced(facts, month_of(facts)).get(charge, charge) == replacement


@pytest.mark.parametrize(
    ("facts", "conduct"),
    [
        ("岑某曾因犯盗窃罪，于2015年被判处拘役三个月。后打伤他人。", "岑某。后打伤他人。"),
        ("窃得人民币3，000.5元、冰毒1.2公斤。", "窃得、冰毒。"),
        ("含量为85mg/100ml。", "含量为。"),
        ("打伤他人。案发后，同年5月2日，岑某投案，如实供述。", "打伤他人。"),
        ("岑某交易时被当场抓获。", "岑某交易时被当场抓获。"),
    ],
)
def test_asides_are_cut(facts, conduct):
    assert CleanText(facts, asides(facts, with_grounds=True)).text == conduct
