"""Sentence boundaries in legal Hebrew."""

import re

# Each of these looks back from just after a full stop.
# An initial, a lettered item or a dotted abbreviation: י. כהן "Y. Cohen", וא. לוי "and A. Levi", ת.פ. "CrimC"
_NOT_AFTER_LETTER = r"""(?<!(?<![\w"'])[^\W\d]\.)(?<![ \n]ו[א-ת]\.)"""
# An item's number, at the start of a line or after a colon or a sentence: 12. הנאשם "12. The defendant"
_NOT_AFTER_ITEM_NUMBER = "".join(
    rf"(?<!{before}{number}\.)"
    for before in ("^", r"[\n.:;][ \t]")
    for number in (r"\d", r"\d\d", r"\d\d\d", r"\d\.\d", "[יכ][א-ט]")
)
# An abbreviation with a needless stop before its number: מס. 2 "no. 2", סע. 144 "s. 144", עמ. 7 "p. 7"
_NOT_BEFORE_ITS_NUMBER = r"(?!(?:(?<=\bמס\.)|(?<=סע\.)|(?<=עמ\.)|(?<=תפ\.)|(?<=עפ\.))[ \t]{1,3}\d)"
_NOT_ELLIPSIS = r"(?<!\.\.)"
_NOT_IN_BRACKETS = r"(?![^()\n]{0,80}+\))"

_STOP = (
    rf"""(?=["')\]]{{0,3}}[ \t]){_NOT_AFTER_LETTER}{_NOT_AFTER_ITEM_NUMBER}{_NOT_BEFORE_ITS_NUMBER}"""
    rf"""{_NOT_ELLIPSIS}["')\]]{{0,3}}+{_NOT_IN_BRACKETS}"""
)
# It opens with a character class so that `re` skips through the text between candidates.
BOUNDARY = re.compile(rf"[.?!\n](?:(?<=\n)|{_STOP})(\s*)", re.MULTILINE)
# A line that holds only an item's mark belongs to the next one: 3. or (א)
ITEM_MARK = re.compile(r"\(?(?:\d{1,3}|[א-ת])[.)]")
LONGEST_ITEM_MARK = 5


def split_sentences(text: str) -> list[tuple[int, int]]:
    """Each sentence's start and end, without the space around it. A line's end ends a sentence."""
    sentences = []
    start = len(text) - len(text.lstrip())
    for stop, resume in [*(match.span(1) for match in BOUNDARY.finditer(text, start)), (len(text), None)]:
        while stop > start and text[stop - 1].isspace():
            stop -= 1
        if resume and stop - start <= LONGEST_ITEM_MARK and ITEM_MARK.fullmatch(text, start, stop):
            continue
        if stop > start:
            sentences.append((start, stop))
        start = resume or stop
    return sentences
