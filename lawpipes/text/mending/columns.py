"""A page of two columns that was read straight across, so that each line has halves of two."""

import re
from collections.abc import Sequence

TWO_COLUMNS = "two columns of the page have run together"
# Words on both sides of one wide gap, in a line that is no row of a drawn table
HALVES = re.compile(r" *+(?:[^ │|]| (?! )){10,}+ {3,}+(?:[^ │|]| (?! )){10,}+ *+")
SAMPLE_LINES = 12


def column_doubts(lines: Sequence[str]) -> list[str]:
    """A few lines tell, a third of the way in: the caption and signatures have gaps of their own."""
    sample = lines[len(lines) // 3 : len(lines) // 3 + SAMPLE_LINES]
    split = sum("   " in line and bool(HALVES.fullmatch(line)) for line in sample)
    return [TWO_COLUMNS] if split >= SAMPLE_LINES / 3 else []
