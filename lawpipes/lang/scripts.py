"""How much of a run of letters is in each script."""

import re

HEBREW = re.compile("[א-ת]+")
KANA = re.compile("[ぁ-ヿｦ-ﾟ]+")
HAN = re.compile("[々〇㐀-鿿豈-﫿]+")
# Japanese prose is about half kana, and a terse order a fifth; Chinese has it only in a quoted name.
MIN_JAPANESE_KANA = 0.05


def share(script: re.Pattern[str], letters: str) -> float:
    return 1 - len(script.sub("", letters)) / len(letters)
