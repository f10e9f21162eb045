"""A judgment of a court of the People's Republic of China."""

import re
from collections import Counter
from dataclasses import replace
from functools import cached_property

from lawpipes.lang.clauses import Clause, Order
from lawpipes.lang.judgment import Section
from lawpipes.lang.zh.articles import OF_GROUNDS, Cited, articles_about, find_articles, own_articles
from lawpipes.lang.zh.boundaries import MAINLAND_LANDMARKS
from lawpipes.lang.zh.cleaning import clean_up
from lawpipes.lang.zh.common import MOST_PENALTIES, TOO_MANY_PENALTIES, HanJudgment
from lawpipes.lang.zh.convictions import Conviction, Role, read_convictions
from lawpipes.lang.zh.court_case import names_signed, read_court_case
from lawpipes.lang.zh.debts import without_name_numbers
from lawpipes.lang.zh.dispositions import (
    is_civil,
    only_rules,
    reason_for_none,
    reason_without_order,
    with_rest_standing,
)
from lawpipes.lang.zh.doubts import merger_doubts, order_doubts
from lawpipes.lang.zh.leads import only_charge_found, verdicts
from lawpipes.lang.zh.offences import WITH_GRAVE_HARM, as_applied, offence_named
from lawpipes.lang.zh.operative import Operative, find_operative
from lawpipes.lang.zh.order import LONGEST_TERM, clauses_of, gravity
from lawpipes.lang.zh.phrases import ROLE
from lawpipes.lang.zh.quotations import ON_REVIEW
from lawpipes.lang.zh.restitution import find_restitution, upheld_restitution
from lawpipes.lang.zh.sections import find_sections
from lawpipes.lang.zh.systems import MAINLAND, foreign_doubts
from lawpipes.lang.zh.unread_payments import payment_doubts
from lawpipes.records import CourtCase, Offence, Reason
from lawpipes.rules.steps import as_written

LONGEST_PROVISIONS = 400
# Each party opens a sentence: "Appellant (defendant below) X, male": 上诉人（原审被告人）某某，男
# Sentences on the record open so too, but go on with "because" (因) or "suspected of" (涉嫌).
PARTY = re.compile(
    rf"(?:^|(?<=[。院])){ROLE}(?:（[^）]{{1,30}}）)?：?((?:(?![因罪辩]|涉嫌|\d年)[^，。（]){{1,40}})[，。（]"
)
# Facts that are plainly the mainland's, which saves weighing all their wording: "the prosecuting authority",
# "the people's procuratorate", "the trial established", "public security"
MAINLAND_FACTS = re.compile("公诉机关|人民检察院|经审理查明|公安[局机分]")
# One term may be given for several charges: 犯盗窃罪、诈骗罪. A charge's own parts end in no 罪, but in 犯罪.
BETWEEN_CHARGES = re.compile("(?<=[^犯]罪)[、和及](?=..+罪)")


