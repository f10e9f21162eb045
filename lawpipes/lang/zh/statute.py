"""The charges of the Criminal Law with their articles and ranges, and the classes of prison terms.

Terms are in months: `math.inf` for life or death, 0 for a penalty without custody. The ranges and the
classes follow Xu et al. (2020), "Multi-task Legal Judgement Prediction Combining a Subtask of the
Seriousness of Charges". scripts/derive_statute.py writes the table.
"""

import csv
import math
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

TABLE = Path(__file__).with_name("statute.csv")
LAW_VERSION = "Criminal Law of the People's Republic of China, as amended on 29 December 2023 (Amendment XII)"

# Class 0 is life or death, class n holds the terms above TERM_FLOORS[n - 1], and the last is no custody.
TERM_FLOORS = (120, 84, 60, 36, 24, 12, 9, 6, 0)
TERM_CLASSES = len(TERM_FLOORS) + 2


def term_class(months: float) -> int:
    """The class of a term. Upper bounds are inclusive: 36 months are "2 to 3 years"."""
    return 0 if months == math.inf else 1 + sum(months <= floor for floor in TERM_FLOORS)


class TermRange(NamedTuple):
    """What the law allows, both ends included."""

    low: float
    high: float

    def allows(self, months: float) -> bool:
        return self.low <= months <= self.high

    def vector(self) -> list[int]:
        """1 for each term class that the range covers.

        A class that the range only touches is left out: "3 years or more" begins with "3 to 5 years".
        """
        lightest = self.low + 1 if 0 < self.low < self.high else self.low
        return [int(term_class(self.high) <= n <= term_class(lightest)) for n in range(TERM_CLASSES)]


@dataclass(frozen=True)
class Charge:
    """One row of the table. Where the law has a single range, `serious` equals `less_serious`."""

    name: str  # in full, without the closing 罪
    article: int
    insertion: int  # 1 for 第一百三十三条之一, the first article inserted after 133; otherwise 0
    chapter: int  # of the Specific Provisions (分则)
    section: int | None
    tiers: tuple[TermRange, ...]  # every range that the law gives it, the lightest first
    fined: bool  # whether any of them comes with a fine
    current_name: str  # differs from `name` for a charge that was renamed, merged or split
    since: str = ""  # the month from which the name exists, as 2021-03; empty if before 2009
    until: str = ""  # the month from which it is `current_name`

    @property
    def less_serious(self) -> TermRange:
        return self.tiers[0]

    @cached_property
    def serious(self) -> TermRange:
        lightest, *rest = self.tiers
        if not rest:
            return lightest
        return TermRange(max(lightest.high, rest[0].low), max(tier.high for tier in rest))

    def term_range(self, serious: bool) -> TermRange:
        return self.serious if serious else self.less_serious

    def is_serious(self, months: float) -> bool:
        """The paper's label: any term outside the classes of the less serious range, even a lighter one."""
        return not self.less_serious.vector()[term_class(months)]


@cache
def charges() -> dict[str, Charge]:
    """Every charge in force, and the older names that CAIL2018 and past judgments use, by name."""
    with TABLE.open(encoding="utf-8", newline="") as lines:
        rows = csv.DictReader(line for line in lines if not line.startswith("#"))
        return {row["name"]: _charge(row) for row in rows}


def parse_tiers(written: str) -> tuple[TermRange, ...]:
    """From "0-36 36-120"."""
    return tuple(TermRange(*map(float, tier.split("-"))) for tier in written.split())


def _charge(row: dict[str, str]) -> Charge:
    return Charge(
        name=row["name"],
        article=int(row["article"]),
        insertion=int(row["insertion"]),
        chapter=int(row["chapter"]),
        section=int(row["section"]) if row["section"] else None,
        tiers=parse_tiers(row["tiers"]),
        fined=bool(int(row["fined"])),
        current_name=row["current_name"] or row["name"],
        since=row["since"],
        until=row["until"],
    )
