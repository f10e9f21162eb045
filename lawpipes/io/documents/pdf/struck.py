"""Text with a line drawn through it, which a court has deleted."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from lawpipes.io.documents.lines import Line, Page
from lawpipes.io.documents.pdf.drawings import Box
from lawpipes.io.documents.pdf.glyphs import Setting

# Distances, in parts of the font size.
MIDDLE = 0.33  # above the baseline
TOLERANCE = 0.2  # an underline lies further off
OVERHANG = 1.0  # a rule that reaches further past the text is a border, or part of the paper

Strokes = dict[int, list[tuple[float, float]]]  # by the index of the line: where each starts and ends


def strokes_through(page: Page, rules: Sequence[Box], setting: Setting) -> Strokes:
    strokes: Strokes = {}
    if not page or not rules:
        return strokes
    lift = 0 if setting.is_in_columns else MIDDLE
    tops = [line.baseline - (lift + TOLERANCE) * line.size for line in page]
    for start, end, level in _turned(rules, setting):
        line = page[index := max(0, bisect(tops, level) - 1)]
        if (
            0 <= level - tops[index] <= 2 * TOLERANCE * line.size
            and line.left[0] - OVERHANG * line.size < start < line.right[-1]
            and line.left[0] < end < line.right[-1] + OVERHANG * line.size
        ):
            strokes.setdefault(index, []).append((start, end))
    return strokes


def _turned(rules: Sequence[Box], setting: Setting) -> Iterator[tuple[float, float, float]]:
    """Those that run along the lines, measured as their glyphs are."""
    for left, bottom, right, top in rules:
        one, other = complex(left, bottom) / setting.direction, complex(right, top) / setting.direction
        if setting.is_in_columns:
            one, other = one * 1j, other * 1j
        if abs((one - other).real) > abs((one - other).imag) / 4:
            yield min(one.real, other.real), max(one.real, other.real), -(one + other).imag / 2


def without_struck(page: Page, strokes: Strokes) -> Page:
    """Each of its characters must have been measured."""
    return [kept for index, line in enumerate(page) for kept in _unstruck(line, strokes.get(index, []))]


def _unstruck(line: Line, strokes: Sequence[tuple[float, float]]) -> Page:
    middles, is_kept = (line.left + line.right) / 2, np.ones(len(line.left), bool)
    is_inked = np.array([not char.isspace() for char in line.printed])
    for start, end in strokes:
        is_under = (start < middles) & (middles < end)
        if (is_under & is_inked).any():  # or it is a dash, or a blank to fill in
            is_kept &= ~is_under
    printed = "".join(compress(line.printed, is_kept))
    return replace(line, printed=printed, left=line.left[is_kept], right=line.right[is_kept]).part(
        0, len(printed)
    )
