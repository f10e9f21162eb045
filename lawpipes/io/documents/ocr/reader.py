"""Finds a scanned page's script and the way up, and lays its words out in lines."""

from typing import NamedTuple

import numpy as np
from PIL.Image import Image

from lawpipes.io.documents.lines import SAME_LINE, Glyphs, Page, codes_of, lines_of, within_columns
from lawpipes.io.documents.ocr.engines import Engine, Word, han_words, has_tesseract, hebrew_words
from lawpipes.io.documents.ocr.pictures import is_blank, sample, straightened
from lawpipes.io.parsed import Progress

PAGE_HEIGHT = 842  # points, in which the layout measures
# Mean confidence: enough to look no further, and the least at which a page is kept.
SURE: dict[Engine, float] = {hebrew_words: 0.75, han_words: 0.9}
LEGIBLE: dict[Engine, float] = {hebrew_words: 0.55, han_words: 0.75}


class Setting(NamedTuple):
    engine: Engine
    turn: int  # degrees, anticlockwise; a quarter lays vertical columns down as lines


class PageReader:
    """Keeps its setting from page to page, for as long as that reads well."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.setting: Setting | None = None

    def read(self, picture: Image) -> Page:
        """No lines if it is blank or illegible."""
        self.progress()
        if is_blank(picture):
            return []
        picture, has_columns = straightened(picture)
        readings = {self.setting: self._words(picture, self.setting)} if self.setting else {}
        if not self.setting or _confidence(readings[self.setting]) < SURE[self.setting.engine]:
            chosen = self._choose(picture, has_columns)
            readings[chosen] = readings.get(chosen) or self._words(picture, chosen)
        setting = max(readings, key=lambda setting: _confidence(readings[setting]) - SURE[setting.engine])
        if _confidence(readings[setting]) < LEGIBLE[setting.engine]:
            return []
        self.setting = setting
        glyphs = _glyphs(readings[setting], PAGE_HEIGHT / max(picture.size))
        if setting == Setting(han_words, 90):
            glyphs = glyphs.take(within_columns(glyphs))
        return lines_of(glyphs)

    def _words(self, picture: Image, setting: Setting) -> list[Word]:
        self.progress()
        return setting.engine(picture.rotate(setting.turn, expand=True))

    def _choose(self, picture: Image, has_columns: bool) -> Setting:
        """The first setting that is sure of a few lines, or else the surest."""
        margins: dict[Setting, float] = {}
        for turn in (90, 270, 0, 180) if has_columns else (0, 180, 90, 270):
            lines = sample(picture.rotate(turn, expand=True))
            for engine in (hebrew_words, han_words) if has_tesseract() else (han_words,):
                margin = _confidence(self._words(lines, Setting(engine, 0))) - SURE[engine]
                if margin >= 0:
                    return Setting(engine, turn)
                margins[Setting(engine, turn)] = margin
        return max(margins, key=margins.__getitem__)


def _confidence(words: list[Word]) -> float:
    letters = sum(len(word.printed) for word in words)
    return sum(word.confidence * len(word.printed) for word in words) / letters if letters else 0


def _glyphs(words: list[Word], scale: float) -> Glyphs:
    """A word's characters and a space are spread over it. Boxes may overlap, but words must not mix."""
    lengths = [len(word.printed) + 1 for word in words]
    edges = [np.linspace(word.left, _right_edge(word, words), len(word.printed) + 2) for word in words]
    return Glyphs(
        codes_of("".join(f"{word.printed} " for word in words)),
        scale * np.concatenate([edge[:-1] for edge in edges]),
        scale * np.concatenate([edge[1:] for edge in edges]),
        scale * np.repeat([word.middle for word in words], lengths),
        scale * np.repeat([word.size for word in words], lengths),
        np.zeros(sum(lengths), np.intp),
    )


def _right_edge(word: Word, words: list[Word]) -> float:
    beside = (other for other in words if abs(other.middle - word.middle) < SAME_LINE * word.size)
    return min([word.right, *(other.left for other in beside if other.left > word.left)])
