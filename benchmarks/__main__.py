"""python -m benchmarks CORPORA [--only SECTION]"""

import platform
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated

import spacy
import typer

from benchmarks import awkward, commands, pipelines, report, search

SECTIONS: dict[str, Callable[[Path], Iterator[tuple[str, ...]]]] = {
    "pipelines": pipelines.beside_peers,
    "sizes": pipelines.by_size,
    "start": commands.start,
    "formats": commands.formats,
    "jobs": commands.jobs,
    "memory": commands.memory,
    "awkward": awkward.scaling,
    "report": report.steps,
    "search": search.at_scale,
}


def main(corpora: Path, only: Annotated[list[str] | None, typer.Option()] = None) -> None:
    """Print each section as a Markdown table. CORPORA is laid out like assets/corpora."""
    if unknown := set(only or ()) - SECTIONS.keys():
        raise typer.BadParameter(f"no section {', '.join(unknown)}; there are {', '.join(SECTIONS)}")
    print(f"Python {platform.python_version()}, spaCy {spacy.about.__version__}, {platform.machine()}")
    for name in only or SECTIONS:
        rows = SECTIONS[name](corpora)
        header = next(rows)
        print(f"\n## {name}\n\n| {' | '.join(header)} |\n{'|---' * len(header)}|")
        for row in rows:
            print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    typer.run(main)
