"""The numbered outline of the reasons: 第１, then １, (1), ア and (ア), or in older judgments 一 and (一)."""

import re
from typing import NamedTuple

from lawpipes.lang.ja.cleaning import starts_line
from lawpipes.lang.judgment import Section
from lawpipes.text.clean import CleanText
from lawpipes.text.han_numerals import parse_ordinal

KANA_ORDER = "アイウエオカキクケコサシスセソ"
BRACKETED_DIGITS = "⑴⑵⑶⑷⑸⑹⑺⑻⑼⑽⑾⑿⒀⒁⒂"
_KANJI = "[一二三四五六七八九十〇]{1,3}"
# Each style of marker is a group that holds its count. They are matched in the source, where the space shows.
MARKER = re.compile(
    rf"第(?P<part>\d{{1,2}}|{_KANJI})(?=[ 　、．.(（])"
    rf"|(?:(?P<digit>\d{{1,2}})|(?P<kanji>{_KANJI})|(?P<kana>[{KANA_ORDER}]))(?=[ 　(（⑴]|[、．.](?!\d))"
    rf"|[(（](?:(?P<sub_digit>\d{{1,2}})|(?P<sub_kanji>{_KANJI})|(?P<sub_kana>[{KANA_ORDER}]))[)）](?![のにはをとで、，及又な])"
    rf"|(?P<glyph>[{BRACKETED_DIGITS}])(?![のにはをとで、，及又な])"
)
MARKER_START = re.compile(rf"[第\d一二三四五六七八九十({KANA_ORDER}{BRACKETED_DIGITS}]")
LONGEST_TITLE = 120


class _Open(NamedTuple):
    style: str
    number: int
    start: int
    path: str


def outline(clean: CleanText, start: int, end: int, candidates: list[int]) -> list[Section]:
    """The items of `clean.text[start:end]`, each with its full number, as in "第２ １ (3)".

    A marker at one of `candidates` counts if it carries on an open list or starts a new one.
    """
    items: list[Section] = []
    stack: list[_Open] = []

    def close(depth: int, offset: int) -> None:
        items.extend(Section(item.start, offset, "item", item.path) for item in stack[depth:])
        del stack[depth:]

    for offset in candidates:
        title_start = stack[-1].start if stack else start
        if not MARKER_START.match(clean.text, offset) or not _may_open_item(clean, offset, title_start):
            continue
        while marker := MARKER.match(clean.mended, clean.to_mended(offset, offset)[0]):
            style, number = _count(marker)
            depth = next((i for i, item in enumerate(stack) if item.style == style), len(stack))
            if number != 1 and (depth == len(stack) or number != stack[depth].number + 1):
                break
            close(depth, offset)
            stack.append(
                _Open(style, number, offset, f"{stack[-1].path} {marker[0]}" if stack else marker[0])
            )
            offset += len(marker[0])  # ２(1) opens two items
    close(0, end)
    return sorted({item.start: item for item in items}.values())


def _may_open_item(clean: CleanText, offset: int, title_start: int) -> bool:
    """An item follows a full stop, or a title on the line above. Other markers list things in a sentence."""
    before = clean.text[max(0, offset - 2) : offset]
    if before.rstrip(")」").endswith("。") or offset == title_start:
        return bool(clean.gap_at(offset)) or offset == title_start
    after_title = offset - title_start <= LONGEST_TITLE and "。" not in clean.text[title_start:offset]
    after_title = after_title or clean.text.endswith("について", 0, offset)
    return after_title and not before.endswith("、") and starts_line(clean, offset)


def _count(marker: re.Match[str]) -> tuple[str, int]:
    style = marker.lastgroup or ""
    count = marker[style]
    if style == "glyph":
        return "sub_digit", BRACKETED_DIGITS.index(count) + 1
    return style, KANA_ORDER.index(count) + 1 if style.endswith("kana") else parse_ordinal(count)
