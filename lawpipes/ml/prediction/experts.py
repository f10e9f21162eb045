"""The n-gram encoder's first models: of the facts' charges, of each defendant's, and of the term."""

import zlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from lawpipes.ml.arrays import Arrays, Floats
from lawpipes.ml.prediction.cases import Case, Facts
from lawpipes.ml.prediction.clause_network import ClauseNetwork
from lawpipes.ml.prediction.defendant_view import tellings_of
from lawpipes.ml.prediction.hashing import Bags, Hashed
from lawpipes.ml.prediction.hidden_layer import fit_hidden_layer, hidden_scores
from lawpipes.ml.prediction.labels import Targets
from lawpipes.ml.prediction.linear import (
    Selection,
    Table,
    commonest,
    fit_ridges,
    fit_softmax,
    fit_svms,
    most_telling,
)

if TYPE_CHECKING:
    from scipy.sparse import csr_array

# Life and death count as this in the regressions.
LONGEST_MONTHS = 300
TABLES = ("facts", "shared", "own", "term", "own_term")
PLAIN = ("output", "by_kind")
CONTRAST_PENALTY = 0.5
# Counts are scaled to this many cases of each kind.
KINDS, CASES_OF_KIND = 4, 5000


class Settings(NamedTuple):
    ngrams: int
    term_ngrams: int
    cost: float
    penalty: float
    folds: int


def kind_of(facts: Facts, position: bool) -> int:
    """Groups commit other crimes than sole offenders do, and each kind of corpus has its own mix."""
    return 2 * (position and len(facts.mentions) > 1) + facts.whole_judgment


@dataclass(frozen=True)
class Experts:
    facts: Table  # was anyone convicted of this charge or wording? Then the sums into a hidden layer.
    shared: Table  # was this defendant? The part of that score which all defendants share ...
    own: Table  # ... and the part that comes from this one's clauses
    term: Table
    own_term: Table
    output: Floats | None  # from that hidden layer to the charges
    # A pipeline trained with 0.1.0 has none of these.
    contrast: Table | None = None  # what sets a defendant's charges apart from those of the others
    clauses: ClauseNetwork | None = None
    by_kind: Floats | None = None  # how common each label is in each `kind_of` facts

    def of_facts(self, bags: Bags) -> Floats:
        scores = self.facts.apply(bags)
        if self.output is None:
            return scores
        width, charges = self.output.shape
        scores[:, :charges] += hidden_scores(scores[:, -width:], self.output)
        return scores[:, :-width]

    def to_arrays(self) -> Arrays:
        arrays: Arrays = {name: found for name in PLAIN if (found := getattr(self, name)) is not None}
        for name in (*TABLES, "contrast", "clauses"):
            if part := getattr(self, name):
                arrays |= part.to_arrays(name)
        return arrays

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> "Experts":
        parts: dict[str, Any] = {name: Table.from_arrays(arrays, name) for name in TABLES}
        if "clauses.output" in arrays:
            parts["contrast"] = Table.from_arrays(arrays, "contrast")
            parts["clauses"] = ClauseNetwork.from_arrays(arrays, "clauses")
        parts |= {name: arrays.get(name) for name in PLAIN}
        return cls(**parts)


