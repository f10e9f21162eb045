"""A judgment of a court of Taiwan."""

import re
from dataclasses import replace
from functools import cached_property

from lawpipes.lang.clauses import Order
from lawpipes.lang.judgment import Section
from lawpipes.lang.zh.cleaning import clean_up
from lawpipes.lang.zh.common import HanJudgment
from lawpipes.lang.zh.systems import TAIWAN, foreign_doubts
from lawpipes.lang.zh.traditional import folded_pattern
from lawpipes.lang.zh_tw.boundaries import TAIWAN_LANDMARKS
from lawpipes.lang.zh_tw.counts import Schedules
from lawpipes.lang.zh_tw.court_case import read_court_case
from lawpipes.lang.zh_tw.dispositions import (
    KINDS_OF_DOCUMENT,
    SPARES,
    only_mentions_order,
    reason_for_none,
    reason_without_order,
)
from lawpipes.lang.zh_tw.doubts import INTO_FACTS, order_doubts, silver_doubts, suspension_doubts
from lawpipes.lang.zh_tw.mentions import MEASURED, Sort, without_asides
from lawpipes.lang.zh_tw.offences import cause_of_case, charges_found, offence_named, with_role
from lawpipes.lang.zh_tw.order import clauses_of, gravity
from lawpipes.lang.zh_tw.reader import read_rulings
from lawpipes.lang.zh_tw.rulings import Role, Ruling, Rulings
from lawpipes.lang.zh_tw.schedules import find_cells
from lawpipes.lang.zh_tw.sections import find_sections
from lawpipes.records import CourtCase, Offence, Reason
from lawpipes.rules.steps import as_written, first_label
from lawpipes.rules.tears import repeat_doubts, stray_order_doubts, tear_doubts
from lawpipes.text.clean import CleanText

# "defendant X", up to the next party, counsel or personal details: 被告某某選任辯護人……
PARTY = folded_pattern(
    "被告(?!之)([^，。（]{2,40}?)(?=主文|被告|上訴人|[選指]定?任?辯護|義務辯護|公設|辯護|輔佐|上[一二三四五列]|共同|[男女]\\d|民國|[（，。]|$)"
)
# "also", which opens a further count
ALSO = ("又", "另", "再")
LATIN = re.compile("[A-Za-z][^一-鿿]*")
LONGEST_ROLE = 5


