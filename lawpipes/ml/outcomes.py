"""What a court decided, as users give it to train the judgment predictor."""

from collections.abc import Sequence
from typing import NamedTuple


class Outcome(NamedTuple):
    """One defendant's true labels. What a corpus lacks is empty or None, and is masked in the loss."""

    defendant: str | None
    charges: Sequence[str]  # full names; none for facts that are no crime
    wordings: Sequence[str | None] = ()  # in the order of `charges`
    articles: Sequence[int] = ()
    months: float | None = None
    suspended: bool | None = None
    fine: float | None = None
