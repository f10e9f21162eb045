"""All facts are invented."""

import gc
import subprocess
import sys
from pathlib import Path

import pytest

from lawpipes.corpus import corpus_rows
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.ml.prediction.questions import Question
from lawpipes.ml.prediction.shipped import shipped_predictor
from lawpipes.predictions import Prediction

ASSETS = Path(__file__).parents[3] / "assets"
# Cen steals a motorcycle, and Pu buys it knowingly.
FACTS = "2019年3月，被告人岑某撬锁窃得摩托车一辆，价值4200元。被告人蒲某明知是赃物，仍以900元收购。"


def invented_questions():
    """Lay accounts, several defendants, whole judgments and a foreign text; also with names and charges."""
    rows = [
        *corpus_rows(ASSETS / "invented/zh", "facts_test")[::4],
        *corpus_rows(ASSETS / "corpora/zh", "defendants_dev"),
        *corpus_rows(ASSETS / "corpora/zh", "punishments_dev"),
    ]
    texts = [FACTS, "He took a motorcycle from the yard.", *(row.get("fact") or row["text"] for row in rows)]
    return [*((text, [], []) for text in texts), (FACTS, ["蒲某"], []), (FACTS, ["岑某"], ["抢劫罪"])]


def test_it_answers_as_the_pipeline_does(zh):
    asked = invented_questions()
    docs = [zh.make_doc(text) for text, _, _ in asked]
    for doc, (_, accused, charges) in zip(docs, asked, strict=True):
        doc._.accused, doc._.known_charges = accused, charges
    answers = shipped_predictor("zh").answer(Question(ChineseJudgment(text), *told) for text, *told in asked)
    assert [prediction.defendant for prediction in answers[0]] == ["岑某", "蒲某"]
    assert len({prediction.charges[0] for found in answers for prediction in found}) > 20
    for found, doc in zip(answers, zh.pipe(docs), strict=True):
        assert [Prediction.from_dict(each.to_dict()) for each in found] == doc._.judgment_predictions
    assert gc.isenabled()


def test_every_charge_has_its_largest_chance_among_the_defendants():
    predictor = shipped_predictor("zh")
    chances = predictor.charge_chances(ChineseJudgment(FACTS))
    assert len(chances) > 200
    for prediction in predictor.answer([Question(ChineseJudgment(FACTS))])[0]:
        first = prediction.charges[0]
        assert chances[first] == pytest.approx(prediction.charge_probabilities[first], abs=1e-4)
    assert predictor.charge_chances(ChineseJudgment("He took a motorcycle from the yard.")) == {}


def test_it_imports_neither_spacy_nor_thinc():
    program = (
        "import sys, lawpipes\n"
        f"assert list(lawpipes.predict(texts=[{FACTS!a}]))\n"
        "assert not {'spacy', 'thinc'} & sys.modules.keys()"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
