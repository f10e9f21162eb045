"""What the n-gram encoder's first models make of each defendant, alone and beside the others."""

from itertools import pairwise
from typing import Any

import numpy as np

from lawpipes.ml.arrays import Floats
from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.defendant_view import ALONE, standing, tellings_of
from lawpipes.ml.prediction.experts import Experts
from lawpipes.ml.prediction.hashing import Bags, Hashed

# The clause network's last outputs: two estimates of the term, and whether the defendants' charges differ
FIGURES = 3


class Opinions:
    """Each array has a row for each defendant. Most have a column for each label."""

    def __init__(self, hashed: Hashed, experts: Experts, position: bool) -> None:
        many = hashed.rows
        everyone: list[list[Any]] = [[*facts.mentions][: None if position else 1] or [None] for facts in many]
        cases = [Case(facts, name) for facts, names in zip(many, everyone, strict=True) for name in names]
        self.rows = {(case.facts, case.defendant): row for row, case in enumerate(cases)}
        counts = np.array([len(names) for names in everyone])
        self.texts = np.arange(len(many)).repeat(counts)
        bounds = [0, *counts.cumsum().tolist()]
        self.firsts = dict(zip(many, bounds, strict=False))
        # The rows of each set of facts that has several defendants
        self.groups = [slice(start, end) for start, end in pairwise(bounds) if end - start > 1]

        bags = hashed.bags
        self.facts = experts.of_facts(bags)[self.texts]
        self.terms = experts.term.apply(bags, counted=False)[self.texts]
        self.defendant, self.own, self.own_lead, self.contrast = np.zeros((4, *self.facts.shape), np.float32)
        self.places = np.zeros((len(cases), len(ALONE)), dtype=np.float32)

        several, read = counts[self.texts] > 1, []
        self.closeness: list[Floats] = []
        for part, tellings in tellings_of(cases, hashed, position):
            views = tellings.views()
            self.closeness += [views.closeness[start:end] for start, end in pairwise(views.cases.tolist())]
            if experts.clauses:
                read.append(experts.clauses.apply(views))
            if len(rows := several[part].nonzero()[0]):
                self._read_own(part.start + rows, views.bags(several[part]).take(rows), experts)
        outputs = np.concatenate(read) if read else None
        self.clauses: Any = None if outputs is None else outputs[:, :-FIGURES]
        self.figures: Any = None if outputs is None else outputs[:, -FIGURES:]

        if self.groups:
            self.places[several] = [standing(case) for group in self.groups for case in cases[group]]
            shared = experts.shared.apply(bags.take((counts > 1).nonzero()[0]))
            for group, scores in zip(self.groups, shared, strict=True):
                self.defendant[group] = scores + self.own[group]
                self.own_lead[group] = self.own[group] - _of_others(self.own[group])
                self.contrast[group] -= self.contrast[group].mean(axis=0)

    def _read_own(self, rows: Any, own: Bags, experts: Experts) -> None:
        self.terms[rows] += experts.own_term.apply(own)
        self.own[rows] = experts.own.apply(own)
        if experts.contrast:
            self.contrast[rows] = experts.contrast.apply(own)

    def row_of(self, case: Case) -> int:
        return self.rows.get((case.facts, case.defendant), self.firsts[case.facts])

    def of_others(self, values: Floats) -> Floats:
        """The mean over each one's co-defendants. A sole defendant keeps their own values."""
        means = values.copy()
        for group in self.groups:
            means[group] = _of_others(values[group])
        return means

    def of_partners(self, values: Floats) -> tuple[Floats, Floats]:
        """That mean, weighted by the clauses shared with each of them; and the most shared with any."""
        means, bond = values.copy(), np.zeros(len(values), dtype=np.float32)
        for group in self.groups:
            closeness = np.array(self.closeness[group]) + 1e-3
            closeness /= np.linalg.norm(closeness, axis=1, keepdims=True)
            shared = closeness @ closeness.T * (1 - np.eye(len(closeness)))
            weights = shared**4
            means[group] = weights @ values[group] / weights.sum(axis=1, keepdims=True)
            bond[group] = shared.max(axis=1)
        return means, bond


def _of_others(values: Floats) -> Floats:
    return (values.sum(axis=0) - values) / (len(values) - 1)
