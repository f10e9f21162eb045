"""What a mainland order makes each defendant pay. All texts and names are invented."""

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant
from scripts.evaluate_punishments import restitution_verdict

SENTENCES = "一、被告人池远犯盗窃罪，判处拘役三个月。二、被告人岑禾犯盗窃罪，判处拘役二个月。"
FLAGGED = "flagged"


def owed(order, before=""):
    records = read_judgment(ChineseJudgment(f"{before}判决如下：{order}。")).defendants
    return [FLAGGED if record.needs_review else record.restitution for record in records]


@pytest.mark.parametrize(
    ("words", "total"),
    [
        ("温满9000元，扣除已付的2000元，余款7000元于十日内付清", 7000),
        ("温满9000元。扣除已付的2000元，还应支付7000元", 7000),
        ("温满9000元，扣除已付的2000元，还应支付6000元", FLAGGED),
        ("温满9000元，已付2000元，余款于十日内付清", FLAGGED),
        ("温满八千元。即被告人池远尚需支付九百元", FLAGGED),
        ("温满9000元（含已付的2000元）", 9000),
        ("温满9000元（已付的2000元应予扣除）", FLAGGED),
        ("温满医疗费900元、误工费100元，共计1000元的70％，即700元", 700),
        ("温满医疗费900元、误工费100元，共计1500元", FLAGGED),
        ("原告人温满药费90元、车费10元，合计100元；赔偿原告人桑榆药费40元、车费5元，合计45元", 145),
        ("原告人温满共计500元；赔偿原告人桑榆共计500元", 1000),
        ("温满500元、桑榆500元、柳青1000元", 2000),
        ("损失900元，发还温满600元、桑榆300元", 900),
        ("损失900元，其中温满600元、桑榆200元", FLAGGED),
        ("温满、桑榆损失各600元、300元", 900),
        ("温满、桑榆各500元", FLAGGED),
        ("原告人温满、桑榆、柳青经济损失各500元", 1500),
        ("原告人温满、桑榆等人各500元", FLAGGED),
        ("原告人温满药费、车费各500元", FLAGGED),
        ("温满900元、桑榆800无、柳青300元", FLAGGED),
        ("余尚青300元、温满其余损失200元", 500),
        ("损失如下：1、温满900元；2、桑榆300元", 1200),
        ("温满900元；与另案被告人柳青共同赔偿桑榆300元", 1200),
        ("温满5万，桑榆3万元", FLAGGED),
        ("温满500元，美金100元", FLAGGED),
        ("温满5000元，违法所得300元予以没收", 5000),
        ("温满5000元；扣押的300元发还温满", 5000),
        ("温满5000元，案件受理费50元由其负担", 5000),
        ("温满5000元，青禾运输公司赔偿温满3000元", 5000),
    ],
)
def test_what_the_sums_come_to(words, total):
    assert owed(f"{SENTENCES}三、被告人池远赔偿{words}") == [total, 0]


