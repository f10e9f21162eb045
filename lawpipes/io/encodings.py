"""Bytes to text, in the encodings that these courts' users have."""

import codecs
import re
from typing import cast

from lawpipes.io.limits import ReadError

ENCODINGS = (
    *("utf-8", "utf-16", "utf-16-le", "utf-16-be", "utf-32"),
    *("cp1255", "cp932", "euc_jis_2004", "gb18030", "big5hkscs"),
)
# Files that name an encoding use the additions that Windows made to it.
SUPERSETS = {
    "shift_jis": "cp932",
    "euc_jp": "euc_jis_2004",
    "iso2022_jp": "iso2022_jp_ext",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "cp950": "big5hkscs",
    "iso8859-8": "cp1255",
}
MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
SHIFT_TO_KANJI = re.compile(rb"\x1b\$[B@]")  # in ISO-2022-JP, which is otherwise ASCII
EURO = b"\x80"  # in Windows' GBK alone
# A few words give little confidence in any encoding; then the best must be well ahead of the next.
SURE = 0.2
CLEAR_LEAD = 2
ADVICE = "save it as UTF-8, or name its encoding with --encoding"


def _windows_addition(error: UnicodeError) -> tuple[str, int]:
    if isinstance(error, UnicodeDecodeError):
        if error.encoding == "gb18030" and error.object.startswith(EURO, error.start):
            return "€", error.start + 1
        if error.encoding == "big5hkscs":
            return error.object[error.start : error.start + 2].decode("cp950"), error.start + 2
    raise error


def _addition_or_surrogate(error: UnicodeError) -> tuple[str | bytes, int]:
    try:
        return _windows_addition(error)
    except UnicodeDecodeError:
        return codecs.lookup_error("surrogateescape")(cast(UnicodeDecodeError, error))


STRICT, KEEP_BAD_BYTES = "lawpipes-strict", "lawpipes-surrogateescape"
codecs.register_error(STRICT, _windows_addition)
codecs.register_error(KEEP_BAD_BYTES, _addition_or_surrogate)


def superset(encoding: str) -> str:
    name = codecs.lookup(encoding).name
    return SUPERSETS.get(name, name)


def detect_encoding(data: bytes, candidates: tuple[str, ...] = ENCODINGS) -> str:
    # Loading chardet's models would add a tenth to the time of the first result.
    if is_utf8(data):
        return "iso2022_jp_ext" if data.isascii() and SHIFT_TO_KANJI.search(data) else "utf-8"
    import chardet

    if EURO in data and _fits(data, "gb18030") and not data.startswith(MARKS):
        # chardet would rule GBK out. Shift_JIS has this byte too, but only as a character's second.
        data = _decoded(data, "gb18030").encode("gb18030")
    best, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        max_bytes=len(data),
        include_encodings=candidates,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if best["encoding"] is None:
        raise ReadError("this is not text, nor a kind of file that lawpipes reads")
    if others and best["confidence"] <= min(SURE, CLEAR_LEAD * others[0]["confidence"]):
        raise ReadError(f"the text could be {best['encoding']} or {others[0]['encoding']}; {ADVICE}")
    return best["encoding"]


def is_utf8(data: bytes) -> bool:
    """UTF-16 may be valid UTF-8 too, but for its many zero bytes."""
    return _fits(data, "utf-8") and data.count(0) <= len(data) / 100


def _decoded(data: bytes, encoding: str) -> str:
    """`data` may end inside a character."""
    return codecs.getincrementaldecoder(encoding)(STRICT).decode(data)


def _fits(data: bytes, encoding: str) -> bool:
    try:
        _decoded(data, encoding)
    except UnicodeError:
        return False
    return True


def decode(data: bytes, encoding: str | None = None, declared: str | None = None) -> str:
    """A file may have been saved anew since it `declared` its encoding, so that must fit."""
    encoding = superset(encoding or _credible(declared, data) or detect_encoding(data))
    try:
        return _decoded(data, encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise ReadError(f"byte {error.start:,} is not valid {encoding}; {ADVICE}") from error


def _credible(declared: str | None, data: bytes) -> str | None:
    """Templates declare Latin-1 or UTF-16 whatever they hold."""
    try:
        name = superset((declared or "").lower().removeprefix("x-").removesuffix("-i"))
    except LookupError:
        return None
    is_legacy = name in ENCODINGS and not name.startswith("utf")
    return (
        name if is_legacy and not data.startswith(MARKS) and not is_utf8(data) and _fits(data, name) else None
    )


def has_surrogates(text: str) -> bool:
    """No file can hold them. Encoding is several times quicker than searching."""
    try:
        text.encode("utf-16")
    except UnicodeEncodeError:
        return True
    return False