class ChineseJudgment(HanJudgment):
    jurisdiction = "CN"
    find_later_starts = staticmethod(MAINLAND_LANDMARKS.later_starts)
    currency = "CNY"
    longest_term = LONGEST_TERM
    clean_up = staticmethod(clean_up)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.text)

    @cached_property
    def court_case(self) -> CourtCase:
        case = read_court_case(*map(self.section_text, ("header", "parties", "procedure", "order", "tail")))
        judges = case.judges and [
            as_written(self.clean, name) for judge in case.judges for name in names_signed(judge, self.clean)
        ]
        return replace(case, court=case.court and as_written(self.clean, case.court), judges=judges)

    @cached_property
    def order(self) -> Order:
        header, order = self.section_text("header"), self.section_text("order")
        is_bare_facts = not header and not order and MAINLAND_FACTS.search(self.text)
        if not is_bare_facts and (doubts := foreign_doubts(self.text, MAINLAND)):
            return Order(doubts=doubts)
        if is_civil(header):
            return Order(reason=Reason.CIVIL)
        if self.is_other_paper():
            return Order(reason=Reason.NO_JUDGMENT)
        if not self.order_section:
            return Order(reason=reason_without_order(self.text, header, self.section_text("reasons")))
        start, operative = self.order_section.start, self._operative
        if len(operative.penalties) > MOST_PENALTIES:
            return Order(doubts=[TOO_MANY_PENALTIES])
        provisions = self.text[max(0, start - LONGEST_PROVISIONS) : start]
        if only_rules(header, provisions, order):
            return self._without_clauses(order, operative, header)
        clauses = [clause for own in self._clauses.values() for clause in own]
        sentenced = dict.fromkeys(name for name in self._convictions if name)
        clauses += find_restitution(order, without_name_numbers(operative.text, self.text), sentenced)
        clauses += upheld_restitution(order, operative.text, sentenced) if operative.on_review else ()
        if not clauses:
            return self._without_clauses(order, operative, header)
        doubts = self.cut_doubts()
        doubts += order_doubts(order, operative, clauses, self._parties, self.section_text("tail"))
        doubts += payment_doubts(operative.text, clauses)
        doubts += merger_doubts(self._convictions.values(), operative.text, provisions)
        placed = [
            replace(c, start=start + c.start, end=start + c.end, who=tuple(map(self.names.get, c.who)))
            for c in clauses
        ]
        return Order(placed, doubts)

    def _without_clauses(self, order: str, operative: Operative, header: str) -> Order:
        doubts = self.cut_doubts()
        return Order([], doubts, None if doubts else reason_for_none(order, operative, header))

    def offences(self, defendant: str | None) -> list[Offence]:
        defendant = self.spelling(defendant)
        counts = sorted(self._convictions[defendant].in_role(Role.COUNT), key=gravity, reverse=True)
        charges = [count.charge for count in counts if count.charge]
        # A court that changes only the sentence names the charge in what it upholds, or in its reasons.
        if not charges and (charge := self._verdicts.get(defendant or "") or self._only_charge):
            charges = [charge]
        listed = (each for charge in charges for each in BETWEEN_CHARGES.split(charge))
        return [
            as_applied(offence, {cited.article for cited in self._articles})
            if offence.section in WITH_GRAVE_HARM
            else offence
            for offence in map(offence_named, dict.fromkeys(listed))
        ]

    def articles(self, defendant: str | None) -> list[str]:
        return own_articles(self._articles, self.spelling(defendant), self._concerned)

    @cached_property
    def _articles(self) -> list[Cited]:
        reasons, appendix = self.section_text("reasons"), self.section_text("appendix")
        return find_articles(reasons, appendix, {name for name in self._convictions if name})

    @cached_property
    def _concerned(self) -> dict[str, list[str | None]]:
        """Whom each article is about, as their offences, penalties and grounds tell."""
        concerned: dict[str, list[str | None]] = {}
        shared = {cited.article for cited in self._articles if not cited.names}
        for name, written in self.names.items() if len(self.names) > 1 else ():
            facts = {clause.kind.value for clause in self._clauses[name]}
            if not shared.isdisjoint(OF_GROUNDS):
                facts.update(self.grounds(written).factors)
            conviction = self._convictions[name]
            merged = conviction.merges_earlier or len(conviction.in_role(Role.COUNT)) > 1
            for article in articles_about(facts, merged, conviction.merges_earlier, self.offences(written)):
                concerned.setdefault(article, []).append(name)
        return concerned

    @cached_property
    def names(self) -> dict[str | None, str | None]:
        return {name: name and as_written(self.clean, name) for name in self._convictions}

    @cached_property
    def _clauses(self) -> dict[str | None, list[Clause]]:
        """Each convict's penalties, with offsets into the order."""
        on_review, order = self._operative.on_review, self.section_text("order")
        clauses = {name: clauses_of(conviction, on_review) for name, conviction in self._convictions.items()}
        return (
            {name: with_rest_standing(own, order) for name, own in clauses.items()} if on_review else clauses
        )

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
        is_too_long = len(self._operative.penalties) > MOST_PENALTIES
        return {} if is_too_long else read_convictions(self._operative, self._parties)

    @cached_property
    def _parties(self) -> Counter[str]:
        return Counter(PARTY.findall(self.section_text("parties")))


JUDGMENT = ChineseJudgment
