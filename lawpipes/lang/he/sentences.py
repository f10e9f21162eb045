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
# An abbreviation with a needless stop before its number: מס. 2 "no. 2", סע. 144 "s. 144", עמ. 7 "p. 7".
# A sum may have the bookkeeper's "-." before it.
_NOT_BEFORE_ITS_NUMBER = r"(?!(?:(?<=\bמס\.)|(?<=סע\.)|(?<=עמ\.)|(?<=תפ\.)|(?<=עפ\.)|(?<= -\.))[ \t]{1,3}\d)"
_NOT_ELLIPSIS = r"(?<!\.\.)"
# Most stops follow a whole word, and need none of the checks above.
_AFTER_WORD = r"(?<=[א-ת]{3}\.)"
_FINAL = (
    rf"(?:{_AFTER_WORD}|{_NOT_AFTER_LETTER}{_NOT_AFTER_ITEM_NUMBER}{_NOT_BEFORE_ITS_NUMBER}{_NOT_ELLIPSIS})"
)
_CLOSERS = r"""["')\]]{0,3}+"""
_NOT_IN_BRACKETS = r"(?![^()\n]{0,60}+\))"
# A line that holds only an item's mark belongs to the next one: 3. or (א)
_NOT_AFTER_ITEM_MARK = "".join(rf"(?<!^{mark}\n)" for mark in (r"\w[.)]", r"\d\d[.)]", r"\(\w\)"))

# One pattern for each mark: `re` finds a single opening character several times faster than a class.
# The group is the space between two sentences.
# "He confessed. So": הוא הודה. לכן; "Why? Since": מדוע? כי; "No! He": לא! הוא; "a line's end": דיון\nהנאשם
BOUNDARIES = {
    ".": re.compile(rf"\.(?={_CLOSERS}[ \t]){_FINAL}{_CLOSERS}{_NOT_IN_BRACKETS}(\s+)", re.MULTILINE),
    "?": re.compile(rf"\?{_CLOSERS}(?=[ \t]){_NOT_IN_BRACKETS}(\s+)"),
    "!": re.compile(rf"!{_CLOSERS}(?=[ \t]){_NOT_IN_BRACKETS}(\s+)"),
    "\n": re.compile(rf"(\n{_NOT_AFTER_ITEM_MARK}\s*)", re.MULTILINE),
}
# "a space":  א
LEADING_SPACE = re.compile(r"\s*")


def split_sentences(text: str, start: int = 0) -> list[tuple[int, int]]:
    """Each sentence's start and end, without the space around it. A line's end ends a sentence."""
    gaps = [
        gap.span(1)
        for mark, boundary in BOUNDARIES.items()
        if mark in text
        for gap in boundary.finditer(text, start)
    ]
    gaps.sort()
    gaps.append((len(text), len(text)))
    sentences = []
    start = LEADING_SPACE.match(text, start).end()  # type: ignore[union-attr]
    for stop, resume in gaps:
        if stop > start:
            if text[stop - 1].isspace():
                stop = start + len(text[start:stop].rstrip())
            sentences.append((start, stop))
        start = resume
    return sentences
