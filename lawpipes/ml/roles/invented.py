"""Invented orders, and invented talk of other terms, in wording that the training decisions lack."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from lawpipes.lang import judgment_class
from lawpipes.lang.cues import IMPOSING, Role
from lawpipes.ml.roles.classifier import TERM, GoldSentence, role_of
from lawpipes.reading import read_judgment

MOST_OTHERS = 4
Excerpt = tuple[str, list[GoldSentence]]


class Invented(NamedTuple):
    orders: Sequence[Excerpt]
    others: Sequence[Excerpt]  # requests, precedents and statutes

    def replace_order(self, text: str, gold: Sequence[GoldSentence], random: Random) -> Excerpt:
        """An excerpt up to its own order, then a few of the others, and then an invented order."""
        own = min((each.start for each in gold if each.label in (TERM, *IMPOSING)), default=len(text))
        text = text[: text.rfind("\n", 0, own) + 1]
        kept = [each for each in gold if each.end <= len(text)]
        others = random.sample(self.others, min(len(self.others), random.randint(0, MOST_OTHERS)))
        for words, sentences in [*others, random.choice(self.orders)]:
            kept += [s._replace(start=len(text) + s.start, end=len(text) + s.end) for s in sentences]
            text += f"{words}\n"
        return text, kept


def read_invented(lang: str, path: Path) -> Invented | None:
    """From `orders`, each the months imposed and a text, and `others`, each a sentence."""
    if not path.exists():
        return None
    texts = json.loads(path.read_bytes())
    return Invented(
        [(order, _label_order(lang, order, months)) for months, order in texts["orders"]],
        [(other, [GoldSentence(0, len(other), Role.PRECEDENT.value)]) for other in texts["others"]],
    )


def _label_order(lang: str, order: str, months: float) -> list[GoldSentence]:
    """By the extractor's evidence, where it reads the right term."""
    judgment = judgment_class(lang)(order)
    records = read_judgment(judgment, details=()).defendants
    sentences = [judgment.clean.to_source(*extent) for extent in judgment.sentences]
    if not records or records[0].prison_months != months:
        return [GoldSentence(0, len(order), TERM)] if months and len(sentences) == 1 else []
    gold: list[GoldSentence] = []
    for start, end in sentences:
        kinds = [{item.kind for item in each.punishments if start <= item.start < end} for each in records]
        if role := role_of(set().union(*kinds)):
            is_term = role_of(kinds[0]) == Role.ACTUAL and all(each.label != TERM for each in gold)
            gold.append(GoldSentence(start, end, TERM if is_term else role.value))
    return gold
