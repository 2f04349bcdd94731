import os
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import browsers
from browser.drivers import Chromium, Firefox, WebKit
from browser.page import Page
from browser.serving import serving

ROOT = Path(__file__).parents[2]
# scripts/matrix.py sets these three.
BROWSERS = os.environ.get("AICOURSE_BROWSERS", "chromium,firefox").split(",")
TOUR_BROWSERS = list(filter(None, os.environ.get("AICOURSE_TOUR_BROWSERS", "").split(",")))
OVER_HTTP = os.environ.get("AICOURSE_SCHEME") == "http"
# Chromium has JSPI, so a Firefox without it covers the other way of waiting.
PAUSING_OR_NOT = [f"{name}_without_jspi" if name == "firefox" else name for name in BROWSERS]


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    browser = Chromium(playwright)
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    browser = Firefox(tmp_path_factory.mktemp("downloads"))
    yield browser
    browser.quit()


@pytest.fixture(scope="module")
def firefox_without_jspi(tmp_path_factory):
    off = {"javascript.options.wasm_js_promise_integration": False}
    browser = Firefox(tmp_path_factory.mktemp("downloads"), off)
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def chromium109(playwright):
    browser = Chromium(playwright, binary=browsers.OLD_CHROMIUM)
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def firefox115(tmp_path_factory):
    # It would optimise all of Python's wasm, used or not, each time that a worker starts.
    unoptimised = {"javascript.options.wasm_optimizingjit": False}
    browser = Firefox(tmp_path_factory.mktemp("downloads"), unoptimised, browsers.OLD_FIREFOX)
    yield browser
    browser.quit()


@pytest.fixture(scope="session")
def webkit():
    browser = WebKit()
    yield browser
    browser.quit()


@contextmanager
def fresh_page(browser, site):
    with ExitStack() as stack:
        root = stack.enter_context(serving(site)).url if OVER_HTTP else site.as_uri()
        yield Page(browser.fresh_tab(), root)
    browser.close_tabs()  # so that no worker runs on beside the next test


@pytest.fixture(params=BROWSERS)
def page(request, site):
    """A tab with nothing saved, in each browser. Its pages open from file://."""
    with fresh_page(request.getfixturevalue(request.param), site) as page:
        yield page


@pytest.fixture
def chromium_page(chromium, site):
    """The same in one browser, for what cannot differ between them."""
    with fresh_page(chromium, site) as page:
        yield page


@pytest.fixture(scope="module", params=BROWSERS)
def opened(request, site):
    """The module's PAGE, opened once in each browser for all its tests: starting Python is slow."""
    with fresh_page(request.getfixturevalue(request.param), site) as page:
        yield page.open(request.module.PAGE)


@pytest.fixture
def serve():
    """Serves a folder until the test ends."""
    with ExitStack() as stack:
        yield lambda folder, tls=None: stack.enter_context(serving(folder, tls))
