"""PDFium, called many thousand times a page with little of Python in between."""

import ctypes
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pypdfium2
import pypdfium2.raw as pdfium
from numpy.typing import NDArray
from pypdfium2 import PdfDocument, PdfiumError, PdfTextPage

from lawpipes.io.limits import ReadError

Indices = NDArray[np.intp]

CHUNK = 4096
LEFT_OUT = 0xFFFE  # in a page's text, for a glyph that PDFium took for no letter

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
def quick(name: str, result: Any = ctypes.c_int) -> Any:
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


def handle_of(item: Any) -> ctypes.c_void_p:
    return ctypes.cast(item.raw, ctypes.c_void_p)


class Characters:
    """Those of several pages, numbered right through. A question is asked of many in one loop."""

    def __init__(self, texts: Sequence[PdfTextPage]) -> None:
        self.handles = np.fromiter(map(handle_of, texts), object, len(texts))
        counts = [max(0, quick("FPDFText_CountChars")(handle)) for handle in self.handles]
        self.starts = np.cumsum([0, *counts])
        self.page = np.repeat(np.arange(len(texts)), counts)

    def stored(self) -> NDArray[np.uint32]:
        """Each one's code. A page's text gives them all at once, unless it has left some out."""
        codes = np.empty(len(self.page), np.uint32)
        for handle, (start, end) in zip(self.handles, pairwise(self.starts.tolist()), strict=True):
            text = (ctypes.c_uint16 * (2 * (end - start) + 1))()
            written = quick("FPDFText_GetText")(handle, 0, end - start, text) - 1
            codes[start:end] = own = np.frombuffer(text, np.uint16, end - start)
            if written != end - start or ((own == LEFT_OUT) | (own >> 11 == 0xD800 >> 11)).any():
                codes[start:end] = self.values("GetUnicode", np.arange(start, end), ctypes.c_uint32)
        return codes

    def values(self, name: str, indices: Indices, result: Any = ctypes.c_int) -> NDArray[Any]:
        answers = map(quick(f"FPDFText_{name}", result), *self._arguments(indices))
        return np.fromiter(answers, result, len(indices))

    def rows(self, name: str, indices: Indices, kind: type, width: int, pointers: int = 1) -> NDArray[Any]:
        rows, addresses = _slots(kind, width, pointers)
        filled = np.empty((len(indices), width))
        for start in range(0, len(indices), CHUNK):
            chunk = indices[start : start + CHUNK]
            deque(map(quick(f"FPDFText_{name}"), *self._arguments(chunk), *addresses), maxlen=0)
            filled[start : start + CHUNK] = rows[: len(chunk)]
        return filled

    def _arguments(self, indices: Indices) -> tuple[list[ctypes.c_void_p], list[int]]:
        pages = self.page[indices]
        return self.handles[pages].tolist(), (indices - self.starts[pages]).tolist()
