"""Adds judgments to a Tantivy index, and draws candidates from it.

Tantivy commits whole or not at all, so a kill loses only what was added since the last commit.
"""

import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import tantivy
from tantivy import FieldType, Occur, Query

from lawpipes.io.own_files import is_index
from lawpipes.results import Result
from lawpipes.search.filters import Filters
from lawpipes.search.folder import (
    FORMAT_VERSION,
    create_folder,
    damage_explained,
    format_of,
    last_commit,
    open_folder,
    share_folder,
)
from lawpipes.search.packing import PARTS, Packed, Stored, unpacked

COMMIT_SECONDS = 10
# Tantivy maps all the segments of a merge into memory, and merges small ones a few at a time.
COMMIT_JUDGMENTS = 1_000
WRITER_BYTES = 64_000_000
SEARCHES_PER_OPENING = 16


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("keys", tokenizer_name="whitespace", index_option="freq")
    for name in ("text_id", "names", "language", "tags"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    builder.add_boolean_field("is_name", indexed=True)  # of a document that is only a further name of a text
    builder.add_integer_field("year", indexed=True, fast=True)
    for name in PARTS:
        builder.add_bytes_field(name, stored=True)
    return builder.build()


SCHEMA = _schema()
IS_NAME = Query.term_query(SCHEMA, "is_name", True)


class Held(NamedTuple):
    """What an index has of one text."""

    sources: list[str]  # that of its record first
    is_reviewed: bool


class Store:
    def __init__(self, path: Path | None, create: bool = False) -> None:
        """Without a path, it lives in memory."""
        self.path, self._refreshes = path, 0
        self._state: tuple[bytes, int] | None = None
        if path is None:
            self._index = tantivy.Index(SCHEMA)
        elif create and not is_index(str(path)):
            create_folder(path, SCHEMA)
        self.refresh()

    def refresh(self) -> None:
        """See what has been added. Now and then, also let go of the pages that earlier searches mapped."""
        self._refreshes += 1
        if self.path and format_of(self.path) < FORMAT_VERSION:
            raise ValueError(
                f"an earlier lawpipes made the index {self.path}; copy it to today's format first,"
                f" with `lawpipes index {self.path} -o NEW`"
            )
        with damage_explained(self.path):
            if self.path:
                state = last_commit(self.path), self._refreshes // SEARCHES_PER_OPENING
                if state == self._state:
                    return
                self._index, self._state = open_folder(self.path), state
            self._index.config_reader("manual")
            if not self.path:
                self._index.reload()
            self._searcher = self._index.searcher()
            names = self._searcher.search(IS_NAME, 1).count  # type: ignore[attr-defined]
            self._size = self._searcher.num_docs - names

    def __len__(self) -> int:
        return self._size

    def sources(self, text_id: str | None) -> list[str]:
        """Every name under which this very text was added."""
        with damage_explained(self.path):
            return _sources(self._searcher, text_id)

    def languages(self) -> list[str]:
        with damage_explained(self.path):
            return [term for term, _ in self._searcher.terms_with_prefix("language", "")]

    def values(self, kind: str, lang: str) -> list[str]:
        """What a filter of this kind can match in one legal system, the commonest first."""
        with damage_explained(self.path):
            tags = self._searcher.terms_with_prefix("tags", f"{kind}:", filter_query=_term("language", lang))
        return [tag.removeprefix(f"{kind}:") for tag, count in tags if count]

    def add(self, judgments: Iterable[Packed]) -> None:
        """A text is held once, under its first name, so adding twice changes nothing."""
        self.refresh()
        with self._writing():
            writer = self._index.writer(WRITER_BYTES, num_threads=1)
        committed = time.monotonic()
        pending: dict[str, Held] = {}  # what the searcher cannot see yet
        try:
            self.refresh()  # another run may have finished just before the lock was ours
            for number, judgment in enumerate(judgments, 1):
                held = pending.get(judgment.text_id) or self._held(judgment.text_id)
                pending[judgment.text_id] = self._write(writer, judgment, held)
                if number % COMMIT_JUDGMENTS == 0 or time.monotonic() > committed + COMMIT_SECONDS:
                    self._commit(writer)
                    committed, pending = time.monotonic(), {}
        finally:
            self._commit(writer, is_last=True)

    def _held(self, text_id: str) -> Held:
        with damage_explained(self.path):
            if not self._searcher.doc_freq("text_id", text_id):
                return Held([], False)
            ((_, address),) = self._searcher.search(_term("text_id", text_id), 1).hits
            stored = Stored.of(self._searcher.doc(address), self.path)
        return Held([*dict.fromkeys([stored.identity()[1], *self.sources(text_id)])], stored.is_reviewed)

    def _write(self, writer: tantivy.IndexWriter, judgment: Packed, held: Held) -> Held:
        """A new reading replaces that under the same name, but no review. A review replaces any."""
        sources = [*dict.fromkeys([*held.sources, judgment.source])]
        with self._writing():
            if judgment.is_reviewed or (judgment.source == sources[0] and not held.is_reviewed):
                if held.sources:
                    writer.delete_documents_by_term("text_id", judgment.text_id)
                writer.add_document(_document(judgment, sources))
                return Held([*dict.fromkeys([judgment.source, *sources])], judgment.is_reviewed)
            if judgment.source not in held.sources:
                writer.add_document(
                    tantivy.Document(names=_name(judgment.text_id, judgment.source), is_name=True)
                )
        return Held(sources, held.is_reviewed)

    def _commit(self, writer: tantivy.IndexWriter, is_last: bool = False) -> None:
        with self._writing():
            writer.commit()
            if is_last:
                writer.wait_merging_threads()
        self.refresh()
        if self.path:
            share_folder(self.path)

    def candidates(
        self, lang: str, keys: Mapping[str, float], filters: Filters, count: int
    ) -> Iterator[list[Stored]]:
        """The best `count` by BM25 over the boosted `keys`, then as many again, and so on."""
        with damage_explained(self.path):
            wanted = [Query.boost_query(_term("keys", key, "freq"), boost) for key, boost in keys.items()]
            required = [(Occur.Must, each) for each in (_term("language", lang), *self._conditions(filters))]
            allowed = Query.const_score_query(Query.boolean_query(required), 0)
            query = Query.boolean_query([(Occur.Must, allowed), *((Occur.Should, each) for each in wanted)])
            seen, count = 0, min(count, len(self))
            while found := self._searcher.search(query, max(count, seen), count=False, offset=seen).hits:
                yield [Stored.of(self._searcher.doc(address), self.path) for _, address in found]
                seen += len(found)

    def _conditions(self, filters: Filters) -> Iterator[Query]:
        for kind in filters.any_of:
            tags = (tag for tag, _ in self._searcher.terms_with_prefix("tags", f"{kind}:"))
            yield Query.term_set_query(SCHEMA, "tags", [tag for tag in tags if filters.takes(kind, tag)])
        yield from (_term("tags", f"factor:{name}") for name in filters.factors)
        if filters.years != (None, None):
            yield Query.range_query(SCHEMA, "year", FieldType.Integer, *filters.years)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except ValueError as error:
            cause = "another run is writing it" if "LockBusy" in str(error) else f"{error!s:.200}"
            raise OSError(f"cannot write the index {self.path}: {cause}") from error


def stored_results(path: Path) -> Iterator[tuple[Result, bool]]:
    """What an index of any format so far holds, and whether each source is a position in memory."""
    version = format_of(path)
    with damage_explained(path):
        searcher = open_folder(path).searcher()
        judgments = Query.all_query() if version < 3 else Query.all_query().and_must_not_match(IS_NAME)
        for _, address in searcher.search(judgments, max(1, searcher.num_docs)).hits:
            result, _, is_numbered = unpacked(searcher.doc(address), version)
            yield result, is_numbered
            others = [] if version < 3 else _sources(searcher, result.text_id)
            unreviewed = replace(result, review=None)  # or it would take the first's place
            yield from ((replace(unreviewed, source=name), False) for name in others if name != result.source)


def _name(text_id: str | None, source: str) -> str:
    return f"{text_id} {source}"


def _sources(searcher: tantivy.Searcher, text_id: str | None) -> list[str]:
    prefix = _name(text_id, "")
    return [name.removeprefix(prefix) for name, _ in searcher.terms_with_prefix("names", prefix)]


def _term(field: str, value: str, option: str = "basic") -> Query:
    return Query.term_query(SCHEMA, field, value, option)


def _document(judgment: Packed, sources: Iterable[str]) -> tantivy.Document:
    document = tantivy.Document(
        keys=judgment.keys,
        text_id=judgment.text_id,
        language=judgment.language,
        names=[_name(judgment.text_id, source) for source in sources],
        tags=list(judgment.tags),
    )
    if judgment.year:
        document.add_integer("year", judgment.year)
    for name, data in zip(PARTS, judgment.parts, strict=True):
        document.add_bytes(name, data)
    return document
