"""A text's lines as a table or a program kept them: CSV rows, strings, or one joined line."""

import re
from collections.abc import Container, Iterator
from itertools import pairwise

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.strings import between_strings

# A row's number, and a line in the cell beside it: 7,"a ""b"" c"
NUMBERED_ROW = re.compile(r'^(?P<number>\d{1,6})[,;](?:"(?P<quoted>[^\n]*)"(?=\r?$))?', re.MULTILINE)
# The first rows of such a table, perhaps below its heading
FIRST_ROWS = re.compile(r"(?:[^\n]{0,40}\n)??(?:0[,;].*\n)?1[,;](?!\d{3}\b).*\n2[,;].*\n3[,;]")
QUOTED_ROW = re.compile(r'^"(?P<quoted>[^\n]*)"(?=\r?$)', re.MULTILINE)
# Two of them near the end, each with a comma and no lone quote
_QUOTED = r'\n"(?=[^\n]*?[,"][^\r\n])(?:[^"\n]|"")++"\r?(?=\n)'
QUOTED_ROWS = re.compile(rf"{_QUOTED}(?:\n.*+){{0,3}}?{_QUOTED}")
ENDING_LENGTH = 2000
DOUBLED_QUOTE = re.compile('""')
# What a program put for each line break: a ¶ b
JOINERS = {mark: re.compile(f" ?[{mark}]+ ?") for mark in "¶↵⏎"}
# The same where the text has no line break left, each with its sign: a bar, a mail's quotation marks,
# Word's ^p, a forum's [br], and \n with its backslash turned or lost
BREAK_CODES = {
    # A scanner takes a final nun for a bar: מבח| של
    "|": re.compile(r" ?\|(?!(?<=[א-ת].)[ .,])\|*+ ?"),
    ">": re.compile(r"(?:^| )>[> ]*+(?<= )"),
    "^": re.compile(r"\^[pl]"),
    "\\": re.compile(r"\\N(?!\{)"),
    "[": re.compile(r"\[br\]"),
    "n": re.compile(r"/?(?<![a-zA-Z\\&])(?:(?:r/?)?n)++(?![a-tv-zA-Z]|u(?!3000))"),
}
BARE_WIDE_SPACE = re.compile("u3000")
# What a data frame prints for an empty cell
EMPTY_CELL = re.compile(r" nan(?<![a-zA-Z] nan)(?: nan)*+(?!\S)")
# Codes that have these signs too: an escaped line break, a wiki's link or template, an OCR model's tag
OTHER_CODE = re.compile(r"\\n|\[\[|\{\{|<\|")
# A comparison of two versions, and in it the old version's lines and each other line's mark
DIFFERENCES = re.compile(r"(?:[^\n]{0,200}\n){0,4}?@@ -\d[\d,]* \+\d[\d,]* @@.*\n")
OLD_LINE = re.compile(r"(?m)^(?:-.*\n?|[+ ])")
HUNK = re.compile(r"(?m)^@@ -\d")
ONLY_DIFFERENCES = "the text is a comparison, with the lines between its changes left out"
FEWEST_JOINERS, LONGEST_CODE = 3, 4
# A comma with no space after it, outside a number
TIGHT_MARKS = {mark: re.compile(rf"{mark}(?! [^ ]|(?<=\d,)\d{{3}})") for mark in ",;"}
# The same straight after a sentence: מאסר.,ב
AFTER_STOP = re.compile("[,;](?:(?<=[א-ת]{3}[.:].)|(?<=。.))(?! )")
# One that ends no item
SEMICOLON = re.compile(";(?!\n)")
FEWEST_LINES, NARROWEST_LINE, WIDEST_LINE = 10, 20, 140


def restore_rows(draft: Draft, odd: Container[str]) -> bool:
    """Says whether the text was a program's strings."""
    text = draft.text
    if draft.rewrite(between_strings(text)):
        return True
    if FIRST_ROWS.match(text):
        draft.rewrite(_row_edits(text, NUMBERED_ROW))
    elif "@" in odd and (head := DIFFERENCES.match(text)):
        draft.doubts += [ONLY_DIFFERENCES] if HUNK.search(text, head.end()) else []
        draft.rewrite(
            [(*head.span(), ""), *((*old.span(), "") for old in OLD_LINE.finditer(text, head.end()))]
        )
    if "n" in text and " nan" in text:
        draft.sub(EMPTY_CELL)
    for mark, joiner in JOINERS.items():
        if mark in odd:
            draft.sub(joiner, "\n")
    if draft.text.find("\n", 1, -2) < 0:
        for sign, code in BREAK_CODES.items():
            if sign in text and _has_codes(sign, code, draft.text) and not OTHER_CODE.search(text):
                draft.sub(code, "\n")
                draft.sub(BARE_WIDE_SPACE, "\u3000")
        for mark, joiner in TIGHT_MARKS.items():
            may_join = mark in text and (mark == ";" or text.count(mark) * WIDEST_LINE > len(text))
            if may_join and _joins_lines(joiner, draft.text):
                draft.sub(joiner, "\n")
    return False


def restore_commas(draft: Draft) -> None:
    """An export to CSV may put a semicolon for every comma."""
    text = draft.text
    if (
        "，" not in text
        and "," not in text
        and text.count(";") + text.count("；") > max(FEWEST_JOINERS, len(text) / WIDEST_LINE)
    ):
        draft.sub(SEMICOLON, ",")
        draft.swap({"；": "，"})


def _has_codes(sign: str, code: re.Pattern[str], text: str) -> bool:
    """Only the stretch from the first sign to the last is searched."""
    found = code.findall(text, max(0, text.find(sign) - LONGEST_CODE), text.rfind(sign) + LONGEST_CODE)
    return len(found) >= FEWEST_JOINERS


def _joins_lines(joiner: re.Pattern[str], text: str) -> bool:
    """Whether it comes as the ends of a page's lines do: after stops, or most often at the full width."""
    if len(AFTER_STOP.findall(text)) >= FEWEST_JOINERS:
        return True
    gaps = sorted(later.start() - mark.start() for mark, later in pairwise(joiner.finditer(text)))
    if len(gaps) < FEWEST_LINES:
        return False
    width = gaps[len(gaps) * 9 // 10]
    return NARROWEST_LINE <= width <= WIDEST_LINE and gaps[len(gaps) * 6 // 10] >= 0.9 * width


def unquote_rows(draft: Draft) -> None:
    """A CSV file of one column quotes the lines that have a comma."""
    if QUOTED_ROWS.search(draft.text, max(0, len(draft.text) - ENDING_LENGTH)):
        draft.rewrite(_row_edits(draft.text, QUOTED_ROW))


def _row_edits(text: str, rows: re.Pattern[str]) -> Iterator[Edit]:
    for row in rows.finditer(text):
        if row["quoted"] is None:
            yield *row.span(), ""
        else:
            yield row.start(), row.start("quoted"), ""
            yield from ((*quote.span(), '"') for quote in DOUBLED_QUOTE.finditer(text, *row.span("quoted")))
            yield row.end("quoted"), row.end(), ""
