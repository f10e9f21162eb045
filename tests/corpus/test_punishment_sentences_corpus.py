import json
from pathlib import Path

import pytest
import spacy
import typer
from spacy.cli.train import train
from spacy.tokens import DocBin

from lawpipes.analysis.corrections import text_id_of
from lawpipes.corpus import corpus_rows
from lawpipes.corpus.punishment_sentences import main
from lawpipes.ml.roles.classifier import GoldSentence
from lawpipes.ml.roles.labels import CUE_WEIGHT, READ_WEIGHT, label
from lawpipes.pipes.punishment_sentences import gold_of
from lawpipes.records import Defendant

ROOT = Path(__file__).parents[2]
CORPORA = ROOT / "assets" / "corpora"
TEXT = """גזר דין
התובע עתר ל-30 חודשי מאסר.
מתחם העונש נע בין 10 ל-24 חודשי מאסר.
אני גוזר על הנאשם את העונשים הבאים:
14 חודשי מאסר בפועל.
6 חודשי מאסר על תנאי למשך שנתיים.
קנס בסך 2,000 ₪.
הקנס ישולם בארבעה תשלומים."""


def roles(row, read=()):
    return [sentence.label for sentence in label("he", row, read)[1]]


def test_evidence_and_cues_label_a_decision():
    assert roles({"text": TEXT}) == ["request", "range", "term", "suspended", "fine", "procedure"]


def test_reading_overrides_cues():
    start = TEXT.index("התובע")
    read = [GoldSentence(start, TEXT.index("\nמתחם"), "other", READ_WEIGHT)]
    first, second, *_ = label("he", {"text": TEXT}, read)[1]
    assert (first.label, first.weight, second.weight) == ("other", READ_WEIGHT, CUE_WEIGHT)


def test_a_corrected_term_is_looked_for_in_the_text():
    text = TEXT + "\nאני גוזר על הנאשם 11 חודשי מאסר בפועל."
    [gold] = label("he", {"text": text, "defendants": [{"prison_months": 11}]})[1]
    assert (gold.label, text[gold.start : gold.end]) == ("term", text.splitlines()[-1])


def test_writes_docbins_with_the_corrections(tmp_path):
    (tmp_path / "corrections").mkdir()
    defendants = [Defendant(prison_months=14, total_months=14, suspended_months=[6], fine=2000).to_dict()]
    correction = {
        "format_version": 1,
        "source": "a.txt",
        "language": "he",
        "verdict": "corrected",
        "text": TEXT,
    }
    correction["text_id"] = text_id_of(TEXT)
    (tmp_path / "corrections" / "a.jsonl").write_text(json.dumps(correction | {"defendants": defendants}))
    main("he", CORPORA, ROOT / "labels" / "he" / "roles", tmp_path, tmp_path / "corrections")
    docs = {
        doc.text: doc
        for doc in DocBin().from_disk(tmp_path / "train.spacy").get_docs(spacy.blank("he").vocab)
    }
    assert [gold.label for gold in gold_of(docs[TEXT])] == roles({"text": TEXT})
    assert len(DocBin().from_disk(tmp_path / "dev.spacy")) == len(
        corpus_rows(CORPORA / "he", "punishments_dev")
    )


def test_one_file_is_enough_to_convert_and_train(tmp_path):
    (tmp_path / "mine.jsonl").write_text(json.dumps({"text": TEXT}))
    main("he", tmp_path / "mine.jsonl", tmp_path / "no roles", tmp_path)
    paths = {f"paths.{name}": str(tmp_path / f"{name}.spacy") for name in ("train", "dev")}
    train(ROOT / "configs" / "he.cfg", tmp_path / "trained", overrides=paths)
    doc = spacy.load(tmp_path / "trained" / "model-last")(TEXT)
    assert doc._.punishment_sentence.text.startswith("14")


@pytest.mark.parametrize(
    ("content", "message"), [('{"body": "מאסר"}', "column 'text'"), ('{"text": "שלום"}', "no sentence")]
)
def test_a_file_that_teaches_nothing_gets_a_message(tmp_path, content, message):
    (tmp_path / "mine.jsonl").write_text(content, encoding="utf-8")
    with pytest.raises(typer.BadParameter, match=message):
        main("he", tmp_path / "mine.jsonl", tmp_path, tmp_path)


def test_a_missing_corpus_is_named(tmp_path):
    with pytest.raises(FileNotFoundError, match="decisions_train"):
        corpus_rows(tmp_path, "decisions_train")
