"""Rows of a corpus, and whether two readings of one agree."""

import gzip
import json
import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from lawpipes.analysis.accuracy import agree, scored_fields

Row = dict[str, Any]


def read_rows(path: Path, sample: int | None = None, seed: int = 0) -> list[Row]:
    """Each has an `id`. A sample is the same for the same seed."""
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        lines = list(enumerate(file))
    if sample is not None and sample < len(lines):
        lines = sorted(random.Random(seed).sample(lines, sample))
    return [{"id": number} | json.loads(line) for number, line in lines]


def language_of(path: Path) -> str:
    return path.resolve().parent.name


def same_records(expected: Sequence[Mapping[str, Any]], found: Sequence[Mapping[str, Any]]) -> bool:
    """In the sentence's fields, as far as `expected` has them. Only Israeli labels give restitution."""
    return len(expected) == len(found) and all(
        agree(record[name], right[name])
        for right, record in zip(expected, found, strict=True)
        for name in scored_fields("he" if record["currency"] == "ILS" else "")
        if name in right
    )
