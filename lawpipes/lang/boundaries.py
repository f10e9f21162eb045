"""Where the next judgment starts, in a text that holds several."""

import re
from typing import NamedTuple

from lawpipes.text.clean import CleanText

LONGEST_LEAD = 60


class Landmarks(NamedTuple):
    """The parts that each judgment has once, in this order."""

    caption: re.Pattern[str]
    order: re.Pattern[str]  # its heading or announcement
    signature: re.Pattern[str]
    court: re.Pattern[str]  # what of a caption comes before the `caption` pattern; it ends with \Z
    annex: re.Pattern[str]  # words before a caption which say that the judgment is an annex
    # Words that open a higher court's order, if only such a court annexes another judgment
    appeal: re.Pattern[str] = re.compile("")

    def later_starts(self, clean: CleanText) -> list[int]:
        """A caption counts after an order. So does, with no caption, an order after a signature."""
        text = clean.text
        starts: list[int] = []
        position = 0
        while order := self.order.search(text, position):
            position = order.end()
            following = self.order.search(text, position)
            end = following.start() if following else len(text)
            caption = self.caption.search(text, position, end)
            if not (caption or following):
                break
            signatures = list(self.signature.finditer(text, position, caption.start() if caption else end))
            if caption and (signatures or following):
                earliest = max(signatures[-1].end() if signatures else position, caption.start() - LONGEST_LEAD)
                start = self._court_start(clean, earliest, caption.start())
            elif signatures:
                start = signatures[-1].end()
            else:
                continue
            lead_end = caption.start() if caption else end
            is_annexed = self.annex.search(text, max(position, start - LONGEST_LEAD), lead_end)
            if not (is_annexed and self.appeal.search(text, position, position + LONGEST_LEAD)):
                starts.append(start)
        return starts

    def _court_start(self, clean: CleanText, earliest: int, end: int) -> int:
        """The court's name runs back to a line's start, or as far as a name can."""
        court = self.court.search(clean.text, earliest, end)
        start = court.start() if court else end
        return next((at for at in range(end - 3, start, -1) if "\n" in clean.gap_at(at)), start)
