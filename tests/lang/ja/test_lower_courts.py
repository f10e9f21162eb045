import re
import textwrap

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lawpipes.lang.ja.judgment import JapaneseJudgment
from lawpipes.lang.ja.summary import summarize_by_rules
from tests.lang.ja.lower_court_samples import ACQUITTAL, APPEAL, CIVIL, CONTESTED, KIND, OLD, UNTITLED, plain

SAMPLES = {
    "contested": CONTESTED,
    "untitled": UNTITLED,
    "acquittal": ACQUITTAL,
    "civil": CIVIL,
    "appeal": APPEAL,
}
LAYOUTS = {
    "a paragraph a line": lambda text: text,
    "wrapped": lambda text: "\n".join(textwrap.fill(line, 33) for line in text.splitlines()),
    "windows": lambda text: text.replace("\n", "\r\n\r\n").replace("、", "，"),
    "square brackets": lambda text: re.sub("^（(.*)）$", r"【\1】", text, flags=re.MULTILINE),
}


def bare(text):
    return re.sub(r"\s", "", text).replace("，", "、")


def summary(text):
    choice = summarize_by_rules(JapaneseJudgment(text))
    return [(kind, bare(text[slice(*choice.extents[row])])) for row, kind in choice.chosen.items()]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", SAMPLES)
def test_what_was_done_decided_and_weighed(name, layout):
    assert summary(LAYOUTS[layout](plain(SAMPLES[name]))) == KIND.findall(SAMPLES[name])


@pytest.mark.parametrize("name", SAMPLES)
def test_a_text_without_white_space_keeps_each_kind_and_lists_nothing(name):
    found = summary(bare(plain(SAMPLES[name])))
    assert {kind for kind, _ in found} == {kind for kind, _ in KIND.findall(SAMPLES[name])}
    assert not re.search("に該当する|供述調書|被害届|原告の主張", str(found))


def test_an_untitled_judgment_may_lead_up_to_the_crime():
    caption = "上記の者に対する窃盗被告事件について、当裁判所は、次のとおり判決する。\n"
    text = plain(UNTITLED).replace("理　由\n", "理　由\n被告人は、借金の返済に追われていた。\n")
    assert summary(caption + text) == KIND.findall(UNTITLED)


def test_an_old_judgment_s_counts_are_one_sentence():
    (kind, act), *others = summary(plain(OLD))
    assert kind == "act" and act.startswith("被告人は、第一") and act.endswith("騙取したものである。")
    assert others == KIND.findall(OLD)


def test_an_old_civil_judgment_gives_the_parties_cases_before_its_reasons():
    text = (
        "主　文\n原告の請求を棄却する。\n事　実\n第一　当事者の主張\n"
        "よつて、被告は貸金を返還する義務を負うというべきである。\n第二　証拠〈省略〉\n理　由\n"
    )
    holding = "そうすると、右貸金債権は時効によつて消滅したものと認められる。"
    assert summary(text + holding) == [("issue", holding)]


@pytest.mark.parametrize(
    "title", ["（弁護人の主張）", "（責任能力について）", "【争点】", "弁護人の主張に対する判断"]
)
def test_titles_that_end_the_list_of_articles(title):
    assert KIND.findall(OLD)[0] in summary(plain(OLD).replace("（弁護人の主張に対する判断）", title))


@pytest.mark.parametrize(
    ("title", "other"),
    [
        ("（罪となるべき事実）", "（罪となるべき事実第１）"),
        ("（量刑の理由）", "量刑の理由について付言する。"),
        ("第３　責任能力について", "次に、責任能力について検討する。"),
    ],
)
def test_what_stands_in_for_a_title(title, other):
    assert summary(plain(CONTESTED).replace(title, other)) == KIND.findall(CONTESTED)


def test_a_table_breaks_the_outline_but_not_the_summary():
    table = "１　認定事実\n月　水やりの回数\n七月　３０回\n八月　２１回\n"
    text = re.sub("１　認定事実\n.*\n", table, plain(CIVIL))
    assert summary(text) == KIND.findall(CIVIL)


def test_another_body_s_view_among_the_facts_is_not_the_court_s():
    view = "(1)　調停委員会の判断\nしたがって、被告には注意義務違反がなかったと認められる。\n２　争点及び"
    assert summary(plain(CIVIL).replace("２　争点及び", view)) == KIND.findall(CIVIL)


def with_counts(counts, sentencing=""):
    numbered = "".join(f"第{number}　{count}\n" for number, count in enumerate(counts, 1))
    reasons = f"（犯罪事実）\n{numbered}（量刑の理由）\n{sentencing}刑事責任は重い。"
    return f"主文\n被告人を懲役３年に処する。\n理由\n{reasons}"


THEFTS = [
    f"被告人は、令和５年６月{day}日午後２時頃、架空市内の無人販売所で、料金箱の現金を窃取した。"
    for day in range(1, 12)
]
ARSON = "被告人は、同年７月１日、空き家の障子にライターで火を放ち、これを全焼させた。"


