"""The grounds of mainland sentences. All texts and names are invented."""

import math
import random

import pytest

from lawpipes.grounds import Drug
from lawpipes.lang import judgment_class
from lawpipes.lang.zh.cleaning import clean_up
from lawpipes.lang.zh.grounds import grounds_of_facts
from lawpipes.reading import read_judgment

NAMES = ("池远", "岑禾")


def judgment(facts="", reasons="", charge="", party="", count=1, offence="盗窃", law=""):
    names = NAMES[:count]
    entries = [f"被告人池远，男，1984年3月2日出生。{party}", "被告人岑禾，女，生于一九九一年。"][:count]
    return (
        f"岚山县人民法院刑事判决书（2020）岚01刑初5号公诉机关岚山县人民检察院。{''.join(entries)}"
        f"岚山县人民检察院向本院提起公诉。现已审理终结。公诉机关指控：被告人触犯刑律。{charge}"
        f"经审理查明：{facts}上述事实，有证人证言证实。本院认为，{reasons}"
        f"依照《中华人民共和国刑法》第二百六十四条{law}之规定，判决如下："
        + "".join(f"被告人{name}犯{offence}罪，判处有期徒刑一年。" for name in names)
    )


def grounds(**parts):
    return [record.grounds for record in read_judgment(judgment_class("zh")(judgment(**parts))).defendants]


def test_particulars():
    found = grounds(count=2, party="曾因犯抢夺罪被岚山县人民法院判处有期徒刑六个月。")
    assert [(g.sex, g.birth_year, g.prior_record) for g in found] == [
        ("male", 1984, True),
        ("female", 1991, None),
    ]


@pytest.mark.parametrize(
    ("parts", "record"),
    [
        ({"party": "曾因赌博被行政拘留五日。"}, None),
        ({"reasons": "被告人池远系初犯。"}, False),
        ({"facts": "上述事实，有户籍信息、前科查证表等证据证实。"}, None),
        ({"reasons": "被告人池远无犯罪前科。"}, False),
        ({"reasons": "被告人池远没有前科。"}, False),
        ({"reasons": "被告人池远无前科，因其悔罪，适用第七十二条“对于被判处拘役的犯罪分子”。"}, False),
        ({"charge": "辩护人提出被告人系初犯。"}, None),
        ({"reasons": "辩护人提出被告人系初犯的意见，本院予以采纳。"}, False),
        ({"charge": "因被告人池远有坦白情节，建议判处有期徒刑一年。"}, None),
        ({"facts": "被告人池远伙同岳某（因犯盗窃罪已判刑）行窃。"}, None),
    ],
)
def test_prior_record(parts, record):
    assert grounds(**parts)[0].prior_record is record


