"""Scanned pages to lines. The rest of this package needs the `ocr` extra, and is imported on first use."""

from collections.abc import Iterable, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from lawpipes.io.documents.layout import running_text
from lawpipes.io.documents.lines import Page
from lawpipes.io.limits import MAX_OCR_PAGES, ReadError
from lawpipes.io.parsed import Parsed, Progress, page_list

if TYPE_CHECKING:
    from PIL.Image import Image

EXTRA = ("PIL", "rapidocr", "onnxruntime")
INSTALL_TESSERACT = (
    "for Hebrew, install Tesseract with that language (apt install tesseract-ocr-heb, "
    "brew install tesseract-lang, or winget install -i UB-Mannheim.TesseractOCR)"
)
INSTALL = f'to read it by OCR, run pip install "lawpipes[ocr]"; {INSTALL_TESSERACT}'
LONGEST_SIDE = 3000  # pixels; A4 at about 250 dpi


class MissingExtraError(ReadError):
    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(f"{cause}; {remedy}")
        self.remedy = remedy


def require_extra(cause: str, is_hebrew: bool = False) -> None:
    """PP-OCR alone would take seconds over each Hebrew page, and find nothing."""
    if not all(map(find_spec, EXTRA)):
        raise MissingExtraError(cause, INSTALL)
    if is_hebrew:
        from lawpipes.io.documents.ocr.engines import has_tesseract

        if not has_tesseract():
            raise MissingExtraError(cause, INSTALL_TESSERACT)


def picture_text(data: bytes, progress: Progress) -> Parsed:
    require_extra("a picture has no text")
    from lawpipes.io.documents.ocr.pictures import frames

    count, pictures = frames(data, LONGEST_SIDE)
    pages, doubt = read_pages(pictures, range(count), progress)
    return Parsed(running_text(list(pages.values())), doubt)


def read_pages(
    pictures: Iterable["Image"], indices: Sequence[int], progress: Progress
) -> tuple[dict[int, Page], str]:
    """The pages by their index, and the doubt that OCR leaves. An illegible page has no lines."""
    if len(indices) > MAX_OCR_PAGES:
        raise ReadError(f"the file has more scanned pages than the limit of {MAX_OCR_PAGES:,}")
    progress()
    from lawpipes.io.documents.ocr.engines import has_tesseract
    from lawpipes.io.documents.ocr.reader import PageReader

    pages = dict(zip(indices, map(PageReader(progress).read, pictures), strict=False))
    doubts = []
    if legible := [index for index in indices if pages[index]]:
        doubts.append(f"read by OCR, which may mistake digits: {page_list(legible)}")
    if illegible := [index for index in indices if not pages[index]]:
        doubts.append(f"OCR found nothing legible on {page_list(illegible)}")
    if not legible and not has_tesseract():
        doubts.append(INSTALL_TESSERACT)
    return pages, "; ".join(doubts)
