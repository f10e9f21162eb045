"""All facts are invented."""

import gc
import subprocess
import sys

import pytest

import lawpipes
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.ml.prediction.questions import Question
from lawpipes.ml.prediction.shipped import shipped_predictor
from lawpipes.predictions import Prediction

# Cen steals a motorcycle, and Pu buys it knowingly.
FACTS = "2019年3月，被告人岑某撬锁窃得摩托车一辆，价值4200元。被告人蒲某明知是赃物，仍以900元收购。"


def test_it_answers_as_the_pipeline_does():
    (found,) = shipped_predictor("zh").answer([Question(ChineseJudgment(FACTS))])
    assert [prediction.defendant for prediction in found] == ["岑某", "蒲某"]
    stored = [Prediction.from_dict(prediction.to_dict()) for prediction in found]
    assert stored == lawpipes.load("zh")(FACTS)._.judgment_predictions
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