@pytest.mark.parametrize(
    ("reasons", "first", "second"),
    [
        ("被告人池远系主犯；被告人岑禾系从犯。", "", "accessory"),
        ("二被告人如实供述罪行。", "confession", "confession"),
        ("被告人池远、岑禾已退赃，取得谅解。", "compensation forgiveness", "compensation forgiveness"),
        ("被告人池远协助抓获被告人岑禾，有立功表现。", "cooperation", ""),
        ("被告人池远不构成自首，但如实供述罪行。", "confession", ""),
        ("被告人池远系累犯，其余被告人自愿认罪认罚。", "recidivist", "confession guilty_plea"),
        ("辩护人提出岑禾系从犯的意见，本院不予采纳。", "", ""),
        ("关于岑禾系从犯的辩护意见，与事实不符。", "", ""),
        ("被告人岑禾犯罪时未满十八周岁。", "", "minor"),
        ("被告人池远明知被害人未满十八周岁。", "", ""),
        ("被告人池远未能退赔损失，责令被告人岑禾退赔。", "", ""),
        ("起次要作用的是从犯。", "", ""),
        ("被告人池远曾如实供述，但当庭翻供。", "", ""),
        ("二被告人曾认罪认罚。被告人岑禾当庭撤回认罪认罚。", "confession guilty_plea", ""),
        ("被告人池远承认指控的犯罪事实，愿意接受处罚。", "confession guilty_plea", ""),
        ("关于民事赔偿部分，被告人池远应予分担。", "", ""),
        ("原告人的损失共计900元，由被告人池远赔偿。", "", ""),
        ("被告人池远已赔偿原告人900元。", "compensation", ""),
        ("二被告人主动向公安机关退缴违法所得。", "compensation", "compensation"),
        ("被告人池远同意调解，约定赔偿9000元，尚未履行。", "", ""),
        ("被告人岑禾犯强制猥亵罪时未满十八周岁。", "", "minor"),
        ("被告人池远、岳某某、岑禾系从犯。", "accessory", "accessory"),
        ("被告人池远的行为与自首的特征不符。", "", ""),
        ("被告人池远已与被害人达成调解协议。", "compensation", ""),
        ("无充分证据证实池远具有自首情节。", "", ""),
        ("被告人池远无取得被害人的谅解。", "", ""),
    ],
)
def test_whose_factor_it_is(reasons, first, second):
    assert [" ".join(g.factors) for g in grounds(count=2, reasons=reasons)] == [first, second]


def test_an_article_that_is_cited_for_nobody_in_words_is_a_doubt():
    found = grounds(count=2, law="、第二十七条")
    assert [(g.factors, list(g.doubts)) for g in found] == [([], ["accessory"])] * 2


def test_a_denial_that_agrees_with_the_articles_is_no_doubt():
    (found,) = grounds(reasons="立功是指揭发他人犯罪。被告人池远不构成立功。")
    assert (found.factors, found.doubts) == ([], {})


def test_the_procedure_for_pleas_is_that_of_all():
    found = grounds(count=2, party="本院依法适用认罪认罚简易程序。")
    assert all("guilty_plea" in g.factors for g in found)


def test_a_slip_in_a_name_loses_no_particulars():
    text = judgment().replace("被告人池远，", "被告人池怀峰，").replace("池远", "池怀锋")
    assert judgment_class("zh")(text).grounds("池怀锋").birth_year == 1984


def test_the_prosecutions_word_on_surrender_needs_the_courts_article():
    charge = "公诉机关认为，被告人池远系自首。"
    assert grounds(charge=charge)[0].factors == []
    assert grounds(charge=charge, law="、第六十七条第一款")[0].factors == ["confession", "surrender"]


@pytest.mark.parametrize(
    ("words", "bounds"),
    [
        ("建议判处有期徒刑八个月，缓刑一年。", [8, 8]),
        ("建议判处三至五年有期徒刑。", [36, 60]),
        ("建议判处有期徒刑6-8个月。", [6, 8]),
        ("建议在一年六个月以上二年以下有期徒刑内量刑。", [18, 24]),
        ("建议判处一年以下有期徒刑。", [None, 12]),
        ("建议判处无期徒刑。", [math.inf, math.inf]),
        ("建议以盗窃罪判处有期徒刑一年，以诈骗罪判处有期徒刑二年，合并执行有期徒刑二年六个月。", [30, 30]),
        ("建议以盗窃罪判处有期徒刑一年，以诈骗罪判处有期徒刑二年。", None),
        ("公诉机关关于判处有期徒刑七个月的量刑意见适当。", [7, 7]),
        ("公诉人发表判处有期徒刑九个月的量刑建议，偏轻，应判处有期徒刑一年。", [9, 9]),
        ("建议判处管制一年。", None),
        ("建议判处有期徒刑一年至二年，当庭调整为有期徒刑十个月。", [10, 10]),
        ("建议判处有期徒刑二年。公诉机关后将量刑建议变更为有期徒刑一年。", [12, 12]),
        ("公诉人当庭提出，依法应处十五年有期徒刑、无期徒刑或者死刑。", None),
        ("辩护人建议判处有期徒刑六个月。", None),
        ("建议判处有期徒刑一年。被告人池远对量刑建议有异议，希望在八个月以下量刑。", [12, 12]),
        ("建议判处有期徒刑一年。被告人池远辩称未进屋。公诉机关量刑建议过重，请求判处拘役五个月。", [12, 12]),
        ("被告人池远对公诉机关的指控无异议，建议判处拘役五个月。", None),
        ("辩护人岳青的意见是：池远系初犯。公诉机关的指控证据不足。建议判处有期徒刑八个月。", None),
        ("辩护人提出：另有一起，但公诉机关未予指控，不应计入。请求判处有期徒刑八个月。", None),
        ("辩护人提出：池远系初犯。应当判处有期徒刑八个月，公诉机关的量刑建议偏高。", None),
        ("被告人池远对公诉机关的指控及建议判处拘役五个月的量刑建议无异议。", [5, 5]),
    ],
)
def test_request(words, bounds):
    assert grounds(charge=words)[0].requested == bounds


