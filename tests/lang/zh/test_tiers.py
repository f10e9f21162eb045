"""All facts and names are invented."""

import math

import pytest

from lawpipes.lang.zh.conduct import asides
from lawpipes.lang.zh.criminal_law import fitting_charge, without_rivals
from lawpipes.lang.zh.currencies import in_usual_spelling
from lawpipes.lang.zh.dating import TODAY, month_of
from lawpipes.lang.zh.fines import fine_rules
from lawpipes.lang.zh.measures import read_grounds
from lawpipes.lang.zh.statute import charges
from lawpipes.lang.zh.thresholds import TOLD, former_tiers, thresholds
from lawpipes.lang.zh.tiers import allowed, open_tier_notes
from lawpipes.text.clean import CleanText

LIFE = math.inf
DRUGS = "走私、贩卖、运输、制造毒品"
INVOICES = "虚开增值税专用发票、用于骗取出口退税、抵扣税款发票"
GUNS = "非法持有、私藏枪支、弹药"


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
        ("盗窃", "偷了9万8。", 0, 120),
        ("诈骗", "编理由要了70多个万。", 120, LIFE),
        (DRUGS, "卖给熟人12克冰。", 84, 180),
        ("交通肇事", "货车冲入对向，死3伤1，全责。", 36, 84),
        ("交通肇事", "撞了个老人，人当场就没了，全责，他吓得开走了。", 36, 180),
        ("盗窃", "偷了10万5，后来还了。", 36, 120),
        ("诈骗", "骗了8个家长每人10万。", 120, LIFE),
        ("诈骗", "我和他是在饭局上认识的，" * 13 + "他骗了6个人，每个人10万。", 120, LIFE),  # long, but lay
        ("非法经营", "无证倒卖香烟，涉案金额80万。", 60, 180),
        ("滥伐林木", "砍了300多方。", 36, 84),
        (DRUGS, "卖过五六次冰毒，共2克。", 36, 84),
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
        ("交通肇事", "造成一人死亡。", 0, 36),
        ("交通肇事", "造成三人死亡。", 36, 84),
        ("抢劫", "持枪抢劫现金300元。", 120, LIFE),
        ("抢劫", "在长途客车上持刀劫取乘客现金300元。", 120, LIFE),
        ("抢劫", "冒充警察，使用暴力劫取现金300元。", 120, LIFE),
        ("抢劫", "先后三次持刀抢劫路人。", 120, LIFE),
        ("抢劫", "第三次抢劫银行卡一张。", 36, LIFE),  # a bank card is no bank
        ("抢劫", "持玩具枪抢劫。", 36, LIFE),  # a toy
        ("交通肇事", "致三人死亡，负同等责任。", 0, 36),
        ("交通肇事", "致五人重伤，负全部责任。", 36, 84),
        ("交通肇事", "致一人死亡，后驾车逃逸。", 36, 180),
        ("交通肇事", "逃逸，致伤者因得不到救助而死亡。", 84, 180),
        (DRUGS, "三次贩卖海洛因共1克。", 36, 84),
        (DRUGS, "2014年，三次贩卖海洛因共1克。", 0, LIFE),  # before the interpretation
        (GUNS, "持有以火药为动力的枪支3支。", 36, 84),
        (GUNS, "持有火药枪二支，一支不具备枪械性能。", 0, 84),
        ("非法经营", "无烟草专卖许可证，经营数额40万元。", 60, 180),
        ("非法经营", "买卖外汇，经营数额40万元。", 0, 180),
        ("侵犯公民个人信息", "出售公民个人信息10万条。", 36, 84),
        ("引诱、容留、介绍卖淫", "非法获利8万元。", 60, 180),
        ("滥用职权", "造成经济损失200万元。", 36, 120),
        ("污染环境", "倾倒危险废物150吨。", 36, 180),
        ("非法种植毒品原植物", "种植罂粟800株。", 0, 60),
        ("寻衅滋事", "酒后随意殴打他人。", 0, 60),
        ("盗窃", "曾因盗窃80万元被判处有期徒刑十年，后又窃得现金2500元。", 0, 36),
        ("故意伤害", "曾因伤害致人死亡被判处有期徒刑十年，后又致人轻伤。", 0, 36),
        ("诈骗", "骗取4万元。", 0, 120),
        ("诈骗", "冒充客服，骗了四万二。", 36, 120),  # telecom fraud has one national threshold
        ("诈骗", "2015年，冒充客服骗取4万元。", 0, 120),  # but had none then
        ("诈骗", "他收了人家86万定金。", 120, LIFE),
        ("诈骗", "他骗人说千万不要报警。", 0, LIFE),  # "by all means" is no sum
        ("盗窃", "他把偷来的东西卖了60万。", 0, LIFE),  # nor is the price that a thief got
        ("信用卡诈骗", "冒用他人信用卡，取走8万元。", 60, 120),
        ("信用卡诈骗", "恶意透支本金8万元。", 0, 60),
        ("信用卡诈骗", "2015年，恶意透支本金20万元。", 0, 120),
        ("合同诈骗", "骗取货款500万元。", 120, LIFE),
        ("合同诈骗", "骗取货款60万元。", 36, LIFE),
        ("开设赌场", "经营赌博网站，赌资累计200万元。", 60, 120),
        ("开设赌场", "2019年，经营赌博网站，赌资累计200万元。", 36, 120),  # the penalties of the time
        ("开设赌场", "在山上摆赌桌，赌资累计200万元。", 0, 120),
        ("持有、使用假币", "持有假币8万元。", 36, 120),
        ("故意杀人", "将其勒死。", 120, LIFE),
        ("故意杀人", "因长期遭受家暴，将其勒死。", 36, LIFE),
        ("投放危险物质", "致十只山羊中毒死亡。", 36, LIFE),
        ("绑架", "索要赎金未得，将人质杀害。", LIFE, LIFE),
        ("拐卖妇女、儿童", "拐卖三名儿童。", 120, LIFE),
        ("强奸", "奸淫一名八岁的女童。", 120, LIFE),
        ("强奸", "强奸被害人（女，18岁）。", 36, LIFE),
        ("盗窃", "他偷了十来万的货。", 36, 120),
        ("故意伤害", "那人送医后没抢救过来。", 120, LIFE),
        ("故意伤害", "因父亲死亡赔偿问题争执，致人轻伤。", 0, 36),
        ("交通肇事", "造成三死一伤。", 36, 84),
        ("交通肇事", "撞死了两个人，没有逃逸。", 36, 84),
        (DRUGS, "分三次贩卖冰毒，每次20克。", 180, LIFE),
        ("盗窃", "先后五次盗窃，每次窃得现金2万元。", 36, 120),
        ("盗窃", "五次盗窃，每次窃得现金2万元，共计10万元。", 36, 120),
        ("诈骗", "骗取他人60万元，案发前已归还55万元。", 0, LIFE),
        ("诈骗", "骗取他人90万元，案发前已归还35万元，实际骗得55万元。", 120, LIFE),  # net already
        ("诈骗", "先后骗取他人8万、40万和15万元。", 120, LIFE),
        ("诈骗", "骗取他人60万元，立案之前，其家属已退还55万元。", 0, LIFE),
        ("盗窃", "窃得60万元，案发前已归还55万元。", 120, LIFE),  # only a fraud's is deducted
        ("诈骗", "骗取他人近50万元。", 36, LIFE),
        ("诈骗", "骗取10万美元。", 120, LIFE),
        ("诈骗", "骗取港币50万元。", 36, LIFE),  # the day's rate decides
        ("盗窃", "窃得2000元和9万美金。", 120, LIFE),
        ("盗窃", "窃得1万美元，折合人民币6.5万元。", 0, 120),
        ("诈骗", "他骗了我600000。", 120, LIFE),
        ("诈骗", "以投资名义拿了1.2个亿。", 120, LIFE),
        ("盗窃", "偷的手机值四千五。", 0, 36),
        ("故意毁坏财物", "砸毁设备，损失1000万元。", 36, 84),
        ("故意毁坏财物", "划伤价值200万元的跑车，修车花了九千。", 0, 36),
        ("故意伤害", "致其脾脏破裂切除。", 36, LIFE),
        ("故意伤害", "送到医院人就没了。", 120, LIFE),
        ("抢劫", "翻进别人家偷东西，拿刀威胁屋主。", 120, LIFE),
        (DRUGS, "2014年，贩卖氯胺酮120克。", 0, LIFE),  # it counted half as much then
        ("盗窃", "偷了3根金条，一根20万。", 120, LIFE),
        ("诈骗", "骗了三个人，每人20万。", 120, LIFE),
        (DRUGS, "卖了20包冰毒，每包1克。", 84, 180),
        (DRUGS, "运了3KG冰毒。", 180, LIFE),
        (DRUGS, "制造了一吨冰毒。", 180, LIFE),
        ("盗窃", "从一辆五十万的车里偷走现金两千元。", 0, 36),
        ("诈骗", "他说能帮我贷款100万，收了我5000块手续费。", 0, 36),
        ("故意伤害", "把人打成轻伤，差点打死。", 0, 36),
        ("故意伤害", "对方失血过多不治。", 120, LIFE),
        ("交通肇事", "死了五个乘客。", 36, 84),
        ("抢劫", "一个月里抢了四次。", 120, LIFE),
        ("贪污", "从500万的扶贫款里截留了40万。", 36, 120),
        ("盗窃", "偷了一块表。", 0, LIFE),  # a watch, and no yuan
        ("故意伤害", "他父亲去年去世了，他把邻居打成轻伤。", 0, 36),
        ("交通肇事", "一家四口全部死亡。", 36, 84),
        ("诈骗", "他骗了十几万。", 36, 120),
        ("诈骗", "他骗了几十万。", 36, LIFE),
        ("贪污", "冒领退耕还林补助三十万。", 36, 120),
        ("故意伤害", "把对方的手砍断了。", 36, LIFE),
        ("袭警", "加油门冲卡，把交警撞倒。", 36, 84),
        ("交通肇事", "造成驾驶人岑某及乘车人蒲某死亡。", 36, 84),
        ("交通肇事", "致岑某颅脑损伤及失血性休克死亡。", 0, 36),
        ("交通肇事", "他怕赔钱就驾车离开，伤者次日死亡。", 36, 180),
        ("故意伤害", "送到医院人就不行了。", 120, LIFE),
        ("聚众斗殴", "纠集多人，携带钢管赶到河边。", 36, 120),
        ("聚众斗殴", "对方拿着钢管冲过来。", 0, 120),
        ("抢劫", "潜入岑某家，将其捆住后搜走现金300元。", 120, LIFE),
        ("抢劫", "进入一家超市，威胁店员交出300元。", 36, LIFE),
        ("诈骗", "骗取赔偿款60万元。", 120, LIFE),
        ("职务侵占", "他虚列工资弄了160万。", 36, LIFE),
        ("交通肇事", "醉酒驾车致一人重伤，后弃车逃逸。", 36, 180),
        ("交通肇事", "驾车致一人重伤，后弃车逃逸。", 0, 180),  # there the flight is what makes it a crime
        ("交通肇事", "撞死一人，叫妻子顶包。", 36, 180),
        ("抢劫", "敲开蒲某家门，将其捆住，转走300元。", 120, LIFE),
        ("强奸", "二人先后与醉酒的被害人发生性关系。", 120, LIFE),
        ("诈骗", "在闲鱼上发布出售门票的虚假信息，骗得5万元。", 36, 120),
        ("诈骗", "骗取60万元，退了一些，实际骗得20万元。", 36, 120),
        ("假冒注册商标", "已销售31万元。", 36, 120),
        ("故意毁坏财物", "砸了车灯，维修费一万三。", 0, 36),
        ("投放危险物质", "羊被毒死20只，死亡的绵羊价值2万元。", 36, LIFE),
        ("绑架", "多次扬言杀害人质。", 60, LIFE),
        ("盗窃", "盗窃白酒46箱。经认定，每箱3600元。", 36, 120),
        ("诈骗", "在交友软件上冒充女性，骗取11名男子共计4.6万元。", 36, 120),
        ("交通肇事", "车上二人均经抢救无效死亡。", 36, 84),
        ("交通肇事", "撞死一人，见四周无人便上车离去。", 36, 180),
        ("抢劫", "持刀抢劫情侣三次。", 120, LIFE),
        ("强奸", "多次强奸12岁的继女。", 120, LIFE),
        ("袭警", "驾车顶着交警行驶。", 36, 84),
        ("故意杀人", "持刀将妻子杀害，并砍伤岳父。", 120, LIFE),
        ("故意杀人", "预谋将妻子杀害，买了一把刀。", 36, LIFE),
        ("强奸", "先后对三名独行的女子实施强奸。", 120, LIFE),
        ("故意杀人", "将其推入河中，致其溺亡。", 120, LIFE),
        ("交通肇事", "撞死两名正在过街的学生。", 36, 84),
        ("交通肇事", "把人撞死后逃跑。", 36, 180),
        ("贪污", "私自出售储备粮并侵吞粮款三百二十万元。", 120, LIFE),
        ("袭警", "拳打民警。", 0, 36),
        ("袭警", "驾车冲撞民警。", 36, 84),
        ("非法生产、买卖、运输制毒物品、走私制毒物品", "出售麻黄碱30千克。", 84, 180),
        ("滥伐林木", "立木蓄积150立方米。", 36, 84),
        ("危险驾驶 妨害公务", "醉酒驾车。", 0, 42),
        ("盗窃 诈骗", "窃得现金2000元，又骗取60万元。", 120, LIFE),  # each charge has its own sum
        ("盗窃 诈骗", "窃得手机，又骗取他人信任，前后共计60万元。", 0, LIFE),  # one total decides neither
    ],
)
def test_the_facts_decide_the_tiers(charge, facts, lowest, highest):
    found = allowed_for(charge, facts)
    assert (found.lowest, found.highest, found.mitigating) == (lowest, highest, [])


