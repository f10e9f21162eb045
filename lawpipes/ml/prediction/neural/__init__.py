"""The encoders of the judgment predictor that need torch. Only this file imports without the extras."""

from spacy.util import registry
from thinc.api import Model
from thinc.types import Floats2d

from lawpipes.extras import needs_extra
from lawpipes.ml.prediction.cases import Case


@registry.architectures("lawpipes.HierarchicalEncoder.v1")
def build_hierarchical_encoder(
    vector_width: int = 200,
    position_width: int = 100,
    width: int = 256,
    max_words: int = 100,
    max_sentences: int = 15,
    position_in_input: bool = True,
    position_in_attention: bool = True,
) -> Model[list[Case], Floats2d]:
    """The encoder of Xu et al. (2020), section 3.2. The defaults are its sizes."""
    with needs_extra("torch", "The hierarchical encoder"):
        from lawpipes.ml.prediction.neural.hierarchical import HierarchicalAttention, hierarchical_encoder

    network = HierarchicalAttention(
        vector_width, position_width, width, max_words, position_in_input, position_in_attention
    )
    return hierarchical_encoder(network, vector_width, width, max_words, max_sentences)


@registry.architectures("lawpipes.TransformerEncoder.v1")
def build_transformer_encoder(
    name: str = "google-bert/bert-base-chinese",
    layers: int | None = None,
    frozen_layers: int = 0,
    window: int = 510,
    max_length: int = 1020,
    position_width: int = 100,
    width: int = 256,
    max_distance: int = 150,
    position: bool = True,
    standardize: bool = False,
    pretrained_pace: float = 1.0,
) -> Model[list[Case], Floats2d]:
    """A pretrained transformer reads the facts, and an attention that knows the defendant pools them.

    The pretrained layers learn at `pretrained_pace` times the optimizer's rate.
    """
    with needs_extra("transformers", "The transformer encoder"):
        from lawpipes.ml.prediction.neural.transformer import (
            DefendantPooling,
            pretrained_characters,
            transformer_encoder,
        )

    characters = pretrained_characters(name, layers, frozen_layers, window, width, pretrained_pace)
    pooling = DefendantPooling(width, position_width if position else 0, max_distance, standardize)
    return transformer_encoder(characters, pooling, width, max_length, max_distance)
