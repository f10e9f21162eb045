"""The index on disk, and its commands. All samples are invented."""

import json
import os
import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pandas as pd
import pytest

import lawpipes
from lawpipes.cli import main
from lawpipes.grounds import Drug
from lawpipes.io.own_files import INDEX_MARK
from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment
from lawpipes.results import text_id_of
from lawpipes.search import Index

DECISIONS = Path(__file__).parents[2] / "assets" / "decisions"
KILLED_WHILE_ADDING = """
import json, os, sys
from lawpipes.search import Index, store

def document(result, *others, make=store._document):
    if result.source == "2":
        os._exit(9)
    return make(result, *others)

store._document, store.COMMIT_SECONDS = document, -1
Index(sys.argv[1]).add(texts=json.load(sys.stdin))
"""

STORED = Path(__file__).parents[1] / "stored"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch, cases, drugs):
    monkeypatch.chdir(tmp_path)
    Path("cases").mkdir()
    for number, text in enumerate(cases):
        Path(f"cases/{number}.txt").write_text(text, encoding="utf-8")
    Path("facts.txt").write_text(drugs(40), encoding="utf-8")


def test_an_index_takes_more_and_holds_each_text_once(drugs):
    assert len(lawpipes.index(["cases/1.txt", "cases/3.txt"], output="cases/all.index")) == 2
    assert len(lawpipes.index("cases", output="cases/all.index")) == 5
    assert lawpipes.index("cases/all.index").search(drugs(40)) == lawpipes.index("cases").search(drugs(40))


def test_an_open_index_sees_what_another_run_adds(drugs):
    reading = lawpipes.index("cases/3.txt", output="all.index")
    assert len(reading.search(drugs(40))) == 1
    lawpipes.index("cases", output="all.index")
    assert len(reading.search(drugs(40))) == 5


def test_jobs_give_the_same_index(drugs):
    assert lawpipes.index("cases", jobs=2).search(drugs(40)) == lawpipes.index("cases").search(drugs(40))


def test_a_kill_keeps_what_was_committed(cases, drugs):
    lawpipes.index("cases/4.txt", output="all.index")
    command = [sys.executable, "-c", KILLED_WHILE_ADDING, "all.index"]
    assert subprocess.run(command, input=json.dumps(cases), text=True, check=False).returncode == 9
    assert Index("all.index").search(drugs(40))[0]["prison_months"] == 20
    assert (len(Index("all.index")), len(lawpipes.index("cases", output="all.index"))) == (3, 5)


def test_a_bad_file_costs_itself_and_is_named():
    Path("cases/bad.pdf").write_text("broken")
    with pytest.warns(UserWarning, match="bad.pdf"):
        assert len(lawpipes.index("cases")) == 5


@pytest.mark.parametrize("pattern", ["meta.json", INDEX_MARK, "*.store", "*.term", "*.idx"])
@pytest.mark.parametrize("keep", [0, 0.5])
def test_a_damaged_index_says_so(capsys, pattern, keep):
    lawpipes.index("cases", output="all.index")
    for path in Path("all.index").glob(pattern):
        data = path.read_bytes()
        path.unlink()  # a thread of Tantivy's may still have it mapped, and would die if it shrank
        path.write_bytes(data[: int(keep * len(data))])
    assert main(["similar", "facts.txt", "--in", "all.index"]) == 2
    assert "damaged" in capsys.readouterr().err


def test_a_newer_format_is_refused():
    lawpipes.index("cases", output="all.index")
    Path("all.index", INDEX_MARK).write_text(json.dumps({"format_version": 4}))
    for options in ({"paths": "all.index"}, {"paths": "cases", "output": "all.index"}):
        with pytest.raises(ValueError, match="upgrade lawpipes"):
            lawpipes.index(**options)


def test_an_index_in_format_1_opens_whole_and_is_copied(capsys):
    shutil.unpack_archive(STORED / "index_format_1.zip", "old.index")
    Path("facts.txt").write_text(facts := "הנאשם החזיק אקדח ומחסנית בביתו.", encoding="utf-8")
    (hit,) = lawpipes.index("old.index").search(facts, n=1)
    assert (hit["source"], hit["prison_months"], hit["total_months"]) == (
        "weapons-activated-term.txt",
        20,
        24,
    )
    assert main(["similar", "facts.txt", "--in", "old.index", "--min-score", "0"]) == 0
    out, err = capsys.readouterr()
    assert "weapons-activated-term.txt" in out and "old.index -o NEW" in err
    with pytest.raises(ValueError, match="copy it to today's format"):
        lawpipes.index("cases", output="old.index")
    assert main(["index", "old.index", "-o", "new.index"]) == 0
    assert len(lawpipes.index("new.index")) == 2
    assert lawpipes.index("new.index").search(facts, n=1) == [hit]