@pytest.mark.parametrize(
    ("more", "lowest", "named"),
    [
        ("后主动投案自首。", 36, ["surrender"]),
        ("他自己打110说了。", 36, ["surrender"]),
        ("家人劝他自首，他不肯投案自首。", 120, []),
        ("他本来想去自首。", 120, []),
        ("后协助公安机关抓获另一名逃犯。", 36, ["cooperation"]),
        ("因被人发现而未得逞，后投案自首。", 0, ["surrender", "attempt"]),
        ("后检举他人犯罪，经查证属实。", 36, ["cooperation"]),
        ("后检举他人犯罪，未能查证属实。", 120, []),
        ("家人陪他去了派出所，他都交代了。", 36, ["surrender"]),
        ("接到电话后自行到派出所，如实供述。", 36, ["surrender"]),
        ("其系从犯。", 0, ["accessory"]),
        ("作案时十七周岁。", 36, ["minor"]),
        ("被害人时年十七周岁。", 120, []),
        ("我今年78岁，被他偷了。", 120, []),
        ("他今年78岁。", 36, ["old_age"]),
        ("经电话通知到案，如实供述。", 36, ["surrender"]),
        ("我只是在门口望风。", 0, ["accessory"]),
        ("到案后如实供述，取得谅解。", 120, []),
    ],
)
def test_only_a_named_ground_allows_less(more, lowest, named):
    found = allowed_for("盗窃", "窃得现金80万元。" + more)
    assert (found.tiers[0], found.lowest, found.mitigating) == ((120, LIFE), lowest, named)


