"""Bytes to text, in the encodings that these courts' users have."""

import codecs

from lawpipes.io.limits import ReadError

# cp932 and euc_jis_2004 are the supersets of Shift_JIS and EUC-JP that real files need.
ENCODINGS = ("utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1255", "cp932", "euc_jis_2004", "gb18030")
# A few words give little confidence in any encoding; then the best must be well ahead of the next.
SURE = 0.2
CLEAR_LEAD = 2
ADVICE = "save it as UTF-8, or name its encoding with --encoding"


def detect_encoding(data: bytes, candidates: tuple[str, ...] = ENCODINGS) -> str:
    # Loading chardet's models would add a tenth to the time of the first result.
    if _is_utf8(data):
        return "utf-8"
    import chardet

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


def _is_utf8(data: bytes) -> bool:
    """`data` may end inside a character. UTF-16 may be valid UTF-8 too, but for its many zero bytes."""
    try:
        codecs.utf_8_decode(data)
    except UnicodeDecodeError:
        return False
    return data.count(0) <= len(data) / 100


def decode(data: bytes, encoding: str | None = None) -> str:
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise ReadError(f"byte {error.start:,} is not valid {encoding}; {ADVICE}") from error


def has_surrogates(text: str) -> bool:
    """No file can hold them. Encoding is several times quicker than searching."""
    try:
        text.encode("utf-16")
    except UnicodeEncodeError:
        return True
    return False
