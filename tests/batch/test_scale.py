"""Several processes, Ray and resuming all give the rows of one uninterrupted process."""

import json
import multiprocessing
import sqlite3
import subprocess
import sys
import threading
from dataclasses import dataclass
from importlib.util import find_spec

import pytest

from lawpipes.batch import Extract, Run, extract, journal
from lawpipes.batch.worker import Worker

# Kills the process that first meets the judgment of 230 months.
KILLING_RUN = """
import json, os, signal, sys
from lawpipes.batch import Extract, Run, journal
from pathlib import Path

corpus, marker, options = sys.argv[1:]
journal.COMMIT_SECONDS = 0

class Killing(Extract):
    def described(self, judgment, reading):
        if "230" in judgment.text and not os.path.exists(marker):
            Path(marker).touch()
            os.kill(os.getpid(), signal.SIGKILL)
        return super().described(judgment, reading)

if __name__ == "__main__":
    run = Run(Killing(), **json.loads(options))
    with run.journal(corpus, Path(marker + ".csv"), digest=run.task.tabled) as results:
        print(json.dumps([row for rows, _, _ in results for row in rows]))
"""


@pytest.fixture
def killing_run(corpus, tmp_path):
    script = tmp_path / "killing_run.py"
    script.write_text(KILLING_RUN)

    def run(**options):
        command = [sys.executable, script, corpus, tmp_path / "killed", json.dumps(options)]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run


@pytest.fixture
def interrupted(corpus, tmp_path, monkeypatch):
    """Ctrl-C at the fourth batch. Gives a function that runs again, and the sources that it then reads."""
    output, sources, process = tmp_path / "results.csv", [], Worker.__call__

    def spy(worker, batch):
        if len(sources) == 192 and "stopped" not in sources:
            sources.append("stopped")
            raise KeyboardInterrupt
        sources.extend(item.source for _, item in batch)
        return process(worker, batch)

    def run(**options):
        with Run(Extract(), **options).journal(corpus, output) as results:
            return [result["columns"].get("id") for result in results]

    monkeypatch.setattr(Worker, "__call__", spy)
    monkeypatch.setattr(journal, "COMMIT_SECONDS", -1)
    with pytest.raises(KeyboardInterrupt):
        run()
    sources[:] = ["stopped"]
    return run, sources


def test_jobs_give_the_same_rows_in_the_same_order(corpus):
    rows = extract(corpus, jobs=2)
    assert rows == extract(corpus)
    assert [row["prison_months"] for row in rows] == [*range(1, 201), None, *range(201, 301)]


def test_a_resumed_run_does_only_the_rest(interrupted, tmp_path):
    run, sources = interrupted
    assert run() == [*range(1, 201), None, *range(201, 301)]
    assert sources[1].endswith("101.jsonl:93")
    assert not list(tmp_path.glob(".*"))


def test_other_options_start_afresh(interrupted):
    run, sources = interrupted
    assert len(run(lang="ja")) == 301
    assert sources[1].endswith("001.jsonl:1")


def test_a_changed_input_starts_afresh(interrupted, corpus):
    run, _ = interrupted
    (corpus / "001.jsonl").write_text('{"id": 0, "text": "x"}')
    assert run() == [0, *range(101, 201), None, *range(201, 301)]


def test_two_runs_never_share_an_output(corpus, tmp_path):
    run, output = Run(Extract()), tmp_path / "results.csv"
    with run.journal(corpus, output) as results:
        with pytest.raises(ValueError, match="another run"), run.journal(corpus, output):
            pass
        assert len(list(results)) == 301


def test_a_full_disk_is_named_and_the_run_goes_on_later(corpus, tmp_path, monkeypatch):
    def small_disk(*arguments, **options):
        database = connect(*arguments, **options)
        database.execute("PRAGMA max_page_count = 40")
        return database

    connect, run, output = sqlite3.connect, Run(Extract()), tmp_path / "results.csv"
    monkeypatch.setattr(journal, "COMMIT_SECONDS", -1)
    with monkeypatch.context() as patch, pytest.raises(OSError, match="the disk is full"):
        patch.setattr(sqlite3, "connect", small_disk)
        with run.journal(corpus, output):
            pass
    assert list(tmp_path.glob(".*.progress"))
    with run.journal(corpus, output) as results:
        assert len(list(results)) == 301


def test_a_failing_disk_is_asked_nothing_more(corpus, tmp_path):
    with pytest.raises(OSError, match="full"), Run(Extract()).journal(corpus, tmp_path / "a.csv") as results:
        results.finish()
        results.database.set_authorizer(lambda *_: sqlite3.SQLITE_DENY)
        raise OSError("full")
    assert list(tmp_path.glob(".*.progress"))


def test_a_killed_run_resumes(killing_run, corpus, tmp_path):
    assert killing_run().returncode < 0
    assert list(tmp_path.glob(".*.progress"))
    assert json.loads(killing_run().stdout) == extract(corpus)


def test_a_killed_worker_stops_the_run_with_a_message(killing_run):
    assert "a worker process died" in killing_run(jobs=2).stderr


@pytest.mark.skipif(find_spec("ray") is None, reason="needs the ray extra")
def test_ray_replaces_a_killed_worker(killing_run, corpus, tmp_path):
    finished = killing_run(ray="local", jobs=2)
    assert (tmp_path / "killed").exists(), finished.stderr
    assert json.loads(finished.stdout.splitlines()[-1]) == extract(corpus)  # after what Ray prints


@dataclass(frozen=True)
class Stalling(Extract):
    """Never finishes the judgment of 65 months, which opens the second batch."""

    def described(self, judgment, reading):
        if "役65月" in judgment.text:
            threading.Event().wait()
        return super().described(judgment, reading)


def test_a_stopped_run_does_not_wait_for_its_workers(corpus):
    results = Run(Stalling(), jobs=2).results(corpus)
    assert next(results).columns == {"id": 1}
    results.close()
    assert not multiprocessing.active_children()


def test_a_workers_error_reaches_the_caller(corpus):
    with pytest.raises((OSError, ValueError), match="missing-pipeline"):
        extract(corpus, pipeline="missing-pipeline", jobs=2)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_two_runs_never_share_an_output_through_a_link(corpus, tmp_path):
    run, output, link = Run(Extract()), tmp_path / "results.csv", tmp_path / "latest.csv"
    link.symlink_to(output)
    with (
        run.journal(corpus, output),
        pytest.raises(ValueError, match="another run"),
        run.journal(corpus, link),
    ):
        pass


def test_a_script_without_its_guard_is_told_so(corpus, tmp_path):
    script = tmp_path / "unguarded.py"
    script.write_text(
        "import lawpipes, sys, threading\n"
        "threading.Thread(target=threading.Event().wait, daemon=True).start()  # no fork, then\n"
        "lawpipes.extract(sys.argv[1], jobs=2)\n"
    )
    finished = subprocess.run([sys.executable, script, corpus], capture_output=True, text=True, check=False)
    assert "a script with jobs lacks" in finished.stderr
