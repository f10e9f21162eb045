"""The words in a picture: Hebrew by Tesseract, Japanese and Chinese by PP-OCR.

PP-OCR has no Hebrew, and Tesseract mistakes too many Han characters, the numerals among them.
"""

import os
import re
import shutil
import subprocess
from collections.abc import Callable
from functools import cache
from io import BytesIO
from itertools import groupby
from typing import Any, NamedTuple

import numpy as np
from PIL.Image import Image, Resampling

from lawpipes.io.documents.ocr.hebrew_slips import mended
from lawpipes.io.hebrew import printed_order
from lawpipes.io.limits import OCR_PAGE_SECONDS
from lawpipes.text.scripts import HAN, HEBREW, KANA

HEBREW_FONT_SIZE = 1.5  # times the height of its letters, which are short
DETECTION_WIDTH = 800  # pixels; memory grows with them
LONGEST_DETECTION_SIDE = 1200
PADDING = 0.1  # of a line's height
HALF_LINE = 0.8  # of the font size
SMALLEST_PRINT = 4  # pixels
SURE_OF_NUMBER = 0.85
BETTER_THAN_NO_NUMBER = 0.6
NO_TEXT = " \u200e\u200f|"  # a bar is a rule of a table or the margin
NUMBER = re.compile("[0-9]+")
# It takes a digit that touches a word for a question mark: נאשם?- for נאשם2-, "defendant 2"
DIGIT_AS_QUESTION = re.compile(r"[-:.]*\?")
NUMBER_WORD = re.compile(r"[0-9.,:/()%-]+")


class Word(NamedTuple):
    printed: str  # from left to right
    left: float
    right: float
    middle: float  # down the page
    size: float
    confidence: float  # from 0 to 1


Engine = Callable[[Image], list[Word]]


def _tesseract(*arguments: str, picture: bytes = b"") -> str:
    """Empty if it is missing, fails or hangs. Its Windows installer leaves PATH alone."""
    installed = os.path.join(os.environ.get("PROGRAMFILES", os.sep), "Tesseract-OCR")
    program = shutil.which("tesseract") or shutil.which("tesseract", path=installed)
    # Its threads cost more than they gain, and --jobs already uses the cores.
    environment = os.environ | {"OMP_THREAD_LIMIT": "1"}
    try:
        done = program and subprocess.run(
            [program, *arguments],
            input=picture,
            capture_output=True,
            env=environment,
            timeout=OCR_PAGE_SECONDS,
        )
    except subprocess.TimeoutExpired:
        return ""
    return done.stdout.decode(errors="replace") if done else ""


@cache
def has_tesseract() -> bool:
    return "heb" in _tesseract("--list-langs").split()


def hebrew_words(picture: Image) -> list[Word]:
    """Each in its place, since Tesseract's own order may misplace a number."""
    picture.save(buffer := BytesIO(), "PPM")
    settings = ("-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0")
    table = _tesseract("stdin", "stdout", "-l", "heb", "--psm", "6", *settings, picture=buffer.getvalue())
    # Block, paragraph and line are in cells 2 to 4; then the word's number, box, confidence and text.
    rows = (row for line in table.splitlines()[1:] if (row := line.split("\t"))[-1].strip(NO_TEXT))
    words = []
    for _, line in groupby(rows, lambda row: row[2:5]):
        cells = list(line)
        boxes = np.array([row[6:11] for row in cells], float)
        size = HEBREW_FONT_SIZE * float(np.median(boxes[:, 3]))
        middle = float(np.median(boxes[:, 1] + boxes[:, 3] / 2))
        for row, (left, _, width, _, confidence) in zip(cells, boxes.tolist(), strict=True):
            text = mended(row[-1].strip(NO_TEXT))
            word = Word(printed_order(text), left, left + width, middle, size, confidence / 100)
            if NUMBER.search(text):
                # The lost digit may lie outside the box, in the gap before the next word.
                starts_line = row is cells[0] and len(cells) > 1
                gap = left - boxes[1, 0] - boxes[1, 2] if starts_line else 0
                word = _checked_number(word, float(np.clip(gap - 2 * PADDING * size, 0, size)), picture)
            elif doubtful := DIGIT_AS_QUESTION.match(word.printed):
                word = _checked_question(word, doubtful.end(), picture)
            words.append(word)
    return words


