"""All samples are invented."""

import math
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import lawpipes
from lawpipes.batch.rows import DEFENDANTS
from lawpipes.lang import LANGUAGES, detect_language, judgment_class
from lawpipes.lang.facts import fact_reader
from lawpipes.lang.zh_tw.offences import offence_named
from lawpipes.reading import read_judgment
from lawpipes.records import Offence
from lawpipes.search import spread
from lawpipes.search.gravity import phrases_of
from lawpipes.search.hits import CLOSE
from lawpipes.search.profile import profile_of, terms_of
from lawpipes.search.training import Case, fit
from lawpipes.search.weights import Weights
from scripts.precedents import summaries

DECISIONS = Path(__file__).parents[2] / "assets" / "decisions"
LAY_PISTOL = "הנאשם החזיק בביתו אקדח טעון"
TAIWANESE = (
    "臺灣青嶼地方法院刑事判決\n112年度易字第{n}號\n公訴人臺灣青嶼地方檢察署檢察官\n被告甲○○\n"
    "主文\n甲○○犯{charge}罪，處有期徒刑參月。\n犯罪事實\n{facts}\n理由\n事證明確。\n中華民國112年5月2日\n"
)


@pytest.fixture(scope="module")
def index(cases):
    return lawpipes.index(texts=cases)


def sources(rows):
    return [row["source"] for row in rows]


def test_a_hit_has_its_record_its_passage_and_how_it_compares(index, cases, drugs):
    best, *_ = rows = index.search(drugs(40))
    assert sources(rows)[:3] == [0, 2, 1]
    assert (best["prison_months"], best["close"], best["drug_grams"]) == (20, True, 55)
    assert "40 g against 55 g" in best["alike"] and best["alike"][0].startswith("same offence")
    assert "40 g against 4,000 g" in rows[2]["differs"]
    assert cases[0][slice(*best["passage_offsets"])] == best["passage"] and "קוקאין" in best["passage"]
    assert set(DEFENDANTS.columns) < set(best)


def test_lay_facts_find_the_same_weapon_before_another(index):
    assert sources(index.search(LAY_PISTOL, 2)) == [3, 4]


def test_a_whole_judgment_finds_itself(index, cases):
    for number, text in enumerate(cases):
        (best,) = index.search(text, 1)
        assert (best["source"], best["score"]) == (number, pytest.approx(1, abs=0.01))


@settings(max_examples=10)
@given(st.integers(1, 200), st.integers(1, 200))
def test_no_outcome_moves_a_score(index, judgment, drugs, months, others):
    expected = index.search(drugs(40), 1)[0]["score"]
    cited = f'\nדיון\nבע"פ 12/19 נדון מי שהחזיק אקדח ל-{others} חודשי מאסר.'
    assert lawpipes.index(texts=[judgment(drugs(55), months)]).search(drugs(40))[0]["score"] == expected
    (hit,) = lawpipes.index(texts=[judgment(drugs(55) + cited, months)]).search(drugs(40))
    assert hit["score"] == expected


def test_unrelated_facts_are_not_close(index):
    assert not any(row["close"] for row in index.search("השכן בנה מרפסת ללא היתר והציף את הגינה במים"))


@pytest.mark.parametrize(
    ("filters", "expected"),
    [
        ({"offence": "weapons"}, {3, 4}),
        ({"offence": ["WEAPONS", "סם"]}, {0, 1, 2, 3, 4}),
        ({"years": (None, 2019)}, {1}),
        ({"years": 2022}, {4}),
        ({"years": "2010-2015"}, {1}),
        ({"court_level": "district"}, {1}),
        ({"region": "חיפה", "factor": "confession"}, {0, 2}),
    ],
)
def test_filters(index, drugs, filters, expected):
    assert set(sources(index.search(drugs(40), **filters))) == expected


def test_a_filter_that_no_judgment_meets_is_named(index, drugs):
    with pytest.warns(UserWarning, match=r"offence '\.\*'. The commonest: .*weapons"):
        assert not index.search(drugs(40), offence=".*")


