"""What character each glyph of a PDF stands for."""

import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lawpipes.io.documents.lines import SPACE
from lawpipes.io.documents.pdf.library import Characters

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
BROKEN_WORD_MARK = 2  # PDFium's code for a hyphen at a line's end
NO_CHARACTER = 0
# Where each range starts and stops: Hebrew letters, 、。, 「」『』, hiragana, katakana, Han characters,
# and full-width digits, letters and punctuation.
LETTER_EDGES = np.array(
    [
        0x5D0,
        0x5EB,
        0x3001,
        0x3003,
        0x300C,
        0x3010,
        0x3041,
        0x3097,
        0x30A1,
        0x30FD,
        0x4E00,
        0xA000,
        0xFF08,
        0xFF5B,
    ],
    np.uint32,
)


def character_codes(characters: Characters) -> NDArray[np.uint32]:
    stored = characters.stored()
    codes, others = stored.copy(), np.flatnonzero(~is_letter(stored))
    rare = stored[others]
    following = stored.take(others + 1, mode="clip")
    # A rare kanji comes in two halves.
    is_half = (rare >> 10 == 0xD800 >> 10) & (following >> 10 == 0xDC00 >> 10)
    rare[is_half] = 0x10000 + ((rare[is_half] & 0x3FF) << 10) + (following[is_half] & 0x3FF)
    codes[others] = list(map(_character, rare.tolist()))
    line_ends = others[(rare == ord("\r")) & (following == ord("\n"))]  # which PDFium guesses
    codes[others[is_half] + 1] = codes[line_ends] = codes[line_ends + 1] = NO_CHARACTER
    marks = others[rare == BROKEN_WORD_MARK]
    codes[marks[characters.values("IsHyphen", marks) == 1]] = ord("-")
    return codes


def is_letter(codes: NDArray[np.uint32]) -> NDArray[np.bool_]:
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
