"""Over HTTPS the course installs itself, and a new release replaces it whole."""

import io
import ssl
import zipfile

import trustme

import browsers
from aicourse.publish import files_in
from browser.drivers import Chromium
from browser.nepali import ne, switch, wait_for_address
from browser.page import Page
from browser.waiting import wait_until
from courses import SmallCourse, cell

DOWNLOAD = '<div data-widget="download"></div>\n\n'


def release(course, number):
    (course.folder / "pylib" / "release.py").write_text(f"NUMBER = {number}")
    code = f"import release, sqlite3\nprint({number}, release.NUMBER)"
    return course.write(index=DOWNLOAD + cell("a", "pass"), second=cell("b", code)).build()


def test_one_visit_installs_it_and_an_update_mixes_nothing(playwright, serve, tmp_path):
    course = SmallCourse(tmp_path)
    (course.folder / "docs/translations/ne").mkdir(parents=True)
    course.add("docs/translations/ne/second.po", "")
    release(course, 1)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    trustme.CA().issue_cert("classroom.test").configure_cert(tls)
    server = serve(tmp_path, tls)
    whole_browser = browsers.find("chromium")  # as a pupil has it, not the headless shell
    browser = Chromium(playwright, ["--ignore-certificate-errors"], whole_browser)
    try:
        page = Page(browser.fresh_tab(), f"{server.url}/site").open("index.html")
        page.cell("a").write("print('kept')")
        page.wait_for_text("ready to use with no internet", "#ac-alerts")
        assert [path for path in server.requests if "/ne/" in path] == []

        # Nepali is kept only once it has been read.
        server.RequestHandlerClass, online = None, server.RequestHandlerClass
        server.handle_error = lambda *_: None
        switch(page, "नेपाली").wait_for_text("not saved in this browser yet", "#ac-alerts")
        server.RequestHandlerClass = online
        switch(page, "नेपाली").text('[data-offline="justSaved"]')
        server.RequestHandlerClass = None
        wait_for_address(switch(page.open("ne/second.html"), "English"), "second.html")

        page.open("index.html")
        _, zipped = page.reloading(page.tab.reload).tab.download(
            lambda: page.click("Download this course")
        )
        assert sorted(zipfile.ZipFile(io.BytesIO(zipped)).namelist()) == files_in(course.site)
        assert page.open("second.html").cell("b").run() == "1 1\n"

        release(course, 2)
        server.RequestHandlerClass = online
        page.tab.js("async () => { await (await navigator.serviceWorker.ready).update() }")
        page.wait_for_text("A new version", "#ac-alerts")
        assert page.cell("b").run() == "1 1\n"
        page.reloading(lambda: page.click("Update now"))
        assert page.cell("b").run() == "2 2\n"
        assert page.open("index.html").cell("a").code == "print('kept')"
        wait_until(lambda: page.attribute("data-offline", "[data-offline]") == "saved")
        server.RequestHandlerClass = None
        in_nepali = page.open("ne/second.html").cell("b")
        in_nepali.click(ne("Run"))
        assert in_nepali.finish() == "2 2\n"
    finally:
        browser.quit()