def test_weights_of_different_drugs_are_not_alike(judgment, drugs):
    heroin = drugs(40).replace("קוקאין", "הרואין")
    both = drugs(2) + " עוד החזיק הנאשם סם מסוכן מסוג הרואין במשקל 38 גרם נטו."
    near = both.replace(" 2 גרם", " 41 גרם")
    rows = lawpipes.index(texts=[judgment(heroin, 9), judgment(both, 9, 2)]).search(drugs(40))
    differences = {row["source"]: row["differs"] for row in rows}
    assert "40 g of cocaine against 40 g of heroin" in differences[0]
    assert "40 g against 2 g of cocaine" in differences[1]
    mixed = lawpipes.index(texts=[judgment(both, 9), judgment(near, 9, 2)])
    assert sources(mixed.search(drugs(40))) == [1, 0]
    assert not any("against" in words for row in rows for words in row["alike"])


def test_lay_facts_rank_by_the_nearest_amount(judgment, drugs):
    index = lawpipes.index(texts=[judgment(drugs(grams), 9, grams) for grams in (2, 55, 300, 4000)])
    nearest = [index.search(f"הלקוח החזיק {grams} גרם קוקאין.")[0]["drug_grams"] for grams in (3, 40, 250)]
    assert nearest == [2, 55, 300]


def test_a_case_a_hundred_times_the_size_is_not_close(index):
    rows = index.search("הלקוח החזיק ברכבו 30 גרם קוקאין.", 3)
    assert {row["drug_grams"]: row["close"] for row in rows} == {55: True, 6: True, 4000: False}


def test_a_few_lines_on_one_theft_find_no_graver_case_first():
    def judgment(yuan, charges):
        order = "；".join(f"犯{charge}罪，判处有期徒刑一年" for charge in charges)
        return (
            f"青屿县人民法院\n刑事判决书\n经审理查明，被告人池远盗走电动车一辆，价值人民币{yuan}元。\n"
            f"本院认为，被告人池远的行为已构成犯罪。判决如下：\n被告人池远{order}。"
        )

    texts = [judgment(1600, ["盗窃", "抢劫", "诈骗"]), judgment(90000, ["盗窃"]), judgment(1800, ["盗窃"])]
    assert sources(lawpipes.index(texts=texts).search("他偷了一辆电动车，价值1500元"))[0] == 2


def test_possession_of_no_stated_grade_is_the_same_offence_as_any_grade(index):
    best = index.search("הלקוח נתפס עם 40 גרם קוקאין ברכב.")[0]
    assert (best["source"], best["close"], best["alike"][0][:12]) == (0, True, "same offence")


def test_lay_words_tell_the_offence_where_nothing_names_it():
    theft = TAIWANESE.format(n=1, charge="竊盜", facts="甲○○徒手竊取貨架上之威士忌一瓶。")
    driving = TAIWANESE.format(n=2, charge="不能安全駕駛", facts="甲○○喝了一瓶酒後騎乘機車上路。")
    assert sources(lawpipes.index(texts=[theft, driving]).search("他在店裡偷了一瓶酒", lang="zh_tw"))[0] == 0


def test_silence_is_told_from_a_difference(judgment, drugs):
    index = lawpipes.index(texts=[judgment(drugs(40) + " לנאשם עבר פלילי.", 9)])
    assert index.search(drugs(40))[0]["differs"] == ["found only in this case: has a record"]
    assert index.search(drugs(40) + " הנאשם נעדר עבר פלילי.")[0]["differs"] == ["has a record, unlike yours"]


def test_copies_count_once_but_a_co_defendant_counts(judgment, drugs):
    text = (DECISIONS / "drugs-service-work.txt").read_text(encoding="utf-8")
    other = judgment(drugs(55), 20)
    texts = [text, text.replace("\n", "\r\n\r\n"), text, other, other.replace("20 חודשי", "9 חודשי")]
    rows = lawpipes.index(texts=texts).search(text)
    assert [sorted(row["copies"]) for row in rows] == [["1", "2"], [], []]


