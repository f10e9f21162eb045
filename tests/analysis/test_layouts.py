import random

from lawpipes.analysis.layouts import moved, wording_id
from lawpipes.records import Defendant, Punishment

WORDS = ["מאסר", "有期徒刑", "𠮷", "12", "1.5", "fine"]
GAPS = [" ", "\r\n", "\u200f ", " - ", "\u3000", " («"]


def laid_out(words, chance):
    text, extents = "", []
    for word in words:
        text += chance.choice(GAPS)
        extents.append((len(text), len(text) + len(word)))
        text += word
    return text, extents


def test_evidence_keeps_its_words_in_any_layout():
    chance = random.Random(0)
    for _ in range(200):
        words = chance.choices(WORDS, k=chance.randint(1, 12))
        (old, before), (new, after) = laid_out(words, chance), laid_out(words, chance)
        first, last = sorted(chance.choices(range(len(words)), k=2))
        item = Punishment("fine", None, None, before[first][0], before[last][1])
        (found,) = moved([Defendant(punishments=[item])], old, new)[0].punishments
        assert wording_id(old) == wording_id(new) != wording_id(new + "0")
        assert (found.start, found.end) == (after[first][0], after[last][1])
