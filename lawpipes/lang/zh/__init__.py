"""Judgments of the People's Republic of China."""

from lawpipes.text.scripts import HAN, HANGUL, MIN_CHINESE_HAN, MIN_KOREAN_HANGUL, share

HALLMARKS = ["判决如下"]  # "judges as follows"


def script_share(letters: str) -> float:
    han = share(HAN, letters)
    return han if han >= MIN_CHINESE_HAN and share(HANGUL, letters) < MIN_KOREAN_HANGUL else 0
