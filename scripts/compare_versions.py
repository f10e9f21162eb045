"""What a change does to the records of real judgments: gains, losses, other changes, and the time.

    python -m scripts.compare_versions REVISION CORPUS... [--sample N] [--damage KIND] [--fields ...]

It reads each corpus (JSON Lines with `text`, perhaps gzipped) with the code of a git revision and with the
working tree. Where rows have `defendants` or `months`, or the text is damaged, it knows which side is right.
"""

import argparse
import hashlib
import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from pathlib import Path
from typing import Any

from benchmarks.corpora import Row, language_of, read_rows, same_records
from benchmarks.damages import DAMAGES, JOINED, damaged

ROOT = Path(__file__).resolve().parent.parent
CACHE = ROOT / "build" / "versions"
READER = Path(__file__).with_name("read_records.py")
Result = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("revision")
    parser.add_argument("corpora", nargs="+", type=Path)
    parser.add_argument("--lang", help="by default, the name of each corpus's folder")
    parser.add_argument("--sample", type=int, help="only so many rows of each corpus, always the same")
    parser.add_argument("--damage", choices=["all", *DAMAGES], metavar="KIND", help="'all' takes turns")
    parser.add_argument(
        "--rounds", type=int, default=1, help="with 'all', how often each kind comes at least"
    )
    parser.add_argument("--fields", nargs="+", default=[], help="also these: offences, grounds, court_case")
    parser.add_argument("--show", type=int, default=5, help="examples of each kind of change")
    options = parser.parse_args()
    old_tree = checkout(options.revision)
    for corpus in options.corpora:
        lang = options.lang or language_of(corpus)
        rows = read_rows(corpus, options.sample)
        if options.damage:
            rows = with_damage(rows, lang, options.damage, options.rounds)
        old_seconds, old = read_with(old_tree, rows, lang, options.fields)
        new_seconds, new = read_with(ROOT, rows, lang, options.fields)
        print(f"\n{corpus}: {len(rows)} texts, {old_seconds:.2f} s of CPU before and {new_seconds:.2f} s now")
        changes = defaultdict(list)
        for row, before, after in zip(rows, old, new, strict=True):
            for kind, values in describe(row, before, after):
                changes[kind].append(f"{row['id']}: {values}")
        for kind, examples in sorted(changes.items()):
            print(f"{len(examples):6} {kind}", *(f"\n         {line}" for line in examples[: options.show]))


def checkout(revision: str) -> Path:
    """A folder with the package as it was at `revision`."""
    commit = _git("rev-parse", "--verify", "--end-of-options", f"{revision}^{{commit}}").decode().strip()
    tree = CACHE / commit
    if not tree.exists():
        CACHE.mkdir(parents=True, exist_ok=True)
        unfinished = Path(tempfile.mkdtemp(dir=CACHE))
        with tarfile.open(fileobj=BytesIO(_git("archive", commit, "lawpipes"))) as archive:
            archive.extractall(unfinished, filter="data")
        unfinished.rename(tree)
    return tree


def _git(*arguments: str) -> bytes:
    return subprocess.run(["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout


def with_damage(rows: Sequence[Row], lang: str, kind: str, rounds: int) -> list[Row]:
    """Rows and kinds take turns until each has had its own.

    A damaged text's right records are its labels, or else those that the clean text gives now.
    """
    kinds = list(DAMAGES) if kind == "all" else [kind]
    _, clean = read_with(ROOT, rows, lang, [])
    texts = [row["text"] for row in rows]
    right = [(result | row)["defendants"] for row, result in zip(rows, clean, strict=True)]
    return [
        {
            "id": f"{rows[at]['id']} ({name})",
            "text": damaged(name, texts, at, lang),
            "defendants": right[at] + (right[at - 1] if name in JOINED else []),
        }
        for turn in range(max(len(rows), rounds * len(kinds)))
        for at, name in [(turn % len(rows), kinds[turn % len(kinds)])]
    ]


def read_with(
    tree: Path, rows: Sequence[Row], lang: str, fields: Sequence[str]
) -> tuple[float, list[Result]]:
    """The CPU time and the results of the package in `tree`. A revision's are kept for the next run."""
    job = json.dumps({"lang": lang, "fields": fields, "texts": [row["text"] for row in rows]}).encode()
    kept = tree / f"{hashlib.sha256(job + READER.read_bytes()).hexdigest()[:20]}.json"
    if kept.exists():
        output = kept.read_bytes()
    else:
        environment = os.environ | {"PYTHONPATH": str(tree)}
        command = [sys.executable, str(READER)]
        output = subprocess.run(
            command, input=job, env=environment, check=True, stdout=subprocess.PIPE
        ).stdout
        if tree != ROOT:
            kept.write_bytes(output)
    seconds, results = json.loads(output)
    return seconds, results


def describe(row: Row, before: Result, after: Result) -> Iterator[tuple[str, str]]:
    """The kind of each change, and its values."""
    old, new = _flat(before), _flat(after)
    # A field that one side lacks is new, and no change.
    changes = {name: f"{old[name]} -> {new[name]}" for name in new if name in old and old[name] != new[name]}
    changes.pop("review_reason", None)
    doubts = [*new.get("review_reason", []), *old.get("review_reason", []), after["reason"], before["reason"]]
    why = next(filter(None, doubts), "")
    if "status" in changes or "defendants" in changes:
        changes = {name: values for name, values in changes.items() if name in after["court_case"]}
        is_counted = old["status"] == new["status"]
        kind = "number of defendants" if is_counted else f"{old['status']} -> {new['status']}"
        changes[kind] = f"{old.get('prison_months', '')} -> {new.get('prison_months', '')} {why}"
    elif changes.pop("needs_review", None):
        changes["now flagged" if any(new["needs_review"]) else "no longer flagged"] = why
    was, now = _verdict(row, before), _verdict(row, after)
    if was != now:
        direction = "gain" if VERDICTS.index(now) > VERDICTS.index(was) else "LOSS"
        yield (
            f"{direction}: {was} -> {now}",
            "; ".join(f"{name} {values}" for name, values in changes.items()),
        )
    else:
        yield from ((f"changed: {name}", values) for name, values in changes.items())


VERDICTS = ("no label", "silently wrong", "wrong but flagged", "right but flagged", "right")


def _verdict(row: Row, result: Result) -> str:
    records = result["defendants"]
    if "defendants" in row:
        is_right = same_records(row["defendants"], records)
    elif "months" in row:
        is_right = same_records([{"prison_months": row["months"]}], records[:1])
    else:
        return VERDICTS[0]
    is_flagged = result["status"] in ("unread", "error") or any(record["needs_review"] for record in records)
    return VERDICTS[(4 - is_flagged) if is_right else (1 + is_flagged)]


def _flat(result: Result) -> dict[str, Any]:
    records = result["defendants"]
    by_field = {name: [record[name] for record in records] for name in (records[0] if records else ())}
    if "offences" in by_field:
        by_field["offences"] = [[f"{o['name']} ({o['family']})" for o in own] for own in by_field["offences"]]
    return {
        "status": result["status"],
        "defendants": len(records),
        **by_field,
        **result.get("court_case", {}),
    }


if __name__ == "__main__":
    main()
