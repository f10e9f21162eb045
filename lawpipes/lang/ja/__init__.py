"""Japanese judgments."""

from lawpipes.text.scripts import HAN, KANA, MIN_JAPANESE_KANA, share

HALLMARKS = ["に処する"]  # "is sentenced to"


def script_share(letters: str) -> float:
    kana = share(KANA, letters)
    return kana + share(HAN, letters) if kana >= MIN_JAPANESE_KANA else 0
