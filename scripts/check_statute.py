"""Measure the statute table and the wording of charges against real cases."""

import json
import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

import typer

from lawpipes.corpus import Row, corpus_rows
from lawpipes.lang.zh import statute
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.selective import as_worded, selective_charges


def place_terms(rows: Iterable[Row]) -> Iterator[str]:
    """Where each term of a CAIL2018 case with one charge lies against that charge's ranges."""
    for meta in (row["meta"] for row in rows if len(row["meta"]["accusation"]) == 1):
        charge = statute.charges()[full_name(meta["accusation"][0]) or ""]
        term = meta["term_of_imprisonment"]
        months = math.inf if term["death_penalty"] or term["life_imprisonment"] else term["imprisonment"]
        if charge.less_serious.allows(months) or charge.serious.allows(months):
            yield "inside"
        else:
            yield "below" if months < charge.less_serious.low else "above"


def compare_articles(rows: Iterable[Row]) -> Iterator[str]:
    for meta in (row["meta"] for row in rows if len(row["meta"]["accusation"]) == 1):
        article = statute.charges()[full_name(meta["accusation"][0]) or ""].article
        yield "cited" if article in map(int, meta["relevant_articles"]) else "not_cited"


def wordings(rows: Iterable[Row]) -> Iterator[tuple[str, str | None, str]]:
    """Each conviction's wording, its full name and its facts."""
    for row in rows:
        for wording in (charge for defendant in row["defendants"] for charge in defendant["charges"]):
            yield wording.removesuffix("罪"), full_name(wording, slips=True), row["fact"]


def shares(outcomes: Iterable[str]) -> dict[str, float]:
    counts = Counter(outcomes)
    return {"cases": counts.total()} | {
        name: round(n / counts.total(), 4) for name, n in counts.most_common()
    }


def main(corpora: Path, output: Path, split: str = "dev") -> None:
    """CORPORA holds zh/cail_SPLIT and zh/defendants_SPLIT."""
    cail = corpus_rows(corpora / "zh", f"cail_{split}")
    worded = list(wordings(corpus_rows(corpora / "zh", f"defendants_{split}")))
    selective = [
        (wording, name, facts) for wording, name, facts in worded if name and name in selective_charges()
    ]
    figures = {
        "terms": shares(place_terms(cail)),
        "articles": shares(compare_articles(cail)),
        "full_names": shares("known" if name else "unknown" for _, name, _ in worded),
        "selective_as_worded": shares("right" if as_worded(n, f) == w else "wrong" for w, n, f in selective),
        "selective_in_full": shares(
            "right" if name == wording else "wrong" for wording, name, _ in selective
        ),
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(figures, indent=2), "utf-8")
    typer.echo(json.dumps(figures))


if __name__ == "__main__":
    typer.run(main)
