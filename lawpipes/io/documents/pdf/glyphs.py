"""Where each glyph of a PDF is printed, as PDFium tells it."""

import ctypes
import math
import threading
import unicodedata
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from itertools import repeat
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray
from pypdfium2 import PdfDocument, PdfiumError, PdfPage, PdfTextPage

from lawpipes.io.documents.lines import FIRST_WIDE_CHARACTER, SPACE, Glyphs, within_columns
from lawpipes.io.limits import ReadError, limit_length

UNKNOWN = "\ufffd"
# A radical that shares its glyph with a character is often stored in its place: 人⺠币 for 人民币, "yuan".
# NFKC restores the Kangxi radicals, but not these.
RADICALS = dict(
    zip(
        "⺎⺒⺓⺟⺠⻁⻄⻅⻆⻉⻋⻑⻓⻔⻘⻙⻚⻛⻜⻝⻢⻣⻤⻥⻦⻧⻨⻩⻫⻬⻭⻮⻯⻰⻱⻲",
        "兀巳幺母民虎西见角贝车長长门青韦页风飞食马骨鬼鱼鸟卤麦黄斉齐歯齿竜龙龜亀",
        strict=True,
    )
)
DIRECTIONS = 24  # rounded, since the lines of a page that went through OCR are not quite parallel
MAX_LETTER_SPACING = 0.5  # of the font size; more is a gap between words
BROKEN_WORD_MARK = 2  # PDFium's code for a hyphen at a line's end
NO_CHARACTER = 0
CHUNK = 4096
# Where the runs of Hebrew letters, hiragana, katakana and Han characters start and stop.
LETTER_EDGES = np.array([0x5D0, 0x5EB, 0x3041, 0x3097, 0x30A1, 0x30FD, 0x4E00, 0xA000], np.uint32)

# PDFium is not safe for threads.
_lock = threading.RLock()


class _SystemFonts(pypdfium2.PdfSysfontBase):  # type: ignore[misc]
    """Loading a stand-in for a Japanese font takes longer than all the reading, which needs no shapes."""

    is_hidden = False

    def MapFont(self, *arguments: Any) -> Any:
        return None if self.is_hidden else super().MapFont(*arguments)

    def GetFont(self, *arguments: Any) -> Any:
        return None if self.is_hidden else super().GetFont(*arguments)


@cache
def _system_fonts() -> _SystemFonts:
    fonts = _SystemFonts(pypdfium2.PdfSysfontBase.SINGLETON)
    fonts.setup()
    return fonts


@contextmanager
def opened(data: bytes, to_draw: bool = False) -> Iterator[PdfDocument]:
    with _lock:
        try:
            document = PdfDocument(data)
        except PdfiumError as error:
            is_locked = error.err_code in (pdfium.FPDF_ERR_PASSWORD, pdfium.FPDF_ERR_SECURITY)
            raise ReadError(f"the PDF is {'locked with a password' if is_locked else 'damaged'}") from error
        _system_fonts().is_hidden = not to_draw
        try:
            yield document
        finally:
            _system_fonts().is_hidden = False
            document.close()


@cache
def _quick(name: str, result: Any = ctypes.c_int) -> Any:
    """One of PDFium's functions, called without checking its arguments or giving up the GIL."""
    return ctypes.PYFUNCTYPE(result)(ctypes.cast(getattr(pdfium, name), ctypes.c_void_p).value or 0)


@cache
def _slots(kind: type, width: int, pointers: int) -> tuple[NDArray[Any], list[list[ctypes.c_void_p]]]:
    """Rows for PDFium to fill, and the addresses of their first cells."""
    rows: NDArray[Any] = np.zeros((CHUNK, width), kind)
    starts = range(rows.ctypes.data, rows.ctypes.data + rows.nbytes, rows.strides[0])
    return rows, [
        [ctypes.c_void_p(start + cell * rows.itemsize) for start in starts] for cell in range(pointers)
    ]


