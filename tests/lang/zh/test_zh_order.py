"""All texts and names are invented."""

import random

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.reading import read_judgment

THEFT = "被告人池远犯盗窃罪，"
BELOW = "某法院（2020）岚01刑初5号刑事判决"


def read(text):
    return read_judgment(ChineseJudgment(text)).defendants


def terms(text):
    return [(d.name, d.prison_months, d.total_months, d.suspended_months, d.fine) for d in read(text)]


def trial(order, parties=("池远",)):
    listed = "".join(f"被告人{name}，男。" for name in parties)
    header = "某某人民法院刑事判决书（2021）岚01刑初9号公诉机关某某检察院。"
    return f"{header}{listed}本院认为，有罪。判决如下：{order}如不服本判决，可以上诉。"


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("判处有期徒刑三年", {"prison_months": 36, "fine": 0, "currency": "CNY"}),
        ("判处有期徒刑二年零六个月", {"prison_months": 30}),
        ("判处有期徒刑一年又十月", {"prison_months": 22}),
        ("判处有期徒刑两年半", {"prison_months": 30}),
        ("判处有期徒三年", {"prison_months": 36}),
        ("判处三年有期徒刑", {"prison_months": 36}),
        ("判处拘役1个月15天", {"prison_months": 1.5}),
        ("判处管制一年", {"prison_months": 0, "supervision_months": 12}),
        (
            "判处有期徒刑一年，缓刑二年",
            {"prison_months": 0, "suspended_months": [12], "suspension_period_months": 24},
        ),
        ("判处有期徒刑一年。宣告缓刑，考验期为二年", {"suspended_months": [12]}),
        ("判处有期徒刑一年（缓刑二年）", {"suspended_months": [12]}),
        ("判处有期徒刑八年，剥夺政治权利二年", {"prison_months": 96}),
        ("判处无期徒刑，并处没收个人全部财产", {"life": True, "prison_months": None, "fine": 0}),
        ("判处死刑", {"death": True, "death_reprieve": False}),
        ("判处死刑，缓期二年执行", {"death": True, "death_reprieve": True, "suspended_months": []}),
        ("免予刑事处罚", {"prison_months": 0, "fine": 0}),
        ("单处罚金人民币1.5万元", {"prison_months": 0, "fine": 15000}),
        ("单处罚金壹万贰仟元", {"fine": 12000}),
        ("单处罚金一万五元", {"fine": 15000}),
        ("判处拘役二个月，并处5,000元罚金", {"fine": 5000}),
        ("单处罚金五千元（已缴纳罚金二千元）。罚金五千元限十日内缴清", {"fine": 5000}),
        ("判处拘役二个月，并处没收财产五万元", {"fine": 0}),
        ("判处拘役二个月。附：刑法第二百六十四条，处十年以上有期徒刑或者无期徒刑", {"prison_months": 2}),
        ("判处拘役六个月（扣除已执行的拘役一个月）", {"prison_months": 6}),
        (
            "判处有期徒刑二年，并处罚金二千元；犯诈骗罪，判处有期徒刑三年，并处罚金三千元；"
            "总和刑期五年，决定执行有期徒刑四年，并处罚金五千元",
            {"prison_months": 48, "total_months": 48, "fine": 5000},
        ),
        (
            "判处拘役二个月，并处罚金二千元；犯赌博罪，判处拘役三个月，决定执行拘役四个月，缓刑六个月",
            {"suspended_months": [4], "fine": 2000},
        ),
        (
            "判处拘役二个月，并处罚金二千元；犯抢劫罪，判处无期徒刑；决定执行无期徒刑，并处没收个人全部财产",
            {"life": True, "fine": 0},
        ),
        (
            "判处有期徒刑一年，并处罚金一千元，与前罪未执行的有期徒刑二年、罚金二千元并罚，"
            "决定执行有期徒刑二年六个月，并处罚金三千元",
            {"prison_months": 12, "total_months": 30, "fine": 3000},
        ),
        (
            f"判处有期徒刑一年；撤销{BELOW}判处有期徒刑三年，缓刑四年的缓刑部分，决定执行有期徒刑三年六个月",
            {"prison_months": 12, "total_months": 42, "suspended_months": []},
        ),
        (
            "判处有期徒刑一年；犯诈骗罪，判处有期徒刑二年，决定执行有期徒刑二年六个月；"
            "连同原判拘役五个月，决定执行有期徒刑二年八个月",
            {"prison_months": 30, "total_months": 32},
        ),
        (
            "判处有期徒刑一年；犯诈骗罪，判处有期徒刑二年；与前罪未执行的剥夺政治权利一年并罚，决定执行有期徒刑二年六个月",
            {"prison_months": 30, "total_months": 30},
        ),
        (
            "判处有期徒刑一年；其犯抢劫罪（前罪），判处有期徒刑四年，尚余一年；决定执行有期徒刑一年六个月",
            {"prison_months": 12, "total_months": 18},
        ),
        ("判处拘役二个月。责令被告人池远退赔甲300元、乙200元", {"restitution": 500}),
        ("判处拘役二个月。被告人池远赔偿医疗费300元、误工费200元，共计500元", {"restitution": 500}),
        ("判处拘役二个月。责令被告人池远退赔违法所得", {"restitution": None}),
    ],
)
@pytest.mark.parametrize("frame", [str, trial], ids=["excerpt", "judgment"])
def test_one_defendant(frame, sentence, expected):
    (record,) = read(frame(f"{THEFT}{sentence}。"))
    assert {field: getattr(record, field) for field in expected} == expected
    assert (record.name, record.review_reason) == ("池远", None)


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (
            f"一、维持{BELOW}第一项，即撤销对池远宣告的缓刑；二、撤销第二项；"
            "三、上诉人池远犯盗窃罪，判处有期徒刑二年，与原判有期徒刑一年并罚，决定执行有期徒刑二年六个月。",
            [("池远", 24, 30, [], 0)],
        ),
        ("判处有期徒刑一年。", [(None, 12, 12, [], 0)]),
        ("被告人曾山犯强奸罪（未遂），判处有期徒刑二年。", [("曾山", 24, 24, [], 0)]),
        ("被告人曾山盗窃罪，判处有期徒刑二年。", [("曾山", 24, 24, [], 0)]),
        (
            "一、被告单位青禾木业有限公司犯逃税罪，判处罚金十万元。二、被告人温满无罪。三、被告人岑前犯逃税罪，判处拘役三个月。",
            [("青禾木业有限公司", 0, 0, [], 100000), ("岑前", 3, 3, [], 0)],
        ),
        ("被告人池远、温满犯赌博罪，各判处拘役三个月。", [("池远", 3, 3, [], 0), ("温满", 3, 3, [], 0)]),
        (
            f"一、撤销{BELOW}对被告人池远宣告的缓刑。二、{THEFT}判处有期徒刑一年，决定执行有期徒刑二年。",
            [("池远", 12, 24, [], 0)],
        ),
        (
            f"一、撤销{BELOW}，即：一、{THEFT}判处有期徒刑五年；二、被告人温满犯盗窃罪，判处有期徒刑四年；"
            f"二、{THEFT}判处有期徒刑三年。",
            [("池远", 36, 36, [], 0)],
        ),
        (
            f"撤销{BELOW}，即“{THEFT}判处拘役五个月。”上诉人（原审被告人）池远犯盗窃罪，判处拘役四个月。",
            [("池远", 4, 4, [], 0)],
        ),
        (f"一、撤销{BELOW}的量刑部分，即判处拘役五个月；二、改判池远拘役四个月。", [("池远", 4, 4, [], 0)]),
        (
            f"一、撤销{BELOW}对盗窃罪的量刑；二、上诉人池远犯盗窃罪，判处有期徒刑二年，与原判诈骗罪的刑罚并罚，"
            "决定执行有期徒刑五年。",
            [("池远", 60, 60, [], 0)],
        ),
    ],
)
def test_who_gets_what(order, expected):
    assert terms(order) == expected


