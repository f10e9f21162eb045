"""Text whose bytes were shown as Windows-1252 or Latin-1. No byte is lost, so it can be decoded again."""

import codecs
import re
from collections.abc import Container, Iterator

from lawpipes.text.clean import Draft, Edit

CODE_PAGES = ("utf-8", "cp1255", "gb18030", "cp950", "cp932", "euc_jp")
# Only the right code page gives one of these: "defendant", "court", "order", "imprisonment"
KNOWN_WORD = re.compile("被告|法院|裁判|主文|徒刑|懲役|נאש|משפט|מאסר")
# Windows-1252 differs from Latin-1 in these alone.
_WINDOWS = {ord(bytes([byte]).decode("cp1252", "ignore") or chr(byte)): byte for byte in range(0x80, 0xA0)}
_SIGNS = "".join(map(chr, _WINDOWS))
NOT_WESTERN = re.compile(f"[^\0-\xff{_SIGNS}]")
# A character of UTF-8 among sound ones: â‚ª is ₪
_FOLLOWER = f"[\x80-\xbf{_SIGNS}]"
MISREAD_UTF8 = re.compile(f"[ÂÃÖ×]{_FOLLOWER}|[â-éï]{_FOLLOWER}{{2}}")
MISREAD_LEADS = "ÂÃÖâãäåæçèéï"
# The multiplication sign masks Chinese names, so it takes a run of it to mean Hebrew: ×ž××¡×¨
MISREAD_HEBREW = re.compile(f"×{_FOLLOWER}×{_FOLLOWER}×{_FOLLOWER}")


def _as_bytes(western: str) -> bytes:
    return western.translate(_WINDOWS).encode("latin-1")


def decoded_again(text: str) -> tuple[str, str] | None:
    """The text as it was written, and its code page, if all of it was misread and none lost."""
    if text.isascii() or NOT_WESTERN.search(text):
        return None
    data = _as_bytes(text)
    for code_page in CODE_PAGES:
        try:  # a file may be cut within its last character
            written = codecs.getincrementaldecoder(code_page)().decode(data)
        except UnicodeDecodeError:
            continue
        if KNOWN_WORD.search(written):
            return written, code_page
    return None


def decode_again(draft: Draft) -> None:
    if found := decoded_again(draft.text):
        draft.rewrite(_characters(*found))


def _characters(written: str, code_page: str) -> Iterator[Edit]:
    end = 0
    for char in written:
        start, end = end, end + len(char.encode(code_page))
        if not char.isascii():
            yield start, end, char


def decode_pieces(draft: Draft, odd: Container[str]) -> None:
    if any(map(odd.__contains__, MISREAD_LEADS)) or ("×" in odd and MISREAD_HEBREW.search(draft.text)):
        draft.sub(MISREAD_UTF8, lambda piece: _as_bytes(piece[0]).decode(errors="replace"))
