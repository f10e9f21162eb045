"""What a text has more than once: overlapping pages and pieces, watermarks, heads, overprinted letters."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.lines import line_starts, squeezed, without_rows
from lawpipes.text.mending.pages import LINES_IN_HEAD, LONGEST_HEAD, NO_HEAD, WIDEST_PAGE, is_once_a_page
from lawpipes.text.places import places as places_of

# The rows of a drawn table may well be alike.
TABLE_FRAME = re.compile("[\u2502-\u254b]")
# A watermark on a line of its own: an address, or "draft", "copy", "sample", "confidential"
STAMP = re.compile(
    r"\s*(?:(?:https?://|www\.)\S+"
    r"|(?:(?i:draft|copy|sample|confidential|watermark|scanned (?:with|by) \w+)\s*)+"
    r"|טיוטה|העתק|样本|樣本|草稿|見本)\s*"
)
SHORTEST_BARE_HEAD = 12
SHORTEST_REPEAT = 7
# A line that comes more often is a refrain, and no slip.
MOST_COPIES = 12
# Bold type that a PDF makes by printing each letter twice: 有有期期徒徒刑刑
OVERPRINTED = re.compile(r"(?:(\S)\1 *+){4,}+")
PAIR = re.compile(r"(\S)\1")
# A line break within a sentence, and what follows it. A table's rows are alike for longer.
CUT_LINE = re.compile(r"\n(?<![.:\n]\n)\n*+(?=(?P<opening>(?!  )[^│─]{24}|.{40}))", re.DOTALL)
LONGEST_OVERLAP = 600
# A search's excerpt, above the text: ...was sentenced to...
EXCERPT = re.compile(r"(?:\.\.\.|…)?(?P<words>.{20,400}+)(?:(?<=\.\.\.)|(?<=…))\n")
SHORTEST_TITLE, LONGEST_TITLE = 4, 400


def strip_overprint(draft: Draft) -> None:
    runs = (run for run in OVERPRINTED.finditer(draft.text) if _is_worded(run[0]))
    pairs = (pair for run in runs for pair in PAIR.finditer(draft.text, *run.span()))
    draft.rewrite((pair.start() + 1, pair.end(), "") for pair in pairs)


def teaser(text: str, is_field: bool) -> list[Edit]:
    """The text's own words above it: an excerpt, or a record's field that holds its opening."""
    if excerpt := EXCERPT.match(text):
        words = squeezed(excerpt["words"]).rstrip(".…")
        return [(*excerpt.span(), "")] if words and words in squeezed(text[excerpt.end() :]) else []
    if not is_field:
        return []
    opening = squeezed(text[: 4 * LONGEST_TITLE])
    for end in reversed(list(places_of(text, "\n", 0, LONGEST_TITLE))):
        words = squeezed(text[:end])
        if len(words) >= SHORTEST_TITLE and opening.startswith(words * 2):
            return [(0, end + 1, "")]
    return []


def doubled_lines(text: str, lines: Sequence[str]) -> list[Edit]:
    """Bold type that a PDF makes by printing a whole line twice, which then stands twice in one."""
    if len(text) >= WIDEST_PAGE * len(lines):
        return []
    rows = [
        row
        for row, line in enumerate(lines)
        if (half := len(line) // 2) >= SHORTEST_REPEAT
        and line[0] == line[-half]
        and line[:half] == line[-half:]
    ]
    # One sentence that runs on into its copy may be two counts, and is left for the rules to doubt.
    if not rows or (len(rows) == 1 and lines[rows[0]].endswith("。") and " " not in lines[rows[0]]):
        return []
    starts = line_starts(lines)
    return [
        (starts[row] + len(lines[row]) // 2, starts[row + 1] - 1, "")
        for row in rows
        if _is_worded(lines[row]) and not TABLE_FRAME.search(lines[row])
    ]


def _is_worded(text: str) -> bool:
    """Masks and rules are doubled too, but have few different letters: 某某××××"""
    return len(set(filter(str.isalpha, text))) > 2


def overlaps(text: str) -> Iterator[Edit]:
    """Where a line opens with what the text above ends with, as the chunks of a search index do."""
    for cut in CUT_LINE.finditer(text):
        earlier = text.rfind(cut["opening"], max(0, cut.start() - LONGEST_OVERLAP), cut.start())
        if (
            earlier > 0
            and len(set(cut["opening"])) > 1
            and text[earlier - 1] != "\n"
            and text.startswith(text[earlier : cut.start()], cut.end())
        ):
            yield earlier, cut.end(), ""


def _regular_heads(worded: Sequence[str], places: Sequence[int]) -> list[int]:
    """Lines that come back at even distances all through the text: running heads with no page number."""
    rows_of: dict[str, list[int]] = {}
    for at in places:
        rows_of.setdefault(worded[at], []).append(at)
    heads = [
        rows
        for line, rows in rows_of.items()
        if SHORTEST_BARE_HEAD <= len(line.strip()) <= LONGEST_HEAD
        and is_once_a_page(rows, len(worded))
        and not NO_HEAD.search(line)
    ]
    # More lines than a head has are a text that is given twice.
    return (
        [at for rows in heads for at in rows if at >= 2 * LINES_IN_HEAD]
        if len(heads) <= LINES_IN_HEAD
        else []
    )


def repeated_lines(text: str, lines: Sequence[str], table_heading: re.Pattern[str] | None) -> list[Edit]:
    """Lines that say again what stands just before them, as where pages or pasted pieces overlap."""
    worded = list(filter(None, lines))
    counts = Counter(worded)
    again = {line: count for line, count in counts.items() if count > 1} if len(counts) < len(worded) else {}
    stamps = set(filter(STAMP.fullmatch, again))
    if not stamps and all(len(line) < SHORTEST_REPEAT for line in again):
        return []
    places = [at for at, line in enumerate(worded) if line in again]
    long = {at for at in places if worded[at] in stamps}.union(_regular_heads(worded, places))
    short: set[int] = set()
    for block in _repeated_blocks(worded, [at for at in places if again[worded[at]] <= MOST_COPIES]):
        is_long = sum(len(worded[at].strip()) for at in block) >= SHORTEST_REPEAT
        (long if is_long else short).update(block)
    if not long:
        return []
    rows = [row for row, line in enumerate(lines) if line]
    repeats, short_repeats = ({rows[at] for at in found} for found in (long, short))
    heading = table_heading and table_heading.search(text)
    table = text.count("\n", 0, heading.end()) if heading else len(lines)
    before_table = set(lines[:table])
    sure = {row for row in repeats if lines[row] in before_table and not TABLE_FRAME.search(lines[row])}
    # Short lines, and the rows of tables, are slips only where others were repeated too.
    return without_rows(lines, repeats | short_repeats if len(sure) > 1 else sure)


def _repeated_blocks(worded: Sequence[str], places: Sequence[int]) -> Iterator[range]:
    """The runs of lines that equal the run just before them. Only those at `places` may open one."""
    last_seen: dict[str, int] = {}
    end = 0
    for at in places:
        size = at - last_seen.get(worded[at], at)
        last_seen[worded[at]] = at
        may_fit = size and end <= at <= len(worded) - size
        if may_fit and all(worded[row] == worded[row - size] for row in range(at, at + size)):
            yield range(at, end := at + size)