@pytest.mark.parametrize(
    ("reasons", "bounds"),
    [
        ("辩护人对公诉机关指控的罪名无异议，建议判处有期徒刑八个月，本院不予采纳。", None),
        ("辩护人援引最高人民检察院的批复，建议判处有期徒刑八个月。", None),
        ("公诉机关建议判处有期徒刑一年、辩护人建议判处有期徒刑八个月的量刑建议，本院均已考虑。", [12, 12]),
        ("辩护意见不予采纳，公诉机关的指控成立，建议判处有期徒刑一年的意见适当。", [12, 12]),
    ],
)
def test_whose_request_the_reasons_report(reasons, bounds):
    assert grounds(reasons=reasons)[0].requested == bounds


def test_the_article_on_snatching_is_not_that_on_surrender():
    assert grounds(law="、第二百六十七条第一款")[0].factors == []


def test_each_defendant_has_their_own_request():
    found = grounds(count=2, charge="建议判处被告人池远有期徒刑二年，判处被告人岑禾拘役五个月。")
    assert [g.requested for g in found] == [[24, 24], [5, 5]]
    found = grounds(count=2, charge="建议对池远、岑禾分别判处有期徒刑二年、拘役五个月。")
    assert [g.requested for g in found] == [[24, 24], [5, 5]]
    found = grounds(count=2, charge="建议对池远、岑禾分别判处有期徒刑九个月、七个月。")
    assert [g.requested for g in found] == [[9, 9], [7, 7]]


@pytest.mark.parametrize(("tier", "is_doubted"), [("较大", False), ("特别巨大", True)])
def test_doubts_a_sum_that_contradicts_the_courts_tier(tier, is_doubted):
    (found,) = grounds(facts="池远窃得现金2600元。", reasons=f"被告人池远盗窃数额{tier}，已构成盗窃罪。")
    assert (found.amount, "amount" in found.doubts) == (2600, is_doubted)


def test_a_ruling_on_procedure_does_not_open_the_reasons():
    text = judgment(charge="建议判处有期徒刑八个月。").replace(
        "现已审理", "本院认为可以适用简易程序。现已审理"
    )
    assert judgment_class("zh")(text).grounds("池远").requested == [8, 8]


