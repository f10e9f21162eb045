"""Tokenizers that keep up with the rules. spaCy's own would take most of the pipeline's time."""

import re
import sys
from collections.abc import Callable

from spacy.language import Language
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.util import DummyTokenizer, registry
from spacy.vocab import Vocab

from lawpipes import MAX_TEXT_LENGTH
from lawpipes.pipes.annotations import remember_text
from lawpipes.pipes.word_attributes import speed_up

# A run of marks is one token: split one by one, spaCy takes time quadratic in the run.
OPENING_MARKS = re.compile(r"""[(\["“]+""")
CLOSING_MARKS = re.compile(r"""(?<![.,;:!?)\]"”])[.,;:!?)\]"”]+$""")
CACHED_WORDS = 500_000


class LimitedTokenizer(DummyTokenizer):
    """Refuses text past our limit, which unlike `nlp.max_length` is the same after a reload."""

    def __init__(self, nlp: Language, split: Callable[[str], Doc]) -> None:
        nlp.max_length = sys.maxsize
        self.vocab = nlp.vocab
        speed_up(self.vocab)
        self.split = split

    def __call__(self, text: str) -> Doc:
        if len(text) > MAX_TEXT_LENGTH:
            raise ValueError(f"the text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}")
        doc = self.split(text)
        remember_text(doc, text)
        return doc


class _WordIds(dict[str, int]):
    """A `Doc` is made of ids twice as fast as of strings."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab = vocab

    def __missing__(self, word: str) -> int:
        orth = self.vocab[word].orth
        # What a memory zone adds to the vocabulary is gone when it ends.
        if len(self) < CACHED_WORDS and not self.vocab.in_memory_zone:  # type: ignore[attr-defined]
            self[word] = orth
        return orth


class PatternSplitter:
    def __init__(self, nlp: Language, pattern: str) -> None:
        self.ids = _WordIds(nlp.vocab)
        self.pattern = pattern and re.compile(f"{pattern}|.", re.DOTALL)

    def __call__(self, text: str) -> Doc:
        words = list(map(self.ids.__getitem__, self.pattern.findall(text) if self.pattern else text))
        return Doc(self.ids.vocab, words=words, spaces=[False] * len(words))  # type: ignore[arg-type]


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
