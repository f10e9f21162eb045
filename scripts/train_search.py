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
        if profile.facts and months:
            # An Israeli opening may run on into the arguments, and is about the first defendant.
            told = text[profile.facts[0].start : None if lang == "he" else profile.facts[-1].end]
            if lang == "he" or len(months) == 1:
                excerpts |= {told[:length]: months[:1] for length in EXCERPT_LENGTHS}
        if lang == "he":
            excerpts |= {facts: [min(LIFE_MONTHS, term)] for facts, term in summaries(judgment.text)}
    return cases, [Case(profile_of(reader(text), lang, []), months) for text, months in excerpts.items()]


def main(lang: str, corpora: list[Path], output: Path) -> None:
    """CORPORA are files or folders of judgments. The shipped weights are lawpipes/search/trained/LANG.npz."""
    texts = (document.text for corpus in corpora for document in read(corpus))
    cases, excerpts = labelled(filter(None, texts), lang)
    if not any(party.offences for case in cases for party in case.profile.parties):
        raise typer.BadParameter(f"no judgment in {lang} that names an offence was found")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(arrays_to_bytes(fit(fact_reader(lang), cases, excerpts)))


if __name__ == "__main__":
    typer.run(main)
