"""The index on disk: a Tantivy folder, which holds each judgment's text, records and profile.

Tantivy commits whole or not at all, so a kill loses only what was added since the last commit.
"""

import json
import os
import stat
import time
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import tantivy
from tantivy import FieldType, Occur, Query

from lawpipes.analysis.duplicates import Particulars
from lawpipes.io.limits import is_panic
from lawpipes.io.own_files import INDEX_MARK, is_index
from lawpipes.lang.facts import Fact
from lawpipes.results import Result
from lawpipes.search.filters import Filters, tags_of
from lawpipes.search.profile import Party, Profile

FORMAT_VERSION = 3
COMMIT_SECONDS = 10
# Tantivy maps all the segments of a merge into memory, and merges small ones a few at a time.
COMMIT_JUDGMENTS = 1_000
WRITER_BYTES = 64_000_000
SEARCHES_PER_OPENING = 16
CHECKSUM_SIZE = 4
ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
PRIVATE_FILES = ("meta.json", ".managed.json")  # Tantivy writes them for their owner alone
READERS_LOCK = ".tantivy-meta.lock"


def _schema() -> tantivy.Schema:
    builder = tantivy.SchemaBuilder()
    builder.add_text_field("keys", tokenizer_name="whitespace", index_option="freq")
    for name in ("text_id", "names", "language", "tags"):
        builder.add_text_field(name, tokenizer_name="raw", index_option="basic")
    builder.add_boolean_field("is_name", indexed=True)  # of a document that is only a further name of a text
    builder.add_integer_field("year", indexed=True, fast=True)
    for name in ("terms", "profile", "tags_of_parties", "identity", "record"):
        builder.add_bytes_field(name, stored=True)
    return builder.build()


SCHEMA = _schema()
IS_NAME = Query.term_query(SCHEMA, "is_name", True)


