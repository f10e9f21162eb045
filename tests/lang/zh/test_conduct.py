"""What is cut from the facts, and what must stay. All facts and names are invented."""

import pytest

from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.ml.prediction.questions import read_facts

PREAMBLE = "我们家在山里，" * 9
FINDINGS = "经审理查明，被告人岑某与蒲某素有往来。" * 9


def conduct_of(facts):
    return read_facts(ChineseJudgment(facts), apart=True).text


@pytest.mark.parametrize(
    ("facts", "conduct"),
    [
        ("岑某将蒲某打成重伤后自首，已赔偿。", "岑某将蒲某打成重伤，已赔偿。"),
        ("他放火烧了柴房后到派出所主动投案。", "他放火烧了柴房。"),
        ("他无证砍树被抓获，木材被扣押。", "他无证砍树，木材被扣押。"),
        ("他如实供述了偷车的事实，已退赃。", "了偷车的事实，已退赃。"),
        (FINDINGS + "岑某出售冰毒时被民警抓获。", FINDINGS + "岑某出售冰毒。"),
        (FINDINGS + "岑某在某网吧门口被民警抓获。", FINDINGS),
        ("他偷了车，经电话传唤到案，并如实供述了自己的罪行。", "他偷了车，"),
        ("他偷了车。案发后，被告人岑长风主动到公安机关投案。", "他偷了车。"),
    ],
)
def test_a_deed_stays_when_the_arrest_in_its_clause_is_cut(facts, conduct):
    assert conduct_of(facts) == conduct


@pytest.mark.parametrize(
    "facts",
    [
        "两人吵了一架，他赶到案发地点捅了蒲某。",
        "他偷车被发现，为抗拒抓获，打伤车主。",
        "表哥撞了人，他主动到派出所谎称是自己开的车。",
        "他因为偷了邻居的电动车，会被判刑吗",
        "因为我爸在禁渔期用电瓶电鱼被判了刑。",
        "他因打架但从没坐过牢。",
        "他持有假币但没有前科。",
        FINDINGS + "因讨债未果，岑某指使窦某（已被判刑）殴打蒲某。",
        "是不是偷狗也犯法",
        "他打了蒲某，经鉴定不构成轻伤。",
    ],
)
def test_what_only_looks_like_an_aside_stays(facts):
    assert conduct_of(facts) == facts


@pytest.mark.parametrize(
    ("facts", "conduct"),
    [
        ("他曾因诈骗被判刑三年释放后抢走路人的包。", "他后抢走路人的包。"),
        ("他因盗窃被判过一年，今天醉驾。", "他，今天醉驾。"),
        ("他因在工地偷了很多电缆和钢筋被判刑，这次醉驾。", "他，这次醉驾。"),
        (PREAMBLE + "他因为偷电瓶被刑拘了，请问会判多久？", PREAMBLE + "他因为偷电瓶被了，？"),
        ("他偷了邻居的狗算不算抢劫？", "他偷了邻居的狗？"),
        ("他偷了邻居的狗，听说最重要判十年。", "他偷了邻居的狗，。"),
    ],
)
def test_a_record_and_a_question_are_cut_without_the_deed(facts, conduct):
    assert conduct_of(facts) == conduct


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("他喝酒开车 酒精181 没出事", "他喝酒开车，酒精181，没出事"),
        ("他偷了邻居的车\n卖掉以后...被抓了。。。怎么办", "他偷了邻居的车，卖掉以后，被抓了，怎么办"),
        ("他偷了一部手机 价值 5000 元 已经还了", "他偷了一部手机，价值5000元，已经还了"),
        ("他骗了邻居五\n十万\n元 然后跑了", "他骗了邻居五十万元，然后跑了"),
        ("他 偷 了 一部 手机", "他偷了一部手机"),
        ("他进了屋，趁人不备，偷了一部手\n机，跑了", "他进了屋，趁人不备，偷了一部手机，跑了"),
        ("被告人池远犯盗窃罪 判处有期徒刑 一年", "被告人池远犯盗窃罪判处有期徒刑一年"),
    ],
)
def test_typed_pauses_end_clauses(typed, read):
    assert ChineseJudgment(typed).text == read


@pytest.mark.parametrize(
    ("accused", "repeats", "is_findings"),
    [("岑某、窦某", 60, True), ("岑某、窦某", 5, False), ("岑某", 90, False)],
)
def test_long_facts_with_several_defendants_count_as_findings(accused, repeats, is_findings):
    facts = f"被告人{accused}到某小区窃得手机一部。" * repeats
    assert read_facts(ChineseJudgment(facts)).whole_judgment == is_findings
