"""The table, the reader and the way from a correction on the page back into a run."""

import json
import math
from dataclasses import replace

import pytest

from lawpipes.analysis.corrections import read_corrections, read_gold
from lawpipes.predictions import Prediction
from lawpipes.records import CourtCase, Offence, Punishment
from lawpipes.results import Result
from tests.analysis.invented import defendant, result


def listed(page):
    return page.locator("#rows td.document button").all_inner_texts()


def read(page, source):
    if page.is_visible("#table-tab"):
        page.click("#table-tab")
    page.get_by_role("button", name=source, exact=True).first.click()
    showing(page, source)


def showing(page, source):
    page.locator("dialog[open] #reader-title").get_by_text(source, exact=True).wait_for()


def saved(page, path):
    if page.is_visible("#reader"):
        page.click("#close-reader")
    with page.expect_download() as download:
        page.click("#save-corrections")
    download.value.save_as(path)
    return path


def evidence(text, words, kind):
    return Punishment(kind, 1, "months", text.index(words), text.index(words) + len(words))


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
    assert listed(page) == ["unread", "10", "scan", "9", "life"]
    assert page.locator("#rows small").all_inner_texts() == ["an odd total", "it needs OCR"]
    page.click("#rows th >> text=Custody")
    assert listed(page) == ["9", "10", "life", "scan", "unread"]
    page.click("#rows th >> text=Custody")
    assert listed(page) == ["life", "10", "9", "scan", "unread"]
    page.fill("[name=search]", "upper drugs")
    assert listed(page) == ["9"]
    page.fill("[name=search]", "")
    page.select_option("[name=state]", "Failed (1)")
    assert listed(page) == ["scan"]
    read(page, "scan")
    assert page.inner_text("#findings") == "It needs OCR"


def test_only_one_page_of_rows_is_drawn(report):
    page = report(result(str(n), defendant()) for n in range(60))
    page.click("#table-tab")
    assert len(listed(page)) == 50
    page.click("#next-page")
    assert listed(page) == [str(n) for n in range(50, 60)]


def test_markup_stays_text_and_offsets_count_code_points(report, tmp_path):
    markup = "</script><!--<script></body><b id=injected>$data &amp; '\""
    text = f"\ufeff𠮷😀\r\n\u2028\x00{markup} שנה מאסר, קנס 𠮷."
    items = [evidence(text, "שנה מאסר", "prison"), evidence(text, "קנס 𠮷", "fine")]
    person = defendant(name=markup, punishments=items, offences=[Offence(markup, markup, "drugs")])
    case = CourtCase(markup, "trial", markup, None, [markup])
    source = markup.replace("/", "")
    page = report([result(source, person, text=text, case=case, message=markup, columns={markup: markup})])
    page.select_option("[name=grouped-by]", index=4)
    assert page.inner_text("#groups tbody th") == markup
    read(page, source)
    assert page.locator("#injected").count() == 0
    assert page.text_content("#judgment") == text
    assert page.get_attribute("#judgment", "dir") == "rtl"
    assert page.locator("#judgment mark").all_text_contents() == ["שנה מאסר", "קנס 𠮷"]
    page.click("form .primary")
    assert read_gold(saved(page, tmp_path / "c.jsonl")) == [
        {"id": source, "text": text, "defendants": [person.to_dict()]}
    ]


def test_the_policy_forbids_requests_and_other_scripts(report):
    policy = report([]).get_attribute("meta[http-equiv=Content-Security-Policy]", "content")
    sources = [source for directive in policy.split(";") for source in directive.split()[1:]]
    assert policy.startswith("default-src 'none';")
    assert all(source == "'none'" or source.startswith("'sha256-") for source in sources)


def test_a_summary_is_shown_in_place(report):
    sentence = {"start": 4, "end": 10, "text": "違法である。", "importance": 0.8, "by_court": False}
    page = report([result("a", text="𠮷の件。違法である。以上", language="ja", key_sentences=[sentence])])
    assert page.inner_text("#rows td.gist") == "違法である。"
    read(page, "a")
    page.click(".summary .quote")
    assert page.locator("mark.key.current").all_inner_texts() == ["違法である。"]
    assert page.get_attribute("#judgment", "dir") == "ltr"


@pytest.mark.parametrize(
    ("statutory_range", "months", "wording"),
    [
        ((6, 36), 8.04, ["6 to 36 months", "8 months"]),
        ((120, math.inf), math.inf, ["120 months to life or death", "life or death"]),
    ],
)
def test_a_prediction_is_shown_with_its_range_and_attention(report, statutory_range, months, wording):
    attention = [0.75, 0.25] + [0] * 9
    prediction = Prediction(
        "甲某", ["抢劫"], ["抢劫"], {"抢劫": 0.9}, [263], True, 0.7, statutory_range, 0, months,
        attention[::-1], attention, [(2, 6)], unfamiliar=True,
    )  # fmt: skip
    page = report([result("a", text="甲某持刀抢劫。", language="zh", predictions=[prediction.to_dict()])])
    read(page, "a")
    assert page.locator(".prediction dd").all_inner_texts() == ["抢劫", "263", "serious", *wording]
    assert page.inner_text("h4:text('Term attention') + .shares").startswith(
        "Life or death\n75%\nOver 10 years\n25%"
    )
    assert page.inner_text("mark.passage") == "持刀抢劫"
    assert page.is_visible(".prediction .notice")


