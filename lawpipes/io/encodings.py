"""Bytes to text, in the encodings that these courts' users have."""

import chardet

from lawpipes.io.limits import ReadError

# cp932 and euc_jis_2004 are the supersets of Shift_JIS and EUC-JP that real files need.
ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
ENCODINGS += ("cp1255", "cp932", "euc_jis_2004", "gb18030")
# Every wrong guess that we saw in these encodings, on a few words or a damaged file, was below this.
MIN_CONFIDENCE = 0.15
ADVICE = "save it as UTF-8, or name its encoding with --encoding"


def detect_encoding(data: bytes, candidates: tuple[str, ...] = ENCODINGS) -> str:
    guess = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        include_encodings=candidates,
        no_match_encoding="utf-8",
        compat_names=False,
    )
    if guess["encoding"] is None:
        raise ReadError("this is not text, nor a kind of file that lawpipes reads")
    if data and guess["confidence"] < MIN_CONFIDENCE:
        raise ReadError(f"the text's encoding is unclear; {ADVICE}")
    return guess["encoding"]


def decode(data: bytes, encoding: str | None = None) -> str:
    encoding = encoding or detect_encoding(data)
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise ReadError(f"byte {error.start:,} is not valid {encoding}; {ADVICE}") from error
