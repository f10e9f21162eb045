"""What the file holds, without a browser."""

import datetime
import json
import re

import pytest

from lawpipes.analysis.report import write_report
from lawpipes.records import CourtCase, Offence
from tests.analysis.invented import defendant, result


def written(tmp_path, results, **options):
    write_report(iter(results), tmp_path / "report.html", **options)
    return (tmp_path / "report.html").read_text(encoding="utf-8")


def cases_in(page):
    return json.loads(re.search(r'id="data">(.*?)</script>', page)[1])["cases"]


def telling_results():
    person = defendant(
        name="SECRET name",
        offences=[Offence("SECRET offence", "SECRET section", "SECRET family")],
        needs_review=True,
        review_reason="SECRET reason",
    )
    return [
        result(
            f"SECRET file {n}",
            person,
            case=CourtCase(
                court, "trial", f"SECRET {n}", datetime.date(2020, 7, 19), ["SECRET judge"], "SECRET"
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
    for telling in ("SECRET", "987654", "north", "2020-07-19", results[0].text_id, 'id="text-0"'):
        assert telling in full
        assert telling not in anonymous
    assert [case["court"] for case in cases_in(anonymous)] == ["Town Court"] * 5 + ["Other courts"]


def test_an_anonymous_report_keeps_the_columns_asked_for(tmp_path):
    page = written(tmp_path, telling_results(), anonymous=True, keep_columns=["region"])
    assert cases_in(page)[0]["columns"] == [["region", "north"]]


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
