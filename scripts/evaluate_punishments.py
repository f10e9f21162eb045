"""Score a pipeline's punishment records against every gold set of its language."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import srsly
import typer
from spacy.language import Language

import lawpipes
from lawpipes.analysis.accuracy import Comparison, score_records, score_terms, scored_fields, share
from lawpipes.analysis.corrections import read_gold
from lawpipes.analysis.errors import error_table
from lawpipes.corpus import Row, corpus_rows, has_corpus
from lawpipes.corpus.punishments import gold_record
from lawpipes.records import Defendant

# The corpora whose ids the files in labels/ may name.
LABELLED = ("punishments_dev", "decisions_train", "appeals_train", "criminal_train", "judgments_train")


def gold_sets(folder: Path, labels: Path, corrections: Path | None) -> Iterator[tuple[str, Sequence[Row]]]:
    """A row of a label file adds to the corpus row that has its id. Files of other labels give no rows."""
    if has_corpus(folder, "punishments_dev"):
        yield "punishments_dev", corpus_rows(folder, "punishments_dev")
    texts = {
        row["id"]: row for name in LABELLED if has_corpus(folder, name) for row in corpus_rows(folder, name)
    }
    for path in sorted((labels / folder.name).glob("*.jsonl")):
        records = (row for row in srsly.read_jsonl(path) if "defendants" in row and row["id"] in texts)
        yield path.stem, [{**texts[row["id"]], **row} for row in records]
    if corrections:
        yield "corrections", read_gold(*sorted(corrections.glob("*.jsonl")), lang=folder.name)


def score(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    docs = list(nlp.pipe(row["text"] for row in rows))
    golds = [list(map(gold_record, row["defendants"])) for row in rows]
    comparisons = [
        Comparison(doc._.defendants, gold, doc._.punishment_status)
        for doc, gold in zip(docs, golds, strict=True)
    ]
    firsts = [
        (each.found[0] if each.found else Defendant(), row)
        for each, row in zip(comparisons, rows, strict=True)
    ]
    table = error_table(zip((row["id"] for row in rows), docs, golds, strict=True))
    return {
        "documents": len(rows),
        **score_records(comparisons, scored_fields(str(nlp.lang))),
        "family": share(first.offence_family == row["family"] for first, row in firsts if row.get("family")),
        "plea_bargain": share(
            first.plea_bargain == row["plea_bargain"]
            for first, row in firsts
            if row.get("plea_bargain") is not None
        ),
        "errors": {cause.value: [wrong._asdict() for wrong in cases] for cause, cases in table.items()},
    }


def score_months(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    docs = nlp.pipe(row["text"] for row in rows)
    pairs = [(doc._.punishment_months, row["months"]) for doc, row in zip(docs, rows, strict=True)]
    return {"documents": len(rows), **score_terms(pairs)}


def show(name: str, scores: dict[str, Any]) -> None:
    print(f"{name}: " + ", ".join(f"{key} {v}" for key, v in scores.items() if isinstance(v, int | float)))
    for cause, cases in scores.get("errors", {}).items():
        if cases:
            print(f"  wrong term, {cause}: {len(cases)} ({', '.join(case['id'] for case in cases)})")


def main(pipeline: str, corpora: Path, labels: Path, output: Path, corrections: Path | None = None) -> None:
    """Write PIPELINE's scores as JSON. CORRECTIONS is a folder of files saved from the report."""
    if corrections and not corrections.is_dir():
        raise typer.BadParameter(f"{corrections} is not a folder")
    nlp = lawpipes.load(pipeline, exclude=["predictor", "summary"])
    folder = corpora / str(nlp.lang)
    results = {name: score(nlp, rows) for name, rows in gold_sets(folder, labels, corrections) if rows}
    if has_corpus(folder, "months_dev"):
        results["months_dev"] = score_months(nlp, corpus_rows(folder, "months_dev"))
    for name, scores in results.items():
        show(name, scores)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, results)


if __name__ == "__main__":
    typer.run(main)
