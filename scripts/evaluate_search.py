"""Score the search for similar cases: on graded candidates, and by how well the hits foretell a term."""

import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean, median
from typing import Any

import numpy as np
import srsly
import typer
from scipy.stats import spearmanr
from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer

import lawpipes
from lawpipes.corpus import Row, corpus_rows, has_corpus
from lawpipes.lang import judgment_class
from lawpipes.lang.facts import fact_reader
from scripts.train_search import pronounced

TOP = 10
RELEVANT = 3
LONG, SHORT = 1_200, 300  # characters of an opening
COLUMNS = ["prison_months", "suspended_months", "main_offence", "offences"]
# The labels' values, and what the circumstances call them.
FORM = {
    "weapon": {
        **{
            kind: f"a {kind}" for kind in ("pistol", "submachine gun", "rifle", "stun grenade", "petrol bomb")
        },
        "explosive": "explosives",
    },
    "kept": {"home": "at home", "vehicle": "in a vehicle", "person": "on the person", "hidden": "hidden"},
    "purpose": {"profit": "for sale", "feud": "in a feud", "celebration": "at a celebration"},
    "use": {
        "shots": "shots fired",
        "aimed shots": "shots at a person or property",
        "thrown": "thrown or set off",
    },
}
# The system, the files that are indexed, the one that is asked with, and the queries' length.
# A judgment is never its own hit.
JAPANESE = ["criminal_train", "punishments_dev", "district_dev"]
NEAREST = {
    "he": ("he", ["decisions_train"], "punishments_dev", LONG),
    "ja": ("ja", JAPANESE, "district_dev", SHORT),
    "ja_long": ("ja", JAPANESE, "district_dev", LONG),
    "zh": ("zh", ["judgments_train"], "punishments_dev", SHORT),
    "zh_tw": ("zh_tw", ["judgments_train"], "punishments_dev", SHORT),
}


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


def pairs(labels: Sequence[Row], corpus: Sequence[Row]) -> dict[str, float]:
    """Spearman's correlation with the grades of pairs, by what the first case is asked with."""
    by_id, places = (
        {row["id"]: row["text"] for row in corpus},
        {row["id"]: at for at, row in enumerate(labels)},
    )
    texts = [by_id[row["id"]] for row in labels]
    firsts, seconds, grades = zip(
        *(
            (places[row["id"]], places[other], grade)
            for row in labels
            for other, grade in row["grades"].items()
        ),
        strict=True,
    )
    index = lawpipes.index(texts=texts)
    found: dict[str, float] = {"pairs": len(grades)}
    for kind, queries in (("whole", texts), ("opening", [opening(text, "he", LONG) for text in texts])):
        ours = np.zeros((len(texts), len(texts)))
        for at, query in enumerate(queries):
            for hit in index.search(query, len(texts)):
                ours[at, hit["source"]] = hit["score"]
        for name, scores in ({"ours": ours} | tfidf(texts, queries, "he")).items():
            found[f"{name}_{kind}"] = float(spearmanr(scores[firsts, seconds], grades).statistic)
    return found | forms(labels, texts)


def forms(labels: Sequence[Row], texts: Sequence[str]) -> dict[str, float]:
    """How well each field of the weapon's form is read, over the values that both know."""
    reader, counts = fact_reader("he"), Counter[tuple[str, bool, bool]]()
    for row, text in zip(labels, texts, strict=True):
        told = " ".join(fact.text for fact in reader.facts(judgment_class("he")(text)))
        read = {name for names in reader.circumstances_in(told).values() for name in names}
        for field, names in FORM.items():
            counts.update((field, value in row[field], name in read) for value, name in names.items())
    return {
        f"{field}_{measure}": counts[field, True, True] / (counts[field, True, True] + counts[field, *missed])
        for field in FORM
        for measure, missed in (("precision", (False, True)), ("recall", (True, False)))
    }


