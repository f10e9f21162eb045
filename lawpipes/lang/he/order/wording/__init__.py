"""How Israeli courts word their orders. A verb's [ית] is "he shall" or "she shall"."""

import re

START = r"(?<![א-ת])"
END = r"(?![א-ת])"
WE = "(?:אני|הנני|הריני|אנו|אנחנו|הננו|הרינו)"  # or "I"
THE_DEFENDANT = "הנאשמ?[םת]"


def any_of(*patterns: str) -> str:
    return f"(?:{'|'.join(patterns)})"


def word(*patterns: str) -> str:
    """Any of them at the start of a word, perhaps after "and" or "that"."""
    return f"{START}[וש]?{any_of(*patterns)}"


def cue(*patterns: str) -> re.Pattern[str]:
    return re.compile(any_of(*patterns))


def before(*patterns: str) -> re.Pattern[str]:
    """For `search` in the words just before a quantity."""
    return re.compile(rf"{START}{any_of(*patterns)}[ ,:(-]{{0,4}}(?:[ולבכה] ?-? ?)?$")


def after(*patterns: str) -> re.Pattern[str]:
    """For `match` in the words just after a quantity."""
    return re.compile(rf"[ ,)-]{{0,4}}{any_of(*patterns)}")
