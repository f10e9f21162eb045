"""Every judgment here is invented."""

import sys
from pathlib import Path

import pytest
import spacy
import srsly
from hypothesis import given
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.training import Example

from lawpipes import summarize
from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.ml.summary.converter import to_docbin
from lawpipes.ml.summary.shipped import ShippedSummarizer
from lawpipes.pipes.summary import top_sentences
from tests.lang.ja.lower_court_samples import CIVIL, CONTESTED, KIND, plain

ROOT = Path(__file__).parents[2]

# A customer left a clock for repair, and the shop sold it. May she have it back from the buyer?
ORDER = "主　文\n原判決を破棄する。\n本件を架空高等裁判所に差し戻す。\n理　由\n"
FACTS = (
    "１　原審の適法に確定した事実関係の概要は、次のとおりである。\n"
    "上告人は、柱時計を修理店に預けた。修理店は、これを被上告人に売却した。\n"
)
BELOW = (
    "２　原審は、次のとおり判断して、上告人の請求を棄却した。\n"
    "修理のため預けられた時計が売却された場合には、所有者は、買主に対して返還を求めることはできないと解するのが相当である。\n"
)
TURN = "３　しかしながら、原審の上記判断は是認することができない。その理由は、次のとおりである。\n"
REASON = "修理札は、その品が店の商品でないことを外部に示すものである。"
HOLDING = (
    "したがって，修理札の付いた時計を買い受けた者は，特段の事情のない限り，"
    "その所有者からの返還の請求を拒むことができないと解するのが相当である。"
)
CLOSE = "\n４　論旨は理由があり、原判決は破棄を免れない。\nよって、主文のとおり判決する。\n"
DISSENT = (
    "裁判官甲野一郎の反対意見は、次のとおりである。\n"
    "したがって、店頭の時計を買い受けた者は、修理札の有無にかかわらず、その所有権を取得すると解するのが相当である。\n"
)


def judgment(reason=REASON, holding=HOLDING, dissent=DISSENT):
    return ORDER + FACTS + BELOW + TURN + reason + holding + CLOSE + dissent


def summary(doc):
    return [span._.clean_text for span in doc._.key_sentences]


def importances(doc):
    return [span._.importance for span in top_sentences(doc, 1000)]


def results(doc):
    return [(s.start_char, s.end_char, s._.importance, s._.marked_by_court) for s in doc._.key_sentences]


@pytest.mark.parametrize(
    "text",
    [
        judgment(),
        judgment(holding=HOLDING[:20] + "\n- 2 -\n\f" + HOLDING[20:50] + "\n" + HOLDING[50:]),
        judgment().removeprefix(ORDER),
        judgment().replace("\n", ""),
        HOLDING,
    ],
    ids=["whole", "wrapped", "no headings", "no lines", "one sentence"],
)
def test_the_holding_is_the_summary(ja, text):
    doc = ja(text)
    assert doc.text == text
    assert summary(doc) == [HOLDING]
    assert not doc._.key_sentences[0]._.marked_by_court


@pytest.mark.parametrize(
    "text", ["", " \n", "- 1 -", "The appeal is dismissed.", "被告人犯盗窃罪，判处拘役三个月。", DISSENT]
)
def test_no_summary(ja, text):
    doc = ja(text)
    assert doc._.key_sentences == top_sentences(doc, 3) == []


def test_every_sentence_has_an_importance_and_a_dissent_has_none_of_it(ja):
    doc = ja(judgment())
    assert all(0 <= sentence._.importance < 1 for sentence in doc.sents)
    assert list(doc.sents)[-1]._.importance == 0
    best = doc._.key_sentences[0]
    assert best[2:4]._.importance == best._.importance == doc[:]._.importance
    assert ja.make_doc(HOLDING)[:]._.importance is None


def test_top_sentences(ja):
    doc = ja(judgment())
    assert [span._.clean_text for span in top_sentences(doc, 1)] == [HOLDING]
    three = top_sentences(doc, 3)
    assert len(three) == 3 and three == sorted(three)
    assert top_sentences(doc, 0) == []
    assert top_sentences(doc, 99)[-1]._.clean_text == "よって、主文のとおり判決する。"
    with pytest.raises(ValueError, match="negative"):
        top_sentences(doc, -1)


def test_passages(ja):
    doc = ja(judgment())
    assert [(span.label_, span.text) for span in doc.spans["passages"]] == [
        ("facts", FACTS.strip()),
        ("court_below", BELOW.strip()),
    ]


