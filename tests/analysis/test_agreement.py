import json

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from sklearn.metrics import cohen_kappa_score

from lawpipes.analysis.agreement import agree, cohen_kappa, fleiss_kappa
from tests.analysis.invented import write_lines


def labels(path, *values):
    return write_lines(path, *({"id": i, "label": value} for i, value in enumerate(values)))


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=1))
def test_cohen_matches_scikit_learn(pairs):
    assume(len({label for pair in pairs for label in pair}) > 1)
    assert cohen_kappa(pairs) == pytest.approx(cohen_kappa_score(*zip(*pairs, strict=True)), abs=1e-9)


def test_fleiss_matches_a_calculation_by_hand():
    # Agreeing pairs: 3 + 1 + 3 + 0 of 12. Labels: a 6, b 5 and c 1 of 12.
    observed, chance = 7 / 12, (36 + 25 + 1) / 144
    assert fleiss_kappa(["aaa", "aab", "bbb", "abc"]) == pytest.approx((observed - chance) / (1 - chance))


@pytest.mark.parametrize("kappa", [cohen_kappa, fleiss_kappa])
@pytest.mark.parametrize(("items", "expected"), [([], None), (["aa", "aa"], None), (["ab", "ba"], -1)])
def test_edges(kappa, items, expected):
    assert kappa(items) == expected


def test_each_pair_is_compared_on_the_items_that_both_labelled(tmp_path):
    paths = [
        labels(tmp_path / "a.jsonl", 1, 1, 0, 0),
        labels(tmp_path / "b.jsonl", 1, 0, 0, 0),
        labels(tmp_path / "c.jsonl", 1, None, 0),
    ]
    rows = [(row["statistic"], row["items"], row["agreement"], row["kappa"]) for row in agree(paths)]
    assert rows == [("Cohen", 4, 0.75, 0.5), ("Cohen", 2, 1, 1), ("Cohen", 2, 1, 1), ("Fleiss", 2, 1, 1)]


def test_a_spreadsheet_agrees_with_json_in_another_order(tmp_path):
    sheet = tmp_path / "b.csv"
    sheet.write_text('id,label\n3,drugs \n2,"[3, 6]"\n1,TRUE\n0,12.0\n')
    rows = agree([labels(tmp_path / "a.jsonl", 12, True, [6, 3], "drugs"), sheet])
    assert [(row["items"], row["kappa"]) for row in rows] == [(4, 1), (4, 1)]


def test_letter_case_and_the_writing_of_numbers_change_nothing(tmp_path):
    sheet = tmp_path / "b.csv"
    sheet.write_text("ID;Label\n0;6,5\n1;2,000\n2;１２\n3;Drugs\n", encoding="utf-8")
    rows = agree([labels(tmp_path / "a.jsonl", 6.5, 2000, 12, "drugs"), sheet], "LABEL")
    assert [(row["items"], row["kappa"]) for row in rows] == [(4, 1), (4, 1)]


def test_a_defendant_whom_one_annotator_missed_is_a_disagreement(tmp_path):
    def corrections(name, *terms):
        row = {"text_id": "t", "source": name, "defendants": [{"prison_months": term} for term in terms]}
        return write_lines(tmp_path / name, row)

    paths = [corrections("a.jsonl", None, 6), corrections("b.jsonl", None), corrections("c.jsonl", None)]
    rows = agree(paths, "prison_months")
    assert [(row["items"], row["agreement"]) for row in rows[:3]] == [(2, 0.5), (2, 0.5), (1, 1)]
    assert {row["field"] for row in agree(paths)} == {"defendants", "prison_months"}


@pytest.mark.parametrize(
    ("rows", "field", "message"),
    [
        ([{"label": 1}], None, "every row needs"),
        ([{"id": 0, "label": 1}, {"id": 0, "label": 2}], None, "two different rows"),
        ([{"id": 7, "label": 1}], None, "no item is labelled in two"),
        ([{"id": 0, "months": 1}], None, "they share: nothing"),
        ([{"id": 0, "label": 1}], "lable", "they share: label"),
    ],
)
def test_bad_files_are_refused(tmp_path, rows, field, message):
    with pytest.raises(ValueError, match=message):
        agree([labels(tmp_path / "a.jsonl", 1), write_lines(tmp_path / "b.jsonl", *rows)], field)


def test_one_id_for_two_texts_is_refused(tmp_path):
    paths = [write_lines(tmp_path / f"{text}.jsonl", {"id": 1, "text": text, "label": 0}) for text in "ab"]
    with pytest.raises(ValueError, match="another text"):
        agree(paths)


def test_one_file_is_not_enough(tmp_path):
    with pytest.raises(ValueError, match="two or more"):
        agree([labels(tmp_path / "a.jsonl", 1)])


def test_labels_agree_however_they_were_saved(tmp_path):
    rows = [
        {"id": 1, "fine": 12500.5, "terms": [6, 12], "date": "2021-03-04"},
        {"id": 2, "fine": 12000, "terms": [6], "date": "2020-01-20"},
        {"id": 3, "fine": 300, "terms": [3], "date": "2019-12-25"},
    ]
    first, second = tmp_path / "first.json", tmp_path / "second.csv"
    first.write_text(json.dumps(rows))
    table = 'id,fine,terms,date\n1.0,"12.500,5",12; 6,{}\n2.0,12 000,6,{}\n3.0,NA,#N/A,nan\n'
    second.write_text(table.format("2021/3/4", "2020-01-20 00:00:00"))
    assert [(row["items"], row["agreement"]) for row in agree([first, second])] == [(2, 1)] * 6
    second.write_text(table.format("04/03/2021", "20/01/2020"))
    with pytest.raises(ValueError, match="'04/03/2021' for date"):
        agree([first, second])
