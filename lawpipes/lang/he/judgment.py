"""An Israeli decision.

The rules of the court case, the offences and the grounds are imported when first asked for: their patterns
take a while to compile, and a reader of terms alone needs none.
"""

from collections.abc import Collection, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Self

from lawpipes.grounds import Factor
from lawpipes.lang.clauses import Order
from lawpipes.lang.he.boundaries import later_starts
from lawpipes.lang.he.cleaning import clean_up
from lawpipes.lang.he.number_words import SHEKELS
from lawpipes.lang.he.order.appeal import is_appeal, read_appeal
from lawpipes.lang.he.order.no_order import has_heading
from lawpipes.lang.he.order.trial import read_trial
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.he.sections import FrontMatter, find_sections, read_front_matter
from lawpipes.lang.he.sentences import split_sentences
from lawpipes.lang.judgment import Quantity, Section
from lawpipes.lang.second_reader import TwiceRead
from lawpipes.records import CourtCase, Offence
from lawpipes.rules.findings import Findings

if TYPE_CHECKING:
    from lawpipes.lang.he.offences import Convictions


class HebrewJudgment(TwiceRead):
    lang = "he"
    jurisdiction = "IL"
    currency = SHEKELS
    clean_up = staticmethod(clean_up)
    find_later_starts = staticmethod(later_starts)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return split_sentences(self.text)

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.text)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.text, self._front_matter, self._located_order[1])

    @cached_property
    def court_case(self) -> CourtCase:
        from lawpipes.lang.he.court_case import read_court_case

        return read_court_case(self.text)

    @cached_property
    def order(self) -> Order:
        return self._located_order[0]

    def offences(self, defendant: str | None) -> list[Offence]:
        return self._convictions.offences(defendant)

    def plea_bargain(self, defendant: str | None) -> bool | None:
        return Factor.GUILTY_PLEA in self.grounds(defendant).factors

    @cached_property
    def _convictions(self) -> "Convictions":
        from lawpipes.lang.he.offences import Convictions

        return Convictions(self.text, self._front_matter.body_start)

    @classmethod
    def read_ahead(cls, judgments: Sequence[Self], details: Collection[str]) -> None:
        if "grounds" in details or "plea_bargain" in details:
            unread = [judgment for judgment in judgments if "_findings" not in vars(judgment)]
            for judgment, findings in zip(unread, cls._read_grounds(unread), strict=True):
                judgment._findings = findings

    @cached_property
    def _findings(self) -> Findings:
        return self._read_grounds([self])[0] if self.sentences else Findings(self.clean, [], {})

    @classmethod
    def _read_grounds(cls, judgments: Sequence[Self]) -> list[Findings]:
        from lawpipes.lang.he.grounds.reader import Decision, read_grounds

        decisions = [
            Decision(
                j.clean, j.sentences, j._front_matter.body_start, j.order, j._located_order[1], j._convictions
            )
            for j in judgments
        ]
        return read_grounds(decisions)

    @cached_property
    def _front_matter(self) -> FrontMatter:
        return read_front_matter(self.text)

    @cached_property
    def _located_order(self) -> tuple[Order, int | None]:
        front = self._front_matter
        if not is_appeal(self.text, front.body_start):
            return read_trial(self, front)
        order, start = read_appeal(self.text, self.sentences, front)
        if has_heading(self.text, front):
            return order, start if order.clauses else None
        # An excerpt of a trial may be mostly precedents, so whichever court speaks last is its own.
        trial, trial_start = read_trial(self, front)
        if (trial_start or 0) > (start or 0) or start is None:
            return trial, trial_start
        return order, start if order.clauses else None


JUDGMENT = HebrewJudgment
