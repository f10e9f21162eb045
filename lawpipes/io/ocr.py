"""The lines on a scanned page, read by Tesseract. Pillow, from the `ocr` extra, is imported on first use."""

import math
import os
import shutil
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.util import find_spec
from io import BytesIO
from itertools import groupby
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from lawpipes.io.hebrew import printed_order
from lawpipes.io.layout import running_text
from lawpipes.io.limits import MAX_OCR_PAGES, MAX_PIXELS, OCR_PAGE_SECONDS, ReadError
from lawpipes.io.lines import Line, Page
from lawpipes.io.parsed import Parsed, Progress, page_list

if TYPE_CHECKING:
    from PIL.Image import Image as Image

INSTALL = (
    'to read it by OCR, run pip install "lawpipes[ocr]" and install Tesseract with its languages '
    "(Debian, Ubuntu: apt install tesseract-ocr-{heb,jpn,jpn-vert,chi-sim,chi-tra}; "
    "macOS: brew install tesseract-lang; Windows: winget install -i UB-Mannheim.TesseractOCR)"
)
HEBREW_MODEL, VERTICAL_MODEL = "heb", "jpn_vert"
MODELS = (HEBREW_MODEL, "jpn", "chi_sim", "chi_tra")
DPI = 300
LONGEST_SIDE = 3600  # pixels; A4 at 300 dpi
PAGE_HEIGHT = 842  # points; the layout's distances are in these
SKETCH_SIDE = 900  # pixels, to measure a page's skew and find its lines
SKEWS = np.arange(-5, 5.01, 0.1)  # degrees
SAMPLE_SHARE = 0.12  # of the page, to try each model on
MIN_INK = 0.0005  # of a page that is not blank
# Tesseract's confidence, from 0 to 100.
SURE = 80
LEGIBLE = 55


class MissingEngineError(ReadError):
    pass


class Word(NamedTuple):
    line: tuple[str, ...]
    left: int
    top: int
    width: int
    height: int
    confidence: float
    text: str


class Setting(NamedTuple):
    model: str
    turn: int  # degrees


def _program() -> str | None:
    """Its Windows installer leaves PATH alone."""
    installed = os.path.join(os.environ.get("PROGRAMFILES", os.sep), "Tesseract-OCR")
    return shutil.which("tesseract") or shutil.which("tesseract", path=installed)


def _tesseract(*arguments: str, picture: bytes = b"") -> str:
    # Its threads cost more than they gain, and --jobs already uses the cores.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    command = [_program() or "tesseract", *arguments]
    done = subprocess.run(
        command, input=picture, capture_output=True, env=environment, timeout=OCR_PAGE_SECONDS / 2, check=True
    )
    return done.stdout.decode(errors="replace")


@cache
def _installed_models() -> frozenset[str]:
    return frozenset(_tesseract("--list-langs").split()) & {*MODELS, VERTICAL_MODEL}


def require_engine(cause: str) -> None:
    if not (find_spec("PIL") and _program() and _installed_models()):
        raise MissingEngineError(f"{cause}; {INSTALL}")


def picture_text(data: bytes, progress: Progress) -> Parsed:
    """A TIFF file may hold many pages."""
    require_engine("a picture has no text")
    from PIL import Image, ImageOps, ImageSequence

    def frames() -> Iterator["Image.Image"]:
        for frame in ImageSequence.Iterator(picture):
            if frame.width * frame.height > MAX_PIXELS:
                raise ReadError(f"the picture has more than the limit of {MAX_PIXELS:,} pixels")
            across, down = frame.info.get("dpi", (1, 1))  # a fax's dots are not square
            upright = ImageOps.exif_transpose(frame)
            if upright.mode.startswith("I;16"):
                upright = upright.point(lambda value: value / 256)
            grey = upright.convert("LA")
            paper = Image.new("L", grey.size, "white")
            paper.paste(grey, mask=grey)
            width, height = paper.width, paper.height * (float(across / down) if across and down else 1)
            scale = min(2, LONGEST_SIDE / max(width, height))
            yield paper.resize((math.ceil(width * scale), math.ceil(height * scale)))

    with Image.open(BytesIO(data), formats=("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")) as picture:
        count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
        pages, doubt = read_pages(frames(), range(count), progress)
    return Parsed(running_text(list(pages.values())), doubt)


def read_pages(
    pictures: Iterable["Image"], indices: Sequence[int], progress: Progress
) -> tuple[dict[int, Page], str]:
    """The pages by their index, and the doubt that OCR leaves. A page that fails is left out."""
    if len(indices) > MAX_OCR_PAGES:
        raise ReadError(f"the file has more scanned pages than the limit of {MAX_OCR_PAGES:,}")
    reader = _PageReader(progress)
    pages: dict[int, Page] = {}
    for index, picture in zip(indices, pictures, strict=False):
        try:
            page = reader.read(picture)
        except subprocess.SubprocessError:
            page = []
        pages[index] = page
    illegible = [index for index in indices if not pages[index]]
    legible = [index for index in indices if pages[index]]
    doubts = [f"read by OCR, which may mistake digits: {page_list(legible)}"] if legible else []
    if illegible:
        missing = ", ".join(sorted({*MODELS, VERTICAL_MODEL} - _installed_models()))
        doubts.append(
            f"OCR found nothing legible on {page_list(illegible)}"
            + (missing and f" (Tesseract lacks {missing})")
        )
    return pages, "; ".join(doubts)


