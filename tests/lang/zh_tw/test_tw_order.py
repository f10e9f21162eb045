"""All texts and names are invented."""

import json
import random
import textwrap
from pathlib import Path

import pytest

from lawpipes.lang.zh_tw.judgment import TaiwaneseJudgment
from lawpipes.reading import read_judgment

ORDERS = [
    json.loads(line) for line in Path(__file__).with_name("invented_orders.jsonl").open(encoding="utf-8")
]
NOTHING = {
    "suspended_months": [],
    "fine": 0,
    "restitution": 0,
    "community_service_hours": 0,
    "convertible": False,
    "life": False,
    "death": False,
    "review_reason": None,
}
THEFT = "池遠舟犯竊盜罪，"


def read(text):
    return read_judgment(TaiwaneseJudgment(text), ["offences"])


def judgment(order, title="刑事判決", parties=""):
    return f"臺灣青禾地方法院{title}\n111年度易字第7號\n{parties}\n主文\n{order}\n事實\n一、如起訴書。"


def hard_wrapped(order):
    return judgment("\r\n".join(textwrap.wrap(order, 28, break_on_hyphens=False))).replace(
        "主文", "    主  文"
    )


@pytest.mark.parametrize("frame", [str, judgment, hard_wrapped], ids=["excerpt", "judgment", "wrapped"])
def test_invented_orders(frame):
    for row in ORDERS:
        expected = [NOTHING | each for each in row["defendants"]]
        records = read(frame(row["order"])).defendants
        assert len(records) == len(expected), row["order"]
        found = [{key: getattr(r, key) for key in each} for r, each in zip(records, expected, strict=True)]
        assert found == expected, row["order"]


def test_western_full_stops():
    text = judgment(f"{THEFT}處拘役拾日。溫小滿犯賭博罪，處拘役參拾日。").replace("。", ".")
    assert [record.name for record in read(text).defendants] == ["池遠舟", "溫小滿"]


def test_a_suspended_fine_keeps_its_period_and_supervision():
    (record,) = read(f"{THEFT}處罰金新臺幣參仟元。緩刑貳年，緩刑期間付保護管束。").defendants
    assert (record.fine, record.suspended_months, record.currency) == (0, [], "TWD")
    assert (record.suspension_period_months, record.supervision_months) == (24, 24)


def test_an_appeal_that_only_adds_a_suspension_leaves_the_rest_unknown():
    (record,) = read(judgment("上訴駁回。池遠舟緩刑參年。")).defendants
    assert (record.name, record.prison_months, record.fine, record.partial) == ("池遠舟", None, None, True)


@pytest.mark.parametrize(
    ("order", "expected"),
    [
        (
            f"{THEFT}處拘役拾日；又犯攜帶兇器強盜罪，累犯，處有期徒刑柒年。",
            [("攜帶兇器強盜罪", "330"), ("竊盜罪", "320")],
        ),
        (
            "池遠舟共同意圖為自己不法之所有，而搶奪他人之動產，共貳罪，各處有期徒刑柒月。",
            [("搶奪罪", "325")],
        ),
        ("池遠舟意圖為自己不法之所有，而搶奪他人之動產，未遂，處拘役拾日。", [("搶奪未遂罪", "325")]),
        ("池遠舟行使偽造私文書，足以生損害於他人，處拘役拾日。", [("行使偽造私文書罪", "216")]),
        ("池遠舟施用第二級毒品，處有期徒刑貳月。", [("施用第二級毒品罪", "毒品危害防制條例 10")]),
        ("池遠舟犯亂拋月亮罪，處拘役拾日。", [("亂拋月亮罪", None)]),
        ("池遠舟竊盜，處拘役拾日；又犯竊盜罪，處拘役伍日。", [("竊盜罪", "320")]),
        (
            judgment(
                "原判決之刑撤銷。池遠舟處有期徒刑貳年。",
                parties="被告池遠舟\n上列上訴人因妨害性自主案件，判決如下：",
            ),
            [("妨害性自主罪", None)],
        ),
    ],
)
def test_offences(order, expected):
    assert [(offence.name, offence.section) for offence in read(order).defendants[0].offences] == expected


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (judgment("池遠舟無罪。"), "acquittal"),
        (judgment("原判決撤銷。池遠舟被訴犯竊盜罪部分，無罪。"), "acquittal"),
        (judgment("本件公訴不受理。"), "discontinued"),
        (judgment("本件免訴。"), "discontinued"),
        (judgment("上訴駁回。"), "upheld"),
        (judgment("原判決關於無罪部分撤銷，發回臺灣青禾地方法院。"), "remanded"),
        (judgment("池遠舟所犯各罪，應執行有期徒刑伍月。", "刑事裁定"), "procedural"),
        (judgment("被告應給付原告新臺幣伍萬元。", "民事判決"), "civil"),
        ("池遠舟前因竊盜案件，經法院判處有期徒刑3月確定。", "no_judgment"),
        ("檢察官請求量處有期徒刑參月。", "no_judgment"),
        ("殺人者，處死刑、無期徒刑或十年以上有期徒刑。", "no_judgment"),
        ("池遠舟意圖為自己不法之所有，基於竊盜之犯意，取走銅纜。", "no_judgment"),
        ("臺灣青禾地方檢察署檢察官起訴書一、池遠舟取走銅纜。此致臺灣青禾地方法院", "no_judgment"),
        ("", "no_judgment"),
    ],
)
def test_the_reason_for_no_punishment(text, reason):
    assert read(text)[:2] == ("no_punishment", reason)


