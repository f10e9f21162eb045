"""What East Asian orders only mention, limit to some counts, or leave standing. All is invented."""

import pytest

from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment

SIGNED = "审判员桑榆二〇二一年六月八日"
FRAMES = {
    "ja": "主文\n{}\n理由\n被告人の所為は証拠による。",
    "zh": "青禾市人民法院刑事判决书（2021）岚01刑初9号被告人池远，男。判决如下：{}" + SIGNED,
    "zh appeal": "青禾市中级人民法院刑事判决书（2021）岚01刑终9号上诉人池远，男。判决如下：{}" + SIGNED,
    "zh ruling": "青禾市中级人民法院刑事裁定书（2021）岚01刑更9号罪犯池远，男。{}" + SIGNED,
    "zh bare": "{}",
    "zh_tw": "臺灣青禾地方法院刑事判決111年度易字第7號被告池遠舟主文{}事實一、略。",
    "zh_tw bare": "{}",
}
TWO_TERMS = "被告人を判示第１の罪について懲役１年に、判示第２の罪について拘禁刑２年に処する。"
THEFT = "被告人池远犯盗窃罪，判处有期徒刑一年"
MERGED = "，决定执行有期徒刑三年六个月。"
THREE_COUNTS = "池遠舟犯竊盜罪，處有期徒刑柒月；又犯竊盜罪，處有期徒刑捌月；又犯詐欺罪，處有期徒刑玖月。"


def reading(frame, words):
    return read_judgment(judgment_class(frame.split()[0])(FRAMES[frame].format(words)), details=())


