"""Fit the term weights and the gravity of facts, by which similar cases are ranked."""

from collections.abc import Iterable
from pathlib import Path

import typer

from lawpipes.io import read
from lawpipes.lang import judgment_class
from lawpipes.lang.facts import fact_reader
from lawpipes.ml.arrays import arrays_to_bytes
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant
from lawpipes.search.profile import profile_of
from lawpipes.search.training import Case, fit
from scripts.precedents import summaries

LIFE_MONTHS = 300
EXCERPT_LENGTHS = (300, 1_200)


def pronounced(prison: float, suspended: Iterable[float], lang: str) -> float:
    """An Israeli suspended term stands beside the prison term. Elsewhere it is that term, suspended."""
    return prison + (0 if lang == "he" else sum(suspended))


def months_of(defendant: Defendant, lang: str) -> float | None:
    if defendant.needs_review or defendant.partial:
        return None
    if defendant.prison_months is None:
        return LIFE_MONTHS
    return min(LIFE_MONTHS, pronounced(defendant.prison_months, defendant.suspended_months, lang))


def labelled(texts: Iterable[str], lang: str) -> tuple[list[Case], list[Case]]:
    """The judgments; and their openings and the precedents that they sum up, read as queries are."""
    reader, cases = judgment_class(lang), []
    excerpts: dict[str, list[float | None]] = {}
    for text in texts:
        judgment = reader(text)
        defendants = read_judgment(judgment).defendants
        profile, months = (
            profile_of(judgment, lang, defendants),
            [months_of(each, lang) for each in defendants],
        )
        cases.append(Case(profile, months))
        if profile.facts and len(defendants) == 1:
            start = profile.facts[0].start
            told = text[start : profile.facts[-1].end]
            excerpts |= {told[:length]: months for length in EXCERPT_LENGTHS}
        if lang == "he":
            excerpts |= {facts: [min(LIFE_MONTHS, term)] for facts, term in summaries(judgment.text)}
    return cases, [Case(profile_of(reader(text), lang, []), months) for text, months in excerpts.items()]


def main(lang: str, corpus: Path, output: Path) -> None:
    """CORPUS is any file or folder of judgments. The shipped weights are lawpipes/search/trained/LANG.npz."""
    cases, excerpts = labelled(filter(None, (document.text for document in read(corpus))), lang)
    if not any(party.offences for case in cases for party in case.profile.parties):
        raise typer.BadParameter(f"{corpus} has no judgment in {lang} that names an offence")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(arrays_to_bytes(fit(fact_reader(lang), cases, excerpts)))


if __name__ == "__main__":
    typer.run(main)
