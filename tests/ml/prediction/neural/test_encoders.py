import re
import sys
from dataclasses import replace

import numpy as np
import pytest
import spacy
from thinc.api import Adam, fix_random_seed

from lawpipes.ml.prediction.cases import Case
from lawpipes.ml.prediction.neural import build_hierarchical_encoder, build_transformer_encoder
from lawpipes.ml.prediction.neural.positions import relative_positions
from lawpipes.ml.prediction.questions import read_facts
from lawpipes.pipes.annotations import judgment_of

WIDTH = 16
# Invented: "Zhang stole a phone, Li drove the getaway car. Zhang beat someone."
TEXT = "被告人张某盗窃手机，李某驾车接应。张某殴打他人。"


def mentions_in(text, *names):
    return {name: [match.span() for match in re.finditer(name, text)] for name in names}


@pytest.fixture
def cases_of(vectors):
    nlp = spacy.load(vectors)

    def cases(text):
        facts = replace(
            read_facts(judgment_of(nlp(TEXT)), vocab=nlp.vocab),
            text=text,
            mentions=mentions_in(text, "张某", "李某"),
        )
        return [Case(facts, name) for name in facts.mentions]

    return cases


def hierarchical(**settings):
    pytest.importorskip("torch")
    pytest.importorskip("rjieba")
    fix_random_seed(0)
    return build_hierarchical_encoder(**{"vector_width": 8, "position_width": 4, "width": WIDTH} | settings)


def transformer(path, **settings):
    fix_random_seed(0)
    return build_transformer_encoder(str(path), window=20, position_width=4, width=WIDTH, **settings)


@pytest.fixture(params=["hierarchical", "transformer"])
def build(request):
    if request.param == "hierarchical":
        return hierarchical
    path = request.getfixturevalue("tiny_bert")
    return lambda: transformer(path)


@pytest.fixture
def encoder(build, cases_of):
    return build().initialize(X=cases_of(TEXT))


def test_positions_are_those_of_figure_3():
    starts = [0, 2, 3, 5, 7, 10, 13, 16, 19, 21, 23]
    assert relative_positions(starts, [(16, 19)], blank=100).tolist() == [7, 6, 5, 4, 3, 2, 1, 0, 1, 2, 3]


@pytest.mark.parametrize(
    ("mentions", "expected"),
    [
        ([(0, 1), (4, 6)], [0, 1, 2, 1, 0, 0]),
        ([(0, 1)], [0, 1, 2, 2, 2, 2]),
        ([(8, 9)], [3] * 6),
        ([], [3] * 6),
    ],
)
def test_positions_count_to_the_nearest_mention_in_the_sentence(mentions, expected):
    assert relative_positions(range(6), mentions, blank=3).tolist() == expected


def test_a_defendant_is_one_word(cases_of):
    pytest.importorskip("rjieba")
    from lawpipes.ml.prediction.neural.words import words

    text = "被告人贺某某 驾车接应。"
    facts = replace(cases_of(text)[0].facts, mentions=mentions_in(text, "贺某某"))
    assert [text[a:b] for a, b in words(facts, (0, len(text)))] == ["被告人", "贺某某", "驾车", "接应", "。"]


def test_the_padded_gru_equals_the_packed_one_of_torch():
    torch = pytest.importorskip("torch")
    from lawpipes.ml.prediction.neural.layers import BiGRU

    ours, theirs = BiGRU(3, 8), torch.nn.GRU(3, 4, batch_first=True, bidirectional=True)
    reverse = {f"{name}_reverse": weights for name, weights in ours.backwards.state_dict().items()}
    theirs.load_state_dict(ours.forwards.state_dict() | reverse)
    inputs, lengths = torch.randn(3, 5, 3), torch.tensor([5, 2, 1])
    for row, states, length in zip(inputs, ours(inputs, lengths), lengths, strict=True):
        torch.testing.assert_close(states[:length], theirs(row[:length])[0])


