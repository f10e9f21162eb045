"""Accounts for each figure and each word of harm in a short account, so that a misreading is flagged.

The rules that choose a tier know only some wordings. Whatever the wider patterns of `hints` find
is used, or set aside for a named reason, or tried as another reading.
"""

import math
import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from lawpipes.grounds import Grounds
from lawpipes.lang.criminal_law import Measures
from lawpipes.lang.zh import hints
from lawpipes.lang.zh.aggravations import compiled
from lawpipes.lang.zh.amounts import amounts, value_of
from lawpipes.lang.zh.conduct import CLAUSE
from lawpipes.lang.zh.figures import FIGURES
from lawpipes.lang.zh.grounds.stages import IN_ALL
from lawpipes.lang.zh.harm import DEATH, GRAVE, HARM, HARMS, NO_HARM
from lawpipes.lang.zh.manners import MANNERS
from lawpipes.lang.zh.mitigation import ADULT, AGED
from lawpipes.lang.zh.own_acts import without_earlier_convictions
from lawpipes.lang.zh.spoken import DESCRIBED, is_lay, is_taken, multiplied, net_amount, without_backdrop
from lawpipes.lang.zh.statute import Charge
from lawpipes.lang.zh.thresholds import TOLD, standing, supposing, thresholds


class Reading(NamedTuple):
    words: str
    why: str
    measures: dict[str, float]


class Count(NamedTuple):
    words: str
    value: float
    of: str