class _Characters:
    """Asks one question of many characters in a loop that Python doesn't run."""

    def __init__(self, text: PdfTextPage) -> None:
        self.handle = repeat(ctypes.cast(text.raw, ctypes.c_void_p))

    def values(self, name: str, indices: list[int], result: Any = ctypes.c_int) -> NDArray[Any]:
        answers = map(_quick(f"FPDFText_{name}", result), self.handle, indices)
        return np.fromiter(answers, result, len(indices))

    def rows(self, name: str, indices: list[int], kind: type, width: int, pointers: int = 1) -> NDArray[Any]:
        rows, addresses = _slots(kind, width, pointers)
        filled = np.empty((len(indices), width))
        for start in range(0, len(indices), CHUNK):
            chunk = indices[start : start + CHUNK]
            deque(map(_quick(f"FPDFText_{name}"), self.handle, chunk, *addresses), maxlen=0)
            filled[start : start + CHUNK] = rows[: len(chunk)]
        return filled


def page_glyphs(page: PdfPage) -> Glyphs:
    """Those in the page's main direction. The rest are a watermark, or a stamp along the margin."""
    _keep_shapeless(ctypes.cast(page.raw, ctypes.c_void_p), "FPDFPage_CountObjects", "FPDFPage_GetObject")
    text = page.get_textpage()
    limit_length(count := text.count_chars())
    characters = _Characters(text)
    everyone = list(range(count))
    codes = _codes(characters, everyone)
    boxes = characters.rows("GetLooseCharBox", everyone, np.float32, 4).view(complex)
    # The spaces and line ends that PDFium guesses have no extent.
    indices = np.flatnonzero((codes != NO_CHARACTER) & ((codes != SPACE) | (boxes[:, 0] != boxes[:, 1])))
    codes, boxes, listed = codes[indices], boxes[indices], indices.tolist()
    if not listed:
        return Glyphs(codes, *np.empty((4, 0)))
    # As complex numbers, a glyph is turned upright by dividing by its direction.
    place = characters.rows("GetCharOrigin", listed, np.float64, 2, 2).view(complex)[:, 0]
    # The characters of one string share their font's size and direction.
    strings = characters.values("GetTextObject", listed, ctypes.c_size_t)
    is_first = np.append(True, strings[1:] != strings[:-1])
    firsts, string = indices[is_first].tolist(), np.cumsum(is_first) - 1
    forward, upward, _ = characters.rows("GetMatrix", firsts, np.float32, 6).view(complex).T
    font_size = characters.values("GetFontSize", firsts, ctypes.c_double)
    # Where a font names no character, PDFium gives the glyph's number, which is seldom that of a letter.
    doubtful = np.flatnonzero(is_first | ~_is_letter(codes))
    codes[doubtful[characters.values("HasUnicodeMapError", indices[doubtful].tolist()) == 1]] = ord(UNKNOWN)
    text.close()
    size = abs(font_size * upward)[string]
    turn = (np.round(np.angle(forward * font_size) / math.tau * DIRECTIONS).astype(int) % DIRECTIONS)[string]
    main = np.bincount(turn).argmax()
    if main:
        direction = np.exp(1j * math.tau * main / DIRECTIONS)
        place, boxes = place / direction, boxes / direction
    if _is_in_columns(codes, place, size):
        top, bottom = np.maximum(*boxes.imag.T), np.minimum(*boxes.imag.T)
        middle = -(top + bottom) / 2
        glyphs = Glyphs(codes, middle - size / 2, middle + size / 2, -boxes.real.mean(axis=1), size)
        return within_columns(glyphs.take(size > 0))
    glyphs = Glyphs(codes, place.real, np.maximum(*boxes.real.T), -place.imag, size)
    _mend_widths(glyphs, ~is_first[1:])
    is_kept = (turn == main) & (size > 0)
    return glyphs if is_kept.all() else glyphs.take(is_kept)