@pytest.mark.parametrize(
    "text",
    [
        judgment(reason="【要旨】" + REASON),
        judgment(reason="【要旨第一】" + REASON),
        judgment(reason="【要\n旨２】" + REASON),
        judgment(reason=REASON[:5] + "【要旨】" + REASON[5:]),
        "裁判要旨\n修理札は、その品が店の商品でないことを示す。\n" + judgment(),
        judgment() + "【裁判要旨】\n修理札は、その品が店の商品でないことを示す。",
    ],
    ids=["marker", "numbered", "wrapped", "within the sentence", "headnote", "appended headnote"],
)
def test_the_court_has_the_last_word_and_the_model_never_hears_it(ja, text):
    doc = ja(text)
    [key] = doc._.key_sentences
    assert key._.clean_text.replace("【要旨】", "") == REASON
    assert key._.importance == 1 and key._.marked_by_court
    changed = [a for a, b in zip(importances(doc), importances(ja(judgment())), strict=True) if a != b]
    assert changed == [1]


@pytest.mark.parametrize(
    "text",
    [
        judgment(dissent=DISSENT.replace("したがって", "【要旨】したがって")),
        judgment() + "【要旨】",
        "裁判要旨\n漁業権の免許は、海区ごとに与えられるものと解するのが相当である。\n" + judgment(),
    ],
    ids=["in a dissent", "before nothing", "another case's headnote"],
)
def test_marks_that_point_to_no_sentence_of_the_court(ja, text):
    doc = ja(text)
    assert summary(doc) == [HOLDING]
    assert max(importances(doc)) < 1


def test_indents_are_no_evidence(ja):
    assert importances(ja(judgment().replace("\n", "\n　"))) == importances(ja(judgment()))


def test_a_text_without_lines_is_not_read_as_one_paragraph(ja):
    assert importances(ja(REASON + HOLDING)) == importances(ja(REASON + "\n" + HOLDING))


def test_long_judgment(ja):
    text = ORDER + (FACTS + BELOW) * 2000 + TURN + REASON + HOLDING + CLOSE
    assert len(text) > 300_000
    assert HOLDING in summary(ja(text))


@given(
    st.lists(
        st.sampled_from([ORDER, FACTS, HOLDING, DISSENT, "【要旨】", "裁判要旨\n", *"。（）「１\n　"]),
        max_size=12,
    )
)
def test_any_jumble_gives_ordered_sentences(ja, pieces):
    spans = ja("".join(pieces))._.key_sentences
    assert spans == sorted(spans)
    assert all(0 < span._.importance <= 1 for span in spans)


def test_results_survive_saving_and_other_processes(ja):
    texts = [judgment(), judgment(reason="【要旨】" + REASON), ""]
    docs = list(ja.pipe(texts))
    copies = (
        [Doc(ja.vocab).from_bytes(doc.to_bytes()) for doc in docs],
        DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(ja.vocab),
        ja.pipe(texts, n_process=2),
    )
    for copy in copies:
        assert list(map(results, copy)) == list(map(results, docs))


def test_a_batch_gives_what_each_text_gives_alone(ja):
    texts = [judgment(reason=REASON * count) for count in (40, 1, 600, 3)] + ["", plain(CIVIL), HOLDING]
    for size in (2, 64):
        assert list(map(results, ja.pipe(texts, batch_size=size))) == [results(ja(text)) for text in texts]


def test_one_failure_loses_no_other_doc(ja, monkeypatch):
    summarizer, failed = ja.get_pipe("summary"), []
    read = summarizer.chooser.read_candidates
    monkeypatch.setattr(
        summarizer.chooser, "read_candidates", lambda j, _: read(j) if j.text != "壊" else 1 / 0
    )
    with pytest.raises(ZeroDivisionError):
        list(ja.pipe([HOLDING, "壊"]))
    monkeypatch.setattr(summarizer, "error_handler", lambda name, pipe, docs, error: failed.extend(docs))
    assert [doc.text for doc in ja.pipe([HOLDING, "壊", REASON])] == [HOLDING, REASON]
    assert [doc.text for doc in failed] == ["壊"]


