"""The index of similar cases at scale, beside bm25s."""

import json
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import bm25s

import lawpipes
from benchmarks.commands import command, python, write_table
from benchmarks.workloads import JUDGMENTS, varied
from lawpipes.corpus import corpus_rows

LARGE = 100_000
SMALL = 5_000
TOP = 10
# Run in a process of its own, so that the peak memory is the search's.
TIMED_QUERIES = """
import json, lawpipes, sys, time
index, seconds = lawpipes.index(sys.argv[1]), []
for query in json.load(open(sys.argv[2])):
    start = time.perf_counter()
    index.search(query)
    seconds.append(time.perf_counter() - start)
json.dump(seconds[1:], open(sys.argv[3], "w"))
"""


def pairs(text: str) -> list[str]:
    return [text[at : at + 2] for at in range(len(text) - 1)]


def at_scale(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "step", "seconds", "peak MB"
    texts = JUDGMENTS.texts(corpora)
    queries = [row["query"] for row in corpus_rows(corpora / "zh", "similar_dev")]
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        table = write_table(varied(texts, SMALL), folder / "small.jsonl")
        for name, output in (("extract", "out.jsonl"), ("index", "small.index")):
            usage = command(name, table, "-o", folder / output)
            yield f"`{name}`, {SMALL:,} {JUDGMENTS.name}", f"{usage.seconds:.1f}", f"{usage.megabytes:.0f}"
        yield from _queries(folder / "small.index", queries)
        yield from _peer(list(varied(texts, SMALL)), queries)
        table = write_table(varied(texts, LARGE), folder / "large.jsonl")
        usage = command("index", table, "-o", folder / "large.index", "--jobs", "2")
        yield f"`index --jobs 2`, {LARGE:,}", f"{usage.seconds:.0f}", f"{usage.megabytes:.0f}"
        yield from _queries(folder / "large.index", queries)


def _queries(index: Path, queries: Sequence[str]) -> Iterator[tuple[str, ...]]:
    asked, timed = index.with_suffix(".queries"), index.with_suffix(".seconds")
    asked.write_text(json.dumps(queries))
    usage = python("-c", TIMED_QUERIES, index, asked, timed)
    seconds = json.loads(timed.read_text())
    step = f"a query of {len(lawpipes.index(index)):,}: median, slowest"
    yield step, f"{median(seconds):.3f}, {max(seconds):.3f}", f"{usage.megabytes:.0f}"


def _peer(texts: Sequence[str], queries: Sequence[str]) -> Iterator[tuple[str, ...]]:
    """On pairs of characters. It only ranks by words, in memory, and reads no record."""
    start, peer = time.perf_counter(), bm25s.BM25()
    peer.index(list(map(pairs, texts)), show_progress=False)
    yield f"bm25s, indexing {len(texts):,}", f"{time.perf_counter() - start:.1f}", ""
    start = time.perf_counter()
    for query in queries:
        peer.retrieve([pairs(query)], k=TOP, show_progress=False)
    yield "bm25s, a query: mean", f"{(time.perf_counter() - start) / len(queries):.3f}", ""
