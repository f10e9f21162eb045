"""A shipped pipeline's predictor, opened without spaCy and thinc."""

from collections.abc import Callable
from configparser import ConfigParser
from functools import cache
from typing import Any

import srsly

from lawpipes import TRAINED
from lawpipes.ml.arrays import arrays_from_bytes
from lawpipes.ml.prediction.clues import Reader
from lawpipes.ml.prediction.layers import TrainedLayer
from lawpipes.ml.prediction.perceptron import perceive
from lawpipes.ml.prediction.predictor import Predictor
from lawpipes.ml.prediction.reranking import encode, weigh
from lawpipes.ml.prediction.scores import score_cases

PASSES: dict[str, Callable[..., Any]] = {
    "judgment_head": score_cases,
    "ngram_encoder": encode,
    "perceptron": perceive,
}


@cache
def shipped_predictor(lang: str) -> Predictor:
    config = ConfigParser(interpolation=None)
    config.read(TRAINED / lang / "config.cfg", encoding="utf-8")
    head = _head(srsly.msgpack_loads((TRAINED / lang / "predictor" / "model").read_bytes()))
    return Predictor(head, lang, config["components.predictor"].getboolean("follow_statute", True))


def _head(saved: dict[str, Any]) -> Any:
    """`saved` is thinc's `Model.to_dict`, which lists the layers breadth first."""
    layers = [
        TrainedLayer(
            PASSES[node["name"]], {name: _attribute(name, data) for name, data in attrs.items()}, params
        )
        for node, attrs, params in zip(saved["nodes"], saved["attrs"], saved["params"], strict=True)
    ]
    head = layers[0]
    head.refs = {name: layers[number] for name, number in saved["nodes"][0]["refs"].items()}
    encoder = head.refs["encoder"]
    encoder.layers, encoder.attrs["weigh"] = layers[1 + len(head.refs) :], weigh
    return head


def _attribute(name: str, data: bytes) -> Any:
    return Reader(arrays_from_bytes(data)) if name == "reader" else srsly.msgpack_loads(data)
