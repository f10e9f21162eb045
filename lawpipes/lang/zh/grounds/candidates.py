"""The values that may be a defendant's total, each with the features that a ranker weighs."""

import re
from bisect import bisect
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

from lawpipes.lang.zh.grounds.holdings import is_weighed
from lawpipes.lang.zh.grounds.ledger import Ledger
from lawpipes.lang.zh.grounds.stages import Stage
from lawpipes.rules.attribution import EVERYONE, Who
from lawpipes.rules.sums import SCALE, Figure

# Neither side's evidence nor the defence gives the total. The reasons are left out, since they gave the
# labels that the ranker learned from.
UNREAD = (Stage.EVIDENCE, Stage.DEFENCE, Stage.REASONS)
# The order may make the defendant repay the sum. "if you do not accept this judgment" (如不服) ends it.
ORDER_END = re.compile("如不服|本判决为终审|审判[长员]")
ORDER_REACH = 3000
# Words before a figure, in its sentence, that tell what kind of figure it is: "in sum", "of which",
# "in fact", "the audit", "after the crime", "deducting", "still", "several times", "took part", "appraised",
# "the above", "personally", "each", "involved", "about", "weighed", "seized", "sold"
CONTEXT = re.compile(
    "综上|其中|实际|审计|案发[后前]|扣除|尚|先后|多次|参与|鉴定|以上|上述|个人|分别|涉案|约|称[量重]|查获|贩卖"
)
CONTEXT_REACH = 50
LONGEST_RUN = 30
# The steps in which counts and ratios become features
COUNTS = (2, 3, 5, 9, 17)
RATIOS = (0.02, 0.1, 0.3, 0.48, 0.52, 0.8, 0.95, 0.9999, 1.0001, 1.05, 1.3, 2, 5)
SPREADS = (1.5, 5, 30, 200)
SIZES = (10, 50, 30_000, 300_000)
SHARES = (0.1, 0.5, 0.9999, 1.0001)
# Marks the two features whose weights differ where the reasons give no total.
UNHELD = "unheld"


class Candidate(NamedTuple):
    figures: Sequence[Figure]  # none for "the text does not give the total"
    features: Collection[str]


class Entry(NamedTuple):
    figure: Figure
    value: int
    stage: str
    role: str
    features: Sequence[str]  # the same for every defendant
    who: Who


class Candidates:
    """Every value that the text states, and the total that the rules arrive at."""

    def __init__(self, ledger: Ledger) -> None:
        self._account = ledger.account
        self._passages = list(_passages(ledger))
        self.values = [round(f.value * SCALE) for _, figures in self._passages for f in figures]
        self.largest = 0.0  # of the figures that are not excluded; known once `of` is asked
        self._entries: list[Entry] = []
        self._of_values: dict[int, Sequence[str]] = {}

    def of(self, name: str | None, told: Sequence[Figure], limits: tuple[float, float]) -> list[Candidate]:
        """The first stands for none of the others."""
        if not self._entries:
            self._read_entries()
        several = self._account.names.are_several
        total = round(sum([figure.value for figure in told]) * SCALE)
        chosen = {figure.start for figure in told}
        source = next((entry.stage for entry in self._entries if entry.figure.start in chosen), "")
        features = {
            value: {*shared, _RATIOS[bisect(RATIOS, value / total)] if total else "ratio none"}
            for value, shared in self._of_values.items()
        }
        figures: dict[int, Sequence[Figure]] = {}
        for figure, value, stage, role, shared, who in self._entries:
            if value not in figures or (figures[value][0].is_excluded and not figure.is_excluded):
                figures[value] = (figure,)
            owner = _owner(name, who) if several else "sole"
            own = _of_owner(owner, figure.start in chosen, source, stage, role, figure.is_total)
            features[value].update(shared, own)
        added, distinct = bisect(COUNTS, len(told)), len(figures)
        if told:
            left_out = bisect(COUNTS, distinct - len(told) + 1)
            own = _of_told(source, added, total in figures, several, told[0].is_likely, left_out)
            features.setdefault(total, set()).update(own, _of_sum(told) if len(told) > 1 else ())
            figures[total] = told
        for value in figures:
            if not limits[0] <= value / SCALE <= limits[1]:
                features[value].add("outside the tier")
        unknown = _of_none(bisect(COUNTS, distinct), several, added if told else "nothing")
        return [Candidate((), unknown), *map(Candidate, figures.values(), features.values())]

    def _read_entries(self) -> None:
        account, text = self._account, self._account.text
        several, values = account.names.are_several, iter(self.values)
        counted = []
        for stage, figures in self._passages:
            for figure, value in zip(figures, values, strict=False):
                start, end = figure.start, figure.end
                role = "excluded" if figure.is_excluded else "likely" if figure.is_likely else "unlikely"
                lead = text[start - CONTEXT_REACH if start > CONTEXT_REACH else 0 : start].rpartition("。")[2]
                is_named = "被告" in lead or account.is_named_in(lead)
                place = figure is figures[0], figure is figures[-1]
                features = [
                    *_of_place(stage, role, figure.is_total, *place, is_named, is_weighed(text, end)),
                    "cue " + figure.cue,
                    "next " + text[end : end + 1],
                    *CONTEXT.findall(lead),
                ]
                who = account.attribution.owners(start, end) if several else None
                self._entries.append(Entry(figure, value, stage, role, features, who))
                if not figure.is_excluded:
                    counted.append(value)
        times: dict[int, int] = {}
        for value in self.values:
            times[value] = times.get(value, 0) + 1
        largest, sums = max(counted, default=0), _sums_of_runs(counted)
        self.largest = largest / SCALE
        for value, count in times.items():
            share = bisect(SHARES, value / largest) if largest else "none"
            digits = min(4, len(str(value).rstrip("0")))
            self._of_values[value] = _of_value(bisect(COUNTS, count), share, digits, value in sums)


