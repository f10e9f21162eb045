"""The report: one HTML file that holds its data, style and scripts, and makes no network request.

Python only gathers the records. Every figure is computed on the page, so that it follows the reader's
filters and corrections.
"""

from collections.abc import Collection, Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any, get_origin

from lawpipes import __version__, columns
from lawpipes.analysis.corrections import FORMAT_VERSION, NOT_IN_FORMAT_1
from lawpipes.analysis.duplicates import DuplicateFinder
from lawpipes.analysis.report.anonymous import anonymised, check_kept_columns
from lawpipes.analysis.report.cases import Case, case_of
from lawpipes.analysis.report.page import FOLDER, write_page
from lawpipes.analysis.report.texts import TextStore
from lawpipes.grounds import Factor
from lawpipes.lang import LANGUAGES, judgment_class
from lawpipes.records import CourtCase, Defendant, Family
from lawpipes.results import Result

# The columns that the page filters by, groups by and exports: their topic, and whether a defendant has them.
TOPICS = (
    ("Document", False, {**columns.DOCUMENT, **columns.OUTCOME, **columns.REVIEW}),
    ("Court", False, columns.CASE),
    ("Offence", True, {**columns.OFFENCES, **columns.ARTICLES}),
    ("Grounds", True, {**columns.PLEA, **columns.GROUNDS, **columns.GROUND_DOUBTS}),
    ("Sentence", True, {**columns.SENTENCE, **columns.DOUBTS}),
)
STYLES = ("frame.css", "figures/figures.css", "listing/listing.css", "review/review.css")


def write_report(
    results: Iterable[Result],
    path: str | Path,
    *,
    anonymous: bool = False,
    keep_columns: Collection[str] = (),
) -> None:
    """Write the report of `results`, which are read once and need their `text`.

    An `anonymous` report has the figures alone, and of the passed-through columns only `keep_columns`.
    """
    with TemporaryFile() as spool:
        texts = TextStore(spool)
        duplicates = DuplicateFinder(texts.text_at)
        cases = []
        passed_through: dict[str, None] = {}
        for result in results:
            texts.add(result)
            cases.append(case_of(result, original=duplicates.add(result)))
            passed_through |= dict.fromkeys(map(str, result.columns))
        check_kept_columns(keep_columns, passed_through)
        data = {
            "version": __version__,
            "anonymous": anonymous,
            "corrections_format": FORMAT_VERSION,
            "not_in_format_1": NOT_IN_FORMAT_1,
            "systems": _systems(cases),
            "codebook": _codebook(),
            "families": list(Family),
            "factors": list(Factor),
            "blank_defendant": Defendant().to_dict(),
            "blank_case": CourtCase().to_dict(),
            "cases": anonymised(cases, keep_columns) if anonymous else cases,
        }
        write_page(
            path,
            title="Sentencing report",
            script=FOLDER / "main.js",
            styles=[FOLDER / name for name in STYLES],
            data=data,
            texts=None if anonymous else texts,
        )


def _systems(cases: Sequence[Case]) -> dict[str, dict[str, Any]]:
    languages = {case["language"] for case in cases}.intersection(LANGUAGES)
    return {
        system.jurisdiction: {"currency": system.currency, "longest_term": system.longest_term}
        for system in map(judgment_class, sorted(languages))
    }


def _codebook() -> list[dict[str, Any]]:
    return [
        {
            "name": name,
            "type": (get_origin(kind) or kind).__name__,
            "meaning": meaning,
            "topic": topic,
            "ofDefendant": of_defendant,
        }
        for topic, of_defendant, codebook in TOPICS
        for name, (kind, meaning) in codebook.items()
    ]
