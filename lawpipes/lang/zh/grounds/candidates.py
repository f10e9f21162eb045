"""The values that may be a defendant's total, each with the features that a ranker weighs."""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator, Sequence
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
    "综上|其中|实际|审计|案发[后前]|扣除|尚|先后|多次|参与|鉴定|[以上]上|上述|个人|分别|涉案|约|称[量重]|查获|贩卖"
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
    features: set[str]


class Entry(NamedTuple):
    figure: Figure
    stage: str
    features: set[str]  # the same for every defendant
    who: Who


class Candidates:
    """Every value that the text states, and the total that the rules arrive at."""

    def __init__(self, ledger: Ledger) -> None:
        self._account = ledger.account
        self._passages = list(_passages(ledger))
        self.values = Counter(_key(f.value) for _, figures in self._passages for f in figures)
        self._entries: list[Entry] | None = None

    def of(self, name: str | None, told: Sequence[Figure], limits: tuple[float, float]) -> list[Candidate]:
        """The first stands for none of the others."""
        if self._entries is None:
            self._entries = list(self._read_entries())
        total = _key(sum(figure.value for figure in told))
        chosen = {figure.start for figure in told}
        source = next((entry.stage for entry in self._entries if entry.figure.start in chosen), "")
        found: dict[int, Candidate] = {}
        for figure, stage, shared, who in self._entries:
            value = _key(figure.value)
            if value not in found:
                found[value] = Candidate([figure], set())
            elif found[value].figures[0].is_excluded and not figure.is_excluded:
                found[value] = found[value]._replace(figures=[figure])
            role, owner = _role(figure), self._owner(name, who)
            found[value].features.update(
                shared,
                (
                    f"owner {owner}",
                    f"owner {owner} {role} {figure.is_total}",
                    f"added {figure.start in chosen}",
                    f"told in {source}, {role} in {stage}",
                ),
            )
        for value, candidate in found.items():
            candidate.features.add(f"ratio {bisect(RATIOS, value / total) if total else 'none'}")
        several, added = self._account.names.are_several, bisect(COUNTS, len(told))
        if told:
            is_stated = total in found
            found[total] = Candidate(told, found[total].features if is_stated else set())
            found[total].features.update(
                (
                    "told",
                    f"told {UNHELD}",
                    f"told in {source}",
                    f"told {added} {is_stated}",
                    f"told of several {several} {added > 0}",
                    f"told likely {told[0].is_likely}",
                    f"told without {bisect(COUNTS, len(self.values) - len(told) + 1)}",
                )
            )
            if len(told) > 1:
                found[total].features.update(_of_sum(told))
        for value, candidate in found.items():
            if not limits[0] <= value / SCALE <= limits[1]:
                candidate.features.add("outside the tier")
        unknown = {
            "none",
            f"none {UNHELD}",
            f"none of {bisect(COUNTS, len(self.values))}",
            f"none of several {several}",
            f"none added {added if told else 'nothing'}",
        }
        return [Candidate((), unknown), *found.values()]

    def _owner(self, name: str | None, who: Who) -> str:
        if not self._account.names.are_several:
            return "sole"
        if who is EVERYONE:
            return "all"
        return "alone" if who == (name,) else "joint" if name in (who or ()) else "another"

    def _read_entries(self) -> Iterator[Entry]:
        account, text = self._account, self._account.text
        counted = [_key(f.value) for _, figures in self._passages for f in figures if not f.is_excluded]
        largest = max(counted, default=0)
        running = list(accumulate(counted, initial=0))
        sums = _sums_of_runs(running, self.values)
        for stage, figures in self._passages:
            for figure in figures:
                role, value = _role(figure), _key(figure.value)
                reach = max(0, figure.start - CONTEXT_REACH)
                lead = text[max(reach, text.rfind("。", reach, figure.start) + 1) : figure.start]
                digits = min(4, len(str(value).rstrip("0")))
                features = {
                    "stated",
                    f"in {stage}",
                    f"{role} in {stage}",
                    f"total {figure.is_total} in {stage}",
                    f"total {figure.is_total} {role}",
                    f"cue {figure.cue}",
                    f"next {text[figure.end : figure.end + 1]}",
                    f"times {bisect(COUNTS, self.values[value])}",
                    f"share {bisect(SHARES, value / largest) if largest else 'none'}",
                    f"digits {digits}",
                    *CONTEXT.findall(lead),
                }
                if figure is figures[0]:
                    features.add(f"first {role} in {stage}")
                if figure is figures[-1]:
                    features.add(f"last {role} in {stage}")
                if is_weighed(text, figure.end):
                    features.add("weighed")
                if value in sums:
                    features.add(f"sum with digits {digits}")
                if "被告" in lead or account.is_named_in(lead):
                    features.add(f"after a defendant {role}")
                who = (
                    account.attribution.owners(figure.start, figure.end)
                    if account.names.are_several
                    else None
                )
                yield Entry(figure, stage, features, who)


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
            yield stage.name, ledger.figures(start, end)
    if account.end < len(account.text) and ledger.quantity.ground == "amount":
        reach = min(len(account.text), account.end + ORDER_REACH)
        ends = ORDER_END.search(account.text, account.end, reach)
        ordered = ledger.figures(account.end, ends.start() if ends else reach)
        yield "ORDER", [figure for figure in ordered if figure.cue.startswith(("退", "追", "赔"))]


def _key(value: float) -> int:
    return round(value * SCALE)


def _role(figure: Figure) -> str:
    return "excluded" if figure.is_excluded else "likely" if figure.is_likely else "unlikely"


def _sums_of_runs(running: Sequence[int], values: Counter[int]) -> set[int]:
    """The stated values that two or more figures in a row add up to."""
    return {
        end - start
        for index, start in enumerate(running)
        for end in running[index + 2 : index + LONGEST_RUN]
        if end - start in values
    }
