"""spaCy's attributes of a new word, with the same values in less time.

A judgment has about a hundred words that the vocabulary lacks, and spaCy asks two dozen Python functions
about each. Here most are built-in methods, and the rest answer at once for a word of plain letters.
"""

import re
from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import Any

from spacy.lang import lex_attrs
from spacy.lang.he import lex_attrs as hebrew
from spacy.vocab import Vocab

Getter = Callable[[str], Any]

# Letters with no upper case: Hebrew, kana and Han
CASELESS_WORD = re.compile("[א-תぁ-ゖァ-ヺー々\u4e00-\u9fff]{1,99}")
# spaCy's brackets and quotes are single characters below this, and doubled ASCII ones.
END_OF_MARKS = 0x2800
HEBREW_NUMBERS = frozenset(hebrew._num_words + hebrew._ordinal_words)


def speed_up(vocab: Vocab) -> None:
    """A language's or a user's own function stays."""
    quicker = _quicker()
    getters = vocab.lex_attr_getters  # type: ignore[attr-defined]
    getters.update({attribute: quicker.get(getter, getter) for attribute, getter in getters.items()})


@cache
def _quicker() -> dict[Getter, Getter]:
    marks = [*map(chr, range(END_OF_MARKS)), *(2 * chr(code) for code in range(128))]
    lists = (lex_attrs.is_bracket, lex_attrs.is_quote, lex_attrs.is_left_punct, lex_attrs.is_right_punct)
    return {
        **{is_listed: frozenset(filter(is_listed, marks)).__contains__ for is_listed in lists},
        lex_attrs.lower: str.lower,
        lex_attrs.prefix: itemgetter(0),
        lex_attrs.suffix: itemgetter(slice(-3, None)),
        lex_attrs.is_alpha: str.isalpha,
        lex_attrs.is_ascii: str.isascii,
        lex_attrs.is_digit: str.isdigit,
        lex_attrs.is_lower: str.islower,
        lex_attrs.is_space: str.isspace,
        lex_attrs.is_title: str.istitle,
        lex_attrs.is_upper: str.isupper,
        lex_attrs.is_punct: _is_punct,
        lex_attrs.is_currency: _is_currency,
        lex_attrs.like_email: _like_email,
        lex_attrs.like_url: _like_url,
        lex_attrs.word_shape: _shape,
        hebrew.like_num: _like_hebrew_number,
    }


def _is_punct(word: str) -> bool:
    return not word.isalnum() and lex_attrs.is_punct(word)


def _is_currency(word: str) -> bool:
    return not word.isalnum() and lex_attrs.is_currency(word)


def _like_email(word: str) -> bool:
    return "@" in word and lex_attrs.like_email(word)


def _like_url(word: str) -> bool:
    return ("." in word or ":" in word) and lex_attrs.like_url(word)


def _shape(word: str) -> str:
    return "xxxx"[: len(word)] if CASELESS_WORD.fullmatch(word) else lex_attrs.word_shape(word)


def _like_hebrew_number(word: str) -> bool:
    return word in HEBREW_NUMBERS if word.isalpha() else hebrew.like_num(word)
