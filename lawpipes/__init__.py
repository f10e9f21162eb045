"""spaCy pipelines that read court judgments.

Importing this package imports no spaCy, so that `lawpipes --help` is quick.
"""

import json
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from spacy.language import Language

    from lawpipes.batch import extract, predict, summarize
    from lawpipes.io import read
    from lawpipes.search import index

__all__ = ["MAX_TEXT_LENGTH", "extract", "index", "load", "predict", "read", "summarize"]
__version__ = "0.2.0"

MAX_TEXT_LENGTH = 2_000_000
TRAINED = Path(__file__).parent / "trained"
_HOMES = {"extract": "batch", "predict": "batch", "summarize": "batch", "read": "io", "index": "search"}


def load(name: str | Path, **options: Any) -> "Language":
    """Open a shipped pipeline (see `shipped`), or a trained one by its path or package name.

    `options` are those of `spacy.load`, such as `exclude`.
    """
    import spacy

    return spacy.load(TRAINED / name if name in shipped() else name, **options)


def shipped() -> list[str]:
    """The names of the shipped pipelines, one for each legal system."""
    return sorted(meta.parent.name for meta in TRAINED.glob("*/meta.json"))


def shipped_meta(name: str) -> dict[str, Any]:
    """A shipped pipeline's name, version and components, without opening it."""
    return json.loads((TRAINED / name / "meta.json").read_bytes())


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
