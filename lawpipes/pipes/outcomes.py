"""The true outcomes on a reference `Doc`, and the training cases that the predictor makes of them."""

from collections.abc import Iterable
from typing import NamedTuple
from weakref import WeakKeyDictionary

from spacy.tokens import Doc
from spacy.training import Example

from lawpipes.lang.criminal_law import criminal_law
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.pipes.annotations import judgment_of, store, stored

GOLD_KEY = "judgment_outcomes"


class Gold(NamedTuple):
    cases: list[Case]
    outcomes: list[Outcome]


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


def _gold_of(example: Example, apart: bool) -> Gold:
    reference = example.reference
    golds = _golds.setdefault(reference, {})
    if apart not in golds:
        outcomes = outcomes_of(reference)
        names = [outcome.defendant for outcome in outcomes if outcome.defendant]
        whole_judgment = stored(reference, GOLD_KEY).get("whole_judgment", False)
        facts = read_facts(judgment_of(example.predicted), names, whole_judgment, apart, reference.vocab)
        first = next(iter(facts.mentions), None)
        outcomes = outcomes if facts.text else []
        golds[apart] = Gold([Case(facts, outcome.defendant or first) for outcome in outcomes], outcomes)
    return golds[apart]


def gold_of(examples: Iterable[Example], apart: bool) -> Gold:
    """`apart` is as for `read_facts`."""
    joined = Gold([], [])
    for example in examples:
        cases, outcomes = _gold_of(example, apart)
        joined.cases.extend(cases)
        joined.outcomes.extend(outcomes)
    return joined
