"""What holds for each shipped pipeline. The texts are invented."""

import math
from importlib.metadata import distribution

import pytest
import spacy
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin

import lawpipes
from lawpipes.ml.arrays import FORMAT_VERSION, check_format

ORDERS = {
    "he": "גזר דין\nהנאשם הודה. אני גוזר על הנאשם 18 חודשי מאסר בפועל.",
    "ja": "主文\n被告人を懲役１年６月に処する。\n理由\n被告人は財布を窃取した。",
    "zh": "本院认为，被告人张某构成盗窃罪。判决如下：\n被告人张某犯盗窃罪，判处有期徒刑一年六个月。",
}
LIFE = {
    "he": "אנו גוזרים על הנאשם מאסר עולם.",
    "ja": "被告人を無期懲役に処する。",
    "zh": "被告人张某犯故意杀人罪，判处无期徒刑。",
}


@pytest.fixture(params=ORDERS, scope="module")
def nlp(request, shipped):
    return shipped(request.param)


def results(doc):
    spans = {key: [(s.start_char, s.end_char, s.label_) for s in group] for key, group in doc.spans.items()}
    return doc.text, doc._.defendants, doc._.punishment_status, doc._.court_case, spans


def test_an_order_gives_a_record_with_evidence(nlp):
    doc = nlp(ORDERS[nlp.lang])
    assert (doc._.punishment_months, doc._.punishment_status) == (18, "ok")
    assert [span.label_ for span in doc.spans["punishments"]] == ["prison"]
    assert "order" in [span.label_ for span in doc.spans["sections"]]
    assert len(list(doc.sents)) > 1


def test_life_is_infinite(nlp):
    doc = nlp(LIFE[nlp.lang])
    assert (doc._.punishment_months, doc._.defendants[0].prison_months) == (math.inf, None)


@pytest.mark.parametrize(
    "text", ["", " \n", "The defendant shall serve 18 months.", "18", "\0(((", "שלום 你好"]
)
def test_text_without_a_sentence_gives_nothing(nlp, text):
    doc = nlp(text)
    assert (doc._.punishment_months, doc._.defendants, doc._.punishment_status) == (None, [], "no_punishment")


@given(data=st.data())
def test_any_text_is_kept_as_given(nlp, data):
    text = data.draw(
        st.text(st.sampled_from(ORDERS[nlp.lang] + "\r\t\xa0\u200f") | st.characters(codec="utf-8"))
    )
    assert nlp(text).text == text


def test_results_survive_saving(nlp):
    doc = nlp(ORDERS[nlp.lang])
    vocab = spacy.blank("xx").vocab
    (from_bin,) = DocBin().from_bytes(DocBin(docs=[doc]).to_bytes()).get_docs(vocab)
    assert results(from_bin) == results(Doc(nlp.vocab).from_bytes(doc.to_bytes())) == results(doc)


def test_two_processes_give_the_same_results(nlp):
    texts = [ORDERS[nlp.lang], "", LIFE[nlp.lang]]
    assert list(map(results, nlp.pipe(texts, n_process=2, batch_size=1))) == [results(nlp(t)) for t in texts]


def test_a_saved_pipeline_reads_the_same(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    assert results(lawpipes.load(tmp_path)(ORDERS[nlp.lang])) == results(nlp(ORDERS[nlp.lang]))


def test_weights_of_a_later_format_are_refused():
    with pytest.raises(ValueError, match="upgrade lawpipes"):
        check_format(FORMAT_VERSION + 1)


def test_text_past_the_limit_is_refused(nlp):
    with pytest.raises(ValueError, match="the limit is 2,000,000"):
        nlp("a" * (lawpipes.MAX_TEXT_LENGTH + 1))


def test_shipped_pipelines_hold_no_words(nlp):
    assert (lawpipes.TRAINED / nlp.lang / "vocab" / "strings.json").stat().st_size < 1_000
    assert nlp.meta["name"] == "judgments"


@pytest.mark.parametrize("lang", ORDERS)
def test_the_extractor_works_alone_with_a_stock_tokenizer(lang):
    nlp = spacy.blank(lang)
    nlp.add_pipe("lawpipes_punishments")
    assert nlp(ORDERS[lang])._.punishment_months == 18


def test_an_unknown_language_fails_at_once():
    with pytest.raises(ValueError, match="lawpipes reads he, ja, zh"):
        spacy.blank("en").add_pipe("lawpipes_punishments")


@pytest.mark.parametrize("entry", distribution("lawpipes").entry_points, ids=lambda entry: entry.name)
def test_entry_point_loads(entry):
    assert callable(entry.load())