def test_many_copies_crowd_out_no_other_case(cases, drugs, monkeypatch):
    monkeypatch.setattr("lawpipes.search.CANDIDATES", 1)
    index = lawpipes.index(texts=[*cases, *(cases[0] + "\n" * count for count in range(1, 30))])
    assert [row["prison_months"] for row in index.search(drugs(40), 3)] == [20, 4, 70]


def test_of_several_defendants_the_likest_is_given(shipped):
    index = lawpipes.index(DECISIONS / "zh-theft-revoked-suspension.txt")
    for charge, number in (("盗窃", 1), ("掩饰、隐瞒犯罪所得", 2)):
        assert index.search("被告人明知是赃物而收购电动车。", offence=charge)[0]["defendant_number"] == number


def test_hits_come_from_the_querys_own_system():
    thefts = TAIWANESE.format(n=1, charge="竊盜", facts="甲○○在便利商店徒手竊取貨架上之威士忌一瓶。")
    driving = TAIWANESE.format(n=2, charge="不能安全駕駛", facts="甲○○飲用啤酒後騎乘機車上路，為警攔查。")
    index = lawpipes.index(DECISIONS)
    index.add(texts=[thefts, driving])
    queries = {
        "IL": LAY_PISTOL,
        "JP": "被告人は、息子になりすまして高齢者から現金をだまし取った。",
        "CN": "被告人夜间在车棚内偷走一辆电动车。",
        "TW": "被告在便利商店竊取價值新臺幣500元之威士忌。",
    }
    for jurisdiction, facts in queries.items():
        assert {row["jurisdiction"] for row in index.search(facts)} == {jurisdiction}
    assert index.search(queries["TW"])[0]["source"] == 0
    assert index.search("我喝酒後騎機車，被警察攔下。")[0]["source"] == 1  # only the script tells


@pytest.mark.parametrize(
    ("query", "options", "cause"),
    [
        (" \n", {}, "empty"),
        ("He stole a bicycle.", {}, "no language that lawpipes reads"),
        ("被告人は自転車を盗んだ。", {}, "in ja, and the index holds judgments in he only"),
        ("אני גוזר על הנאשם 8 חודשי מאסר.", {}, "tells no facts"),
        (LAY_PISTOL, {"n": 0}, "at least 1"),
        (LAY_PISTOL, {"factor": "confesion"}, "no factor"),
        (LAY_PISTOL, {"years": (2020, 2010)}, "back to"),
        ("א" * (lawpipes.MAX_TEXT_LENGTH + 1), {}, "limit"),
    ],
    ids=range(8),
)
def test_a_query_that_cannot_be_answered_says_why(index, query, options, cause):
    with pytest.raises(ValueError, match=cause):
        index.search(query, **options)


def test_life_ranks_above_every_term_and_doubts_are_left_out():
    def row(months, life=False, doubted=False):
        others = {"death": False, "suspended_total_months": 18, "service_work": months in (6, 9)}
        return {"prison_months": months, "life": life, "needs_review": doubted} | others

    found = spread(
        [row(0), row(12), row(None, life=True), row(None, life=True), row(24), row(9, doubted=True)]
    )
    assert found == (5, 1, 1, [0, 12, 24, math.inf, math.inf], [18], 0)
    assert "Not imprisoned: 1. Of those, 1 had a suspended term: median 18 months" in str(found)
    assert "service work: 1" in str(spread([row(6), row(20)]))
    assert "in 5 of 6 cases: median 24, middle half 12 to life or death" in str(found)
    assert spread([row(10), row(20)]).months == [10, 12.5, 15, 17.5, 20]


