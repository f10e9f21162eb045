"""The grounds of Taiwanese sentences. All texts and names are invented."""

import math

import pytest

from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment

ONE = "池遠犯竊盜罪，處有期徒刑參月。"
TWO = "池遠共同犯竊盜未遂罪，累犯，處有期徒刑伍月。岑禾幫助犯竊盜罪，處拘役貳拾日。"


def grounds(reasons="", facts="", order=ONE, appendix=""):
    text = (
        "臺灣嵐山地方法院刑事簡易判決\n110年度簡字第5號\n上列被告因竊盜案件，經檢察官聲請以簡易判決處刑，本院判決如下：\n"
        f"主文\n{order}\n事實\n一、{facts}\n理由\n一、{reasons}\n中華民國110年5月3日\n法官　岳青\n{appendix}"
    )
    return [record.grounds for record in read_judgment(judgment_class("zh_tw")(text)).defendants]


def test_the_order_gives_each_their_own_factors():
    found = grounds("被告池遠否認犯行，被告岑禾坦承犯行。", order=TWO)
    assert [(g.factors, g.prior_record) for g in found] == [
        (["recidivist", "attempt"], True),
        (["confession", "accessory"], None),
    ]


@pytest.mark.parametrize(
    ("reasons", "factors", "record"),
    [
        ("被告已與告訴人達成和解，獲其原諒。", "compensation forgiveness", None),
        ("被告迄未與告訴人和解或賠償損失。", "", None),
        ("難認被告符合自首之要件。", "", None),
        ("被告迄未與告訴人和解，取得諒解。", "", None),
        ("被告雖未與告訴人和解，惟已獲得原諒。", "forgiveness", None),
        ("按自首者得減輕其刑。", "", None),
        ("比較時應就罪刑有關之未遂犯及累犯加重、自首減輕等情形綜合判斷。", "", None),
        ("被告前有竊盜前科，於本案不構成累犯。", "", True),
        ("被告並無前科。", "", False),
        ("被告並無竊盜前科。", "", None),
        ("被告前未曾因故意犯罪受有期徒刑以上刑之宣告。", "", False),
        ("審酌被告之前科素行。", "", None),
        ("被告否認犯行，僅坦承曾到場。", "", None),
        ("被告行為時為18歲以下之人。", "minor", None),
    ],
)
def test_factors_and_record(reasons, factors, record):
    (found,) = grounds(reasons)
    assert (" ".join(found.factors), found.prior_record) == (factors, record)


@pytest.mark.parametrize(
    ("reasons", "bounds"),
    [
        ("檢察官具體求處有期徒刑1年2月，尚屬過重，爰量處有期徒刑3月。", [14, 14]),
        ("檢察官各求處有期徒刑5月，定應執行有期徒刑捌月。", [8, 8]),
        ("檢察官求刑有期徒刑6月以上。", [6, None]),
        ("檢察官求處有期徒刑貳拾捌年。", [336, 336]),
        ("檢察官求處有期徒刑6月以上1年以下。", [6, 12]),
        ("檢察官求處拘役30日，緩刑2年。", [1, 1]),
        ("檢察官求處無期徒刑。", [math.inf, math.inf]),
        ("辯護人請求量處拘役20日。", None),
    ],
)
def test_request(reasons, bounds):
    assert grounds(reasons)[0].requested == bounds


def test_a_charge_that_fails_gives_no_factor():
    assert grounds(order=ONE + "其餘被訴殺人未遂部分無罪。")[0].factors == []


def test_the_reasons_may_value_the_loot_and_a_vague_sum_is_none():
    assert grounds("爰審酌一切情狀。被告所竊得之背包（內含現金3,100元）已發還。")[0].amount == 3100
    assert grounds(facts="池遠竊取現金數百元。")[0].amount is None


def test_an_appended_indictment_gives_the_facts_but_not_the_law():
    appendix = (
        "附件：臺灣嵐山地方檢察署檢察官聲請簡易判決處刑書\n被告池遠男35歲（民國75年2月1日生）\n"
        "茲將犯罪事實及證據並所犯法條分敘如下："
        "犯罪事實一、池遠竊取店內販售之酒2瓶（價值新臺幣1萬2,000元）。二、案經警方移送。被告為累犯。此致"
    )
    (found,) = grounds(appendix=appendix)
    assert (found.sex, found.birth_year, found.amount, found.factors) == ("male", 1986, 12000, [])


def test_blood_wins_over_breath():
    read = judgment_class("zh_tw")
    assert read("吐氣酒精濃度達每公升0.55毫克，已逾每公升0.25毫克。").grounds(None).blood_alcohol == 110
    found = read("吐氣酒精濃度達每公升0.55毫克，血液酒精濃度為120mg/dl。").grounds(None)
    assert (found.blood_alcohol, found.doubts) == (120, {})