@pytest.mark.parametrize("count", [None, 2])
def test_without_spacy_the_summaries_are_the_same(ja, count):
    texts = [judgment(), judgment(reason="【要旨】" + REASON), plain(CONTESTED), ""]
    found = ShippedSummarizer("ja").key_sentences(list(map(JapaneseJudgment, texts)), count)
    for doc, sentences in zip(ja.pipe(texts), found, strict=True):
        assert [tuple(sentence.values())[:5] for sentence in sentences] == [
            (s.start_char, s.end_char, s._.clean_text, round(s._.importance, 4), s._.marked_by_court)
            for s in (top_sentences(doc, count) if count else doc._.key_sentences)
        ]


def test_the_table_says_what_each_sentence_tells():
    (row,) = summarize(texts=plain(CONTESTED))
    assert row["kind"] == [kind for kind, _ in KIND.findall(CONTESTED)]


def test_a_trial_judgment_s_sentences_are_labelled_by_what_they_tell(ja):
    doc = ja(plain(CONTESTED))
    assert [(span.label_, span._.clean_text) for span in doc._.key_sentences] == KIND.findall(CONTESTED)
    assert [span.label_ for span in ja(judgment())._.key_sentences] == [""]
    assert [sentence._.importance for sentence in doc.sents if "２０４条" in sentence.text] == [0]


def test_a_lower_court_s_own_mark_comes_before_the_rules(ja):
    assert summary(ja(plain(CONTESTED).replace("Ｂは双方", "【要旨】Ｂは双方"))) == [
        "Ｂは双方と縁がなく、間近で見ていた。"
    ]


def test_a_model_that_has_learnt_lower_courts_is_not_overruled():
    text, odd = plain(CONTESTED), "Ａは、その年の田植えを人に頼んだ。"
    nlp = spacy.blank("ja", config={"nlp": {"tokenizer": {"@tokenizers": "lawpipes.PatternTokenizer.v1"}}})
    nlp.add_pipe("lawpipes_summary", config={"model": {"networks": 1, "width": 8}})
    [doc] = to_docbin("ja", [(text, [(text.index(odd), text.index(odd) + len(odd))])]).get_docs(nlp.vocab)
    nlp.initialize(lambda: [Example(nlp.make_doc(text), doc)])
    assert summary(nlp(text)) == [odd]


def test_alone_with_sudachi_tokens(ja):
    nlp = spacy.blank("ja")
    nlp.add_pipe("summary", source=ja)
    assert summary(nlp(judgment())) == [HOLDING]


@pytest.mark.parametrize(
    ("config", "settings"),
    [("ja.cfg", {"networks": 1, "width": 8}), ("ja_paper.cfg", {"min_count": 1, "cost": 10.0})],
)
def test_overfits_and_reloads(config, settings, tmp_path, monkeypatch):
    """The sentence on the date of the suit is underlined, so only learning can get it right."""
    if config == "ja.cfg":
        monkeypatch.setitem(sys.modules, "sudachipy", None)  # it is an extra
    rows = [
        row for row in srsly.read_jsonl(ROOT / "assets/corpora/ja/summaries_train.jsonl") if row["since_1989"]
    ]
    gold = [
        (row["text"], [(a, b) for a, b, _ in row["sentences"] if row["text"].startswith("(２)", a)])
        for row in rows
    ]
    loaded = spacy.util.load_config(ROOT / "configs" / config)
    loaded["components"]["summary"]["model"].update(settings)
    nlp = spacy.util.load_model_from_config(loaded, auto_fill=True)
    examples = [Example(nlp.make_doc(doc.text), doc) for doc in to_docbin("ja", gold).get_docs(nlp.vocab)]
    nlp.initialize(lambda: examples)
    scores = nlp.evaluate(examples)
    assert scores["summary_f"] == scores["summary_top1"] == 1
    assert nlp(plain(CIVIL))._.key_sentences[0].label_ == "act"
    nlp.to_disk(tmp_path)
    assert results(spacy.load(tmp_path)(rows[0]["text"])) == results(nlp(rows[0]["text"]))


def test_clear_refusals():
    with pytest.raises(ValueError, match="cannot summarize"):
        spacy.blank("he").add_pipe("lawpipes_summary")
    nlp = spacy.blank("ja")
    nlp.add_pipe("lawpipes_summary")
    with pytest.raises(ValueError, match="untrained"):
        nlp(HOLDING)
    with pytest.raises(ValueError, match="underlines"):
        nlp.initialize(lambda: [Example.from_dict(nlp.make_doc(HOLDING), {})])
