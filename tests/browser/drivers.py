"""The few things that tests ask of a browser, from Playwright (Chromium) or Selenium."""

import contextlib
import os
import re
import shutil
import subprocess
from pathlib import Path

from selenium import webdriver
from selenium.common import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

import browsers
from browser.waiting import wait_until

# A test ends before optimising Python's wasm has paid for itself.
LESS_OPTIMISING = "--js-flags=--wasm-tiering-budget=200000000"
# Without it the headless shell rounds the width of each letter, and lines break elsewhere.
TRUE_WIDTHS = "--font-render-hinting=none"


class ChromiumTab:
    def __init__(self, page):
        self.page = page

    def goto(self, url):
        self.page.goto(url, wait_until="domcontentloaded")

    def reload(self):
        self.page.reload(wait_until="domcontentloaded")

    def js(self, function, *arguments):
        return self.page.evaluate(f"values => ({function})(...values)", list(arguments))

    def click(self, selector):
        self.page.click(selector, force=True)

    def press(self, keys):
        self.page.keyboard.press(keys)

    def type(self, text):
        self.page.keyboard.type(text)

    def upload(self, selector, *paths):
        self.page.set_input_files(selector, paths)

    def download(self, action):
        with self.page.expect_download() as started:
            action()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def new_tab(self):
        return ChromiumTab(self.page.context.new_page())

    def close(self):
        self.page.close()


class Chromium:
    def __init__(self, playwright, flags=(), binary=None):
        self.browser = playwright.chromium.launch(
            executable_path=binary or browsers.lightest_chromium(),
            args=[*browsers.CHROMIUM_FLAGS, LESS_OPTIMISING, TRUE_WIDTHS, *flags],
        )

    def close_tabs(self):
        for context in self.browser.contexts:
            context.close()

    def fresh_tab(self):
        """A tab on a laptop that has never seen the course."""
        self.close_tabs()
        context = self.browser.new_context(viewport={"width": 1366, "height": 768})
        return ChromiumTab(context.new_page())

    def quit(self):
        self.browser.close()


def selenium_key(name):
    constant = re.sub(r"(?<=[a-z])(?=[A-Z])", "_", name).upper()
    return name if len(name) == 1 else getattr(Keys, constant)


