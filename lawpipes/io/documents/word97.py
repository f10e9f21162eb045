"""The text of a .doc file from Word 97 to 2003, by Microsoft's specification [MS-DOC].

The libraries for it keep deleted and hidden text, or need an outside program.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, pairwise
from struct import iter_unpack, unpack_from

from olefile import OleFileIO

from lawpipes.io.documents.office import field_text, with_header
from lawpipes.io.limits import ReadError, limit_length

MAIN_STREAM = "WordDocument"
SIGNATURE = b"\xec\xa5"
# Places in the file information block.
FLAGS, STORY_LENGTHS, MARGINS, FORMATTING, PIECES = 0x0A, 0x4C, 0xF2, 0xFA, 0x1A2
HEADERS = (6, 7, 10)  # among the margins' texts, the first section's: even, odd and first pages
ENCRYPTED, SECOND_TABLE = 0x0100, 0x0200
IS_COMPRESSED = 0x40000000
PAGE_SIZE = 512
# Deleted in a tracked change, struck once, struck twice, hidden.
HIDING = frozenset({0x0800, 0x0837, 0x2A53, 0x083C})
SWITCHED_ON = (0x01, 0x81)
OPERAND_SIZES = (1, 1, 2, 4, 2, 2, None, 3)  # by a property's top three bits; None is given in the next byte
FIELD_MARK = re.compile("([\x13\x14\x15])")  # a field's start, the start of its result, and its end
CHARACTERS = {
    **dict.fromkeys([*range(9), *range(0x0F, 0x20)]),  # anchors of pictures and notes; soft hyphens
    **dict.fromkeys(b"\r\x07\x0b\x0c\x0e", "\n"),
    0x1E: "-",
}


def word97_text(container: OleFileIO, document: bytes) -> str:
    (flags,) = unpack_from("<H", document, FLAGS)
    if flags & ENCRYPTED:
        raise ReadError("the Word file is locked with a password")
    table = container.openstream("1Table" if flags & SECOND_TABLE else "0Table").read()
    # The body, footnotes, headers and footers, macros, comments, endnotes and text boxes follow one another.
    edges = [0, *accumulate(unpack_from("<7I", document, STORY_LENGTHS))]
    limit_length(edges[-1])
    pieces = list(_pieces(_block(table, document, PIECES)))
    hidden = _hidden_edges(document, _block(table, document, FORMATTING))

    def text(start: int, end: int) -> str:
        return _shown("".join(_story(document, pieces, hidden, start, end)))

    margins = [
        min(edges[2] + edge, edges[3]) for (edge,) in iter_unpack("<I", _block(table, document, MARGINS))
    ]
    headers = [text(*story) for index, story in enumerate(pairwise(margins)) if index in HEADERS]
    return with_header(f"{text(*edges[:2])}\n{text(*edges[6:])}".rstrip("\n"), headers)


def _block(table: bytes, document: bytes, place: int) -> bytes:
    start, size = unpack_from("<II", document, place)
    return table[start : start + size]


def _pieces(block: bytes) -> Iterator[tuple[int, int, int, int]]:
    """Each piece's first and last character, its place in the file, and its bytes a character."""
    position = 0
    while block[position] == 1:
        position += 3 + unpack_from("<H", block, position + 1)[0]
    count = (unpack_from("<I", block, position + 1)[0] - 4) // 12
    edges = unpack_from(f"<{count + 1}I", block, position + 5)
    if list(edges) != sorted(edges):
        raise ReadError("the Word file is damaged")
    places = block[position + 5 + 4 * len(edges) :][: 8 * count]
    for (first, last), (place,) in zip(pairwise(edges), iter_unpack("<2xI2x", places), strict=True):
        yield (
            (first, last, (place - IS_COMPRESSED) // 2, 1)
            if place & IS_COMPRESSED
            else (first, last, place, 2)
        )


def _hidden_edges(document: bytes, index: bytes) -> list[int]:
    """The places in the file where hidden runs start and end, in turn."""
    count = (len(index) - 4) // 8
    edges: list[int] = []
    for number in set(unpack_from(f"<{count}I", index, 4 * (count + 1))) if count > 0 else ():
        page = document[number * PAGE_SIZE : (number + 1) * PAGE_SIZE]
        runs = page[-1]
        places = unpack_from(f"<{runs + 1}I", page)
        for run, half in zip(pairwise(places), page[4 * len(places) :][:runs], strict=True):
            if half and _hides(page[2 * half + 1 :][: page[2 * half]]):
                edges += run
    return sorted(edges)


def _hides(properties: bytes) -> bool:
    position = 0
    while position + 2 < len(properties):
        code, value = unpack_from("<HB", properties, position)
        if code in HIDING and value in SWITCHED_ON:
            return True
        position += 2 + (OPERAND_SIZES[code >> 13] or 1 + value)
    return False


def _story(
    document: bytes, pieces: list[tuple[int, int, int, int]], hidden: list[int], start: int, end: int
) -> Iterator[str]:
    for first, last, place, width in pieces:
        low, high = (place + width * (edge - first) for edge in (max(first, start), min(last, end)))
        if low < high > len(document):
            raise ReadError("the Word file is damaged: its text is cut short")
        index = bisect_right(hidden, low)
        while low < high:
            stop = min(high, hidden[index]) if index < len(hidden) else high
            text = document[low:stop].decode("cp1252" if width == 1 else "utf-16-le", "replace")
            yield "".join(FIELD_MARK.findall(text)) if index % 2 else text
            low, index = stop, index + 1


def _shown(story: str) -> str:
    """Of a field, its result and not its instruction. Fields nest."""
    outputs: list[list[str]] = [[]]
    has_result: list[bool] = []
    for piece in FIELD_MARK.split(story):
        if piece == "\x13":
            outputs.append([])
            has_result.append(False)
        elif piece not in ("\x14", "\x15"):
            outputs[-1].append(piece)
        elif has_result:
            if not has_result[-1]:
                instruction = "".join(outputs.pop())
                outputs[-1].append(field_text(instruction))
            has_result[-1:] = [True] if piece == "\x14" else []
    return "".join(map("".join, outputs)).translate(CHARACTERS)
