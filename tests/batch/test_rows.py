"""The Python twins of the commands. All samples are invented."""

import json
import subprocess
import sys
from dataclasses import fields
from pathlib import Path

import pandas as pd
import pytest

import lawpipes
from lawpipes.batch import Extract, Result, Run, Summarize, extract, pipelines, predict, summarize
from lawpipes.batch.rows import DEFENDANTS
from lawpipes.io.inputs import Document, Input
from lawpipes.lang import judgment_class
from lawpipes.records import CourtCase, Defendant

DECISIONS = Path(__file__).parents[2] / "assets" / "decisions"
HEBREW = "גזר דין\nאני גוזר על הנאשם את העונשים הבאים:\nא. 14 חודשי מאסר בפועל.\nב. קנס בסך 5,000 ₪."
JAPANESE = "主文\n被告人Ａを無期懲役に処する。\n被告人Ｂを懲役３年に処する。\n理由\n両名は人を殺した。"
APPEAL = (
    "主文\n本件上告を棄却する。\n理由\n１　原審は、請求を認容した。\n"
    "２　契約の解除後は、賃借人は、敷金の返還を求める\n- 1 -\nことができると解するのが相当である。\n"
    "よって、裁判官全員一致の意見で、主文のとおり判決する。"
)
FACTS = "被告人张某在某小区内，趁无人之机，盗走被害人停放的电动自行车一辆，经鉴定价值人民币2800元。"


@pytest.fixture
def table(tmp_path):
    def write(*texts, **columns):
        path = tmp_path / "cases.jsonl"
        path.write_text("".join(json.dumps({"text": text} | columns) + "\n" for text in texts))
        return path

    return write


def test_a_row_for_each_defendant_and_at_least_one_for_each_document(table):
    rows = extract(table(HEBREW, JAPANESE, APPEAL, "The appeal is dismissed.", ""))
    assert [(r["language"], r["status"], r["prison_months"], r["life"]) for r in rows] == [
        ("he", "ok", 14, False),
        ("ja", "ok", None, True),
        ("ja", "ok", 36, False),
        ("ja", "no_punishment", None, None),
        (None, "error", None, None),
        (None, "error", None, None),
    ]
    assert "no language that lawpipes reads" in rows[4]["message"]
    assert "14 חודשי מאסר" in rows[0]["evidence"][0]
    assert lawpipes.__version__ in rows[0]["pipeline"]
    assert list(pd.DataFrame(rows).columns) == list(DEFENDANTS.columns)
    assert pd.DataFrame(rows)["fine"].sum() == 5000


def test_every_field_of_the_records_is_a_column():
    assert {field.name for record in (Defendant, CourtCase) for field in fields(record)} <= set(
        DEFENDANTS.columns
    )


def test_an_input_column_never_hides_one_of_ours(table):
    (row,) = extract(table(HEBREW, fine="a", input_fine="b", year=2020))
    assert (row["fine"], row["input_input_fine"], row["input_fine"], row["year"]) == (5000, "a", "b", 2020)


def test_lang_overrides_detection(table):
    assert extract(table("The appeal is dismissed."), lang="he")[0]["status"] == "no_punishment"


def test_a_users_pipeline_reads_its_own_language(table, he, tmp_path):
    he.to_disk(tmp_path / "own")
    meta = json.loads((tmp_path / "own/meta.json").read_text(encoding="utf-8"))
    (tmp_path / "own/meta.json").write_text(json.dumps(meta | {"name": "own"}))
    rows = extract(table(HEBREW, APPEAL), pipeline=tmp_path / "own")
    assert ["_own " in row["pipeline"] for row in rows] == [True, False]


@pytest.mark.parametrize("options", [{"lang": "en"}, {"jobs": 0}, {"encoding": "utf-9"}, {"time_limit": 0}])
def test_bad_options_raise(table, options):
    with pytest.raises(ValueError):
        extract(table(HEBREW), **options)


