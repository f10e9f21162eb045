"""Each command's table. docs/cli.md describes the columns."""

import math
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from difflib import get_close_matches
from itertools import zip_longest
from typing import Self

from lawpipes import columns as book
from lawpipes.columns import Codebook, Column, case_columns, defendant_columns
from lawpipes.io.rows import Row, plain
from lawpipes.io.writers import Columns
from lawpipes.results import Result

# What is worked out only if one of its columns is wanted.
COSTLY_PARTS: dict[str, Collection[str]] = {
    "offences": book.OFFENCES,
    "articles": book.ARTICLES,
    "plea_bargain": book.PLEA,
    "grounds": {**book.GROUNDS, **book.GROUND_DOUBTS, **book.GROUND_EVIDENCE},
    "case": book.CASE,
    "evidence": ["evidence"],
}


@dataclass(frozen=True)
class Layout:
    """A judgment has a row for each of its `records`, and one row if it has none."""

    codebook: Codebook
    records: Callable[[Result], Iterator[Row]]

    @property
    def columns(self) -> Columns:
        return {name: column.type for name, column in self.codebook.items()}

    def only(self, wanted: Collection[str]) -> Self:
        """No number comes without its source and its doubts. Commas may part the names."""
        names = [name.strip() for names in wanted for name in names.split(",") if name.strip()]
        for name in names:
            if name not in self.codebook:
                near = get_close_matches(name, self.codebook, 1)
                hint = f"did you mean {near[0]}?" if near else "an input table's own columns always come"
                raise ValueError(f"lawpipes has no column called {name!r}; {hint}")
        doubts = book.GROUND_DOUBTS if any(name in book.GROUNDS for name in names) else ()
        kept = (*book.DOCUMENT, *names, *book.DOUBTS, *doubts)
        return replace(self, codebook={name: self.codebook[name] for name in kept})

    def rows(self, result: Result) -> list[Row]:
        shared, passed = vars(result) | case_columns(result.case), self.passed_through(result.columns)
        records = [shared | record for record in self.records(result)] or [shared | {"evidence": None}]
        return [{name: record.get(name) for name in self.codebook} | passed for record in records]

    def passed_through(self, columns: Row) -> Row:
        """An input column with the name of one of ours becomes `input_NAME`."""
        renamed = {}
        for name, value in columns.items():
            if name in self.codebook:
                while name in self.codebook or name in columns:
                    name = f"input_{name}"
            renamed[name] = value
        return renamed


def _defendants(result: Result) -> Iterator[Row]:
    for number, (defendant, quotes) in enumerate(zip_longest(result.defendants, result.evidence), 1):
        columns = defendant_columns(defendant.shifted(result.start))
        yield columns | {"defendant_number": number, "evidence": quotes or []}
    if not result.defendants and result.doubt and result.flagged:
        yield {"needs_review": True, "review_reason": result.doubt, "evidence": None}


def _summary(result: Result) -> Iterator[Row]:
    if sentences := result.key_sentences:
        yield {
            "summary": "\n".join(sentence["text"] for sentence in sentences),
            "importance": [sentence["importance"] for sentence in sentences],
            "by_court": [sentence["by_court"] for sentence in sentences],
            "kind": [sentence["kind"] for sentence in sentences],
            "offsets": [
                [result.start + sentence["start"], result.start + sentence["end"]] for sentence in sentences
            ],
        }


def _predictions(result: Result) -> Iterator[Row]:
    for prediction, quotes in zip(result.predictions, result.evidence, strict=True):
        low, high = prediction["statutory_range"]
        least, most = prediction["months_interval"] or (None, None)
        yield plain(prediction) | {
            "interval_low_months": plain(least),
            "interval_high_months": plain(most),
            "life_or_death": math.isinf(prediction["months"]),
            "range_low_months": plain(low),
            "range_high_months": plain(high),
            "evidence": quotes,
        }


DEFENDANTS = Layout(
    {
        **book.DOCUMENT,
        **book.OUTCOME,
        **book.SENTENCE,
        **book.OFFENCES,
        **book.ARTICLES,
        **book.PLEA,
        **book.DOUBTS,
        **book.REVIEW,
        **book.GROUNDS,
        **book.GROUND_DOUBTS,
        **book.CASE,
        **book.EVIDENCE,
        **book.GROUND_EVIDENCE,
        **book.PROVENANCE,
    },
    _defendants,
)
SUMMARIES = Layout(
    {
        **book.DOCUMENT,
        "summary": Column(str, "The key sentences in text order, one a line."),
        "importance": Column(list[float], "Each sentence's score, from 0 to 1."),
        "by_court": Column(list[bool], "Whether the court itself marked it."),
        "kind": Column(list[str], "In a lower court's judgment, what it tells: act, issue or sentencing."),
        "offsets": Column(object, "Where it starts and ends."),
        **book.CASE,
        **book.PROVENANCE,
    },
    _summary,
)
PREDICTIONS = Layout(
    {
        **book.DOCUMENT,
        "defendant": Column(str, "As the facts name them."),
        "charges": Column(list[str], "The likeliest charges, by the statute's full names."),
        "charges_as_worded": Column(list[str], "The same, as a court would word them."),
        "charge_probabilities": Column(object, "The chance of each of the leading charges."),
        "articles": Column(list[int], "Of the Criminal Law."),
        "serious": Column(bool, "The case falls in a higher tier of its article."),
        "serious_probability": Column(float, "The chance of that."),
        "term_class": Column(int, "From 0, life or death, to 10, no term."),
        "months": Column(float, "The term pronounced, suspended or not. Empty for life or death."),
        "life_or_death": Column(bool, "The term is life or death."),
        "interval_low_months": Column(float, "Four in five such cases get from this many months ..."),
        "interval_high_months": Column(float, "... to this many. Empty for life or death."),
        "suspension_probability": Column(float, "The chance that the term is suspended."),
        "fine_probability": Column(float, "The chance of a fine."),
        "fine": Column(float, "In yuan; 0 where a fine is less likely than not."),
        "range_low_months": Column(float, "The statute's least term. Empty for life or death."),
        "range_high_months": Column(float, "Its greatest."),
        "provision": Column(str, "Where the law sets that range."),
        "range_basis": Column(str, "What in the facts decides it."),
        "mitigated_by": Column(list[str], "The grounds that allow less."),
        "term_probabilities": Column(list[float], "The chance of each class of term."),
        "unfamiliar": Column(bool, "The prediction is likely to be wrong."),
        "unfamiliar_reason": Column(str, "Why."),
        "evidence": Column(list[str], "The passages that weighed most."),
        **book.GROUND_EVIDENCE,
        **book.PROVENANCE,
    },
    _predictions,
)
