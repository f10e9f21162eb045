"""An order's penalties, sorted under its defendants as counts, mergers and directions."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from lawpipes.lang.zh_tw.mentions import Mention, Sort

Names = tuple[str | None, ...]

LONGEST_LEAD = 600
MOST_LOOKED_BACK = 200
# Article 41 of the Criminal Code: no longer term for one count can be paid off.
LONGEST_CONVERTIBLE = 6
TERMS = (Sort.IMPRISONMENT, Sort.DETENTION)


class Role(Enum):
    COUNT = auto()
    MERGER = auto()
    CONDITION = auto()  # a suspension, or a duty that comes with it


@dataclass(eq=False)
class Ruling:
    role: Role
    mention: Mention
    words: str = ""  # the sentence before it, which limits a merger or a suspension to some counts
    charge: tuple[int, int] | None = None
    times: int = 1
    convertible: bool = False
    row: tuple[str, str | None] | None = None  # the schedule and its row that give this penalty
    doubt: str | None = None  # it matters unless a merger replaces this penalty

    @property
    def sort(self) -> Sort:
        return self.mention.sort

    def moved(self, by: int) -> "Ruling":
        mention = self.mention._replace(start=self.mention.start + by, end=self.mention.end + by)
        return replace(
            self, mention=mention, charge=self.charge and (self.charge[0] + by, self.charge[1] + by)
        )


@dataclass
class Rulings:
    of: dict[str | None, list[Ruling]] = field(default_factory=dict)
    used: list[tuple[int, int]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)

    def add(self, names: Names, mentions: Sequence[Mention], ruling: Ruling) -> None:
        """A list as long as the names gives each their own; any other gives all of it to each."""
        respectively = len(mentions) == len(names) > 1
        if 1 < len(mentions) != len(names) > 1:
            self.doubts.append("one clause gives several defendants different penalties")
        for index, name in enumerate(names):
            for mention in mentions[index : index + 1] if respectively else mentions:
                added = replace(ruling, mention=mention, times=mention.times or ruling.times)
                self.of.setdefault(name, []).append(added)

    def latest(self, name: str | None) -> list[Ruling]:
        """Those that later words may still change."""
        return self.of.get(name, [])[-MOST_LOOKED_BACK:]
