"""A defendant's total: the court's own, or else the value that a small linear ranker finds likeliest.

scripts/train_totals.py fits the ranker, on the judgments whose reasons state the total.
"""

import csv
import math
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from lawpipes.lang.zh.grounds.candidates import Candidate, Candidates
from lawpipes.lang.zh.grounds.ledger import Ledger, Limits
from lawpipes.lang.zh.grounds.totals import held_totals, told_totals
from lawpipes.rules.attribution import Statement
from lawpipes.rules.figures import UNMARKED, figure_statements
from lawpipes.rules.sums import Figure

WEIGHTS = Path(__file__).with_name("ranker.csv")
# Below this chance of being right, a total is in doubt.
CONFIDENT = 0.7
# Where the rules find no total, the ranker's needs this chance.
LIKELY = 0.5
NO_LIMITS = (0, math.inf)
# Offences that have a sum or a weight of their own: theft, robbery, fraud, bribery, embezzlement, extortion,
# damage, tax, taking deposits, handling; dealing, carrying and holding drugs
MEASURED = re.compile("盗窃|抢|骗|贿|贪污|侵占|挪用|私分|敲诈|毁坏|税|吸收|犯罪所得|毒品")

UNCERTAIN = "the court states no total, and the facts leave it uncertain"
OF_SOME_OFFENCES = "the court states a total for only some of the offences"
OUTSIDE_TIER = "it is too large or too small for the tier that the court finds"


class Total(NamedTuple):
    figures: Sequence[Figure]
    doubt: str | None = None


@cache
def ranker_weights() -> dict[str, dict[str, float]]:
    """By ground and feature."""
    weights: dict[str, dict[str, float]] = {}
    with WEIGHTS.open(encoding="utf-8", newline="") as lines:
        for ground, feature, weight in csv.reader(lines):
            weights.setdefault(ground, {})[feature] = float(weight)
    return weights


def find_totals(ledger: Ledger, wanted: Sequence[str | None], limits: Limits) -> Iterator[Statement]:
    held = held_totals(ledger, wanted)
    unsettled = [name for name in wanted if name not in held or _is_partial(ledger, name, held[name])]
    totals = {name: Total(figures) for name, figures in held.items()}
    for name, total in _ranked(ledger, unsettled, limits) if unsettled else ():
        if name not in held:
            totals[name] = total
        elif _value(total.figures) > _value(held[name]):
            totals[name] = Total(total.figures, OF_SOME_OFFENCES)
    for name, (figures, doubt) in totals.items():
        least, most = limits.get(name, NO_LIMITS)
        doubt = doubt if least <= _value(figures) <= most else OUTSIDE_TIER
        yield from figure_statements(ledger.quantity.ground, name, figures, doubt)


def _is_partial(ledger: Ledger, name: str | None, held: Sequence[Figure]) -> bool:
    offences = ledger.account.offences.get(name, ())
    families = ledger.quantity.families
    return len(held) < sum(each.family in families and bool(MEASURED.search(each.name)) for each in offences)


def _ranked(
    ledger: Ledger, names: Sequence[str | None], limits: Limits
) -> Iterator[tuple[str | None, Total]]:
    told = told_totals(ledger, names)
    # Of an offence that is unknown, only the wording can tell that a figure is its measure.
    names = [name for name in names if name in told or ledger.account.offences.get(name)]
    if not names:
        return
    candidates = Candidates(ledger)
    is_lone_dealer = ledger.quantity.ground == "drugs" and not ledger.account.names.are_several
    for name in names:
        own = told.get(name, ())
        if len(own) == 1 and len(set(candidates.values)) < 2:
            yield name, Total(own, None if own[0].is_likely else UNMARKED)
        elif candidates.values:
            listed = candidates.of(name, own, limits.get(name, NO_LIMITS))
            best, chance = _best(listed, ranker_weights()[ledger.quantity.ground])
            if own or chance >= LIKELY:
                # What a lone dealer bought is not added to what he sold, yet the court may count it all.
                may_be_more = is_lone_dealer and candidates.largest > 2 * _value(best.figures)
                yield name, Total(best.figures, UNCERTAIN if chance < CONFIDENT or may_be_more else None)


def _best(candidates: Sequence[Candidate], weights: Mapping[str, float]) -> tuple[Candidate, float]:
    """The likeliest value, and its chance. `fsum` does not depend on the order of a set."""
    odds = [math.exp(math.fsum(map(weights.get, each.features, repeat(0.0)))) for each in candidates]
    best = max(range(1, len(odds)), key=odds.__getitem__)
    return candidates[best], odds[best] / sum(odds)


def _value(figures: Sequence[Figure]) -> float:
    return sum(figure.value for figure in figures)