def test_a_failure_in_the_pipeline_costs_one_row(table):
    class Failing(Extract):
        def described(self, judgment, reading):
            if judgment.clean.source == JAPANESE:
                raise RuntimeError("oops")
            return super().described(judgment, reading)

    failed, fine = Run(Failing()).results(table(JAPANESE, APPEAL))
    assert "oops" in failed.message
    assert (failed.failed, fine.failed) == (True, False)


def test_results_survive_json(table):
    for result in Run(Extract(for_report=True)).results(table(HEBREW, JAPANESE, FACTS, "")):
        revived = Result.from_dict(json.loads(json.dumps(result.to_dict())))
        assert (revived.case, revived.defendants) == (result.case, result.defendants)
        assert json.dumps(revived.to_dict()) == json.dumps(result.to_dict())


def test_the_vocabulary_is_bounded(monkeypatch):
    def vocabulary():
        return len(pipelines._pipelines[own, Summarize()].nlp.vocab.strings)

    own = str(lawpipes.TRAINED / "ja")
    monkeypatch.setattr(pipelines, "_pipelines", {})
    summarize(texts=APPEAL, pipeline=own)
    monkeypatch.setattr(pipelines, "MAX_VOCABULARY", vocabulary() + 100)
    for doc in range(6):
        (row,) = summarize(
            texts=APPEAL + "、".join(str(1000 * doc + word) for word in range(50)), pipeline=own
        )
        assert row["status"] == "ok"
    assert vocabulary() < pipelines.MAX_VOCABULARY + 100


def test_the_records_need_no_spacy():
    rows = f"lawpipes.extract(texts={[HEBREW, JAPANESE]!a})"
    code = f"import lawpipes, sys; print({rows}[0]['fine'], *sys.modules)"
    fine, *modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert fine == "5000" and "spacy" not in modules


@pytest.mark.parametrize("path", sorted(DECISIONS.glob("*.txt")), ids=lambda path: path.stem)
def test_the_commands_and_the_pipelines_give_the_same_records(path, shipped):
    (result,) = Run(Extract()).results(path)
    doc = shipped(result.language)(path.read_text(encoding="utf-8"))
    assert (result.defendants, result.case) == (doc._.defendants, doc._.court_case)


@pytest.mark.parametrize(
    "wrap",
    [
        list,
        iter,
        lambda texts: pd.Series(texts, index=[7, 5, 3], dtype="string"),
        lambda texts: pd.DataFrame({"ruling": texts, "id": [1, 2, None]}),
        lambda texts: [{"text": text} for text in texts],
    ],
)
def test_texts_in_memory(wrap):
    rows = extract(texts=wrap([HEBREW, None, JAPANESE]))
    assert [(row["source"], row["status"], row["prison_months"]) for row in rows] == [
        (0, "ok", 14),
        (1, "error", None),
        (2, "ok", None),
        (2, "ok", 36),
    ]


def test_a_data_frames_other_columns_pass_through():
    frame = pd.DataFrame({"text": [HEBREW] * 2, "filed": pd.to_datetime(["2020-01-02", None]), "n": [1, 2]})
    assert [(row["filed"], row["n"]) for row in extract(texts=frame)] == [
        ("2020-01-02T00:00:00", 1),
        (None, 2),
    ]


def test_a_named_index_passes_through_and_a_number_names_a_column():
    frame = pd.DataFrame([[JAPANESE, HEBREW]], index=pd.Index(["k7"], name="key"))
    assert [(row["key"], row["prison_months"]) for row in extract(texts=frame, text_column=1)] == [("k7", 14)]


def test_a_missing_row_costs_itself():
    assert [row["status"] for row in extract(texts=[{"text": HEBREW}, None])] == ["ok", "error"]


def test_corrections_that_match_nothing_are_named(tmp_path):
    gone = {"format_version": 1, "verdict": "corrected", "defendants": [], "text_id": "0", "source": "a.txt"}
    (tmp_path / "fixes.jsonl").write_text(json.dumps(gone))
    with pytest.warns(UserWarning, match="matched no document: a.txt"):
        extract(texts=HEBREW, corrections=tmp_path / "fixes.jsonl")


