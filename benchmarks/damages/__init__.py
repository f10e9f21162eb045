"""Ways in which a judgment's text is damaged on its way to us. Each is seeded."""

import random
import re
from collections.abc import Sequence

from benchmarks.damages.cases import Case, Damage
from benchmarks.damages.characters import CHARACTERS
from benchmarks.damages.layout import LAYOUT
from benchmarks.damages.losses import LOSSES
from benchmarks.damages.programs import PROGRAMS


def _without_caption(text: str, lang: str) -> str:
    heading = re.search(r"主\s*文", text)
    return text[{"he": 400, "zh": 60}.get(lang, heading.start() if heading else 0) :]


# The right records are those of both judgments.
JOINED: dict[str, Damage] = {
    "two judgments": lambda c: f"{c.text}\n\n{c.other}",
    "two, glued": lambda c: c.text + c.other,
    "two in one line": lambda c: " ".join(f"{c.text} {c.other}".split()),
    "two, no second caption": lambda c: f"{c.text}\n{_without_caption(c.other, c.lang)}",
    "two, no second heading": lambda c: (
        c.text + "\n" + _without_caption(c.other, c.lang).lstrip("主文 \u3000")
    ),
    "two, the first unsigned": lambda c: f"{c.text[: -min(300, len(c.text) // 5)]}\n{c.other}",
}
DAMAGES = PROGRAMS | CHARACTERS | LAYOUT | JOINED | LOSSES


def damaged(kind: str, texts: Sequence[str], at: int, lang: str, seed: int = 0) -> str:
    """`texts[at]`, always damaged in the same way for the same seed."""
    return DAMAGES[kind](Case(texts[at], lang, random.Random(f"{seed}{kind}{at}"), texts[at - 1]))