class TaiwaneseJudgment(HanJudgment):
    jurisdiction = "TW"
    find_later_starts = staticmethod(TAIWAN_LANDMARKS.later_starts)
    currency = "TWD"

    @staticmethod
    def clean_up(source: str) -> CleanText:
        return clean_up(source, traditional=True)

    @cached_property
    def sections(self) -> list[Section]:
        return find_sections(self.clean)

    @cached_property
    def court_case(self) -> CourtCase:
        case = read_court_case(*map(self.section_text, ("header", "order", "tail")))
        return replace(
            case,
            court=case.court and as_written(self.clean, case.court),
            case_number=case.case_number and as_written(self.clean, case.case_number),
            judges=case.judges and [as_written(self.clean, judge) for judge in case.judges],
        )

    @cached_property
    def order(self) -> Order:
        if doubts := foreign_doubts(self.text, TAIWAN):
            return Order(doubts=doubts)
        title = self.section_text("header").partition("。")[0]
        if reason := first_label(KINDS_OF_DOCUMENT, title):
            return Order(reason=reason)
        if self.is_other_paper():
            return Order(reason=Reason.NO_JUDGMENT)
        if not self.order_section:
            return Order(reason=reason_without_order(self.text, self.clean.mended))
        text, found = self._operative, self._in_order
        unaccounted = 0 < len(found.of) < len(self._parties) and not SPARES.search(text)
        is_headless = self.order_section.start == 0 and any(
            part.label in ("facts", "reasons") for part in self.sections
        )
        doubts = ["the text may start inside its order"] * is_headless
        if not title and not found.of and only_mentions_order(self.text[: self.order_section.start]):
            return Order()
        doubts += self.cut_doubts() + found.doubts + order_doubts(text, found.used, unaccounted)
        amounts = (ruling.mention for own in found.of.values() for ruling in own if ruling.sort in MEASURED)
        doubts += tear_doubts(self.section_text("order"), {(each.start, each.end) for each in amounts})
        clauses = [
            c
            for name, own in self._rulings.items()
            for c in clauses_of(self.names[name], own, self.text, text)
        ]
        doubts += repeat_doubts(self.text, [c for c in clauses if c.end <= self.order_section.end], ALSO)
        if clauses:
            doubts += suspension_doubts(self.section_text("order"), self.text[self.order_section.end :])
            doubts += stray_order_doubts(self.text, self.order_section[:2], INTO_FACTS)
        doubts += silver_doubts(self.text, clauses, self.section_text("tail"))
        return Order(clauses, doubts, None if clauses or doubts else reason_for_none(text))

    def offences(self, defendant: str | None) -> list[Offence]:
        counts = [ruling for ruling in self._rulings[self.spelling(defendant)] if ruling.role == Role.COUNT]
        counts.sort(key=gravity, reverse=True)
        charges = [
            self._charge(extent) for extent in dict.fromkeys(count.charge for count in counts) if extent
        ]
        if not charges:
            is_alone = len(self._rulings) == 1
            found = charges_found(*map(self.section_text, ("reasons", "facts"))) if is_alone else []
            found = found or cause_of_case(self.section_text("procedure"), is_alone)
            charges = [as_written(self.clean, charge) for charge in found]
        return list(dict.fromkeys(map(offence_named, charges)))

    @cached_property
    def names(self) -> dict[str | None, str | None]:
        return {name: name and self._written(name) for name in self._in_order.of}

    def _written(self, name: str) -> str:
        """A name in Latin letters keeps the spaces between its words."""
        start = self.text.find(name, self.order_section.start if self.order_section else 0)
        if start < 0 or not LATIN.fullmatch(name):
            return as_written(self.clean, name)
        return " ".join(self.clean.mended[slice(*self.clean.to_mended(start, start + len(name)))].split())

    def _charge(self, extent: tuple[int, int]) -> str:
        offsets = self._schedules.charges.get(extent) if self._cites_schedule else None
        charge = "".join([self.clean.as_written(at, at + 1) for at in offsets or range(*extent)])
        return with_role(self.text[max(0, extent[0] - LONGEST_ROLE) : extent[0]], charge)

    @cached_property
    def _operative(self) -> str:
        return without_asides(self.section_text("order"))

    @cached_property
    def _parties(self) -> list[str]:
        """Without white space, names that follow each other run together; those are left out."""
        return [name for name in PARTY.findall(self.section_text("parties")) if len(name) <= 4]

    @cached_property
    def _in_order(self) -> Rulings:
        """Its offsets are into the order."""
        return read_rulings(self._operative, self._parties)

    @cached_property
    def _cites_schedule(self) -> bool:
        return any(ruling.sort == Sort.SCHEDULE for own in self._in_order.of.values() for ruling in own)

    @cached_property
    def _schedules(self) -> Schedules:
        """They follow the signatures, or less often come before them."""
        later = [part.start for part in self.sections if part.label in ("tail", "appendix")][:1]
        starts = later + ([self.order_section.end] if self.order_section else [])
        cells = next(filter(None, (find_cells(self.clean, start) for start in starts)), [])
        return Schedules(self.text, cells, {name for name in self._in_order.of if name})

    @cached_property
    def _rulings(self) -> dict[str | None, list[Ruling]]:
        start = self.order_section.start if self.order_section else 0
        placed = {name: [ruling.moved(start) for ruling in own] for name, own in self._in_order.of.items()}
        if not self._cites_schedule:
            return placed
        return {name: self._schedules.filled(name, own, self.text) for name, own in placed.items()}


JUDGMENT = TaiwaneseJudgment
