"""The shipped predictor obeys the statute. All facts and names are invented."""

import math
import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawpipes.grounds import Grounds
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.lang.zh.statute import charges, term_class
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.ml.prediction.sentencing_inputs import position_of
from scripts.rewordings import REWORDINGS

WHEN = "2022年5月6日，被告人岑某"
# Facts with a place for a number, and the numbers that make sense there
GRADED = {
    "theft": (WHEN + "撬开某商店后门，窃得现金{}元。", 1000, 10**7),
    "thefts": (WHEN + "先后两次盗窃，分别窃得现金{}元、3000元。", 4000, 10**7),
    "telecom_fraud": (WHEN + "冒充客服拨打电话，骗取被害人{}元。", 3000, 10**7),
    "casino": (WHEN + "经营赌博网站接受投注，赌资累计{}元。", 10_000, 10**8),
    "fraud": (WHEN + "谎称能办理入学，骗取被害人蒲某{}元后挥霍。", 3000, 10**7),
    "bribery": (WHEN + "利用担任局长的职务便利，收受他人贿赂{}元，为其承揽工程提供帮助。", 30_000, 10**8),
    "dealing": (WHEN + "向吸毒人员贩卖海洛因一包，净重{}克。", 1, 5000),
    "drink_driving": (WHEN + "饮酒后驾驶轿车被查获，血液中乙醇含量为{}mg/100ml。", 80, 400),
}
SURRENDERS = ["案发后，岑某主动到公安机关投案，并如实供述了自己的罪行。", "同年6月1日，被告人岑某投案自首。"]


@st.composite
def graded(draw):
    """Facts, and two numbers for them: the smaller first."""
    facts, least, most = GRADED[draw(st.sampled_from(sorted(GRADED)))]
    numbers = st.floats(math.log(least), math.log(most)).map(lambda power: round(math.exp(power)))
    return facts, *sorted([draw(numbers), draw(numbers)])


def first(zh, facts):
    return zh(facts)._.judgment_predictions[0]


def assert_no_heavier(lighter, heavier):
    assert lighter.charges == heavier.charges
    assert lighter.months <= heavier.months and lighter.term_class >= heavier.term_class
    assert all(a <= b for a, b in zip(lighter.months_interval, heavier.months_interval, strict=True))


@settings(max_examples=100)
@given(graded())
def test_a_larger_amount_never_gives_less(zh, case):
    facts, less, more = case
    assert_no_heavier(first(zh, facts.format(less)), first(zh, facts.format(more)))


@settings(max_examples=100)
@given(graded(), st.sampled_from(SURRENDERS))
def test_a_surrender_never_gives_more(zh, case, surrender):
    facts = case[0].format(case[1])
    assert_no_heavier(first(zh, facts + surrender), first(zh, facts))


@settings(max_examples=30)
@given(st.integers(1, 999))
def test_two_spellings_of_a_number_give_one_answer(zh, myriads):
    spellings = [f"{myriads}0000", f"{myriads}万", f"人民币{myriads * 10_000:,}", f"{myriads}0000.00"]
    spellings.append(spellings[0].translate(str.maketrans("0123456789", "０１２３４５６７８９")))
    found = [first(zh, GRADED["theft"][0].format(number)) for number in spellings]
    assert len({repr(replace(each, evidence=[], grounds=Grounds())) for each in found}) == 1


@settings(max_examples=100)
@given(graded(), st.sampled_from(["", *SURRENDERS]))
def test_the_answer_is_coherent_and_inside_its_tier(zh, case, more):
    found = first(zh, case[0].format(case[1]) + more)
    (low, high), (shortest, longest) = found.statutory_range, found.months_interval
    assert term_class(found.months) == found.term_class and shortest <= found.months <= longest
    assert found.months <= high and (found.months >= low or found.mitigated_by == ["surrender"])
    assert low <= 36 or found.mitigated_by or found.suspension_probability == 0


@pytest.mark.parametrize(
    ("kind", "number", "statutory_range", "article"),
    [("theft", "三百万", (120, math.inf), 264), ("dealing", 1200, (180, math.inf), 347)],
)
def test_the_heaviest_tiers(zh, kind, number, statutory_range, article):
    facts = GRADED[kind][0].format(number)
    found = first(zh, facts)
    assert found.statutory_range == statutory_range and found.months >= statutory_range[0]
    assert f"art. {article}" in found.provision and found.range_basis
    assert any(str(number) in facts[item.start : item.end] for item in found.grounds.evidence)