@pytest.mark.parametrize(
    ("item", "sums"),
    [
        ("被告人池远赔偿温满900元；岑禾赔偿温满300元", [900, 300]),
        ("责令被告人池远退赔温满900元、被告人池远、岑禾共同退赔桑榆300元", [1200, 300]),
        ("责令被告人池远退出赃款900元、被告人岑禾退出赃款300元，发还被害人", [900, 300]),
        ("被告人池远退缴900元，被告人岑禾退缴300元，均发还被害人", [None, None]),
        ("被告人池远退缴900元，发还被害人。四、责令被告人池远退赔损失300元", [300, 0]),
        ("被告人池远退缴于本院的900元，发还被害人", [0, 0]),
        ("被告人池远退赔的900元，返还给温满；岑禾退赔的300元，返还给桑榆", [0, 0]),
        ("被告人池远赔偿温满900元，被告人岑禾对其中的300元承担连带赔偿责任", [900, 300]),
        ("被告人池远、岑禾赔偿温满900元。被告人池远、岑禾互负连带责任", [900, 900]),
        ("被告人池远、岑禾赔偿温满900元，其中池远承担600元，岑禾承担300元", [FLAGGED, FLAGGED]),
        ("柳青赔偿温满900元。被告人池远连带承担上述赔偿责任。四、被告人池远赔偿桑榆300元", [FLAGGED, 0]),
        ("被告人池远向原告人岑禾青支付赔偿款900元", [900, 0]),
        ("责令被告人池远将900元退赔温满；将300元退赔桑榆", [FLAGGED, 0]),
        ("扣押的撬棍予以没收，未追回的赃款900元责令被告人池远退赔", [900, 0]),
        ("责令被告人池远偿还被害人温满900元", [900, 0]),
        ("责令被告人池远退赔在案投资人的损失", [None, 0]),
        ("责令被告人池远退赔违法所得、被告人岑禾退赔违法所得", [None, None]),
        ("责令被告人池远退赔温某1三百元", [300, 0]),
        ("两被告人的违法所得，退赔给被害人", [None, None]),
        ("责令被告人池远、岑禾退赔温满900元；责令池远退赔桑榆300元", [1200, 900]),
        ("责令被告人池远向温满退赔900元；向被告人柳青退赔300元", [1200, 0]),
        ("原告人温满药费900元。上述赔偿款由池远于十日内给付", [None, 0]),
        ("被告人池远、岑禾赔偿被害人温满、桑榆各500元", [FLAGGED, FLAGGED]),
    ],
)
def test_who_pays(item, sums):
    assert owed(f"{SENTENCES}三、{item}") == sums


@pytest.mark.parametrize(
    ("facts", "total"),
    [
        ("被害人温某1报案。", 5000),
        ("被害人温某报案。", 15000),
        ("证人温某2报案。", 5000),
        ("温某和温某2报案。", 15000),
    ],
)
def test_the_number_of_a_masked_name_is_no_part_of_the_sum(facts, total):
    assert owed(f"{SENTENCES}三、责令被告人池远退赔温某15000元", facts) == [total, 0]


@pytest.mark.parametrize(
    ("upheld", "total"),
    [
        ("第二项，即被告人岑禾赔偿温满500元；被告人池远赔偿温满900元", None),
        ("第二项，即责令被告人池远退出赃款900元发还被害人", None),
        ("的民事赔偿部分", None),
        ("第二项，即被告人池远退赔的900元发还被害人", 0),
    ],
)
def test_a_payment_that_an_appeal_upholds_is_unknown(upheld, total):
    below = "岚山县人民法院（2020）岚01刑初5号刑事判决"
    order = f"一、维持{below}{upheld}；二、撤销{below}第一项；三、上诉人池远犯盗窃罪，判处拘役三个月"
    assert owed(order) == [total]


def test_a_deadline_that_names_the_judgment_does_not_end_the_order():
    fine = "一、被告人池远犯盗窃罪，单处罚金二千元（于本判决送达后十日内缴纳）。"
    assert owed(f"{fine}二、责令被告人池远退赔温满900元") == [900]


@pytest.mark.parametrize(
    ("record", "labels", "verdict"),
    [
        (Defendant(restitution=900), [900], "right"),
        (Defendant(restitution=None), [[900, None]], "right"),
        (Defendant(restitution=None), [900], "left_unknown"),
        (Defendant(restitution=0), [None], "silently_wrong"),
        (Defendant(restitution=900), [900, 0], "silently_wrong"),
        (Defendant(restitution=500, needs_review=True), [900], "wrong_and_flagged"),
    ],
)
def test_scoring_against_labels(record, labels, verdict):
    assert restitution_verdict([record], labels) == verdict


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        ("退赔人民币9000元，发还被害人温满", [FLAGGED, FLAGGED]),
        ("返还被害人温满人民币九千元", [FLAGGED, FLAGGED]),
        ("扣押的现金返还被害人温满900元", [0, 0]),
        ("附带民事诉讼被告人柏川赔偿原告人温满900元", [0, 0]),
        ("被告人池远赔偿被害人温满900元", [900, 0]),
    ],
)
def test_a_payment_that_nobody_was_found_to_owe_is_a_doubt(item, expected):
    assert owed(f"{SENTENCES}三、{item}") == expected
