"""How alike two cases are, from 0 to 1. docs/similar.md explains the parts."""

import math
from collections.abc import Collection, Iterator, Sequence

import numpy as np

from lawpipes.grounds import Evidence
from lawpipes.lang.facts import DEATH, Fact, fact_reader
from lawpipes.records import Family
from lawpipes.search.profile import TERM_BITS, Party, Profile, Terms, offence_weights, terms_in_order
from lawpipes.search.query import TODAY, Query
from lawpipes.search.weights import weights_of

# A query is short, and a judgment may tell of more: 0.5 would be the cosine, and 0 ignore all the rest.
LENGTH_PENALTY = 0.35
PASSAGE_PENALTY, FIGURE_BOOST = 0.3, 2
UNASKED_SHARE = 0.5  # of an aspect that only the hit tells of
FURTHER_OFFENCES = 0.6  # how far they mark a hit down where the query's are predicted; 1 gives the cosine
OWN_SHARE = 0.2  # of the offences' likeness, beside that of all the defendants'
FAMILY_SHARE = 0.4  # of the offences' likeness
# The details of two cases count in full only once their words and offences are this alike.
RELATED = 0.22
# At this ratio two amounts are about a third alike.
SCALES = {"amount": 5, "drug_grams": 5, "blood_alcohol": 1.6}
# What is left of a score for each tenfold between two amounts, after the first.
PER_TENFOLD, BRIEF_PER_TENFOLD = 0.9, 0.4
NO_FIGURE = 1.5  # a hit that gives none counts as so many tenfolds away
UNTOLD_DEATH = 0.75  # facts may be silent on much, but hardly on a death
GRAVITY_SCALE = 2
# A whole judgment, or an amount, leaves less for the gravity to stand in for.
TOLD_GRAVITY = 0.5
# A few words that tell of no offence may share a rare one with any case.
NO_OFFENCE = 0.65
# The words of a few lines tell little, and what they do state was chosen for its weight.
BRIEF_EMPHASIS = {"amounts": 0.5, "traits": 0.1}

Parts = dict[str, float]


