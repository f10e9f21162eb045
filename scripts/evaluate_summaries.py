"""Score Japanese summaries: the Supreme Court's against its underlining, lower courts' against labels."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import compress, groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any, cast

import numpy as np
import spacy
import srsly
import typer
from spacy.language import Language
from spacy.training import Example

import lawpipes
from lawpipes.corpus import corpus_rows
from lawpipes.io import read_rows
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.lemmas import sudachi_lemmas
from lawpipes.lang.ja.lower_courts import choose
from lawpipes.lang.ja.lower_courts.topics import CLOSING
from lawpipes.lang.ja.summary import read_candidates, reasons_of
from lawpipes.lang.judgment import Extent
from lawpipes.ml.summary.converter import key_passages, to_docbin
from lawpipes.ml.summary.scorer import SummaryScore, covered, overlaps, underlined
from lawpipes.pipes.summary import Summarizer, ranked_summary
from lawpipes.text.cjk_sentences import split_sentences

Rows = Sequence[Any]

# The three rows of the paper's table 2.
ABLATION = {
    "lemmas": {"judgment_features": False, "fallback_count": 0},
    "+ judgment features": {"judgment_features": True, "fallback_count": 0},
    "+ top 2 when none is positive": {"judgment_features": True, "fallback_count": 2},
}
LEXRANK_SENTENCES = 2
KINDS = ("act", "issue", "sentencing")

app = typer.Typer(help=__doc__)


def measure(rows: Rows, summaries: Iterable[Sequence[Extent]]) -> dict[str, dict[str, float]]:
    """On the corpus's own sentences, so that no system gains by how it splits them."""
    scores = {"all": SummaryScore(), "since_1989": SummaryScore()}
    for row, ranked in zip(rows, summaries, strict=True):
        sentences = [(start, end) for start, end, _ in row["sentences"]]
        gold = np.array([important for _, _, important in row["sentences"]], dtype=bool)
        scores["all"].add(sentences, gold, ranked)
        if row.get("since_1989"):
            scores["since_1989"].add(sentences, gold, ranked)
    return {
        group: {"judgments": score.judgments} | {name: round(x, 3) for name, x in score.to_dict().items()}
        for group, score in scores.items()
    }


def measure_pipeline(nlp: Language, rows: Rows) -> dict[str, dict[str, float]]:
    return measure(rows, map(ranked_summary, nlp.pipe(row["text"] for row in rows)))


def report(results: dict[str, dict[str, dict[str, float]]], output: Path) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, results)
    for system, groups in results.items():
        for group, figures in groups.items():
            typer.echo(f"{system}, {group}: {figures}")


@app.command()
def pipeline(name: str, corpora: Path, output: Path) -> None:
    """Score the pipeline NAME, such as "ja" or training/ja/model-last."""
    report(
        {"lawpipes": measure_pipeline(lawpipes.load(name), corpus_rows(corpora / "ja", "summaries_dev"))},
        output,
    )


@app.command()
def lower_courts(name: str, corpora: Path, labels: Path, output: Path) -> None:
    """Score the pipeline NAME on the judgments that LABELS names, beside its model alone and a baseline."""
    texts = {row["id"]: row["text"] for row in corpus_rows(corpora / "ja", "district_dev")}
    nlp, model_alone = lawpipes.load(name), lawpipes.load(name)
    cast(Summarizer, model_alone.get_pipe("summary")).chooser.needs_rules = False
    systems: dict[str, Callable[[str], list[Extent]]] = {
        "lawpipes": lambda text: ranked_summary(nlp(text)),
        "the model alone": lambda text: ranked_summary(model_alone(text)),
        "first and last": first_and_last,
    }
    parts = {
        path.stem: list(read_rows(path)) for path in sorted((labels / "ja" / "summaries").glob("*.jsonl"))
    }
    results = {
        system: {part: measure_kinds(rows, texts, summarize) for part, rows in parts.items()}
        for system, summarize in systems.items()
    }
    report(results, output)


@app.command()
def issues(corpora: Path, output: Path) -> None:
    """Score the lower courts' rules for issues on the Supreme Court's reasons, which are real and argued."""
    counts = Counter[str]()
    for row in corpus_rows(corpora / "ja", "summaries_dev"):
        if row.get("since_1989"):
            judgment = JapaneseJudgment(row["text"])
            choice = choose(judgment, reasons_of(judgment))
            chosen = [choice.extents[at] for at, kind in choice.chosen.items() if kind == "issue"]
            runs = (list(run) for is_gold, run in groupby(row["sentences"], lambda each: each[2]) if is_gold)
            holdings = [(run[0][0], run[-1][1]) for run in runs]
            counts.update(holdings=len(holdings), found=int(underlined(holdings, chosen).sum()))
            counts.update(chosen=len(chosen), underlined=int(underlined(chosen, holdings).sum()))
    report({"rules for issues": {"since_1989": dict(counts)}}, output)


