"""In words, what a hit has in common with the query and where it differs."""

from collections.abc import Collection, Iterator
from typing import NamedTuple

from lawpipes.lang import judgment_class
from lawpipes.lang.facts import NO_USE
from lawpipes.search.profile import RECORD, Party
from lawpipes.search.query import Query
from lawpipes.search.ranking import nearness

NEAR = 0.6
LIKELY = 0.7  # of a predicted offence, after flattening
NO_ALTERNATIVES = ("conduct", "harm")  # aspects of which one circumstance rules out no other
UNITS = {"drug_grams": "g", "blood_alcohol": "mg/100 ml"}
TRAITS = {
    "prior_record": "has a record",
    "clean_record": "has no record",
    "confession": "confessed",
    "surrender": "surrendered",
    "guilty_plea": "pleaded guilty",
    "recidivist": "a repeat offender",
    "accessory": "an accessory",
    "attempt": "an attempt",
    "compensation": "made compensation",
    "forgiveness": "was forgiven",
    "cooperation": "cooperated",
    "minor": "a minor",
}


class Point(NamedTuple):
    is_alike: bool
    words: str


def compare(query: Query, party: Party) -> list[Point]:
    """Of two things set against each other, the query's comes first. Silence denies nothing."""
    asked, found = query.party.circumstances, party.circumstances
    told = [aspect for aspect in asked if aspect in found and aspect not in NO_ALTERNATIVES]
    opposed = [aspect for aspect in told if set(asked[aspect]).isdisjoint(found[aspect])]
    yours, theirs = _labels(query.party, opposed), _labels(party, opposed)
    points = [*_offences(query, party), *_amounts(query, party)]
    points += [Point(False, f"{', '.join(asked[each])} against {', '.join(found[each])}") for each in opposed]
    points += [Point(True, label) for label in theirs if label in yours]
    records = {TRAITS[name] for name in RECORD.values()}
    if records.issubset([*yours, *theirs]):
        points += [Point(False, f"{label}, unlike yours") for label in theirs if label in records]
        yours, theirs = ([label for label in labels if label not in records] for labels in (yours, theirs))
    for where, own, others in (("this case", theirs, yours), ("yours", yours, theirs)):
        if alone := [label for label in own if label not in (*others, NO_USE)]:
            points.append(Point(False, f"found only in {where}: {', '.join(alone)}"))
    return points


def _offences(query: Query, party: Party) -> Iterator[Point]:
    named = {name for each in query.profile.parties for name in each.offences}
    same = [name for name in party.offences if query.asked_as(name) in named]
    likely = [name for name in party.offences if name not in same and query.offences.get(name, 0) >= LIKELY]
    if same:
        yield Point(True, f"same offence: {', '.join(same)}")
    if likely:
        yield Point(True, f"an offence that your facts suggest: {', '.join(likely)}")
    if query.offences and (others := [name for name in party.offences if name not in (*same, *likely)]):
        yield Point(False, f"{'also ' * bool(same or likely)}convicted of {', '.join(others)}")
    found = set(map(query.asked_as, party.offences))
    if found and (absent := [name for name in query.party.offences if name not in found]):
        yield Point(False, f"only yours names {', '.join(absent)}")


def _amounts(query: Query, party: Party) -> Iterator[Point]:
    for name, asked in query.party.amounts.items():
        unit, found = UNITS.get(name) or judgment_class(query.lang).currency, party.amounts.get(name)
        if name == "drug_grams" and query.party.drugs.keys() != party.drugs.keys():
            yield from _weights(query.party, party)
        else:
            other = f"{_figure(found)} {unit}" if found else "no figure"
            yield Point(nearness(name, asked, found) >= NEAR, f"{_figure(asked)} {unit} against {other}")


def _weights(asked: Party, party: Party) -> Iterator[Point]:
    """Of different drugs, the totals say nothing: only one drug's weights can be alike."""
    shared = [kind for kind, grams in asked.drugs.items() if grams and party.drugs.get(kind)]
    for kind in shared:
        yours, theirs = asked.drugs[kind] or 0, party.drugs[kind] or 0
        words = f"{_figure(yours)} g against {_figure(theirs)} g of {_drug_name(kind)}"
        yield Point(nearness("drug_grams", yours, theirs) >= NEAR, words)
    if not shared:
        yield Point(False, f"{_drugs(asked)} against {_drugs(party)}")


def _drugs(party: Party) -> str:
    if not (grams := party.amounts.get("drug_grams")):
        return "no figure"
    return f"{_figure(grams)} g" + f" of {' and '.join(map(_drug_name, party.drugs))}" * bool(party.drugs)


def _labels(party: Party, left_out: Collection[str]) -> list[str]:
    aspects = party.circumstances.items()
    circumstances = (name for aspect, names in aspects if aspect not in left_out for name in names)
    return [*map(_drug_name, party.drugs), *circumstances, *(TRAITS[name] for name in party.traits)]


def _figure(value: float) -> str:
    return f"{round(value, 2) if value >= 1 else value:,.12g}"


def _drug_name(name: str) -> str:
    return "another drug" if name == "other" else name.replace("_", " ")
