"""How far the people who label data agree: Cohen's kappa for each pair, and Fleiss' kappa for all."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from pathlib import Path
from typing import Any, NamedTuple

from lawpipes.analysis.accuracy import FIELDS
from lawpipes.io import read_rows
from lawpipes.io.rows import Row

Labels = dict[Hashable, Hashable]  # one annotator's label for each item

# The first of these that every row has says which rows are about the same item.
KEYS = ("text_id", "id", "source", "text")
# In our own tables, a source has a row for each defendant of each judgment.
PLACES = ("judgment_number", "defendant_number")
# What a corrections file holds beside its labels.
NOT_LABELS = {*KEYS, *PLACES, "pipeline", "format_version", "language", "verdict", "reviewed_at", "case"}
NO_SUCH_DEFENDANT = object()
# How R, pandas and spreadsheets write a missing value.
BLANK = re.compile(r"|na|nan|<na>|#n/a|#[a-z/0]+[!?]")
# 12,500.5; or 12 500,5 and 12.500,5 and 12,5. With no comma, 12.500 is twelve and a half.
WITH_POINT = re.compile(r"[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?")
WITH_COMMA = re.compile(r"\d+(?:[. ]\d{3})*,\d\d?")
DATE = re.compile(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[ t]00:00:00)?")


class Day(NamedTuple):
    year: int
    month: int
    day: int


def cohen_kappa(pairs: Sequence[Sequence[Hashable]]) -> float | None:
    """Cohen (1960), from each item's two labels. None where chance alone would give full agreement."""
    if not pairs:
        return None
    first, second = (Counter(labels) for labels in zip(*pairs, strict=True))
    chance = sum(count * second[label] for label, count in first.items()) / len(pairs) ** 2
    return _beyond_chance(pairs, chance)


def fleiss_kappa(items: Sequence[Sequence[Hashable]]) -> float | None:
    """Fleiss (1971), from each item's labels, one for each annotator."""
    if not items:
        return None
    counts = Counter(label for labels in items for label in labels)
    return _beyond_chance(items, sum(count**2 for count in counts.values()) / counts.total() ** 2)


def observed_agreement(items: Sequence[Sequence[Hashable]]) -> float:
    """The share of pairs of annotators who gave an item the same label."""
    agreements = [one == other for labels in items for one, other in combinations(labels, 2)]
    return sum(agreements) / len(agreements)


def _beyond_chance(items: Sequence[Sequence[Hashable]], chance: float) -> float | None:
    return None if chance == 1 else (observed_agreement(items) - chance) / (1 - chance)


def agree(paths: Sequence[str | Path], field: str | None = None) -> list[dict[str, Any]]:
    """For each field that all the label files have, a row for each pair of files and one for all of them.

    A pair is compared on the items that both labelled; all of them, on the items that all labelled.
    """
    if len(paths) < 2:
        raise ValueError("agreement needs two or more label files")
    files = _keyed([(str(path), list(map(_with_plain_names, read_rows(path)))) for path in paths])
    field = field and _plain(field)
    annotators = [_labels_by_field(rows, files) for rows in files]
    fields = [name for name in annotators[0] if all(name in labels for labels in annotators)]
    if not fields or (field is not None and field not in fields):
        wanted = f"the field {field!r}" if field else "a field of labels"
        raise ValueError(f"the files do not all have {wanted}; they share: {', '.join(fields) or 'nothing'}")
    everyone = tuple(range(len(paths)))
    comparisons = [("Cohen", cohen_kappa, pair) for pair in combinations(everyone, 2)]
    rows = []
    for name in [field] if field else fields:
        _check_dates(name, paths, [labels[name] for labels in annotators])
        for statistic, kappa, group in [*comparisons, ("Fleiss", fleiss_kappa, everyone)]:
            items = _shared_items([annotators[number][name] for number in group])
            rows.append(
                {
                    "field": name,
                    "statistic": statistic,
                    "files": "all" if statistic == "Fleiss" else " and ".join(str(paths[n]) for n in group),
                    "items": len(items),
                    "agreement": observed_agreement(items) if items else None,
                    "kappa": kappa(items),
                }
            )
    if not any(row["items"] for row in rows):
        raise ValueError("no item is labelled in two of the files")
    return rows


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().casefold()


