"""The sentences that may state a punishment, and what surrounds each of them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.cues import Cues
from lawpipes.lang.judgment import Judgment

# The opening of a paragraph says whose voice it is: a party's, a precedent's, the court's.
LEAD_IN_LENGTH = 60
# A sentence shows its role early, and a text with no stops must not take long.
READ_LENGTH = 250
LONGEST_PARAGRAPH = 4000
# A candidate has four sets of cues, and one of sections.
BIT_SETS = 5
SECTIONS = ("order", "headnote")


class KeywordSentences(NamedTuple):
    extents: list[tuple[int, int]]  # in `Judgment.text`
    texts: list[str]
    own: NDArray[np.float32]  # the sentence's cues, its length and its place in the text
    context: NDArray[np.float32]  # its section, and the cues of its lead-in and the candidates before it

    def select(self, rows: list[int]) -> "KeywordSentences":
        return KeywordSentences(
            [self.extents[row] for row in rows],
            [self.texts[row] for row in rows],
            self.own[rows],
            self.context[rows],
        )

    @classmethod
    def joined(cls, parts: Sequence["KeywordSentences"]) -> "KeywordSentences":
        extents, texts, own, context = zip(*parts, strict=True)
        return cls([*chain(*extents)], [*chain(*texts)], np.concatenate(own), np.concatenate(context))


def keyword_sentences(
    text: str, sentences: Sequence[tuple[int, int]], keywords: Sequence[re.Pattern[str]]
) -> list[tuple[int, int]]:
    """The paper's filter: the sentences that hold a keyword."""
    starts = [start for start, _ in sentences]
    following = {
        bisect_right(starts, match.start()) for pattern in keywords for match in pattern.finditer(text)
    }
    return [sentences[index - 1] for index in sorted(following)]


def find_candidates(judgment: Judgment, cues: Cues, *, with_sections: bool = True) -> KeywordSentences:
    text = judgment.text
    extents = keyword_sentences(text, judgment.sentences, cues.keywords)
    texts = [text[start : min(end, start + READ_LENGTH)] for start, end in extents]
    found = [cues.found_in(sentence) for sentence in texts]
    sections = [
        (s.start, s.end, 1 << SECTIONS.index(s.label))
        for s in judgment.sections
        if with_sections and s.label in SECTIONS
    ]
    rows: list[int] = []
    previous = earlier = labels = 0
    for (start, end), own in zip(extents, found, strict=True):
        before, labels = labels, 0
        for section_start, section_end, bit in sections:
            if section_start < end and start < section_end:
                labels |= bit
        # The first prison term in an order is the one imposed; later ones activate it or add it up.
        earlier = earlier | previous if labels and labels == before else 0
        opening = lead_in(text, start)
        rows += own, cues.found_in(opening) if opening else 0, previous, earlier, labels
        previous = own
    packed = np.array(rows, dtype="<u8").reshape(-1, BIT_SETS, 1).view(np.uint8)
    width = len(cues.bits)
    bits = np.unpackbits(packed, axis=2, count=width, bitorder="little").reshape(-1, BIT_SETS * width)
    places = [(end / len(text), min(1, (end - start) / READ_LENGTH)) for start, end in extents]
    return KeywordSentences(
        extents,
        texts,
        own=np.concatenate([bits[:, :width], np.reshape(places, (-1, 2))], axis=1, dtype=np.float32),
        context=bits[:, width : len(SECTIONS) - width].astype(np.float32),
    )


def lead_in(text: str, start: int) -> str:
    """The opening of the sentence's paragraph; empty if the sentence opens it."""
    earliest = max(0, start - LONGEST_PARAGRAPH)
    opening = text.rfind("\n", earliest, start) + 1 or earliest
    return text[opening:start][:LEAD_IN_LENGTH]
