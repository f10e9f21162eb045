"""The numbers of a text's pages, and the running heads beside them."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import islice, pairwise, takewhile

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.lines import BLANKS, line_starts, shared_start, squeezed, without_rows

_DASH = "[-－‐−―–—=_*·•~]"
_PAGE = r"(?:סוף עמוד|עמוד|עמ'|דף|(?:End of )?[Pp]age|PAGE|[Pp]\.|第|[页頁][码碼]|ページ)"
_PAGES = "(?:[页頁]|ページ)"
_NUMBER = r"\d{1,4}"
_OUT_OF = rf"[ ，,(（]{{0,3}}(?:[/／]|of|מתוך|[/／]? ?[共全]) ?{_NUMBER} ?{_PAGES}?[)）]?"
_NAMED_PAGE = rf"(?:{_PAGE}[:：_]? ?{_NUMBER}(?<!第\d)(?<!第\d\d)|第? ?{_NUMBER} ?{_PAGES})(?:{_OUT_OF})?"
_FRACTION = r"(?P<page>\d{1,3}) ?(?:[/／]|of|מתוך) ?(?P<pages>\d{1,3})(?: ?[页頁]|ページ)?"
# A line that only numbers its page: "- 3 -", "1/3", "Page 2 of 5", "עמוד 2 מתוך 5", "第2页 共5页"
PAGE_LINE = re.compile(
    rf"(?:{_DASH}|[ \[(（【<]){{0,40}}+(?:{_NAMED_PAGE}|{_FRACTION})(?:{_DASH}|[ \])）】>]){{0,40}}"
    rf"|{_DASH}{{1,40}}+[ \u3000]{{0,3}}{_NUMBER}[ \u3000]{{0,3}}{_DASH}{{1,40}}"
)
# A running head that ends with its page: "case 4471, page 2 of 5", or a browser's address and "2/5"
HEAD_WITH_PAGE = re.compile(
    rf"(?:עמוד|Page) {_NUMBER} (?:מתוך|of) {_NUMBER}$|\| (?:עמוד|Page) {_NUMBER}$"
    rf"|^https?://\S+ +{_NUMBER}/{_NUMBER}$"
)
HEAD_WORDS = ("עמוד", "Page", "http")
PAGE_COUNT_ENDS = "0123456789"
# A quick test that most lines fail, read backwards: only marks, or the word "page", follow its last number.
MAY_NUMBER_PAGE = re.compile(r"[\W_]*+(?:(?:[页頁]|ジーペ)[ \u3000]?)?\d")
SECOND_PAGE = re.compile(r"2(?<![\d.,]2)(?![\d.,])")
BARE_NUMBER = re.compile("[0-9]{1,3}")
PAGE_ENDS = frozenset(f"{PAGE_COUNT_ENDS}０１２３４５６７８９页頁ジ)）】>{_DASH}{BLANKS}")
# "page 2 of 5": 第2页 共5页
PAGE_OF_PAGES = re.compile(rf"第\s?{_NUMBER}\s?[页頁][\s，,/／]{{0,3}}共\s?{_NUMBER}\s?[页頁]")
# Marks in the midst of a line, where they can mean nothing else. Each has the character that it needs.
PAGE_MARKS = {
    # Dashes that only fill a line up go too.
    "-": re.compile(
        r"--(?:-? {0,3}(?:סוף\s{1,3}עמוד|עמוד|[Pp]age)\s{1,3}\d{1,4}\s{0,3}-{2,3}(?:(?<=[^\n]---) )?"
        r"|(?<!---)-++(?![^\n]))"
    ),
    **dict.fromkeys("页頁", PAGE_OF_PAGES),
}
# A page's end is no Hebrew paragraph's, whatever blank lines an extractor puts there.
PAGE_BREAK = re.compile(r"\n(?<!\n\n)\n*+\f\n*+")
# Footnotes: a rule, and numbered lines from there to the page's end
FOOTNOTES = re.compile(
    rf"\n_{{4,}}+ *\n\d\d? [^\n\f]{{4,}}+(?:\n[^\n\f]*+){{0,8}}?(?=\n*\f|\n+{_DASH} ?\d{{1,3}} ?{_DASH}(?!.))"
)
# A page's count in a text that has lost its lines: "page 2 of 5", עמוד 2 מתוך 5
RUN_IN_PAGE = re.compile(
    rf" (?:(?:עמוד|Page) {_NUMBER} (?:מתוך|of) {_NUMBER}(?!\d)|{PAGE_OF_PAGES.pattern}"
    rf"|{_NUMBER}[/／]{_NUMBER}{_PAGES}|- (?P<dashed>{_NUMBER}) -(?!\S))"
)
RUN_IN_SIGNS = "עP页頁ジ-"
SHORTEST_RUN_IN_HEAD = 12
# The Nevo database's "end of page", which its excerpts keep here and there
EXCERPTS_MARK = "סוף עמוד"
LOST_PAGE = "a page of the text is missing"
PAGES_OUT_OF_ORDER = "the pages of the text are out of order"
# A mark that is surely of this text's own pages: - 2 -, עמוד 2 מתוך 5, 第2页
OWN_PAGE = re.compile(
    rf"(?:{_DASH} ?|עמוד |Page |第 ?)(?P<number>\d{{1,3}})(?: ?{_DASH}| ?{_PAGES}?{_OUT_OF}| ?{_PAGES})"
)
FEWEST_LINES_ON_TWO = 32
WIDEST_PAGE = 100
MOST_GAPS, MOST_FEET = 2, 6
SHORTEST_PAGE, SHORTEST_PAGE_LINES = 100, 6
SHORTEST_HEAD, LONGEST_HEAD = 5, 120
LINES_IN_HEAD = 3
# "clerk", a table's last rule, "given today", "this text is subject to editing"
CLOSING = re.compile("[书書].?[记記].?[员官]|┘|ניתן היום|נוסח מסמך")
# A sentence's end, a judge's signature, a table's row, a publisher's last lines ("click here"),
# or a penalty: "imprisonment", "fine", "suspended"
NO_HEAD = re.compile(
    "[。.:：]$|裁.?判.?官|[审審].?判.?[长员]|法.?官|, ה?שופט|[\u2502-\u254b]"
    "|הקש כאן|נוסח מסמך|מאסר|קנס|פיצוי|חודש|徒刑|拘役|[罚罰]金|[缓緩]刑|懲役|禁錮|拘禁|猶予"
)
DIGITS = re.compile(r"\d+")
# What a judgment counts itself: "defendant", "appellant", "respondent", "count", "schedule", "facts"
COUNTED_PART = re.compile("נאש[םמ]|מערער|משיב|אישום|被告|[附別]表|事[実實实]")
# What follows a judgment's last words and is still its own: - 3 -
LAST_FOOT = re.compile(r"\s*?\n[ \u3000]*+(?P<words>[^\n]{1,40}+)(?=\n)")


def strip_page_marks(draft: Draft) -> None:
    for sign, mark in PAGE_MARKS.items():
        if sign in draft.text:
            draft.sub(mark)
    if "\f" in draft.text and "ה" in draft.text:
        draft.sub(PAGE_BREAK, "\n")


def run_in_pages(text: str) -> list[Edit]:
    """Page counts in the midst of a line, with the words that stand beside every one of them."""
    if not any(map(text.__contains__, RUN_IN_SIGNS)):
        return []
    marks = list(RUN_IN_PAGE.finditer(text))
    dashed = [int(mark["dashed"]) for mark in marks if mark["dashed"]]
    # A number between dashes may be the text's own, unless they count.
    if len(dashed) < 2 or dashed[0] > 2 or any(later != page + 1 for page, later in pairwise(dashed)):
        marks = [mark for mark in marks if not mark["dashed"]]
    if len(marks) < 2:
        return []
    before = shared_start([text[max(0, m.start() - LONGEST_HEAD) : m.start()][::-1] for m in marks])
    after = shared_start([text[m.end() : m.end() + LONGEST_HEAD] for m in marks[: max(2, len(marks) - 1)]])
    back, on = (
        max(0, head.rfind(" ")) if len(head) >= SHORTEST_RUN_IN_HEAD and not NO_HEAD.search(wording) else 0
        for head, wording in ((before, before[::-1]), (after, after))
    )
    return [(m.start() - back, m.end() + on * text.startswith(after, m.end()), "") for m in marks]


def page_lines(text: str, lines: Sequence[str], doubts: list[str]) -> list[Edit]:
    """Page numbers and running heads, with the blank lines around them."""
    may_number = MAY_NUMBER_PAGE.match
    numbered = [
        (row, line.strip(BLANKS))
        for row, line in enumerate(lines)
        if 0 < len(line) <= LONGEST_HEAD and line[-1] in PAGE_ENDS and may_number(line[::-1])
    ]
    if not numbered and "\f" not in text:
        return []
    rows = {row for row, words in numbered if _is_page_line(words) and not _is_fragment(lines, row)}
    # Only wrapped text has pages of one height.
    if len(numbered) > len(rows) + 1 and len(text) < WIDEST_PAGE * len(lines):
        rows.update(_counted_feet(lines, [each for each in numbered if each[0] not in rows]))
    if rows:
        doubts += _count_doubts(text, len(lines), [(row, words) for row, words in numbered if row in rows])
    if bare := [(row, int(words)) for row, words in numbered if BARE_NUMBER.fullmatch(words)]:
        rows.update(_counting_pages(lines, bare))
    breaks = rows | {row for row, line in enumerate(lines) if "\f" in line} if "\f" in text else set(rows)
    if breaks := {row for row in breaks if not _follows_closing(lines, row)}:
        rows |= _heads_at(lines, breaks, rows)
    return without_rows(lines, rows)


def _is_fragment(lines: Sequence[str], row: int) -> bool:
    """The end of a mark; or the middle of a date or a case's number, in lines such as 4471, -03-, 19"""
    above, below = lines[row - 1] if row else "", "".join(lines[row + 1 : row + 2])
    is_wrapped_mark = above.rstrip().endswith("- סוף")  # `strip_page_marks` takes both its lines
    return is_wrapped_mark or (" " not in lines[row] and above[-1:].isdigit() and below[:1].isdigit())


