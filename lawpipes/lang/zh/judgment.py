"""A judgment of a court of the People's Republic of China."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property
from importlib import import_module

from lawpipes.grounds import Grounds
from lawpipes.lang.clauses import Order
from lawpipes.lang.findings import Findings
from lawpipes.lang.judgment import Section
from lawpipes.lang.steps import as_written
from lawpipes.lang.zh.boundaries import MAINLAND_LANDMARKS
from lawpipes.lang.zh.cleaning import clean_up
from lawpipes.lang.zh.common import HanJudgment
from lawpipes.lang.zh.convictions import Conviction, Role, read_convictions
from lawpipes.lang.zh.court_case import read_court_case
from lawpipes.lang.zh.doubts import (
    lacks_its_order,
    order_doubts,
    seems_to_sentence,
)
from lawpipes.lang.zh.leads import only_charge_found, verdicts
from lawpipes.lang.zh.offences import offence_named
from lawpipes.lang.zh.operative import Operative, find_operative
from lawpipes.lang.zh.order import clauses_of, gravity
from lawpipes.lang.zh.phrases import ROLE
from lawpipes.lang.zh.quotations import ON_REVIEW
from lawpipes.lang.zh.restitution import find_restitution
from lawpipes.lang.zh.sections import find_sections
from lawpipes.lang.zh.systems import MAINLAND, foreign_doubts
from lawpipes.records import CourtCase, Offence

# Each party opens a sentence: "Appellant (defendant below) X, male": 上诉人（原审被告人）某某，男
# Sentences on the record open so too, but go on with "because" (因) or "suspected of" (涉嫌).
PARTY = re.compile(
    rf"(?:^|(?<=[。院])){ROLE}(?:（[^）]{{1,30}}）)?：?((?:(?![因罪辩]|涉嫌|\d年)[^，。（]){{1,40}})[，。（]"
)


class ChineseJudgment(HanJudgment):
    jurisdiction = "CN"
    find_later_starts = staticmethod(MAINLAND_LANDMARKS.later_starts)
    currency = "CNY"
    clean_up = staticmethod(clean_up)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.text)

    @cached_property
    def court_case(self) -> CourtCase:
        case = read_court_case(*map(self.section_text, ("header", "procedure", "order", "tail")))
        judges = case.judges and [as_written(self.clean, judge) for judge in case.judges]
        return replace(case, court=case.court and as_written(self.clean, case.court), judges=judges)

    @cached_property
    def order(self) -> Order:
        if doubts := foreign_doubts(self.text, MAINLAND):
            return Order(doubts=doubts)
        start = next((section.start for section in self.sections if section.label == "order"), None)
        if start is None:
            header, procedure = self.section_text("header"), self.section_text("procedure")
            return Order(expected=lacks_its_order(self.text, header, procedure))
        operative = self._operative
        clauses = [
            c
            for conviction in self._convictions.values()
            for c in clauses_of(conviction, operative.on_review)
        ]
        clauses += find_restitution(operative.text, {name for name in self._convictions if name})
        order, tail = self.section_text("order"), self.section_text("tail")
        doubts = order_doubts(order, operative, clauses, self._parties, tail)
        placed = [
            replace(c, start=start + c.start, end=start + c.end, who=tuple(map(self.names.get, c.who)))
            for c in clauses
        ]
        return Order(placed, doubts, expected=seems_to_sentence(operative))

    def offences(self, defendant: str | None) -> list[Offence]:
        defendant = self.spelling(defendant)
        counts = sorted(self._convictions[defendant].in_role(Role.COUNT), key=gravity, reverse=True)
        charges = [count.charge for count in counts if count.charge]
        # A court that changes only the sentence names the charge in what it upholds, or in its reasons.
        if not charges and (charge := self._verdicts.get(defendant or "") or self._only_charge):
            charges = [charge]
        return [offence_named(charge) for charge in dict.fromkeys(charges)]

    def grounds(self, defendant: str | None) -> Grounds:
        return self._findings.grounds(defendant)

    @cached_property
    def _findings(self) -> Findings:
        return import_module("lawpipes.lang.zh.grounds").read_grounds(self)

    @cached_property
    def names(self) -> dict[str | None, str | None]:
        return {name: name and as_written(self.clean, name) for name in self._convictions}

    @cached_property
    def _verdicts(self) -> dict[str, str]:
        return verdicts(self.section_text("order"))

    @cached_property
    def _only_charge(self) -> str | None:
        return only_charge_found(self.section_text("reasons"))

    @cached_property
    def _operative(self) -> Operative:
        order, instance = self.section_text("order"), self.court_case.instance
        return find_operative(order, instance != "trial" if instance else bool(ON_REVIEW.search(order)))

    @cached_property
    def _convictions(self) -> dict[str | None, Conviction]:
        return read_convictions(self._operative, self._parties)

    @cached_property
    def _parties(self) -> Counter[str]:
        return Counter(PARTY.findall(self.section_text("parties")))


JUDGMENT = ChineseJudgment
