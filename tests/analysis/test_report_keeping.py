"""No review is lost: not by a reload, a failed download, an older file or Undo."""

import json
from dataclasses import replace

from lawpipes.analysis.corrections import NOT_IN_FORMAT_1, read_corrections, read_gold
from lawpipes.grounds import Grounds
from tests.analysis.invented import defendant, result, write_lines
from tests.analysis.pages import (
    corrected,
    expect,
    open_file,
    read,
    saved,
    showing,
    submit,
    summary,
    type_over,
)

RUN = [result(name, defendant(10), text=f"the SECRET words of {name}") for name in "abc"]

FILL_STORAGE = """() => {
  for (let size = 2 ** 23; size > 64; size /= 2) try { localStorage[size] = "x".repeat(size); } catch {}
}"""


def status(page):
    return page.locator(".save-status").last


def correct(page, source, months):
    read(page, source)
    type_over(page, "custody", f"{months}\n")
    page.keyboard.press("Escape")


def months_saved(page):
    return [each.defendants[0].custody_months for each in corrected(page, *RUN)]


def test_reviews_and_drafts_outlive_a_reload_without_the_text(report):
    page = report(RUN)
    read(page, "a")
    submit(page)
    showing(page, "b")
    type_over(page, "custody", "1y 6")
    page.reload()
    kept = page.evaluate("JSON.stringify(localStorage)")
    assert RUN[0].text_id in kept
    assert "SECRET" not in kept
    read(page, "b")
    expect(page.locator("dialog .save-status")).to_have_text(
        "1 review not saved to a file · 1 draft to confirm"
    )
    page.focus("[name=custody]")
    page.keyboard.press("End")
    page.keyboard.type("m\n")
    assert months_saved(page) == [10, 18, 10]
    page.keyboard.press("Escape")
    page.click("text=Remove the reviews from this browser")
    expect(page.locator("#collection")).to_contain_text("0 reviewed")
    assert page.evaluate("localStorage.length") == 0


def test_two_tabs_keep_each_others_reviews(report):
    first, second = report(RUN), report(RUN)
    correct(first, "a", 11)
    correct(second, "b", 12)
    expect(status(first)).to_contain_text("2 reviews")
    assert months_saved(first) == [11, 12, 10]


def test_a_browser_that_can_keep_nothing_says_so(report):
    page = report(RUN)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException('full'); }; }")
    correct(page, "a", 11)
    expect(page.locator(".save-notice").first).to_contain_text("cannot keep your work")
    assert months_saved(page) == [11, 10, 10]


def test_a_full_browser_drops_only_what_is_in_a_file(report):
    page = report(RUN)
    correct(page, "a", 11)
    saved(page)
    page.click("text=Yes, it is saved")
    page.evaluate(FILL_STORAGE)
    read(page, "b")
    submit(page)
    expect(page.locator("dialog .save-notice")).to_contain_text("out of room")
    page.reload()
    expect(status(page)).to_have_text("1 review not saved to a file")


def test_a_download_counts_as_saved_only_once_it_is_known_to_be(report):
    page = report(RUN)
    correct(page, "a", 11)
    path = saved(page)
    page.get_by_role("button", name="No", exact=True).click()
    expect(status(page)).to_have_text("1 review not saved to a file")
    open_file(page, path)
    expect(status(page)).to_have_text("1 review, saved")
    correct(page, "b", 12)
    saved(page)
    correct(page, "a", 13)
    page.click("text=Yes, it is saved")
    expect(status(page)).to_have_text("1 review not saved to a file")


def test_an_older_file_overwrites_nothing_and_undo_takes_back_one_step(report):
    page = report(RUN)
    correct(page, "a", 11)
    older = saved(page)
    correct(page, "a", 12)
    newer = saved(page)
    page.click("text=Yes, it is saved")
    open_file(page, older)
    expect(page.locator(".save-notice").first).to_contain_text("1 not applied, as a newer one is here")
    assert read_corrections(newer, older).apply(RUN[0]).defendants[0].custody_months == 12

    read(page, "a")
    page.click("text=Undo last review")
    expect(page.locator("[name=custody]")).to_have_value("11")
    assert read_corrections(saved(page), newer).apply(RUN[0]).defendants[0].custody_months == 11
    page.click("text=Undo last review")
    expect(page.locator("[name=custody]")).to_have_value("10")


def test_the_next_report_goes_on_from_a_file_and_loses_no_line(report, tmp_path):
    first = report(RUN)
    correct(first, "a", 11)
    older = saved(first)
    correct(first, "a", 12)
    correct(first, "b", 13)
    path = saved(first)
    first.evaluate("localStorage.clear()")

    second = report([read_corrections(path).apply(RUN[0]), RUN[2]])
    open_file(second, older)
    expect(second.locator(".save-notice").first).to_contain_text("1 not applied")
    open_file(second, path)
    expect(second.locator(".save-notice").first).to_contain_text(
        "2 reviews: 1 here already; 1 of other judgments"
    )
    assert summary(second)["Median"] == "11"
    assert read_corrections(saved(second)).by_text_id == read_corrections(path).by_text_id

    line = json.loads(path.read_text(encoding="utf-8").split("\n")[0])
    records = [{"prison_months": 3}, defendant().to_dict() | {"offences": [None]}]
    for number, bad in enumerate(
        [{"format_version": 3}, {"case": {"judges": "x"}}, *({"defendants": [each]} for each in records)]
    ):
        open_file(second, write_lines(tmp_path / f"bad{number}.jsonl", line, line | bad))
        expect(second.locator(".save-notice").first).to_contain_text(
            f"Nothing was opened: line 2 of bad{number}"
        )


def test_a_file_of_format_1_keeps_the_grounds_and_stays_of_format_1(report, tmp_path):
    people = [
        defendant(10, name=name, grounds=Grounds(amount=amount)) for name, amount in [("A", 1), ("B", 2)]
    ]
    two = result("two", *people)
    record = replace(people[1], prison_months=7, total_months=7, custody_months=7).to_dict()
    early = {name: value for name, value in record.items() if name not in NOT_IN_FORMAT_1}
    line = {"format_version": 1, "text_id": two.text_id, "verdict": "corrected", "defendants": [early]}
    page = report([two])
    open_file(page, write_lines(tmp_path / "1.jsonl", line))
    expect(page.locator("#summary dd span").first).to_have_text("7")
    read(page, "two")
    expect(page.locator("[name=amount]")).to_have_value("2")
    path = saved(page)
    assert json.loads(path.read_text(encoding="utf-8")) == line | {"text": two.text}
    assert read_corrections(path).apply(two).defendants[0].to_dict() == record
    assert read_gold(path)[0]["text"] == two.text