def _counted_feet(lines: Sequence[str], numbered: Sequence[tuple[int, str]]) -> Iterator[int]:
    """Lines in any wording that are alike but for a number which counts the pages."""
    # The second page's line is quick to rule out.
    for second in [words for _, words in numbered if "2" in words[1:] and SECOND_PAGE.search(words)][
        :MOST_FEET
    ]:
        for two in SECOND_PAGE.finditer(second):
            before, after = second[: two.start()], second[two.end() :]
            feet = [each for each in numbered if each[1].startswith(before) and each[1].endswith(after)]
            if len(feet) < 2 or NO_HEAD.search(second) or COUNTED_PART.search(second):
                continue
            rows, marks = zip(*feet, strict=True)
            counts = all(
                mark == f"{before}{n}{after}" for n, mark in enumerate(marks, 1 + (marks[0] == second))
            )
            ends_text = rows[0] >= SHORTEST_PAGE_LINES and not "".join(lines[rows[-1] + 1 :][:3]).strip()
            if counts and (ends_text or is_once_a_page(rows, len(lines))):
                yield from rows


def is_once_a_page(rows: Sequence[int], lines: int) -> bool:
    gaps = [later - at for at, later in pairwise(rows)]
    height = max(gaps)
    if len(rows) == 2:
        is_at_edge = rows[0] < LINES_IN_HEAD or 0 < height - rows[0] <= LINES_IN_HEAD
        return is_at_edge and height >= 3 * SHORTEST_PAGE_LINES and lines - rows[1] <= height
    is_even = height >= SHORTEST_PAGE_LINES and min(gaps[:-1]) >= 0.8 * height
    return is_even and max(rows[0], lines - rows[-1]) <= 1.2 * height


