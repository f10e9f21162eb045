"""An Israeli decision as sentences and paragraphs, and whom each of them speaks of."""

import re
import sys
from bisect import bisect_right
from collections.abc import Iterable, Sequence

from lawpipes.lang.he.grounds.concordance import Concordance, matches
from lawpipes.lang.he.grounds.dock import Dock
from lawpipes.lang.judgment import Extent
from lawpipes.rules.attribution import EVERYONE, Attribution, Voice, Who, Wording

LONGEST_SENTENCE = 1_500
LONGEST_PREFIX = 6
OUTSIDER_REACH = 200

WORDING = Wording(
    # "a line's end": \n
    block_end=re.compile("\n"),
    # "but": צעיר, אך
    clause_end=re.compile(r"[.;]\s|, (?!כל )| (?:אך|אולם|אלא|אבל|ואולם) "),
    # "and": ו
    joins=re.compile(r",? ?ו?(?:כן )?ה?"),
    # "of the": של ה; "for": עבור ה
    owner_follows=re.compile(r"[^,.;\d]{0,25}? (?:של |עבור |לגבי |בעניין |על |ל)ה?"),
    # "without any": ללא כל; "has no": אין לו
    denies_before=re.compile(
        r"(?<![א-ת])[ושבלמה]{0,3}(?:לא|אין|בלי|נעדר(?:ת|י|ים)?|הי?עדר[ום]?|חסר[תי]?|נטול[תי]?|אינ[והם]"
        r"|איננ[והי]|איני|משולל|ח[ףפ]ה?)"
        r"(?: (?!להתעלם|רק )[^ ]+){0,4} ?[^ ]*$"
    ),
    # "if": אם; "had he": לו היה
    supposes=re.compile(
        r"(?<![א-ת])[וש]?(?:ה?אם|ככל ש\S*|אילו|לו היה|לולא|אלמלא|במידה ו\S*)(?: [^ ]+){0,3} ?[^ ]*$"
    ),
)


class Outline(Attribution):
    def __init__(self, text: str, sentences: Sequence[Extent], dock: Dock, cues: Concordance) -> None:
        super().__init__(text, WORDING, dock.mentions, [(dock.body_start, Voice.COURT)])
        self.dock, self.sentences, self.body_start = dock, sentences, dock.body_start
        self._cue_starts = cues.starts(text)
        self._starts = [start for start, _ in sentences]

    def find(
        self, cue: re.Pattern[str], start: int | None = None, end: int = sys.maxsize
    ) -> Iterable[re.Match[str]]:
        """Its matches, by default in the body. It must be in the concordance."""
        starts = self._cue_starts[id(cue)]
        if not starts:
            return ()
        return matches(cue, self.text, starts, self.body_start if start is None else start, end)

    def sentence_index(self, position: int) -> int:
        return bisect_right(self._starts, position, 1) - 1

    def sentence_at(self, position: int) -> Extent:
        """No more than a long sentence's worth on either side, for text without stops."""
        start, end = self.sentences[self.sentence_index(position)]
        if end - start <= LONGEST_SENTENCE:
            return start, end
        return max(start, position - LONGEST_SENTENCE), min(end, position + LONGEST_SENTENCE)

    def owners(self, start: int, end: int) -> Who:
        """A sole defendant is the subject of all that does not closely follow another's mention."""
        if self.dock.is_shared:
            return super().owners(start, end)
        earliest = max(self.block_at(start)[0], start - OUTSIDER_REACH)
        has_outsider = self.dock.mentions_outsider(earliest, end + OUTSIDER_REACH // 4)
        return super().owners(start, end) if has_outsider else EVERYONE

    def word_start(self, position: int) -> int:
        """Patterns open at a rare letter, or leave out a word's prefixes."""
        start = position
        while start > max(0, position - LONGEST_PREFIX) and self.text[start - 1].isalpha():
            start -= 1
        return start

    def subject(self, position: int) -> Who:
        """Who acts: the first whom the sentence mentions, since the rest are acted on or own the place."""
        first = next(iter(self._find_mentions(self.sentence_at(position)[0], position)), None)
        return self.owners(first.start, first.end) if first else self.owners(position, position)

    def named_together(self, position: int) -> Who:
        """All whom the sentence mentions, as the subject of a verb in the plural."""
        mentioned = [mention.who for mention in self._find_mentions(*self.sentence_at(position))]
        if not mentioned or EVERYONE in mentioned:
            return EVERYONE
        return tuple(dict.fromkeys(name for who in mentioned for name in who or ()))
