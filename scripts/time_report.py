"""Time writing a report and using it in headless Chromium, in CPU seconds.

    python -m scripts.time_report PATH...

Name a corpus twice for a report of twice its size. Needs playwright, and `chromium` on the PATH.
"""

import shutil
import sys
import time
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, sync_playwright

from lawpipes.analysis.report import write_report
from lawpipes.batch import Extract, Run


def time_page(page: Page, report: Path) -> None:
    session = page.context.new_cdp_session(page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def busy_seconds() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")

    def click_until(control: str, outcome: str) -> None:
        page.click(control)
        page.wait_for_selector(outcome)

    steps: dict[str, Callable[[], object]] = {
        "load": lambda: page.goto(report.as_uri(), timeout=0),
        "regroup": lambda: page.select_option("[name=grouped-by]", "Court"),
        "show the table": lambda: page.click("#table-tab"),
        "sort": lambda: page.click("#rows th >> text=Custody"),
        "search": lambda: page.fill("[name=search]", "1"),
        "open a judgment": lambda: click_until("#rows tbody tr", "dialog[open]"),
        "confirm, and open the next": lambda: click_until("form .primary", "#previous-case:enabled"),
    }
    for name, step in steps.items():
        before = busy_seconds()
        step()
        print(f"{name}: {busy_seconds() - before:.2f} s")


def main(paths: list[str]) -> None:
    run = Run(Extract(for_report=True), jobs=1)
    read = {path: list(run.results(path)) for path in set(paths)}
    results = [result for path in paths for result in read[path]]
    print(f"{len(results):,} documents, {sum(len(result.text or '') for result in results):,} characters")
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        report = Path(folder) / "report.html"
        start = time.process_time()
        write_report(results, report)
        print(f"write: {time.process_time() - start:.1f} s, {report.stat().st_size / 1e6:.0f} MB")
        time_page(playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page(), report)


if __name__ == "__main__":
    main(sys.argv[1:])
