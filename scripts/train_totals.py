"""Fit the ranker that picks a mainland defendant's amount or drug weight from the facts.

A total that a court states in its reasons is a free label for the figures before them. Courts state it more
often where the facts are hard to add up, so the labelled judgments without one set two weights of their own.
"""

import csv
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
import srsly
import typer
from numpy.typing import NDArray
from scipy.optimize import minimize
from scipy.sparse import csr_matrix

from lawpipes.corpus import Row, corpus_rows
from lawpipes.lang.zh.grounds import account_of
from lawpipes.lang.zh.grounds.candidates import UNHELD, Candidates
from lawpipes.lang.zh.grounds.choice import CONFIDENT, NO_LIMITS, WEIGHTS
from lawpipes.lang.zh.grounds.money import money_ledger, tier_limits
from lawpipes.lang.zh.grounds.substances import drugs_ledger, named_drugs
from lawpipes.lang.zh.grounds.totals import held_totals, told_totals
from lawpipes.lang.zh.judgment import ChineseJudgment
from scripts.evaluate_grounds import same

FIELDS = {"amount": "amount", "drugs": "drug_grams"}
# Scored once, and never fitted on
UNSEEN = "unseen"
FEWEST_JUDGMENTS = 8  # that a feature needs; it keeps names out of the weights
PENALTY = 3.0
FOLDS = 5
# "over 30,000" (3万余) stands for a sum up to this much more.
ROUNDING = 1.1


class Example(NamedTuple):
    judgment: str
    is_held: bool
    features: list[set[str]]  # of each candidate; the first is "none of these"
    is_right: list[bool]
    rules_are_right: bool


def examples_of(row: Row, labels: Sequence[Row]) -> Iterator[tuple[str, Example]]:
    account = account_of(ChineseJudgment(row["text"]))
    gold = dict(zip(account.offences, labels, strict=False))
    for ledger in (money_ledger(account), drugs_ledger(account, named_drugs(account))):
        ground = ledger.quantity.ground
        names = [name for name in account.convicted_of(ledger.quantity.families) if name in account.offences]
        held = held_totals(ledger, names) if names else {}
        names = [
            n
            for n in names
            if (len(account.offences[n]) == 1 if n in held else gold.get(n, {}).get(FIELDS[ground]))
        ]
        if not names:
            continue
        told, candidates = told_totals(ledger, names), Candidates(ledger)
        limits = tier_limits(account) if ground == "amount" else {}
        for name in names:
            figures = held.get(name, ())
            truth = sum(figure.value for figure in figures) or gold[name][FIELDS[ground]]
            most = truth * ROUNDING if any("余" in account.text[f.start : f.end + 1] for f in figures) else 0
            none, *listed = candidates.of(name, told.get(name, ()), limits.get(name, NO_LIMITS))
            values = [
                sum(figure.value for figure in each)
                for each in (told.get(name, ()), *(c.figures for c in listed))
            ]
            by_rules, *is_right = [same(value, truth) or truth <= value < most for value in values]
            features = [
                {f for f in each.features if not (figures and f.endswith(UNHELD))} for each in (none, *listed)
            ]
            if listed:
                yield (
                    ground,
                    Example(row["id"], bool(figures), features, [not any(is_right), *is_right], by_rules),
                )


class Problem:
    """A softmax over each example's candidates, of which several may be right."""

    def __init__(self, examples: Sequence[Example]) -> None:
        judgments = defaultdict(set)
        for example in examples:
            for feature in set().union(*example.features):
                judgments[feature].add(example.judgment)
        self.names = sorted(name for name, seen in judgments.items() if len(seen) >= FEWEST_JUDGMENTS)
        index = {name: number for number, name in enumerate(self.names)}
        rows = [
            sorted(index[f] for f in own if f in index) for example in examples for own in example.features
        ]
        columns = np.concatenate(rows).astype(int)
        self.matrix = csr_matrix((np.ones(len(columns)), columns, np.cumsum([0, *map(len, rows)])))
        self.right = np.concatenate([example.is_right for example in examples])
        self.group = np.repeat(range(len(examples)), [len(example.features) for example in examples])
        # A judgment with many defendants must not outweigh the rest.
        sizes = Counter(example.judgment for example in examples)
        self.importance = np.array([sizes[example.judgment] ** -0.5 for example in examples])

    def chances(self, weights: NDArray[np.float64]) -> NDArray[np.float64]:
        odds = np.exp(self.matrix @ weights)
        return np.asarray(odds / np.bincount(self.group, odds)[self.group])

    def fit(self, used: NDArray[np.bool_]) -> NDArray[np.float64]:
        importance = self.importance * used

        def loss(weights: NDArray[np.float64]) -> tuple[float, NDArray[np.float64]]:
            chances = self.chances(weights)
            right = np.bincount(self.group, chances * self.right)
            errors = importance[self.group] * chances * (1 - self.right / right[self.group])
            value = PENALTY / 2 * weights @ weights - importance @ np.log(right)
            return value, self.matrix.T @ errors + PENALTY * weights

        return np.asarray(minimize(loss, np.zeros(len(self.names)), jac=True, method="L-BFGS-B").x)


def cross_validate(problem: Problem, examples: Sequence[Example]) -> None:
    folds = np.array([zlib.crc32(example.judgment.encode()) % FOLDS for example in examples])
    chances = np.choose(
        folds[problem.group], [problem.chances(problem.fit(folds != k)) for k in range(FOLDS)]
    )
    scores: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    for number, example in enumerate(examples):
        own = chances[problem.group == number][1:]
        kind = "total in the reasons" if example.is_held else "labelled"
        for group in (kind, f"{kind}, {'not doubted' if own.max() >= CONFIDENT else 'doubted'}"):
            scores[group].append((example.rules_are_right, example.is_right[1 + own.argmax()]))
    for group, pairs in sorted(scores.items()):
        rules, ranker = np.mean(pairs, axis=0)
        print(f"  {group} ({len(pairs)}): rules {rules:.3f}, ranker {ranker:.3f}")


def main(corpora: Path, labels: Path, output: Path = WEIGHTS) -> None:
    """Print the cross-validated accuracy, and write the weights."""
    batches = {
        path.stem: list(srsly.read_jsonl(path)) for path in sorted((labels / "zh/grounds").glob("*.jsonl"))
    }
    unseen = {row["id"] for row in batches.pop(UNSEEN, ())}
    gold = {row["id"]: row["defendants"] for rows in batches.values() for row in rows}
    examples = defaultdict(list)
    for row in corpus_rows(corpora / "zh", "judgments_train"):
        for ground, example in examples_of(row, gold.get(row["id"], ())) if row["id"] not in unseen else ():
            examples[ground].append(example)
    with output.open("w", encoding="utf-8", newline="") as lines:
        writer = csv.writer(lines, lineterminator="\n")
        for ground, own in sorted(examples.items()):
            print(ground)
            problem = Problem(own)
            cross_validate(problem, own)
            weights = problem.fit(np.ones(len(own), bool)).round(2)
            writer.writerows(
                (ground, name, weight) for name, weight in zip(problem.names, weights, strict=True) if weight
            )


if __name__ == "__main__":
    typer.run(main)
