"""The true outcomes on a reference `Doc`, and the training cases that the predictor makes of them."""

from collections.abc import Iterable
from typing import NamedTuple, Self
from weakref import WeakKeyDictionary

from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.judgment import Judgment
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.pipes.annotations import judgment_of, store, stored

GOLD_KEY = "judgment_outcomes"


class Gold(NamedTuple):
    cases: list[Case]
    outcomes: list[Outcome]

    @classmethod
    def joined(cls, parts: Iterable["Gold"]) -> Self:
        whole = cls([], [])
        for cases, outcomes in parts:
            whole.cases.extend(cases)
            whole.outcomes.extend(outcomes)
        return whole


# By the reference Doc, since every epoch asks again.
_golds: WeakKeyDictionary[Doc, dict[bool, Gold]] = WeakKeyDictionary()


def set_outcomes(doc: Doc, outcomes: Iterable[Outcome], whole_judgment: bool = False) -> None:
    """Make `doc` a training reference. `whole_judgment` says that its text was cut from one."""
    outcomes = list(outcomes)
    law = criminal_law(doc.lang_)
    for outcome in outcomes:
        if not set(outcome.charges) <= law.charges().keys():
            raise ValueError(f"an outcome needs charges by their full names, not {outcome.charges!r}")
    _golds.pop(doc, None)
    store(doc, GOLD_KEY, outcomes=[list(outcome) for outcome in outcomes], whole_judgment=whole_judgment)


def outcomes_of(doc: Doc) -> list[Outcome]:
    return [Outcome(*values) for values in stored(doc, GOLD_KEY).get("outcomes", ())]


class Labelled(NamedTuple):
    """What training needs of an example. Its two Docs take some hundred times the memory of its text."""

    judgment: Judgment
    outcomes: list[Outcome]
    whole_judgment: bool
    vocab: Vocab

    @classmethod
    def of(cls, example: Example) -> Self:
        reference = example.reference
        whole_judgment = stored(reference, GOLD_KEY).get("whole_judgment", False)
        return cls(judgment_of(example.predicted), outcomes_of(reference), whole_judgment, reference.vocab)

    def gold(self, apart: bool) -> Gold:
        """`apart` is as for `read_facts`."""
        names = [outcome.defendant for outcome in self.outcomes if outcome.defendant]
        facts = read_facts(self.judgment, names, self.whole_judgment, apart, self.vocab)
        first = next(iter(facts.mentions), None)
        outcomes = self.outcomes if facts.text else []
        return Gold([Case(facts, outcome.defendant or first) for outcome in outcomes], outcomes)


def _gold_of(example: Example, apart: bool) -> Gold:
    golds = _golds.setdefault(example.reference, {})
    if apart not in golds:
        golds[apart] = Labelled.of(example).gold(apart)
    return golds[apart]


def gold_of(examples: Iterable[Example], apart: bool) -> Gold:
    return Gold.joined(_gold_of(example, apart) for example in examples)
