"""Hides the figures that are not a defendant's in this case. Every offset stays as it is."""

import re
from collections.abc import Iterable, Sequence

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.lang.zh.amounts import amounts
from lawpipes.lang.zh.conduct import asides

SENTENCE = re.compile("[^。]+")
# "together with": 伙同; "the two": 二人; "knowing", as of a receiver: 明知
TOGETHER = re.compile("伙同|共同|[合共预]谋|结伙|[二两三四五]名?(?:人|被告)|上述|明知|帮助|参与")
# "serious injury", "death": 重伤, 死亡
GRAVE_HARM = re.compile("重伤|死亡")


def without_earlier_convictions(facts: str) -> str:
    """Their sums, weights and harm are hidden. That there was a conviction is still told."""
    earlier = asides(facts, with_grounds=False)
    harms = [match.span() for start, end in earlier for match in GRAVE_HARM.finditer(facts, start, end)]
    return _hidden(facts, [*_figures(facts, earlier), *harms])


def separate_accounts(facts: str, accused: Sequence[str]) -> dict[str, str]:
    """The facts without the others' figures, if each defendant acts alone and has a figure; else none."""
    if len(accused) < 2 or TOGETHER.search(facts):
        return {}
    figures: dict[str, list[Extent]] = {name: [] for name in accused}
    for sentence in SENTENCE.finditer(facts):
        named = [name for name, places in find_mentions(sentence[0], accused).items() if places]
        found = _figures(facts, [sentence.span()])
        if len(named) > 1 or (found and not named):
            return {}
        if named:
            figures[named[0]] += found
    if not all(figures.values()):
        return {}
    return {
        name: _hidden(facts, [extent for other in accused if other != name for extent in figures[other]])
        for name in accused
    }


def _figures(facts: str, extents: Iterable[Extent]) -> list[Extent]:
    return [(at + start, at + end) for at, until in extents for (start, end), _ in amounts(facts[at:until])]


def _hidden(facts: str, extents: Sequence[Extent]) -> str:
    if not extents:
        return facts
    characters = list(facts)
    for start, end in extents:
        characters[start:end] = "□" * (end - start)
    return "".join(characters)
