"""The Judgments tab, its search, and what the reader shows."""

import datetime
import math

import pytest

from lawpipes.analysis.corrections import read_gold
from lawpipes.columns import case_columns, defendant_columns
from lawpipes.grounds import Drug, Grounds
from lawpipes.predictions import Prediction
from lawpipes.records import CourtCase, Offence
from lawpipes.results import Result
from tests.analysis.invented import defendant, evidence, result
from tests.analysis.pages import expect, listed, read, saved, submit, table_from


def test_the_table_puts_flagged_cases_first_and_sorts_and_filters(report):
    page = report(
        [
            result("cases/9", defendant(9), court="Upper"),
            result("cases/life", defendant(None, life=True)),
            Result("cases/scan", "error", "it needs OCR"),
            result("cases/10", defendant(10, needs_review=True, review_reason="an odd total")),
            result("cases/unread", status="unread"),
        ]
    )
    page.click("#table-tab")
    expect(listed(page)).to_have_text(["unread", "10", "scan", "9", "life"])
    expect(page.locator("#rows small")).to_have_text(["An odd total", "It needs OCR"])
    page.click("#rows th >> text=Custody")
    expect(listed(page)).to_have_text(["9", "10", "life", "scan", "unread"])
    page.keyboard.press("Enter")
    expect(listed(page)).to_have_text(["life", "10", "9", "scan", "unread"])
    page.fill("[name=search]", "upper drugs")
    expect(listed(page)).to_have_text(["9"])
    page.fill("[name=search]", "")
    page.select_option("[name=state]", label="Failed (1)")
    expect(listed(page)).to_have_text(["scan"])
    read(page, "scan")
    assert page.inner_text("#findings") == "It needs OCR"


def test_only_one_page_of_rows_is_drawn(report):
    page = report(result(str(n), defendant()) for n in range(60))
    page.click("#table-tab")
    assert listed(page).count() == 50
    page.get_by_role("button", name="Next").first.click()
    expect(listed(page)).to_have_text([str(n) for n in range(50, 60)])


SEARCHED = [
    result("cites", defendant(), text='ראו ת"פ 1234-05-20 בעניין קוקאין'),  # "see case ... on cocaine"
    result("hebrew", defendant(), text="😀 החזקת קוֹקָאִין, וסחר בקוקאין", number="ת״פ 1234-05-20"),
    result("longer", defendant(), text="a Grave Offence", number='ת"פ 91234-05-20'),
    result("chinese", defendant(), text="入户盗\n窃，数额较大", number="（2016）京0105刑初123号"),
    result(
        "japanese", defendant(), text="罰金３０，０００円 offence, grave", number="平成２８年（あ）第７号"
    ),
]


def test_search_finds_words_of_the_text_and_case_numbers_however_written(report):
    page = report(SEARCHED)
    page.click("#table-tab")
    for query, found in [
        ('ת"פ 1234-05-20', ["hebrew", "cites"]),
        ("(2016)京0105刑初123号", ["chinese"]),
        ("תפ 1234/05/20", ["hebrew", "cites"]),
        ("〔２０１６〕京0105刑初", ["chinese"]),
        ("平成28年(あ)第7号", ["japanese"]),
        ("盗窃", ["chinese"]),
        ("30000円", ["japanese"]),
        ("窃数", []),
        ("grave offence", ["longer", "japanese"]),
        ('"grave offence"', ["longer"]),
        ("[.*", [each.source for each in SEARCHED]),
        ("קוקאין", ["hebrew", "cites"]),
    ]:
        page.fill("[name=search]", query)
        page.locator("[name=search]").blur()
        expect(listed(page), query).to_have_text(found)
    expect(page.locator(".snippet b")).to_have_text(["2 hits", "1 hit"])
    read(page, "hebrew")
    expect(page.locator("#sheet mark.hit")).to_have_text(["קוֹקָאִין", "קוקאין"])
    page.click("text=Next hit")
    expect(page.locator("#sheet mark.current")).to_have_text("קוקאין")
    page.keyboard.press("Escape")
    page.click("#figures-tab")
    page.fill("[name=containing]", "קוקאין")
    expect(page.locator("#counts h2")).to_have_text("2 defendants sentenced in 2 judgments")


def as_in_csv(value):
    if isinstance(value, list):
        return "; ".join(map(as_in_csv, value))
    return "" if value is None else str(value).lower() if isinstance(value, bool) else str(value)


