"""The facts of a Japanese judgment: 罪となるべき事実."""

import re

from lawpipes.lang.facts import Fact, FactReader, sentences_within
from lawpipes.lang.judgment import Judgment

# A sentence on the punishment, or a precedent: 懲役三年に処する "three years", 刑集 (the law reports)
SENTENCING = re.compile("懲役|禁錮|拘禁刑|罰金|死刑|求刑|量刑|刑集")
# Particles and endings say nothing of the case.
NOT_CONTENT = re.compile(r"[\W\d_ぁ-ん]+")

CIRCUMSTANCES = {
    "weapon": {
        "a knife": "包丁|ナイフ|刃物|刃体",
        "a club": "バット|鉄パイプ|ハンマー|金づち|木刀",
        "a gun": "拳銃|けん銃|猟銃|散弾銃",
    },
    "place": {
        "in a home": "方に侵入|住居に侵入|居宅",
        "in a shop": "店内|店長|コンビニ|スーパー|万引",
        "across a border": "輸入|空港|税関",
        "online": "インターネット|サイト|ＳＮＳ",
    },
    "conduct": {
        "repeated": "回にわたり|常習",
        "with others": "共謀",
        "for profit": "営利の目的",
        "after drinking": "酒気|アルコール|飲酒",
        "a flight from the scene": "救護",
        "without a licence": "無免許|免許を受けない",
        "by posing as another": "なりすま|成り済ま|を装い|を装って",
    },
    "harm": {
        "an injury": "傷害を負わ|加療|全治",
        "a death": "死亡させ|殺害",
        "a child victim": "歳未満|児童",
        "within the family": "実母|実父|実子|長男|長女|妻で|夫で",
    },
}


class JapaneseFacts(FactReader):
    circumstances = CIRCUMSTANCES

    def facts(self, judgment: Judgment) -> list[Fact]:
        return sentences_within(judgment, ("facts", "reasons"), SENTENCING)

    def spelling(self, text: str) -> str:
        return NOT_CONTENT.sub(" ", text)


FACTS = JapaneseFacts()
