"""Judgments with their gold records to a DocBin, for `spacy evaluate`."""

from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

import typer
from spacy.tokens import DocBin

import lawpipes
from lawpipes.io import read_rows
from lawpipes.records import Defendant

RECORD_FIELDS = {field.name for field in fields(Defendant)}


def gold_record(values: Mapping[str, Any]) -> Defendant:
    """A gold file may hold other labels beside the record's."""
    return Defendant.from_dict({name: value for name, value in values.items() if name in RECORD_FIELDS})


def main(lang: str, source: Path, output: Path) -> None:
    """Convert rows of `text` and `defendants`, such as a corrections file's."""
    nlp, docs = lawpipes.load(lang), DocBin()
    for number, row in enumerate(read_rows(source), 1):
        if not (isinstance(row.get("text"), str) and isinstance(row.get("defendants"), list)):
            raise typer.BadParameter(f"row {number} of {source} needs a text and a list of defendants")
        if row.get("language", lang) == lang:
            doc = nlp.make_doc(row["text"])
            doc._.defendants = map(gold_record, row["defendants"])
            docs.add(doc)
    output.parent.mkdir(parents=True, exist_ok=True)
    docs.to_disk(output)


if __name__ == "__main__":
    typer.run(main)