@pytest.mark.parametrize(
    ("facts", "expected"),
    [
        ("החזיק סם מסוכן וביקש לטעון לעונש", {}),
        ("מכר לסוכן", {"purpose": ["for sale"], "conduct": ["an agent"]}),
        ("החזיק 20 כדורי אקסטזי וישב בכיסא", {}),
        ("被告人は殺害するに至らなかった。", {}),
        ("האקדח לא היה טעון.", {"weapon": ["a pistol"], "use of the weapon": ["no use of the weapon told"]}),
        ("被告人持刀刺击，未造成重伤", {"weapon": ["a knife"]}),
    ],
)
def test_a_denied_cue_or_the_tail_of_a_word_is_no_circumstance(facts, expected):
    assert fact_reader(detect_language(facts)).circumstances_in(facts) == expected


@pytest.mark.parametrize("lang", LANGUAGES)
@given(text=st.text(max_size=30))
def test_any_text_has_a_profile(lang, text):
    profile = profile_of(judgment_class(lang)(text), lang, [])
    assert len(profile.parties) == 1
    assert all(0 <= fact.start <= fact.end <= len(text) for fact in profile.facts)


def test_training_weighs_what_tells_offences_apart_and_learns_the_gravity(cases, monkeypatch):
    monkeypatch.setattr("lawpipes.search.training.FEWEST_TERMS", 5)
    known = []
    for reading in map(judgment_class("he"), cases):
        defendants = read_judgment(reading).defendants
        known.append(Case(profile_of(reading, "he", defendants), [defendants[0].prison_months]))
    weights = Weights(fact_reader("he"), fit(fact_reader("he"), known * 20))
    pistol, defendant = (
        weights.importance[terms_of(fact_reader("he"), word)].mean() for word in ("אקדח", "הנאשם")
    )
    assert pistol > 10 * defendant
    by_gravity = sorted(known, key=lambda case: weights.gravities(case.profile))
    assert [case.months for case in by_gravity] == [[4], [14], [20], [30], [70]]


@pytest.mark.parametrize(
    ("facts", "aspect", "expected"),
    [
        ("החזיק מחסנית לאקדח ורובה סער.", "weapon", ["a rifle"]),
        ("ירה מתת מקלע והשליך רימון הלם.", "weapon", ["a submachine gun", "a stun grenade"]),
        ("החזיק אקדח ובתוכו מחסנית ובה כדורים.", "state of the weapon", ["loaded"]),
        ("החזיק אקדח ובתוכו מחסנית ריקה, וכן כדורים.", "state of the weapon", ["with ammunition"]),
        ("שלף אקדח וירה לעבר הבית.", "use of the weapon", ["shots at a person or property"]),
        ("ירה באקדח לכיוון מעלה.", "use of the weapon", ["shots fired"]),
        ("שלף אקדח ודרש כסף.", "use of the weapon", ["drawn or pointed"]),
        ("זרק לחצר רימון רסס.", "use of the weapon", ["thrown or set off"]),
        ("נמלט בנסיעה מהירה עם נשק שסוגל לירות כדור.", "use of the weapon", ["no use of the weapon told"]),
        ("החזיק ללא רשות בביתו אקדח.", "place", ["at home"]),
    ],
    ids=range(10),
)
def test_a_weapon_is_read_by_its_kind_state_place_and_use(facts, aspect, expected):
    assert fact_reader("he").circumstances_in(facts)[aspect] == expected


def test_what_both_tell_otherwise_is_set_side_by_side(index):
    (grenade,) = (row for row in index.search(LAY_PISTOL) if row["source"] == 4)
    assert {"a pistol against a fragmentation grenade", "at home against in a vehicle"} <= {
        *grenade["differs"]
    }


def test_a_pair_scores_the_same_in_any_index_however_low(index, cases):
    together = {row["source"]: row["score"] for row in index.search(cases[3], len(cases))}
    alone = {at: lawpipes.index(texts=[text]).search(cases[3])[0]["score"] for at, text in enumerate(cases)}
    assert together == alone and together[0] < CLOSE


