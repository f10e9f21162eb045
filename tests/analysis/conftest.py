import pytest

from lawpipes.analysis.report import write_report


@pytest.fixture
def report(browser, tmp_path):
    """`report(results)` opens their report. Any script error, policy violation or request fails."""
    context = browser.new_context(offline=True, viewport={"width": 1024, "height": 768})
    faults = []

    def open_report(results, **options):
        path = tmp_path / f"report-{len(context.pages)}.html"
        write_report(iter(results), path, **options)
        page = context.new_page()
        page.on("pageerror", faults.append)
        page.on("console", faults.append)
        page.on("request", lambda request: request.url.startswith(path.as_uri()) or faults.append(request))
        page.on("dialog", lambda question: question.accept())
        page.goto(path.as_uri())
        return page

    yield open_report
    context.close()
    assert not faults
