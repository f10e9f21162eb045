"""The facts of a Taiwanese judgment, or of the indictment that it adopts."""

import re

from lawpipes.lang.facts import Fact, FactReader, sentences_within
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.steps import as_written
from lawpipes.lang.zh.facts import ChineseFacts
from lawpipes.lang.zh_tw.offences import charges_found, offence_named
from lawpipes.records import Offence

# In the cleaned text, whose characters are simplified.
# A sentence on a punishment, or a precedent: 有期徒刑 "imprisonment", 台上字 (a Supreme Court case number)
SENTENCING = re.compile("徒刑|拘役|罚金|死刑|缓刑|量处|求刑|台上字")


class TaiwaneseFacts(FactReader):
    circumstances = ChineseFacts.circumstances
    voiding = ChineseFacts.voiding

    def facts(self, judgment: Judgment) -> list[Fact]:
        return sentences_within(judgment, ("facts", "indictment", "reasons"), SENTENCING)

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        return [offence_named(as_written(judgment.clean, name)) for name in charges_found(judgment.text, "")]


FACTS = TaiwaneseFacts()
