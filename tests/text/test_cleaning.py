from hypothesis import given
from hypothesis import strategies as st

from lawpipes.text.clean import CleanText

SOURCE = "abcdefghijklmnopqrstuvwxyz"
OFFSET = st.integers(0, len(SOURCE))


@given(st.lists(st.tuples(OFFSET, OFFSET).map(sorted).map(tuple), max_size=5).map(sorted))
def test_offsets_lead_back_to_the_source(noise):
    clean = CleanText(SOURCE, noise)
    kept = [at for at in range(len(SOURCE)) if not any(start <= at < end for start, end in noise)]
    offsets = range(len(kept))
    assert clean.text == "".join(SOURCE[at] for at in kept)
    assert [clean.to_source(at, at + 1) for at in offsets] == [(at, at + 1) for at in kept]
    assert clean.starts_in_source(offsets) == kept
    assert [clean.from_source(at) for at in kept] == list(offsets)