@pytest.mark.parametrize(
    ("failed", "named"), [("行窃未果", ["attempt"]), ("追讨欠款未果", []), ("自杀未果", []), ("抢救未果", [])]
)
def test_only_a_crime_that_came_to_nothing_is_an_attempt(failed, named):
    assert allowed_for("抢劫", f"岑某{failed}。").mitigating == named


def test_a_doubted_sum_closes_no_tier_that_all_the_sums_reach():
    found = allowed_for("诈骗", "骗得岑某2万元。蒲某先转来9万元，又转来45万元。")
    assert found.highest == LIFE and "check the figure" in found.basis


@pytest.mark.parametrize(("outcome", "named"), [("致其轻伤", ["attempt"]), ("致其重伤后死亡", [])])
def test_a_killing_that_only_hurt_is_an_attempt(outcome, named):
    assert allowed_for("故意杀人", f"驾车撞向蒲某，{outcome}。").mitigating == named


@pytest.mark.parametrize(
    "words", ["无自首立功情节", "他没啥立功", "被告人之子系未成年人", "被告人辩称其系自首"]
)
def test_a_ground_that_is_denied_pleaded_or_anothers_allows_no_less(words):
    assert allowed_for("受贿", f"岑某收受贿赂135万元，{words}。").mitigating == []