@pytest.mark.parametrize(
    ("facts", "amount", "is_doubted"),
    [
        ("池遠於3日9時竊取酒1瓶（價值200元），復於4日9時竊取酒1瓶（價值200元）。", 400, False),
        ("池遠竊取酒1瓶（價值70元）及茶1罐（價值70元）。", 140, False),
        ("池遠竊取項鍊（價值9萬元），變賣後取得現金5萬元，為警查獲現金3,000元。", 90000, False),
        ("池遠竊取現金460元（起訴書誤載為490元）。", 460, False),
        ("池遠竊取背包（價值1萬元，內有手機價值6,000元、現金4,000元）。", 20000, False),
        ("池遠竊取酒（價值300元）、茶（價值450元），共計750元。", 750, False),
        ("池遠竊取餅乾3包（售價每包40元）。", 120, True),
        ("池遠竊取現金1,000元、手機1支，價值共計8,000元。", 8000, True),
        ("池遠佯稱須匯款5萬元，致岑禾於3日9時匯款5萬元。", 50000, False),
    ],
)
def test_amount(facts, amount, is_doubted):
    (found,) = grounds(facts=facts)
    assert (found.amount, "amount" in found.doubts) == (amount, is_doubted)


def test_a_framed_schedule_is_summed_with_a_doubt():
    table = "附表：\n┌─┬────┐\n│1 │現金2萬 │\n│  │4千元   │\n├─┼────┤\n│2 │現金500元│\n└─┴────┘"
    (found,) = grounds(facts="池遠竊取如附表所示之物。", appendix=table)
    assert (found.amount, list(found.doubts)) == (24500, ["amount"])


def test_forgery_alone_has_no_amount():
    order = "池遠犯行使偽造私文書罪，處有期徒刑參月。"
    assert grounds(facts="池遠偽造價格為68萬元之契約。", order=order)[0].amount is None


@pytest.mark.parametrize(("terms", "months"), [("如主文所示", 3), ("為：被告願受有期徒刑4月之宣告", 4)])
def test_a_bargains_term_is_the_request(terms, months):
    assert grounds(f"當事人達成協商合意，其合意內容{terms}。")[0].requested == [months, months]


@pytest.mark.parametrize(
    ("reasons", "factors"),
    [
        ("被告於未經發覺前向警員承認肇事，並願接受裁判。", "confession surrender"),
        ("被告未與告訴人和解、犯後坦承犯行。", "confession"),
        ("被告未與告訴人成立和解，賠償其損失。", ""),
        ("比較新舊法，應就累犯加重、自首減輕等情形為之，最高法院決議可資參照。", ""),
    ],
)
def test_what_a_denial_or_a_precedent_covers(reasons, factors):
    assert " ".join(grounds(reasons)[0].factors) == factors


@pytest.mark.parametrize(
    ("facts", "drugs"),
    [
        (
            "持有甲基安非他命1包（毛重0.95公克，驗前淨重0.71公克，驗餘淨重0.70公克）",
            {"methamphetamine": 0.71},
        ),
        ("持有海洛因2包（驗餘淨重合計1.2公克，空包裝總重0.6公克）", {"heroin": 1.2}),
        ("持有海洛因1包（淨重0.3公克）及大麻1包（毛重1.5公克）", {"heroin": 0.3, "cannabis": 1.5}),
        ("持有大麻2包（淨重分別為1.25公克、2.5公克，合計3.75公克）", {"cannabis": 3.75}),
        ("持有大麻2包（毛重分別為2公克、3公克，淨重共4.1公克）", {"cannabis": 4.1}),
        ("持有愷他命1包（含袋毛重30.2公克，驗餘淨重29.1公克，純質淨重24.5公克）", {"ketamine": 29.1}),
        ("於1日販賣大麻1公克予甲，又於2日販賣大麻1公克予乙", {"cannabis": 2}),
        ("持有大麻1包（淨重0.512公克，鑑驗用罄0.012公克，驗餘0.5公克）", {"cannabis": 0.512}),
    ],
)
def test_one_weighing_of_each_lot_counts(facts, drugs):
    (found,) = grounds(facts=f"池遠{facts}。", order="池遠持有第二級毒品，處有期徒刑參月。")
    assert {drug.kind: drug.grams for drug in found.drugs} == drugs


@pytest.mark.parametrize(
    ("reasons", "bounds"),
    [
        ("公訴人對被告求處有期徒刑9月，固非無見。", [9, 9]),
        ("檢察官建議判處被告有期徒刑8至10年。", [96, 120]),
        ("至檢察官雖求刑3年，尚嫌過重。", [36, 36]),
    ],
)
def test_a_request_in_few_words(reasons, bounds):
    assert grounds(reasons)[0].requested == bounds


def test_five_or_six_hundred_is_no_five_thousand():
    (found,) = grounds(facts="池遠竊取現金新臺幣5、600元得手。")
    assert found.amount == 600 and "amount" in found.doubts
