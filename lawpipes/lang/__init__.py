"""The legal systems. Each folder here has a `judgment` module that exports its `Judgment` as `JUDGMENT`."""

import pkgutil
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from lawpipes.lang.judgment import Judgment

LANGUAGES = tuple(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)
SAMPLE_LENGTH = 400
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
    return [(0, len(text))]


def detect_language(text: str) -> str | None:
    """The language whose script the text is in, or None.

    It asks each folder's `script_share`, which imports no patterns. Cover pages and appendices may be
    in another script, so the sample comes from four places.
    """
    step = max(SAMPLE_LENGTH, len(text) // 4)
    sample = "".join(text[start : start + SAMPLE_LENGTH] for start in range(0, len(text), step))
    letters = "".join(filter(str.isalpha, sample)) or "".join(filter(str.isalpha, text))
    if not letters:
        return None
    share, lang = max((import_module(f"{__name__}.{lang}").script_share(letters), lang) for lang in LANGUAGES)
    return lang if share >= MIN_SCRIPT_SHARE else None
