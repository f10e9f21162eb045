"""Morphological analysers for the paper's summary model. The default model needs none."""

from collections.abc import Callable

from spacy.lang.ja import try_sudachi_import
from spacy.util import registry

from lawpipes.extras import needs_extra

# Sudachi, which GiNZA uses too, refuses more than 49,149 bytes at once.
LONGEST_INPUT = 2000


def _in_pieces(lemmas: Callable[[str], list[str]]) -> Callable[[str], list[str]]:
    return lambda text: [
        lemma
        for start in range(0, len(text), LONGEST_INPUT)
        for lemma in lemmas(text[start : start + LONGEST_INPUT])
    ]


@registry.misc("lawpipes.SudachiLemmas.v1")
def sudachi_lemmas() -> Callable[[str], list[str]]:
    """In Sudachi's shortest units, which are the nearest to those of the paper's ChaSen."""
    with needs_extra("sudachi", "The Sudachi analyser"):
        import sudachidict_core  # noqa: F401
        import sudachipy  # noqa: F401

    tokenizer = try_sudachi_import("A")
    return _in_pieces(lambda text: [morpheme.dictionary_form() for morpheme in tokenizer.tokenize(text)])


@registry.misc("lawpipes.GinzaLemmas.v1")
def ginza_lemmas() -> Callable[[str], list[str]]:
    """GiNZA's tokenizer sets the lemmas, so its parser isn't run."""
    with needs_extra("ginza", "The GiNZA analyser"):
        import ja_ginza

    nlp = ja_ginza.load()
    return _in_pieces(lambda text: [token.lemma_ for token in nlp.make_doc(text)])