@pytest.mark.parametrize(
    ("item", "months"),
    [
        ("对池远的定罪部分，撤销量刑部分，以盗窃罪判处原审被告人池远拘役四个月", [4]),
        (f"对池远的定罪部分；上诉人{THEFT[3:]}判处拘役四个月", [4]),
        ("对池远的定罪部分，即池远犯盗窃罪；判处原审被告人池远拘役四个月", [4]),
        (f"中“被告人温满犯赌博罪，判处拘役二个月”部分；{THEFT}判处拘役四个月", [4]),
        # The rest only repeat what is upheld or quashed.
        (f"对池远的定罪部分，撤销量刑部分，即{THEFT}判处拘役四个月", []),
        (f"对温满的定罪部分，即被告人温满犯赌博罪；{THEFT}判处拘役四个月", []),
        (f"中被告人温满犯赌博罪，判处拘役二个月的部分；{THEFT}判处拘役四个月的部分", []),
        (f"，即“被告人温满犯赌博罪，判处拘役二个月”；“{THEFT}判处拘役四个月”", []),
    ],
)
def test_a_new_sentence_in_the_item_that_upholds(item, months):
    records = read(f"判决如下：一、维持{BELOW}{item}。二、驳回其他上诉。")
    assert [record.prison_months for record in records] == months