def test_drink_driving_goes_by_the_blood_alcohol(zh):
    slight, heavy = (first(zh, GRADED["drink_driving"][0].format(number)) for number in (85, 320))
    assert slight.months < heavy.months and 0 < slight.fine < heavy.fine


def test_no_fine_where_the_law_has_none_and_no_suspension_for_a_repeat_offender(zh):
    facts = WHEN + "因琐事拳击被害人面部，致其轻伤二级。"
    assert first(zh, facts).fine == first(zh, facts).fine_probability == 0
    assert (
        first(zh, facts).suspension_probability
        > 0
        == first(zh, facts + "岑某系累犯。").suspension_probability
    )


@pytest.mark.parametrize(("year", "charge"), [(2019, "妨害公务"), (2023, "袭警")])
def test_a_charge_exists_from_its_date(zh, year, charge):
    facts = f"{year}年7月8日，被告人岑某酒后滋事，民警到场依法处置，岑某拒不配合，拳打民警面部并咬伤其手臂。"
    assert first(zh, facts).charges == [charge]


@pytest.mark.parametrize(
    ("facts", "charge"),
    [
        ("我偷了一部手机", "盗窃"),
        (
            "我把自己的三张银行卡和U盾卖给了网上认识的人，后来警察说卡里走了两百多万诈骗的钱。",
            "帮助信息网络犯罪活动",
        ),
        (
            WHEN + "因琐事与妻子争吵，从18楼阳台将两个啤酒瓶和一把菜刀抛掷到楼下人行道上，未造成人员伤亡。",
            "高空抛物",
        ),
        ("被告人岑某曾因犯贩卖毒品罪被判处有期徒刑三年。2022年5月，其窃得手机一部。", "盗窃"),
    ],
)
def test_lay_wording_new_charges_and_earlier_convictions(zh, facts, charge):
    found = first(zh, facts)
    assert (found.charges, found.unfamiliar_reason) == ([charge], None)


@pytest.mark.parametrize("kind", REWORDINGS)
def test_a_rewording_changes_neither_charge_nor_tier(zh, kind):
    facts = "他撬开珠宝店的后门偷走价值60万元的首饰，东西还没追回。"
    for seed in range(6):
        found = first(zh, REWORDINGS[kind](facts, random.Random(seed)))
        assert (found.charges, found.statutory_range, found.mitigated_by) == (["盗窃"], (120, math.inf), [])


def test_facts_that_are_all_asides_still_get_a_flagged_prediction(zh):
    assert first(zh, "曾因盗窃被判刑。").unfamiliar


@pytest.mark.parametrize(
    ("deed", "charge"),
    [
        ("向吸毒人员贩卖海洛因0.5克，收取毒资300元", "走私、贩卖、运输、制造毒品"),
        ("醉酒驾驶轿车被查获，血液乙醇含量为180mg/100ml", "危险驾驶"),
    ],
)
def test_a_second_offence_is_listed_or_flagged(zh, deed, charge):
    found = first(zh, f"2021年5月，被告人岑某撬门窃得现金3000元。同年7月，被告人岑某{deed}。")
    assert {"盗窃", charge} <= set(found.charges) or found.unfamiliar


def test_an_unpaid_loan_is_flagged(zh):
    found = first(
        zh, "2022年3月，岑某向朋友借款10万元用于饭店经营，出具了借条。后因饭店倒闭无力偿还，承诺分期归还。"
    )
    assert found.unfamiliar and "no crime" in found.unfamiliar_reason


def test_a_fine_keeps_to_the_bounds_of_its_tier(zh):
    facts = GRADED["bribery"][0]
    assert first(zh, facts.format("4万")).fine >= 100_000 and first(zh, facts.format("40万")).fine >= 200_000
    assert first(zh, facts.format("21万") + SURRENDERS[0]).fine >= 100_000


def test_a_sum_below_the_threshold_is_flagged(zh):
    assert "needs 3,000 yuan" in first(zh, GRADED["fraud"][0].format(600)).unfamiliar_reason


