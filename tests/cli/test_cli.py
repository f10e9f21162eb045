"""All samples are invented."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pandas as pd
import pytest

from lawpipes.cli import main
from lawpipes.cli.arguments import FORMATS
from lawpipes.io.writers import WRITERS
from lawpipes.results import text_id_of

HEBREW = "גזר דין\nאני גוזר על הנאשם את העונשים הבאים:\nא. 14 חודשי מאסר בפועל.\nב. קנס בסך 5,000 ₪."
JAPANESE = "主文\n被告人を無期懲役に処する。\n理由\n被告人の行為は、殺人罪に当たると解するのが相当である。"
FACTS = "被告人张某在某小区内，趁无人之机，盗走被害人停放的电动自行车一辆，经鉴定价值人民币2800元。"


@pytest.fixture(autouse=True)
def cases(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("cases").mkdir()
    write("cases/a.txt", HEBREW)
    write("cases/b.jsonl", json.dumps({"text": JAPANESE, "note": "=1+1"}))


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def test_help_imports_no_spacy():
    command = [sys.executable, "-X", "importtime", "-m", "lawpipes", "predict", "--help"]
    finished = subprocess.run(command, capture_output=True, text=True, check=True)
    assert "decide none" in " ".join(finished.stdout.split())
    assert "argparse" in finished.stderr
    assert "spacy" not in finished.stderr


def test_the_readable_table(capsys):
    write("cases/[red]\x1b[2J.txt", "")
    assert main(["extract", "cases"]) == 1
    out, err = capsys.readouterr()
    assert all(part in out for part in ("14 mo", "5,000 ILS", "life", "[red] [2J.txt", "the file is empty"))
    assert err == "2 read, 0 flagged, 1 failed.\n"


@pytest.mark.parametrize(
    ("name", "load", "note"),
    [
        ("out.csv", pd.read_csv, "'=1+1"),
        ("out.xlsx", pd.read_excel, "=1+1"),
        ("out.parquet", pd.read_parquet, "=1+1"),
        ("out.jsonl", lambda path: pd.read_json(path, lines=True), "=1+1"),
    ],
)
def test_each_format_has_the_same_rows(name, load, note):
    assert main(["extract", "cases", "-o", name]) == 0
    table = load(name)
    assert table["prison_months"].fillna(-1).tolist() == [14, -1]
    assert table["life"].tolist() == [False, True]
    assert table["note"][1] == note
    assert sorted(path.name for path in Path().iterdir()) == ["cases", name]


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx", "out.parquet"])
def test_a_late_row_may_bring_other_columns(name, capsys):
    rows = [{"text": JAPANESE, "id": 1}] * 70 + [{"text": JAPANESE, "id": "x", "late": 2}]
    write("late.jsonl", "\n".join(map(json.dumps, rows)))
    assert main(["extract", "late.jsonl", "-o", name, "--columns", "life"]) == 0
    table = {"csv": pd.read_csv, "xlsx": pd.read_excel, "parquet": pd.read_parquet}[name[4:]](name)
    assert (len(table), *table.iloc[-1][["id", "late"]]) == (71, "x", 2)
    assert "71 read" in capsys.readouterr().err


def test_what_a_killed_run_had_written_is_cleared():
    Path(".out.csv.partial").mkdir()
    write(".out.csv.partial/out.csv", "source")
    assert main(["extract", "cases", "-o", "out.csv"]) == 0
    assert sorted(os.listdir()) == ["cases", "out.csv"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows sends no such signals")
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_stopped_run_leaves_no_copy_of_its_input(tmp_path, name):
    def listen():  # a shell's background job ignores some
        signal.signal(number, signal.SIG_DFL)

    number, scratch = getattr(signal, name), tmp_path / "scratch"
    scratch.mkdir()
    command, environment = [sys.executable, "-m", "lawpipes", "extract", "-"], {"TMPDIR": str(scratch)}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, env=os.environ | environment, preexec_fn=listen
    ) as run:
        while run.poll() is None and not list(scratch.glob("*/stdin")):
            time.sleep(0.05)
        run.send_signal(number)
    assert run.returncode == 128 + number
    assert not list(scratch.iterdir())


def test_the_parser_offers_every_format():
    assert set(FORMATS) == set(WRITERS)


def test_tables_go_to_standard_output_when_asked(capsys):
    main(["extract", "cases", "--format", "jsonl"])
    assert [json.loads(line)["fine"] for line in capsys.readouterr().out.splitlines()] == [5000, 0]
    main(["extract", "cases", "--format", "csv"])
    assert [row["note"] for row in csv.DictReader(capsys.readouterr().out.splitlines())] == ["", "'=1+1"]


def test_outputs_inside_the_input_folder_are_not_read(capsys):
    for _ in range(2):
        assert main(["extract", "cases", "-o", "cases/out.csv", "--report", "cases/report.html"]) == 0
        assert capsys.readouterr().err.startswith("2 read")


def test_earlier_results_in_the_input_folder_are_passed_over_unless_named(capsys):
    write("facts.txt", FACTS)
    write("cases/c.txt", f"{FACTS}判决如下：被告人张某犯盗窃罪，判处拘役四个月。")
    similar = ["similar", "facts.txt", "--in", "cases", "--min-score", "0"]
    assert main(["extract", "cases", "-o", "cases/1.xlsx", "--report", "cases/2.html"]) == 0
    assert main(["summarize", "cases/b.jsonl", "-o", "cases/3.parquet"]) == 0
    assert main(["predict", "facts.txt", "-o", "cases/4.xlsx"]) == 0
    assert main([*similar, "-o", "cases/5.csv", "--report", "cases/6.html"]) == 0
    for options in ([], ["--text-column", "text"]):
        capsys.readouterr()
        assert main(["extract", "cases", *options]) == 0
        assert capsys.readouterr().err.startswith("3 read")
    assert main(["extract", "cases/1.xlsx", "cases/2.html"]) == 1
    assert capsys.readouterr().out.count("lawpipes") == 2


@pytest.mark.parametrize("mistake", [["extract", "casse"], ["predict", "cases"]])
def test_a_run_that_reads_nothing_spares_the_earlier_results(capsys, mistake):
    assert main(["extract", "cases", "-o", "out.csv"]) == 0
    before = Path("out.csv").read_bytes()
    assert main([*mistake, "-o", "out.csv"]) == 2
    assert "out.csv is left as it was" in capsys.readouterr().err
    assert Path("out.csv").read_bytes() == before and sorted(os.listdir()) == ["cases", "out.csv"]
    assert main([*mistake, "-o", "new.csv"]) == 1 and Path("new.csv").exists()


@pytest.mark.parametrize("option", ["-o", "--report"])
@pytest.mark.parametrize("link", [None, os.link, os.symlink])
def test_an_input_is_never_replaced(capsys, option, link):
    suffix = ".csv" if option == "-o" else ".html"
    write(name := f"cases/input{suffix}", f'text\n"{HEBREW}"')
    before, output = Path(name).read_bytes(), f"link{suffix}" if link else name
    if link:
        link(name, output)
    assert main(["extract", "cases", option, output]) == 2
    assert "is one of the inputs" in capsys.readouterr().err
    assert Path(name).read_bytes() == before


def test_judgments_and_corrections_that_are_no_inputs_are_not_replaced_either(capsys):
    write("fixes.jsonl", json.dumps({"format_version": 2, "text_id": "0", "verdict": "confirmed"}))
    write("old.csv", "an earlier table")
    assert main(["extract", "--report", "cases/a.txt", "cases/b.jsonl"]) == 2
    assert main(["extract", "cases", "-o", "fixes.jsonl"]) == 2
    assert Path("cases/a.txt").read_text(encoding="utf-8") == HEBREW
    assert "holds corrections" in capsys.readouterr().err
    assert main(["extract", "cases", "-o", "old.csv"]) == 0


def test_a_report_does_not_take_the_place_of_a_table(capsys):
    assert main(["extract", "cases", "-o", "out.xlsx"]) == 0
    assert main(["extract", "cases", "--report", "out.xlsx"]) == 2
    assert "give -o out.xlsx" in capsys.readouterr().err and len(pd.read_excel("out.xlsx")) == 2


def test_a_fatal_error_prints_no_control_codes(capsys):
    assert main(["extract", "cases", "-o", "\x1b[2J.doc"]) == 2
    with pytest.raises(SystemExit):
        main(["extract", "cases", "--\x1b[2J"])
    assert capsys.readouterr().err.count(" [2J") == 2


def test_the_workbook_explains_each_column():
    assert main(["extract", "cases", "-o", "out.xlsx"]) == 0
    results, codebook = pd.read_excel("out.xlsx", sheet_name=None).values()
    assert codebook["column"].tolist() == results.columns.tolist()
    assert codebook["meaning"].notna().all()


def test_columns(capsys):
    main(["extract", "cases/a.txt", "--columns", "fine, life", "--format", "csv"])
    assert capsys.readouterr().out.splitlines()[1] == "cases/a.txt,ok,,5000,False,False,"


def test_agree_takes_our_own_table_with_two_defendants():
    write("cases/c.txt", "主文\n被告人Ａを懲役１年に処する。\n被告人Ｂを懲役３年に処する。\n理由")
    assert main(["extract", "cases", "-o", "a.csv"]) == 0
    write("b.csv", Path("a.csv").read_text(encoding="utf-8").replace(",36,", ",30,", 1))
    assert main(["agree", "a.csv", "b.csv", "--field", "prison_months", "-o", "kappa.csv"]) == 0
    assert pd.read_csv("kappa.csv")["agreement"][0] == pytest.approx(2 / 3)


@pytest.mark.parametrize(("options", "is_named"), [([], True), (["--anonymous"], False)])
def test_report(options, is_named):
    write("cases/Ploni.txt", HEBREW)
    assert main(["extract", "cases", "--report", "report.html", *options]) == 0
    assert ("Ploni" in Path("report.html").read_text(encoding="utf-8")) is is_named


def test_a_misspelt_kept_column_is_refused_before_any_work(capsys):
    command = "extract cases -o out.csv --report report.html --anonymous --keep-column"
    assert main([*command.split(), "nite"]) == 2
    assert "Did you mean 'note'" in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["cases"]
    assert main([*command.split(), "note"]) == 0


def test_corrections(capsys):
    record = {"prison_months": 9, "total_months": 9, "custody_months": 9}
    correction = {"format_version": 1, "verdict": "corrected", "defendants": [record]}
    ids = {"a.txt": text_id_of(HEBREW), "gone.txt": text_id_of("gone")}
    write(
        "cases/fixes.jsonl",
        "\n".join(json.dumps(correction | {"source": s, "text_id": i}) for s, i in ids.items()),
    )
    main(["extract", "cases", "--corrections", "cases/fixes.jsonl", "--format", "jsonl"])
    out, err = capsys.readouterr()
    rows = map(json.loads, out.splitlines())
    assert [(row["prison_months"], row["review"]) for row in rows] == [(9, "corrected"), (None, None)]
    assert "matched no document: gone.txt" in err


def test_summarize(capsys):
    assert main(["summarize", "cases/b.jsonl", "-n", "1"]) == 0
    assert "殺人罪に当たると解するのが相当である。" in capsys.readouterr().out


@pytest.mark.parametrize("options", [[], ["-o", "out.parquet"]])
def test_predict_says_that_it_decides_nothing(capsys, options):
    write("facts.txt", FACTS)
    assert main(["predict", "facts.txt", *options]) == 0
    out, err = capsys.readouterr()
    assert "盗窃" in (pd.read_parquet(options[1])["charges"][0] if options else out)
    assert "reflect past cases and decide none" in err


def test_agree(capsys):
    write("a.csv", "id,label\n1,x\n2,x\n3,y\n4,y\n")
    write("b.csv", "id,label\n1,x\n2,x\n3,y\n4,x\n")
    assert main(["agree", "a.csv", "b.csv"]) == 0
    assert "Fleiss" in capsys.readouterr().out
    assert main(["agree", "a.csv", "b.csv", "-o", "kappa.csv"]) == 0
    assert pd.read_csv("kappa.csv")["kappa"][0] == pytest.approx(0.5)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("extract cases -o out.doc", "cannot tell the format"),
        ("extract cases -o missing/out.csv", "folder is missing"),
        ("extract cases/b.jsonl -o cases/b.jsonl", "is one of the inputs"),
        ("extract cases -o out.csv --report out.csv", "given twice"),
        ("extract cases --format xlsx", "give -o"),
        ("extract cases --anonymous", "give --report"),
        ("extract cases --corrections missing.jsonl", "lawpipes: missing.jsonl: No such"),
        ("extract cases -o out.csv --pipeline missing", "missing"),
        ("summarize cases -n 0", "at least 1"),
        ("agree cases/b.jsonl", "two or more"),
    ],
)
def test_a_mistaken_command_says_why_and_leaves_nothing(capsys, arguments, cause):
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
    assert [path.name for path in Path().iterdir()] == ["cases"]


@pytest.mark.skipif(sys.platform == "win32", reason="the whole path would be too long")
def test_an_output_may_have_the_longest_name():
    name = "判" * 83 + ".csv"
    assert main(["extract", "cases", "-o", name]) == 0
    assert sorted(os.listdir()) == ["cases", name]


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_a_link_to_itself_is_refused(capsys):
    os.symlink("out.csv", "out.csv")
    assert main(["extract", "cases", "-o", "out.csv"]) == 2
    assert "out.csv: " in capsys.readouterr().err


def test_a_table_written_again_for_a_late_column_counts_nothing_twice(capsys):
    rows = [{"text": ""}, *[{"text": JAPANESE}] * 70, {"text": HEBREW, "late": 2}]
    write("late.jsonl", "\n".join(map(json.dumps, rows)))
    record = {"prison_months": 9, "total_months": 9, "custody_months": 9}
    fix = {"format_version": 1, "verdict": "corrected", "defendants": [record]}
    write(
        "fixes.jsonl", "\n".join(json.dumps(fix | {"text_id": text_id_of(text)}) for text in (HEBREW, "gone"))
    )
    assert main(["extract", "late.jsonl", "-o", "out.csv", "--corrections", "fixes.jsonl"]) == 1
    table, said = pd.read_csv("out.csv"), capsys.readouterr().err
    assert (len(table), *table.iloc[-1][["prison_months", "late"]]) == (72, 9, 2)
    assert said.count("late.jsonl:1:") == 1
    assert "71 read" in said and "1 failed" in said and "1 corrections matched no" in said
