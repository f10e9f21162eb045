"""Finds the documents in files, archives and tables. Their parsing is left to the workers."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from itertools import chain
from pathlib import PurePath
from typing import IO, Any

from lawpipes.io import archives
from lawpipes.io.columns import SAMPLE_ROWS, NoJudgmentsError, certain_names, choose_text_column, find_column
from lawpipes.io.documents.formats import HEAD_SIZE, OLE, ZIP, is_plain_text, text_of_file
from lawpipes.io.encodings import has_surrogates
from lawpipes.io.files import InputFile
from lawpipes.io.hebrew import refuse_scrambled
from lawpipes.io.json_rows import wrapped_rows
from lawpipes.io.limits import (
    MAX_FILE_SIZE,
    PARSER_SECONDS,
    ReadError,
    limit_depth,
    limit_length,
    read_error,
    read_limited,
)
from lawpipes.io.mojibake import GARBLED, is_mojibake
from lawpipes.io.own_files import MARK_SIZE, OwnFileError, refuse_own_document, refuse_own_table
from lawpipes.io.parsed import Parsed, Progress
from lawpipes.io.rows import NumberedRow, Row, peek, plain
from lawpipes.io.tables import PARQUET, table_format, tables_in
from lawpipes.text.mending.code_pages import decoded_again

EXCEL_CELL_LENGTH = 32_767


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

    @cached_property
    def needs_parser(self) -> bool:
        return isinstance(self.content, bytes) and not is_plain_text(self.content, self.suffix)

    def parse(self, progress: Progress = lambda: None) -> Document:
        """OCR calls `progress` at least every `OCR_PAGE_SECONDS`."""
        try:
            text, doubt = self._parsed(progress)
            return Document(self.source, text, self.columns, doubt=doubt)
        except Exception as error:  # a damaged file must cost one row only
            return Document(self.source, None, self.columns, str(read_error(error)))

    def _parsed(self, progress: Progress) -> Parsed:
        if isinstance(self.content, ReadError):
            raise self.content
        if isinstance(self.content, bytes):
            text, doubt = text_of_file(self.content, self.suffix, self.encoding, progress)
        else:
            text, doubt = self.content, None
        limit_length(len(text))
        if has_surrogates(text):  # RTF writes a rare kanji as two halves, and JSON may lose one
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        if not text or text.isspace():
            raise ReadError("the document is empty: it has no text" + (f"; {doubt}" if doubt else ""))
        if not is_mojibake(text):
            refuse_scrambled(text)
        elif not (decoded := decoded_again(text)):
            raise ReadError(GARBLED)
        elif isinstance(self.content, bytes):  # a string keeps its offsets, and is mended as it is read
            text = decoded[0]
        return Parsed(text, doubt)


@dataclass(frozen=True)
class Reader:
    encoding: str | None = None
    text_column: str | None = None
    time_limit: float = PARSER_SECONDS  # for a workbook

    def inputs(self, file: InputFile) -> Iterator[Input]:
        """At least one, unless the file is our own and was only found in a folder."""
        member = archives.Member(file.source, file.open)
        return _guarded(file.source, self._in_member(member, file.source, 0), file.is_named)

    def _in_member(self, member: archives.Member, source: str, depth: int) -> Iterator[Input]:
        with member.open() as stream:
            yield from self._in_stream(stream, source, PurePath(source), depth)

    def _in_stream(self, stream: IO[bytes], source: str, name: PurePath, depth: int) -> Iterator[Input]:
        limit_depth(depth)
        head, suffix = stream.read(HEAD_SIZE), name.suffix.lower()
        refuse_own_document(head + stream.read(MARK_SIZE - HEAD_SIZE))
        stream.seek(0)
        if depth and head.startswith((ZIP, OLE, PARQUET)):  # these seek, which is slow in an archive
            stream = BytesIO(read_limited(stream, MAX_FILE_SIZE, "the file"))
        if content := archives.unpacked(stream, head):
            inner = name.with_suffix("") if suffix in archives.PACKED_SUFFIXES else name
            is_one_archive = archives.is_tar(content.read(HEAD_SIZE))
            content.seek(0)
            yield from self._in_stream(content, source, inner, depth + (not is_one_archive))
        elif members := archives.members(stream, head, suffix):
            for member in members:
                inside = f"{source}/{member.name}"
                yield from _guarded(inside, self._in_member(member, inside, depth + 1), is_named=False)
        elif kind := table_format(stream, suffix, self.encoding, self.text_column):
            yield from self._in_tables(stream, source, kind)
        else:
            yield Input(source, read_limited(stream, MAX_FILE_SIZE, "the file"), {}, suffix, self.encoding)

    def _in_tables(self, stream: IO[bytes], source: str, kind: str) -> Iterator[Input]:
        """A workbook's sheets of notes and codes are passed over, if another has judgments."""
        refusals, is_found = [], False
        for name, rows in tables_in(stream, kind, self.encoding, self.text_column, self.time_limit):
            inside = f"{source}/{name}" if name else source
            try:
                for item in self._in_table(rows, inside, kind):
                    is_found = True
                    yield item
            except (NoJudgmentsError, OwnFileError) as error:
                refusals.append(error)
            except ReadError as error:
                if not name:
                    raise
                is_found = True
                yield Input(inside, error)
        if refusals and not is_found:
            raise refusals[0]

    def _in_table(self, rows: Iterator[NumberedRow], source: str, kind: str) -> Iterator[Input]:
        first, rest = peek(rows, SAMPLE_ROWS)
        wanted = certain_names(self.text_column)
        if sample := [row for _, row in first if isinstance(row, dict)]:
            refuse_own_table(sample, self.text_column)
            if kind == "json" and len(first) == 1 and (inner := wrapped_rows(sample[0], self.text_column)):
                first, sample = list(enumerate(inner, 1)), inner[:SAMPLE_ROWS]
            wanted += (choose_text_column(sample, self.text_column),)
        for number, row in chain(first, rest):
            place = f"{source}:{number}"
            yield Input(place, row) if isinstance(row, ReadError) else self._of_row(place, row, wanted, kind)

    def _of_row(self, source: str, row: Row, wanted: tuple[str, ...], kind: str) -> Input:
        column = wanted[0] if wanted[0] in row else find_column(row, wanted)
        if column is None:
            missing = ReadError(f"this row has no column called {wanted[-1]}; name yours with --text-column")
            return Input(source, missing if kind == "json" else "", plain(row))
        text = row.pop(column)
        if isinstance(text, list) and all(isinstance(paragraph, str) for paragraph in text):
            text = "\n".join(text)
        if not isinstance(text, str | bytes | None):
            text = ReadError(f"the column {column} holds no text but {type(text).__name__}")
        elif kind in ("csv", "sheets") and isinstance(text, str) and _is_cut_by_excel(text):
            text = ReadError(f"Excel has cut this text at {EXCEL_CELL_LENGTH:,} characters; export it anew")
        return Input(source, text or "", plain(row), encoding=self.encoding)


def _is_cut_by_excel(text: str) -> bool:
    """Excel counts a rare kanji as two characters, and so a line's end if it came from Windows."""
    if not EXCEL_CELL_LENGTH // 2 <= len(text) <= EXCEL_CELL_LENGTH:
        return False
    length = len(text.encode("utf-16-le", "surrogatepass")) // 2
    return EXCEL_CELL_LENGTH in (len(text), length, length + text.count("\n"))


def _guarded(source: str, inputs: Iterator[Input], is_named: bool) -> Iterator[Input]:
    count = 0
    try:
        for item in inputs:
            count += 1
            yield item
    except OwnFileError as error:
        if is_named:
            yield Input(source, error)
    except Exception as error:  # as in `Input.parse`
        rest = f"; only its first {count:,} documents were read" if count else ""
        yield Input(source, ReadError(f"{read_error(error)}{rest}"))
    else:
        if not count:
            yield Input(source, ReadError("the file is empty: it holds no documents"))