class ExpertTrainer:
    """Fits the models to all the cases, or to all but one fold of them."""

    def __init__(self, cases: Sequence[Case], targets: Targets, settings: Settings, position: bool) -> None:
        from scipy.sparse import vstack

        self.settings = settings
        numbers = {facts: n for n, facts in enumerate(dict.fromkeys(case.facts for case in cases))}
        self.texts = np.array([numbers[case.facts] for case in cases])
        # By the text, so that neither a co-defendant nor a duplicate gives a held-out case away.
        self.folds = np.array([fold_of(case.facts, settings.folds) for case in cases])
        self.several = np.array([position and len(case.facts.mentions) > 1 for case in cases])
        self.kinds = np.array([kind_of(case.facts, position) for case in cases])
        self.truths = np.hstack([targets.charges, targets.wordings])
        self.known = np.hstack([np.ones_like(targets.charges), targets.wordings_known])
        self.has_term = ~np.isnan(targets.months)
        self.terms = _term_targets(targets, self.has_term)

        # The statute's definition and the bare name are two more examples of each charge.
        defined = [
            (number, text)
            for number, name in enumerate(targets.labels.charges)
            for text in dict.fromkeys([name, name + targets.definitions.get(name, "")])
        ]
        self.defined = np.eye(self.truths.shape[1], dtype=np.float32)[[number for number, _ in defined]]
        self.is_charge = np.arange(self.truths.shape[1]) < len(targets.labels.charges)
        definitions = [replace(cases[0].facts, text=text) for _, text in defined]
        hashed = Hashed.of((*numbers, *definitions))
        self.wholes = hashed.bags.matrix()
        parts = [(part, tellings.views()) for part, tellings in tellings_of(cases, hashed, position)]
        self.views = [views for _, views in parts]
        self.owns = vstack([views.bags(self.several[part]).matrix() for part, views in parts], format="csr")
        # How many labelled defendants each one's facts have
        self.company = np.bincount(self.texts)[self.texts]
        self.contrasts = self._apart(self.truths * self.known) * self.known
        self.stands_apart = self.contrasts[:, self.is_charge].any(axis=1)

    def fit(self, held_out: int | None = None) -> Experts:
        used = self.folds != held_out
        bags, truths, known = self._by_text(used)
        facts, output = self._fit_facts(bags, truths, known)
        shared, own = self._fit_defendants(used & self.several)
        term, own_term = self._fit_term(used & self.has_term)
        contrast, clauses = self._fit_contrast(used & self.several), self._fit_clauses(used, bags, truths)
        of_kinds = [self.truths[used & (self.kinds == kind)] for kind in range(KINDS)]
        by_kind: Any = (
            np.log1p([CASES_OF_KIND * rows.sum(axis=0) / max(1, len(rows)) for rows in of_kinds]) / 4
        )
        return Experts(facts, shared, own, term, own_term, output, contrast, clauses, by_kind)

    def _apart(self, rows: Any) -> Any:
        """Each case's row less the mean over the defendants of its facts."""
        from scipy.sparse import csr_array

        members = csr_array(
            (np.ones(len(self.texts), dtype=np.float32), (self.texts, range(len(self.texts))))
        )
        company = self.company[:, None].astype(np.float32)
        return (rows * company - members.T @ (members @ rows)) * (1 / company)

    def _fit_labels(self, features: "csr_array", truths: Floats, known: Floats) -> Floats:
        # The two kinds of model err differently, and their sum costs no more to apply than one.
        weights = fit_svms(features, truths, known, self.settings.cost)
        weights[:, self.is_charge] += fit_softmax(features, truths[:, self.is_charge])
        return weights

    def _by_text(self, used: np.ndarray) -> tuple["csr_array", Floats, Floats]:
        """The bags of the facts and of the definitions, their labels, and which of those are known."""
        texts, rows = np.unique(self.texts[used], return_inverse=True)
        truths, known = np.zeros((2, len(texts), self.truths.shape[1]), dtype=np.float32)
        np.maximum.at(truths, rows, self.truths[used])
        np.maximum.at(known, rows, self.known[used])
        truths = np.vstack([truths, self.defined])
        known = np.vstack([known, np.broadcast_to(self.is_charge, self.defined.shape)])
        return self.wholes[np.r_[texts, self.texts.max() + 1 : self.wholes.shape[0]]], truths, known

    def _fit_facts(self, bags: "csr_array", truths: Floats, known: Floats) -> tuple[Table, Floats]:
        selection = most_telling(bags, truths, self.settings.ngrams, rarity=0.7, emphasis=0.6)
        features = selection.matrix(bags)
        hidden, output = fit_hidden_layer(features, truths[:, self.is_charge])
        return Table.of(*selection, np.hstack([self._fit_labels(features, truths, known), hidden])), output

    def _fit_defendants(self, used: np.ndarray) -> list[Table]:
        truths = self.truths[used]
        select = partial(_role_words, truths=truths, count=self.settings.ngrams * 2 // 3)
        views = [(self.wholes[self.texts[used]], 0.9), (self.owns[used], 1)]
        fit = partial(self._fit_labels, truths=truths, known=self.known[used])
        return _fit_together([(bags, select(bags), scale) for bags, scale in views], fit)

    def _fit_contrast(self, used: np.ndarray) -> Table:
        """Co-defendants share the story, so what differs between their clauses tells their roles."""
        selection = _role_words(self.owns[used], self.truths[used], self.settings.ngrams // 2)
        differing = used & self.contrasts.any(axis=1)
        features = self._apart(selection.matrix(self.owns)).tocsr()[differing]
        return Table.of(*selection, fit_ridges(features, self.contrasts[differing], CONTRAST_PENALTY))

    def _fit_clauses(self, used: np.ndarray, bags: "csr_array", truths: Floats) -> ClauseNetwork:
        several, count = used & self.several, self.settings.ngrams
        selection = most_telling(bags, truths, count * 3 // 4, rarity=0.6, emphasis=0.3)
        selection |= _role_words(self.owns[several], self.truths[several], count // 4)
        terms = np.where(self.has_term[:, None], self.terms[:, :2], np.nan)
        figures = np.column_stack([terms, np.where(self.company > 1, self.stands_apart, np.nan)])
        weights = (used / np.sqrt(self.company)).astype(np.float32)
        charges = self.truths[:, self.is_charge]
        return ClauseNetwork.fit(self.views, selection, charges, figures.astype(np.float32), weights)

    def _fit_term(self, used: np.ndarray) -> list[Table]:
        views = [(self.wholes[self.texts[used]].sign(), 1), (self.owns[used], 0.7)]
        fit = partial(fit_ridges, targets=self.terms[used], penalty=self.settings.penalty)
        count = self.settings.term_ngrams
        return _fit_together([(bags, commonest(bags, count), scale) for bags, scale in views], fit)


def _role_words(bags: "csr_array", truths: Floats, count: int) -> Selection:
    """Roles are told in plain words that many charges share, so this selection is a mild one."""
    return most_telling(bags, truths, count, rarity=0.3, emphasis=0.4)


def fold_of(facts: Facts, folds: int) -> int:
    return zlib.crc32(facts.text.encode(errors="replace")) % folds


def _fit_together(
    views: Sequence[tuple["csr_array", Selection, float]], fit: Callable[["csr_array"], Floats]
) -> list[Table]:
    """One model over several views of the same cases, each at its own scale, as a table for each view."""
    from scipy.sparse import hstack

    weights = fit(hstack([selection.matrix(bags) * scale for bags, selection, scale in views], format="csr"))
    parts = np.split(weights, np.cumsum([len(selection.buckets) for _, selection, _ in views])[:-1])
    return [
        Table.of(*selection, part * scale) for (_, selection, scale), part in zip(views, parts, strict=True)
    ]


def _term_targets(targets: Targets, has_term: np.ndarray) -> Floats:
    """The months' log; that less the charges' usual; each class's threshold; the fine's log; suspension."""
    logs = np.log1p(np.nan_to_num(targets.months).clip(max=LONGEST_MONTHS))
    count = max(1, has_term.sum())
    logs -= logs[has_term].sum() / count
    charges = targets.charges * has_term[:, None]
    usual = logs @ charges / (charges.sum(axis=0) + 2)
    beyond_usual = logs - charges @ usual / charges.sum(axis=1).clip(min=1)
    columns = np.column_stack([logs, beyond_usual, targets.terms.cumsum(axis=1)[:, :-1]])
    columns -= columns[has_term].sum(axis=0) / count
    others = np.column_stack([np.log(np.where(targets.fines > 0, targets.fines, np.nan)), targets.suspended])
    others -= np.nansum(others, axis=0) / np.isfinite(others).sum(axis=0).clip(min=1)
    return np.column_stack([columns, others]).astype(np.float32)