TEXT = "12 months \ud800 and a fine"
ITEMS = [evidence(TEXT, "12 months", "prison"), evidence(TEXT, "a fine", "fine")]
DOUBTFUL = defendant(12, total_months=15, fine=50, punishments=ITEMS, needs_review=True, review_reason="odd")
RUN = [
    result("sure", defendant(40)),
    result("doubtful", DOUBTFUL, defendant(1, name="a witness"), text=TEXT),
    result("unread", status="unread"),
]


def test_corrections_go_from_the_page_into_the_figures_and_the_next_run(report, tmp_path):
    page = report(RUN)
    read(page, "unread")
    page.click("text=Add a defendant")
    page.select_option("[name=term]", "Life")
    page.click("form .primary")
    showing(page, "doubtful")
    page.locator("text=Remove this defendant").last.click()
    page.fill("[name=custody]", "2")
    page.fill("[name=service]", "4.5")
    page.fill("[name=suspended]", "6, 3")
    page.select_option("[name=family]", "Fraud")
    page.click("form .primary")
    showing(page, "sure")
    page.click("form .primary")
    page.click("#figures-tab")
    assert page.inner_text("#summary dd") == "21"
    assert page.inner_text("#collection").endswith("0 flagged · 3 reviewed")

    corrections = read_corrections(saved(page, tmp_path / "c.jsonl"))
    sure, doubtful, unread = map(corrections.apply, RUN)
    assert (sure.review, sure.defendants) == ("confirmed", RUN[0].defendants)
    assert (doubtful.review, doubtful.evidence) == ("corrected", [["a fine"]])
    assert doubtful.defendants == [
        replace(
            defendant(
                6.5, total_months=9.5, custody_months=2, service_work=True, suspended_months=[6, 3], fine=50
            ),
            punishments=ITEMS[1:],
            offences=[Offence("", None, "fraud"), *DOUBTFUL.offences],
        )
    ]
    assert (unread.status, unread.defendants) == ("ok", [defendant(None, life=True, offences=[])])

    next_page = report([sure, doubtful, unread])
    assert read_corrections(saved(next_page, tmp_path / "again.jsonl")).by_text_id == corrections.by_text_id


def test_a_review_can_be_resumed_from_its_file_and_loses_no_line(report, tmp_path):
    first = report(RUN)
    read(first, "doubtful")
    first.click("form .primary")
    showing(first, "sure")
    first.fill("[name=custody]", "41")
    first.click("form .primary")
    path = saved(first, tmp_path / "first.jsonl")

    second = report([RUN[0], replace(result("other", defendant(7)), source="doubtful")])
    second.set_input_files("#corrections-file", path)
    second.get_by_text("2 reviews opened, 1 of them of judgments in this report").wait_for()
    assert second.inner_text("#summary dd") == "24"
    assert read_gold(saved(second, tmp_path / "second.jsonl")) == read_gold(path)

    newer = json.loads(path.read_text(encoding="utf-8").split("\n")[0]) | {"format_version": 2}
    path.write_text(json.dumps(newer))
    second.set_input_files("#corrections-file", path)
    second.get_by_text("first.jsonl is not a corrections file of format 1").wait_for()


@pytest.mark.parametrize(("field", "entry"), [("custody", "-1"), ("fine", ""), ("suspended", "six")])
def test_a_bad_entry_is_not_accepted(report, field, entry):
    page = report(RUN)
    read(page, "sure")
    page.fill(f"[name={field}]", entry)
    page.click("form .primary")
    assert page.is_disabled("#save-corrections")


def test_a_double_click_reviews_one_judgment_and_can_be_undone(report):
    page = report([result("a", defendant()), result("b", defendant())])
    read(page, "a")
    page.click("form .primary")
    showing(page, "b")
    page.dispatch_event("form .primary", "click", {"detail": 2})
    assert page.text_content("#corrections-status") == "1 reviewed, not saved yet"
    page.click("#previous-case")
    page.click("text=Undo review")
    assert page.text_content("#collection").endswith("0 reviewed")


def test_changes_are_not_dropped_without_asking(report):
    page = report(RUN)
    read(page, "sure")
    page.fill("[name=fine]", "5")
    page.once("dialog", lambda question: question.dismiss())
    page.keyboard.press("Escape")
    assert page.is_visible("#reader")
    page.once("dialog", lambda question: question.accept())
    page.click("#close-reader")
    assert not page.is_visible("#reader")
