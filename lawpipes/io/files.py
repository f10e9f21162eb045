"""The files that the user's paths stand for, in a fixed order."""

import glob
import os
import re
import shutil
import stat
import sys
from collections.abc import Collection, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple

from lawpipes.io.limits import ReadError
from lawpipes.io.own_files import is_index

AnyPath = str | os.PathLike[str]
Paths = AnyPath | Iterable[AnyPath]

STDIN = "-"
SYSTEM_FILES = ("__MACOSX", "Thumbs.db", "desktop.ini")
# A browser saves a page's scripts, styles and pictures beside it. Only a frame there may hold a judgment.
PAGE_FOLDER = re.compile(r"(.+)[_.]files")
FRAME_SUFFIXES = (".html", ".htm", ".pdf")


class InputFile(NamedTuple):
    path: str
    source: str  # how rows name it
    is_named: bool = True  # by the user; or else found in a folder

    def open(self) -> IO[bytes]:
        if ("*" in self.source or "?" in self.source) and not os.path.lexists(self.path):
            raise ReadError("no file matches this pattern")
        mode = os.stat(self.path).st_mode
        if stat.S_ISDIR(mode):
            os.listdir(self.path)  # raises if it is closed to us
            if is_index(self.path):
                raise ReadError("this folder is an index by lawpipes, not judgments")
            raise ReadError("the folder is empty")
        if not stat.S_ISREG(mode):
            raise ReadError("this is not a regular file; to read a pipe, give - and use standard input")
        return open(self.path, "rb")


def is_hidden(name: str) -> bool:
    """What an operating system or Word leaves beside the user's files."""
    return (name.startswith((".", "~$")) and name not in (".", "..")) or name in SYSTEM_FILES


def listed(paths: Paths) -> list[str]:
    """One name or path, or several."""
    return [os.fspath(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]


def with_home(path: AnyPath) -> str:
    """A leading ~ is left to us by Python and by Windows."""
    return os.fspath(path) if os.path.lexists(path) else os.path.expanduser(path)


def expanded(paths: Paths, skipped: Collection[str] = ()) -> list[str]:
    """With wildcards, which Windows leaves to each program. `skipped` are real paths that none matches."""
    found = []
    for path in map(with_home, listed(paths)):
        is_pattern = ("*" in path or "?" in path) and not os.path.lexists(path)
        # Brackets are common in names, and no wildcard on Windows.
        matches = glob.glob(path.replace("[", "[[]"), recursive=True) if is_pattern else []
        if "**" in path:  # it matches a folder and its files too
            matches = list(filter(os.path.isfile, matches))
        kept = (
            m for m in matches if not is_hidden(os.path.basename(m)) and os.path.realpath(m) not in skipped
        )
        found += sorted(kept) or [path]
    return found


@contextmanager
def input_files(paths: Paths, skipped: Iterable[AnyPath] = ()) -> Iterator[list[InputFile]]:
    """`skipped` are a run's outputs and corrections. Standard input is copied, since readers seek."""
    own = {os.path.realpath(path) for path in skipped}
    files: list[InputFile] = []
    with ExitStack() as copies:
        for path in expanded(paths, skipped=own):
            if path == STDIN:
                scratch = copies.enter_context(TemporaryDirectory(prefix="lawpipes-"))
                files.append(InputFile(os.path.join(scratch, "stdin"), "stdin"))
                with open(files[-1].path, "wb") as copy:
                    shutil.copyfileobj(sys.stdin.buffer, copy)
            elif os.path.realpath(path) in own:
                raise ValueError(f"{path} is given both as judgments and as an output or corrections")
            else:
                found = list(_walk(path, own, set())) or [path]
                files += [InputFile(os.path.abspath(file), _legible(file), file == path) for file in found]
        yield list(_without_overlap(files))


def _without_overlap(files: list[InputFile]) -> Iterator[InputFile]:
    """A file that is found in a folder counts once, though it is named too or lies in another input."""
    seen = {file.path for file in files if file.is_named}
    for file in files:
        if file.is_named or file.path not in seen:
            seen.add(file.path)
            yield file


def _legible(path: str) -> str:
    """A name may hold any bytes, whatever the locale; a row needs text."""
    return os.fsencode(path).decode(errors="backslashreplace")


def _walk(path: str, own: set[str], visited: set[str]) -> Iterator[str]:
    if not os.path.isdir(path) or not os.access(path, os.R_OK):
        yield path
    elif (real := os.path.realpath(path)) not in visited and not is_index(path):  # a link may lead back up
        visited.add(real)
        names = sorted(os.listdir(path))
        page = PAGE_FOLDER.fullmatch(real) if len(visited) > 1 else None  # unless the user named it
        if page and any(os.path.isfile(page[1] + suffix) for suffix in (".html", ".htm")):
            names = [name for name in names if name.lower().endswith(FRAME_SUFFIXES)]
        for name in names:
            if not is_hidden(name) and os.path.join(real, name) not in own:
                yield from _walk(os.path.join(path, name), own, visited)