class _PageReader:
    """Keeps the language and the way up from page to page, for as long as they read well."""

    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.setting: Setting | None = None

    def read(self, picture: "Image") -> Page:
        """No lines if it is blank or illegible."""
        self.progress()
        if _ink(picture).mean() < MIN_INK:
            return []
        picture, has_columns = _straightened(picture)
        setting, words = self.setting, []
        if setting:
            words = self._words(picture.rotate(setting.turn, expand=True), setting.model)
        if _confidence(words) < LEGIBLE and (chosen := self._choose(picture, has_columns)) != setting:
            setting, words = chosen, self._words(picture.rotate(chosen.turn, expand=True), chosen.model)
        if not setting or _confidence(words) < LEGIBLE:
            return []
        self.setting = setting
        scale = PAGE_HEIGHT / max(picture.size)
        lines = [
            _line(list(line), setting.model, scale) for _, line in groupby(words, lambda word: word.line)
        ]
        return sorted(lines, key=lambda line: line.baseline)

    def _choose(self, picture: "Image", has_columns: bool) -> Setting:
        """The model that is surest of a few lines. Few pages lie on their side, so upright comes first."""
        across = [[Setting(model, turn) for model in MODELS] for turn in (0, 90, 180, 270)]
        down = [[Setting(VERTICAL_MODEL, turn)] for turn in (0, 90, 180, 270)]
        rounds = [down[0], *across[1::2], down[2]] if has_columns else [*across[::2], *down[1::2]]
        scores: dict[Setting, float] = {}
        for settings in rounds:
            sample = _sample(
                picture.rotate(settings[0].turn, expand=True), settings[0].model == VERTICAL_MODEL
            )
            for setting in (setting for setting in settings if setting.model in _installed_models()):
                scores[setting] = _confidence(self._words(sample, setting.model))
                if setting.model == HEBREW_MODEL and scores[setting] >= SURE:
                    break  # no other script looks like it
            if max(scores.values(), default=0) >= SURE:
                break
        return max(scores, key=scores.__getitem__)

    def _words(self, picture: "Image", model: str) -> list[Word]:
        self.progress()
        buffer = BytesIO()
        picture.save(buffer, "PPM")
        one_block = "5" if model == VERTICAL_MODEL else "6"
        options = ("-l", model, "--psm", one_block, "--dpi", str(DPI), "-c", "tessedit_create_tsv=1")
        table = _tesseract(
            "stdin", "stdout", *options, "-c", "tessedit_do_invert=0", picture=buffer.getvalue()
        )
        rows = (line.split("\t") for line in table.splitlines()[1:])
        return [
            Word(tuple(row[2:5]), int(row[6]), int(row[7]), int(row[8]), int(row[9]), float(row[10]), text)
            for row in rows
            if (text := row[-1].strip(" \u200e\u200f"))
        ]


def _confidence(words: list[Word]) -> float:
    letters = sum(len(word.text) for word in words)
    return sum(word.confidence * len(word.text) for word in words) / letters if letters else 0


def _ink(picture: "Image") -> "np.ndarray":
    """A small copy, true where it is clearly darker than the paper."""
    sketch = np.asarray(picture.reduce(max(1, max(picture.size) // SKETCH_SIDE)))
    return sketch < 0.75 * np.median(sketch)


def _straightened(picture: "Image") -> tuple["Image", bool]:
    """Turned by the angle at which its ink falls most sharply into rows or columns; and which of the two."""
    from PIL.Image import Resampling

    down, across = np.nonzero(_ink(picture))

    def sharpness(skew: float, has_columns: bool) -> float:
        slope = math.tan(math.radians(skew))
        places = across + down * slope if has_columns else down - across * slope
        counts = np.bincount((places - places.min()).astype(int)).astype(float)
        return float(np.square(counts[3:] - counts[:-3]).sum())

    skew, has_columns = max(
        ((skew, has_columns) for skew in SKEWS for has_columns in (False, True)),
        key=lambda pair: sharpness(*pair),
    )
    if abs(skew) > 0.05:
        paper = int(np.median(np.asarray(picture.reduce(8))))
        picture = picture.rotate(skew, Resampling.BICUBIC, fillcolor=paper)
    return picture, has_columns


def _sample(picture: "Image", has_columns: bool) -> "Image":
    """The band with the most strokes in it."""
    strokes = np.diff(_ink(picture), axis=int(not has_columns)).sum(axis=int(not has_columns))
    length = max(1, int(SAMPLE_SHARE * SKETCH_SIDE))
    start = int(np.convolve(strokes, np.ones(min(length, len(strokes))), "valid").argmax())
    side = picture.width if has_columns else picture.height
    low, high = (min(side, edge * side // len(strokes)) for edge in (start, start + length))
    return picture.crop((low, 0, high, picture.height) if has_columns else (0, low, picture.width, high))


def _line(words: list[Word], model: str, scale: float) -> Line:
    if model == VERTICAL_MODEL:
        words = [
            word._replace(left=word.top, top=-word.left, width=word.height, height=word.width)
            for word in words
        ]
    size = float(np.median([word.height for word in words]))
    baseline = float(np.median([word.top + word.height for word in words]))
    if model == HEBREW_MODEL:  # by place, since Tesseract may misplace a number among the words
        pieces = [(printed_order(word.text) + " ", word.left, word.left + word.width) for word in words]
        pieces.sort(key=lambda piece: piece[1])
        size *= 1.5  # Hebrew letters are short
    else:  # its words are single characters, in loose boxes
        pieces = [
            ("".join(word.text for word in words) + " ", words[0].left, words[-1].left + words[-1].width)
        ]
    edges = [np.linspace(left, right, len(text)) * scale for text, left, right in pieces]
    left = np.concatenate(edges)[:-1]
    right = np.concatenate([np.append(edge[1:], edge[-1]) for edge in edges])[:-1]
    return Line("".join(text for text, _, _ in pieces)[:-1], left, right, baseline * scale, size * scale)
