"""The sentences that may state a punishment, and what surrounds each of them."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate, chain
from operator import or_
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
# The context is five sets of cues. Weights from 0.1.0 know the first two.
CONTEXT_SETS = 5
FIRST_CONTEXT_SETS = 2


class KeywordSentences(NamedTuple):
    extents: list[tuple[int, int]]  # in `Judgment.text`
    texts: list[str]
    own: NDArray[np.float32]  # the sentence's cues, its length and its place in the text
    # The cues of its paragraph's opening, the candidate before, the line before, the next candidate, and
    # all later ones. None of it comes from the rules, so that the two readers err apart.
    context: NDArray[np.float32]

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


def find_candidates(judgment: Judgment, cues: Cues) -> KeywordSentences:
    text = judgment.text
    extents = keyword_sentences(text, judgment.sentences, cues.keywords)
    texts = [text[start : min(end, start + READ_LENGTH)] for start, end in extents]
    found = [*map(cues.found_in, texts), 0]
    from_here_on = [*accumulate(reversed(found), or_)][::-1]
    rows: list[int] = []
    for index, (start, _) in enumerate(extents):
        opening = lead_in(text, start)
        before = cues.found_in(opening or text[max(0, start - LEAD_IN_LENGTH) : start])
        rows += found[index], before if opening else 0, found[index - 1], 0 if opening else before
        rows += found[index + 1], from_here_on[index + 1]
    sets, width = 1 + CONTEXT_SETS, len(cues.bits)
    packed = np.array(rows, dtype="<u8").reshape(-1, sets, 1).view(np.uint8)
    bits = np.unpackbits(packed, axis=2, count=width, bitorder="little").reshape(-1, sets * width)
    places = [(end / len(text), min(1, (end - start) / READ_LENGTH)) for start, end in extents]
    return KeywordSentences(
        extents,
        texts,
        own=np.concatenate([bits[:, :width], np.reshape(places, (-1, 2))], axis=1, dtype=np.float32),
        context=bits[:, width:].astype(np.float32),
    )


def lead_in(text: str, start: int) -> str:
    """The opening of the sentence's paragraph; empty if the sentence opens it."""
    earliest = max(0, start - LONGEST_PARAGRAPH)
    opening = text.rfind("\n", earliest, start) + 1 or earliest
    return text[opening : min(start, opening + LEAD_IN_LENGTH)]
