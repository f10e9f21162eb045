"""A keyword filter, and then a scorer that gives each sentence its role. It runs on NumPy alone."""

import zlib
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from lawpipes import TRAINED
from lawpipes.lang import tally
from lawpipes.lang.cues import IMPOSING, Role, cues_of
from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.lang.second_reader import Scored
from lawpipes.ml.arrays import Arrays, arrays_from_bytes
from lawpipes.ml.roles.features import CONTEXT_SETS, FIRST_CONTEXT_SETS, KeywordSentences, find_candidates
from lawpipes.ml.roles.models import SCORERS
from lawpipes.ml.threads import one_thread
from lawpipes.records import Kind

ROLES = tuple(Role)
# The scorers' classes are the roles, and one more for the sentence that states the first defendant's term.
TERM = "term"
CLASSES = (TERM, *(role.value for role in ROLES))
THRESHOLD = 0.5
# The role of a sentence that holds evidence of several kinds is the one listed first.
ROLE_OF_KINDS = (
    (Role.ACTUAL, {*tally.TERMS, Kind.ACTIVATED, Kind.TOTAL, Kind.SERVED_PART}),
    (Role.SUSPENDED, {Kind.SUSPENDED, Kind.SUSPENSION}),
    (Role.FINE, {Kind.FINE}),
    (Role.ANCILLARY, set(Kind)),
)


class GoldSentence(NamedTuple):
    """`label` is one of `CLASSES`; the offsets are into the source text."""

    start: int
    end: int
    label: str
    weight: float = 1


LabelledText = tuple[Judgment, Sequence[GoldSentence]]


class RoleClassifier:
    """A sentence whose score reaches `threshold` gets its likeliest imposing role."""

    def __init__(self, lang: str, weights: Arrays, threshold: float = THRESHOLD) -> None:
        self.cues, self.weights, self.threshold = cues_of(lang), weights, threshold
        self.identity: Hashable = (
            threshold,
            *(zlib.crc32(weights[name].tobytes()) for name in sorted(weights)),
        )

    def read(self, judgment: Judgment) -> list[Scored]:
        candidates = find_candidates(judgment, self.cues)
        if not candidates.extents:
            return []
        # Weights from 0.1.0 have the rules' sections here, and were trained to do without them too.
        known = int(self.weights.get("context_sets", FIRST_CONTEXT_SETS))
        candidates.context[:, known * len(self.cues.bits) :] = 0
        table = np.zeros((len(candidates.extents), len(CLASSES)))
        scorer = SCORERS[str(self.weights["method"])]
        with one_thread():
            table[:, self.weights["classes"]] = scorer.probabilities(self.weights, candidates)
        term, roles = table[:, 0], table[:, 1:]
        roles[:, 0] += term
        imposing, mentioning = roles[:, : len(IMPOSING)], roles[:, len(IMPOSING) :]
        scores = imposing.sum(axis=1)
        chosen = np.where(scores >= self.threshold, imposing.argmax(1), len(IMPOSING) + mentioning.argmax(1))
        rows = zip(candidates.extents, chosen.tolist(), scores.round(3).tolist(), term.tolist(), strict=True)
        return [Scored(*extent, ROLES[role], score, states_term) for extent, role, score, states_term in rows]


@cache
def shipped_classifier(lang: str) -> RoleClassifier:
    path = TRAINED / lang / "punishment_sentences" / "weights.npz"
    return RoleClassifier(lang, arrays_from_bytes(path.read_bytes()))


def fit_roles(lang: str, method: str, labelled: Iterable[LabelledText]) -> Arrays:
    """Candidates that no gold sentence covers are left out, so a text may be labelled in part."""
    parts = []
    gold: list[GoldSentence] = []
    for judgment, sentences in labelled:
        candidates = find_candidates(judgment, cues_of(lang))
        extents = [judgment.clean.to_source(*extent) for extent in candidates.extents]
        matches = dict(match_gold(extents, sentences))
        parts.append(candidates.select(list(matches)))
        gold += matches.values()
    labels = np.array([CLASSES.index(sentence.label) for sentence in gold])
    if len(set(labels)) < 2:
        raise ValueError("training needs sentences of at least two roles that hold a punishment keyword")
    weights = np.array([sentence.weight for sentence in gold], dtype=np.float32)
    arrays = SCORERS[method].fit(KeywordSentences.joined(parts), labels, weights)
    settings = {"classes": np.unique(labels), "method": method, "context_sets": CONTEXT_SETS}
    return arrays | {name: np.array(value) for name, value in settings.items()}


def role_of(kinds: set[str]) -> Role | None:
    """Of a sentence that holds the evidence of these kinds of item."""
    return next((role for role, of in ROLE_OF_KINDS if kinds & of), None)


def match_gold(extents: Sequence[Extent], gold: Sequence[GoldSentence]) -> Iterator[tuple[int, GoldSentence]]:
    """The index of each extent whose middle lies in a gold sentence, with that sentence."""
    for index, (start, end) in enumerate(extents):
        for sentence in gold:
            if sentence.start <= (start + end) // 2 < sentence.end:
                yield index, sentence
                break
