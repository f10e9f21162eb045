"""The command that writes judgments with their key passages to a DocBin."""

from functools import partial
from pathlib import Path

import typer

from lawpipes.io import read
from lawpipes.ml.summary.converter import annotated, to_docbin


def main(inputs: list[Path], output: Path, lang: str = "ja") -> None:
    """Write the judgments in INPUTS, files or folders, to the DocBin OUTPUT. NAME.jsonl may be gzipped."""
    if output.suffix != ".spacy":
        raise typer.BadParameter(f"the output must end in .spacy, unlike {output}")
    paths = [path if path.exists() else next(path.parent.glob(f"{path.name}.gz"), path) for path in inputs]
    try:
        docs = to_docbin(lang, annotated(lang, read(paths), partial(typer.echo, err=True)))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from error
    if not len(docs):
        raise typer.BadParameter("no judgment has a key passage")
    output.parent.mkdir(parents=True, exist_ok=True)
    docs.to_disk(output)
    typer.echo(f"{output}: {len(docs)} judgments")


if __name__ == "__main__":
    typer.run(main)
