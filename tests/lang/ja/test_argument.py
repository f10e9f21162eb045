"""Every sentence here is invented."""

import pytest

from lawpipes.lang.ja.argument import CUES, cues_of, main_wording, plain_spelling
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.summary import read_candidates

EXAMPLES = {
    "ground": "上告代理人甲野一郎の上告理由第二点について",
    "below_held": "３原審は、鐘の代金の請求を退けた。",
    "argument": "所論は、鐘の音が低いという。",
    "turn": "(2)しかしながら、鐘は鳴る。",
    "inquiry": "そこで検討するに、鐘は鳴る。",
    "because": "けだし、鐘は鳴るからである。",
    "therefore": "したがつて、鐘は鳴る。",
    "summing_up": "以上によれば、鐘は鳴る。",
    "application": "これを本件についてみると、鐘は鳴る。",
    "aside": "なお、鐘は鳴る。",
    "facts_follow": "鐘をめぐる経緯は、次のとおりである。",
    "reasons_follow": "その理由は、次のとおりである。",
    "case": "鐘の代金を求める事案である。",
    "disapproval": "この判断は是認することができない。",
    "approval": "この判断は正当である。",
    "rejection": "この主張は採用することができない。",
    "acceptance": "この部分は破棄を免れない。",
    "inadmissible": "鐘の音をいう点は、適法な上告理由に当たらない。",
    "construction": "鐘は動産と解される。",
    "conclusion": "鐘は動産というべきである。",
    "precedent": "鐘は動産である(民集九九巻一号一頁)。",
    "reported": "鐘が割れたというのである。",
    "closing": "よって、主文のとおり判決する。",
}


@pytest.mark.parametrize("cue", CUES)
def test_cues(cue):
    assert cues_of(plain_spelling(EXAMPLES[cue])) == {cue}


@pytest.mark.parametrize(
    ("sentence", "wording"),
    [
        ("２(1)よって、鐘は鳴る(民法九条(旧)参照)。", "よつて、鐘は鳴る。"),
        ("イ鐘は３回鳴る。", "鐘は0回鳴る。"),
        ("アルミの鐘である。", "アルミの鐘である。"),
        ("(略)", "(略)"),
    ],
)
def test_main_wording(sentence, wording):
    assert main_wording(plain_spelling(sentence)) == wording


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        # Within its item, "however" is the court below's own word.
        (
            "理由\n１　原審は、次のとおり判断した。\n鐘は鳴る。しかし、音が低い。\n２　鐘は動産である。",
            ["court_below", "court_below", "court_below", ""],
        ),
        # With no outline, it is this court's.
        (
            "原審は、次のとおり判断した。鐘は鳴る。しかし、音が低い。",
            [
                "court_below",
                "court_below",
                "",
            ],
        ),
        (
            "認定された事実は、次のとおりである。鐘が割れたというのである。鐘は動産である。",
            ["facts", "facts", ""],
        ),
        ("所論は、鐘が割れたというのである。所論は、採用することができない。", ["claims", ""]),
        ("原審は、鐘の代金の請求を退けた。鐘は動産である。", ["court_below", ""]),
        ("事実は、次のとおりである。鐘が割れた。鐘は動産と解される。", ["facts", "facts", ""]),
        ("原判決は、正当である。", [""]),
    ],
)
def test_roles(text, roles):
    assert read_candidates(JapaneseJudgment(text)).roles == roles
