"""Why a text imposes nothing, and what a record leaves unknown. All texts and names are invented."""

import random
from pathlib import Path

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.reading import read_judgment

TRIAL = (Path(__file__).parents[3] / "assets/decisions/zh-theft-revoked-suspension.txt").read_text("utf-8")
THEFT = "被告人池远犯盗窃罪，"
BELOW = "青禾县人民法院（2020）岚0121刑初5号刑事判决"


def read(text):
    return read_judgment(ChineseJudgment(text), ["offences"])


def judgment(order, title="刑事判决书（2021）岚01刑初9号", party="被告人池远，男。"):
    return f"青禾市人民法院{title}{party}本院认为，如上。判决如下：{order}审判员桑榆二〇二一年六月八日"


def appeal(order):
    return judgment(order, "刑事判决书（2021）岚01刑终9号", "上诉人（原审被告人）池远，男。")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (judgment("被告人池远无罪。"), "acquittal"),
        (judgment("被告人池远不负刑事责任。"), "acquittal"),
        (judgment("本案终止审理。"), "discontinued"),
        (judgment("准许青禾市人民检察院撤回起诉。"), "discontinued"),
        (judgment("本案中止审理。"), "procedural"),
        (
            judgment("对罪犯池远减去有期徒刑六个月。", "刑事裁定书（2021）岚01刑更9号", "罪犯池远，男。"),
            "procedural",
        ),
        (judgment("被告人池远赔偿原告人温满900元。", "刑事附带民事判决书（2021）岚01刑初9号"), "civil"),
        (judgment("宣告池远失踪。", "民事判决书（2021）岚01民特9号", "申请人温满，女。"), "civil"),
        (appeal("驳回上诉，维持原判。"), "upheld"),
        (appeal("准许上诉人池远撤回上诉。"), "upheld"),
        (appeal(f"一、撤销{BELOW}；二、上诉人池远无罪。"), "acquittal"),
        (appeal(f"一、撤销{BELOW}；二、发回青禾县人民法院重新审判。"), "remanded"),
        ("裁定如下：核准青禾市中级人民法院以抢劫罪判处被告人池远死刑的刑事判决。", "approved"),
        ("经审理查明，被告人池远窃取手机一部。", "no_judgment"),
        ("今天天气很好。", "no_judgment"),
    ],
)
def test_the_reason_for_no_punishment(text, reason):
    assert read(text)[:2] == ("no_punishment", reason)


@pytest.mark.parametrize(
    "text",
    [
        judgment("扣押的手机发还被害人。"),
        judgment(THEFT),
        pytest.param(judgment(f"{THEFT}判处拘役一个月" * 2001), id="too many penalties"),
        appeal(f"一、撤销{BELOW}。"),
        "青禾市人民法院刑事判决书（2021）岚01刑初9号",
        "本院认为，被告人池远的行为已构成盗窃罪。",
        "没收。如不服本判决，可提出上诉。",
        "审判员桑榆二〇二一年六月八日书记员闻溪",
    ],
)
def test_a_criminal_judgment_with_no_sentence_read_is_unread(text):
    assert read(text).status == "unread"


def test_a_judgment_cut_anywhere_before_its_tail_is_unread_or_flagged():
    ends = range(TRIAL.index("公诉机关"), TRIAL.index("如不服") + 2)
    for end in random.Random(0).sample(ends, 150):
        status, _, records = read(TRIAL[:end])
        assert status == "unread" or (records and all(record.needs_review for record in records)), end


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (f"一、维持{BELOW}的定罪及主刑部分；二、上诉人池远犯盗窃罪，判处罚金二千元。", (None, 2000, True)),
        (f"一、撤销{BELOW}的罚金部分；二、对上诉人池远并处罚金二千元。", (None, 2000, True)),
        (f"一、维持{BELOW}的定罪及附加刑部分；二、上诉人池远犯盗窃罪，判处拘役三个月。", (3, None, True)),
        (f"一、维持{BELOW}判处的附加刑部分；二、上诉人池远犯盗窃罪，判处拘役三个月。", (3, None, True)),
        (f"一、维持{BELOW}的定罪部分；二、上诉人池远犯盗窃罪，单处罚金二千元。", (0, 2000, False)),
        (f"一、撤销{BELOW}；二、上诉人池远犯盗窃罪，判处拘役三个月。", (3, 0, False)),
    ],
)
def test_what_an_appeal_leaves_standing_is_unknown(order, expected):
    (record,) = read(appeal(order)).defendants
    assert (record.prison_months, record.fine, record.partial) == expected


