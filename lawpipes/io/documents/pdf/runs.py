"""Japanese and Chinese are set evenly, so of a run of such letters in one string only the ends are measured.

One glyph then stands for all but the run's first letter, until the lines are built.
"""

import ctypes

import numpy as np
from numpy.typing import NDArray

from lawpipes.io.documents.lines import FIRST_WIDE_CHARACTER, SAME_LINE, Glyphs
from lawpipes.io.documents.pdf.codes import NO_CHARACTER, is_letter
from lawpipes.io.documents.pdf.library import Characters, Indices

FIRST_STAND_IN = 0x100000  # for private use, and so in no text that we give
MOST_CHARACTERS = 3 * 0xFFFE  # whose runs have a stand-in each
# Distances, in parts of the font size.
WIDEST_PITCH = 1.4  # more may be a gap between words
NARROWEST_PITCH = 0.6
KERNING = 0.6  # a bracket or a comma may give up its empty half


class Runs:
    def __init__(self, characters: Characters, codes: NDArray[np.uint32], abridge: bool) -> None:
        self.codes = codes
        self.letters: dict[int, str] = {}  # by their stand-in
        self.uneven: set[int] = set()  # pages
        self.strings = np.zeros(len(codes), np.intp)  # the string that each measured character is in

        def ask(indices: Indices) -> None:
            self.strings[indices] = characters.values("GetTextObject", indices, ctypes.c_ssize_t)

        is_wide = (codes >= FIRST_WIDE_CHARACTER) & (abridge and len(codes) <= MOST_CHARACTERS)
        is_wide[is_wide] = is_letter(codes[is_wide])
        self.is_inner = np.zeros(len(codes), bool)
        self.is_inner[1:-1] = is_wide[:-2] & is_wide[1:-1] & is_wide[2:]
        ask(np.flatnonzero(~self.is_inner & (codes != NO_CHARACTER)))
        first, before_last = np.flatnonzero(np.diff(self.is_inner)).reshape(-1, 2).T
        is_mixed = np.repeat(self.strings[first] != self.strings[before_last + 1], before_last - first)
        ask(mixed := np.flatnonzero(self.is_inner)[is_mixed])
        self.is_inner[mixed] = self.strings[mixed - 1] == self.strings[mixed + 1]

    def counts(self, measured: Indices) -> Indices:
        """How many characters each of the measured stands for."""
        return np.where(self.is_inner[measured - 1], np.diff(measured, prepend=0), 1)

    def stand_in(self, glyphs: Glyphs, measured: Indices, counts: Indices) -> None:
        """Stretch each run's last glyph back to its first."""
        codes, left, right, baseline, size, page = glyphs
        if not len(last := np.flatnonzero(counts > 1)):
            return
        pitch = (left[last] - left[last - 1]) / counts[last] / size[last]
        is_level = abs(baseline[last] - baseline[last - 1]) < SAME_LINE * size[last]
        is_named = is_letter(codes[last - 1])
        is_even = is_level & is_named & (pitch > NARROWEST_PITCH) & (pitch < WIDEST_PITCH)
        self.uneven = set(page[last[~is_even]].tolist())
        text = self.codes.astype("<u4").tobytes().decode("utf-32-le", "replace")
        extents = map(slice, (measured[last - 1] + 1).tolist(), (measured[last] + 1).tolist())
        self.letters = dict(enumerate(map(text.__getitem__, extents), FIRST_STAND_IN))
        codes[last], left[last] = list(self.letters), right[last - 1]

    def unsure_pages(self, glyphs: Glyphs, rows: Indices) -> set[int]:
        """Where a run is uneven, or something is printed over it. Each glyph there must be measured."""
        if not self.letters:
            return set()
        codes, left, right, _, size, page = glyphs
        is_covered = (rows[1:] == rows[:-1]) & (left[1:] < right[:-1] - KERNING * size[:-1])
        return self.uneven.union(page[:-1][is_covered & (codes[:-1] >= FIRST_STAND_IN)].tolist())
