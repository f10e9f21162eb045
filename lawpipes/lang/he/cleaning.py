"""Hebrew text without vowel points, publisher's junk, stray spaces and hard wraps."""

import re
from collections.abc import Iterator

from lawpipes.lang.he.boundaries import ISRAELI_ENDING
from lawpipes.lang.he.direction import direction_doubts
from lawpipes.lang.he.extraction import mend_extraction
from lawpipes.lang.he.item_numbers import item_number_edits
from lawpipes.lang.he.letters import mend_letters
from lawpipes.lang.he.old_files import ENDING, mend_old_file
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
# "the Nevo database's two watermarks, glued to real text": 5129371ניתן היום; "the second": 54678313-/
WATERMARK = re.compile(r"5(?:129371|4678313(?:-[\d/]*)?)")
# "a court reporter's bookmark": <#4#>
BOOKMARK = re.compile(r"<#\d+#>")
# The mark of an abbreviation, as a table's cell doubles it or as two apostrophes.
# "shekels": ש""ח; "shekels": ש''ח
DOUBLED_QUOTES = [re.compile(f"{mark * 2}(?<=[א-ת]..)(?=[א-ת])") for mark in "\"'"]
# An apostrophe, as a database's dump doubles it.
# "no. 2": מס'' 2
DOUBLED_APOSTROPHE = re.compile("''(?<=[א-ת]..)(?= )")
# "actual imprisonment": מאסר  בפועל
SPACES = re.compile(" +")
# "I sentence": אני גוזרת; "the following punishments": את העונשים הבאים
OPENS_ORDER = re.compile("אנ[יו] (?:גוזר|מטיל|משית|ד[ןנ])|העונשים הבאים")
# After those words, a line with only a case's caption is a running head, with the court's name above it.
# "CrimC 12/05 the State v. Doe, page 4": \nת"פ 1234/05 מדינת ישראל נ' פלוני 4\n
RUNNING_HEAD = re.compile(
    r"\n+(?:(?:בתי|בית) ה?משפט[^\n\d.,:]{0,40}\n+)?"
    r"""[תפ][א-ת"'.]{1,4} (?:\([^()\n]{1,20}\) )?\d[\d/-]{3,14} מדינת ישראל (?:נ['.]|נגד) """
    r"""[א-ת'" -]{2,30}(?: \d{1,3})?\n+"""
)
CLOSING_LENGTH = 2500


def clean_up(source: str) -> CleanText:
    draft = mend(source, HEBREW)
    draft.swap(LOOKALIKES)
    draft.doubts += direction_doubts(draft.text)
    mend_extraction(draft)
    mend_old_file(draft)
    join_cut_words(draft)
    # These run all through a text, so that its end tells.
    doubled = ((quotes, '"') for quotes in DOUBLED_QUOTES)
    for pattern, meant in (*doubled, (DOUBLED_APOSTROPHE, "'")):
        if pattern.search(draft.text, max(0, len(draft.text) - CLOSING_LENGTH)):
            draft.sub(pattern, meant)
    draft.sub(WATERMARK)
    if "<" in draft.text:
        draft.sub(BOOKMARK)
    draft.rewrite(_extra_spaces(draft.text))
    draft.rewrite(_running_heads(draft.text))
    draft.rewrite(item_number_edits(draft.text, max(0, len(draft.text) - ENDING)))
    mend_letters(draft)
    restore_lines(draft)
    mend_words(draft)
    draft.doubts += ISRAELI_ENDING.start_doubts(draft.text)
    return CleanText(draft)


def _running_heads(text: str) -> Iterator[Edit]:
    """An excerpt or a short decision has too few of them to be told by their repetition."""
    ending = max(0, len(text) - ENDING)
    if text.find("מדינת ישראל נ", ending) >= 0 and (order := OPENS_ORDER.search(text, ending)):
        yield from ((*head.span(), "\n") for head in RUNNING_HEAD.finditer(text, order.end()))


def _extra_spaces(text: str) -> Iterator[Edit]:
    """`find` is several times faster than a pattern that starts with so common a character."""
    end = 0
    while (start := text.find("  ", end)) >= 0 and (spaces := SPACES.match(text, start)):
        yield start + 1, (end := spaces.end()), ""
