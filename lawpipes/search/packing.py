"""A judgment to the bytes that the index stores, and back."""

import json
import zlib
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import tantivy

from lawpipes.analysis.duplicates import Particulars
from lawpipes.lang.facts import Fact
from lawpipes.results import Result
from lawpipes.search.filters import tags_of
from lawpipes.search.folder import FORMAT_VERSION, damage_explained
from lawpipes.search.profile import Party, Profile

PARTS = ("terms", "profile", "tags_of_parties", "identity", "record")
CHECKSUM_SIZE = 4
ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


class Packed(NamedTuple):
    """A judgment that only needs writing. Workers make these, since one process writes for them all."""

    text_id: str
    source: str
    is_reviewed: bool
    language: str
    year: int | None
    keys: str
    tags: set[str]
    parts: list[bytes]  # as in `PARTS`


def packed(result: Result, is_numbered: bool) -> Packed:
    """`is_numbered` says that its source is the position of a text in memory."""
    profile, gravities, sketch, keys = result.entry
    parties = [tags_of(result.case, each) for each in result.defendants] or [tags_of(result.case, None)]
    tags = list(map(sorted, parties))
    record = _json([result.to_dict() | {"entry": None, "text": None}, profile.facts, is_numbered])
    parts = (
        profile.terms.astype("<u4").tobytes(),
        _json([profile.parties, profile.year, gravities, bool(result.review)]),
        _json(tags),
        _json([result.text_id, result.source, Particulars.of(result), sketch]),
        zlib.compress(b"\0".join([record, (result.text or "").encode()]), 1),
    )
    return Packed(
        str(result.text_id),
        result.source,
        bool(result.review),
        str(result.language),
        result.case.date.year if result.case.date else None,
        keys,
        set().union(*tags),
        [_checksum(data) + data for data in parts],
    )


class Stored(NamedTuple):
    """A candidate. Most of it is checked and parsed only if it is filtered, or may become a hit."""

    profile: Profile
    gravities: list[float | None]
    is_reviewed: bool
    document: tantivy.Document
    path: Path | None

    @classmethod
    def of(cls, document: tantivy.Document, path: Path | None) -> "Stored":
        parties, year, gravities, is_reviewed = json.loads(_checked(document, "profile").decode())
        terms = np.frombuffer(_checked(document, "terms"), "<u4")
        profile = Profile(terms, [Party(*party) for party in parties], year)
        return cls(profile, gravities, is_reviewed, document, path)

    def tags(self) -> list[set[str]]:
        """Of each party."""
        return list(map(set, json.loads(self._part("tags_of_parties"))))

    def identity(self) -> tuple[str, str, Particulars, list[int]]:
        """Its text's id, its source, and what its copies are known by."""
        text_id, source, particulars, sketch = json.loads(self._part("identity"))
        return text_id, source, Particulars(*particulars), sketch

    def opened(self) -> tuple[Result, list[Fact], bool]:
        """The result, its facts, and whether its source is the position of a text in memory."""
        with damage_explained(self.path):
            return unpacked(self.document)

    def _part(self, name: str) -> bytes:
        with damage_explained(self.path):
            return _checked(self.document, name)


def unpacked(document: tantivy.Document, version: int = FORMAT_VERSION) -> tuple[Result, list[Fact], bool]:
    """Format 1 is not compressed. From format 3 on, the text follows the JSON, which spares it escaping."""
    data = _checked(document, "record")
    values, has_text, text = (data if version == 1 else zlib.decompress(data)).partition(b"\0")
    result, facts, is_numbered = json.loads(values)
    result |= {"text": text.decode()} if has_text else {}
    return Result.from_dict(result), [Fact(*fact) for fact in facts], is_numbered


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
