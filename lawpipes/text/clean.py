"""Text without its damage and layout noise, and the way back to the user's offsets."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Mapping
from itertools import pairwise
from typing import NamedTuple

Edit = tuple[int, int, str]  # a start, an end, and what replaces the text between them


class _Step(NamedTuple):
    """Where each edit of one rewriting lay before it, and lies after it."""

    old_starts: list[int]
    old_ends: list[int]
    new_starts: list[int]
    new_ends: list[int]

    def start_before(self, offset: int) -> int:
        edit = bisect_right(self.new_starts, offset) - 1
        if edit < 0:
            return offset
        beyond = offset - self.new_ends[edit]
        return self.old_starts[edit] if beyond < 0 else self.old_ends[edit] + beyond

    def end_before(self, offset: int) -> int:
        edit = bisect_left(self.new_starts, offset) - 1
        return offset if edit < 0 else self.old_ends[edit] + max(0, offset - self.new_ends[edit])

    def start_after(self, offset: int) -> int:
        return _Step(self.new_starts, self.new_ends, self.old_starts, self.old_ends).start_before(offset)


class Draft:
    """A text while it is mended. Each rewriting is kept, so that offsets lead back to `source`."""

    def __init__(self, source: str) -> None:
        self.source = self.text = source
        self.steps: list[_Step] = []
        self.doubts: list[str] = []  # what could not be mended

    def rewrite(self, edits: Iterable[Edit]) -> bool:
        """Apply `edits`, which are in text order. One that overlaps an earlier one is left out."""
        if not (edits := list(edits)):
            return False
        text, step = self.text, _Step([], [], [], [])
        pieces: list[str] = []
        position = length = 0
        for start, end, replacement in edits:
            if start < position:
                continue
            pieces += (text[position:start], replacement)
            length += start - position
            step.old_starts.append(start)
            step.old_ends.append(position := end)
            step.new_starts.append(length)
            step.new_ends.append(length := length + len(replacement))
        self.text = "".join([*pieces, text[position:]])
        self.steps.append(step)
        return True

    def sub(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str] = "") -> bool:
        """As `re.sub`, and says whether the text changed."""
        matches = pattern.finditer(self.text)
        if isinstance(replacement, str):
            return self.rewrite([(*match.span(), replacement) for match in matches])
        return self.rewrite((*m.span(), new) for m in matches if (new := replacement(m)) != m[0])

    def swap(self, lookalikes: Mapping[str, str]) -> None:
        """Replace each look-alike by a string of its own length, which moves no offset."""
        # Several times faster than str.translate outside ASCII.
        for lookalike, plain in lookalikes.items():
            self.text = self.text.replace(lookalike, plain)


class CleanText:
    """A text with the `noise` extents cut out and look-alike characters unified.

    There are three texts: the user's `source`; `mended`, which still has its lines, spaces and script;
    and `text`. `noise` lies in `mended`, is in text order and may overlap.
    """

    def __init__(
        self,
        source: str | Draft,
        noise: Iterable[tuple[int, int]] = (),
        lookalikes: Mapping[str, str] | None = None,
    ) -> None:
        draft = Draft(source) if isinstance(source, str) else source
        self.source, self.mended, self.doubts = draft.source, draft.text, draft.doubts
        self._steps = draft.steps
        self.cuts: list[int] = []  # where each cut lies in `text`
        self._resumes = [0]  # where `mended` resumes after each cut
        self._shifts = [0]  # how many characters were cut up to there
        pieces = []
        position = shift = 0
        for start, end in noise:
            if start < position:
                start = position
            if end <= start:
                continue
            pieces.append(self.mended[position:start])
            self.cuts.append(start - shift)
            self._resumes.append(position := end)
            self._shifts.append(shift := shift + end - start)
        kept = Draft("".join(pieces) + self.mended[position:])
        kept.swap(lookalikes or {})
        self.text = kept.text

    def to_mended(self, start: int, end: int) -> tuple[int, int]:
        """The extent of `mended` behind `text[start:end]`, without the noise at its edges."""
        mended_start = start + self._shifts[bisect_right(self.cuts, start)]
        return mended_start, max(mended_start, end + self._shifts[bisect_left(self.cuts, end)])

    def to_source(self, start: int, end: int) -> tuple[int, int]:
        """The extent of `source` behind `text[start:end]`, without the noise at its edges."""
        start, end = self.to_mended(start, end)
        for step in reversed(self._steps):
            start, end = step.start_before(start), step.end_before(end)
        return start, max(start, end)

    def starts_in_source(self, starts: Iterable[int]) -> list[int]:
        """As `to_source`, for many starts."""
        cuts, shifts = self.cuts, self._shifts
        found = [start + shifts[bisect_right(cuts, start)] for start in starts]
        for step in reversed(self._steps):
            found = list(map(step.start_before, found))
        return found

    def from_mended(self, offset: int) -> int:
        """The offset in `text` of `mended[offset]`, or of the next character that was kept."""
        cuts_before = bisect_right(self._resumes, offset) - 1
        position = offset - self._shifts[cuts_before]
        return min(position, self.cuts[cuts_before]) if cuts_before < len(self.cuts) else position

    def from_source(self, offset: int) -> int:
        """As `from_mended`, for an offset in `source`."""
        for step in self._steps:
            offset = step.start_after(offset)
        return self.from_mended(offset)

    def as_written(self, start: int, end: int) -> str:
        """`text[start:end]` in the writer's own characters, so that no look-alike alters a name."""
        bounds = [start, *self.cuts[bisect_right(self.cuts, start) : bisect_left(self.cuts, end)], end]
        return "".join(self.mended[slice(*self.to_mended(*piece))] for piece in pairwise(bounds))

    def gap_at(self, offset: int) -> str:
        """The noise that was cut just before `text[offset]`."""
        return self.mended[self.to_mended(0, offset)[1] if offset else 0 : self.to_mended(offset, offset)[0]]
