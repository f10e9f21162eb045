"""What we refuse to read. Each limit is far above any real judgment."""

from typing import IO

from lawpipes import MAX_TEXT_LENGTH

MEGABYTE = 1_000_000
MAX_FILE_SIZE = 50 * MEGABYTE  # of one document, or of one row of a table
MAX_UNPACKED_SIZE = 50 * MEGABYTE  # of a part of a Word file, or of the streams in a PDF
MAX_ARCHIVE_DEPTH = 3
MAX_PACKING_RATIO = 500  # judgments pack about 5 to 1, and one judgment repeated about 200
MAX_TAGS = 2_000_000  # in HTML or Word's XML, where each costs memory
MAX_RTF_SIZE = 10 * MEGABYTE  # without its pictures
MAX_RTF_DEPTH = 10_000
MAX_WORKBOOK_SIZE = 250 * MEGABYTE  # unpacked
MAX_CELLS = 10_000_000  # in the rectangle that a sheet's filled cells span
MAX_PDF_REPEATS = 10_000  # of drawings within one drawing
MAX_PARSER_MEMORY = 2_000 * MEGABYTE
MAX_PIXELS = 80_000_000  # A3 at 600 dpi
MAX_OCR_PAGES = 1_000
PARSER_SECONDS = 15.0  # for each file, and again for each megabyte of it
OCR_PAGE_SECONDS = 120  # between two signs of progress


class ReadError(ValueError):
    """An input gives no text that can be trusted. The message tells the user why."""


def read_error(error: Exception) -> ReadError:
    """Parsers raise all kinds on a damaged file."""
    if isinstance(error, ReadError):
        return error
    if isinstance(error, OSError) and error.strerror:
        return ReadError(f"the file cannot be opened: {error.strerror}")
    if isinstance(error, MemoryError):
        return ReadError("reading the file takes too much memory")
    detail = str(error)[:200].encode(errors="backslashreplace").decode()
    return ReadError(f"the file is damaged ({type(error).__name__}: {detail})")


def read_limited(stream: IO[bytes], limit: int, what: str) -> bytes:
    """All of `stream`. Counts what arrives, since an archive may lie about its sizes."""
    chunks: list[bytes] = []
    while chunk := stream.read(MEGABYTE):
        chunks.append(chunk)
        limit_size(sum(map(len, chunks)), limit, what)
    return b"".join(chunks)


def limit_size(size: int, limit: int, what: str) -> None:
    if size > limit:
        raise ReadError(f"{what} is larger than the limit of {limit // MEGABYTE} MB")


def limit_depth(depth: int) -> None:
    if depth > MAX_ARCHIVE_DEPTH:
        raise ReadError(f"archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}")


def limit_length(characters: int) -> None:
    if characters > MAX_TEXT_LENGTH:
        raise ReadError(f"the text is longer than the limit of {MAX_TEXT_LENGTH:,} characters")


def limit_tags(markup: bytes) -> bytes:
    if markup.count(b"<") > MAX_TAGS:
        raise ReadError(f"the file has more than the limit of {MAX_TAGS:,} tags")
    return markup


def limit_packing(packed: int, unpacked: int) -> None:
    """A table in an archive may be of any size, but not many times larger than it was packed."""
    if unpacked > max(MEGABYTE, MAX_PACKING_RATIO * packed):
        raise ReadError(f"the file unpacks to more than the limit of {MAX_PACKING_RATIO} times its size")


def is_panic(error: BaseException) -> bool:
    """How a Rust library may fail on a damaged file. Its class is no `Exception`, and has no module."""
    return type(error).__name__ == "PanicException"
