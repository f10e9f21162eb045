"""Fit the term weights and the gravity of facts, by which similar cases are ranked."""

from pathlib import Path

import typer

from lawpipes.io import read
from lawpipes.lang import judgment_class
from lawpipes.ml.arrays import arrays_to_bytes
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant
from lawpipes.search.profile import profile_of
from lawpipes.search.training import Case, fit

LIFE_MONTHS = 300
EXCERPT_LENGTH = 1_200


def months_of(defendant: Defendant, lang: str) -> float | None:
    """An Israeli suspended term stands beside the prison term. Elsewhere it is that term, suspended."""
    if defendant.needs_review or defendant.partial:
        return None
    if defendant.prison_months is None:
        return LIFE_MONTHS
    return min(
        LIFE_MONTHS, defendant.prison_months + (0 if lang == "he" else sum(defendant.suspended_months))
    )


def main(lang: str, corpus: Path, output: Path) -> None:
    """CORPUS is any file or folder of judgments. The shipped weights are lawpipes/search/trained/LANG.npz."""
    reader, cases, excerpts = judgment_class(lang), [], []
    for text in filter(None, (document.text for document in read(corpus))):
        judgment = reader(text)
        defendants = read_judgment(judgment).defendants
        profile, months = (
            profile_of(judgment, lang, defendants),
            [months_of(each, lang) for each in defendants],
        )
        cases.append(Case(profile, months))
        if profile.facts and len(defendants) == 1:
            start = profile.facts[0].start
            opening = reader(text[start : min(start + EXCERPT_LENGTH, profile.facts[-1].end)])
            excerpts.append(Case(profile_of(opening, lang, []), months))
    if not any(party.offences for case in cases for party in case.profile.parties):
        raise typer.BadParameter(f"{corpus} has no judgment in {lang} that names an offence")
    output.parent.mkdir(parents=True, exist_ok=True)
    output.write_bytes(arrays_to_bytes(fit(cases, excerpts)))


if __name__ == "__main__":
    typer.run(main)