@pytest.mark.parametrize(
    ("facts", "reasons", "amount"),
    [
        ("池远窃得现金500元及手机一部（价值1200元），后以300元销赃。", "", 1700),
        ("1、2019年3月，池远窃得现金500元。2、2019年4月，池远窃得现金500元。", "", 1000),
        ("池远窃得现金510元、手机一部（价值1200元），共计1710元，已退赔900元。", "", 1710),
        (
            "池远盗窃财物价值3万余元。具体如下：1.2019年3月，窃得现金20100元。2.2019年4月，窃得现金9950元。",
            "",
            30000,
        ),
        ("池远窃得现金500元。", "被告人池远窃取财物价值4600元，其行为已构成盗窃罪。", 4600),
        ("池远窃得港币2000元（折合人民币1800元）。", "", 1800),
        ("池远窃得手机一部。", "", None),
        ("池远骗了朋友四万二。", "", 42_000),
        ("池远收受现金8万元。2019年5月，池远谎称收受的上述8万元是借款。", "", 80_000),
        ("池远帮人拿到一个八千万的工程，收了人家三十万。", "", 300_000),
        ("池远先后五次盗窃，每次窃得现金2万元。", "", 100_000),
        ("池远骗得20万某。", "", 200_000),
        ("池远结识了岳某1，后骗取岳某15000元。", "", 5000),
        ("池远收受现金9万元。其中，2018年收受4万元；2019年收受3万元。", "", 90_000),
        ("池远窃得现金900元。", "关于池远的辩解，经查，其窃得500元，已构成盗窃罪。", 900),
        ("池远骗得9万元。", "扣除案发前归还的部分，诈骗数额应认定为7万元。", 70_000),
        ("", "池远骗取贷款80万元，造成损失30万元，数额巨大，已构成诈骗罪。", 800_000),
        ("", "池远窃取财物6000元，数额较大，已构成盗窃罪，其中2000元系盗窃未遂。", 6000),
        ("池远以价值100元的铜镯冒充金镯，骗取现金4000元。", "", 4000),
    ],
)
def test_amount(facts, reasons, amount):
    assert grounds(facts=facts, reasons=reasons)[0].amount == amount


def test_each_defendant_answers_for_the_acts_that_name_them():
    facts = "1.2019年3月，池远、岑禾窃得现金700元。2.2019年4月，池远窃得现金900元。"
    found = grounds(count=2, facts=facts)
    assert [(g.amount, list(g.doubts)) for g in found] == [(1600, []), (700, [])]


def test_sums_given_respectively():
    reasons = "被告人池远、岑禾盗窃数额分别为5000元、3000元，其行为均已构成盗窃罪。"
    assert [g.amount for g in grounds(count=2, reasons=reasons)] == [5000, 3000]


def test_a_total_that_the_facts_leave_open_is_in_doubt():
    facts = "池远与岳某约定投资80万元。岳某转账50万元，另借给池远12万元。池远以30万元购车，岳某又汇款9万元。"
    assert "amount" in grounds(facts=facts, offence="诈骗")[0].doubts
    assert not grounds(facts="池远窃得现金510元、手机一部（价值1240元）。")[0].doubts


def test_a_total_for_one_of_two_offences_is_not_the_whole():
    text = judgment(
        facts="池远窃得现金2150元。2019年5月，池远骗得现金8300元。", reasons="池远骗取8300元，已构成诈骗罪。"
    )
    text = text.replace(
        "犯盗窃罪，判处有期徒刑一年", "犯盗窃罪，判处有期徒刑一年；犯诈骗罪，判处有期徒刑一年"
    )
    found = judgment_class("zh")(text).grounds("池远")
    assert (found.amount, list(found.doubts)) == (10450, ["amount"])


def test_an_accomplice_shares_the_total_of_a_joint_offence():
    reasons = "被告人池远伙同岑禾窃取财物8200元，其行为均已构成盗窃罪。"
    assert [g.amount for g in grounds(count=2, reasons=reasons)] == [8200, 8200]


def test_a_margin_of_error_is_not_the_blood_alcohol():
    facts = "经鉴定，池远血液中乙醇含量为171.5±9.2mg/100ml。"
    assert grounds(facts=facts, offence="危险驾驶")[0].blood_alcohol == 171.5


def test_drugs_and_no_amount_in_a_drug_case():
    facts = "池远以600元贩卖海洛因0.27克、0.42克、0.69克，另查获冰毒一包（毛重3克，净重2.5克）。"
    (found,) = grounds(facts=facts, offence="贩卖毒品")
    assert found.drugs == [Drug("heroin", 1.38), Drug("methamphetamine", 2.5)]
    assert (found.drug_grams, found.amount) == (3.88, None)