class ShortAccount:
    """The other readings of the facts, for the measures of one charge."""

    def __init__(self, facts: str, measures: Measures, grounds: Grounds) -> None:
        self.text = text = without_backdrop(without_earlier_convictions(facts))
        self.measures, self.grounds = measures, grounds
        self.sums = [(extent, value_of(number)) for extent, number in amounts(text) if number]
        self.sums += [
            (match.span(), value_of(match[0]))
            for match in hints.BARE_SUM.finditer(text)
            if not any(start <= match.start() < end for (start, end), _ in amounts(text))
        ]
        self.counts = [
            Count(match[0], value, match[2] or "人")
            for match in hints.COUNTED.finditer(text)
            if (value := hints.COLLOQUIAL.get(match[1]) or value_of(match[1])) > 1
        ]

    def readings(self, names: Sequence[str]) -> Iterator[Reading]:
        if in_yuan := [name for name in names if TOLD[name][1] == "yuan"]:
            yield from self._of_sums(in_yuan)
        if not {"harm", "grave_harm", "death", "deaths"}.isdisjoint(names):
            yield from self._of_harm()
        for name in names:
            if name == "drugs":
                yield from self._of_weights()
            elif name == "deaths":
                yield from self._of_deaths()
            elif name in MANNERS:
                yield from self._of_manner(name)
            elif name in FIGURES and name not in in_yuan:
                yield from self._of_counts(name)

    def hedge(self, start: int, end: int) -> tuple[str, str] | None:
        """The words that keep a passage from being a plain fact, and how."""
        first = max(self.text.rfind(mark, 0, start) for mark in "，。；！？") + 1
        for why, pattern in hints.HEDGES.items():
            if pattern.search(self.text[first:start]):
                return self.text[first:end], why
        if later := hints.TAKEN_BACK.search(self.text, end):
            return self.text[start:end], f"may be taken back by “{later[0]}”"
        return None

    def _of_sums(self, names: Sequence[str]) -> Iterator[Reading]:
        text, read = self.text, {name: value for name in names if (value := self.measures[name])}
        if self.measures["foreign_least"]:
            return
        most = max(read.values(), default=0)
        rivals = [
            (text[start:end], value)
            for (start, end), value in self.sums
            if not (self._is_aside(start, end, value < most) or self._is_another_figure(value, names, read))
        ]
        is_added_up = most == sum(value for _, value in rivals) and "amount" not in self.grounds.doubts
        if read and (len(self.sums) < 2 or is_added_up or self._is_total(most)):
            rivals = []
        if len(rivals) > 1 and not net_amount(text, self.sums):
            rivals.append((" + ".join(words for words, _ in rivals), sum(value for _, value in rivals)))
        why = "is one of several sums" if len(self.sums) > 1 else "was not understood as the deciding sum"
        for name in read or names:
            yield from (Reading(words, why, {name: value}) for words, value in rivals)
        for name, used in read.items():
            yield from self._of_sum_in_use(name, used)

    def _is_aside(self, start: int, end: int, is_smaller: bool) -> bool:
        """A price or a share is a part of the sum in use only if it is smaller."""
        is_owed = hints.OWED.search(self.text, max(0, start - hints.NEAR), start)
        if is_owed or self.text.startswith(DESCRIBED, end):
            return True
        return is_smaller and (not is_taken(self.text, start, end) or self._is_afterwards(start))

    def _is_afterwards(self, place: int) -> bool:
        return bool(hints.AFTERWARDS.search(_clause_at(self.text, place)))

    def _of_sum_in_use(self, name: str, used: float) -> Iterator[Reading]:
        places = [extent for extent, value in self.sums if value == used]
        for start, end in places:
            yield from self._of_figure(name, used, start, end)
        if places and not any(is_taken(self.text, *place) for place in places) and name == "amount":
            yield Reading(_clause_at(self.text, places[0][0]), "may tell of another sum", {name: 0})
        if (part := hints.PART.search(self.text)) and not self._is_afterwards(part.start()):
            yield Reading(part[0], "was not worked out", {name: used * hints.OFTEN if part[0] == "倍" else 0})
        if name == "amount" and (thing := hints.UNVALUED.search(self.text)):
            yield Reading(thing[0], "has no stated value", {name: math.inf})

    def _is_another_figure(self, value: float, names: Sequence[str], read: dict[str, float]) -> bool:
        """As gains are beside stakes, or an invoice's face value beside its tax."""
        return "amount" not in names and any(
            self.measures[name] == value and (len(read) > 1 or name not in read)
            for name in ("gains", "invoiced", *read)
        )

    def _is_total(self, used: float) -> bool:
        return bool(IN_ALL.search(self.text)) and used == max(value for _, value in self.sums)

    def _of_figure(self, name: str, used: float, start: int, end: int) -> Iterator[Reading]:
        """A figure in use may be no fact, or be only that of each time."""
        if hedge := self.hedge(start, end):
            yield Reading(*hedge, {name: 0})
        if each := hints.EACH.search(self.text, max(0, start - 8), end):
            # "Every month for two years" has no count of its own.
            times = max([count.value for count in self.counts], default=hints.OFTEN)
            times *= 12 if "月" in self.text[each.start() : end] and "年" in self.text else 1
            yield Reading(self.text[each.start() : end], "may have to be multiplied", {name: used * times})

        elif not (IN_ALL.search(self.text) or self.text.endswith(hints.OVERALL, 0, start)):
            for count in self.counts:
                # In the figure's own clause, a count tells how it came about: 向120人吸收860万元
                is_before = self.text.find(count.words) < start and count.words not in _clause_at(
                    self.text, start
                )
                if count.of in hints.PEOPLE + hints.TIMES and is_before:
                    yield Reading(count.words, "may multiply the figure", {name: used * count.value})

    def _of_counts(self, name: str) -> Iterator[Reading]:
        """Once a count is in use, only those of the same thing can add to it."""
        if used := self.measures[name]:
            things = {count.of for count in self.counts if count.value == used}
            if len(alike := [c for c in dict.fromkeys(self.counts) if c.of in things]) > 1:
                total = sum(count.value for count in alike)
                yield Reading(" + ".join(c.words for c in alike), "was not added up", {name: total})
        else:
            yield from (Reading(c.words, "was not counted", {name: c.value}) for c in self.counts)

    def _of_weights(self) -> Iterator[Reading]:
        found = [
            m for m in hints.WEIGHED.finditer(self.text) if not self.text.endswith(hints.BELOW, 0, m.start())
        ]
        if not found or multiplied(self.text)[1]:
            return
        grams = list(map(hints.grams_of, found))
        used, counted = self.measures["drugs"], sum(drug.grams or 0 for drug in self.grounds.drugs)
        as_heroin = used / counted if used and counted else 1
        if not (used and IN_ALL.search(self.text)):
            weights = " + ".join(match[0] for match in found)
            if sum(grams) > counted or not used:
                yield Reading(weights, "was not all counted", {"drugs": sum(grams) * as_heroin})
            elif sum(grams) < counted and not hints.EACH.search(self.text):
                yield Reading(weights, "may have been counted twice", {"drugs": sum(grams) * as_heroin})
        for match, weight in zip(found, grams, strict=True):
            if used and weight >= counted / len(found) and counted * as_heroin == used:
                yield from self._of_figure("drugs", used, *match.span())

    def _of_harm(self) -> Iterator[Reading]:
        text, harm = self.text, int(self.measures["harm"] or 0)
        kept, denied = [], []
        for match in HARM.finditer(text):
            if not (denial := NO_HARM.search(text, max(0, match.start() - 24), match.start())):
                kept.append((match, HARMS.get(match[0], DEATH)))
            elif len(denial[0]) <= hints.CLOSE_DENIAL and not hints.SURPRISE.search(
                _clause_at(text, match.start())
            ):
                denied.append(match)
        lesser = max((grade for _, grade in kept if grade < harm), default=0)
        for match, grade in kept:
            if grade == harm and (hedge := self.hedge(*match.span())):
                yield Reading(*hedge, _harm(lesser))
            elif grade == harm and hints.OTHER_CAUSE.search(clause := _clause_at(text, match.start())):
                yield Reading(clause, "may tell of harm with another cause", _harm(lesser))
            elif grade == harm and lesser and not hints.CAUSED.search(text, 0, match.start()):
                yield Reading(match[0], "is one of several harms", _harm(lesser))
        # A grade in so many words sets aside a mere description of the wound.
        for grade in (DEATH,) if kept else (DEATH, GRAVE):
            for hint in hints.HARM_HINTS[grade].finditer(text) if grade > harm else ():
                if not any(m.start() < hint.end() and hint.start() < m.end() for m in denied):
                    yield Reading(_clause_at(text, hint.start()), "may tell of graver harm", _harm(grade))

    def _of_deaths(self) -> Iterator[Reading]:
        if not (dead := self.measures["deaths"]):
            return
        for count in self.counts:
            # "two people were hurt": 二人受伤
            if count.of in hints.PEOPLE and not re.search(
                f"{re.escape(count.words)}人?[受轻重微]*伤", self.text
            ):
                yield Reading(count.words, "may count the dead", {"deaths": count.value})
        if more := hints.MORE_DEAD.search(self.text):
            yield Reading(more[0], "may tell of more dead", {"deaths": max(dead, 2)})

    def _of_manner(self, name: str) -> Iterator[Reading]:
        text = self.text
        if self.measures[name]:
            match = name not in hints.TRADES and compiled(MANNERS[name].pattern).search(text)
            if match and (hedge := self.hedge(*match.span())):
                yield Reading(*hedge, {name: 0})
            return
        why = f"may tell of {MANNERS[name].told}"
        for hint in compiled(hints.MANNER_HINTS[name]).finditer(text) if name in hints.MANNER_HINTS else ():
            # A denial sets it aside, "did not run": 没有跑
            if not text.endswith(("没", "没有", "未", "未持"), 0, hint.start()):
                yield Reading(_clause_at(text, hint.start()), why, {name: 1})
        if name in hints.REPEATED:
            often = [c.words for c in self.counts if c.value >= hints.OFTEN and c.of in hints.REPEATED[name]]
            often += [
                match[0] for match in hints.MANY.finditer(text) if (match[1] or "次") in hints.REPEATED[name]
            ]
            yield from (Reading(words, why, {name: 1}) for words in often)

    def doubt_of_mitigation(self, grounds_for_less: Sequence[str]) -> str | None:
        if grounds_for_less:
            hedges = (self.hedge(*match.span()) for match in hints.LESS_NAMED.finditer(self.text))
            hedge = next(filter(None, hedges), None)
            return hedge and f"“{hedge[0]}” {hedge[1]}, yet it was taken as a ground for less"
        ages = [f"{age}岁" for age in hints.OWN_AGE.findall(self.text) if not ADULT <= value_of(age) < AGED]
        clauses = [_clause_at(self.text, match.start()) for match in hints.LESS_HINTS.finditer(self.text)]
        words = clauses + ([] if self.measures["age"] else ages)
        return f"“{words[0]}” may tell of a ground for less, but none was read" if words else None


