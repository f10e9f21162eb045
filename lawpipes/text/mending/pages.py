"""What pages add to a text: their numbers, running heads, margin numbers, and lines given twice."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise, takewhile
from operator import itemgetter

from lawpipes.text.clean import Draft, Edit

Numbered = tuple[int, re.Match[str]]  # a row, and the number at its edge
BLANKS = " \u3000\f"
_DASH = "[-－‐−―–—=_*·~]"
_PAGE = r"(?:סוף עמוד|עמוד|עמ'|דף|[Pp]age|PAGE|[Pp]\.|第)"
_PAGES = "(?:[页頁]|ページ)"
_NUMBER = r"\d{1,4}"
_OUT_OF = rf"[ ，,(（]{{0,3}}(?:[/／]|of|מתוך|[/／]? ?[共全]) ?{_NUMBER} ?{_PAGES}?[)）]?"
_NAMED_PAGE = rf"(?:{_PAGE} ?{_NUMBER}(?<!第\d)(?<!第\d\d)|第? ?{_NUMBER} ?{_PAGES})(?:{_OUT_OF})?"
_FRACTION = r"(?P<page>\d{1,3}) ?(?:[/／]|of|מתוך) ?(?P<pages>\d{1,3})"
# A line that only numbers its page: "- 3 -", "1/3", "Page 2 of 5", "עמוד 2 מתוך 5", "第2页 共5页"
PAGE_LINE = re.compile(
    rf"(?:{_DASH}|[ \[(（【<]){{0,40}}+(?:{_NAMED_PAGE}|{_FRACTION})(?:{_DASH}|[ \])）】>]){{0,40}}"
    rf"|{_DASH}{{1,40}}+[ \u3000]?{_NUMBER}[ \u3000]?{_DASH}{{1,40}}"
)
# A running head that ends with its page: "case 4471, page 2 of 5", or a browser's address and "2/5"
HEAD_WITH_PAGE = re.compile(
    rf"(?:עמוד|Page) {_NUMBER} (?:מתוך|of) {_NUMBER}$|\| (?:עמוד|Page) {_NUMBER}$"
    rf"|^https?://\S+ +{_NUMBER}/{_NUMBER}$"
)
PAGE_COUNT_ENDS = "0123456789"
# A quick test that most lines fail: its last number is near its end, or only marks follow.
MAY_NUMBER_PAGE = re.compile(r".*\d(?:[ \u3000]?(?:[页頁]|ページ))?[\W_]*+$")
BARE_NUMBER = re.compile("[0-9]{1,3}")
NO_PAGE_ENDS = frozenset(["", *'.:。,;"', *map(chr, range(ord("א"), ord("ת") + 1))])
# The same in the midst of a line, where it can mean nothing else. Each has the character that it needs.
PAGE_MARKS = {
    "-": re.compile(r"-(?=-)-{1,2} ?(?:סוף\sעמוד|עמוד|[Pp]age)\s\d{1,4}\s?-{2,3}(?:(?<=[^\n]---) )?"),
    "共": re.compile(rf"第\s?{_NUMBER}\s?[页頁][\s，,/／]{{0,3}}共\s?{_NUMBER}\s?[页頁]"),
}
SHORTEST_PAGE, SHORTEST_PAGE_LINES = 100, 6
SHORTEST_HEAD, LONGEST_HEAD = 5, 120
LINES_IN_HEAD = 3
# "clerk", a table's last rule, "given today", "this text is subject to editing"
CLOSING = re.compile("[书書].?[记記].?[员官]|┘|ניתן היום|נוסח מסמך")
# The rows of a drawn table may well be alike.
TABLE_FRAME = re.compile("[\u2502-\u254b]")
# A sentence's end, a judge's signature, a table's row, or a penalty: "imprisonment", "fine", "suspended"
NO_HEAD = re.compile(
    "[。.:：]$|裁.?判.?官|[审審].?判.?[长员]|法.?官|, ה?שופט|[\u2502-\u254b]"
    "|מאסר|קנס|פיצוי|חודש|徒刑|拘役|[罚罰]金|[缓緩]刑|懲役|禁錮|拘禁|猶予"
)
DIGITS = re.compile(r"\d+")
# A number in the margin, before the line or after it
LEADING_NUMBER = re.compile(r"[ \u3000\f]*+([0-9]{1,4})(?:[:|]? +|\u3000+|$|(?=[^\x00-\x7f]))")
TRAILING_NUMBER = re.compile(r" ?(?<![0-9])([0-9]{1,4})[ \u3000]*+$")
POINTED_NUMBER = re.compile(r"^([0-9]{1,5})[.)] ", re.MULTILINE)
# Either way of numbering has the fifth line, which is quick to look for.
LEADING_FIFTH = re.compile(r"\n[ \u3000\f]*+0*+5(?![!-9;-{])")
TRAILING_FIFTH = re.compile(r"5(?<![1-9./-]5)[ \u3000]*+(?:\n|\Z)")
MARGIN_STEP = 5
# A watermark on a line of its own: an address, or "draft", "copy", "sample", "confidential"
STAMP = re.compile(
    r"\s*(?:(?:https?://|www\.)\S+|(?:(?i:draft|copy|sample|confidential|watermark)\s*)+|טיוטה|העתק|样本|樣本|草稿|見本)\s*"
)
SHORTEST_BARE_HEAD = 12
SHORTEST_REPEAT = 7
# A line that comes more often is a refrain, and no slip.
MOST_COPIES = 12


def strip_pages(draft: Draft, table_heading: re.Pattern[str] | None) -> None:
    lines = draft.text.split("\n")
    # In a column of single characters, nothing can be told by its line.
    if 1 < len(lines) < len(draft.text) / 2.5:
        for find in (_margin_numbers, _page_lines, partial(_repeats, table_heading)):
            if draft.rewrite(find(draft.text, lines)):
                lines = draft.text.split("\n")
    for sign, mark in PAGE_MARKS.items():
        if sign in draft.text:
            draft.sub(mark)


def _starts(lines: Sequence[str]) -> list[int]:
    return list(accumulate((len(line) + 1 for line in lines), initial=0))


def _without(lines: Sequence[str], rows: set[int]) -> list[Edit]:
    starts = _starts(lines) if rows else []
    return [(starts[row], min(starts[row + 1], starts[-1] - 1), "") for row in sorted(rows)]


def _page_lines(text: str, lines: Sequence[str]) -> list[Edit]:
    """Page numbers and running heads, with the blank lines around them."""
    may_number = MAY_NUMBER_PAGE.match
    numbered = [
        (row, line.strip(BLANKS))
        for row, line in enumerate(lines)
        if len(line) <= LONGEST_HEAD and line[-1:] not in NO_PAGE_ENDS and may_number(line)
    ]
    rows = {row for row, words in numbered if _is_page_line(words)}
    if bare := [(row, int(words)) for row, words in numbered if BARE_NUMBER.fullmatch(words)]:
        rows.update(_counting_pages(lines, bare))
    breaks = rows | {row for row, line in enumerate(lines) if "\f" in line} if "\f" in text else set(rows)
    breaks = {row for row in breaks if not _follows_closing(lines, row)}
    rows |= _heads_at(lines, breaks, rows) if breaks else set()
    for row in list(rows):
        for step in (-1, 1):
            beside = row + step
            while 0 <= beside < len(lines) and beside not in rows and not lines[beside].strip():
                rows.add(beside)
                beside += step
    return _without(lines, rows)


def _follows_closing(lines: Sequence[str], row: int) -> bool:
    """What stands there is the next judgment's caption, however like a running head."""
    return bool(CLOSING.search("".join(lines[max(0, row - 2 * LINES_IN_HEAD) : row])[-LONGEST_HEAD:]))


