"""From the statements of a text to each defendant's grounds: which wins, and what stays in doubt."""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

from lawpipes.grounds import Drug, Evidence, Factor, Grounds
from lawpipes.records import Family
from lawpipes.rules.attribution import EVERYONE, Statement, Voice
from lawpipes.text.clean import CleanText

if TYPE_CHECKING:
    from lawpipes.lang.judgment import Judgment

FACTORS = dict.fromkeys(factor.value for factor in Factor).keys()  # in order, and quick to look up
# Each of these entails the other ground, unless the text speaks of that one too. Applied in this order.
ENTAILS = (
    ("agreed_sentence", "guilty_plea"),
    ("guilty_plea", "confession"),
    ("surrender", "confession"),
    ("recidivist", "prior_record"),
)
# The offences that have an amount, and those that have a weight
OF_AMOUNTS, OF_DRUGS = (Family.PROPERTY, Family.FRAUD, Family.CORRUPTION), (Family.DRUGS,)
CONFLICT = "the text also gives another value"


class Rule(NamedTuple):
    """How one ground is settled: by voice, then by rank, then one who is named over all, then by place."""

    voices: tuple[Voice, ...] = (Voice.COURT,)  # those that count, the best first
    last_wins: bool = True
    denial_wins: bool = False  # over an affirmation of its rank, wherever that stands
    conflict_is_doubt: bool = True
    affirmation_wins: bool = False  # over a denial of its rank
    sure_if: bool | None = None  # other evidence bears this value out, so a conflict leaves it in no doubt


COURT_ALONE = Rule()


class Finding(NamedTuple):
    value: Any
    statements: list[Statement]
    doubt: str | None


class Convicts(NamedTuple):
    """The families of each one's offences. A text with no order has none, and speaks of one, unnamed."""

    families: Mapping[str | None, Collection[str]]

    @property
    def names(self) -> list[str | None]:
        return list(self.families) or [None]

    @property
    def with_amounts(self) -> list[str | None]:
        return self.convicted_of(*OF_AMOUNTS)

    @property
    def with_drugs(self) -> list[str | None]:
        return self.convicted_of(*OF_DRUGS)

    def convicted_of(self, *families: Family) -> list[str | None]:
        """One whose offence is unknown may be of any."""
        if not self.families:
            return [None]
        return [name for name, own in self.families.items() if not own or any(f in own for f in families)]


def convicts_of(judgment: "Judgment") -> Convicts:
    names = dict.fromkeys(name for clause in judgment.order.clauses for name in clause.who)
    return Convicts({name: {offence.family for offence in judgment.offences(name)} for name in names})


Standing = tuple[int, int]  # of a statement's voice, and its rank
Best = dict[str, tuple[Standing, list[Statement]]]  # the statements of the highest standing, by ground


class Findings:
    """A claim that the court adopts is the court's own too, and one that it rejects is nothing.

    A request stays a request, whatever the court makes of it. A ground with no rule takes `Rule()`.
    """

    def __init__(
        self, clean: CleanText, statements: Iterable[Statement | None], rules: Mapping[str, Rule]
    ) -> None:
        self._clean, self._rules = clean, rules
        self._shared: Best = {}
        self._own: dict[str | None, Best] = {}
        for statement in statements:
            if statement and (standing := self._standing(statement)):
                if statement.who is EVERYONE:
                    _keep_best(self._shared, statement, standing)
                for name in statement.who or ():
                    _keep_best(self._own.setdefault(name, {}), statement, standing)
        # Settled once, so that the work does not grow with the defendants times the statements.
        self._common = {ground: self._settle(found) for ground, (_, found) in self._shared.items()}

    def grounds(self, defendant: str | None) -> Grounds:
        found = dict(self._common)
        for ground, (standing, own) in self._own.get(defendant, {}).items():
            shared_standing, shared = self._shared.get(ground, (standing, []))
            if standing == shared_standing and own[0].part:
                found[ground] = self._settle([*own, *shared])
            elif standing >= shared_standing:
                found[ground] = self._settle(own)
        if not found:
            return Grounds()
        for ground, entailed in ENTAILS:
            if ground in found and found[ground].value and not (entailed in found and found[entailed].value):
                found[entailed] = found[ground]
        if "drugs" in found:
            found["drugs"] = drugs = found["drugs"]._replace(value=_by_kind(found["drugs"].value))
            if weights := [drug.grams for drug in drugs.value if drug.grams is not None]:
                found.setdefault("drug_grams", drugs._replace(value=_total(weights)))
        return self._record(found)

    def _rule(self, ground: str) -> Rule:
        return self._rules.get(ground, COURT_ALONE)

    def _standing(self, statement: Statement) -> Standing | None:
        voices = self._rule(statement.ground).voices
        voice = statement.voice
        if statement.ruling is not None and Voice.COURT in voices[:1]:
            if not statement.ruling:
                return None
            voice = Voice.COURT
        return (-voices.index(voice), statement.rank) if voice in voices else None

    def _settle(self, statements: list[Statement]) -> Finding:
        if len(statements) == 1 and not statements[0].part:
            return Finding(statements[0].value, statements, statements[0].doubt)
        rule = self._rule(statements[0].ground)
        statements = sorted(statements, key=attrgetter("start"))
        if all(statement.part for statement in statements):
            values = [statement.value for statement in statements]
            value = list(chain.from_iterable(values)) if isinstance(values[0], list) else _total(values)
            return Finding(value, statements, next((s.doubt for s in statements if s.doubt), None))
        wholes = [statement for statement in statements if not statement.part]
        favoured = [s for s in wholes if (rule.affirmation_wins if s.value else rule.denial_wins)]
        winner = (favoured or wholes)[-1 if rule.last_wins else 0]
        is_sure = not rule.conflict_is_doubt or (rule.sure_if is not None and winner.value is rule.sure_if)
        conflict = not is_sure and any(statement.value != winner.value for statement in wholes)
        return Finding(winner.value, [winner], winner.doubt or (CONFLICT if conflict else None))

    def _record(self, found: dict[str, Finding]) -> Grounds:
        fields: dict[str, Any] = {}
        factors, evidence, doubts = set(), [], {}
        for ground, (value, statements, doubt) in found.items():
            if doubt:
                doubts[str(ground)] = doubt
            if value is None or (ground in FACTORS and not value):
                continue
            if ground in FACTORS:
                factors.add(ground)
            else:
                fields[ground] = value
            for statement in statements:
                evidence.append(Evidence(str(ground), *self._clean.to_source(statement.start, statement.end)))
        evidence.sort(key=attrgetter("start", "ground"))
        return Grounds(
            **fields, factors=[*filter(factors.__contains__, FACTORS)], evidence=evidence, doubts=doubts
        )


def _keep_best(best: Best, statement: Statement, standing: Standing) -> None:
    held = best.get(statement.ground)
    if not held or standing > held[0]:
        best[statement.ground] = (standing, [statement])
    elif standing == held[0]:
        held[1].append(statement)


def _total(values: Iterable[float]) -> float:
    total = round(float(sum(values)), 6)
    return int(total) if total.is_integer() else total


def _by_kind(drugs: Iterable[Drug]) -> list[Drug]:
    weights: dict[str, list[float]] = {}
    for drug in drugs:
        weights.setdefault(drug.kind, []).extend([] if drug.grams is None else [drug.grams])
    return [Drug(kind, _total(grams) if grams else None) for kind, grams in weights.items()]
