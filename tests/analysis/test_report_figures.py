"""The figures on the page, against NumPy and SciPy and against counts by hand."""

import math
import random
import shutil
import subprocess
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import pytest
from scipy import stats

from lawpipes.grounds import Grounds
from lawpipes.records import CourtCase
from lawpipes.results import Result
from tests.analysis.invented import defendant, result
from tests.analysis.pages import downloaded, expect, listed, pick, picked, showing, summary, table_from, tiles

CHANCE = random.Random(0)
ROWS = [
    {
        "months": CHANCE.choice([0, 12, 6.03, CHANCE.randint(1, 90), CHANCE.randint(1, 40)]),
        "Offence": CHANCE.choice(["Drugs", "Fraud", "Sexual"]),
        "Year": str(CHANCE.choice([2001, 2018, 2019, 2021])),
        "Court": CHANCE.choice(["Upper", "Lower"]),
        "Prior record": CHANCE.choice(["Yes", "No"]),
        "wing": CHANCE.choice(["north", "__proto__"]),
        "amount": CHANCE.randint(1, 50) * 1000,
    }
    for _ in range(200)
]
ROWS.append(ROWS[0] | {"months": 590})
STUDY = [
    result(
        str(n),
        defendant(
            row["months"],
            row["Offence"].lower(),
            grounds=Grounds(prior_record=row["Prior record"] == "Yes", amount=row["amount"]),
        ),
        year=int(row["Year"]),
        court=row["Court"],
        columns={"wing": row["wing"]},
    )
    for n, row in enumerate(ROWS)
]


def card_table(page, card):
    return table_from(page, f"#{card} .take-away >> text=CSV")


def check_summary(line, months):
    expected = [len(months), *np.percentile(months, [25, 50, 75]), np.mean(months)]
    found = [float(line[name]) for name in ("n", "q1", "median", "q3", "mean_of_fixed")]
    assert found == pytest.approx(expected, abs=0.0051)
    interval = stats.quantile_test(months).confidence_interval()
    assert [float(line[f"median_{end}_95"] or "nan") for end in ("low", "high")] == pytest.approx(
        list(interval), nan_ok=True
    )


def test_figures_match_numpy_and_scipy_in_every_group(report):
    page = report(STUDY)
    terms = [row["months"] for row in ROWS if row["months"]]
    bars = [title.rsplit(": ") for title in page.locator("#distribution rect title").all_text_contents()]
    assert bars[-1][0].endswith("or more")
    edges = [float(name.split()[0]) for name, _ in bars]
    assert [int(count) for _, count in bars] == list(np.histogram(terms, [*edges, np.inf])[0])

    page.fill("[name=threshold]", "1y 6m")
    expect(page.locator("#summary")).to_contain_text("Under 18 months")
    for first, second, with_zeros in [("Offence", "Year", False), ("Prior record", "wing", True)]:
        page.select_option("[name=group]", label=first)
        page.select_option("[name=subgroup]", label=second)
        page.set_checked("[name=with-zeros]", with_zeros)
        *lines, everyone = card_table(page, "groups")
        sizes = Counter((row[first], row[second]) for row in ROWS)
        assert {(line[first], line[second]): int(line["defendants"]) for line in lines} == sizes
        assert everyone["median"] == summary(page)["Median"]
        for line in lines:
            members = [
                row["months"] for row in ROWS if (row[first], row[second]) == (line[first], line[second])
            ]
            months = [term for term in members if term or with_zeros]
            check_summary(line, months)
            under = stats.binomtest(sum(term < 18 for term in months), len(months))
            found = [float(line[f"under_18{end}"]) for end in ("", "_low_95", "_high_95")]
            assert found == pytest.approx([under.k, *under.proportion_ci(method="wilson")], abs=1e-4)

    page.select_option("[name=period]", "5 years")
    periods = {line["period"]: line for line in card_table(page, "trend")}
    assert [line["n"] == "0" for line in periods.values()] == [False, True, True, False, False]
    check_summary(periods["2015–2019"], [row["months"] for row in ROWS if row["Year"] in ("2018", "2019")])
    rho = stats.spearmanr([row["amount"] for row in ROWS], [row["months"] for row in ROWS]).statistic
    assert f"terms: {round(rho, 2)} (95%" in page.inner_text("#size .note")


def test_filters_take_several_values_by_keyboard_and_stay_in_the_address(report):
    page = report(STUDY)
    pick(page, "judgment_year", "2021")
    expect(page.locator("[name=judgment_year]")).to_be_focused()
    expect(page.locator("[name=judgment_year]")).to_have_text("2021")
    pick(page, "judgment_year", "2010-2019")
    picked(page, "prior rec", "yes")
    chosen = sum(row["Year"] != "2001" and row["Prior record"] == "Yes" for row in ROWS)
    page.reload()
    expect(page.locator("#counts h2")).to_contain_text(f"{chosen} defendants")
    names = {
        name.replace("\u2068", "").replace("\u2069", "")
        for name in page.locator(".selection").all_inner_texts()
    }
    assert names == {"Israel · Trials · Year: 2018, 2019, 2021 · Prior record: Yes"}
    assert page.locator(".selection").count() == page.locator(".card").count()

    page.get_by_role("button", name="Fraud").press("Enter")
    expect(page.locator("#groups tbody tr")).to_have_count(1)
    expect(page.locator("#groups tbody button")).to_be_focused()
    page.go_back()
    page.click("text=List the selected judgments")
    expect(page.locator("#rows h2")).to_have_text(f"{chosen} documents")


