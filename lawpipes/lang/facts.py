"""What a legal system tells the search for similar cases. A folder's `facts` module exports it as `FACTS`."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from lawpipes.lang import NO_LETTERS, optional_module
from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.records import Family, Offence

VOIDING_REACH = 16
NO_USE = "no use of the weapon told"
# A bar outside brackets, which must not nest: the first of a|b(?:c|d)
BETWEEN_CUES = re.compile(r"\|(?![^(]*\))")


class Fact(NamedTuple):
    """One sentence, and where it stands in `Judgment.text`."""

    text: str
    start: int
    end: int


class FactReader(ABC):
    # For each aspect of a case, the English name of each circumstance, and its cues between bars.
    # A cue is a pattern that starts with plain letters, which makes it quick to find.
    circumstances: ClassVar[Mapping[str, Mapping[str, str]]]
    premises: ClassVar[Mapping[str, str]] = {}  # cues without which an aspect's own mean something else
    aspect_weights: ClassVar[Mapping[str, float]] = {}  # where not 1
    implied: ClassVar[Mapping[str, Sequence[str]]] = {}  # what goes without saying beside a circumstance
    voiding: ClassVar[re.Pattern[str] | None] = None  # ends just before a cue that doesn't count
    # Where bare facts name no offence: the words that tell of each, the gravest of a family first.
    deeds: ClassVar[Mapping[Family, Mapping[str, str]]] = {}
    broader: ClassVar[Mapping[str, str]] = {}  # what an offence is called where its grade is not told
    # What each part of the likeness of two cases counts for; of the gravity, the most that it takes off.
    emphasis: ClassVar[dict[str, float]] = {
        "words": 1,
        "offences": 1.1,
        "gravity": 0.1,
        "circumstances": 0.1,
        "amounts": 0.15,
        "traits": 0.03,
    }
    ngram: ClassVar[int] = 2  # how many characters make a term

    @abstractmethod
    def facts(self, judgment: Judgment) -> list[Fact]:
        """The sentences that tell what was done: no order, request, headnote or precedent."""

    def other_system(self, text: str) -> str | None:
        """The code of the system that a query is from, where lay words were mistaken for this one's."""
        return None

    def offences_named(self, judgment: Judgment) -> list[Offence]:
        """Of a text that has no record: bare facts, an indictment or a dismissed appeal."""
        return judgment.offences(None)

    def offences_told(self, facts: str) -> list[Offence]:
        """The gravest of each family. The blows that killed are no offence of their own."""
        told: dict[Family, str] = {}
        for family, names in self.deeds.items():
            if name := next((name for name, cues in names.items() if any(self._affirmed(cues, facts))), None):
                told[family] = name
        if Family.HOMICIDE in told:
            told.pop(Family.VIOLENCE, None)
        return [Offence(name, None, family) for family, name in told.items()]

    def offence_key(self, offence: Offence) -> str:
        """The same for each wording of one offence."""
        return offence.name

    def scales(self, facts: str, offences: Sequence[str]) -> dict[str, int]:
        """What else bears on the gravity of facts in this system, each as a number of steps."""
        return {}

    def spelling(self, text: str) -> str:
        """The text that terms are cut from. Numbers are compared as grounds, not as words."""
        return NO_LETTERS.sub(" ", text)

    def circumstances_in(self, facts: str) -> dict[str, list[str]]:
        found = {
            aspect: [name for name, cues in names.items() if any(self._affirmed(cues, facts))]
            for aspect, names in self.circumstances.items()
            if aspect not in self.premises or any(self._affirmed(self.premises[aspect], facts))
        }
        unsaid = {other for names in found.values() for name in names for other in self.implied.get(name, ())}
        found = {aspect: [name for name in names if name not in unsaid] for aspect, names in found.items()}
        return {aspect: names for aspect, names in found.items() if names}

    def _affirmed(self, cues: str, facts: str) -> Iterator[bool]:
        for cue in _patterns(cues):
            found = cue.search(facts)
            while found:
                start = found.start()
                yield not (self.voiding and self.voiding.search(facts, max(0, start - VOIDING_REACH), start))
                found = cue.search(facts, found.end())


@cache
def _patterns(cues: str) -> list[re.Pattern[str]]:
    return list(map(re.compile, BETWEEN_CUES.split(cues)))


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