def _is_page_line(words: str) -> bool:
    mark = PAGE_LINE.fullmatch(words)
    if not mark and words[-1] in PAGE_COUNT_ENDS:
        return bool(HEAD_WITH_PAGE.search(words))
    return bool(mark and (not mark["page"] or int(mark["page"]) <= int(mark["pages"])))


def _counting_pages(lines: Sequence[str], bare: Sequence[tuple[int, int]]) -> Iterator[int]:
    """A bare number is a page's only at a page break, or where it goes on counting them."""
    starts = _starts(lines)
    for row, number in bare:
        is_at_edge = row == len(lines) - 1 or (row == 0 and number == 1)
        if "\f" in "".join(lines[row : row + 2]) or (is_at_edge and starts[-1] > SHORTEST_PAGE):
            yield row
    last_row: dict[int, int] = {}
    counting: set[int] = set()
    for row, number in bare:
        # A table's rows are counted too, but follow each other closely.
        if number - 1 in last_row and starts[row] - starts[last_row[number - 1]] >= SHORTEST_PAGE:
            counting.update((last_row[number - 1], row))
        last_row[number] = row
    if len(counting) >= 0.6 * len(bare):
        yield from counting


def _heads_at(lines: Sequence[str], breaks: set[int], numbers: set[int]) -> set[int]:
    """The lines that stand at most of the page breaks and nowhere else, or that repeat the caption at one."""
    near = [_lines_beside(lines, row, step, numbers) for row in breaks for step in (-1, 1)]
    beside = {row for rows in near for row in rows}
    words = {row: lines[row].strip(BLANKS) for row in beside}
    counts = Counter(DIGITS.sub("0", line) for line in words.values())
    caption = {line.strip(BLANKS): row for row, line in reversed(list(enumerate(lines[: 2 * LINES_IN_HEAD])))}
    least = max(2, sum(row - 1 not in breaks for row in breaks) / 2 - 1)
    running = {wording for wording, count in counts.items() if count >= least and not NO_HEAD.search(wording)}
    if running:
        everywhere = Counter(DIGITS.sub("0", line.strip(BLANKS)) for line in lines)
        running = {wording for wording in running if everywhere[wording] <= counts[wording] + 1}

    def is_head(row: int) -> bool:
        if words[row] in caption:
            return caption[words[row]] < row and not NO_HEAD.search(words[row])
        return DIGITS.sub("0", words[row]) in running

    return {row for rows in near for row in takewhile(is_head, rows)}


