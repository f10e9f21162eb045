"""Tokenizers that keep up with the rules. spaCy's own would take most of the pipeline's time."""

import re
import sys
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, registry

from lawpipes import MAX_TEXT_LENGTH
from lawpipes.pipes.annotations import remember_text

# A run of marks is one token: split one by one, spaCy takes time quadratic in the run.
OPENING_MARKS = re.compile(r"""[(\["“]+""")
CLOSING_MARKS = re.compile(r"""(?<![.,;:!?)\]"”])[.,;:!?)\]"”]+$""")
CACHED_WORDS = 500_000


class LimitedTokenizer(DummyTokenizer):
    """Refuses text past our limit, which unlike `nlp.max_length` is the same after a reload."""

    def __init__(self, nlp: Language, split: Callable[[str], Doc]) -> None:
        nlp.max_length = sys.maxsize
        self.vocab = nlp.vocab
        self.split = split

    def __call__(self, text: str) -> Doc:
        if len(text) > MAX_TEXT_LENGTH:
            raise ValueError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}")
        doc = self.split(text)
        remember_text(doc, text)
        return doc


class PatternSplitter:
    def __init__(self, nlp: Language, pattern: str) -> None:
        self.vocab = nlp.vocab
        self.find_words = re.compile(f"{pattern}|." if pattern else ".", re.DOTALL).findall

    def __call__(self, text: str) -> Doc:
        words = self.find_words(text)
        return Doc(self.vocab, words=words, spaces=[False] * len(words))


@registry.tokenizers("lawpipes.SpacedTokenizer.v1")
def spaced_tokenizer() -> Callable[[Language], LimitedTokenizer]:
    """Splits at spaces, and takes punctuation off the edges of words."""

    def create(nlp: Language) -> LimitedTokenizer:
        split = Tokenizer(
            nlp.vocab,
            prefix_search=OPENING_MARKS.match,
            suffix_search=CLOSING_MARKS.search,
            token_match=str.isalnum,  # spares most new words the search for marks
            max_cache_size=CACHED_WORDS,
        )
        return LimitedTokenizer(nlp, split)

    return create


@registry.tokenizers("lawpipes.PatternTokenizer.v1")
def pattern_tokenizer(pattern: str = "") -> Callable[[Language], LimitedTokenizer]:
    """For scripts without spaces: each match of `pattern` is a token, and so is each other character."""
    return lambda nlp: LimitedTokenizer(nlp, PatternSplitter(nlp, pattern))
