"""Text in columns: two that were read straight across, or one that is a character or two wide."""

import re
from collections.abc import Sequence

from lawpipes.text.clean import Draft

TWO_COLUMNS = "two columns of the page have run together"
# Words on both sides of one wide gap, in a line that is no row of a drawn table
HALVES = re.compile(r" *+(?:[^ │|]| (?! )){10,}+ {3,}+(?:[^ │|]| (?! )){10,}+ *+")
SAMPLE_LINES = 12
# A column of Chinese or Japanese characters, as vertical text or a tokenizer gives it
NARROW_LINES = re.compile(r"\n*+(?:[^\nא-ת]{1,3}+\n++){18}")
LONE_BREAK = re.compile(r"\n(?<!\n\n)(?!\n)")


def join_column(draft: Draft) -> None:
    """Its start and its middle must agree, since a table's cells are narrow too."""
    text = draft.text
    if all(NARROW_LINES.match(text, text.find("\n", at) + 1) for at in (0, len(text) // 2)):
        draft.sub(LONE_BREAK)


def column_doubts(lines: Sequence[str]) -> list[str]:
    """A few lines tell, a third of the way in: the caption and signatures have gaps of their own."""
    sample = lines[len(lines) // 3 : len(lines) // 3 + SAMPLE_LINES]
    split = sum("   " in line and bool(HALVES.fullmatch(line)) for line in sample)
    return [TWO_COLUMNS] if split >= SAMPLE_LINES / 3 else []
