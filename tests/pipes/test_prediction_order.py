"""For every charge with a figure in the table of thresholds, the shipped predictor keeps the law's order."""

import math
import random
from dataclasses import replace
from itertools import pairwise

import pytest

from lawpipes.grounds import Grounds
from lawpipes.lang.zh.thresholds import thresholds

# Invented words that give each figure, and those that make a row hold
TOLD = {
    "amount": "犯罪数额为{}元",
    "largest_sum": "涉案金额{}元",
    "blood_alcohol": "血液中乙醇含量为{}mg/100ml",
    "cards": "持有他人信用卡{}张",
    "copies": "复制{}册",
    "damage": "造成损失{}元",
    "deaths": "致{}人死亡",
    "discs": "查获淫秽光盘{}张",
    "drugs": "查获海洛因{}克",
    "ephedrine": "查获麻黄碱{}千克",
    "face_value": "总面额{}元",
    "firearms": "查获以火药为动力的枪支{}支",
    "gains": "违法所得{}元",
    "invoiced": "票面金额{}元",
    "loss": "造成经济损失{}元",
    "machines": "设置赌博机{}台",
    "members": "发展下线{}人",
    "people": "组织{}人",
    "poppies": "种植罂粟{}株",
    "prostitutes": "有卖淫人员{}人",
    "rake": "抽头渔利{}元",
    "records": "涉及信息{}条",
    "sales": "销售金额{}元",
    "seriously_injured": "致{}人重伤",
    "stakes": "赌资累计{}元",
    "takings": "收取传销资金{}元",
    "tax": "税额{}元",
    "timber": "立木蓄积{}立方米",
    "tonnes": "共{}吨",
    "turnover": "经营数额{}元",
    "videos": "淫秽视频{}部",
    "worth": "价值{}元",
}
WHEN = {
    "burglary": "入户",
    "by_vehicle": "驾驶摩托车",
    "equal_fault": "负同等责任",
    "hazardous_waste": "倾倒危险废物",
    "money_trade": "买卖外汇",
    "online_or_machines": "利用赌博网站",
    "overdraft": "恶意透支",
    "telecom": "冒充客服",
    "tobacco": "经营卷烟",
    "vehicles": "收购轿车",
}
SURRENDER = "案发后，岑某主动到公安机关投案，并如实供述了自己的罪行。"
DIGITS, FULL_WIDTH = "0123456789", "０１２３４５６７８９"


def ladders():
    """For each charge, figure and manner: the facts, and numbers on both sides of each threshold."""
    bounds = {}
    for charge, tiers in thresholds().items():
        for row in (row for rows in tiers.values() for row in rows if row.is_figure):
            manner = WHEN[row.when] if row.when and row.when[0] != "!" else "作案"
            facts = f"2024年12月，被告人岑某{manner}，{TOLD[row.measure]}。"
            bounds.setdefault((charge, row.measure, facts), set()).update({row.may, row.must} - {0, math.inf})
    for (charge, measure, facts), own in bounds.items():
        chance = random.Random(facts + charge)
        numbers = {
            round(n * factor) for n in own for factor in (1, chance.uniform(0.3, 1), chance.uniform(1, 3))
        }
        numbers |= {round(n) - 1 for n in own}
        yield pytest.param(charge, facts, sorted(numbers - {0}), id=f"{measure}-{charge}")


every_ladder = pytest.mark.parametrize(("charge", "facts", "numbers"), list(ladders()))


def predicted(zh, charge, texts):
    docs = [zh.make_doc(text) for text in texts]
    for doc in docs:
        doc._.known_charges = [charge]
    return [doc._.judgment_predictions[0] for doc in zh.pipe(docs)]


def is_no_heavier(lighter, heavier):
    ends = zip(lighter.months_interval, heavier.months_interval, strict=True)
    return lighter.months <= heavier.months and all(a <= b for a, b in ends)


@every_ladder
def test_a_larger_figure_never_gives_less(zh, charge, facts, numbers):
    found = predicted(zh, charge, map(facts.format, numbers))
    assert [n for n, pair in zip(numbers[1:], pairwise(found), strict=True) if not is_no_heavier(*pair)] == []
    assert len({(each.range_basis, each.unfamiliar_reason, each.months) for each in found}) > 1  # it was read


@every_ladder
def test_a_surrender_never_gives_more(zh, charge, facts, numbers):
    texts = [facts.format(number) for number in numbers]
    plain, surrendered = predicted(zh, charge, texts), predicted(zh, charge, [t + SURRENDER for t in texts])
    assert all(map(is_no_heavier, surrendered, plain))
    assert all("surrender" in each.grounds.factors for each in surrendered)


def in_han(number):
    """As a court spells it: 120500 is 一十二万零五百."""
    for size, unit in ((10**8, "亿"), (10**4, "万"), (1000, "千"), (100, "百"), (10, "十")):
        if number >= size:
            many, rest = divmod(number, size)
            return in_han(many) + unit + ("零" if 0 < rest < size // 10 else "") + in_han(rest)
    return "一二三四五六七八九"[number - 1] if number else ""


@every_ladder
def test_two_spellings_give_one_answer(zh, charge, facts, numbers):
    for number in numbers[1], numbers[-1]:
        spellings = [str(number), in_han(number), str(number).translate(str.maketrans(DIGITS, FULL_WIDTH))]
        spellings += [f"{number:,}", f"{number / 10_000:.4f}万"] if number >= 10_000 else []
        found = predicted(zh, charge, map(facts.format, spellings))
        answers = [replace(p, evidence=[], grounds=Grounds(), unfamiliar_reason=None) for p in found]
        assert answers == answers[:1] * len(answers), spellings


def test_a_robber_who_kills_gets_life_however_the_death_is_told(zh):
    deaths = ["将司机捅死", "把司机杀了", "捅刺司机，致其当场死亡"]
    killers = [zh(f"岑某持刀抢劫，{death}，抢得800元。")._.judgment_predictions[0] for death in deaths]
    assert {(each.months, each.unfamiliar) for each in killers} == {(math.inf, False)}
    assert len({each.term_probabilities[0] for each in killers}) == 1


def test_a_death_that_was_not_meant_gets_a_fixed_term_and_an_interval_up_to_life(zh):
    for facts in (
        "岑某拦路抢劫，把路人推倒后抢走手机，路人死亡。",
        "岑某与蒲某发生口角，打了他一拳，蒲某当场死亡。",
    ):
        (found,) = zh(facts)._.judgment_predictions
        assert 120 <= found.months < found.months_interval[1] == math.inf