MIXED = [
    result("two", defendant(10, fine=100), defendant(20, suspended_months=[3, 9], total_months=26)),
    result("word", defendant(30), text="one judgment"),
    result("pdf", defendant(3, needs_review=True), text="one judgment"),
    result("service", defendant(6, custody_months=0, service_work=True)),
    result("suspended", defendant(0, suspended_months=[5], fine=300)),
    result("life", defendant(None, life=True)),
    result("reprieve", defendant(None, death=True, death_reprieve=True)),
    result("death", defendant(None, death=True)),
    result("unknown", defendant(None, needs_review=True, fine=None)),
    result("doubtful", defendant(100, needs_review=True)),
    result("unread", status="unread"),
    result("acquitted", no_punishment_reason="acquittal"),
    result("appeal", defendant(200), instance="appeal"),
    result("upheld", instance="appeal", no_punishment_reason="upheld"),
    result("approved", instance="final_appeal", no_punishment_reason="approved"),
    result("excerpt", defendant(250), instance=None),
    result("mainland", defendant(300, fine=90_000, currency="CNY"), language="zh", jurisdiction="CN"),
    result("taiwan", defendant(2, currency="TWD"), language="zh", jurisdiction="TW"),
    Result("scan", "error", "it needs OCR"),
]


@pytest.mark.parametrize("anonymous", [False, True])
def test_life_and_death_rank_above_every_term_and_nothing_is_left_out_unsaid(report, anonymous):
    page = report(MIXED, anonymous=anonymous)
    assert page.inner_text("#collection") == "19 documents · 1 failed · 1 copy · 3 flagged · 0 reviewed"
    assert page.inner_text("#counts h2") == "10 defendants sentenced in 9 judgments"
    once = ["Service work", "Suspended term", "Life", "Death with reprieve", "Death", "Length unknown"]
    assert tiles(page, "outcomes") == {"Custody": 4, "Flagged": 2, **dict.fromkeys(once, 1)}
    assert summary(page) == {
        "Median": "100",
        "First quartile": "25",
        "Third quartile": "death (reprieve)",
        "Mean of fixed terms": "40",
        "Under 12 months": "1 of 7",
    }
    mix = {line["part"]: (line["defendants"], line["defendants_of"]) for line in card_table(page, "mix")}
    assert (mix["Custody, life or death"], mix["Fine"]) == (("8", "10"), ("2", "9"))
    assert page.is_visible("#table-tab") != anonymous

    page.uncheck("[name=with-flagged]")
    assert (summary(page)["Median"], tiles(page, "outcomes")["Flagged"]) == ("life", 2)
    pick(page, "offence_family", "drugs")
    assert tiles(page, "left-out") == {"Not read": 1, "Acquittal": 1}
    assert "1 upheld, 1 approved" in page.inner_text("#other-instances")
    page.click("#other-instances >> text=Appeals")
    assert tiles(page, "left-out") == {"Upheld on appeal": 1, "Sentence approved": 1}


def test_measures_instances_and_legal_systems_are_not_pooled(report):
    page = report(MIXED)
    for control, choice, first_quartile in [
        ("measure", "Service work", "6"),
        ("measure", "Custody and service work", "17.5"),
        ("measure", "Imprisonment with activated terms", "22"),
        ("measure", "Longest suspended term", "6"),
        ("measure", "Restitution", "–"),
        ("measure", "Fine", "150"),
        ("system", "China (1)", "90,000"),
        ("measure", "Custody", "300"),
        ("system", "Taiwan (1)", "2"),
        ("system", "Israel (15)", "25"),
        ("stage", "Instance not stated (1)", "250"),
        ("stage", "Appeals and retrials (3)", "200"),
    ]:
        page.select_option(f"[name={control}]", label=choice)
        assert summary(page)["First quartile"] == first_quartile, choice
    page.select_option("[name=system]", "CN")
    assert page.inner_text("#counts .selection") == "China · Appeals and retrials"
    assert page.inner_text("#other-instances") == "Counted apart: Trials (1 judgment)."


def test_copies_that_read_differently_are_counted_once_and_flagged(report):
    page = report([result("a", defendant(5), text="same"), result("b", defendant(7), text="same")])
    assert tiles(page, "outcomes") == {"Custody": 1, "Flagged": 1}


