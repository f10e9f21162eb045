"""A shipped pipeline's summaries without spaCy, whose import takes longer than hundreds of them."""

import json
from collections.abc import Sequence
from configparser import ConfigParser
from typing import Any

from lawpipes import TRAINED
from lawpipes.lang.judgment import Judgment
from lawpipes.lang.summary import Choice, unwrapped
from lawpipes.ml.arrays import arrays_from_bytes
from lawpipes.ml.summary.chooser import Chooser, most_important
from lawpipes.ml.summary.ensemble import SentenceEnsemble


class ShippedSummarizer:
    def __init__(self, lang: str) -> None:
        config = ConfigParser(interpolation=None)
        config.read(TRAINED / lang / "config.cfg", encoding="utf-8")
        model = config["components.summary.model"]
        settings = {name: json.loads(value) for name, value in model.items() if name != "@misc"}
        self.chooser = Chooser(lang, SentenceEnsemble(**settings))
        self.chooser.load(arrays_from_bytes((TRAINED / lang / "summary" / "weights.npz").read_bytes()))

    def key_sentences(
        self, judgments: Sequence[Judgment], count: int | None = None
    ) -> list[list[dict[str, Any]]]:
        """Each one's summary, or its `count` best sentences, as `Result.key_sentences` holds them."""
        choices = (choice for _, choice in self.chooser.choose(judgments))
        return [
            _described(judgment, choice, count) for judgment, choice in zip(judgments, choices, strict=True)
        ]


def _described(judgment: Judgment, choice: Choice, count: int | None) -> list[dict[str, Any]]:
    return [
        {
            "start": choice.extents[row][0],
            "end": choice.extents[row][1],
            "text": unwrapped(judgment, *choice.extents[row]),
            "importance": round(choice.importances[row], 4),
            "by_court": choice.importances[row] == 1,
            "kind": choice.chosen.get(row) or None,
        }
        for row in (choice.chosen if count is None else most_important(choice.importances, count))
    ]
