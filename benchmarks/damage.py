"""How often damaged text gives a wrong record without a doubt: python -m benchmarks.damage CORPUS...

A reading is the same if its records equal the clean text's. Otherwise it is flagged or silent.
"""

import argparse
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.corpora import language_of, read_rows, same_records
from benchmarks.damages import DAMAGES, JOINED, damaged
from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment
from lawpipes.records import Status


class Read(NamedTuple):
    records: list[dict[str, Any]]
    is_flagged: bool


def read(text: str, lang: str) -> Read:
    reading = read_judgment(judgment_class(lang)(text), details=())
    is_flagged = reading.status == Status.UNREAD or any(record.needs_review for record in reading.defendants)
    return Read([vars(record) for record in reading.defendants], is_flagged)


def outcomes(
    kind: str, texts: Sequence[str], clean: Sequence[Read], lang: str, seed: int = 0
) -> Iterator[str]:
    """For each text: "same", "flagged" or "silent"."""
    for at, expected in enumerate(clean):
        found = read(damaged(kind, texts, at, lang, seed), lang)
        records = expected.records + (clean[at - 1].records if kind in JOINED else [])
        if same_records(records, found.records) and found.is_flagged <= expected.is_flagged:
            yield "same"
        else:
            yield "flagged" if found.is_flagged else "silent"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "corpora", nargs="+", type=Path, help="JSON Lines, in a folder named for the language"
    )
    parser.add_argument("--sample", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--kinds", nargs="+", choices=DAMAGES, default=list(DAMAGES), metavar="KIND")
    parser.add_argument("--ids", action="store_true", help="list the silent ones")
    options = parser.parse_args()
    table = {kind: [kind] for kind in options.kinds}
    for corpus in options.corpora:
        lang, rows = language_of(corpus), read_rows(corpus, options.sample, options.seed)
        texts = [row["text"] for row in rows]
        clean = [read(text, lang) for text in texts]
        for kind, cells in table.items():
            found = list(outcomes(kind, texts, clean, lang, options.seed))
            cells.append(f"{found.count('same') / len(found):.2f} / {found.count('silent') / len(found):.2f}")
            silent = [row["id"] for row, outcome in zip(rows, found, strict=True) if outcome == "silent"]
            if options.ids and silent:
                print(lang, kind, *silent)
    header = ["same / silent", *map(language_of, options.corpora)]
    for cells in (header, ["---"] * len(header), *table.values()):
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
