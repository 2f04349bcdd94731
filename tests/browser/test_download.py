"""A served course hands out a zip of itself."""

import io
import zipfile
from urllib.parse import urlsplit

import pytest

from aicourse.publish import files_in
from browser.page import Region
from courses import SmallCourse, cell

START = '# Start\n\n<div data-widget="download"></div>\n\n' + cell("a", "print(6 * 7)")


@pytest.fixture(scope="module")
def small(tmp_path_factory):
    course = SmallCourse(tmp_path_factory.mktemp("small"), index=START, second="# Second")
    return course.add("docs/चित्र #1 100%.txt", "a name that an address must escape").build()


def downloaded(page):
    name, content = page.tab.download(lambda: page.click("Download this course"))
    assert name == "ai-course.zip"
    return zipfile.ZipFile(io.BytesIO(content))


def test_the_zip_is_the_site_to_the_byte_and_runs_from_a_folder(page, small, serve, tmp_path):
    page.open("index.html", f"{serve(small.parent).url}/site")
    archive = downloaded(page)
    assert {name: archive.read(name) for name in archive.namelist()} == {
        name: (small / name).read_bytes() for name in files_in(small)
    }
    archive.extractall(tmp_path)
    assert page.open("index.html", tmp_path.as_uri()).cell("a").run("print(5)") == "5\n"
    assert page.count("[data-download]") == 0


def test_a_changed_file_is_named_and_another_try_fetches_only_the_rest(chromium_page, small, serve):
    server, second = serve(small), small / "second.html"
    asked = []
    chromium_page.tab.page.on("request", lambda request: asked.append(request))
    page, built = chromium_page.open("index.html", server.url), second.read_bytes()
    page.wait_for_python()
    second.write_bytes(built + b"an advert")
    try:
        page.click("Download this course")
        Region(page.tab, "[data-download=failed]").wait_for_text("second.html")
    finally:
        second.write_bytes(built)
    server.requests.clear()
    assert downloaded(page).read("second.html") == built
    # Files are fetched in order, four at a time, so three may have been on their way.
    earlier = {f"/{name}" for name in files_in(small) if name < "second.html"}
    by_the_page = {urlsplit(each.url).path for each in asked if each.resource_type != "fetch"}
    again = {
        path for path in earlier & set(server.requests) - by_the_page if "inventory" not in path
    }
    assert len(again) <= 3 < len(earlier) / 4


def test_the_start_page_offers_it_and_the_site_holds_no_zip(site):
    assert 'data-widget="download"' in (site / "index.html").read_text(encoding="utf-8")
    assert list(site.rglob("*.zip")) == []
