"""What a reader does on the report's page."""

import csv
import io
from pathlib import Path

import pytest

from lawpipes.analysis.corrections import read_corrections

expect = pytest.importorskip("playwright.sync_api").expect
expect.set_options(timeout=30_000)


def listed(page):
    return page.locator("#rows td.document button")


def read(page, source):
    if page.is_visible("#figures"):
        page.click("#table-tab")
    page.get_by_role("button", name=source, exact=True).first.click()
    showing(page, source)


def showing(page, source):
    page.locator("dialog[open]:has(.judgment) #reader-title").get_by_text(source, exact=True).wait_for()


def type_over(page, name, keys, nth=0):
    """With real keys, since `fill` would hide what an input does with them."""
    control = page.locator(f"[name={name}]").nth(nth)
    control.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.press("Delete")
    page.keyboard.type(keys)


def submit(page):
    page.click("form [type=submit]")


def downloaded(page, button):
    with page.expect_download() as download:
        page.locator(button).last.click()
    return Path(download.value.path())


def table_from(page, button):
    return list(csv.DictReader(io.StringIO(downloaded(page, button).read_text(encoding="utf-8-sig"))))


def saved(page):
    return downloaded(page, "[name=save]")


def corrected(page, *results):
    """The results as the file that the page saves leaves them."""
    return list(map(read_corrections(saved(page)).apply, results))


def open_file(page, path):
    with page.expect_file_chooser() as chooser:
        page.click("[name=open]")
    chooser.value.set_files(path)


def tiles(page, which):
    lines = (tile.split("\n") for tile in page.locator(f"#{which} .tile").all_inner_texts())
    return {label: int(count) for count, label, *_ in lines if int(count)}


def summary(page):
    names, values = (page.locator(f"#summary {tag}").all_inner_texts() for tag in ("dt", "dd span"))
    return dict(zip(names, values, strict=True))


def pick(page, name, *keys):
    page.focus(f"[name={name}]")
    for typed in keys:
        page.keyboard.type(typed + "\n")
    page.keyboard.press("Escape")


def picked(page, label, *keys):
    """Adds the filter first."""
    page.click("[name=add-filter]")
    for typed in (label, *keys):
        page.keyboard.type(typed + "\n")
    page.keyboard.press("Escape")
