"""The shipped pipelines through `nlp()` and `nlp.pipe`."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from operator import attrgetter
from pathlib import Path
from typing import TypeVar

import jieba
import spacy

import lawpipes
from benchmarks.workloads import FACTS, JAPANESE, WORKLOADS, Workload, cpu_seconds
from lawpipes.corpus import corpus_rows
from lawpipes.lang.ja.lemmas import sudachi_lemmas
from scripts.evaluate_summaries import lexrank_summary

Reader = TypeVar("Reader", bound=Callable[[str], object])
Interface = Callable[[Sequence[str]], Iterable[object]]

# Sudachi refuses more, so `spacy.blank("ja")` cannot be given the longer judgments.
SUDACHI_BYTES = 49_149
WARMING = 20
MEASURED = 400
FEW = 200
REPEATS = 20
RESULTS = {"extract": "defendants", "summarize": "key_sentences", "predict": "judgment_predictions"}


def warmed(read: Reader, texts: Sequence[str]) -> Reader:
    """Each side starts afresh, sees the same few texts, and must still learn the words of the others."""
    for text in texts[:WARMING]:
        read(text)
    return read


def peer_of(workload: Workload) -> tuple[str, Callable[[str], object]]:
    if workload.lang.startswith("zh"):
        jieba.setLogLevel(logging.ERROR)
        return "`jieba.lcut`", jieba.lcut
    return f'`spacy.blank("{workload.lang}")`', spacy.blank(workload.lang)


def beside_peers(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "texts", "peer", "peer, ms", "through", "ms", "times the peer's speed"
    for workload in WORKLOADS:
        texts = workload.texts(corpora)
        if workload == JAPANESE:
            texts = [text for text in texts if len(text.encode()) <= SUDACHI_BYTES]
        name, peer = peer_of(workload)
        yield from _compared(workload, texts[: WARMING + MEASURED], name, partial(map, warmed(peer, texts)))
    rows = {row["text"]: row for row in corpus_rows(corpora / "ja", JAPANESE.corpus)[: WARMING + FEW]}
    lemmas = sudachi_lemmas()
    lexrank = warmed(lambda text: lexrank_summary(rows[text], lemmas), list(rows))
    yield from _compared(JAPANESE, list(rows), "LexRank", partial(map, lexrank))


def _compared(
    workload: Workload, texts: Sequence[str], name: str, peer: Interface
) -> Iterator[tuple[str, ...]]:
    new = texts[WARMING:]
    theirs = cpu_seconds(partial(peer, new))
    for through, interface in _interfaces(workload, texts):
        ours = cpu_seconds(partial(interface, new))
        peers, own = (f"{1000 * seconds / len(new):.2f}" for seconds in (theirs, ours))
        yield f"{len(new):,} {workload.name}", name, peers, through, own, f"{theirs / ours:.1f}"


def _interfaces(workload: Workload, texts: Sequence[str]) -> Iterator[tuple[str, Interface]]:
    """Each gives what a user came for, since spaCy's extensions do work when they are read."""
    result = attrgetter(f"_.{RESULTS[workload.command]}")
    called, piped = (warmed(lawpipes.load(workload.lang), texts) for _ in range(2))
    yield "`nlp()`", lambda new: map(result, map(called, new))
    yield "`nlp.pipe`", lambda new: map(result, piped.pipe(new))
    rows = getattr(lawpipes, workload.command)
    rows(texts=texts[:WARMING])
    yield f"`{workload.command}`", lambda new: rows(texts=new)
    if workload.command == "extract":
        yield "`extract`, the term alone", lambda new: rows(texts=new, columns=["prison_months"])


def by_size(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "one text", "characters", "ms"
    for workload in WORKLOADS:
        texts = sorted(workload.texts(corpora), key=len)
        nlp = warmed(lawpipes.load(workload.lang), texts)
        sizes = {"short": texts[len(texts) // 10], "longest": texts[-1]}
        if workload != FACTS:
            sizes["joined, up to the limit"] = "\n".join(texts)[: lawpipes.MAX_TEXT_LENGTH]
        for size, text in sizes.items():
            repeats = REPEATS if size == "short" else 1
            seconds = cpu_seconds(partial(map, nlp, [text] * repeats)) / repeats
            yield f"{workload.name}, {size}", f"{len(text):,}", f"{1000 * seconds:,.1f}"
