"""A Japanese judgment."""

from functools import cached_property

from lawpipes.lang.clauses import Order
from lawpipes.lang.ja.cleaning import clean_up
from lawpipes.lang.ja.sections import Heading, find_headings, find_sections
from lawpipes.lang.ja.sentences import find_sentences
from lawpipes.lang.judgment import Judgment, Section
from lawpipes.records import CourtCase, Offence


class JapaneseJudgment(Judgment):
    currency = "JPY"
    clean_up = staticmethod(clean_up)

    @cached_property
    def headings(self) -> list[Heading]:
        return find_headings(self.clean)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.clean, self.headings)

    @cached_property
    def sentences(self) -> list[tuple[int, int]]:
        return find_sentences(self.clean, self.headings, self.sections)

    @cached_property
    def court_case(self) -> CourtCase:
        return CourtCase()

    @cached_property
    def order(self) -> Order:
        return Order()

    def offences(self, defendant: str | None) -> list[Offence]:
        return []


JUDGMENT = JapaneseJudgment
