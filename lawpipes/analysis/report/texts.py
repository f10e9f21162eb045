"""Each judgment's text and marks, packed on its own so that the page unpacks only the one being read."""

import base64
import json
import os
import shutil
import unicodedata
import zlib
from collections import Counter
from typing import IO

from lawpipes.io.rows import plain
from lawpipes.results import Result

COMPRESSION_LEVEL = 4
DIRECTION_SAMPLE = 100  # characters


class TextStore:
    """Writes one inert HTML element a document to `file`, and keeps only their places in memory."""

    def __init__(self, file: IO[bytes]) -> None:
        self._file = file
        self._extents: list[tuple[int, int]] = []

    def add(self, result: Result) -> None:
        content = {
            "text": result.text or "",
            "direction": _direction(result.text or ""),
            "key_sentences": result.key_sentences,
            "predictions": plain(result.predictions),  # JSON has no infinity, so life or death is null
        }
        # A lone surrogate becomes its JSON escape, so the text keeps its offsets and its digest.
        as_json = json.dumps(content, ensure_ascii=False, allow_nan=False).encode("utf-8", "backslashreplace")
        packed = base64.b64encode(zlib.compress(as_json, COMPRESSION_LEVEL))
        self._file.seek(0, os.SEEK_END)
        self._file.write(b'<script type="text/plain" id="text-%d">' % len(self._extents))
        self._extents.append((self._file.tell(), len(packed)))
        self._file.write(packed + b"</script>\n")

    def text_at(self, number: int) -> str:
        start, length = self._extents[number]
        self._file.seek(start)
        return json.loads(zlib.decompress(base64.b64decode(self._file.read(length))))["text"]

    def copy_to(self, page: IO[bytes]) -> None:
        self._file.seek(0)
        shutil.copyfileobj(self._file, page)


def _direction(text: str) -> str:
    """That of most letters: a browser would go by the first, which may be a publisher's Latin mark."""
    classes = Counter(map(unicodedata.bidirectional, text[:: len(text) // DIRECTION_SAMPLE + 1]))
    return "rtl" if classes["R"] + classes["AL"] > classes["L"] else "ltr"