@pytest.mark.parametrize(
    ("facts", "grams"),
    [
        ("查获晶体2.4克，检出甲基苯丙胺；粉末310克未检出毒品成分。", 2.4),
        ("查获疑似毒品61.5克。经鉴定，其中12.25克检出海洛因。", 12.25),
        ("池远携带20克冰毒前往交易时被抓获。经称量，净重19.6克。", 19.6),
        ("池远贩卖冰毒两斤。", 1000),
        ("池远分三次贩卖冰毒，每次20克。", 60),
        ("池远贩卖海洛因半公斤。", 500),
        ("池远带了半斤冰毒。", 250),
        ("池远贩卖冰毒3克。同年8月，池远贩卖冰毒一包（净重2.9克）。", 5.9),
        ("池远贩卖冰毒0.6克。到案后协助民警抓获贩卖冰毒80克的岳某。", 0.6),
        ("查获冰毒一包，含包装重5.3克，去包装后重4.1克。", 4.1),
        ("池远贩卖海洛因0.4克。另查明，民警在其家中查获海洛因12.5克。", 12.9),
        (
            "池远贩卖冰毒共1.5克。具体如下：1.2019年3月，卖出1克。2.2019年4月，卖出0.5克。后查获冰毒21.3克。",
            22.8,
        ),
    ],
)
def test_a_weight_counts_once_and_only_if_it_is_his_drug(facts, grams):
    assert grounds(facts=facts, offence="贩卖毒品")[0].drug_grams == grams


def test_a_purchase_far_above_the_sales_is_a_doubt():
    (found,) = grounds(facts="池远贩卖冰毒5克。2019年3月，池远向岳某购买冰毒180克。", offence="贩卖毒品")
    assert "drug_grams" in found.doubts


def test_the_prosecutions_total_wins_over_the_sum_of_its_charge():
    text = "检察院指控：池远窃得现金900元及手机一部。公诉机关认为，池远盗窃财物4100元，数额较大。"
    assert grounds_of_facts(clean_up(text)).grounds(None).amount == 4100


def test_blood_wins_over_breath_and_the_limit():
    facts = "池远酒后驾车，呼气检测结果为131mg/100ml。经鉴定，血液中乙醇含量为1.52mg/ml，超过80mg/100ml。"
    assert grounds(facts=facts, offence="危险驾驶")[0].blood_alcohol == 152


@pytest.mark.parametrize(
    "sum_", ["300万元", "三百万元", "3,000,000元", "3000000块钱", "叁佰万元", "300余万元"]
)
def test_bare_facts_give_one_value_however_it_is_spelt(sum_):
    text = f"我骗了朋友{sum_}，后来自己去派出所投案，还退赔了5万元。"
    for found in (grounds_of_facts(clean_up(text)).grounds(None), judgment_class("zh")(text).grounds(None)):
        assert (found.amount, found.factors) == (3_000_000, ["confession", "surrender", "compensation"])


def test_an_accomplices_surrender_is_not_the_defendants():
    text = "被告人岑禾盗窃现金8000元，其同伙蒲某已投案自首。"
    assert grounds_of_facts(clean_up(text)).grounds(None).factors == []


def test_any_mix_of_words_gives_evidence_inside_the_text():
    words = "被告人池远 岑禾 、 ， 。 ； 不构成 自首 辩护人提出 予以采纳 本院认为 "
    words += "经审理查明 窃得 共计 500元 0.5克 冰毒 "
    words += "建议判处 有期徒刑 一年 至 具体如下： 1.2019年 综上 二被告人 其余被告人 上述事实，有 \n"
    rng = random.Random(13)
    for _ in range(300):
        text = "".join(rng.choices(words.split(" "), k=rng.randrange(30)))
        findings = grounds_of_facts(clean_up(text), NAMES)
        for name in NAMES:
            assert all(0 <= item.start < item.end <= len(text) for item in findings.grounds(name).evidence)