@pytest.mark.parametrize(
    ("sentence", "field", "value"),
    [
        ("判处有期徒刑一年另六个月", "prison_months", 18),
        ("判处拘役二个月，并处罚金5, 000元", "fine", 5000),
        ("判处拘役二个月，并处罚金RMB5000元", "fine", 5000),
        (
            "判处有期徒刑二年；犯赌博罪，判处有期徒刑一年，总和刑期三年，决定执行有期徒刑二年六个月",
            "prison_months",
            30,
        ),
        ("判处有期徒刑二年，剥夺政治权利一年。追缴违法所得九百元，上缴国库", "fine", 0),
        ("判处拘役二个月。责令被告人池远退还被害人温满人民币八千元", "restitution", 8000),
        ("判处拘役二个月。温满赔偿损失八千元。被告人池远对上述款项承担连带赔偿责任", "restitution", None),
        ("判处拘役二个月。温满赔偿损失八千元。被告人池远不承担连带赔偿责任", "restitution", 0),
        ("判处拘役二个月。责令被告人池远退出赃款八千元，发还被害人", "restitution", 8000),
        ("判处拘役二个月。责令被告人池远退出违法所得八千元，上缴国库", "restitution", 0),
        ("判处拘役二个月。扣押被告人池远的现金，返还被害人八千元", "restitution", 0),
        ("判处拘役二个月。未追回的赃款八千元，责令被告人池远予以退赔", "restitution", 8000),
        ("判处拘役二个月。责令退赔被害人温满八千元", "restitution", 8000),
        ("判处拘役二个月。责令被告人池远分别退赔温满八千元、桑榆九百元", "restitution", 8900),
        ("判处拘役二个月。被告人池远向温满支付赔偿款八千元", "restitution", 8000),
        ("判处拘役二个月。扣押的八千元发还被害人，不足部分责令被告人池远退赔", "restitution", None),
        ("判处拘役二个月。被告人池远给付附带民事诉讼原告人温满八千元", "restitution", 8000),
        ("判处拘役二个月。被告人池远向被害人温满支付医疗费八千元", "restitution", 8000),
        ("判处拘役二个月。被告人池远支付鉴定机构评估费八百元", "restitution", 0),
        ("判处拘役二个月。原告人的损失，由被告人池远承担800元", "restitution", 800),
        ("判处拘役二个月。被告人池远退缴的赃款八千元，返还被害人温满八千元", "restitution", 0),
        ("判处拘役二个月。责令被告人池远退赔被害人温三元损失800元", "restitution", 800),
        ("判处拘役二个月。违法所得予以追缴，不足部分予以退赔", "restitution", None),
        ("判处拘役二个月。被告人池远赔偿上诉人温满800元；赔偿上诉人桑榆100元", "restitution", 900),
        ("判处拘役二个月。被告人池远退赃的800元返还被害人", "restitution", 0),
        ("判处拘役二个月。查扣的款项返还被害人；不足部分，责令池远继续退赔", "restitution", None),
        ("判处拘役二个月。被告人池远所退赃款八千元，退还被害人", "restitution", 0),
        ("判处拘役二个月。被告人池远不承担赔偿责任", "restitution", 0),
        ("判处拘役二个月。驳回温满要求被告人池远赔偿八千元的请求", "restitution", 0),
    ],
)
def test_quantities_that_are_used_or_set_aside(sentence, field, value):
    (record,) = read(judgment(f"{THEFT}{sentence}。")).defendants
    assert (getattr(record, field), record.review_reason) == (value, None)


@pytest.mark.parametrize(
    "sentence",
    [
        "判处拘役二个月，并处罚今三千元",
        "判处有期徒刑一年加六个月",
        "判处有期徒刑一年至二年",
        "判处有期徒刑一年，援刑二年",
    ],
)
def test_a_quantity_that_is_left_over_is_a_doubt(sentence):
    assert "words that were not read" in read(judgment(f"{THEFT}{sentence}。")).defendants[0].review_reason


@pytest.mark.parametrize("fine", ["3万元港币", "3万元欧元", "港币三万元", "人民币××元"])
def test_a_foreign_or_masked_fine_is_unknown(fine):
    (record,) = read(judgment(f"{THEFT}判处拘役二个月，并处罚金{fine}。")).defendants
    assert (record.fine, record.needs_review) == (None, True)


def test_damages_that_an_appeal_upholds_are_not_zero():
    order = f"一、维持{BELOW}第二项，即被告人池远赔偿温满900元；二、上诉人池远犯盗窃罪，判处拘役三个月。"
    (record,) = read(appeal(order)).defendants
    assert (record.prison_months, record.restitution) == (3, None)


def test_a_charge_in_square_brackets():
    assert read("被告人池远犯[走私、贩卖]毒品罪，判处有期徒刑三年。").defendants[0].offence_family == "drugs"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("分别判处有期徒刑一年、十个月，并处罚金二千元", [(12, [], 2000), (10, [], 2000)]),
        ("分别判处有期徒刑三年和拘役二个月，分别并处罚金五万元和三万元", [(36, [], 50000), (2, [], 30000)]),
        ("分别判处有期徒刑一年六个月、八个月，分别宣告缓刑二年、一年", [(0, [18], 0), (0, [8], 0)]),
    ],
)
def test_respectively(sentence, expected):
    records = read(f"被告人池远、温满犯盗窃罪，{sentence}。").defendants
    assert [(r.prison_months, r.suspended_months, r.fine) for r in records] == expected
    assert not any(record.needs_review for record in records)


def test_a_list_that_is_not_as_long_as_the_names_is_a_doubt():
    records = read("被告人池远、温满、桑榆犯盗窃罪，分别判处拘役三个月、二个月。").defendants
    assert ["different penalties" in record.review_reason for record in records] == [True] * 3
