"""Find the sentences that a written summary was drawn from."""

from collections.abc import Iterable, Sequence

from lawpipes.lang.summary import Candidates
from lawpipes.text.shingles import shingles

# How much of a point its first sentence must hold, and each further one.
MIN_SHARE_FIRST = 0.35
MIN_SHARE_MORE = 0.15
MAX_SENTENCES_A_POINT = 3
MAX_POINTS = 50


def court_rows(candidates: Candidates) -> list[int]:
    """The sentences that the court's markers point to, or else those that its headnote repeats."""
    return candidates.marked or aligned_rows(candidates.headnote, candidates)


def aligned_rows(points: Sequence[str], candidates: Candidates) -> list[int]:
    """The court's own sentences that cover each point of a summary, chosen greedily.

    A point that is mostly in other words than the judgment's has no sentence.
    """
    if not points:
        return []
    rows = zip(candidates.wordings, candidates.roles, candidates.in_opinion, strict=True)
    held = [set() if role or in_opinion else shingles(wording) for wording, role, in_opinion in rows]
    return sorted({row for point in points[:MAX_POINTS] for row in _cover(shingles(point), held)})


def _cover(point: set[str], sentences: Sequence[set[str]]) -> Iterable[int]:
    if not point or not sentences:
        return
    uncovered, min_share = set(point), MIN_SHARE_FIRST

    def fit(index: int) -> tuple[float, int]:
        """An F-score that favours recall. The court below is quoted first, so a tie goes to the later."""
        return len(uncovered & sentences[index]) / (4 * len(point) + len(sentences[index])), index

    for _ in range(MAX_SENTENCES_A_POINT):
        best = max(range(len(sentences)), key=fit)
        if len(uncovered & sentences[best]) < min_share * len(point):
            return
        yield best
        uncovered -= sentences[best]
        min_share = MIN_SHARE_MORE
