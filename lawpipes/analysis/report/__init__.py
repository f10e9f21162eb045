"""The report: one HTML file that holds its data, style and scripts, and makes no network request.

Python only gathers the records. Every figure is computed in `statistics.js`, so that it follows the
reader's filters and corrections.
"""

import base64
import hashlib
import json
import shutil
from collections.abc import Collection, Iterable
from importlib.resources import files
from pathlib import Path
from string import Template
from tempfile import TemporaryFile
from typing import Any

from lawpipes import __version__
from lawpipes.analysis.corrections import FORMAT_VERSION
from lawpipes.analysis.duplicates import DuplicateFinder
from lawpipes.analysis.report.cases import anonymised, case_of
from lawpipes.analysis.report.texts import TextStore
from lawpipes.lang import LANGUAGES, judgment_class
from lawpipes.records import Defendant, Family
from lawpipes.results import Result

# Joined in this order into one script.
SCRIPTS = (
    "statistics",
    "dom",
    "charts",
    "figures",
    "table",
    "corrections",
    "form",
    "reader",
    "main",
)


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
        for result in results:
            texts.add(result)
            cases.append(case_of(result, original=duplicates.add(result)))
        languages = {case["language"] for case in cases}.intersection(LANGUAGES)
        data = {
            "version": __version__,
            "anonymous": anonymous,
            "corrections_format": FORMAT_VERSION,
            "currencies": {lang: judgment_class(lang).currency for lang in sorted(languages)},
            "families": list(Family),
            "blank_defendant": Defendant().to_dict(),
            "cases": anonymised(cases, keep_columns) if anonymous else cases,
        }
        # The texts come last, so that a browser shows the figures while it still reads them.
        head, tail = _page(data).rsplit("</body>", 1)
        with open(path, "wb") as page:
            page.write(head.encode("utf-8", "backslashreplace"))
            if not anonymous:
                spool.seek(0)
                shutil.copyfileobj(spool, page)
            page.write(f"</body>{tail}".encode())


def _page(data: dict[str, Any]) -> str:
    style = _asset("page.css")
    script = "\n".join(['"use strict";', *(_asset(f"{name}.js") for name in SCRIPTS)])
    as_json = json.dumps(data, ensure_ascii=False, allow_nan=False, separators=(",", ":"))
    return Template(_asset("page.html")).substitute(
        style=style,
        style_hash=_policy_hash(style),
        script=script,
        script_hash=_policy_hash(script),
        data=as_json.replace("<", r"\u003c"),  # so that no value can close its element
    )


def _asset(name: str) -> str:
    return files(__name__).joinpath(name).read_text(encoding="utf-8")


def _policy_hash(source: str) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
