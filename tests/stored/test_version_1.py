"""Files that 0.1.0 wrote still open whole. It trained the pipelines on the invented corpora in assets/."""

import json
import shutil
from pathlib import Path

import pytest
from spacy.tokens import DocBin

import lawpipes

V1 = Path(__file__).parent / "v1"
DECISIONS = Path(__file__).parents[2] / "assets" / "decisions"
EXPECTED = json.loads((V1 / "expected.json").read_text(encoding="utf-8"))


def stored_doc(lang, vocab):
    (doc,) = DocBin().from_disk(V1 / f"{lang}.spacy").get_docs(vocab)
    return doc


def assert_holds(record, expected):
    """Later releases may add fields."""
    values = json.loads(json.dumps(record.to_dict()))
    assert {name: values[name] for name in expected} == expected


@pytest.fixture
def read_by_old_pipeline(tmp_path):
    def read(lang):
        shutil.unpack_archive(V1 / f"{lang}_pipeline.zip", tmp_path)
        nlp = lawpipes.load(tmp_path)
        doc = nlp(stored_doc(lang, nlp.vocab).text)
        expected = EXPECTED[lang]["trained"]
        terms = [defendant["prison_months"] for defendant in expected["defendants"]]
        assert [defendant.prison_months for defendant in doc._.defendants] == terms
        return doc, expected

    return read


@pytest.mark.parametrize("lang", EXPECTED)
def test_records_in_a_docbin(shipped, lang):
    doc, expected = stored_doc(lang, shipped(lang).vocab), EXPECTED[lang]["stored"]
    assert doc._.punishment_status == expected["status"]
    assert_holds(doc._.court_case, expected["court_case"])
    for found, wanted in zip(doc._.defendants, expected["defendants"], strict=True):
        assert_holds(found, wanted)
    if lang == "ja":
        summary = [[span.start_char, span.end_char, span._.importance] for span in doc._.key_sentences]
        assert summary == expected["key_sentences"]
    if lang == "zh":
        for found, wanted in zip(doc._.judgment_predictions, expected["predictions"], strict=True):
            assert_holds(found, wanted)


def test_a_hebrew_pipeline(read_by_old_pipeline):
    doc, expected = read_by_old_pipeline("he")
    roles = [[span.start_char, span.end_char, span.label_] for span in doc.spans["punishment_sentences"]]
    assert [role for role in expected["punishment_sentences"] if role not in roles] == []


def test_a_japanese_pipeline(read_by_old_pipeline):
    doc, expected = read_by_old_pipeline("ja")
    ((start, end, importance),) = expected["key_sentences"]
    assert doc.char_span(start, end)._.importance == pytest.approx(importance, abs=0.01)


def test_a_chinese_pipeline(read_by_old_pipeline):
    doc, expected = read_by_old_pipeline("zh")
    assert [each.charges for each in doc._.judgment_predictions] == [
        each["charges"] for each in expected["predictions"]
    ]


def test_a_corrections_file():
    rows = lawpipes.extract(DECISIONS / "robbery-two-defendants.txt", corrections=V1 / "corrections.jsonl")
    assert [(row["prison_months"], row["review"]) for row in rows] == [(40, "corrected"), (14, "corrected")]
