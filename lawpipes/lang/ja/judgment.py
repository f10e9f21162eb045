"""A Japanese judgment."""

from dataclasses import replace
from functools import cached_property

from lawpipes.lang.clauses import Order
from lawpipes.lang.ja.boundaries import later_starts
from lawpipes.lang.ja.cleaning import clean_up
from lawpipes.lang.ja.court_case import opening_caption, read_court_case
from lawpipes.lang.ja.offences import Conviction, find_convictions, law_passage, offences_of
from lawpipes.lang.ja.order import SEEMS_TO_SENTENCE, read_order
from lawpipes.lang.ja.sections import Heading, find_headings, find_sections, with_ends
from lawpipes.lang.ja.sentences import find_sentences
from lawpipes.lang.judgment import Judgment, Section
from lawpipes.lang.steps import as_written
from lawpipes.records import CourtCase, Offence


class JapaneseJudgment(Judgment):
    jurisdiction = "JP"
    currency = "JPY"
    clean_up = staticmethod(clean_up)
    find_later_starts = staticmethod(later_starts)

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
        header, order, reasons, tail = map(self._part, ("header", "order", "reasons", "tail"))
        case = read_court_case(header or opening_caption(self.text), order, reasons, tail)
        return replace(case, judges=case.judges and [as_written(self.clean, name) for name in case.judges])

    @cached_property
    def order(self) -> Order:
        labels = [heading.label for heading in self.headings]
        if "order" in labels:
            return read_order(self.text, *self._extent("order"), is_delimited="reasons" in labels)
        # An excerpt, or a PDF whose text has lost the heading.
        end = next((h.start for h in self.headings if h.label != "header"), len(self.text))
        order = read_order(self.text, 0, end, is_delimited=False)
        order.expected = order.expected or bool(SEEMS_TO_SENTENCE.search(self.text, end))
        return order

    def offences(self, defendant: str | None) -> list[Offence]:
        return offences_of(defendant, self._convictions)

    @cached_property
    def _convictions(self) -> list[Conviction]:
        start, end = self._extent("reasons") if self._part("reasons") else (0, len(self.text))
        # The reasons for the sentence dwell on the defendant's record and on other cases.
        end = next((section.start for section in self.sections if section.label == "sentencing_reasons"), end)
        reasons = self.text[start:end]
        applied = [self.text[s.start : s.end] for s in self.sections if s.label == "applicable_law"]
        passage = applied[-1] if applied else law_passage(reasons)
        return find_convictions(passage, self._part("header"), self._part("order"), reasons)

    def _extent(self, label: str) -> tuple[int, int]:
        """Where a top-level part's own text lies, without its heading; empty if there is no such part."""
        for heading, end in with_ends(self.headings, len(self.text)):
            if heading.label == label:
                return heading.end, end
        return 0, 0

    def _part(self, label: str) -> str:
        return self.text[slice(*self._extent(label))]


JUDGMENT = JapaneseJudgment
