"""The files in zip and tar archives, and under gzip, bzip2 and xz."""

import re
import shutil
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from importlib import import_module
from io import BufferedReader, RawIOBase
from tempfile import SpooledTemporaryFile
from typing import IO, TYPE_CHECKING, Any, NamedTuple, cast
from zipfile import ZipFile, ZipInfo

from lawpipes.io.documents.formats import REFUSED_SUFFIXES, ZIP
from lawpipes.io.encodings import ENCODINGS, decode, detect_encoding
from lawpipes.io.files import is_hidden
from lawpipes.io.limits import MAX_FILE_SIZE, MEGABYTE, ReadError, limit_packing

if TYPE_CHECKING:
    from contextlib import AbstractContextManager
    from tarfile import TarFile, TarInfo

PACKERS = {
    "gzip": re.compile(b"\x1f\x8b"),
    "bz2": re.compile(rb"BZh\d1AY&SY"),
    "lzma": re.compile(b"\xfd7zXZ\0"),
}
PACKED_SUFFIXES = (".gz", ".bz2", ".xz")
TAR_MARK, TAR_MARK_PLACE = b"ustar", 257
ENCRYPTED_FLAG, UTF8_NAME_FLAG = 0x1, 0x800
UNICODE_PATH_FIELD = 0x7075
DOCUMENT_PARTS = ("[Content_Types].xml", "mimetype")  # an office document is a zip archive too
NAME_ENCODINGS = (*ENCODINGS, "cp862")


class Member(NamedTuple):
    name: str
    open: Callable[[], "AbstractContextManager[IO[bytes]]"]


def unpacked(stream: IO[bytes], head: bytes) -> IO[bytes] | None:
    """None if it is not packed."""
    for name, mark in PACKERS.items():
        if mark.match(head):
            return BufferedReader(_Unpacking(stream, import_module(name).open(stream)))
    return None


class _Unpacking(RawIOBase):
    """Unlike a zip archive, a packed stream doesn't say beforehand how much it holds."""

    def __init__(self, packed: IO[bytes], content: Any) -> None:
        self.packed, self.content = packed, content

    def readinto(self, buffer: Any) -> int:
        limit_packing(self.packed.tell(), self.content.tell())
        return int(self.content.readinto1(buffer))

    def seek(self, offset: int, whence: int = 0) -> int:
        return int(self.content.seek(offset, whence))

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True


def is_tar(head: bytes) -> bool:
    return head.startswith(TAR_MARK, TAR_MARK_PLACE) and b"\0" in head


def members(stream: IO[bytes], head: bytes, suffix: str) -> Iterator[Member] | None:
    """None if it is no archive."""
    if is_tar(head):
        return _tar_members(stream)
    if not head.startswith(ZIP) or suffix == ".docx" or suffix in REFUSED_SUFFIXES:
        return None
    archive = ZipFile(stream)
    stream.seek(0)
    if any(name in archive.NameToInfo for name in DOCUMENT_PARTS):
        return None
    named = sorted(_zip_names(archive).items(), key=lambda pair: pair[1])
    return (Member(name, partial(_open_zipped, archive, item)) for item, name in named if _is_shown(name))


def _is_shown(name: str) -> bool:
    return not name.endswith("/") and not any(map(is_hidden, name.split("/")))


def _open_zipped(archive: ZipFile, member: ZipInfo) -> IO[bytes]:
    if member.flag_bits & ENCRYPTED_FLAG:
        raise ReadError("the archive is locked with a password")
    limit_packing(member.compress_size, member.file_size)
    try:
        return archive.open(member)
    except NotImplementedError as error:  # Windows packs large files with Deflate64
        raise ReadError("this way of packing is not read; unpack the archive, and give the folder") from error


def _zip_names(archive: ZipFile) -> dict[ZipInfo, str]:
    """Windows stores them in the code page of its language, and Python reads that as cp437."""
    names = {member: member.orig_filename for member in archive.infolist()}
    legacy = {}
    for member, name in names.items():
        if not member.flag_bits & UTF8_NAME_FLAG:
            if given := _unicode_path(member.extra, name.encode("cp437")):
                names[member] = given
            else:
                legacy[member] = name.encode("cp437")
    try:
        encoding = detect_encoding(b"\n".join(legacy.values()), NAME_ENCODINGS)
        names |= {member: decode(name, encoding) for member, name in legacy.items()}
    except ReadError:
        pass  # an odd-looking name is no reason to refuse a judgment
    return {member: name.replace("\\", "/") for member, name in names.items()}


def _unicode_path(extra: bytes, stored: bytes) -> str | None:
    """Python reads this field only from 3.12 on."""
    while len(extra) >= 4:
        kind, size = struct.unpack_from("<HH", extra)
        if kind == UNICODE_PATH_FIELD and extra[5:9] == struct.pack("<I", zlib.crc32(stored)):
            return extra[9 : 4 + size].decode(errors="replace")
        extra = extra[4 + size :]
    return None


def _tar_members(stream: IO[bytes]) -> Iterator[Member]:
    """In the order stored, since a packed tar archive can only be read from its start."""
    import tarfile

    with tarfile.open(fileobj=stream, mode="r|", encoding="utf-8", errors="backslashreplace") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # or memory would grow with them
            if not member.isdir() and _is_shown(name := member.name.removeprefix("./")):
                yield Member(name, partial(_open_tarred, archive, member))
        if archive.offset + tarfile.BLOCKSIZE > stream.tell():  # no closing block
            raise ReadError("the archive is cut short")


@contextmanager
def _open_tarred(archive: "TarFile", member: "TarInfo") -> Iterator[IO[bytes]]:
    if not member.isfile() or member.issparse():
        raise ReadError("this is a link or a device, not a regular file")
    with SpooledTemporaryFile(MAX_FILE_SIZE) as copy:  # readers seek
        shutil.copyfileobj(cast(IO[bytes], archive.extractfile(member)), copy, MEGABYTE)
        copy.seek(0)
        yield copy
