import re
from random import Random

import pytest

from lawpipes.lang.he.grounds.concordance import Concordance, Cues, openings
from lawpipes.lang.he.grounds.reader import CUES


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("ab|cd", ["ab", "cd"]),
        ("abc?d", ["abcd", "abd"]),
        ("ab(?<!xab)(?:c|de)f", ["abcf", "abdef"]),
        (r"ab[cd]\d", ["abc", "abd"]),
        ("ab[^c]|abd", ["ab"]),
        ("ab[c-e]", ["ab"]),
        ("abc{0,2}d|x[(|]y", None),
        ("abcdefghi", ["abcdefg"]),
        ("a+b", None),
        ("ab|", None),
    ],
)
def test_openings(source, expected):
    if expected:
        assert openings(re.compile(source)) == expected
    else:
        with pytest.raises(ValueError, match="plain letters"):
            Cues(re.compile(source))


def test_finds_what_a_search_finds():
    random = Random(0)
    words = sorted({word for cue in CUES.patterns for word in re.findall("[א-ת]+", cue.pattern)})
    text = "".join(random.choice(words) + random.choice(["", " ", " ", " ה", "😀"]) for _ in range(20_000))
    concordance, start, end = Concordance(text, CUES), 100, len(text) - 100
    found = 0
    for cue in CUES.patterns:
        spans = [match.span() for match in concordance.finditer(cue, start, end)]
        assert spans == [match.span() for match in cue.finditer(text, start, end)], cue.pattern
        found += len(spans)
        for at in range(0, len(text), 5_000):
            first, expected = concordance.search(cue, at, at + 300), cue.search(text, at, at + 300)
            assert (first and first.span()) == (expected and expected.span()), cue.pattern
    assert found > 100
