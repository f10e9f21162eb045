"""How long a term such facts tend to bring, by a linear model that reads no outcome."""

import math
import zlib
from collections.abc import Iterator
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.facts import FactReader
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.search.profile import Party, Profile, Terms, doublings, runs_of

PHRASE_BITS = 20
MARK_BITS = 16
MARK_VALUE = 0.2  # beside the phrases, whose weights are scaled to a length of 1
FIRST_IDEOGRAPH = 0x2E80  # from here on, each character is a word
LETTER_BASE = 0x01000193


class Gravity:
    """In square roots of months, since a year more matters less to a long term than to a short one."""

    def __init__(self, reader: FactReader, arrays: Arrays) -> None:
        self._reader, self._needs_no_offence = reader, reader.words_tell_gravity
        known = np.cumsum(arrays["phrase_steps"])
        self._rarity, self._of_phrases = np.zeros((2, 1 << PHRASE_BITS), np.float16)
        self._rarity[known], self._of_phrases[known] = arrays["phrase_rarity"], arrays["phrase_gravity"]
        self._of_marks, self._intercept = arrays["mark_gravity"].tolist(), float(arrays["intercept"])

    def of(self, profile: Profile) -> list[float | None]:
        """For each party."""
        phrases, values = weighted_phrases(profile.account, self._rarity)
        of_words = self._intercept + float(values @ self._of_phrases.take(phrases))
        of_marks = (sum(map(self._of_marks.__getitem__, own)) for own in hashed_marks(self._reader, profile))
        return [
            round(max(0, of_words + MARK_VALUE * own), 2)
            if party.offences or self._needs_no_offence
            else None
            for party, own in zip(profile.parties, of_marks, strict=True)
        ]


def phrases_of(text: str) -> Terms:
    """Each word and each pair of words, hashed. Unlike the terms, they keep numbers: sections and counts."""
    codes = code_points(text)
    is_kept = np.strings.isalnum(codes.view("U1"))
    is_first = is_kept.copy()
    is_first[1:] &= (codes[1:] >= FIRST_IDEOGRAPH) | (codes[:-1] >= FIRST_IDEOGRAPH) | ~is_kept[:-1]
    letters, starts = codes[is_kept], is_first[is_kept].nonzero()[0]
    if not len(starts):
        return letters
    # Each letter times a power of the base, and each word's sum divided by the power at its start.
    powers, inverses = _powers(len(letters).bit_length())
    words = np.add.reduceat(letters * powers[: len(letters)], starts, dtype=np.uint32) * inverses[starts]
    return np.concatenate(hashed_ngrams(words, [1, 2], PHRASE_BITS))


@lru_cache(maxsize=16)
def _powers(bits: int) -> list[Terms]:
    exponents = np.arange(1 << bits, dtype=np.uint32)
    return [np.uint32(base) ** exponents for base in (LETTER_BASE, pow(LETTER_BASE, -1, 1 << 32))]


def weighted_phrases(text: str, rarity: NDArray[np.float16]) -> tuple[Terms, Floats]:
    """Each phrase once, and its TF-IDF. An unknown one has no rarity."""
    phrases, bounds = runs_of(phrases_of(text))
    phrases = phrases[bounds[:-1]]
    values = (1 + np.log(bounds[1:] - bounds[:-1], dtype=np.float32)) * rarity.take(phrases)
    return phrases, values / (math.sqrt(values @ values) or 1)


def hashed_marks(reader: FactReader, profile: Profile) -> Iterator[set[int]]:
    """Of each party: everything but the words, as labels. A quantity has one for each step."""
    of_case = reader.scales(profile.account)
    for party in profile.parties:
        labels = [
            *(name for names in party.circumstances.values() for name in names),
            *(f"main {name}" for name in (*party.offences[:1], *party.families[:1])),
            *party.offences,
            *party.traits,
            *party.drugs,
        ]
        scales = of_case | _scales(reader, profile, party)
        yield set(map(_hashed, labels)).union(*map(_steps, scales, scales.values()))


@lru_cache(maxsize=4096)
def _hashed(label: str) -> int:
    return zlib.crc32(label.encode(errors="replace")) % (1 << MARK_BITS)


@lru_cache(maxsize=4096)
def _steps(name: str, count: int) -> list[int]:
    return [_hashed(f"{name} {step}") for step in range(count)]


def _scales(reader: FactReader, profile: Profile, party: Party) -> dict[str, int]:
    """A court tells graver cases at greater length, but a query is as long as its writer likes."""
    sizes = party.amounts | party.drugs | {"length": profile.is_judgment * len(profile.account)}
    standings = list(map(reader.standing, party.offences))
    return {name: doublings(size) for name, size in sizes.items() if size} | {
        "offences": len(party.offences),
        "gravest": int(max(standings, default=0) / 2),
        "all together": int(sum(standings) / 5),
    }