def test_co_defendants_do_not_make_an_interval_narrow(report):
    gang = result("gang", *(defendant(60 + n, "fraud") for n in range(9)))
    pairs = [result(str(n), defendant(n), defendant(n)) for n in range(1, 21)]
    drugs, fraud, _ = card_table(report([gang, *pairs]), "groups")
    assert (fraud["n"], fraud["median_low_95"]) == ("9", "")
    alone = stats.quantile_test(range(1, 21)).confidence_interval()
    assert (float(drugs["median_low_95"]), float(drugs["median_high_95"])) == alone


def test_a_defendant_counts_under_each_judge(report):
    benches = {"a": ["Judge One", "Judge Two"], "b": ["Judge One"], "c": None}
    page = report(result(name, defendant(), case=CourtCase(judges=bench)) for name, bench in benches.items())
    page.select_option("[name=group]", label="Judge")
    counts = {line["Judge"]: line["defendants"] for line in card_table(page, "groups")}
    assert counts == {"Judge One": "2", "Judge Two": "1", "Not stated": "1", "All": "3"}


def with_grounds(source, months, requested, **fields):
    grounds = Grounds(requested=requested, ranges=[[12, 24]], drug_grams=months)
    return result(source, defendant(months, grounds=grounds, **fields))


GROUNDED = [
    with_grounds("less", 6, [10, 14]),
    with_grounds("within", 12, [10, 14]),
    with_grounds("twin", 12, [None, 14]),
    with_grounds("more", 24, [20, 20]),
    with_grounds("spared", 240, [math.inf, math.inf]),
    with_grounds("life", None, [math.inf, math.inf], life=True),
    with_grounds("suspended", 0, [18, 18], suspended_months=[18]),
]


def test_the_term_is_set_against_request_and_range_and_a_point_opens_its_judgment(report):
    page = report(GROUNDED)

    def shares(card):
        return [int(text.split()[0]) for text in page.locator(f"#{card} dd").all_inner_texts()]

    assert shares("request") == [1, 2, 3, 1]  # suspended, less, as asked, more
    assert shares("range") == [2, 2, 0, 1, 1]  # below, the thirds, above
    page.locator("#size circle").last.click()
    showing(page, "spared")
    page.keyboard.press("Escape")
    page.focus("#request .chart")
    for key in ("ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("#request .readout")).to_have_text("2 defendants: 14 months asked, 12 months given")
    page.keyboard.press("Enter")
    showing(page, "within")
    assert page.inner_text("#reader-position") == "1 of 2"
    page.keyboard.press("Escape")
    expect(page.locator("#request .chart")).to_be_focused()


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_chart_counts_its_doubtful_figures(report, anonymous):
    grounds = [Grounds(amount=500), Grounds(amount=900, doubts={"amount": "SECRET words"})]
    page = report([result(str(n), defendant(grounds=g)) for n, g in enumerate(grounds)], anonymous=anonymous)
    expect(page.locator("#size")).to_contain_text("For 1 of them that figure is in doubt")
    assert ("SECRET" in page.content()) is not anonymous


def test_a_chart_is_taken_away_with_its_title_and_selection(report):
    page = report(GROUNDED)
    picture = ElementTree.parse(downloaded(page, "#request .take-away >> text=SVG"))
    words = " ".join(picture.getroot().itertext())
    assert "Term against the prosecution’s request Israel · Trials" in words
    assert "Suspended term" in words
    assert len(picture.findall(".//{*}circle")) == 6
    png = downloaded(page, "#groups .take-away >> text=PNG").read_bytes()
    assert (png[1:4], int.from_bytes(png[16:20])) == (b"PNG", 2520)


def test_it_fits_1024_pixels_and_a4(report, tmp_path):
    page = report([*MIXED, *GROUNDED])
    page.select_option("[name=subgroup]", label="Year")
    overflowing = "[document.documentElement, ...document.querySelectorAll('.scroll')]"
    overflowing += ".filter((box) => box.scrollWidth > box.clientWidth).length"
    assert page.evaluate(overflowing) == 0
    if shutil.which("pdftotext"):
        page.pdf(path=tmp_path / "a4.pdf", format="A4")
        printed = subprocess.run(
            ["pdftotext", tmp_path / "a4.pdf", "-"], capture_output=True, check=True
        ).stdout
        assert all(words in printed for words in (b"Third quartile", b"Q3", b"reprieve", b"Israel"))
    page.click("#table-tab")
    assert listed(page).count() > 20
    assert page.evaluate(overflowing) == 0


@pytest.mark.parametrize(
    ("results", "anonymous"),
    [
        ([], False),
        (MIXED[-1:], False),
        (MIXED[-1:], True),
        ([result("acquitted", year=None)], True),
        ([result("life", defendant(None, life=True), year=None, jurisdiction=None)], False),
        ([result("fined", defendant(0, fine=5))], False),
    ],
)
def test_a_report_with_little_to_count_opens(report, results, anonymous):
    text = report(results, anonymous=anonymous).inner_text("body")
    assert f"{len(results)} document" in text
    assert not any(slip in text for slip in ("NaN", "undefined", "null", "Infinity", "false"))
