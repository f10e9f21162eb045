"""Fits a legal system's `Weights` on its judgments, which the rules label."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from scipy import sparse
from sklearn.linear_model import Ridge
from sklearn.preprocessing import MultiLabelBinarizer

from lawpipes.lang.facts import FactReader
from lawpipes.ml.arrays import Arrays
from lawpipes.search.gravity import (
    MARK_BITS,
    MARK_VALUE,
    PHRASE_BITS,
    hashed_marks,
    phrases_of,
    weighted_phrases,
)
from lawpipes.search.profile import TERM_BITS, Profile, offence_weights
from lawpipes.search.weights import offence_hash

FEWEST_JUDGMENTS = 5  # rarer terms are mostly names
SMOOTHING = 20  # in offences
UNKNOWN_SHARE = 0.5  # of a rare term's importance; an unknown one is a name, or an offence not seen
FEWEST_TERMS = 200  # of imprisonment, to fit the gravity on
PENALTY = 1.0


class Case(NamedTuple):
    profile: Profile
    months: list[float | None]  # each party's; None where it is in doubt


def fit(reader: FactReader, cases: Sequence[Case], excerpts: Sequence[Case] = ()) -> Arrays:
    """`excerpts` are openings and summaries of cases, so that the gravity holds for short queries too."""
    terms = _matrix([(case.profile.terms, 1) for case in cases], 1 << TERM_BITS)
    counts = np.asarray(terms.sum(axis=0))[0]
    known = np.flatnonzero(counts >= FEWEST_JUDGMENTS)
    importance = np.log((len(cases) + 1) / counts[known]) * np.sqrt(_divergence(terms[:, known], cases))
    rare = importance[counts[known] < 2 * FEWEST_JUDGMENTS]
    arrays: Arrays = {
        "steps": np.diff(known, prepend=0).astype(np.uint32),
        "importance": importance.astype(np.float16),
        "unknown": np.array(UNKNOWN_SHARE * np.median(rare) if len(rare) else 1),
        **_offence_shares(cases),
    }
    if sum(months is not None for case in cases for months in case.months) >= FEWEST_TERMS:
        arrays |= _gravity(reader, cases, excerpts)
    return arrays


def _offence_shares(cases: Sequence[Case]) -> Arrays:
    counts = Counter(name for case in cases for name in offence_weights(case.profile.parties))
    common = {offence_hash(name): count for name, count in counts.items() if count >= FEWEST_JUDGMENTS}
    return {
        "offences": np.array(list(common), np.uint32),
        "offence_shares": (np.array(list(common.values())) / len(cases)).astype(np.float16),
    }


def _divergence(terms: sparse.csr_matrix, cases: Sequence[Case]) -> Any:
    """How far the offences of the cases with each term are from those of all cases (Kullback-Leibler)."""
    named = [{name for party in case.profile.parties for name in party.offences} for case in cases]
    offences = MultiLabelBinarizer(sparse_output=True).fit_transform(named)
    usual = np.asarray(offences.sum(axis=0))[0] / offences.sum()
    shares = (terms.T @ offences).toarray() + SMOOTHING * usual
    shares /= shares.sum(axis=1, keepdims=True)
    return (shares * np.log(shares / usual)).sum(axis=1).clip(0)


def _gravity(reader: FactReader, cases: Sequence[Case], excerpts: Sequence[Case]) -> Arrays:
    counts = np.bincount(np.concatenate([np.unique(phrases_of(case.profile.account)) for case in cases]))
    known = np.flatnonzero(counts >= FEWEST_JUDGMENTS)
    rarity = np.zeros(1 << PHRASE_BITS, np.float16)
    rarity[known] = 1 + np.log(len(cases) / counts[known])
    rows = []
    for profile, terms in (*cases, *excerpts):
        phrases = weighted_phrases(profile.account, rarity)
        parties = zip(hashed_marks(reader, profile), terms, strict=False)
        # The words tell of all the defendants, so a case counts once however many it has.
        rows += [
            (phrases, (sorted(marks), MARK_VALUE), term, 1 / len(terms))
            for marks, term in parties
            if term is not None
        ]
    words, marks, months, shares = zip(*rows, strict=True)
    features = sparse.hstack([_matrix(words, 1 << PHRASE_BITS)[:, known], _matrix(marks, 1 << MARK_BITS)])
    model = Ridge(PENALTY).fit(features, np.sqrt(months), np.array(shares))
    of_phrases, of_marks = np.split(model.coef_.astype(np.float16), [len(known)])
    return {
        "phrase_steps": np.diff(known, prepend=0).astype(np.uint32),
        "phrase_rarity": rarity[known],
        "phrase_gravity": of_phrases,
        "mark_gravity": of_marks,
        "intercept": np.array(model.intercept_),
    }


def _matrix(rows: Sequence[tuple[Any, Any]], width: int) -> sparse.csr_matrix:
    """From each row's columns, and their values or one value for all."""
    values = np.concatenate([np.broadcast_to(value, len(columns)) for columns, value in rows], dtype=float)
    starts = np.cumsum([0, *(len(columns) for columns, _ in rows)])
    columns = np.concatenate([columns for columns, _ in rows])
    return sparse.csr_matrix((values, columns, starts), (len(rows), width))
