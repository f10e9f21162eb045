"""Hebrew text without vowel points, publisher's junk, stray spaces and hard wraps."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.letters import mend_letters
from lawpipes.lang.he.split_words import mend_words
from lawpipes.lang.he.wraps import join_cut_words, restore_lines
from lawpipes.text.clean import CleanText, Edit
from lawpipes.text.mending import mend
from lawpipes.text.mending.characters import HEBREW

LOOKALIKES = {
    "\f": "\n",
    **dict.fromkeys("״“”„″＂", '"'),
    **dict.fromkeys("׳‘’`´′", "'"),
    **dict.fromkeys("־–—‐‑−", "-"),
    **dict(zip("，‚،．：；（）", ",,,.:;()", strict=True)),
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
# "shekels": ש""ח; "shekels": ש''ח
DOUBLED_QUOTES = [re.compile(f"{mark * 2}(?<=[א-ת]..)(?=[א-ת])") for mark in "\"'"]
# "actual imprisonment": מאסר  בפועל
SPACES = re.compile(" +")
# A cell's quotes are doubled throughout, so its end tells.
CLOSING_LENGTH = 2000


def clean_up(source: str) -> CleanText:
    draft = mend(source, HEBREW)
    draft.swap(LOOKALIKES)
    join_cut_words(draft)
    for quotes in DOUBLED_QUOTES:
        if quotes.search(draft.text, max(0, len(draft.text) - CLOSING_LENGTH)):
            draft.sub(quotes, '"')
    draft.rewrite(sorted((*match.span(), "") for junk in JUNK for match in junk.finditer(draft.text)))
    draft.rewrite(_extra_spaces(draft.text))
    mend_letters(draft)
    restore_lines(draft)
    mend_words(draft)
    return CleanText(draft)


def _extra_spaces(text: str) -> Iterator[Edit]:
    """`find` is several times faster than a pattern that starts with so common a character."""
    end = 0
    while (start := text.find("  ", end)) >= 0 and (spaces := SPACES.match(text, start)):
        yield start + 1, (end := spaces.end()), ""
