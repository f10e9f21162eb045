"""Folders, archives, standard input and tables."""

import datetime
import gzip
import io
import json
import os
import struct
import tarfile
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from lawpipes.io import ReadError, inputs, read, read_rows

TEXT = 'קנס בסך 5,000 ש"ח;\nמאסר על תנאי לשלוש שנים'
QUOTED = '"' + TEXT.replace('"', '""') + '"'
JSON_LINE = json.dumps({"id": "7", "text": TEXT}) + "\n"


def zipped(members):
    buffer = io.BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def tarred(members, packing="gz"):
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode=f"w:{packing}") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


def parquet(**columns):
    buffer = io.BytesIO()
    pq.write_table(pa.table(columns), buffer)
    return buffer.getvalue()


def test_folders_are_read_in_order_without_system_files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("in/b.txt", "in/a/z.txt", "in/.DS_Store", "in/~$b.docx", "in/.git/x"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(name)
    Path("in/a/loop").symlink_to(tmp_path / "in")
    assert [(Path(d.source).as_posix(), d.text) for d in read("in")] == [
        (n, n) for n in ("in/a/z.txt", "in/b.txt")
    ]


def test_inputs_that_overlap_give_a_file_once(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in/a").mkdir(parents=True)
    for name in ("in/a/z.txt", "in/b.txt"):
        Path(name).write_text(name)
    assert [d.text for d in read(["in", "./in/a", "in/*.txt"])] == ["in/a/z.txt", "in/b.txt"]


def test_wildcards(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("[1]/b.txt", "[1]/a.txt", "[1]/~$a.txt", "[1]/c.md", "[1]/d/e.txt"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(name)
    assert [d.text for d in read("[1]/*.txt")] == ["[1]/a.txt", "[1]/b.txt"]
    assert [d.text for d in read("**/?.txt")] == ["[1]/a.txt", "[1]/b.txt", "[1]/d/e.txt"]
    assert [d.error for d in read("*.pdf")] == ["no file matches this pattern"]


def test_an_index_among_the_inputs_is_passed_over(tmp_path):
    (tmp_path / "index").mkdir()
    (tmp_path / "index" / "lawpipes-index.json").write_text(JSON_LINE)
    (tmp_path / "a.txt").write_text("a")
    assert [d.text for d in read(tmp_path)] == ["a"]
    assert "an index" in next(read(tmp_path / "index")).error


@pytest.mark.parametrize("packing", ["", "gz", "bz2", "xz"])
def test_tar_archives(read_bytes, packing):
    members = {"./דין.txt": TEXT.encode(), "._a": b"junk", "a.zip": zipped({"b.jsonl": JSON_LINE})}
    documents = read_bytes("a.tgz", tarred(members, packing))
    assert [(d.source.rpartition("a.tgz/")[2], d.text) for d in documents] == [
        ("דין.txt", TEXT),
        ("a.zip/b.jsonl:1", TEXT),
    ]


@pytest.mark.parametrize("size", [1024, 1100, 1540])
def test_a_cut_tar_archive_says_so(read_bytes, size):
    first, *others = read_bytes("a.tar", tarred({"a.txt": b"a", "b.txt": b"bbbbbbbbb"}, "")[:size])
    assert first.text == "a" and others and all(document.error for document in others)


def test_a_name_in_the_unicode_path_field(read_bytes):
    member, name = ZipInfo("x.txt"), "判决书.txt".encode()
    member.extra = struct.pack("<HHBI", 0x7075, 5 + len(name), 1, zlib.crc32(b"x.txt")) + name
    assert read_bytes("a.zip", zipped({member: TEXT}))[0].source.endswith("/判决书.txt")


def test_each_path_has_a_document_whatever_is_wrong(tmp_path):
    (tmp_path / "empty").mkdir()
    os.mkfifo(tmp_path / "pipe")
    missing, empty, pipe = read(tmp_path / name for name in ("missing", "empty", "pipe"))
    assert "No such file" in missing.error
    assert "folder is empty" in empty.error
    assert "not a regular file" in pipe.error


def test_archives_nest_and_a_bad_member_costs_one_document(read_bytes, tmp_path):
    inner = zipped({"rows.jsonl.gz": gzip.compress(JSON_LINE.encode()), "rows.parquet": parquet(text=[TEXT])})
    members = {"c.zip": inner, "b.pdf": "junk", "a/דין.txt": TEXT, "__MACOSX/._a": "junk", "d/": ""}
    documents = read_bytes("all.zip", zipped(members))
    assert [(d.source.removeprefix(f"{tmp_path / 'all.zip'}/"), d.text) for d in documents] == [
        ("a/דין.txt", TEXT),
        ("b.pdf", None),
        ("c.zip/rows.jsonl.gz:1", TEXT),
        ("c.zip/rows.parquet:1", TEXT),
    ]


@pytest.mark.parametrize(
    ("name", "encoding"), [("גזר הדין של הנאשם", "cp862"), ("東京地方裁判所の判決", "cp932")]
)
def test_names_in_an_archive_from_windows(read_bytes, name, encoding):
    stand_in = "x" * len(name.encode(encoding))
    archive = zipped({f"{stand_in}.txt": TEXT}).replace(stand_in.encode(), name.encode(encoding))
    assert read_bytes("a.zip", archive)[0].source.endswith(f"/{name}.txt")


@pytest.mark.parametrize(
    "content",
    [TEXT.encode(), JSON_LINE.encode(), gzip.compress(JSON_LINE.encode()), f"id,text\n7,{QUOTED}".encode()],
    ids=["text", "jsonl", "gzip", "csv"],
)
def test_standard_input(monkeypatch, content):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(content)))
    (document,) = read("-")
    assert (document.source[:5], document.text) == ("stdin", TEXT)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", JSON_LINE),
        ("a.json", f"\ufeff\n{JSON_LINE}\n"),
        ("a.jsonl", JSON_LINE.replace('"text"', '"fact"')),
        ("a.csv", f"id,text\r\n7,{QUOTED}\r\n"),
        ("a.csv", f"sep=;\nid;Text ;\n7;{QUOTED};\n;;\n"),
        ("a.csv", f"Cases, by year\n\nid, text\n7, {QUOTED}\nid, text\n"),
        ("a.csv", f"id,text\n7,{QUOTED}\n".encode("cp1255")),
        ("a.tsv", f"id\ttext\n7\t{QUOTED}\n".encode("utf-16")),
        ("a.csv.gz", gzip.compress(f"id,text\n7,{QUOTED}\n".encode())),
        ("a.parquet", parquet(id=["7"], text=[TEXT])),
    ],
    ids=lambda value: value if isinstance(value, str) and value.startswith("a.") else "",
)
def test_tables_pass_their_other_columns_through(read_bytes, name, content):
    assert [(d.text, d.columns) for d in read_bytes(name, content)] == [(TEXT, {"id": "7"})]


