"""Israeli judgments."""

from lawpipes.lang.scripts import HEBREW, share


def script_share(letters: str) -> float:
    return share(HEBREW, letters)
