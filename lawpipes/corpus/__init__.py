"""Outside formats to DocBin. A corpus is `NAME.jsonl` or `NAME.jsonl.gz` in its language's folder."""

from pathlib import Path

from lawpipes.io import read_rows
from lawpipes.io.rows import Row

__all__ = ["Row", "corpus_rows", "has_corpus"]


def _files(folder: Path, name: str) -> list[Path]:
    return sorted(folder.glob(f"{name}.jsonl*"))


def has_corpus(folder: Path, name: str) -> bool:
    return bool(_files(folder, name))


def corpus_rows(folder: Path, name: str) -> list[Row]:
    if not has_corpus(folder, name):
        raise FileNotFoundError(f"{folder} has no {name}.jsonl")
    return list(read_rows(_files(folder, name)[0]))
