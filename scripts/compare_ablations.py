"""Train the model of Xu et al. (2020) and its four ablations (section 4.5), and compare them."""

import json
import statistics
from itertools import product
from pathlib import Path
from typing import Annotated, Any

import spacy
import typer
from spacy.cli._util import parse_config_overrides
from spacy.cli.train import train
from spacy.training import Corpus

from lawpipes.ml.prediction.scorer import MEASURES

NO_POSITION_IN_ATTENTION = {"components.predictor.model.encoder.position_in_attention": False}
NO_POSITION = NO_POSITION_IN_ATTENTION | {"components.predictor.model.encoder.position_in_input": False}
NO_SERIOUSNESS = {"components.predictor.model.seriousness": False}
VARIANTS = {
    "full": {},
    "no_position_in_attention": NO_POSITION_IN_ATTENTION,
    "no_position": NO_POSITION,
    "no_seriousness": NO_SERIOUSNESS,
    "han": NO_POSITION | NO_SERIOUSNESS,
}
TASKS = ("article", "charge", "term", "serious")

app = typer.Typer()


def markdown(scores: dict[str, list[dict[str, Any]]]) -> str:
    """A row a variant. Each cell has accuracy / macro precision / macro recall / macro F1, in per cent."""

    def over_seeds(values: list[float]) -> str:
        spread = f" ± {100 * statistics.stdev(values):.1f}" if len(values) > 1 else ""
        return f"{100 * statistics.fmean(values):.1f}{spread}"

    def cell(runs: list[dict[str, Any]], task: str) -> str:
        measured = ([run[f"{task}_{measure}"] for run in runs] for measure in MEASURES)
        return " / ".join(over_seeds(values) for values in measured if None not in values)

    rows = [["variant", *TASKS], ["---"] * (1 + len(TASKS))]
    rows += [[variant, *(cell(runs, task) for task in TASKS)] for variant, runs in scores.items()]
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def main(
    context: typer.Context,
    config: Path,
    test: Path,
    training: Path,
    metrics: Path,
    gpu_id: int = -1,
    seeds: int = 1,
    resume: Annotated[bool, typer.Option(help="Keep the runs that METRICS already has.")] = False,
    runs: Annotated[int | None, typer.Option(help="Stop after this many runs.")] = None,
) -> None:
    """Score each variant's best checkpoint on TEST: a DocBin, or a folder of them that are scored apart.

    Further options override CONFIG, as in `spacy train`.
    """
    shared = parse_config_overrides(context.args)
    tests = sorted(test.glob("*.spacy")) if test.is_dir() else [test]
    scores: dict[str, dict[str, list[dict[str, Any]]]] = {path.stem: {} for path in tests}
    if resume and metrics.exists():
        scores = json.loads(metrics.read_text("utf-8"))
    done = scores[tests[0].stem]
    left = [(seed, name) for seed, name in product(range(seeds), VARIANTS) if seed >= len(done.get(name, ()))]
    metrics.parent.mkdir(parents=True, exist_ok=True)
    for seed, variant in left[:runs]:
        output = training / variant / str(seed)
        train(config, output, use_gpu=gpu_id, overrides=shared | VARIANTS[variant] | {"system.seed": seed})
        nlp = spacy.load(output / "model-best")
        for path in tests:
            scores[path.stem].setdefault(variant, []).append(nlp.evaluate(list(Corpus(path)(nlp))))
        metrics.write_text(json.dumps(scores, indent=2), "utf-8")  # a run that is cut short keeps its scores
    for name, by_variant in scores.items():
        typer.echo(f"{name}\n\n{markdown(by_variant)}")


if __name__ == "__main__":
    app()
