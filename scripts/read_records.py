"""The half of compare_versions.py that runs on each version's code: a job on stdin, results on stdout."""

import json
import sys
import time
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any

import lawpipes
from lawpipes.lang import LANGUAGES, judgment_class

ONLY_IF_ASKED = ("punishments", "offences", "articles", "plea_bargain", "grounds")
# Release 0.1.0 has no such module.
HAS_READING = Path(lawpipes.__file__).with_name("reading.py").exists()


def read(judgment: Any, fields: Sequence[str]) -> tuple[str, str | None, Sequence[Any]]:
    """The status, the reason and the records."""
    if HAS_READING:
        reading = import_module("lawpipes.reading")
        found = reading.read_judgment(judgment, [name for name in reading.DETAILS if name in fields])
        return found.status, found.reason, found.defendants
    records = import_module("lawpipes.lang.tally").defendants(judgment)
    return "ok" if records else "unread" if judgment.order.expected else "no_punishment", None, records


def main() -> None:
    job = json.load(sys.stdin)
    unasked = set(ONLY_IF_ASKED) - set(job["fields"])
    # A version that lacks a legal system takes its judgments for those of the language's main one.
    lang = job["lang"] if job["lang"] in LANGUAGES else job["lang"].partition("_")[0]
    results: list[dict[str, Any]] = []
    seconds = 0.0
    for text in job["texts"]:
        started = time.process_time()
        try:
            judgment = judgment_class(lang)(text)
            status, reason, records = read(judgment, job["fields"])
            case = judgment.court_case.to_dict() if "court_case" in job["fields"] else {}
        except Exception as error:
            status, reason, records, case = "error", repr(error), [], {}
        # The first text pays for imports and patterns.
        seconds += time.process_time() - started if results else 0
        kept = [{k: v for k, v in record.to_dict().items() if k not in unasked} for record in records]
        results.append({"status": status, "reason": reason, "defendants": kept, "court_case": case})
    json.dump([seconds, results], sys.stdout)


if __name__ == "__main__":
    main()
