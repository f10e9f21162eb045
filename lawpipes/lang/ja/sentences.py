"""Sentences end at a full stop outside quotes and brackets, and around headings, which have none."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lawpipes.lang.ja.cleaning import starts_line
from lawpipes.lang.ja.sections import Heading
from lawpipes.lang.judgment import Section
from lawpipes.text.cjk_sentences import split_sentences
from lawpipes.text.clean import CleanText

# The title "On counsel's grounds of appeal", which no particle carries on: 弁護人Ａの上告趣意について
GROUNDS_TITLE = re.compile("について(?![ぁ-ん、。(」)])")
GROUNDS = re.compile("[上抗]告[^。]{0,8}(?:理由|趣意)|同第.{1,3}点")
LONGEST_TITLE = 200
# A line this much shorter than the next was ended on purpose.
SHORT_BY = 6
TWO_LINES = re.compile(r"([^\n。]{1,40})\n([^\n]{0,50})")


def find_sentences(
    clean: CleanText, headings: list[Heading], sections: list[Section]
) -> list[tuple[int, int]]:
    breaks = {offset for heading in headings for offset in heading[:2]}
    breaks.update(_grounds_title_ends(clean))
    breaks.update(section.start for section in sections)
    # The two items that ２(1) opens share their first sentence.
    for outer, inner in pairwise(sections):
        if outer.label == inner.label == "item" and inner.start - outer.start <= len(
            outer.detail.split()[-1]
        ):
            breaks.discard(inner.start)
    breaks.update(_title_ends(clean, sections))
    return split_sentences(clean.text, breaks)


def _grounds_title_ends(clean: CleanText) -> Iterator[int]:
    for match in GROUNDS_TITLE.finditer(clean.text):
        if starts_line(clean, match.end()):
            title = clean.text[max(0, match.start() - LONGEST_TITLE) : match.start()].replace("。)", "")
            if GROUNDS.search(title.rpartition("。")[2]):
                yield match.end()


def _title_ends(clean: CleanText, sections: list[Section]) -> Iterator[int]:
    """After the title of an item or a subheading: 第１ 事案の概要 ("1. Outline of the case")."""
    for section in sections:
        lines = TWO_LINES.match(clean.mended, clean.to_mended(section.start, section.end)[0])
        if lines and section.label not in ("header", "tail"):
            title = lines[1].rstrip()
            if len(title) + SHORT_BY <= len(lines[2]) and not title.endswith(("、", "，")) and len(title) > 4:
                yield clean.from_mended(lines.end(1))
