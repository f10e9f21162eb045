"""The review form stores what was meant, and nothing else."""

import datetime
import math
from dataclasses import replace

from lawpipes.grounds import Evidence, Grounds
from lawpipes.records import Offence
from tests.analysis.invented import defendant, evidence, result
from tests.analysis.pages import corrected, expect, read, showing, submit, summary, type_over

TEXT = "12 months \ud800 and a fine; he confessed"
ITEMS = [evidence(TEXT, "12 months", "prison", 12), evidence(TEXT, "a fine", "fine", 50)]
OFFENCES = [Offence("theft", "384", "property"), Offence("forgery", None, "fraud")]
GROUNDS = Grounds(factors=["confession"], amount=900, evidence=[Evidence("confession", 27, 36)])
PERSON = defendant(12, total_months=15, fine=50, punishments=ITEMS, offences=OFFENCES, grounds=GROUNDS)
ONE = result("one", PERSON, text=TEXT, court="Upper")


def remark(page, name):
    return page.locator(f".field:has([name={name}]) :is(.reading, .fault, .doubt)")


def test_an_entry_is_read_as_meant_or_refused(report):
    page = report([ONE])
    read(page, "one")
    page.click("text=More fields")
    for name, keys, expected in [
        ("custody", "12,5", "Read as 12.5"),
        ("custody", "1y 6m", "Read as 18"),
        ("custody", "2 years and 15 days", "Read as 24.5"),
        ("custody", "２４", "Read as 24"),
        ("custody", "?", "Read as unknown"),
        ("custody", "abc", "Write months"),
        ("custody", "1 6", "Write months"),
        ("custody", "1e2", "Write months"),
        ("custody", "-1", "cannot be negative"),
        ("custody", "", "Write 0 for none"),
        ("custody", "9000", "the longest term to expect"),
        ("fine", "12,500", "Read as 12500"),
        ("fine", "1.234,5", "Read as 1234.5"),
        ("fine", "12.500", "could be either"),
        ("fine", "1,23,4", "Write a number"),
        ("drug_grams", "1,250", "could be either"),
        ("suspended", "12,6", "12.6 for one term, or 12; 6 for two"),
        ("suspended", "1y; 6, 3", "Read as 12; 6; 3"),
        ("requested", "24-12", "low bound is above"),
        ("requested", "2 to 4 years", "Give each bound its unit"),
        ("requested", "10y-life", "Read as 120 to life or death"),
        ("ranges", "6m-2y; ?-9", "Read as 6 to 24; ? to 9"),
        ("date", "3/4/2020", "year first"),
        ("date", "2021-2-30", "no such day"),
    ]:
        page.fill(f"[name={name}]", keys)
        expect(remark(page, name), keys).to_contain_text(expected)
    submit(page)
    expect(page.locator("[aria-invalid=true]:focus, .doubt input:focus")).to_have_count(1)
    expect(page.locator("#collection")).to_contain_text("0 reviewed")


def test_real_keys_and_the_wheel_store_the_value_typed(report):
    page = report([ONE])
    read(page, "one")
    type_over(page, "fine", "12,5")
    type_over(page, "custody", "24")
    page.mouse.wheel(0, 300)
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    (stored,) = corrected(page, ONE)[0].defendants
    assert (stored.custody_months, stored.total_months, stored.fine) == (24, 27, 12.5)


def test_an_impossible_term_is_stored_only_once_it_is_vouched_for(report):
    page = report([ONE])
    read(page, "one")
    type_over(page, "custody", "2400\n")
    expect(page.locator(".doubt input")).to_be_focused()
    expect(page.locator("#collection")).to_contain_text("0 reviewed")
    page.keyboard.press("Space")
    submit(page)
    assert corrected(page, ONE)[0].defendants[0].prison_months == 2400