def test_an_index_in_format_2_answers_as_its_judgments_do_and_is_copied():
    shutil.unpack_archive(STORED / "index_format_2.zip", "old.index")
    for facts, months in (
        ("הנאשם החזיק אקדח ומחסנית בביתו.", 20),
        ("被告人夜间在车棚内偷走一辆电动车。", None),
    ):
        (hit,) = lawpipes.index("old.index").search(facts, n=1)
        (anew,) = lawpipes.index(DECISIONS / hit["source"]).search(facts, n=1)
        assert hit["prison_months"] == anew["prison_months"] == (months or anew["prison_months"])
        assert hit["passage"] == anew["passage"] and hit["score"] == pytest.approx(anew["score"], abs=0.1)
    assert main(["index", "old.index", "-o", "new.index"]) == 0
    assert len(Index("new.index")) == 3 and Index("new.index").search(facts, n=1) == [hit]


@pytest.mark.parametrize("commit_after", [1, 1000])
def test_the_same_text_under_other_names_is_held_once_and_listed(cases, monkeypatch, commit_after):
    monkeypatch.setattr("lawpipes.search.store.COMMIT_JUDGMENTS", commit_after)
    for name in "bc":
        shutil.copy("cases/0.txt", f"{name}.txt")
    for paths in (["cases/0.txt", "b.txt"], ["c.txt", "b.txt"], ["cases/0.txt"]):
        lawpipes.index(paths, output="all.index")
    for index in (Index("all.index"), lawpipes.index("all.index", output="copy.index")):
        (hit,) = index.search(cases[0])
        assert (len(index), Path(hit["source"]).name, hit["copies"]) == (1, "0.txt", ["b.txt", "c.txt"])


@pytest.mark.skipif(os.name != "posix", reason="modes are POSIX's")
@pytest.mark.parametrize(("mask", "mode", "lock"), [(0o022, 0o644, 0o666), (0o077, 0o600, 0o600)])
def test_whoever_may_read_an_index_may_search_it(mask, mode, lock):
    usual = os.umask(mask)
    try:
        lawpipes.index("cases", output="all.index")
    finally:
        os.umask(usual)
    modes = {path.name: path.stat().st_mode & 0o777 for path in Path("all.index").iterdir()}
    assert modes.pop(".tantivy-meta.lock") == lock and set(modes.values()) == {mode}


def test_an_index_that_may_not_be_opened_is_not_called_damaged(capsys, monkeypatch):
    lawpipes.index("cases", output="all.index")
    monkeypatch.setattr(os, "access", lambda path, access: "lock" not in str(path))
    assert main(["similar", "facts.txt", "--in", "all.index"]) == 2
    assert "must be allowed to write to" in capsys.readouterr().err


def test_indexes_are_joined_with_their_sources(cases):
    lawpipes.index(texts=cases[:1], output="one.index")
    lawpipes.index(texts=cases[1:3], output="two.index")
    both = lawpipes.index(["one.index", "two.index"], output="both.index")
    assert len(both) == 3
    assert both.search(cases[2], n=1)[0]["source"] == 1


def test_corrections_change_a_hit_and_what_it_is_found_by(capsys, cases, drugs):
    (defendant,) = read_judgment(judgment_class("he")(cases[1])).defendants
    grounds = replace(defendant.grounds, drug_grams=40, drugs=[Drug("cocaine", 40)])
    review = {
        "format_version": 2,
        "verdict": "corrected",
        "reviewed_at": "2026-01-01T00:00:00Z",
        "case": judgment_class("he")(cases[1]).court_case,
        "defendants": [replace(defendant, prison_months=17, grounds=grounds)],
    }
    lines = [json.dumps(review | {"text_id": text_id_of(text)}) for text in (cases[1], "another")]
    Path("cases/reviews.jsonl").write_text("\n".join(lines))
    assert main(["index", "cases", "-o", "all.index", "--corrections", "cases/reviews.jsonl"]) == 0
    assert "1 corrections matched no document" in capsys.readouterr().err
    Path("cases/reviews.jsonl").unlink()
    Path("cases/copy.txt").write_text(cases[1] + "\n", encoding="utf-8")
    index = lawpipes.index(
        "cases", output="all.index"
    )  # neither the text again nor its copy hides the review
    assert [row["review"] for row in index.search(drugs(4000), 1)] == ["corrected"]
    best = index.search(drugs(40).replace("ברכבו", "ביום 3.4.12 ברכבו"))[0]
    assert (best["prison_months"], best["review"]) == (17, "corrected")
    assert "40 g against 40 g" in best["alike"]


