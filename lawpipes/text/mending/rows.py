"""A text's lines as a table or a program kept them: the rows of a CSV file, a list, or one joined line."""

import re
from collections.abc import Container, Iterator

from lawpipes.text.clean import Draft, Edit

# A list of lines as Python or JSON prints it: ['a', 'b']
BETWEEN_STRINGS = re.compile(r"""\A\[['"]|(?<!\\)['"](?:, ?['"]|\]\s*\Z)""")
# A row's number, and a line in the cell beside it: 7,"a ""b"" c"
NUMBERED_ROW = re.compile(r'^(?P<number>\d{1,6})[,;](?:"(?P<quoted>[^\n]*)"(?=\r?$))?', re.MULTILINE)
# The first rows of such a table, perhaps below its heading
FIRST_ROWS = re.compile(r"(?:[^\n]{0,40}\n)??(?:0[,;].*\n)?1[,;].*\n2[,;].*\n3[,;]")
DOUBLED_QUOTE = re.compile('""')
# What a program put for each line break: a | b, a ¶ b
JOINERS = {mark: re.compile(f" ?[{mark}]+ ?") for mark in "|¶↵⏎"}
FEWEST_JOINERS = 3


def restore_rows(draft: Draft, odd: Container[str]) -> None:
    text = draft.text
    if text.startswith(("['", '["')) and text.rstrip().endswith(("']", '"]')):
        draft.sub(BETWEEN_STRINGS, "\n")
    elif FIRST_ROWS.match(text):
        draft.rewrite(_row_edits(text))
    for mark, joiner in JOINERS.items():
        # A bar is also a table's rule, and a scanner's final nun.
        if mark in odd and (
            mark != "|" or ("\n" not in text.strip() and text.count(" | ") >= FEWEST_JOINERS)
        ):
            draft.sub(joiner, "\n")


def _row_edits(text: str) -> Iterator[Edit]:
    for row in NUMBERED_ROW.finditer(text):
        if row["quoted"] is None:
            yield *row.span(), ""
        else:
            yield row.start(), row.start("quoted"), ""
            yield from ((*quote.span(), '"') for quote in DOUBLED_QUOTE.finditer(text, *row.span("quoted")))
            yield row.end("quoted"), row.end(), ""
