"""From a court's wording of a charge to its full name in the statute."""

import difflib
import re
from functools import cache, lru_cache
from itertools import product

from lawpipes.lang.zh.selective import selective_charges
from lawpipes.lang.zh.statute import charges

LONGEST_WORDING = 60
# Below this length, one wrong character makes another word.
SHORTEST_WITH_SLIP = 4

# What courts add or leave out at will: a remark such as "(attempted)", （未遂）; the closing "crime of", 罪;
# list commas; the particle 的; and the square brackets of CAIL2018.
_OPTIONAL = re.compile(r"[（(][^）)]{2,8}[）)]|罪(?=(?:[（(][^）)]{2,8}[）)])?\s*$)|[、，,的\[\]\s]")
# "Border" is 国（边）境 in the law, and 国境, 边境 or 国边境 in judgments.
_BORDER = re.compile("(?:国[（(]?边[）)]?|边)境")
# "For export rebates", "for tax credits": an invoice's two purposes are named alone or together.
_INVOICE_PURPOSE = re.compile("用于(?:骗取出口退税|抵扣税款){1,2}")
ILLEGALLY = "非法"


def _key(wording: str) -> str:
    plain = _OPTIONAL.sub("", wording).replace("账", "帐")  # two spellings of "account"
    return _INVOICE_PURPOSE.sub("用于", _BORDER.sub("国境", plain))


@cache
def _names_by_key() -> dict[str, str]:
    return {_key(name): name for name in charges()}


def named_parts(wording: str, name: str) -> list[list[str]] | None:
    """The parts of the selective charge `name` that the wording names, or None if it words another."""
    rest, named = _key(wording), []
    for parts, _ in selective_charges()[name]:
        # Longest first, since one part may begin another: 犯罪所得 and 犯罪所得收益.
        unused = sorted(parts, key=len, reverse=True)
        while part := next((part for part in unused if rest.startswith(_part_key(part))), None):
            unused.remove(part)
            rest = rest.removeprefix(_part_key(part))
        if len(unused) == len(parts):
            return None
        named.append([part for part in parts if part not in unused])
    return None if rest else named


@cache
def _part_key(part: str) -> str:
    return _key(part + "。")[:-1]  # the stop keeps the 罪 of 间谍犯罪


@lru_cache(maxsize=4096)
def full_name(wording: str, *, slips: bool = False) -> str | None:
    """The name in `statute.charges()` of the charge so worded, or None.

    With `slips`, a typing error is forgiven where only one charge can be meant: 寻衅肇事 for 寻衅滋事.
    So is a missing "illegally".
    """
    key = _key(wording) if len(wording) <= LONGEST_WORDING else ""
    if not key:
        return None
    name = _names_by_key().get(key) or next((n for n in selective_charges() if named_parts(wording, n)), None)
    if name or not slips or len(key) < SHORTEST_WITH_SLIP:
        return name
    meant = {name for known, name in _common_wordings().items() if _one_slip_apart(key, known)}
    return meant.pop() if len(meant) == 1 else full_name(ILLEGALLY + key)


@cache
def _common_wordings() -> dict[str, str]:
    """Every full name, and every wording with one part or all parts of each slot."""
    wordings: dict[str, str] = {}
    for name, slots in reversed(selective_charges().items()):
        choices = product(*({*parts, "".join(parts)} for parts, _ in slots))
        wordings |= {_key("".join(choice)): name for choice in choices}
    return wordings | _names_by_key()


def _one_slip_apart(written: str, known: str) -> bool:
    """Whether one character is wrong, missing or extra, or two are extra in a long name: 非法侵入他人住宅."""
    if len(known) < SHORTEST_WITH_SLIP or not -1 <= len(written) - len(known) <= 2:
        return False
    start = _shared_start(written, known)
    end = _shared_start(written[start:][::-1], known[start:][::-1])
    added, dropped = len(written) - start - end, len(known) - start - end
    return max(added, dropped) == 1 or (added == 2 and not dropped and len(known) > SHORTEST_WITH_SLIP + 1)


def _shared_start(a: str, b: str) -> int:
    return next((n for n, (x, y) in enumerate(zip(a, b, strict=False)) if x != y), min(len(a), len(b)))


def nearest(wording: str, count: int = 3) -> list[str]:
    """The full names that look most like an unknown one, best first. Empty if none shares a character."""
    wordings = _common_wordings()
    close = difflib.get_close_matches(_key(wording[:LONGEST_WORDING]), wordings, n=10 * count, cutoff=0.1)
    return list(dict.fromkeys(wordings[key] for key in close))[:count]
