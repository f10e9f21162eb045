"""Train the model of Xu et al. (2020) and its four ablations (section 4.5), and compare them."""

import json
from pathlib import Path
from typing import Any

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


def markdown(scores: dict[str, dict[str, Any]]) -> str:
    """A row a variant. Each cell has accuracy / macro precision / macro recall / macro F1, in per cent."""

    def cell(values: list[float | None]) -> str:
        return " / ".join(f"{100 * value:.1f}" for value in values if value is not None)

    rows = [["variant", *TASKS], ["---"] * (1 + len(TASKS))]
    for variant, found in scores.items():
        rows.append(
            [variant, *(cell([found[f"{task}_{measure}"] for measure in MEASURES]) for task in TASKS)]
        )
    return "".join(f"| {' | '.join(row)} |\n" for row in rows)


@app.command(context_settings={"allow_extra_args": True, "ignore_unknown_options": True})
def main(
    context: typer.Context, config: Path, test: Path, training: Path, metrics: Path, gpu_id: int = -1
) -> None:
    """Score each variant's best checkpoint on TEST. Further options override CONFIG, as in `spacy train`."""
    shared = parse_config_overrides(context.args)
    scores = {}
    for variant, overrides in VARIANTS.items():
        train(config, training / variant, use_gpu=gpu_id, overrides=shared | overrides)
        nlp = spacy.load(training / variant / "model-best")
        scores[variant] = nlp.evaluate(list(Corpus(test)(nlp)))
    metrics.parent.mkdir(parents=True, exist_ok=True)
    metrics.write_text(json.dumps(scores, indent=2), "utf-8")
    typer.echo(markdown(scores))


if __name__ == "__main__":
    app()