@pytest.mark.parametrize(
    "inputs",
    [
        {},
        {"paths": "a.txt", "texts": [HEBREW]},
        {"texts": {"a": HEBREW}},
        {"texts": pd.DataFrame([[HEBREW, JAPANESE]], columns=["text", "text"])},
        {"paths": pd.Series([HEBREW])},
        {"paths": pd.DataFrame({"text": [HEBREW]})},
    ],
)
def test_unclear_inputs_raise(inputs):
    with pytest.raises(ValueError, match="texts"):
        extract(**inputs)


def test_only_the_columns_asked_for_are_worked_out(monkeypatch):
    for part in ("offences", "grounds", "court_case"):
        monkeypatch.setattr(judgment_class("he"), part, None)
    assert extract(texts=HEBREW, columns=["prison_months"]) == [
        {
            "source": 0,
            "status": "ok",
            "message": None,
            "prison_months": 14,
            "needs_review": False,
            "review_reason": None,
        }
    ]


def test_each_column_alone_is_as_in_the_whole_table():
    texts = [path.read_text(encoding="utf-8") for path in sorted(DECISIONS.glob("*.txt"))]
    whole = extract(texts=texts)
    for name in DEFENDANTS.columns:
        assert [row[name] for row in extract(texts=texts, columns=name)] == [row[name] for row in whole], name


def test_a_misspelt_column_is_refused():
    with pytest.raises(ValueError, match="did you mean prison_months"):
        extract(texts=HEBREW, columns=["prison_month"])


def test_a_doubt_about_the_text_flags_its_rows(monkeypatch):
    monkeypatch.setattr(Input, "parse", lambda item: Document(item.source, item.content, {}, doubt="by OCR"))
    rows = extract(texts=[HEBREW, APPEAL])
    assert [(row["needs_review"], row["review_reason"]) for row in rows] == [(True, "by OCR")] * 2


def test_summaries_are_clean_text(table):
    summary, other = summarize(table(APPEAL, HEBREW), sentences=1)
    assert summary["summary"].endswith("敷金の返還を求めることができると解するのが相当である。")
    assert (summary["outcome"], summary["by_court"]) == ("dismissed", [False])
    assert "makes no summaries" in other["message"]


def test_predictions(table):
    row, other = predict(table(FACTS, HEBREW))
    assert (row["defendant"], row["charges"], row["articles"]) == ("张某", ["盗窃"], [264])
    assert all(quote in FACTS for quote in row["evidence"])
    assert "makes no predictions" in other["message"]


def test_predictions_hold_no_infinity(table):
    (row,) = predict(table("被告人李某持刀将被害人杀死。"), accused="李某", known_charges="故意杀人")
    assert (row["defendant"], row["range_high_months"]) == ("李某", None)
    assert "Infinity" not in json.dumps(row)


def test_an_unknown_charge_stops_the_run(table):
    with pytest.raises(ValueError, match="盗窃"):
        predict(table(FACTS), known_charges=["盗切"])


@pytest.mark.parametrize("other", [JAPANESE, "判决如下：被告人池远犯盗窃罪，判处拘役四个月。"])
def test_a_text_that_mixes_legal_systems_has_rows_for_each(other):
    mixed, apart = extract(texts=[f"{HEBREW}\n{other}"]), extract(texts=[HEBREW, other])
    assert {row["judgment_number"] for row in mixed} == {1, 2}
    for column in ("language", "prison_months", "needs_review"):
        assert [row[column] for row in mixed] == [row[column] for row in apart]


def test_an_unread_judgment_gives_each_doubt_once():
    (row,) = extract(texts=["主文\n被告人を懲役　年に処する。\n理由\n被告人は、現金を窃取した。"])
    doubts = row["message"].split("; ")
    assert row["status"] == "unread" and len(set(doubts)) == len(doubts) > 1