@pytest.mark.parametrize(
    ("lang", "facts", "expected"),
    [
        ("ja", "包丁で知人を刺して殺した。", ["殺人"]),
        ("ja", "店で弁当を万引きし、店員を殴った。", ["窃盗", "暴行"]),
        ("ja", "酒を飲んで車を運転し、止めた警察官を突き飛ばした。", ["公務執行妨害", "道路交通法違反"]),
        ("zh_tw", "他開車不慎撞死行人。", ["過失致死罪"]),
        ("zh_tw", "他侵入別人的住宅偷了手錶。", ["加重竊盜罪"]),
        ("zh_tw", "他酒後駕車撞死路人。", ["不能安全駕駛致死罪"]),
        ("zh", "池远曾因犯盗窃罪被判刑，其行为构成诈骗罪。", ["诈骗"]),
        ("he", "הנאשם הורשע בעבירה של ניסיון לסחר בנשק.", ["סחר בנשק"]),
    ],
    ids=range(8),
)
def test_the_offences_of_bare_facts(lang, facts, expected):
    assert profile_of(judgment_class(lang)(facts), lang, []).parties[0].offences == expected


@pytest.mark.parametrize(
    ("lang", "names", "sentences", "aspect", "expected"),
    [
        (
            "he",
            ["נאשם 1", "נאשם 2"],
            ["הנאשמים החזיקו אקדח.", "נאשם 1 ירה לעבר הבית.", "נאשם 2 המתין ברכב."],
            "use of the weapon",
            [["shots at a person or property"], ["no use of the weapon told"]],
        ),
        ("he", ["נאשם 2"], ["נאשם 1 החזיק רובה.", "נאשם 2 החזיק אקדח."], "weapon", [["a pistol"]]),
        ("he", ["נאשם 1", "נאשם 2"], ["נאשם 1 החזיק רובה.", "נאשם 2 נהג."], "weapon", [["a rifle"]] * 2),
        (
            "zh",
            ["池远", "岑禾"],
            ["池远肇事后逃逸。", "岑禾报警。"],
            "conduct",
            [["a flight from the scene"], None],
        ),
        (
            "zh",
            ["池远", "岑禾"],
            ["岑禾驾车。", "池远等人逃逸。"],
            "conduct",
            [["a flight from the scene"]] * 2,
        ),
    ],
    ids=range(5),
)
def test_what_is_told_only_of_another_defendant_is_not_his(lang, names, sentences, aspect, expected):
    assert [own.get(aspect) for own in fact_reader(lang).circumstances_of(names, sentences)] == expected


def test_a_hit_with_no_figure_ranks_below_one_ten_times_the_size(judgment, drugs):
    texts = [judgment(drugs(40).replace(" במשקל 40 גרם נטו", ""), 9), judgment(drugs(400), 9, 2)]
    larger, silent = lawpipes.index(texts=texts).search("הלקוח החזיק ברכבו 40 גרם קוקאין.")
    assert silent["source"] == 0 and silent["score"] < 0.8 * larger["score"]


def test_of_two_like_cases_that_of_the_querys_time_comes_first(judgment, drugs):
    index = lawpipes.index(texts=[judgment(drugs(40), 9, 1, 2005), judgment(drugs(40), 9, 2, 2021)])
    assert sources(index.search(drugs(40))) == [1, 0]
    assert sources(index.search(drugs(40).replace("ברכבו", "ביום 3.4.04 ברכבו"))) == [0, 1]


def test_a_death_that_the_query_does_not_tell_of_marks_a_hit_down():
    drove = "甲○○飲用啤酒後騎乘機車上路"
    facts = (f"{drove}，撞及路人，致其死亡。", f"{drove}，於路口停等紅燈時臉色潮紅，為巡邏員警攔查。")
    index = lawpipes.index(
        texts=[TAIWANESE.format(n=n, charge="不能安全駕駛", facts=facts[n]) for n in (0, 1)]
    )
    assert sources(index.search(f"{drove}，撞及路人。", lang="zh_tw")) == [1, 0]
    assert sources(index.search(f"{drove}，路人因此死亡。", lang="zh_tw")) == [0, 1]