@pytest.mark.parametrize(
    ("reasons", "is_paid"),
    [
        ("被告人池远主动缴纳林地修复费用。", True),
        ("被告人池远应当缴纳林地修复费用。", False),
        ("被告人池远所取之物在立案前已全部归还。", True),
        ("被告人池远已将货款返还店主，可酌情从轻处罚。", True),
        ("被告人池远未将货款返还店主，虽可从轻处罚，幅度应小。", False),
        ("扣押的货款已返还店主，可酌情从轻处罚。", False),
        ("被告人池远对店主的损失予以赔偿，可酌情从轻处罚。", True),
        ("被告人池远对店主的损失应予以赔偿。", False),
    ],
)
def test_repayment_that_the_court_credits(reasons, is_paid):
    assert ("compensation" in grounds(reasons=reasons)[0].factors) is is_paid


@pytest.mark.parametrize(
    ("reasons", "record"),
    [
        ("辩护人的辩护意见属实，本院予以采纳。", False),
        ("辩护人的辩护意见不予采纳。", None),
        ("辩护人的部分辩护意见予以采纳。", None),
        ("被告人池远前罪未执行的刑罚应予并罚。", True),
        ("被告人池远前罪的追诉期限重新计算。", None),
    ],
)
def test_record_that_the_reasons_imply(reasons, record):
    assert grounds(charge="辩护人提出被告人系初犯。", reasons=reasons)[0].prior_record is record


def test_a_definition_is_no_finding():
    assert grounds(reasons="被告人池远到案较晚，而自首须出于本人意愿。")[0].factors == []


def read_one(text):
    return read_judgment(judgment_class("zh")(text)).defendants[0].grounds


def test_reasons_without_their_heading():
    text = judgment(reasons="被告人池远构成盗窃罪，指控的罪名成立。被告人池远系从犯。")
    assert read_one(text.replace("本院认为，", "")).factors == ["accessory"]


def test_a_claim_that_the_court_below_adopts():
    below = "原审法院认为，被告人池远构成盗窃罪。辩护人提出池远系初犯的意见，予以采纳。"
    found = grounds(charge=below + "池远上诉主要提出：已经赔偿损失。")[0]
    assert (found.prior_record, found.factors) == (False, [])


def test_particulars_after_a_list_comma():
    found = read_one(judgment().replace("池远，男", "池远、男"))
    assert (found.sex, found.birth_year) == ("male", 1984)


def test_reasons_without_their_heading_open_with_the_answer_to_the_parties():
    text = judgment(reasons="被告人池远受人指使，系从犯，应从轻处罚。")
    text = text.replace("本院认为，", "辩护人对该证据有异议。针对双方意见，合议庭评判如下：")
    assert read_judgment(judgment_class("zh")(text)).defendants[0].grounds.factors == ["accessory"]


def test_a_term_straight_after_the_word_recommendation():
    assert grounds(reasons="公诉机关的量刑建议有期徒刑二年二个月偏轻。")[0].requested == [26, 26]


@pytest.mark.parametrize(
    ("reasons", "record"),
    [
        ("辩护人提出的第1、2点辩护意见成立，本院予以采纳。", False),
        ("辩护人提出的第一点辩护意见成立，本院予以采纳；其余辩护意见不予采纳。", None),
        ("自首的意见不予采纳；其余辩护意见，本院予以采纳。", False),
        ("辩护人邬澄提出的辩护意见合理，本院予以采信。", False),
        ("故采纳辩护人的辩护意见。", False),
        ("故不采纳辩护人的辩护意见。", None),
        ("辩护人的相关辩护意见予以采纳。", None),
    ],
)
def test_a_claim_that_the_court_adopts_without_repeating_it(reasons, record):
    charge = "辩护人提出：1、被告人有自首情节；2、被告人没有前科。"
    assert grounds(charge=charge, reasons=reasons)[0].prior_record is record


