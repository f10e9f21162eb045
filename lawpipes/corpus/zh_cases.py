"""Chinese cases with their outcomes, as DocBins for the judgment predictor.

    python -m lawpipes.corpus.zh_cases cail|defendants|judgments SOURCE OUTPUT.spacy

SOURCE is JSON Lines, gzipped or not. Its `.jsonl` or `.jsonl.gz` may be left off.
"""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import spacy
import typer
from spacy.tokens import DocBin

from lawpipes.corpus import Row, corpus_rows
from lawpipes.io import read_rows
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.criminal_law import standard_wording
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.lang.zh.narrative import narrative
from lawpipes.ml.outcomes import Outcome
from lawpipes.pipes.prediction import set_outcomes
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

# Longer findings are lists of like counts, which slow training and teach nothing more.
LONGEST_FINDINGS = 3000
SHORTEST_FINDINGS = 40
# A run of text from a date, "on 4 May 2016 at 9 ...": 2016年5月4日9时许…. Only one case has it.
DATED_PASSAGE = re.compile(r"\d{4}年\d{1,2}月.{40}")

app = typer.Typer(help=__doc__)


class LabelledFacts(NamedTuple):
    text: str
    outcomes: list[Outcome]
    whole_judgment: bool = False


def worded_outcome(
    defendant: str | None, wordings: Iterable[str], articles: Sequence[int] = (), months: float | None = None
) -> Outcome | None:
    """From charges as a court wrote them. None if one of them is not in the statute."""
    names = {full_name(wording, slips=True) or "": wording for wording in wordings}
    if not names or "" in names:
        return None
    standard = [standard_wording(wording, name) for name, wording in names.items()]
    return Outcome(defendant, list(names), standard, articles, months)


def from_cail(row: Row) -> LabelledFacts:
    """CAIL2018 labels the case, not each defendant, so the first stands for it. It words no charge."""
    meta, term = row["meta"], row["meta"]["term_of_imprisonment"]
    months = math.inf if term["death_penalty"] or term["life_imprisonment"] else term["imprisonment"]
    defendant = next(filter(None, meta.get("criminals") or ()), None)
    articles = sorted({int(article) for article in meta["relevant_articles"]})
    outcome = worded_outcome(defendant, meta["accusation"], articles, months)
    return LabelledFacts(row["fact"], [outcome._replace(wordings=())] if outcome else [])


def from_defendants(row: Row) -> LabelledFacts:
    outcomes = (worded_outcome(defendant["name"], defendant["charges"]) for defendant in row["defendants"])
    return LabelledFacts(row["fact"], list(filter(None, outcomes)))


def from_judgment(text: str) -> LabelledFacts:
    """The findings, labelled by our own reading of the order. A doubtful reading makes no label."""
    judgment = ChineseJudgment(text)
    facts = narrative(judgment).clean.text[:LONGEST_FINDINGS]
    records = {record.name: record for record in read_judgment(judgment).defendants if record.name}
    mentions = find_mentions(facts, records) if len(facts) >= SHORTEST_FINDINGS else {}
    outcomes = (
        worded_outcome(name, [offence.name for offence in record.offences], months=pronounced_months(record))
        for name, record in records.items()
        if mentions.get(name) and not record.needs_review
    )
    return LabelledFacts(facts, list(filter(None, outcomes)), whole_judgment=True)


def pronounced_months(record: Defendant) -> float | None:
    """The term pronounced, suspended or not."""
    if record.life or record.death:
        return math.inf
    return None if record.prison_months is None else record.prison_months + sum(record.suspended_months)


def has_one_charge_and_article(case: LabelledFacts) -> bool:
    return all(len(outcome.charges) == len(outcome.articles) == 1 for outcome in case.outcomes)


def rows_of(source: Path) -> Iterable[Row]:
    return read_rows(source) if source.is_file() else corpus_rows(source.parent, source.name)


def write(cases: Iterable[LabelledFacts], path: Path) -> None:
    nlp = spacy.blank("zh", config={"nlp": {"tokenizer": {"@tokenizers": "lawpipes.PatternTokenizer.v1"}}})
    docs, defendants, unlabelled = DocBin(attrs=["ORTH"]), 0, 0
    for case in cases:
        if not case.outcomes:
            unlabelled += 1
            continue
        doc = nlp.make_doc(case.text)
        set_outcomes(doc, case.outcomes, case.whole_judgment)
        docs.add(doc)
        defendants += len(case.outcomes)
    path.parent.mkdir(parents=True, exist_ok=True)
    docs.to_disk(path)
    print(f"{path}: {defendants} defendants in {len(docs)} cases; {unlabelled} cases without usable labels")


@app.command()
def cail(
    source: Path,
    output: Path,
    single: Annotated[bool, typer.Option(help="Keep only cases with one charge and one article.")] = False,
    min_cases: Annotated[int, typer.Option(help="Drop charges with fewer cases. The paper has 100.")] = 0,
    counted_in: Annotated[Path | None, typer.Option(help="Count the cases in this file, not SOURCE.")] = None,
) -> None:
    """Convert CAIL2018 lines. The options are the filters of Xu et al. (2020)."""

    def read(path: Path) -> Iterator[LabelledFacts]:
        return (
            case for case in map(from_cail, rows_of(path)) if not single or has_one_charge_and_article(case)
        )

    def charges_of(case: LabelledFacts) -> list[str]:
        return [charge for outcome in case.outcomes for charge in outcome.charges]

    counts = (
        Counter(c for case in read(counted_in or source) for c in charges_of(case))
        if min_cases
        else Counter()
    )
    write((case for case in read(source) if all(counts[c] >= min_cases for c in charges_of(case))), output)


@app.command()
def defendants(source: Path, output: Path) -> None:
    """Convert rows of `fact` and `defendants`, each with a `name` and `charges`."""
    write(map(from_defendants, rows_of(source)), output)


@app.command()
def judgments(
    source: Path,
    output: Path,
    held_out: Annotated[
        list[Path] | None, typer.Option(help="Leave out the cases of these `fact` rows.")
    ] = None,
) -> None:
    """Convert rows whose `text` is a whole judgment."""

    def passages(text: str) -> set[str]:
        return set(DATED_PASSAGE.findall(ChineseJudgment.clean_up(text).text))

    reserved = {found for path in held_out or () for row in rows_of(path) for found in passages(row["fact"])}
    texts = (row["text"] for row in rows_of(source))
    write((from_judgment(text) for text in texts if reserved.isdisjoint(passages(text))), output)


if __name__ == "__main__":
    app()
