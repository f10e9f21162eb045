"""Where each glyph of a PDF is printed, as PDFium tells it."""

import ctypes
import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.io.documents.lines import FIRST_WIDE_CHARACTER, SPACE, Glyphs, within_columns
from lawpipes.io.documents.pdf.codes import NO_CHARACTER, UNKNOWN, character_codes, is_letter
from lawpipes.io.documents.pdf.library import Characters, Indices
from lawpipes.io.documents.pdf.runs import Runs

DIRECTIONS = 24  # rounded, since the lines of a page that went through OCR are not quite parallel
MAX_LETTER_SPACING = 0.5  # of the font size; more is a gap between words


class Setting(NamedTuple):
    """How a page's lines run."""

    direction: complex = 1
    is_in_columns: bool = False


def measured_glyphs(characters: Characters, abridge: bool) -> tuple[Glyphs, list[Setting], Runs]:
    """Those in each page's main direction. The rest are a watermark, or a stamp along the margin."""
    pages = len(characters.handles)
    codes = character_codes(characters)
    runs = Runs(characters, codes, abridge)
    indices = np.flatnonzero((codes != NO_CHARACTER) & ~runs.is_inner)
    boxes = characters.rows("GetLooseCharBox", indices, np.float32, 4).view(complex)
    # The spaces that PDFium guesses have no extent.
    is_printed = (codes[indices] != SPACE) | (boxes[:, 0] != boxes[:, 1])
    indices, boxes = indices[is_printed], boxes[is_printed]
    codes, page, counts = codes[indices], characters.page[indices], runs.counts(indices)
    # As complex numbers, a glyph is turned upright by dividing by its direction.
    place = characters.rows("GetCharOrigin", indices, np.float64, 2, 2).view(complex)[:, 0]
    # The characters of one string share their font's size and direction.
    is_first = np.diff(runs.strings[indices], prepend=-1) != 0
    firsts, string = indices[is_first], np.cumsum(is_first) - 1
    forward, upward, _ = characters.rows("GetMatrix", firsts, np.float32, 6).view(complex).T
    font_size = characters.values("GetFontSize", firsts, ctypes.c_double)
    # Where a font names no character, PDFium gives the glyph's number, which is seldom that of a letter.
    doubtful = np.flatnonzero(is_first | ~is_letter(codes))
    codes[doubtful[characters.values("HasUnicodeMapError", indices[doubtful]) == 1]] = ord(UNKNOWN)
    size = abs(font_size * upward)[string]
    turn = (np.round(np.angle(forward * font_size) / math.tau * DIRECTIONS).astype(int) % DIRECTIONS)[string]
    votes = np.bincount(page * DIRECTIONS + turn, counts, pages * DIRECTIONS)
    main = votes.reshape(pages, DIRECTIONS).argmax(axis=1)
    direction = np.exp(1j * math.tau * main / DIRECTIONS)
    if main.any():
        place, boxes = place / direction[page], boxes / direction[page, None]
    in_columns = _are_in_columns(codes, place, size, counts, page, pages)
    glyphs = Glyphs(codes, place.real.copy(), np.maximum(*boxes.real.T), -place.imag, size, page)
    _mend_widths(glyphs, ~is_first[1:])
    is_kept = (turn == main[page]) & (size > 0)
    for number in np.flatnonzero(in_columns):
        own = slice(*np.searchsorted(page, [number, number + 1]))
        middle = -boxes[own].imag.mean(axis=1)
        glyphs.left[own], glyphs.right[own] = middle - size[own] / 2, middle + size[own] / 2
        glyphs.baseline[own] = -boxes[own].real.mean(axis=1)
        is_kept[own] = (size[own] > 0) & within_columns(glyphs.take(own))
    runs.stand_in(glyphs, indices, counts)
    return glyphs.take(is_kept), list(map(Setting, direction.tolist(), in_columns.tolist())), runs


def _are_in_columns(
    codes: NDArray[np.uint32],
    place: NDArray[Any],
    size: NDArray[Any],
    counts: Indices,
    page: Indices,
    pages: int,
) -> NDArray[np.bool_]:
    """Most of a page's characters are Japanese or Chinese, and stand just below the one before."""
    step = np.diff(place) / counts[1:]
    is_below = (abs(step.real) < size[1:] / 4) & (-step.imag > size[1:] / 2) & (-step.imag < 2 * size[1:])
    steps = counts[1:] * (page[1:] == page[:-1])
    below = np.bincount(page[1:], steps * (is_below & (codes[1:] >= FIRST_WIDE_CHARACTER)), pages)
    return below > np.bincount(page[1:], steps, pages) / 2


def _mend_widths(glyphs: Glyphs, follows: NDArray[np.bool_]) -> None:
    """Within one string, ligatures are shared out, and even letter spacing makes no gaps."""
    codes, left, right, _, size, _ = glyphs
    step = np.diff(left)
    is_latin = (codes >= ord("a")) & (codes <= ord("z"))
    pieces = np.flatnonzero(follows & (step == 0) & is_latin[1:] & is_latin[:-1])
    right[pieces] = left[pieces + 1] = (left[pieces] + right[pieces]) / 2
    # Hebrew comes from right to left.
    lefter = np.arange(len(step)) + (step < 0)
    gap = np.maximum(left[1:], left[:-1]) - right[lefter]
    is_spaced = follows & (gap > 0) & (gap < MAX_LETTER_SPACING * size[1:])
    is_even = is_spaced[1:] & is_spaced[:-1] & (abs(np.diff(gap)) < size[2:] / 10)
    spaced = np.flatnonzero(np.append(is_even, False) | np.append(False, is_even)) if len(step) else pieces
    right[lefter[spaced]] += gap[spaced]
