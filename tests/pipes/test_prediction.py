"""All names and texts are invented."""

import math
from pathlib import Path

import numpy as np
import pytest
import spacy
from hypothesis import given, settings
from hypothesis import strategies as st
from spacy.tokens import Doc, DocBin
from spacy.training import Example
from thinc.api import Adam, fix_random_seed

from lawpipes.lang.zh.statute import charges
from lawpipes.ml.outcomes import Outcome
from lawpipes.ml.prediction.corpora import from_cail, from_defendants, rows_of
from lawpipes.ml.prediction.head import cross_entropy
from lawpipes.pipes.outcomes import gold_of
from lawpipes.pipes.prediction import set_outcomes

CORPORA = Path(__file__).parents[2] / "assets" / "corpora" / "zh"
THEFT = (
    "2018年5月6日9时许，被告人岑某在青崖县柳溪镇一家面馆内，趁无人之机，窃得被害人手机一部，"
    "经鉴定价值3000元。到案后，其如实供述了自己的罪行。"
)
FENCE = THEFT + "次日，被告人岑某某明知是赃物，仍以低价予以收购。"
MURDER = "2018年5月6日9时许，被告人蒲某在松陵县白鹭乡因积怨起意杀人，持尖刀连续捅刺被害人胸部，致其当场死亡。"
BROTHEL = (
    "2018年5月，被告人岑望舒在其经营的某足浴店内，容留2名女子卖淫，并从嫖资中抽成。"
    "其间，被告人蒲岸青多次为该店介绍嫖客，收取介绍费。"
)


def examples_for(nlp, split="train"):
    examples = []
    for name, convert in (("cail", from_cail), ("defendants", from_defendants)):
        for case in map(convert, rows_of(CORPORA / f"{name}_{split}")):
            reference = nlp.make_doc(case.text)
            set_outcomes(reference, case.outcomes)
            examples.append(Example(nlp.make_doc(case.text), reference))
    return examples


def train(steps=60, position=True, **head):
    """The component alone, behind spaCy's own tokenizer."""
    fix_random_seed(0)
    nlp = spacy.blank("zh")
    nlp.add_pipe(
        "lawpipes_predictor",
        "predictor",
        config={"model": {"encoder": {"position": position, "folds": 3}, **head}},
    )
    examples = examples_for(nlp)
    nlp.initialize(lambda: examples)
    optimizer = Adam(0.01)
    for _ in range(steps):
        nlp.get_pipe("predictor").update(examples, sgd=optimizer)
    return nlp


@pytest.fixture(scope="module")
def nlp():
    return train()


def predict(nlp, text, accused=None, known_charges=None):
    doc = nlp.make_doc(text)
    doc._.accused, doc._.known_charges = accused, known_charges
    return nlp(doc)._.judgment_predictions


def test_it_learns_every_task(nlp):
    scores = nlp.evaluate(examples_for(nlp, "dev"))
    assert min(scores["charge_accuracy"], scores["article_accuracy"]) > 0.9
    assert scores["serious_macro_f"] > 0.6 and scores["term_accuracy"] > 0.4


def test_a_prediction_agrees_with_itself_and_the_statute(nlp):
    (found,) = predict(nlp, THEFT)
    assert (found.defendant, found.charges, found.articles, found.serious) == ("岑某", ["盗窃"], [264], False)
    assert found.statutory_range == (0, 36) and 0 < found.months <= 12
    assert next(iter(found.charge_probabilities)) == "盗窃"
    assert sum(found.term_probabilities) == pytest.approx(1, abs=1e-3)
    favoured = [int(share > min(found.term_attention)) for share in found.term_attention]
    assert favoured in [charges()["盗窃"].term_range(serious).vector() for serious in (False, True)]
    assert any(cue in THEFT[slice(*found.evidence[0])] for cue in ("趁无人", "窃得", "价值"))


def test_life_is_infinite_months(nlp):
    (found,) = predict(nlp, MURDER)
    assert (found.term_class, found.months, found.statutory_range[1]) == (0, math.inf, math.inf)


def test_each_defendant_gets_their_own_charge(nlp):
    found = predict(nlp, FENCE)
    assert [(p.defendant, p.articles[0]) for p in found] == [("岑某", 264), ("岑某某", 312)]
    assert [p.charges_as_worded for p in predict(nlp, BROTHEL)] == [["容留卖淫"], ["介绍卖淫"]]


def test_asking_for_one_defendant_changes_nothing(nlp):
    (alone,), (_, together) = predict(nlp, FENCE, ["岑某某"]), predict(nlp, FENCE)
    assert (alone.defendant, alone.charges, alone.months) == ("岑某某", together.charges, together.months)


