"""The index as a folder: making it, opening it, its format's version, and who may search it."""

import json
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import tantivy

from lawpipes.io.limits import is_panic
from lawpipes.io.own_files import INDEX_MARK

FORMAT_VERSION = 3
PRIVATE_FILES = ("meta.json", ".managed.json")  # Tantivy writes them for their owner alone
READERS_LOCK = ".tantivy-meta.lock"


@contextmanager
def damage_explained(path: Path | None) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        if not (isinstance(error, ValueError) or is_panic(error)):
            raise
        raise ValueError(f"the index {path} is damaged; delete it and index the judgments again") from error


def create_folder(path: Path, schema: tantivy.Schema) -> None:
    """It appears whole, or not at all."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise ValueError(f"{path} exists and is no lawpipes index; give another name")
    with TemporaryDirectory(prefix=".lawpipes-", dir=path.parent) as scratch:
        folder = Path(scratch, "index")
        folder.mkdir()
        tantivy.Index(schema, str(folder))
        (folder / INDEX_MARK).write_text(json.dumps({"format_version": FORMAT_VERSION}), encoding="utf-8")
        share_folder(folder)
        if path.exists():
            path.rmdir()
        folder.rename(path)


def open_folder(path: Path) -> tantivy.Index:
    lock = path / READERS_LOCK
    needed = {path / "meta.json": os.R_OK, lock if lock.exists() else path: os.W_OK}
    if denied := [file for file, access in needed.items() if file.exists() and not os.access(file, access)]:
        verb = "read" if needed[denied[0]] == os.R_OK else "write to"
        raise PermissionError(f"to open the index you must be allowed to {verb} {denied[0]}; or open a copy")
    return tantivy.Index.open(str(path))


def share_folder(path: Path) -> None:
    """Whoever may read the index's other files may search it, which takes a lock."""
    mode = stat.S_IMODE((path / INDEX_MARK).stat().st_mode)
    modes = dict.fromkeys(PRIVATE_FILES, mode) | {READERS_LOCK: mode | (mode & 0o444) >> 1}
    for name, wanted in modes.items():
        with suppress(OSError):  # it is a colleague's, or the disk has no modes
            (path / name).chmod(wanted)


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


def last_commit(path: Path) -> bytes:
    try:
        return (path / "meta.json").read_bytes()
    except FileNotFoundError as error:
        raise ValueError("Tantivy's list of segments is gone") from error
