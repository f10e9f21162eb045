"""The facts of a mainland judgment, as the predictor reads them."""

import re

from lawpipes.lang.facts import DEATH, Fact, FactReader
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.narrative import charges_named, narrative
from lawpipes.lang.zh.offences import offence_named
from lawpipes.lang.zh.traditional import folded
from lawpipes.records import Offence
from lawpipes.text.cjk_sentences import split_sentences

# "the people's" court or currency: 人民; "public security": 公安; Hong Kong; Macau
NOT_TAIWAN = re.compile("人民|公安|香港|澳門")
# An earlier conviction, an arrest, or another's case: 曾因犯盗窃罪 "once, for theft"; 因涉嫌诈骗罪
OTHER_CASE = re.compile("因(?:涉嫌|犯)[^，。；]{0,40}罪|曾因[^，。；]{0,40}罪")
# A Japanese query of a few words may have no kana: 覚醒剤使用 "using stimulants", 万引 "shoplifting"
JAPANESE_FORMS = re.compile("[剤覚険転収]|窃盗|強盗|万引|横領")
FEW_WORDS = 20  # characters
TRADITIONAL_SHARE = 0.1  # of a text's characters; about a third have a traditional form

# In simplified characters. Where Taiwan has another word, it is listed too.
CIRCUMSTANCES = {
    "weapon": {
        "a knife": "持刀|菜刀|水果刀|匕首|砍刀|尖刀|折叠刀|弹簧刀|西瓜刀|开山刀",
        "a club": "木棍|木棒|钢管|铁棍|铁棒|球棒|砖头|铁锤",
        "a gun": "枪支|手枪|气枪|猎枪|火药枪|枪枝",
    },
    "place": {
        "in a home": "入户|入室|住宅|家中|家里",
        "from a person": "扒窃|口袋|挎包",
        "in a vehicle": "车内|车窗",
        "in a shop": "超市|商店|卖场|便利店|超商",
        "online": "网络|微信|QQ|网站|网路",
    },
    "conduct": {
        "repeated": "多次|先后|陆续|接续",
        "with others": "伙同|纠集|结伙|共同|伙人",
        "after drinking": "酒后|醉酒|喝了?酒|饮酒|饮用",
        "a flight from the scene": "逃逸|肇逃",
        "without a licence": "无证|未取得机动车驾驶|无照|无驾驶",
        "a collision": "相撞|碰撞|追尾|撞倒|擦撞|交通事故",
        "against an officer": "阻碍|殴打民警|辱骂民警|抗拒抓捕|暴力抗拒",
        "through an office": "职务便利|职务之便|职务上的便利|职务上之",
        "over a debt": "债务|欠款|索债|讨债",
    },
    "harm": {
        "a trifling injury": "轻微伤|擦伤|挫伤",
        "a minor injury": "轻伤",
        "a serious injury": "重伤",
        DEATH: "死亡|身亡|杀死|撞死|打死|致死|捅死|砍死|刺死|死了|杀害|杀了",
        "a child victim": "幼女|未满十四|未满14|不满十四",
    },
}


class ChineseFacts(FactReader):
    example = "被告人盗窃现金5000元。"  # "stole 5,000 yuan"
    circumstances = CIRCUMSTANCES
    # "and others": 等人; "the two": 二人; "each defendant": 各被告
    everyone = re.compile("等.?人|[二两三四五六几众]名?(?:人|被告)|(?:各|上述)被告|他们|渠等")
    # "did not cause": 未造成; "does not amount to": 不构成
    voiding = re.compile("(?:未|没有|不构成|并无)[^，。；]{0,4}$")

    def facts(self, judgment: Judgment) -> list[Fact]:
        told = narrative(judgment).clean
        return [Fact(told.text[a:b], *told.to_source(a, b)) for a, b in split_sentences(told.text)]

    def other_system(self, text: str) -> str | None:
        """Lay facts have no court's wording to tell the system by, so the script does."""
        if len(text.strip()) <= FEW_WORDS and JAPANESE_FORMS.search(text):
            return "ja"
        traditional = sum(map(str.__ne__, text, folded(text)))
        return (
            "zh_tw" if traditional > TRADITIONAL_SHARE * len(text) and not NOT_TAIWAN.search(text) else None
        )

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        reasons = [part for part in judgment.sections if part.label == "reasons"]
        text = judgment.text[reasons[-1].start : reasons[-1].end] if reasons else judgment.text
        return [offence_named(name) for name in sorted(charges_named(OTHER_CASE.sub("", text)))]

    def offence_key(self, offence: Offence) -> str:
        return full_name(offence.name, slips=True) or offence.name


FACTS = ChineseFacts()
