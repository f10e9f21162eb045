import pickle
import random

import pytest
import spacy
from spacy.attrs import NAMES

from lawpipes.pipes.tokenizers import pattern_tokenizer
from lawpipes.pipes.word_attributes import speed_up

PIECES = [
    *"מאסרםあア懲役々〇aZǅß1٣½²₪$.,:/@()\"'`«”❯-_ \n",
    "של",
    "שלוש",
    "www.",
    "http://",
    ".org",
    "''",
    "x" * 99,
]


@pytest.mark.parametrize("lang", ["he", "xx", "en"])
def test_quicker_attributes_have_spacys_values(lang):
    plain, quick = spacy.blank(lang).vocab, spacy.blank(lang).vocab
    speed_up(quick)
    assert quick.lex_attr_getters.keys() == plain.lex_attr_getters.keys()
    pick = random.Random(0)
    words = ["".join(pick.choices(PIECES, k=pick.randint(1, 5))) for _ in range(3000)]
    for word in [*PIECES, *words, "א" * 99, "א" * 100, "a@b.org", "localhost:80"]:
        for attribute, getter in plain.lex_attr_getters.items():
            assert quick.lex_attr_getters[attribute](word) == getter(word), (word, NAMES[attribute])


def test_words_of_a_memory_zone_are_made_again_after_it():
    nlp = spacy.blank("xx")
    nlp.tokenizer = pattern_tokenizer(r"\d+")(nlp)
    with nlp.memory_zone():
        assert [token.text for token in nlp("罚金500元")] == ["罚", "金", "500", "元"]
    assert nlp("罚金500元").text == "罚金500元"
    assert pickle.loads(pickle.dumps(nlp.tokenizer))("罚金7元").text == "罚金7元"
