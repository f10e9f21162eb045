import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.zh.charges import full_name, nearest
from lawpipes.lang.zh.selective import as_worded, join_parts, selective_charges
from lawpipes.lang.zh.statute import charges

DRUGS = "走私、贩卖、运输、制造毒品"
ARMS = "非法制造、买卖、运输、邮寄、储存枪支、弹药、爆炸物"
PROSTITUTION = "引诱、容留、介绍卖淫"
PROCEEDS = "掩饰、隐瞒犯罪所得、犯罪所得收益"


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("盗窃罪", "盗窃"),
        ("诈骗罪（未遂）", "诈骗"),
        ("[走私、贩卖、运输、制造]毒品", DRUGS),
        ("运输、贩卖毒品罪", DRUGS),
        ("非法持有枪支", "非法持有、私藏枪支、弹药"),
        ("容留卖淫", PROSTITUTION),
        ("掩饰隐瞒犯罪所得收益罪", PROCEEDS),
        ("偷越边境", "偷越国（边）境"),
        ("隐匿会计账簿", "隐匿、故意销毁会计凭证、会计帐簿、财务会计报告"),
        ("销售假药", "生产、销售假药"),
        ("提供假药", "生产、销售、提供假药"),
        ("帮助信息网络犯罪活动罪", "帮助信息网络犯罪活动"),
        ("拒绝提供间谍犯罪证据", "拒绝提供间谍犯罪、恐怖主义犯罪、极端主义犯罪证据"),
        ("虚开用于抵扣税款发票", "虚开增值税专用发票、用于骗取出口退税、抵扣税款发票"),
        ("毒品", None),
        ("伪造", None),
        ("贩卖贩卖毒品", None),
        ("妨碍公务", None),
        ("罪", None),
        ("", None),
        ("theft", None),
    ],
)
def test_full_name(wording, expected):
    assert full_name(wording) == expected


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("妨碍公务", "妨害公务"),
        ("非法侵入他人住宅", "非法侵入住宅"),
        ("非法买买枪支", ARMS),
        ("私藏弹药罪", "非法持有、私藏枪支、弹药"),
        ("故意伤人", None),  # injury or homicide
        ("盗切", None),  # too short to tell
    ],
)
def test_slips_are_forgiven_where_one_charge_is_meant(wording, expected):
    assert full_name(wording, slips=True) == expected


def test_every_full_name_is_its_own():
    assert [name for name in charges() if full_name(name + "罪") != name] == []
    assert set(selective_charges()) <= set(charges())


@given(st.sampled_from(sorted(selective_charges())), st.data())
def test_any_choice_of_parts_leads_back_to_the_same_article(name, data):
    slots = selective_charges()[name]
    wording = join_parts(
        data.draw(st.lists(st.sampled_from(s.parts), min_size=1, unique=True)) for s in slots
    )
    assert charges()[full_name(wording)].article == charges()[name].article


def test_nearest():
    assert nearest("盗切")[0] == "盗窃"
    assert nearest("贩毒")[0] == DRUGS
    assert set(nearest("故意伤人", 2)) == {"故意伤害", "故意杀人"}
    assert nearest("theft") == []


@pytest.mark.parametrize(
    ("name", "invented_facts", "expected"),
    [
        ("盗窃", "甲拿走一部手机。", "盗窃"),
        (DRUGS, "甲将一包冰毒卖给乙。", "贩卖毒品"),
        (DRUGS, "甲携带海洛因乘车，欲运往外地。", "运输毒品"),
        (ARMS, "甲在家中组装气枪一支。", "非法制造枪支"),
        (ARMS, "甲把炸药和雷管存放在柴房。", "非法储存爆炸物"),
        (PROSTITUTION, "甲容留二人在其店内卖淫。", "容留卖淫"),
        (PROCEEDS, "甲低价收下来路不明的电动车。", "掩饰、隐瞒犯罪所得"),
        ("劫持船只、汽车", "甲持刀登上一辆汽车。", "劫持汽车"),
        ("偷越国（边）境", "甲绕过口岸出境。", "偷越国境"),
        ("劫持船只、汽车", "", "劫持船只、汽车"),
    ],
)
def test_as_worded(name, invented_facts, expected):
    assert as_worded(name, invented_facts) == expected
