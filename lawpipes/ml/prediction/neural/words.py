"""Chinese facts as words, by character offsets."""

from itertools import chain, pairwise

import rjieba

from lawpipes.lang.judgment import Extent
from lawpipes.ml.prediction.cases import Facts


def words(facts: Facts, sentence: Extent) -> list[Extent]:
    """The words of one sentence. A defendant's name is one word, however the segmenter would cut it."""
    first, last = sentence
    names = {name for name in chain(*facts.mentions.values()) if first <= name[0] and name[1] <= last}
    found = []
    for start, end in pairwise(sorted({first, last, *chain(*names)})):
        if (start, end) in names:
            found.append((start, end))
        else:
            # The segmenter refuses lone surrogates; a question mark keeps the offsets.
            piece = facts.text[start:end].encode(errors="replace").decode()
            found += [(start + a, start + b) for word, a, b in rjieba.tokenize(piece) if not word.isspace()]
    return found
