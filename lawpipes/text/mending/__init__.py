"""Undo what saving, scraping, mailing and printing did to a text. docs/text.md lists the kinds.

One scan finds the characters that the script's plain text doesn't have. Nearly every step runs only if
its own sign is among them, so that clean text pays for little but that scan.
"""

import re
from functools import partial

from lawpipes.text.clean import Draft
from lawpipes.text.mending.affixes import strip_affixes, strip_edge_specks, strip_foreign_lines
from lawpipes.text.mending.characters import Alphabet, mend_characters
from lawpipes.text.mending.code_pages import decode_again
from lawpipes.text.mending.codes import strip_latex, strip_word_tags
from lawpipes.text.mending.columns import column_doubts, join_column
from lawpipes.text.mending.edges import edge_doubts
from lawpipes.text.mending.escapes import unescape
from lawpipes.text.mending.garbling import code_doubts, garbling_doubts
from lawpipes.text.mending.margins import margin_numbers, strip_run_in_numbers
from lawpipes.text.mending.markup import strip_html, strip_marks
from lawpipes.text.mending.pages import FOOTNOTES, page_lines, run_in_pages, strip_page_marks
from lawpipes.text.mending.repeats import doubled_lines, repeated_lines, teaser
from lawpipes.text.mending.rows import restore_commas, restore_rows, unquote_rows

RAW_RTF = "the text is RTF source code"
# A text whose lines are longer than this on average has lost its line breaks.
LONGEST_LINES = 1500


def mend(source: str, alphabet: Alphabet, table_heading: re.Pattern[str] | None = None) -> Draft:
    """`table_heading` finds where a table starts, whose rows may well be alike."""
    draft = Draft(source)
    decode_again(draft)
    odd = alphabet.strangers(draft.text)
    if "{" in odd and source.lstrip().startswith("{\\rtf"):
        draft.doubts.append(RAW_RTF)
    else:
        strip_latex(draft, odd)
    strip_word_tags(draft)
    is_field = restore_rows(draft, odd)
    if unescape(draft, odd):
        odd = alphabet.strangers(draft.text)
    draft.doubts += garbling_doubts(draft.text, odd)
    if "<" in odd:
        strip_html(draft)
    strip_affixes(draft)
    unquote_rows(draft)
    join_column(draft)
    if mend_characters(draft, odd):
        odd = alphabet.strangers(draft.text)
    if "_" in odd and "\n____" in draft.text:
        draft.sub(FOOTNOTES)
    if "~" in odd or "_" in odd:
        strip_edge_specks(draft)
    strip_marks(draft, odd)
    if "o" in odd or "=" in odd or "_" in odd:
        strip_foreign_lines(draft)
    draft.rewrite(teaser(draft.text, is_field))
    restore_commas(draft)
    _strip_layout(draft, table_heading)
    if not draft.doubts:
        draft.doubts += code_doubts(draft.text)
    return draft


def _strip_layout(draft: Draft, table_heading: re.Pattern[str] | None) -> None:
    lines = draft.text.split("\n")
    if len(lines) <= 1 + len(draft.text) // LONGEST_LINES:
        strip_run_in_numbers(draft)
        draft.rewrite(run_in_pages(draft.text))
        lines = draft.text.split("\n")
    # In a column of single characters, nothing can be told by its line.
    if 1 < len(lines) < len(draft.text) / 2.5:
        draft.doubts += column_doubts(lines)
        for step in (doubled_lines, margin_numbers, partial(page_lines, doubts=draft.doubts)):
            if draft.rewrite(step(draft.text, lines)):
                lines = draft.text.split("\n")
        draft.doubts += edge_doubts(lines)
        draft.rewrite(repeated_lines(draft.text, lines, table_heading))
    strip_page_marks(draft)


def visible_text(source: str) -> str:
    """`source` without the escapes, tags and other additions that hide its script."""
    draft = Draft(source)
    decode_again(draft)
    strip_word_tags(draft)
    restore_rows(draft, draft.text)
    unescape(draft, draft.text)
    strip_html(draft)
    strip_affixes(draft)
    strip_marks(draft, set(draft.text))
    strip_foreign_lines(draft)
    return draft.text
