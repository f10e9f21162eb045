"""The results of a run so far, on disk beside its output, so that a killed run can go on."""

import json
import os
import sqlite3
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from types import TracebackType
from typing import Any, Self

import lawpipes
from lawpipes.batch.worker import Batch, Position, Worker
from lawpipes.collector import no_collections
from lawpipes.results import Result

COMMIT_SECONDS = 0.5
DISK_ERRORS = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)

Digest = Callable[[Result], Any]  # what is kept of a result, in JSON's types
# For each document: the index of its source, and as JSON its table's columns and its results' digests.
Entries = list[tuple[int, str, str]]


def fingerprint(settings: object, paths: Iterable[str | Path]) -> str:
    """Changes with the version, the options, and any of the files. Results are kept only while it doesn't."""
    digest = sha256(repr((lawpipes.__version__, settings)).encode())
    for path in paths:
        status = os.stat(path) if os.path.exists(path) else None
        digest.update(repr((path, status and (status.st_size, status.st_mtime_ns, status.st_mode))).encode())
    return digest.hexdigest()


def _disk_error(error: sqlite3.Error, path: Path | None) -> OSError | None:
    """A full disk has not damaged the file."""
    if error.sqlite_errorcode & 0xFF not in DISK_ERRORS:  # the higher bits only refine the code
        return None
    name = path or "a temporary file"
    return OSError(f"cannot write {name}: the disk is full or failing. Free some space and run this again")


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Scribe:
    """A worker that also makes the journal's entries, which leaves little that only one process can do."""

    worker: Worker
    digest: Digest

    @no_collections()
    def __call__(self, batch: Batch) -> Entries:
        return [
            (file, _json(results[0].columns), _json(list(map(self.digest, results))))
            for file, results in self.worker(batch)
        ]


class Journal:
    """SQLite keeps each batch whole or not at all, and keeps a second run out.

    Without a path it is a temporary file, which not even a killed run leaves behind.
    """

    def __init__(self, path: Path | None, run: str) -> None:
        self.path = path
        self.work: Iterator[Entries] = iter(())  # the batches that it still lacks
        if path:
            path.touch(mode=0o600)
        self.database = sqlite3.connect(path or "", timeout=0)
        try:
            self.database.executescript(
                """
                PRAGMA locking_mode = EXCLUSIVE;
                BEGIN EXCLUSIVE;
                CREATE TABLE IF NOT EXISTS run (fingerprint TEXT);
                """
            )
            if self.database.execute("SELECT fingerprint FROM run").fetchone() != (run,):
                self.database.execute("DROP TABLE IF EXISTS results")
                self.database.execute("CREATE TABLE results (file INTEGER, columns TEXT, result TEXT)")
                self.database.execute("DELETE FROM run")
                self.database.execute("INSERT INTO run VALUES (?)", (run,))
            self._commit()
        except sqlite3.DatabaseError as error:
            self.database.close()
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise ValueError("another run is writing the same output") from error
            raise _disk_error(error, path) or ValueError(
                f"{path} is damaged ({error}); delete it to start afresh"
            ) from error

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        """It outlives only a run that stopped early with something done."""
        self.database.close()  # it is asked nothing more, since its disk may be failing
        if self.path and not (error and self._has_results):
            self.path.unlink(missing_ok=True)

    def __len__(self) -> int:
        """In documents."""
        return self.database.execute("SELECT coalesce(max(rowid), 0) FROM results").fetchone()[0]

    def __iter__(self) -> Iterator[Any]:
        """Each judgment's digest. The rest of the work is done on the way."""
        for (digests,) in self.database.execute("SELECT result FROM results ORDER BY rowid"):
            yield from json.loads(digests)
        while entries := self.advance():
            for _, _, digests in entries:
                yield from json.loads(digests)

    def columns(self) -> Iterator[dict[str, Any]]:
        """What each document so far passes through from its table, far sooner than the results tell it."""
        found = self.database.execute("SELECT columns FROM results WHERE columns != '{}'")
        return (json.loads(columns) for (columns,) in found)

    def position(self) -> Position:
        last = "SELECT file, count(*) FROM results WHERE file = (SELECT max(file) FROM results)"
        file, documents = self.database.execute(last).fetchone()
        return Position(file or 0, documents)

    def advance(self) -> Entries:
        """Do one more batch, if there is one."""
        entries = next(self.work, [])
        try:
            self.database.executemany("INSERT INTO results VALUES (?, ?, ?)", entries)
            if not entries or time.monotonic() > self.committed + COMMIT_SECONDS:
                self._commit()
        except sqlite3.DatabaseError as error:
            raise _disk_error(error, self.path) or error from None
        return entries

    def finish(self) -> None:
        while self.advance():
            pass

    def _commit(self) -> None:
        self.database.commit()
        self._has_results = len(self) > 0
        self.committed = time.monotonic()