class Stored(NamedTuple):
    """A candidate. Most of it is checked and parsed only if it is filtered, or may become a hit."""

    profile: Profile
    gravities: list[float | None]
    is_reviewed: bool
    document: tantivy.Document
    path: Path | None

    def tags(self) -> list[set[str]]:
        """Of each party."""
        return list(map(set, json.loads(self._part("tags_of_parties"))))

    def identity(self) -> tuple[str, str, Particulars, list[int]]:
        """Its text's id, its source, and what its copies are known by."""
        text_id, source, particulars, sketch = json.loads(self._part("identity"))
        return text_id, source, Particulars(*particulars), sketch

    def opened(self) -> tuple[Result, list[Fact], bool]:
        """The result, its facts, and whether its source is the position of a text in memory."""
        return _record(zlib.decompress(self._part("record")))

    def _part(self, name: str) -> bytes:
        with _damage(self.path):
            return _checked(self.document, name)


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
            _create(path)
        self.refresh()

    def refresh(self) -> None:
        """See what has been added. Now and then, also let go of the pages that earlier searches mapped."""
        self._refreshes += 1
        if self.path and format_of(self.path) < FORMAT_VERSION:
            raise ValueError(
                f"an earlier lawpipes made the index {self.path}; copy it to today's format first,"
                f" with `lawpipes index {self.path} -o NEW`"
            )
        with _damage(self.path):
            if self.path:
                state = _last_commit(self.path), self._refreshes // SEARCHES_PER_OPENING
                if state == self._state:
                    return
                self._index, self._state = _open(self.path), state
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
        with _damage(self.path):
            return _sources(self._searcher, text_id)

    def languages(self) -> list[str]:
        with _damage(self.path):
            return [term for term, _ in self._searcher.terms_with_prefix("language", "")]

    def values(self, kind: str, lang: str) -> list[str]:
        """What a filter of this kind can match in one legal system, the commonest first."""
        with _damage(self.path):
            tags = self._searcher.terms_with_prefix("tags", f"{kind}:", filter_query=_term("language", lang))
        return [tag.removeprefix(f"{kind}:") for tag, count in tags if count]

    def add(self, results: Iterable[tuple[Result, bool]]) -> None:
        """A text is held once, under its first name, so adding twice changes nothing.

        With each result comes whether its source is the position of a text in memory.
        """
        self.refresh()
        with self._writing():
            writer = self._index.writer(WRITER_BYTES, num_threads=1)
        committed = time.monotonic()
        pending: dict[str | None, Held] = {}  # what the searcher cannot see yet
        try:
            self.refresh()  # another run may have finished just before the lock was ours
            for number, (result, is_numbered) in enumerate(results, 1):
                held = pending.get(result.text_id) or self._held(result.text_id)
                pending[result.text_id] = self._write(writer, result, is_numbered, held)
                if number % COMMIT_JUDGMENTS == 0 or time.monotonic() > committed + COMMIT_SECONDS:
                    self._commit(writer)
                    committed, pending = time.monotonic(), {}
        finally:
            self._commit(writer, is_last=True)

    def _held(self, text_id: str | None) -> Held:
        with _damage(self.path):
            if not self._searcher.doc_freq("text_id", text_id):
                return Held([], False)
            ((_, address),) = self._searcher.search(_term("text_id", str(text_id)), 1).hits
            stored = self._stored(address)
        return Held([*dict.fromkeys([stored.identity()[1], *self.sources(text_id)])], stored.is_reviewed)

    def _write(self, writer: tantivy.IndexWriter, result: Result, is_numbered: bool, held: Held) -> Held:
        """A new reading replaces that under the same name, but no review. A review replaces any."""
        sources = [*dict.fromkeys([*held.sources, result.source])]
        with self._writing():
            if result.review or (result.source == sources[0] and not held.is_reviewed):
                if held.sources:
                    writer.delete_documents_by_term("text_id", result.text_id)
                writer.add_document(_document(result, is_numbered, sources))
                return Held([*dict.fromkeys([result.source, *sources])], bool(result.review))
            if result.source not in held.sources:
                writer.add_document(
                    tantivy.Document(names=_name(result.text_id, result.source), is_name=True)
                )
        return Held(sources, held.is_reviewed)

    def _commit(self, writer: tantivy.IndexWriter, is_last: bool = False) -> None:
        with self._writing():
            writer.commit()
            if is_last:
                writer.wait_merging_threads()
        self.refresh()
        if self.path:
            _share(self.path)

    def candidates(
        self, lang: str, keys: Mapping[str, float], filters: Filters, count: int
    ) -> Iterator[list[Stored]]:
        """The best `count` by BM25 over the boosted `keys`, then as many again, and so on."""
        with _damage(self.path):
            wanted = [Query.boost_query(_term("keys", key, "freq"), boost) for key, boost in keys.items()]
            required = [(Occur.Must, each) for each in (_term("language", lang), *self._conditions(filters))]
            allowed = Query.const_score_query(Query.boolean_query(required), 0)
            query = Query.boolean_query([(Occur.Must, allowed), *((Occur.Should, each) for each in wanted)])
            seen, count = 0, min(count, len(self))
            while found := self._searcher.search(query, max(count, seen), count=False, offset=seen).hits:
                yield [self._stored(address) for _, address in found]
                seen += len(found)

    def _stored(self, address: tantivy.DocAddress) -> Stored:
        document = self._searcher.doc(address)
        parties, year, gravities, is_reviewed = json.loads(_checked(document, "profile").decode())
        terms = np.frombuffer(_checked(document, "terms"), "<u4")
        profile = Profile(terms, [Party(*party) for party in parties], year)
        return Stored(profile, gravities, is_reviewed, document, self.path)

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
    unpacked = bytes if version == 1 else zlib.decompress
    with _damage(path):
        searcher = _open(path).searcher()
        judgments = Query.all_query() if version < 3 else Query.all_query().and_must_not_match(IS_NAME)
        for _, address in searcher.search(judgments, max(1, searcher.num_docs)).hits:
            result, _, is_numbered = _record(unpacked(_checked(searcher.doc(address), "record")))
            yield result, is_numbered
            others = [] if version < 3 else _sources(searcher, result.text_id)
            unreviewed = replace(result, review=None)  # or it would take the first's place
            yield from ((replace(unreviewed, source=name), False) for name in others if name != result.source)


def _name(text_id: str | None, source: str) -> str:
    return f"{text_id} {source}"


def _sources(searcher: tantivy.Searcher, text_id: str | None) -> list[str]:
    prefix = _name(text_id, "")
    return [name.removeprefix(prefix) for name, _ in searcher.terms_with_prefix("names", prefix)]


def _open(path: Path) -> tantivy.Index:
    lock = path / READERS_LOCK
    needed = {path / "meta.json": os.R_OK, lock if lock.exists() else path: os.W_OK}
    if denied := [file for file, access in needed.items() if file.exists() and not os.access(file, access)]:
        verb = "read" if needed[denied[0]] == os.R_OK else "write to"
        raise PermissionError(f"to open the index you must be allowed to {verb} {denied[0]}; or open a copy")
    return tantivy.Index.open(str(path))


