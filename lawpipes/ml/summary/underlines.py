"""Read what a court underlined in a PDF. An underline is a thin path just below the baseline."""

import unicodedata
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path

from pdfminer.high_level import extract_pages
from pdfminer.layout import LTChar, LTComponent, LTContainer, LTCurve

from lawpipes.io.layout import Glyph, Line, lines_of

# Distances, in parts of the font size.
THICKEST = 0.15
DEEPEST = 0.35
OVERHANG = 1.5  # a rule that reaches further past the line's text is the border of a table


def pdf_underlines(path: Path, text: str) -> list[tuple[int, int]]:
    """The underlined extents of `text`, which is that PDF's text as `lawpipes.io.read` gives it."""
    printed = list(_printed_lines(path))
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    # The text has lost page numbers and running heads, so the two lists of lines are matched up.
    matcher = SequenceMatcher(
        None, [_key(line) for line, _ in printed], list(map(_key, lines)), autojunk=False
    )
    extents: list[tuple[int, int]] = []
    for first_printed, first_line, count in matcher.get_matching_blocks():
        for (_, flags), row in zip(
            printed[first_printed:][:count], range(first_line, len(lines)), strict=False
        ):
            offsets = [starts[row] + column for column, char in enumerate(lines[row]) if not char.isspace()]
            for offset in (offset for offset, flag in zip(offsets, flags, strict=False) if flag):
                runs_on = extents and not text[extents[-1][1] : offset].strip()
                extents.append((extents.pop()[0] if runs_on else offset, offset + 1))
    return extents


def _key(line: str) -> str:
    return "".join(unicodedata.normalize("NFKC", line).split())


def _printed_lines(path: Path) -> Iterator[tuple[str, list[bool]]]:
    """Each line, and whether each of its characters other than spaces is underlined."""
    for page in extract_pages(path):
        items = list(_leaves(page))
        paths = [item for item in items if isinstance(item, LTCurve)]
        chars = (item for item in items if isinstance(item, LTChar))
        for line in lines_of(Glyph(c.x0, c.x1, -c.matrix[5], c.size, c.get_text()) for c in chars):
            rules = [rule for rule in paths if _underlines(rule, line)]
            yield (
                line.printed,
                [
                    any(rule.x0 <= (glyph.left + glyph.right) / 2 <= rule.x1 for rule in rules)
                    for glyph in line.glyphs
                    for _ in glyph.text.strip()
                ],
            )


def _leaves(item: LTComponent) -> Iterator[LTComponent]:
    if isinstance(item, LTContainer):
        for child in item:
            yield from _leaves(child)
    else:
        yield item


def _underlines(rule: LTCurve, line: Line) -> bool:
    first, last = line.glyphs[0], line.glyphs[-1]
    return (
        rule.height <= THICKEST * first.size
        and 0 <= -line.baseline - rule.y0 <= DEEPEST * first.size
        and first.left - OVERHANG * first.size <= rule.x0
        and rule.x1 <= last.right + OVERHANG * first.size
    )
