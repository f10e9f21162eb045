"""Finds the documents in files, archives and tables. Their parsing is left to the workers."""

import gzip
from collections.abc import Iterator
from dataclasses import dataclass, field
from io import BytesIO
from pathlib import PurePath
from typing import IO, Any, cast
from zipfile import ZipFile, ZipInfo

from lawpipes.io.encodings import ENCODINGS, detect_encoding, has_surrogates
from lawpipes.io.files import InputFile, is_hidden
from lawpipes.io.formats import HEAD_SIZE, REFUSED_SUFFIXES, ZIP, text_of_file
from lawpipes.io.hebrew import refuse_scrambled
from lawpipes.io.limits import (
    MAX_ARCHIVE_DEPTH,
    MAX_FILE_SIZE,
    ReadError,
    limit_length,
    limit_packing,
    read_limited,
)
from lawpipes.io.tables import Row, find_column, no_text_column, plain, table_format, table_rows

TEXT_COLUMNS = ("text", "fact")
GZIP = b"\x1f\x8b"
EXCEL_CELL_LENGTH = 32_767
ENCRYPTED_FLAG, UTF8_NAME_FLAG = 0x1, 0x800


@dataclass(frozen=True)
class Document:
    """One judgment's text, or in `error` the reason why it has none."""

    source: str
    text: str | None
    columns: dict[str, Any]
    error: str | None = None
    doubt: str | None = None  # why the text may differ from the document: OCR, or a page left out


@dataclass(frozen=True)
class Input:
    """A document not yet parsed: a file's bytes, a table cell's text, or what went wrong on the way."""

    source: str
    content: bytes | str | ReadError
    columns: dict[str, Any] = field(default_factory=dict)
    suffix: str = ""
    encoding: str | None = None

    @property
    def size(self) -> int:
        return 0 if isinstance(self.content, ReadError) else len(self.content)

    def parse(self) -> Document:
        try:
            return Document(self.source, self._text(), self.columns)
        except Exception as error:  # parsers raise all kinds on a damaged file, which must cost one row only
            return Document(self.source, None, self.columns, str(_read_error(error)))

    def _text(self) -> str:
        if isinstance(self.content, ReadError):
            raise self.content
        text = self.content
        if isinstance(text, bytes):
            text = text_of_file(text, self.suffix, self.encoding)
        limit_length(len(text))
        if has_surrogates(text):  # RTF writes a rare kanji as two halves, and JSON may lose one
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if not text.strip():
            raise ReadError("the document is empty: it has no text")
        refuse_scrambled(text)
        return text


def _read_error(error: Exception) -> ReadError:
    if isinstance(error, ReadError):
        return error
    if isinstance(error, OSError) and error.strerror:
        return ReadError(f"the file cannot be opened: {error.strerror}")
    return ReadError(f"the file is damaged ({type(error).__name__}: {plain(str(error))[:200]})")


