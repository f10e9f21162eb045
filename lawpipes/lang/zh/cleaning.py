"""Chinese text without white space and page numbers, so that wraps and spaced headings change nothing."""

import re
from functools import cache

from lawpipes.lang.zh.boundaries import MAINLAND_ENDING
from lawpipes.lang.zh.traditional import SIMPLIFIED, TRADITIONAL
from lawpipes.lang.zh.typed_pauses import mend_pauses
from lawpipes.text.clean import CleanText
from lawpipes.text.mending import mend
from lawpipes.text.mending.characters import HAN_AND_KANA
from lawpipes.text.mending.garbling import LONGEST_UNPUNCTUATED, NO_PUNCTUATION
from lawpipes.text.mending.han import mend_han

SPACES = re.compile("[ \n\u3000\f]+")
# A number alone on its line is a page's, unless it is a quantity: "fine 500 yuan", 罚金\n500\n元
SPACES_AND_PAGE_NUMBERS = re.compile(
    r"[ \n\u3000\f](?:(?<=[\n\f])(?<![\d,.][\n\f])[ \u3000]*+\d{1,2}(?= {0,3}[\n\f])"
    r"(?!\s*+[\d,.个年月日万千元])|[ \u3000]*)"
)
# A space where an export took the commas out: 犯盗窃罪 判处有期徒刑一年 并处罚金
LOST_COMMA = re.compile(" (?<=[一-鿿）] )(?=[一-鿿])")
# Spaces that come more often part words, and no clauses.
SHORTEST_CLAUSES = 8
# The heading of a Taiwanese schedule, which gives each count a row: 附表一：
SCHEDULE = re.compile(r"\n[ \u3000【]*+附[ \u3000]?表")
# The order leaves the terms to "the schedule": 主文…處如附表所示之刑
CITES_SCHEDULE = re.compile("附表[^。]{0,12}所示之?主?刑")
CUT_IN_SCHEDULE = "the text stops inside a schedule"
FULL_WIDTH = dict(zip(",;:()", "，；：（）", strict=True))


def clean_up(source: str, traditional: bool = False) -> CleanText:
    """`traditional` says that the text is Taiwanese, whose tables have row numbers on lines of their own."""
    draft = mend(source, HAN_AND_KANA, SCHEDULE if traditional else None)
    if not traditional:
        mend_pauses(draft)
    mend_han(draft)
    if _has_spaces_for_commas(draft.text):
        draft.sub(LOST_COMMA, "，")
    noise = SPACES if traditional else SPACES_AND_PAGE_NUMBERS
    clean = CleanText(draft, map(re.Match.span, noise.finditer(draft.text)), FULL_WIDTH)
    if len(clean.text) > LONGEST_UNPUNCTUATED and "，" not in clean.text and "被告" in clean.text:
        clean.doubts.append(NO_PUNCTUATION)
    if traditional and clean.text.rfind("┌") > clean.text.rfind("┘") and CITES_SCHEDULE.search(clean.text):
        clean.doubts.append(CUT_IN_SCHEDULE)
    if traditional or any(map(clean.text.__contains__, TRADITIONAL)):
        clean.text = clean.text.translate(_to_simplified())
    if not traditional:
        clean.doubts += MAINLAND_ENDING.start_doubts(clean.text)
    return clean


def _has_spaces_for_commas(text: str) -> bool:
    if len(text) <= LONGEST_UNPUNCTUATED or "，" in text or "," in text or "。" not in text:
        return False
    return len(LOST_COMMA.findall(text)) * SHORTEST_CLAUSES < len(text)


@cache
def _to_simplified() -> list[str]:
    """A list, since `translate` is slow to learn that a dict lacks a character."""
    return [SIMPLIFIED.get(char, char) for char in map(chr, range(0x10000))]