@pytest.mark.parametrize(
    "text",
    [
        "一頂，得手後騎車離去。",
        judgment(f"{THEFT}處有期徒刑月。"),
        judgment(f"{THEFT}累犯。"),
        judgment("原判決撤銷。"),
        pytest.param(judgment(f"{THEFT}處拘役拾日" + "、拾日" * 2000 + "。"), id="too many penalties"),
        "臺灣青禾地方法院刑事判決111年度易字第7號被告池遠舟",
        "臺灣青禾地方法院刑事簡",
        # Each of these has lost its start.
        "刑貳年。\n事實\n池遠舟取走銅纜。",
        "，得手後離去。",
        "聲請逕以簡易判決處刑。此致臺灣青禾地方法院",
        "附錄論罪科刑法條：殺人者，處死刑、無期徒刑或十年以上有期徒刑。",
        "以資懲儆。三、本院主文諭知扣案物均沒收。",
    ],
)
def test_unread(text):
    assert read(text).status == "unread"


@pytest.mark.parametrize(
    ("sentence", "doubt"),
    [
        ("處有期徒刑壹年加陸月", "not read"),
        ("處有期徒刑壹年陸目", "not read"),
        ("處有期徒刑陸月，併科罰金美金伍仟元", "no amount"),
        ("處有期徒刑陸月。援刑貳年", "not read"),
        ("處拘役拾日；又犯侵占罪，處拘役拾日。應執行拘役參拾日", "more than the counts"),
        ("處拘役拾日；又犯侵占罪，處拘役貳拾日。應執行拘役拾伍日", "less than one"),
        (f"處拘役拾日。{THEFT}處拘役拾日", "stands twice"),
        ("各處拘役拾日", '"each"'),
        ("處拘役拾日，併科罰金新臺幣5.貳萬元", "no amount"),
        ("處有期徒刑伍年。緩刑伍年", "can be suspended"),
        ("處有期徒刑肆拾年", "longer than the law allows"),
        ("處拘役拾日。甲○○、乙○○、丙○○犯賭博罪，各處拘役拾日、伍日", "different penalties"),
        ("處拘役拾日。緩刑貳年，並應每年提供陸拾小時之義務勞務", "community service"),
    ],
)
def test_doubts(sentence, doubt):
    assert doubt in read(judgment(f"{THEFT}{sentence}。")).defendants[0].review_reason


@pytest.mark.parametrize("duty", ["履行", "所載條件給付款項"])
def test_a_payment_without_a_sum_is_unknown_and_no_doubt(duty):
    (record,) = read(judgment(f"{THEFT}處拘役拾日。緩刑貳年，並應依調解筆錄{duty}。")).defendants
    assert (record.restitution, record.needs_review) == (None, False)


def test_a_listed_defendant_without_a_sentence_is_a_doubt():
    (record,) = read(judgment(f"{THEFT}處拘役拾日。", parties="被告 池遠舟\n被告 溫小滿")).defendants
    assert "lists more defendants" in record.review_reason


def test_any_mix_of_orders_gives_evidence_inside_the_text():
    pieces = [piece for row in ORDERS for piece in row["order"].replace("，", "，|").split("|")]
    pieces += ["各處如附表一編號1至3所示之刑", "附表：┌─┬┐│", "├┼┤│1│", "└┘", "（", "」", "減為", "、參月"]
    rng = random.Random(0)
    for _ in range(400):
        text = rng.choice([str, judgment])("".join(rng.choices(pieces, k=rng.randint(1, 12))))
        for record in read(text).defendants:
            assert all(0 <= item.start < item.end <= len(text) for item in record.punishments)


@pytest.mark.parametrize(
    ("year", "currency", "is_flagged"), [(94, "", True), (94, "新臺幣", False), (99, "", False)]
)
def test_an_old_fine_may_be_in_silver_yuan(year, currency, is_flagged):
    text = judgment(f"{THEFT}處罰金{currency}參仟元。") + f"中華民國{year}年3月1日法官桑榆"
    assert read(text).defendants[0].needs_review == is_flagged
