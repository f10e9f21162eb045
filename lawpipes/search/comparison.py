"""In words, what a hit has in common with the query and where it differs."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from lawpipes.lang import judgment_class
from lawpipes.search.profile import RECORD, Party, Profile
from lawpipes.search.query import Query
from lawpipes.search.ranking import nearness

NEAR = 0.6
LIKELY = 0.7  # of a predicted offence, after flattening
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


def compare(query: Query, case: Profile, party: Party) -> list[Point]:
    """Differences speak of the hit. Of two amounts, the query's comes first."""
    asked = query.party
    # "Has a record" already says that the hit lacks a clean one.
    contradicted = set(RECORD.values()).intersection(party.traits) and set(RECORD.values()) - set(
        party.traits
    )
    return [
        *_offences(query, party),
        *_amounts(query, party),
        *_labels(asked.drugs, party.drugs),
        *_labels(_circumstances(query.profile), _circumstances(case)),
        *_labels(
            (TRAITS[t] for t in asked.traits if t not in contradicted), map(TRAITS.__getitem__, party.traits)
        ),
    ]


def _offences(query: Query, party: Party) -> Iterator[Point]:
    shared = [name for name in party.offences if query.offences.get(name, 0) >= LIKELY]
    if shared:
        yield Point(True, f"same offence: {', '.join(shared)}")
    if query.offences and (others := [name for name in party.offences if name not in shared]):
        yield Point(False, f"{'also ' * bool(shared)}convicted of {', '.join(others)}")
    if party.offences and (absent := [name for name in query.party.offences if name not in party.offences]):
        yield Point(False, f"not convicted of {', '.join(absent)}")


def _amounts(query: Query, party: Party) -> Iterator[Point]:
    for name, asked in query.party.amounts.items():
        unit, found = UNITS.get(name) or judgment_class(query.lang).currency, party.amounts.get(name)
        other = f"{found:,.10g} {unit}" if found else "none stated"
        yield Point(nearness(name, asked, found) >= NEAR, f"{asked:,.10g} {unit} against {other}")


def _circumstances(profile: Profile) -> list[str]:
    return [name for names in profile.circumstances.values() for name in names]


def _labels(asked: Iterable[str], found: Iterable[str]) -> Iterator[Point]:
    wanted, present = list(asked), list(found)
    yield from (Point(name in wanted, name.replace("_", " ")) for name in present)
    if absent := [name.replace("_", " ") for name in wanted if name not in present]:
        yield Point(False, f"not stated: {', '.join(absent)}")