def _with_plain_names(row: Row) -> Row:
    return {_plain(name): value for name, value in row.items()}


def _keyed(files: Sequence[tuple[str, Sequence[Row]]]) -> list[dict[Hashable, Row]]:
    """Each file's rows by their item."""
    every_row = [row for _, rows in files for row in rows]
    key = next((key for key in KEYS if all(row.get(key) not in (None, "") for row in every_row)), None)
    if key is None:
        raise ValueError(f"to match the files' rows, every row needs the same one of {', '.join(KEYS)}")
    keyed = []
    texts: dict[str, str] = {}
    for path, rows in files:
        by_item: dict[Hashable, Row] = {}
        for row in rows:
            item = re.sub(r"^(\d+)\.0$", r"\1", str(row[key]))  # pandas may turn ids into floats
            place = tuple(_category(row.get(name) or 1) for name in PLACES)
            if by_item.setdefault((item, place), row) != row:
                raise ValueError(f"{path} has two different rows with the {key} {item[:70]!r}")
            text = "".join(str(row.get("text") or "").split())  # spreadsheets change line ends
            if text and texts.setdefault(item, text) != text:
                raise ValueError(f"the {key} {item!r} has another text in {path} than in an earlier file")
        keyed.append(by_item)
    return keyed


def _labels_by_field(
    rows: Mapping[Hashable, Row], files: Sequence[Mapping[Hashable, Row]]
) -> dict[str, Labels]:
    fields: dict[str, Labels] = {}
    for item, row in rows.items():
        for name, value in row.items():
            if name == "defendants" and isinstance(value, list):
                most = max(len(file.get(item, {}).get(name) or ()) for file in files)
                for field, position, label in _defendant_labels(value, most):
                    fields.setdefault(field, {})[item, position] = label
            elif name not in NOT_LABELS and value is not None and not BLANK.fullmatch(_plain(str(value))):
                fields.setdefault(name, {})[item] = _category(value)
    return fields


def _defendant_labels(defendants: Sequence[Row], most: int) -> Iterable[tuple[str, int | None, Hashable]]:
    """Defendants are matched in order. One whom only another annotator found is a disagreement."""
    yield "defendants", None, len(defendants)
    for field in FIELDS:
        for position, defendant in enumerate(defendants):
            if field in defendant:
                yield field, position, _category(defendant[field])
        for position in range(len(defendants), most):
            yield field, position, NO_SUCH_DEFENDANT


def _category(value: Any) -> Hashable:
    """One value for each way to write a label: 12, 12.0 and "12"; true and "TRUE"; [6, 3] and "3; 6"."""
    if isinstance(value, str):
        text = _plain(value)
        if date := DATE.fullmatch(text):
            return Day(*map(int, date.groups()))
        if WITH_POINT.fullmatch(text):
            text = re.sub("[, ]", "", text)
        elif WITH_COMMA.fullmatch(text):
            text = re.sub("[. ]", "", text).replace(",", ".")
        try:
            value = json.loads(text, parse_constant=str)
        except ValueError:
            if ";" not in text:
                return text
            value = text.split(";")
    if isinstance(value, list):
        items = Counter(map(_category, value))
        return next(iter(items)) if len(value) == 1 else frozenset(items.items())
    return _plain(json.dumps(value, sort_keys=True, ensure_ascii=False)) if isinstance(value, dict) else value


def _check_dates(field: str, paths: Sequence[str | Path], annotators: Sequence[Labels]) -> None:
    """Excel saves 2021-03-04 as 04/03/2021 or as 3/4/2021, and nothing tells which."""
    has_dates = [any(isinstance(label, Day) for label in labels.values()) for labels in annotators]
    if any(has_dates) and not all(has_dates):
        path, labels = paths[has_dates.index(False)], annotators[has_dates.index(False)]
        raise ValueError(
            f"{path} has {next(iter(labels.values()))!r:.40} for {field}, where another file has dates;"
            " write them as 2021-03-14, or choose another label with --field"
        )


def _shared_items(annotators: Sequence[Labels]) -> list[list[Hashable]]:
    shared = (item for item in annotators[0] if all(item in labels for labels in annotators))
    items = ([labels[item] for labels in annotators] for item in shared)
    return [labels for labels in items if any(label is not NO_SUCH_DEFENDANT for label in labels)]