def test_stray_marks_around_a_name_make_no_second_defendant(nlp):
    (found,), (plain,) = predict(nlp, THEFT, ["）岑某"]), predict(nlp, THEFT)
    assert (found.defendant, found.charge_probabilities) == ("）岑某", plain.charge_probabilities)


def test_without_position_the_defendants_are_alike():
    first, second = predict(train(steps=2, position=False), FENCE)
    assert first.charge_probabilities == pytest.approx(second.charge_probabilities)


def test_the_papers_head_without_seriousness():
    (found,) = predict(train(steps=2, seriousness=False, several_charges=False), THEFT)
    assert (found.serious, found.term_attention, found.statutory_range) == (None, None, (0, 36))
    assert sum(found.charge_probabilities.values()) <= 1.001


def test_facts_that_name_nobody_get_one_unnamed_prediction(nlp):
    assert [p.defendant for p in predict(nlp, THEFT.replace("被告人岑某", "一名男子"))] == [None]


@pytest.mark.parametrize(
    "text", ["", " \n", "12345", "He stole a phone.", "被告人はスマホをぬすんだのである。"]
)
def test_empty_and_foreign_text_gives_no_prediction(nlp, text):
    assert predict(nlp, text) == predict(nlp, text, ["岑某"], ["盗窃"]) == []


def test_known_charges_set_the_charges_and_the_term(nlp):
    (robbery,), (theft,) = predict(nlp, THEFT, known_charges=["抢劫罪"]), predict(nlp, THEFT)
    assert (robbery.charges, robbery.articles, robbery.statutory_range[0] >= 36) == (["抢劫"], [263], True)
    assert robbery.term_probabilities != theft.term_probabilities
    (found,) = predict(nlp, BROTHEL, ["岑望舒"], "介绍卖淫")
    assert (found.charges, found.charges_as_worded) == (["引诱、容留、介绍卖淫"], ["介绍卖淫"])


@pytest.mark.parametrize("text", [THEFT, ""])
def test_an_unknown_charge_is_an_error_that_suggests_the_nearest(nlp, text):
    with pytest.raises(ValueError, match="did you mean 寻衅滋事"):
        predict(nlp, text, known_charges=["寻衅生事"])


@pytest.mark.parametrize("accused", [[""], [3], ["岑某", None]])
def test_bad_names_are_an_error(nlp, accused):
    with pytest.raises(ValueError, match="takes a list of names"):
        predict(nlp, THEFT, accused)


@pytest.mark.parametrize(
    ("text", "accused", "known_charges", "unfamiliar"),
    [
        (THEFT, None, None, False),
        ("清晨的湖面升起薄雾，白鹭掠过芦苇，渔船缓缓驶向远处的群山。" * 3, None, None, True),
        (THEFT.replace("被告人", "原告"), None, None, True),
        (THEFT, None, ["间谍"], True),
        (THEFT, ["冼某"], None, True),
    ],
)
def test_unfamiliar(nlp, text, accused, known_charges, unfamiliar):
    assert predict(nlp, text, accused, known_charges)[0].unfamiliar is unfamiliar


def test_the_reasons_and_the_order_are_never_read(nlp):
    def judgment(charge, term):
        return (
            "青崖县人民法院\n刑事判决书\n（2018）青0101刑初7号\n公诉机关青崖县人民检察院。\n被告人岑某，男。\n"
            f"青崖县人民检察院指控被告人岑某犯{charge}罪，向本院提起公诉。现已审理终结。\n经审理查明，{THEFT}\n"
            f"本院认为，其构成{charge}罪。判决如下：\n被告人岑某犯{charge}罪，判处{term}。\n审判员蔺晚舟"
        )

    text = judgment("盗窃", "拘役五个月")
    (found,) = predict(nlp, text)
    assert [found] == predict(nlp, judgment("抢劫", "无期徒刑"))
    assert found.evidence and all(text[start:end] in THEFT for start, end in found.evidence)


def test_cails_masks_change_nothing(nlp):
    plain, masked = (predict(nlp, f"{THEFT}其构成{mask}罪。")[0] for mask in ("", "××"))
    assert plain.term_probabilities == masked.term_probabilities


