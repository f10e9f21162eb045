"""The text that Word shows of an RTF file.

striprtf keeps deleted and hidden text, and knows neither binary pictures nor most ways to name a code page.
"""

import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from lawpipes.io.documents.office import field_text, with_header
from lawpipes.io.encodings import decode, superset
from lawpipes.io.limits import MAX_RTF_DEPTH, MAX_RTF_SIZE, ReadError, limit_size

TOKEN = re.compile(
    rb"(?P<hex>(?:\\'[0-9a-fA-F]{2}){1,1000})|\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?"
    rb"|\\(?P<symbol>.)|(?P<brace>[{}])|(?P<plain>[^\\{}]+)",
    re.DOTALL,
)
CHARACTERS = {
    **dict.fromkeys((b"par", b"line", b"sect", b"page", b"column", b"cell", b"nestcell", b"\n", b"\r"), "\n"),
    **dict.fromkeys(
        (b"tab", b"pmartabql", b"pmartabqc", b"pmartabqr", b"pindtabql", b"pindtabqc", b"pindtabqr"), "\t"
    ),
    **dict.fromkeys((b"emspace", b"enspace", b"qmspace", b"~"), " "),
    **{b"emdash": "—", b"endash": "–", b"bullet": "•", b"_": "-"},
    **{b"lquote": "‘", b"rquote": "’", b"ldblquote": "“", b"rdblquote": "”"},
}
HIDING = frozenset({b"deleted", b"v", b"strike", b"striked", b"mvfrom"})
# Groups that hold no text of the document. So do those marked \*, but for the few that we know.
NOT_SHOWN = frozenset(
    b"colortbl stylesheet info pict objdata footnote annotation footer footerl footerr footerf "
    b"sp shprslt nonshppict nonesttables listtable revtbl xe tc pn upr".split()
)
SHOWN = frozenset({b"shpinst", b"do", b"ud"})  # text boxes, and the Unicode twin of an \upr group
HEADERS = frozenset({b"header", b"headerl", b"headerr", b"headerf"})
CODE_PAGES = {128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 177: 1255, 178: 1256, 204: 1251, 238: 1250}
NOT_ASCII = re.compile(r"[^\0-\x7f]+")
WESTERN = "cp1252"


@dataclass
class _Group:
    output: list[str] | None  # where its text goes
    font: int | None = None
    other_font: int | None = None  # for East Asian or right-to-left text
    hidden_by: frozenset[bytes] = field(default_factory=frozenset)
    stand_in_length: int = 1  # of the ASCII that follows each \u
    is_font_table: bool = False
    is_instruction: bool = False


def rtf_text(data: bytes, encoding: str | None) -> str:
    """Scripts and editors write raw UTF-8 into it, whatever the code page."""
    if not encoding and not data.isascii():
        with suppress(UnicodeDecodeError):
            data = NOT_ASCII.sub(_escaped, data.decode()).encode()
    return _Reader(encoding).read(data)


def _escaped(letters: re.Match[str]) -> str:
    units = memoryview(letters[0].encode("utf-16"))[2:].cast("H")
    return "{\\uc0" + "".join(f"\\u{unit}" for unit in units) + "}"