# Each record is the term, the total, the suspended terms and the fine.
READ = [
    ("ja", TWO_TERMS + "４年間その懲役刑の執行を猶予する。", [(24, 24, [12], 0)]),
    ("ja", TWO_TERMS + "４年間それぞれその刑の執行を猶予する。", [(0, 0, [12, 24], 0)]),
    (
        "ja",
        "被告人両名を各懲役２年に処する。被告人Ｂに対し４年間その刑の執行を猶予する。被告人Ａから金１万円を追徴する。",
        [(24, 24, [], 0), (0, 0, [24], 0)],
    ),
    (
        "ja",
        "被告人を拘禁刑３年に処する。その刑の一部である拘禁刑６月の執行を３年間猶予する。"
        "未決勾留日数中４０日を執行が猶予されなかった部分に算入する。",
        [(30, 30, [6], 0)],
    ),
    ("zh", f"{THEFT}；因犯诈骗罪，被岚山县人民法院判处有期徒刑三年{MERGED}", [(12, 42, [], 0)]),
    ("zh", f"{THEFT}；合并其正在执行的有期徒刑三年{MERGED}", [(12, 42, [], 0)]),
    ("zh", f"{THEFT}；另案犯诈骗罪，判处有期徒刑三年{MERGED}", [(12, 42, [], 0)]),
    ("zh", f"{THEFT}；犯诈骗罪（已判决），判处有期徒刑三年{MERGED}", [(12, 42, [], 0)]),
    ("zh", f"{THEFT}，并处数额百分之十的罚金五万元。", [(12, 12, [], 50000)]),
    (
        "zh bare",
        f"青禾市人民法院刑事判决书公诉机关青禾市人民检察院。被告人池远，男。量刑建议拘役二个月。判决结果{THEFT}。{SIGNED}",
        [(12, 12, [], 0)],
    ),
    (
        "zh appeal",
        "一、维持原判判处罚金五千元的部分；二、撤销原判判处有期徒刑三年的部分；三、判处上诉人池远有期徒刑二年。",
        [(24, 24, [], None)],
    ),
    (
        "zh appeal",
        "一、撤销原判对上诉人池远判处的罚金五万元；二、对上诉人池远判处罚金二万元。",
        [(None, None, [], 20000)],
    ),
    ("zh appeal", "一、撤销原判数罪并罚的部分；二、对上诉人池远决定执行有期徒刑八年。", [(96, 96, [], None)]),
    (
        "zh_tw",
        "原判決關於併科罰金部分撤銷。池遠舟併科罰金新臺幣參萬元。其他上訴駁回。",
        [(None, None, [], 30000)],
    ),
    ("zh_tw", "原判決關於有期徒刑部分撤銷。池遠舟處有期徒刑貳年。其他上訴駁回。", [(24, 24, [], None)]),
    ("zh_tw", "池遠舟犯竊盜罪貳罪、詐欺罪參罪，各處有期徒刑參月。", [(15, 15, [], 0)]),
    ("zh_tw", "池遠舟犯竊盜罪，願受有期徒刑肆月之宣告。", [(4, 4, [], 0)]),
    (
        "zh_tw",
        "池遠舟、溫滿庭、柏禾青共同犯賭博罪，池遠舟、溫滿庭各處有期徒刑參月，柏禾青處有期徒刑貳月。",
        [(3, 3, [], 0), (3, 3, [], 0), (2, 2, [], 0)],
    ),
    (
        "zh_tw",
        "池遠舟犯販賣毒品罪，共貳罪，各處有期徒刑參年；又犯持有毒品罪，處有期徒刑參月，如易科罰金，"
        "以新臺幣壹仟元折算壹日。販賣毒品部分，應執行有期徒刑肆年。",
        [(51, 51, [], 0)],
    ),
]
DOUBTED = [
    ("ja", "被告人を懲役１年に処する。この裁判確定の日から３年間訴訟費用は被告人の負担とする。", "３年"),
    ("ja", TWO_TERMS + "４年間、前者の刑の執行を猶予する。", "which penalty"),
    ("ja", TWO_TERMS + "４年間、判示第１の罪を除く罪の刑の執行を猶予する。", "which penalty"),
    ("zh", f"{THEFT}；2019年犯抢劫罪，判处有期徒刑三年{MERGED}", "another case's"),
    ("zh", f"{THEFT}。被告人温满犯盗窃罪，判处拘役五个月。二被告人各并处罚金五千元。", '"each"'),
    ("zh", f"{THEFT}，并处应缴税额一倍的罚金。", "罚金"),
    (
        "zh",
        "被告单位青禾有限公司犯单位行贿罪，判处罚金五万元；其主管犯单位行贿罪，判处拘役五个月。",
        "imposed apart",
    ),
    (
        "zh bare",
        f"依照《中华人民共和国刑法》第七十条之规定，判决如下：{THEFT}；犯抢劫罪，判处有期徒刑三年{MERGED}{SIGNED}",
        "earlier sentence",
    ),
    ("zh appeal", "驳回上诉，对原审以盗窃罪判处池远有期徒刑三年的判决予以维持。", "lower court's"),
    ("zh appeal", f"一、原判第一项不变，即{THEFT}；二、撤销原判第二项。", "lower court's"),
    ("zh", f"{THEFT}；被告人池远犯盗窃罪，判处有期徒刑三年{MERGED}", "sentenced twice"),
    ("zh", f"{THEFT}。责令被告人池远退赔900元，分别返还温满300元、桑榆500元。", "no amount"),
    ("zh", f"{THEFT}。被告人池远赔偿900元的不足部分700元，核减先行支付的200元。", "no amount"),
    ("zh_tw", THREE_COUNTS + "竊盜罪部分應執行有期徒刑壹年。", "only some counts"),
    ("zh_tw", THREE_COUNTS + "詐欺罪部分緩刑參年。", "which penalty"),
    (
        "zh_tw",
        "池遠舟犯傷害罪，處有期徒刑參月；又犯毀損罪，處拘役貳拾日。拘役部分緩刑貳年。",
        "not every term",
    ),
    (
        "zh_tw",
        "池遠舟犯傷害罪，處有期徒刑參月，緩刑貳年；又犯侮辱罪，處罰金新臺幣伍仟元。",
        "the fine is suspended",
    ),
    ("zh_tw", "池遠舟犯竊盜罪，共參罪，分別處有期徒刑參月、肆月。", "not all its counts"),
    ("zh_tw", "池遠舟、溫滿庭共同犯傷害罪，各處拘役拾日。除池遠舟外，均緩刑貳年。", "whose sentence"),
    ("zh_tw", "池遠舟犯搶奪罪，處有期徒刑壹年。其他上訴駁回。上訴駁回部分緩刑貳年。", "leaves standing"),
]
NONE_IMPOSED = [
    ("ja", "本件を青禾家庭裁判所に移送する。", "procedural"),
    ("zh ruling", "裁定如下：对池远不予减刑，继续执行有期徒刑三年。", "procedural"),
    (
        "zh ruling",
        f"本院曾判决如下：{THEFT}。经审理查明，确有悔改。裁定如下：对罪犯池远减去有期徒刑二个月。",
        "procedural",
    ),
    ("zh ruling", "裁定如下：准许池远撤回上诉。以盗窃罪判处池远有期徒刑一年的判决即发生法律效力。", "upheld"),
    (
        "zh bare",
        f"青禾市人民法院执行裁定书（2021）岚01执4号被执行人池远。本院曾判决如下：{THEFT}。{SIGNED}",
        "civil",
    ),
    ("zh bare", f"认罪认罚具结书\n本人认可如下内容：\n{THEFT}。", "no_judgment"),
    ("zh bare", f"刑事上诉状\n该院判决如下：{THEFT}。量刑过重。", "no_judgment"),
    (
        "zh_tw bare",
        "刑事上訴理由狀\n原判決主文\n池遠舟犯竊盜罪，處有期徒刑陸月。\n理由\n一、量刑過重。",
        "no_judgment",
    ),
    (
        "zh_tw bare",
        "臺灣高等法院青禾分院裁定111年度聲字第7號受刑人池遠舟主文應執行有期徒刑參年。理由一、略。",
        "procedural",
    ),
]


