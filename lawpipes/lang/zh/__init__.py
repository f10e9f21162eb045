"""Judgments of the People's Republic of China."""

from lawpipes.lang.scripts import HAN, share


def script_share(letters: str) -> float:
    return share(HAN, letters)
