"""Score a Chinese pipeline's predictions on the three dev corpora, through the public API."""

import math
import re
import time
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import srsly
import typer
from spacy.language import Language

import lawpipes
from lawpipes.corpus import Row
from lawpipes.lang.criminal_law import criminal_law
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.narrative import without_outcomes
from lawpipes.ml.prediction.corpora import from_cail, has_one_charge_and_article, rows_of
from lawpipes.ml.prediction.scorer import score_predictions
from lawpipes.predictions import Prediction

# LawBench's term task: terms are capped, and the distance of their logarithms is scaled.
LONGEST_MONTHS = 300
WORST_DISTANCE = math.log(216)
CALIBRATION_BINS = 10


def predict(
    nlp: Language, text: str, accused: Sequence[str] = (), known: Sequence[str] = ()
) -> list[Prediction]:
    doc = nlp.make_doc(text)
    doc._.accused, doc._.known_charges = accused, known
    return nlp(doc)._.judgment_predictions


def calibration_error(guesses: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between confidence and accuracy, over bins of equal size."""
    bins = np.array_split(np.array(sorted(guesses)), min(CALIBRATION_BINS, len(guesses)))
    return float(sum(abs(part[:, 0].sum() - part[:, 1].sum()) for part in bins) / len(guesses))


def score_cail(nlp: Language, rows: Sequence[Row], masked: bool = False) -> dict[str, Any]:
    """Cases with one charge and one article. `masked` cuts the charge names and terms left in them."""
    law, pairs = criminal_law("zh"), []
    for text, (outcome,), _ in filter(
        has_one_charge_and_article, filter(lambda c: c.outcomes, map(from_cail, rows))
    ):
        text = without_outcomes(text) if masked else text
        found = predict(nlp, text, [outcome.defendant] if outcome.defendant else [])
        pairs.append((outcome, found[0] if found else None))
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
    }


def score_defendants(nlp: Language, rows: Sequence[Row]) -> dict[str, float]:
    """Each defendant's first charge, as the court worded it."""
    cases = []
    for row in rows:
        truths = {
            d["name"]: [re.sub("罪$", "", charge) for charge in d["charges"]] for d in row["defendants"]
        }
        found = {p.defendant: p.charges_as_worded[0] for p in predict(nlp, row["fact"], list(truths))}
        cases.append([found.get(name) in charges for name, charges in truths.items()])
    return {"accuracy": fmean(right for case in cases for right in case), "whole": fmean(map(all, cases))}


def score_balanced(nlp: Language, rows: Sequence[Row]) -> dict[str, float]:
    """LawBench's measures: F1 between the sets of charges, and the term given the true charges."""
    overlaps, terms = [], []
    for row in rows:
        true = {full_name(charge) for charge in row["charges"]}
        found = {charge for first in predict(nlp, row["fact"])[:1] for charge in first.charges}
        overlaps.append(2 * len(true & found) / (len(true) + len(found)))
        months = [
            min(first.months, LONGEST_MONTHS) for first in predict(nlp, row["fact"], known=row["charges"])
        ]
        terms.append(
            1 - abs(math.log((1 + months[0]) / (1 + row["months"]))) / WORST_DISTANCE if months else 0
        )
    return {"charges_f1": fmean(overlaps), "term_score": fmean(terms)}


def facts_per_second(nlp: Language, texts: Sequence[str]) -> float:
    start = time.process_time()
    for text in texts:
        nlp(text)
    return len(texts) / (time.process_time() - start)


def main(pipeline: str, corpora: Path, output: Path) -> None:
    """PIPELINE is what `lawpipes.load` takes. CORPORA has zh/cail_dev, defendants_dev and balanced_dev."""
    nlp = lawpipes.load(pipeline)
    cail, defendants, balanced = (
        list(rows_of(corpora / "zh" / f"{n}_dev")) for n in ("cail", "defendants", "balanced")
    )
    scores = {
        "cail": score_cail(nlp, cail),
        "cail_masked": score_cail(nlp, cail, masked=True),
        "defendants": score_defendants(nlp, defendants),
        "balanced": score_balanced(nlp, balanced),
        "speed": {"facts_per_second": facts_per_second(nlp, [row["fact"] for row in cail])},
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)
    for corpus, found in scores.items():
        print(corpus, *(f"{name}={value:.3f}" for name, value in found.items() if value is not None))


if __name__ == "__main__":
    typer.run(main)
