"""Refuses a small PDF that stands for a huge one. PDFium unpacks and repeats without any bound."""

import re
import zlib
from collections import Counter
from collections.abc import Iterator
from functools import cache

from lawpipes.io.limits import MAX_PDF_REPEATS, MAX_UNPACKED_SIZE, ReadError, limit_size

OBJECT_NUMBER = re.compile(rb"(\d{1,10})\s{1,9}\d{1,5}\s{1,9}obj")
STREAM_START = re.compile(rb">>\s{0,9}stream\r?\n?")
PICTURE = re.compile(rb"/Subtype\s{0,9}/Image\b")
FORM = re.compile(rb"/Subtype\s{0,9}/Form\b")
DEFLATED = re.compile(rb"/Fl(?:ateDecode)?\b")
# A form is a drawing that pages and other forms draw by name:   /Logo 7 0 R   /Logo Do
REFERENCE = re.compile(rb"/([^\s/]{1,127})\s{1,9}(\d{1,10})\s{1,9}\d{1,5}\s{1,9}R")
DRAWING = re.compile(rb"/([^\s/]{1,127})\s{1,9}Do\b")
MAX_FORM_DEPTH = 40  # PDFium's own


def limit_expansion(data: bytes) -> None:
    dictionaries: dict[bytes, bytes] = {}
    forms: dict[bytes, bytes] = {}
    size = 0
    for number, dictionary, stream in _objects(data):
        dictionaries[number] = dictionary
        if stream and not PICTURE.search(dictionary):
            content = _unpacked(stream, len(DEFLATED.findall(dictionary)))
            size += len(content)
            limit_size(size, MAX_UNPACKED_SIZE, "the unpacked PDF")
            if FORM.search(dictionary):
                forms[number] = content

    @cache
    def references(number: bytes) -> dict[bytes, bytes]:
        return dict(REFERENCE.findall(dictionaries.get(number, b"")))

    @cache
    def drawings(number: bytes, depth: int) -> int:
        """How many forms one drawing of this one stands for."""
        if number not in forms or depth > MAX_FORM_DEPTH:
            return 0
        names = references(number)
        for key in (b"Resources", b"XObject"):
            names = references(names[key]) if key in names else names
        drawn = Counter(names.get(name) for name in DRAWING.findall(forms[number]))
        return 1 + sum(
            times * drawings(inner, depth + 1)
            for inner, times in drawn.items()
            if inner not in (None, number)
        )

    if any(drawings(number, 0) > MAX_PDF_REPEATS for number in forms):
        raise ReadError(f"the PDF repeats a drawing more than the limit of {MAX_PDF_REPEATS:,} times")


def _objects(data: bytes) -> Iterator[tuple[bytes, bytes, bytes]]:
    for piece in data.split(b"endobj"):
        start = STREAM_START.search(piece)
        dictionary, stream = (piece[: start.start()], piece[start.end() :]) if start else (piece, b"")
        if number := OBJECT_NUMBER.search(dictionary):
            yield number[1], dictionary, stream


def _unpacked(stream: bytes, times: int) -> bytes:
    for _ in range(times):
        try:
            stream = zlib.decompressobj().decompress(stream, MAX_UNPACKED_SIZE + 1)
        except zlib.error:  # encrypted or damaged, which is for PDFium to say
            break
    return stream
