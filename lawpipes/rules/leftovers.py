"""The account of an order: each quantity and punishment word is used, set aside for a reason, or doubted."""

import re
from collections.abc import Iterable, Mapping

from lawpipes.lang.judgment import Extent

# Overwrites what an item has used, so that offsets stay as they are.
USED = "\x03"
MOST_QUOTED = 3


def overwritten(text: str, extents: Iterable[Extent], mark: str = USED) -> str:
    """`extents` may overlap and come in any order."""
    pieces, position = [], 0
    for start, end in sorted(extents):
        start = max(start, position)
        if end > start:
            pieces += [text[position:start], mark * (end - start)]
            position = end
    return "".join([*pieces, text[position:]])


def leftovers(
    order: str, used: Iterable[Extent], suspect: re.Pattern[str], set_aside: Mapping[str, re.Pattern[str]]
) -> list[str]:
    """The matches of `suspect` that lie neither in a `used` extent nor in a match of `set_aside`.

    `set_aside` is keyed by the reason. Its patterns see `USED` in place of what was used.
    """
    left = overwritten(order, used)
    for pattern in set_aside.values():
        if not suspect.search(left):
            return []
        left = overwritten(left, (match.span() for match in pattern.finditer(left)), "\x04")
    return [match[0] for match in suspect.finditer(left)]


def leftover_doubts(words: Iterable[str]) -> list[str]:
    quoted = list(dict.fromkeys(words))[:MOST_QUOTED]
    return [f"the order has words that were not read: {', '.join(quoted)}"] if quoted else []
