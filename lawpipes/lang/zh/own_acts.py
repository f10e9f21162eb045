"""Hides the figures that are not a defendant's in this case. Every offset stays as it is."""

import re
from collections.abc import Iterable, Sequence

from lawpipes.lang.judgment import Extent
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.lang.zh.amounts import amounts
from lawpipes.lang.zh.earlier_convictions import earlier_convictions

SENTENCE = re.compile("[^。]+")
# "together with": 伙同; "the two": 二人; "knowing", as of a receiver: 明知
TOGETHER = re.compile("伙同|共同|[合共预]谋|结伙|[二两三四五]名?(?:人|被告)|上述|明知|帮助|参与")
# "together with": 伙同; "on the orders of": 指使, 安排; "hired": 雇
IN_CONCERT = re.compile("伙同|共同|[合共预]谋|[结合]伙|商[议量定]|指[使派]|安排|雇|一起")
# After a name, "'s home", "'s person", "'s car": 的住处, 身上, 驾驶的车
OWN_PLACE = re.compile(
    "的?(?:位于|租?住|居住|暂住|家|身上|人身|随身|所?驾驶|衣|裤|[挎背手]包|房间|卧室|出租)"
)
# "seized", "found in a search": 查获, 搜出
SEIZED = re.compile("[查缴搜起]获|搜查?[出到]|查[出扣]|扣押")
# "serious injury", "death": 重伤, 死亡
GRAVE_HARM = re.compile("重伤|死亡")


def without_earlier_convictions(facts: str) -> str:
    """Their sums, weights and harm are hidden. That there was a conviction is still told."""
    earlier = earlier_convictions(facts)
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


def without_others_drugs(facts: str, accused: Sequence[str]) -> dict[str, str]:
    """The facts without what was seized on another or at his home, for each defendant who loses a figure.

    Those who act in concert answer for each other's.
    """
    if IN_CONCERT.search(facts):
        return {}
    others: dict[str, list[Extent]] = {}
    for sentence in SENTENCE.finditer(facts):
        text = sentence[0]
        if not SEIZED.search(text):
            continue
        named = {name: places for name, places in find_mentions(text, accused).items() if places}
        if len(named) == 1:
            [(owner, places)] = named.items()
            if start := next((end for _, end in places if OWN_PLACE.match(text, end)), None):
                for figure in _figures(facts, [(sentence.start() + start, sentence.end())]):
                    for name in set(accused) - {owner}:
                        others.setdefault(name, []).append(figure)
    return {name: _hidden(facts, figures) for name, figures in others.items()}


def _figures(facts: str, extents: Iterable[Extent]) -> list[Extent]:
    return [(at + start, at + end) for at, until in extents for (start, end), _ in amounts(facts[at:until])]


def _hidden(facts: str, extents: Sequence[Extent]) -> str:
    if not extents:
        return facts
    characters = list(facts)
    for start, end in extents:
        characters[start:end] = "□" * (end - start)
    return "".join(characters)
