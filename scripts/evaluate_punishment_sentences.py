"""The measures of the Hebrew punishment-extraction paper, for each of its three scorers."""

import json
from pathlib import Path

import typer

from lawpipes.analysis.accuracy import Scores
from lawpipes.corpus import corpus_rows, has_corpus
from lawpipes.corpus.punishment_sentences import DEV_CORPUS, decisions
from lawpipes.lang import judgment_class
from lawpipes.ml.roles import scorer
from lawpipes.ml.roles.classifier import RoleClassifier, fit_roles
from lawpipes.ml.roles.invented import read_invented
from lawpipes.ml.roles.labels import read_roles, training_texts
from lawpipes.ml.roles.models import SCORERS

LANG = "he"


def measure(classifier: RoleClassifier, method: str, folder: Path) -> dict[str, Scores]:
    """On whichever of the labelled corpora the folder has."""
    results = {}
    if has_corpus(folder, DEV_CORPUS):
        rows = scorer.with_first_term(corpus_rows(folder, DEV_CORPUS))
        if len(rows) >= scorer.FOLDS:
            results["cross_validated"] = scorer.cross_validated(LANG, method, rows)
        results[f"{DEV_CORPUS}_reduced"] = scorer.on_excerpts(LANG, classifier, rows)
    if has_corpus(folder, "months_dev"):
        rows = corpus_rows(folder, "months_dev")
        results["months_dev"] = scorer.on_months(LANG, classifier, rows)
        results["months_dev_reduced"] = scorer.on_excerpts(LANG, classifier, rows)
    if has_corpus(folder, "sentences_dev"):
        rows = corpus_rows(folder, "sentences_dev")
        results["sentences_dev"] = scorer.on_sentences(LANG, classifier, rows, in_context=True)
        results["sentences_dev_alone"] = scorer.on_sentences(LANG, classifier, rows, in_context=False)
    return results


def main(corpora: Path, roles: Path, output: Path) -> None:
    """Train each scorer on CORPORA and the labels in the folder ROLES, and write its measures as JSON."""
    rows, held_out = decisions(LANG, corpora), read_roles(roles / "dev.jsonl")
    kept = [row for row in rows if row.get("id") not in held_out]
    invented = read_invented(LANG, roles / "invented.json")
    training = list(training_texts(LANG, kept, read_roles(roles / "train.jsonl"), invented))
    read = [(judgment_class(LANG)(r["text"]), held_out[r["id"]]) for r in rows if r.get("id") in held_out]
    results = {}
    for method in SCORERS:
        classifier = RoleClassifier(LANG, fit_roles(LANG, method, training))
        results[method] = measure(classifier, method, corpora / LANG)
        results[method] |= {"roles": scorer.on_roles(classifier, read)} if read else {}
        for name, measures in results[method].items():
            print(f"{method:7}{name:25}" + "  ".join(f"{key} {v or 0:.3f}" for key, v in measures.items()))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