def test_half_a_character_is_replaced(text_of):
    assert text_of("a.jsonl", r'{"text": "a\ud842b"}') == "a\ufffdb"


def test_a_named_text_column(read_bytes):
    (document,) = read_bytes("a.csv", f"text,נוסח,text\nx,{QUOTED},y\n", text_column="נוסח")
    assert (document.text, document.columns) == (TEXT, {"text": "x", "text_3": "y"})


def test_columns_become_plain_values(read_bytes):
    table = parquet(text=[TEXT], day=[datetime.date(2020, 1, 2)], score=[float("nan")], tags=[["a"]])
    assert read_bytes("a.parquet", table)[0].columns == {"day": "2020-01-02", "score": None, "tags": ["a"]}


@pytest.mark.parametrize(
    ("name", "bad_row", "cause"),
    [
        ("a.jsonl", "{oops", "not valid JSON"),
        ("a.jsonl", "7", "no JSON object"),
        ("a.jsonl", '{"body": "x"}', "--text-column"),
        ("a.jsonl", '{"text": null}', "empty"),
        ("a.jsonl", '{"text": 7}', "holds no text"),
        ("a.csv", "a,b;c|d\te", "2 cells for 1 columns"),
        pytest.param("a.csv", "x" * 32_767, "Excel has cut", id="cut by Excel"),
    ],
)
def test_a_bad_row_costs_one_document(read_bytes, name, bad_row, cause):
    header, good = ("text\n", "good") if name == "a.csv" else ("\n", '{"text": "good"}')
    first, bad, last = read_bytes(name, f"{header}{good}\n{bad_row}\n{good}\n")
    assert (first.text, last.text) == ("good", "good")
    assert bad.source.endswith(f"{name}:3")
    assert cause in bad.error


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,body\n1,x\n", "no column holds judgments; the columns are id, body"),
        ("a.parquet", parquet(body=["x", "y"]), "--text-column"),
        ("a.parquet", parquet(text=["x"])[:-9], "cut short"),
        ("a.parquet", b"PAR1 junk junk \x05\0\0\0PAR1", "damaged"),
        ("a.csv", "id,text\n", "holds no documents"),
        ("a.csv", 'id,text\n1,"never closed\n2,x\n', "broken from line 2"),
        ("a.json", '[\n{"text": "x\n', "broken or cut short from row 1"),
        ("a.zip", zipped({}), "no .zip"),
        ("a.zip", zipped({"a.zip": zipped({"a.zip": zipped({"a.zip": zipped({"a.txt": TEXT})})})}), "nested"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_table_or_archive_is_one_error(error_of, name, content, cause):
    assert cause in error_of(name, content)


def test_a_cut_off_table_keeps_its_rows_and_says_so(read_bytes):
    packed = gzip.compress("".join(f'{{"text": "{number:0999}"}}\n' for number in range(3000)).encode())
    *documents, last = read_bytes("a.jsonl.gz", packed[:-100])
    assert all(document.text for document in documents)
    assert f"only its first {len(documents):,} documents" in last.error


@pytest.mark.parametrize(
    ("name", "pack", "limit"),
    [
        ("a.txt", bytes, "1 MB"),
        ("a.txt.gz", gzip.compress, "1 MB"),
        ("a.jsonl.gz", gzip.compress, "500 times"),
        ("a.tar.gz", lambda data: tarred({"a.jsonl": data}), "500 times"),
        ("a.zip", lambda data: zipped({"a.jsonl": data}), "500 times"),
    ],
)
def test_sizes_are_limited(read_bytes, monkeypatch, name, pack, limit):
    monkeypatch.setattr(inputs, "MAX_FILE_SIZE", 1_000_000)
    assert f"the limit of {limit}" in read_bytes(name, pack(b"\n" * 8_000_000))[0].error


def test_read_rows(tmp_path):
    (tmp_path / "a.csv").write_text("id;label\n1;fine\n")
    (tmp_path / "b.jsonl").write_text('{"id": 1}\noops\n')
    assert list(read_rows(tmp_path / "a.csv")) == [{"id": "1", "label": "fine"}]
    with pytest.raises(ReadError, match=r"b\.jsonl:2"):
        list(read_rows(tmp_path / "b.jsonl"))


def test_of_a_saved_page_s_folder_only_the_frames_are_read(tmp_path):
    for name in ("a.html", "a_files/frame.html", "a_files/menu.js", "case_files/b.txt"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(TEXT, encoding="utf-8")
    assert [os.path.basename(d.source) for d in read(tmp_path)] == ["a.html", "frame.html", "b.txt"]


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    (tmp_path / "a.txt").write_text(TEXT, encoding="utf-8")
    assert [document.text for document in read("~/*.txt")] == [TEXT]