def measure_kinds(
    rows: Rows, texts: dict[str, str], summarize: Callable[[str], list[Extent]]
) -> dict[str, float]:
    """Also each kind's recall, and how many summaries tell every kind that they should, or hold a list."""
    score, counts = SummaryScore(), Counter[str]()
    for row in rows:
        text = texts[row["id"]]
        if len(text) != row["length"]:
            raise ValueError(f"{row['id']} is not the text that was labelled")
        ranked, gold = summarize(text), sorted(tuple(extent) for kind in KINDS for extent in row[kind])
        pieces = split_sentences(text, [edge for extent in gold for edge in extent])
        sentences = sorted([*gold, *compress(pieces, overlaps(pieces, gold) == 0)])
        score.add(sentences, overlaps(sentences, gold) > 0, ranked)
        found = {kind: covered(row[kind], ranked) for kind in KINDS if row[kind]}
        for kind, hits in found.items():
            counts.update({kind: len(hits), f"{kind} found": int(hits.sum())})
        counts["every kind"] += all(hits.any() for hits in found.values())
        counts["with a list"] += bool(underlined(row["lists"], ranked).any())
        counts.update(chosen=sum(end - start for start, end in ranked), characters=len(text))
    figures = score.to_dict() | {kind: counts[f"{kind} found"] / max(1, counts[kind]) for kind in KINDS}
    figures["share of text"] = counts["chosen"] / counts["characters"]
    whole = {"judgments": len(rows), "every kind": counts["every kind"], "with a list": counts["with a list"]}
    return whole | {name: round(figure, 3) for name, figure in figures.items()}


def first_and_last(text: str) -> list[Extent]:
    """The first sentence of the reasons and their last three, without the closing formula."""
    candidates = read_candidates(JapaneseJudgment(text))
    extents = [
        extent
        for extent, wording in zip(candidates.extents, candidates.wordings, strict=True)
        if wording.endswith("。") and not CLOSING.match(wording)
    ]
    return extents[:1] + extents[1:][-3:]


@app.command()
def ablation(config: Path, corpora: Path, output: Path) -> None:
    """Train and score the paper's SVM, as CONFIG describes it, with each of its three feature sets."""
    nlp = spacy.util.load_model_from_config(spacy.util.load_config(config), auto_fill=True)
    train, dev = (corpus_rows(corpora / "ja", f"summaries_{split}") for split in ("train", "dev"))
    docs = to_docbin("ja", ((row["text"], key_passages("ja", row["text"], row)) for row in train))
    summarizer: Any = nlp.get_pipe("summary")
    svm = summarizer.chooser.scorer
    svm.lemmatizer = cache(svm.lemmatizer)
    results, trained_with = {}, None
    for name, settings in ABLATION.items():
        vars(svm).update(settings)
        if svm.judgment_features != trained_with:
            summarizer.initialize(lambda: (Example(doc, doc) for doc in docs.get_docs(nlp.vocab)))
            trained_with = svm.judgment_features
        results[name] = measure_pipeline(nlp, dev)
    report(results, output)


@app.command()
def lexrank(corpora: Path, output: Path) -> None:
    """Score sumy's LexRank, given the corpus's sentences without wraps, in Sudachi's lemmas."""
    rows, lemmas = corpus_rows(corpora / "ja", "summaries_dev"), sudachi_lemmas()
    report({"LexRank": measure(rows, (lexrank_summary(row, lemmas) for row in rows))}, output)


def lexrank_summary(row: Any, lemmas: Callable[[str], list[str]]) -> list[Extent]:
    from sumy.models.dom import ObjectDocumentModel, Paragraph, Sentence
    from sumy.summarizers.lex_rank import LexRankSummarizer

    tokenizer, extents = SimpleNamespace(to_words=lemmas), {}
    for start, end, _ in row["sentences"]:
        extents[Sentence(JapaneseJudgment(row["text"][start:end]).text, tokenizer)] = (start, end)
    document, summarize = ObjectDocumentModel([Paragraph(extents)]), LexRankSummarizer()
    # sumy answers in text order, so the best sentence is asked for by itself.
    ranked = dict.fromkeys([*summarize(document, 1), *summarize(document, LEXRANK_SENTENCES)])
    return [extents[sentence] for sentence in ranked]


if __name__ == "__main__":
    app()