def test_reloading_gives_the_same_predictions(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    fresh = spacy.blank("zh")
    fresh.add_pipe("lawpipes_predictor", "predictor")
    for reloaded in (spacy.load(tmp_path), fresh.from_bytes(nlp.to_bytes())):
        assert predict(reloaded, FENCE) == predict(nlp, FENCE)


def test_a_newer_format_is_refused(nlp, tmp_path):
    nlp.to_disk(tmp_path)
    (tmp_path / "predictor" / "cfg").write_text('{"format_version": 99}')
    with pytest.raises(ValueError, match="format 99"):
        spacy.load(tmp_path)


def test_results_survive_saving_and_other_processes(nlp):
    docs = [nlp(text) for text in (FENCE, MURDER, "")]
    expected = [doc._.judgment_predictions for doc in docs]
    copies = [Doc(nlp.vocab).from_bytes(doc.to_bytes()) for doc in docs]
    binned = DocBin().from_bytes(DocBin(docs=docs).to_bytes()).get_docs(nlp.vocab)
    for found in (copies, binned, nlp.pipe([doc.text for doc in docs], n_process=2)):
        assert [doc._.judgment_predictions for doc in found] == expected


def test_calibration_softens_a_model_that_is_wrong():
    nlp = train(steps=20)
    (before,) = predict(nlp, THEFT)
    reference = nlp.make_doc(THEFT)
    set_outcomes(reference, [Outcome("岑某", ["诈骗"])])
    nlp.get_pipe("predictor").calibrate([Example(nlp.make_doc(THEFT), reference)])
    (after,) = predict(nlp, THEFT)
    assert after.charge_probabilities["盗窃"] < before.charge_probabilities["盗窃"]
    assert after.term_probabilities == before.term_probabilities


@pytest.mark.parametrize("several_charges", [True, False])
def test_the_heads_gradients_match_finite_differences(several_charges):
    nlp = train(steps=3, several_charges=several_charges)
    pipe, (cases, outcomes) = (nlp.get_pipe("predictor"), gold_of(examples_for(nlp)[::9], True))
    model, targets = pipe.model, pipe._targets(outcomes, pipe.predictor.decoder.labels)

    def loss():
        return cross_entropy(model, model.begin_update(cases)[0].logits, targets)[0]

    scores, backprop = model.begin_update(cases)
    backprop(cross_entropy(model, scores.logits, targets)[1])
    for layer in (model, *model.layers[1:]):
        for name in layer.param_names:
            weights, gradient = layer.get_param(name), layer.get_grad(name)
            at, step = np.unravel_index(np.abs(gradient).argmax(), gradient.shape), 2e-3
            weights[at] += step
            above = loss()
            weights[at] -= 2 * step
            slope = (above - loss()) / (2 * step)
            weights[at] += step
            assert slope == pytest.approx(gradient[at], rel=0.1, abs=5e-4), name


def test_one_example_is_enough_to_initialize():
    nlp = spacy.blank("zh")
    nlp.add_pipe("lawpipes_predictor")
    reference = nlp.make_doc(THEFT)
    set_outcomes(reference, [Outcome("岑某", ["盗窃"])])
    nlp.initialize(lambda: [Example(nlp.make_doc(THEFT), reference)])
    assert [found.charges for found in predict(nlp, FENCE)] == [["盗窃"], ["盗窃"]]


def test_initializing_fits_nothing_until_the_model_is_used():
    nlp = spacy.blank("zh")
    pipe = nlp.add_pipe("lawpipes_predictor")
    nlp.initialize(lambda: examples_for(nlp)[:20])
    assert pipe.labels and "labels" not in pipe.model.attrs
    assert predict(nlp, THEFT) and "labels" in pipe.model.attrs


def test_misuse_is_explained():
    with pytest.raises(ValueError, match="no statute table"):
        spacy.blank("he").add_pipe("lawpipes_predictor")
    nlp = spacy.blank("zh")
    nlp.add_pipe("lawpipes_predictor")
    with pytest.raises(ValueError, match="untrained"):
        nlp(THEFT)
    with pytest.raises(ValueError, match="no example has outcomes"):
        nlp.initialize()
    with pytest.raises(ValueError, match="full names"):
        set_outcomes(nlp.make_doc(THEFT), [Outcome("岑某", ["盗窃罪"])])


PIECES = [
    "被告人",
    "岑某",
    "某",
    "、",
    "，",
    "。",
    "窃得",
    "9",
    "万元",
    "×",
    "\n",
    "罪",
    "判决如下：",
    "（",
    "😀",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_gives_sound_records(zh, text):
    for found in zh(text)._.judgment_predictions:
        assert set(found.charges) <= charges().keys() and found.articles
        assert len(found.charges) == len(found.charges_as_worded)
        assert all(0 <= start < end <= len(text) for start, end in found.evidence)
        assert sum(found.term_probabilities) == pytest.approx(1, abs=1e-3)


def test_the_shipped_pipeline(zh):
    assert [p.charges_as_worded[0] for p in predict(zh, FENCE)] == ["盗窃", "掩饰、隐瞒犯罪所得"]
    assert predict(zh, MURDER)[0].months > 120 > 12 >= predict(zh, THEFT)[0].months
    assert set(
        predict(zh, THEFT + "同年7月，被告人岑某向吸毒人员贩卖海洛因0.5克，收取毒资300元。")[0].articles
    ) == {264, 347}