def _harm(grade: int) -> dict[str, float]:
    return {"harm": grade, "grave_harm": grade >= GRAVE, "death": grade == DEATH, "deaths": grade == DEATH}


def _clause_at(text: str, place: int) -> str:
    return next(clause[0] for clause in CLAUSE.finditer(text) if clause.end() > place)


@cache
def _measures_of(name: str) -> Sequence[str]:
    rows = [row for tier, rows in thresholds().get(name, {}).items() if tier for row in rows]
    return list(dict.fromkeys([row.measure for row in rows] + [r.when.lstrip("!") for r in rows if r.when]))


def doubt_of_short_account(
    charge: Charge, facts: str, month: str, measures: Measures, grounds: Grounds, less: Sequence[str]
) -> str | None:
    """The first other reading that would change the tier, or the grounds for `less`."""
    if not is_lay(facts):
        return None
    account, read = ShortAccount(facts, measures, grounds), standing(charge, month, measures)
    for words, why, changed in account.readings(_measures_of(charge.current_name)):
        other = supposing(changed, charge, month, measures)
        if other.lowest != read.lowest or other.highest > read.highest:
            return f"“{words}” {why}, and the tier depends on it"
    if charge.name in hints.NEED_HARM and not measures["harm"]:
        return "the tier turns on the injury or the deaths, and none was read from the facts"
    return account.doubt_of_mitigation(less) if read.tier(0).low else None
