"""Which cases a search is limited to."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from lawpipes.grounds import Factor
from lawpipes.io.files import listed
from lawpipes.records import CourtCase, Defendant
from lawpipes.search.profile import RECORD

Values = str | Iterable[str]
Years = int | str | tuple[int | None, int | None]
FACTORS = (*map(str, Factor), *RECORD.values())
# Any of several values will do, and a part of a name; but a defendant must have each factor.
ANY_PART = ("offence", "court_level", "region")
SHOWN_VALUES = 8
YEARS = re.compile(r"(\d{4})|(\d{4})?\s*[-–:]\s*(\d{4})?")


@dataclass(frozen=True)
class Filters:
    any_of: dict[str, list[str]] = field(default_factory=dict)
    factors: list[str] = field(default_factory=list)
    years: tuple[int | None, int | None] = (None, None)

    @classmethod
    def of(
        cls,
        offence: Values = (),
        court_level: Values = (),
        region: Values = (),
        factor: Values = (),
        years: Years | None = None,
    ) -> Self:
        wanted = dict(zip(ANY_PART, map(_folded, (offence, court_level, region)), strict=True))
        factors = _folded(factor)
        if unknown := [name for name in factors if name not in FACTORS]:
            raise ValueError(f"{unknown[0]!r} is no factor; the factors are {', '.join(FACTORS)}")
        first, last = _span(years)
        if first is not None and last is not None and first > last:
            raise ValueError(f"the years run from {first} back to {last}")
        return cls({kind: values for kind, values in wanted.items() if values}, factors, (first, last))

    def takes(self, kind: str, tag: str) -> bool:
        return any(value in tag.removeprefix(f"{kind}:") for value in self.any_of[kind])

    def complaints(self, held: Callable[[str], Sequence[str]]) -> Iterator[str]:
        """Of each value that no judgment has: it may be misspelt, or in another script."""
        for kind, values in self.any_of.items():
            known = held(kind)
            for value in values:
                if not any(value in each for each in known):
                    commonest = ", ".join(known[:SHOWN_VALUES]) or "none"
                    wanted = f"{kind.replace('_', ' ')} {value!r}"
                    yield f"No judgment has the {wanted}. The commonest: {commonest}."

    def admits(self, tags: set[str]) -> bool:
        """Whether one and the same defendant meets them all."""
        return tags.issuperset(f"factor:{name}" for name in self.factors) and all(
            any(tag.startswith(f"{kind}:") and self.takes(kind, tag) for tag in tags) for kind in self.any_of
        )


def tags_of(case: CourtCase, defendant: Defendant | None) -> set[str]:
    return {f"{kind}:{value.casefold()}" for kind, value in _values(case, defendant) if value}


def _values(case: CourtCase, defendant: Defendant | None) -> Iterator[tuple[str, str | None]]:
    yield from (("court_level", case.court_level), ("region", case.region))
    if defendant is not None:
        grounds = defendant.grounds
        yield from (("offence", name) for each in defendant.offences for name in (each.name, each.family))
        yield from (("factor", name) for name in grounds.factors)
        yield "factor", None if grounds.prior_record is None else RECORD[grounds.prior_record]


def _span(years: Years | None) -> tuple[int | None, int | None]:
    if not isinstance(years, str):
        return (years, years) if years is None or isinstance(years, int) else years
    if not (match := YEARS.fullmatch(years.strip())):
        raise ValueError(f"the years are such as 2019, 2015-2020, 2018- or -2010, not {years!r}")
    only, first, last = (int(year) if year else None for year in match.groups())
    return only or first, only or last


def _folded(values: Values) -> list[str]:
    return [value.strip().casefold() for value in listed(values)]
