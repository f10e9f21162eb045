"""Score a pipeline's punishment records against every gold set of its language."""

from collections.abc import Iterator, Mapping, Sequence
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
LABELLED = (
    "punishments_dev",
    "decisions_train",
    "appeals_train",
    "criminal_train",
    "judgments_train",
    "injury_train",
)
VERDICTS = ("right", "wrong_and_flagged", "left_unknown", "silently_wrong")


def rows_by_id(folder: Path) -> dict[str, Row]:
    rows = {
        row["id"]: row for name in LABELLED if has_corpus(folder, name) for row in corpus_rows(folder, name)
    }
    if has_corpus(folder, "similar_dev"):
        # A candidate has no id but its query's and its place in the list.
        for query in corpus_rows(folder, "similar_dev"):
            rows |= {f"{query['id']}/{place}": row for place, row in enumerate(query["candidates"])}
    return rows


def labelled_sets(texts: Mapping[str, Row], labels: Path, key: str) -> Iterator[tuple[str, Sequence[Row]]]:
    """A row of a label file adds to the corpus row that has its id. Rows without `key` are left out."""
    for path in sorted(labels.glob("*.jsonl")):
        rows = (row for row in srsly.read_jsonl(path) if key in row and row["id"] in texts)
        yield path.stem, [{**texts[row["id"]], **row} for row in rows]


def gold_sets(
    folder: Path, texts: Mapping[str, Row], labels: Path, corrections: Path | None
) -> Iterator[tuple[str, Sequence[Row]]]:
    if has_corpus(folder, "punishments_dev"):
        yield "punishments_dev", corpus_rows(folder, "punishments_dev")
    yield from labelled_sets(texts, labels / folder.name, "defendants")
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


def restitution_verdict(records: Sequence[Defendant], labels: Sequence[Any]) -> str:
    """That of the worst record. A label is a sum, None, or a list of the readings that the order allows."""
    if len(records) != len(labels):
        return "wrong_and_flagged" if any(record.needs_review for record in records) else "silently_wrong"
    wrong = [
        record
        for record, label in zip(records, labels, strict=True)
        if record.restitution not in (label if isinstance(label, list) else [label])
    ]
    unflagged = [record.restitution for record in wrong if not record.needs_review]
    if not unflagged:
        return "wrong_and_flagged" if wrong else "right"
    return "left_unknown" if set(unflagged) == {None} else "silently_wrong"


def score_restitution(nlp: Language, rows: Sequence[Row]) -> dict[str, Any]:
    ids: dict[str, list[str]] = {verdict: [] for verdict in VERDICTS}
    for row, doc in zip(rows, nlp.pipe(row["text"] for row in rows), strict=True):
        ids[restitution_verdict(doc._.defendants, row["restitution"])].append(row["id"])
    return {
        "documents": len(rows),
        "with_a_payment": sum(any(label != 0 for label in row["restitution"]) for row in rows),
        **{verdict: len(own) for verdict, own in ids.items()},
        "wrong": {verdict: ids[verdict] for verdict in VERDICTS[1:]},
    }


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
    texts = rows_by_id(folder)
    results = {name: score(nlp, rows) for name, rows in gold_sets(folder, texts, labels, corrections) if rows}
    for name, rows in labelled_sets(texts, labels / folder.name / "restitution", "restitution"):
        if rows:
            results[f"restitution/{name}"] = score_restitution(nlp, rows)
    if has_corpus(folder, "months_dev"):
        results["months_dev"] = score_months(nlp, corpus_rows(folder, "months_dev"))
    for name, scores in results.items():
        show(name, scores)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, results)


if __name__ == "__main__":
    typer.run(main)
