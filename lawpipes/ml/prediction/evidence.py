"""The passages behind a prediction, as extents of the user's text."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from lawpipes.grounds import Evidence, Grounds
from lawpipes.lang.judgment import Extent
from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.hashing import gathered, hashed_for, owners_of

PASSAGES = 3


def weightiest_clauses(cases: Sequence[Case], weights: Floats) -> list[list[Extent]]:
    """`weights` are those of the characters of each case's facts, end to end."""
    hashed, texts = hashed_for(cases)
    clauses, bounds = gathered(hashed.text_clauses, texts)
    owners, starts, ends = owners_of(bounds), hashed.clauses.take(clauses), hashed.clauses.take(clauses + 1)
    sums = np.add.reduceat(weights, (ends - starts).cumsum() - (ends - starts))
    order = np.lexsort((-sums, owners))
    best = order[(np.arange(len(order)) - bounds.take(owners) < PASSAGES) & (sums.take(order) > 0)]
    rows = owners.take(best)
    offsets = hashed.bounds.take(texts.take(rows))
    found: list[list[Extent]] = [[] for _ in cases]
    for row, start, end in np.array(
        [rows, starts.take(best) - offsets, ends.take(best) - offsets]
    ).T.tolist():
        found[row].append(cases[row].facts.to_source(start, end))
    return found


def in_source(grounds: Grounds, facts: Facts) -> Grounds:
    if not (grounds.evidence and facts.ways_back):
        return grounds
    found = [Evidence(item.ground, *facts.told_to_source(item.start, item.end)) for item in grounds.evidence]
    return replace(grounds, evidence=found)
