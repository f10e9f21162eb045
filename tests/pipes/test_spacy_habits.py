"""What spaCy's users do with any pipeline. All samples are invented."""

import json

import pytest
import spacy
from spacy.cli.evaluate import evaluate
from spacy.tokens import Doc
from spacy.training import Example
from spacy.vocab import Vocab

import lawpipes
from lawpipes.corpus.punishments import main as convert
from lawpipes.pipes.summary import Summarizer

FIRST = "主文\n被告人を懲役二年に処する。\n理由\n窃盗罪に当たると解するのが相当である。"
FIRST += "\n令和元年７月９日\n青凪地方裁判所"
SECOND = "被告人を罰金三万円に処する。"


@pytest.mark.parametrize("underscore", [None, ["defendants", "court_case", "punishment_status"]])
def test_records_survive_json(ja, underscore):
    doc = ja(FIRST)
    copy = Doc(Vocab()).from_json(json.loads(json.dumps(doc.to_json(underscore=underscore))))
    assert (copy._.defendants, copy._.court_case) == (doc._.defendants, doc._.court_case)
    assert (copy._.punishment_months, copy._.punishment_status) == (24, "ok")


def test_json_keeps_a_record_that_the_user_changed(ja):
    doc = ja(FIRST)
    doc._.defendants = [{"prison_months": 9}]
    assert Doc(ja.vocab).from_json(doc.to_json(underscore=["defendants"]))._.punishment_months == 9


def test_joined_docs_have_all_their_records(ja):
    joined = Doc.from_docs([ja(FIRST), ja(SECOND)])
    assert [(each.prison_months, each.fine) for each in joined._.defendants] == [(24, 0), (0, 30_000)]
    (fine,) = joined._.defendants[1].punishments
    assert "罰金三万円" in joined.text[fine.start : fine.end]


def test_lost_scores_say_so(ja):
    (sentence, *_) = Doc(ja.vocab).from_json(ja(FIRST).to_json())._.key_sentences
    with pytest.raises(ValueError, match="run the pipeline on this Doc again"):
        _ = sentence._.importance


def test_spacy_evaluate_scores_the_records(tmp_path):
    term = {"prison_months": 24, "total_months": 24}
    rows = [{"text": FIRST, "defendants": [term]}, {"text": SECOND, "defendants": [{"fine": 50_000}]}]
    (tmp_path / "gold.jsonl").write_text("\n".join(map(json.dumps, rows)))
    convert("ja", tmp_path / "gold.jsonl", tmp_path / "gold.spacy")
    scores = evaluate(str(lawpipes.TRAINED / "ja"), tmp_path / "gold.spacy", spans_key="punishments")
    assert (scores["punishments_whole"], scores["punishments_prison_months"]) == (0.5, 1)
    assert scores["spans_punishments_per_type"]["fine"]["f"] == 0.5


def test_initializing_alone_fits_nothing(ja, monkeypatch):
    fits = []
    monkeypatch.setattr(Summarizer, "fit", lambda self, examples: fits.append(self) or {})
    nlp = spacy.blank("ja", config={"nlp": {"tokenizer": ja.config["nlp"]["tokenizer"]}})
    summarizer = nlp.add_pipe("lawpipes_summary")
    reference = nlp.make_doc(FIRST)
    reference.spans["underlines"] = [reference[:]]
    nlp.initialize(lambda: [Example(nlp.make_doc(FIRST), reference)])
    assert not fits
    summarizer.to_bytes()
    summarizer.to_bytes()
    assert fits == [summarizer]
