"""The seam between the legal systems and everything else."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from functools import cache, cached_property
from importlib import import_module
from importlib.util import find_spec
from itertools import pairwise
from typing import ClassVar, NamedTuple, Self

from lawpipes.grounds import Grounds
from lawpipes.lang.clauses import Order
from lawpipes.lang.detection import LANGUAGES
from lawpipes.lang.mixed import SEVERAL_SYSTEMS, may_mix_systems, system_parts
from lawpipes.lang.tally import LONGEST_PLAUSIBLE_MONTHS
from lawpipes.records import CourtCase, Offence
from lawpipes.rules.findings import Findings
from lawpipes.text.clean import CleanText
from lawpipes.text.mending.garbling import LOST_CHARACTERS, lost_characters
from lawpipes.text.mending.pages import PAGES_OUT_OF_ORDER, after_last_foot

Extent = tuple[int, int]  # a start and an end
SEVERAL_JUDGMENTS = "the text holds several judgments"
MOST_LOST = 0.002  # of a text's characters


class Section(NamedTuple):
    start: int
    end: int
    label: str  # "header", "headnote", "facts", "reasons", "order", "dissenting_opinion" ...
    detail: str = ""  # the judge of an opinion, or the number of an outline item


class Quantity(NamedTuple):
    start: int
    end: int
    value: float
    unit: str | None  # "months", "hours", a currency, or None for a bare count
    consistent: bool = True  # False where digits and their repetition in words differ


class Judgment(ABC):
    """One text as its legal system reads it. Each part is worked out once, when first asked for.

    All offsets are into `text`, the cleaned text; `clean.to_source` turns them into the user's.
    """

    lang: ClassVar[str]  # its folder's name
    jurisdiction: ClassVar[str]  # the ISO 3166 code
    currency: ClassVar[str]
    longest_term: ClassVar[float] = LONGEST_PLAUSIBLE_MONTHS  # that the law allows for one case, in months

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        if cls.__module__.startswith(f"{__package__}."):
            cls.lang = cls.__module__.removeprefix(f"{__package__}.").partition(".")[0]

    def __init__(self, source: str) -> None:
        self.clean = self.clean_up(source)
        self.text = self.clean.text
        self._grounds: dict[str | None, Grounds] = {}

    @staticmethod
    @abstractmethod
    def clean_up(source: str) -> CleanText:
        """Cut what layout and publishers added: wraps, page numbers, marks."""

    @cached_property
    @abstractmethod
    def sentences(self) -> list[tuple[int, int]]:
        """Each sentence's start and end, in order."""

    @cached_property
    @abstractmethod
    def sections(self) -> list[Section]:
        """In order of their starts; an outline's items lie inside their section."""

    @cached_property
    @abstractmethod
    def court_case(self) -> CourtCase: ...

    @cached_property
    @abstractmethod
    def order(self) -> Order: ...

    @abstractmethod
    def offences(self, defendant: str | None) -> list[Offence]:
        """What a defendant named in `order` was convicted of, the main offence first."""

    @cached_property
    def quantities(self) -> list[Quantity]:
        """Every quantity of the text. Optional: `order` needs only its own."""
        raise NotImplementedError(f"{type(self).__name__} lists no quantities outside the order")

    @cached_property
    def text_doubts(self) -> list[str]:
        """Why nothing read from this text is sure: it is damaged, or holds several judgments."""
        several = [SEVERAL_SYSTEMS] if self._systems else [SEVERAL_JUDGMENTS] if self.later_starts else []
        return [*self.clean.doubts, *several, *([LOST_CHARACTERS] if self._has_lost_characters() else [])]

    def _has_lost_characters(self) -> bool:
        """A rare character in a name is often lost. That matters only within the order."""
        lost = lost_characters(self.text)
        if not lost or len(lost) > max(1, len(self.text) * MOST_LOST):
            return bool(lost)
        orders = [section for section in self.sections if section.label == "order"]
        return not orders or any(order.start <= at < order.end for order in orders for at in lost)

    @cached_property
    def _systems(self) -> list[tuple[int, int, str]]:
        """Each legal system's part of the user's text, if there are several."""
        parts = system_parts(self.clean.source) if may_mix_systems(self.clean.mended, self.lang) else []
        return parts if len(parts) > 1 else []

    @cached_property
    def later_starts(self) -> list[int]:
        """Where each judgment but the first starts, in a text that holds several."""
        # Among shuffled pages, a caption after the order is the same judgment's.
        return [] if PAGES_OUT_OF_ORDER in self.clean.doubts else self.find_later_starts(self.clean)

    @staticmethod
    def find_later_starts(clean: CleanText) -> list[int]:
        return []

    @cached_property
    def extents(self) -> list[Extent]:
        """The extent of each judgment in the user's text. Together they cover it."""
        source = self.clean.source
        if not self._systems:
            return list(pairwise([*self._starts_in_source(), len(source)]))
        starts = [
            start + later
            for start, end, lang in self._systems
            for later in judgment_class(lang)(source[start:end])._starts_in_source()
        ]
        return list(pairwise([*starts, len(source)]))

    def _starts_in_source(self) -> list[int]:
        ends = (self.clean.to_source(0, start)[1] for start in self.later_starts)
        return [0, *(after_last_foot(self.clean.source, end) for end in ends)]

    def plea_bargain(self, defendant: str | None) -> bool | None:
        """None in a system that has no such thing."""
        return None

    def articles(self, defendant: str | None) -> list[str]:
        """The articles of the penal code that the court applies to this defendant."""
        return []

    @classmethod  # noqa: B027
    def read_ahead(cls, judgments: Sequence[Self], details: Collection[str]) -> None:
        """Optional: start on the `details` of several judgments at once, where that is quicker."""

    def grounds(self, defendant: str | None) -> Grounds:
        """Unlike the other parts, its evidence is in offsets of the user's text. It needs no order."""
        if defendant not in self._grounds:
            self._grounds[defendant] = self._findings.grounds(defendant)
        return self._grounds[defendant]

    @cached_property
    def _findings(self) -> Findings:
        """Read by the `grounds` module beside the subclass, if the legal system has one."""
        module = f"{type(self).__module__.rpartition('.')[0]}.grounds"
        return import_module(module).read_grounds(self) if find_spec(module) else Findings(self.clean, [], {})


@cache
def judgment_class(lang: str) -> type[Judgment]:
    if lang not in LANGUAGES:
        raise ValueError(f"lawpipes reads {', '.join(LANGUAGES)}, not {lang!r}")
    return import_module(f"{__package__}.{lang}.judgment").JUDGMENT
