"""Hebrew text without vowel points, publisher's junk, stray spaces and hard wraps."""

import re

from lawpipes.lang.he.split_words import mend_words
from lawpipes.lang.he.wraps import LIST_MARKER, restore_lines
from lawpipes.text.clean import CleanText
from lawpipes.text.mending import mend
from lawpipes.text.mending.characters import HEBREW

__all__ = ["LIST_MARKER", "clean_up"]

LOOKALIKES = {
    "\f": "\n",
    **dict.fromkeys("״“”„″＂", '"'),
    **dict.fromkeys("׳‘’`´′", "'"),
    **dict.fromkeys("־–—‐‑−", "-"),
    **dict(zip("，．：；（）", ",.:;()", strict=True)),
}
# One pattern each, since a search that starts with a literal is many times faster than an alternation.
JUNK = [
    # "the Nevo database's watermark, glued to real text": 5129371ניתן היום
    re.compile("5129371"),
    # "its second watermark": 54678313-/
    re.compile(r"54678313(?:-[\d/]*)?"),
    # "a court reporter's bookmark": <#4#>
    re.compile(r"<#\d+#>"),
]
# The mark of an abbreviation, as a table's cell doubles it or as two apostrophes.
# "shekels": ש""ח
DOUBLED_QUOTE = re.compile('""(?<=[א-ת]"")(?=[א-ת])')
# "shekels": ש''ח
TWO_APOSTROPHES = re.compile("''(?<=[א-ת]'')(?=[א-ת])")
# "actual imprisonment": מאסר  בפועל
EXTRA_SPACES = re.compile("  +")


def clean_up(source: str) -> CleanText:
    draft = mend(source, HEBREW)
    draft.swap(LOOKALIKES)
    draft.sub(DOUBLED_QUOTE, '"')
    draft.sub(TWO_APOSTROPHES, '"')
    draft.rewrite(sorted((*match.span(), "") for junk in JUNK for match in junk.finditer(draft.text)))
    draft.sub(EXTRA_SPACES, " ")
    restore_lines(draft)
    mend_words(draft)
    return CleanText(draft)
