"""What a case is compared by: its words, circumstances, offences and grounds. Nothing of its outcome."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from lawpipes.grounds import Factor, Grounds
from lawpipes.lang.facts import Circumstances, Fact, FactReader, fact_reader
from lawpipes.lang.judgment import Judgment
from lawpipes.ml.ngrams import code_points, hashed_ngrams
from lawpipes.records import Defendant, Offence

TERM_BITS = 20
AMOUNTS = ("amount", "drug_grams", "blood_alcohol")
# These two tell of the sentence, not of the case.
OUTCOME_FACTORS = (Factor.AGREED_SENTENCE, Factor.REHABILITATION)
RECORD = {True: "prior_record", False: "clean_record"}
LESSER_OFFENCE = 0.8
SMALLEST_GRAMS = 1 / 8

Terms = NDArray[np.uint32]


class Party(NamedTuple):
    """One defendant's part in the case, in types that JSON has."""

    offences: list[str]  # by `FactReader.offence_key`, the main one first
    families: list[str]
    traits: list[str]  # the factors, and whether there is a record
    amounts: dict[str, float]
    drugs: dict[str, float | None]  # the grams of each kind
    circumstances: Circumstances


class Profile(NamedTuple):
    terms: Terms
    parties: list[Party]  # one for each record, or one for a text that has none
    year: int | None = None  # of the judgment, or else of the facts
    facts: Sequence[Fact] = ()  # with offsets into the user's text
    is_judgment: bool = False  # and no excerpt or summary
    account: str = ""  # what its gravity is told from


def profile_of(judgment: Judgment, lang: str, defendants: Sequence[Defendant]) -> Profile:
    reader = fact_reader(lang)
    facts = [Fact(text, *judgment.clean.to_source(start, end)) for text, start, end in reader.facts(judgment)]
    told = " ".join(fact.text for fact in facts)
    names = [each.name and reader.as_told(each.name) for each in defendants]
    circumstances = reader.circumstances_of(names or [None], [fact.text for fact in facts])
    parties = [
        _party(reader, each.offences, each.grounds, own)
        for each, own in zip(defendants, circumstances, strict=False)
    ]
    if parties:
        year = date.year if (date := judgment.court_case.date) else reader.year_told(told)
        return Profile(terms_of(reader, told), parties, year, facts, True, told)
    offences = reader.offences_named(judgment) or reader.offences_told(told)
    party = _party(reader, offences, judgment.grounds(None), circumstances[0])
    account = reader.excerpt(judgment) or told
    return Profile(terms_of(reader, told), [party], reader.year_told(told), facts, False, account)


def terms_of(reader: FactReader, text: str) -> Terms:
    spelling = reader.spelling(text)
    if not spelling.strip():
        return np.empty(0, np.uint32)
    terms, starts = runs_of(terms_in_order(reader, spelling.ljust(reader.ngram)))
    return terms[starts[:-1]]


def runs_of(terms: Terms) -> tuple[Terms, NDArray[np.intp]]:
    """Sorted, and the bounds of each run of equal ones. Several times faster than `np.unique`."""
    terms, is_bound = np.sort(terms), np.ones(len(terms) + 1, bool)
    np.not_equal(terms[1:], terms[:-1], out=is_bound[1:-1])
    return terms, is_bound.nonzero()[0]


def terms_in_order(reader: FactReader, spelling: str) -> Terms:
    """Hashed runs of characters, so that no language needs a dictionary."""
    return hashed_ngrams(code_points(spelling), [reader.ngram], TERM_BITS)[0]


def _party(reader: FactReader, offences: Sequence[Offence], grounds: Grounds, own: Circumstances) -> Party:
    record = [] if grounds.prior_record is None else [RECORD[grounds.prior_record]]
    drugs: dict[str, float | None] = {}
    for drug in grounds.drugs:
        drugs[drug.kind] = (drugs.get(drug.kind) or 0) + (drug.grams or 0) or None
    return Party(
        list(dict.fromkeys(map(reader.offence_key, offences))),
        list(dict.fromkeys(str(offence.family) for offence in offences)),
        [*record, *(str(factor) for factor in grounds.factors if factor not in OUTCOME_FACTORS)],
        {name: value for name in AMOUNTS if (value := getattr(grounds, name))},
        drugs,
        own,
    )


def offence_weights(parties: Iterable[Party]) -> dict[str, float]:
    """Each offence counts a little less than the one before it, since the gravest come first."""
    weights: dict[str, float] = {}
    for party in parties:
        for rank, name in enumerate(party.offences):
            weights[name] = max(weights.get(name, 0), LESSER_OFFENCE**rank)
    return weights


def doublings(value: float) -> int:
    return max(0, int(math.log2(value / SMALLEST_GRAMS)))
