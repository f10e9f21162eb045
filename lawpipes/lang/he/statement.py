"""One sentence of an order, with its quantities and the nouns that they may belong to."""

from dataclasses import dataclass
from functools import cached_property

from lawpipes.lang.he import wording
from lawpipes.lang.he.quantities import find_quantities
from lawpipes.lang.judgment import Quantity

# Rules look this far from a quantity, and read this much of a sentence, so that time stays linear.
NEAR = 60
LONGEST_STATEMENT = 1_500


@dataclass(slots=True)
class Noun:
    topic: str  # a group of `wording.NOUN`
    start: int
    end: int
    definite: bool  # "the fine", "his imprisonment": it refers to an item rather than opening one
    taken: bool = False


class Statement:
    """`text[start:end]`, of which only the part before `stop`, where any warning begins, orders anything."""

    def __init__(self, text: str, start: int, end: int) -> None:
        self.text, self.start, self.end = text, start, min(end, start + LONGEST_STATEMENT)

    @cached_property
    def stop(self) -> int:
        warning = wording.WARNING.search(self.text, self.start, self.end)
        return warning.start() if warning else self.end

    @cached_property
    def quantities(self) -> list[Quantity]:
        return find_quantities(self.text, self.start, self.stop)

    @cached_property
    def nouns(self) -> list[Noun]:
        return [
            Noun(
                match.lastgroup or "",
                match.start(),
                match.end(),
                "ה" in match["prefix"] or match[0].endswith(("מאסרו", "מאסרה", "מאסרם")),
            )
            for match in wording.NOUN.finditer(self.text, self.start, self.stop)
            # "from prison" only dates the release.
            if not (match["prison"] and "מ" in match["prefix"])
        ]

    def left_of(self, index: int) -> str:
        """The words between a quantity and the one before it."""
        start = self.quantities[index - 1].end if index else self.start
        return self.text[start : self.quantities[index].start]

    def near_left_of(self, index: int) -> str:
        """The last of them, with a prefix that is glued to the quantity."""
        return self.left_of(index)[-NEAR:]

    def right_of(self, index: int) -> str:
        end = self.quantities[index].end
        return self.text[end : min(self.end, end + NEAR)]