def after_last_foot(text: str, end: int) -> int:
    """Where a judgment ends whose last words end at `end`."""
    line = LAST_FOOT.match(text, end)
    words = line["words"].strip() if line else ""
    return line.end() if line and words and _is_page_line(words) else end


def _count_doubts(text: str, lines: int, numbered: Sequence[tuple[int, str]]) -> list[str]:
    """Whether marks that differ in one number count past a page, whose mark is not within a line either."""
    rows, marks = zip(*numbered, strict=True)
    if any(EXCERPTS_MARK in mark for mark in marks):
        return []
    missing = list(filter(None, map(_skipped_mark, marks, marks[1:])))
    pages = [int(page["number"]) for page in map(OWN_PAGE.fullmatch, marks) if page]
    # A column of months skips too, and again and again: 4/14, 6/14, 8/14
    if (len(missing) <= MOST_GAPS or len(pages) == len(marks)) and _lacks_any(text, missing):
        return [LOST_PAGE]
    # A number that comes twice opens another document's count.
    if pages != sorted(pages) and len(set(pages)) == len(pages):
        return [PAGES_OUT_OF_ORDER]
    # The first page often has no number, but then two pages' lines stand above the second's foot.
    are_feet = rows[-1] >= lines - 2 and (len(rows) == 1 or rows[0] <= 1.3 * (rows[1] - rows[0]))
    is_later = len(pages) == len(marks) and pages[0] > 1 and _lacks_any(text, [DIGITS.sub("1", marks[0], 1)])
    return [LOST_PAGE] if are_feet and is_later and (len(rows) > 1 or rows[0] < FEWEST_LINES_ON_TWO) else []


