"""The measures of the Hebrew punishment-extraction paper, and those of the second reader."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from spacy.scorer import PRFScore

from lawpipes.analysis.accuracy import Scores, agree, score_terms, share
from lawpipes.lang import judgment_class
from lawpipes.lang.cues import IMPOSING
from lawpipes.lang.judgment import Extent, Judgment
from lawpipes.lang.second_reader import Scored, TwiceRead, term_sentence
from lawpipes.ml.roles.classifier import (
    TERM,
    GoldSentence,
    LabelledText,
    RoleClassifier,
    fit_roles,
    match_gold,
)
from lawpipes.ml.roles.excerpts import ragged, reduced
from lawpipes.ml.roles.labels import label, term_in
from lawpipes.reading import read_judgment
from lawpipes.records import Status

FOLDS = 5
Rows = Sequence[Mapping[str, Any]]


def _in_source(judgment: Judgment, sentences: Sequence[Scored]) -> list[Extent]:
    return [judgment.clean.to_source(sentence.start, sentence.end) for sentence in sentences]


def _months_in(lang: str, judgment: Judgment, sentence: Scored | None) -> float:
    return term_in(lang, judgment.text[sentence.start : sentence.end]) if sentence else 0


def with_first_term(rows: Rows) -> Rows:
    """The rows whose first defendant has a number of months, which they get as `months`."""
    firsts = ((row, row["defendants"][0]["prison_months"]) for row in rows if row["defendants"])
    return [{**row, "months": months} for row, months in firsts if months is not None]


def cross_validated(lang: str, method: str, rows: Rows) -> Scores:
    """The paper's design: a small labelled set, split by decision, and the best sentence of each."""
    texts = [label(lang, row) for row in rows]
    best_sentences, pairs = PRFScore(), []
    for fold in range(FOLDS):
        others = (text for index, text in enumerate(texts) if index % FOLDS != fold)
        classifier = RoleClassifier(lang, fit_roles(lang, method, others))
        for row, (judgment, gold) in zip(rows[fold::FOLDS], texts[fold::FOLDS], strict=True):
            best = term_sentence(classifier.read(judgment))
            best_sentences.score_set(
                set(_in_source(judgment, [best] if best else [])),
                {(s.start, s.end) for s in gold if s.label == TERM},
            )
            pairs.append((_months_in(lang, judgment, best), row["months"]))
    return {"sentence_f1": best_sentences.fscore, **score_terms(pairs)}


def on_months(lang: str, classifier: RoleClassifier, rows: Rows) -> Scores:
    """Stage two, and the months in the sentence that it picks."""
    judgments = (judgment_class(lang)(row["text"]) for row in rows)
    found = (_months_in(lang, each, term_sentence(classifier.read(each))) for each in judgments)
    return score_terms([(months, row["months"]) for months, row in zip(found, rows, strict=True)])


def on_excerpts(lang: str, classifier: RoleClassifier, rows: Rows) -> Scores:
    """The first record's term, with `classifier` as the second reader, in text reduced as the paper's was."""
    random, pairs, doubted = Random(0), [], []
    for row in rows:
        judgment = judgment_class(lang)(ragged(reduced(row["text"], random), random))
        assert isinstance(judgment, TwiceRead)
        judgment.read_with(classifier)
        status, _, records = read_judgment(judgment, details=())
        pairs.append((records[0].prison_months if records else None, row["months"]))
        doubted.append(records[0].needs_review if records else status == Status.UNREAD)
    silent = (not (agree(*pair) or doubt) for pair, doubt in zip(pairs, doubted, strict=True))
    return {**score_terms(pairs), "doubted": share(doubted), "silently_wrong": share(silent)}


def on_sentences(lang: str, classifier: RoleClassifier, rows: Rows, *, in_context: bool) -> Scores:
    """Stage one. In context, a decision is its sentences, one a line."""
    counts = PRFScore()
    passages: dict[object, list[Mapping[str, Any]]] = {}
    for number, row in enumerate(rows):
        passages.setdefault(row["id"] if in_context else number, []).append(row)
    for passage in passages.values():
        text, lines = "", []
        for row in passage:
            lines.append(GoldSentence(len(text), len(text) + len(row["text"]), ""))
            text += row["text"] + "\n"
        judgment = judgment_class(lang)(text)
        imposing = [sentence for sentence in classifier.read(judgment) if sentence.role in IMPOSING]
        counts.score_set(
            {line for _, line in match_gold(_in_source(judgment, imposing), lines)},
            {line for line, row in zip(lines, passage, strict=True) if row["punishment"]},
        )
    return {"precision": counts.precision, "recall": counts.recall, "f1": counts.fscore}


def on_roles(classifier: RoleClassifier, read: Sequence[LabelledText]) -> Scores:
    """Against sentences labelled by reading, in decisions that training left out."""
    right, imposing = [], PRFScore()
    for judgment, gold in read:
        sentences = classifier.read(judgment)
        roles = {s: sentences[index].role for index, s in match_gold(_in_source(judgment, sentences), gold)}
        right += [roles.get(sentence) == sentence.label for sentence in gold]
        imposing.score_set(
            {s for s in roles if roles[s] in IMPOSING}, {s for s in gold if s.label in IMPOSING}
        )
    return {"accuracy": share(right), "imposing_f1": imposing.fscore}