def _owner(name: str | None, who: Who) -> str:
    if who is EVERYONE:
        return "all"
    return "alone" if who == (name,) else "joint" if name in (who or ()) else "another"


# The features' names are made once for each of the few combinations.
_RATIOS = [f"ratio {step}" for step in range(len(RATIOS) + 1)]


@cache
def _of_place(
    stage: str, role: str, is_total: bool, is_first: bool, is_last: bool, is_named: bool, weighed: bool
) -> Sequence[str]:
    features = {
        f"in {stage}": True,
        f"{role} in {stage}": True,
        f"total {is_total} in {stage}": True,
        f"total {is_total} {role}": True,
        f"first {role} in {stage}": is_first,
        f"last {role} in {stage}": is_last,
        f"after a defendant {role}": is_named,
        "weighed": weighed,
    }
    return [name for name, holds in features.items() if holds]


@cache
def _of_value(times: int, share: int | str, digits: int, is_sum: bool) -> Sequence[str]:
    features = ["stated", f"times {times}", f"share {share}", f"digits {digits}"]
    return features + [f"sum with digits {digits}"] * is_sum


@cache
def _of_owner(
    owner: str, is_added: bool, source: str, stage: str, role: str, is_total: bool
) -> Sequence[str]:
    return (
        f"owner {owner}",
        f"owner {owner} {role} {is_total}",
        f"added {is_added}",
        f"told in {source}, {role} in {stage}",
    )


@cache
def _of_told(
    source: str, added: int, is_stated: bool, several: bool, is_likely: bool, left_out: int
) -> Sequence[str]:
    return (
        "told",
        f"told {UNHELD}",
        f"told in {source}",
        f"told {added} {is_stated}",
        f"told of several {several} {added > 0}",
        f"told likely {is_likely}",
        f"told without {left_out}",
    )


@cache
def _of_none(values: int, several: bool, added: int | str) -> Sequence[str]:
    return "none", f"none {UNHELD}", f"none of {values}", f"none of several {several}", f"none added {added}"


def _of_sum(addends: Sequence[Figure]) -> Iterator[str]:
    """Items of one theft add up safely; a round price and a round payment are often the same money."""
    values = [figure.value for figure in addends]
    yield f"sum of spread {bisect(SPREADS, max(values) / min(values))}"
    yield f"sum of acts {bisect(COUNTS, len({figure.act for figure in addends}))}"
    yield f"sum with a total {any(figure.is_total for figure in addends)}"
    yield f"sum of size {bisect(SIZES, sum(values))}"
    yield f"sum of cues {bisect(COUNTS, len({figure.cue for figure in addends}))}"
    yield from (f"sum with cue {figure.cue}" for figure in addends)


def _passages(ledger: Ledger) -> Iterator[tuple[str, list[Figure]]]:
    account = ledger.account
    for start, end, stage in account.passages:
        if stage not in UNREAD:
            yield stage, ledger.figures(start, end)
    if account.end < len(account.text) and ledger.quantity.ground == "amount":
        reach = min(len(account.text), account.end + ORDER_REACH)
        ends = ORDER_END.search(account.text, account.end, reach)
        ordered = ledger.figures(account.end, ends.start() if ends else reach)
        yield "ORDER", [figure for figure in ordered if figure.cue.startswith(("退", "追", "赔"))]


def _sums_of_runs(values: Sequence[int]) -> set[int]:
    """What two or more figures in a row add up to."""
    running = list(accumulate(values, initial=0))
    return {
        end - start
        for index, start in enumerate(running[:-2])
        for end in running[index + 2 : index + LONGEST_RUN]
    }
