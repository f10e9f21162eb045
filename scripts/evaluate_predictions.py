"""Score a Chinese pipeline's predictions on the dev corpora, through the public API."""

import math
import re
from collections.abc import Iterable, Sequence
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
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import (
    from_cail,
    from_defendants,
    from_judgment,
    has_one_charge_and_article,
    rows_of,
)
from lawpipes.ml.prediction.scorer import score_predictions
from lawpipes.predictions import Prediction

# LawBench's term task: terms are capped, and the distance of their logarithms is scaled.
LONGEST_MONTHS = 300
WORST_DISTANCE = math.log(216)
CALIBRATION_BINS = 10
INVENTED = Path(__file__).parents[1] / "assets" / "invented" / "zh" / "facts_test"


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
    return (
        score_predictions(pairs, law, lighter_is_serious=False)
        | {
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
        | score_sentences(answered)
    )


def share(truths: Iterable[bool]) -> float | None:
    found = list(truths)
    return fmean(found) if found else None


def score_sentences(pairs: Sequence[tuple[Outcome, Prediction]]) -> dict[str, float | None]:
    """The interval, the suspension and the fine, wherever the outcome has them."""
    terms = [(o.months, p.months_interval) for o, p in pairs if o.months is not None and p.months_interval]
    suspensions = [
        (p.suspension_probability, o.suspended)
        for o, p in pairs
        if o.suspended is not None and p.suspension_probability is not None
    ]
    fines = [(o.fine, p.fine) for o, p in pairs if o.fine is not None and p.fine is not None]
    return {
        "interval_coverage": share(low <= months <= high for months, (low, high) in terms),
        "suspended": share(truth for _, truth in suspensions),
        "suspension_accuracy": share((chance > 0.5) == truth for chance, truth in suspensions),
        "suspension_calibration_error": calibration_error(suspensions) if suspensions else None,
        "fined_accuracy": share((true > 0) == (found > 0) for true, found in fines),
        "fine_within_double": share(0.5 <= found / true <= 2 for true, found in fines if true and found),
    }


def score_judgments(nlp: Language, rows: Sequence[Row]) -> dict[str, float | None]:
    """Whole judgments, of which only the findings are read, against the sentences in their orders."""
    pairs = []
    for row in rows:
        found = {prediction.defendant: prediction for prediction in predict(nlp, row["text"])}
        outcomes = from_judgment(row["text"]).outcomes
        pairs += [(outcome, found[outcome.defendant]) for outcome in outcomes if outcome.defendant in found]
    return {"defendants": len(pairs)} | score_sentences(pairs)


def score_invented(nlp: Language, rows: Sequence[Row]) -> dict[str, float | None]:
    """Short and lay facts, today's charges, and facts that show no crime."""
    pairs = [(case.outcomes[0].charges, predict(nlp, case.text)[0]) for case in map(from_defendants, rows)]
    crimes = [(found.charges[0] in charges, found.unfamiliar) for charges, found in pairs if charges]
    return {
        "charge_accuracy": share(right for right, _ in crimes),
        "crimes_flagged": share(flagged for _, flagged in crimes),
        "wrong_and_unflagged": share(not (right or flagged) for right, flagged in crimes),
        "no_crime_flagged": share(found.unfamiliar for charges, found in pairs if not charges),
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


def main(pipeline: str, corpora: Path, output: Path) -> None:
    """PIPELINE is what `lawpipes.load` takes. CORPORA/zh has the four dev corpora named below."""
    nlp = lawpipes.load(pipeline)
    cail, defendants, balanced, judgments = (
        list(rows_of(corpora / "zh" / f"{n}_dev")) for n in ("cail", "defendants", "balanced", "punishments")
    )
    scores = {
        "cail": score_cail(nlp, cail),
        "cail_masked": score_cail(nlp, cail, masked=True),
        "defendants": score_defendants(nlp, defendants),
        "balanced": score_balanced(nlp, balanced),
        "judgments": score_judgments(nlp, judgments),
        "invented": score_invented(nlp, list(rows_of(INVENTED))),
    }
    output.parent.mkdir(parents=True, exist_ok=True)
    srsly.write_json(output, scores)
    for corpus, found in scores.items():
        print(corpus, *(f"{name}={value:.3f}" for name, value in found.items() if value is not None))


if __name__ == "__main__":
    typer.run(main)