def test_a_co_defendants_interval_reaches_lower_only_if_the_roles_are_unknown(zh):
    joint = first(zh, "被告人岑某伙同被告人蒲某窃得现金80万元。")
    assert joint.months_interval[0] < 120 <= joint.months < joint.months_interval[1]
    alone = first(zh, "被告人岑某窃得现金80万元。被告人蒲某窃得现金3000元。")
    assert alone.months_interval[0] >= 120


def test_an_open_tier_is_flagged_only_where_another_is_likely(zh):
    found = [first(zh, GRADED["fraud"][0].format(amount)) for amount in range(20_000, 110_000, 5000)]
    reasons = [each.unfamiliar_reason or "" for each in found]
    assert any("another is likely" in reason for reason in reasons) and not reasons[0] and not reasons[-1]


def test_the_term_rises_through_the_provinces_band_with_no_cliff_at_its_end(zh):
    start, end, beyond = (first(zh, GRADED["theft"][0].format(n)).months for n in (30_000, 99_000, 100_000))
    assert 2 * start <= end and beyond <= 1.5 * end


def test_a_surrender_to_the_police_adds_no_charge_of_posing_as_them(zh):
    assert first(zh, GRADED["telecom_fraud"][0].format(8000) + SURRENDERS[0]).charges == ["诈骗"]


@pytest.mark.parametrize(("thief", "flagged"), [("张某", True), ("李某", False), ("他", False)])
def test_a_name_that_the_facts_lack_is_flagged_if_they_have_another(zh, thief, flagged):
    doc = zh.make_doc(f"2023年5月，{thief}在某小区入户盗窃被害人王某的现金12000元。")
    doc._.accused = ["李某"]
    assert zh(doc)._.judgment_predictions[0].unfamiliar == flagged


def test_at_a_threshold_the_interval_starts_at_the_least_term(zh):
    assert first(zh, GRADED["dealing"][0].format(10)).months_interval[0] == 84


def test_a_batch_gives_what_each_text_gives_alone(zh):
    texts = [facts.format(most) for facts, _, most in GRADED.values()] + [""]
    for doc, text in zip(zh.pipe(texts), texts, strict=True):
        for together, alone in zip(doc._.judgment_predictions, zh(text)._.judgment_predictions, strict=True):
            assert together == alone


def test_a_doubtful_further_charge_does_not_widen_the_range(zh):
    case = Case(read_facts(ChineseJudgment(GRADED["theft"][0].format(2000))), "岑某")
    doubtful, sure = (position_of(case, ["盗窃", "故意毁坏财物"], [0.9, p]).allowed for p in (0.5, 0.9))
    assert list(doubtful.tiers) == [(0, 36)] and "without the doubtful charge 故意毁坏财物" in doubtful.basis
    assert sure.tiers[0] == (0, 72)


def test_a_lay_account_that_names_another_charge_is_flagged(zh):
    found = first(zh, "他半夜撬开商店后门，偷走现金五千元和十条香烟，销赃后被抓，有人提到重婚罪。")
    assert found.charges == ["盗窃"] and found.unfamiliar_reason == "the facts name another charge, 重婚"


@pytest.mark.parametrize(
    ("facts", "charge", "is_flagged"),
    [
        # Each has a commoner neighbour: a false trade mark, dereliction, and robbery.
        ("未经专利权人许可，在其生产的净水器上标注他人的专利号并销售。", "假冒专利", False),
        (
            "任生态环境局监察大队长，严重不负责任，未查处化工厂偷排，导致重大环境污染事故。",
            "环境监管失职",
            False,
        ),
        ("在航班飞行途中持刀挟持乘务员，胁迫机长改变航线。", "劫持航空器", True),
    ],
)
def test_a_rare_charge_is_known_and_its_term_is_doubted_unless_the_tier_is_narrow(
    zh, facts, charge, is_flagged
):
    found = first(zh, WHEN + facts)
    assert found.charges[0] == charge
    assert found.unfamiliar_reason == (
        f"no training case had a sentence for {charge}" if is_flagged else None
    )


def test_every_charge_in_force_can_be_predicted(zh):
    trained = zh.get_pipe("predictor").model.attrs["charges"]
    in_force = {charge.current_name for charge in charges().values()}
    assert {charges()[name].current_name for name in trained} == in_force
