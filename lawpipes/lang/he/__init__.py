"""Israeli judgments."""

from lawpipes.text.scripts import HEBREW, share

HALLMARKS = ["הנאשם"]  # "the defendant"


def script_share(letters: str) -> float:
    return share(HEBREW, letters)