def test_a_total_that_the_facts_do_not_state_is_flagged_and_the_interval_may_reach_lower():
    found = allowed_for("敲诈勒索", "他向蒲某索要40万元，蒲某给了三万元，他又索要37万元。")
    assert (found.lowest, found.lowest_possible) == (120, 36) and "added up" in found.caution


@pytest.mark.parametrize(
    ("charge", "facts", "quoted"),
    [
        ("盗窃", "被告人岑某撬门窃得现金120、500元。", "120、500元"),
        ("盗窃", "被告人岑某窃得现金2000元，次日又窃得120、500.50元。", "120、500.50元"),
        (DRUGS, "被告人岑某向他人贩卖氯胺酮5、300克。", "5、300克"),
        ("盗伐林木", "被告人岑某盗伐林木，立木蓄积1、200立方米。", "1、200立方米"),
        ("盗窃", "被告人岑某在宾馆607、608房间窃得现金2000元。", None),
        ("盗窃", "被告人岑某在宾馆窃得现金：1、500元；2、300元。", None),
    ],
)
def test_a_figure_that_may_be_one_number_or_two_is_flagged(charge, facts, quoted):
    caution = allowed_for(charge, f"2022年5月，{facts}").caution
    assert caution.startswith(f"“{quoted}” may be one number or two") if quoted else caution is None