def _lines_beside(lines: Sequence[str], row: int, step: int, numbers: set[int]) -> list[int]:
    first = row if step > 0 else row - 1
    rows = range(first, min(len(lines), max(-1, first + step * 3 * LINES_IN_HEAD)), step)
    worded = [at for at in rows if at not in numbers and lines[at].strip()]
    return list(
        takewhile(
            lambda at: SHORTEST_HEAD <= len("".join(lines[at].split())) <= LONGEST_HEAD,
            worded[:LINES_IN_HEAD],
        )
    )


def _margin_numbers(text: str, lines: Sequence[str]) -> list[Edit]:
    """The numbers of every line, or of every fifth."""
    if text.startswith(("1. ", "1) ")) and len(lines) >= 2 * MARGIN_STEP:
        pointed = [POINTED_NUMBER.match(line) for line in lines if line]
        if all(number and int(number[1]) == count for count, number in enumerate(pointed, 1)):
            return [(*number.span(), "") for number in POINTED_NUMBER.finditer(text)]
    for sign, find in ((LEADING_FIFTH, LEADING_NUMBER.match), (TRAILING_FIFTH, _trailing_number)):
        if sign.search(text):
            found = [(row, number) for row, line in enumerate(lines) if (number := find(line))]
            if margin := _in_margin(found, sum(bool(line.strip()) for line in lines)):
                starts = _starts(lines)
                return [(starts[row] + n.start(), starts[row] + n.end(), "") for row, n in margin]
    return []


def _trailing_number(line: str) -> re.Match[str] | None:
    return TRAILING_NUMBER.search(line, max(0, len(line.rstrip(BLANKS)) - 5))


def _in_margin(found: list[Numbered], lines: int) -> list[Numbered]:
    counting = sum(int(later[1]) == int(number[1]) + 1 for (_, number), (_, later) in pairwise(found))
    if counting >= max(4, 0.6 * lines):
        return found
    fifths = [(row, number) for row, number in found if int(number[1]) % MARGIN_STEP == 0]
    links = _fifth_links(fifths)
    rising = [(first, second) for first, second in links if int(second[1][1]) > MARGIN_STEP]
    is_short = lines < 3 * MARGIN_STEP and all(second[0] - first[0] > 2 for first, second in rising)
    # Paragraphs that are numbered without a point have their fifths too.
    if len(rising) < max(1 if is_short else 2, lines / 15, counting / 2):
        return []
    linked = {row for link in links for row, _ in link}
    return [(row, number) for row, number in fifths if row in linked]


