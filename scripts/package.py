"""Turn trained pipelines into wheels with model cards, or into the pipelines that lawpipes ships."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import spacy
import srsly
import typer
from spacy.cli.package import package

import lawpipes

ROOT = Path(__file__).parent.parent
SAMPLE_CORPORA = ROOT / "assets" / "corpora"
NAME = "judgments"
SAMPLE_NOTICE = (
    "**A sample.** It was trained and scored on a few invented texts, to show the workflow."
    " Its scores mean nothing. The text below describes the pipeline that `lawpipes.load` opens."
)

app = typer.Typer(help=__doc__)


def is_sample(corpora: Path) -> bool:
    return corpora.resolve() == SAMPLE_CORPORA.resolve()


def card_text(lang: str) -> str:
    return (ROOT / "configs" / "cards" / f"{lang}.md").read_text(encoding="utf-8")


def release(trained: Path, name: str, target: Path) -> None:
    """Without the vocabulary, which holds every name in the corpus, or the paths of the training machine."""
    nlp = spacy.load(trained, exclude=["vocab"])
    nlp.config["paths"] = dict.fromkeys(nlp.config["paths"])
    # `spacy package` doesn't see that spaCy's Japanese tokenizer, or the paper's lemmas, need Sudachi.
    extra = "[sudachi]" if re.search("JapaneseTokenizer|SudachiLemmas", nlp.config.to_str()) else ""
    nlp.meta.pop("performance", None)
    nlp.meta.update(
        name=name,
        version=lawpipes.__version__,
        description=card_text(str(nlp.lang)).partition("\n")[0],
        license="MIT",
        spacy_version=">=3.8.13,<4",
        requirements=[f"lawpipes{extra}>={lawpipes.__version__}"],
    )
    shutil.rmtree(target, ignore_errors=True)
    nlp.to_disk(target)


def score_rows(scores: Mapping[str, Any], path: str) -> Iterator[str]:
    """A table row for each level of a metrics file that holds numbers."""
    if numbers := [f"{key} {round(v, 3)}" for key, v in scores.items() if isinstance(v, int | float)]:
        yield f"| {path} | {', '.join(numbers)} |"
    for key, value in scores.items():
        if isinstance(value, Mapping):
            yield from score_rows(value, f"{path}, {key}")


def model_card(lang: str, name: str, metrics: list[Path]) -> str:
    rows = [row for path in metrics for row in score_rows(srsly.read_json(path), path.stem)]
    parts = [f"# {lang}_{name}", SAMPLE_NOTICE * (name != NAME), card_text(lang).strip(), "## Scores"]
    return "\n\n".join([*filter(None, parts), "\n".join(["| set | measures |", "|---|---|", *rows, ""])])


def build_wheel(project: Path, output: Path) -> None:
    command = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "--quiet", "--outdir"]
    subprocess.run([*command, output, project], check=True)


@app.command()
def pipeline(lang: str, trained: Path, corpora: Path, output: Path, metrics: list[Path]) -> None:
    """Build the wheel of TRAINED, whose model card gives the scores in the METRICS files."""
    name = f"{NAME}_sample" if is_sample(corpora) else NAME
    with tempfile.TemporaryDirectory() as scratch:
        released = Path(scratch, "pipeline")
        release(trained, name, released)
        (released / "README.md").write_text(model_card(lang, name, metrics), encoding="utf-8")
        package(released, Path(scratch), create_sdist=False)
        build_wheel(Path(scratch, f"{lang}_{name}-{lawpipes.__version__}"), output)
    if is_sample(corpora):
        print(f"{lang}_{name} was trained on invented texts. Set vars.corpora to train on real judgments.")


@app.command()
def library(output: Path) -> None:
    """Build the wheel of lawpipes, which every pipeline needs and no index has."""
    # In a copy, since setuptools would pack whatever an earlier build left behind.
    with tempfile.TemporaryDirectory() as scratch:
        shutil.copytree(ROOT / "lawpipes", Path(scratch, "lawpipes"))
        for name in ("setup.cfg", "pyproject.toml", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, scratch)
        build_wheel(Path(scratch), output)


@app.command()
def ship(lang: str, trained: Path, corpora: Path) -> None:
    """Make TRAINED the pipeline that `lawpipes.load(LANG)` opens."""
    if is_sample(corpora):
        raise typer.BadParameter("a pipeline trained on the invented corpora is not shipped")
    release(trained, NAME, lawpipes.TRAINED / lang)


if __name__ == "__main__":
    app()