def test_repeated_counts_are_told_once_and_another_crime_too():
    acts = [text for kind, text in summary(with_counts([*THEFTS, ARSON])) if kind == "act"]
    assert acts == [f"第1{THEFTS[0]}", f"第12{ARSON}"]


def test_long_facts_give_way_to_the_court_s_outline():
    outline = "本件は、被告人が無人販売所で盗みを重ねたという事案である。"
    assert summary(with_counts(THEFTS, outline))[0] == ("act", outline)
    assert summary(with_counts(THEFTS[:1], outline))[0] == ("act", f"第1{THEFTS[0]}")


def test_a_list_of_articles_alone_has_no_summary():
    assert summary("主文\n被告人を罰金５万円に処する。\n理由\n（法令の適用）\n罰条　刑法２０８条\n") == []


def test_an_order_alone_is_its_own_summary():
    assert summary("主文\n被告人を罰金５万円に処する。") == [("", "被告人を罰金５万円に処する。")]


def test_the_best_of_each_kind_ranks_first():
    choice = summarize_by_rules(JapaneseJudgment(plain(CONTESTED)))
    ranked = sorted(range(len(choice.extents)), key=lambda row: -choice.importances[row])
    assert {choice.chosen[row] for row in ranked[:3]} == {"act", "issue", "sentencing"}
    assert set(ranked[: len(choice.chosen)]) == set(choice.chosen)


@pytest.mark.parametrize(
    "text",
    [
        "主文\n本件上告を棄却する。\n理由\n量刑の理由をみても、被告人の刑事責任は重い。",
        "主文\n原判決を破棄する。\n本件控訴を棄却する。\n理由\n検察官の上告趣意は理由がある。",
        "主文\n原略式命令を破棄する。\n被告人を罰金５万円に処する。\n理由\n原略式命令は法令に違反している。",
        "時計を買い受けた者は、返還を拒むことができないと解するのが相当である。",
    ],
)
def test_the_supreme_court_and_bare_prose_are_left_to_the_model(text):
    assert summarize_by_rules(JapaneseJudgment(text)) is None


@given(st.lists(st.sampled_from(plain(CONTESTED + CIVIL + APPEAL + OLD).splitlines()), max_size=25))
def test_any_jumble_gives_sentences_in_order(lines):
    text = "\n".join(["（求刑　懲役１年）", *lines])
    if choice := summarize_by_rules(JapaneseJudgment(text)):
        edges = [edge for extent in choice.extents for edge in extent]
        assert edges == sorted(edges)
        assert all((row in choice.chosen) == (value >= 0.5) for row, value in enumerate(choice.importances))


def test_a_count_before_the_background_of_the_next_is_kept():
    facts = (
        f"（罪となるべき事実第１）\n{ARSON}\n（第２の犯行に至る経緯）\n被告人は、逃げる金に困った。\n"
        f"（罪となるべき事実第２）\n{THEFTS[0]}\n"
    )
    assert summary(f"主文\n被告人を懲役３年に処する。\n理由\n{facts}") == [("act", ARSON), ("act", THEFTS[0])]


def test_after_a_partial_acquittal_the_act_is_what_is_left():
    left = "本件は、被告人が自転車１台を盗んだという事案である。"
    reasons = f"本件公訴事実は、被告人が自転車と財布を盗んだというものである。\n（量刑の理由）\n{left}"
    assert summary(f"主文\n被告人を懲役１年に処する。\n理由\n{reasons}") == [("act", left)]


def test_each_accused_gets_a_reason():
    first = "被告人Ａは、巧妙な手口を考え出した首謀者であって、その刑事責任は重く、実刑は免れない。"
    second = "被告人Ｂも、見張りという重要な役割を引き受けている。"
    like_cases = "被害額は多額であって、本件は同種事案の中でも重い部類に属する。"
    assert ("sentencing", second) in summary(with_counts([ARSON], like_cases + first + second))


@pytest.mark.parametrize("text", ["今日は天気が良いので、公園を散歩しました。", "被告人は駅まで走った。"])
def test_a_stray_sentence_has_no_summary(text):
    assert summary(text) == []


def test_a_plea_among_the_reasons_for_the_sentence_is_an_issue():
    ruling = "したがって、自首は成立しない。"
    reasons = f"弁護人は、自首が成立すると主張する。しかし、警察は既に被告人を疑っていた。{ruling}"
    assert ("issue", ruling) in summary(with_counts([ARSON], reasons))


def test_long_facts_give_way_to_the_deed_as_the_reasons_retell_it():
    deed = (
        "被告人は、約２週間のうちに１１回にわたり、店番のいない野菜の販売所を狙って、"
        "料金箱をこじ開け、中の現金合計約３万円を盗んだものである。"
    )
    assert summary(with_counts(THEFTS, deed))[0] == ("act", deed)