def test_a_larger_sum_that_was_not_counted_is_flagged():
    facts = "被告人岑某" + "与蒲某经人介绍相识，" * 15 + "约定费用为170万元。岑某骗取2万元。"
    assert "1,700,000 yuan" in allowed_for("诈骗", facts).caution


def test_a_sum_is_told_as_the_facts_tell_it():
    assert "just under 500,000 yuan" in allowed_for("诈骗", "骗取近50万元。").basis
    assert "600,000 to 830,000 yuan" in allowed_for("诈骗", "骗取10万美元。").basis


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("偷了300w。", "偷了300万。"),
        ("骗了8k", "骗了8千"),
        ("套了12w自用", "套了12万自用"),
        ("要了70多个w", "要了70多个万"),
        ("价值16w的白酒", "价值16万的白酒"),
        ("现金￥800000。", "现金800000元。"),
        ("现金RMB80W", "现金￥￥80万元"),
        *[
            (same, same)
            for same in (
                "辽A4W469号",
                "功率为25w，",
                "60W的灯泡",
                "偷了60w的灯泡",
                "18k金",
                "叁万元整（￥30000）",
            )
        ],
    ],
)
def test_typed_sums_are_spelt_out_in_place(typed, read):
    assert in_usual_spelling(typed) == read


def test_the_provision_and_the_provinces_are_told():
    found = allowed_for("盗窃", "窃得现金5万元。")
    assert found.provision == "Criminal Law art. 264; Interpretation on theft (2013) art. 1"
    assert "province sets the next tier's threshold between 30,000 yuan and 100,000 yuan" in found.basis


@pytest.mark.parametrize(
    ("charge", "told"),
    [("窝藏、包庇", "no figure"), ("脱逃", "one tier"), ("伪造货币", "only predicted")],
)
def test_a_tier_that_nothing_decides_says_so(charge, told):
    assert told in allowed_for(charge, "事实如上。").basis