class Ranker:
    def __init__(self, query: Query) -> None:
        self.query, reader = query, fact_reader(query.lang)
        self.emphasis = reader.emphasis | (BRIEF_EMPHASIS if query.is_brief else {})
        self.emphasis["gravity"] *= TOLD_GRAVITY if query.profile.is_judgment or query.party.amounts else 1
        self._per_tenfold = BRIEF_PER_TENFOLD if query.is_brief else PER_TENFOLD
        self._importance = weights_of(query.lang).importance
        self._wanted = np.zeros(1 << TERM_BITS, bool)
        self._wanted[query.profile.terms] = True
        self._size = float(np.square(self._importance[query.profile.terms]).sum())
        self._offences_size = math.hypot(*query.offences.values())
        self._asked_as = {name: query.asked_as(name) for name in reader.broader}
        self._aspects = reader.aspect_weights
        self._aspects_asked = sum(self._aspects.get(aspect, 1) for aspect in query.party.circumstances)
        self._is_vague = query.is_brief and not query.offences
        self._may_be_fatal = (
            query.is_predicted or _is_fatal(query.party) or Family.HOMICIDE in query.party.families
        )
        self._age_scale = reader.age_scale
        self._likeness_of: dict[tuple[str, ...], float] = {}

    def words(self, terms: Terms) -> float:
        places = terms.astype(np.intp)
        found = self._importance.take(places)
        shared = found.compress(self._wanted.take(places))
        return math.sqrt(_overlap(float(shared @ shared), self._size, float(found @ found), LENGTH_PENALTY))

    def passage(self, facts: Sequence[Fact], evidence: Sequence[Evidence]) -> Fact | None:
        """The sentence with most of the query's words, for its length; rather one that gives the amount."""
        reader = fact_reader(self.query.lang)
        spellings = [reader.spelling(fact.text).ljust(reader.ngram) for fact in facts]
        if not spellings:
            return None
        terms = terms_in_order(reader, "".join(spellings))
        squares, starts = np.square(self._importance[terms]), np.cumsum([0, *map(len, spellings[:-1])])
        shared, sizes = (np.add.reduceat(each, starts) for each in (squares * self._wanted[terms], squares))
        figures = [each.start for each in evidence if each.ground in self.query.party.amounts]
        boosts = [FIGURE_BOOST if any(f.start <= at < f.end for at in figures) else 1 for f in facts]
        return facts[int(np.argmax(shared * boosts / (1 + sizes) ** PASSAGE_PENALTY))]

    def scores(self, case: Profile, gravities: Sequence[float | None]) -> list[float]:
        """One for each of its parties. Only what the query tells of is compared."""
        words, in_case, scores = self.words(case.terms), self._offences(case.parties), []
        for party, gravity in zip(case.parties, gravities, strict=True):
            broad = {"words": words}
            if self.query.offences:
                own = self._own_offences(party) if len(case.parties) > 1 else in_case
                broad["offences"] = self._with_family((1 - OWN_SHARE) * in_case + OWN_SHARE * own, party)
            weight, total = self._weighed(broad)
            further_weight, further = self._weighed(dict(self._details(party)))
            gate = min(1, total / weight / RELATED) ** 3
            scores.append(
                (total + gate * further)
                / (weight + further_weight)
                * self._as_grave(gravity)
                * self._as_large(party)
                * (UNTOLD_DEATH if not self._may_be_fatal and _is_fatal(party) else 1)
            )
        factor = self._as_recent(case.year) * (NO_OFFENCE if self._is_vague else 1)
        return [factor * score for score in scores]

    def _as_recent(self, year: int | None) -> float:
        """Facts with no date are taken to be of today."""
        if year is None or not self.emphasis["age"]:
            return 1
        gap = abs(year - self.query.profile.year) if self.query.profile.year else max(0, TODAY - year)
        return 1 + self.emphasis["age"] * math.expm1(-gap / self._age_scale)

    def _as_grave(self, gravity: float | None) -> float:
        """A factor and no further part, so that it orders like cases and never makes unlike ones alike."""
        if gravity is None or self.query.gravity is None:
            return 1
        return 1 + self.emphasis["gravity"] * math.expm1(-abs(gravity - self.query.gravity) / GRAVITY_SCALE)

    def _weighed(self, parts: Parts) -> tuple[float, float]:
        weight = total = 0.0
        for name, value in parts.items():
            weight += self.emphasis[name]
            total += self.emphasis[name] * value
        return weight, total

    def _own_offences(self, party: Party) -> float:
        if (key := tuple(party.offences)) not in self._likeness_of:
            self._likeness_of[key] = self._offences([party])
        return self._likeness_of[key]

    def _offences(self, parties: Sequence[Party]) -> float:
        weights = offence_weights(parties)
        found = {self._asked_as.get(name, name): weight for name, weight in weights.items()}
        shared = sum(weight * self.query.offences.get(name, 0) for name, weight in found.items())
        size = math.hypot(*found.values()) ** (FURTHER_OFFENCES if self.query.is_predicted else 1)
        return shared and min(1, shared / self._offences_size / size)

    def _with_family(self, likeness: float, party: Party) -> float:
        if not self.query.party.families:
            return likeness
        same = self.query.party.families[:1] == party.families[:1]
        return (1 - FAMILY_SHARE) * likeness + FAMILY_SHARE * same

    def _circumstances(self, party: Party) -> float:
        asked, shared, weight = self.query.party.circumstances, 0.0, self._aspects_asked
        for aspect, names in party.circumstances.items():
            if aspect in asked:
                shared += self._aspects.get(aspect, 1) * _dice(asked[aspect], names)
            else:
                weight += self._aspects.get(aspect, 1) * (UNASKED_SHARE if self.query.is_brief else 1)
        return shared / weight

    def _amounts(self, party: Party) -> dict[str, float]:
        """Other drugs add nothing to the one asked about."""
        grams = sum(party.drugs.get(kind) or 0 for kind in self.query.party.drugs)
        return party.amounts | {"drug_grams": grams} if grams else party.amounts

    def _as_large(self, party: Party) -> float:
        """A case a hundred times the size is under another range, however alike it is otherwise."""
        if not (asked := self.query.party.amounts):
            return 1
        found = self._amounts(party)
        gaps = [abs(math.log10(value / found[name])) for name, value in asked.items() if name in found]
        return self._per_tenfold ** max(0, max(gaps, default=NO_FIGURE) - 1)

    def _details(self, party: Party) -> Iterator[tuple[str, float]]:
        asked = self.query.party
        if asked.circumstances:
            yield "circumstances", self._circumstances(party)
        if asked.amounts or asked.drugs:
            found = self._amounts(party)
            amounts = [nearness(name, value, found.get(name)) for name, value in asked.amounts.items()]
            amounts += [_dice(asked.drugs, party.drugs)] if asked.drugs else []
            yield "amounts", sum(amounts) / len(amounts)
        if asked.traits:
            yield "traits", _dice(asked.traits, party.traits)


def _is_fatal(party: Party) -> bool:
    return DEATH in party.circumstances.get("harm", ())


def nearness(name: str, asked: float, found: float | None) -> float:
    """By their ratio: 40 g is as near to 55 g as 4 kg is to 5.5."""
    return math.exp(-abs(math.log(asked / found, SCALES[name]))) if found else 0


def _overlap(shared: float, asked: float, found: float, penalty: float) -> float:
    return min(1, shared / (asked ** (1 - penalty) * found**penalty)) if shared else 0


def _dice(asked: Collection[str], found: Collection[str]) -> float:
    return 2 * sum(name in found for name in asked) / (len(asked) + len(found))
