"""How a summary tells the decision on each issue. All texts are invented."""

import pytest

from lawpipes.lang import judgment_class
from lawpipes.lang.summary import rule_summarizer


@pytest.mark.parametrize(
    "issues",
    [
        """１　目撃供述の信用性
Ｂが犯人を見たのは夜間であり、時間も数秒にすぎない。
*Ｂの識別供述に高い信用性を認めることはできない。
２　被害品の所持
検察官は、この事実は被告人が犯人であることを推認させると主張する。
*しかし、拾ったという弁解を排斥できず、所持の事実が持つ意味は乏しい。""",
        """*本件では、被告人が自己の状態を認識していたかが争われている。
関係証拠によれば、被告人車は３回対向車線にはみ出したことが認められる。
*そのたびにハンドルを戻しており、被告人は自己の状態を分かっていた。
弁護人の主張は採用できない。""",
        "*以上のとおり、被告人の行為は正当防衛に当たるから、刑訴法３３６条により無罪の言渡しをする。",
        # A conclusion that cites an article is no list of articles.
        "*落とし物を持ち帰った被告人の行為は、刑法２３５条の窃取に当たるというべきである。",
        """財布はベンチの上にあり、持ち主は１０メートル先の売店にいた。
*この状況では、財布はなお持ち主の占有下にあったと認められる。
*したがって、窃盗罪は成立しないという弁護人の主張は、前提を欠いており採用することができない。""",
    ],
)
def test_the_starred_sentences_are_chosen(issues):
    text = (
        "主文\n被告人を懲役１年に処する。\n理由\n（罪となるべき事実）\n被告人は、５月３日、財布を窃取した。\n"
        f"（争点に対する判断）\n{issues.replace('*', '')}\n（量刑の理由）\n犯情は悪く、実刑は免れない。"
    )
    choice = rule_summarizer("ja")(judgment_class("ja")(text))
    chosen = [text[slice(*choice.extents[row])] for row, kind in choice.chosen.items() if kind == "issue"]
    assert chosen == [line[1:] for line in issues.splitlines() if line.startswith("*")]
