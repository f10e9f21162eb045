"""spaCy pipelines that read court judgments.

Importing this package imports no spaCy, so that `lawpipes --help` is quick.
"""

from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

    from lawpipes.batch import extract, predict, summarize
    from lawpipes.io import read

__all__ = ["MAX_TEXT_LENGTH", "extract", "load", "predict", "read", "summarize"]
__version__ = "0.1.0"

MAX_TEXT_LENGTH = 2_000_000
TRAINED = Path(__file__).parent / "trained"
_HOMES = {"extract": "batch", "predict": "batch", "summarize": "batch", "read": "io"}


def load(name: str | Path, **options: Any) -> "Language":
    """Open a shipped pipeline ("he", "ja", "zh"), or a trained one by its path or package name.

    `options` are those of `spacy.load`, such as `exclude`.
    """
    import spacy

    shipped = {folder.name: folder for folder in TRAINED.iterdir()}
    return spacy.load(shipped.get(name, name) if isinstance(name, str) else name, **options)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
