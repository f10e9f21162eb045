"""Turn a trained pipeline into the shipped one."""

import shutil
from pathlib import Path

import spacy
import typer

import lawpipes

app = typer.Typer()


def copy_without_vocabulary(source: Path, target: Path) -> None:
    """Training fills the vocabulary with every word of the corpus, names included."""
    nlp = spacy.load(source, exclude=["vocab"])
    shutil.rmtree(target, ignore_errors=True)
    nlp.to_disk(target)


@app.command()
def ship(lang: str, trained: Path) -> None:
    """Make TRAINED the pipeline that `lawpipes.load(LANG)` opens."""
    copy_without_vocabulary(trained, lawpipes.TRAINED / lang)


@app.callback()
def main() -> None:
    pass


if __name__ == "__main__":
    app()
