"""The facts of a Japanese judgment: 罪となるべき事実."""

import re

from lawpipes.lang.facts import Fact, FactReader, sentences_within
from lawpipes.lang.judgment import Judgment
from lawpipes.records import Family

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
        "in a shop": "店内|コンビニ|スーパー|万引",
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
        "a death": "死亡させた|死亡させて|死亡させ、|殺害した|殺害して|殺害し、|殺した",
        "a child victim": "歳未満|児童",
        "a relative involved": "実母|実父|実子|長男|長女|妻で|夫で|妻を|夫を",
    },
}
DEEDS = {
    Family.HOMICIDE: "殺し|殺そう|殺害|殺人|殺意",  # killed, meant to kill
    Family.SEXUAL: "わいせつ|性交|強姦|痴漢|盗撮",  # an indecent act, intercourse, groping
    Family.DRUGS: "覚醒剤|覚せい剤|大麻|麻薬|コカイン",  # stimulants, cannabis, narcotics
    Family.CORRUPTION: "賄賂|収賄|贈賄",  # a bribe
    Family.FRAUD: "だまし|騙し|詐欺|偽造|脱税",  # deceived, forged, evaded tax
    Family.PROPERTY: "盗ん|盗み|窃取|窃盗|万引|強盗|強取|奪っ|横領|着服|放火",  # stole, robbed, set fire
    Family.VIOLENCE: "殴|蹴|刺し|暴行|脅",  # hit, kicked, stabbed, threatened
    Family.TRAFFIC: "飲酒運転|酒気帯び|無免許|ひき逃げ|交通事故",  # drunk driving, no licence, a crash
}


class JapaneseFacts(FactReader):
    circumstances = CIRCUMSTANCES
    deeds = DEEDS

    def facts(self, judgment: Judgment) -> list[Fact]:
        return sentences_within(judgment, ("facts", "reasons"), SENTENCING)

    def spelling(self, text: str) -> str:
        return NOT_CONTENT.sub(" ", text)


FACTS = JapaneseFacts()
