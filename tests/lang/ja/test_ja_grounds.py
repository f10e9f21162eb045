"""The grounds of Japanese sentences. All texts are invented."""

import math

import pytest

from lawpipes.grounds import Drug
from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment


def grounds(reasons="", note="", facts="", law="刑法２３５条", two=False):
    order = "被告人Ａを懲役２年に、被告人Ｂを懲役１年に処する。" if two else "被告人を懲役２年に処する。"
    text = (
        f"主文\n{order}\n理由\n（罪となるべき事実）\n{facts}\n（法令の適用）\n罰条　{law}\n"
        f"（量刑の理由）\n{reasons}\n{note}\n令和５年３月１日\n岚山地方裁判所\n裁判官　池田遠"
    )
    return [record.grounds for record in read_judgment(judgment_class("ja")(text)).defendants]


@pytest.mark.parametrize(
    ("note", "first", "second"),
    [
        ("（求刑　被告人Ａにつき懲役３年、被告人Ｂにつき懲役１年６月）", [36, 36], [18, 18]),
        ("（求刑　懲役３年（被告人Ａ）、懲役２年（被告人Ｂ））", [36, 36], [24, 24]),
        ("（求刑　主文同旨）", [24, 24], [12, 12]),
        ("（求刑　主文同旨の没収）", None, None),
        ("（被害者参加弁護士の求刑　懲役９年、検察官の求刑　懲役３年）", [36, 36], [36, 36]),
        ("検察官は、被告人Ａに対し懲役３年を、被告人Ｂに対し懲役２年を求刑した。", [36, 36], [24, 24]),
        ("（求刑　被告人両名につき各拘禁刑２年、弁護人の科刑意見　懲役１年）", [24, 24], [24, 24]),
        ("（求刑　被告人Ａ　無期懲役、被告人Ｂ　懲役３年以上５年以下）", [math.inf, math.inf], [36, 60]),
        (
            "（求刑　被告人Ａにつき第１の罪で懲役２年、第２の罪で懲役６月、被告人Ｂにつき罰金３０万円）",
            [30, 30],
            None,
        ),
    ],
)
def test_request(note, first, second):
    assert [g.requested for g in grounds(note=note, two=True)] == [first, second]


@pytest.mark.parametrize(
    ("reasons", "record"),
    [
        ("被告人には前科前歴がない。", False),
        ("前科のない被告人には更生が期待できる。", False),
        ("被告人は初犯である。", False),
        ("被告人には前科も前歴もない。", False),
        ("被告人には前科があり酌量の余地はない。", True),
        ("被告人には前科がないとはいえない。", True),
        ("被告人には同種の前科がない。", None),
        ("被告人には罰金前科しかない。", True),
        ("被告人は罰金前科以外に前科がない。", True),
        ("被告人は前科２犯を有しながら反省していない。", True),
        ("被告人は前科があるのに自制しなかった。", True),
        ("同種事案（単独犯、前科なし）の量刑傾向を見る。", None),
        ("被告人は、３年前に窃盗罪で罰金刑に処せられたのに、本件に及んだ。", True),
        ("共犯者は既に懲役３年に処せられた。", None),
        ("被告人は本邦における前科を有しない。", False),
        ("被告人には見るべき前科がない。", False),
    ],
)
def test_prior_record(reasons, record):
    assert grounds(reasons)[0].prior_record is record


@pytest.mark.parametrize(
    ("reasons", "first", "second"),
    [
        ("被告人両名は事実を認めて反省している。", "confession", "confession"),
        ("被告人Ｂは被害者と示談し、宥恕を得た。", "", "compensation forgiveness"),
        ("被告人Ａによる被害弁償は全くなされていない。", "", ""),
        ("被告人Ａによる被害弁償がなされた。", "compensation", ""),
        ("被告人両名は、同店に侵入したが、未遂に終わった。", "attempt", "attempt"),
        ("保険による賠償が見込まれる。", "", ""),
        ("被害弁償等の措置は一切とられていない。", "", ""),
        ("自首が成立するとはいえない。", "", ""),
        ("被告人Ａの被害弁償は十分とはいえない。", "compensation", ""),
        ("弁護人は、被告人Ａに自首が成立すると主張する。", "", ""),
        ("被告人Ａには累犯前科がある。", "recidivist", ""),
        ("被告人Ａの申告は自首には当たらない。", "", ""),
        ("被害者は被告人を許すことはできないと述べる。", "", ""),
        ("被告人Ｂは犯行当時１９歳の特定少年であった。", "", "minor"),
        ("被害者は当時１５歳の少年であった。", "", ""),
        ("被告人Ａは上位者の検挙に貢献した。", "cooperation", ""),
    ],
)
def test_whose_factor_it_is(reasons, first, second):
    assert [" ".join(g.factors) for g in grounds(reasons, two=True)] == [first, second]


def test_amount_adds_the_counts():
    facts = "第１　現金３万円及び時計１個（時価１万２０００円相当）を窃取し、"
    facts += "第２　現金５，５００円を窃取した。"
    assert grounds(facts=facts)[0].amount == 47500


def test_a_share_or_a_price_a_head_is_not_added():
    facts = "１人当たり２０００円として現金８万円（うち水増し分３万円）を詐取した。"
    assert grounds(facts=facts, law="刑法２４６条")[0].amount == 80000


def test_drugs():
    (found,) = grounds(facts="被告人は、大麻約１．５キログラムを所持した。", law="大麻取締法２４条の２第１項")
    assert (found.drugs, found.drug_grams) == ([Drug("cannabis", 1500)], 1500)


def test_breath_is_converted_with_a_doubt():
    text = "呼気１リットルにつき０．４ミリグラムのアルコールを保有して運転した。"
    found = judgment_class("ja")(text).grounds(None)
    assert (found.blood_alcohol, list(found.doubts)) == (80, ["blood_alcohol"])


def test_bare_facts():
    assert judgment_class("ja")("店から現金三万円を盗んだ。").grounds(None).amount == 30000


TWO_THEFTS = "第１　現金３万円を窃取し、第２　現金５万４０００円を窃取した。"


@pytest.mark.parametrize(
    ("facts", "reasons", "amount", "is_doubted"),
    [
        (TWO_THEFTS, "被害は８万円余りである。", 84000, False),
        (TWO_THEFTS, "", 84000, True),
        (TWO_THEFTS, "被害額は合計２０万円である。", 84000, True),
        ("別表のとおり、現金を窃取した。", "被害総額は２０万円である。", 200000, True),
        ("現金３万円を自己の物とした。", "", None, True),
        ("現金３万円を窃取しようとしたが、その目的を遂げなかった。", "", None, False),
    ],
)
def test_the_courts_total_settles_the_doubt(facts, reasons, amount, is_doubted):
    (found,) = grounds(reasons, facts=facts)
    assert (found.amount, "amount" in found.doubts) == (amount, is_doubted)


@pytest.mark.parametrize("note", ["（求刑　懲役１年）", "（求刑　相当法条適用）"])
def test_a_request_below_the_term_or_unread_has_a_doubt(note):
    assert "requested" in grounds(note=note)[0].doubts


def test_another_statutes_article_is_no_factor():
    assert grounds(law="労働基準法５６条１項、酒税法６２条１項")[0].factors == []
