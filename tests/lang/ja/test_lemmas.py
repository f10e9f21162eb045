import pytest

from lawpipes.lang.ja.lemmas import ginza_lemmas, sudachi_lemmas


@pytest.mark.parametrize(("module", "analyser"), [("sudachipy", sudachi_lemmas), ("ja_ginza", ginza_lemmas)])
def test_lemmas_of_a_sentence_past_sudachi_s_limit(module, analyser):
    pytest.importorskip(module)
    assert analyser()("鐘が鳴らなかった、舟が出たのに。" * 1250).count("鳴る") == 1250
