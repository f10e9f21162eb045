"""A judgment of a court of the People's Republic of China."""

import re
from collections import Counter
from functools import cached_property

from lawpipes.lang.cjk_sentences import split_sentences
from lawpipes.lang.clauses import Order
from lawpipes.lang.judgment import Judgment, Section
from lawpipes.lang.zh.cleaning import clean_up
from lawpipes.lang.zh.convictions import Conviction, Role, operative_text, read_convictions
from lawpipes.lang.zh.court_case import read_court_case
from lawpipes.lang.zh.offences import offence_named
from lawpipes.lang.zh.order import by_defendant, clauses_of, gravity
from lawpipes.lang.zh.sections import find_sections
from lawpipes.lang.zh.phrases import ROLE
from lawpipes.records import CourtCase, Offence

# A quoted sentence ends the one that quotes it, unless that goes on: ……。”的规定
SENTENCE_END = re.compile("[。！？]+(?:[”）](?![的之等，。；、]))?")
PARTY = re.compile(f"(?:^|(?<=。)){ROLE}(?:（[^）]{{1,30}}）)?：?([^，。（]{{2,40}})")


class ChineseJudgment(Judgment):
    currency = "CNY"
    clean_up = staticmethod(clean_up)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.text)

    def section_text(self, label: str) -> str:
        return next((self.text[part.start : part.end] for part in self.sections if part.label == label), "")

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return split_sentences(self.text, (section.start for section in self.sections), SENTENCE_END)

    @cached_property
    def court_case(self) -> CourtCase:
        return read_court_case(*map(self.section_text, ("header", "order", "tail")))

    @cached_property
    def order(self) -> Order:
        start = next((section.start for section in self.sections if section.label == "order"), 0)
        return Order([c for conviction in self._convictions.values() for c in clauses_of(conviction, start)])

    def offences(self, defendant: str | None) -> list[Offence]:
        counts = [ruling for ruling in self._convictions[defendant].rulings if ruling.role == Role.COUNT]
        charges = [count.charge for count in sorted(counts, key=gravity, reverse=True) if count.charge]
        return [offence_named(charge) for charge in dict.fromkeys(charges)]

    @cached_property
    def _convictions(self) -> dict[str | None, Conviction]:
        order = self.section_text("order")
        if not order:
            return {}
        on_review = self.court_case.instance != "trial"
        convictions = read_convictions(operative_text(order, on_review), on_review)
        return by_defendant(convictions, Counter(PARTY.findall(self.section_text("parties"))))


JUDGMENT = ChineseJudgment
