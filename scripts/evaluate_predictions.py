"""Score a Chinese pipeline's predictions on the dev corpora, through the public API."""

import math
from collections.abc import Iterable, Mapping, Sequence
from itertools import starmap
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import srsly
import typer
from spacy.language import Language
from spacy.tokens import Doc

import lawpipes
from lawpipes.corpus import Row
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.narrative import without_outcomes
from lawpipes.ml.prediction.corpora import (
    from_cail,
    has_one_charge_and_article,
    rows_of,
)
from lawpipes.ml.prediction.scorer import score_predictions
from lawpipes.predictions import Prediction

# LawBench's term task: terms are capped, and the distance of their logarithms is scaled.
LONGEST_MONTHS = 300
WORST_DISTANCE = math.log(216)
CALIBRATION_BINS = 10

Asked = tuple[str, Sequence[str], Sequence[str]]  # a text, its accused and its known charges


def predict_all(nlp: Language, asked: Iterable[Asked]) -> list[list[Prediction]]:
    def make_doc(text: str, accused: Sequence[str], known: Sequence[str]) -> Doc:
        doc = nlp.make_doc(text)
        doc._.accused, doc._.known_charges = accused, known
        return doc

    return [doc._.judgment_predictions for doc in nlp.pipe(starmap(make_doc, asked))]


def predict(
    nlp: Language, text: str, accused: Sequence[str] = (), known: Sequence[str] = ()
) -> list[Prediction]:
    return predict_all(nlp, [(text, accused, known)])[0]


def calibration_error(guesses: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between confidence and accuracy, over bins of equal size."""
    bins = np.array_split(np.array(sorted(guesses)), min(CALIBRATION_BINS, len(guesses)))
    return float(sum(abs(part[:, 0].sum() - part[:, 1].sum()) for part in bins) / len(guesses))


def score_cail(nlp: Language, rows: Sequence[Row], masked: bool = False) -> dict[str, Any]:
    """Cases with one charge and one article. `masked` cuts the charge names and terms left in them."""
    law = criminal_law("zh")
    cases = [case for case in map(from_cail, rows) if case.outcomes and has_one_charge_and_article(case)]
    asked = [
        (without_outcomes(text) if masked else text, [outcome.defendant] if outcome.defendant else [], ())
        for text, (outcome,), _ in cases
    ]
    firsts = (found[0] if found else None for found in predict_all(nlp, asked))
    pairs = [(case.outcomes[0], first) for case, first in zip(cases, firsts, strict=True)]
    answered = [(outcome, found) for outcome, found in pairs if found]
    charges = [(p.charge_probabilities[p.charges[0]], p.charges[0] == o.charges[0]) for o, p in answered]
    terms = [
        (p.term_probabilities[p.term_class], p.term_class == law.term_class(o.months or 0))
        for o, p in answered
    ]
    return score_predictions(pairs, law, lighter_is_serious=False) | {
        "charge_calibration_error": calibration_error(charges),
        "term_calibration_error": calibration_error(terms),
        "term_in_statutory_range": fmean(
            p.statutory_range[0] <= (o.months or 0) <= p.statutory_range[1] for o, p in answered
        ),
        "unfamiliar": fmean(found.unfamiliar for _, found in answered),
        "charge_accuracy_if_unfamiliar": share(
            p.charges[0] == o.charges[0] for o, p in answered if p.unfamiliar
        ),
        "charge_accuracy_otherwise": share(
            p.charges[0] == o.charges[0] for o, p in answered if not p.unfamiliar
        ),
    }


def share(truths: Iterable[bool]) -> float | None:
    found = list(truths)
    return fmean(found) if found else None


def score_defendants(nlp: Language, rows: Sequence[Row]) -> dict[str, float | None]:
    """Each defendant's first charge, as the court worded it."""
    truths = [
        {who["name"]: frozenset(c.removesuffix("罪") for c in who["charges"]) for who in row["defendants"]}
        for row in rows
    ]
    asked = [(row["fact"], list(true), ()) for row, true in zip(rows, truths, strict=True)]
    cases, differing = [], []
    for true, predictions in zip(truths, predict_all(nlp, asked), strict=True):
        found = {prediction.defendant: prediction.charges_as_worded[0] for prediction in predictions}
        cases.append([found.get(name) in charges for name, charges in true.items()])
        if len(set(true.values())) > 1:
            differing.append(cases[-1])
    return {
        "accuracy": share(right for case in cases for right in case),
        "whole": share(map(all, cases)),
        "whole_where_charges_differ": share(map(all, differing)),
    }


def score_balanced(nlp: Language, rows: Sequence[Row]) -> dict[str, float]:
    """LawBench's measures: F1 between the sets of charges, and the term given the true charges."""
    untold = predict_all(nlp, [(row["fact"], (), ()) for row in rows])
    told = predict_all(nlp, [(row["fact"], (), row["charges"]) for row in rows])
    overlaps, terms = [], []
    for row, guessed, sentenced in zip(rows, untold, told, strict=True):
        true = {full_name(charge) for charge in row["charges"]}
        found = {charge for first in guessed[:1] for charge in first.charges}
        overlaps.append(2 * len(true & found) / (len(true) + len(found)))
        months = [min(first.months, LONGEST_MONTHS) for first in sentenced]
        terms.append(
            1 - abs(math.log((1 + months[0]) / (1 + row["months"]))) / WORST_DISTANCE if months else 0
        )
    return {"charges_f1": fmean(overlaps), "term_score": fmean(terms)}


def report(scores: Mapping[str, Mapping[str, Any]], output: Path) -> None:
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)
    for corpus, found in scores.items():
        print(corpus, *(f"{name}={value:.3f}" for name, value in found.items() if value is not None))


def main(pipeline: str, corpora: Path, output: Path) -> None:
    """PIPELINE is what `lawpipes.load` takes. CORPORA/zh has the three dev corpora named below."""
    nlp = lawpipes.load(pipeline)
    cail, defendants, balanced = (
        list(rows_of(corpora / "zh" / f"{n}_dev")) for n in ("cail", "defendants", "balanced")
    )
    scores = {
        "cail": score_cail(nlp, cail),
        "cail_masked": score_cail(nlp, cail, masked=True),
        "defendants": score_defendants(nlp, defendants),
        "balanced": score_balanced(nlp, balanced),
    }
    report(scores, output)


if __name__ == "__main__":
    typer.run(main)
