"""What a legal system tells the summarizer about a judgment."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import groupby
from types import ModuleType
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang import optional_module
from lawpipes.lang.judgment import Judgment, Section


@dataclass
class Candidates:
    """The sentences that may be in a summary: the court's reasons, without separate opinions or headnotes.

    Offsets are into the user's text. The first fields have a row for each sentence.
    """

    extents: list[tuple[int, int]]
    texts: list[str]
    wordings: list[str]  # the texts without what varies by chance: old spelling, numbers, citations
    in_opinion: list[bool]
    cues: NDArray[np.bool_]  # which landmarks of a judgment's argument the sentence is
    traits: NDArray[np.float32]  # other counts and flags, of the sentence or of its judgment
    roles: list[str]  # whose words it reports: "facts", "claims", "court_below"; else ""
    # Of the judgment as a whole:
    outcome: str | None
    opinions: str  # the separate opinions, which argue about what the court held
    # What the court says of its own judgment. No model reads these.
    marked: list[int]  # the rows that its markers point to
    headnote: list[str]  # the wordings of its printed summary

    def passages(self) -> Iterator[Section]:
        """The runs of sentences that share a role."""
        for role, group in groupby(range(len(self.roles)), self.roles.__getitem__):
            if role:
                rows = list(group)
                yield Section(self.extents[rows[0]][0], self.extents[rows[-1]][1], role)


class Choice(NamedTuple):
    """A judgment's sentences, weighed, and its summary. Offsets are into the user's text."""

    extents: list[tuple[int, int]]
    importances: list[float]
    chosen: dict[int, str]  # the summary's rows, in order, and what each tells, where that is known


def unwrapped(judgment: Judgment, start: int, end: int) -> str:
    """A stretch of the user's text, in the user's own characters, without wraps and page numbers."""
    clean = judgment.clean
    return clean.as_written(clean.from_source(start), clean.from_source(end))


def candidate_reader(lang: str) -> Callable[[Judgment, bool], Candidates]:
    """A legal system that can be summarized has a `summary` module that exports `read_candidates`.

    Its second argument lets the separate opinions' sentences in too.
    """
    return _module(lang).read_candidates


def rule_summarizer(lang: str) -> Callable[[Judgment], Choice | None]:
    """The module may export `summarize_by_rules` too, for courts that mark no key sentences.

    It gives None for the other courts' judgments.
    """
    return getattr(_module(lang), "summarize_by_rules", lambda judgment: None)


def _module(lang: str) -> ModuleType:
    return optional_module(lang, "summary", "cannot summarize judgments in")