def _keep_shapeless(parent: ctypes.c_void_p, count: str, get: str) -> None:
    """PDFium skips a string that covers no area: a space, or a character in a font that it hasn't got.

    Drawn with a pen, each covers some.
    """
    bounds = (ctypes.c_float * 4)()
    edges = [ctypes.byref(bounds, index * ctypes.sizeof(ctypes.c_float)) for index in range(4)]
    get_item, get_type = _quick(get, ctypes.c_void_p), _quick("FPDFPageObj_GetType")
    get_bounds, set_mode = _quick("FPDFPageObj_GetBounds"), _quick("FPDFTextObj_SetTextRenderMode")
    measure_anew, unchanged = _quick("FPDFPageObj_TransformF"), ctypes.byref(pdfium.FS_MATRIX(1, 0, 0, 1))
    for item in map(ctypes.c_void_p, map(get_item, repeat(parent), range(_quick(count)(parent)))):
        if (kind := get_type(item)) == pdfium.FPDF_PAGEOBJ_FORM:
            _keep_shapeless(item, "FPDFFormObj_CountObjects", "FPDFFormObj_GetObject")
        elif kind == pdfium.FPDF_PAGEOBJ_TEXT and get_bounds(item, *edges) and bounds[2] - bounds[0] < 0.1:
            set_mode(item, pdfium.FPDF_TEXTRENDERMODE_STROKE)
            _quick("FPDFPageObj_SetStrokeWidth")(item, ctypes.c_float(1))
            measure_anew(item, unchanged)


def _codes(characters: _Characters, indices: list[int]) -> NDArray[np.uint32]:
    stored = characters.values("GetUnicode", indices, ctypes.c_uint32)
    # A rare kanji comes in two halves.
    halves = np.flatnonzero((stored[:-1] >> 10 == 0xD800 >> 10) & (stored[1:] >> 10 == 0xDC00 >> 10))
    if len(halves):
        stored[halves] = 0x10000 + ((stored[halves] & 0x3FF) << 10) + (stored[halves + 1] & 0x3FF)
    codes, others = stored.copy(), np.flatnonzero(~_is_letter(stored))
    codes[others] = list(map(_character, stored[others].tolist()))
    codes[halves + 1] = NO_CHARACTER
    marks = np.flatnonzero(stored == BROKEN_WORD_MARK)
    codes[marks[characters.values("IsHyphen", marks.tolist()) == 1]] = ord("-")
    return codes


def _is_letter(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
    return np.searchsorted(LETTER_EDGES, codes, "right") & 1 == 1


@lru_cache(maxsize=20_000)
def _character(code: int) -> int:
    """What a glyph stands for, without vowel points, which print on no place of their own."""
    char = chr(code) if code <= 0x10FFFF else UNKNOWN
    if unicodedata.category(char) in ("Cc", "Co", "Cs"):
        return SPACE if char in "\t\r\n" else ord(UNKNOWN)
    if "\ufe10" <= char <= "\ufe19" or "\ufe30" <= char <= "\ufe48":  # punctuation for vertical columns
        return int(unicodedata.decomposition(char).rpartition(" ")[2] or f"{code:x}", 16)
    if "\ufb1d" <= char <= "\ufb4f" or "\u2f00" <= char <= "\u2fdf" or char == "\xa0":
        char = unicodedata.normalize("NFKC", char)[0]  # Hebrew presentation forms; Kangxi radicals
    char = RADICALS.get(char, char).replace("\xad", "-")
    return NO_CHARACTER if unicodedata.category(char) in ("Mn", "Cf") else ord(char)


def _is_in_columns(codes: NDArray[np.uint32], place: NDArray[Any], size: NDArray[Any]) -> bool:
    """Most characters are Japanese or Chinese, and stand just below the one before."""
    step = np.diff(place)
    is_below = (abs(step.real) < size[1:] / 4) & (-step.imag > size[1:] / 2) & (-step.imag < 2 * size[1:])
    return bool(np.count_nonzero(is_below & (codes[1:] >= FIRST_WIDE_CHARACTER)) > len(step) / 2)


def _mend_widths(glyphs: Glyphs, follows: NDArray[np.bool_]) -> None:
    """Within one string, ligatures are shared out, and even letter spacing makes no gaps."""
    codes, left, right, _, size = glyphs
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
