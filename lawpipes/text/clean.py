"""Text without its layout noise, and the way back to the user's offsets."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping


class CleanText:
    """`source` with the `noise` extents cut out and look-alike characters unified.

    `noise` is in text order and may overlap. Each look-alike is replaced by a string of its own length.
    """

    def __init__(
        self, source: str, noise: Iterable[tuple[int, int]] = (), lookalikes: Mapping[str, str] | None = None
    ) -> None:
        self.source = source
        self.cuts: list[int] = []  # where each cut lies in `text`
        self._resumes = [0]  # where `source` resumes after each cut
        self._shifts = [0]  # how many characters were cut up to there
        pieces = []
        for start, end in noise:
            position = self._resumes[-1]
            if end <= max(start, position):
                continue
            start = max(start, position)
            pieces.append(source[position:start])
            self.cuts.append(start - self._shifts[-1])
            self._resumes.append(end)
            self._shifts.append(self._shifts[-1] + end - start)
        pieces.append(source[self._resumes[-1] :])
        self.text = "".join(pieces)
        # Several times faster than str.translate outside ASCII.
        for lookalike, plain in (lookalikes or {}).items():
            self.text = self.text.replace(lookalike, plain)

    def to_source(self, start: int, end: int) -> tuple[int, int]:
        """The extent of `source` behind `text[start:end]`, without the noise at its edges."""
        source_start = start + self._shifts[bisect_right(self.cuts, start)]
        return source_start, max(source_start, end + self._shifts[bisect_left(self.cuts, end)])

    def starts_in_source(self, starts: Iterable[int]) -> list[int]:
        """As `to_source`, for many starts."""
        cuts, shifts = self.cuts, self._shifts
        return [start + shifts[bisect_right(cuts, start)] for start in starts]

    def from_source(self, offset: int) -> int:
        """The offset in `text` of `source[offset]`, or of the next character that was kept."""
        cuts_before = bisect_right(self._resumes, offset) - 1
        position = offset - self._shifts[cuts_before]
        return min(position, self.cuts[cuts_before]) if cuts_before < len(self.cuts) else position
