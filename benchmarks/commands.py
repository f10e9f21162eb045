"""The command line, by the wall clock."""

import json
import random
import shutil
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

import lawpipes
from benchmarks.workloads import HEBREW, JUDGMENTS, WORKLOADS, varied
from lawpipes.search.store import stored_results

STARTS = 7
COPIES = 50
LONG_RUNS = (5_000, 50_000)
# Each document of the memory test is a decision's ending, and words that no other has.
ENDING = 2_000
NEW_WORDS = 30
LETTERS = "אבגדהוזחטיכלמנסעפצקרשת"
# A child starts with its parent's peak memory, so a small process stands in between.
MEASURED = (
    "import resource, subprocess, sys;"
    "subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL);"
    "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
)


class Usage(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process


def python(*arguments: str | Path) -> Usage:
    start = time.perf_counter()
    peak = int(subprocess.check_output([sys.executable, "-S", "-c", MEASURED, sys.executable, *arguments]))
    return Usage(time.perf_counter() - start, peak / (2**20 if sys.platform == "darwin" else 2**10))


def command(*arguments: str | Path) -> Usage:
    return python("-m", "lawpipes", *arguments)


def write_table(texts: Iterable[str], path: Path) -> Path:
    with path.open("w", encoding="utf-8") as lines:
        lines.writelines(json.dumps({"text": text}, ensure_ascii=False) + "\n" for text in texts)
    return path


def start(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "command", "seconds", "times `import spacy`"
    with TemporaryDirectory() as folder:
        runs: dict[str, tuple[str | Path, ...]] = {
            "`import spacy`": ("-c", "import spacy"),
            "`lawpipes --help`": ("-m", "lawpipes", "--help"),
        }
        for number, workload in enumerate(WORKLOADS):
            path = Path(folder, f"{number}.txt")
            path.write_text(workload.texts(corpora)[0], encoding="utf-8")
            runs[f"`{workload.command}`, one of the {workload.name}"] = (
                "-m",
                "lawpipes",
                workload.command,
                path,
            )
        rounds = [[python(*arguments).seconds for arguments in runs.values()] for _ in range(STARTS)]
    seconds = [median(each) for each in zip(*rounds, strict=True)]
    for name, each in zip(runs, seconds, strict=True):
        yield name, f"{each:.2f}", f"{each / seconds[0]:.2f}"


def formats(corpora: Path) -> Iterator[tuple[str, ...]]:
    """The Word and PDF files in `LANG/files` that need no OCR, each beside its own text."""
    yield "files", "characters a file", "ms a file", "the same as `.txt`"
    for lang, suffix in (("he", ".docx"), ("he", ".pdf"), ("ja", ".pdf"), ("zh", ".doc")):
        paths = sorted((corpora / lang / "files").glob(f"*{suffix}"))
        documents = {path: document for path in paths for document in lawpipes.read(path)}
        texts = {path: each.text for path, each in documents.items() if each.text and not each.doubt}
        if not texts:
            continue
        with TemporaryDirectory() as published, TemporaryDirectory() as plain:
            for number, path in enumerate([*texts] * COPIES):
                shutil.copy(path, Path(published, f"{number}{suffix}"))
                Path(plain, f"{number}.txt").write_text(texts[path], encoding="utf-8")
            yield (
                f"{len(texts)} {lang} `{suffix}`, {COPIES} copies",
                f"{sum(map(len, texts.values())) // len(texts):,}",
                *(f"{1000 * _seconds_a_file(Path(folder)):.0f}" for folder in (published, plain)),
            )


def _seconds_a_file(folder: Path) -> float:
    """Less the start, which a run on one file shows."""
    files = sorted(folder.iterdir())
    return (command("extract", folder).seconds - command("extract", files[0]).seconds) / (len(files) - 1)


def jobs(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "run", "one job, s", "`--jobs 2`, s", "speed-up", "same rows", "peak MB a process"
    for workload in (*WORKLOADS, JUDGMENTS):
        with TemporaryDirectory() as folder:
            texts, is_index = workload.texts(corpora), workload.command == "index"
            # An index holds a repeated text only once.
            repeated = varied(texts, LONG_RUNS[0]) if is_index else islice(cycle(texts), LONG_RUNS[0])
            table = write_table(repeated, Path(folder, "in.jsonl"))
            outputs = {count: Path(folder, count + (".index" if is_index else ".csv")) for count in "12"}
            one, two = (command(workload.command, table, "-o", outputs[n], "--jobs", n) for n in outputs)
            yield (
                f"`{workload.command}`, {LONG_RUNS[0]:,} {workload.name}",
                f"{one.seconds:.1f}",
                f"{two.seconds:.1f}",
                f"{one.seconds / two.seconds:.2f}",
                "yes" if _content(outputs["1"]) == _content(outputs["2"]) else "NO",
                f"{max(one.megabytes, two.megabytes):.0f}",
            )


def _content(output: Path) -> object:
    if output.is_file():
        return output.read_bytes()
    return {result.source: result for result, _ in stored_results(output)}


def memory(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "Hebrew documents", "seconds", "peak MB"
    letters, endings = random.Random(0), [text[-ENDING:] for text in HEBREW.texts(corpora)]

    def with_new_words(text: str) -> str:
        return " ".join("".join(letters.choices(LETTERS, k=7)) + "ים" for _ in range(NEW_WORDS)) + "\n" + text

    for count in LONG_RUNS:
        with TemporaryDirectory() as folder:
            table = write_table(map(with_new_words, islice(cycle(endings), count)), Path(folder, "in.jsonl"))
            usage = command("extract", table, "-o", Path(folder, "out.csv"))
        yield f"{count:,}", f"{usage.seconds:.0f}", f"{usage.megabytes:.0f}"
