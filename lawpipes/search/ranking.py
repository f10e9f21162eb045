"""How alike two cases are, from 0 to 1. docs/similar.md explains the parts."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np

from lawpipes.lang.facts import Fact, fact_reader
from lawpipes.search.profile import TERM_BITS, Party, Profile, Terms, terms_in_order
from lawpipes.search.query import Query
from lawpipes.search.weights import weights_of

# A query is short, and a judgment may tell of more: 0.5 would be the cosine, and 0 ignore all the rest.
LENGTH_PENALTY = 0.35
UNASKED_SHARE = 0.5  # of an aspect that only the hit tells of
FAMILY_SHARE = 0.2  # of the offences' likeness
TOLD_FAMILY = 0.5  # their likeness, where only the family is known
# The details of two cases count in full only once their words and offences are this alike.
RELATED = 0.4
# At this ratio two amounts are about a third alike.
SCALES = {"amount": 5, "drug_grams": 5, "blood_alcohol": 1.6}
GRAVITY_SCALE = 2
# The words of a few lines tell little, and what they do state was chosen for its weight.
BRIEF_EMPHASIS = {"amounts": 0.5, "traits": 0.1}


class Ranker:
    def __init__(self, query: Query) -> None:
        self.query = query
        self.emphasis = fact_reader(query.lang).emphasis | (BRIEF_EMPHASIS if query.is_brief else {})
        self._importance = weights_of(query.lang).importance
        self._wanted = np.zeros(1 << TERM_BITS, bool)
        self._wanted[query.profile.terms] = True
        self._size = float(np.square(self._importance[query.profile.terms]).sum())

    def words(self, terms: Terms) -> float:
        squares = np.square(self._importance[terms])
        shared = float(squares @ self._wanted[terms])
        return math.sqrt(_overlap(shared, self._size, float(squares.sum()), LENGTH_PENALTY))

    def passage(self, facts: Sequence[Fact]) -> Fact | None:
        """The sentence with most of the query's words, for its length."""
        reader = fact_reader(self.query.lang)
        spellings = [reader.spelling(fact.text).ljust(reader.ngram) for fact in facts]
        if not spellings:
            return None
        terms = terms_in_order(reader, "".join(spellings))
        squares, starts = np.square(self._importance[terms]), np.cumsum([0, *map(len, spellings[:-1])])
        shared, sizes = (np.add.reduceat(each, starts) for each in (squares * self._wanted[terms], squares))
        return facts[int(np.argmax(shared / np.sqrt(1 + sizes)))]

    def scores(self, case: Profile, gravities: Sequence[float | None]) -> list[float]:
        """One for each of its parties."""
        words, scores = self.words(case.terms), []
        in_case = self._offences({name for party in case.parties for name in party.offences})
        for party, gravity in zip(case.parties, gravities, strict=True):
            broad = {"words": words}
            if self.query.offences:
                broad["offences"] = self._with_family(
                    0.8 * in_case + 0.2 * self._offences(party.offences), party
                )
            elif self.query.family:
                broad["offences"] = TOLD_FAMILY * (self.query.family in party.families[:1])
            related = self._mean(broad)
            gate = min(1, related / RELATED) ** 3
            details = {name: gate * value for name, value in self._details(case, party, gravity)}
            scores.append(self._mean(broad | details))
        return scores

    def _mean(self, parts: Mapping[str, float]) -> float:
        total = sum(self.emphasis[name] * value for name, value in parts.items())
        return total / sum(self.emphasis[name] for name in parts)

    def _offences(self, names: Collection[str]) -> float:
        chances, names = self.query.offences, set(map(self.query.asked_as, names))
        shared = sum(chances.get(name, 0) for name in names)
        are_named = min(chances.values(), default=1) == 1  # a prediction leaves further offences open
        return _overlap(shared, sum(chances.values()), len(names), 0.5 if are_named else 0)

    def _with_family(self, likeness: float, party: Party) -> float:
        if not self.query.party.families:
            return likeness
        same = self.query.party.families[:1] == party.families[:1]
        return (1 - FAMILY_SHARE) * likeness + FAMILY_SHARE * same

    def _details(self, case: Profile, party: Party, gravity: float | None) -> Iterator[tuple[str, float]]:
        """Only what the query tells of is compared."""
        asked, circumstances = self.query.party, self.query.profile.circumstances
        # A few lines seem graver than a judgment on the same facts, which would favour larger amounts.
        if gravity is not None and self.query.gravity is not None and not asked.amounts:
            yield "gravity", math.exp(-abs(gravity - self.query.gravity) / GRAVITY_SCALE)
        if circumstances:
            aspects = [
                _dice(names, case.circumstances.get(aspect, ())) for aspect, names in circumstances.items()
            ]
            yield (
                "circumstances",
                sum(aspects)
                / (len(aspects) + UNASKED_SHARE * len(case.circumstances.keys() - circumstances)),
            )
        if asked.amounts or asked.drugs:
            found = party.amounts
            if grams := sum(party.drugs.get(kind) or 0 for kind in asked.drugs):
                found = found | {"drug_grams": grams}  # other drugs add nothing to the one asked about
            amounts = [nearness(name, value, found.get(name)) for name, value in asked.amounts.items()]
            amounts += [_dice(asked.drugs, party.drugs)] if asked.drugs else []
            yield "amounts", sum(amounts) / len(amounts)
        if asked.traits:
            yield "traits", _dice(asked.traits, party.traits)


def nearness(name: str, asked: float, found: float | None) -> float:
    """By their ratio: 40 g is as near to 55 g as 4 kg is to 5.5."""
    return math.exp(-abs(math.log(asked / found, SCALES[name]))) if found else 0


def _overlap(shared: float, asked: float, found: float, penalty: float) -> float:
    return min(1, shared / (asked ** (1 - penalty) * found**penalty)) if shared else 0


def _dice(asked: Collection[str], found: Collection[str]) -> float:
    return 2 * sum(name in found for name in asked) / (len(asked) + len(found))
