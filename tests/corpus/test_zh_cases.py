"""All names and texts are invented."""

import math
from collections import Counter
from pathlib import Path

import pytest
import spacy
import srsly
from spacy.tokens import DocBin
from typer.testing import CliRunner

from lawpipes.corpus.zh_cases import app
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import from_cail, from_defendants, from_judgment
from lawpipes.pipes.prediction import outcomes_of

CORPORA = Path(__file__).parents[2] / "assets" / "corpora" / "zh"
FACTS = (
    "2019年3月2日夜，被告人岑望舒在柳溪镇一处巷口，向吸毒人员出售海洛因一包，"
    "收取毒资300元，被巡逻民警当场抓获。"
)


def judgment(sentence):
    return (
        "青崖县人民法院刑事判决书（2019）青0101刑初7号公诉机关青崖县人民检察院。被告人岑望舒，男。"
        f"青崖县人民检察院向本院提起公诉。现已审理终结。经审理查明，{FACTS}其构成贩卖毒品罪。"
        f"本院认为，应予惩处。判决如下：被告人岑望舒犯贩卖毒品罪，判处{sentence}。如不服本判决，可以上诉。审判员蔺晚舟"
    )


def convert(tmp_path, command, source, *options):
    output = tmp_path / "cases.spacy"
    result = CliRunner().invoke(app, [command, str(source), str(output), *map(str, options)])
    assert result.exit_code == 0, result.output
    return [outcomes_of(doc) for doc in DocBin().from_disk(output).get_docs(spacy.blank("xx").vocab)]


@pytest.mark.parametrize(("life", "months"), [(False, 9), (True, math.inf)])
def test_cail(life, months):
    term = {"death_penalty": False, "life_imprisonment": life, "imprisonment": 9}
    meta = {"criminals": ["岑某"], "accusation": ["[窝藏、包庇]"], "relevant_articles": [310, 310]}
    case = from_cail({"fact": FACTS, "meta": meta | {"term_of_imprisonment": term}})
    assert case.outcomes == [Outcome("岑某", ["窝藏、包庇"], (), [310], months)]


def test_defendants_have_no_term_and_an_unknown_charge_no_label():
    accused = [{"name": "岑某", "charges": ["容留卖淫罪"]}, {"name": "蒲某", "charges": ["乱扔果皮罪"]}]
    case = from_defendants({"fact": FACTS, "defendants": accused})
    assert case.outcomes == [Outcome("岑某", ["引诱、容留、介绍卖淫"], ["容留卖淫"], (), None)]


@pytest.mark.parametrize(
    ("sentence", "months"), [("有期徒刑八个月", 8), ("有期徒刑一年，缓刑二年", 12), ("无期徒刑", math.inf)]
)
def test_a_judgment_is_labelled_by_the_term_pronounced(sentence, months):
    case = from_judgment(judgment(sentence))
    drugs, suspended = "走私、贩卖、运输、制造毒品", "缓刑" in sentence
    assert case.outcomes == [Outcome("岑望舒", [drugs], ["贩卖毒品"], (), months, suspended, 0)]
    assert case.text == f"经审理查明，{FACTS}其构成。"


def test_cases_are_parted_by_whether_the_charges_differ(tmp_path):
    rows = [
        {
            "fact": FACTS,
            "defendants": [{"name": "岑某", "charges": ["盗窃"]}, {"name": "蒲某", "charges": [other]}],
        }
        for other in ("盗窃", "抢劫")
    ]
    srsly.write_jsonl(source := tmp_path / "cases.jsonl", rows)
    for option, charge in (("--alike", "盗窃"), ("--differing", "抢劫")):
        assert [second.charges for _, second in convert(tmp_path, "defendants", source, option)] == [[charge]]


def test_the_papers_filters(tmp_path):
    everything = convert(tmp_path, "cail", CORPORA / "cail_train")
    single = convert(tmp_path, "cail", CORPORA / "cail_train", "--single")
    assert single == [case for case in everything if len(case[0].charges) == 1] != everything

    counts = Counter(charge for (outcome,) in everything for charge in outcome.charges)
    options = ("--min-cases", min(counts.values()) + 1, "--counted-in", CORPORA / "cail_train")
    kept = {
        c for (outcome,) in convert(tmp_path, "cail", CORPORA / "cail_dev", *options) for c in outcome.charges
    }
    assert kept == {charge for charge, count in counts.items() if count > min(counts.values())}


def test_judgments_of_held_out_cases_are_left_out(tmp_path):
    srsly.write_jsonl(tmp_path / "judgments.jsonl", [{"text": judgment("拘役五个月")}])
    srsly.write_jsonl(tmp_path / "dev.jsonl", [{"fact": FACTS}])
    assert len(convert(tmp_path, "judgments", tmp_path / "judgments")) == 1
    assert convert(tmp_path, "judgments", tmp_path / "judgments", "--held-out", tmp_path / "dev") == []
