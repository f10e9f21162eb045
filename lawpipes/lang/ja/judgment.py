"""A Japanese judgment."""

from dataclasses import replace
from functools import cached_property
from itertools import pairwise

from lawpipes.lang.clauses import Order
from lawpipes.lang.ja.boundaries import later_starts
from lawpipes.lang.ja.charges import COUNT_NUMBER, outline_of
from lawpipes.lang.ja.cleaning import clean_up
from lawpipes.lang.ja.convictions import Conviction
from lawpipes.lang.ja.court_case import CASE_NUMBER, opening_caption, read_court_case
from lawpipes.lang.ja.disposition import (
    CUT_IN_ORDER,
    INTO_REASONS,
    ORDER_END,
    ORDER_OPENING,
    START_LOST,
    doubts_from_reasons,
    reason_in_order,
    reason_without_order,
)
from lawpipes.lang.ja.law_applied import law_passage
from lawpipes.lang.ja.offences import find_convictions, offences_of
from lawpipes.lang.ja.order import SEEMS_TO_SENTENCE, read_order
from lawpipes.lang.ja.sections import Heading, find_headings, find_sections, with_ends
from lawpipes.lang.ja.sentences import find_sentences
from lawpipes.lang.ja.statements import without_asides
from lawpipes.lang.judgment import Judgment, Section
from lawpipes.records import CourtCase, Offence, Reason
from lawpipes.rules.steps import as_written
from lawpipes.rules.tears import stray_order_doubts

CAPTION_LENGTH = 80
# More text than this after the heading is reasons that have lost their own.
LONGEST_CUT_ORDER = 3000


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
            return self._headed_order(has_end=labels[-1] != "order")
        # An excerpt, or a PDF whose text has lost the heading.
        end = next((h.start for h in self.headings if h.label != "header"), len(self.text))
        order = read_order(self.text, 0, end, is_delimited=False)
        if order.clauses and labels and not ORDER_OPENING.match(self.text):
            order.doubts.append(START_LOST)
        if order.clauses:
            order.doubts += stray_order_doubts(self.text, (0, end), INTO_REASONS)
        if not (order.clauses or order.doubts or SEEMS_TO_SENTENCE.search(self.text, end)):
            is_judgment = bool(labels or CASE_NUMBER.search(self.text, 0, CAPTION_LENGTH))
            order.reason = reason_without_order(self.text, is_judgment)
        return order

    def _headed_order(self, has_end: bool) -> Order:
        start, end = self._extent("order")
        order = read_order(self.text, start, end, is_delimited=bool(self._part("reasons")))
        # An order alone, typed or pasted, is an excerpt. A caption or a spaced heading tells a document.
        is_document = start > len("【主文】") or bool(self.clean.gap_at(start - 1))
        is_cut = not has_end and end - start < LONGEST_CUT_ORDER
        if is_cut and (is_document or not self.text.endswith(ORDER_END)):
            order.doubts.append(CUT_IN_ORDER)
        if order.clauses and self._part("reasons"):
            order.doubts += doubts_from_reasons(self.text[start:end], order.clauses, self._part("reasons"))
            order.doubts += stray_order_doubts(self.text, (start, end), INTO_REASONS)
        if not order.clauses:
            reason = reason_in_order(without_asides(self.text[start:end]).text, self.text)
            is_final = order.doubts == [CUT_IN_ORDER] and reason in (Reason.CIVIL, Reason.ACQUITTAL)
            order.reason = reason if is_final or not order.doubts else None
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
        counts = [
            count for section in self.sections if section.label == "facts" for count in self._counts(section)
        ]
        header, order = self._part("header"), self._part("order")
        return find_convictions(passage, header, order, reasons, counts, outline_of(self.text, end))

    def _counts(self, facts: Section) -> list[str]:
        """The facts' opening words, then each count: 第１, 第２."""
        numbers = COUNT_NUMBER.finditer(self.text, facts.start, facts.end)
        starts = [each.start() for each in numbers if all(map(self.clean.gap_at, each.span()))]
        return [self.text[start:end] for start, end in pairwise([facts.start, *starts, facts.end])]

    def _extent(self, label: str) -> tuple[int, int]:
        """Where a top-level part's own text lies, without its heading; empty if there is no such part."""
        for heading, end in with_ends(self.headings, len(self.text)):
            if heading.label == label:
                return heading.end, end
        return 0, 0

    def _part(self, label: str) -> str:
        return self.text[slice(*self._extent(label))]


JUDGMENT = JapaneseJudgment
