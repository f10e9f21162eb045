"""A sentence weighs as much as the cues that it holds."""

import re
from typing import NamedTuple


class Cue(NamedTuple):
    pattern: re.Pattern[str]
    weight: float
    most: int  # how many different matches count


def cue(pattern: str, weight: float, most: int = 1) -> Cue:
    return Cue(re.compile(pattern), weight, most)


def weight_of(wording: str, cues: dict[str, Cue]) -> float:
    return sum(
        weight * min(most, len(set(pattern.findall(wording)))) for pattern, weight, most in cues.values()
    )