def test_an_edit_changes_nothing_else(report):
    serving = replace(PERSON, prison_months=0, custody_months=0, total_months=3, service_work=True)
    run = [
        result(name, person, text=TEXT + name)
        for name, person in zip("abcd", [PERSON, serving, PERSON, PERSON], strict=True)
    ]
    page = report(run)
    read(page, "a")
    page.locator("[name=family]").first.select_option("Violence")
    page.get_by_role("button", name="Make it the main offence").click()
    submit(page)
    showing(page, "b")
    type_over(page, "activated", "5\n")
    showing(page, "c")
    type_over(page, "custody", "14\n")
    showing(page, "d")
    type_over(page, "fine", "0\n")
    assert [each.defendants[0] for each in corrected(page, *run)] == [
        replace(PERSON, offences=[OFFENCES[1], replace(OFFENCES[0], family="violence")]),
        replace(serving, total_months=5),
        replace(
            PERSON,
            prison_months=14,
            custody_months=14,
            total_months=17,
            punishments=[replace(ITEMS[0], quantity=None, unit=None), ITEMS[1]],
        ),
        replace(PERSON, fine=0, punishments=ITEMS[:1]),
    ]


def test_grounds_court_and_date_are_corrected_too(report):
    page = report([ONE])
    read(page, "one")
    page.click("text=More fields")
    for name, keys in [("ranges", "6-18"), ("requested", "life"), ("court", "Lower"), ("date", "2019.5.6")]:
        page.fill(f"[name={name}]", keys)
    page.uncheck("[name=confession]")
    page.check("[name=attempt]")
    page.select_option("[name=prior_record]", "No")
    submit(page)
    (fixed,) = corrected(page, ONE)
    expected = Grounds([[6, 18]], [math.inf] * 2, prior_record=False, factors=["attempt"], amount=900)
    assert fixed.defendants == [replace(PERSON, grounds=expected)]
    assert fixed.case == replace(ONE.case, court="Lower", court_name="Lower", date=datetime.date(2019, 5, 6))
    page.click("#figures-tab")
    assert "2019" in page.inner_text("#trend")


def test_defendants_are_counted_flagged_removed_and_added_safely(report):
    doubtful = defendant(3, name="Third", needs_review=True, review_reason="an odd total")
    three = result("three", defendant(1, name="First"), defendant(2, name="Second"), doubtful)
    page = report([three])
    read(page, "three")
    assert page.inner_text(".people").split("\n") == [
        "3 defendants",
        "1 First",
        "2 Second",
        "3 Third ⚑ flagged",
    ]
    expect(page.locator(".person.flagged .notice")).to_be_in_viewport()
    page.get_by_role("button", name="Remove", exact=True).first.dblclick()
    expect(page.locator(".person.removed")).to_have_count(1)
    page.dblclick("text=Add a defendant")
    expect(page.locator(".person")).to_have_count(4)
    expect(page.locator("[name=name]").last).to_be_focused()
    expect(page.locator("[name=name]").last).to_be_in_viewport()
    page.keyboard.type("Fourth\n")
    expect(page.locator("[name=custody]").last).to_be_focused()
    page.keyboard.type("0\n")
    expect(page.locator(".doubt")).to_contain_text("no punishment at all")
    page.locator("[name=term]").last.select_option("Life")
    submit(page)
    (fixed,) = corrected(page, three)
    assert [person.name for person in fixed.defendants] == ["Second", "Third", "Fourth"]
    assert (fixed.defendants[2], fixed.flagged) == (
        defendant(None, name="Fourth", life=True, offences=[]),
        False,
    )
    page.click("#figures-tab")
    assert summary(page)["Median"] == "3"


def test_an_unread_judgment_can_be_marked_as_upholding_a_sentence(report):
    unread = result("unread", status="unread")
    page = report([unread])
    read(page, "unread")
    page.select_option("[name=reason]", "upheld")
    submit(page)
    (fixed,) = corrected(page, unread)
    assert (fixed.status, fixed.no_punishment_reason, fixed.review) == (
        "no_punishment",
        "upheld",
        "corrected",
    )


def test_neither_a_double_click_nor_a_held_key_confirms_the_next_judgment(report):
    page = report(result(name, defendant()) for name in "abcd")
    read(page, "a")
    page.dblclick("form [type=submit]", delay=150)
    showing(page, "b")
    page.keyboard.down("Enter")
    showing(page, "c")
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.locator("#sheet").press("Control+Enter")
    showing(page, "d")
    page.keyboard.press("Escape")
    expect(page.locator("#collection")).to_contain_text("3 reviewed")
    expect(page.get_by_role("button", name="d", exact=True)).to_be_focused()
