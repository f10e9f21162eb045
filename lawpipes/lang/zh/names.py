"""Known names in running text."""

from collections.abc import Collection

LONGEST_COMPANY_NAME = 30


def names_in(words: str, names: Collection[str]) -> tuple[str, ...]:
    """The longest name at each place, since one anonymised name may begin another: 张某 and 张某甲."""
    found = []
    start = 0
    while start < len(words):
        ends = range(min(len(words), start + LONGEST_COMPANY_NAME), start + 1, -1)
        name = next((words[start:end] for end in ends if words[start:end] in names), "")
        found += [name] if name else []
        start += len(name) or 1
    return tuple(dict.fromkeys(found))