def nearest(known: Sequence[Row], asked: Sequence[Row], lang: str, length: int) -> dict[str, float]:
    """Asked with a judgment's opening: the ten nearest cases' median term, and their offences."""
    cases = {text: row for text, row in _first_defendants(known).items() if term(row, lang) is not None}
    texts, read = list(cases), _first_defendants(asked)
    terms = [(row["text"], term(row["defendants"][0], lang)) for row in asked if row["defendants"]]
    gold = [
        (text, months, query)
        for text, months in terms
        if months is not None and (query := opening(text, lang, length))
    ]
    queries, index = [query for _, _, query in gold], lawpipes.index(texts=texts)
    rankings = {
        "ours": [
            [(texts[hit["source"]], hit) for hit in index.search(query, 2 * TOP, lang=lang)]
            for query in queries
        ]
    }
    for name, scores in tfidf(texts, queries, lang).items():
        rankings[name] = [
            [(texts[at], cases[texts[at]]) for at in row] for row in np.argsort(-scores)[:, : TOP + 1]
        ]
    usual = median(term(row, lang) or 0 for row in cases.values())
    found = {"queries": len(gold), "constant_error": fmean(abs(usual - months) for _, months, _ in gold)}
    offences = [(text, offence) for text, _, _ in gold if (offence := read[text]["main_offence"])]
    held = (
        sum(own != text and name in row["offences"] for own, row in cases.items()) for text, name in offences
    )
    found["best_same_offence"] = fmean(min(1, count / TOP) for count in held)
    for name, ranking in rankings.items():
        errors, same = [], []
        for (text, months, _), ranked in zip(gold, ranking, strict=True):
            hits = [hit for own, hit in ranked if own != text and term(hit, lang) is not None][:TOP]
            errors.append(abs(median([term(hit, lang) or 0 for hit in hits] or [usual]) - months))
            if offence := read[text]["main_offence"]:
                same.append(sum(offence in hit["offences"] for hit in hits) / TOP)
        found |= {f"{name}_error": fmean(errors), f"{name}_same_offence": fmean(same)}
    return found


def _first_defendants(rows: Sequence[Row]) -> dict[str, Row]:
    texts = [row["text"] for row in rows]
    return {texts[row["source"]]: row for row in reversed(lawpipes.extract(texts=texts, columns=COLUMNS))}


def term(defendant: Row, lang: str) -> float | None:
    months = defendant["prison_months"]
    return None if months is None else pronounced(months, defendant["suspended_months"] or (), lang)


def tfidf(texts: Sequence[str], queries: Sequence[str], lang: str) -> dict[str, Any]:
    """Cosines of queries by texts: by scikit-learn's defaults, and by logarithmic counts."""
    words = CountVectorizer() if lang == "he" else CountVectorizer(analyzer="char", ngram_range=(2, 2))
    known, asked, scores = words.fit_transform(texts), words.transform(queries), {}
    for name, is_logarithmic in (("tfidf", False), ("log_tfidf", True)):
        weights = TfidfTransformer(sublinear_tf=is_logarithmic).fit(known)
        scores[name] = (weights.transform(asked) @ weights.transform(known).T).toarray()
    return scores


def opening(text: str, lang: str, length: int) -> str:
    """Of the body in Israel; elsewhere, since the order may come first, of the facts."""
    judgment = judgment_class(lang)(text)
    if lang == "he":
        body = next((section.start for section in judgment.sections if section.label == "body"), 0)
        return text[judgment.clean.to_source(body, body)[0] :][:length]
    reader = fact_reader(lang)
    told = "".join(fact.text for fact in reader.facts(judgment))[:length]
    return told if reader.spelling(told).strip() else ""  # a heading alone is no query


def main(corpora: Path, output: Path, labels: Path = Path("labels"), only: list[str] | None = None) -> None:
    """Write the scores for the sets that CORPORA has, or ONLY those whose names start so."""

    def wanted(name: str, lang: str, *files: str) -> bool:
        return name.startswith(tuple(only or [""])) and all(
            has_corpus(corpora / lang, file) for file in files
        )

    def rows(lang: str, *files: str) -> list[Row]:
        return [row for file in files for row in corpus_rows(corpora / lang, file)]

    scores = {}
    if wanted("graded", "zh", "similar_dev"):
        scores["graded"] = graded(rows("zh", "similar_dev"))
    for path in sorted((labels / "he" / "similar").glob("*.jsonl")):
        if wanted(name := f"pairs_{path.stem}", "he", "decisions_train"):
            scores[name] = pairs(list(srsly.read_jsonl(path)), rows("he", "decisions_train"))
    for kind, (lang, known, asked, length) in NEAREST.items():
        if wanted(name := f"nearest_{kind}", lang, *known, asked):
            scores[name] = nearest(rows(lang, *known), rows(lang, asked), lang, length)
    if wanted("nearest_he_months", "he", "decisions_train", "punishments_dev", "months_dev"):
        seen = {row["id"] for row in rows("he", "punishments_dev")}
        unseen = [
            row | {"defendants": [{"prison_months": row["months"], "suspended_months": []}]}
            for row in rows("he", "months_dev")
            if row["id"] not in seen
        ]
        scores["nearest_he_months"] = nearest(rows("he", "decisions_train"), unseen, "he", LONG)
    print(scores)
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)


if __name__ == "__main__":
    typer.run(main)
