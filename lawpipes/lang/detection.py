"""Which legal system a text belongs to. It asks each system's folder, and imports none of its rules."""

import pkgutil
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from lawpipes.text.mending import mend, visible_text
from lawpipes.text.mending.characters import HAN_AND_KANA

LANGUAGES = tuple(
    module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg
)
NO_LETTERS = re.compile(r"[\W\d_]+")
SAMPLE_LENGTH = 200
OPENING_LENGTH = 2000
CLEAR_SCRIPT_SHARE = 0.9
MIN_SCRIPT_SHARE = 0.3


@cache
def folders() -> dict[str, ModuleType]:
    return {lang: import_module(f"{__package__}.{lang}") for lang in LANGUAGES}


def detect_language(text: str) -> str | None:
    """The legal system whose judgment the text is, or None.

    It asks each folder's `script_share`, which imports no patterns. Of the folders that share a script,
    one that `claims` the text by its wording comes before the one that makes no claims.
    """
    shares = _script_shares(text)
    if max(shares.values()) < CLEAR_SCRIPT_SHARE and (visible := visible_text(text)) != text:
        text, shares = visible, _script_shares(visible)
    if (best := max(shares.values())) < MIN_SCRIPT_SHARE:
        return None
    claims = {lang: getattr(folders()[lang], "claims", None) for lang in shares if shares[lang] == best}
    claimed = (lang for lang, claim in claims.items() if claim and _is_claimed(claim, text[:OPENING_LENGTH]))
    return next(claimed, None) or min(claims, key=lambda lang: bool(claims[lang]))


def _script_shares(text: str) -> dict[str, float]:
    """Cover pages and appendices may be in another script, so the sample comes from four places."""
    step = max(SAMPLE_LENGTH, len(text) // 4)
    sample = "".join(text[start : start + SAMPLE_LENGTH] for start in range(0, len(text), step))
    letters = NO_LETTERS.sub("", sample.replace(" ", "")) or NO_LETTERS.sub("", text)
    return {lang: folder.script_share(letters) if letters else 0 for lang, folder in folders().items()}


def _is_claimed(claims: Callable[[str], bool | None], opening: str) -> bool | None:
    """Where the wording shows nothing, damage may hide it."""
    verdict = claims(opening)
    return claims(mend(opening, HAN_AND_KANA).text) if verdict is None else verdict
