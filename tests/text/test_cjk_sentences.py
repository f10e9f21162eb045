import random

import pytest

from lawpipes.text.cjk_sentences import LONGEST_ENCLOSURE, split_sentences


@pytest.mark.parametrize(
    "marked",
    [
        "甲来了。|乙走了！|丙呢",
        "甲は「来た。見た。」と述べた。|乙は黙った。",
        "甲（以下「乙」という。)は来た。|以上。",
        "1）甲来了。|2）乙走了。",
        "甲说“来了。|乙走了。|丙（男。）来了。",
        "甲（乙。|丙（丁。）来了。",
        "甲「乙（丙。」丁。|戊）。",
    ],
)
def test_sentences(marked):
    text = marked.replace("|", "")
    assert [text[start:end] for start, end in split_sentences(text)] == marked.split("|")


def test_no_pair_spans_a_break():
    assert split_sentences("主文（ 甲。乙）。", breaks=[3]) == [(0, 3), (4, 6), (6, 9)]


def test_distant_strays_are_no_pair():
    assert len(split_sentences("（" + "甲。" * LONGEST_ENCLOSURE + "）")) == LONGEST_ENCLOSURE + 1


def test_sentences_cover_all_but_white_space():
    rng = random.Random(0)
    for _ in range(300):
        text = "".join(rng.choices("甲。 \n（）「」“”", k=rng.randrange(30)))
        sentences = [text[start:end] for start, end in split_sentences(text)]
        assert all(sentence and sentence == sentence.strip() for sentence in sentences)
        assert "".join("".join(sentences).split()) == "".join(text.split())
