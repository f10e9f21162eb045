"""spaCy pipelines that read court judgments.

Importing this package imports no spaCy, so that `lawpipes --help` is quick.
"""

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from spacy.language import Language

__version__ = "0.1.0"

MAX_TEXT_LENGTH = 2_000_000
TRAINED = Path(__file__).parent / "trained"


def load(name: str | Path) -> "Language":
    """Open a shipped pipeline ("he", "ja", "zh"), or a trained one by its path or package name."""
    import spacy

    shipped = {folder.name: folder for folder in TRAINED.iterdir()}
    return spacy.load(shipped.get(name, name) if isinstance(name, str) else name)
