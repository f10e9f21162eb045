"""All facts and names are invented."""

import math
import random

import pytest

from lawpipes.lang.zh.measures import read_grounds
from lawpipes.lang.zh.thresholds import thresholds
from lawpipes.lang.zh.tiers import allowed

DRUGS = "走私、贩卖、运输、制造毒品"


def allowed_for(charge, facts):
    grounds, measures = read_grounds(facts, [])[None]
    return allowed([charge], facts, "2024-06", measures, grounds)


@pytest.mark.parametrize(
    ("charge", "facts", "quoted"),
    [
        ("盗窃", "偷了五千元和一块别人花六十万买的表。", "六十万"),
        ("盗窃", "抽屉里有六十万，他偷了一半。", "一半"),
        ("盗窃", "偷了五千元和一辆奔驰。", "奔驰"),
        ("盗窃", "他的同伙偷了六十万。", "同伙"),
        ("诈骗", "骗了二十个人，各五万。", "各五万"),
        ("诈骗", "三十户人家，家家被骗两万。", "三十户"),
        ("交通肇事", "他撞了人，那人躺着不动了。", "none was read"),
        ("诈骗", "他打算骗八十万。", "打算"),
        (DRUGS, "卖了60克冰毒，其实是冰糖。", "其实"),
        ("故意伤害", "把人打成轻伤，没想到那人夜里死了。", "死了"),
        ("故意伤害", "把人打成轻伤，那人后来得肺病死了。", "肺病"),
        ("交通肇事", "撞倒三个学生，都死了。", "三个"),
        ("抢劫", "在邻居的卧室里抢了三百元。", "卧室"),
        ("盗窃", "偷了六十万，后来联系警察说明了情况。", "联系警察"),
    ],
)
def test_a_reading_that_changes_the_tier_is_quoted(charge, facts, quoted):
    assert quoted in allowed_for(charge, facts).caution


@pytest.mark.parametrize(
    ("charge", "facts"),
    [
        ("盗窃", "偷了两千元，又偷了三千元。"),  # one tier on any reading
        ("盗窃", "偷了三千元，家属赔了二十万。"),
        ("诈骗", "骗了甲三十万、乙四十万，共计七十万元。"),
        ("故意伤害", "把人打成轻伤，差点打死。"),
        ("盗窃", "先后四次盗走电缆，价值12.6万元。"),
        ("非法吸收公众存款", "向120人吸收资金860万元。"),
        ("故意伤害", "我弟弟把人打成重伤。"),
        ("盗窃", "偷了68万，追回来大半。"),
        ("受贿", "收受回扣共计470万元，其中20万元是购物卡。"),
        ("非法经营", "没有烟草专卖许可证，销售额达73万元。"),
        ("非法吸收公众存款", "许诺12%的回报，吸收存款800万元。"),
        ("受贿", "工程总价900万元，他收了30万元。"),
        ("交通肇事", "致一人死亡、二人受伤，他没有跑。"),
        ("盗窃", "从一个十五岁的学生那里偷了六十万。"),
    ],
)
def test_what_is_used_or_set_aside_raises_no_doubt(charge, facts):
    assert allowed_for(charge, facts).caution is None


@pytest.mark.parametrize(
    ("told", "least", "lowest", "highest"),
    [
        ("两三十万", 200_000, 36, 120),
        ("十五六万", 150_000, 36, 120),
        ("三五万", 30_000, 0, 120),
        ("四五十万元", 400_000, 36, math.inf),
        ("30到60万", 300_000, 36, math.inf),
    ],
)
def test_a_range_of_sums_leaves_its_tiers_open(told, least, lowest, highest):
    found = allowed_for("诈骗", f"他骗了我{told}。")
    assert (found.lowest, found.highest) == (lowest, highest)
    assert f"{least:,} yuan" in found.basis


@pytest.mark.parametrize(("link", "grams"), [("", 2), ("与蒲某合伙", 62)])
def test_drugs_seized_from_another_count_only_in_concert(link, grams):
    facts = f"被告人岑某{link}从被告人蒲某处取货，贩卖冰毒2克。民警在被告人蒲某的住处查获冰毒60克。"
    found = read_grounds(facts, ["岑某", "蒲某"])
    assert found["岑某"].measures["drugs"] == grams
    assert found["蒲某"].measures["drugs"] >= 60


def test_any_jumble_of_figures_is_answered():
    words = [*"三两十万05.元克人个岁没到，。", "偷了", "冰毒", "每次", "死了", "轻伤", "自首", "一半", "跑了"]
    chance, names = random.Random(0), sorted(thresholds())
    for _ in range(1500):
        found = allowed_for(chance.choice(names), "".join(chance.choices(words, k=chance.randint(1, 14))))
        assert found.lowest <= found.highest
