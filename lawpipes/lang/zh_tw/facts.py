"""The facts of a Taiwanese judgment, or of the indictment that it adopts."""

import re
from collections.abc import Iterator

from lawpipes.lang.facts import Fact, FactReader, sentences_within
from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.lang.zh.facts import ChineseFacts
from lawpipes.lang.zh.traditional import folded
from lawpipes.lang.zh_tw.offences import charges_found, offence_named
from lawpipes.records import Family, Offence
from lawpipes.rules.steps import as_written

# In the cleaned text, whose characters are simplified.
# A sentence on a punishment, or a precedent: 有期徒刑 "imprisonment", 台上字 (a Supreme Court case number)
# Or on the law: 核被告所为 "the defendant's act amounts to"
# Or on the procedure: 引用…起诉书 "adopts the indictment"; 案经…侦办 "was investigated by"; 上诉 "appeal"
NO_FACT = re.compile(
    "徒刑|拘役|罚金|死刑|缓刑|量处|求刑|台上字|核被告所为"
    "|引用.{0,40}(?:起诉书|处刑书|记载)|案经.{0,80}(?:侦办|起诉|声请)|刑事诉讼法|提起上诉|提出上诉|侦查终结"
)
# One sentence often tells of an earlier term and then of the deed: …執行完畢，詎仍不知悔改 "yet still"
UNREPENTANT = re.compile("(?<=[，；])(?:[讵詎]|[犹猶仍]不知|竟)")
# "with a weapon", "entering a dwelling", "over a wall", "three together", up to the deed
AGGRAVATED = ("凶器", "兇器", "持[刀枪]", "侵入[^。]{0,30}住[宅处]", "踰越", "逾越", "结[伙夥]")
DEEDS = {
    Family.HOMICIDE: {
        "殺人未遂罪": "杀人[^。]{0,400}(?:未遂|[幸倖]免|未生死亡)",  # meant to kill, and failed
        "殺人罪": "杀死|杀人|杀害|打死|刺死",  # killed
    },
    Family.SEXUAL: {"強制性交罪": "性侵|性交", "強制猥褻罪": "猥亵"},  # rape, an indecent act
    Family.DRUGS: {
        "販賣毒品罪": "贩毒|卖[^。]{0,12}(?:毒品|安非他命|海洛因|大麻|恺他命)",  # sold a drug
        "施用毒品罪": "吸毒|施用|吸食",  # used one
        "持有毒品罪": "毒品|安非他命|海洛因|大麻|恺他命",  # drugs, by kind
    },
    Family.CORRUPTION: {"貪污罪": "贿|贪污"},  # a bribe, graft
    Family.PROPERTY: {
        "加重強盜罪": "|".join(f"{how}[^。]{{0,150}}(?:强盗|抢劫)" for how in AGGRAVATED),
        "強盜罪": "强盗|抢劫|不能抗拒",  # robbed
        "加重搶奪罪": "|".join(f"{how}[^。]{{0,150}}抢夺" for how in AGGRAVATED),
        "搶奪罪": "抢",  # snatched
        "加重竊盜罪": "|".join(["加重窃盗", *(f"{how}[^。]{{0,150}}[窃偷]" for how in AGGRAVATED)]),
        "竊盜罪": "偷|窃",  # stole
        "侵占罪": "侵占",  # kept what was another's
        "毀損罪": "毁损|砸|刮[伤花]",  # smashed, scratched
    },
    Family.FRAUD: {"詐欺取財罪": "诈|骗|人头帐户", "行使偽造私文書罪": "伪造"},  # deceived, forged
    Family.WEAPONS: {"槍砲彈藥刀械罪": "手枪|枪枝|枪支|子弹"},  # a gun, bullets
    Family.TRAFFIC: {
        "不能安全駕駛致死罪": "酒[^。]{0,60}[驾骑騎][^。]{0,400}(?:撞死|死亡|身亡|不治)",  # drunk, and killed
        "不能安全駕駛罪": "酒驾|酒测|吐气|酒[^。]{0,60}[驾骑騎]",  # drove after drinking, a breath test
        "肇事逃逸罪": "肇事[^。]{0,8}逃|肇逃",  # left the scene of a crash
        "過失致死罪": "撞死|疏未注意[^。]{0,400}(?:死亡|身亡|不治)",  # killed by want of care
        "過失傷害罪": "撞伤|车祸|疏未注意[^。]{0,400}伤害",  # injured so
    },
    Family.PUBLIC_ORDER: {
        "妨害公務罪": "袭警|妨害公务|推警|打警|踢警",
        "賭博罪": "赌",
    },  # struck an officer, gambled
    Family.VIOLENCE: {
        "傷害罪": "殴打|打伤|刺伤|砍伤|伤害[^。]{0,6}犯意",  # beat, wounded
        "恐嚇危害安全罪": "恐吓",  # threatened
    },
}
# Taiwan has no list of charges, and courts word one offence in many ways.
# A drug's class (第二級) tells the section, but is no part of the usual name.
USUAL_NAMES = {
    offence_named(name.replace("毒品", "第二級毒品")).section: name
    for names in DEEDS.values()
    for name in names
}
ATTEMPT = "未遂"
# "causing death": 致人於死
CAUSED_DEATH = re.compile("致人?[於于]?死")


class TaiwaneseFacts(FactReader):
    example = "被告竊取現金新臺幣5000元。"  # "stole NT$5,000"
    circumstances = ChineseFacts.circumstances
    everyone = ChineseFacts.everyone
    voiding = ChineseFacts.voiding
    deeds = DEEDS
    emphasis = FactReader.emphasis | {"offences": 0.6, "gravity": 0.3}

    def facts(self, judgment: Judgment) -> list[Fact]:
        sentences = list(_parted(judgment))
        adopted = (
            sentences_within(judgment, sentences, ["indictment"], NO_FACT) if judgment.order.clauses else []
        )
        return adopted or sentences_within(judgment, sentences, ("facts", "reasons"), NO_FACT)

    def as_told(self, name: str) -> str:
        return folded(name)

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        return [offence_named(as_written(judgment.clean, name)) for name in charges_found(judgment.text, "")]

    def offence_key(self, offence: Offence) -> str:
        """By its section. Only where a life was lost or spared does the result make another offence."""
        if not offence.section or not (usual := USUAL_NAMES.get(offence.section)):
            return offence.name
        if CAUSED_DEATH.search(offence.name) and not CAUSED_DEATH.search(usual):
            return usual.replace("罪", "致死罪")
        is_failed = offence.family == Family.HOMICIDE and ATTEMPT in offence.name
        return usual.replace("罪", f"{ATTEMPT}罪") if is_failed else usual


def _parted(judgment: Judgment) -> Iterator[Extent]:
    for start, end in judgment.sentences:
        turn = UNREPENTANT.search(judgment.text, start + 1, end)
        yield from ((start, turn.start()), (turn.start(), end)) if turn else [(start, end)]


FACTS = TaiwaneseFacts()
