"""The labels that the judgment predictor knows, and outcomes as the arrays that it learns from."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self

import numpy as np

from lawpipes.lang.criminal_law import CriminalLaw, gravest
from lawpipes.ml.arrays import Floats
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.terms import if_suspendable

# A wording with fewer cases is left to the legal system's rule, whose label is RULE_WORDING.
FEWEST_CASES_OF_WORDING = 10
RULE_WORDING = ""
# Beside the statute's own article, a charge admits those cited in this share of its cases.
AGREEING_SHARE = 0.25
QUANTILES = 9


@dataclass(frozen=True)
class Labels:
    charges: list[str]
    wordings: list[tuple[str, str]]  # a full name, and one way to word it
    articles: list[int]
    agreeing_articles: dict[str, list[int]]
    term_quantiles: list[list[float]]  # of the months within each class but the first, life or death

    @classmethod
    def of(cls, outcomes: Sequence[Outcome], law: CriminalLaw) -> Self:
        charges = sorted({charge for outcome in outcomes for charge in outcome.charges})
        worded = Counter(
            pair for o in outcomes for pair in zip(o.charges, o.wordings, strict=False) if pair[1]
        )
        common = {(c, w) for (c, w), count in worded.items() if w and count >= FEWEST_CASES_OF_WORDING}
        varied = {charge for charge, wording in common if wording != charge}
        wordings = {pair for pair in common if pair[0] in varied} | {(c, RULE_WORDING) for c in varied}

        alone = [outcome for outcome in outcomes if len(outcome.charges) == 1 and outcome.articles]
        cases = Counter(outcome.charges[0] for outcome in alone)
        cited = Counter((outcome.charges[0], article) for outcome in alone for article in outcome.articles)
        agreeing = {charge: [law.charges()[charge].article] for charge in charges}
        for (charge, article), count in sorted(cited.items()):
            if count >= max(2, AGREEING_SHARE * cases[charge]) and article not in agreeing[charge]:
                agreeing[charge].append(article)
        articles = {a for found in (*agreeing.values(), *(o.articles for o in outcomes)) for a in found}

        terms = [outcome.months for outcome in outcomes if outcome.months is not None]
        by_class = [[t for t in terms if law.term_class(t) == n] for n in range(law.TERM_CLASSES)]
        # A class without cases takes every whole number of months in it.
        spans = [[t for t in range(301) if law.term_class(t) == n] for n in range(law.TERM_CLASSES)]
        points = (np.arange(QUANTILES) + 0.5) / QUANTILES
        quantiles = [
            np.quantile(found or span, points, method="nearest").astype(float).tolist()
            for found, span in zip(by_class[1:], spans[1:], strict=True)
        ]
        return cls(charges, sorted(wordings), sorted(articles), agreeing, quantiles)

    @cached_property
    def charge_numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.charges)}

    @cached_property
    def article_numbers(self) -> dict[int, int]:
        return {article: number for number, article in enumerate(self.articles)}

    @cached_property
    def wording_numbers(self) -> dict[str, dict[str, int]]:
        """The number of each wording, by the charge that it words."""
        numbers: dict[str, dict[str, int]] = {}
        for number, (charge, wording) in enumerate(self.wordings):
            numbers.setdefault(charge, {})[wording] = number
        return numbers


@dataclass
class Targets:
    """A row for each case and a 1 for each true label. A row of zeros is a missing label."""

    labels: Labels
    charges: Floats
    wordings: Floats
    wordings_known: Floats  # 1 for every wording of a charge whose true wording is known
    articles: Floats
    serious: Floats
    terms: Floats
    months: Floats  # NaN where missing
    fines: Floats  # likewise
    suspended: Floats  # likewise, and where the term is too long for it
    definitions: Mapping[str, str] = field(default_factory=dict)  # the statute's text, by charge

    @classmethod
    def of(
        cls, outcomes: Sequence[Outcome], labels: Labels, law: CriminalLaw, lighter_is_serious: bool
    ) -> Self:
        widths = (
            labels.charges,
            labels.wordings,
            labels.wordings,
            labels.articles,
            range(2),
            range(law.TERM_CLASSES),
        )
        arrays = [np.zeros((len(outcomes), len(width)), dtype=np.float32) for width in widths]
        charges, wordings, wordings_known, articles, serious, terms = arrays
        for row, outcome in enumerate(outcomes):
            charges[
                row, [labels.charge_numbers[c] for c in outcome.charges if c in labels.charge_numbers]
            ] = 1
            cited = outcome.articles or [law.charges()[charge].article for charge in outcome.charges]
            articles[row, [labels.article_numbers[a] for a in cited if a in labels.article_numbers]] = 1
            for charge, wording in zip(outcome.charges, outcome.wordings, strict=False):
                if wording and (numbers := labels.wording_numbers.get(charge)):
                    wordings[row, numbers.get(wording, numbers[RULE_WORDING])] = 1
                    wordings_known[row, list(numbers.values())] = 1
            if outcome.charges and outcome.months is not None:
                terms[row, law.term_class(outcome.months)] = 1
                serious[row, int(is_serious(outcome.charges, outcome.months, law, lighter_is_serious))] = 1
        sentences = np.array([(o.months, o.fine, o.suspended) for o in outcomes], dtype=np.float32)
        months, fines, suspended = sentences.reshape(-1, 3).T
        suspended = if_suspendable(suspended, months, law.LONGEST_SUSPENDED)
        return cls(
            labels, charges, wordings, wordings_known, articles, serious, terms, months, fines, suspended
        )


def is_serious(charges: Sequence[str], months: float, law: CriminalLaw, lighter_is_serious: bool) -> bool:
    """Whether a term is above the less serious range. The paper counts one below that range, too."""
    charge = gravest(law, charges)
    return charge.is_serious(months) if lighter_is_serious else months > charge.term_range(False).high
