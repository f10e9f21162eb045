import json
from pathlib import Path

import pytest
import spacy
from spacy.tokens import DocBin
from spacy.training import Example

from lawpipes.corpus import corpus_rows
from lawpipes.lang.cues import IMPOSING
from lawpipes.ml.roles.classifier import TERM, GoldSentence
from lawpipes.ml.roles.labels import label
from lawpipes.ml.roles.models import SCORERS
from lawpipes.pipes.punishment_sentences import KEY, set_gold

ASSETS = Path(__file__).parents[2] / "assets"
FACTORY = "lawpipes_punishment_sentences"
SAMPLE = (ASSETS / "decisions" / "weapons-activated-term.txt").read_text(encoding="utf-8")


def example(nlp, text, gold):
    reference = nlp.make_doc(text)
    set_gold(reference, gold)
    return Example(nlp.make_doc(text), reference)


def reading(doc):
    best = doc._.punishment_sentence
    return [(span.text, span.label_, span._.punishment_score) for span in doc.spans[KEY]], best and best.text


@pytest.fixture(scope="module", params=SCORERS)
def trained(request):
    """Each scorer alone in a pipeline with spaCy's own tokenizer, fitted on the invented decisions."""
    nlp = spacy.blank("he")
    nlp.add_pipe(FACTORY, config={"method": request.param})
    rows = corpus_rows(ASSETS / "corpora" / "he", "decisions_train")
    examples = [example(nlp, row["text"], label("he", row)[1]) for row in rows]
    nlp.initialize(lambda: examples)
    return nlp, examples


def test_overfits(trained):
    nlp, examples = trained
    assert nlp.evaluate(examples)[f"{KEY}_f"] > 0.95


def test_reloads(trained, tmp_path):
    nlp, _ = trained
    nlp.to_disk(tmp_path)
    assert reading(spacy.load(tmp_path)(SAMPLE)) == reading(nlp(SAMPLE))


@pytest.mark.parametrize("text", ["", " \n", "He got 12 months.", "הדיון נדחה."])
def test_text_without_keywords_has_no_candidates(trained, text):
    assert reading(trained[0](text)) == ([], None)


@pytest.mark.parametrize("method", SCORERS)
def test_two_roles_are_enough(method):
    nlp = spacy.blank("he")
    nlp.add_pipe(FACTORY, config={"method": method})
    texts = {TERM: "אני גוזר 9 חודשי מאסר.", "request": "התובע ביקש מאסר."}
    nlp.initialize(
        lambda: [example(nlp, t, [GoldSentence(0, len(t), role)]) for role, t in texts.items()] * 10
    )
    assert [doc.spans[KEY][0].label_ for doc in nlp.pipe(texts.values())] == ["actual", "request"]


@pytest.mark.parametrize(
    ("words", "role"),
    [
        ("תלוי ועומד", "record"),
        ("המאשימה עתרה", "request"),
        ("מתחם העונש", "range"),
        ("20 חודשי", "actual"),
        ("אני מפעיל", "actual"),
        ("עשרה חודשי", "suspended"),
        ("3,000", "fine"),
    ],
)
def test_shipped_roles(he, words, role):
    doc = he(SAMPLE)
    [span] = [span for span in doc.spans[KEY] if words in span.text]
    assert span.label_ == role
    assert (span._.punishment_score >= 0.5) == (role in IMPOSING)


def test_the_best_sentence_is_the_new_term(he):
    doc = he(SAMPLE)
    assert "20 חודשי מאסר" in doc._.punishment_sentence.text
    assert doc._.punishment_sentence._.punishment_score > 0.5
    assert doc[:2]._.punishment_score is None


def test_a_dismissed_appeal_has_no_best_sentence(he):
    doc = he(corpus_rows(ASSETS / "corpora" / "he", "appeals_train")[0]["text"])
    assert doc.spans[KEY]
    assert doc._.punishment_sentence is None


def test_results_survive_a_docbin_and_worker_processes(he):
    expected = reading(he(SAMPLE))
    [restored] = DocBin().from_bytes(DocBin(docs=[he(SAMPLE)]).to_bytes()).get_docs(spacy.blank("he").vocab)
    assert reading(restored) == expected
    assert [reading(doc) for doc in he.pipe([SAMPLE, ""], n_process=2)] == [expected, ([], None)]
    assert json.dumps(restored.spans[KEY].attrs)


@pytest.mark.parametrize(
    ("lang", "config", "message"),
    [
        ("he", {"method": "bert"}, "method must"),
        ("he", {"threshold": 2.0}, "threshold"),
        ("en", {}, "no punishment cues"),
    ],
)
def test_refuses_bad_settings(lang, config, message):
    with pytest.raises(ValueError, match=message):
        spacy.blank(lang).add_pipe(FACTORY, config=config)


def test_refuses_another_method_s_weights(he):
    forest = spacy.blank("he").add_pipe(FACTORY, config={"method": "forest"})
    with pytest.raises(ValueError, match="trained with method"):
        forest.from_bytes(he.get_pipe("punishment_sentences").to_bytes())


def test_refuses_to_learn_an_unknown_role():
    nlp = spacy.blank("he")
    nlp.add_pipe(FACTORY)
    with pytest.raises(ValueError, match="unknown roles"):
        nlp.initialize(lambda: [example(nlp, "שנת מאסר", [GoldSentence(0, 8, "jail")])])