@pytest.mark.parametrize(
    ("charge", "facts", "told"),
    [
        ("盗窃", "窃得价值45元的巧克力。", "may be no crime"),
        ("盗窃", "扒窃现金45元。", None),
        ("敲诈勒索", "向摊主索得现金800元。", "may be no crime"),
        ("敲诈勒索", "先后四次向摊主索得现金共800元。", None),
        ("职务侵占", "侵吞公司货款800元。", "may be no crime"),
        ("侵占", "拒不归还代为保管的1000万元。", "far too light"),
        ("故意毁坏财物", "砸毁花盆，损失100元。", "may be no crime"),
        ("抢夺", "夺走现金200元。", "may be no crime"),
        (INVOICES, "虚开发票，税额800元。", "may be no crime"),
        (INVOICES, "2016年，虚开发票，税额6万元。", None),
        ("危险驾驶", "喝酒开车，酒精含量60。", "needs 80"),
        ("盗窃", "窃得10万卢布。", "foreign currency"),
        (DRUGS, "贩卖毒品1000克。", "not understood"),  # of no known kind
        (DRUGS, "贩卖麻古200粒。", "not understood"),
        ("敲诈勒索", "开口要五十万，最后拿到十二万。", "several sums"),
        ("敲诈勒索", "开口要二十万，最后拿到十二万。", None),  # either way one tier
        ("盗窃", "窃得一辆奔驰。", "not understood"),
        ("故意毁坏财物", "砸毁车窗，损失价值8000元。", None),
        ("盗窃", "窃得10万美元。", None),
        ("盗窃", "窃得手机一部。", None),
        ("盗窃", "窃得轿车一辆。", "not understood"),
        ("交通肇事", "撞死一人，负次要责任。", "little or no blame"),
        ("交通肇事", "撞死一人，负主要责任，死者负次要责任。", None),
        ("交通肇事", "撞死一人，负同等责任。", "needs 3 dead"),
        ("诈骗", "骗取600元。", "needs 3,000 yuan"),
        ("故意伤害", "致其轻微伤。", "needs minor injury"),
        ("交通肇事", "撞死一人，交警认定我无责。", "little or no blame"),
        ("危险驾驶", "血液酒精含量为35mg/100ml。", "needs 80 mg"),
        ("危险驾驶", "血液酒精含量为110mg/100ml，没有发生交通事故。", "from memory"),
        ("危险驾驶", "血液酒精含量为110mg/100ml，发生交通事故。", None),
        ("危险驾驶", "2022年5月，血液酒精含量为110mg/100ml。", None),
        ("职务侵占", "2019年5月，侵占货款4万元。", "needs 60,000 yuan"),
        ("职务侵占", "2023年5月，侵占货款4万元。", None),
        ("盗窃", "我儿子今年十五岁，窃得5000元。", "a child of 15"),
        ("盗窃", "一个十三岁的学生偷了5000元。", "a child of 13"),
        ("抢劫", "我儿子今年十五岁，持刀劫得5000元。", None),
        ("故意伤害", "在监舍内致另一名罪犯轻伤。", "earlier term"),
        ("盗窃", "行窃时被认出，将屋主掐死。", "tell of a killing"),
        ("抢劫", "为劫取财物，将司机杀死。", None),
        ("抢劫", "为劫取财物，将司机杀死，次日投案自首。", "life or death is likely too"),
        ("放火", "点燃邻居的房屋，造成二人死亡。", "several dead"),
        ("故意杀人", "用事先准备的铁锤将其杀害后埋尸。", None),
        ("故意杀人", "趁丈夫熟睡将其闷死。", None),
        ("抢劫", "进了一位老人家里，翻走8000元。", "in a home"),
        ("故意杀人", "用斧头砍死邻居一家三口。", None),
        ("故意杀人", "争吵中朝蒲某胸部捅了一刀，致其死亡。", "no clear intent to kill"),
        ("故意杀人", "决意杀死蒲某，朝其胸部捅了一刀，致其死亡。", None),
        ("故意伤害", "争吵中朝蒲某胸部捅了一刀，致其死亡。", "may infer an intent"),
        ("故意伤害", "朝蒲某胸部打了一拳，没想到人死了。", None),
        ("过失致人死亡", "为了灭口，一枪打死了蒲某。", "may show an intent"),
        ("故意杀人", "应瘫痪妻子的请求，将其勒死。", "may find this killing minor"),
        ("故意杀人", "把仇人推下了山崖。", "whether the victim died"),
        ("脱逃", "翻墙逃走。", "earlier term"),
        ("抢劫", "1995年3月，持刀劫得5000元。", "older than"),
    ],
)
def test_facts_that_fall_short_of_the_charge_say_so(charge, facts, told):
    caution = allowed_for(charge, facts).caution
    assert told in caution if told else caution is None


def test_a_consultations_question_is_no_conduct():
    deed = "请问，我哥上个月夜里撬开了街上两家手机店的后门，把柜台里的东西都拿走卖给了外地来的贩子，"
    deed += "第三天警察看监控找到了他的住处，"
    facts = deed + "现在人在看守所，请问会不会算抢劫？"
    assert CleanText(facts, asides(facts, True)).text == deed + "，？"
    assert not asides(facts, False) and not asides(facts.replace("我哥", "被告人"), True)


def test_an_earlier_conviction_in_speech_is_cut_only_before_another_deed():
    assert asides("去年因盗窃判了缓刑，今年又骗了别人。", False) == [(2, 9)]
    assert not asides("去年因盗窃判了三年，能减刑吗？", False)


def test_one_of_several_offenders_may_get_less_but_the_tier_stands():
    alone, joint = (allowed_for("盗窃", who + "窃得现金80万元。") for who in ("", "伙同他人"))
    assert (alone.lowest_possible, joint.lowest_possible, joint.lowest) == (120, 0, 120)


def test_suspension_follows_the_recommendation_and_article_74():
    odds = [allowed_for("盗窃", f).suspension_odds for f in ("建议判处拘役三个月。", "", "建议适用缓刑。")]
    assert odds[0] < odds[1] == 1 < odds[2]
    assert allowed_for("诈骗", "其系犯罪集团的首要分子。").longest_suspended == 0


