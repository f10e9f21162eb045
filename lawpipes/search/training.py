"""Fits a legal system's `Weights` on its judgments, which the rules label."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MultiLabelBinarizer

from lawpipes.ml.arrays import Arrays
from lawpipes.search.profile import TERM_BITS, Profile
from lawpipes.search.weights import MARK_BITS, MARK_VALUE, Weights, hashed_marks

FEWEST_JUDGMENTS = 5  # rarer terms are mostly names
SMOOTHING = 20  # in offences
UNKNOWN_SHARE = 0.5  # of a rare term's importance; an unknown one is a name, or an offence not seen
FEWEST_TERMS = 1_000  # of imprisonment, to fit the gravity on
PENALTY = 1.0


class Case(NamedTuple):
    profile: Profile
    months: list[float | None]  # each party's; None where it is in doubt


def fit(cases: Sequence[Case], excerpts: Sequence[Case] = ()) -> Arrays:
    """`excerpts` are openings of the same cases, so that the gravity holds for short queries too."""
    terms = _matrix([(case.profile.terms, 1) for case in cases], TERM_BITS)
    counts = np.asarray(terms.sum(axis=0))[0]
    known = np.flatnonzero(counts >= FEWEST_JUDGMENTS)
    importance = np.log((len(cases) + 1) / counts[known]) * np.sqrt(_divergence(terms[:, known], cases))
    rare = importance[counts[known] < 2 * FEWEST_JUDGMENTS]
    arrays: Arrays = {
        "steps": np.diff(known, prepend=0).astype(np.uint32),
        "importance": importance.astype(np.float16),
        "unknown": np.array(UNKNOWN_SHARE * np.median(rare) if len(rare) else 1),
    }
    if sum(months is not None for case in cases for months in case.months) >= FEWEST_TERMS:
        arrays |= _gravity([*cases, *excerpts], Weights(arrays), known)
    return arrays


def _divergence(terms: sparse.csr_matrix, cases: Sequence[Case]) -> Any:
    """How far the offences of the cases with each term are from those of all cases (Kullback-Leibler)."""
    named = [{name for party in case.profile.parties for name in party.offences} for case in cases]
    offences = MultiLabelBinarizer(sparse_output=True).fit_transform(named)
    usual = np.asarray(offences.sum(axis=0))[0] / offences.sum()
    shares = (terms.T @ offences).toarray() + SMOOTHING * usual
    shares /= shares.sum(axis=1, keepdims=True)
    return (shares * np.log(shares / usual)).sum(axis=1).clip(0)


def _gravity(cases: Sequence[Case], weights: Weights, known: Any) -> Arrays:
    rows = [
        (case.profile, party, months)
        for case in cases
        for party, months in zip(case.profile.parties, case.months, strict=False)
        if months is not None
    ]
    words = _matrix([(profile.terms, weights.unit(profile.terms)) for profile, _, _ in rows], TERM_BITS)
    marks = _matrix([(hashed_marks(profile, party), MARK_VALUE) for profile, party, _ in rows], MARK_BITS)
    model = Ridge(PENALTY).fit(sparse.hstack([words[:, known], marks]), np.sqrt([row[2] for row in rows]))
    of_terms, of_marks = np.split(model.coef_.astype(np.float16), [len(known)])
    return {"term_gravity": of_terms, "mark_gravity": of_marks, "intercept": np.array(model.intercept_)}


def _matrix(rows: Sequence[tuple[Any, Any]], bits: int) -> sparse.csr_matrix:
    """From each row's columns, and their values or one value for all."""
    values = np.concatenate([np.broadcast_to(value, len(columns)) for columns, value in rows], dtype=float)
    starts = np.cumsum([0, *(len(columns) for columns, _ in rows)])
    columns = np.concatenate([columns for columns, _ in rows])
    return sparse.csr_matrix((values, columns, starts), (len(rows), 1 << bits))