@pytest.mark.parametrize("opening", ["本院判决：", "本院认为，有罪。依照刑法第二百六十四条，判决"])
def test_terse_openings(opening):
    assert terms(f"{opening}{THEFT}判处拘役四个月。") == [("池远", 4, 4, [], 0)]


def test_traditional_characters_are_read_and_names_stay_as_written():
    (record,) = read("判決如下：被告人萬長風犯詐騙罪，判處有期徒刑三年，緩刑四年，並處罰金人民幣兩萬元。")
    assert (record.name, record.suspended_months, record.fine) == ("萬長風", [36], 20000)
    assert record.offence_family == "fraud"


def test_a_record_from_another_jurisdiction_changes_nothing():
    text = trial(f"{THEFT}判处拘役四个月。").replace("男。", "男。曾在台湾被处拘役二十日，得易科罚金。")
    assert terms(text) == [("池远", 4, 4, [], 0)]


def test_namesakes_are_two_defendants():
    order = "一、被告人池某犯盗窃罪，判处拘役三个月。二、被告人池某犯赌博罪，判处拘役二个月。"
    assert terms(trial(order, ["池某", "池某"])) == [("池某", 3, 3, [], 0), ("池某（2）", 2, 2, [], 0)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Nothing here is Chinese.",
        "被告人池远因犯盗窃罪被判处有期徒刑一年。",
        "2015年3月，被告人池远犯盗窃罪，被某法院判处有期徒刑一年。",
        "经审理查明，池远窃取手机一部。被告人池远犯盗窃罪，判处有期徒刑一年，已刑满释放。",
        "公诉机关建议对被告人池远判处有期徒刑一年。",
        "对被告人池远判处有期徒刑一年至二年。",
        "单位犯前款罪的，对单位判处罚金。",
        trial("被告人池远无罪。"),
        f"判决如下：{THEFT}判处拘役三个月。池远不服一审判决。二审法院裁定：驳回上诉。",
        "本院认为，原判正确。裁定如下：驳回上诉，维持原判。",
        f"原判认定池远盗窃，判决如下：{THEFT}判处拘役三个月。本院认为，原判正确。裁定如下：驳回上诉。",
        f"判决如下：一、维持{BELOW}第一项，即{THEFT}判处拘役三个月；二、撤销第二项。",
        "裁定如下：核准某法院以抢劫罪判处被告人池远死刑的刑事裁定。",
        "裁定如下：对罪犯池远减去有期徒刑六个月，罚金一千元不变。",
        "判决如下：被告池远赔偿原告温满5000元。",
    ],
)
def test_nothing_is_imposed(text):
    judgment = ChineseJudgment(text)
    assert read_judgment(judgment).defendants == []
    assert judgment.order.reason


@pytest.mark.parametrize(
    "text",
    [
        trial(f"{THEFT}判处有朝徙形三年。"),
        f"原判认定池远盗窃，判决如下：{THEFT}判处拘役三个月。池远提出上诉。",
        "臺灣青禾地方法院刑事判決 本院判決如下：主文 池遠犯竊盜罪，處有期徒刑參月。",
        "池远犯窃盗罪，处拘役二十日，如易科罚金，以新台币一千元折算一日。",
    ],
)
def test_unread(text):
    order = ChineseJudgment(text).order
    assert not order.reason and not order.clauses


@pytest.mark.parametrize(
    ("sentence", "reason"),
    [
        ("判处有期徒刑二年六个，并处罚金一千元", "no stated length"),
        ("判处拘役二个月，并处罚金一万五千万元", "no amount was read for the fine"),
        ("判处拘役二个月，并处罚金××元", "no amount was read for the fine"),
        ("判处拘役二个月（缓刑考验期限从判决确定之日起计算）", "no suspension was read"),
        ("判处拘役二个月；犯赌博罪，判处拘役三个月", "no combined term"),
        ("判处拘役二个月；犯赌博罪，判处拘役三个月，决定执行拘役六个月", "longer than the counts"),
        ("判处拘役二个月；犯赌博罪，判处拘役三个月，决定执行拘役一个月", "shorter than one"),
        ("判处拘役二个月；犯赌博罪，判处拘役三个月，与前罪并罚，决定执行拘役六个月", "upper bound"),
        ("判处拘役二个月，并处罚金二千美元", "no amount was read for the fine"),
        ("判处有期徒刑三十年", "longer than the law allows"),
        ("判处有期徒刑五年，缓刑五年", "too long to be suspended"),
        ("判处拘役二个月。被告人池远赔偿损失1000元的70％", "no amount was read for the restitution"),
        ("判处拘役二个月。宣判后，池远上诉，二审改判", "higher court"),
    ],
)
def test_doubts(sentence, reason):
    assert reason in read(trial(f"{THEFT}{sentence}。"))[0].review_reason


