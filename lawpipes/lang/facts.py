"""What a legal system tells the search for similar cases. A folder's `facts` module exports it as `FACTS`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cached_property
from typing import ClassVar, NamedTuple

from ahocorasick_rs import AhoCorasick

from lawpipes.lang import optional_module
from lawpipes.lang.detection import NO_LETTERS
from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.records import Family, Offence

VOIDING_REACH = 16
OWN_ACTS = ("use of the weapon", "conduct")  # aspects
DEATH = "a death"
NO_USE = "no use of the weapon told"
# A bar outside brackets, which must not nest: the first of a|b(?:c|d)
BETWEEN_CUES = re.compile(r"\|(?![^(]*\))")
# The letters that every match of a cue starts with: ab in abc?d
PLAIN_START = re.compile(r"[^\\.\[(|?*+{]+(?![?*{])")

Circumstances = dict[str, list[str]]  # by aspect


class Fact(NamedTuple):
    """One sentence, and where it stands in `Judgment.text`."""

    text: str
    start: int
    end: int


class Cues:
    """Which of many lists of cues a text affirms. One pass finds the few that are worth a search."""

    def __init__(self, lists: Iterable[str], voiding: re.Pattern[str] | None) -> None:
        self._voiding = voiding
        self._by_start: dict[str, list[tuple[str, re.Pattern[str]]]] = {}
        for cues in dict.fromkeys(lists):
            for cue in BETWEEN_CUES.split(cues):
                if not (start := PLAIN_START.match(cue)):
                    raise ValueError(f"the cue {cue} starts with no plain letter")
                self._by_start.setdefault(start[0], []).append((cues, re.compile(cue)))
        self._starts = AhoCorasick(self._by_start)

    def affirmed(self, text: str) -> set[str]:
        found: set[str] = set()
        text = text.encode(errors="replace").decode()  # a lone surrogate has no UTF-8
        for start in set(self._starts.find_matches_as_strings(text, overlapping=True)):
            for cues, cue in self._by_start[start]:
                if cues not in found and self._is_affirmed(cue, text):
                    found.add(cues)
        return found

    def _is_affirmed(self, cue: re.Pattern[str], text: str) -> bool:
        for match in cue.finditer(text):
            start = match.start()
            if not (self._voiding and self._voiding.search(text, max(0, start - VOIDING_REACH), start)):
                return True
        return False


class FactReader(ABC):
    example: ClassVar[str] = ""  # an invented query
    # For each aspect of a case, the English name of each circumstance, and its cues between bars.
    # A cue is a pattern that starts with plain letters, which makes it quick to find.
    circumstances: ClassVar[Mapping[str, Mapping[str, str]]]
    premises: ClassVar[Mapping[str, str]] = {}  # cues without which an aspect's own mean something else
    aspect_weights: ClassVar[Mapping[str, float]] = {}  # where not 1
    implied: ClassVar[Mapping[str, Sequence[str]]] = {}  # what goes without saying beside a circumstance
    everyone: ClassVar[re.Pattern[str] | None] = None  # words for the defendants together
    voiding: ClassVar[re.Pattern[str] | None] = None  # ends just before a cue that doesn't count
    # Where bare facts name no offence: the words that tell of each, the gravest of a family first.
    deeds: ClassVar[Mapping[Family, Mapping[str, str]]] = {}
    broader: ClassVar[Mapping[str, str]] = {}  # what an offence is called where its grade is not told
    # What each part of the likeness of two cases counts for; of the gravity and the age, the most taken off.
    emphasis: ClassVar[dict[str, float]] = {
        "words": 1,
        "offences": 1.1,
        "gravity": 0.1,
        "age": 0,
        "circumstances": 0.1,
        "amounts": 0.15,
        "traits": 0.03,
    }
    age_scale: ClassVar[float] = 30  # so many years apart, two thirds of the emphasis on age is taken off
    words_tell_gravity: ClassVar[bool] = True  # even of facts whose offence is not known
    ngram: ClassVar[int] = 2  # how many characters make a term

    @abstractmethod
    def facts(self, judgment: Judgment) -> list[Fact]:
        """The sentences that tell what was done: no order, request, headnote or precedent."""

    def excerpt(self, judgment: Judgment) -> str | None:
        """Of a text with no order, what tells of its gravity, if that is more than its facts."""
        return None

    def other_system(self, text: str) -> str | None:
        """The code of the system that a query is from, where lay words were mistaken for this one's."""
        return None

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        """Of a text that has no record: bare facts, an indictment or a dismissed appeal."""
        return judgment.offences(None)

    def offences_told(self, facts: str) -> list[Offence]:
        """The gravest of each family. The blows that killed are no offence of their own."""
        told: dict[Family, str] = {}
        affirmed = self._cues.affirmed(facts) if self.deeds else ()
        for family, names in self.deeds.items():
            if name := next((name for name, cues in names.items() if cues in affirmed), None):
                told[family] = name
        if Family.HOMICIDE in told:
            told.pop(Family.VIOLENCE, None)
        return [Offence(name, None, family) for family, name in told.items()]

    def offence_key(self, offence: Offence) -> str:
        """The same for each wording of one offence."""
        return offence.name

    def standing(self, offence: str) -> float:
        """How grave the statute holds it to be: about its longest term, in years. 0 without such a table."""
        return 0

    def year_told(self, facts: str) -> int | None:
        """The latest of their dates, in a system where the age of a case counts."""
        return None

    def scales(self, facts: str) -> dict[str, int]:
        """What else bears on the gravity of facts in this system, each as a number of steps."""
        return {}

    def spelling(self, text: str) -> str:
        """The text that terms are cut from. Numbers are compared as grounds, not as words."""
        return NO_LETTERS.sub(" ", text)

    def circumstances_in(self, facts: str) -> Circumstances:
        affirmed = self._cues.affirmed(facts)
        found = {
            aspect: [name for name, cues in names.items() if cues in affirmed]
            for aspect, names in self.circumstances.items()
            if aspect not in self.premises or self.premises[aspect] in affirmed
        }
        unsaid = {other for names in found.values() for name in names for other in self.implied.get(name, ())}
        found = {aspect: [name for name in names if name not in unsaid] for aspect, names in found.items()}
        return {aspect: names for aspect, names in found.items() if names}

    def circumstances_of(self, names: Sequence[str | None], sentences: Sequence[str]) -> list[Circumstances]:
        """Each defendant's, without the sentences that name only others.

        Where his own are silent on an aspect, he shares the case's, unless it is of what one does oneself.
        """
        of_case = self.circumstances_in(" ".join(sentences))
        if not (of_case and (known := list(filter(None, names)))):
            return [of_case] * len(names)
        named = [self.named_in(sentence, known) for sentence in sentences]
        shared = {aspect: found for aspect, found in of_case.items() if aspect not in OWN_ACTS}
        by_sentences, of_each = {tuple(sentences): of_case}, []
        for name in names:
            own = tuple(each for each, who in zip(sentences, named, strict=True) if not who or name in who)
            if not any(name in who for who in named):
                own = tuple(sentences)
            if own not in by_sentences:
                by_sentences[own] = shared | self.circumstances_in(" ".join(own))
            of_each.append(by_sentences[own])
        return of_each

    def as_told(self, name: str) -> str:
        """A defendant's name as the facts have it."""
        return name

    def named_in(self, sentence: str, names: Sequence[str]) -> Collection[str]:
        """The defendants whom a sentence tells of. Empty where it may tell of any."""
        if len(names) == 1 or not (found := [name for name in names if name in sentence]):
            return ()
        return () if self.everyone and self.everyone.search(sentence) else found

    @cached_property
    def _cues(self) -> Cues:
        tables = (*self.circumstances.values(), *self.deeds.values(), self.premises)
        return Cues((cues for table in tables for cues in table.values()), self.voiding)


def sentences_within(
    judgment: Judgment, sentences: Iterable[Extent], labels: Sequence[str], sentencing: re.Pattern[str]
) -> list[Fact]:
    """Of the first of `labels` that the text has, without those on `sentencing`. Bare facts have no order."""
    parts = {section.label: section[:2] for section in reversed(judgment.sections)}
    whole = (0, 0) if judgment.order.clauses else (0, len(judgment.text))
    start, end = next((parts[label] for label in labels if label in parts), whole)
    found = (Fact(judgment.text[a:b], a, b) for a, b in sentences if start <= a < end)
    return [fact for fact in found if not sentencing.search(fact.text)]


def fact_reader(lang: str) -> FactReader:
    return optional_module(lang, "facts", "cannot search judgments in").FACTS
