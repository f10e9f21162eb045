"""Sentences of Chinese and Japanese text, which do not end inside quotes or brackets."""

import re
from collections.abc import Iterable
from itertools import pairwise

# Typists mix the widths, so either round bracket closes the other.
OPENER_OF = dict(zip("）)」』”’》】〕］]", "((「『“‘《【〔[[", strict=True))
NARROW = {"（": "(", "［": "["}
BRACKET = re.compile(f"[{re.escape(''.join([*OPENER_OF, *OPENER_OF.values(), *NARROW]))}]")
FULL_STOP = re.compile("[。！？]+")
# Marks further apart than this are two strays, which must not swallow the sentences between them.
LONGEST_ENCLOSURE = 1500


def split_sentences(
    text: str, breaks: Iterable[int] = (), stop: re.Pattern[str] = FULL_STOP
) -> list[tuple[int, int]]:
    """Each sentence's start and end, without the white space around it.

    A sentence ends after each match of `stop` that no pair of marks encloses, and at each of `breaks`
    (headings, sections), which no pair spans.
    """
    sentences = []
    for start, end in pairwise(sorted({0, *breaks, len(text)})):
        ends = [match.end() for match in stop.finditer(text, start, end)]
        for first, last in pairwise([start, *_outside(ends, enclosures(text, start, end)), end]):
            sentence = text[first:last]
            if length := len(sentence.strip()):
                first = last - len(sentence.lstrip())
                sentences.append((first, first + length))
    return sentences


def enclosures(text: str, start: int, end: int) -> list[tuple[int, int]]:
    """The outermost pairs of quotes or brackets in `text[start:end]`, marks included. Strays are ignored."""
    pairs: list[tuple[int, int]] = []
    unclosed: dict[str, list[int]] = {}
    for match in BRACKET.finditer(text, start, end):
        mark = match[0]
        if mark not in OPENER_OF:
            unclosed.setdefault(NARROW.get(mark, mark), []).append(match.start())
        elif openers := unclosed.get(OPENER_OF[mark]):
            opened = openers.pop()
            if match.start() - opened > LONGEST_ENCLOSURE:
                continue
            while pairs and pairs[-1][0] > opened:
                pairs.pop()
            # Of two pairs that cross, the first to close stands.
            if not pairs or pairs[-1][1] <= opened:
                pairs.append((opened, match.end()))
    return pairs


def _outside(offsets: list[int], pairs: list[tuple[int, int]]) -> list[int]:
    kept = []
    index = 0
    for offset in offsets:
        while index < len(pairs) and pairs[index][1] <= offset:
            index += 1
        if index == len(pairs) or offset <= pairs[index][0]:
            kept.append(offset)
    return kept


def sentence_start(text: str, earliest: int, offset: int) -> int:
    """Where the sentence around `offset` begins, or `earliest` if it begins before that."""
    stop = text.rfind("。", earliest, offset)
    return earliest if stop < 0 else stop + 1 + text.startswith((")", "）", "」"), stop + 1)
