"""What a language tells the punishment-sentence classifier: its keywords and cue lists."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cache
from itertools import product
from typing import NamedTuple

from lawpipes.lang import optional_module


class Role(StrEnum):
    """Why a sentence speaks of a punishment."""

    ACTUAL = "actual"  # imposes or activates a term that is to be served
    SUSPENDED = "suspended"
    FINE = "fine"
    ANCILLARY = "ancillary"  # imposes anything else: restitution, community service, a ban, a bond
    REQUEST = "request"  # what a party or the probation service asks for, or the parties agreed
    RANGE = "range"  # the sentencing range, or the statute's limits
    PRECEDENT = "precedent"  # another court's or another person's sentence
    RECORD = "record"  # the defendant's earlier sentences
    PROCEDURE = "procedure"  # how and when the sentence is carried out
    OTHER = "other"


IMPOSING = (Role.ACTUAL, Role.SUSPENDED, Role.FINE, Role.ANCILLARY)
TRAILING_MARKS = ("", ".", ",", ":", ";")


class Hint(NamedTuple):
    """The role that a cue list suggests for a training sentence that holds no evidence. None is "unsure"."""

    cue_list: str
    role: Role | None
    place: str = "sentence"  # or the "opening" of its paragraph, or a sentence of the "order"


class Cues:
    """`keywords` are substrings that make a sentence a candidate, grouped under a rare part that they share.

    Each of `words` is a list of whole words between spaces, which may take any of `prefixes`. Each of
    `marks` is a substring. `hints` are tried in order.
    """

    def __init__(
        self,
        keywords: Mapping[str, Sequence[str]],
        words: Mapping[str, str],
        prefixes: Sequence[str],
        marks: Mapping[str, str],
        hints: Sequence[Hint],
    ) -> None:
        self.keywords = [_around(part, group) for part, group in keywords.items()]
        self.hints = hints
        self.bits = {name: 1 << index for index, name in enumerate([*words, *marks])}
        self._marks = [(mark, self.bits[name]) for name, mark in marks.items()]
        # Every form is listed beforehand, so that a sentence costs one look-up a word.
        self._forms: dict[str, int] = {}
        for name, listed in words.items():
            for form in map("".join, product(prefixes, listed.split(), TRAILING_MARKS)):
                self._forms[form] = self._forms.get(form, 0) | self.bits[name]

    def found_in(self, text: str) -> int:
        """The `bits` of the lists that have a cue in `text`."""
        found = 0
        for bits in filter(None, map(self._forms.get, text.split())):
            found |= bits
        for mark, bit in self._marks:
            if mark in text:
                found |= bit
        return found


def _around(part: str, keywords: Sequence[str]) -> re.Pattern[str]:
    """A pattern for the keywords that opens with `part`, so that one quick pass finds them all."""
    splits = (map(re.escape, keyword.split(part, 1)) for keyword in keywords)
    return re.compile(f"{part}(?:{'|'.join(f'(?<={before}{part}){after}' for before, after in splits)})")


@cache
def cues_of(lang: str) -> Cues:
    return optional_module(lang, "cues", "has no punishment cues for").CUES