@pytest.mark.parametrize(
    ("words", "record"),
    [("没有违法犯罪记录", False), ("无犯罪前科记录", False), ("无前科、劣迹", False), ("有无前科情况", None)],
)
def test_a_clean_record_in_an_exhibit(words, record):
    assert grounds(facts=f"查询单证实被告人池远{words}。")[0].prior_record is record


@pytest.mark.parametrize(
    ("facts", "amount"),
    [
        ("2019年3月2日，池远将岳某的700元抢走。2019年4月5日，池远窃得现金2000元。", 2700),
        ("池远窃得现金3000元、相机一台，现金及物品共计价值4200元。", 4200),
        ("池远逼岳某典当手镯，劫得典当款4000元。", 4000),
        ("该厂由岳某出资80万元设立。池远将货款中的6万元拿去炒股。", 60000),
        ("池远先后收受岳某所送7万、12万和20万。", 390_000),
        ("池远先后收受岳某所送七万、十二万和二十万元。", 390_000),
        ("池远先后收受岳某所送7万、12万以及20万。", 390_000),
        ("池远先后收受岳某所送8、10、15万元。", 330_000),
        ("池远先后收受岳某所送八、十和十五万元。", 330_000),
        ("池远先后收受岳某所送100、200、400万元。", 7_000_000),
        ("池远先后收受岳某所送5000、8000、1万元。", 23_000),
        ("池远三次窃得现金800、1000、1500元。", 3_300),
        ("池远三次窃得现金二、三、五百元。", 1_000),
        ("池远两次分别收受岳某所送8、15万元。", 230_000),
        ("池远先后收受岳某所送8、10、15万元，共计33万元。", 330_000),
        ("池远收受岳某所送7、8万元。", 80_000),
        ("池远收受岳某所送200、300万元。", 3_000_000),
        ("池远在某厂任职。3、500元货款被池远占为己有。", 500),
        ("池远窃得现金1、234、567元。", 1_234_567),
        ("池远分别作案如下：1、5万元货款被池远占为己有。", 50_000),
        ("池远骗取岳某96万元。其间以分红为名支付给岳某31万元，实际骗得65万元。", 650_000),
        ("池远骗取岳某60万元，退了一些，实际骗得20万元。", 200_000),
        ("池远骗取岳某9万元，骗取岑某20万元，后归还12万元，实际骗得17万元。", 170_000),
        ("池远骗取岑某3万元。2019年5月，池远骗取岳某9万元，后归还2万元，实际骗得7万元。", 100_000),
        ("池远骗取岳某9万元。2019年5月，池远又向岑某许诺办事，实际骗得4万元。", 130_000),
    ],
)
def test_sums_that_were_taken(facts, amount):
    assert grounds(facts=facts)[0].amount == amount


@pytest.mark.parametrize(
    ("parts", "factor", "found"),
    [
        ({"facts": "被告人池远赔偿被害人损失900元。"}, "compensation", True),
        ({"facts": "案破后，被告人池远垫付医疗费900元。"}, "compensation", True),
        ({"facts": "被告人池远殴打郦某，逼迫其赔偿900元。"}, "compensation", False),
        ({"facts": "被告人池远以赔偿损失为由，向郦某取得900元。"}, "compensation", False),
        ({"facts": "被告人池远开了一间客房，房费由郦某垫付。"}, "compensation", False),
        ({"facts": "被告人池远取得被害人谅解。"}, "forgiveness", True),
        ({"facts": "被告人池远希望得到被害人谅解。"}, "forgiveness", False),
        ({"reasons": "被告人池远规劝同案犯自首。"}, "surrender", False),
        ({"reasons": "被告人池远的行为缺乏自首的主动性。"}, "surrender", False),
        ({"reasons": "被告人池远入户行窃，郦某系累犯。"}, "recidivist", False),
    ],
)
def test_a_factor_is_the_defendants_own_deed_after_the_offence(parts, factor, found):
    assert (factor in grounds(**parts)[0].factors) == found