def test_the_passage_is_rather_the_one_with_the_amount(judgment, drugs):
    facts = drugs(55).replace("ברכבו ", "") + " הנאשם נעצר ברכבו ליד התחנה המרכזית."
    (hit,) = lawpipes.index(texts=[judgment(facts, 9)]).search("הלקוח נעצר ברכבו עם 40 גרם קוקאין.")
    assert "55 גרם" in hit["passage"]


def test_a_text_with_a_null_is_held_as_it_is(judgment, drugs):
    text = judgment(drugs(55) + " \0", 9)
    (hit,) = lawpipes.index(texts=[text]).hits(drugs(40) + "\ud800")
    assert hit.result.text == text


def test_the_counts_of_an_israeli_indictment():
    def most(facts):
        return fact_reader("he").scales(facts)["most counts"]

    assert most("הורשע בארבע עבירות") == most("סחר (4 עבירות)") == most("באישום הרביעי") > most("בעבירות סחר")


def test_a_japanese_appeals_facts_are_those_that_it_recites():
    text = (
        "主文\n本件上告を棄却する。\n理由\n弁護人の上告趣意は、刑訴法４０５条の上告理由に当たらない。\n"
        "所論に鑑み検討すると、原判決の認定によれば、被告人は、令和３年５月、覚せい剤を所持した。\n"
    )
    profile = profile_of(judgment_class("ja")(text), "ja", [])
    assert "覚せい剤を所持" in profile.account and "上告趣意" not in profile.account and profile.year == 2021


def test_a_renamed_japanese_offence_is_the_same():
    names = ("強姦致傷", "強制性交等致傷", "不同意性交等致傷")
    assert len({fact_reader("ja").offence_key(Offence(name, None, "sexual")) for name in names}) == 1


def test_taiwanese_wordings_of_one_offence_are_one():
    def key(charge):
        return fact_reader("zh_tw").offence_key(offence_named(charge))

    assert key("意圖為自己不法之所有，而搶奪他人之動產") == key("搶奪未遂") == "搶奪罪"
    assert len({key(charge) for charge in ("殺人", "殺人未遂", "傷害", "傷害致人於死")}) == 4


def test_a_taiwanese_deed_is_kept_from_the_sentence_on_an_earlier_term():
    facts = "甲○○前因竊盜經判處有期徒刑二月，詎仍不知悔改，徒手竊取威士忌一瓶。"
    told = profile_of(
        judgment_class("zh_tw")(TAIWANESE.format(n=1, charge="竊盜", facts=facts)), "zh_tw", []
    ).account
    assert "威士忌" in told and "徒刑" not in told


@given(st.lists(st.text("אבג12", min_size=1, max_size=4) | st.sampled_from("盗窃"), max_size=8))
def test_phrases_are_words_and_their_pairs_whatever_stands_between(words):
    phrases = phrases_of(" ".join(words)).tolist()
    assert phrases == phrases_of(", (".join(words) + ".").tolist()
    assert len(phrases) == max(0, 2 * len(words) - 1)
    assert len(set(phrases[: len(words)])) == len(set(words))


def test_a_summed_up_precedent_gives_its_facts_and_its_last_term():
    facts = "המערער החזיק במחסן ביתו שני אקדחים טעונים ומאה כדורים במשך שנה."
    outcome = "נקבע מתחם של 10 עד 30 חודשים, והוא נדון ל-14 חודשי מאסר. בערעור הועמד העונש על שנתיים."
    ((told, months),) = summaries(f"דיון\nבע\"פ 12/19 פלוני נ' מדינת ישראל (1.2.20) {facts} {outcome}")
    assert (told.strip(), months) == (facts, 24)