class SeleniumTab:
    def __init__(self, browser):
        self.browser = browser
        browser.driver.switch_to.new_window("tab")
        self.handle = browser.current = browser.driver.current_window_handle

    @property
    def driver(self):
        if self.browser.current != self.handle:
            self.browser.driver.switch_to.window(self.handle)
            self.browser.current = self.handle
        return self.browser.driver

    def goto(self, url):
        self.driver.get(url)

    def reload(self):
        self.driver.refresh()

    def js(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def find(self, selector):
        """Waits for it, as Playwright does."""
        return wait_until(lambda: self.driver.find_elements(By.CSS_SELECTOR, selector))[0]

    def click(self, selector):
        self.find(selector).click()

    def press(self, keys):
        names = [selenium_key(name) for name in keys.split("+")]
        actions = ActionChains(self.driver)
        for name in names:
            actions.key_down(name)
        for name in reversed(names):
            actions.key_up(name)
        actions.perform()

    def type(self, text):
        ActionChains(self.driver).send_keys(text.replace("\n", Keys.ENTER)).perform()

    def upload(self, selector, *paths):
        self.find(selector).send_keys("\n".join(map(str, paths)))

    def download(self, action):
        folder = self.browser.downloads
        for old in folder.iterdir():
            old.unlink()

        def whole(paths):
            """Firefox fills a .part file, and then moves it onto an empty one."""
            with contextlib.suppress(FileNotFoundError):  # moved since it was listed
                return [p.suffix != ".part" and p.stat().st_size > 0 for p in paths] == [True]

        action()
        [path] = wait_until(lambda: list(folder.iterdir()), whole)
        return path.name, path.read_bytes()

    def resize(self, width, height):
        self.driver.set_window_size(width, height)

    def new_tab(self):
        return type(self)(self.browser)

    def close(self):
        self.driver.close()
        self.browser.driver.switch_to.window(self.browser.home)
        self.browser.current = self.browser.home


class Firefox:
    def __init__(self, downloads, preferences=(), binary=None):
        self.downloads = downloads
        options = webdriver.FirefoxOptions()
        options.add_argument("-headless")
        options.page_load_strategy = "eager"
        options.binary_location = str(binary or browsers.find("firefox") or "")
        for name, value in {
            # Selenium turns this off, and file:// tests would then pass falsely.
            "security.fileuri.strict_origin_policy": True,
            "network.dns.localDomains": "classroom.test",
            "network.dns.disabled": True,
            "dom.security.https_first": False,
            "browser.download.folderList": 2,
            "browser.download.dir": str(downloads),
            "browser.download.alwaysOpenPanel": False,
            **dict(preferences),
        }.items():
            options.set_preference(name, value)
        service = webdriver.FirefoxService(
            browsers.find("geckodriver"), service_args=["--allow-system-access"]
        )
        self.driver = webdriver.Firefox(options, service)
        self.home = self.current = self.driver.current_window_handle

    def close_tabs(self):
        for handle in set(self.driver.window_handles) - {self.home}:
            self.driver.switch_to.window(handle)
            self.driver.close()
        self.driver.switch_to.window(self.home)
        self.current = self.home

    def fresh_tab(self):
        """A tab on a laptop that has never seen the course."""
        self.close_tabs()
        self.driver.set_window_size(1366, 850)
        with self.driver.context(self.driver.CONTEXT_CHROME):
            self.driver.execute_async_script(
                "const flags = Ci.nsIClearDataService;"
                "Services.clearData.deleteData("
                "flags.CLEAR_DOM_STORAGES | flags.CLEAR_ALL_CACHES, arguments[0]);"
            )
        return SeleniumTab(self)

    def quit(self):
        self.driver.quit()


class WebKitTab(SeleniumTab):
    def __init__(self, browser, first=False):
        if first:
            self.browser, self.handle = browser, browser.home
        else:
            super().__init__(browser)

    def goto(self, url):
        # WebKit cannot be told what classroom.test means.
        self.leave(lambda: self.driver.get(url.replace("classroom.test", "127.0.0.1")))

    def reload(self):
        self.leave(self.driver.refresh)

    def leave(self, navigate):
        self.js("() => { window.left = true }")
        navigate()

        def arrived():
            with contextlib.suppress(WebDriverException):  # asked as the old page went
                return self.js("() => !window.left && document.readyState !== 'loading'")

        wait_until(arrived)

    def download(self, action):
        """WebKit's test browser asks where to save, so the file is read from its link."""
        self.js(
            """() => {
              const makeUrl = URL.createObjectURL;
              let blob;
              window.offered = null;
              URL.createObjectURL = (made) => makeUrl(blob = made);
              HTMLAnchorElement.prototype.click = async function () {
                window.offered = [this.download, [...new Uint8Array(await blob.arrayBuffer())]];
              };
            }"""
        )
        action()
        name, content = wait_until(lambda: self.js("() => window.offered"))
        return name, bytes(content)


class WebKit:
    def __init__(self):
        command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
        self.screen = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.display = ":" + self.screen.stdout.readline().strip()
        self.driver = None

    def close_tabs(self):
        if self.driver:
            self.driver.quit()
        self.driver = None

    def fresh_tab(self):
        """Each automated session starts with empty storage."""
        self.close_tabs()
        options = webdriver.WebKitGTKOptions()
        # Its driver can wait for ever on a page whose frames load while the page does.
        options.page_load_strategy = "none"
        # Its wasm optimiser stays on. With JSC_useOMGJIT=0, long runs crash now and then.
        environment = os.environ | {"DISPLAY": self.display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=environment)
        self.driver = webdriver.WebKitGTK(options, service)
        self.driver.set_window_size(1366, 850)
        self.home = self.current = self.driver.current_window_handle
        return WebKitTab(self, first=True)

    def quit(self):
        self.close_tabs()
        self.screen.terminate()
        self.screen.communicate()
