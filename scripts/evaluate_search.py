"""Score the search for similar cases: on graded candidates, and by how well the hits foretell a term."""

import math
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median

import numpy as np
import srsly
import typer
from sklearn.feature_extraction.text import TfidfVectorizer

import lawpipes
from lawpipes.corpus import Row, corpus_rows, has_corpus
from lawpipes.lang import judgment_class

TOP = 10
RELEVANT = 3
OPENING_LENGTH = 1_200


def graded(rows: Sequence[Row]) -> dict[str, float]:
    """LeCaRD's measures (Ma et al., 2021). A tie counts against us."""

    def gain(grades: Sequence[int]) -> float:
        return sum(grade / math.log2(rank) for rank, grade in enumerate(grades[:TOP], 2))

    texts = list(dict.fromkeys(each["text"] for row in rows for each in row["candidates"]))
    index, gains, precisions = lawpipes.index(texts=texts), [], []
    for row in rows:
        scores = {texts[hit["source"]]: hit["score"] for hit in index.search(row["query"], len(texts))}
        ranked = sorted((-scores.get(each["text"], 0), each["grade"]) for each in row["candidates"])
        grades = [grade for _, grade in ranked]
        if any(grades):
            gains.append(gain(grades) / gain(sorted(grades, reverse=True)))
        if ranks := [rank for rank, grade in enumerate(grades, 1) if grade == RELEVANT]:
            precisions.append(fmean(found / rank for found, rank in enumerate(ranks, 1)))
    return {"queries": len(rows), "ndcg10": fmean(gains), "map": fmean(precisions)}


def term_errors(known: Sequence[Row], asked: Sequence[Row]) -> dict[str, float]:
    """The mean error of the ten nearest cases' median term, asked with the opening of the body."""
    rows = lawpipes.extract(texts=[row["text"] for row in known], columns=["prison_months"])
    firsts = {row["source"]: row["prison_months"] for row in reversed(rows)}
    texts, terms = zip(
        *((known[at]["text"], term) for at, term in firsts.items() if term is not None), strict=True
    )
    gold = [(row["text"], row["defendants"][0]["prison_months"]) for row in asked if row["defendants"]]
    queries, months = zip(*((opening(text), term) for text, term in gold if term is not None), strict=True)
    index, words = lawpipes.index(texts=texts), TfidfVectorizer(sublinear_tf=True)
    likeness = (words.fit_transform(texts) @ words.transform(queries).T).T.toarray()
    nearest = {
        "ours": [[hit["source"] for hit in index.search(query, TOP)] for query in queries],
        "tfidf": np.argsort(-likeness)[:, :TOP].tolist(),
        "constant": [range(len(terms))] * len(queries),
    }
    return {"queries": len(queries)} | {
        name: fmean(
            abs(median(terms[at] for at in hits) - term) for hits, term in zip(found, months, strict=True)
        )
        for name, found in nearest.items()
    }


def opening(text: str) -> str:
    judgment = judgment_class("he")(text)
    body = next((section.start for section in judgment.sections if section.label == "body"), 0)
    return text[judgment.clean.to_source(body, body)[0] :][:OPENING_LENGTH]


def main(corpora: Path, output: Path) -> None:
    """Write the scores for those of zh/similar_dev and he/punishments_dev that CORPORA has."""
    chinese, hebrew, scores = corpora / "zh", corpora / "he", {}
    if has_corpus(chinese, "similar_dev"):
        scores["zh"] = graded(corpus_rows(chinese, "similar_dev"))
    if has_corpus(hebrew, "decisions_train") and has_corpus(hebrew, "punishments_dev"):
        scores["he"] = term_errors(
            corpus_rows(hebrew, "decisions_train"), corpus_rows(hebrew, "punishments_dev")
        )
    print(scores)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)


if __name__ == "__main__":
    typer.run(main)
