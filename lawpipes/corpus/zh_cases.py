"""Chinese cases with their outcomes, as DocBins for the judgment predictor.

    python -m lawpipes.corpus.zh_cases cail|defendants|judgments SOURCE OUTPUT.spacy

SOURCE is JSON Lines, gzipped or not. Its `.jsonl` or `.jsonl.gz` may be left off.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import spacy
import typer
from spacy.tokens import DocBin

from lawpipes.ml.prediction.corpora import (
    LabelledFacts,
    cail_cases,
    charges_differ,
    from_defendants,
    judgment_cases,
    rows_of,
)
from lawpipes.pipes.prediction import set_outcomes

app = typer.Typer(help=__doc__)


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
    write(cail_cases(source, single, min_cases, counted_in), output)


@app.command()
def defendants(
    source: Path,
    output: Path,
    differing: Annotated[
        bool | None,
        typer.Option("--differing/--alike", help="Keep only cases whose charges differ, or don't."),
    ] = None,
) -> None:
    """Convert rows of `fact` and `defendants`, each with a `name` and `charges`."""
    cases = map(from_defendants, rows_of(source))
    write((case for case in cases if differing in (None, charges_differ(case))), output)


@app.command()
def judgments(
    source: Path,
    output: Path,
    held_out: Annotated[
        list[Path] | None, typer.Option(help="Leave out the cases of these `fact` rows.")
    ] = None,
) -> None:
    """Convert rows whose `text` is a whole judgment."""
    write(judgment_cases(source, held_out or ()), output)


if __name__ == "__main__":
    app()
