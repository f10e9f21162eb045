"""What tells that another Japanese judgment starts: a second order, with its heading (主文) or not."""

import re
from collections.abc import Iterator
from itertools import pairwise

from lawpipes.lang.ja.cleaning import fills_line
from lawpipes.lang.ja.court_case import CASE_NUMBER
from lawpipes.lang.ja.quantities import DATE
from lawpipes.lang.ja.sections import COURT_ENDS, JUDGE, is_signature, order_headings
from lawpipes.text.clean import CleanText

# A database's labels, a date or a case number: 事件番号, 令和７年１月９日宣告
CAPTION_START = re.compile(rf"事件番号|判示事項|{DATE.pattern}|{CASE_NUMBER.pattern}")
# "annex", "for reference", "the first instance's order": a judgment that the court, or a reporter, appends
ANNEX = re.compile("別紙[^省。]{0,12}$|\\(参[照考]|(?:[一二１２]審|原審|原)(?:判決|決定)?の?$")
# The heading "reasons" after an order's last sentence, and how an order opens: 原判決, 被告人
ORDER_END = re.compile("。理由(?![ぁ-ん、。])")
ORDER_START = re.compile("原[判審]|第[一１1]審|被告[人会]|本件")
# What stands there in an annex, or in a judgment that has its heading
NO_NEW_ORDER = re.compile("主文|別紙[^省記目。]|\\(参[照考]|趣意")
# "sentences to"
SENTENCES = re.compile("に各?処[しす]")
LONGEST_CAPTION, LONGEST_ORDER = 300, 3000


def later_starts(clean: CleanText) -> list[int]:
    text = clean.text
    starts = []
    for order, following in pairwise(order_headings(clean)):
        judges = list(JUDGE.finditer(text, order.end, following.start))
        if judges and following.start - judges[-1].end() < 5 * LONGEST_CAPTION and _signs(clean, judges):
            earliest = judges[-1].end()
        elif fills_line(clean, following.start, following.end):
            earliest = max(order.end, following.start - LONGEST_CAPTION)
            earliest = text.rfind("。", earliest, following.start) + 1 or earliest
        else:
            continue
        if not ANNEX.search(text, earliest, following.start):
            caption = CAPTION_START.search(text, earliest, following.start)
            starts.append(caption.start() if caption else following.start)
    return sorted([*starts, *_headless_starts(clean)])


def _headless_starts(clean: CleanText) -> Iterator[int]:
    """An order straight after the signatures, and reasons after it."""
    text, earliest = clean.text, 0
    for end in ORDER_END.finditer(text):
        judges = list(JUDGE.finditer(text, max(earliest, end.start() - LONGEST_ORDER), end.start()))
        earliest = end.end()
        if not (judges and _signs(clean, judges)):
            continue
        signed = judges[-1].end()
        start = ORDER_START.search(text, signed, min(signed + LONGEST_CAPTION, earliest))
        if (
            start
            and SENTENCES.search(text, signed, earliest)
            and not NO_NEW_ORDER.search(text, signed, earliest)
        ):
            yield start.start()


def _signs(clean: CleanText, judges: list[re.Match[str]]) -> bool:
    """The last name runs into the next judgment, so a lone judge is known by the court above him."""
    last = judges[-1]
    after_court = clean.text.endswith(COURT_ENDS, 0, last.start())
    return after_court or any(is_signature(clean, judge) for judge in judges[-3:])
