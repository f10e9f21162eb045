"""Writing a report and using it in headless Chromium, which must be on the PATH."""

import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from benchmarks.workloads import HEBREW
from lawpipes.analysis.report import write_report
from lawpipes.batch import Extract, Run


def _page_steps(page: Page, report: Path) -> Iterator[tuple[str, ...]]:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def click_until(control: str, outcome: str) -> None:
        page.click(control)
        page.wait_for_selector(outcome)

    def search(words: str) -> None:
        page.fill("[name=search]", words)
        page.wait_for_selector(f"#rows .selection:has-text('{words}')")
        page.wait_for_selector("#searching", state="detached")

    page.set_default_timeout(0)
    actions: dict[str, Callable[[], object]] = {
        "load": lambda: page.goto(report.as_uri()),
        "group by court": lambda: page.select_option("[name=group]", "court_name"),
        "change the measure": lambda: page.select_option("[name=measure]", "prison"),
        "show the table": lambda: page.click("#table-tab"),
        "sort": lambda: page.click("#rows th >> text=Custody"),
        "search all texts for the first time": lambda: search("קוקאין"),  # cocaine
        "search them again": lambda: search("אקדח"),  # pistol
        "open a judgment": lambda: click_until("#rows tbody button", ".judgment"),
        "type ten keys": lambda: page.locator("[name=case_number]").press_sequentially("0123456789"),
        "confirm, and open the next": lambda: click_until(
            "[type=submit]", "#reader-position:has-text('2 of')"
        ),
        "close the reader": lambda: click_until("[name=close]", "#rows button:focus"),
    }
    for name, step in actions.items():
        before = busy_seconds()
        step()
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        yield name, f"{busy_seconds() - before:.2f}"


def steps(corpora: Path) -> Iterator[tuple[str, ...]]:
    """On the Hebrew decisions, each there again under another case number, so that it is no copy."""
    (corpus,) = (corpora / HEBREW.lang).glob(f"{HEBREW.corpus}.*")
    results = list(Run(Extract(for_report=True)).results(corpus))
    results += [
        replace(result, text_id=str(n), case=replace(result.case, case_number=str(n)))
        for n, result in enumerate(results)
    ]
    yield f"step, with {len(results):,} judgments", "CPU seconds"
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder) / "report.html"
        start = time.process_time()
        write_report(results, report)
        yield f"write the {report.stat().st_size / 1e6:.0f} MB file", f"{time.process_time() - start:.2f}"
        browser = playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        yield from _page_steps(browser.new_page(), report)
