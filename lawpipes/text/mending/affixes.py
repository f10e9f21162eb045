"""What a program put before or after every line, whatever it is: a log's time, a comment's mark, a frame."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain

from lawpipes.text.clean import Draft, Edit
from lawpipes.text.mending.lines import shared_start

SAMPLE_LINES, FEWEST_LINES = 8, 3
LEAST_SHARE = 0.9
# Signs that no judgment's words have: ASCII, arrows, frames and shapes
_SIGN = "[\t -~\u2190-\u21ff\u2500-\u25ff]"
SIGNS = re.compile(f"{_SIGN}{{0,120}}")
# An item's number is not enough: 12. א
OPENS_WITH_SIGN = re.compile(rf"[ \r\n]*+(?![(\d]{{0,4}}+[.)]\s*+[^ -~]){_SIGN}")
ENDS_WITH_SIGN = re.compile(
    r"(?<=[+|│$~\\A-Za-z]\n)|(?<=\d\d\n)|(?<=[A-Za-z]\n\n)|(?<=[,;]{2}\n)|(?<=[,;]{2}\r\n)"
)
NUMBER, SPACES = re.compile("[0-9]+"), re.compile(" +")
# What a judgment's own lines may all open or end with: an item's number, a sum, a bullet, a stop.
# A mail's quotes and a Markdown table have steps of their own.
OWN_START = re.compile(r" ?(?:[-*]|[>○].*|[-(]?(?:0[.,)]{0,2} ?){0,2})[ (]*")
OWN_END = re.compile(r"(?!.*0\.0)[0 .,:;)\"]*(?<!,,)(?<!;;)")
FILLED_LINE = re.compile(r"[^\r\n]*\S")
# A line with none of the script's letters, in the midst of the text
FOREIGN_LINE = re.compile(r"\n[ -~]{12,}+(?=\n)")
# A banner counts the pages, beside a word: == scan.pdf, p. 3 ==
BANNER = re.compile(r"(?s)(?=.*0).*[a-z]{2}")
# What a scanner makes of a page's edge: a lone sign that opens or ends a line
SURE_SPECK = re.compile(r"[~_](?:(?<=\n.)(?= )|(?<= .)(?=\n))")
EDGE_SPECK = re.compile(r"(?m)^[~_|'`^.] | [~_|'`^.;]$")
FOREIGN_WORDS = re.compile(r"(?:[a-z]{2,}+[ ,]++){4}")


def strip_affixes(draft: Draft) -> None:
    text = draft.text
    # Most texts leave here, at a line break between words.
    middle = text.find("\n", len(text) // 2, -1) + 1 or text.rfind("\n", 0, -1) + 1
    if not (OPENS_WITH_SIGN.match(text, middle) or ENDS_WITH_SIGN.match(text, middle)):
        return
    lines = list(filter(None, map(str.rstrip, text.replace("\r", "\n").split("\n"))))
    if len(lines) < FEWEST_LINES:
        return
    # The first lines and the last may be a heading and a foot.
    inner = lines[FEWEST_LINES:-1] if len(lines) > SAMPLE_LINES else lines
    sample = inner[:: 1 + len(inner) // SAMPLE_LINES]
    before, after = _shared_shape(sample), _shared_shape(line[::-1] for line in sample)[::-1]
    opens = None if OWN_START.fullmatch(before) else _pattern(before)
    closes = None if OWN_END.fullmatch(after) else _pattern(after[::-1])
    if not (opens or closes) or (before.lstrip().startswith("|") and after.endswith("|")):
        return
    edits = [list(_edits(line, opens, closes)) for line in FILLED_LINE.finditer(text)]
    if any(edits[:FEWEST_LINES]) and sum(map(bool, edits)) >= LEAST_SHARE * len(inner):
        draft.rewrite(chain.from_iterable(edits))


def _edits(
    line: re.Match[str], opens: re.Pattern[str] | None, closes: re.Pattern[str] | None
) -> Iterator[Edit]:
    if opens and (start := opens.match(line[0])):
        yield line.start(), line.start() + start.end(), ""
    if closes and (end := closes.match(line[0][::-1])):
        yield line.end() - end.end(), line.end(), ""


def _shared_shape(lines: Iterable[str]) -> str:
    """How the lines all open, with 0 for each number. A last number may be the text's own."""
    signs = (match[0] for line in lines if (match := SIGNS.match(line)))
    return shared_start([SPACES.sub(" ", NUMBER.sub("0", each)) for each in signs]).rstrip("0")


def _pattern(shape: str) -> re.Pattern[str]:
    return re.compile("".join({"0": "[0-9]++", " ": " *+"}.get(sign, re.escape(sign)) for sign in shape))


def strip_foreign_lines(draft: Draft) -> None:
    """A translation between the paragraphs, or a banner on each page. One or two lines may be a quotation."""
    if not (lines := list(FOREIGN_LINE.finditer(draft.text))) or draft.text.isascii():
        return
    shapes = [NUMBER.sub("0", line[0]) for line in lines]
    kinds = [
        "prose" if FOREIGN_WORDS.search(shape[:200]) else BANNER.match(shape) and shape for shape in shapes
    ]
    counts = Counter(filter(None, kinds))
    draft.rewrite(
        (*line.span(), "")
        for line, kind in zip(lines, kinds, strict=True)
        if kind and counts[kind] >= (FEWEST_LINES if kind == "prose" else 2)
    )


def strip_edge_specks(draft: Draft) -> None:
    """Stops count as specks only beside others."""
    if len(SURE_SPECK.findall(draft.text)) >= FEWEST_LINES:
        draft.sub(EDGE_SPECK)
