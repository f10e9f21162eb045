"""Both configs, from training to a reloaded pipeline, on invented facts."""

import json

import pytest
import spacy
from spacy.cli.train import train
from spacy.training import Corpus
from thinc.api import Adam
from typer.testing import CliRunner

import lawpipes
from lawpipes.corpus.zh_cases import write
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import LabelledFacts
from scripts import compare_ablations

ENCODER = "components.predictor.model.encoder"
THEFT, INJURY = "盗窃", "故意伤害"
# "A stole a phone, B beat someone", both ways round: only the position tells who did what.
CASES = {
    "被告人张某盗窃手机。被告人李某殴打他人。": {"张某": THEFT, "李某": INJURY},
    "被告人张某殴打他人。被告人李某盗窃手机。": {"张某": INJURY, "李某": THEFT},
}
SENTENCES = {THEFT: ([264], 6), INJURY: ([234], 48)}


@pytest.fixture(scope="module")
def corpus(tmp_path_factory):
    path = tmp_path_factory.mktemp("corpus") / "train.spacy"
    write(
        (
            LabelledFacts(
                text, [Outcome(name, [charge], [], *SENTENCES[charge]) for name, charge in who.items()]
            )
            for text, who in CASES.items()
        ),
        path,
    )
    return path


def small(corpus, steps):
    return {
        "paths.train": str(corpus),
        "paths.dev": str(corpus),
        "training.max_steps": steps,
        "training.max_epochs": 0,
        "training.eval_frequency": steps,
        f"{ENCODER}.width": 16,
        f"{ENCODER}.position_width": 8,
    }


@pytest.fixture(scope="module")
def paper_overrides(vectors):
    pytest.importorskip("torch")
    pytest.importorskip("rjieba")
    return {
        "paths.vectors": str(vectors),
        f"{ENCODER}.vector_width": 8,
        "training.optimizer.learn_rate": 0.01,
    }


@pytest.fixture(scope="module", params=["zh_paper", "zh_transformer"])
def trained(request, corpus, tmp_path_factory):
    if request.param == "zh_paper":
        overrides = request.getfixturevalue("paper_overrides")
    else:
        overrides = {
            f"{ENCODER}.name": str(request.getfixturevalue("tiny_bert")),
            f"{ENCODER}.layers": 1,
            "training.optimizer.learn_rate.initial_rate": 0.01,
            "training.optimizer.learn_rate.warmup_steps": 5,
        }
    output = tmp_path_factory.mktemp("training")
    config = request.config.rootpath / "configs" / f"{request.param}.cfg"
    train(config, output, overrides=small(corpus, 100) | overrides)
    return lawpipes.load(output / "model-last")


def test_it_learns_who_did_what(trained):
    for text, who in CASES.items():
        found = trained(text)._.judgment_predictions
        assert {p.defendant: p.charges[0] for p in found} == who
        assert {p.charges[0]: (p.articles, p.serious, p.term_class) for p in found} == {
            THEFT: ([264], False, 9),
            INJURY: ([234], True, 4),
        }
        assert all(p.evidence for p in found)


def test_pretrained_layers_learn_at_their_own_pace(tiny_bert, corpus):
    encoder = {
        "@architectures": "lawpipes.TransformerEncoder.v1",
        "name": str(tiny_bert),
        "pretrained_pace": 0.01,
    }
    nlp = spacy.blank("zh")
    pipe = nlp.add_pipe("lawpipes_predictor", config={"model": {"encoder": encoder}})
    examples = list(Corpus(corpus)(nlp))
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.1, L2=0)
    pipe.update(examples, sgd=optimizer)  # the head's outputs start at zero, so this leaves the encoder alone
    bert = pipe.model.get_ref("encoder").layers[0].get_ref("transformer").transformer
    before = [weights.detach().clone() for weights in bert.parameters()]
    pipe.update(examples, sgd=optimizer)
    moved = max((new.detach() - old).abs().max() for new, old in zip(bert.parameters(), before, strict=True))
    assert 0.0005 < moved < 0.002


def test_empty_text_gives_no_prediction(trained):
    assert trained("")._.judgment_predictions == []


def test_two_processes_agree_with_one(trained):
    def charges(docs):
        return [[p.charges for p in doc._.judgment_predictions] for doc in docs]

    assert charges(trained.pipe(CASES, n_process=2, batch_size=1)) == charges(trained.pipe(CASES))


def test_the_ablations_are_trained_and_compared(request, corpus, paper_overrides, tmp_path):
    options = [f"--{name}={value}" for name, value in (small(corpus, 1) | paper_overrides).items()]
    paths = [request.config.rootpath / "configs/zh_paper.cfg", corpus, tmp_path, tmp_path / "scores.json"]
    for part, count in ((["--runs=2"], 2), (["--resume"], 5)):
        arguments = [*map(str, paths), *options, *part]
        result = CliRunner().invoke(compare_ablations.app, arguments, catch_exceptions=False)
        (scores,) = json.loads((tmp_path / "scores.json").read_text()).values()
        assert list(map(len, scores.values())) == [1] * count
    assert [name for name, found in scores.items() if found[0]["serious_accuracy"] is None] == [
        "no_seriousness",
        "han",
    ]
    assert compare_ablations.markdown(scores) in result.output
    han = spacy.util.load_config(tmp_path / "han/0/model-best/config.cfg")["components"]["predictor"]["model"]
    assert not (
        han["seriousness"] or han["encoder"]["position_in_input"] or han["encoder"]["position_in_attention"]
    )


def test_word_vectors_are_trained_for_the_words_of_the_corpus(corpus, tmp_path):
    pytest.importorskip("gensim")
    pytest.importorskip("rjieba")
    from scripts import train_vectors

    train_vectors.main(corpus, tmp_path, width=8, min_count=2)
    vocab = spacy.load(tmp_path).vocab
    assert vocab.vectors_length == 8
    assert [vocab.has_vector(word) for word in ("张某", "殴打", "驾车")] == [True, True, False]
