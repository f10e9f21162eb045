"""The parts of an Israeli decision."""

import re
from typing import NamedTuple

from lawpipes.lang.judgment import Section
from lawpipes.rules.steps import consecutive_sections

# A line that is only the title, perhaps spaced out.
# "Sentence": \nגזר דין\n; "Judgment": \nפסק-דין\n; "Verdict": \nהכרעת דין\n; "Decision": \nה ח ל ט ה\n
TITLE = re.compile(
    r"\n[ *_]{0,4}(?:נימוקי )?(?:(?P<sentence>ג ?ז ?ר[ -]{0,3}ה?ד ?י ?ן)"
    r"|(?P<judgment>פ ?ס ?ק[ -]{0,3}ד ?י ?ן)|(?P<verdict>הכרעת[ -]{1,3}ה?דין)|(?P<decision>ה ?ח ?ל ?ט ?ה))"
    r"(?:[ :.-][^\n]{0,40})?(?=\n)"
)
# "the publisher's summary": מיני-רציו:
HEADNOTE = re.compile("מיני[ -]רציו")
# It opens the headnote's last paragraph.
# "the district court held as follows": \nבית המשפט המחוזי פסק כלהלן:\nהעבירה חמורה.
HEADNOTE_HOLDING = re.compile(r"\nבי[^\n]{5,120}:\n[^\n]*")
LONGEST_CAPTION = 2_500
LONGEST_HEADNOTE = 2_000
LONGEST_FRONT_MATTER = 15_000


class FrontMatter(NamedTuple):
    headnote_start: int | None
    body_start: int
    is_sentence: bool  # a title, perhaps of a later decision in the same record, is גזר דין
    title: str | None  # the first one: a group of `TITLE`


def read_front_matter(text: str) -> FrontMatter:
    padded = f"\n{text[:LONGEST_FRONT_MATTER]}"
    headnote = HEADNOTE.search(text, 0, LONGEST_FRONT_MATTER) if "רציו" in padded else None
    title = TITLE.search(padded, headnote.start() if headnote else 0)
    is_sentence = bool(title) and any(match["sentence"] for match in TITLE.finditer(padded))
    if title and title["decision"] and headnote and title.start() > len(text) // 2:
        title = None  # a later ruling's, in an excerpt that has lost the sentence's title
    if headnote is None:
        # A first title deep in the text is a later decision's, after an untitled one.
        is_caption = title and ("מאסר" not in padded[: title.start()] or title["sentence"])
        title = (
            title if title and is_caption and title.start() < max(LONGEST_CAPTION, len(text) // 3) else None
        )
    body_start = title.start() if title else _end_of(headnote) if headnote else 0
    return FrontMatter(headnote and headnote.start(), body_start, is_sentence, title and title.lastgroup)


def _end_of(headnote: re.Match[str]) -> int:
    """Where no title follows it: after its holding, or else its first paragraph."""
    text = headnote.string
    if holding := HEADNOTE_HOLDING.search(text, headnote.end(), LONGEST_FRONT_MATTER):
        return holding.end()
    paragraph_end = text.find("\n", headnote.end() + len(":\n*"))
    return (
        len(text)
        if paragraph_end < 0 and len(text) < LONGEST_HEADNOTE
        else max(paragraph_end, headnote.end())
    )


def find_sections(text: str, front: FrontMatter, order_start: int | None) -> list[Section]:
    starts = {
        "header": 0,
        "headnote": front.headnote_start,
        "body": front.body_start,
        "order": order_start,
    }
    present = [(start, label) for label, start in starts.items() if start is not None]
    return [each for each in consecutive_sections(present, len(text)) if text[each.start : each.end].strip()]
