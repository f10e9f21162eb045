"""Score a Chinese pipeline's intervals, suspensions and fines, and its answers to invented facts."""

import math
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from statistics import median

import typer
from sklearn.metrics import roc_auc_score
from spacy.language import Language

import lawpipes
from lawpipes.corpus import Row
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import dated_passages, from_cail, from_defendants, from_judgment, rows_of
from lawpipes.ml.prediction.terms import LONGEST_MONTHS
from lawpipes.predictions import Prediction
from scripts.evaluate_predictions import calibration_error, predict, report, share
from scripts.rewordings import REWORDINGS, reworded

INVENTED = Path(__file__).parents[1] / "assets" / "invented" / "zh"

Pair = tuple[Outcome, Prediction]
Scores = dict[str, float | None]


def _terms(pairs: Iterable[Pair]) -> list[tuple[float, float, float]]:
    return [(o.months, *p.months_interval) for o, p in pairs if o.months is not None and p.months_interval]


def coverage_error(cases: Iterable[Sequence[Pair]]) -> float:
    """The standard error of the interval's coverage, given that the defendants of a case err together."""
    held = [[low <= months <= high for months, low, high in _terms(case)] for case in cases]
    count = sum(map(len, held))
    coverage = sum(map(sum, held)) / count
    return math.hypot(*(sum(case) - coverage * len(case) for case in held)) / count


def score_sentences(cases: Sequence[Sequence[Pair]]) -> Scores:
    """Wherever the outcome has the label. The width is the ratio of an interval's ends, each plus a month."""
    pairs = [pair for case in cases for pair in case]
    terms = _terms(pairs)
    suspensions = [
        (p.suspension_probability, o.suspended)
        for o, p in pairs
        if o.suspended is not None and p.suspension_probability is not None
    ]
    fines = [(o.fine, p.fine) for o, p in pairs if o.fine is not None and p.fine is not None]
    scores = {
        "defendants": len(pairs),
        "interval_coverage": share(low <= months <= high for months, low, high in terms),
        "interval_coverage_error": coverage_error(cases),
        "interval_width": median(
            (1 + min(high, LONGEST_MONTHS)) / (1 + min(low, LONGEST_MONTHS)) for _, low, high in terms
        ),
        "fined_accuracy": share((true > 0) == (found > 0) for true, found in fines),
        "fine_within_double": share(0.5 <= found / true <= 2 for true, found in fines if true and found),
    }
    if len({truth for _, truth in suspensions}) < 2:
        return scores
    chances, truths = zip(*suspensions, strict=True)
    return scores | {
        "suspended": share(truths),
        "suspension_auc": float(roc_auc_score(truths, chances)),
        "suspension_accuracy": share((chance > 0.5) == truth for chance, truth in suspensions),
        "suspension_calibration_error": calibration_error(suspensions),
    }


def cail_pairs(nlp: Language, rows: Iterable[Row]) -> Iterator[list[Pair]]:
    for text, outcomes, _ in map(from_cail, rows):
        for outcome in outcomes:
            found = predict(nlp, text, [outcome.defendant] if outcome.defendant else [])
            yield [(outcome, first) for first in found[:1]]


def judgment_pairs(nlp: Language, texts: Iterable[str]) -> Iterator[list[Pair]]:
    """Of whole judgments only the findings are read, and their orders give the truth."""
    for text in texts:
        found = {prediction.defendant: prediction for prediction in predict(nlp, text)}
        yield [(o, found[o.defendant]) for o in from_judgment(text).outcomes if o.defendant in found]


def untrained_candidates(folder: Path) -> Iterator[str]:
    """The judgments that similar_dev ranks, without those in judgments_train."""
    seen = {found for row in rows_of(folder / "judgments_train") for found in dated_passages(row["text"])}
    for row in rows_of(folder / "similar_dev"):
        for candidate in row["candidates"]:
            if (own := dated_passages(candidate["text"])) and seen.isdisjoint(own):
                seen |= own
                yield candidate["text"]


def is_right(row: Row, found: Prediction) -> bool:
    """The first charge, and any range or mitigation in the row; or a flag, if the facts are no crime."""
    if not (charges := from_defendants(row).outcomes[0].charges):
        return found.unfamiliar
    low, high = row.get("range", found.statutory_range)
    return (
        found.charges[0] in charges
        and found.statutory_range == (math.inf if low is None else low, high or math.inf)
        and row.get("mitigated") in (None, bool(found.mitigated_by))
    )


def score_invented(nlp: Language, rows: Iterable[Row], charges_known: bool = False) -> Scores:
    answers = [
        (row, predict(nlp, row["fact"], (), row["defendants"][0]["charges"] if charges_known else ())[0])
        for row in rows
    ]
    marked = [(bool(row["defendants"][0]["charges"]), is_right(row, p), p.unfamiliar) for row, p in answers]
    return {
        "facts": len(marked),
        "right": share(right for _, right, _ in marked),
        "wrong_and_unflagged": share(not (right or flagged) for _, right, flagged in marked),
        "right_but_flagged": share(flagged for crime, right, flagged in marked if crime and right),
        "no_crime_flagged": share(flagged for crime, _, flagged in marked if not crime),
    }


def main(pipeline: str, corpora: Path, output: Path) -> None:
    """PIPELINE is what `lawpipes.load` takes. CORPORA/zh has cail_dev, and any of the others named below."""
    nlp, folder = lawpipes.load(pipeline), corpora / "zh"
    present = {path.name.partition(".")[0] for path in folder.iterdir()}
    pairs = {"cail_dev": cail_pairs(nlp, rows_of(folder / "cail_dev"))} | {
        name: judgment_pairs(nlp, [row["text"] for row in rows_of(folder / name)])
        for name in ("punishments_dev", "grounds_dev", "injury_train")
        if name in present
    }
    if "similar_dev" in present:
        pairs["similar_dev"] = judgment_pairs(nlp, untrained_candidates(folder))
    scores = {name: score_sentences(list(found)) for name, found in pairs.items()}
    scores["invented"] = score_invented(nlp, rows_of(INVENTED / "facts_test"))
    for name in ("accounts_dev", "accounts_test", "posts_test", "rare_dev", "rare_test"):
        scores[f"invented_{name}"] = score_invented(nlp, rows_of(INVENTED / name))
    for kind in REWORDINGS:
        scores[f"reworded_{kind}"] = score_invented(nlp, reworded(rows_of(INVENTED / "accounts_test"), kind))
    scores["invented_tiers"] = score_invented(nlp, rows_of(INVENTED / "tiers_test"), charges_known=True)
    report(scores, output)


if __name__ == "__main__":
    typer.run(main)
