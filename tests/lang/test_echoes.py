"""Damage that an order's own redundancy, or a sign beside its penalty, gives away. All is invented."""

import pytest

from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment

RECKONED = "（刑期从判决执行之日起计算，即自2020年3月5日起至2021年9月4日止。罚金于十日内缴纳。）"
FRAMES = {
    "zh": "青禾市人民法院刑事判决书（2021）岚01刑初9号被告人池远，男。"
    "判决如下：{}审判员桑榆二〇二一年六月八日",
    "zh_tw": "臺灣青禾地方法院刑事判決111年度易字第7號被告池遠舟主文{}事實一、略。",
    "ja": "主文\n{}\n理由\n証拠による。",
}
ORDERS = {
    "zh": f"一、被告人池远犯盗窃罪，判处有期徒刑一年六个月，并处罚金三万元。{RECKONED}"
    "二、被告人温满犯盗窃罪，判处拘役五个月，缓刑一年。三、被告人柏禾犯盗窃罪，判处拘役二个月；"
    "犯诈骗罪，判处拘役三个月，并处罚金12000元，决定执行拘役四个月，并处罚金12000元。",
    "zh_tw": "池遠舟犯竊盜罪，處有期徒刑壹年陸月，併科罰金新臺幣參仟元。緩刑貳年。",
    "ja": "被告人を懲役１年６月及び罰金３万円に処する。未決勾留日数中３０日をその刑に算入する。"
    "この裁判確定の日から３年間その懲役刑の執行を猶予する。",
}


def reading(lang, order):
    return read_judgment(judgment_class(lang)(FRAMES[lang].format(order)), details=())


@pytest.mark.parametrize("lang", ORDERS)
def test_the_sound_order_raises_no_doubt(lang):
    assert {record.review_reason for record in reading(lang, ORDERS[lang]).defendants} == {None}


@pytest.mark.parametrize(
    ("lang", "sound", "damaged", "doubt"),
    [
        ("zh", "一年六个月", "六个月", "shorter than the dates"),
        ("zh", "一年六个月", "一年个月", "is broken"),
        ("zh", "一年六个月", "一年[X]", "is broken"),
        ("zh", "三万元", "万元", "no amount was read"),
        ("zh", "三万元", "三三万元", "no amount was read"),
        ("zh", "三万元", "叁仔元", "is broken"),
        ("zh", "缓刑一年", "缓刑", "not read"),
        ("zh", "二、被告人温满犯盗窃罪，判处拘役五个月，缓刑一年。", "", "skips an item"),
        (
            "zh",
            "判处拘役五个月，缓刑一年。",
            "依法惩办，其作案所用的钳子一把以及撬棍两根均予以没收。",
            "no penalty",
        ),
        ("zh", "四个月，并处罚金12000", "四个月，并处罚金1200", "combined fine is less"),
        ("zh", "，缓刑一年", "……", "left out"),
        ("zh_tw", "壹年陸月", "壹年XX月", "is broken"),
        ("zh", "一年六个月", "一年又X个月", "is broken"),
        ("zh", "缓刑一年", "缓刑XX年", "not read"),
        ("zh", "三万元", "300", "is broken"),
        ("zh", "拘役五个月", "拘役八个月", "detention is longer"),
        ("zh", "拘役五个月", "有期徒刑二年", "period is shorter"),
        (
            "zh_tw",
            "。緩刑貳年",
            "。又犯竊盜罪，處有期徒刑壹年，如易科罰金，以壹仟元折算壹日",
            "may be paid off",
        ),
        ("zh", "三万元", "三元", "implausibly small"),
        ("zh_tw", "壹年陸月，", "壹年陸", "is broken"),
        ("zh_tw", "罪，處", "罪各處", "not all its counts or names"),
        (
            "zh_tw",
            "池遠舟犯竊盜罪，處有期徒刑壹年陸月，",
            "池遠舟犯竊盜罪，處有期徒刑壹年陸月，" * 2,
            "stands twice",
        ),
        ("ja", "被告人を懲役１年６月及び罰金３万円", "被告人ＡＢを各懲役１年", "only one name"),
        ("zh_tw", "緩刑貳年", "緩年", "not read"),
        ("ja", "被告人を懲役１年６月及び", "被告人を懲役１年６月及び" * 2, "stands twice"),
        ("ja", "に処する。", "に、被告人[P]を罰金２万円に処する。", "a second fine"),
        ("ja", "３万円", "[X]万円", "is broken"),
        (
            "ja",
            "に算入する。この裁判確定の日から３年間その懲役刑の執行を猶予",
            "の執行を猶に算入",
            "is broken",
        ),
    ],
)
def test_damage_is_doubted(lang, sound, damaged, doubt):
    records = reading(lang, ORDERS[lang].replace(sound, damaged, 1)).defendants
    assert any(doubt in (record.review_reason or "") for record in records)


@pytest.mark.parametrize(
    ("order", "fine"),
    [
        (f"被告人张二年犯盗窃罪，判处有期徒刑一年六个月。{RECKONED}", 0),
        ("被告人池远犯盗窃罪，判处拘役一个月，并处罚某壹仠元。", 1000),
        ("被告人池远犯盗窃罪，判处拘役一个月，缓刑一年（即自2020年3月5日起至2021年3月4日止）。", 0),
    ],
)
def test_what_only_looks_like_damage(order, fine):
    (record,) = reading("zh", order).defendants
    assert (record.fine, record.review_reason) == (fine, None)


@pytest.mark.parametrize(
    ("order", "fields"),
    [
        ("被告人池远犯盗窃罪，判处有期徒刑×年，并处罚金所得的二倍。", [(None, [], None)]),
        ("以盗窃罪判处被告人池远三年有期徒刑，罚款五千元。", [(36, [], 5000)]),
        ("被告人池远犯盗窃罪，判处有期徒刑三年，暂缓执行四年，并处以3000元罚金。", [(0, [36], 3000)]),
        (
            "被告人池远、温满犯盗窃罪，各判处拘役五个月，其中被告人温满宣告缓刑一年。",
            [(5, [], 0), (0, [5], 0)],
        ),
    ],
)
def test_loose_wording_gives_its_value_or_none(order, fields):
    records = reading("zh", order).defendants
    assert [(record.prison_months, record.suspended_months, record.fine) for record in records] == fields


def test_reasons_that_suspend_an_order_that_does_not():
    text = (
        "主文\n被告人を懲役１年に処する。\n理由\n情状により刑法２５条を適用してその執行を猶予し、判決する。"
    )
    (record,) = read_judgment(judgment_class("ja")(text), details=()).defendants
    assert record.review_reason == "the reasons suspend the sentence, and no suspension was read"


def test_the_word_ban_in_a_charge_hides_no_penalty():
    order = "被告人池远犯走私国家禁止进出口的货物罪，判处有期徒刑某年，并处罚金三万元。"
    assert reading("zh", order).defendants[0].needs_review


@pytest.mark.parametrize(
    ("lang", "text"),
    [
        ("zh_tw", "取走銅纜。嗣經溫滿報警，始悉上情。"),
        ("ja", "被告人を免訴する。\n理由\nその余の罪につき主文の刑を量定する。"),
        ("ja", FRAMES["ja"].format("原判決中被告人Ａに関する部分を破棄する。被告人Ｂの上告を棄却する。")),
        ("zh", FRAMES["zh"].format(f"被告人池远犯盗{RECKONED}被告人池远赔偿原告人温满900元。")),
    ],
)
def test_what_is_left_around_a_lost_sentence_is_unread(lang, text):
    assert read_judgment(judgment_class(lang)(text), details=()).status == "unread"