def test_a_listed_defendant_without_a_sentence_is_a_doubt():
    (record,) = read(trial(f"{THEFT}判处拘役二个月。", ["池远", "温满"]))
    assert "lists more defendants" in record.review_reason


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (
            f"{THEFT}判处拘役二个月；犯非法持有枪支罪，判处有期徒刑一年，决定执行有期徒刑一年。",
            [("非法持有枪支罪", "128", "weapons"), ("盗窃罪", "264", "property")],
        ),
        (
            "被告人池远犯危险驾驶罪，判处拘役一个月，与原犯诈骗罪判处的拘役五个月并罚，决定执行拘役五个月。",
            [("危险驾驶罪", "133-1", "traffic")],
        ),
        ("被告人池远犯侵犯著作权罪，判处拘役一个月。", [("侵犯著作权罪", "217", "other")]),
        ("被告人池远犯掩饰、隐瞒犯罪所得罪，判处拘役一个月。", [("掩饰、隐瞒犯罪所得罪", "312", "property")]),
        ("对被告人池远以贩卖毒品罪判处有期徒刑一年。", [("贩卖毒品罪", "347", "drugs")]),
        ("被告人池远犯乱抛月亮罪，判处拘役一个月。", [("乱抛月亮罪", None, "other")]),
        (
            f"一、维持{BELOW}的定罪，即被告人池远犯受贿罪；二、撤销量刑部分；三、判处上诉人池远拘役四个月。",
            [("受贿罪", "385", "corruption")],
        ),
    ],
)
def test_offences(order, expected):
    assert [(o.name, o.section, o.family) for o in read(order)[0].offences] == expected


def test_any_mix_of_an_orders_words_gives_evidence_inside_the_text():
    words = "一、|二、|被告人|池远|犯盗窃罪|判处|有期徒刑|三|年|个月|缓刑|罚金|万|元"
    words += "|撤销|维持|即|决定执行|与前罪|赔偿"
    pieces = [*words.split("|"), *"，；。（）“”\n", THEFT, "判处拘役三个月", "死刑", "没收个人全部财产"]
    rng = random.Random(0)
    items = 0
    for _ in range(1500):
        text = rng.choice([str, trial])("".join(rng.choices(pieces, k=rng.randrange(40))))
        for item in (item for record in read(text) for item in record.punishments):
            assert 0 <= item.start < item.end <= len(text)
            items += 1
    assert items > 100


@pytest.mark.parametrize(
    ("verdict", "offences"),
    [
        ("被告人池远犯盗窃罪、诈骗罪", ["盗窃罪", "诈骗罪"]),
        ("被告人池远犯掩饰、隐瞒犯罪所得、犯罪所得收益罪", ["掩饰、隐瞒犯罪所得、犯罪所得收益罪"]),
        ("其行为构成玩忽职守罪。判决如下：被告人池远某忽职守罪", ["玩忽职守罪"]),
    ],
)
def test_a_charge_is_parted_from_the_next_and_from_the_name(verdict, offences):
    opening = "本院认为，" if "判决" in verdict else "判决如下："
    (record,) = read_judgment(ChineseJudgment(f"{opening}{verdict}，判处有期徒刑二年。")).defendants
    assert (record.name, [offence.name for offence in record.offences]) == ("池远", offences)


@pytest.mark.parametrize(
    ("item", "restitution"),
    [
        ("责令被告人池远退赔被害人贺汀人民币九百元", 900),
        ("被告人池远退缴在本院的人民币九百元，退赔给被害人贺汀九百元", 0),
        ("责令被告人池远退赔被害人损失，已退出的违法所得九百元发还被害人", None),
        ("扣除已退缴的一百元，被告人池远继续退赔被害人贺汀八百元", 800),
        ("责令被告人池远退赔被害人贺汀九百元，驳回其要求赔偿误工费三百元的请求", 900),
        ("责令被告人池远退赔被害人贺汀九百元；其要求赔偿精神损失五千元的请求不予支持", 900),
    ],
)
def test_money_that_was_handed_in_or_refused_is_no_restitution(item, restitution):
    text = f"判决如下：一、被告人池远犯盗窃罪，判处有期徒刑二年。二、{item}。"
    assert read_judgment(ChineseJudgment(text)).defendants[0].restitution == restitution


@pytest.mark.parametrize(("ending", "status"), [("。", "no_punishment"), ("，随后又", "unread")])
def test_a_page_that_breaks_off_is_unread(ending, status):
    page = "。".join(f"第{day}天夜间，被告人池远走进灯塔路的车棚，骑走自行车一辆" for day in range(1, 21))
    assert read_judgment(ChineseJudgment(page + ending)).status == status
