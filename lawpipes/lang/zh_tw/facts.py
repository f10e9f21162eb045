"""The facts of a Taiwanese judgment, or of the indictment that it adopts."""

import re

from lawpipes.lang.facts import Fact, FactReader, sentences_within
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.zh.facts import ChineseFacts
from lawpipes.lang.zh_tw.offences import charges_found, offence_named
from lawpipes.records import Family, Offence
from lawpipes.rules.steps import as_written

# In the cleaned text, whose characters are simplified.
# A sentence on a punishment, or a precedent: 有期徒刑 "imprisonment", 台上字 (a Supreme Court case number)
# Or on the law: 核被告所为 "the defendant's act amounts to"
SENTENCING = re.compile("徒刑|拘役|罚金|死刑|缓刑|量处|求刑|台上字|核被告所为")
DEEDS = {
    Family.HOMICIDE: "杀死|杀人|杀害|打死|刺死",  # killed
    Family.SEXUAL: "性侵|性交|猥亵",  # rape, an indecent act
    Family.DRUGS: "毒品|安非他命|海洛因|大麻|恺他命|吸毒|贩毒",  # drugs, by kind
    Family.CORRUPTION: "贿|贪污",  # a bribe, graft
    Family.FRAUD: "诈|骗|伪造|人头帐户",  # deceived, forged, lent an account
    Family.PROPERTY: "偷|窃|抢|强盗|侵占",  # stole, snatched, robbed, kept
    Family.WEAPONS: "枪|子弹",  # a gun, bullets
    Family.TRAFFIC: "酒驾|酒测|吐气|肇事|车祸",  # drunk driving, a breath test, a crash
    Family.VIOLENCE: "殴打|打伤|刺伤|砍伤|恐吓",  # beat, wounded, threatened
}


class TaiwaneseFacts(FactReader):
    circumstances = ChineseFacts.circumstances
    voiding = ChineseFacts.voiding
    deeds = DEEDS

    def facts(self, judgment: Judgment) -> list[Fact]:
        return sentences_within(judgment, ("facts", "indictment", "reasons"), SENTENCING)

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        return [offence_named(as_written(judgment.clean, name)) for name in charges_found(judgment.text, "")]


FACTS = TaiwaneseFacts()
