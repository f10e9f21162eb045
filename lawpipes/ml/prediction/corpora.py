"""Chinese cases with their outcomes, from the formats in which they are published."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from lawpipes.corpus import Row, corpus_rows
from lawpipes.io import read_rows
from lawpipes.lang.zh.accused import find_mentions
from lawpipes.lang.zh.charges import full_name
from lawpipes.lang.zh.criminal_law import standard_wording
from lawpipes.lang.zh.judgment import ChineseJudgment
from lawpipes.lang.zh.narrative import narrative
from lawpipes.ml.outcomes import Outcome
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

# Longer findings are lists of like counts, which slow training and teach nothing more.
LONGEST_FINDINGS = 3000
SHORTEST_FINDINGS = 40
# A run of text from a date, "on 4 May 2016 at 9 ...": 2016年5月4日9时许…. Only one case has it.
DATED_PASSAGE = re.compile(r"\d{4}年\d{1,2}月.{40}")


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
    fine = meta.get("punish_of_money")
    return LabelledFacts(row["fact"], [outcome._replace(wordings=(), fine=fine)] if outcome else [])


def from_defendants(row: Row) -> LabelledFacts:
    """A defendant with no charges is one whose conduct is no crime."""
    outcomes = (
        worded_outcome(who["name"], who["charges"]) if who["charges"] else Outcome(who["name"], [])
        for who in row["defendants"]
    )
    return LabelledFacts(row["fact"], list(filter(None, outcomes)))


def from_judgment(text: str) -> LabelledFacts:
    """The findings, labelled by our own reading of the order. A doubtful reading makes no label."""
    judgment = ChineseJudgment(text)
    facts = narrative(judgment).clean.text[:LONGEST_FINDINGS]
    convicts = read_judgment(judgment, ["offences"]).defendants
    records = {record.name: record for record in convicts if record.name}
    mentions = find_mentions(facts, records) if len(facts) >= SHORTEST_FINDINGS else {}
    outcomes = (_sentenced(r) for name, r in records.items() if mentions.get(name) and not r.needs_review)
    return LabelledFacts(facts, list(filter(None, outcomes)), whole_judgment=True)


def _sentenced(record: Defendant) -> Outcome | None:
    charges = [offence.name for offence in record.offences]
    outcome = worded_outcome(record.name, charges, months=pronounced_months(record))
    return outcome and outcome._replace(suspended=bool(record.suspended_months), fine=record.fine)


def pronounced_months(record: Defendant) -> float | None:
    """The term pronounced, suspended or not."""
    if record.life or record.death:
        return math.inf
    return None if record.prison_months is None else record.prison_months + sum(record.suspended_months)


def has_one_charge_and_article(case: LabelledFacts) -> bool:
    return all(len(outcome.charges) == len(outcome.articles) == 1 for outcome in case.outcomes)


def charges_differ(case: LabelledFacts) -> bool:
    """Whether its defendants were convicted of different things."""
    return len({tuple(outcome.charges) for outcome in case.outcomes}) > 1


def rows_of(source: Path) -> Iterable[Row]:
    return read_rows(source) if source.is_file() else corpus_rows(source.parent, source.name)


def cail_cases(
    source: Path, single: bool = False, min_cases: int = 0, counted_in: Path | None = None
) -> Iterator[LabelledFacts]:
    """With the filters of Xu et al. (2020): one charge and article, and no charge that is rare."""

    def read(path: Path) -> Iterator[LabelledFacts]:
        cases = map(from_cail, rows_of(path))
        return filter(has_one_charge_and_article, cases) if single else cases

    def charges_of(case: LabelledFacts) -> list[str]:
        return [charge for outcome in case.outcomes for charge in outcome.charges]

    counted = read(counted_in or source) if min_cases else ()
    counts = Counter(charge for case in counted for charge in charges_of(case))
    return (case for case in read(source) if all(counts[c] >= min_cases for c in charges_of(case)))


def dated_passages(text: str) -> set[str]:
    """Two texts that share one tell of the same case."""
    return set(DATED_PASSAGE.findall(ChineseJudgment.clean_up(text).text))


def judgment_cases(source: Path, held_out: Iterable[Path] = ()) -> Iterator[LabelledFacts]:
    """Without the judgments of the cases in `held_out`, whose rows have a `fact`."""
    reserved = {found for path in held_out for row in rows_of(path) for found in dated_passages(row["fact"])}
    texts = (row["text"] for row in rows_of(source))
    return (
        from_judgment(text) for text in texts if not reserved or reserved.isdisjoint(dated_passages(text))
    )
