"""Tables in the shapes that people save them, and the choice of their text column. All text is invented."""

import csv
import io
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lawpipes.io import is_own_output, json_rows
from lawpipes.io.files import InputFile
from lawpipes.io.inputs import Reader
from lawpipes.io.writers import WRITERS

TEXTS = [
    '判决如下：\n被告人张某犯盗窃罪，判处有期徒刑一年, "并处罚金"。',
    "被告人李某犯诈骗罪，判处拘役三个月；\t缓刑六个月。",
]
ROWS = [{"id": str(index), "text": text} for index, text in enumerate(TEXTS)]
RESULTS = [{"source": "a.txt", "status": "ok", "message": None, "evidence": TEXTS[1]}]


def table(*rows, delimiter=","):
    buffer = io.StringIO()
    csv.writer(buffer, delimiter=delimiter).writerows(rows)
    return buffer.getvalue()


def written(kind, rows):
    WRITERS[kind](buffer := io.BytesIO(), dict.fromkeys(rows[0], str), rows)
    return buffer.getvalue()


@pytest.mark.parametrize("name", ["a.csv", "a.txt", "a"])
@pytest.mark.parametrize("column", ["text", "全文", "JFULL", "נוסח"])
@pytest.mark.parametrize(
    ("delimiter", "encoding", "title"),
    [(",", "utf-8", ""), ("\t", "utf-16", ""), (";", "gb18030", '"Cases" of 2020, by year\r\n\r\n')],
)
def test_any_name_delimiter_and_title(read_bytes, name, column, delimiter, encoding, title):
    rows = [
        ("id", column, "案件名称"),
        *((i, text, "某某盗窃罪一审刑事判决书") for i, text in enumerate(TEXTS)),
    ]
    documents = read_bytes(name, (title + table(*rows, delimiter=delimiter)).encode(encoding))
    assert [(d.text, d.columns["id"]) for d in documents] == [(TEXTS[0], "0"), (TEXTS[1], "1")]


def test_a_table_without_a_header_keeps_its_first_row(read_bytes):
    documents = read_bytes("a.csv", table(*enumerate(TEXTS)))
    assert [(d.text, d.columns) for d in documents] == [
        (t, {"column_1": str(i)}) for i, t in enumerate(TEXTS)
    ]


@pytest.mark.parametrize(
    "text",
    [
        "全文\n主文\n被告人を懲役２年に処する。",
        "裁判例\t全文\n主文\n被告人を懲役２年に処する。\n理由\n被告人は時計を盗んだ。",
        "המאשימה:\tמדינת ישראל\n1.\tהנאשם הורשע בגניבה.\n2.\tאני גוזר עליו קנס.",
        "בית משפט השלום, חיפה\nהנאשם הורשע בגניבה, לפי הודאתו.\nאני גוזר על הנאשם מאסר, וכן קנס גבוה מאוד.",
    ],
)
def test_a_judgment_with_tabs_and_commas_is_no_table(text_of, text):
    assert text_of("a.txt", text) == text


def test_a_link_called_full_text_is_no_header(read_bytes):
    content = table(("link", "body"), *(("全文", text) for text in TEXTS))
    assert [document.text for document in read_bytes("a.csv", content)] == TEXTS


def test_two_columns_of_judgments_are_named(error_of, read_bytes):
    content = table(("id", "first", "appeal"), (1, *TEXTS))
    assert "could be in first, appeal; name one with --text-column" in error_of("a.csv", content)
    assert read_bytes("a.csv", content, text_column="Appeal")[0].text == TEXTS[1]


def test_a_short_note_is_no_rival(text_of):
    assert text_of("a.csv", table(("note", "body"), (TEXTS[1], TEXTS[0] * 20))) == TEXTS[0] * 20


@pytest.mark.parametrize("name", ["a.json", "a.txt"])
@pytest.mark.parametrize(
    "content",
    [
        json.dumps(ROWS),
        json.dumps(ROWS, indent=2, ensure_ascii=False).replace("\n", "\r\n"),
        "\n".join(json.dumps(row) for row in ROWS).replace('"text"', '"body"'),
        "\n".join(json.dumps(row, indent=1) for row in ROWS),
        json.dumps(ROWS[0]) + ",\n// checked\n" + json.dumps(ROWS[1]),
        json.dumps({"count": 2, "results": ROWS}, indent=1),
        json.dumps({"id": {"0": "0", "1": "1"}, "text": dict(enumerate(TEXTS))}),
        json.dumps({"id": ["0", "1"], "text": TEXTS}),
        json.dumps({"columns": ["id", "text"], "data": [list(row.values()) for row in ROWS]}),
    ],
    ids=["array", "indented", "lines", "objects", "remarks", "wrapped", "pandas", "columns", "split"],
)
def test_shapes_of_json(read_bytes, name, content):
    assert [(d.text, d.columns) for d in read_bytes(name, content)] == [
        (r["text"], {"id": r["id"]}) for r in ROWS
    ]


@settings(max_examples=25)
@given(st.lists(st.text(max_size=30), min_size=1, max_size=9), st.integers(9, 40), st.sampled_from([None, 1]))
def test_an_array_reads_the_same_in_chunks_of_any_size(texts, chunk, indent):
    rows = [{"text": text} for text in texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(json_rows, "CHUNK", chunk)
        found = json_rows.json_rows(io.StringIO(json.dumps(rows, indent=indent)))
        assert [row for _, row in found] == rows


def test_an_array_copied_from_a_page(read_bytes):
    assert [d.text for d in read_bytes("a.json", f"```json\n{json.dumps(ROWS, indent=1)}\n```\n")] == TEXTS


def test_a_cut_array_keeps_its_rows_and_says_so(read_bytes):
    *documents, last = read_bytes("a.json", json.dumps(ROWS)[:-1])
    assert [d.text for d in documents] == TEXTS and "cut short" in last.error


def test_excel_counts_a_line_end_from_windows_twice(error_of):
    assert "Excel has cut" in error_of("a.csv", table(["text"], [("מאסר\r\n" * 6000)[:32_767]]))


@pytest.mark.parametrize("kind", WRITERS)
def test_our_results_are_no_judgments_until_someone_adds_them(tmp_path, kind):
    path = tmp_path / f"a.{kind}"
    for rows, is_ours in ((RESULTS, True), ([RESULTS[0] | {"body": TEXTS[0]}], False), (ROWS, False)):
        path.write_bytes(written(kind, rows))
        assert is_own_output(path) == is_ours
        first = next(Reader().inputs(InputFile(str(path), path.name))).parse()
        assert ("lawpipes' results" in (first.error or "")) == is_ours


def test_corrections_and_reports_are_no_judgments(error_of):
    correction = {"format_version": 1, "text_id": "0a", "verdict": "confirmed", "text": TEXTS[0]}
    assert "--corrections" in error_of("a.jsonl", json.dumps(correction))
    assert "a report" in error_of(
        "a.html", f'<!doctype html><meta name="generator" content="lawpipes">{TEXTS[0]}'
    )


def test_a_code_fence_is_no_row(read_bytes):
    documents = read_bytes("a.csv", "```csv\nid,text\n1,主文\n```\n")
    assert [document.text for document in documents] == ["主文"]
