"""How much of a run of letters is in each script."""

import re

HEBREW = re.compile("[א-ת]+")
KANA = re.compile("[ぁ-ヿｦ-ﾟ]+")
# Escaped, since Unicode normalisation rewrites the compatibility characters and so widens their range.
HAN = re.compile("[々〇\u3400-\u9fff\uf900-\ufaff]+")
HANGUL = re.compile("[가-힣]+")
# Japanese prose is about half kana, and a terse order a fifth; Chinese has it only in a quoted name.
MIN_JAPANESE_KANA = 0.05
# Older Korean judgments write most nouns in Han characters, with Hangul between them.
MIN_KOREAN_HANGUL = 0.05
# English that quotes Chinese has fewer Han characters than this; Chinese with a Latin name has more.
MIN_CHINESE_HAN = 0.5


def share(script: re.Pattern[str], letters: str) -> float:
    return 1 - len(script.sub("", letters)) / len(letters)
