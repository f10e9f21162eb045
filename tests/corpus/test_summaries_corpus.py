"""Every text here is invented."""

import gzip
import json

import pytest
import spacy
import typer
from spacy.tokens import DocBin

from lawpipes.corpus.summaries import main
from tests.io.test_pdf import LEFT, WIDTH, pdf_file, put

FIRST = "原審は、鐘の音が見本と異なる場合にも鋳直しを求めることはできないとした。"
SECOND = "鐘の音が見本と異なる場合には、注文者は、鋳直しを求めることができると解すべきである。"
TEXT = FIRST + SECOND


def converted(path):
    main([path], output := path.parent / "out" / "train.spacy")
    docs = DocBin().from_disk(output).get_docs(spacy.blank("xx").vocab)
    return [[span.text for span in doc.spans["underlines"]] for doc in docs]


def table(folder, *rows):
    (path := folder / "rows.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


@pytest.mark.parametrize(
    "row",
    [
        {"text": TEXT, "underlines": [[len(FIRST), len(TEXT)]]},
        {"text": TEXT, "sentences": [[0, len(FIRST), 0], [len(FIRST), len(TEXT), 1]]},
        {"text": TEXT, "headnote": "一　鐘の音が見本と異なる場合、注文者は鋳直しを求めることができる。"},
        {"text": FIRST + "【要旨】" + SECOND},
        {"text": "裁判要旨\n" + SECOND + "\n主文\n本件上告を棄却する。\n理由\n" + TEXT},
    ],
    ids=["underlines", "sentences", "headnote", "marker", "printed headnote"],
)
def test_each_kind_of_row(row, tmp_path):
    assert converted(table(tmp_path, row)) == [[SECOND]]


def test_a_gzipped_twin_is_found(tmp_path):
    path = table(tmp_path, {"text": TEXT, "underlines": [[0, len(FIRST)]]})
    path.with_suffix(".jsonl.gz").write_bytes(gzip.compress(path.read_bytes()))
    path.unlink()
    assert converted(path) == [[FIRST]]


def test_a_judgment_with_no_key_passage_is_reported_and_left_out(tmp_path, capsys):
    rows = [
        {"text": TEXT, "headnote": "漁業権の免許は、海区ごとに与えられる。"},
        {"text": TEXT, "headnote": SECOND},
    ]
    assert converted(table(tmp_path, *rows)) == [[SECOND]]
    assert "left out" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": TEXT, "underlines": [[0, 999]]}, "not within"),
        ({"text": TEXT, "underlines": [7]}, "rows.jsonl"),
        ({"text": TEXT}, "no judgment has a key passage"),
    ],
)
def test_refusals(row, message, tmp_path):
    with pytest.raises(typer.BadParameter, match=message):
        converted(table(tmp_path, row))


def rule(first, last, y, height=0.5):
    return [f"{LEFT + WIDTH * first} {y} {WIDTH * (last - first)} {height} re f"]


def test_pdf_underlines_run_across_lines_and_pages(tmp_path):
    """The same words stand twice. A table's border, a strike-through and a shaded box are no underlines."""
    one = put("鐘は鳴る。舟は出る。", LEFT, 700) + rule(-10, 60, 698)
    one += put("雪は降る。", LEFT, 680) + rule(0, 5, 684) + rule(0, 5, 678, height=12)
    one += put("鐘は鳴る。舟は", LEFT, 660) + rule(5, 7, 658) + put("- 1 -", 300, 50)
    two = put("出る。雪は降る。", LEFT, 700) + rule(0, 3, 698)
    (path := tmp_path / "judgment.pdf").write_bytes(pdf_file(one, two))
    assert converted(path) == [["舟は\n出る。"]]
