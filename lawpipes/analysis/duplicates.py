"""Find the documents that are one judgment twice: as Word and as PDF, or with and without a headnote.

Neither a case number nor a similar text is proof, since co-defendants are often sentenced on one day, from
one template. So MinHash only proposes candidates, and a copy is a text whose words the other has too.
"""

import re
import unicodedata
import zlib
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Collection, Hashable
from functools import cache
from itertools import islice
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.results import Result

SHINGLE_LETTERS = 6
SKETCH_BITS = 6  # 64 minima
BANDS = 16  # texts that share 80% of their shingles meet in a band 99.98% of the time
SHARED_BANDS = 8  # texts that share 85% of their shingles have about so many in common
# These two keep the work linear when thousands of texts share a template.
BUCKET_SIZE = 32
MAX_COMPARISONS = 3

MAX_STRAY_SHARE = 0.01  # of the words: list numbers, running heads, a publisher's marks
CAPTION_WORDS = 80  # the parties are named here

# Japanese and Chinese lines wrap anywhere, so each of their characters is a word.
WORD = re.compile(r"\d+|[^\W\d_\u2e80-\U0003ffff]+|[^\W_]")


class Particulars(NamedTuple):
    """What was read from a text. None stands for what is missing or in doubt."""

    case_number: str | None
    date: str | None
    names: str | None
    sentences: str | None

    @classmethod
    def of(cls, result: Result) -> Self:
        # PDFs reorder the parts of a case number.
        parts = sorted(map(int, re.findall(r"\d{1,20}", result.case.case_number or "")))
        sentences = tuple(
            (d.prison_months, *d.suspended_months, d.community_service_hours, d.fine, d.life, d.death)
            for d in result.defendants
        )
        names = tuple("".join(d.name.split()) for d in result.defendants if d.name)
        # Neither a misreading of one copy nor a reader's correction of it may part it from the other.
        if result.flagged or result.review:
            names = sentences = ()
        return cls(*(str(each) if each else None for each in (parts, result.case.date, names, sentences)))

    def may_be(self, other: Self) -> bool:
        mine, theirs = ((each.case_number, each.date, each.names) for each in (self, other))
        if any(map(_differ, mine, theirs)):
            return False
        return bool(self.case_number and other.case_number) or not _differ(self.sentences, other.sentences)


class DuplicateFinder:
    """Takes documents one by one, and holds no text: `text_at(n)` gives back the nth document's."""

    def __init__(self, text_at: Callable[[int], str]) -> None:
        self._text_at = text_at
        self._readings: list[Particulars] = []
        self._originals: list[int] = []
        self._by_text_id: dict[str | None, int] = {}
        self._buckets: dict[Hashable, deque[int]] = defaultdict(lambda: deque(maxlen=BUCKET_SIZE))

    def add(self, result: Result) -> int:
        """The number of the first document with this judgment, counting from 0: its own, if it is new."""
        number = len(self._readings)
        self._readings.append(Particulars.of(result))
        twin = number
        if result.text and not result.failed:
            twin = self._by_text_id.setdefault(result.text_id, number) if result.text_id else number
            if twin == number:
                twin = self._earlier_copy(result.text, number)
        self._originals.append(number if twin == number else self._originals[twin])
        return self._originals[number]

    def _earlier_copy(self, text: str, number: int) -> int:
        reading = self._readings[number]
        keys = [*sketch(text), *filter(None, [reading.case_number])]
        meetings = Counter(other for key in keys for other in self._buckets[key])
        for key in keys:
            self._buckets[key].append(number)
        candidates = (other for other, _ in meetings.most_common() if reading.may_be(self._readings[other]))
        for other in islice(candidates, MAX_COMPARISONS):
            exactly = _differ(reading.sentences, self._readings[other].sentences)
            if same_words(text, self._text_at(other), 0 if exactly else MAX_STRAY_SHARE):
                return other
        return number


class Copies:
    """As `DuplicateFinder`, but quick: it has only sketches, and so wants the same sentences too."""

    def __init__(self) -> None:
        self._originals: list[Particulars] = []
        self._buckets: dict[int, deque[int]] = defaultdict(lambda: deque(maxlen=BUCKET_SIZE))

    def add(self, reading: Particulars, bands: Collection[int]) -> int:
        """The number of this judgment among the different ones so far, counting from 0."""
        meetings = Counter(other for band in bands for other in self._buckets[band])
        for other, count in meetings.most_common():
            known = self._originals[other]
            if (
                count >= SHARED_BANDS
                and reading.may_be(known)
                and not _differ(reading.sentences, known.sentences)
            ):
                return other
        for band in bands:
            self._buckets[band].append(len(self._originals))
        self._originals.append(reading)
        return len(self._originals) - 1


def same_words(one: str, other: str, stray_share: float) -> bool:
    """Whether one text is the other with a little added, whatever their layout."""
    first, second = (WORD.findall(unicodedata.normalize("NFKC", text)) for text in (one, other))
    if not 0.5 * len(first) < len(second) < 2 * len(first):
        return False
    return _within(first, second, stray_share) or _within(second, first, stray_share)


def _within(words: list[str], others: list[str], stray_share: float) -> bool:
    available = Counter(others)
    names_another_party = any(word.isalpha() and word not in available for word in words[:CAPTION_WORDS])
    return not names_another_party and (Counter(words) - available).total() <= stray_share * len(words)


def sketch(text: str) -> list[int]:
    """Locality-sensitive keys from a one-permutation MinHash of the text's letters."""
    codes = code_points(text)
    letters = codes[_is_letter().take(codes, mode="clip")]
    (shingles,) = hashed_ngrams(letters, [SHINGLE_LETTERS], bits=32)
    empty = np.iinfo(np.uint32).max
    minima = np.full(2**SKETCH_BITS, empty, np.uint32)
    np.minimum.at(minima, shingles >> (32 - SKETCH_BITS), shingles)
    return [zlib.crc32(band.tobytes()) for band in minima.reshape(BANDS, -1) if band.min() < empty]


@cache
def _is_letter() -> NDArray[np.bool_]:
    return np.array([chr(code).isalpha() for code in range(0x10000)])


def _differ(one: Hashable, other: Hashable) -> bool:
    return one is not None and other is not None and one != other
