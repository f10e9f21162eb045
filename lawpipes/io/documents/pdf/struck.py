"""Text with a line drawn through it, which a court has deleted."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import compress

import numpy as np

from lawpipes.io.documents.lines import SPACE, Glyphs, Line, Numbers, Page
from lawpipes.io.documents.pdf.drawings import Drawings
from lawpipes.io.documents.pdf.glyphs import Setting
from lawpipes.io.documents.pdf.library import Indices

# Distances, in parts of the font size.
MIDDLE = 0.33  # above the baseline
TOLERANCE = 0.2  # an underline lies further off
OVERHANG = 1.0  # a rule that reaches further past the text is a border, or part of the paper
CORNER = 1.0  # in points: rules that come so close are joined

Strokes = dict[int, list[tuple[float, float]]]  # by the index of the line: where each starts and ends


def strokes_through(glyphs: Glyphs, rows: Indices, drawings: Drawings, setting: Setting) -> Strokes:
    """For one page. Each glyph's own height counts, since the cells or fonts of one row may differ in it."""
    strokes: Strokes = {}
    codes, left, right, baseline, size, _ = glyphs
    is_inked = codes != SPACE
    middles = baseline - (0 if setting.is_in_columns else MIDDLE) * size
    boxes = _turned(drawings, setting)
    is_along = boxes[:, 1] - boxes[:, 0] > (boxes[:, 3] - boxes[:, 2]) / 4
    for number in np.flatnonzero(is_along).tolist():
        start, end, top, bottom = boxes[number].tolist()
        is_level = abs(middles - (top + bottom) / 2) <= TOLERANCE * size
        if not is_level.any():
            continue
        spanned = is_inked * (np.minimum(right, end) - np.maximum(left, start)).clip(0)
        for row in set(rows[is_level & (spanned > 0)].tolist()):
            own = np.flatnonzero(is_inked & (rows == row))
            reach = OVERHANG * size[own].max()
            if (
                np.average(is_level[own], weights=spanned[own]) > 1 / 2  # an underline may cross a subscript
                and left[own[0]] - reach < start
                and end < right[own[-1]] + reach
                and not _is_border(boxes[number], boxes[~is_along])
                and drawings.is_seen(number)
            ):
                lines_above = len(np.unique(rows[is_inked & (rows < row)]))
                strokes.setdefault(lines_above, []).append((start, end))
    return strokes


def _turned(drawings: Drawings, setting: Setting) -> Numbers:
    """Each rule's start, end, top and bottom, measured as the glyphs are."""
    corners = (
        np.array(drawings.rules).view(complex) / setting.direction * (1j if setting.is_in_columns else 1)
    )
    return np.hstack([np.sort(corners.real), np.sort(-corners.imag)])


def _is_border(rule: Numbers, across: Numbers) -> bool:
    """That of a table or a frame ends in another on both sides."""
    start, end, top, bottom = rule
    near = across[(across[:, 2] - CORNER < bottom) & (across[:, 3] + CORNER > top)]
    return all(((near[:, 0] - CORNER < tip) & (tip < near[:, 1] + CORNER)).any() for tip in (start, end))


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