def test_two_runs_never_write_one_index():
    def texts():
        with pytest.raises(OSError, match="another run"):
            Index("all.index").add("cases")
        yield from ()

    Index("all.index", create=True)._store.add(texts())


def test_the_commands(capsys):
    assert main(["index", "cases", "-o", "all.index"]) == 0
    assert "5 judgments with their whole text" in capsys.readouterr().err
    shutil.rmtree("cases")
    assert main(["similar", "facts.txt", "--in", "all.index", "-n", "2"]) == 0
    out = capsys.readouterr().out
    assert out.index("median 12") < out.index("0.txt") < out.index("40 g against 55 g") < out.index("2.txt")
    assert main(["similar", "facts.txt", "--in", "all.index", "--years", "2010-2015", "-o", "hits.xlsx"]) == 0
    assert pd.read_excel("hits.xlsx")["prison_months"].tolist() == [70]


def test_a_judgment_is_not_measured_against_itself(capsys):
    assert main(["similar", "cases/0.txt", "--in", "cases", "-n", "2"]) == 0
    assert "in 1 of 1 cases: 4." in capsys.readouterr().out


def test_the_system_that_was_searched_is_named_where_there_are_several(capsys):
    Path("cases/ja.txt").write_text("被告人は、覚醒剤を自己の身体に注射して使用した。", encoding="utf-8")
    Path("facts.txt").write_text("覚醒剤使用", encoding="utf-8")
    assert main(["similar", "facts.txt", "--in", "cases"]) == 0
    out, err = capsys.readouterr()
    assert "ja.txt" in out and "Searched the judgments in ja" in err


def test_a_query_of_several_judgments_is_refused(capsys):
    texts = [path.read_text(encoding="utf-8") for path in sorted(DECISIONS.glob("zh-*.txt"))[:2]]
    Path("facts.txt").write_text("\n".join(texts), encoding="utf-8")
    assert main(["similar", "facts.txt", "--in", "cases"]) == 2
    assert "several judgments" in capsys.readouterr().err


def test_no_output_is_written_into_the_index(capsys):
    lawpipes.index("cases", output="all.index")
    assert (
        main(["similar", "facts.txt", "--in", "all.index", "-o", "all.index/meta.json", "--format", "csv"])
        == 2
    )
    assert "inside the index" in capsys.readouterr().err and len(Index("all.index")) == 5


def test_nothing_close_is_said_and_not_listed(capsys):
    Path("facts.txt").write_text("השכן בנה מרפסת ללא היתר והציף את הגינה במים", encoding="utf-8")
    assert main(["similar", "facts.txt", "--in", "cases"]) == 0
    out = capsys.readouterr().out
    assert out.startswith("No case is close") and ".txt" not in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("index cases -o facts.txt", "is no lawpipes index"),
        ("index cases -o cases", "is no lawpipes index"),
        ("index cases -o missing/all.index", "folder is missing"),
        ("similar facts.txt --in cases --report facts.txt", "is one of the inputs"),
        ("similar facts.txt --in cases --report cases/1.txt", "is one of the inputs"),
        ("similar cases --in cases", "several documents"),
        ("similar missing.txt --in cases", "cannot be read"),
        ("similar facts.txt --in missing.index", "no judgment could be read from missing.index"),
        ("similar facts.txt --in cases --years recent", "2015-2020"),
    ],
)
def test_a_mistaken_command_says_why_and_changes_nothing(capsys, arguments, cause):
    def files():
        return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}

    before = files()
    assert main(arguments.split()) == 2
    assert cause in capsys.readouterr().err
    assert files() == before


def test_the_page_opens_each_judgment_and_keeps_text_as_text(browser, drugs):
    Path("facts.txt").write_text(drugs(40) + " x</script><i id=injected>", encoding="utf-8")
    assert main(["similar", "facts.txt", "--in", "cases", "--report", "similar.html"]) == 0
    page, faults = browser.new_context(offline=True).new_page(), []
    page.on("pageerror", faults.append)
    page.goto(Path("similar.html").resolve().as_uri())
    first = page.locator(".hit").first
    assert "40 g against 55 g" in first.inner_text() and "20 mo" in first.inner_text()
    first.get_by_role("button").click()
    assert "20 חודשי מאסר" in first.locator("mark.prison").inner_text()
    assert not page.locator("#injected").count() and not faults