def _share(path: Path) -> None:
    """Whoever may read the index's other files may search it, which takes a lock."""
    mode = stat.S_IMODE((path / INDEX_MARK).stat().st_mode)
    modes = dict.fromkeys(PRIVATE_FILES, mode) | {READERS_LOCK: mode | (mode & 0o444) >> 1}
    for name, wanted in modes.items():
        with suppress(OSError):  # it is a colleague's, or the disk has no modes
            (path / name).chmod(wanted)


def _record(data: bytes) -> tuple[Result, list[Fact], bool]:
    """From format 3 on, the text follows the JSON, which spares it the escaping."""
    values, has_text, text = data.partition(b"\0")
    result, facts, is_numbered = json.loads(values)
    result |= {"text": text.decode()} if has_text else {}
    return Result.from_dict(result), [Fact(*fact) for fact in facts], is_numbered


@contextmanager
def _damage(path: Path | None) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if not (isinstance(error, ValueError) or is_panic(error)):
            raise
        raise ValueError(f"the index {path} is damaged; delete it and index the judgments again") from error


def _create(path: Path) -> None:
    """It appears whole, or not at all."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise ValueError(f"{path} exists and is no lawpipes index; give another name")
    with TemporaryDirectory(prefix=".lawpipes-", dir=path.parent) as scratch:
        folder = Path(scratch, "index")
        folder.mkdir()
        tantivy.Index(SCHEMA, str(folder))
        (folder / INDEX_MARK).write_text(json.dumps({"format_version": FORMAT_VERSION}), encoding="utf-8")
        _share(folder)
        if path.exists():
            path.rmdir()
        folder.rename(path)


def format_of(path: Path) -> int:
    try:
        version = int(json.loads((path / INDEX_MARK).read_bytes())["format_version"])
    except PermissionError:
        raise
    except (OSError, ValueError, KeyError, TypeError):
        raise ValueError(f"{path} is no lawpipes index, or is damaged") from None
    if version > FORMAT_VERSION:
        raise ValueError(f"the index {path} is in format {version}; upgrade lawpipes to open it")
    return version


def _last_commit(path: Path) -> bytes:
    try:
        return (path / "meta.json").read_bytes()
    except FileNotFoundError as error:
        raise ValueError("Tantivy's list of segments is gone") from error


def _term(field: str, value: str, option: str = "basic") -> Query:
    return Query.term_query(SCHEMA, field, value, option)


def _document(result: Result, is_numbered: bool, sources: Iterable[str]) -> tantivy.Document:
    profile, gravities, sketch, keys = result.entry
    parties = [tags_of(result.case, each) for each in result.defendants] or [tags_of(result.case, None)]
    tags = list(map(sorted, parties))
    document = tantivy.Document()
    texts = {"keys": [keys], "text_id": [result.text_id], "language": [result.language]}
    texts["names"] = [_name(result.text_id, source) for source in sources]
    for name, values in (texts | {"tags": {tag for own in tags for tag in own}}).items():
        for value in values:
            document.add_text(name, value)
    if result.case.date:
        document.add_integer("year", result.case.date.year)
    record = _json([result.to_dict() | {"entry": None, "text": None}, profile.facts, is_numbered])
    parts = {
        "terms": profile.terms.astype("<u4").tobytes(),
        "profile": _json([profile.parties, profile.year, gravities, bool(result.review)]),
        "tags_of_parties": _json(tags),
        "identity": _json([result.text_id, result.source, Particulars.of(result), sketch]),
        "record": zlib.compress(b"\0".join([record, (result.text or "").encode()]), 1),
    }
    for name, data in parts.items():
        document.add_bytes(name, _checksum(data) + data)
    return document


def _json(value: Any) -> bytes:
    return ENCODER.encode(value).encode()


def _checksum(data: bytes) -> bytes:
    """Tantivy doesn't check what it reads, and a changed byte could change a number."""
    return zlib.crc32(data).to_bytes(CHECKSUM_SIZE)


def _checked(document: tantivy.Document, name: str) -> bytes:
    stored = document.get_first(name) or b""
    checksum, data = stored[:CHECKSUM_SIZE], stored[CHECKSUM_SIZE:]
    if checksum != _checksum(data):
        raise ValueError("a stored judgment has changed")
    return data
