"""Characters that a program wrote as codes: entities, backslashes, percent signs, quoted-printable."""

import html
import re
import unicodedata
from collections.abc import Callable, Container, Set
from functools import lru_cache
from html.entities import html5

from lawpipes.text.clean import Draft
from lawpipes.text.mending.code_pages import MISREAD_LEADS, decode_pieces

DEEPEST_NESTING = 4
# &nbsp; and &#1488; and the same escaped again: &amp;nbsp;
ENTITY = re.compile(r"&(?:amp;)*(?:#\d{1,7};?|#[xX][\da-fA-F]{1,6};?|[a-zA-Z][a-zA-Z\d]{1,30};?)")
_HEX = "[0-9a-fA-F]"
# JSON's and Python's: \n, \u5224, \xa0, \" and the same escaped again: \\n
BACKSLASHED = re.compile(
    rf"\\\\{{0,7}}(?:u(?P<high>[dD][89abAB]{_HEX}{{2}})\\{{1,8}}u(?P<low>[dD][c-fC-F]{_HEX}{{2}})"
    rf"|(?P<code>u(?![dD][89a-fA-F]){_HEX}{{4}}|U000{_HEX}{{5}}|x{_HEX}{{2}})|(?P<octal>01[1-5])|(?P<letter>[nrtf\"'/]))"
)
# Python's, by name: \N{HEBREW LETTER ALEF}
NAMED = re.compile(r"\\N\{([A-Z\d -]{1,80}+)\}")
CONTROLS = {"n": "\n", "r": "\r", "t": "\t", "f": "\f"}
# Excel's way to keep a control character in a cell: _x000D_
SPREADSHEET_CODE = re.compile(rf"_x(00{_HEX}{{2}})_")
# R's, for a character that the locale lacks: <U+5224>
CODE_POINT = re.compile(rf"<U\+({_HEX}{{4}})>")
# JavaScript's: %u5224, and beside it %20
SCRIPT_CODE = re.compile(rf"%u({_HEX}{{4}})")
SCRIPT_CODES = re.compile(rf"{SCRIPT_CODE.pattern}|%({_HEX}{{2}})")
# An entity that has lost its ampersand: nbsp;
BARE_ENTITIES = {"b": re.compile("nbsp;"), "q": re.compile("quot;")}
# A string that goes on in the next line, as YAML writes it
CONTINUATION = re.compile(r"\\(?<!\\.)\r?\n {2,}+(?:\\(?= ))?")
# What an address, a file's name or an editor has for each space: a+b, a_b, a·b, a%20b
SPACE_CODES = {
    code[0]: re.compile(rf"{re.escape(code)}(?<=[^\s_].{{{len(code)}}})") for code in ("+", "_", "·", "%20")
}
LONGEST_WORDS = 12
# Where a mail program, a mail server or an editor cut a line, even within a word
SOFT_BREAKS = {
    mark: re.compile(pattern)
    for mark, pattern in {"=": r"=(?<!==)\r?\n", "!": r"!(?<=[^\n]{250})\r?\n ", "¬": r"¬ ?\r?\n"}.items()
}
FEWEST_SOFT_BREAKS = 3


def _utf8_character(mark: str) -> re.Pattern[str]:
    """The bytes of one character, each written after `mark`."""
    rest = f"{mark}[89abAB]{_HEX}"
    return re.compile(
        f"{mark}(?:[cdCD]{_HEX}{rest}|[eE]{_HEX}{rest}{rest}|[fF][0-4](?:{rest}){{3}}|[0-7]{_HEX})"
    )


# A URL's %E5%88%A4, a mail's =E5=88=A4, and printed bytes: \xe5\x88\xa4
_MARKS = {"%": "%", "=": "=", "\\": r"\\x"}
BYTE_CODES = {sign: _utf8_character(mark) for sign, mark in _MARKS.items()}
# Only a character of several bytes tells such codes from "5%20".
SURE_BYTE_CODES = {
    sign: re.compile(f"{mark}[c-eC-E]{_HEX}{mark}[89abAB]{_HEX}") for sign, mark in _MARKS.items()
}


def unescape(draft: Draft, odd: Container[str]) -> bool:
    """Says whether the text changed. `odd` holds at least the text's unusual characters."""
    if isinstance(odd, Set) and _SIGNS.isdisjoint(odd):
        return False
    for depth in range(DEEPEST_NESTING):
        if not _unescape_once(draft, draft.text if depth else odd):
            return depth > 0
    return True


def _unescape_once(draft: Draft, odd: Container[str]) -> bool:
    steps = len(draft.steps)
    for mark, code in BYTE_CODES.items():
        if mark in odd and SURE_BYTE_CODES[mark].search(draft.text):
            if mark == "=":
                draft.sub(SOFT_BREAKS[mark])
            draft.sub(code, _from_bytes)
    for mark, cut in SOFT_BREAKS.items():
        if mark in odd and len(cut.findall(draft.text)) >= (FEWEST_SOFT_BREAKS if mark == "=" else 1):
            draft.sub(cut)
    if "%" in odd and SCRIPT_CODE.search(draft.text):
        draft.sub(SCRIPT_CODES, _from_hex)
    for mark, code in SPACE_CODES.items():
        if mark in odd and " " not in draft.text and _is_frequent(mark, draft.text):
            draft.sub(code, " ")
    for mark, pattern, decode in _CODES:
        if mark in odd:
            draft.sub(pattern, decode)
    decode_pieces(draft, odd)
    return len(draft.steps) > steps


def _is_frequent(mark: str, text: str) -> bool:
    return text.count(mark) > max(LONGEST_WORDS, len(text) / LONGEST_WORDS)


def _from_bytes(code: re.Match[str]) -> str:
    return bytes.fromhex(re.sub(r"[%=]|\\x", "", code[0])).decode(errors="replace")


def _from_hex(code: re.Match[str]) -> str:
    return chr(int(code[code.lastindex or 0], 16))


def _from_name(name: str) -> str:
    try:
        return unicodedata.lookup(name)
    except KeyError:
        return "\ufffd"


def _from_backslashed(escape: re.Match[str]) -> str:
    if escape["high"]:
        return bytes.fromhex(escape["high"] + escape["low"]).decode("utf-16-be")
    if escape["octal"]:
        return chr(int(escape["octal"], 8))
    if escape["code"]:
        code = int(escape["code"][1:], 16)
        return "\ufffd" if 0xD800 <= code < 0xE000 else chr(code)
    return CONTROLS.get(escape["letter"], escape["letter"])


@lru_cache(maxsize=4096)
def _from_entity(entity: str) -> str:
    once = re.sub("^&(?:amp;)+(?=.)", "&", entity)
    # A text that was put in capitals has &NBSP;
    return html.unescape(once.lower() if once[1:] not in html5 and once[1:].lower() in html5 else once)


_CODES: tuple[tuple[str, re.Pattern[str], Callable[[re.Match[str]], str]], ...] = (
    ("\\", CONTINUATION, lambda _: ""),
    ("\\", NAMED, lambda name: _from_name(name[1])),
    ("\\", BACKSLASHED, _from_backslashed),
    ("&", ENTITY, lambda entity: _from_entity(entity[0])),
    *((sign, bare, lambda name: _from_entity(f"&{name[0]}")) for sign, bare in BARE_ENTITIES.items()),
    ("_", SPREADSHEET_CODE, _from_hex),
    ("<", CODE_POINT, _from_hex),
)
_SIGNS = frozenset(
    [*BYTE_CODES, *SOFT_BREAKS, *SPACE_CODES, *(code[0] for code in _CODES), *MISREAD_LEADS, "×"]
)
