"""One study from end to end in Firefox, which Playwright cannot drive as Debian ships it."""

import shutil

import pytest

from lawpipes.analysis.corrections import read_corrections
from lawpipes.analysis.report import write_report
from lawpipes.grounds import Grounds
from tests.analysis.invented import defendant, result

webdriver = pytest.importorskip("selenium.webdriver")
FIREFOX, DRIVER = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(not (FIREFOX and DRIVER), reason="needs Firefox and geckodriver on the PATH")

NO_BACKGROUND_NETWORKING = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "dom.push.connection.enabled": False,
}
RUN = [
    result(name, defendant(10, grounds=Grounds(amount=year)), text=f"{words} {name}", year=year)
    for name, words, year in [("a", "החזקת קוקאין", 2021), ("b", "גניבה", 2021), ("c", "שוד", 2001)]
]


@pytest.fixture
def firefox(tmp_path):
    options = webdriver.FirefoxOptions()
    options.binary_location = FIREFOX
    options.add_argument("-headless")
    downloads = {"browser.download.folderList": 2, "browser.download.dir": str(tmp_path)}
    downloads["browser.download.alwaysOpenPanel"] = False
    for name, value in (NO_BACKGROUND_NETWORKING | downloads).items():
        options.set_preference(name, value)
    with webdriver.Firefox(options, webdriver.FirefoxService(DRIVER)) as driver:
        driver.set_window_size(1024, 850)
        driver.implicitly_wait(30)
        yield driver


def test_a_study_in_firefox(firefox, tmp_path):
    from selenium.webdriver.support.wait import WebDriverWait

    def find(selector):
        return firefox.find_element("css selector", selector)

    def wait_for(condition):
        return WebDriverWait(firefox, 30, 0.1).until(lambda _: condition())

    def arrived(pattern):
        return wait_for(
            lambda: (
                not any(tmp_path.glob("*.part"))
                and [path for path in tmp_path.glob(pattern) if path.stat().st_size]
            )
        )[0]

    def act():
        return webdriver.ActionChains(firefox)

    keys = webdriver.Keys
    write_report(RUN, tmp_path / "report.html")
    firefox.get((tmp_path / "report.html").as_uri())
    find("[name=judgment_year]").send_keys("2")
    act().send_keys("021", keys.ENTER, keys.ESCAPE).perform()
    assert find("#counts h2").text == "2 defendants sentenced in 2 judgments"
    find("#size .take-away :nth-child(2)").click()
    assert arrived("size.png").read_bytes()[1:4] == b"PNG"

    find("#table-tab").click()
    find("[name=search]").send_keys("קוקאין")
    find(".snippet mark").click()
    assert find("#sheet mark.hit").text == "קוקאין"
    act().double_click(find("[name=custody]")).send_keys("12,5").perform()
    act().scroll_from_origin(
        webdriver.common.actions.wheel_input.ScrollOrigin.from_element(find("[name=custody]")), 0, 120
    ).perform()
    act().send_keys(keys.ENTER).perform()
    firefox.refresh()
    assert find(".save-status").text == "1 review not saved to a file"
    assert "only.judgment_year=2021" in firefox.current_url
    find("[name=save]").click()
    assert read_corrections(arrived("corrections-*.jsonl")).apply(RUN[0]).defendants[0].custody_months == 12.5