@pytest.mark.parametrize(
    ("charge", "released", "longest"), [("盗窃", 2021, 6), ("盗窃", 2016, 36), ("交通肇事", 2021, 36)]
)
def test_only_detention_is_suspended_soon_after_prison(charge, released, longest):
    facts = f"曾被判处有期徒刑二年，{released}年5月3日刑满释放。2023年6月再次作案。"
    assert allowed_for(charge, facts).longest_suspended == longest


def test_former_tiers_and_fines_fit_the_statute():
    assert all(len(tiers) <= len(charges()[name].tiers) for name, (_, tiers) in former_tiers().items())
    assert all(len(fine.bounds) == len(charges()[name].tiers) for name, fine in fine_rules().items())


@pytest.mark.parametrize(
    ("charge", "facts", "bounds"),
    [
        ("走私普通货物、物品", "偷逃税款300万元。", (3_000_000, 15_000_000)),
        ("生产、销售伪劣产品", "销售金额30万元。", (150_000, 600_000)),
        ("盗窃", "窃得2000元。", (1000, 4000)),
        ("盗窃", "扒窃200元。", (1000, 1000)),
        ("非法经营", "无证卖烟。", (0, math.inf)),
    ],
)
def test_a_fine_may_be_a_multiple_of_the_figure(charge, facts, bounds):
    assert allowed_for(charge, facts).fines[0] == bounds


def test_a_very_drunk_driver_is_seldom_suspended_since_2024():
    told = [
        f"{year}年5月，血液酒精含量为{mg}mg/100ml。" for year, mg in ((2024, 200), (2024, 170), (2022, 200))
    ]
    assert [allowed_for("危险驾驶", facts).suspension_odds < 1 for facts in told] == [True, False, False]


def test_every_note_is_of_a_charge_with_several_tiers():
    assert all(len(charges()[n].tiers) > 1 and charges()[n].current_name == n for n in open_tier_notes())


def test_defendants_who_act_alone_have_their_own_amounts():
    found = read_grounds("被告人岑某窃得现金60万元。被告人蒲某另行窃得现金3000元。", ["岑某", "蒲某"])
    assert [each.grounds.amount for each in found.values()] == [600_000, 3000]


def test_one_sum_gives_one_of_two_rival_charges():
    names = ["贪污", "挪用公款", "受贿"]
    assert without_rivals(names, "侵吞公款50万元。") == ("贪污", "受贿")
    assert without_rivals(["非法侵入住宅", "盗窃"], "翻墙进屋偷了一部手机。") == ("盗窃",)
    assert without_rivals(["故意伤害", "过失致人重伤"], "致其重伤。") == ("故意伤害",)
    assert without_rivals(["故意伤害", "故意杀人"], "捅刺一刀，经抢救无效死亡。") == ("故意伤害",)
    assert len(without_rivals(["故意伤害", "故意杀人"], "致一人死亡，一人重伤。")) == 2
    assert without_rivals(names, "侵吞公款50万元，挪用9万元。") == tuple(names)


def test_every_threshold_fits_the_statute():
    for name, by_tier in thresholds().items():
        assert max(by_tier) < len(charges()[name].tiers) and charges()[name].current_name == name
        for tier in by_tier.values():
            assert all(t.may <= t.must and {t.measure, t.when.lstrip("!")} <= {*TOLD, ""} for t in tier)


@pytest.mark.parametrize(
    ("facts", "month"), [("2019年5月至2020年11月", "2020-11"), ("２０２１年，", "2021-12"), ("三年前", TODAY)]
)
def test_the_latest_date_counts(facts, month):
    assert month_of(facts) == month


