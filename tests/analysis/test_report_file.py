"""What the file holds, without a browser."""

import datetime
import json
import re

import pytest

from lawpipes.analysis.report import write_report
from lawpipes.grounds import Drug, Grounds
from lawpipes.records import CourtCase, Offence
from tests.analysis.invented import defendant, result


def written(tmp_path, results, **options):
    write_report(iter(results), tmp_path / "report.html", **options)
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def cases_in(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["cases"]


def telling_results():
    def person(n):
        return defendant(
            name="SECRET name",
            offences=[Offence(f"SECRET offence {n}", "SECRET section", "SECRET family")],
            needs_review=True,
            review_reason="SECRET reason",
            articles=["SECRET article"],
            grounds=Grounds(
                factors=["attempt", "SECRET factor"],
                amount=37251,
                drug_grams=0.3729,
                drugs=[Drug(f"SECRET drug {n}", 0.3729)],
                birth_year=1967,
                doubts={"amount": "SECRET doubt"},
            ),
        )

    return [
        result(
            f"SECRET file {n}",
            person(n),
            case=CourtCase(
                court,
                "trial",
                f"SECRET {n}",
                datetime.date(2020, 7, 19),
                ["SECRET judge"],
                region=f"SECRET {n}",
            ),
            message="SECRET message",
            pipeline="SECRET path",
            columns={"SECRET column": "SECRET value", "docket": 987654, "region": "north"},
            key_sentences=[{"start": 0, "end": 3, "text": "SECRET sentence", "importance": 1}],
        )
        for n, court in enumerate(["Town Court"] * 5 + ["Court of SECRET judge"])
    ]


def test_an_anonymous_report_holds_nothing_that_tells_a_case(tmp_path):
    results = telling_results()
    full, anonymous = (written(tmp_path, results, anonymous=choice) for choice in (False, True))
    for telling in (
        "SECRET",
        "987654",
        "north",
        "2020-07-19",
        "37251",
        "0.3729",
        ":1967",
        results[0].text_id,
        'id="text-0"',
    ):
        assert telling in full
        assert telling not in anonymous
    assert [case["case"]["court_name"] for case in cases_in(anonymous)] == ["Town Court"] * 5 + ["Others"]
    grounds = cases_in(anonymous)[0]["defendants"][0]["grounds"]
    assert (grounds["amount"], grounds["drug_grams"], grounds["factors"]) == (30_000, 0.3, ["attempt"])


def test_an_anonymous_report_keeps_the_columns_asked_for(tmp_path):
    page = written(tmp_path, telling_results(), anonymous=True, keep_columns=["region"])
    assert cases_in(page)[0]["columns"] == [["region", "north"]]


def test_a_misspelt_column_to_keep_is_refused_with_the_columns_named(tmp_path):
    with pytest.raises(ValueError, match=r"no column 'regoin'.*'docket', 'region'\. Did you mean 'region'"):
        written(tmp_path, telling_results(), anonymous=True, keep_columns=["regoin"])
    assert not (tmp_path / "report.html").exists()


def test_the_policy_forbids_requests_and_other_scripts(tmp_path):
    policy = re.search(r'Policy"\s+content="(.*?)"', written(tmp_path, []))[1]
    sources = [source for directive in policy.split(";") for source in directive.split()[1:]]
    assert policy.startswith("default-src 'none';")
    assert all(source in ("'none'", "data:") or source.startswith("'sha256-") for source in sources)


@pytest.mark.parametrize(
    ("value", "cell"),
    [
        (None, None),
        (float("nan"), None),
        (0, "0"),
        (False, "false"),
        (["א"], '["א"]'),
        ("x" * 300, "x" * 200 + "…"),
    ],
)
def test_passed_through_values_become_short_strings(tmp_path, value, cell):
    (case,) = cases_in(written(tmp_path, [result("a", columns={"c": value})]))
    assert dict(case["columns"]).get("c") == cell
