"""Israeli judgments."""

from lawpipes.text.scripts import HEBREW, share


def script_share(letters: str) -> float:
    return share(HEBREW, letters)