@pytest.mark.parametrize(
    ("facts", "charge", "replacement"),
    [
        ("2020年5月，拳打民警。", "袭警", "妨害公务"),
        ("2020年5月，从十楼扔下花盆。", "高空抛物", None),
        ("2020年5月，拳打民警。", "妨害公务", "妨害公务"),
        ("2021年5月，拳打民警。", "妨害公务", "袭警"),
        ("2021年5月，拳打城管队员。", "妨害公务", "妨害公务"),
        ("他把人打死了。", "过失致人死亡", "故意伤害"),
        ("他用凳子砸岳父的头，致其死亡。", "过失致人死亡", "故意伤害"),
        ("他朝蒲某胸口打了一拳，蒲某当场死亡。", "故意杀人", "故意伤害"),
        ("他并不想杀人，打了蒲某一棍，蒲某死亡。", "故意杀人", "故意伤害"),
        ("他朝蒲某大腿捅了一刀，蒲某死亡。", "故意杀人", "故意伤害"),
        ("他朝蒲某胸口捅了一刀，蒲某死亡。", "故意杀人", "故意杀人"),
        ("他想弄死蒲某，打了他一棍，蒲某死亡。", "故意杀人", "故意杀人"),
        ("他一脚油门撞死了蒲某。", "故意杀人", "故意杀人"),
        ("他一脚把蒲某踹下悬崖，蒲某死亡。", "故意杀人", "故意杀人"),
        ("他打了蒲某一拳，又将其勒死。", "故意杀人", "故意杀人"),
        ("他打猎时把人打死了。", "过失致人死亡", "过失致人死亡"),
        ("他偷车时被车主撞见，他拿起螺丝刀捅了车主。", "盗窃", "抢劫"),
        ("他偷车时被车主撞见，车主把他打伤。", "盗窃", "盗窃"),
        ("他多次偷车，一次被发现，他把车主打倒。", "盗窃", "盗窃"),  # the other thefts stay thefts
        ("他把网友迷晕后拿走手机。", "抢夺", "抢劫"),
        ("他冒充飞行员骗得2万元。", "招摇撞骗", "诈骗"),
        ("他冒充警察骗得2万元。", "招摇撞骗", "招摇撞骗"),
        ("他冒充警察骗得30万元。", "招摇撞骗", "诈骗"),
        ("他群发短信，骗得7万元。", "非法利用信息网络", "诈骗"),
        ("他群发诈骗短信三万条。", "非法利用信息网络", "非法利用信息网络"),
        ("他打猎时误伤同伴，致其重伤。", "过失致人死亡", "过失致人重伤"),
        ("他无故殴打路人，致其重伤。", "寻衅滋事", "故意伤害"),
        ("醉驾撞人致其重伤，负全部责任。", "危险驾驶", "交通肇事"),
        ("醉驾撞树致本人重伤，负全部责任。", "危险驾驶", "危险驾驶"),
        ("偷酒时被保安拦住，为了脱身将保安打成轻伤。", "故意伤害", "抢劫"),
        ("他向蒲某贩卖冰毒1克，家中又被查获冰毒30克。", "非法持有毒品", DRUGS),
        ("蒲某卖给我30克冰毒，我放在家里被查获。", "非法持有毒品", "非法持有毒品"),
        ("他家中被查获冰毒30克，没有向他人出售过。", "非法持有毒品", "非法持有毒品"),
        ("蒲某卖了一些冰毒，剩下的30克交给表弟保管。", "非法持有毒品", "非法持有毒品"),
        ("被告人岑某卖给蒲某冰毒1克，被告人窦某身上有冰毒30克。", "非法持有毒品", "非法持有毒品"),
        ("与13岁的继女发生关系。", "负有照护职责人员性侵", "强奸"),
        ("与十五岁的继女发生关系。", "负有照护职责人员性侵", "负有照护职责人员性侵"),
        ("2014年5月", "非法获取公民个人信息", "非法获取公民个人信息"),
        ("2016年5月", "非法获取公民个人信息", "侵犯公民个人信息"),
    ],
)
def test_charges_follow_the_date_and_the_deed(facts, charge, replacement):
    assert fitting_charge(charge, facts, month_of(facts)) == replacement


@pytest.mark.parametrize(
    ("facts", "conduct"),
    [
        ("岑某曾因犯盗窃罪，于2015年被判处拘役三个月。后打伤他人。", "岑某。后打伤他人。"),
        ("窃得人民币3，000.5元、冰毒1.2公斤。", "窃得、冰毒。"),
        ("伐木十二立方米，致3人死亡，二人逃走。", "伐木立方米，致人死亡，二人逃走。"),
        ("含量为85mg/100ml。", "含量为。"),
        ("打伤他人。案发后，同年5月2日，岑某投案，如实供述。", "打伤他人。"),
        ("岑某交易时被当场抓获。", "岑某交易时被当场抓获。"),
    ],
)
def test_asides_are_cut(facts, conduct):
    assert CleanText(facts, asides(facts, with_grounds=True)).text == conduct
