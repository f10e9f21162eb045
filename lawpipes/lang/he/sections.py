"""The parts of an Israeli decision."""

import re
from typing import NamedTuple

from lawpipes.lang.judgment import Section
from lawpipes.lang.steps import consecutive_sections

# A line that is only the title, perhaps spaced out: "Sentence", "Judgment", "Verdict", "Decision"
TITLE = re.compile(
    r"\n[ *_]{0,4}(?:נימוקי )?(?:(?P<sentence>ג ?ז ?ר[ -]{0,3}ה?ד ?י ?ן)"
    r"|פ ?ס ?ק[ -]{0,3}ד ?י ?ן|הכרעת[ -]{1,3}דין|ה ?ח ?ל ?ט ?ה)"
    r"(?:[ :.-][^\n]{0,40})?(?=\n)"
)
# The publisher's summary
HEADNOTE = re.compile("מיני[ -]רציו")
# "The district court held as follows:" opens the headnote's last paragraph.
HEADNOTE_HOLDING = re.compile(r"\nבי[^\n]{5,120}:\n[^\n]*")
LONGEST_CAPTION = 2_500
LONGEST_HEADNOTE = 2_000
LONGEST_FRONT_MATTER = 15_000


class FrontMatter(NamedTuple):
    headnote_start: int | None
    body_start: int
    is_sentence: bool  # the title is גזר דין


def read_front_matter(text: str) -> FrontMatter:
    padded = f"\n{text[:LONGEST_FRONT_MATTER]}"
    headnote = HEADNOTE.search(text, 0, LONGEST_FRONT_MATTER)
    title = TITLE.search(padded, headnote.start() if headnote else 0)
    is_sentence = bool(title) and any(match["sentence"] for match in TITLE.finditer(padded))
    if headnote is None:
        # A first title deep in the text is a later decision's, after an untitled one.
        is_first = title and title.start() < max(LONGEST_CAPTION, len(text) // 3)
        return FrontMatter(None, title.start() if title and is_first else 0, is_sentence)
    return FrontMatter(headnote.start(), title.start() if title else _end_of(headnote), is_sentence)


def _end_of(headnote: re.Match[str]) -> int:
    """Where no title follows it. A short text is then all headnote."""
    text = headnote.string
    if holding := HEADNOTE_HOLDING.search(text, headnote.end(), LONGEST_FRONT_MATTER):
        return holding.end()
    return len(text) if len(text) < LONGEST_HEADNOTE else headnote.end()


def find_sections(text: str, front: FrontMatter, order_start: int | None) -> list[Section]:
    starts = {
        "header": 0,
        "headnote": front.headnote_start,
        "body": front.body_start,
        "order": order_start,
    }
    present = [(start, label) for label, start in starts.items() if start is not None]
    return [each for each in consecutive_sections(present, len(text)) if text[each.start : each.end].strip()]
