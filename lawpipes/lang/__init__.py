"""The legal systems. Each folder here has a `judgment` module that exports its `Judgment` as `JUDGMENT`."""

import pkgutil
import re
from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from lawpipes.lang.judgment import Judgment
from lawpipes.text.mending import mend, visible_text
from lawpipes.text.mending.characters import HAN_AND_KANA

LANGUAGES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
NO_LETTERS = re.compile(r"[\W\d_]+")
SAMPLE_LENGTH = 200
OPENING_LENGTH = 2000
CLEAR_SCRIPT_SHARE = 0.9
MIN_SCRIPT_SHARE = 0.3


@cache
def judgment_class(lang: str) -> type[Judgment]:
    if lang not in LANGUAGES:
        raise ValueError(f"lawpipes reads {', '.join(LANGUAGES)}, not {lang!r}")
    return import_module(f"{__name__}.{lang}.judgment").JUDGMENT


def optional_module(lang: str, name: str, lacking: str) -> ModuleType:
    """A module that only some legal systems have. `lacking` says what the others can't do."""
    module = f"{__name__}.{lang}.{name}"
    if lang not in LANGUAGES or not find_spec(module):
        raise ValueError(f"lawpipes {lacking} {lang!r}")
    return import_module(module)


def split_judgments(text: str, lang: str) -> list[tuple[int, int]]:
    """The extent of each judgment in `text`: most often one, the whole."""
    return judgment_class(lang)(text).extents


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
    claims = {lang: getattr(_folders()[lang], "claims", None) for lang in shares if shares[lang] == best}
    claimed = (lang for lang, claim in claims.items() if claim and _is_claimed(claim, text[:OPENING_LENGTH]))
    return next(claimed, None) or min(claims, key=lambda lang: bool(claims[lang]))


def mixes_systems(text: str) -> bool:
    """Whether the text has judgments of several legal systems, by words that only one system's courts use."""
    shown = [
        # One character is found many times faster than a word, and most texts lack it.
        any(words[0] in text and words in text for words in getattr(folder, "HALLMARKS", ()))
        for folder in _folders().values()
    ]
    return sum(shown) > 1


@cache
def _folders() -> dict[str, ModuleType]:
    return {lang: import_module(f"{__name__}.{lang}") for lang in LANGUAGES}


def _script_shares(text: str) -> dict[str, float]:
    """Cover pages and appendices may be in another script, so the sample comes from four places."""
    step = max(SAMPLE_LENGTH, len(text) // 4)
    sample = "".join(text[start : start + SAMPLE_LENGTH] for start in range(0, len(text), step))
    letters = NO_LETTERS.sub("", sample.replace(" ", "")) or NO_LETTERS.sub("", text)
    return {lang: folder.script_share(letters) if letters else 0 for lang, folder in _folders().items()}


def _is_claimed(claims: Callable[[str], bool | None], opening: str) -> bool | None:
    """Where the wording shows nothing, damage may hide it."""
    verdict = claims(opening)
    return claims(mend(opening, HAN_AND_KANA).text) if verdict is None else verdict