@pytest.mark.parametrize(("convict", "record"), [("被告人池远", True), ("郦某", None)])
def test_an_earlier_conviction_is_its_subjects(convict, record):
    facts = f"{convict}于2011年因犯抢夺罪被判处有期徒刑六个月。"
    assert grounds(facts=facts)[0].prior_record is record


@pytest.mark.parametrize(
    ("entry", "year"), [("1984年3月2日，汉族。", 1984), ("2019年3月2日，因本案被拘留。", None)]
)
def test_a_date_right_after_the_sex_is_the_birth(entry, year):
    text = judgment().replace("1984年3月2日出生。", entry)
    assert read_judgment(judgment_class("zh")(text)).defendants[0].grounds.birth_year == year


@pytest.mark.parametrize(
    ("reasons", "found"),
    [
        ("被告人池远作案时未满十八周岁，应当从轻处罚。", True),
        ("被告人池远取走郦某财物，且郦某是未成年人，应当从重处罚。", False),
        ("被告人池远当年未满十八周岁，不构成累犯，可从轻处罚。", False),
    ],
)
def test_youth_without_its_article_must_lighten_the_sentence(reasons, found):
    assert ("minor" in grounds(reasons=reasons)[0].factors) == found


@pytest.mark.parametrize("facts", ["被告人池远于2014年5月6日生育一女。", "被害人池远（2011年出生）在场。"])
def test_anothers_birth_is_not_the_defendants(facts):
    text = judgment(facts=facts).replace("，1984年3月2日出生", "")
    assert read_judgment(judgment_class("zh")(text)).defendants[0].grounds.birth_year is None


def test_a_request_may_run_up_to_death():
    assert grounds(charge="建议判处被告人池远有期徒刑十五年至死刑。")[0].requested == [180, math.inf]


@pytest.mark.parametrize(("asked", "doubted"), [("拘役四个月", True), ("拘役五个月", False)])
def test_a_request_far_below_the_sentence_is_doubted(asked, doubted):
    assert ("requested" in grounds(charge=f"建议判处被告人池远{asked}。")[0].doubts) == doubted


@pytest.mark.parametrize(("level", "doubted"), [("128、38", True), ("128.38", False)])
def test_a_comma_for_the_decimal_point_is_doubted(level, doubted):
    (found,) = grounds(facts=f"被告人池远血液中乙醇含量为{level}mg/100ml。", offence="危险驾驶")
    assert ("blood_alcohol" in found.doubts) == doubted


@pytest.mark.parametrize(
    ("rest", "law", "doubted"),
    [("。", "", True), ("，应当从轻处罚。", "", False), ("。", "、第二十七条", False)],
)
def test_a_factor_with_no_article_and_no_credit_is_doubted(rest, law, doubted):
    (found,) = grounds(reasons=f"被告人池远系从犯{rest}", law=law)
    assert (found.factors, "accessory" in found.doubts) == (["accessory"], doubted)


@pytest.mark.parametrize(
    ("facts", "grams", "is_doubted"),
    [
        ("池远贩卖甲基苯丙胺5、600克。", 600, True),  # five or six hundred
        ("池远贩卖毒品：1、500克甲基苯丙胺卖给岳某；2、300克甲基苯丙胺卖给窦某。", 800, False),
        ("池远贩卖甲基苯丙胺1、000克。", 1000, False),
    ],
)
def test_a_pause_mark_parts_two_numbers(facts, grams, is_doubted):
    (found,) = grounds(facts=facts, offence="贩卖毒品")
    assert (found.drugs, "drugs" in found.doubts) == ([Drug("methamphetamine", grams)], is_doubted)
