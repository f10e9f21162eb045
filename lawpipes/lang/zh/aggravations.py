"""The parts that the patterns of manners and figures share, and when a match of one counts."""

import re
from functools import cache
from typing import NamedTuple

from lawpipes.lang.zh.amounts import NUMBER

IN = "[^，。；]"  # the same clause
GAP = "[^，。；\\d]"  # ... with no other figure in between
ROBBED = "(?:抢劫|劫取|劫得|劫走|抢走|抢了|抢得)"
COUNT = f"(?<![第\\d.])({NUMBER})"
# Speech may leave out the unit at the end of a clause: 一万三, 9600
SUM = (
    f"{GAP}{{0,10}}?({NUMBER})(?:元|块|(?<=[千万亿多余])(?![克米瓦条株棵人张件支吨份次个美])"
    r"|(?:(?<=[千万].)|(?<=\d{3}))(?=[，。；]|$))"
)

# The cache of `re` is shared with everything else, and too small for all.
compiled = cache(re.compile)


class Aggravation(NamedTuple):
    told: str  # how a prediction names it
    pattern: str
    unless: str = ""  # anywhere in the facts
    personal: bool = False  # what one defendant did says nothing of another's tier

    def counts(self, facts: str, several_accused: bool) -> bool:
        """Given that the facts have its pattern."""
        if self.personal and several_accused:
            return False
        return not (self.unless and compiled(self.unless).search(facts))