@pytest.mark.parametrize("in_input", [True, False])
@pytest.mark.parametrize("in_attention", [True, False])
def test_only_the_position_tells_defendants_apart(cases_of, in_input, in_attention):
    encoder = hierarchical(position_in_input=in_input, position_in_attention=in_attention)
    zhang, li = encoder.predict(cases_of(TEXT))
    assert np.allclose(zhang, li, atol=1e-7) != (in_input or in_attention)


@pytest.mark.parametrize("position", [True, False])
def test_only_the_position_tells_defendants_apart_for_a_transformer(cases_of, tiny_bert, position):
    cases = cases_of(TEXT)
    zhang, li = transformer(tiny_bert, position=position).initialize(X=cases).predict(cases)
    assert np.allclose(zhang, li, atol=1e-7) != position


def test_a_row_does_not_depend_on_the_batch(encoder, cases_of):
    texts = [TEXT, "", " \n", "theft", "张某\ud800", "李某" * 2000, "。" * 50, "李某驾车。" * 40] * 2
    cases = [case for text in texts for case in cases_of(text)]
    together = encoder.predict(cases)
    assert together.shape == (len(cases), encoder.get_dim("nO"))
    assert np.isfinite(together).all()
    np.testing.assert_allclose(together, np.concatenate([encoder.predict([c]) for c in cases]), atol=1e-5)


def test_it_learns_a_vector_for_each_defendant(encoder, cases_of):
    cases, optimizer = cases_of(TEXT), Adam(0.02)
    wanted = np.eye(2, WIDTH, dtype="f") / 2
    for _ in range(80):
        encoded, backprop = encoder.begin_update(cases)
        backprop(encoded - wanted)
        encoder.finish_update(optimizer)
    np.testing.assert_allclose(encoder.predict(cases), wanted, atol=0.15)


def test_it_loads_from_bytes_without_initializing(encoder, build, cases_of):
    cases = cases_of(TEXT)
    encoded, backprop = encoder.begin_update(cases)
    backprop(encoded)
    encoder.finish_update(Adam(0.1))
    loaded = build().from_bytes(encoder.to_bytes())
    np.testing.assert_allclose(loaded.predict(cases), encoder.predict(cases), atol=1e-6)


@pytest.mark.parametrize("text", [TEXT, TEXT * 100])
def test_the_attention_is_shared_among_the_characters(encoder, cases_of, text):
    weights = encoder.attrs["weigh"](encoder, cases_of(text)[:1], [0])
    assert weights.shape == (len(text),)
    assert weights.sum() == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize(("frozen", "trained"), [(1, {"encoder.layer.1"}), (2, set())])
def test_frozen_layers_stay_as_they_were(cases_of, tiny_bert, frozen, trained):
    cases = cases_of(TEXT)
    encoder = transformer(tiny_bert, frozen_layers=frozen).initialize(X=cases)
    bert = encoder.layers[0].get_ref("transformer").transformer
    before = {name: weights.clone() for name, weights in bert.named_parameters()}
    encoded, backprop = encoder.begin_update(cases)
    backprop(encoded)
    encoder.finish_update(Adam(0.1))
    changed = [name for name, weights in bert.named_parameters() if not weights.equal(before[name])]
    assert {name[: len("encoder.layer.1")] for name in changed} == trained


def test_missing_word_vectors_are_an_error(cases_of):
    with pytest.raises(ValueError, match=r"set paths\.vectors"):
        hierarchical(vector_width=200).predict(cases_of(TEXT))


@pytest.mark.parametrize(
    ("build_encoder", "extra"),
    [(build_hierarchical_encoder, "torch"), (build_transformer_encoder, "transformers")],
)
def test_a_missing_extra_gives_its_install_command(monkeypatch, build_encoder, extra):
    monkeypatch.setitem(sys.modules, "torch", None)
    for module in ("hierarchical", "transformer"):
        monkeypatch.delitem(sys.modules, f"lawpipes.ml.prediction.neural.{module}", raising=False)
    with pytest.raises(ModuleNotFoundError, match=re.escape(f'pip install "lawpipes[{extra}]"')):
        build_encoder()