def test_the_saved_rows_have_the_columns_that_extract_writes(report):
    grounds = Grounds(
        ranges=[[12, 19]],
        requested=[math.inf, math.inf],
        requested_range=[None, 30],
        factors=["attempt"],
        drugs=[Drug("heroin", 2), Drug("heroin", None)],
        doubts={"amount": "two totals"},
    )
    people = [
        defendant(14, suspended_months=[3, 4.5], grounds=grounds, articles=["264"]),
        defendant(None, partial=True, fine=None, offences=[], grounds=Grounds(ranges=[[1, 2], [3, 4]])),
    ]
    case = CourtCase("A court", "trial", "7", datetime.date(2020, 1, 2), ["One", "Two"], region="North")
    page = report([result("=a", *people, case=case, columns={"region": "@mine", "wing": "x"})])
    page.click("#table-tab")
    for row, person in zip(table_from(page, "text=Save as CSV"), people, strict=True):
        expected = case_columns(case) | defendant_columns(person)
        assert set(expected) - set(row) == {"grounds", "punishments"}
        assert {
            name: as_in_csv(value) for name, value in expected.items() if name in row
        }.items() <= row.items()
        assert (row["source"], row["input_region"], row["wing"]) == ("'=a", "'@mine", "x")


def test_markup_stays_text_and_offsets_count_code_points(report):
    markup = "</script><!--<script></body><b id=injected>$data &amp; '\""
    text = f"\ufeff𠮷😀\r\n\u2028\x00{markup} שנה מאסר, קנס 𠮷." + " עברית" * 20
    items = [evidence(text, "שנה מאסר", "prison"), evidence(text, "קנס 𠮷", "fine")]
    person = defendant(name=markup, punishments=items, offences=[Offence(markup, markup, "drugs")])
    case = CourtCase(markup, "trial", markup, None, [markup])
    source = markup.replace("/", "")
    page = report([result(source, person, text=text, case=case, message=markup, columns={markup: markup})])
    page.select_option("[name=group]", label=markup)
    assert page.inner_text("#groups tbody th") == markup
    page.check("[name=group-chart]")
    assert markup in page.text_content("#groups .chart")
    read(page, source)
    assert page.locator("#injected").count() == 0
    assert page.text_content(".judgment") == text
    assert page.get_attribute(".judgment", "dir") == "rtl"
    assert page.locator(".judgment mark").all_text_contents() == ["שנה מאסר", "קנס 𠮷"]
    submit(page)
    assert read_gold(saved(page)) == [{"id": source, "text": text, "defendants": [person.to_dict()]}]


def test_a_hebrew_list_runs_from_right_to_left(report):
    page = report([result("a", defendant(), case=CourtCase("בית משפט", "trial", 'ת"פ 1', None, ["פלונית"]))])
    read(page, "a")
    lefts = [fact.bounding_box()["x"] for fact in page.locator("#reader-facts bdi span").all()]
    assert len(lefts) == 3
    assert lefts == sorted(lefts, reverse=True)


def test_a_summary_is_shown_in_place(report):
    sentence = {"start": 4, "end": 10, "text": "違法である。", "importance": 0.8, "by_court": False}
    page = report([result("a", text="𠮷の件。違法である。以上", language="ja", key_sentences=[sentence])])
    assert page.inner_text("#rows td.gist") == "違法である。"
    read(page, "a")
    page.click(".summary .quote")
    expect(page.locator("mark.key.current")).to_have_text("違法である。")
    assert page.get_attribute(".judgment", "dir") == "ltr"


@pytest.mark.parametrize(
    ("span", "months", "term", "wording"),
    [
        ((6, 36), 8.04, "8 months", "6 to 36 months"),
        ((120, math.inf), math.inf, "life or death", "120 months to life or death"),
    ],
)
def test_a_prediction_leads_with_its_chances_and_names_the_law(report, span, months, term, wording):
    prediction = Prediction(
        "甲某", ["抢劫"], ["抢劫"], {"抢劫": 0.9}, [263], True, 0.7, span, 0, months, [0.75, 0.25] + [0] * 9,
        None, [(2, 6)], True, "the facts seem to show no crime", span, "Criminal Law art. 263",
        suspension_probability=0.1, fine_probability=0.8, fine=2000,
    )  # fmt: skip
    found = {"language": "zh", "jurisdiction": "CN", "predictions": [prediction.to_dict()]}
    page = report([result("a", text="甲某持刀抢劫。", **found)])
    read(page, "a")
    card = " ".join(page.inner_text(".prediction").split())
    assert (
        "show no crime. Chance of each charge 抢劫 90% "
        "Chance of each term Life or death 75% Over 10 years 25% "
        f"Chance of A suspended term 10% A fine 80% Likely term {term} {wording} in four cases of five "
        "Likely fine 2,000 CNY Gravity a serious case Likely charge 抢劫 "
        "Law Article 263 of the Criminal Law (China) "
        f"Statutory range {wording} Criminal Law art. 263"
    ) in card
    assert page.inner_text("mark.passage") == "持刀抢劫"
