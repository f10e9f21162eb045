"""The legal systems. Each folder here has a `judgment` module that exports its `Judgment` as `JUDGMENT`."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from lawpipes.lang.detection import LANGUAGES, detect_language
from lawpipes.lang.judgment import judgment_class

__all__ = ["LANGUAGES", "detect_language", "judgment_class", "optional_module", "split_judgments"]


def optional_module(lang: str, name: str, lacking: str) -> ModuleType:
    """A module that only some legal systems have. `lacking` says what the others can't do."""
    module = f"{__name__}.{lang}.{name}"
    if lang not in LANGUAGES or not find_spec(module):
        raise ValueError(f"lawpipes {lacking} {lang!r}")
    return import_module(module)


def split_judgments(text: str, lang: str) -> list[tuple[int, int]]:
    """The extent of each judgment in `text`: most often one, the whole."""
    return judgment_class(lang)(text).extents
