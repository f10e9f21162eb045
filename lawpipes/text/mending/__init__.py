"""Undo what saving, scraping, mailing and printing did to a text. docs/text.md lists the kinds.

One scan finds the characters that the script's plain text doesn't have. Nearly every step runs only if
its own sign is among them, so that clean text pays for little but that scan.
"""

import re

from lawpipes.text.clean import Draft
from lawpipes.text.mending.characters import Alphabet, mend_characters
from lawpipes.text.mending.escapes import unescape
from lawpipes.text.mending.garbling import garbling_doubts
from lawpipes.text.mending.markup import strip_html, strip_marks
from lawpipes.text.mending.pages import strip_pages

RAW_RTF = "the text is RTF source code"


def mend(source: str, alphabet: Alphabet, table_heading: re.Pattern[str] | None = None) -> Draft:
    """`table_heading` finds where a table starts, whose rows may well be alike."""
    draft = Draft(source)
    odd = alphabet.strangers(source)
    if "{" in odd and source.lstrip().startswith("{\\rtf"):
        draft.doubts.append(RAW_RTF)
    if unescape(draft, odd):
        odd = alphabet.strangers(draft.text)
    draft.doubts += garbling_doubts(draft.text, odd)
    if "<" in odd:
        strip_html(draft)
    if mend_characters(draft, odd):
        odd = alphabet.strangers(draft.text)
    strip_marks(draft, odd)
    strip_pages(draft, table_heading)
    return draft


def visible_text(source: str) -> str:
    """`source` without the escapes and tags that hide its script."""
    draft = Draft(source)
    unescape(draft, source)
    strip_html(draft)
    return draft.text
