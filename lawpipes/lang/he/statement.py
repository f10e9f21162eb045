"""One sentence of an order, with its quantities and the nouns that they may belong to."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from lawpipes.lang.he import wording
from lawpipes.lang.he.number_words import MONTHS, SHEKELS
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.judgment import Quantity

# Rules look this far from a quantity, and read this much of a sentence, so that time stays linear.
NEAR = 60
LONGEST_STATEMENT = 1_500
SMALLEST_BARE_SUM = 100
LARGEST_BARE_LENGTH = 300


@dataclass(slots=True)
class Noun:
    topic: str  # a group of `wording.NOUN`
    start: int
    end: int
    definite: bool  # "the fine", "his imprisonment": it refers to an item rather than opening one
    taken: bool = False


class Measure(NamedTuple):
    """A quantity in its sentence."""

    start: int
    end: int
    value: float
    unit: str
    doubt: str | None
    lead: str  # the words since the measure before it
    left: str  # the last of them
    right: str  # the words just after it


def _is_mere_reference(text: str, prison: re.Match[str]) -> bool:
    """ "From prison" only dates the release, and "concurrent with the term" names another item."""
    lead = text[max(0, prison.start() - 24) : prison.start() + len(prison["prefix"])]
    return "מ" in prison["prefix"] or wording.RUNS_WITH.search(lead.removesuffix("ה")) is not None


class Statement:
    """`text[start:end]`. From `stop` on it only warns of what follows a default."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, min(end, start + LONGEST_STATEMENT)
        warning = wording.WARNING.search(text, start, self.end)
        self.stop = warning.start() if warning else self.end
        self.words = text[start : self.stop]
        self.nouns = [
            Noun(noun.lastgroup or "", *noun.span(), "ה" in noun["prefix"] or bool(noun["possessive"]))
            for noun in wording.NOUN.finditer(text, start, self.stop)
            if not (noun["prison"] and _is_mere_reference(text, noun))
        ]
        self.topics = {noun.topic for noun in self.nouns}
        self.measures: list[Measure] = []
        for quantity in find_quantities(text, start, self.stop):
            self._add(quantity)
        self.activation = wording.ACTIVATES.search(text, start, self.stop) if "פע" in self.words else None
        self.extension = None if self.activation else wording.EXTENDS.search(text, start, self.stop)
        self.first_cue = min((each[0].start for each in (self.measures, self.nouns) if each), default=self.end)

    def _add(self, quantity: Quantity) -> None:
        """A bare number counts only where its place tells its unit."""
        start, end, value, unit, consistent = quantity
        lead = self.text[self.measures[-1].end if self.measures else self.start : start]
        left, right = lead[-NEAR:], self.text[end : min(self.end, end + NEAR)]
        doubt = None if consistent else "a number and its repetition in words differ"
        if unit is None and value >= SMALLEST_BARE_SUM and wording.SUM_OF.search(left):
            unit = SHEKELS
        elif unit is None and value <= LARGEST_BARE_LENGTH:
            if wording.LEADS_TO_TERM.search(left):
                unit, doubt = MONTHS, "a term is given without its unit"
            elif wording.SHARE_OF_TERM.match(right):
                unit, value = MONTHS, value * self._months_per_unit(start)
        if unit:
            self.measures.append(Measure(start, end, value, unit, doubt, lead, left, right))

    def _months_per_unit(self, position: int) -> float:
        """Of the last unit named: "5 years, of which 3 actual"."""
        units = list(wording.TIME_UNIT.finditer(self.text, max(0, position - 2 * NEAR), position))
        return wording.MONTHS_PER_UNIT[units[-1].lastgroup or "month"] if units else 1
