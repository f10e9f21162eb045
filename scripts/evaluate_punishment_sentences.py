"""The measures of the Hebrew punishment-extraction paper, for each of its three scorers."""

import json
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import spacy
import typer
from spacy.scorer import PRFScore

from lawpipes.corpus import Row, corpus_rows
from lawpipes.corpus.punishment_sentences import (
    LabelledText,
    label,
    read_roles,
    term_in,
    training_texts,
    unlabelled_rows,
)
from lawpipes.lang import judgment_class
from lawpipes.lang.cues import IMPOSING
from lawpipes.ml.roles.models import SCORERS
from lawpipes.pipes.punishment_sentences import (
    TERM,
    GoldSentence,
    PunishmentSentenceClassifier,
    Scored,
    match_gold,
)

LANG = "he"
FOLDS = 5
TOLERANCE_MONTHS = 0.05
Classifier = PunishmentSentenceClassifier
Measures = dict[str, float]


def trained(method: str, texts: Sequence[LabelledText]) -> Classifier:
    classifier = spacy.blank(LANG).add_pipe("lawpipes_punishment_sentences", config={"method": method})
    assert isinstance(classifier, Classifier)
    classifier.set_weights(classifier.fit_judgments(texts))
    return classifier


def months_in(text: str, sentence: Scored | None) -> float:
    return term_in(LANG, text[sentence.start : sentence.end]) if sentence else 0


def term_measures(errors: Sequence[float]) -> Measures:
    return {"exact_term": fmean(error <= TOLERANCE_MONTHS for error in errors), "mean_error": fmean(errors)}


def cross_validated(method: str, rows: Sequence[Row]) -> Measures:
    """The paper's design: a small labelled set, split by decision, and the best sentence of each."""
    rows = [row for row in rows if row["defendants"] and row["defendants"][0]["prison_months"] is not None]
    texts = [label(LANG, row) for row in rows]
    best_sentences, errors = PRFScore(), []
    for fold in range(FOLDS):
        classifier = trained(method, [text for index, text in enumerate(texts) if index % FOLDS != fold])
        for row, (judgment, gold) in zip(rows[fold::FOLDS], texts[fold::FOLDS], strict=True):
            _, best = classifier.predict(judgment)
            best_sentences.score_set(
                {best.start} if best else set(), {s.start for s in gold if s.label == TERM}
            )
            errors.append(abs(months_in(row["text"], best) - row["defendants"][0]["prison_months"]))
    return {"sentence_f1": best_sentences.fscore, **term_measures(errors)}


def on_months(classifier: Classifier, rows: Sequence[Row]) -> Measures:
    """Stage two, and the months in the sentence that it picks."""
    best = (classifier.predict(judgment_class(LANG)(row["text"]))[1] for row in rows)
    return term_measures(
        [abs(months_in(row["text"], s) - row["months"]) for row, s in zip(rows, best, strict=True)]
    )


def on_sentences(classifier: Classifier, rows: Sequence[Row], *, in_context: bool) -> Measures:
    """Stage one. In context, a decision is its sentences, one a line."""
    counts = PRFScore()
    passages: dict[object, list[Row]] = {}
    for number, row in enumerate(rows):
        passages.setdefault(row["id"] if in_context else number, []).append(row)
    for passage in passages.values():
        text, lines = "", []
        for row in passage:
            lines.append(GoldSentence(len(text), len(text) + len(row["text"]), ""))
            text += row["text"] + "\n"
        sentences, _ = classifier.predict(judgment_class(LANG)(text))
        found = match_gold([(s.start, s.end) for s in sentences if s.role in IMPOSING], lines)
        counts.score_set(
            {line for _, line in found},
            {line for line, row in zip(lines, passage, strict=True) if row["punishment"]},
        )
    return {"precision": counts.precision, "recall": counts.recall, "f1": counts.fscore}


def on_roles(classifier: Classifier, read: Sequence[LabelledText]) -> Measures:
    """Against sentences labelled by reading, in decisions that training left out."""
    right, imposing = [], PRFScore()
    for judgment, gold in read:
        sentences, _ = classifier.predict(judgment)
        roles = {
            s: sentences[index].role for index, s in match_gold([(s.start, s.end) for s in sentences], gold)
        }
        right += [roles.get(sentence) == sentence.label for sentence in gold]
        imposing.score_set(
            {s for s in roles if roles[s] in IMPOSING}, {s for s in gold if s.label in IMPOSING}
        )
    return {"accuracy": fmean(right), "imposing_f1": imposing.fscore}


def main(corpora: Path, roles: Path, output: Path) -> None:
    """Train each scorer on CORPORA and the labels in the folder ROLES, and write its measures as JSON."""
    folder = corpora / LANG
    training = list(training_texts(LANG, corpora, roles))
    held_out = read_roles(roles / "dev.jsonl")
    read = [
        (judgment_class(LANG)(r["text"]), held_out[r["id"]])
        for r in unlabelled_rows(folder)
        if r["id"] in held_out
    ]
    sentences = corpus_rows(folder, "sentences_dev")
    results = {}
    for method in SCORERS:
        classifier = trained(method, training)
        results[method] = {
            "cross_validated": cross_validated(method, corpus_rows(folder, "punishments_dev")),
            "months_dev": on_months(classifier, corpus_rows(folder, "months_dev")),
            "sentences_dev": on_sentences(classifier, sentences, in_context=True),
            "sentences_dev_alone": on_sentences(classifier, sentences, in_context=False),
        } | ({"roles": on_roles(classifier, read)} if read else {})
        for name, measures in results[method].items():
            print(f"{method:7}{name:21}" + "  ".join(f"{key} {value:.3f}" for key, value in measures.items()))
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_text(json.dumps(results, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