@pytest.mark.parametrize(("frame", "words", "records"), READ)
def test_only_what_is_imposed_counts(frame, words, records):
    found = reading(frame, words).defendants
    assert [(d.prison_months, d.total_months, d.suspended_months, d.fine) for d in found] == records
    assert [d.review_reason for d in found if d.needs_review] == []


@pytest.mark.parametrize(("frame", "words", "doubt"), DOUBTED)
def test_wording_that_is_not_understood_is_doubted(frame, words, doubt):
    found = reading(frame, words).defendants
    assert found and all(doubt in (d.review_reason or "") for d in found)


@pytest.mark.parametrize(("frame", "words", "reason"), NONE_IMPOSED)
def test_a_term_in_a_ruling_or_a_brief_is_no_record(frame, words, reason):
    assert reading(frame, words) == ("no_punishment", reason, [])


def test_a_changed_fine_that_is_not_read_is_not_upheld():
    order = "一、撤销原判的罚金数额；二、上诉人池远的罚金改为一万元；三、维持其余判项。"
    assert reading("zh appeal", order).status == "unread"


def test_duties_go_to_each_defendant_in_turn():
    order = "池遠舟、溫滿庭共同犯詐欺罪，各處拘役拾日。均緩刑貳年，並應分別提供陸拾小時、捌拾小時之義務勞務。"
    assert [d.community_service_hours for d in reading("zh_tw", order).defendants] == [60, 80]


def test_a_sum_for_each_of_several_victims_is_not_the_total():
    order = "池遠舟犯詐欺罪，處拘役拾日。緩刑貳年，並應向溫滿庭、柏禾青各支付新臺幣伍萬元。"
    assert reading("zh_tw", order).defendants[0].restitution is None


@pytest.mark.parametrize(
    ("lang", "piece"),
    [
        ("ja", "所論は前提を欠くものであって、原判決に誤りはない。" * 25 + "次に記録を調査"),
        ("zh", "审判员桑榆二〇二一年六月八日法官助理岑望书记员闻溪"),
    ],
)
def test_a_piece_of_a_judgment_is_unread(lang, piece):
    assert read_judgment(judgment_class(lang)(piece)).status == "unread"


def test_a_civil_judgment_among_the_evidence_is_no_caption():
    text = (
        f"证言、岚山县人民法院民事判决书、支票等证据证实。另查明被告人池远已退赃。判决如下：{THEFT}。{SIGNED}"
    )
    assert [d.prison_months for d in reading("zh bare", text).defendants] == [12]


@pytest.mark.parametrize(
    ("system", "page", "other"),
    [
        ("ja", "所論は量刑の不当をいうが、記録を調べても採用できない。", "この論文の論旨は明快である。"),
        ("zh", "本院认为，被告人池远的辩解与证据不符。", "被告人池远在商店拿走了一部手机。"),
    ],
)
def test_a_page_in_the_courts_voice_is_unread_though_it_ends_its_sentence(system, page, other):
    assert judgment_class(system)(page * 40).order.reason is None
    assert judgment_class(system)(other * 40).order.reason == "no_judgment"


@pytest.mark.parametrize(
    ("frame", "words"),
    [("ja", "未決勾留日数中３０日を本刑に算入する。"), ("zh_tw", "未扣案之犯罪所得雨傘壹支沒收。")],
)
def test_an_order_with_only_what_goes_with_a_sentence_is_unread(frame, words):
    assert reading(frame, words).status == "unread"


@pytest.mark.parametrize("between", ["；（刑期已折抵）三、", "（刑期已折抵）三．", "三、"])
def test_a_payment_is_not_that_of_the_defendant_in_the_item_before(between):
    order = f"一、{THEFT}；二、被告人岑禾犯盗窃罪，判处拘役二个月{between}被告人池远赔偿被害人900元。"
    assert [each.restitution for each in reading("zh", order).defendants] == [900, 0]


def test_one_who_only_joins_in_a_payment_owes_an_unknown_sum():
    order = (
        f"{THEFT}。被告人岑禾犯盗窃罪，判处拘役二个月。责令被告人池远退赔900元、与被告人岑禾共同退赔500元。"
    )
    assert [each.restitution for each in reading("zh", order).defendants] == [1400, None]
