import shutil
from functools import cache

import pytest
from hypothesis import settings

import lawpipes

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shipped():
    """`shipped("he")` is the shipped pipeline, loaded once."""
    return cache(lawpipes.load)


@pytest.fixture(scope="session")
def he(shipped):
    return shipped("he")


@pytest.fixture(scope="session")
def ja(shipped):
    return shipped("ja")


@pytest.fixture(scope="session")
def zh(shipped):
    return shipped("zh")


@pytest.fixture(scope="module")
def browser():
    sync_api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs chromium on the PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