def _fifth_links(fifths: list[Numbered]) -> list[tuple[Numbered, Numbered]]:
    """Numbers that follow each other in a margin. Of rivals, the two most nearly five lines apart win."""
    pairs = [
        (abs(second[0] - first[0] - MARGIN_STEP), first, second)
        for at, first in enumerate(fifths)
        for second in fifths[at + 1 : at + MARGIN_STEP]
        if second[0] - first[0] <= 2 * MARGIN_STEP
        and int(second[1][1])
        in (int(first[1][1]) + MARGIN_STEP, MARGIN_STEP * (int(first[1][1]) >= 20) or None)
    ]
    links, firsts, seconds = [], set(), set()
    for _, first, second in sorted(pairs, key=itemgetter(0)):
        if first[0] not in firsts and second[0] not in seconds:
            links.append((first, second))
            firsts.add(first[0])
            seconds.add(second[0])
    return links


def _regular_heads(worded: Sequence[str], counts: Counter[str]) -> list[int]:
    """Lines that come back at even distances all through the text: running heads with no page number."""
    places: dict[str, list[int]] = {
        line: []
        for line, count in counts.items()
        if count > 1 and SHORTEST_BARE_HEAD <= len(line.strip()) <= LONGEST_HEAD and not NO_HEAD.search(line)
    }
    for at, line in enumerate(worded if places else ()):
        if line in places:
            places[line].append(at)
    heads = [rows for rows in places.values() if _is_once_a_page(rows, len(worded))]
    # More lines than a head has are a text that is given twice.
    return (
        [at for rows in heads for at in rows if at >= 2 * LINES_IN_HEAD]
        if len(heads) <= LINES_IN_HEAD
        else []
    )


def _is_once_a_page(rows: Sequence[int], lines: int) -> bool:
    gaps = [later - at for at, later in pairwise(rows)]
    height = max(gaps)
    if len(rows) == 2:
        is_at_edge = rows[0] < LINES_IN_HEAD or 0 < height - rows[0] <= LINES_IN_HEAD
        return is_at_edge and height >= 3 * SHORTEST_PAGE_LINES and lines - rows[1] <= height
    is_even = height >= SHORTEST_PAGE_LINES and min(gaps[:-1]) >= 0.8 * height
    return is_even and max(rows[0], lines - rows[-1]) <= 1.2 * height


def _repeats(table_heading: re.Pattern[str] | None, text: str, lines: Sequence[str]) -> list[Edit]:
    """Lines that say again what stands just before them, as where pages or pasted pieces overlap."""
    worded = list(filter(None, lines))
    counts = Counter(worded)
    if all(
        count == 1 or (len(line) < SHORTEST_REPEAT and not STAMP.fullmatch(line))
        for line, count in counts.items()
    ):
        return []
    rows = [row for row, line in enumerate(lines) if line]
    repeats = {rows[at] for at in _regular_heads(worded, counts)}
    if stamps := {line for line, count in counts.items() if count > 1 and STAMP.fullmatch(line)}:
        repeats.update(row for row in rows if lines[row] in stamps)
    short_repeats: set[int] = set()
    last_seen: dict[str, int] = {}
    at = 0
    while at < len(worded):
        size = at - last_seen.get(worded[at], at) if counts[worded[at]] <= MOST_COPIES else 0
        last_seen[worded[at]] = at
        if (
            size
            and at + size <= len(worded)
            and all(worded[at + i] == worded[at + i - size] for i in range(size))
        ):
            is_long = sum(len(line.strip()) for line in worded[at : at + size]) >= SHORTEST_REPEAT
            (repeats if is_long else short_repeats).update(rows[at : at + size])
            last_seen.update((worded[again], again) for again in range(at, at + size))
            at += size
        else:
            at += 1
    heading = table_heading and table_heading.search(text)
    table = text.count("\n", 0, heading.end()) if heading else len(lines)
    before_table = set(lines[:table])
    sure = {row for row in repeats if lines[row] in before_table and not TABLE_FRAME.search(lines[row])}
    # Short lines, and the rows of tables, are slips only where others were repeated too.
    return _without(lines, repeats | short_repeats if len(sure) > 1 else sure)
