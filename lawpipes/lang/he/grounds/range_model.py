"""How likely a range is the court's own, by a linear model of the words around it.

It knows nothing of what the rules decided, so the two err apart. `scripts.train_range_model` fits it.
"""

import math
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import repeat
from pathlib import Path
from zlib import crc32

from lawpipes.lang.he.grounds.voices import Speakers

WEIGHTS = Path(__file__).with_name("range_model.txt")
# Features are hashed to so few values that the weights hold no one's name.
BUCKETS = 2**16
HUNDREDTHS = 100
LONGEST_HEADING = 50
FURTHEST_HEADING = 80  # in sentences
PLACES = 8
MOST_COUNTED = 3

_KEPT = bytes(range(0xE0, 0xFB)) + b'":()'
# Of text in Windows-1255, it keeps letters and a few marks.
_ONLY_WORDS = bytes(byte if byte in _KEPT else ord(" ") for byte in range(256))
_AND = " ו".encode("cp1255")


def features(speakers: Speakers, ranged: Sequence[int], start: int, end: int) -> set[int]:
    """Of the range at `start:end`. `ranged` are the indices of the sentences that speak of one, in order."""
    text, index = speakers.text, speakers.sentence_index(start)
    opening, close = speakers.sentence_at(start)
    paragraph, previous = speakers.block_at(opening)[0], speakers.sentences[max(0, index - 1)][0]
    word = text.rfind("מתח", opening, start)
    windows = (
        text[max(opening, start - 300) : start],
        text[opening : opening + 20],
        text[max(0, start - 50) : start],
        text[max(opening, word - 35) : word + 8] if word >= 0 else "",
        text[end : min(close, end + 120)],
        text[previous : min(opening, previous + 80)],
        text[paragraph : min(opening, paragraph + 50)],
        text[close : close + 70],
        _heading(speakers, index),
    )
    place = bisect_right(ranged, index)
    traits = (
        True,  # the bias
        PLACES * start // len(text),
        min(MOST_COUNTED, place),
        min(2 * MOST_COUNTED, len(ranged) - place),
        (paragraph == opening, text.startswith("\n", close), word < 0),
        text.find(" נ' ", max(paragraph, start - 1000), start) < 0,
        speakers.discussion_start and start > speakers.discussion_start,
        text.count("(", opening, start) > text.count(")", opening, start),
        speakers.speaker_in(index, start),
        speakers.speaks_in_person(start),
        speakers.concludes(start),
        speakers.is_case_note(start),
    )
    hashes = [crc32(str(trait).encode(), seed) for seed, trait in enumerate(traits, len(windows))]
    for seed, window in enumerate(windows):
        words = window.encode("cp1255", "ignore").translate(_ONLY_WORDS).replace(_AND, b" ").split()
        hashes += map(crc32, words, repeat(seed))
    return {value % BUCKETS for value in hashes}


def _heading(speakers: Speakers, index: int) -> str:
    text = speakers.text
    for start, end in reversed(speakers.sentences[max(0, index - FURTHEST_HEADING) : index]):
        if (
            end - start < LONGEST_HEADING
            and text[start - 1] == "\n" == text[end]
            and text[end - 1] not in ".;)"
        ):
            return text[start:end]
    return ""


def chance_of_court(speakers: Speakers, ranged: Sequence[int], start: int, end: int) -> float:
    score = sum(map(weights().__getitem__, features(speakers, ranged, start, end)))
    return 1 / (1 + math.exp(-score / HUNDREDTHS))


@cache
def weights() -> list[int]:
    """The file has a bucket and its weight, in hundredths, on each line."""
    table = [0] * BUCKETS
    numbers = map(int, WEIGHTS.read_text(encoding="ascii").split())
    for bucket, weight in zip(numbers, numbers, strict=True):
        table[bucket] = weight
    return table