class _Reader:
    def __init__(self, encoding: str | None) -> None:
        self.encoding = encoding
        self.body: list[str] = []
        self.headers: list[list[str]] = []
        self.groups = [_Group(self.body)]
        self.code_page: int | None = None
        self.default_font: int | None = None
        self.fonts: dict[int | None, int] = {}
        self.pending = bytearray()  # a character's two bytes may be written in different ways
        self.to_skip = 0
        self.is_optional = False

    def read(self, data: bytes) -> str:
        position = size = 0
        while token := TOKEN.match(data, position):
            position, group = token.end(), self.groups[-1]
            if token.lastgroup == "plain":
                if group.output is None:
                    continue
                self._add(token[0].translate(None, b"\r\n\0"))
            elif token.lastgroup == "hex":
                self._add(bytes.fromhex(token[0].replace(b"\\'", b"").decode()))
            elif token["symbol"] in (b"\\", b"{", b"}"):
                self._add(token["symbol"])
            elif token["word"] == b"bin":
                position += max(0, int(token["number"] or 0))
            else:
                self._flush()
                if not token["brace"]:
                    self._control(token["word"] or token["symbol"], int(token["number"] or 1), group)
                elif not self._brace(token["brace"]):
                    break
            size += len(token[0])
            limit_size(size, MAX_RTF_SIZE, "the RTF file without its pictures")
        self._flush()
        return with_header("".join(self.body), list(map("".join, self.headers)))

    def _add(self, data: bytes) -> None:
        self.pending += data[self.to_skip :]
        self.to_skip = max(0, self.to_skip - len(data))

    def _flush(self) -> None:
        if self.pending:
            group = self.groups[-1]
            if group.output is not None and not group.hidden_by:
                group.output.append(self._decoded(bytes(self.pending), group))
            self.pending.clear()

    def _decoded(self, data: bytes, group: _Group) -> str:
        if data.isascii() or self.encoding:
            return decode(data, self.encoding or "ascii")
        font = self.default_font if group.font is None else group.font
        page = self.fonts.get(font) or self.fonts.get(group.other_font) or self.code_page
        try:
            encoding = superset(f"cp{page}")
            data.decode(encoding)
        except (LookupError, UnicodeDecodeError):
            # A Western font's quotation mark or dash, amid two-byte text
            return data.decode(WESTERN, "replace") if not page or not self.fonts.get(font) else decode(data)
        return decode(data, encoding)

    def _brace(self, brace: bytes) -> bool:
        """False at the document's end."""
        self.to_skip, self.is_optional = 0, False
        if brace == b"{":
            if len(self.groups) > MAX_RTF_DEPTH:
                raise ReadError(
                    f"the RTF file's groups are nested deeper than the limit of {MAX_RTF_DEPTH:,}"
                )
            self.groups.append(replace(self.groups[-1], is_instruction=False))
            return True
        closed = self.groups.pop()
        if closed.is_instruction and closed.output:
            self._write(field_text("".join(closed.output)), self.groups[-1])
        return len(self.groups) > 1

    def _write(self, text: str, group: _Group) -> None:
        if group.output is not None and not group.hidden_by:
            group.output.append(text)

    def _control(self, word: bytes, number: int, group: _Group) -> None:
        is_optional, self.is_optional, self.to_skip = self.is_optional, word == b"*", 0
        if word == b"u":
            self._write(chr(number % 0x10000), group)
            self.to_skip = group.stand_in_length
        elif word in CHARACTERS:
            self._write(CHARACTERS[word], group)
        elif word in HIDING:
            group.hidden_by = group.hidden_by | {word} if number else group.hidden_by - {word}
        elif word == b"plain":
            group.hidden_by, group.font = frozenset(), None
        elif word == b"uc":
            group.stand_in_length = max(0, number)
        elif self._sets_font(word, number, group) or (group.output is None and word != b"ud"):
            pass
        elif word == b"ud":
            group.output = self.groups[max(0, len(self.groups) - 3)].output
        elif word == b"fldinst":
            group.output, group.is_instruction = [], True
        elif word in HEADERS:
            group.output = []
            self.headers.append(group.output)
        elif word in NOT_SHOWN or (is_optional and word not in SHOWN):
            group.output = None

    def _sets_font(self, word: bytes, number: int, group: _Group) -> bool:
        match word:
            case b"f":
                group.font = number
            case b"af":
                group.other_font = number
            case b"deff":
                self.default_font = number
            case b"ansicpg":
                self.code_page = number
            case b"fonttbl":
                group.output, group.is_font_table = None, True
            case b"fcharset" if group.is_font_table and number in CODE_PAGES:
                self.fonts.setdefault(group.font, CODE_PAGES[number])
            case b"cpg" if group.is_font_table:
                self.fonts[group.font] = number
            case _:
                return False
        return True