def _lacks_any(text: str, marks: Sequence[str]) -> bool:
    """A line may end within a mark."""
    return any(not re.search(r"\s*+".join(map(re.escape, squeezed(mark))), text) for mark in marks)


@lru_cache(maxsize=1024)
def _skipped_mark(mark: str, later: str) -> str | None:
    numbers = zip(DIGITS.finditer(mark), DIGITS.findall(later), strict=False)
    changes = [(page, int(then)) for page, then in numbers if page[0] != then]
    if len(changes) != 1 or DIGITS.sub("", mark) != DIGITS.sub("", later):
        return None
    page, then = changes[0]
    following = int(page[0]) + 1
    return f"{mark[: page.start()]}{following}{mark[page.end() :]}" if then > following else None


def _follows_closing(lines: Sequence[str], row: int) -> bool:
    """What stands there is the next judgment's caption, however like a running head."""
    return bool(CLOSING.search("".join(lines[max(0, row - 2 * LINES_IN_HEAD) : row])[-LONGEST_HEAD:]))


@lru_cache(maxsize=1024)
def _is_page_line(words: str) -> bool:
    mark = PAGE_LINE.fullmatch(" ".join(words.split()))
    if not mark and words[-1] in PAGE_COUNT_ENDS:
        return any(map(words.__contains__, HEAD_WORDS)) and bool(HEAD_WITH_PAGE.search(words))
    return bool(mark and (not mark["page"] or int(mark["page"]) <= int(mark["pages"])))


def _counting_pages(lines: Sequence[str], bare: Sequence[tuple[int, int]]) -> Iterator[int]:
    """A bare number is a page's only at a page break, or where it goes on counting them."""
    starts = line_starts(lines)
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
    # Among many numbers, most have a predecessor somewhere; those of pages follow it straight away.
    pages = [number for row, number in bare if row in counting]
    steps = sum(later == number + 1 for number, later in pairwise(pages))
    if len(counting) >= 0.6 * len(bare) and steps >= 0.6 * (len(pages) - 1):
        yield from counting


def _heads_at(lines: Sequence[str], breaks: set[int], numbers: set[int]) -> set[int]:
    """The lines that stand at most of the page breaks and nowhere else, or that repeat the caption at one."""
    caption = {line.strip(BLANKS): row for row, line in reversed(list(enumerate(lines[: 2 * LINES_IN_HEAD])))}
    # Most pages have no head, which the lines nearest to their breaks show.
    nearest = {next(_worded_rows(lines, row, step, numbers), None) for row in breaks for step in (-1, 1)}
    wordings = [lines[row].strip(BLANKS) for row in nearest if row is not None]
    if caption.keys().isdisjoint(wordings) and len({DIGITS.sub("0", w) for w in wordings}) == len(wordings):
        return set()
    near = [_lines_beside(lines, row, step, numbers) for row in breaks for step in (-1, 1)]
    beside = {row for rows in near for row in rows}
    words = {row: lines[row].strip(BLANKS) for row in beside}
    counts = Counter(DIGITS.sub("0", line) for line in words.values())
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


def _worded_rows(lines: Sequence[str], row: int, step: int, numbers: set[int]) -> Iterator[int]:
    first = row if step > 0 else row - 1
    rows = range(first, min(len(lines), max(-1, first + step * 3 * LINES_IN_HEAD)), step)
    for at in rows:
        if at not in numbers and lines[at].strip():
            yield at


def _lines_beside(lines: Sequence[str], row: int, step: int, numbers: set[int]) -> list[int]:
    worded = islice(_worded_rows(lines, row, step, numbers), LINES_IN_HEAD)
    return list(takewhile(lambda at: SHORTEST_HEAD <= len(squeezed(lines[at])) <= LONGEST_HEAD, worded))
