"""How long a term such facts tend to bring, by a linear model that reads no outcome."""

import zlib
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from lawpipes.lang.facts import FactReader
from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.search.profile import Party, Profile, Terms, doublings

PHRASE_BITS = 20
MARK_BITS = 16
MARK_VALUE = 0.2  # beside the phrases, whose weights are scaled to a length of 1
FIRST_IDEOGRAPH = 0x2E80  # from here on, each character is a word
LETTER_BASE = np.uint32(0x01000193)


class Gravity:
    """In square roots of months, since a year more matters less to a long term than to a short one."""

    def __init__(self, reader: FactReader, arrays: Arrays) -> None:
        self._reader = reader
        self._known = np.cumsum(arrays["phrase_steps"])
        self._rarity, self._of_phrases = arrays["phrase_rarity"], arrays["phrase_gravity"]
        self._of_marks, self._intercept = arrays["mark_gravity"], float(arrays["intercept"])

    def of(self, profile: Profile) -> list[float]:
        """For each party."""
        places, values = weighted_phrases(profile.told, self._known, self._rarity)
        of_words = self._intercept + float(values @ self._of_phrases[places])
        of_marks = (self._of_marks[marks].sum(dtype=float) for marks in hashed_marks(self._reader, profile))
        return [round(max(0, of_words + MARK_VALUE * float(each)), 2) for each in of_marks]


def phrases_of(text: str) -> Terms:
    """Each word and each pair of words, hashed. Unlike the terms, they keep numbers: sections and counts."""
    codes = code_points(text)
    is_kept = np.strings.isalnum(codes.view("U1"))
    is_first = is_kept & (
        (codes >= FIRST_IDEOGRAPH) | ~np.append(False, is_kept & (codes < FIRST_IDEOGRAPH))[:-1]
    )
    letters, starts = codes[is_kept], np.flatnonzero(is_first[is_kept])
    if not len(starts):
        return letters
    places = np.arange(len(letters)) - np.repeat(starts, np.diff(starts, append=len(letters)))
    words = np.add.reduceat(letters * LETTER_BASE ** places.astype(np.uint32), starts, dtype=np.uint32)
    return np.concatenate(hashed_ngrams(words, [1, 2], PHRASE_BITS))


def weighted_phrases(
    text: str, known: NDArray[np.int64], rarity: NDArray[np.float16]
) -> tuple[NDArray[np.intp], Floats]:
    """The place in `known` of each phrase that is there, and its TF-IDF."""
    phrases, counts = np.unique(phrases_of(text), return_counts=True)
    places = np.searchsorted(known, phrases.astype(known.dtype)).clip(max=len(known) - 1)
    is_known = known[places] == phrases
    values = ((1 + np.log(counts)) * rarity[places])[is_known].astype(np.float32)
    return places[is_known], values / (np.linalg.norm(values) or 1)


def hashed_marks(reader: FactReader, profile: Profile) -> Iterator[list[int]]:
    """Of each party: everything but the words, as labels. A quantity has one for each step."""
    shared = [name for names in profile.circumstances.values() for name in names]
    for party in profile.parties:
        steps = reader.scales(profile.told, party.offences) | _scales(profile, party)
        marks = [
            *shared,
            *(f"main {name}" for name in (*party.offences[:1], *party.families[:1])),
            *party.offences,
            *party.traits,
            *party.drugs,
            *(f"{name} {step}" for name, count in steps.items() for step in range(count)),
        ]
        yield list({zlib.crc32(mark.encode()) % (1 << MARK_BITS) for mark in marks})


def _scales(profile: Profile, party: Party) -> dict[str, int]:
    """A court tells graver cases at greater length, but a query is as long as its writer likes."""
    sizes = party.amounts | party.drugs | {"length": profile.is_judgment * len(profile.told)}
    return {name: doublings(size) for name, size in sizes.items() if size} | {"offences": len(party.offences)}
