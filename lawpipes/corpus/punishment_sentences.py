"""Decisions to DocBins for the punishment-sentence classifier."""

from collections.abc import Iterable
from pathlib import Path

import spacy
import typer
from spacy.tokens import DocBin

from lawpipes.analysis.corrections import read_gold
from lawpipes.corpus import Row, corpus_rows, has_corpus
from lawpipes.io import ReadError, read_rows
from lawpipes.ml.roles.classifier import LabelledText
from lawpipes.ml.roles.invented import read_invented
from lawpipes.ml.roles.labels import label, read_roles, training_texts
from lawpipes.pipes.punishment_sentences import set_gold

TRAINING_CORPORA = ("decisions_train", "appeals_train")
DEV_CORPUS = "punishments_dev"
# Without a corpus to score on, one decision in so many is kept for it.
DEV_EVERY = 10


def decisions(lang: str, corpora: Path) -> list[Row]:
    """The rows of one file, or of whichever training corpora the folder has."""
    if corpora.is_file():
        rows = list(read_rows(corpora))
    else:
        names = [name for name in TRAINING_CORPORA if has_corpus(corpora / lang, name)]
        rows = [row for name in names for row in corpus_rows(corpora / lang, name)]
    if not rows or not all(isinstance(row.get("text"), str) for row in rows):
        raise ReadError(
            f"{corpora} must be a table with a text in the column 'text' of each row,"
            f" or a folder with {lang}/{TRAINING_CORPORA[0]}.jsonl"
        )
    return rows


def write(lang: str, texts: Iterable[LabelledText], path: Path) -> None:
    nlp = spacy.blank(lang, config={"nlp": {"tokenizer": {"@tokenizers": "lawpipes.SpacedTokenizer.v1"}}})
    docs = DocBin(attrs=["ORTH"])
    for judgment, gold in texts:
        doc = nlp.make_doc(judgment.clean.source)
        set_gold(doc, gold)
        docs.add(doc)
    if not len(docs):
        raise ReadError(f"no sentence about a punishment could be labelled for {path.name}")
    path.parent.mkdir(parents=True, exist_ok=True)
    docs.to_disk(path)
    print(f"{path}: {len(docs)} texts")


def convert(lang: str, corpora: Path, roles: Path, output: Path, corrections: Path | None) -> None:
    rows = decisions(lang, corpora)
    if corpora.is_dir() and has_corpus(corpora / lang, DEV_CORPUS):
        dev = corpus_rows(corpora / lang, DEV_CORPUS)
    else:
        dev = rows[DEV_EVERY - 1 :: DEV_EVERY] or rows
        rows = [row for number, row in enumerate(rows, 1) if number % DEV_EVERY]
    corrected = read_gold(*sorted(corrections.glob("*.jsonl")), lang=lang) if corrections else []
    read, held_out = read_roles(roles / "train.jsonl"), read_roles(roles / "dev.jsonl")
    superseded = {row["text"] for row in corrected}
    rows = [row for row in rows if row.get("id") not in held_out and row["text"] not in superseded]
    invented = read_invented(lang, roles / "invented.json")
    write(lang, training_texts(lang, [*rows, *corrected], read, invented), output / "train.spacy")
    write(lang, (label(lang, row) for row in dev), output / "dev.spacy")


def main(lang: str, corpora: Path, roles: Path, output: Path, corrections: Path | None = None) -> None:
    """Write train.spacy and dev.spacy from CORPORA: a folder of corpora, or one table of decisions.

    ROLES is a folder of sentence labels, which need not exist. CORRECTIONS holds files saved from the report.
    """
    if corrections and not corrections.is_dir():
        raise typer.BadParameter(f"{corrections} is not a folder")
    try:
        convert(lang, corpora, roles, output, corrections)
    except (ReadError, ValueError, OSError) as error:
        raise typer.BadParameter(str(error)) from None


if __name__ == "__main__":
    typer.run(main)
