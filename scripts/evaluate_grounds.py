"""Score the grounds of one legal system against every gold set that has them."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import srsly
import typer

from lawpipes.analysis.accuracy import share
from lawpipes.corpus import Row, corpus_rows, has_corpus
from lawpipes.grounds import LIFE_OR_DEATH
from lawpipes.lang import judgment_class
from lawpipes.reading import read_judgment
from lawpipes.records import Defendant

GOLD = ("grounds_dev", "ranges_dev", "district_dev")
FIELDS = (
    "ranges",
    "requested",
    "requested_range",
    "prior_record",
    "amount",
    "drug_grams",
    "blood_alcohol",
    "sex",
    "birth_year",
    "offence_family",
)
BLANK: tuple[object, ...] = (None, [])


def gold_sets(folder: Path, labels: Path, only: Sequence[str]) -> Iterator[tuple[str, Sequence[Row]]]:
    """A label file in LANG/grounds/ names each text by its id in any corpus of the language."""
    for name in GOLD:
        if has_corpus(folder, name) and (not only or name in only):
            yield name, corpus_rows(folder, name)
    paths = sorted((labels / folder.name / "grounds").glob("*.jsonl"))
    batches = {path.stem: list(srsly.read_jsonl(path)) for path in paths if not only or path.stem in only}
    wanted = {row["id"] for rows in batches.values() for row in rows}
    texts: dict[str, str] = {}
    for path in sorted(folder.glob("*.jsonl*")):
        if len(texts) < len(wanted):
            rows = corpus_rows(folder, path.name.partition(".")[0])
            texts |= {row["id"]: row["text"] for row in rows if row.get("id") in wanted and "text" in row}
    for name, batch in batches.items():
        yield name, [{"text": texts[row["id"]], **row} for row in batch if row["id"] in texts]


def same(found: object, gold: object) -> bool:
    if isinstance(found, list) and isinstance(gold, list):
        return len(found) == len(gold) and all(map(same, found, gold))
    if type(found) in (int, float) and type(gold) in (int, float):
        return math.isclose(found, gold, rel_tol=0.005, abs_tol=0.05)  # type: ignore[arg-type]
    return found == gold


def score(lang: str, rows: Sequence[Row]) -> dict[str, Any]:
    """Accuracy where the gold or the answer has a value, so that blanks don't flatter. F1 of factors."""
    right: dict[str, list[tuple[bool, bool]]] = defaultdict(list)
    factors: Counter[str] = Counter()
    errors = []
    for row in rows:
        records = read_judgment(judgment_class(lang)(row["text"]), ("offences", "grounds")).defendants
        for index, gold in enumerate(row["defendants"]):
            record = records[index] if index < len(records) else Defendant()
            where = f"{row['id']}[{index}]"
            if "factors" in gold:
                found, wanted = set(record.grounds.factors), set(gold["factors"])
                factors.update(hits=len(found & wanted), all=len(found) + len(wanted))
                errors += [
                    f"{where} {'extra' if f in found else 'missed'} {f}" for f in sorted(found ^ wanted)
                ]
            for field in filter(gold.__contains__, FIELDS):
                value = getattr(record if field == "offence_family" else record.grounds, field)
                expected = [math.inf] * 2 if gold[field] == LIFE_OR_DEATH else gold[field]
                if value not in BLANK or expected not in BLANK:
                    right[field].append((same(value, expected), field in record.grounds.doubts))
                    if not same(value, expected):
                        errors.append(f"{where} {field} {value}, not {expected}")
    fields = {
        field: {
            "accuracy": share(is_right for is_right, _ in cases),
            "count": len(cases),
            "doubted": sum(doubted for _, doubted in cases),
            "undoubted_accuracy": share(is_right for is_right, doubted in cases if not doubted),
        }
        for field, cases in sorted(right.items())
    }
    f1 = round(2 * factors["hits"] / factors["all"], 4) if factors["all"] else None
    return {"documents": len(rows), "factors_f1": f1, "fields": fields, "errors": errors}


def main(
    lang: str,
    corpora: Path,
    labels: Path,
    output: Path | None = None,
    only: list[str] | None = None,
    errors: bool = False,
) -> None:
    """Print the scores of LANG. --only names a set, and may be repeated; --errors lists each wrong value."""
    results = {
        name: score(lang, rows) for name, rows in gold_sets(corpora / lang, labels, only or ()) if rows
    }
    for name, scores in results.items():
        print(f"{name}: {scores['documents']} documents, factors F1 {scores['factors_f1']}")
        for field, figures in scores["fields"].items():
            print(f"  {field}: " + ", ".join(f"{key} {figure}" for key, figure in figures.items()))
        for error in scores["errors"] if errors else ():
            print(f"    {error}")
    if output:
        output.parent.mkdir(parents=True, exist_ok=True)
        srsly.write_json(output, results)


if __name__ == "__main__":
    typer.run(main)
