"""The shipped pipelines through `nlp()` and `nlp.pipe`."""

import logging
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import jieba
import spacy
from spacy.language import Language

import lawpipes
from benchmarks.workloads import FACTS, HEBREW, JAPANESE, WORKLOADS, Workload, cpu_seconds
from lawpipes.corpus import corpus_rows
from lawpipes.lang.ja.lemmas import sudachi_lemmas
from scripts.evaluate_summaries import lexrank_summary

# Sudachi refuses more, so `spacy.blank("ja")` cannot be given the longer judgments.
SUDACHI_BYTES = 49_149
FEW = 200
REPEATS = 20


def loaded(workload: Workload, texts: Sequence[str]) -> Language:
    """Afresh, as the peer is: it has seen one text, and must still learn the words of the others."""
    nlp = lawpipes.load(workload.lang)
    nlp(texts[-1])
    return nlp


def peer_of(workload: Workload) -> tuple[str, Callable[[str], object]]:
    if workload.lang == "zh":
        jieba.setLogLevel(logging.ERROR)
        return "`jieba.lcut`", jieba.lcut
    return f'`spacy.blank("{workload.lang}")`', spacy.blank(workload.lang)


def beside_peers(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "texts", "peer", "peer, ms", "`nlp()`, ms", "`nlp.pipe`, ms", "times the peer's speed"
    for workload in WORKLOADS:
        texts = workload.texts(corpora)
        if workload == JAPANESE:
            texts = [text for text in texts if len(text.encode()) <= SUDACHI_BYTES]
        for part in (texts[:FEW], texts) if workload == HEBREW else (texts,):
            name, peer = peer_of(workload)
            peer(part[-1])
            yield _compared(workload, part, name, cpu_seconds(partial(map, peer, part)))
    rows = corpus_rows(corpora / "ja", JAPANESE.corpus)[:FEW]
    lexrank = partial(lexrank_summary, lemmas=sudachi_lemmas())
    lexrank(rows[-1])
    yield _compared(
        JAPANESE, [row["text"] for row in rows], "LexRank", cpu_seconds(lambda: map(lexrank, rows))
    )


def _compared(workload: Workload, texts: Sequence[str], peer: str, peer_seconds: float) -> tuple[str, ...]:
    called = cpu_seconds(partial(map, loaded(workload, texts), texts))
    piped = cpu_seconds(partial(loaded(workload, texts).pipe, texts))
    milliseconds = (f"{1000 * seconds / len(texts):.2f}" for seconds in (peer_seconds, called, piped))
    ratios = f"{peer_seconds / called:.1f}, {peer_seconds / piped:.1f}"
    return f"{len(texts):,} {workload.name}", peer, *milliseconds, ratios


def by_size(corpora: Path) -> Iterator[tuple[str, ...]]:
    yield "one text", "characters", "ms"
    for workload in WORKLOADS:
        texts = sorted(workload.texts(corpora), key=len)
        nlp = loaded(workload, texts[:1])
        sizes = {"short": texts[len(texts) // 10], "longest": texts[-1]}
        if workload != FACTS:
            sizes["joined, up to the limit"] = "\n".join(texts)[: lawpipes.MAX_TEXT_LENGTH]
        for size, text in sizes.items():
            repeats = REPEATS if size == "short" else 1
            seconds = cpu_seconds(partial(map, nlp, [text] * repeats)) / repeats
            yield f"{workload.name}, {size}", f"{len(text):,}", f"{1000 * seconds:,.1f}"