def _checked_number(word: Word, reach: float, picture: Image) -> Word:
    """Tesseract drops the first digit of a number that starts a line, so PP-OCR reads numbers again."""
    margin, half = PADDING * word.size, HALF_LINE * word.size
    text, confidence = _recognised(
        picture, word.left - reach - margin, word.middle - half, word.right + margin, word.middle + half
    )
    first, second = NUMBER.search(word.printed), NUMBER.search(text)
    if not first or not second or confidence < SURE_OF_NUMBER:
        return word
    if not HEBREW.search(word.printed):
        is_better = NUMBER_WORD.fullmatch(text) and len(text) >= len(word.printed)
        return word._replace(printed=text) if is_better else word
    # It takes a Hebrew letter for a digit, so of ל-12, "to 12", only the number's start is mended.
    if first.start() == second.start() == 0 and second[0].endswith(first[0]):
        return word._replace(printed=second[0] + word.printed[first.end() :])
    return word


def _checked_question(word: Word, end: int, picture: Image) -> Word:
    right = word.left + (word.right - word.left) * end / len(word.printed) + PADDING * word.size
    half = HALF_LINE * word.size
    text, confidence = _recognised(picture, word.left, word.middle - half, right, word.middle + half)
    if confidence < BETTER_THAN_NO_NUMBER or not (number := NUMBER.search(text)):
        return word
    return word._replace(printed=word.printed.replace("?", number[0][0], 1))


def _recognised(picture: Image, left: float, top: float, right: float, bottom: float) -> tuple[str, float]:
    area = (max(0, left), max(0, top), min(picture.width, right), min(picture.height, bottom))
    if min(area[2] - area[0], area[3] - area[1]) < SMALLEST_PRINT:
        return "", 0
    found = _pp_ocr()(picture.crop(area).convert("RGB"), use_det=False, use_rec=True)
    return (found.txts[0].strip(), found.scores[0]) if found.txts else ("", 0)


@cache
def _pp_ocr() -> Any:
    """Its models come with the package, so nothing is downloaded."""
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
    import onnxruntime
    from rapidocr import RapidOCR

    onnxruntime.disable_telemetry_events()
    threads = {f"EngineConfig.onnxruntime.{kind}_op_num_threads": 1 for kind in ("intra", "inter")}
    return RapidOCR(
        params=threads
        | {"Global.log_level": "critical", "Global.use_cls": False, "Global.use_preprocess_img": False}
        | {"Det.limit_type": "max"}
    )


def han_words(picture: Image) -> list[Word]:
    """Each is a line or a part of one. It also reads a vertical column that lies on its side."""
    scale = min(DETECTION_WIDTH / min(picture.size), LONGEST_DETECTION_SIDE / max(picture.size), 1)
    small = picture.resize([max(32, round(side * scale)) for side in picture.size], Resampling.BOX)
    boxes = _pp_ocr()(small.convert("RGB"), use_det=True, use_rec=False).boxes
    words = []
    for corners in () if boxes is None else boxes * np.divide(picture.size, small.size):
        (left, top), (right, bottom) = corners.min(axis=0), corners.max(axis=0)
        size = bottom - top
        text, confidence = _recognised(picture, left - PADDING * size, top, right + PADDING * size, bottom)
        if text:
            words.append(Word(text, left, right, (top + bottom) / 2, size, confidence))
    # It reads any other script as Latin letters and digits, and may be sure of them.
    text = "".join(word.printed for word in words)
    return words if len(KANA.sub("", HAN.sub("", text))) < 0.8 * len(text) else []
