"""A scanned page as grey pixels, set straight."""

import math
from collections.abc import Iterator
from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import ImageOps, ImageSequence
from PIL.Image import Image, Resampling, new
from PIL.Image import open as open_picture

from lawpipes.io.limits import MAX_PIXELS, ReadError

FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP")
MAX_ENLARGEMENT = 2
SKETCH_SIDE = 900  # pixels, to measure a page's skew and find its lines
SKEWS = np.arange(-5, 5.01, 0.1)  # degrees
SAMPLE_HEIGHT = 120  # pixels of the sketch: a few lines
DARK = 0.75  # of the paper's brightness
MIN_INK = 0.0003  # of a page that is not blank


def frames(data: bytes, longest_side: int) -> tuple[int, Iterator[Image]]:
    """How many pages the file has, which only TIFF has several of, and each of them."""
    picture = open_picture(BytesIO(data), formats=FORMATS)
    count = getattr(picture, "n_frames", 1) if picture.format == "TIFF" else 1
    return count, (_on_paper(frame, longest_side) for frame in ImageSequence.Iterator(picture))


def _on_paper(frame: Image, longest_side: int) -> Image:
    if frame.width * frame.height > MAX_PIXELS:
        raise ReadError(f"the picture has more than the limit of {MAX_PIXELS:,} pixels")
    across, down = frame.info.get("dpi", (1, 1))  # a fax's dots are not square
    upright = ImageOps.exif_transpose(frame)
    if upright.mode.startswith("I;16"):
        upright = upright.point(lambda value: value / 256)
    grey = upright.convert("LA")
    paper = new("L", grey.size, "white")
    paper.paste(grey, mask=grey)
    width, height = paper.width, paper.height * (float(across / down) if across > 0 and down > 0 else 1)
    scale = min(MAX_ENLARGEMENT, longest_side / max(width, height))
    return paper.resize((math.ceil(width * scale), math.ceil(height * scale)))


def _ink(picture: Image) -> NDArray[np.bool_]:
    """A small copy, true where it is clearly darker than the paper."""
    sketch = np.asarray(picture.reduce(max(1, max(picture.size) // SKETCH_SIDE)))
    return sketch < DARK * np.median(sketch)


def is_blank(picture: Image) -> bool:
    return bool(_ink(picture).mean() < MIN_INK)


def straightened(picture: Image) -> tuple[Image, bool]:
    """Turned so that its ink falls most sharply into rows or columns; and whether it is columns."""
    down, across = np.nonzero(_ink(picture))

    def sharpness(skew: float, has_columns: bool) -> float:
        slope = math.tan(math.radians(skew))
        places = across + down * slope if has_columns else down - across * slope
        counts = np.bincount((places - places.min()).astype(int)).astype(float)
        return float(np.square(counts[3:] - counts[:-3]).sum())

    choices = ((float(skew), has_columns) for skew in SKEWS for has_columns in (False, True))
    skew, has_columns = max(choices, key=lambda choice: sharpness(*choice))
    paper = int(np.median(np.asarray(picture.reduce(8))))
    return picture.rotate(round(skew, 1), Resampling.BICUBIC, fillcolor=paper), has_columns


def sample(picture: Image) -> Image:
    """The band with the most strokes in it."""
    strokes = np.diff(_ink(picture)).sum(axis=1)
    start = int(np.convolve(strokes, np.ones(min(SAMPLE_HEIGHT, len(strokes))), "valid").argmax())
    edges = (
        min(edge, len(strokes)) * picture.height // len(strokes) for edge in (start, start + SAMPLE_HEIGHT)
    )
    top, bottom = edges
    return picture.crop((0, top, picture.width, bottom))
