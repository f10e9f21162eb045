"""Where the next judgment starts in a text that holds several, and whether the first has its start."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from lawpipes.text.clean import CleanText

LONGEST_LEAD = 60
SHORTEST_JUDGMENT = 300
LONGEST_ORDER = 1500
# A longer text has more than the rest of an order and what follows it.
LONGEST_REST = 6000
STARTS_INSIDE = "the text starts inside its order"
# "criminal judgment" or "ruling", or the prosecutor, as a judgment opens: 刑事判决书, 公诉机关
TITLE = re.compile("[刑民]事.{0,6}(?:判决|裁定)|行政(?:判决|裁定)|[公抗]诉机关")


class Landmarks(NamedTuple):
    """The parts that each judgment has once, in this order."""

    caption: re.Pattern[str]
    order: re.Pattern[str]  # its heading or announcement
    signature: re.Pattern[str]
    court: re.Pattern[str]  # what of a caption comes before the `caption` pattern; it ends with \Z
    annex: re.Pattern[str]  # words before a caption which say that the judgment is an annex
    # Words that open a higher court's order, if only such a court annexes another judgment
    appeal: re.Pattern[str] = re.compile("")
    heads_order: bool = False  # the `order` landmark is a heading, and never the quotation of another court's
    # Where the order comes first: the heading of a later part, and the words that open an order
    headless: tuple[re.Pattern[str], re.Pattern[str]] | None = None

    def later_starts(self, clean: CleanText) -> list[int]:
        """A caption counts after an order. So does, with no caption, an order after a signature."""
        text = clean.text
        following = self.order.search(text)
        starts = self._after_cut_judgments(clean, following.start()) if following else []
        while following:
            position = following.end()
            following = self.order.search(text, position)
            end = following.start() if following else len(text)
            caption = self.caption.search(text, position, end)
            if not (caption or following):
                break
            signatures = list(self.signature.finditer(text, position, caption.start() if caption else end))
            if caption and (signatures or following):
                start = self._court_start(clean, signatures[-1].end() if signatures else position, caption)
            elif signatures:
                start = signatures[-1].end()
            elif following and self.heads_order and following.start() > position:
                start = following.start()
            else:
                continue
            lead_end = caption.start() if caption else end
            is_annexed = self.annex.search(text, max(position, start - LONGEST_LEAD), lead_end)
            if not (is_annexed and self.appeal.search(text, position, position + LONGEST_LEAD)):
                starts.append(start)
        return sorted([*starts, *self._without_heading(text, *self.headless)]) if self.headless else starts

    @staticmethod
    def _without_heading(text: str, part: re.Pattern[str], opening: re.Pattern[str]) -> Iterator[int]:
        """Such an order still stands between a part of one judgment and a part of its own."""
        for earlier, later in pairwise(part.finditer(text)):
            order = opening.search(text, max(earlier.end(), later.start() - LONGEST_ORDER), later.start())
            if order and "主文" not in text[max(earlier.end(), order.start() - LONGEST_ORDER) : order.end()]:
                yield order.start()

    def _after_cut_judgments(self, clean: CleanText, first_order: int) -> list[int]:
        """A second caption counts with no order above it, too."""
        if not TITLE.search(clean.text, 0, SHORTEST_JUDGMENT):
            return []
        captions = self.caption.finditer(clean.text, SHORTEST_JUDGMENT, first_order)
        return [self._court_start(clean, 0, caption) for caption in captions]

    def _court_start(self, clean: CleanText, earliest: int, caption: re.Match[str]) -> int:
        """The court's name runs back to a line's start, or as far as a name can."""
        end = caption.start()
        court = self.court.search(clean.text, max(earliest, end - LONGEST_LEAD), end)
        start = court.start() if court else end
        return next((at for at in range(end - 3, start, -1) if "\n" in clean.gap_at(at)), start)


class Ending(NamedTuple):
    """The last parts of a judgment whose order comes at its end."""

    opening: re.Pattern[str]  # a caption, or what opens a whole order
    penalty: re.Pattern[str]
    closing: re.Pattern[str]

    def start_doubts(self, text: str) -> list[str]:
        """An excerpt is chosen, and has no closing. A text that has one and no opening has lost its start."""
        if len(text) > LONGEST_REST or self.opening.search(text, 0, SHORTEST_JUDGMENT):
            return []
        penalty = self.penalty.search(text)
        closing = penalty and self.closing.search(text, penalty.end())
        return [STARTS_INSIDE] if closing and not self.opening.search(text, 0, closing.start()) else []