@dataclass(frozen=True)
class Reader:
    encoding: str | None = None
    text_column: str | None = None

    @property
    def text_columns(self) -> tuple[str, ...]:
        return (self.text_column,) if self.text_column else TEXT_COLUMNS

    def inputs(self, file: InputFile) -> Iterator[Input]:
        """At least one, whatever the file holds."""
        return _guarded(file.source, self._in_file(file))

    def _in_file(self, file: InputFile) -> Iterator[Input]:
        with file.open() as stream:
            yield from self._in_stream(stream, file.source, PurePath(file.source), 0)

    def _in_stream(self, stream: IO[bytes], source: str, name: PurePath, depth: int) -> Iterator[Input]:
        if depth > MAX_ARCHIVE_DEPTH:
            raise ReadError(f"archives are nested deeper than the limit of {MAX_ARCHIVE_DEPTH}")
        head, suffix = stream.read(HEAD_SIZE), name.suffix.lower()
        stream.seek(0)
        kind = table_format(head, suffix, self.text_columns) if head else None
        if depth and (head.startswith(ZIP) or kind == "parquet"):  # these seek, which is slow in an archive
            stream = BytesIO(read_limited(stream, MAX_FILE_SIZE, "the file"))
        if head.startswith(GZIP):
            inner = name.with_suffix("") if suffix == ".gz" else name
            yield from self._in_stream(
                cast(IO[bytes], _BoundedGzip(fileobj=stream)), source, inner, depth + 1
            )
        elif head.startswith(ZIP) and (archive := _plain_archive(stream, suffix)):
            for member, path in _members(archive):
                inside = f"{source}/{path}"
                yield from _guarded(inside, self._in_member(archive, member, inside, depth + 1))
        elif kind:
            for number, row in table_rows(stream, kind, self.encoding, self.text_columns):
                yield self._of_row(f"{source}:{number}", row, kind)
        else:
            stream.seek(0)
            yield Input(source, read_limited(stream, MAX_FILE_SIZE, "the file"), {}, suffix, self.encoding)

    def _in_member(self, archive: ZipFile, member: ZipInfo, source: str, depth: int) -> Iterator[Input]:
        if member.flag_bits & ENCRYPTED_FLAG:
            raise ReadError("the archive is locked with a password")
        limit_packing(member.compress_size, member.file_size)
        with archive.open(member) as stream:
            yield from self._in_stream(stream, source, PurePath(source), depth)

    def _of_row(self, source: str, row: Row | ReadError, kind: str) -> Input:
        if isinstance(row, ReadError):
            return Input(source, row)
        column = find_column(list(row), self.text_columns)
        if column is None and kind == "parquet":
            raise no_text_column(self.text_columns)
        text = no_text_column(self.text_columns) if column is None else row.pop(column)
        if not isinstance(text, str | bytes | ReadError | None):
            text = ReadError(f"the column {column} holds no text but {type(text).__name__}")
        elif kind == "csv" and isinstance(text, str) and len(text) == EXCEL_CELL_LENGTH:
            text = ReadError(f"Excel has cut this text at {EXCEL_CELL_LENGTH:,} characters; export it anew")
        return Input(source, text or "", plain(row), encoding=self.encoding)


class _BoundedGzip(gzip.GzipFile):
    """Unlike a zip archive, gzip doesn't say beforehand how much it holds."""

    def read1(self, size: int = -1) -> bytes:
        limit_packing(cast(IO[bytes], self.fileobj).tell(), self.tell())
        return super().read1(size)


def _guarded(source: str, inputs: Iterator[Input]) -> Iterator[Input]:
    count = 0
    try:
        for item in inputs:
            count += 1
            yield item
    except Exception as error:  # as in `Input.parse`
        rest = f"; only its first {count:,} documents were read" if count else ""
        yield Input(source, ReadError(f"{_read_error(error)}{rest}"))
    else:
        if not count:
            yield Input(source, ReadError("the file is empty: it holds no documents"))


def _plain_archive(stream: IO[bytes], suffix: str) -> ZipFile | None:
    """None for an office document, which is a zip archive too."""
    if suffix == ".docx" or suffix in REFUSED_SUFFIXES:
        return None
    archive = ZipFile(stream)
    return None if "[Content_Types].xml" in archive.namelist() else archive


def _members(archive: ZipFile) -> list[tuple[ZipInfo, str]]:
    """With their names, which Windows stores in the code page of its language and Python reads as cp437."""
    names = {member: member.filename for member in archive.infolist() if not member.is_dir()}
    legacy = {
        member: name.encode("cp437")
        for member, name in names.items()
        if not member.flag_bits & UTF8_NAME_FLAG
    }
    try:
        encoding = detect_encoding(b"\n".join(legacy.values()), (*ENCODINGS, "cp862"))
        names |= {member: name.decode(encoding) for member, name in legacy.items()}
    except (ReadError, UnicodeDecodeError):
        pass  # an odd-looking name is no reason to refuse a judgment
    shown = [(member, name) for member, name in names.items() if not any(map(is_hidden, name.split("/")))]
    return sorted(shown, key=lambda pair: pair[1])
