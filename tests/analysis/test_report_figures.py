"""The figures on the page, against NumPy and against counts by hand."""

import random
from collections import Counter

import numpy as np
import pytest

from lawpipes.results import Result
from tests.analysis.invented import defendant, result


def counts(page):
    tiles = (tile.split("\n") for tile in page.locator(".tile").all_inner_texts())
    return {label: int(count) for count, label, _ in tiles if int(count)}


def summary(page):
    names, values = (page.locator(f"#summary {tag}").all_inner_texts() for tag in ("dt", "dd"))
    return dict(zip(names, values, strict=True))


def groups(page):
    head, *rows = page.locator("#groups tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent))"
    )
    return {row[0]: dict(zip(head, row, strict=True)) for row in rows}


def figure(text):
    return float(text.rstrip("%").replace(",", ""))


def test_figures_match_numpy_in_every_group(report):
    chance = random.Random(0)
    rows = [
        {
            "months": chance.choice([0, 12, 6.03, chance.randint(1, 90), chance.randint(1, 40)]),
            "Offence": chance.choice(["Drugs", "Fraud", "Sexual"]),
            "Year": str(chance.choice([2017, 2018, 2020])),
            "Court": chance.choice(["Upper", "Lower"]),
            "region": chance.choice(["north", "__proto__"]),
        }
        for _ in range(300)
    ] + [{"months": 590, "Offence": "Fraud", "Year": "2020", "Court": "Upper", "region": "north"}]
    page = report(
        result(
            str(n),
            defendant(row["months"], row["Offence"].lower()),
            year=int(row["Year"]),
            court=row["Court"],
            columns={"region": row["region"]},
        )
        for n, row in enumerate(rows)
    )
    terms = [row["months"] for row in rows if row["months"]]
    bars = [title.rsplit(": ") for title in page.locator("#histogram rect title").all_text_contents()]
    edges = [figure(name.split()[0]) for name, _ in bars]
    assert bars[-1][0].endswith("or more")
    assert [int(count) for _, count in bars] == list(np.histogram(terms, [*edges, np.inf])[0])
    years = Counter(row["Year"] for row in rows)
    assert page.locator("#years rect title").all_text_contents() == [
        f"{year}: {years[str(year)]}" for year in range(2017, 2021)
    ]

    page.fill("[name=threshold]", "18")
    for dimension, with_zeros in [("Offence", False), ("Year", False), ("Court", True), ("region", True)]:
        page.select_option("[name=grouped-by]", dimension)
        page.set_checked("[name=with-zeros]", with_zeros)
        shown = groups(page)
        assert set(shown) == {"All"} | {row[dimension] for row in rows}
        for name, cells in shown.items():
            months = np.array([row["months"] for row in rows if name in ("All", row[dimension])])
            assert int(cells["Defendants"]) == len(months)
            months = months if with_zeros else months[months > 0]
            expected = [len(months), *np.percentile(months, [25, 50, 75]), months.mean()]
            found = [figure(cells[column]) for column in ("n", "Q1", "Median", "Q3", "Mean")]
            assert found == pytest.approx(expected, abs=0.0501)
            assert figure(cells["Under 18"]) == pytest.approx(100 * (months < 18).mean(), abs=0.501)

    region = groups(page)["north"]
    page.click("#groups >> text=north")
    assert (summary(page)["Median"], summary(page)["Defendants"]) == (region["Median"], region["n"])


MIXED = [
    result("two", defendant(10, fine=100), defendant(20, suspended_months=[3, 9], total_months=26)),
    result("word", defendant(30), text="one judgment"),
    result("pdf", defendant(3, needs_review=True), text="one judgment"),
    result("service", defendant(6, custody_months=0, service_work=True)),
    result("suspended", defendant(0, suspended_months=[5], fine=300)),
    result("life", defendant(None, life=True)),
    result("death", defendant(None, death=True)),
    result("unknown", defendant(None, needs_review=True)),
    result("doubtful", defendant(100, needs_review=True)),
    result("unread", status="unread"),
    result("acquitted"),
    result("appeal", defendant(200), instance="appeal"),
    result("excerpt", defendant(250), instance=None),
    result("yen", defendant(300, fine=90_000, currency="JPY"), language="ja"),
    Result("scan", "error", "it needs OCR"),
]


@pytest.mark.parametrize("anonymous", [False, True])
def test_what_is_not_a_term_in_custody_is_counted_apart(report, anonymous):
    page = report(MIXED, anonymous=anonymous)
    assert page.inner_text("#collection") == "15 documents · 1 failed · 1 copy · 3 flagged · 0 reviewed"
    assert page.inner_text("#counts-title").startswith("9 defendants in 8 judgments")
    once = dict.fromkeys(["Service work", "Suspended term", "Life", "Death", "Length unknown"], 1)
    assert counts(page) == {"Custody": 4, "Flagged": 2, **once}
    assert "1 judgment whose sentence could not be read, 1 with no punishment, and 1 copy" in page.inner_text(
        "#left-out"
    )
    assert (summary(page)["Median"], summary(page)["Mean"]) == ("25", "40")
    assert "3 with life, death or an unknown amount" in page.inner_text("#distribution-note")
    mix = page.locator("#mix .shares > :not(.track)").all_inner_texts()
    assert dict(zip(mix[::2], mix[1::2], strict=True)) == {
        "Custody, life or death": "78%",
        "Service work": "11%",
        "Suspended term": "22%",
        "Earlier term activated": "11%",
        "Fine": "22%",
    }
    assert page.is_visible("#table-tab") != anonymous

    page.uncheck("[name=with-flagged]")
    assert (summary(page)["Median"], counts(page)["Flagged"]) == ("20", 2)


def test_measures_instances_and_currencies_are_not_pooled(report):
    page = report(MIXED)
    for control, choice, mean in [
        ("measure", "Service work", "6"),
        ("measure", "Custody and service work", "33.2"),
        ("measure", "Imprisonment with activated terms", "34.4"),
        ("measure", "Longest suspended term", "7"),
        ("measure", "Restitution", "–"),
        ("measure", "Fine", "200"),
        ("language", "Japanese (1)", "90,000"),
        ("measure", "Custody", "300"),
        ("language", "Hebrew (12)", "40"),
        ("stage", "Appeals and retrials (1)", "200"),
        ("stage", "Instance not stated (1)", "250"),
    ]:
        page.select_option(f"[name={control}]", choice)
        assert summary(page)["Mean"] == mean, choice


def test_copies_that_read_differently_are_counted_once_and_flagged(report):
    page = report([result("a", defendant(5), text="same"), result("b", defendant(7), text="same")])
    assert counts(page) == {"Custody": 1, "Flagged": 1}


@pytest.mark.parametrize("results", [[], MIXED[-1:], [result("acquitted", year=None)]])
@pytest.mark.parametrize("anonymous", [False, True])
def test_a_report_with_nothing_to_count_opens(report, results, anonymous):
    text = report(results, anonymous=anonymous).inner_text("body")
    assert f"{len(results)} document" in text
    assert not any(slip in text for slip in ("NaN", "undefined", "null", "Infinity"))
