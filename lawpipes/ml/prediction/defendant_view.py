"""The facts as they concern one of several defendants: the n-gram encoder's position feature."""

from bisect import bisect_right

import numpy as np

from lawpipes.ml.arrays import Floats
from lawpipes.ml.ngrams import hashed_ngrams
from lawpipes.ml.prediction.cases import BITS, NGRAM_SIZES, Bag, Case

# Private-use characters that stand for the names, so that "hired THIS" differs from "THIS hired".
THIS, OTHER = 0xE000, 0xE001
# How much a clause concerns a defendant who is its first name, or a later one, beside others
LEADING, FOLLOWING = 0.7, 0.35
# A clause that names nobody goes on about the last one's people; less so in a new sentence.
NEW_SENTENCE = 0.3
# The `standing` of a sole defendant
ALONE = np.zeros(5, dtype=np.float32)


def closeness(case: Case) -> Floats:
    """From 0 to 1, how much each character's clause concerns the defendant."""
    facts = case.facts
    starts = facts.clause_starts.tolist()
    named: dict[int, list[bool]] = {}
    for start, name in sorted((start, name) for name, found in facts.mentions.items() for start, _ in found):
        named.setdefault(bisect_right(starts, start) - 1, []).append(name == case.defendant)
    weights, weight = [], 0.0
    for clause, start in enumerate(starts):
        if own := named.get(clause):
            weight = 1 if all(own) else LEADING if own[0] else FOLLOWING * any(own)
        elif facts.text[start - 1 : start] in facts.law.SENTENCE_ENDS:
            weight *= NEW_SENTENCE
        weights.append(weight)
    return np.repeat(np.array(weights, dtype=np.float32), np.diff([*starts, len(facts.text)]))


def defendant_bag(case: Case) -> Bag:
    """The n-grams by their closeness, with each name and its title shrunk to one mark."""
    facts, title = case.facts, case.facts.law.DEFENDANT
    codes, kept = facts.codes.copy(), np.ones(len(facts.codes), dtype=bool)
    for name, found in facts.mentions.items():
        for start, end in found:
            kept[start - len(title) * facts.text.endswith(title, 0, start) : end - 1] = False
            codes[end - 1] = THIS if name == case.defendant else OTHER
    weights = closeness(case)[kept]
    ngrams = hashed_ngrams(codes[kept], NGRAM_SIZES, BITS)
    counts = np.concatenate([weights[: len(found)] for found in ngrams])
    close = counts > 0.01
    buckets, numbers = np.unique(np.concatenate(ngrams)[close], return_inverse=True)
    return Bag(buckets, np.log1p(2 * np.bincount(numbers, counts[close]), dtype=np.float32))


def standing(case: Case) -> list[float]:
    """How many defendants there are, and how early, late and often the facts name this one."""
    others = [
        start for name, found in case.facts.mentions.items() if name != case.defendant for start, _ in found
    ]
    count = len(case.facts.mentions)
    if count < 2:
        return ALONE.tolist()
    first, last = (case.mentions[0][0], case.mentions[-1][0]) if case.mentions else (len(case.facts.text), 0)
    share = (len(case.mentions) + 0.5) / (len(others) / (count - 1) + 0.5)
    before, after = sum(start < first for start in others), sum(start > last for start in others)
    return [1, *np.log([count, share, 1 + before, 1 + after])]
